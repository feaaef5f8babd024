// A scorer's thumb.
import { setTimeout as sleep } from "node:timers/promises";
import { SMALL_PHONE, Tab, until } from "./browsers.js";

/** @typedef {{player: string, action: string, card?: string, castle?: string}} Move */

// A little more than the page takes for a double tap.
const PAUSE_MS = 430;
const FINGER_PX = 40;

export const SEATS = "blue=Amal&yellow=Badr&red=Dana&green=Faris";

/** @param {string} name Such as "CARD_BLUE_SAFW_ARM". */
export const codeOf = (name = "") =>
  name
    .replace(/^[A-Z]+_/, "")
    .replaceAll("_", " ")
    .toLowerCase();

/**
 * A new phone with the recorder open.
 * @param {Awaited<ReturnType<typeof import("./browsers.js").launch>>} browser
 * @param {string} address
 * @param {import("./browsers.js").Device & {beside?: Tab}} [device]
 */
export const phoneAt = async (browser, address, device) =>
  new Scorer(await browser.open(address, { ...SMALL_PHONE, ...device }));

export class Scorer extends Tab {
  taps = 0;
  /** How many milliseconds to leave the page alone after each tap. */
  pause = 0;
  last = { x: 0, y: 0, time: 0 };

  /** @param {Tab} tab */
  constructor(tab) {
    super(tab.page);
    this.faults = tab.faults;
    this.requests = tab.requests;
  }

  /** @param {string} selector */
  async tap(selector, words = "") {
    const { x, y } = await this.find(selector, words, true);
    if (Math.hypot(x - this.last.x, y - this.last.y) < FINGER_PX)
      await sleep(Math.max(0, this.last.time + PAUSE_MS - Date.now()));
    await super.tap(selector, words);
    this.last = { x, y, time: Date.now() };
    this.taps++;
    await sleep(this.pause);
  }

  /**
   * Waits until the screen shows that move as the last.
   * @param {number} number
   */
  async reaches(number) {
    await until(
      async () => (await this.played()) === number,
      async () => `Not at move ${number}: ${await this.text("body")}`,
    );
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
    const asksWho = await this.evaluate(
      () => !document.querySelector(".attacked") && document.querySelectorAll(".role").length > 1,
    );
    await this.tap(`.key-${action}.lit`);
    if (asksWho) await this.tap(`.seat.${player} .target`);
    if (action === "attack" || action === "gift") await this.tap(`.seat.${castle} .target`);
    if (action === "defend" || action === "truce") await this.tap(`.seat.${player} .target`);
    if (action === "hit") await this.tap(card ? `.pick[value="${card}"]` : ".hit-cards .button:last-child");
    await this.reaches(played + 1);
  }

  /** Plays out a game in which each player has two cards. */
  async playTwoRoundsOfSalam() {
    for (const player of ["blue", "yellow", "red", "green", "blue", "yellow", "red", "green"])
      await this.play({ player, action: "salam" });
  }

  /**
   * Fills in the form for any move, once it is open.
   * @param {{player?: string, action?: string, castle?: string, kind?: string, colour?: string}} move In the page's words.
   */
  async fillMove({ player, action, castle, kind, colour }) {
    if (player) await this.tap(`.pairs label.${player}`);
    if (action) await this.tap(".fives label", action);
    if (castle) await this.tap(`.fives label.${castle}`);
    if (kind) await this.tap(".fours label", kind);
    if (colour) await this.tap(`.choice:not(.pairs, .fives) label.${colour}`);
    await this.press("Record the move");
  }

  /** @param {Parameters<Scorer["fillMove"]>[0]} move */
  async playOther(move) {
    await this.press("Other");
    await this.fillMove(move);
  }

  async played() {
    return Number(
      await until(() => this.evaluate(() => document.querySelector("[data-played]")?.getAttribute("data-played"))),
    );
  }

  /** The game as the menu's download has it. */
  async game() {
    await this.press("Menu");
    const { games } = JSON.parse((await this.exported("Download")).text);
    await this.key("Escape");
    await this.gone("dialog");
    return games[0];
  }

  /** Such as ["blue salam", "yellow develop"]. */
  async moves() {
    const { moves = [] } = await this.game();
    return moves.map((/** @type {Move} */ { player, action }) => `${codeOf(player)} ${codeOf(action)}`);
  }

  /** @param {(number | string)[]} scores In the order of the seats. */
  async count(scores) {
    for (const [index, score] of scores.entries()) {
      await this.tap(`.count-row:nth-of-type(${index + 1}) input`);
      await this.type(String(score));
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
    await this.evaluate(() => {
      /** @param {File} file */
      const hand = async (file) =>
        void (document.body.dataset.handed = JSON.stringify({ name: file.name, text: await file.text() }));
      delete document.body.dataset.handed;
      navigator.share = async ({ files = [] } = {}) => hand(files[0]);
      navigator.canShare = () => true;
      // The text that a paste would give.
      document.oncopy = () =>
        hand(new File([/** @type {HTMLTextAreaElement} */ (document.querySelector("textarea")).value], "pasted.txt"));
      if (navigator.clipboard) navigator.clipboard.writeText = (text) => hand(new File([text], "pasted.txt"));
      URL.createObjectURL = (file) => {
        void hand(/** @type {File} */ (file));
        return "";
      };
      HTMLAnchorElement.prototype.click = () => {};
    });
    await this.press(words);
    return JSON.parse(await until(() => this.evaluate(() => document.body.dataset.handed ?? "")));
  }
}
