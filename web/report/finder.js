// Narrows the list of games to those that a search, or one player, picks.
import { byId, said, words } from "./data.js";
import { setAddress } from "./viewer.js";

/**
 * The words of a text, without what people type differently: case, marks, the forms of a letter and of a digit.
 * @param {string} text
 */
function foldedWords(text) {
  const folded = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}\u0640]/gu, "")
    .replace(/[\u0660-\u0669\u06f0-\u06f9]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/[ىی]/g, "ي")
    .replace(/ة/g, "ه");
  return folded.match(/\p{L}+|\p{N}+/gu) ?? [];
}

/**
 * Each word may be any part of a label. A number must be whole and follow the word before it, so that "round 1"
 * finds neither round 10 nor table 1.
 * @param {string} query
 */
function patternsOf(query) {
  const wanted = foldedWords(query).join(" ");
  return wanted.split(/ (?=\D)/).map((term) => new RegExp(term.replace(/^\d/, " $&").replace(/\d$/, "$& ")));
}

export function startFinder() {
  const search = /** @type {HTMLInputElement} */ (byId("search"));
  const whose = /** @type {HTMLSelectElement} */ (byId("whose"));
  const links = [.../** @type {NodeListOf<HTMLAnchorElement>} */ (document.querySelectorAll("#standings th a.player"))];
  const order = new Intl.Collator(document.documentElement.lang, { numeric: true });
  const options = links.map((link, row) => new Option(link.textContent ?? "", String(row)));
  for (const option of options.sort((one, other) => order.compare(one.text, other.text))) whose.append(option);

  const rounds = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".round"))];
  /** @type {{item: HTMLElement, round: HTMLElement, players: string[], text: string}[] | undefined} */
  let index;
  const indexed = () =>
    rounds.flatMap((round) => {
      const heading = round.querySelector("h3");
      return [.../** @type {NodeListOf<HTMLElement>} */ (round.querySelectorAll("[data-players]"))].map((item) => {
        const labels = [heading, ...item.querySelectorAll("h4, .status, .who, .prints")];
        const text = labels.map((label) => foldedWords(label?.textContent ?? "").join(" ")).join(" | ");
        return { item, round, players: (item.dataset.players ?? "").split(" "), text: ` ${text} ` };
      });
    });

  function narrow() {
    index ??= indexed();
    const patterns = patternsOf(search.value);
    const inUse = new Set();
    for (const { item, round, players, text } of index) {
      item.hidden = !((whose.value === "" || players.includes(whose.value)) && patterns.every((pattern) => pattern.test(text)));
      if (!item.hidden) inUse.add(round);
    }
    for (const round of rounds) round.hidden = !inUse.has(round);
    const all = index.filter(({ item }) => item.matches(".game"));
    const count = inUse.size > 0 ? said("found", all.filter(({ item }) => !item.hidden).length, all.length) : words["none-found"];
    byId("found").textContent = search.value === "" && whose.value === "" ? "" : count;
  }

  /** @param {string} hash */
  function showPlayer(hash) {
    const row = links.findIndex((link) => link.hash === hash);
    if (row < 0) return;
    whose.value = String(row);
    search.value = "";
    narrow();
    byId("games").scrollIntoView();
  }

  search.addEventListener("input", narrow);
  whose.addEventListener("change", () => {
    setAddress("replaceState", whose.value === "" ? "#games" : links[Number(whose.value)].hash);
    narrow();
  });
  // Coming back from a game leaves the list as it was.
  window.addEventListener("hashchange", (event) => {
    if (!event.oldURL.includes("#game=")) showPlayer(location.hash);
  });
  byId("standings").addEventListener("click", (event) => showPlayer(/** @type {Element} */ (event.target).closest("a")?.hash ?? ""));
  showPlayer(location.hash);
}
