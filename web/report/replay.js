// Draws one game in the viewer.
import { element, partsOf } from "../shared/parts.js";
import { drawChart } from "./chart.js";
import { byId, castleAt, faceAt, pool, said, textAt, words } from "./data.js";

const parts = partsOf(element);

/** @param {import("./data.js").Frame} frame */
function remarksOf(frame) {
  const { fouls = [], notes = [] } = frame[5] ?? {};
  return [
    ...fouls.map(([title, why]) => element("p", { class: "foul" }, element("strong", {}, `⚑ ${title}`), why)),
    ...notes.map((note) => element("p", { class: "note" }, note)),
  ];
}

export class Replay {
  /**
   * @param {import("./data.js").Game} game
   * @param {(move: number) => string} linkTo
   */
  constructor(game, linkTo) {
    this.game = game;
    this.last = game.frames.length - 1;
    /** @type {import("./data.js").SeatState[]} */
    const state = [];
    this.states = game.frames.map((frame) => {
      for (const change of frame[4]) state[change[0]] = change;
      return [...state];
    });
    this.moveCursor = drawChart(game, this.states);

    // The status, the decisions and the result are those of the game's entry in the list, so the two cannot disagree.
    this.entry = byId(`game=${game.anchor}`);
    byId("viewer-title").textContent = this.entry.querySelector("h4")?.textContent ?? "";
    byId("viewer-status").replaceChildren(...this.copiesOf(".status"));
    byId("rulings").replaceChildren(...this.copiesOf(".ruling"));
    byId("board").className = `board seats-${game.seats.length}`;
    byId("moves").replaceChildren(...game.frames.map((frame, move) => this.listItem(frame, move, linkTo(move))));
  }

  /** @param {number} move */
  numberOf(move) {
    return this.game.numbers?.[move] ?? String(move);
  }

  /** @param {string} selector */
  copiesOf(selector) {
    return [...this.entry.querySelectorAll(selector)].map((node) => node.cloneNode(true));
  }

  /** @param {import("./data.js").Frame} frame */
  sentenceOf([text, mover]) {
    const name = this.game.seats[mover]?.[0];
    return name ? textAt(text).replace("%", () => `\u2068${name}\u2069`) : textAt(text);
  }

  /**
   * @param {import("./data.js").Frame} frame
   * @param {number} move
   * @param {string} href
   */
  listItem(frame, move, href) {
    const seat = this.game.seats[frame[1]];
    const mark = seat ? parts.emblem(textAt(seat[1])) : element("span", {});
    const link = element("a", { href }, element("span", {}, move > 0 ? this.numberOf(move) : ""), mark, element("span", {}, this.sentenceOf(frame)));
    return element("li", {}, link, ...remarksOf(frame));
  }

  /**
   * @param {import("./data.js").SeatState} state
   * @param {import("./data.js").Frame} frame
   */
  seat([place, castle, held], [, mover, target]) {
    const [name, colour, colourName] = this.game.seats[place];
    const [scores, low, high, walls, beside] = castleAt(castle);
    const hand = /** @type {number[]} */ (pool[held]);
    return parts.seat({
      place,
      colour: textAt(colour),
      name: name || textAt(colourName),
      label: `${name} (${textAt(colourName)}): ${scores}`,
      score: low === high ? String(low) : `\u2066${low}–${high}\u2069`,
      walls: walls.map(faceAt),
      beside: beside.map(faceAt),
      hand: hand.map(faceAt),
      handNote: hand.length > 0 ? "" : words["no-cards"],
      words: { castle: words.castle, hand: words.hand },
      moving: place === mover,
      aimedAt: place === target && place !== mover,
    });
  }

  /** @param {number} move */
  draw(move) {
    const frame = this.game.frames[move];
    const recorded = this.last - (this.game.numbers?.filter((number) => number === "+").length ?? 0);
    for (const seat of byId("board").querySelectorAll(".seat")) seat.remove();
    byId("board").append(...this.states[move].map((state) => this.seat(state, frame)));
    byId("played").replaceChildren(...(frame[3] < 0 ? [] : [parts.card(faceAt(frame[3]))]));
    byId("caption").replaceChildren(element("p", { class: "count" }, said("move", this.numberOf(move), recorded)), element("p", { class: "said" }, this.sentenceOf(frame)));
    byId("asides").replaceChildren(...remarksOf(frame), ...(move === this.last ? this.copiesOf(".outcome") : []));
    this.moveCursor(move);
    for (const id of ["first", "back"]) byId(id).setAttribute("aria-disabled", String(move === 0));
    for (const id of ["next", "last"]) byId(id).setAttribute("aria-disabled", String(move === this.last));

    const list = byId("moves");
    const item = /** @type {HTMLElement} */ (list.children[move]);
    list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    item.firstElementChild?.setAttribute("aria-current", "step");
    list.scrollTop = item.offsetTop - list.clientHeight / 3;
  }
}
