// A whole small tournament, in Chromium, against the real server. QALAA_SCREENSHOTS names a folder for pictures of it.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { launchChromium, qalaa, serve, SMALL_PHONE, temporaryFolder } from "./browsers.js";
import { Scorer } from "./scorer.js";

const PLAYERS = ["Amal", "Badr", "دانة", "Faris", "<b>Huda</b>", "عبد السلام بن عبد الرحمن الهاشمي", "Layla", "Omar", "Zayd"];
const COLOURS = ["blue", "yellow", "red", "green"];
const LAPTOP = { viewport: { width: 1280, height: 800 }, locale: "en" };

/**
 * Salams, in turn, until that many moves stand.
 * @param {Scorer} scorer
 * @param {number} moves
 */
async function playQuietlyTo(scorer, moves) {
  for (let played = await scorer.played(); played < moves; played++) await scorer.play({ player: COLOURS[played % 4], action: "salam" });
}

test("two rounds, with a phone offline, a restart, a foul and a typed result", async (context) => {
  const folder = temporaryFolder();
  const cup = join(folder, "cup");
  writeFileSync(join(folder, "names.txt"), PLAYERS.join("\n"));
  // Hands of four cards keep the tapping short.
  qalaa("init", cup, "--players", join(folder, "names.txt"), "--name", "Spring Cup", "--rounds", "2", "--set", "kasr_arms=0");
  let hall = await serve(cup);
  const browser = await launchChromium();
  context.after(() => Promise.all([browser.close(), hall.kill()]));

  /** @type {string[]} */
  const complaints = [];
  const open = async (/** @type {string} */ url, /** @type {object} */ device) => {
    const page = await (await browser.newContext(device)).newPage();
    page.on("pageerror", (error) => complaints.push(error.message));
    page.on("console", (message) => message.text().includes("Content Security Policy") && complaints.push(message.text()));
    await page.goto(url);
    return page;
  };
  const picture = async (/** @type {import("playwright-core").Page} */ page, /** @type {string} */ name) => {
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), `${name} overflows`);
    if (process.env.QALAA_SCREENSHOTS) await page.screenshot({ path: join(process.env.QALAA_SCREENSHOTS, `${name}.png`), fullPage: !name.includes("dialog") });
  };

  const arbiter = await open(hall.arbiter.url, LAPTOP);
  const button = (/** @type {string} */ name) => arbiter.getByRole("button", { name, exact: true });
  await button("Seat round 1").click();
  await button("Table cards").click();
  await arbiter.locator(".qr").nth(1).screenshot({ path: join(folder, "code.png") });
  const scanned = spawnSync("zbarimg", ["--quiet", "--raw", "--nodbus", join(folder, "code.png")], { encoding: "utf8" }).stdout.trim();
  assert.equal(scanned, hall.tables[0].url);
  await picture(arbiter, "cards");
  await button("Back").click();

  const [one, two] = [new Scorer(await open(scanned, SMALL_PHONE)), new Scorer(await open(hall.tables[1].url, SMALL_PHONE))];
  await Promise.all([one.play({ player: "blue", action: "develop" }), playQuietlyTo(two, 2)]);
  await arbiter.getByText("At move 2").waitFor();
  await two.page.context().setOffline(true);
  await playQuietlyTo(two, 5);
  await two.page.getByText(/3 .*wait/).first().waitFor();
  await picture(two.page, "offline-dialog");

  await hall.kill();
  await playQuietlyTo(one, 3);
  const before = hall.tables;
  hall = await serve(cup);
  assert.deepEqual(hall.tables, before);
  await two.page.context().setOffline(false);

  // An attack whose hit is forgotten.
  await one.play({ player: "green", action: "attack", castle: "blue" });
  await one.tap(".key-salam");
  await one.tap(".seat.blue .target");
  await one.press("Keep");
  await Promise.all([playQuietlyTo(one, 16), playQuietlyTo(two, 16)]);
  await Promise.all([one.count([13, 11, 11, 11]), two.count([11, 11, 11, 11])]);

  await arbiter.locator(".flagged.finished").waitFor();
  await picture(arbiter, "arbiter");
  await button("Table 1").click();
  await arbiter.getByText("A move was left out").waitFor();
  await picture(arbiter, "foul-dialog");
  await arbiter.getByRole("dialog").getByLabel("Reason").fill("the attacker let it go");
  await arbiter.getByRole("dialog").getByRole("button", { name: "Decide" }).click();
  await arbiter.getByText("The decision is stored.").waitFor();
  await arbiter.keyboard.press("Escape");
  await button("Seat round 2").click();

  // A phone that has never seen the game replaces one that dies in it.
  await one.reaches(0);
  await playQuietlyTo(one, 3);
  await arbiter.getByText("At move 3").waitFor();
  await one.page.close();
  const spare = new Scorer(await open(hall.tables[0].url, SMALL_PHONE));
  await spare.reaches(3);
  await spare.press("Take over");
  await playQuietlyTo(spare, 16);

  await button("Table 2").click();
  for (const [index, colour] of COLOURS.entries()) await arbiter.locator(`dialog [name=${colour}]`).fill(["١٣", "11", "9", "6"][index]);
  await arbiter.getByRole("dialog").getByLabel("Reason").fill("played on paper");
  await button("Save and accept").click();
  await arbiter.getByText("Stored as").waitFor();
  await arbiter.keyboard.press("Escape");

  const watcher = await open(hall.url, { ...SMALL_PHONE, locale: "ar" });
  await watcher.locator("button.tile").nth(3).waitFor();
  await watcher.locator(".badge").waitFor({ state: "detached" });
  const standings = JSON.parse(qalaa("standings", cup, "--format", "json"));
  assert.equal(standings.provisional, false);
  assert.deepEqual(
    await watcher.locator("tbody tr").evaluateAll((rows) => rows.map((row) => [...row.children].slice(0, 4).map((cell) => cell.textContent))),
    standings.players.map((/** @type {Record<string, unknown>} */ { rank, name, points, score }) => [rank, name, points, score].map(String)),
  );
  await picture(watcher, "public");
  await watcher.getByRole("searchbox").fill("دانه");
  assert.equal(await watcher.locator(".seating .tile").count(), 1);
  await watcher.locator("button.tile", { hasText: "r1-t1" }).click();
  await watcher.getByText("the attacker let it go").waitFor();
  await picture(watcher, "replay-dialog");
  const wall = await open(`${hall.url}/#projector`, { ...LAPTOP, colorScheme: "dark" });
  await wall.locator("tbody tr").first().waitFor();
  await picture(wall, "projector");
  await button("العربية").click();
  await arbiter.getByText("مكتب التحكيم").waitFor();
  await picture(arbiter, "arbiter-ar");
  assert.deepEqual(complaints, []);
});
