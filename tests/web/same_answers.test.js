// The desk's build and the program give the same JSON.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { qalaa, QALAA, ROOT, temporaryFolder } from "./program.js";
import { dropped, filesIn, filesUnder, openService, zipOf } from "./service.js";

/** @typedef {Map<string, Uint8Array>} Files */

/** @param {Files} files */
function folderOf(files) {
  const folder = temporaryFolder();
  for (const [name, bytes] of files) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), bytes);
  }
  return folder;
}

/**
 * Some cases are unreadable on purpose, so any exit status will do.
 * @param {string} cwd
 * @param {string[]} args
 */
const native = (cwd, ...args) =>
  JSON.parse(spawnSync(QALAA, [...args, "--format", "json"], { cwd, encoding: "utf8", maxBuffer: 1 << 28 }).stdout);

/** @param {Files} files */
async function assertSameVerdicts(files, language = "en") {
  const ours = (await openService())("POST dropped?count=1000000", dropped(files), language);
  const theirs = native(folderOf(files), "verify", "--lang", language, ...files.keys());
  assert.ok(theirs.games.length >= files.size);
  // The desk does not keep a file that has no game in it, and gives only the reason.
  for (const { file, message } of ours.refused) {
    const index = theirs.games.findIndex((/** @type {{file: string}} */ game) => game.file === file);
    assert.ok(message.endsWith(theirs.games.splice(index, 1)[0].errors[0].message), `${file}: ${message}`);
  }
  for (const [index, game] of theirs.games.entries()) assert.deepEqual(ours.games[index], game);
  assert.equal(ours.games.length, theirs.games.length);
}

const CUP = join(ROOT, "fixtures/cases/typed/cup.ar.txt");
const LOGS = /(?<!\.expected)\.(txt|csv|xlsx|zip|jsonl?|pb|delimited|gz|zst|journal)$/;
const cases = new Map(
  [...filesUnder(join(ROOT, "fixtures"))]
    .filter(([name]) => LOGS.test(name))
    .map(([name, bytes]) => [name.replaceAll("/", "_"), bytes]),
);

/** @param {string} name */
function converted(name) {
  const path = join(temporaryFolder(), name);
  qalaa("convert", CUP, "-o", path);
  return readFileSync(path);
}

/** @param {Files} files */
async function messagesFor(files) {
  /** @type {{refused: {message: string}[], games: {errors?: {message: string}[]}[]}} */
  const { refused, games } = (await openService())("POST dropped?count=1000000", dropped(files));
  return [...refused, ...games.flatMap(({ errors }) => errors ?? [])].map(({ message }) => message).join("\n");
}

test("every file of the fixtures", () => assertSameVerdicts(cases));

test("every format and encoding, in Arabic", () => {
  const text = readFileSync(CUP, "utf8");
  const formats = ["a.pb", "a.delimited", "a.json", "a.jsonl", "a.csv", "a.tsv", "a.pb.zst", "a.csv.gz"];
  const inEncoding = (/** @type {string} */ to) => spawnSync("iconv", ["-c", "-f", "UTF-8", "-t", to, CUP]).stdout;
  const names = ["ﻣُﺤَﻤَّـﺪ", "İpek ß", "ＺＯË", "Οδυσσεύς"];
  return assertSameVerdicts(
    new Map([
      ...formats.map((name) => /** @type {const} */ ([name, converted(name)])),
      ...["UTF-16", "UTF-16BE", "UTF-32", "CP1256"].map((to) => /** @type {const} */ ([`${to}.txt`, inEncoding(to)])),
      ["joined.txt.gz", Buffer.concat([gzipSync(text), gzipSync(text)])],
      ["cut.txt.gz", gzipSync(text, { level: 0 }).subarray(0, 100)],
      [
        "names.txt",
        Buffer.from(`blue: ${names[0]}\nyellow: ${names[1]}\nred: ${names[2]}\ngreen: ${names[3]}
محمد salam\nipek SS salam\nzoe salam\nΟΔΥΣΣΕΥΣ salam`),
      ],
    ]),
    "ar",
  );
});

test("a packed file with one letter changed is damaged", async () => {
  const text = Buffer.from("game: a\nblue salam\nyellow salam\nresult: blue 17\n");
  const gzip = gzipSync(text, { level: 0 });
  gzip.write("19", gzip.indexOf("17"));
  assert.match(await messagesFor(new Map([["a.txt.gz", gzip]])), /damaged/);
  const zstd = converted("a.txt.zst");
  zstd[zstd.length - 1] ^= 1;
  assert.match(await messagesFor(new Map([["a.txt.zst", zstd]])), /damaged/);
  const zip = Buffer.from(zipOf(new Map([["_chat.txt", text]])));
  zip[zip.indexOf("PK\x01\x02") + 16] ^= 1;
  assert.match(await messagesFor(new Map([["chat.zip", zip]])), /damaged/);
});

test("text format is refused with the command that converts it", async () => {
  assert.match(await messagesFor(new Map([["a.txtpb", converted("a.txtpb")]])), /qalaa convert/);
});

test("a tournament goes from the command line to the desk and back, as a zip", async () => {
  /**
   * @param {import("./service.js").Ask} ask
   * @param {string} folder
   */
  function assertSameStandings(ask, folder) {
    const theirs = native(folder, "standings", ".", "--lang", "en");
    assert.ok(theirs.players.length > 0);
    assert.deepEqual(ask("GET overview").standings.players, theirs.players);
  }
  for (const cup of ["spring-cup", "frozen/v2/tournament"]) {
    const files = filesIn(zipOf(filesUnder(join(ROOT, "fixtures", cup))));
    const ask = await openService(files);
    assertSameStandings(ask, join(ROOT, "fixtures", cup));
    const [first, second] = ask("GET standings").players;
    ask("POST decisions", { line: `penalty "${first.name}" 1: late` });
    const folder = folderOf(filesIn(zipOf(files)));
    assertSameStandings(ask, folder);
    qalaa("decide", folder, `bonus "${second.name}" 2: fair play`);
    assertSameStandings(await openService(filesIn(zipOf(filesUnder(folder)))), folder);
  }
});

test("a dropped game of a seated table is judged as the tournament judges it", async () => {
  const cup = join(temporaryFolder(), "cup");
  writeFileSync(`${cup}.txt`, "Amal\nBadr\nDana\n");
  qalaa("init", cup, "--players", `${cup}.txt`, "--tables-of-three", "--set", "base_points=9");
  qalaa("pair", cup);
  const sheets = new Map(["r1-t1", "other"].map((id) => [`${id}.txt`, Buffer.from(`game: ${id}\nblue develop\n`)]));
  const ask = await openService(filesUnder(cup));
  ask("POST dropped", dropped(sheets));
  const [other, seated] = ask("GET dropped?count=2").games;
  assert.deepEqual([other.scores.blue, seated.scores], [13, { blue: 17, yellow: 15, red: 15 }]);

  const sheet = /** @type {Buffer} */ (sheets.get("r1-t1.txt"));
  for (const name of ["طاولة_1.txt", "again.txt"]) ask(`POST uploads/${name}`, sheet);
  assert.deepEqual(
    ask("GET overview").uploads.map((/** @type {{label: string}} */ { label }) => label),
    ["طاولة-1.txt"],
  );
});

test("a large field is seated alike, though the desk's numbers have 32 bits", async () => {
  const names = Array.from({ length: 1024 }, (_, index) => `Player ${index},Club ${index % 3}`);
  const list = folderOf(new Map([["list.csv", Buffer.from(["name,club", ...names].join("\n"))]]));
  const cup = join(list, "cup");
  qalaa("init", cup, "--players", join(list, "list.csv"), "--rounds", "4");
  const ask = await openService(filesUnder(cup));
  ask("POST rounds", {});
  assert.deepEqual(ask("GET rounds/1").tables, native(cup, "pair", ".").tables);
});
