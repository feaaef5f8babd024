import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../shared/Button.tsx";
import { useTyped } from "../../shared/preferences.ts";
import { Form } from "../Form.tsx";
import { ask } from "../prompts.tsx";
import { goInstead, href } from "../route.ts";
import { carryOut, type Entrant, type Overview } from "./overview.ts";
import { Mark, Search } from "./Players.tsx";
import { say } from "./say.ts";
import { found } from "./wording.ts";

const CUTS = [4, 8, 12, 16, 24, 32, 64];

/** What the arbiter must agree to before the next round is seated. */
function doubtsOf({ round, rounds, system, standings }: Overview): string[] {
  const count = standings.pending.length;
  return [
    ...(round >= rounds ? [say("seat.beyond", { rounds })] : []),
    ...(count > 0 ? [`${say("seat.pending", { count })} ${say(`seat.pending-${system}`)}`] : []),
  ];
}

export function SeatRound({ overview }: { overview: Overview }): VNode {
  const round = overview.round + 1;
  const [roll, setRoll] = useTyped<Record<string, boolean>>("roll", [overview.name, overview.date, round], {});
  const [sought, setSought] = useState("");
  const players = overview.players.filter(({ next }) => next !== "disqualified" && next !== "out");
  const cuts = overview.round > 0 ? CUTS.filter((size) => size < players.length) : [];
  // Once the planned rounds are over, what usually follows is a final.
  const [cut, setCut] = useState(overview.round >= overview.rounds ? cuts[0] : undefined);
  // A tick outlasts a corrected name, but not a decision such as a withdrawal.
  const places = new Map(overview.players.map((player, place) => [player, place]));
  const tickName = (player: Entrant): string => `${player.next} ${places.get(player)}`;
  const isHere = (player: Entrant): boolean => roll[tickName(player)] ?? player.next === "here";
  const tick = (some: Entrant[], here: boolean): void =>
    setRoll({ ...roll, ...Object.fromEntries(some.map((player) => [tickName(player), here])) });
  const here = players.filter(isHere).map(({ name }) => name);
  const action = cut ? say("seat.best", { count: cut }) : say("seat.round", { round });

  async function seat(): Promise<void> {
    const doubts = cut ? [] : doubtsOf(overview);
    if (
      doubts.length > 0 &&
      !(await ask({
        title: say("seat.ask", { round }),
        body: doubts.map((doubt) => <p>{doubt}</p>),
        yes: say("seat.anyway"),
      }))
    )
      return;
    await carryOut("POST", "rounds", { round, here, cut, anyway: doubts.length > 0 });
    setRoll({});
    goInstead("tournament", "rounds", round);
  }

  return (
    <>
      <div class="toolbar">
        <h2>{say("seat.who", { round })}</h2>
        <Search onInput={setSought} />
        <Button
          onClick={() =>
            tick(
              players.filter(({ next }) => next !== "withdrawn"),
              true,
            )
          }
        >
          {say("seat.all")}
        </Button>
        <Button onClick={() => tick(players, false)}>{say("seat.none")}</Button>
      </div>
      <p class="quiet">
        {say("seat.help")} <a href={href("tournament", "players")}>{say("seat.late")}</a>
      </p>
      <Form action={action} send={seat} disabled={here.length === 0}>
        <div class="panel roll">
          {found(players, sought).map((player) => (
            <label key={player.name} class="tick">
              <input
                type="checkbox"
                checked={isHere(player)}
                onChange={(event) => tick([player], event.currentTarget.checked)}
              />
              <span>
                <bdi>{player.name}</bdi> <Mark player={player} />
              </span>
            </label>
          ))}
        </div>
        <p role="status">
          <strong>{say("seat.count", { here: here.length, all: players.length })}</strong>
        </p>
        {cuts.length > 0 && (
          <label class="field narrow">
            <span>{say("seat.cut")}</span>
            <select value={cut ?? ""} onChange={(event) => setCut(Number(event.currentTarget.value) || undefined)}>
              <option value="">{say("seat.everybody")}</option>
              {cuts.map((size) => (
                <option value={size}>{say(size === 4 ? "seat.final" : "seat.stage", { count: size })}</option>
              ))}
            </select>
          </label>
        )}
        {cut && <p class="caution">{say("seat.cut-help")}</p>}
      </Form>
    </>
  );
}
