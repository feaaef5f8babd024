// The desk loses no change that it has acknowledged.
import assert from "node:assert/strict";
import { once } from "node:events";
import { join } from "node:path";
import { test } from "node:test";
import { Arbiter, fileOf } from "./arbiter.js";
import { launch, qalaa, ROOT, temporaryFolder } from "./browsers.js";
import { filesIn, filesUnder, zipOf } from "./service.js";

const DESK = join(temporaryFolder(), "qalaa.html");
qalaa("desk", "-o", DESK);

const cup = join(temporaryFolder(), "cup");
qalaa("init", cup, "--players", fileOf("players.txt", [..."ABCDEFGH"].map((letter) => `Player ${letter}`).join("\n")));
qalaa("pair", cup);
const ZIP = fileOf("cup.zip", zipOf(filesUnder(cup)));
const SCORES = [13, 11, 9, 6];

/** @param {import("./browsers.js").Tab} tab */
async function openCup(tab) {
  await tab.find("button", "Open the sample");
  await tab.give("input[type=file]", ZIP);
  await tab.find(".game-card");
  return new Arbiter(tab);
}

/** @param {import("./browsers.js").Tab} tab @param {number} table */
const findCounted = (tab, table) => tab.find(`.game-card:nth-child(${table})`, "counted");

test("two tabs both make changes, which outlast a killed browser", async (context) => {
  const userDataDir = temporaryFolder();
  const first = await launch("chromium", { userDataDir });
  const running = /** @type {import("node:child_process").ChildProcess} */ (first.native?.process());
  context.after(() => running.kill("SIGKILL"));
  const one = await first.open(`${DESK}#lang=en`);
  await (await openCup(one)).typeResult(1, SCORES);
  const other = await first.open(one.page.url());
  await findCounted(other, 1);
  await new Arbiter(other).typeResult(2, SCORES);
  await one.page.bringToFront();
  await findCounted(one, 2);
  const address = one.page.url();
  process.kill(-Number(running.pid), "SIGKILL");
  await once(running, "exit");

  const second = await launch("chromium", { userDataDir });
  context.after(() => second.close());
  const again = await second.open(address);
  await findCounted(again, 1);
  await findCounted(again, 2);
  await again.find(".keeping", "not yet in a saved zip");
});

test("a roll call is shared by two tabs, and forgotten when a zip is opened", async (context) => {
  const browser = await launch("chromium");
  context.after(() => browser.close());
  const one = await browser.open(`${DESK}#lang=en`);
  await openCup(one);
  await one.press("Next round");
  await one.find(".roll");
  const other = await browser.open(one.page.url(), { beside: one });
  await other.tap(".roll label", "Player C");
  await other.page.close();
  await one.find("[role=status]", "Here: 7 of 8");

  await one.tap(".brand");
  await one.find("button", "Open a saved zip");
  await one.give("input[type=file]", ZIP);
  await new Arbiter(one).answer("Open a saved zip");
  await one.press("Next round");
  await one.find("[role=status]", "Here: 8 of 8");
});

test("a folder that was kept as a record for each file opens whole, and outlasts a change", async (context) => {
  const browser = await launch("chromium");
  context.after(() => browser.close());
  const blank = await browser.open(fileOf("blank.html", ""));
  await blank.evaluate(
    (/** @type {[string, number[]][]} */ files) =>
      new Promise((done) => {
        const opening = indexedDB.open("qalaa-desk", 1);
        opening.onupgradeneeded = () => {
          const store = opening.result.createObjectStore("files");
          for (const [name, bytes] of files) store.put(Uint8Array.from(bytes), name);
          opening.result.createObjectStore("marks").put({ version: "1", unsaved: false }, "mark");
        };
        opening.onsuccess = () => done(opening.result.close());
      }),
    [...filesUnder(cup)].map(([name, bytes]) => /** @type {[string, number[]]} */ ([name, [...bytes]])),
  );
  const { page } = blank;
  await page.goto(`file://${DESK}#lang=en`);
  await blank.tap("nav a", "Tournament");
  await blank.find(".game-card");
  await new Arbiter(blank).typeResult(1, SCORES);
  await findCounted(blank, 1);
  await page.reload();
  await findCounted(blank, 1);
  const { bytes } = await blank.download(() => blank.press("Save a zip"));
  for (const [name, content] of filesUnder(cup))
    if (!name.endsWith(".decisions")) assert.deepEqual(Buffer.from(filesIn(bytes).get(name) ?? []), content, name);
});

/** Each runs in the page, before its scripts. */
const FAULTS = {
  "no room": () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  },
  "does not let": () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("", "SecurityError");
    };
  },
};

test("where storage is full or barred, the page says so and its zip has the work", async (context) => {
  const browser = await launch("chromium");
  context.after(() => browser.close());
  for (const [warning, before] of Object.entries(FAULTS)) {
    const tab = await browser.open(`${DESK}#lang=en`, { before });
    await (await openCup(tab)).typeResult(1, SCORES);
    await tab.find(".keeping.at-risk", warning);
    const { bytes } = await tab.download(() => tab.press("Save a zip"));
    assert.ok([...filesIn(bytes).values()].some((file) => /r1-t1.*13/s.test(Buffer.from(file).toString())));
    assert.deepEqual(tab.faults, []);
  }
});

test("a folder that is dragged from the disk is read", async (context) => {
  const browser = await launch("chromium");
  context.after(() => browser.close());
  const tab = await browser.open(`${DESK}#lang=en`);
  await tab.tap("nav a", "Games");
  await tab.drag(".drop", join(ROOT, "fixtures/disputes"));
  await tab.find(".games li", "second-scorer.txt");
});

test("the page is one file of at most 4 MB, and the site has the same", () => {
  const site = temporaryFolder();
  qalaa("app", "-o", site);
  const page = filesUnder(join(DESK, "..")).get("qalaa.html");
  assert.deepEqual(filesUnder(site).get("desk/index.html"), page);
  assert.ok(Number(page?.length) <= 4_000_000, `${page?.length} bytes`);
});
