// Whole games by tapping, each compared with what the program makes of its exports. The players are made up.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { after, test } from "node:test";
import { host, judged, launch, simulated, temporaryFolder, writeSite } from "./browsers.js";
import { codeOf, phoneAt, SEATS } from "./scorer.js";

/** @typedef {import("./scorer.js").Scorer} Scorer */

// hall.test is a name for loopback that, like a laptop's address in a hall, is no secure context.
const browser = await launch("chromium", {
  args: ["--host-resolver-rules=MAP hall.test 127.0.0.1", "--no-proxy-server"],
});
after(() => browser.close());
const site = writeSite();
const fromDisk = join(site, "index.html");

/**
 * A new phone, on which an error or a request to another host fails the test.
 * @param {import("node:test").TestContext} t
 * @param {string} address
 * @param {import("./browsers.js").Device} [device]
 */
async function newPhone(t, address, device) {
  const scorer = await phoneAt(browser, address, { before: () => (navigator.share ??= async () => {}), ...device });
  t.after(async () => {
    const { origin } = new URL(scorer.page.url());
    await scorer.page.close();
    assert.deepEqual([...scorer.faults, ...scorer.requests.filter((url) => new URL(url).origin !== origin)], []);
  });
  return scorer;
}

/** @param {Scorer} scorer */
const layoutOf = (scorer) =>
  scorer.evaluate(() =>
    [...document.querySelectorAll(".key, .seat")].map((part) => JSON.stringify(part.getBoundingClientRect())),
  );

/** @param {string[]} players */
const salams = (...players) => players.map((player) => ({ player, action: "salam" }));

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
  const shown = (await scorer.texts(".scores .points")).map(Number);
  assert.deepEqual(shown, Object.values(verdicts[0].scores));
  return verdicts[0];
}

test("a whole game, with fouls, undo, a reload, the Back button and no network", async (t) => {
  const server = await host(site);
  t.after(server.stop);
  const scorer = await newPhone(t, server.url);
  const [game] = simulated("--games", "1", "--seed", "3", "--bots", "greedy");
  const truth = judged("truth.json", JSON.stringify({ games: [game] }));

  await scorer.press("New game");
  await scorer.tap(".seat-row input");
  for (const name of [
    "<img src=x onerror=alert(1)>",
    "red",
    "عبد الرحمن بن محمد بن عبد الله الفارسي",
    `O'Neil, "Jo" #2`,
  ]) {
    await scorer.page.keyboard.sendCharacter(name);
    await scorer.key("Enter");
  }
  await scorer.press("Start the game");
  await scorer.reaches(0);
  assert.equal(await scorer.text(".seat.blue .seat-name"), "<img src=x onerror=alert(1)>");
  const layout = await layoutOf(scorer);
  await scorer.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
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
    if (index === 4) await scorer.reload();
    if (index === 8) {
      await scorer.back();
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
    assert.deepEqual(await layoutOf(scorer), layout);
    await scorer.play(move);
  }

  await scorer.find(".count-row");
  assert.deepEqual(await scorer.texts(".score, .points"), []);
  await scorer.press("Menu");
  await scorer.find("button:disabled", "Replay");
  await scorer.key("Escape");
  const [first, ...rest] = Object.values(truth.scores);
  await scorer.count([first + 1, ...rest.map((score) => score.toLocaleString("ar-u-nu-arab"))]);
  assert.equal(await scorer.overflow(), 0);
  const verdict = await checkExports(scorer, ["Share", "Copy", "Download"]);
  assert.deepEqual([verdict.scores, verdict.winners], [truth.scores, truth.winners]);
  assert.deepEqual(verdict.findings.sort(), [`pass-with-cards at ${passed}`, "wrong-score at 0"]);

  await scorer.press("QR code");
  await scorer.find(".game-code");
  const picture = join(temporaryFolder(), "code.png");
  await scorer.screenshot(picture);
  const scanned = spawnSync("zbarimg", ["--quiet", "--raw", "--oneshot", "--nodbus", "-Sbinary", picture]).stdout;
  assert.deepEqual(judged("game.json.gz", scanned).fingerprint, verdict.fingerprint);
  await scorer.press("The desk has read it");

  await scorer.press("Add hands");
  for (const card of [...game.seats[0].hand, ...game.seats[0].castle])
    await scorer.tap(`.deck [value="${codeOf(card)}"]`);
  await scorer.back();
  await scorer.press("Go on with the hands");
  await scorer.find("p", "changes the fingerprint");
  await scorer.press("Add to the record");
  await scorer.find(".exports", "Not sent yet");
  await scorer.find(".fingerprint p code", verdict.fingerprint);
  const { seats } = await scorer.game();
  assert.deepEqual([seats[0].hand, seats[0].castle], [game.seats[0].hand, game.seats[0].castle]);
  await scorer.press("Count again");
  await scorer.press("Withdraw the table's count");
  await scorer.find(".result");
  assert.equal((await scorer.game()).result, undefined);
  await checkExports(scorer, ["Copy", "Download"]);

  await scorer.press("Same players again");
  await scorer.reaches(0);
  assert.equal(await scorer.text(".seat.yellow .seat-name"), "red");
  await scorer.back();
  await scorer.tap(".listed", "Sent");
  await scorer.press("Replay");
  await scorer.find(".seat.blue .hand .card:not(.back)");
  await scorer.press("End");
  assert.equal(await scorer.text(".seat.blue .score"), String(first));
});

test("an edition that the site was written with, in Arabic, at a plain http address", async (t) => {
  const rules = [
    "players=3",
    "kasr_feet=1",
    "kasr_points=4",
    "kasr_arms=1",
    "naqsh_arms=1",
    "developments_can_be_hit",
  ].flatMap((change) => ["--set", change]);
  const server = await host(writeSite(...rules));
  t.after(server.stop);
  const [game] = simulated("--games", "1", "--seed", "1", "--bots", "greedy", ...rules);
  const scorer = await newPhone(
    t,
    `${server.url.replace("127.0.0.1", "hall.test")}#id=ج1-ط2&blue=أمل&yellow=بدر&red=دانة&lang=ar`,
    { width: 320, height: 568 },
  );
  await scorer.tap("[type=submit]");
  await scorer.reload();
  await scorer.reaches(0);
  assert.deepEqual(await scorer.evaluate(() => [isSecureContext, document.dir]), [false, "rtl"]);
  for (const move of game.moves) await scorer.play(move);
  await scorer.press("لم يحسب");
  await scorer.find(".result");
  assert.equal(await scorer.overflow(), 0);
  const verdict = await checkExports(scorer, ["نسخ", "تنزيل"]);
  assert.deepEqual(
    [verdict.verdict, verdict.scores],
    ["legal", judged("truth.json", JSON.stringify({ games: [game] })).scores],
  );
});

test("the narrowest phone shows long names whole, and tells apart two that begin alike", async (t) => {
  const seats =
    "blue=Mohammed Abdulrahman Al-Khwarizmi&yellow=Mohammed Abdulrahman Featherstonehaugh&red=عبد الرحمن بن عبد العزيز الشمري&green=Amal";
  const scorer = await newPhone(t, `${fromDisk}#${seats}`, { width: 320, height: 568 });
  await scorer.tap("[type=submit]");
  await scorer.reaches(0);
  const hidden = await scorer.evaluate(() =>
    [...document.querySelectorAll(".seat-name, .board")].map((box) => box.scrollHeight - box.clientHeight),
  );
  assert.deepEqual(hidden, [0, 0, 0, 0, 0]);
  await scorer.find(".said", "blue");
});

test("by keyboard alone, from a folder with no host", async (t) => {
  const scorer = await newPhone(t, `${fromDisk}#${SEATS}`);
  await scorer.find("[type=submit]");
  await scorer.page.focus("[type=submit]");
  await scorer.key("Enter");
  await scorer.reaches(0);
  await scorer.page.focus(".key-attack");
  await scorer.key("Enter");
  await scorer.find(".seat.yellow .target:focus");
  await scorer.key("Tab");
  await scorer.key("Enter");
  await scorer.reaches(1);
  await scorer.find(".key-attack:focus");
  assert.match(await scorer.text(".caption[aria-live]"), /Amal attacks Dana$/);
});

test("the screen is kept on from the first tap, and again after the browser has let go", async (t) => {
  const before = () => {
    const request = async () => {
      document.body.dataset.locks = String(Number(document.body.dataset.locks ?? 0) + 1);
      const lock = { onrelease: () => {}, release: async () => {} };
      addEventListener("hidden", () => lock.onrelease(), { once: true });
      return lock;
    };
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
  };
  const scorer = await newPhone(t, `${fromDisk}#${SEATS}`, { before });
  const locks = () => scorer.evaluate(() => document.body.dataset.locks ?? "0");
  await scorer.press("Start the game");
  await scorer.reaches(0);
  assert.equal(await locks(), "0");
  for (const move of salams("blue", "yellow")) await scorer.play(move);
  assert.equal(await locks(), "1");
  await scorer.evaluate(() => dispatchEvent(new Event("hidden")));
  await scorer.play(salams("red")[0]);
  assert.equal(await locks(), "2");
});

test("a wrong set-up says what is wrong, and can be mended", async (t) => {
  const scorer = await newPhone(t, `${fromDisk}#blue=Amal&red=Amal&rules=must_defned`);
  await scorer.press("Start the game");
  await scorer.find("[role=alert]", "must_defend");
  await scorer.tap("summary", "Rules");
  await scorer.press("Use the standard rules");
  await scorer.reload();
  await scorer.press("Start the game");
  await scorer.find("[role=alert]", "Two seats have the name");
});

test("a slip noticed late is mended from the list of moves", async (t) => {
  const scorer = await newPhone(t, `${fromDisk}#${SEATS}`);
  await scorer.press("Start the game");
  for (const move of salams("blue", "yellow", "red", "green")) await scorer.play(move);
  await scorer.press("Menu");
  await scorer.press("All moves");
  await scorer.tap(".entries [value='2']");
  await scorer.press("Change it");
  await scorer.fillMove({ action: "Attack", castle: "blue" });
  await scorer.find(".entries .foul");
  await scorer.tap(".entries [value='2']");
  await scorer.press("Add a move after it");
  await scorer.fillMove({ player: "red", action: "Defend" });
  await scorer.gone(".entries .foul");
  await scorer.tap(".entries [value='5']");
  await scorer.press("Remove it");
  await scorer.reaches(4);
  assert.equal((await scorer.texts(".entries del")).length, 2);
  await scorer.reload();
  // Undo takes back each of the three changes, and then the last move.
  for (const [key, moves] of /** @type {[string, number][]} */ ([
    ["Undo", 5],
    ["Undo", 4],
    ["Undo", 4],
    ["Undo", 3],
    ["Redo", 4],
  ])) {
    await scorer.press(key);
    await scorer.reaches(moves);
  }
  assert.deepEqual(await scorer.moves(), ["blue salam", "yellow salam", "red salam", "green salam"]);
});

test("quick taps on Undo stay with it as the screen changes, and an attack goes with its answers", async (t) => {
  const scorer = await newPhone(t, `${fromDisk}#${SEATS}&rules=kasr_arms=0,naqsh_arms=0`);
  await scorer.press("Start the game");
  for (const move of [
    { player: "blue", action: "attack", castle: "red" },
    { player: "blue", action: "hit", card: "red base" },
    ...salams("yellow", "red", "green", "blue", "yellow", "red", "green"),
  ])
    await scorer.play(move);
  const { x, y } = await scorer.find(".tools button", "Undo", true);
  for (const left of [8, 7, 6]) {
    await scorer.page.mouse.click(x, y);
    await scorer.reaches(left);
  }
  await scorer.press("Menu");
  await scorer.press("All moves");
  await scorer.tap(".entries [value='1']");
  await scorer.press("Remove the attack and what came of it");
  await scorer.reaches(4);
});

test("a set-up that would change a finished game's fingerprint is asked about", async (t) => {
  const scorer = await newPhone(t, `${fromDisk}#${SEATS}&rules=kasr_arms=0,naqsh_arms=0`);
  await scorer.press("Start the game");
  await scorer.playTwoRoundsOfSalam();
  await scorer.count([11, 11, 11, 11]);
  const signed = await scorer.text(".fingerprint code");
  await scorer.press("Menu");
  await scorer.press("Edit set-up");
  await scorer.fill(".seat-row input", "Amal H");
  await scorer.press("Save");
  await scorer.find("[role=alert]", signed);
});

test("names that were typed at each other's seats change places, and a link's new rules are offered", async (t) => {
  const link = `${fromDisk}#id=t1&${SEATS}`;
  const scorer = await newPhone(t, link);
  await scorer.press("Start the game");
  await scorer.play({ player: "blue", action: "develop" });
  await scorer.press("Menu");
  await scorer.press("Edit set-up");
  await scorer.page.locator(".seat-row.blue > input").fill("Badr");
  await scorer.page.locator(".seat-row.yellow > input").fill("Amal");
  await scorer.press("Only the names were wrong");
  await scorer.find(".said", "Amal to play");
  assert.deepEqual(await scorer.moves(), ["blue develop"]);

  await scorer.goto(`${link}&rules=base_points=9`);
  await scorer.press("Save");
  await scorer.find(".seat.blue", "17");
});

test("a corrected set-up leaves each move with its player, and a link finds its own game", async (t) => {
  const link = `${fromDisk}#id=t1&event=Spring&${SEATS}`;
  const scorer = await newPhone(t, link);
  await scorer.press("Start the game");
  await scorer.play({ player: "blue", action: "develop" });
  await scorer.play({ player: "yellow", action: "attack", castle: "blue" });
  await scorer.press("Menu");
  await scorer.press("Edit set-up");
  await scorer.tap(".seat-row.blue label.yellow");
  await scorer.press("Save");
  await scorer.find(".said", "Badr attacks Amal");
  assert.equal(judged("game.json", JSON.stringify(await scorer.game())).verdict, "unfinished");
  assert.deepEqual(await scorer.moves(), ["yellow develop", "blue attack"]);

  await scorer.goto(link.replace("Spring", "Autumn"));
  await scorer.press("Start the game");
  await scorer.reaches(0);
  await scorer.goto(link);
  await scorer.reaches(2);
});

test("a site's house rule dims its key, is a foul, and goes with the game and its link", async (t) => {
  const rule = "bar develop if salam by me >= 1";
  const scorer = await newPhone(t, `${join(writeSite("--house-rule", rule), "index.html")}#${SEATS}`);
  await scorer.press("Tournament details");
  await scorer.press("Copy a link");
  await scorer.find("input[readonly]");
  const link = await scorer.evaluate(
    () => /** @type {HTMLInputElement} */ (document.querySelector("input[readonly]")).value,
  );
  await scorer.goto(fromDisk + new URL(link).hash);
  await scorer.press("Start the game");
  for (const move of salams("blue", "yellow", "red", "green")) await scorer.play(move);
  await scorer.tap(".key-develop:not(.lit)");
  await scorer.tap(".seat.blue .target");
  await scorer.press("Keep it");
  await scorer.press("Menu");
  for (const way of ["Copy", "Download"]) {
    const { name, text } = await scorer.exported(way);
    assert.deepEqual(judged(name, text).findings, ["house-rule at 5"]);
  }
});

for (const name of /** @type {const} */ (["firefox", "webkit"])) {
  test(`a whole game in ${name}, with a foul, undo and a reload`, async (t) => {
    const server = await host(site);
    t.after(server.stop);
    const other = await launch(name);
    t.after(() => other.close());
    const [game] = simulated("--games", "1", "--seed", "5", "--bots", "greedy");
    const truth = judged("truth.json", JSON.stringify({ games: [game] }));

    const scorer = await phoneAt(other, `${server.url}#${SEATS}&lang=en`);
    await scorer.press("Start the game");
    await scorer.playOther({ player: "red", action: "Attack", castle: "blue", kind: "Kasr arm", colour: "blue" });
    await scorer.press("Take it back");
    await scorer.reaches(0);
    for (const [index, move] of game.moves.entries()) {
      if (index === 5) await scorer.reload();
      await scorer.play(move);
    }
    await scorer.count(Object.values(truth.scores));
    const verdict = await checkExports(scorer, ["Copy", "Download"]);
    assert.deepEqual([verdict.verdict, verdict.scores], ["legal", truth.scores]);
  });
}
