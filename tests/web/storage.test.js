// Nothing is lost, and nothing is recorded twice.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { chromiumOptions, host, judged, launchChromium, qalaa, ROOT, SMALL_PHONE, temporaryFolder, writeSite } from "./playwright.js";
import { Scorer, SEATS } from "./scorer.js";

const browser = await launchChromium();
const server = await host(writeSite());
after(() => {
  server.stop();
  return browser.close();
});

/** @param {string} player */
const salam = (player) => ({ player, action: "salam" });

/**
 * @param {import("playwright-core").BrowserContext} context
 * @param {string} url
 */
async function tabAt(context, url = server.url) {
  const page = await context.newPage();
  await page.goto(url);
  return new Scorer(page);
}

/** @param {import("playwright-core").BrowserContext} context */
async function startedIn(context, url = server.url) {
  const scorer = await tabAt(context, `${url}#${SEATS}`);
  await scorer.press("Start the game");
  await scorer.reaches(0);
  return scorer;
}

/** @param {import("node:test").TestContext} t */
async function newPhone(t) {
  const context = await browser.newContext(SMALL_PHONE);
  t.after(() => context.close());
  return context;
}

/** @param {Scorer} scorer */
async function exportedMoves(scorer) {
  const { games } = JSON.parse((await scorer.exported("Download")).text);
  return games[0].moves.map((/** @type {{player: string, action: string}} */ move) => `${move.player} ${move.action}`);
}

test("a double tap is one move, and one undo", async (t) => {
  const scorer = await startedIn(await newPhone(t));
  await scorer.play(salam("blue"));
  const cdp = await scorer.page.context().newCDPSession(scorer.page);
  /**
   * The taps carry their own times, so a slow machine cannot part them.
   * @param {string} words
   * @param {number} played
   */
  async function doubleTap(words, played) {
    const place = await scorer.find("button", words);
    const start = Date.now() / 1000;
    for (const timestamp of [start, start + 0.25]) {
      for (const type of /** @type {const} */ (["mousePressed", "mouseReleased"])) await cdp.send("Input.dispatchMouseEvent", { type, ...place, button: "left", clickCount: 1, timestamp });
      await scorer.reaches(played);
    }
    await scorer.page.reload();
    assert.equal(await scorer.played(), played);
  }
  await doubleTap("Develop", 2);
  await doubleTap("Undo", 1);
});

test("a killed browser resumes at the same move", async () => {
  const profile = temporaryFolder();
  const launch = () => chromium.launchPersistentContext(profile, { ...chromiumOptions(), ...SMALL_PHONE });
  const killed = await launch();
  const cdp = await /** @type {import("playwright-core").Browser} */ (killed.browser()).newBrowserCDPSession();
  const scorer = await startedIn(killed);
  const { processInfo } = await cdp.send("SystemInfo.getProcessInfo");
  await scorer.play(salam("blue"));
  await scorer.play({ player: "yellow", action: "attack", castle: "red" });
  // Playwright starts the browser as the leader of a process group of its own.
  process.kill(-Number(processInfo.find(({ type }) => type === "browser")?.id), "SIGKILL");
  await killed.waitForEvent("close");

  const context = await launch();
  try {
    const resumed = await tabAt(context);
    assert.equal(await resumed.played(), 2);
    assert.match(await resumed.text(".said"), /Badr attacks Dana/);
  } finally {
    await context.close();
  }
});

test("a second tab follows, and one that is behind cannot write", async (t) => {
  const context = await newPhone(t);
  const first = await startedIn(context);
  const second = await tabAt(context);
  await second.play(salam("blue"));
  await first.reaches(1);

  // As when the first tab is asleep, and hears nothing.
  await second.page.evaluate(() => (BroadcastChannel.prototype.postMessage = () => {}));
  await second.play({ player: "yellow", action: "develop" });
  await first.press("Salam");
  await first.find("p", "already moved on");
  await first.press("Go on");
  await first.play(salam("red"));
  await first.press("Menu");
  assert.deepEqual(await exportedMoves(first), ["COLOUR_BLUE ACTION_SALAM", "COLOUR_YELLOW ACTION_DEVELOP", "COLOUR_RED ACTION_SALAM"]);
});

test("barred storage is told at once, and the game can still be played and sent", async (t) => {
  const context = await newPhone(t);
  await context.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("barred", "SecurityError");
    };
    for (const name of ["indexedDB", "localStorage"]) Object.defineProperty(window, name, { get: refuse });
  });
  const scorer = await tabAt(context, `${server.url}#${SEATS}`);
  await scorer.find("p", "does not let the page store");
  await scorer.press("Go on");
  await scorer.press("Start the game");
  await scorer.play(salam("blue"));
  assert.match(await scorer.text(".status"), /Not saved/);
  await scorer.press("Menu");
  assert.deepEqual(await exportedMoves(scorer), ["COLOUR_BLUE ACTION_SALAM"]);
});

test("full storage offers the export, and catches up once there is room", async (t) => {
  const scorer = await startedIn(await newPhone(t));
  await scorer.page.evaluate(() => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (/** @type {unknown} */ value) {
      if (!document.body.dataset.room) throw new DOMException("full", "QuotaExceededError");
      return put.call(this, value);
    };
  });
  await scorer.play(salam("blue"));
  await scorer.find("p", "storage is full");
  assert.deepEqual(await exportedMoves(scorer), ["COLOUR_BLUE ACTION_SALAM"]);
  await scorer.press("Go on");

  await scorer.page.evaluate(() => (document.body.dataset.room = "yes"));
  await scorer.play(salam("yellow"));
  assert.match(await scorer.text(".status"), /Saved on this device/);
  await scorer.page.reload();
  assert.equal(await scorer.played(), 2);
});

test("an update waits while a game is in play", async (t) => {
  const folder = writeSite();
  const updated = await host(folder);
  t.after(updated.stop);
  const scorer = await startedIn(await newPhone(t), updated.url);
  const { page } = scorer;
  const rulesInPage = () => page.evaluate(() => /** @type {{qalaaRules?: string}} */ (self).qalaaRules);
  /** @param {boolean} wanted */
  const untilWaiting = (wanted) =>
    page.evaluate(async (wanted) => {
      const registration = await navigator.serviceWorker.ready;
      while (Boolean(registration.waiting) !== wanted) await new Promise((done) => setTimeout(done, 50));
    }, wanted);
  await untilWaiting(false);
  await page.reload();
  await scorer.play(salam("blue"));

  qalaa("app", "-o", folder, "--set", "must_defend");
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await untilWaiting(true);
  await page.reload();
  assert.deepEqual([await scorer.played(), await rulesInPage()], [1, ""]);

  for (const words of ["Menu", "Delete the game", "Delete the game"]) await scorer.press(words);
  await untilWaiting(false);
  await page.reload();
  assert.equal(await rulesInPage(), "must_defend");
});

test("games in the first stored format open whole, and a later format is left alone", async (t) => {
  /** @type {{stored: object[], expected: Record<string, object>}} */
  const { stored, expected } = JSON.parse(readFileSync(join(ROOT, "fixtures/frozen/phone-1/games.json"), "utf8"));
  const scorer = await tabAt(await newPhone(t));
  await scorer.find(".steps");
  await scorer.page.evaluate(
    (games) =>
      new Promise((done) => {
        const opening = indexedDB.open("qalaa");
        opening.onsuccess = () => {
          const writing = opening.result.transaction("games", "readwrite");
          for (const game of games) writing.objectStore("games").put(game);
          writing.oncomplete = () => done(undefined);
        };
      }),
    [...stored, { key: "later", format: 2 }],
  );
  await scorer.page.reload();
  await scorer.find(".foul", "newer version of this page: 1");
  assert.equal(await scorer.page.locator(".listed").count(), stored.length);
  for (const [id, verdict] of Object.entries(expected)) {
    await scorer.tap(".listed", id);
    await scorer.press("Menu");
    const { name, text } = await scorer.exported("Download");
    assert.deepEqual(judged(name, text), verdict);
    await scorer.page.goBack();
  }
});
