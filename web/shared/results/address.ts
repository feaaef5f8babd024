// The place on the page, as what follows the # of its address: #game=r2-t4&move=9, #player=Dana, #find=da, #standings.
import { redraw } from "../mount.tsx";

const OPENED_HERE = "opened here";

/** Some chat apps show a file at an address that cannot be changed, so the place is kept here as well. */
let place = location.hash;
/** A game opens over the page, which stays as it was. */
let page = "";

export const fieldsOf = (hash: string): URLSearchParams => new URLSearchParams(hash.slice(1));
export const currentPlace = (): string => place;
export const currentPage = (): string => page;

export const playerLink = (name: string): string => `#player=${encodeURIComponent(name)}`;
export const gameLink = (anchor: string, move = 0): string =>
  `#game=${encodeURIComponent(anchor)}${move > 0 ? `&move=${move}` : ""}`;

/** Changes the address, and draws nothing. */
export function setAddress(hash: string, how: "pushState" | "replaceState" = "replaceState"): void {
  place = hash;
  try {
    history[how](how === "pushState" ? OPENED_HERE : history.state, "", hash || "#");
  } catch {
    // Only the link is lost.
  }
}

function arrive(): void {
  if (!fieldsOf(place).has("game")) page = place;
  redraw();
}

export function go(hash: string, how: "pushState" | "replaceState" = "pushState"): void {
  setAddress(hash, how);
  arrive();
}

/** Closing a game is the same as Back, unless the page was opened at that game. */
export function leaveGame(): void {
  if (!fieldsOf(place).has("game")) return;
  if (history.state === OPENED_HERE) history.back();
  else go(page, "replaceState");
}

/** A page whose content comes later calls it then. */
export function showTarget(): void {
  if (place !== page) return;
  const target = document.getElementById(fieldsOf(place).has("player") ? "player" : place.slice(1));
  if (target) target.scrollIntoView();
  else scrollTo(0, 0);
}

/** Call it once the page is mounted. */
export function followLinks(): void {
  addEventListener("popstate", () => {
    place = location.hash;
    // A game that was opened by its address has no page beneath it.
    if (history.state !== OPENED_HERE) page = "";
    arrive();
  });
  document.addEventListener("click", (event) => {
    const href = (event.target as Element).closest("a")?.getAttribute("href");
    if (!href?.startsWith("#") || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(href, href === place ? "replaceState" : "pushState");
    showTarget();
  });
  arrive();
  if (place) showTarget();
}
