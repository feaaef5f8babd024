// Choosing a move of the game, and one to put in its place.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useRoute } from "../api.ts";
import type { Case, Choices, GameName } from "./routes.ts";
import { say } from "./say.ts";

interface MoveMenuProps {
  label: string;
  moves: NonNullable<Case["moves"]>;
  value?: number;
  onChoose: (move: number) => void;
}

export function MoveMenu({ label, moves, value, onChoose }: MoveMenuProps): VNode {
  return (
    <label class="field">
      <span>{label}</span>
      <select required value={value ?? ""} onChange={(event) => onChoose(Number(event.currentTarget.value))}>
        <option value="" disabled>
          {say("choose")}
        </option>
        {moves.map(({ number, text }) => (
          <option value={number}>{say("numbered", { number, text })}</option>
        ))}
      </select>
    </label>
  );
}

interface ReplacementProps {
  name: GameName;
  move: number;
  label: string;
  /** What choosing no move means. Without it, one must be chosen. */
  none?: string;
  /** A move in a score sheet's words, or "". */
  value: string;
  /** With nothing for no move, and "" for one that is still to be typed. */
  onChoose: (line?: string) => void;
}

const TYPED = "typed";

/** Lists what was legal at that move. Anything else can be typed. */
export function ReplacementMenu({ name, move, label, none, value, onChoose }: ReplacementProps): VNode {
  const { answer, loading } = useRoute<Choices>("case/choices", { query: { ...name, move } });
  const [typing, setTyping] = useState(false);
  const moves = answer && !loading ? answer.moves : [];
  // A move chosen before the language was changed is not among the lines of this one.
  const isTyped = typing || (value !== "" && moves.length > 0 && !moves.some(({ line }) => line === value));
  const choose = (chosen: string): void => {
    setTyping(chosen === TYPED);
    onChoose(chosen === TYPED ? "" : chosen || undefined);
  };
  return (
    <>
      <label class="field">
        <span>{label}</span>
        <select
          required={!none}
          value={isTyped ? TYPED : value}
          onChange={(event) => choose(event.currentTarget.value)}
        >
          <option value="">{none ?? say("choose")}</option>
          {[...new Set(moves.map(({ player }) => player))].map((player) => (
            <optgroup label={player}>
              {moves.map((one) => one.player === player && <option value={one.line}>{one.label}</option>)}
            </optgroup>
          ))}
          <option value={TYPED}>{say("type-move")}</option>
        </select>
      </label>
      {isTyped && (
        <label class="field">
          <span>{say("typed-move")}</span>
          <input
            type="text"
            dir="auto"
            required
            autocomplete="off"
            defaultValue={value}
            onInput={(event) => onChoose(event.currentTarget.value.trim())}
          />
        </label>
      )}
      {!loading && <p class="quiet">{answer?.why_turn}</p>}
    </>
  );
}
