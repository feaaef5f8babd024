// The recorder's size, the taps of an average game, and the time that a tap takes on a slow phone.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { host, launch, simulated, temporaryFolder, writeSite } from "./browsers.js";
import { phoneAt, SEATS } from "./scorer.js";

const SLOWDOWN = 4;
const GAMES_TIMED = 3;
/** The timed games check this against the taps that they really take. */
const ONE_TAP = /DEVELOP|SALAM|ACCEPT|REFUSE/;

/** @param {{moves: {action: string}[]}} game */
const tapsFor = ({ moves }) => moves.reduce((sum, { action }) => sum + (ONE_TAP.test(action) ? 1 : 2), 0);

/**
 * @param {string} what
 * @param {number[]} times
 */
function report(what, times) {
  const sorted = [...times].sort((one, other) => one - other);
  /** @param {number} share */
  const at = (share) => sorted[Math.ceil(share * sorted.length) - 1].toFixed(0);
  console.log(`${what}: median ${at(0.5)} ms, 95% within ${at(0.95)} ms, slowest ${at(1)} ms (${times.length} taps)`);
}

/** Runs in the page. A tap lasts from the click until the changed screen is laid out and any write is on disk. */
function timeTaps() {
  /** @type {number[]} */
  const times = [];
  Object.assign(window, { times });
  let written = Promise.resolve(0);
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (/** @type {Parameters<typeof transaction>} */ ...given) {
    const begun = transaction.apply(this, given);
    written = new Promise((done) => begun.addEventListener("complete", () => done(performance.now())));
    return begun;
  };
  const shown = () =>
    `${document.querySelector("[data-played]")?.getAttribute("data-played")} ${document.querySelector(".target, .hit-cards, #baseline[title]") !== null}`;
  addEventListener(
    "click",
    () => {
      const [start, before] = [performance.now(), shown()];
      const changes = new MutationObserver(() => {
        const now = shown();
        // Putting the castles' buttons away is not yet the move.
        if (
          now === before ||
          (before.endsWith("true") &&
            now.split(" ")[0] === before.split(" ")[0] &&
            !document.getElementById("baseline"))
        )
          return;
        changes.disconnect();
        document.body.getBoundingClientRect();
        const laidOut = performance.now();
        void written.then((stored) => times.push(Math.max(laidOut, stored) - start));
      });
      changes.observe(document.body, { subtree: true, childList: true, attributes: true });
    },
    true,
  );
}

/** Runs in the page: a button that only stores a few bytes as safely, and changes itself. */
function addBaseline() {
  const opening = indexedDB.open("baseline");
  opening.onupgradeneeded = () => opening.result.createObjectStore("taps");
  const button = Object.assign(document.createElement("button"), { id: "baseline", textContent: "Store" });
  button.dataset.repeats = "store";
  button.onclick = () => {
    const writing = opening.result.transaction("taps", "readwrite", { durability: "strict" });
    writing.objectStore("taps").put(Date.now(), 1);
    writing.oncomplete = () => button.toggleAttribute("title");
  };
  opening.onsuccess = () => document.body.replaceChildren(button);
}

const site = writeSite();
const bytes = readdirSync(site)
  .filter((name) => name !== "desk")
  .reduce((sum, name) => sum + gzipSync(readFileSync(join(site, name))).length, 0);
console.log(`The site, gzipped: ${(bytes / 1000).toFixed(0)} kB`);

const games = simulated("--games", "1000", "--seed", "1", "--bots", "greedy");
/** @param {(game: typeof games[0]) => number} count */
const mean = (count) => (games.reduce((sum, game) => sum + count(game), 0) / games.length).toFixed(1);
console.log(`An average game of ${games.length}: ${mean(({ moves }) => moves.length)} moves, ${mean(tapsFor)} taps`);

const server = await host(site);
// A profile on disk, since a private one would store in memory.
const browser = await launch("chromium", { userDataDir: temporaryFolder() });
try {
  const scorer = await phoneAt(browser, server.url, { before: timeTaps });
  const { page } = scorer;
  scorer.pause = 200;
  await page.emulateCPUThrottling(SLOWDOWN);
  const takeTimes = () =>
    page.evaluate(() => /** @type {{times: number[]}} */ (/** @type {unknown} */ (window)).times.splice(0));
  /** @type {number[]} */
  const times = [];
  for (const game of games.slice(0, GAMES_TIMED)) {
    await page.goto(`${server.url}#id=timed-${games.indexOf(game)}&${SEATS}`);
    await scorer.press("Start the game");
    scorer.taps = 0;
    await scorer.reaches(0);
    await takeTimes();
    for (const move of game.moves) await scorer.play(move);
    if (scorer.taps !== tapsFor(game)) throw new Error(`A game took ${scorer.taps} taps, not ${tapsFor(game)}`);
    times.push(...(await takeTimes()));
  }
  report(`A tap, with the processor slowed ${SLOWDOWN} times`, times);

  await page.evaluate(addBaseline);
  for (let tap = 0; tap < 100; tap++) {
    await page.click("#baseline");
    await sleep(200);
  }
  report("Baseline, a button that only stores", await takeTimes());
} finally {
  await browser.close();
  server.stop();
}
