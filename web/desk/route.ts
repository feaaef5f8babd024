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

/** Notes whether Back would stay in the page. A reload keeps the note. */
export function noteArrival(isFromInside: boolean): void {
  if (history.state === null) history.replaceState({ isFromInside }, "");
}

/** Closes a dialog that has an address of its own, inside `path`, as Back does. */
export function leave(...path: (string | number)[]): void {
  if (!location.hash.startsWith(`${href(...path)}/`)) return;
  if (history.state?.isFromInside) history.back();
  else goInstead(...path);
}
