// The places "Games" and "A game" on the served arbiter's page, with the command line as the witness.
import assert from "node:assert/strict";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Arbiter, fileOf } from "./arbiter.js";
import { judged, launch, qalaa, ROOT, serve, temporaryFolder, until } from "./browsers.js";

const FOULED = join(ROOT, "fixtures/disputes/hit-after-defence.txt");
const SECOND = join(ROOT, "fixtures/disputes/second-scorer.txt");
const TOLD = "blue: Amal\nyellow: Badr\nred: Dana\ngreen: Faris\nAmal salam\nBadr frobs green\nDana salam\n";

/** A tournament of one table, at which the fouled game was played. */
function cupOfOneTable() {
  const cup = join(temporaryFolder(), "cup");
  qalaa("init", cup, "--players", fileOf("names.txt", "Amal\nBadr\nDana\nFaris"), "--name", "Spring Cup");
  /** @type {{colour: string, name: string}[]} */
  const seats = JSON.parse(qalaa("pair", cup, "--format", "json")).tables[0].seats;
  const seated = Object.fromEntries(["Amal", "Badr", "Dana", "Faris"].map((name, seat) => [name, seats[seat].name]));
  const asSeated = (/** @type {string} */ path) =>
    readFileSync(path, "utf8")
      .replace(/Amal|Badr|Dana|Faris/g, (name) => seated[name])
      .replace("game: hit-after-defence", "game: r1-t1");
  return { cup, asSeated };
}

/** @param {import("node:test").TestContext} context @param {string} cup @param {string} place */
async function open(context, cup, place, device = {}) {
  const [hall, browser] = await Promise.all([serve(cup), launch("chromium")]);
  context.after(() => Promise.all([browser.close(), hall.kill()]));
  const tab = await browser.open(`${hall.arbiter.url}/${place}`, device);
  return { tab, arbiter: new Arbiter(tab) };
}

test("dropped games are judged, answered, compared, decided and saved", async (context) => {
  const { tab, arbiter } = await open(context, cupOfOneTable().cup, "games");
  await tab.give(
    ".drop",
    FOULED,
    SECOND,
    fileOf("told.txt", TOLD),
    fileOf("photo.png", Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0])),
  );
  await tab.find(".refused", "photo.png");
  await tab.find(".games li", "A hit for a defended attack: Dana (red), move 10");
  await arbiter.picture("games");

  await tab.press("Paste a text");
  await tab.fill("dialog textarea", "hello");
  await tab.tap("dialog form button");
  await tab.find("dialog .trouble", "no game");
  await tab.key("Escape");

  await tab.press("Compare");
  await tab.press("With this one");
  await tab.find(".disagrees", "9. Amal (blue) defends");
  await arbiter.picture("two-dropped");
  await tab.back();

  await tab.press("See what is unclear");
  await tab.find(".questions", "Badr frobs green");
  await arbiter.picture("question");
  await tab.evaluate(() => document.querySelector(".questions details")?.setAttribute("open", ""));
  await tab.fill(".questions textarea", "Badr gift green");
  await tab.tap(".questions form button", "Answer");
  await tab.find("h1", "unfinished");
  await tab.reload();
  await tab.press("who could still win");
  await tab.find(".outlook", "Highest");
  await arbiter.picture("unfinished");
  await tab.press("Save a clean copy");
  const { name, bytes } = await tab.download(() => tab.tap("dialog button", "Save"));
  assert.equal(judged(name, bytes).scores.green, 13);

  await tab.press("Games");
  await tab.press("hit-after-defence");
  await tab.find(".weighed", "it changed the winner");
  await tab.press("Try without it");
  await tab.find(".what-if .conclusion", "Another winner");
  await arbiter.picture("what-if");
  await tab.fill(".what-if [name=reason]", "she had defended");
  await tab.press("Apply this change");
  await tab.find(".weighed", "Lifted by a decision");
  await tab.find(".game > .conclusion", "Amal (blue) 13");
  await tab.press("Print the ruling");
  await until(() =>
    tab.evaluate(() =>
      document.querySelector("iframe")?.contentDocument?.body?.textContent?.includes("she had defended"),
    ),
  );

  // A screen that is turned to a player has no notes or reasons.
  await tab.fill(".seen-by select", "red");
  await tab.gone(".game", "put her card down");
  await tab.reload();
  await tab.find(".seen-by select");
  assert.doesNotMatch(await tab.text(".game"), /she had defended/);

  await tab.fill(".seen-by select", "");
  await tab.tap(".decisions li:first-child button", "Revoke");
  await tab.find("[role=alertdialog]", "made together");
  await arbiter.answer("Revoke");
  await tab.gone(".decisions");

  await tab.fill(".deciding [name=kind]", "score");
  for (const [name, value] of Object.entries({ player: "green", score: "80", reason: "a slip" }))
    await tab.fill(`.deciding [name=${name}]`, value);
  await tab.tap(".deciding form button");
  await tab.find(".game", "No game can give a score of 80");
  await tab.press("Games");
  await tab.find(".games li", "Faris (green) 80");
  // A file that misses the box is taken all the same.
  await tab.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["blue salam"], "astray.txt"));
    document.querySelector("h1")?.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
  await tab.find(".games li", "astray.txt");
  assert.deepEqual(tab.faults, []);
});

test("more files than the server takes at once are all judged", async (context) => {
  const { tab } = await open(context, cupOfOneTable().cup, "games");
  const padded = `${readFileSync(FOULED, "utf8")}${`# ${"a remark ".repeat(100)}\n`.repeat(400)}`;
  await tab.give(".drop", ...["a", "b", "c", "d"].map((name) => fileOf(`${name}.txt`, padded)));
  await tab.find(".filters button", "All 4");
});

test("of two records one is chosen, and its foul is put right in the standings", async (context) => {
  const { cup, asSeated } = cupOfOneTable();
  writeFileSync(join(cup, "logs/second.txt"), asSeated(SECOND));
  const { tab, arbiter } = await open(context, cup, "games");
  await tab.give(".drop", fileOf("first.txt", asSeated(FOULED)));
  await tab.press("Hand in to the tournament");
  await arbiter.answer("Hand in to the tournament");
  await until(() => JSON.parse(qalaa("standings", cup, "--format", "json")).pending[0].reason === "conflict");

  await tab.evaluate(() => void (location.hash = location.hash.replace("games", "game/r1-t1")));
  await tab.find(".records .disagrees", "defends");
  assert.deepEqual(await tab.texts(".weighed, .game > .conclusion"), []);
  assert.equal((await tab.texts(".deciding [name=kind] option")).length, 1);
  await arbiter.picture("two-records");
  const [first] = await tab.texts(".side-by-side .disagrees td");
  await tab.tap(`.side-by-side thead td:nth-child(${first.includes("defends") ? 2 : 3}) button`);
  await tab.fill("dialog [name=reason]", "both scorers agree");
  await tab.tap("dialog form button", "Go by this record");
  await tab.find(".records", "Set aside");

  await tab.fill(".what-if select", "10");
  await tab.fill(".what-if [name=reason]", "defended in time");
  await tab.press("Apply this change");
  await tab.find(".weighed", "Lifted by a decision");
  await arbiter.picture("decided");
  /** @type {{pending: unknown[], players: {score: number}[]}} */
  const { pending, players } = JSON.parse(qalaa("standings", cup, "--format", "json"));
  assert.deepEqual([pending, players.map(({ score }) => score)], [[], [13, 13, 13, 11]]);

  await tab.tap(".decisions li:last-child button", "Revoke");
  await tab.find("[role=alertdialog]", "made together");
  await arbiter.answer("Revoke");
  await tab.gone(".weighed", "Lifted by a decision");
  await until(() => JSON.parse(qalaa("decide", cup, "--list", "--format", "json")).decisions.length === 1);

  await tab.fill(".deciding [name=kind]", "void");
  await tab.fill(".deciding [name=reason]", "misdeal");
  await tab.tap(".deciding form button");
  await tab.find(".game > .caution", "void");
  assert.deepEqual(tab.faults, []);
});

test("a sheet with a question waits in sight, and once answered is decided in the tournament", async (context) => {
  const { cup, asSeated } = cupOfOneTable();
  const { tab, arbiter } = await open(context, cup, "tournament/hand-in");
  await tab.give(".drop", fileOf("t1.txt", asSeated(fileOf("told.txt", `game: r1-t1\n${TOLD}`))));
  await tab.find(".not-handed-in", "t1.txt");
  await arbiter.picture("waiting");
  await tab.reload();
  await arbiter.part("Rounds");
  await tab.find(".not-handed-in", "t1.txt");
  await arbiter.picture("waiting-in-rounds");
  await tab.press("See what is unclear");
  await tab.press("only talk");
  await tab.find(".caution", "counts only what is handed in");
  await tab.gone(".deciding");
  await arbiter.picture("copy");
  await tab.press("Hand in to the tournament");
  await arbiter.answer("Hand in to the tournament");
  await tab.find(".deciding");
  await tab.find("h1", "Round 1, table 1");
  await tab.gone(".caution", "counts only what is handed in");
});

test("a question holds back only its own game, and each file is handed in by itself", async (context) => {
  const { cup, asSeated } = cupOfOneTable();
  const { tab, arbiter } = await open(context, cup, "games");
  await tab.give(".drop", fileOf("first.txt", "game: a\nblue salam"), fileOf("second.txt", "game: b\nblue develop"));
  await tab.find(".games li", "second.txt");
  await tab.press("Hand in to the tournament");
  await arbiter.answer("Hand in to the tournament");
  await tab.find("[role=status]", "Handed in");
  await tab.tap("nav a", "Tournament");
  await arbiter.part("Hand in games");
  for (const name of ["first", "second"]) await tab.find(".uploads li", name);

  await tab.give(".drop", fileOf("both.txt", `game: other\n${TOLD}${asSeated(FOULED)}`));
  await tab.find(".uploads li", "Round 1, table 1");
  await tab.find(".not-handed-in", "other");
  await arbiter.picture("partly-handed-in");
  assert.deepEqual(tab.faults, []);
});

test("nothing is decided on a record that changed while the reason was typed", async (context) => {
  const { cup, asSeated } = cupOfOneTable();
  const log = join(cup, "logs", "t1.txt");
  mkdirSync(join(cup, "logs"), { recursive: true });
  writeFileSync(log, asSeated(FOULED));
  const { tab } = await open(context, cup, "tournament");
  await tab.press("Accept as played");
  await tab.fill("dialog [name=reason]", "harmless");
  writeFileSync(log, asSeated(FOULED).replace(/^1\. .*\n/m, ""));
  await tab.find("dialog", "wrong player");
  await tab.press("Record the decision");
  await tab.find("dialog", "has changed while you typed");
  assert.doesNotMatch(readFileSync(join(cup, "arbiter.decisions"), "utf8"), /harmless/);
  await tab.press("Record the decision");
  await tab.gone("dialog");
  assert.match(readFileSync(join(cup, "arbiter.decisions"), "utf8"), /harmless/);
});

test("unseating says when a game may have been played", async (context) => {
  const { tab, arbiter } = await open(context, cupOfOneTable().cup, "games");
  await tab.give(".drop", fileOf("t1.txt", "game: r1-t1\nblue salam"));
  await tab.find(".games li", "t1.txt");
  await tab.tap("nav a", "Tournament");
  await tab.press("Unseat");
  await tab.find("dialog .caution", "may have been played");
  await arbiter.picture("unseat-waiting");
});

test("the rules say when they are not the tournament's", async (context) => {
  const cup = join(temporaryFolder(), "cup");
  qalaa("init", cup, "--players", fileOf("names.txt", "Amal\nBadr\nDana\nFaris"), "--set", "base_points=7");
  const { tab, arbiter } = await open(context, cup, "rules");
  await tab.find(".caution", "not the rules");
  await arbiter.picture("other-rules");
  await tab.press("Show the tournament's");
  await tab.gone(".caution", "not the rules");
  await tab.find(".setting.changed", "base_points");
});

test("a record that was set aside is brought back once the chosen one has gone", async (context) => {
  const { cup, asSeated } = cupOfOneTable();
  writeFileSync(join(cup, "logs/second.txt"), asSeated(SECOND));
  qalaa("decide", cup, "void logs/second.txt@1: the other is right");
  const { tab, arbiter } = await open(context, cup, "tournament");
  await tab.press("Count the record that was set aside");
  await arbiter.answer("Revoke");
  await until(() => JSON.parse(qalaa("decide", cup, "--list", "--format", "json")).decisions.length === 0);
});

test("both places fit a tablet in Arabic", async (context) => {
  const cup = join(temporaryFolder(), "cup");
  cpSync(join(ROOT, "fixtures/spring-cup"), cup, { recursive: true });
  const { tab, arbiter } = await open(context, cup, "games", { width: 768, height: 1024, locale: "ar" });
  await tab.give(".drop", FOULED, SECOND, fileOf("told.txt", TOLD));
  await tab.find(".games .found");
  await arbiter.picture("games-ar");
  await tab.press("hit-after-defence");
  await tab.press("جرّب بدونها");
  await tab.find(".what-if .conclusion", "يتغير الفائز");
  await arbiter.picture("what-if-ar");
  const words = (await tab.text(".game")).replace(
    /Amal had already put her card down|Amal|Badr|Dana|Faris|hit-after-defence|[A-Z0-9-]{23}/g,
    "",
  );
  assert.doesNotMatch(words, /[a-z]{3}/i);
});

test("the answers and decisions that version 2 kept beside a dropped file still apply", async (context) => {
  const { cup } = cupOfOneTable();
  cpSync(join(ROOT, "fixtures/frozen/dropped-1"), cup, { recursive: true });
  const hall = await serve(cup);
  context.after(() => hall.kill());
  const answer = await fetch(new URL("/api/v1/case?file=told.txt&index=1", hall.url), {
    headers: { Authorization: `Bearer ${hall.arbiter.token}` },
  });
  const { scores, decisions, lifted_findings: lifted } = await answer.json();
  assert.deepEqual(
    [scores, decisions[0].reason, decisions[0].stale, lifted[0].code],
    [{ blue: 11, yellow: 11, red: 11, green: 13 }, "written twice", false, "out-of-turn"],
  );
});
