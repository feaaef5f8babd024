/** A phone's keyboard may give Arabic or Persian digits. */
export const inLatinDigits = (text: string): string =>
  text.replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16));

export function wholeNumber(text: string): number | undefined {
  const digits = inLatinDigits(text.trim());
  return /^\d{1,6}$/.test(digits) ? Number(digits) : undefined;
}
