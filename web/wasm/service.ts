// The service of docs/serve.md as WebAssembly, over a folder in memory. desk.cc is its other end.
import { runJob } from "./codecs.ts";
import { noSystem } from "./wasi.ts";

export type Files = Map<string, Uint8Array>;
/** Null for a file that was removed. */
export type Changes = Map<string, Uint8Array | null>;

export interface Question {
  method: string;
  /** Decoded, and without /api/v1/. */
  path: string;
  query: Record<string, string>;
  language: string;
  body: Uint8Array;
}

export interface Answer {
  status: number;
  /** JSON. */
  text: string;
  changes: Changes;
}

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  head(size: number): number;
  body(size: number): number;
  restore(): void;
  ask(): void;
}

export async function loadService(code: BufferSource, files: Files): Promise<(question: Question) => Answer> {
  const decoder = new TextDecoder();
  // An address above 2 GiB comes as a negative number.
  const bytesAt = (start: number, size?: number): Uint8Array => new Uint8Array(wasm.memory.buffer, start >>> 0, size);
  const textAt = (start: number): string => decoder.decode(bytesAt(start, bytesAt(start).indexOf(0)));
  let job: ReturnType<typeof runJob>;
  let answer: Answer;
  const { instance } = await WebAssembly.instantiate(code, {
    codecs: {
      run(name: number, start: number, size: number, argument: number): number {
        job = runJob(textAt(name), bytesAt(start, size), textAt(argument));
        return job.made.length;
      },
      take(into: number): number {
        bytesAt(into).set(job.made);
        return job.outcome;
      },
    },
    page: {
      changed(name: number, start: number, size: number): void {
        answer.changes.set(textAt(name), start === 0 ? null : bytesAt(start, size).slice());
      },
      respond(status: number, start: number, size: number): void {
        answer = { ...answer, status, text: decoder.decode(bytesAt(start, size)) };
      },
    },
    wasi_snapshot_preview1: noSystem,
  });
  const wasm = instance.exports as unknown as Exports;
  wasm._initialize();

  function give(head: string, body: Uint8Array): void {
    const encoded = new TextEncoder().encode(head);
    bytesAt(wasm.head(encoded.length)).set(encoded);
    bytesAt(wasm.body(body.length)).set(body);
  }

  for (const [name, bytes] of files) {
    give(name, bytes);
    wasm.restore();
  }
  return ({ body, ...head }) => {
    answer = { status: 0, text: "", changes: new Map() };
    // Half of a surrogate pair would be written as an escape that is no JSON to the program.
    give(
      JSON.stringify({ ...head, now: Date.now() }, (_, value: unknown) =>
        typeof value === "string" ? value.replace(/\p{Cs}/gu, "\ufffd") : value,
      ),
      body,
    );
    wasm.ask();
    return answer;
  };
}
