// How tables, rounds and days are named on the page.
import { dateText, stateOf, winnersLine } from "../../shared/Standings.tsx";
import { isolated, language, term } from "../../shared/texts.ts";
import { pointsText, type Standings } from "../../shared/tournament.ts";
import type { Overview, Table } from "./overview.ts";
import { say } from "./say.ts";

export const titleOf = (table: Table): string => say("round-table", { round: table.round, table: table.table });

/** How far its phone has come. Nothing once the game is settled or over, whatever the phone does. */
export function liveOf({ status, live }: Table): string {
  if (!live || status === "counted" || status === "void") return "";
  if (live.status === "playing") return say("at-move", { move: live.played });
  return live.status === "silent"
    ? say("silent", { move: live.played, count: Math.floor(live.silent_seconds / 60) })
    : "";
}

export const nameOf = ({ name }: Pick<Overview, "name">): string => name || say("untitled");

export function progressOf({ round, rounds }: Pick<Overview, "round" | "rounds">): string {
  if (round === 0) return say("no-round");
  return round <= rounds ? say("round-of", { round, rounds }) : say("round", { round });
}

/** The table as a message for a chat. */
export function messageOf(standings: Standings): string {
  const head = [standings.name, standings.date && dateText(standings.date), stateOf(standings), winnersLine(standings)];
  const rows = standings.players.map(
    ({ rank, name, points, cut }) =>
      `${rank ? `${rank}.` : "–"} ${isolated(name)}: ${pointsText(points)}${cut ? ` (${term("player.cut", { cut })})` : ""}`,
  );
  const key = standings.players[0]?.cut ? ["", term("standings.cut-key")] : [];
  return [...head.filter(Boolean), "", ...rows, ...key].join("\n");
}

/** Without case, vowel marks, or the differences between letters that people type for one another. */
const loosely = (text: string): string =>
  text
    .normalize("NFKD")
    .replace(/[\p{M}\sـ]/gu, "")
    .replaceAll("ة", "ه")
    .replaceAll("ى", "ي")
    .toLowerCase();

const isFound = (name: string, sought: string): boolean => loosely(name).includes(loosely(sought));

/** Those whose names have what is sought, in the order of the alphabet. */
export function found<Named extends { name: string }>(players: Named[], sought: string): Named[] {
  const { compare } = new Intl.Collator(language(), { numeric: true });
  return players.filter(({ name }) => isFound(name, sought)).sort((one, other) => compare(one.name, other.name));
}
