// The report in a real browser. QALAA_SCREENSHOTS names a folder for pictures of it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { launch, QALAA, SMALL_PHONE, temporaryFolder, until } from "./browsers.js";

const folder = temporaryFolder();
const browser = await launch();
after(() => browser.close());
let files = 0;

/**
 * @param {string} name
 * @param {string} text
 */
function written(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

const plain = (/** @type {string} */ text) => text.replace(/[\u2066-\u2069]/g, "");
const pagesIn = (/** @type {Uint8Array} */ pdf) =>
  Number(/\/Count (\d+)/.exec(Buffer.from(pdf).toString("latin1"))?.[1]);

for (const language of ["en", "ar"]) {
  const run = (/** @type {string[]} */ ...args) =>
    execFileSync(QALAA, [...args, "--lang", language], { encoding: "utf8", stdio: ["ignore", "pipe", "ignore"] });
  const report = (/** @type {string[]} */ ...args) => {
    const page = join(folder, `${++files}.html`);
    run("report", "-o", page, ...args);
    return page;
  };
  const forward = language === "ar" ? "ArrowLeft" : "ArrowRight";

  /**
   * @param {import("./browsers.js").Tab} tab
   * @param {string} name
   */
  const leave = async (tab, name) => {
    const pictures = process.env.QALAA_SCREENSHOTS;
    if (pictures) await tab.screenshot(join(pictures, `report-${name}-${language}.png`));
    assert.deepEqual(tab.faults, []);
    assert.deepEqual(
      tab.requests.filter((url) => !/^(file:.*\.html|data:,)/.test(url)),
      [],
    );
    await tab.page.close();
  };

  test(`steps through a game of an edition as \`replay\` does, in ${language}`, async () => {
    const log = join(folder, `${language}.pb`);
    const players = language === "ar" ? 3 : 4;
    run("simulate", "--games", "1", "--set", `players=${players}`, "--set", "kasr_feet=1", "-o", log);
    const tab = await browser.open(report(log));
    await tab.tap("#games h4 a");
    await tab.find(".replay");
    assert.equal((await tab.texts(".seat")).length, players);
    const { moves, hits } = JSON.parse(run("replay", log, "--format", "json"));
    for (const move of moves) {
      await tab.key(forward);
      await until(async () => (await tab.text(".caption .said")) === plain(move.text));
      for (const [colour, score] of Object.entries(move.scores)) {
        assert.equal(await tab.text(`.seat.${colour} .score`), String(score));
        assert.equal((await tab.texts(`.seat.${colour} .hand .card:not(.back)`)).length, move.cards_left[colour]);
      }
    }
    assert.equal((await tab.texts(".walls .destroyed")).length, hits.length);
    await leave(tab, "replay");
  });

  test(`fits a phone and keeps hostile names as text, in ${language}`, async () => {
    const name = `</script><img src=x onerror=alert(1)>$&<!--${"W".repeat(40)}`;
    const labels = ["game", "event", "round", "blue"].map((key) => `${key}: ${name}\n`).join("");
    const log = written(
      "a.txt",
      `${labels}yellow: b\nred: c\ngreen: d\nred attack blue\nred hit\nblue salam # ${name}`,
    );
    const tab = await browser.open(report(log), SMALL_PHONE);
    await tab.find("#standings table");
    assert.equal(await tab.evaluate(() => document.dir), language === "ar" ? "rtl" : "ltr");
    assert.equal(await tab.overflow(), 0);
    await tab.tap("#attention .finding-links a");
    await tab.find(".moves [aria-current] + .foul");
    await tab.key("End");
    await tab.find(".caption .said", name);
    assert.match(await tab.text(".seat.blue .score"), /–/);
    for (const place of ["h1", ".sheet h2", ".seat.blue bdi"]) assert.ok((await tab.text(place)).includes(name), place);
    const unnamed = await tab.evaluate(() =>
      [...document.querySelectorAll("img, button, a[href], [role=img]")]
        .filter((one) => one.matches("img") || !(one.getAttribute("aria-label") ?? one.textContent))
        .map((one) => one.outerHTML),
    );
    assert.deepEqual(unnamed, []);
    assert.ok(
      await tab.evaluate(() =>
        [...document.querySelectorAll(".sheet-body")].every((one) => one.scrollWidth <= one.clientWidth),
      ),
    );
    await leave(tab, "phone");
  });

  test(`is searched, linked to, printed and read with no script, in ${language}`, async () => {
    const logs = ["r2-t1", "r1-t10", "r10-t1", "r1-t2"].map(
      (id) =>
        `game: ${id}\nblue: ${id === "r1-t2" ? "أَمَل" : "Huda"}\nyellow: Badr\nred: Dana\ngreen: Faris\n` +
        `blue develop # ${id}\n${id === "r10-t1" ? "red" : "yellow"} salam\n`,
    );
    const decided = 'accept r2-t1: ran late\nvoid r1-t10: misdeal\ninsert r10-t1 2 "yellow salam": left out\n';
    const page = report(written("cup.txt", logs.join("")), "--decisions", written("decided", decided));
    const tab = await browser.open(page);
    const shows = (/** @type {string[]} */ ids) =>
      until(
        async () => (await tab.texts(".game-card h4")).map((title) => title.split(" · ").at(-1)).join() === ids.join(),
        async () => `${await tab.texts(".game-card h4")} for ${ids}`,
      );
    const hashIs = (/** @type {string} */ hash) =>
      until(async () => (await tab.evaluate(() => location.hash)) === hash);
    for (const [typed, ...ids] of [
      ["امل", "r1-t2"],
      ["R1", "r1-t2", "r1-t10"],
      [language === "ar" ? "الجولة ١٠" : "round 10", "r10-t1"],
    ]) {
      await tab.fill("[type=search]", typed);
      await shows(ids);
    }

    // A search does not stand in the way of a link.
    await tab.evaluate(() => (location.hash = "#player=Huda"));
    await tab.find("#player h2", "Huda");
    await shows(["r1-t10", "r2-t1", "r10-t1"]);
    await tab.tap(".game-card h4 a", "r1-t10");
    await tab.find(".sheet .game-effect", "misdeal");
    await tab.key("End");
    await hashIs("#game=r1-t10&move=2");
    assert.deepEqual(await tab.texts(".sheet .won"), []);
    await tab.key("Escape");
    await hashIs("#player=Huda");
    await tab.evaluate(() => history.forward());
    await tab.find(".moves [aria-current] span", "2");
    for (const hash of [
      "#player=Huda",
      `#find=${encodeURIComponent(language === "ar" ? "الجولة ١٠" : "round 10")}`,
      "",
    ]) {
      await tab.back();
      await hashIs(hash);
    }
    await tab.gone("dialog");

    assert.ok(pagesIn(await tab.page.pdf()) > 1);
    await tab.evaluate(() => void (window.print = () => {}));
    await tab.tap("#standings .button");
    assert.equal(pagesIn(await tab.page.pdf()), 1);

    await tab.goto(`${page}#game=r10-t1&move=2`);
    await tab.reload();
    await tab.find(".caption .said", "Dana");

    await tab.page.setJavaScriptEnabled(false);
    await tab.goto(`${page}#game=r2-t1`);
    await tab.reload();
    await tab.tap("article:target summary");
    assert.match(await tab.text("article:target"), /13[^]*ran late[^]*\n2\. /);
    await leave(tab, "plain");
  });

  test(`the paper form prints on one page, in ${language}`, async () => {
    run("template", "-o", join(folder, `form-${language}.html`));
    const tab = await browser.open(join(folder, `form-${language}.html`));
    for (const format of /** @type {const} */ (["a4", "letter"]))
      assert.equal(pagesIn(await tab.page.pdf({ format })), 1);
    await leave(tab, "form");
  });
}
