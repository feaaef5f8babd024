import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { term } from "../../shared/texts.ts";
import { change } from "../api.ts";
import { Field, Form, wholeNumberIn, type Typed } from "../Form.tsx";
import { notify } from "../prompts.tsx";
import { DecisionList } from "../tournament/Decisions.tsx";
import type { Decision } from "../tournament/overview.ts";
import { MoveMenu, ReplacementMenu } from "./menus.tsx";
import { isDropped, type Case, type DroppedGame, type GameName } from "./routes.ts";
import { say } from "./say.ts";

export interface Done {
  message?: string;
  remarks?: string[];
}

/** Makes all of the decisions, or none. Each is given up to its reason. */
export async function decide(name: GameName, decisions: string[], reason: string, seen?: string): Promise<void> {
  // After two spaces, a # would start a comment.
  const lines = decisions.map((decision) => `${decision}: ${reason.replace(/\s+/g, " ")}`);
  const done = await change<Done>("POST", isDropped(name) ? "case/decisions" : "decisions", {
    body: { ...(isDropped(name) && name), lines, record_version: seen },
  });
  notify(done.message ?? say("decided"), done.remarks);
}

async function revokeDropped(name: DroppedGame, chosen: Decision[]): Promise<void> {
  await change("POST", "case/decisions", { body: { ...name, revoke: chosen.map(({ number }) => number) } });
  notify(say("revoked"));
}

const OF_GAME = ["accept", "void", "forfeit", "score"] as const;
const OF_MOVE = ["strike", "replace", "insert"] as const;
type Kind = (typeof OF_GAME)[number] | (typeof OF_MOVE)[number];

interface Subject {
  name: GameName;
  game?: Case;
  /** Until one of two records is chosen, a decision would fall on whichever that turns out to be. */
  isAgreed: boolean;
}

function NewDecision({ name, game, isAgreed, onDone }: Required<Subject> & { onDone: () => void }): VNode {
  const moves = game.moves ?? [];
  const kinds: Kind[] = game.moves && isAgreed ? [...OF_GAME, ...(moves.length > 0 ? OF_MOVE : [])] : ["void"];
  const [kind, setKind] = useState<Kind>(kinds[0]);
  const [chosen, setChosen] = useState<{ move?: number; line: string }>({ line: "" });
  const atTheEnd = { number: (game.last_move ?? 0) + 1, text: say("at-the-end") };

  function details(typed: Typed): (string | number | undefined)[] {
    if (kind === "forfeit") return [typed("player")];
    if (kind === "strike") return [chosen.move];
    if (kind === "replace" || kind === "insert") return [chosen.move, JSON.stringify(chosen.line)];
    if (kind !== "score") return [];
    return [typed("player"), wholeNumberIn(typed("score"), 0, 9999)];
  }
  const send = async (typed: Typed, seen?: string): Promise<void> =>
    decide(name, [[kind, game.reference, ...details(typed)].join(" ")], typed("reason"), seen).then(onDone);

  return (
    <Form action={say("decide")} send={send} version={game.record_version}>
      <label class="field">
        <span>{say("new-decision")}</span>
        <select
          name="kind"
          value={kind}
          onChange={(event) => {
            setKind(event.currentTarget.value as Kind);
            setChosen({ line: "" });
          }}
        >
          {kinds.map((one) => (
            <option value={one}>{say(`kind.${one}`)}</option>
          ))}
        </select>
      </label>
      <p class="quiet">{say(`means.${kind}`)}</p>
      {(kind === "forfeit" || kind === "score") && (
        <label class="field">
          <span>{say("player")}</span>
          <select name="player" required>
            <option value="">{say("choose")}</option>
            {game.seats.map((seat) => (
              <option value={seat.colour}>{seat.name || term(`colour.${seat.colour}`)}</option>
            ))}
          </select>
        </label>
      )}
      {kind === "score" && <Field label={say("score")} name="score" numeric />}
      {OF_MOVE.some((one) => one === kind) && (
        <MoveMenu
          label={say(kind === "insert" ? "before-move" : "move")}
          moves={kind === "insert" ? [...moves, atTheEnd] : moves}
          value={chosen.move}
          onChoose={(move) => setChosen({ move, line: "" })}
        />
      )}
      {chosen.move !== undefined && kind !== "strike" && (
        <ReplacementMenu
          key={chosen.move}
          name={name}
          move={chosen.move}
          label={say("new-move")}
          value={chosen.line}
          onChoose={(line = "") => setChosen({ ...chosen, line })}
        />
      )}
      <Field key="reason" label={say("reason")} name="reason" />
    </Form>
  );
}

export function Decisions({ name, game, isAgreed, decided }: Subject & { decided: Decision[] }): VNode {
  const [made, setMade] = useState(0);
  return (
    <section class={decided.length > 0 ? "panel deciding" : "panel deciding screen-only"}>
      <h2>{say("decisions")}</h2>
      <DecisionList
        decisions={decided}
        takeBack={isDropped(name) ? (chosen) => revokeDropped(name, chosen) : undefined}
      />
      <div class="screen-only">
        {game && !game.copy_of && (
          <NewDecision
            key={`${made} ${isAgreed}`}
            name={name}
            game={game}
            isAgreed={isAgreed}
            onDone={() => setMade(made + 1)}
          />
        )}
      </div>
    </section>
  );
}
