import type { VNode } from "preact";
import { Button } from "../../shared/Button.tsx";
import { isolated } from "../../shared/texts.ts";
import { call, refresh } from "../api.ts";
import { ask, complain, notify } from "../prompts.tsx";
import { carryOut, type Decision, type Overview } from "./overview.ts";
import { say } from "./say.ts";
import texts from "./texts.json";

const OF_WHAT_IF = ["strike", "replace", "insert", "score"];

/** A what-if stores its moves and then its scores, one after the other and with one reason. */
const goesOn = (before: Decision | undefined, next: Decision | undefined): boolean =>
  before !== undefined &&
  next !== undefined &&
  [before, next].every(({ type }) => OF_WHAT_IF.includes(type)) &&
  (before.type !== "score" || next.type === "score") &&
  before.game === next.game &&
  before.reason === next.reason;

/** The decisions that one what-if made with this one, the last first. Half of them would leave a game that nobody meant. */
export function madeWith(decision: Decision, all: Decision[]): Decision[] {
  const numbered = (number: number): Decision | undefined => all.find((one) => one.number === number);
  let [first, last] = [decision.number, decision.number];
  while (goesOn(numbered(first - 1), numbered(first))) first--;
  while (goesOn(numbered(last), numbered(last + 1))) last++;
  return all.filter(({ number }) => number >= first && number <= last).sort((one, other) => other.number - one.number);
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
  await carryOut("DELETE", `decisions/${chosen.map(({ number }) => number).join()}`);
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
              <span class="quiet">{decision.number}.</span> {decision.sentence}{" "}
              {decision.stale && <span class="badge bad">{say("stale")}</span>}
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
