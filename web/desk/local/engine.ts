// The page's end of worker.ts. A worker holds nothing that the page has not, so it can be ended at any moment.
import code from "desk.wasm.gz";
import script from "desk-worker.txt";
import type { Answer, Files, Question } from "../../wasm/service.ts";
import type { Engine } from "./folder.ts";
import type { Start } from "./worker.ts";

// A page that is opened from a file may start a worker only from a Blob.
const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));

export function startEngine(files: Files): Engine {
  const worker = new Worker(address);
  const broken = new Promise<never>((_, reject) => (worker.onerror = (event) => reject(new Error(event.message))));
  broken.catch(() => undefined);
  worker.postMessage({ code, files } satisfies Start);
  const ask = (question: Question): Promise<Answer> =>
    new Promise((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<Answer | string>) =>
        typeof data === "string" ? reject(new Error(data)) : resolve(data);
      worker.postMessage(question);
    });
  return { ask: (question) => Promise.race([ask(question), broken]), end: () => worker.terminate() };
}
