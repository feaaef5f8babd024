// The players' page, against the real server. QALAA_SCREENSHOTS names a folder for pictures of it.
import assert from "node:assert/strict";
import { appendFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { launch, qalaa, serve, SMALL_PHONE, temporaryFolder, until } from "./browsers.js";

const FIRST = [
  "Amal",
  "Abdul Rahman",
  "Christopher",
  "Layla",
  "Zayd",
  "دانة",
  "عبد السلام",
  "فاطمة الزهراء",
  "هدى",
  "نور",
];
const FAMILY = [
  "Haddad",
  "al-Khwarizmi",
  "Featherstonehaugh",
  "Nasr",
  "Qasim",
  "Saleh",
  "Tamimi",
  "Yusuf",
  "Barakat",
  "Issa",
];
const ARABIC = [
  "الهاشمي",
  "بن عبد الرحمن القحطاني",
  "سعد",
  "الحلبي",
  "منصور",
  "العلي",
  "خليل",
  "النجار",
  "عمر",
  "الشامي",
];
const NAMES = Array.from({ length: 202 }, (_, index) => {
  const family = (index % 10 < 5 ? FAMILY : ARABIC)[Math.floor(index / 10) % 10];
  return index >= 200 ? `<b>Huda ${index}</b>` : `${FIRST[index % 10]} ${family}${index < 100 ? "" : " II"}`;
});
const COLOURS = ["blue", "yellow", "red", "green"];

const folder = temporaryFolder();
const cup = join(folder, "cup");
writeFileSync(join(folder, "names.txt"), NAMES.join("\n"));
qalaa("init", cup, "--players", join(folder, "names.txt"), "--name", "Spring Cup", "--rounds", "3", "--results-only");

/** @returns {import("../../web/shared/tournament.ts").Seating} */
const pair = () => JSON.parse(qalaa("pair", cup, "--anyway", "--format", "json"));
const first = pair();
const seatAt = (/** @type {number} */ table, seat = 0) => first.tables[table - 1].seats[seat].name;
const quiet = (/** @type {string} */ opening) =>
  [opening, ...Array.from({ length: 23 }, (_, turn) => `${COLOURS[(turn + 1) % 4]} salam`)].join("\n");
const aliased = first.tables[0].seats.map(({ colour, name }, seat) => `${colour}: ${seat === 0 ? "SECRET" : name}\n`);
const played = [
  aliased.join("") + quiet("blue develop # SECRET"),
  quiet("blue attack red"),
  quiet("blue develop"),
  quiet("blue develop"),
];
const logs = first.tables.map(
  ({ id }, index) => `game: ${id}\n${played[index] ?? "result: blue 13, yellow 11, red 11, green 9"}\n`,
);
writeFileSync(join(cup, "logs", "SECRET.txt"), logs.join(""));
const decisions = [
  `alias SECRET = ${seatAt(1)}`,
  "score r1-t1 red 3",
  "void r1-t3",
  "forfeit r1-t4 blue",
  `penalty ${seatAt(5)} 1`,
  `disqualify ${seatAt(6)}`,
];
appendFileSync(join(cup, "arbiter.decisions"), decisions.map((line) => `${line}: SECRET\n`).join(""));
const second = pair();

const hall = await serve(cup);
const browser = await launch();
after(() => Promise.all([browser.close(), hall.kill()]));

/**
 * @param {import("./browsers.js").Tab} tab
 * @param {string} name
 */
async function picture(tab, name) {
  assert.equal(await tab.overflow(), 0, name);
  assert.deepEqual(tab.faults, []);
  assert.doesNotMatch(await tab.evaluate(() => document.body.outerHTML), /SECRET/);
  if (process.env.QALAA_SCREENSHOTS) await tab.screenshot(join(process.env.QALAA_SCREENSHOTS, `public-${name}.png`));
}

/** Runs in the page: the names that are whole on the screen, with what stands beside them, and the items that are not. */
function onTheWall() {
  const whole = [];
  const cut = [];
  for (const item of document.querySelectorAll(".wall-item")) {
    const name = /** @type {HTMLElement} */ (item.querySelector(".wall-name"));
    const boxes = [...item.getClientRects()];
    if (boxes.every(({ left, right }) => right < 2 || left > innerWidth - 2)) continue;
    const { left, right, bottom } = boxes[0];
    const fits = boxes.length === 1 && left > -2 && right < innerWidth + 2 && bottom <= innerHeight;
    const isLarge = parseFloat(getComputedStyle(name).fontSize) >= innerHeight / 30;
    if (fits && isLarge && name.scrollWidth <= name.clientWidth)
      whole.push(`${name.querySelector("bdi")?.textContent} ${item.querySelector("b")?.textContent}`);
    else cut.push(item.textContent);
  }
  return { whole, cut };
}

for (const [language, width, height] of /** @type {const} */ ([
  ["en", 1280, 720],
  ["ar", 1920, 1080],
])) {
  test(`a wall of ${height} lines shows everybody whole, in ${language}`, async () => {
    const tab = await browser.open(`${hall.url}/#projector&lang=${language}`, { width, height });
    const { players } = JSON.parse(qalaa("standings", cup, "--format", "json"));
    const lists = {
      names: [
        ...second.tables.flatMap(({ table, seats }) => seats.map(({ name }) => `${name} ${table}`)),
        `${second.byes[0]} ${language === "ar" ? "راحة" : "bye"}`,
      ],
      ranks: players.map((/** @type {{name: string, points: number}} */ { name, points }) => `${name} ${points}`),
    };
    // The pages must turn only when the test asks.
    await tab.find(".wall-names");
    await tab.evaluate(() => {
      for (let timer = window.setTimeout(() => {}); timer > 0; timer--) clearTimeout(timer);
      const { setTimeout } = window;
      Object.assign(window, {
        setTimeout: (/** @type {() => void} */ act, wait = 0) => setTimeout(act, wait > 5000 ? 1e9 : wait),
      });
    });
    for (const [kind, expected] of Object.entries(lists)) {
      await tab.find(`.wall-${kind}`);
      await picture(tab, `wall-${kind}-${language}`);
      const seen = [];
      const pages = Number((await tab.text(".wall-page")).split("/")[1]);
      for (let page = 1; page <= pages; page++) {
        await tab.find(".wall-page", `${page} /`);
        const { whole, cut } = await tab.evaluate(onTheWall);
        assert.deepEqual(cut, []);
        assert.ok(whole.length > 0);
        seen.push(...whole);
        await tab.tap(".wall header .button:last-child");
      }
      assert.deepEqual(seen.sort(), expected.sort());
    }
    await tab.page.close();
  });
}

test("a phone shows the truth of each game, and a player's own page", async () => {
  const tab = await browser.open(hall.url, SMALL_PHONE);
  await tab.find("#standings tbody tr");
  await picture(tab, "home-en");
  assert.deepEqual(
    await tab.evaluate(() => [...document.querySelectorAll("#seating h4")].map((title) => title.textContent)),
    second.tables.map((_, index) => `Table ${index + 1}`),
  );
  const { players } = JSON.parse(qalaa("standings", cup, "--format", "json"));
  assert.deepEqual(
    await tab.texts("#standings .name"),
    players.map((/** @type {{name: string}} */ { name }) => name),
  );
  const cards = await tab.evaluate(() =>
    [...document.querySelectorAll("#games .game-card")].map((card) => card.textContent),
  );
  assert.match(cards[1], /pending: illegal/);
  assert.match(cards[2], /void/);
  assert.ok(cards[3].includes(`${seatAt(4)}, blueforfeit`), cards[3]);
  assert.doesNotMatch(cards[1] + cards[2], /★/);
  const rows = await tab.texts("#standings tbody th");
  const rowOf = (/** @type {string} */ name) =>
    rows[players.findIndex((/** @type {{name: string}} */ one) => one.name === name)];
  for (const [table, mark] of /** @type {const} */ ([
    [2, /…\s*…/],
    [3, /✕/],
    [5, /penalty 1/],
    [6, /disqualified/],
  ]))
    assert.match(rowOf(seatAt(table)), mark);

  const name = seatAt(1, 2);
  const next = second.tables.find(({ seats }) => seats.some((seat) => seat.name === name));
  await tab.fill("[type=search]", name.toUpperCase());
  await tab.find(
    "#player .my-seat",
    `Table ${next?.table} · ${next?.seats.find((seat) => seat.name === name)?.colour}`,
  );
  await picture(tab, "player-en");
  await tab.press("Round 1 · Table 1");
  await tab.find(".seat.red .score", "11");
  await picture(tab, "replay-en");
  await tab.press("End");
  await until(async () => (await tab.text(".seat.red .score")) === "3");
  await tab.back();
  await tab.gone("dialog");
  await tab.press("العربية");
  await tab.find("#player .my-seat", "الطاولة");
  await picture(tab, "player-ar");
  await tab.back();
  await tab.tap("nav a", "الترتيب");
  await picture(tab, "standings-ar");

  qalaa("decide", cup, "accept r1-t2: SECRET");
  await tab.gone("#games .is-pending");
  await picture(tab, "decided-ar");
  await tab.page.close();
});

/**
 * Runs in the page: each word of those elements that is split over lines, and "" for each that is not.
 * @param {string} selector
 */
function brokenWords(selector) {
  return [...document.querySelectorAll(selector)].flatMap(({ firstChild: text }) =>
    [...(text?.textContent ?? "").matchAll(/[\p{L}\p{N}]+/gu)].flatMap(({ 0: word, index }) => {
      const range = new Range();
      range.setStart(/** @type {Node} */ (text), index);
      range.setEnd(/** @type {Node} */ (text), index + word.length);
      return [range.getClientRects().length > 1 ? word : ""];
    }),
  );
}

test("a small hall's wall shows its tables, and breaks no word of a name", async (context) => {
  const few = join(folder, "few");
  writeFileSync(join(folder, "few.txt"), NAMES.slice(20, 40).join("\n"));
  qalaa("init", few, "--players", join(folder, "few.txt"));
  qalaa("pair", few);
  const small = await serve(few);
  context.after(() => small.kill());
  const tab = await browser.open(`${small.url}/#projector`, { width: 1280, height: 720 });
  await tab.find(".wall-tables");
  const broken = await tab.evaluate(brokenWords, ".game-seats a bdi");
  assert.ok(broken.length > 40);
  assert.deepEqual(broken.filter(Boolean), []);
  await picture(tab, "wall-tables");
  await tab.page.close();
});

test("a card names the teams and a bare result, and the longest names fit the paper", async () => {
  const small = join(folder, "small");
  const names = COLOURS.map((colour) => `Wolfeschlegelsteinhausenbergerdorff${colour}`);
  writeFileSync(join(folder, "four.txt"), names.join("\n"));
  qalaa("init", small, "--players", join(folder, "four.txt"), "--set", "teams=true");
  qalaa("pair", small, "-o", join(folder, "small.html"));
  const paper = await browser.open(join(folder, "small.html"), { width: 718, height: 1000 });
  await picture(paper, "printed-long");
  writeFileSync(join(small, "logs", "one.txt"), "game: r1-t1\nresult: blue 13, yellow 11, red 11, green 9\n");
  qalaa("report", small, "--public", "-o", join(folder, "small-report.html"));
  const tab = await browser.open(join(folder, "small-report.html"), SMALL_PHONE);
  await tab.find(".game-card .game-status", "pending: a result with no moves");
  assert.deepEqual(await tab.texts(".game-seats .side"), ["Team 1", "Team 2", "Team 1", "Team 2"]);
  await picture(tab, "teams");
  await Promise.all([paper.page.close(), tab.page.close()]);
});

test("the printed wall list breaks no word", async () => {
  qalaa("pair", cup, "--round", "2", "-o", join(folder, "round.html"));
  const tab = await browser.open(join(folder, "round.html"), { width: 718, height: 1000 });
  await tab.page.emulateMediaType("print");
  const broken = await tab.evaluate(brokenWords, ".wall :is(th, td)");
  assert.ok(broken.length > 400);
  assert.deepEqual(broken.filter(Boolean), []);
  await picture(tab, "printed");
  await tab.page.close();
});
