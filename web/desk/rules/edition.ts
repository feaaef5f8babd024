// The edition that is being designed, and what the service says of it.
import { recall, remember } from "../../shared/preferences.ts";
import { call } from "../api.ts";
import { shared } from "../shared_value.ts";

/** A rules file as JSON: only what departs from the standard game. */
export interface Edition {
  house_rules?: string[];
  [setting: string]: boolean | number | string[] | undefined;
}

export interface Setting {
  name: string;
  text: string;
  clause: string;
  least: number;
  most: number;
  changed: boolean;
}

export interface Book {
  edition: Edition;
  /** The tournament's, if that is another. */
  in_tournament?: Edition;
  rules: Edition;
  clauses: {
    clause: string;
    section: string;
    basis: "sheet" | "ruling" | "option";
    text: string;
    changed_by: string[];
  }[];
  options: Setting[];
  house_rules: { rule: string; text: string }[];
}

const stored = (): Edition => JSON.parse(recall("edition") ?? "{}") as Edition;

/** Always one that the service has accepted. Every tab works on the same. */
export const edition = shared(stored());
addEventListener("storage", ({ key }) => key?.endsWith("edition") && edition.set(stored()));

export async function adopt(proposed: Edition | Blob): Promise<void> {
  edition.set((await call<Book>("POST", "rules/book", { body: proposed })).edition);
  remember("edition", JSON.stringify(edition.get()));
}

let lastChange: Promise<unknown> = Promise.resolve();

/** Changes wait for each other, so that none is lost when they come quickly. It rejects if the rules are refused. */
export function amend(change: (now: Edition) => Edition): Promise<void> {
  const done = lastChange.then(stored).then((now) => adopt({ ...now, ...change(now) }));
  lastChange = done.catch(() => undefined);
  return done;
}

/** Once the changes that are under way are in it. Leaving a field for a button begins one. */
export const settledEdition = (): Promise<Edition> => lastChange.then(() => edition.get());

export const addRule = (rule: string): Promise<void> =>
  amend((now) => ({ house_rules: [...(now.house_rules ?? []), rule] }));
