// The thread that runs the service. Its first message is the program and the folder, and each later one a question.
import { gunzipSync } from "fflate";
import { loadService, type Files, type Question } from "../../wasm/service.ts";

export interface Start {
  /** The WebAssembly, gzipped. */
  code: Uint8Array;
  files: Files;
}

let service: ReturnType<typeof loadService>;

addEventListener("message", ({ data }: MessageEvent<Start | Question>) => {
  if ("code" in data) {
    service = loadService(gunzipSync(data.code) as Uint8Array<ArrayBuffer>, data.files);
    return;
  }
  service.then((ask) => postMessage(ask(data))).catch((error: unknown) => postMessage(String(error)));
});
