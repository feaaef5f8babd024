// An arbiter's hands, on the served page or on the desk.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { temporaryFolder } from "./browsers.js";

const COLOURS = ["blue", "yellow", "red", "green"];

/**
 * Writes a file for the page to be given.
 * @param {string} name
 * @param {string | Uint8Array} content
 */
export function fileOf(name, content) {
  const path = join(temporaryFolder(), name);
  writeFileSync(path, content);
  return path;
}

export class Arbiter {
  /** @param {import("./browsers.js").Tab} tab */
  constructor(tab) {
    this.tab = tab;
  }

  /** Opens a part of the Tournament place. @param {string} words */
  async part(words) {
    await this.tab.tap(".tabs a", words);
    await this.tab.find(".tabs [aria-current]", words);
  }

  /** Presses a button of the question that is being asked. @param {string} words */
  async answer(words) {
    await this.tab.tap("[role=alertdialog] button", words);
    await this.tab.gone("[role=alertdialog]");
  }

  /** @param {number} number @param {string} [state] What its tile must come to say first. */
  async openTable(number, state = "") {
    await this.tab.find(`.game-card:nth-child(${number})`, state);
    await this.tab.tap(".game-card a", `Table ${number}`);
    await this.tab.find("dialog h2", `table ${number}`);
  }

  /**
   * Chooses what to decide in the open dialog, fills its form in, and waits until it is taken.
   * @param {string} act
   * @param {Record<string, string>} fields By the names of the controls.
   */
  async decide(act, fields = {}) {
    await this.tab.tap(".pills button", act);
    await this.tab.find("[aria-pressed=true]", act);
    for (const [name, value] of Object.entries(fields)) await this.tab.fill(`[name=${name}]`, value);
    await this.tab.press("Record the decision");
    await this.tab.gone("dialog");
  }

  /** @param {number} table @param {(string | number)[]} scores */
  async typeResult(table, scores) {
    await this.openTable(table);
    await this.decide("the result", Object.fromEntries(scores.map((score, seat) => [COLOURS[seat], String(score)])));
    await this.tab.find(`.game-card:nth-child(${table})`, "counted, unverified");
  }

  /** Fails if the page is wider than its window. QALAA_SCREENSHOTS names a folder for pictures. @param {string} name */
  async picture(name) {
    assert.equal(await this.tab.overflow(), 0, `${name} overflows`);
    const folder = process.env.QALAA_SCREENSHOTS;
    if (folder) await this.tab.screenshot(join(folder, `${name}.png`));
  }
}
