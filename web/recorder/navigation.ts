// The screen on show is the history entry's state, so a reload and the Back button both keep their meaning.
import { redraw } from "../shared/mount.tsx";
import type { Plan } from "./plan.ts";

export type Route =
  | { screen: "home" }
  | { screen: "set-up"; plan: Plan; key?: string }
  | { screen: "game" | "replay" | "cards"; key: string };

export const route = (): Route => history.state ?? { screen: "home" };

function arrive(): void {
  redraw();
  scrollTo(0, 0);
  if (!document.querySelector("dialog")) document.querySelector("h1")?.focus({ preventScroll: true });
}

export function goTo(next: Route): void {
  // The time tells one visit of a screen from the next.
  history.pushState({ ...next, opened: Date.now() }, "");
  arrive();
}

/** Takes this screen's place. The list of games always stays beneath. */
export function switchTo(next: Route): void {
  if (route().screen === "home") return goTo(next);
  history.replaceState(next, "");
  arrive();
}

export const goBack = (): void => history.back();

addEventListener("popstate", arrive);
