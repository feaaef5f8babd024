// The schema writes "COLOUR_BLUE" and "CARD_BLUE_SAFW_ARM" where the referee's answers have "blue" and "blue safw arm".
import type { Colour } from "./game.ts";

export const COLOURS = ["blue", "yellow", "red", "green"] as const;
export const ARMS = ["safw arm", "kasr arm", "naqsh arm"] as const;
export const FEET = ["base", "naqsh foot", "safw foot", "kasr foot"] as const;
export type Kind = (typeof ARMS)[number] | (typeof FEET)[number];

/** Takes either spelling. */
export const codeOf = (name: string): string =>
  name
    .replace(/^[A-Z]+_/, "")
    .replaceAll("_", " ")
    .toLowerCase();
export const colourOf = (colourOrCard: string): Colour => codeOf(colourOrCard).split(" ")[0] as Colour;
export const kindOf = (card: string): Kind => codeOf(card).replace(/^\w+ /, "") as Kind;
