// The desk, opened from the disk in each browser.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { unzipSync } from "fflate";
import qrcode from "qrcode-generator";
import { Arbiter, fileOf } from "./arbiter.js";
import { BROWSERS, launch, qalaa, simulated, temporaryFolder, until } from "./browsers.js";

const TABLET = { width: 800, height: 1100 };
const DESK = join(temporaryFolder(), "qalaa.html");
qalaa("desk", "-o", DESK);

const SIGN_UPS = [
  "Timestamp,Who are you?,Where from?",
  ...["Amal", "Badr", "دانة", "Faris", "Huda"].map((name) => `9:00,${name},North`),
];

/** @param {Buffer} bytes */
function codeOf(bytes) {
  const code = qrcode(0, "M");
  code.addData(bytes.toString("latin1"), "Byte");
  code.make();
  return code;
}

/** @param {Buffer} bytes */
const photographOf = (bytes) => fileOf("code.gif", Buffer.from(codeOf(bytes).createDataURL(5).split(",")[1], "base64"));

/** One grey frame of video, which Chromium shows as its camera's. @param {Buffer} bytes */
function filmOf(bytes) {
  const [code, side, module] = [codeOf(bytes), 720, 5];
  const isInside = (/** @type {number} */ place) => place >= 0 && place < code.getModuleCount();
  const light = Buffer.alloc(side * side).map((_, pixel) => {
    const [row, column] = [pixel / side, pixel % side].map((place) => Math.floor(place / module) - 8);
    return isInside(row) && isInside(column) && code.isDark(row, column) ? 40 : 210;
  });
  const head = `YUV4MPEG2 W${side} H${side} F10:1 C420jpeg\nFRAME\n`;
  return fileOf("code.y4m", Buffer.concat([Buffer.from(head), light, Buffer.alloc((side * side) / 2, 128)]));
}

const SEATS = ["BLUE", "YELLOW", "RED", "GREEN"].map((colour) => ({ colour: `COLOUR_${colour}` }));
const GAME = gzipSync(
  JSON.stringify({ games: [{ id: "r2-t1", seats: SEATS, moves: simulated("--games", "1")[0].moves }] }),
);
const CAMERA = [
  "--use-fake-ui-for-media-stream",
  "--use-fake-device-for-media-stream",
  `--use-file-for-fake-video-capture=${filmOf(GAME)}`,
];

/** @param {Buffer} zip */
function unpacked(zip) {
  const folder = temporaryFolder();
  for (const [name, bytes] of Object.entries(unzipSync(zip))) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), bytes);
  }
  return folder;
}

for (const name of BROWSERS) {
  test(`${name}: from a sign-up form to the final result, and out and in as a zip`, async (context) => {
    const browser = await launch(name, { args: name === "chromium" ? CAMERA : [] });
    context.after(() => browser.close());
    const tab = await browser.open(`${DESK}#lang=en`, TABLET);
    const arbiter = new Arbiter(tab);

    await tab.find("button", "Open the sample");
    await arbiter.picture(`${name}-home`);
    await tab.press("Run a tournament");
    await tab.fill("[name=name]", "Club night");
    await tab.reload();
    await tab.give(".drop", fileOf("answers.csv", SIGN_UPS.join("\r\n")));
    await tab.fill("label", "Who are you?", "Column of names");
    await tab.tap("label", "A player");
    await tab.find("h3", "6 players");
    await tab.tap("label", "The column's heading");
    await tab.find("h3", "5 players");
    await tab.fill("label", "Where from?", "Column of clubs");
    await tab.find(".names li", "North");
    await tab.fill("[name=rounds]", "2");
    await arbiter.picture(`${name}-start`);
    await tab.press("Start the tournament");
    await tab.press("Seat round 1");
    await arbiter.typeResult(1, [13, 11, 9, 6]);
    await tab.press("Next round");
    await tab.press("Seat round 2");
    await tab.find(".pills [aria-current]", "Round 2");

    await tab.reload();
    await tab.find(".keeping", "not yet in a saved zip");
    await arbiter.part("Hand in games");
    await tab.press("By camera");
    if (name !== "chromium") {
      await tab.give("dialog input", photographOf(Buffer.from("A menu")));
      await tab.find("dialog .trouble", "not a game");
      await tab.give("dialog input", photographOf(GAME));
    }
    await tab.find(".receipts li", "Round 2, table 1 counted");

    const zip = await tab.download(() => tab.press("Save a zip"));
    await tab.gone(".keeping", "not yet in a saved zip");
    assert.match(zip.name, /^Club night .*\.zip$/);
    const native = JSON.parse(qalaa("standings", unpacked(zip.bytes), "--format", "json"));
    assert.equal(native.final, true);

    await tab.tap(".brand");
    await tab.press("Open the sample");
    await arbiter.answer("Open the sample");
    await tab.find(".to-settle");
    await arbiter.picture(`${name}-sample`);
    // The other two would wait in their print dialogs.
    if (name === "chromium") {
      await tab.press("Print the seating and forms");
      await until(() => tab.evaluate(() => document.querySelector("iframe")?.srcdoc.includes("r2-t4")));
    }
    await tab.back();
    await tab.find(".home p", "Spring Cup");
    await tab.press("Settle a dispute");
    await tab.find("button", "Print the ruling");
    await tab.tap(".brand");
    await tab.find(".home");
    await tab.give("input[type=file]", fileOf(zip.name, zip.bytes));
    await arbiter.answer("Open a saved zip");
    await tab.press("Final standings");
    await tab.find(".standings-winners", native.players[0].name);
    await tab.press("العربية");
    await tab.find("[dir=rtl] .standings", "الترتيب النهائي");
    await arbiter.picture(`${name}-final-ar`);
    assert.deepEqual(tab.faults, []);
    assert.deepEqual(
      tab.requests.filter((url) => !/^(file|blob|data|about):/.test(url)),
      [],
    );
  });
}

test("the sample is in Arabic on the Arabic page, with the same to settle", async (context) => {
  const browser = await launch("chromium");
  context.after(() => browser.close());
  const tab = await browser.open(`${DESK}#lang=ar`, TABLET);
  await tab.press("فتح المثال");
  await tab.find("h1", "كأس الربيع");
  await tab.find(".to-settle", "عبدالسلم");
  await new Arbiter(tab).picture("sample-ar");
  const latinWords = () => tab.evaluate(() => document.querySelector("main")?.innerText.match(/[a-z]{3,}/gi));
  assert.equal(await latinWords(), null);
  await tab.tap("nav a", "الألعاب");
  await tab.find(".games li", "تدمير بعد دفاع");
  await new Arbiter(tab).picture("sample-games-ar");
  assert.deepEqual(new Set(await latinWords()), new Set(["txt"]));
});

test("the form that starts a tournament keeps its names and its rules over a reload", async (context) => {
  const browser = await launch("chromium");
  context.after(() => browser.close());
  const tab = await browser.open(`${DESK}#lang=en`, TABLET);
  await tab.press("Run a tournament");
  await tab.fill("[name=pasted]", "Amal\nBadr\nDana\nFaris");
  await tab.give("details input[type=file]", fileOf("house.rules", "must_defend = true\n"));
  await tab.give(".drop", fileOf("answers.csv", SIGN_UPS.join("\r\n")));
  await tab.fill("[name=name]", "Club night");
  await tab.reload();
  await tab.find("h3", "4 players");
  await tab.find("details", "house.rules");
  await tab.find("details button", "Remove");
  assert.deepEqual(tab.faults, []);
});
