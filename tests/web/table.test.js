// A table's phones against the real server. The players are made up.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { judged, launch, qalaa, serve, temporaryFolder, until } from "./browsers.js";
import { phoneAt } from "./scorer.js";

/** @typedef {import("./scorer.js").Scorer} Scorer */

const browser = await launch();
after(() => browser.close());

/**
 * One table, at which each player has two cards.
 * @param {import("node:test").TestContext} t
 */
async function smallHall(t, names = "Amal\nBadr\nDana\nFaris\n") {
  const folder = temporaryFolder();
  const cup = join(folder, "cup");
  writeFileSync(join(folder, "names.txt"), names);
  qalaa(
    "init",
    cup,
    "--players",
    join(folder, "names.txt"),
    "--name",
    "Cup",
    "--rounds",
    "2",
    "--set",
    "kasr_arms=0",
    "--set",
    "safw_arms=0",
  );
  let hall = await serve(cup);
  t.after(() => hall.kill());

  /**
   * @param {string} path
   * @param {object} [body]
   */
  async function asArbiter(path, body) {
    const response = await fetch(`${hall.url}/api/v1/${path}`, {
      method: body ? "POST" : "GET",
      headers: { Authorization: `Bearer ${hall.arbiter.token}` },
      body: JSON.stringify(body),
    });
    const answer = await response.json();
    assert.ok(response.ok, JSON.stringify(answer));
    return answer;
  }

  async function newPhone() {
    const scorer = await phoneAt(browser, hall.tables[0].url);
    t.after(() => scorer.page.close());
    return scorer;
  }

  async function restart() {
    await hall.kill();
    hall = await serve(cup);
  }
  return { cup, asArbiter, newPhone, restart, tables: hall.tables };
}

/** @param {Scorer} scorer */
const allSent = (scorer) => scorer.find(".status", "The arbiter has everything");

/**
 * Makes the page ask the server now, and not at its next poll.
 * @param {Scorer} scorer
 */
const nudge = (scorer) => scorer.evaluate(() => void dispatchEvent(new Event("online")));

test("a second phone follows and takes over, neither record is lost, and both go on from the one chosen", async (t) => {
  const { cup, asArbiter, newPhone } = await smallHall(t);
  await asArbiter("rounds", {});
  const first = await newPhone();
  await first.play({ player: "blue", action: "develop" });
  await allSent(first);
  assert.equal(await first.page.$("link[rel=manifest]"), null);

  const second = await newPhone();
  await second.find(".following");
  await second.gone(".pad");
  await first.play({ player: "yellow", action: "salam" });
  await second.reaches(2);

  await first.page.setOfflineMode(true);
  await first.play({ player: "red", action: "develop" });
  await first.find(".status", "Offline · 1 event waits");
  await second.press("Take over");
  await second.play({ player: "red", action: "salam" });
  await second.play({ player: "green", action: "salam" });
  await allSent(second);

  await first.page.setOfflineMode(false);
  await first.find("h2", "Two records differ");
  await first.press("Go on");
  await first.find(".following");
  await first.reaches(4);
  const logs = readdirSync(join(cup, "logs")).map(
    (name) => JSON.parse(qalaa("verify", join(cup, "logs", name), "--format", "json")).games[0].scores.red,
  );
  assert.deepEqual(logs.sort(), [11, 13]);

  /** @type {{records: {reference: string, moves: number}[]}} */
  const { records } = await asArbiter("replays/r1-t1");
  await asArbiter("games/r1-t1/choice", {
    reference: records.find(({ moves }) => moves === 3)?.reference,
    reason: "Red did develop",
  });
  for (const phone of [first, second]) {
    await phone.find("h2", "chosen the other record");
    await phone.press("Go on");
    await phone.reaches(3);
  }
  await first.back();
  await first.find(".listed", "Second copy");
});

test("after a restart a second phone still has to take over, and learns hidden cards only at the end", async (t) => {
  const { asArbiter, newPhone, restart } = await smallHall(t);
  await asArbiter("rounds", {});
  const first = await newPhone();
  await first.play({ player: "blue", action: "develop" });
  await allSent(first);
  await first.page.setOfflineMode(true);
  await asArbiter("games/r1-t1/events", {
    events: [{ seq: 3, move: { player: "yellow", action: "salam", card: "yellow naqsh arm" } }],
  });
  await restart();

  const second = await newPhone();
  await second.find(".following");
  await second.reaches(2);
  assert.equal((await second.game()).moves[1].card, undefined);
  await second.press("Take over");
  for (const player of ["red", "green", "blue", "yellow", "red", "green"])
    await second.play({ player, action: "salam" });
  await second.press("The table did not count");
  await allSent(second);
  const { state } = await asArbiter("games/r1-t1");
  await nudge(second);
  await second.find(".fingerprint code", state.fingerprint);
});

test("events outlast a full disk and a renewed token, and reach a closed game only as a copy", async (t) => {
  const { cup, asArbiter, newPhone } = await smallHall(t);
  const phone = await newPhone();
  await phone.find(".seated", "Nobody is seated");
  await asArbiter("rounds", {});
  await nudge(phone);

  await phone.evaluate(() => {
    const ask = fetch;
    const full = () => Response.json({ ok: false, error: { code: "storage", message: "No space" } }, { status: 507 });
    self.fetch = async (address, options) => (String(address).endsWith("/events") ? full() : ask(address, options));
  });
  for (const player of ["blue", "yellow", "red", "green", "blue", "yellow", "red", "green"])
    await phone.play({ player, action: player === "red" ? "develop" : "salam" });
  await phone.count([11, 11, 15, 11]);
  await phone.find(".status", "disk is full · 10 events wait");
  const fingerprint = await phone.text(".fingerprint code");

  const { url } = await asArbiter("tables/1/token", {});
  await nudge(phone);
  await phone.find(".status", "Link not valid");
  await asArbiter("decisions", { line: "void r1-t1: no record yet" });
  await asArbiter("rounds", {});
  // A new link differs only after its #, so the page reloads itself.
  await Promise.all([
    phone.page.waitForNavigation({ waitUntil: "load" }),
    phone.evaluate((url) => void (location.href = url), url),
  ]);
  await until(() => phone.find("p", "r1-t1 was closed").catch(() => false));
  assert.match(await phone.text(".status"), /Not all of r1-t1 was sent/);
  await phone.press("Send as a copy");
  await phone.find("h1", "r2-t1");
  await allSent(phone);
  const [copy] = readdirSync(join(cup, "late"));
  assert.equal(judged("game.journal", readFileSync(join(cup, "late", copy))).fingerprint, fingerprint);
});

test("a phone that moves to another table still sends what waits of the last", async (t) => {
  const { asArbiter, newPhone, tables } = await smallHall(t, "Amal\nBadr\nDana\nFaris\nHuda\nJad\nLina\nOmar\n");
  await asArbiter("rounds", {});
  const phone = await newPhone();
  await phone.play({ player: "blue", action: "salam" });
  await allSent(phone);
  await phone.evaluate(() => void (self.fetch = () => Promise.reject(new TypeError("offline"))));
  await phone.play({ player: "yellow", action: "salam" });
  await phone.find(".status", "Offline");
  await asArbiter("rounds", {});
  await phone.goto("about:blank");
  await phone.goto(tables[1].url);
  await phone.find("h1", "r2-t2");
  await allSent(phone);
  assert.equal((await asArbiter("games/r1-t1")).state.played, 2);
});

test("a half-typed count outlasts a reload, and its screen says when the game is closed", async (t) => {
  const { asArbiter, newPhone } = await smallHall(t);
  await asArbiter("rounds", {});
  const phone = await newPhone();
  await phone.playTwoRoundsOfSalam();
  await phone.tap(".count-row input");
  await phone.type("11");
  await allSent(phone);
  await asArbiter("decisions", { line: "void r1-t1: misdeal" });
  await phone.reload();
  await phone.find(".foul", "The arbiter has closed this game");
  assert.equal(await phone.evaluate(() => document.querySelector("input")?.value), "11");
});

test("a phone says what the arbiter has decided, and names no winner against it", async (t) => {
  const { asArbiter, newPhone } = await smallHall(t);
  await asArbiter("rounds", {});
  const phone = await newPhone();
  await phone.playTwoRoundsOfSalam();
  await phone.count([11, 11, 11, 11]);
  await allSent(phone);
  await asArbiter("decisions", { line: "score r1-t1 red 13: SECRET" });
  await nudge(phone);
  await phone.find(".decided", "13");
  await phone.find(".banner", "See the standings");
  assert.doesNotMatch(await phone.text("body"), /SECRET/);
});

test("a swap reaches a phone that has begun, online or not, and its moves stay", async (t) => {
  const { asArbiter, newPhone } = await smallHall(t);
  await asArbiter("players", { name: "Huda" });
  const { tables, byes } = await asArbiter("rounds", {}).then(() => asArbiter("rounds/1"));
  const [first, second] = tables[0].seats.map((/** @type {{name: string}} */ { name }) => name);
  const scorer = await newPhone();
  await scorer.reaches(0);
  await scorer.page.setOfflineMode(true);
  await scorer.play({ player: "blue", action: "develop" });
  await asArbiter("decisions", { line: `swap ${first} ${byes[0]} 1: stands in` });
  await scorer.page.setOfflineMode(false);
  await nudge(scorer);
  await scorer.press("Go on");
  await scorer.find(".seat.blue", byes[0]);
  await allSent(scorer);

  await asArbiter("decisions", { line: `swap ${second} ${first} 1: came after all` });
  await nudge(scorer);
  await scorer.press("Go on");
  await scorer.find(".seat.yellow", first);
  await scorer.play({ player: "yellow", action: "salam" });
  await allSent(scorer);
  assert.equal((await asArbiter("games/r1-t1")).state.played, 2);
});

test("a corrected name and a revoked swap reach a phone, and make no second record", async (t) => {
  const { cup, asArbiter, newPhone } = await smallHall(t);
  await asArbiter("players", { name: "Huda" });
  const { tables, byes } = await asArbiter("rounds", {}).then(() => asArbiter("rounds/1"));
  const first = tables[0].seats[0].name;
  const scorer = await newPhone();
  await scorer.reaches(0);
  await scorer.page.setOfflineMode(true);
  await scorer.play({ player: "blue", action: "develop" });
  qalaa("decide", cup, `rename ${first} = Leila: misspelt`);
  await scorer.page.setOfflineMode(false);
  for (const [decision, name] of /** @type {[string[], string][]} */ ([
    [[], "Leila"],
    [[`swap Leila ${byes[0]} 1: a slip`], byes[0]],
    [["--revoke", "2"], "Leila"],
  ])) {
    if (decision.length > 0) qalaa("decide", cup, ...decision);
    await nudge(scorer);
    await scorer.press("Go on");
    await scorer.find(".seat.blue", name);
    await scorer.reaches(1);
    await allSent(scorer);
  }
  assert.deepEqual(readdirSync(join(cup, "logs")), ["r1-t1.journal"]);
});

test("moves that were made before a round was drawn again do not reach the new game", async (t) => {
  const { cup, asArbiter, newPhone } = await smallHall(t);
  const { tables } = await asArbiter("rounds", {}).then(() => asArbiter("rounds/1"));
  const names = tables[0].seats.map((/** @type {{name: string}} */ { name }) => name);
  const scorer = await newPhone();
  await scorer.reaches(0);
  await scorer.page.setOfflineMode(true);
  await scorer.play({ player: "blue", action: "develop" });
  writeFileSync(join(cup, "rounds", "round-1.csv"), `1,${names.toReversed().join()}\n`);
  await scorer.page.setOfflineMode(false);
  await nudge(scorer);
  await scorer.find("h2", "seated again");
  await scorer.press("Go on");
  await scorer.reaches(0);
  await scorer.play({ player: "blue", action: "salam" });
  await allSent(scorer);
  assert.deepEqual(readdirSync(join(cup, "logs")), ["r1-t1.journal"]);
  await scorer.back();
  await scorer.find(".listed", "Second copy");
});

test("a phone that was taken over still sends what only it has", async (t) => {
  const { cup, asArbiter, newPhone } = await smallHall(t);
  await asArbiter("rounds", {});
  const first = await newPhone();
  await first.play({ player: "blue", action: "develop" });
  await allSent(first);
  const second = await newPhone();
  await first.page.setOfflineMode(true);
  await first.play({ player: "yellow", action: "salam" });
  const recorder = () => readFileSync(join(cup, ".phones", "r1-t1"), "utf8");
  const before = recorder();
  await second.press("Take over");
  await until(() => recorder() !== before);
  await first.page.setOfflineMode(false);
  await first.find(".following");
  await allSent(first);
  await nudge(second);
  await second.reaches(2);
  await second.find(".pad");
});
