// A table's phones against the real server. The players are made up.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { judged, launchChromium, qalaa, serve, SMALL_PHONE, temporaryFolder } from "./playwright.js";
import { Scorer } from "./scorer.js";

const browser = await launchChromium();
after(() => browser.close());

/**
 * One table, at which each player has two cards.
 * @param {import("node:test").TestContext} t
 */
async function smallHall(t) {
  const folder = temporaryFolder();
  const cup = join(folder, "cup");
  writeFileSync(join(folder, "names.txt"), "Amal\nBadr\nDana\nFaris\n");
  qalaa("init", cup, "--players", join(folder, "names.txt"), "--name", "Cup", "--rounds", "2", "--set", "kasr_arms=0", "--set", "safw_arms=0");
  const hall = await serve(cup);
  t.after(hall.kill);

  /**
   * @param {string} path
   * @param {object} [body]
   */
  async function asArbiter(path, body) {
    const response = await fetch(`${hall.url}/api/v1/${path}`, { method: body ? "POST" : "GET", headers: { Authorization: `Bearer ${hall.arbiter.token}` }, body: JSON.stringify(body) });
    const answer = await response.json();
    assert.ok(response.ok, JSON.stringify(answer));
    return answer;
  }

  async function newPhone() {
    const context = await browser.newContext(SMALL_PHONE);
    t.after(() => context.close());
    const page = await context.newPage();
    await page.goto(hall.tables[0].url);
    return new Scorer(page);
  }
  return { cup, asArbiter, newPhone };
}

/** @param {Scorer} scorer */
const allSent = (scorer) => scorer.find(".status", "The arbiter has everything");

/**
 * Makes the page ask the server now, and not at its next poll.
 * @param {Scorer} scorer
 */
const nudge = (scorer) => scorer.page.evaluate(() => void dispatchEvent(new Event("online")));

test("a second phone follows, takes over, and neither record is lost", async (t) => {
  const { cup, asArbiter, newPhone } = await smallHall(t);
  await asArbiter("rounds", {});
  const first = await newPhone();
  await first.play({ player: "blue", action: "develop" });
  await allSent(first);

  const second = await newPhone();
  await second.find(".following");
  assert.equal(await second.page.$(".pad"), null);
  await first.play({ player: "yellow", action: "salam" });
  await second.reaches(2);

  await first.page.context().setOffline(true);
  await first.play({ player: "red", action: "develop" });
  await first.find(".status", "Offline · 1 event waits");
  await second.press("Take over");
  await second.play({ player: "red", action: "salam" });
  await second.play({ player: "green", action: "salam" });
  await allSent(second);

  await first.page.context().setOffline(false);
  await first.find("p", "second copy");
  await first.press("Go on");
  await first.find(".following");
  await first.reaches(4);
  const logs = readdirSync(join(cup, "logs")).map((name) => JSON.parse(qalaa("verify", join(cup, "logs", name), "--format", "json")).games[0].scores.red);
  assert.deepEqual(logs.sort(), [11, 13]);
  await first.page.goBack();
  await first.find(".listed", "Second copy");
});

test("events outlast a full disk, a renewed token and the end of their round", async (t) => {
  const { cup, asArbiter, newPhone } = await smallHall(t);
  const phone = await newPhone();
  const { page } = phone;
  await phone.find(".seated", "Nobody is seated");
  await asArbiter("rounds", {});
  await nudge(phone);

  await page.route("**/events", (route) => route.fulfill({ status: 507, json: { ok: false, error: { code: "storage", message: "No space" } } }));
  for (const player of ["blue", "yellow", "red", "green", "blue", "yellow", "red", "green"]) await phone.play({ player, action: player === "red" ? "develop" : "salam" });
  await phone.count([11, 11, 15, 11]);
  await phone.find(".status", "disk is full · 10 events wait");
  const fingerprint = await phone.text(".fingerprint code");

  const { url } = await asArbiter("tables/1/token", {});
  await nudge(phone);
  await phone.find(".status", "Link not valid");
  await asArbiter("decisions", { line: "void r1-t1: no record yet" });
  await asArbiter("rounds", {});
  await page.unroute("**/events");
  // A new link differs only after its #, so the page reloads itself.
  await Promise.all([page.waitForEvent("load"), page.goto(url)]);
  await phone.find("h1", "r2-t1");
  await allSent(phone);
  const { verdict, fingerprint: stored } = judged("game.journal", readFileSync(join(cup, "logs", "r1-t1.journal")));
  assert.deepEqual([verdict, stored], ["legal", fingerprint]);
});
