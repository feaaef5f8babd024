// A house rule as its menus hold it. The service reads the text and puts it into words.
export const BARRED = ["attack", "defend", "truce", "develop", "gift", "salam"] as const;
export const COUNTED = ["turn", ...BARRED, "hit", "accept", "refuse"] as const;
export const RELATIONS = [">=", ">", "=", "<=", "<"] as const;
export const FORMS = ["bar", "per", "if"] as const;

/** The empty word is anybody. */
export type Who = "" | "me" | "others" | "target" | "partner";

export interface Moves {
  action: (typeof COUNTED)[number];
  by: Who;
  on: Who;
}

export interface Test {
  counted: Moves;
  since?: Moves;
  relation: (typeof RELATIONS)[number];
  number: string;
}

export interface Draft {
  form: (typeof FORMS)[number];
  barred: (typeof BARRED)[number];
  on: Who;
  points: string;
  tests: Test[];
}

export const NEW_TEST: Test = { counted: { action: "salam", by: "me", on: "" }, relation: ">=", number: "2" };
export const NEW_DRAFT: Draft = { form: "bar", barred: "salam", on: "", points: "1", tests: [NEW_TEST] };

/** Points need something to count, and `per` counts one thing. */
export function testsOf({ form, tests }: Draft): Test[] {
  if (form === "bar") return tests;
  return tests.length === 0 ? [NEW_TEST] : tests.slice(0, form === "per" ? 1 : undefined);
}

export const hasTarget = ({ form, barred }: Draft): boolean => form === "bar" && barred !== "salam";

export function textOf(draft: Draft): string {
  const part = (word: string, who: Who): string =>
    who && (who !== "target" || hasTarget(draft)) ? ` ${word} ${who}` : "";
  const moves = ({ action, by, on }: Moves): string =>
    action + part("by", by) + part("on", action === "salam" ? "" : on);
  const tests = testsOf(draft).map(
    ({ counted, since, relation, number }) =>
      moves(counted) + (since ? ` since ${moves(since)}` : "") + (draft.form === "per" ? "" : ` ${relation} ${number}`),
  );
  const head =
    draft.form === "bar" ? `bar ${moves({ action: draft.barred, by: "", on: draft.on })}` : `add ${draft.points}`;
  return tests.length === 0 ? head : `${head} ${draft.form === "per" ? "per" : "if"} ${tests.join(" and ")}`;
}
