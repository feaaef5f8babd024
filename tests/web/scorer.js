// A scorer's thumb. It needs only what Playwright's and Puppeteer's pages have in common.
import { setTimeout as sleep } from "node:timers/promises";

/**
 * @typedef {import("playwright-core").Page} Page
 * @typedef {{player: string, action: string, card?: string, castle?: string}} Move
 */

// A little more than the page takes for a double tap.
const PAUSE_MS = 430;
const FINGER_PX = 40;

export const SEATS = "blue=Amal&yellow=Badr&red=Dana&green=Faris";

/** @param {string} name Such as "CARD_BLUE_SAFW_ARM". */
export const codeOf = (name = "") => name.replace(/^[A-Z]+_/, "").replaceAll("_", " ").toLowerCase();

export class Scorer {
  taps = 0;
  last = { x: 0, y: 0, time: 0 };

  /**
   * @param {Page} page
   * @param {{pause?: number}} [manner] How many milliseconds to leave the page alone after each tap.
   */
  constructor(page, { pause = 0 } = {}) {
    this.page = page;
    this.pause = pause;
  }

  /**
   * Waits for an element, in the topmost dialog if one is open, and gives its middle.
   * @param {string} selector
   * @param {string} [text] What its words or its label contain.
   */
  async find(selector, text = "") {
    for (const deadline = Date.now() + 20000; Date.now() < deadline; await sleep(15)) {
      const middle = await this.page.evaluate(
        ([selector, text]) => {
          const within = [...document.querySelectorAll("dialog")].pop() ?? document;
          const found = [...within.querySelectorAll(selector)].find((one) => `${one.textContent} ${one.getAttribute("aria-label")}`.includes(text));
          if (!found) return undefined;
          found.scrollIntoView({ block: "center" });
          const { x, y, width, height } = found.getBoundingClientRect();
          return { x: x + width / 2, y: y + height / 2 };
        },
        [selector, text],
      );
      if (middle) return middle;
    }
    throw new Error(`No ${selector} "${text}" in: ${await this.text("body")}`);
  }

  /**
   * @param {string} selector
   * @param {string} [text]
   */
  async tap(selector, text) {
    const { x, y } = await this.find(selector, text);
    if (Math.hypot(x - this.last.x, y - this.last.y) < FINGER_PX) await sleep(Math.max(0, this.last.time + PAUSE_MS - Date.now()));
    await this.page.mouse.click(x, y);
    this.last = { x, y, time: Date.now() };
    this.taps++;
    await sleep(this.pause);
  }

  /** @param {string} words */
  press(words) {
    return this.tap("button", words);
  }

  /**
   * What an element says, without the marks that keep names apart.
   * @param {string} selector
   */
  async text(selector) {
    const text = await this.page.evaluate((selector) => /** @type {HTMLElement | null} */ (document.querySelector(selector))?.innerText ?? "", selector);
    return text.replace(/[\u2066-\u2069]/g, "");
  }

  /**
   * Waits until the screen shows that move as the last.
   * @param {number} number
   */
  async reaches(number) {
    await this.page.waitForSelector(`[data-played="${number}"]`);
  }

  /**
   * Enters a move that the rules allow, by the keys.
   * @param {Move} logged In either spelling.
   */
  async play(logged) {
    const [player, card] = [codeOf(logged.player), codeOf(logged.card)];
    const castle = codeOf(logged.castle) || card.split(" ")[0] || player;
    let action = codeOf(logged.action);
    if (action === "develop" || action === "gift") action = castle === player ? "develop" : "gift";
    const played = await this.played();
    // After a slip in the order of play, it may be the turn of more than one.
    const asksWho = await this.page.evaluate(() => !document.querySelector(".attacked") && document.querySelectorAll(".role").length > 1);
    await this.tap(`.key-${action}.lit`);
    if (asksWho) await this.tap(`.seat.${player} .target`);
    if (action === "attack" || action === "gift") await this.tap(`.seat.${castle} .target`);
    if (action === "defend" || action === "truce") await this.tap(`.seat.${player} .target`);
    if (action === "hit") await this.tap(card ? `.pick[value="${card}"]` : ".hit-cards .button:last-child");
    await this.reaches(played + 1);
  }

  /**
   * Enters any move, by the form.
   * @param {{player: string, action: string, castle?: string, kind?: string, colour?: string}} move In the page's words.
   */
  async playOther({ player, action, castle, kind, colour }) {
    await this.press("Other");
    await this.tap(`.pairs label.${player}`);
    await this.tap(".fives label", action);
    if (castle) await this.tap(`.fives label.${castle}`);
    if (kind) await this.tap(".fours label", kind);
    if (colour) await this.tap(`.choice:not(.pairs, .fives) label.${colour}`);
    await this.press("Record the move");
  }

  async played() {
    await this.page.waitForSelector("[data-played]");
    return this.page.evaluate(() => Number(document.querySelector("[data-played]")?.getAttribute("data-played")));
  }

  /** @param {(number | string)[]} scores In the order of the seats. */
  async count(scores) {
    for (const [index, score] of scores.entries()) {
      await this.tap(`.count-row:nth-of-type(${index + 1}) input`);
      await this.page.keyboard.type(String(score));
    }
    await this.tap("[type=submit]");
    await this.find(".result");
  }

  /**
   * Presses one of the ways out, and gives what the page handed to the browser.
   * @param {string} words
   * @returns {Promise<{name: string, text: string}>}
   */
  async exported(words) {
    await this.page.evaluate(() => {
      /** @param {File} file */
      const hand = async (file) => void (document.body.dataset.handed = JSON.stringify({ name: file.name, text: await file.text() }));
      delete document.body.dataset.handed;
      navigator.share = async ({ files = [] } = {}) => hand(files[0]);
      navigator.canShare = () => true;
      // The text that a paste would give.
      document.oncopy = () => hand(new File([/** @type {HTMLTextAreaElement} */ (document.querySelector("textarea")).value], "pasted.txt"));
      if (navigator.clipboard) navigator.clipboard.writeText = (text) => hand(new File([text], "pasted.txt"));
      const createObjectURL = URL.createObjectURL;
      URL.createObjectURL = (file) => {
        void hand(/** @type {File} */ (file));
        return createObjectURL(file);
      };
    });
    await this.press(words);
    await this.page.waitForSelector("[data-handed]");
    return JSON.parse(await this.page.evaluate(() => document.body.dataset.handed ?? ""));
  }
}
