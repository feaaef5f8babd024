// Sending files to be judged.
import type { Verdict } from "../../shared/game.ts";
import type { Problem, Summary } from "../game/routes.ts";
import { call, reasonFor, refresh, Refused, type Progress } from "../api.ts";
import { batchesOf } from "./batches.ts";
import { say } from "./say.ts";

/** `GET dropped`. `games` are those of `verify --format json`, and `shown` has a row for each. */
export interface Listing {
  games: { file: string; index: number; errors?: Problem[] }[];
  shown: (Summary & { findings: string[] })[];
  summary: Record<Verdict | "games", number>;
  /** How many fit the query, and how many of those come before this page. */
  matching: number;
  from: number;
}
export interface Refusal {
  file: string;
  message: string;
}
interface Received {
  added: number;
  refused: Refusal[];
}

/** The service's own limit. A file past it is not even read. */
const MOST_BYTES = 16 << 20;

const contentsOf = (files: File[] = []): Promise<(ArrayBuffer | undefined)[]> =>
  Promise.all(files.map((file) => file.arrayBuffer().catch(() => undefined)));

async function send(files: File[], read: (ArrayBuffer | undefined)[]): Promise<Received> {
  const whole = files.flatMap(({ name }, index) => (read[index] ? [{ name, bytes: read[index] }] : []));
  const list = JSON.stringify(whole.map(({ name, bytes }) => ({ name, size: bytes.byteLength })));
  const { added, refused } = await call<Received>("POST", "dropped", {
    body: new Blob([list, "\n", ...whole.map(({ bytes }) => bytes)]),
  });
  return {
    added,
    refused: [
      ...refused,
      ...files.filter((_, index) => !read[index]).map(({ name }) => ({ file: name, message: say("cannot-open") })),
    ],
  };
}

/** Tells of each refusal as it comes, and gives the number of games that were added. */
export async function drop(
  files: File[],
  onRefused: (refused: Refusal[]) => void,
  { signal, onProgress }: { signal: AbortSignal; onProgress: Progress },
): Promise<number> {
  // Not those that the system hides, or that Word and Excel leave beside an open file.
  const wanted = files.filter(({ name }) => !/^(\.|~\$|(thumbs\.db|desktop\.ini)$)/i.test(name));
  onRefused(
    wanted
      .filter(({ size }) => size > MOST_BYTES)
      .map(({ name }) => ({ file: name, message: say("too-large", { most: MOST_BYTES >> 20 }) })),
  );
  const batches = batchesOf(wanted.filter(({ size }) => size <= MOST_BYTES));
  let games = 0;
  let next = contentsOf(batches[0]);
  try {
    for (const [done, batch] of batches.entries()) {
      signal.throwIfAborted();
      onProgress(done, batches.length);
      const read = await next;
      // The disk gives the next batch while this one is judged.
      next = contentsOf(batches[done + 1]);
      const { added, refused } = await send(batch, read).catch((error: unknown) => {
        if (!(error instanceof Refused)) throw error;
        return { added: 0, refused: batch.map(({ name }) => ({ file: name, message: reasonFor(error) })) };
      });
      games += added;
      onRefused(refused);
    }
  } finally {
    refresh();
  }
  return games;
}
