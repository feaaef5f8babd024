// The WebAssembly build gives every case the answer that the program gives.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { buildSync } from "esbuild";
import { qalaa, QALAA, ROOT, temporaryFolder } from "./browsers.js";

const folder = temporaryFolder();
const bundle = join(folder, "referee.mjs");
buildSync({ entryPoints: [join(ROOT, "web/wasm/referee.ts")], bundle: true, format: "esm", outfile: bundle });
const { loadReferee } = /** @type {typeof import("../../web/wasm/referee.ts")} */ (await import(bundle));
const referee = await loadReferee(readFileSync(join(dirname(QALAA), "wasm/referee.wasm")));

/**
 * Some cases are unreadable on purpose, which is status 2.
 * @param {string[]} args
 */
function jsonLines(...args) {
  const { stdout } = spawnSync(QALAA, [...args, "--lang", "en"], { encoding: "utf8", maxBuffer: 1 << 28 });
  return stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

for (const kind of ["binary", "editions"]) {
  const cases = join(ROOT, "fixtures/cases", kind);
  for (const name of readdirSync(cases).filter((file) => file.endsWith(".pb"))) {
    test(`${kind}/${name} gets the same verdicts, findings and words`, () => {
      const games = jsonLines("convert", join(cases, name), "--to", "jsonl", "-o", "-");
      const reports = jsonLines("verify", join(cases, name), "--format", "jsonl").filter(
        ({ verdict }) => verdict !== "unreadable",
      );
      assert.ok(games.length > 10);
      assert.deepEqual(
        games.map((game) => referee.verify(game, "en")),
        reports.map((report) => ({ ...report, file: "", index: 0 })),
      );
    });
  }
}

test("a game sent event by event ends with the program's fingerprint", () => {
  const log = "fixtures/tournament/round1-table1.txt";
  const { moves, result, ...start } = JSON.parse(qalaa("convert", log, "--to", "jsonl", "-o", "-"));
  const table = referee.open("ar");
  const events = [{ start }, ...moves.map((/** @type {object} */ move) => ({ move })), { result }];
  const last = events.map((event, index) => table.send({ seq: index + 1, ...event })).pop();
  assert.equal(last?.ok && last.state?.fingerprint, qalaa("fingerprint", log).split(" ")[0]);
});
