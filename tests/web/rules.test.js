// The Rules place of the desk.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { Arbiter, fileOf } from "./arbiter.js";
import { LAPTOP, launch, qalaa, temporaryFolder } from "./browsers.js";

const DESK = join(temporaryFolder(), "qalaa.html");
qalaa("desk", "-o", DESK);

test("a designer states an edition, sees what it does, and saves it", async (context) => {
  const browser = await launch("chromium");
  context.after(() => browser.close());
  const tab = await browser.open(`${DESK}#lang=en`, LAPTOP);
  const designer = new Arbiter(tab);
  const log = join(temporaryFolder(), "games.pb");
  qalaa("simulate", "--games", "3", "-o", log);
  await tab.tap("a", "Games");
  await tab.give(".drop", log);
  await tab.find("main", "sim-1-3");

  await tab.tap("a", "Rules");
  await tab.tap("[name=base_falls_last]");
  await tab.find("h1", "changes: 1");
  await tab.fill("[name=kasr_feet]", "3");
  await tab.key("Tab");
  await tab.find(".setting .trouble", "the most is 7");
  await designer.picture("rules-clauses");

  await designer.part("House rules");
  await tab.find(".rule-sentence", "no Salam if the number of Salams by you is at least 2");
  await tab.press("Add this rule");
  await tab.find(".in-force", "bar salam if salam by me >= 2");
  await tab.tap(".examples li:last-child button");
  await tab.find(".in-force", "Your score goes up by 3");
  await designer.picture("rules-house");
  await tab.page.reload();
  await tab.find("h1", "changes: 3");

  // Another tab works on the same edition, and a double click there removes one rule.
  const other = await browser.open(tab.page.url(), { ...LAPTOP, beside: tab });
  await other.tap(".examples li:nth-child(2) button");
  await other.tap(".examples li:nth-child(4) button");
  await other.find("h1", "changes: 5");
  const { x, y } = await other.find(".in-force li:nth-child(3) button", "", true);
  await other.page.mouse.click(x, y);
  await other.find("h1", "changes: 4");
  await other.page.mouse.down({ clickCount: 2 });
  await other.page.mouse.up({ clickCount: 2 });
  await other.reload();
  await other.find("h1", "changes: 4");
  await other.page.close();
  await tab.tap(".in-force li:nth-child(3) button");
  await tab.find("h1", "changes: 3");

  await designer.part("Recorded games");
  await tab.find(".changed-games", "Games changed: 3 of 3");
  assert.doesNotMatch(await tab.text(".changed-games"), /house-rule|base_falls_last|wrong-score/);
  await designer.picture("rules-games");

  await designer.part("Balance");
  await tab.fill("label", "500", "Games");
  await tab.press("Play and compare");
  await tab.find(".played", "each way: 500");
  await designer.picture("rules-balance");
  const saved = await tab.download(() => tab.press("Save the edition"));
  const edition = fileOf("edition.json", saved.bytes);
  const native = JSON.parse(
    qalaa("simulate", "--games", "500", "--bots", "balanced", "--compare", edition, "--format", "json"),
  );
  assert.deepEqual(native.compared_rules.house_rules, ["bar salam if salam by me >= 2", "add 3 if hit on me = 0"]);
  await tab.find(".plot-row.after", native.figures.score_spread.compared.value.toFixed(2));

  const arabic = await browser.open(`${DESK}#lang=ar`, LAPTOP);
  const reader = new Arbiter(arabic);
  await arabic.tap("a", "القواعد");
  await arabic.give(".rules-place input[type=file]", edition);
  await arabic.find("h1", "التعديلات: 3");
  await reader.picture("rules-clauses-ar");
  await reader.part("القواعد الخاصة");
  await arabic.find(".in-force", "يزيد رصيدك بمقدار 3");
  await reader.picture("rules-house-ar");
  await reader.part("التوازن");
  await arabic.fill("label", "10000", "عدد الألعاب");
  // Stop is pressed from inside the page, which a quick machine cannot outrun.
  await arabic.evaluate(() => {
    const stop = () => /** @type {HTMLElement | null} */ (document.querySelector(".job button"))?.click();
    new MutationObserver(stop).observe(document.body, { childList: true, subtree: true });
  });
  await arabic.press("العب وقارن");
  await arabic.find(".plot-row");
  await arabic.gone(".job");
  assert.doesNotMatch(await arabic.text(".played"), /10000/);
  await reader.picture("rules-balance-ar");
  assert.deepEqual([...tab.faults, ...arabic.faults], []);
});
