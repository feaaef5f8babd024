// The places of the page, by the first part of the address.
import type { VNode } from "preact";
import { Game } from "./game/Game.tsx";
import { Games } from "./games/Games.tsx";
import { Rules } from "./rules/Rules.tsx";
import { Tournament } from "./tournament/Tournament.tsx";

export const PLACES = ["games", "game", "tournament", "rules"] as const;
export type Place = (typeof PLACES)[number];

/** A view is given the rest of the address, and draws what is inside <main>, from its own <h1> down. */
export const views: Partial<Record<Place, (props: { path: string[] }) => VNode>> = {
  games: Games,
  game: Game,
  tournament: Tournament,
  rules: Rules,
};
