import { useState } from "preact/hooks";
import type { Finding } from "../shared/game.ts";
import type { Happening } from "../wasm/referee.ts";
import type { Hall } from "./hall.ts";
import { judge, withEvents } from "./judging.ts";
import { shelf } from "./shelf.ts";
import type { StoredGame } from "./stored.ts";

export interface Recorder {
  /** Gives the findings that it brought; or nothing, and then `problem` says why. */
  record(happening: Happening): Finding[] | undefined;
  problem: string;
  dismiss(): void;
}

export function useRecorder({ key }: StoredGame, hall?: Hall): Recorder {
  const [problem, setProblem] = useState("");

  function record(happening: Happening): Finding[] | undefined {
    const game = shelf.get(key);
    if (!game) return undefined;
    try {
      const events = [...game.events, { seq: game.events.length + 1, ...happening }];
      void shelf.put(withEvents(game, events)).then(() => hall?.sync());
      return judge(events).fresh;
    } catch (error) {
      setProblem((error as Error).message);
      return undefined;
    }
  }

  return { record, problem, dismiss: () => setProblem("") };
}
