// The viewer's controls and its address. An open game is one entry of the browser's history, whatever the move.
import { byId, games, rightToLeft, words } from "./data.js";
import { Replay } from "./replay.js";

const MILLISECONDS_A_MOVE = 1300;
const viewer = /** @type {HTMLDialogElement} */ (byId("viewer"));
const gamesByName = new Map(games.map((game) => [decodeURIComponent(game.anchor), game]));

/** @type {Replay | undefined} */
let replay;
let shownMove = 0;
let timer = 0;

/**
 * @param {import("./data.js").Game} game
 * @param {number} move
 */
const addressOf = (game, move) => `#game=${game.anchor}${move > 0 ? `&move=${move}` : ""}`;

/**
 * The game and the move that an address names. Pages of version 1.0 named a game by its position.
 * @param {string} hash
 */
function placeAt(hash) {
  const fields = new URLSearchParams(hash.slice(1));
  const [, position, move = fields.get("move")] = /^#game-(\d+)(?:-move-(\d+))?$/.exec(hash) ?? [];
  const game = position ? games[Number(position) - 1] : gamesByName.get(fields.get("game") ?? "");
  return game && { game, move: Math.trunc(Number(move)) || 0 };
}

/**
 * @param {"pushState" | "replaceState"} how
 * @param {string} address
 * @param {unknown} state
 */
export function setAddress(how, address, state = history.state) {
  try {
    history[how](state, "", address);
  } catch {
    // Some chat apps show a file at an address that cannot be changed. Only the link is lost.
  }
}

/** @param {number} move */
function show(move) {
  if (!replay) return;
  shownMove = Math.max(0, Math.min(move, replay.last));
  replay.draw(shownMove);
  setAddress("replaceState", addressOf(replay.game, shownMove));
}

/** @param {boolean} playing */
function setPlaying(playing) {
  clearInterval(timer);
  timer = 0;
  byId("play").textContent = words[playing ? "pause" : "play"];
  if (!playing) return;
  show(shownMove === replay?.last ? 0 : shownMove + 1);
  timer = window.setInterval(() => {
    show(shownMove + 1);
    if (shownMove === replay?.last || replay?.game.frames[shownMove][5]?.fouls) setPlaying(false);
  }, MILLISECONDS_A_MOVE);
}

/** @param {number} move */
function goTo(move) {
  setPlaying(false);
  show(move);
}

/** @param {{game: import("./data.js").Game, move: number}} place */
function openAt({ game, move }) {
  if (game !== replay?.game) replay = new Replay(game, (number) => addressOf(game, number));
  if (!viewer.open) {
    viewer.showModal();
    byId("next").focus();
  }
  goTo(move);
  byId("viewer-body").scrollTop = 0;
}

function followAddress() {
  const place = placeAt(location.hash);
  if (place) openAt(place);
  else viewer.close();
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = /** @type {Element} */ (event.target).closest("a");
  const place = link && placeAt(link.hash);
  if (!place || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (!viewer.open) setAddress("pushState", link.hash, "opened here");
  openAt(place);
}

function leave() {
  setPlaying(false);
  if (viewer.open || !placeAt(location.hash)) return;
  if (history.state === "opened here") history.back();
  else setAddress("replaceState", "#games");
}

export function startViewer() {
  /** @type {Record<string, () => void>} */
  const actions = {
    first: () => goTo(0),
    back: () => goTo(shownMove - 1),
    play: () => setPlaying(timer === 0),
    next: () => goTo(shownMove + 1),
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
  document.addEventListener("click", followLink);
  viewer.addEventListener("close", leave);
  window.addEventListener("hashchange", followAddress);
  followAddress();
}
