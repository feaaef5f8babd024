/** A number as any keyboard types it: Arabic or Persian digits, and a comma or «٫» for the point. Undefined if it is none. */
export function numberOf(typed: string): number | undefined {
  const plain = typed
    .trim()
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/[,٫]/, ".");
  return /^-?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : undefined;
}
