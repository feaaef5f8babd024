/** Reads Latin, Arabic or Persian digits, as a phone's keyboard may give any of them. */
export function wholeNumber(text: string): number | undefined {
  const digits = text.trim().replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16));
  return /^\d{1,6}$/.test(digits) ? Number(digits) : undefined;
}
