// The desk in Chromium, from the disk, beside the program on one thread.
import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Arbiter, fileOf } from "./arbiter.js";
import { launch, qalaa, temporaryFolder, until } from "./browsers.js";
import { dropped, filesUnder, openService, zipOf } from "./service.js";

const RUNS = 5;
const SHEETS = 1000;
const PLAYERS = 200;
const ROUNDS = 5;

/** @param {string} what @param {(run: number) => number | Promise<number>} measure In milliseconds. */
async function report(what, measure) {
  const times = [];
  for (let run = 0; run < RUNS; ++run) times.push(await measure(run));
  const median = times.sort((one, other) => one - other)[RUNS >> 1];
  console.log(`${what}: ${median.toFixed(0)} ms`);
  return median;
}

/** @param {string[]} args */
function timeOf(...args) {
  const start = performance.now();
  qalaa(...args, "--jobs", "1");
  return performance.now() - start;
}

/**
 * Runs in the page. Notes the time from the last click or drop, or else from opening, until such an element is there.
 * @param {string} selector
 * @param {string} words
 */
function watchFor(selector = ".home .toolbar", words = "") {
  let start = 0;
  for (const type of ["click", "drop"]) addEventListener(type, () => (start = performance.now()), { capture: true });
  delete document.documentElement?.dataset.took;
  const changes = new MutationObserver(() => {
    if (![...document.querySelectorAll(selector)].some((one) => one.textContent?.includes(words))) return;
    changes.disconnect();
    document.body.getBoundingClientRect();
    document.documentElement.dataset.took = String(performance.now() - start);
  });
  changes.observe(document, { childList: true, characterData: true, subtree: true });
}

/** Runs in a blank page. Notes the time that the browser takes to give it the bytes of the files that are dropped. */
function readDrop() {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const start = performance.now();
    void Promise.all([...(event.dataTransfer?.files ?? [])].map((file) => file.arrayBuffer())).then(
      () => (document.documentElement.dataset.took = String(performance.now() - start)),
    );
  });
}

/** @param {import("./browsers.js").Tab} tab */
const took = async (tab) => Number(await until(() => tab.evaluate(() => document.documentElement.dataset.took)));

const desk = join(temporaryFolder(), "qalaa.html");
qalaa("desk", "-o", desk);
console.log(`The desk: ${statSync(desk).size} bytes. Medians of ${RUNS} runs.`);
const browser = await launch("chromium");

await report("Ready after opening", async () => {
  const tab = await browser.open(`${desk}#lang=en`, { before: watchFor });
  return took(tab).finally(() => tab.page.close());
});

const sheets = qalaa("simulate", "--games", String(SHEETS), "--to", "txt", "-o", "-")
  .split(/^(?=game:)/m)
  .filter((sheet) => sheet.startsWith("game:"));
const folder = temporaryFolder();
const paths = sheets.map((sheet, index) => {
  writeFileSync(join(folder, `${index}.txt`), sheet);
  return join(folder, `${index}.txt`);
});
const native = await report(`${SHEETS} score sheets, by qalaa verify`, () => timeOf("verify", folder));
const inPage = await report(`${SHEETS} score sheets, dropped, stored and shown`, async () => {
  const tab = await browser.open(`${desk}#lang=en`);
  await tab.find(".home .toolbar");
  await tab.tap("nav a", "Games");
  await tab.find(".drop");
  await tab.evaluate(watchFor, ".filters", String(SHEETS));
  await tab.drag(".drop", ...paths);
  return took(tab).finally(() => tab.page.close());
});
const blank = fileOf("blank.html", "<p>Drop them here.");
const onlyRead = await report(`${SHEETS} score sheets, dropped on a page that only reads them`, async () => {
  const tab = await browser.open(blank, { before: readDrop });
  await tab.drag("p", ...paths);
  return took(tab).finally(() => tab.page.close());
});
const times = (/** @type {number} */ time) => `${(time / native).toFixed(1)} times as long`;
console.log(`The desk takes ${times(inPage)} as the program, and reading alone ${times(onlyRead)}.`);

// Every round but the last is played.
const cup = join(temporaryFolder(), "cup");
const names = Array.from({ length: PLAYERS }, (_, index) => `Player ${index + 1}`);
qalaa("init", cup, "--players", fileOf("players.txt", names.join("\n")), "--rounds", String(ROUNDS));
for (let round = 1; round <= ROUNDS; ++round) {
  qalaa("pair", cup);
  for (let table = 1; round < ROUNDS && table <= PLAYERS / 4; ++table) {
    const id = `r${round}-t${table}`;
    const play = sheets[round * PLAYERS + table].replace(/^(game|blue|yellow|red|green):.*\n/gm, "");
    writeFileSync(join(cup, "logs", `${id}.txt`), `game: ${id}\n${play}`);
  }
}
await report(`The standings of ${PLAYERS} players, by qalaa standings`, () => timeOf("standings", cup));
const tab = await browser.open(`${desk}#lang=en`);
await tab.find(".home .toolbar");
await tab.give("input[type=file]", fileOf("cup.zip", zipOf(filesUnder(cup))));
await report("A decision in that tournament, stored and shown", async (run) => {
  await tab.find(".game-card");
  await tab.evaluate(watchFor, `.game-card:nth-child(${run + 1})`, "counted");
  await new Arbiter(tab).typeResult(run + 1, [13, 11, 9, 6]);
  return took(tab);
});
await browser.close();

// A file for each table of one round, with no page around the service.
for (const tables of [100, 1000]) {
  await report(`${tables} dropped files handed in`, async () => {
    const ask = await openService();
    ask("POST tournament", { players: Array.from({ length: 4 * tables }, (_, index) => ({ name: `P${index}` })) });
    ask("POST rounds", {});
    const play = (/** @type {number} */ table) => sheets[table].replace(/^(game|blue|yellow|red|green):.*\n/gm, "");
    const files = Array.from({ length: tables }, (_, table) => Buffer.from(`game: r1-t${table + 1}\n${play(table)}`));
    ask("POST dropped", dropped(new Map(files.map((bytes, table) => [`${table}.txt`, bytes]))));
    const start = performance.now();
    ask("POST dropped/hand-in", {});
    return performance.now() - start;
  });
}
