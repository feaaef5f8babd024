// An untidy day on the served arbiter's page, with the command line as the witness.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Arbiter, fileOf } from "./arbiter.js";
import { launch, qalaa, ROOT, serve, temporaryFolder, until } from "./browsers.js";

const SAMPLE = join(ROOT, "fixtures/spring-cup");
const PLAYERS = [
  "Amal",
  "Badr",
  "دانة",
  "Faris",
  "<b>Huda</b>",
  "عبد السلام بن عبد الرحمن",
  "Layla",
  "Omar",
  "Zayd",
  "Noor",
];

/** @param {import("node:test").TestContext} context @param {string} cup */
async function openServed(context, cup) {
  const [hall, browser] = await Promise.all([serve(cup), launch("chromium")]);
  context.after(() => Promise.all([browser.close(), hall.kill()]));
  const tab = await browser.open(hall.arbiter.url);
  return { hall, tab, arbiter: new Arbiter(tab) };
}

/** @param {string} cup @returns {{final: boolean, players: {name: string, rank: number, points: number, byes: number}[]}} */
const standingsOf = (cup) => JSON.parse(qalaa("standings", cup, "--format", "json"));

test("absences, a stand-in, corrections and a final", async (context) => {
  const cup = join(temporaryFolder(), "cup");
  qalaa("init", cup, "--players", fileOf("names.txt", PLAYERS.join("\n")), "--name", "Spring Cup", "--rounds", "2");
  const { tab, arbiter } = await openServed(context, cup);
  /** @returns {{byes: string[], tables: {seats: {name: string}[]}[]}} */
  const seating = (round = 1) => JSON.parse(qalaa("pair", cup, "--round", String(round), "--format", "json"));
  const rowOf = (/** @type {string} */ name) => standingsOf(cup).players.find((row) => row.name === name);

  await tab.press("Tick all");
  await tab.tap(".roll label", "Noor");
  await tab.reload();
  await tab.find("[role=status]", "Here: 9 of 10");
  qalaa("decide", cup, "withdraw Zayd 1: went home");
  await tab.find("[role=status]", "Here: 8 of 10");
  qalaa("decide", cup, "--revoke", "1");
  await tab.find("[role=status]", "Here: 9 of 10");
  qalaa("decide", cup, "rename Noor = Nour: as she spells it");
  await tab.find(".roll label", "Nour");
  await tab.find("[role=status]", "Here: 9 of 10");
  qalaa("decide", cup, "--revoke", "2");
  await tab.find(".roll label", "Noor");
  await arbiter.picture("seat");
  const { x, y } = await tab.find("button", "Seat round 1", true);
  await tab.page.mouse.click(x, y, { count: 2 });
  await tab.find(".game-card.byes");
  assert.deepEqual(readdirSync(join(cup, "rounds")), ["round-1.csv"]);
  assert.ok(!JSON.stringify(seating()).includes("Noor"));

  await tab.press("Print the seating");
  await until(() =>
    tab.evaluate(() => document.querySelector("iframe")?.contentDocument?.body?.textContent?.includes("r1-t2")),
  );

  // Back closes a dialog, and stays in the page.
  await arbiter.openTable(1);
  await tab.back();
  await tab.gone("dialog");

  // A tap beside a dialog closes it, until something is typed there.
  await arbiter.openTable(1);
  await tab.page.mouse.click(5, 5);
  await tab.gone("dialog");

  const [missing, standIn] = [seating().tables[0].seats[0].name, seating().byes[0]];
  await arbiter.openTable(1);
  await arbiter.decide("Change a player", { player: missing, other: standIn });
  await tab.find(".game-card:first-child", standIn);

  // By keyboard alone. A score that is no number is refused, and the others stay typed.
  await arbiter.openTable(1);
  await tab.tap("[name=blue]");
  for (const score of ["١٣", "11", "9", "x"]) await tab.type(score).then(() => tab.key("Tab"));
  await tab.key("Enter");
  await tab.find("dialog .trouble", "“x” is not a number");
  await arbiter.picture("result");
  await tab.page.mouse.click(5, 5);
  await tab.fill("[name=green]", "6");
  await tab.key("Enter");
  await tab.find(".game-card:first-child", "counted, unverified");
  assert.deepEqual([rowOf(standIn)?.points, rowOf(standIn)?.byes], [3, 0]);
  await arbiter.typeResult(1, [9, 13, 11, 6]);
  await until(() => rowOf(standIn)?.points === 1);

  await tab.press("Next round");
  await tab.press("Seat round 2");
  await tab.find("dialog", "1 game does not count yet");
  await arbiter.answer("Seat it");
  await tab.press("Unseat");
  await arbiter.answer("Unseat");
  await tab.find("h2", "Who is here for round 2?");
  assert.deepEqual(readdirSync(join(cup, "rounds")), ["round-1.csv"]);

  await arbiter.part("Players");
  // Whoever leaves before their game has a result misses that round too.
  await tab.press(seating().tables[1].seats[0].name);
  await tab.tap(".pills button", "Withdraws");
  await tab.find("dialog", "If they played it, choose round 2");
  assert.equal(await tab.evaluate(() => document.querySelector("[name=number] :checked")?.textContent), "Round 1");
  await tab.key("Escape");
  await tab.gone("dialog");
  await tab.press("Zayd");
  await arbiter.decide("Correct the name", { other: "Zaid" });
  await tab.press("Zaid");
  await arbiter.decide("Withdraws");
  await tab.find(".entrants li", "Withdrawn");
  await tab.press("Noor");
  await arbiter.decide("Bonus", { number: "٠٫٥", reason: "kept score" });
  await arbiter.picture("players");
  assert.equal(rowOf("Noor")?.points, 0.5);
  await arbiter.part("Decisions");
  await tab.find(".decisions li:first-child", "kept score");
  await arbiter.picture("decisions");
  await tab.tap(".decisions li:first-child button");
  await arbiter.answer("Revoke");
  await tab.gone(".decisions li", "kept score");
  assert.equal(rowOf("Noor")?.points, 0);

  await arbiter.part("Rounds");
  await tab.press("Next round");
  await tab.press("Seat round 2");
  await arbiter.answer("Seat it");
  await tab.find(".pills [aria-current]", "Round 2");
  assert.ok(!JSON.stringify(seating(2)).includes("Zaid"));
  await arbiter.typeResult(1, [15, 11, 9, 6]);
  await arbiter.typeResult(2, [13, 11, 9, 6]);
  await tab.tap(".pills a", "Round 1");
  await tab.find(".pills [aria-current]", "Round 1");
  await arbiter.typeResult(2, [13, 11, 9, 6]);
  await tab.find(".badge", "Ended");

  await tab.press("A final, or one more round");
  await tab.fill("select", "");
  await tab.press("Seat round 3");
  await tab.find("dialog", "it can change the final ranks");
  await arbiter.answer("Cancel");
  await tab.fill("select", "4");
  await tab.press("Seat the best 4");
  await tab.find("h2", "A final");
  await arbiter.typeResult(1, [6, 9, 11, 13]);
  const champion = seating(3).tables[0].seats[3].name;
  await tab.find(".ended", `Winner: ${champion}`);
  await tab.press("Final standings");
  await tab.find(".standings", `Winner: ${champion}`);
  await arbiter.picture("final");
  assert.deepEqual([standingsOf(cup).final, standingsOf(cup).players[0].name], [true, champion]);
  const csv = await tab.download(() => tab.press("Save for a spreadsheet"));
  assert.equal(String(csv.bytes), qalaa("standings", cup, "--format", "csv"));
  await tab.press("After round 1");
  await tab.find(".standings", "Round 1 of 2");
  assert.deepEqual(tab.faults, []);
});

test("a game that is handed in is named, refiled, settled and removed", async (context) => {
  const cup = join(temporaryFolder(), "cup");
  cpSync(SAMPLE, cup, { recursive: true, filter: (path) => !/r1-t[24]\.txt|\.decisions/.test(path) });
  const { tab, arbiter } = await openServed(context, cup);
  const sheet = (/** @type {string} */ id) => readFileSync(join(SAMPLE, `logs/${id}.txt`), "utf8");

  await arbiter.part("Hand in games");
  await tab.give(
    ".drop",
    join(SAMPLE, "logs/r1-t4.txt"),
    fileOf("photo.png", Buffer.from("89504e470d0a1a0a00", "hex")),
  );
  await tab.find(".receipts li", "Round 1, table 4 pending");
  await tab.find(".receipts li:last-child .trouble:not(:empty)");
  await tab.find(".uploads li", "r1-t4.txt");
  await arbiter.picture("hand-in");
  await tab.fill("textarea", sheet("r1-t2").replace("r1-t2", "r1-t9"));
  await tab.press("Hand it in");
  await tab.find(".receipts li", "Game r1-t9");

  await arbiter.part("Rounds");
  await tab.press("It is another table's game");
  await tab.find("[name=game]:valid");
  await tab.fill("[name=other]", "r1-t2");
  await tab.press("Record the decision");
  await tab.gone("dialog");
  // The page moves up as the game leaves the list to settle.
  await tab.gone("button", "It is another table's game");
  await tab.tap(".pills a", "Round 1");
  await tab.find(".game-card:has(.is-counted)", "Table 2");
  await arbiter.picture("pending");
  await arbiter.openTable(4, "pending");
  await arbiter.picture("foul");
  await arbiter.decide("Accept", { reason: "marked cards" });
  await tab.find(".game-card:has(.is-counted)", "Table 4");

  await arbiter.part("Standings");
  const page = String((await tab.download(() => tab.press("Save the players' page"))).bytes);
  assert.ok(page.includes("Salma") && !page.includes("marked cards"));

  await arbiter.part("Hand in games");
  const stored = readdirSync(join(cup, "logs")).length;
  await tab.tap(".uploads li:has([href$=r1-t4]) button");
  await arbiter.answer("Remove");
  await tab.gone(".uploads li", "table 4");
  assert.equal(readdirSync(join(cup, "logs")).length, stored - 1);
  assert.deepEqual(tab.faults, []);
});

test("a table's card scans, its game is followed, and a second record is flagged in play", async (context) => {
  const cup = join(temporaryFolder(), "cup");
  qalaa("init", cup, "--players", fileOf("names.txt", PLAYERS.join("\n")));
  qalaa("pair", cup);
  const { hall, tab, arbiter } = await openServed(context, cup);
  /** As table 1's phone. @param {string} route @param {string[]} actions Of blue, and then of yellow. */
  const record = async (route, ...actions) => {
    const moves = actions.map((action, seat) => ({
      move: { player: ["COLOUR_BLUE", "COLOUR_YELLOW"][seat], action: `ACTION_${action}` },
    }));
    const events = [{ start: {} }, ...moves].map((event, index) => ({
      seq: index + 1,
      ...event,
    }));
    const headers = { Authorization: `Bearer ${hall.tables[0].token}` };
    return (
      await fetch(`${hall.url}/api/v1/games/r1-t1/${route}`, {
        method: "POST",
        headers,
        body: JSON.stringify({ events }),
      })
    ).status;
  };

  assert.equal(await record("events", "SALAM", "SALAM"), 200);
  await tab.find(".game-card:first-child", "At move 2");
  assert.equal(await record("copies", "SALAM", "DEVELOP"), 200);
  await tab.find(".game-card:first-child .is-pending");
  await arbiter.picture("conflict");
  await tab.press("Compare the records");
  await tab.find("button", "Go by this record");
  await tab.back();

  await arbiter.part("Table cards");
  await tab.find(".print-cards li:nth-child(2) .qr", "", true);
  const picture = join(temporaryFolder(), "cards.png");
  await tab.screenshot(picture);
  const scanned = spawnSync("zbarimg", ["--quiet", "--raw", "--nodbus", picture], { encoding: "utf8" }).stdout;
  assert.ok(scanned.split("\n").includes(hall.tables[0].url), scanned);
  await arbiter.picture("cards");
  await tab.press("New link");
  await arbiter.answer("New link");
  await tab.gone(".print-cards a", hall.tables[0].token);
  assert.equal(await record("events", "SALAM"), 401);
  assert.deepEqual(tab.faults, []);
});
