// Whole games by tapping, each compared with what the program makes of its exports. The players are made up.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { host, judged, launchChromium, program, simulated, SMALL_PHONE, temporaryFolder, writeSite } from "./playwright.js";
import { codeOf, Scorer, SEATS } from "./scorer.js";

// hall.test is a name for loopback that, like a laptop's address in a hall, is no secure context.
const browser = await launchChromium("--host-resolver-rules=MAP hall.test 127.0.0.1", "--no-proxy-server");
after(() => browser.close());
const site = writeSite();

/**
 * A new phone, on which an error or a request to another host fails the test.
 * @param {import("node:test").TestContext} t
 * @param {string} url
 */
async function phoneAt(t, url, options = {}) {
  const context = await browser.newContext({ ...SMALL_PHONE, ...options });
  const page = await context.newPage();
  /** @type {string[]} */
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
  context.on("request", (request) => new URL(request.url()).origin === new URL(url).origin || faults.push(request.url()));
  await page.addInitScript(() => (navigator.share ??= async () => {}));
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(url);
  return { page, scorer: new Scorer(page) };
}

/** @param {import("playwright-core").Page} page */
const layoutOf = (page) => page.evaluate(() => [...document.querySelectorAll(".key, .seat")].map((part) => JSON.stringify(part.getBoundingClientRect())));

/** @param {import("playwright-core").Page} page */
const overflowOf = (page) => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);

/**
 * Every way out must give the program the game that the screen shows.
 * @param {Scorer} scorer
 * @param {string[]} ways
 */
async function checkExports(scorer, ways) {
  const verdicts = [];
  for (const way of ways) {
    const { name, text } = await scorer.exported(way);
    verdicts.push(judged(name, text));
  }
  for (const verdict of verdicts) assert.deepEqual(verdict, verdicts[0]);
  assert.equal(await scorer.text(".fingerprint code"), verdicts[0].fingerprint);
  const shown = await scorer.page.evaluate(() => [...document.querySelectorAll(".scores .points")].map((cell) => Number(cell.textContent)));
  assert.deepEqual(shown, Object.values(verdicts[0].scores));
  return verdicts[0];
}

test("a whole game, with fouls, undo, a reload, the Back button and no network", async (t) => {
  const server = await host(site);
  t.after(server.stop);
  const { page, scorer } = await phoneAt(t, server.url);
  const [game] = simulated("--games", "1", "--seed", "3", "--bots", "greedy");
  const truth = judged("truth.json", JSON.stringify({ games: [game] }));

  await scorer.press("New game");
  await scorer.tap(".seat-row input");
  for (const name of ["<img src=x onerror=alert(1)>", "red", "عبد الرحمن بن محمد بن عبد الله الفارسي", `O'Neil, "Jo" #2`]) {
    await page.keyboard.insertText(name);
    await page.keyboard.press("Enter");
  }
  await scorer.press("Start the game");
  await scorer.reaches(0);
  assert.equal(await scorer.text(".seat.blue .seat-name"), "<img src=x onerror=alert(1)>");
  const layout = await layoutOf(page);
  await page.evaluate(() => navigator.serviceWorker.ready);
  assert.deepEqual(server.missing, []);
  server.stop();

  await scorer.tap(".key-attack");
  await scorer.tap(".seat.blue .target");
  await scorer.find(".foul");
  assert.match(await scorer.text("dialog .tags"), /Clause 3\.3\s+Our ruling/);
  await scorer.press("Take it back");
  await scorer.reaches(0);
  assert.match(await scorer.text(".caption"), /^Taken back: /);

  let passed = 0;
  for (const [index, move] of game.moves.entries()) {
    if (index === 4) await page.reload();
    if (index === 8) {
      await page.goBack();
      await scorer.find(".unsent");
      await scorer.press("Go on with the game");
    }
    if (index >= 10 && !passed && /SALAM|DEVELOP|GIFT/.test(move.action)) {
      await scorer.playOther({ player: codeOf(move.player), action: "Pass" });
      await scorer.press("Keep it");
      passed = index + 1;
      await scorer.reaches(passed);
      await scorer.tap(".key-defend:not(.lit)");
      await scorer.tap(".seat.red .target");
      await scorer.press("Keep it");
      await scorer.reaches(passed + 1);
      await scorer.press("Undo");
      await scorer.reaches(passed);
    }
    await scorer.find(".pad");
    assert.deepEqual(await layoutOf(page), layout);
    await scorer.play(move);
  }

  await scorer.find(".count-row");
  assert.equal(await page.$(".score, .points"), null);
  const [first, ...rest] = Object.values(truth.scores);
  await scorer.count([first + 1, ...rest.map((score) => score.toLocaleString("ar-u-nu-arab"))]);
  assert.equal(await overflowOf(page), 0);
  const verdict = await checkExports(scorer, ["Share", "Copy", "Download"]);
  assert.deepEqual([verdict.scores, verdict.winners], [truth.scores, truth.winners]);
  assert.deepEqual(verdict.findings.sort(), [`pass-with-cards at ${passed}`, "wrong-score at 0"]);

  await scorer.press("Add hands");
  for (const card of [...game.seats[0].hand, ...game.seats[0].castle]) await scorer.tap(`.deck [value="${codeOf(card)}"]`);
  await scorer.press("Save");
  await scorer.find(".exports", "Not sent yet");
  const downloading = page.waitForEvent("download");
  await scorer.press("Download");
  const [{ seats }] = JSON.parse(readFileSync(await (await downloading).path(), "utf8")).games;
  assert.deepEqual([seats[0].hand, seats[0].castle], [game.seats[0].hand, game.seats[0].castle]);
  await checkExports(scorer, ["Copy", "Download"]);

  await scorer.press("Same players again");
  await scorer.reaches(0);
  assert.equal(await scorer.text(".seat.yellow .seat-name"), "red");
  await page.goBack();
  await scorer.tap(".listed", "Sent");
  await scorer.press("Replay");
  await scorer.press("End");
  assert.equal(await scorer.text(".seat.blue .score"), String(first));
});

test("an edition that the site was written with, in Arabic, at a plain http address", async (t) => {
  const rules = ["players=3", "kasr_feet=1", "kasr_points=4", "kasr_arms=1", "naqsh_arms=1", "developments_can_be_hit"].flatMap((change) => ["--set", change]);
  const server = await host(writeSite(...rules));
  t.after(server.stop);
  const [game] = simulated("--games", "1", "--seed", "1", "--bots", "greedy", ...rules);
  const { page, scorer } = await phoneAt(t, `${server.url.replace("127.0.0.1", "hall.test")}#id=ج1-ط2&blue=أمل&yellow=بدر&red=دانة`, { locale: "ar" });
  await scorer.tap("[type=submit]");
  assert.deepEqual(await page.evaluate(() => [isSecureContext, document.dir]), [false, "rtl"]);
  for (const move of game.moves) await scorer.play(move);
  await scorer.press("لم يحسب");
  const verdict = await checkExports(scorer, ["نسخ", "تنزيل"]);
  assert.deepEqual([verdict.verdict, verdict.scores], ["legal", judged("truth.json", JSON.stringify({ games: [game] })).scores]);
});

test("by keyboard alone, from a folder with no host", async (t) => {
  const { page, scorer } = await phoneAt(t, `${pathToFileURL(join(site, "index.html"))}#${SEATS}`);
  await page.getByRole("button", { name: "Start the game" }).press("Enter");
  await scorer.reaches(0);
  await page.getByRole("button", { name: "Attack" }).press("Enter");
  await page.waitForSelector(".seat.yellow .target:focus");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await scorer.reaches(1);
  await page.waitForSelector(".key-attack:focus");
  assert.match(await scorer.text(".caption[aria-live]"), /Amal attacks Dana$/);
});

test("a wrong set-up says what is wrong, and can be mended", async (t) => {
  const { scorer } = await phoneAt(t, `${pathToFileURL(join(site, "index.html"))}#blue=Amal&red=Amal&rules=must_defned`);
  await scorer.press("Start the game");
  await scorer.find("[role=alert]", "must_defend");
  await scorer.tap("summary", "Rules");
  await scorer.press("Use the standard rules");
  await scorer.press("Start the game");
  await scorer.find("[role=alert]", "Two seats have the name");
});

test("a whole game in Firefox, with a foul, undo, a reload and no network", async (t) => {
  const server = await host(site);
  t.after(server.stop);
  const extraPrefsFirefox = { "browser.download.folderList": 2, "browser.download.dir": temporaryFolder() };
  const firefox = await puppeteer.launch({ browser: "firefox", executablePath: program("firefox-esr", "firefox"), extraPrefsFirefox, timeout: 120000 });
  t.after(() => firefox.close());
  const page = await firefox.newPage();
  await page.setViewport(SMALL_PHONE.viewport);
  const scorer = new Scorer(/** @type {import("playwright-core").Page} */ (/** @type {unknown} */ (page)));
  const [game] = simulated("--games", "1", "--seed", "5", "--bots", "greedy");
  const truth = judged("truth.json", JSON.stringify({ games: [game] }));

  await page.goto(`${server.url}#${SEATS}&lang=en`);
  await scorer.press("Start the game");
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  server.stop();
  await scorer.playOther({ player: "red", action: "Attack", castle: "blue", kind: "Kasr arm", colour: "blue" });
  await scorer.press("Take it back");
  await scorer.reaches(0);
  for (const [index, move] of game.moves.entries()) {
    if (index === 5) await page.reload();
    await scorer.play(move);
  }
  await scorer.count(Object.values(truth.scores));
  const verdict = await checkExports(scorer, ["Copy", "Download"]);
  assert.deepEqual([verdict.verdict, verdict.scores], ["legal", truth.scores]);
});
