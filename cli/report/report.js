// Draws the replays. Every position and every sentence comes from the program, so there are no rules here.

/**
 * @typedef {{art: string, colour: string, name: string, label: string, inferred: boolean, destroyed: boolean}} Card
 * @typedef {[score: string, low: number, high: number, cards: number[], beside: number[]]} Castle
 * @typedef {[seat: number, castle: number, hand: number]} SeatState
 * @typedef {{fouls?: [title: string, why: string][], notes?: string[]}} Remarks
 * @typedef {[text: number, mover: number, target: number, card: number, changes: SeatState[], remarks?: Remarks]} Frame
 * @typedef {[name: string, colour: number, colourName: number]} Seat
 * @typedef {{title: string, outcome: string, seats: Seat[], frames: Frame[]}} Game
 */

const SVG = "http://www.w3.org/2000/svg";
const MILLISECONDS_A_MOVE = 1300;

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @type {{words: Record<string, string>, pool: unknown[], games: Game[]}} */
const { words, pool, games } = JSON.parse(byId("data").textContent ?? "");
const viewer = /** @type {HTMLDialogElement} */ (byId("viewer"));
const rightToLeft = document.dir === "rtl";

/** @param {number} place */
const textAt = (place) => /** @type {string} */ (pool[place]);
/** @param {number} place */
const castleAt = (place) => /** @type {Castle} */ (pool[place]);

/** What is on show: a game, the state of its seats after each move, and the move. */
let shown = { number: 0, game: games[0], states: /** @type {SeatState[][]} */ ([]), move: 0 };
let timer = 0;

/**
 * Strings become text nodes, so nothing from a log is ever read as markup.
 * @param {string} tag
 * @param {string} classes
 * @param {...(Node | string)} children
 */
function html(tag, classes, ...children) {
  const element = document.createElement(tag);
  element.className = classes;
  element.append(...children);
  return element;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
function svg(tag, attributes, ...children) {
  const element = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {string} role
 * @param {string} label
 */
function labelled(element, role, label) {
  element.setAttribute("role", role);
  element.setAttribute("aria-label", label);
  return element;
}

/** @param {number} place */
function drawCard(place, classes = "") {
  const card = /** @type {Card} */ (pool[place]);
  const element = html("div", `card ${card.art} ${card.colour} ${classes}`, svg("svg", { "aria-hidden": "true" }, svg("use", { href: `#art-${card.art}` })));
  if (card.colour) element.append(html("span", "emblem"), html("span", "card-name", card.name));
  element.classList.toggle("inferred", card.inferred);
  element.classList.toggle("destroyed", card.destroyed);
  element.title = card.label;
  return labelled(element, "img", card.label);
}

/**
 * @param {SeatState} state
 * @param {Frame} frame
 */
function drawSeat([seat, castle, hand], [, mover, target]) {
  const [name, colour, colourName] = shown.game.seats[seat];
  const [score, , , cards, beside] = castleAt(castle);
  const held = /** @type {number[]} */ (pool[hand]).map((card) => drawCard(card));
  const walls = [...cards.map((card) => drawCard(card)), ...beside.map((card) => drawCard(card, "beside"))];
  const element = html(
    "div",
    `seat seat-${seat} ${textAt(colour)}`,
    html("h3", "", html("span", "emblem"), html("bdi", "", name || textAt(colourName)), html("small", "", name && textAt(colourName)), html("span", "score", score)),
    labelled(html("div", "cards castle", ...walls), "group", words.castle),
    labelled(html("div", "cards hand", ...(held.length > 0 ? held : [words["no-cards"]])), "group", words.hand),
  );
  element.classList.toggle("moving", seat === mover);
  element.classList.toggle("aimed-at", seat === target && seat !== mover);
  return element;
}

/** @param {Frame} frame */
function sentenceOf([text, mover]) {
  const name = shown.game.seats[mover]?.[0];
  return name ? textAt(text).replace("%", () => `\u2068${name}\u2069`) : textAt(text);
}

/** @param {Frame} frame */
function drawRemarks(frame) {
  const { fouls = [], notes = [] } = frame[5] ?? {};
  return [
    ...fouls.map(([title, why]) => html("p", "foul", html("strong", "", `⚑ ${words.foul}: ${title}`), why)),
    ...notes.map((note) => html("p", "note", note)),
  ];
}

/** @param {number} move */
const linkTo = (move) => `#game-${shown.number}-move-${move}`;

function drawMoveList() {
  const items = shown.game.frames.map((frame, move) => {
    const seat = shown.game.seats[frame[1]];
    const link = html("a", "", html("span", "", move > 0 ? String(move) : ""), html("span", seat ? `emblem ${textAt(seat[1])}` : ""), html("span", "", sentenceOf(frame)));
    link.setAttribute("href", linkTo(move));
    link.addEventListener("click", (event) => {
      event.preventDefault();
      goTo(move);
    });
    return html("li", "", link, ...drawRemarks(frame));
  });
  byId("moves").replaceChildren(...items);
}

/** Time runs the way the page is read. @param {number} move */
function chartX(move) {
  const x = 26 + (272 * move) / Math.max(1, shown.states.length - 1);
  return rightToLeft ? 320 - x : x;
}

function drawChart() {
  const castles = shown.game.seats.map((_, seat) => shown.states.map((state) => castleAt(state[seat][1])));
  const least = castles.flat().reduce((low, castle) => Math.min(low, castle[1]), Infinity);
  const most = castles.flat().reduce((high, castle) => Math.max(high, castle[2]), least + 1);
  /** @param {number} score */
  const y = (score) => 116 - (102 * (score - least)) / (most - least);
  const grid = [...new Set([least, Math.round((least + most) / 2), most])].flatMap((score) => [
    svg("path", { class: "grid", d: `M${chartX(0)} ${y(score)}H${chartX(shown.states.length - 1)}` }),
    svg("text", { x: rightToLeft ? 307 : 13, y: y(score) + 3, "text-anchor": "middle" }, String(score)),
  ]);
  const lines = castles.map((history, seat) => {
    // Equal scores are set a little apart, so that no line hides another.
    const offset = (seat - 1.5) * 2.2;
    /** @param {1 | 2} bound */
    const points = (bound) => history.flatMap((castle, move) => [history[move - 1] ?? castle, castle].map((at) => `${chartX(move)},${y(at[bound]) + offset}`));
    const end = chartX(history.length - 1) + (rightToLeft ? -1 : 1) * (6 + 3 * seat);
    return svg(
      "g",
      { class: textAt(shown.game.seats[seat][1]) },
      svg("polygon", { class: "range", points: [...points(1), ...points(2).reverse()].join(" ") }),
      svg("polyline", { class: "line", points: points(2).join(" ") }),
      svg("rect", { class: "mark", x: end - 4, y: y(history[history.length - 1][2]) + offset - 4, width: 8, height: 8 }),
    );
  });
  byId("chart").replaceChildren(...grid, ...lines, svg("path", { class: "cursor", id: "cursor" }));
}

function drawMove() {
  const { game, move } = shown;
  const frame = game.frames[move];
  const last = game.frames.length - 1;
  for (const seat of viewer.querySelectorAll(".seat")) seat.remove();
  byId("board").append(...shown.states[move].map((state) => drawSeat(state, frame)));
  byId("played").replaceChildren(...(frame[3] < 0 ? [] : [drawCard(frame[3])]));
  byId("caption").replaceChildren(
    html("p", "count", words.move.replace("#1", String(move)).replace("#2", String(last))),
    html("p", "said", sentenceOf(frame)),
    ...drawRemarks(frame),
    ...(move === last ? [html("p", "outcome", game.outcome)] : []),
  );
  byId("cursor").setAttribute("d", `M${chartX(move)} 4V126`);
  for (const id of ["first", "back"]) byId(id).setAttribute("aria-disabled", String(move === 0));
  for (const id of ["next", "last"]) byId(id).setAttribute("aria-disabled", String(move === last));

  const list = byId("moves");
  const item = /** @type {HTMLElement} */ (list.children[move]);
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  item.firstElementChild?.setAttribute("aria-current", "step");
  list.scrollTop = item.offsetTop - list.clientHeight / 3;
}

/** @param {number} move */
function show(move) {
  shown.move = Math.max(0, Math.min(move, shown.game.frames.length - 1));
  drawMove();
  try {
    history.replaceState(null, "", linkTo(shown.move));
  } catch {
    // Some chat apps show a file at an address that cannot be changed. Only the link is lost.
  }
}

/** @param {boolean} playing */
function setPlaying(playing) {
  clearInterval(timer);
  timer = 0;
  byId("play").textContent = playing ? words.pause : words.play;
  if (!playing) return;
  const last = shown.game.frames.length - 1;
  show(shown.move === last ? 0 : shown.move + 1);
  timer = setInterval(() => {
    show(shown.move + 1);
    if (shown.move === last || shown.game.frames[shown.move][5]?.fouls) setPlaying(false);
  }, MILLISECONDS_A_MOVE);
}

/** @param {number} move */
function goTo(move) {
  setPlaying(false);
  show(move);
}

/** @param {number} number */
function open(number) {
  const game = games[number - 1];
  /** @type {SeatState[]} */
  const state = [];
  const states = game.frames.map((frame) => {
    for (const change of frame[4]) state[change[0]] = change;
    return [...state];
  });
  shown = { number, game, states, move: 0 };
  byId("viewer-title").textContent = game.title;
  drawMoveList();
  drawChart();
  if (!viewer.open) viewer.showModal();
}

function followAddress() {
  const [, game, move = "0"] = /^#game-(\d+)(?:-move-(\d+))?$/.exec(location.hash) ?? [];
  if (!games[Number(game) - 1]) {
    viewer.close();
    return;
  }
  open(Number(game));
  goTo(Number(move));
  viewer.scrollTop = 0;
}

/** @type {Record<string, () => void>} */
const actions = {
  first: () => goTo(0),
  back: () => goTo(shown.move - 1),
  play: () => setPlaying(timer === 0),
  next: () => goTo(shown.move + 1),
  last: () => goTo(Infinity),
  close: () => viewer.close(),
};
/** @type {Record<string, string>} */
const keys = { Home: "first", End: "last", KeyP: "play", ArrowLeft: rightToLeft ? "next" : "back", ArrowRight: rightToLeft ? "back" : "next" };

for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
document.addEventListener("keydown", (event) => {
  const action = actions[keys[event.key] ?? keys[event.code]];
  if (!viewer.open || !action || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  action();
});
viewer.addEventListener("close", () => {
  setPlaying(false);
  // No element has this name, so the page stays where it is, and the same link opens the game again.
  if (!viewer.open && location.hash.startsWith("#game-")) location.replace("#closed");
});
window.addEventListener("hashchange", followAddress);
followAddress();
