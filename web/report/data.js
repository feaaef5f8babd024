// What the program put in the page. It has worked out every position and every sentence, so no script knows a rule.

/**
 * A number here is a place in the pool, unless it is a seat or a score.
 * @typedef {[score: string, low: number, high: number, walls: number[], beside: number[]]} Castle
 * @typedef {[seat: number, castle: number, hand: number]} SeatState
 * @typedef {{fouls?: [title: string, why: string][], notes?: string[]}} Remarks
 * @typedef {[text: number, mover: number, target: number, card: number, changes: SeatState[], remarks?: Remarks]} Frame
 * @typedef {[name: string, colour: number, colourName: number]} Seat
 * @typedef {{anchor: string, seats: Seat[], frames: Frame[], numbers?: string[]}} Game `numbers` is there if the arbiter inserted a move.
 */

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @type {{words: Record<string, string>, pool: unknown[], games: Game[]}} */
export const { words, pool, games } = JSON.parse(byId("data").textContent ?? "");
export const rightToLeft = document.dir === "rtl";

/** @param {number} place */
export const textAt = (place) => /** @type {string} */ (pool[place]);
/** @param {number} place */
export const castleAt = (place) => /** @type {Castle} */ (pool[place]);
/** @param {number} place */
export const faceAt = (place) => /** @type {import("../shared/parts.js").CardFace} */ (pool[place]);

/**
 * A sentence of `words` with its #1 and #2 filled in.
 * @param {string} key
 * @param {...(number | string)} numbers
 */
export const said = (key, ...numbers) => words[key].replace(/#(\d)/g, (_, place) => String(numbers[place - 1]));
