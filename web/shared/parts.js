// The cards and castles of every page. It imports nothing, so that a page of one file can hold it as it is.

/**
 * @typedef {object} CardFace
 * @property {string} art "base", "naqsh", "safw", "kasr" or "back".
 * @property {string} label What a screen reader says.
 * @property {string} [colour]
 * @property {string} [name] The word under the picture.
 * @property {boolean} [inferred]
 * @property {boolean} [destroyed]
 */

/**
 * @typedef {object} SeatFace
 * @property {number} place From 0, round the table.
 * @property {string} colour
 * @property {string} name
 * @property {string} label The name with its colour, for a screen reader.
 * @property {string} score
 * @property {CardFace[]} walls
 * @property {CardFace[]} beside
 * @property {CardFace[]} hand
 * @property {{castle: string, hand: string}} words The rows' labels.
 * @property {string} [handNote] Written after the hand.
 * @property {boolean} [moving]
 * @property {boolean} [aimedAt]
 */

const SVG_TAGS = new Set(["svg", "use", "g", "path", "rect", "polygon", "polyline", "text"]);

/**
 * Strings become text nodes, so nothing from a log is ever read as markup.
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 * @returns {Element}
 */
export function element(tag, attributes, ...children) {
  const made = SVG_TAGS.has(tag) ? document.createElementNS("http://www.w3.org/2000/svg", tag) : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/** @param {...(string | false | undefined)} names */
export function classes(...names) {
  return names.filter(Boolean).join(" ");
}

/**
 * The parts, as `make` builds them: `element` gives DOM nodes, and a view library's `h` gives its own.
 * @template Made
 * @param {(tag: string, attributes: Record<string, string>, ...children: (Made | string)[]) => Made} make
 */
export function partsOf(make) {
  /** @param {string} name A symbol of artwork.svg, without its "art-". */
  const art = (name) => make("svg", { class: "art", "aria-hidden": "true" }, make("use", { href: `#art-${name}` }));

  const emblem = (colour = "") => make("span", { class: classes("emblem", colour) });

  /** @param {CardFace} face */
  const card = (face) =>
    make(
      "span",
      { class: classes("card", face.art, face.colour, face.inferred && "inferred", face.destroyed && "destroyed"), role: "img", "aria-label": face.label, title: face.label },
      ...(face.art === "back" ? [] : [art(face.art), emblem(), make("span", { class: "card-name" }, face.name ?? "")]),
    );

  /**
   * @param {string} kind
   * @param {string} label
   * @param {CardFace[]} faces
   */
  const row = (kind, label, faces) =>
    make("div", { class: `cards ${kind}`, role: "group", "aria-label": label }, ...faces.map((face) => make("span", { class: classes("place", face.art === "back" && "face-down") }, card(face))));

  /**
   * @param {SeatFace} face
   * @param {...Made} extras What a page lays over the castle.
   */
  const seat = (face, ...extras) =>
    make(
      "div",
      { class: classes("seat", `seat-${face.place}`, face.colour, face.moving && "moving", face.aimedAt && "aimed-at"), role: "group", "aria-label": face.label },
      make("div", { class: "seat-top" }, emblem(), make("bdi", { class: "seat-name", title: face.label }, face.name), make("span", { class: "score" }, face.score)),
      make(
        "div",
        { class: "seat-cards" },
        row("walls", face.words.castle, face.walls),
        make(
          "div",
          { class: "seat-foot" },
          row("hand", face.words.hand, face.hand),
          make("span", { class: "hand-note" }, face.handNote ?? ""),
          ...(face.beside.length > 0 ? [row("beside", face.words.castle, face.beside)] : []),
        ),
      ),
      ...extras,
    );

  return { art, emblem, card, row, seat };
}
