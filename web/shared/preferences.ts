// Small choices that are nice to keep. A browser may bar this storage, and then they last as long as the page.
const kept = new Map<string, string>();

export function recall(name: string): string | undefined {
  try {
    return kept.get(name) ?? localStorage.getItem(`qalaa.${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(name: string, value: string): void {
  kept.set(name, value);
  try {
    localStorage.setItem(`qalaa.${name}`, value);
  } catch {
    // It is still in `kept`.
  }
}
