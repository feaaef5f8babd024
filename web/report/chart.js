// The scores, move by move. A band shows a score that the log leaves open.
import { element } from "../shared/parts.js";
import { byId, castleAt, rightToLeft, textAt } from "./data.js";

/**
 * Returns the function that moves its cursor.
 * @param {import("./data.js").Game} game
 * @param {import("./data.js").SeatState[][]} states
 * @returns {(move: number) => void}
 */
export function drawChart(game, states) {
  const castles = game.seats.map((_, seat) => states.map((state) => castleAt(state[seat][1])));
  const least = castles.flat().reduce((low, castle) => Math.min(low, castle[1]), Infinity);
  const most = castles.flat().reduce((high, castle) => Math.max(high, castle[2]), least + 1);
  /** Time runs the way the page is read. @param {number} left */
  const across = (left) => (rightToLeft ? 320 - left : left);
  /** @param {number} move */
  const x = (move) => across(26 + (272 * move) / Math.max(1, states.length - 1));
  /** @param {number} score */
  const y = (score) => 116 - (102 * (score - least)) / (most - least);

  const grid = [...new Set([least, Math.round((least + most) / 2), most])].flatMap((score) => [
    element("path", { class: "grid", d: `M${x(0)} ${y(score)}H${x(states.length - 1)}` }),
    element("text", { x: across(13), y: y(score) + 3, "text-anchor": "middle" }, String(score)),
  ]);
  const lines = castles.map((history, seat) => {
    // Equal scores are set a little apart, so that no line hides another.
    const offset = (seat - (castles.length - 1) / 2) * 2.2;
    /** @param {1 | 2} bound */
    const points = (bound) => history.flatMap((castle, move) => [history[move - 1] ?? castle, castle].map((at) => `${x(move)},${y(at[bound]) + offset}`));
    return element(
      "g",
      { class: textAt(game.seats[seat][1]) },
      element("polygon", { class: "range", points: [...points(1), ...points(2).reverse()].join(" ") }),
      element("polyline", { class: "line", points: points(2).join(" ") }),
      element("rect", { class: "mark", x: across(304 + 3 * seat) - 4, y: y(history[history.length - 1][2]) + offset - 4, width: 8, height: 8 }),
    );
  });
  const cursor = element("path", { class: "cursor" });
  byId("chart").replaceChildren(...grid, ...lines, cursor);
  return (move) => cursor.setAttribute("d", `M${x(move)} 4V126`);
}
