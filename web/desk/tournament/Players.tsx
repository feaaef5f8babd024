import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Sheet } from "../../shared/Sheet.tsx";
import { isolated } from "../../shared/texts.ts";
import { Field, Form, type Typed } from "../Form.tsx";
import { ask } from "../prompts.tsx";
import { href, leave } from "../route.ts";
import { Acts } from "./Acts.tsx";
import { playerActs } from "./decision_forms.tsx";
import { DecisionList } from "./Decisions.tsx";
import { carryOut, type Entrant, type Overview, type Round } from "./overview.ts";
import { say } from "./say.ts";
import { found } from "./wording.ts";

/** Why the player is not expected in the next round. */
export function Mark({ player: { next } }: { player: Entrant }): VNode | null {
  return next === "here" ? null : (
    <span class={next === "disqualified" ? "badge bad" : "badge"}>{say(`next.${next}`)}</span>
  );
}

export function Search({ onInput }: { onInput: (sought: string) => void }): VNode {
  return (
    <input
      class="search"
      type="search"
      aria-label={say("search")}
      placeholder={say("search")}
      onInput={(event) => onInput(event.currentTarget.value)}
    />
  );
}

/** Each player's table or bye in the round, in words. */
function placesIn(round?: Round): Map<string, string> {
  const seated =
    round?.tables.flatMap(({ table, seats }) => seats.map(({ name }) => [name, say("table", { table })] as const)) ??
    [];
  return new Map([...seated, ...(round?.byes ?? []).map((name) => [name, say("bye")] as const)]);
}

function AddPlayer(): VNode {
  const [added, setAdded] = useState(0);
  async function add(typed: Typed): Promise<void> {
    if (
      !(await ask({ title: say("add.ask", { name: isolated(typed("name")) }), body: say("add.help"), yes: say("add") }))
    )
      return;
    await carryOut("POST", "players", { name: typed("name"), club: typed("club") });
    setAdded(added + 1);
  }
  return (
    <section class="panel screen-only">
      <h2>{say("add.title")}</h2>
      <Form key={added} action={say("add")} send={add}>
        <div class="pair">
          <Field label={say("name")} name="name" />
          <Field label={say("club")} name="club" optional />
        </div>
      </Form>
    </section>
  );
}

export function Players({ overview, chosen }: { overview: Overview; chosen?: string }): VNode {
  const [sought, setSought] = useState("");
  const places = placesIn(overview.seating.at(-1));
  const player = overview.players.find(({ name }) => name === chosen);
  const close = (): void => leave("tournament", "players");
  return (
    <>
      <div class="toolbar screen-only">
        <p class="quiet">{say("choose-player")}</p>
        <Search onInput={setSought} />
      </div>
      <ul class="roll entrants">
        {found(overview.players, sought).map((one) => (
          <li key={one.name}>
            <a href={href("tournament", "players", one.name)}>
              <bdi>{one.name}</bdi>
            </a>
            <p class="facts">
              {places.has(one.name) && <span>{places.get(one.name)}</span>}
              {one.club && <bdi>{one.club}</bdi>}
              <Mark player={one} />
            </p>
          </li>
        ))}
      </ul>
      <AddPlayer />
      {player && (
        <Sheet key={player.name} title={isolated(player.name)} onClose={close}>
          <DecisionList decisions={overview.decisions.filter((decision) => decision.player === player.name)} />
          <Acts acts={playerActs(overview, player)} onDone={close} />
        </Sheet>
      )}
    </>
  );
}
