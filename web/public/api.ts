// The routes of docs/serve.md.
import { useEffect, useState } from "preact/hooks";
import hall from "../texts/hall.json";
import { language, speaker } from "../shared/texts.ts";
import type { Colour, Replay } from "../shared/game.ts";

export const say = speaker(hall);

export interface Seated {
  colour: Colour;
  name: string;
}
export interface Seating {
  round: number;
  byes: string[];
  tables: { id: string; table: number; seats: Seated[] }[];
}
export interface Standings {
  provisional: boolean;
  players: { rank: number | null; name: string; games: number; points: number; score: number; wins: number }[];
}
export interface Summary {
  name: string;
  round: number;
  version: string;
  finished: { id: string; outcome: string }[];
}
export interface TableState {
  id: string;
  table: number;
  seats: Seated[];
  status: "not-started" | "playing" | "silent" | "finished";
  played: number;
  findings: number;
  silent_seconds: number;
  pending: boolean;
}
export interface Overview {
  name: string;
  round: number;
  tables: TableState[];
  pending: { id: string; text: string; replayable: boolean }[];
  provisional: boolean;
  notices: string[];
  decisions: string[];
  players: string[];
}
export interface GameStory {
  id: string;
  outcome: string;
  decisions: string[];
  replay?: Replay;
  /** For the arbiter alone. */
  logs?: { file: string; reference: string }[];
  fouls?: { move: number; place: number; title: string; message: string; effect: string[]; undoing: string[] }[];
}
export interface Card {
  table: number;
  url: string;
  qr: { size: number; path: string };
}

export class Refused extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

const PATIENCE_MS = 30000;
const POLL_MS = 3000;

/** A body makes it a POST. The arbiter's token follows the # of the page's address. */
export async function call<Answer>(path: string, body?: object): Promise<Answer> {
  const token = location.pathname.startsWith("/arbiter") ? location.hash.slice(1) : "";
  const response = await fetch(`/api/v1/${path}`, {
    method: body ? "POST" : "GET",
    headers: { "Accept-Language": language(), ...(token && { Authorization: `Bearer ${token}` }) },
    body: body instanceof Blob ? body : body && JSON.stringify(body),
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  if (response.ok) return response.json();
  const { error } = await response.json().catch(() => ({}));
  throw new Refused(response.status, error?.message ?? say("offline"));
}

export const reasonFor = (error: unknown): string => (error instanceof Refused ? error.message : say("offline"));

/** The route's answer, fetched again when `version` changes or, with none, every few seconds. A failure keeps the last. */
export function useRoute<Answer>(path: string | null, version?: unknown): { answer?: Answer; trouble?: string; reload: () => void } {
  const [state, setState] = useState<{ answer?: Answer; trouble?: string }>({});
  const [reloads, setReloads] = useState(0);
  useEffect(() => {
    let timer = 0;
    let wanted = true;
    const load = async (route: string): Promise<void> => {
      const next = await call<Answer>(route).then(
        (answer) => ({ answer, trouble: undefined }),
        (error) => ({ trouble: reasonFor(error) }),
      );
      if (!wanted) return;
      setState((last) => ({ ...last, ...next }));
      if (version === undefined || next.trouble) timer = window.setTimeout(() => void load(route), POLL_MS * (0.8 + Math.random() * 0.4));
    };
    if (path) void load(path);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [path, version, reloads, language()]);
  return { ...state, reload: () => setReloads(reloads + 1) };
}
