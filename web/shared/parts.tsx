// The shared cards and castles, as Preact elements.
import { h, type VNode } from "preact";
import { partsOf, type CardFace } from "./parts.js";
import type { Colour, State } from "../wasm/referee.ts";
import { colourOf, kindOf } from "./codes.ts";
import { isolated, term } from "./texts.ts";

export const { art, emblem, card, row, seat } = partsOf<VNode>((tag, attributes, ...children) => h(tag, attributes, ...children) as VNode);

type Family = "base" | "naqsh" | "safw" | "kasr";

/** A card that has no code lies face down. */
export function faceOf(code?: string): CardFace {
  if (!code || code === "CARD_UNSPECIFIED") return { art: "back", label: term("card.face-down") };
  const colour = colourOf(code);
  const kind = kindOf(code);
  const family = kind.split(" ")[0] as Family;
  const label = term("card", { kind: term(`kind.${kind}`), colour: term(`colour.${kind === "base" ? "masculine" : "feminine"}.${colour}`) });
  return { art: family, colour, name: term(`art.${family}`), label };
}

export const nameOf = (state: State, colour: Colour): string => state.seats.find((one) => one.colour === colour)?.name || term(`colour.${colour}`);

/** For use inside a sentence, whose end a long name must not push out of sight. */
export const playerIn = (state: State, colour: Colour): string => isolated(nameOf(state, colour).replace(/^(.{18}\p{M}*).{3,}$/u, (_, start: string) => `${start.trim()}…`));

/** A score that the record leaves open is a range, never a guess. */
export function scoreOf(state: State, colour: Colour): string {
  const possible = state.possible_scores?.[colour] ?? [];
  return String(state.scores[colour] ?? (possible.length > 0 ? `${Math.min(...possible)}–${Math.max(...possible)}` : term("card.unseen")));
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

export function Banner({ title, children }: { title: string; children?: VNode | (VNode | false)[] }): VNode {
  return (
    <header class="banner">
      {children}
      <h1 tabIndex={-1}>{title}</h1>
      <svg class="skyline" aria-hidden="true" viewBox="0 0 300 70">
        <use href="#art-skyline" />
      </svg>
    </header>
  );
}
