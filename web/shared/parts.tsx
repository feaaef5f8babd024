// The cards and players of every page.
import type { ComponentChildren, VNode } from "preact";
import { art, skyline } from "./art.tsx";
import { colourOf, kindOf } from "./codes.ts";
import type { Colour, Position, ShownCard } from "./game.ts";
import { isolated, term } from "./texts.ts";

type Family = "base" | "naqsh" | "safw" | "kasr";

export interface CardFace {
  art: Family | "back";
  /** What a screen reader says. */
  label: string;
  colour?: Colour;
  /** The word under the picture. */
  name?: string;
  inferred?: boolean;
  destroyed?: boolean;
}

export const classes = (...names: (string | false | null | undefined)[]): string => names.filter(Boolean).join(" ");

export const emblem = (colour?: Colour): VNode => <span class={classes("emblem", colour)} />;

export const card = (face: CardFace): VNode => (
  <span
    class={classes("card", face.art, face.colour, face.inferred && "inferred", face.destroyed && "destroyed")}
    role="img"
    aria-label={face.label}
    title={face.label}
  >
    {face.art !== "back" && [art(face.art), emblem(), <span class="card-name">{face.name}</span>]}
  </span>
);

/** A card that has no code lies face down. */
export function faceOf(code?: string): CardFace {
  if (!code || code === "CARD_UNSPECIFIED") return { art: "back", label: term("card.face-down") };
  const colour = colourOf(code);
  const kind = kindOf(code);
  const family = kind.split(" ")[0] as Family;
  const label = term("card", {
    kind: term(`kind.${kind}`),
    colour: term(`colour.${kind === "base" ? "masculine" : "feminine"}.${colour}`),
  });
  return { art: family, colour, name: term(`art.${family}`), label };
}

export function shownFace({ card: code, inferred, destroyed }: ShownCard): CardFace {
  const face = { ...faceOf(code), inferred, destroyed };
  if (inferred) face.label = term("card.inferred", { card: face.label });
  if (destroyed) face.label = term("card.destroyed", { card: face.label });
  return face;
}

export const nameOf = ({ seats }: Pick<Position, "seats">, colour: Colour): string =>
  seats.find((one) => one.colour === colour)?.name || term(`colour.${colour}`);

const shortName = (position: Position, colour: Colour): string =>
  nameOf(position, colour).replace(/^(.{18}\p{M}*).{3,}$/u, (_, start: string) => `${start.trim()}…`);

/** For use inside a sentence, whose end a long name must not push out of sight. Two that are cut alike go by colour. */
export function playerIn(position: Position, colour: Colour): string {
  const name = shortName(position, colour);
  const isShared = position.seats.some((seat) => seat.colour !== colour && shortName(position, seat.colour) === name);
  return isolated(isShared ? term(`colour.${colour}`) : name);
}

/** A sentence of the program's, in which long names leave room for the move. */
export const withShortNames = (sentence: string, position: Position): string =>
  position.seats.reduce(
    (text, { name, colour }) =>
      name && name.length > 20 ? text.replace(name, () => isolated(shortName(position, colour))) : text,
    sentence,
  );

/** 1 or 2. Partners sit opposite each other. */
export const teamOf = ({ seats }: { seats: { colour: Colour }[] }, colour: Colour): number =>
  (seats.findIndex((seat) => seat.colour === colour) % 2) + 1;

/** The least and the most that a score may be. */
export function scoreRange(position: Position, colour: Colour): [number, number] {
  const possible = position.possible_scores[colour] ?? [position.scores[colour] ?? 0];
  return [Math.min(...possible), Math.max(...possible)];
}

/** A score that the record leaves open is a range, never a guess. */
export function scoreOf(position: Position, colour: Colour): string {
  const score = position.scores[colour];
  if (typeof score === "number") return String(score);
  return position.possible_scores[colour] ? scoreRange(position, colour).join("–") : term("card.unseen");
}

export function Player({ colour, name }: { colour: Colour; name?: string }): VNode {
  return (
    <span class="player">
      {emblem(colour)}
      <bdi>{name || term(`colour.${colour}`)}</bdi>
      {name && <span class="spoken">, {term(`colour.${colour}`)}</span>}
    </span>
  );
}

export function Banner({ title, children }: { title: string; children?: ComponentChildren }): VNode {
  return (
    <header class="banner">
      {children}
      <h1 tabIndex={-1}>{title}</h1>
      {skyline}
    </header>
  );
}
