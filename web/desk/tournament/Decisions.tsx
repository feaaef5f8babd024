import type { VNode } from "preact";
import { Button } from "../../shared/Button.tsx";
import { isolated } from "../../shared/texts.ts";
import { call, refresh } from "../api.ts";
import { ask, complain, notify } from "../prompts.tsx";
import { carryOut, type Decision, type Overview } from "./overview.ts";
import { say } from "./say.ts";
import texts from "./texts.json";

const OF_WHAT_IF = ["strike", "replace", "insert", "score"];

/** The decisions that one what-if made with this one, the last first. Half of them would leave a game that nobody meant. */
function madeWith(decision: Decision, all: Decision[]): Decision[] {
  const isAlike = ({ type, game, reason }: Decision): boolean =>
    OF_WHAT_IF.includes(type) &&
    OF_WHAT_IF.includes(decision.type) &&
    game === decision.game &&
    reason === decision.reason;
  return all.filter((one) => one === decision || isAlike(one)).sort((one, other) => other.number - one.number);
}

async function revokeInTournament(chosen: Decision[]): Promise<void> {
  // Numbers move up when another window revokes one, and the question may have stood for long.
  const { decisions } = await call<Overview>("GET", "overview");
  const moved = chosen.find(
    (one) => !decisions.some(({ number, sentence }) => number === one.number && sentence === one.sentence),
  );
  if (moved) {
    refresh();
    return notify(say("revoke.moved"), [moved.sentence]);
  }
  for (const { number } of chosen) await carryOut("DELETE", `decisions/${number}`);
}

export async function revoke(chosen: Decision[], takeBack = revokeInTournament): Promise<void> {
  const body = chosen.toReversed().map(({ sentence }) => <p>{sentence}</p>);
  if (await ask({ title: say("revoke.ask", { count: chosen.length }), body, yes: say("revoke") }))
    await takeBack(chosen).catch(complain);
}

export function DecisionList({
  decisions,
  takeBack,
}: {
  decisions: Decision[];
  takeBack?: (chosen: Decision[]) => Promise<void>;
}): VNode | null {
  if (decisions.length === 0) return null;
  return (
    <ul class="rows panel decisions">
      {decisions.map((decision) => (
        <li key={decision.number}>
          <div>
            <p>
              {decision.sentence} {decision.stale && <span class="badge bad">{say("stale")}</span>}
            </p>
            {!Object.values(texts["no-reason"]).includes(decision.reason) && (
              <p class="quiet">{say("because", { reason: isolated(decision.reason) })}</p>
            )}
          </div>
          <Button icon="undo" onClick={() => revoke(madeWith(decision, decisions), takeBack)}>
            {say("revoke")}
          </Button>
        </li>
      ))}
    </ul>
  );
}

export function Decisions({ overview: { decisions } }: { overview: Overview }): VNode {
  return (
    <>
      <p class="quiet">{say(decisions.length > 0 ? "decisions.help" : "decisions.none")}</p>
      <DecisionList decisions={decisions.toReversed()} />
    </>
  );
}
