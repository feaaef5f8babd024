// Narrows the referee's list of legal moves to the one that the scorer means. No rule is decided here.
import type { Action, Colour, Move } from "../shared/game.ts";
import type { State } from "../wasm/referee.ts";

export type Draft = Partial<Move> & { action: Action };

export const fitting = (state: State, draft: Draft): Move[] =>
  state.legal_moves.filter((move) =>
    (["action", "player", "castle", "card"] as const).every((field) => !draft[field] || draft[field] === move[field]),
  );

/** The value of a field, if every legal move that fits has the same one. */
function only<Field extends keyof Move>(state: State, draft: Draft, field: Field): Move[Field] | undefined {
  const values = new Set(fitting(state, draft).map((move) => move[field]));
  return values.size === 1 ? [...values][0] : undefined;
}

/** What a key begins. Who defends or offers a truce is always asked, so that those keys always work one way. */
export function begin(state: State, action: Action): Draft {
  const isReaction = action === "defend" || action === "truce";
  return { action, player: isReaction ? undefined : only(state, { action }, "player") };
}

export function missingFrom({ action, player, castle }: Draft): "player" | "castle" | "card" | undefined {
  if (!player) return "player";
  if (action === "hit") return "card";
  return (action === "attack" || action === "gift") && !castle ? "castle" : undefined;
}

/** Spells out the card, where only one can have been played. */
export const complete = (state: State, draft: Draft): Move => ({
  ...draft,
  player: draft.player as Colour,
  card: draft.card ?? only(state, draft, "card"),
});
