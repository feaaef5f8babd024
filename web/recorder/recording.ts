import { useRef, useState } from "preact/hooks";
import type { Finding, LoggedMove, Score, Seat } from "../wasm/referee.ts";
import type { Hall } from "./hall.ts";
import { judge, Refused, withEvents } from "./judging.ts";
import { say } from "./say.ts";
import { shelf } from "./shelf.ts";
import { isSame, type StoredGame } from "./stored.ts";

export type Happening = { move: LoggedMove } | { undo: true } | { result: Score[] } | { cards: Seat[] };

export interface Recorder {
  /** Resolves, once it is stored, to the findings that it brought; or to nothing, and then `problem` says why. */
  record(happening: Happening): Promise<Finding[] | undefined>;
  problem: string;
  dismiss(): void;
}

/** Adds events to the game as it is on the screen: never to one that another tab or phone has moved on. */
export function useRecorder(game: StoredGame, hall?: Hall): Recorder {
  const [problem, setProblem] = useState("");
  const storing = useRef(false);

  async function record(happening: Happening): Promise<Finding[] | undefined> {
    if (storing.current) return undefined;
    storing.current = true;
    try {
      const dated = "move" in happening ? { move: { ...happening.move, unixMillis: Date.now() } } : happening;
      const events = [...game.events, { seq: game.events.length + 1, ...dated }];
      const { fresh } = judge(events);
      if (!(await shelf.change(game.key, (current) => (current && isSame(current.events, game.events) ? withEvents(current, events) : undefined))))
        throw new Refused(say("moved-on"));
      void hall?.sync();
      return fresh;
    } catch (error) {
      setProblem((error as Error).message);
      return undefined;
    } finally {
      storing.current = false;
    }
  }

  return { record, problem, dismiss: () => setProblem("") };
}
