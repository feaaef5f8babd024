// A game that is being set up, and the link that carries one.
import { COLOURS, colourOf } from "../shared/codes.ts";
import type { Colour, Game } from "../wasm/referee.ts";
import { randomId } from "./stored.ts";

export const LABELS = ["id", "event", "round", "table"] as const;

export interface Plan extends Record<(typeof LABELS)[number], string> {
  /** All four colours, in playing order. The rules say how many of them play. */
  seats: { colour: Colour; name: string }[];
  /** Such as "must_defend, base_points=7". */
  rules: string;
}

const twoDigits = (number: number): string => String(number).padStart(2, "0");

export function today(): string {
  const now = new Date();
  return `${now.getFullYear()}-${twoDigits(now.getMonth() + 1)}-${twoDigits(now.getDate())}`;
}

/** Games of one id are taken for copies of one game, so it must differ from other tables' too. */
export const freshId = (): string => `g${today().slice(5).replace("-", "")}-${randomId(3)}`;

function allSeats(given: Plan["seats"]): Plan["seats"] {
  const free = COLOURS.filter((colour) => given.every((seat) => seat.colour !== colour));
  return [...given, ...free.map((colour) => ({ colour, name: "" }))];
}

const siteRules = (): string => (self as { qalaaRules?: string }).qalaaRules ?? "";

export const blankPlan = (): Plan => ({ id: freshId(), event: "", round: "", table: "", seats: allSeats([]), rules: siteRules() });

export function rulesText(rules: Game["rules"] = {}): string {
  const nameOf = (field: string): string => field.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
  return Object.entries(rules).map(([field, value]) => (value === true ? nameOf(field) : `${nameOf(field)}=${value}`)).join(", ");
}

export function planOf({ id = "", event = "", round = "", table = "", seats, rules }: Game): Plan {
  return { id, event, round, table, rules: rulesText(rules), seats: allSeats(seats.map(({ colour, name = "" }) => ({ colour: colourOf(colour), name }))) };
}

/** Reads such as "#id=r1-t3&red=Amal&blue=Badr&rules=players=2". Browsers send no host what follows the #. */
export function planInLink(hash: string): Plan | undefined {
  const fields = new URLSearchParams(hash.slice(1));
  const colours = [...new Set(fields.keys())].filter((key): key is Colour => COLOURS.includes(key as Colour));
  if (colours.length === 0 && ![...LABELS, "rules"].some((key) => fields.has(key))) return undefined;
  const plan = { ...blankPlan(), seats: allSeats(colours.map((colour) => ({ colour, name: fields.get(colour) ?? "" }))) };
  for (const key of [...LABELS, "rules"] as const) plan[key] = fields.get(key) ?? plan[key];
  return plan;
}

export function linkTo(plan: Plan, players: number): string {
  const labels = LABELS.filter((key) => plan[key]).map((key) => [key, plan[key]]);
  const seats = plan.seats.slice(0, players).map(({ colour, name }) => [colour, name]);
  return `${location.href.split("#")[0]}#${new URLSearchParams([...labels, ...seats, ["rules", plan.rules]])}`;
}
