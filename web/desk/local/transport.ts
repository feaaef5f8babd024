// The service in this page, with the same shape as the served one.
import { language, speaker } from "../../shared/texts.ts";
import { MOST_BYTES } from "../../wasm/packed.ts";
import type { Files } from "../../wasm/service.ts";
import { Refused, type Transport } from "../api.ts";
import { startEngine } from "./engine.ts";
import { Folder } from "./folder.ts";
import { sampleFiles } from "./sample.ts";
import { shelf } from "./shelf.ts";
import texts from "./texts.json";
import { BadZip, filesIn, MOST_FILES, zipOf } from "./zip.ts";

const say = speaker(texts);
const folder = new Folder(shelf, startEngine);
const otherTabs = new BroadcastChannel("qalaa-desk");

// Every request looks at the shelf by itself. These only bring what is shown up to date sooner.
otherTabs.onmessage = () => void folder.refresh();
addEventListener("focus", () => void folder.refresh());

async function bytesOf(file: Blob): Promise<Uint8Array> {
  if (file.size > MOST_BYTES) throw new Refused(413, "too-large", say("too-large", { most: MOST_BYTES >> 20 }));
  return new Uint8Array(await file.arrayBuffer());
}

async function withZip<Value>(work: () => Promise<Value>): Promise<Value> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof BadZip)) throw error;
    const most = error.trouble === "too-many" ? MOST_FILES : MOST_BYTES >> 20;
    throw new Refused(400, "unreadable", say(`zip.${error.trouble}`, { path: error.path, most }));
  } finally {
    otherTabs.postMessage("changed");
  }
}

/** A tournament that does not open must not take the place of the one that does. */
async function tried(files: Files): Promise<Files> {
  if (!files.has("tournament.toml")) return files;
  const trial = startEngine(files);
  const question = { method: "GET", path: "overview", query: {}, language: language(), body: new Uint8Array() };
  const { status, text } = await trial.ask(question).finally(trial.end);
  if (status === 200) return files;
  throw new Refused(status, "unreadable", (JSON.parse(text) as { error: { message: string } }).error.message);
}

export const local: Transport = {
  async send({ method, path, query, language, body, signal }) {
    const bytes = body instanceof Blob ? await bytesOf(body) : (body ?? new Uint8Array());
    const { status, text, changes } = await folder.ask(
      { method, path: decodeURIComponent(path), query, language, body: bytes },
      signal,
    );
    if (changes.size > 0) otherTabs.postMessage("changed");
    return { status, json: JSON.parse(text) as unknown };
  },
  keeper: {
    state: () => folder.state,
    watch: (listener) => (folder.listener = listener),
    saveZip: () => withZip(() => folder.save((files) => new Blob([zipOf(files)], { type: "application/zip" }))),
    openZip: (zip) => withZip(async () => folder.replace(await tried(filesIn(await bytesOf(zip))))),
    openSample: () => withZip(() => folder.replace(sampleFiles())),
    clear: () => withZip(() => folder.replace(new Map())),
  },
};
