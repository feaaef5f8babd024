// What the referee says of a list of events. The screens are drawn from this and the stored events alone.
import { codeOf } from "../shared/codes.ts";
import type { Finding } from "../shared/game.ts";
import { withShortNames } from "../shared/parts.tsx";
import { referee } from "../shared/referee.ts";
import { language } from "../shared/texts.ts";
import type { Answer, Game, State, Table, TableEvent } from "../wasm/referee.ts";
import { historyOf } from "./events.ts";
import { say } from "./say.ts";
import { beginsWith, FORMAT, type StoredGame } from "./stored.ts";

/** The referee could not take an event. The message is for the user. */
export class Refused extends Error {}

export interface Judgement {
  state: State;
  /** Those that the last event brought. */
  fresh: Finding[];
  findings: Finding[];
}

// One table is kept open, so that a tap costs one event and not the whole game.
let open: { table: Table; events: TableEvent[]; answer?: Answer; judgement?: Judgement } | undefined;

function openAt(events: TableEvent[]): NonNullable<typeof open> {
  if (open?.table.language !== language() || !beginsWith(events, open.events)) {
    open?.table.close();
    open = { table: referee.open(language()), events: [] };
  }
  for (const event of events.slice(open.events.length)) {
    const answer: Answer = open.table.send(event);
    if (!answer.ok) throw new Refused(answer.error.message);
    open = { table: open.table, events: [...open.events, event], answer };
  }
  // These compare by identity next time, which events read again from the disk would not.
  open.events = events;
  return open;
}

/** For a question now: the next call may close it. Throws Refused. */
export const tableAt = (events: TableEvent[]): Table => openAt(events).table;

/** Throws Refused. */
export function judge(events: TableEvent[]): Judgement {
  const at = openAt(events);
  const { state, findings } = at.answer as { state: State; findings: Finding[] };
  return (at.judgement ??= {
    state,
    fresh: findings,
    findings: state.verdict === "illegal" ? at.table.findings() : [],
  });
}

/** A count made before an undo says nothing against the moves that follow it, and would show the page's own score. */
export const isOfAMove = ({ code }: Finding): boolean => code !== "wrong-score";

/** The game with other events. Throws Refused. */
export function withEvents(game: Omit<StoredGame, "events" | "glance" | "changed">, events: TableEvent[]): StoredGame {
  const { played, phase, winners } = judge(events).state;
  return { ...game, events, changed: Date.now(), glance: { played, over: phase === "over", winners } };
}

export const newGame = (key: string, start: Game): StoredGame =>
  withEvents({ format: FORMAT, key, exported: 0 }, [{ seq: 1, start }]);

/** The fingerprint that the game has without the hands and layouts added to it, if there are any. */
export function fingerprintWithoutCards(events: TableEvent[]): string | undefined {
  const plain = events.filter((event) => !("cards" in event));
  if (plain.length === events.length) return undefined;
  const table = referee.open(language());
  const answer = plain.map((event, index) => table.send({ ...event, seq: index + 1 })).pop();
  table.close();
  return (answer?.ok && answer.state?.fingerprint) || undefined;
}

/** The last move, undo or amendment, for the scorer to check against the table. */
export function latestInWords({ events }: StoredGame): string | undefined {
  const { latest } = historyOf(events);
  if (!latest) return undefined;
  const { move, number } = latest;
  const { state, findings } = judge(events);
  // The card of a sound move goes without saying, unless it is the one destroyed.
  const isPlain = codeOf(move.action) !== "hit" && !findings.some((finding) => finding.move === number);
  const table = tableAt(events);
  const whole = (isPlain && table.describe({ ...move, card: undefined })) || table.describe(move);
  const sentence = withShortNames(whole, state);
  return number ? say("latest", { number, move: sentence }) : say("latest.undone", { move: sentence });
}
