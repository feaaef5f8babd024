import type { VNode } from "preact";
import { Button } from "../../shared/Button.tsx";
import { isolated } from "../../shared/texts.ts";
import { call, refresh } from "../api.ts";
import { ask, complain, notify } from "../prompts.tsx";
import { carryOut, type Decision, type Overview } from "./overview.ts";
import { say } from "./say.ts";
import texts from "./texts.json";

export async function revoke(decision?: Decision): Promise<void> {
  if (!decision || !(await ask({ title: say("revoke.ask"), body: decision.sentence, yes: say("revoke") }))) return;
  try {
    // Numbers move up when another window revokes one, and the question may have stood for long.
    const { decisions } = await call<Overview>("GET", "overview");
    if (decisions.some(({ number, sentence }) => number === decision.number && sentence === decision.sentence))
      return await carryOut("DELETE", `decisions/${decision.number}`);
    refresh();
    notify(say("revoke.moved"), [decision.sentence]);
  } catch (error) {
    complain(error);
  }
}

export function DecisionList({
  decisions,
  onRevoke = revoke,
}: {
  decisions: Decision[];
  onRevoke?: (decision: Decision) => Promise<void>;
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
          <Button icon="undo" onClick={() => onRevoke(decision)}>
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
