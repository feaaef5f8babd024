// A tournament's folder as a zip.
import { zipSync } from "fflate";
import { entriesOf, MOST_BYTES, TooLarge, unzipped } from "../../wasm/packed.ts";
import type { Files } from "../../wasm/service.ts";

export type ZipTrouble = "damaged" | "too-large" | "too-many" | "leaves" | "no-tournament" | "several";

export class BadZip extends Error {
  constructor(
    readonly trouble: ZipTrouble,
    readonly path = "",
  ) {
    super(trouble);
  }
}

/** A zip with no extensions holds no more. */
export const MOST_FILES = 65_535;
const SETTINGS = "tournament.toml";

export function zipOf(files: Files): Uint8Array<ArrayBuffer> {
  if (files.size > MOST_FILES) throw new BadZip("too-many");
  return zipSync(Object.fromEntries(files)) as Uint8Array<ArrayBuffer>;
}

/** `zip -r` writes UTF-8 without saying so, and fflate then gives a letter for each byte. */
function inUtf8(name: string): string {
  try {
    return decodeURIComponent(escape(name));
  } catch {
    return name;
  }
}

/** Windows writes backslashes, and macOS takes letters with accents or a hamza apart. */
const partsOf = (name: string): string[] =>
  inUtf8(name)
    .normalize()
    .split(/[/\\]/)
    .filter((part) => part !== ".");

/** What systems and editors leave in a folder, and the server's keys. */
const isHidden = (part: string): boolean => part.startsWith(".") || part.startsWith("~$") || part === "__MACOSX";

/** How the paths of the tournament's files begin: a folder is often zipped together with its own name. */
function topOf(paths: string[]): string {
  const tops = paths
    .filter((path) => `/${path}`.endsWith(`/${SETTINGS}`))
    .map((path) => path.slice(0, -SETTINGS.length));
  // The desk also saves games that are in no tournament.
  if (tops.length === 0 && paths.length > 0 && paths.every((path) => path.startsWith("dropped/"))) return "";
  const top = tops.find((one) => tops.every((other) => other.startsWith(one)));
  if (top === undefined) throw new BadZip(tops.length === 0 ? "no-tournament" : "several");
  return top;
}

export function filesIn(zip: Uint8Array): Files {
  try {
    if (zip.length > MOST_BYTES) throw new TooLarge();
    const entries = entriesOf(zip);
    if (entries.length > MOST_FILES) throw new BadZip("too-many");
    const paths = new Map<string, string>();
    for (const { name } of entries) {
      const parts = partsOf(name);
      if (parts.includes("..") || /^([/\\]|[a-z]:)/i.test(name) || name.includes("\0"))
        throw new BadZip("leaves", name);
      if (parts.length > 0 && parts.at(-1) !== "" && !parts.some(isHidden))
        paths.set(name, parts.filter(Boolean).join("/"));
    }
    const top = topOf([...paths.values()]);
    const files = unzipped(zip, ({ name }) => paths.get(name)?.startsWith(top) ?? false);
    // Windows and macOS do not tell "Logs" from "logs".
    const inFolder = (name: string): string =>
      (paths.get(name) ?? name).slice(top.length).replace(/^(logs|rounds)\//i, (folder) => folder.toLowerCase());
    return new Map([...files].map(([name, bytes]) => [inFolder(name), bytes]));
  } catch (error) {
    throw error instanceof BadZip ? error : new BadZip(error instanceof TooLarge ? "too-large" : "damaged");
  }
}
