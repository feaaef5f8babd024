// `qalaa app`.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { qalaa, temporaryFolder, writeSite } from "./browsers.js";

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
