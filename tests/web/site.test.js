// `qalaa app`, and the pages' texts.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { qalaa, ROOT, temporaryFolder, writeSite } from "./browsers.js";

test("another site is replaced only by force", () => {
  const folder = temporaryFolder();
  const page = join(folder, "index.html");
  writeFileSync(page, "The club's page");
  assert.throws(() => qalaa("app", "-o", folder), /index\.html.*--force/);
  assert.deepEqual([readdirSync(folder), readFileSync(page, "utf8")], [["index.html"], "The club's page"]);
  qalaa("app", "-o", folder, "--force");
  assert.match(readFileSync(page, "utf8"), /app\.js/);
});

test("rules that cannot be played write nothing", () => {
  const folder = join(temporaryFolder(), "site");
  assert.throws(() => qalaa("app", "-o", folder, "--set", "teams", "--set", "players=3"), /teams/);
  assert.equal(existsSync(folder), false);
});

test("the site has its libraries' notices, and none of the hall's pages", () => {
  const site = writeSite();
  const notices = readFileSync(join(site, "notices.txt"), "utf8");
  for (const library of ["preact", "@noble/hashes", "idb", "{fmt}", "wasi-libc"])
    assert.ok(notices.includes(library), library);
  assert.equal(existsSync(join(site, "hall")), false);
});

// The compiler checks that each text that is used exists.
test("each text is used, and has the same blanks in both languages", () => {
  /** @param {string} folder @returns {string[]} */
  const filesIn = (folder) =>
    readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
      entry.isDirectory() ? filesIn(join(folder, entry.name)) : join(folder, entry.name),
    );
  const source = ["app", "kit", "hall"]
    .map((name) => join(ROOT, "web", name))
    .filter(existsSync)
    .flatMap(filesIn)
    .filter((path) => /\.tsx?$/.test(path))
    .map((path) => readFileSync(path, "utf8"))
    .join("");
  const patterns = [...source.matchAll(/`([a-z][\w.-]*)\$\{[^}]*\}([\w.-]*)`/g)].map(([, start, end]) => ({
    start,
    end,
  }));
  /** @param {string | {other: string}} text */
  const blanksIn = (text) => (typeof text === "string" ? text : text.other).match(/\{\w+\}/g)?.sort();
  for (const path of filesIn(join(ROOT, "web/texts"))) {
    for (const [id, { en, ar }] of Object.entries(JSON.parse(readFileSync(path, "utf8")))) {
      assert.ok(
        source.includes(`"${id}"`) || patterns.some(({ start, end }) => id.startsWith(start) && id.endsWith(end)),
        `${id} is not used`,
      );
      assert.deepEqual(blanksIn(ar), blanksIn(en), id);
    }
  }
});
