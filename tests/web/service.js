// The desk's WebAssembly, with no browser around it.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { buildSync } from "esbuild";
import { QALAA, ROOT, temporaryFolder } from "./program.js";

const bundle = join(temporaryFolder(), "service.mjs");
buildSync({
  stdin: {
    contents: 'export * from "./wasm/service.ts"; export * from "./desk/local/zip.ts";',
    resolveDir: join(ROOT, "web"),
  },
  bundle: true,
  format: "esm",
  outfile: bundle,
});
/** @type {typeof import("../../web/wasm/service.ts") & typeof import("../../web/desk/local/zip.ts")} */
const { loadService, filesIn, zipOf } = await import(bundle);
export { filesIn, zipOf };

/** @param {string} folder @returns {Map<string, Uint8Array>} */
export function filesUnder(folder) {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).sort();
  const files = names.filter((name) => statSync(join(folder, name)).isFile());
  return new Map(files.map((name) => [name, readFileSync(join(folder, name))]));
}

/** The body of a request that drops these files. @param {Map<string, Uint8Array>} files */
export function dropped(files) {
  const list = [...files].map(([name, bytes]) => ({ name, size: bytes.length }));
  return Buffer.concat([Buffer.from(`${JSON.stringify(list)}\n`), ...files.values()]);
}

/** @typedef {(route: string, body?: object, language?: string) => ReturnType<JSON["parse"]>} Ask */

/**
 * @param {Map<string, Uint8Array>} files The folder, which is kept up to date.
 * @returns {Promise<Ask>}
 */
export async function openService(files = new Map()) {
  const ask = await loadService(readFileSync(join(dirname(QALAA), "wasm/desk.wasm")), files);
  /**
   * Gives the answer's JSON, and throws if it is a refusal.
   * @param {string} route Such as "GET standings?after_round=1".
   * @param {object} [body] Bytes, or else a value to send as JSON.
   */
  return (route, body, language = "en") => {
    const [method, path, search] = route.split(/[ ?]/);
    const bytes = body instanceof Uint8Array ? body : Buffer.from(body ? JSON.stringify(body) : "");
    const query = Object.fromEntries(new URLSearchParams(search));
    const { status, text, changes } = ask({ method, path, query, language, body: bytes });
    if (status !== 200) throw new Error(`${route}: ${text}`);
    for (const [name, content] of changes) void (content ? files.set(name, content) : files.delete(name));
    return JSON.parse(text);
  };
}
