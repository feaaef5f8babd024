// Sending files to be judged.
import type { Verdict } from "../../shared/game.ts";
import { joined } from "../../wasm/packed.ts";
import type { Problem, Summary } from "../game/routes.ts";
import { call, isServed, reasonFor, refresh, Refused, type Progress } from "../api.ts";
import { batchesOf } from "../batches.ts";
import type { Upload } from "../tournament/overview.ts";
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
export interface Added {
  /** How many games. */
  added: number;
  /** The names that their files are kept under. */
  files: string[];
}
interface Received extends Added {
  refused: Refusal[];
}

/** What the tournament said of a file that was handed in. */
export interface Receipt {
  games?: Upload["games"];
  warnings?: string[];
  /** The warnings, and what becomes of each game. */
  remarks?: string[];
  refusal?: string;
}

/** The service's own limit. A file past it is not even read. */
const MOST_BYTES = 16 << 20;
/** The server takes 1 MiB at a time, which must hold the files' names too. */
const SERVED_BATCH_BYTES = 700 << 10;

/** The body of `POST dropped` or `POST uploads`, and the files that could not be opened. */
interface Parcel {
  body: Uint8Array;
  unread: File[];
}

/** One read for them all is several times quicker than one for each. If it fails, each half is tried. */
async function contentsOf(files: File[]): Promise<{ parts: Uint8Array[]; unread: File[] }> {
  try {
    const bytes = await new Blob(files).arrayBuffer();
    if (bytes.byteLength === files.reduce((sum, { size }) => sum + size, 0))
      return { parts: [new Uint8Array(bytes)], unread: [] };
  } catch {
    // A file has gone or changed since it was chosen.
  }
  if (files.length === 1) return { parts: [], unread: files };
  const half = files.length >> 1;
  const [one, other] = await Promise.all([contentsOf(files.slice(0, half)), contentsOf(files.slice(half))]);
  return { parts: [...one.parts, ...other.parts], unread: [...one.unread, ...other.unread] };
}

async function parcelOf(files: File[] = []): Promise<Parcel> {
  const { parts, unread } = await contentsOf(files);
  const list = files
    .filter((file) => !unread.includes(file))
    .map(({ name, size }) => ({ name: name.normalize(), size }));
  return { body: joined([new TextEncoder().encode(`${JSON.stringify(list)}\n`), ...parts]), unread };
}

const inBatches = (files: File[]): File[][] => batchesOf(files, isServed() ? SERVED_BATCH_BYTES : undefined);

async function send({ body, unread }: Parcel, signal: AbortSignal): Promise<Received> {
  const { added, files, refused } = await call<Received>("POST", "dropped", { body, signal });
  return {
    added,
    files,
    refused: [...refused, ...unread.map(({ name }) => ({ file: name, message: say("cannot-open") }))],
  };
}

/** Tells of each refusal as it comes. */
export async function drop(
  files: File[],
  onRefused: (refused: Refusal[]) => void,
  { signal, onProgress }: { signal: AbortSignal; onProgress: Progress },
): Promise<Added> {
  // Not those that the system hides, or that Word and Excel leave beside an open file.
  const wanted = files.filter(({ name }) => !/^(\.|~\$|(thumbs\.db|desktop\.ini)$)/i.test(name));
  onRefused(
    wanted
      .filter(({ size }) => size > MOST_BYTES)
      .map(({ name }) => ({ file: name, message: say("too-large", { most: MOST_BYTES >> 20 }) })),
  );
  const batches = inBatches(wanted.filter(({ size }) => size <= MOST_BYTES));
  const all: Added = { added: 0, files: [] };
  let next = parcelOf(batches[0]);
  try {
    for (const [done, batch] of batches.entries()) {
      onProgress(done, batches.length);
      const parcel = await next;
      // The disk gives the next batch while this one is judged.
      next = parcelOf(batches[done + 1]);
      const got = await send(parcel, signal).catch((error: unknown) => {
        if (!(error instanceof Refused) || signal.aborted) throw error;
        return { added: 0, files: [], refused: batch.map(({ name }) => ({ file: name, message: reasonFor(error) })) };
      });
      all.added += got.added;
      all.files.push(...got.files);
      onRefused(got.refused);
    }
  } finally {
    refresh();
  }
  return all;
}

/** Hands the files in to the tournament, and yields a receipt for each, in their order. */
export async function* upload(files: File[], signal: AbortSignal): AsyncGenerator<Receipt> {
  for (const batch of inBatches(files)) {
    signal.throwIfAborted();
    const { body, unread } = await parcelOf(batch);
    const receipts = await call<{ files: Receipt[] }>("POST", "uploads", { body }).then(
      (answer) => answer.files,
      (error: unknown) => batch.map(() => ({ refusal: reasonFor(error) })),
    );
    let next = 0;
    for (const file of batch) yield unread.includes(file) ? { refusal: say("cannot-open") } : receipts[next++];
  }
}
