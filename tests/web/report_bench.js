// How soon a report of 1,000 games shows a replay, beside the same page with its script barred.
import { join } from "node:path";
import { launch, qalaa, temporaryFolder } from "./browsers.js";

const folder = temporaryFolder();
const [log, page] = [join(folder, "games.pb"), join(folder, "report.html")];
qalaa("simulate", "--games", "1000", "--seed", "1", "-o", log);
qalaa("report", log, "-o", page);

const browser = await launch();
for (const [what, shown] of [
  ["the plain page", "article:target"],
  ["a replay", ".seat"],
]) {
  const tab = await browser.open("about:blank");
  await tab.page.setJavaScriptEnabled(shown === ".seat");
  await tab.goto(`${page}#game=sim-1-1000`);
  await tab.find(shown);
  console.log(`Report of 1000 games: ${what} drawn in ${(await tab.evaluate(() => performance.now())).toFixed(0)} ms`);
}
await browser.close();
