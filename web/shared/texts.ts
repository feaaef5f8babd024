// The pages' words, in the form of the program's own catalogues.
import vocabulary from "../../replay/views/texts/vocabulary.json";
import table from "../texts/table.json";
import { recall, remember } from "./preferences.ts";

export type Language = "en" | "ar";
type Forms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };
type Catalogue = Record<string, Record<Language, string | Forms>>;
type Arguments = Record<string, string | number>;

const plurals = { en: new Intl.PluralRules("en"), ar: new Intl.PluralRules("ar") };
const IN_ADDRESS = /([#&]lang=)(\w+)/;
const linked = IN_ADDRESS.exec(location.hash)?.[2];
// A page may drop the # of its link, so the link's language is kept as a choice is.
if (linked) remember("language", linked);
let current: Language = (recall("language") ?? navigator.language).startsWith("ar") ? "ar" : "en";

export const language = (): Language => current;

/** For a page whose sentences were written in one language. */
export function fixLanguage(only: Language): void {
  current = only;
}

export function chooseLanguage(chosen: Language): void {
  current = chosen;
  remember("language", chosen);
  if (IN_ADDRESS.test(location.hash))
    history.replaceState(history.state, "", location.hash.replace(IN_ADDRESS, `$1${chosen}`));
}

/** Keeps a name in one script from reordering the sentence around it. */
export const isolated = (text: string): string => `\u2068${text}\u2069`;

/** Gives the `say` of a catalogue, whose ids the compiler checks. The argument `count` chooses among plural forms. */
export function speaker<Texts extends Catalogue>(catalogue: Texts): (id: keyof Texts, values?: Arguments) => string {
  return (id, values = {}) => {
    const text = catalogue[id][current];
    const form = typeof text === "string" ? text : (text[plurals[current].select(Number(values.count))] ?? text.other);
    return form.replace(/\{(\w+)\}/g, (_, name: string) => String(values[name]));
  };
}

/** The game's own words, and those of the parts in this folder. */
export const term = speaker({ ...vocabulary, ...table });

export const listOf = (items: string[]): string => new Intl.ListFormat(current).format(items.map(isolated));
