// A game that is being set up, and the link that carries one.
import { COLOURS, colourOf } from "../shared/codes.ts";
import type { Colour } from "../shared/game.ts";
import type { Game } from "../wasm/referee.ts";
import { isDone, isSame, randomId, startOf, type StoredGame } from "./stored.ts";

export const LABELS = ["id", "event", "round", "table"] as const;

export interface Plan extends Record<(typeof LABELS)[number], string> {
  /** All four colours, in playing order. The rules say how many of them play. */
  seats: { colour: Colour; name: string }[];
  /** Such as "must_defend, base_points=7". */
  rules: string;
  /** One to a line. */
  houseRules: string;
  /** The name of the link that it came by. */
  link?: string;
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

export function blankPlan(): Plan {
  const site = globalThis as { qalaaRules?: string; qalaaHouseRules?: string[] };
  const houseRules = site.qalaaHouseRules?.join("\n") ?? "";
  return {
    id: freshId(),
    event: "",
    round: "",
    table: "",
    seats: allSeats([]),
    rules: site.qalaaRules ?? "",
    houseRules,
  };
}

export const houseRulesIn = (plan: Plan): string[] => plan.houseRules.split("\n").flatMap((line) => line.trim() || []);

export function planOf({ id = "", event = "", round = "", table = "", seats, rules: all = {} }: Game): Plan {
  const nameOf = (field: string): string => field.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
  const settings = Object.entries(all).filter(([, value]) => !Array.isArray(value));
  return {
    id,
    event,
    round,
    table,
    rules: settings.map(([field, value]) => (value === true ? nameOf(field) : `${nameOf(field)}=${value}`)).join(", "),
    houseRules: Object.values(all).find(Array.isArray)?.join("\n") ?? "",
    seats: allSeats(seats.map(({ colour, name = "" }) => ({ colour: colourOf(colour), name }))),
  };
}

/** Whether the same names stand at other seats, and nothing else has changed. */
export function movesOnlyNames(before: Plan, after: Plan): boolean {
  const names = (plan: Plan): string[] => plan.seats.map(({ name }) => name.trim());
  const rest = (plan: Plan): unknown => ({ ...plan, seats: plan.seats.map(({ colour }) => colour) });
  return (
    !isSame(names(before), names(after)) &&
    isSame(names(before).sort(), names(after).sort()) &&
    isSame(rest(before), rest(after))
  );
}

/** What tells one link from another: the labels, and the players that it names. */
function linkName(plan: Plan): string {
  const named = plan.seats.flatMap(({ colour, name }) => (name.trim() ? `${colour} ${name.trim()}` : []));
  return JSON.stringify([...LABELS.map((label) => plan[label].trim()), ...named]);
}

/** Reads such as "#id=r1-t3&red=Amal&blue=Badr&rules=players=2". Browsers send no host what follows the #. */
export function planInLink(hash: string): Plan | undefined {
  const fields = new URLSearchParams(hash.slice(1));
  const colours = [...new Set(fields.keys())].filter((key): key is Colour => COLOURS.includes(key as Colour));
  if (colours.length === 0 && ![...LABELS, "rules", "house"].some((key) => fields.has(key))) return undefined;
  const plan = {
    ...blankPlan(),
    seats: allSeats(colours.map((colour) => ({ colour, name: fields.get(colour) ?? "" }))),
  };
  for (const key of [...LABELS, "rules"] as const) plan[key] = fields.get(key) ?? plan[key];
  if (fields.has("rules") || fields.has("house")) plan.houseRules = fields.getAll("house").join("\n");
  return { ...plan, link: linkName({ ...plan, id: fields.get("id") ?? "" }) };
}

/** The game that a link began, if opening it again means that game and not the next one. */
export function gameOfLink(plan: Plan, games: StoredGame[]): StoredGame | undefined {
  const hasId = plan.link === linkName(plan);
  return games.find((game) => {
    if (game.hall || game.secondCopy || ![game.link, linkName(planOf(startOf(game)))].includes(plan.link)) return false;
    const isToday = startOf(game).date === today();
    return hasId ? isToday || !isDone(game) : isToday && !isDone(game);
  });
}

export function linkTo(plan: Plan, players: number): string {
  const labels = LABELS.filter((key) => plan[key]).map((key) => [key, plan[key]]);
  const seats = plan.seats.slice(0, players).map(({ colour, name }) => [colour, name]);
  const house = houseRulesIn(plan).map((rule) => ["house", rule]);
  return `${location.href.split("#")[0]}#${new URLSearchParams([...labels, ...seats, ["rules", plan.rules], ...house])}`;
}
