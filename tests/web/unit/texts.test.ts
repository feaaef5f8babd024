// The compiler checks that each text that is used exists.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../program.js";

type Text = string | { other: string };

function sourceIn(folders: string[], names: RegExp): string {
  const paths = folders.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) => join(folder, name)),
  );
  return paths.flatMap((path) => (names.test(path) ? readFileSync(path, "utf8") : [])).join("\n");
}

const web = join(ROOT, "web");
const folders = readdirSync(web, { withFileTypes: true }).filter(
  (entry) => entry.isDirectory() && entry.name !== "node_modules",
);
const pages = sourceIn(
  folders.map(({ name }) => join(web, name)),
  /\.tsx?$/,
);
const program = sourceIn([join(ROOT, "engine"), join(ROOT, "replay")], /\.(cc|h)$/);
const templates = [...pages.matchAll(/`([a-z][\w.-]*)\$\{[^}]*\}([\w.-]*)`/g)];

/** An id that a template makes is used only if what fills the template is a word of the pages or the program. */
const isUsed = (id: string): boolean =>
  pages.includes(`"${id}"`) ||
  templates.some(([, start, end]) => {
    const word = id.slice(start.length, id.length - end.length);
    return start + word + end === id && [pages, program].some((source) => source.includes(`"${word}"`));
  });

const blanksIn = (text: Text): string[] =>
  [...new Set((typeof text === "string" ? text : text.other).match(/\{\w+\}/g))].sort();

test.each(readdirSync(join(web, "texts")))(
  "each text of %s is used, and has the same blanks in both languages",
  (name) => {
    const texts: [string, { en: Text; ar: Text }][] = Object.entries(
      JSON.parse(readFileSync(join(web, "texts", name), "utf8")),
    );
    expect(texts.map(([id]) => id).filter((id) => !isUsed(id))).toEqual([]);
    for (const [id, { en, ar }] of texts) expect(blanksIn(ar), id).toEqual(blanksIn(en));
  },
);
