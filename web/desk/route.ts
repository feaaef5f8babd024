// Where the user is: "#TOKEN/place/more". The token, which only a served page has, stays in front, so a reload or a bookmark works.

const parts = (): string[] => location.hash.slice(1).split("/");

export const token = (): string => parts()[0];

export function currentPath(): string[] {
  try {
    return parts().slice(1).filter(Boolean).map(decodeURIComponent);
  } catch {
    // A stray % in an address that was typed.
    return [];
  }
}

export const href = (...path: (string | number)[]): string => `#${token()}/${path.map(encodeURIComponent).join("/")}`;

/** Back returns to where the user was. */
export function go(...path: (string | number)[]): void {
  location.hash = href(...path);
}

/** Back skips where the user was. */
export function goInstead(...path: (string | number)[]): void {
  location.replace(href(...path));
}
