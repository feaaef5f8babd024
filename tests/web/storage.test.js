// Nothing is lost, and nothing is recorded twice.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { host, judged, launch, qalaa, ROOT, temporaryFolder, until, writeSite } from "./browsers.js";
import { phoneAt, SEATS } from "./scorer.js";

/** @typedef {import("./scorer.js").Scorer} Scorer */

const browser = await launch();
const server = await host(writeSite());
after(() => {
  server.stop();
  return browser.close();
});

/** @param {string} player */
const salam = (player) => ({ player, action: "salam" });

async function started(on = browser, url = server.url) {
  const scorer = await phoneAt(on, `${url}#${SEATS}&lang=en`);
  await scorer.press("Start the game");
  await scorer.reaches(0);
  return scorer;
}

/**
 * Waits until the phone's database has a game of that many events.
 * @param {Scorer} scorer
 * @param {number} events
 */
function onDisk(scorer, events) {
  const read = () =>
    new Promise((done) => {
      const opening = indexedDB.open("qalaa");
      opening.onsuccess = () => {
        const reading = opening.result.transaction("games").objectStore("games").getAll();
        reading.onsuccess = () => done(reading.result[0]?.events.length);
        opening.result.close();
      };
    });
  return until(async () => (await scorer.evaluate(read)) === events);
}

test("a double tap is one move, and quick taps on Undo are each an undo", async () => {
  const scorer = await started();
  for (const player of ["blue", "yellow"]) await scorer.play(salam(player));
  const cdp = await scorer.page.createCDPSession();
  /**
   * The taps carry their own times, so a slow machine cannot part them.
   * @param {string} words
   */
  async function doubleTap(words) {
    const place = await scorer.find("button", words);
    const start = Date.now() / 1000;
    for (const timestamp of [start, start + 0.25])
      for (const type of /** @type {const} */ (["mousePressed", "mouseReleased"]))
        await cdp.send("Input.dispatchMouseEvent", { type, ...place, button: "left", clickCount: 1, timestamp });
    await scorer.reload();
    return scorer.played();
  }
  assert.equal(await doubleTap("Develop"), 3);
  assert.equal(await doubleTap("Undo"), 1);
  assert.equal(await doubleTap("Redo"), 3);
  await scorer.page.close();
});

test("a killed browser resumes at the same move", async (t) => {
  const userDataDir = temporaryFolder();
  const killed = await launch("chromium", { userDataDir });
  const scorer = await started(killed);
  await scorer.play(salam("blue"));
  await scorer.play({ player: "yellow", action: "attack", castle: "red" });
  await onDisk(scorer, 3);
  // Puppeteer starts the browser as the leader of a process group of its own.
  const leader = /** @type {import("node:child_process").ChildProcess} */ (killed.native?.process());
  process.kill(-Number(leader.pid), "SIGKILL");
  await once(leader, "exit");

  const again = await launch("chromium", { userDataDir });
  t.after(() => again.close());
  const resumed = await phoneAt(again, server.url);
  assert.equal(await resumed.played(), 2);
  assert.match(await resumed.text(".said"), /Badr attacks Dana/);
});

test("a second tab follows, and one that is behind cannot write", async () => {
  const first = await started();
  await onDisk(first, 1);
  const second = await phoneAt(browser, server.url, { beside: first });
  await second.play(salam("blue"));
  await first.reaches(1);

  // As when the first tab is asleep, and hears nothing.
  await first.evaluate(() => addEventListener("visibilitychange", (event) => event.stopPropagation(), true));
  await second.evaluate(() => void (BroadcastChannel.prototype.postMessage = () => {}));
  await second.play({ player: "yellow", action: "develop" });
  await onDisk(second, 3);
  await second.page.close();
  await first.press("Salam");
  await first.find("p", "already moved on");
  await first.press("Go on");
  await first.play(salam("red"));
  assert.deepEqual(await first.moves(), ["blue salam", "yellow develop", "red salam"]);
  await first.page.close();
});

test("barred storage is told at once, and the game can still be played and sent", async () => {
  const before = () => {
    const refuse = () => {
      throw new DOMException("barred", "SecurityError");
    };
    for (const name of ["indexedDB", "localStorage"]) Object.defineProperty(window, name, { get: refuse });
  };
  const scorer = await phoneAt(browser, `${server.url}#${SEATS}`, { before });
  await scorer.find("p", "not letting the page store");
  await scorer.press("Go on");
  await scorer.press("Start the game");
  await scorer.play(salam("blue"));
  assert.match(await scorer.text(".status"), /Not saved/);
  assert.deepEqual(await scorer.moves(), ["blue salam"]);
  await scorer.page.close();
});

test("full storage offers the export, and catches up by itself once there is room", async () => {
  const scorer = await started();
  await scorer.evaluate(() => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (/** @type {unknown} */ value) {
      if (!document.body.dataset.room) throw new DOMException("full", "QuotaExceededError");
      return put.call(this, value);
    };
  });
  await scorer.play(salam("blue"));
  await scorer.find("p", "storage is full");
  assert.equal(JSON.parse((await scorer.exported("Download")).text).games[0].moves.length, 1);
  await scorer.press("Go on");

  await scorer.evaluate(() => void (document.body.dataset.room = "yes"));
  await scorer.find(".status", "Saved on this device");
  await onDisk(scorer, 2);
  await scorer.page.close();
});

for (const name of /** @type {const} */ (["chromium", "webkit"])) {
  test(`in ${name}, a dropped connection and a write that never ends lose no move`, async (t) => {
    const on = name === "chromium" ? browser : await launch(name);
    const scorer = await started(on);
    t.after(() => (on === browser ? scorer.page.close() : on.close()));
    await scorer.evaluate(() => {
      const { transaction } = IDBDatabase.prototype;
      IDBDatabase.prototype.transaction = function (/** @type {Parameters<typeof transaction>} */ ...given) {
        IDBDatabase.prototype.transaction = transaction;
        this.close();
        return transaction.apply(this, given);
      };
    });
    await scorer.play(salam("blue"));
    await onDisk(scorer, 2);

    // Another connection keeps the store busy for as long as the page lives.
    await scorer.evaluate(
      () =>
        new Promise((holding) => {
          const opening = indexedDB.open("qalaa");
          opening.onsuccess = () => {
            const store = opening.result.transaction("games", "readwrite").objectStore("games");
            const hold = () => holding(void (store.count().onsuccess = hold));
            hold();
          };
        }),
    );
    await scorer.play(salam("yellow"));
    await scorer.find("p", "not letting the page store");
    await scorer.press("Go on");
    await scorer.play(salam("red"));
    assert.match(await scorer.text(".status"), /Not saved/);
    await scorer.reload();
    await scorer.reaches(3);
    await onDisk(scorer, 4);
  });
}

test("an update waits while a game is in play, but its rules come at once, and not from the HTTP cache", async (t) => {
  const folder = writeSite();
  const updated = await host(folder, { "Cache-Control": "max-age=600" });
  t.after(updated.stop);
  const scorer = await started(browser, updated.url);
  const rulesInPage = () => scorer.evaluate(() => /** @type {{qalaaRules?: string}} */ (self).qalaaRules);
  const isWaiting = () => scorer.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting));
  await until(async () => !(await isWaiting()));
  await scorer.reload();
  await scorer.play(salam("blue"));

  qalaa("app", "-o", folder, "--set", "must_defend");
  await scorer.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await until(isWaiting);
  await scorer.reload();
  assert.deepEqual([await scorer.played(), await rulesInPage()], [1, "must_defend"]);
  assert.deepEqual((await scorer.game()).rules ?? {}, {});

  for (const words of ["Menu", "Delete the game", "Delete the game"]) await scorer.press(words);
  await until(async () => !(await isWaiting()));
  await scorer.reload();
  assert.equal(await rulesInPage(), "must_defend");
  await scorer.page.close();
});

for (const sample of ["phone-1", "phone-2"]) {
  test(`the games of ${sample} open whole, and a later format is left alone`, async () => {
    /** @type {{stored: object[], expected: Record<string, object>}} */
    const { stored, expected } = JSON.parse(readFileSync(join(ROOT, "fixtures/frozen", sample, "games.json"), "utf8"));
    const scorer = await phoneAt(browser, server.url);
    await scorer.find(".steps");
    await scorer.evaluate(
      (games) =>
        new Promise((done) => {
          const opening = indexedDB.open("qalaa");
          opening.onsuccess = () => {
            const writing = opening.result.transaction("games", "readwrite");
            for (const game of games) writing.objectStore("games").put(game);
            writing.oncomplete = () => done(undefined);
          };
        }),
      [...stored, { key: "later", format: 99 }],
    );
    await scorer.reload();
    await scorer.find(".foul", "newer version of this page: 1");
    assert.equal((await scorer.texts(".listed")).length, stored.length);
    for (const [id, verdict] of Object.entries(expected)) {
      await scorer.tap(".listed", id);
      assert.deepEqual(judged("game.json", JSON.stringify(await scorer.game())), verdict);
      await scorer.back();
    }
    await scorer.page.close();
  });
}
