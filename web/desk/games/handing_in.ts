// Giving the tournament games that were dropped, as they were recorded and with their answers.
import { call } from "../api.ts";
import type { Done } from "../game/Decisions.tsx";

/** With no index, all of the file's games that can be read; with no file either, those of every file. */
export interface Chosen {
  file?: string;
  index?: number;
}

export interface Copy {
  name: string;
  text: string;
  games: number;
  /** The dropped files that they are from. */
  files: string[];
  /** What is not in it. */
  remarks: string[];
  /** What reading them has assumed. */
  warnings: string[];
}

export const copyOf = (chosen: Chosen, to: string): Promise<Copy> =>
  call<Copy>("GET", "dropped/copy", { query: { ...chosen, to } });

/** Of those that the tournament has not got. */
export const copyToHandIn = (chosen: Chosen): Promise<Copy> =>
  call<Copy>("GET", "dropped/copy", { query: { ...chosen, to: "json", to_hand_in: true } });

export async function handIn<Answer = Done>(chosen: Chosen): Promise<Answer> {
  const { name, text, warnings } = await copyToHandIn(chosen);
  const answer = await call<Answer>("POST", `uploads/${encodeURIComponent(name)}`, { body: new Blob([text]) });
  return { ...answer, warnings };
}
