import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../shared/Button.tsx";
import { Player } from "../../shared/parts.tsx";
import { useTyped } from "../../shared/preferences.ts";
import type { ByColour } from "../../shared/game.ts";
import type { Score, State } from "../../wasm/referee.ts";
import { latestInWords } from "../judging.ts";
import { wholeNumber } from "../numbers.ts";
import { say } from "../say.ts";
import type { StoredGame } from "../stored.ts";
import type { Controls } from "./GameScreen.tsx";

interface Props {
  game: StoredGame;
  state: State;
  controls: Controls;
  /** Shown in place of the form. */
  instead?: VNode;
  onCount: (scores: Score[]) => void;
}

/** Shows no score: the table's count checks the record only if it is made apart from it. */
export function Count({ game, state, controls, instead, onCount }: Props): VNode {
  const [typed, setTyped] = useTyped<ByColour<string>>(
    "count",
    [game.key, game.events.length, JSON.stringify(state.seats)],
    {},
  );
  const headline = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => headline.current?.focus(), []);
  const scores = state.seats.flatMap(({ colour }) => {
    const points = wholeNumber(typed[colour] ?? "");
    return points === undefined ? [] : { player: colour, points };
  });
  const isWhole = scores.length === state.seats.length;
  const submit = (event: Event): void => {
    event.preventDefault();
    if (isWhole) onCount(scores);
  };
  if (instead)
    return (
      <main class="column">
        <h2 class="headline">{say("count.title")}</h2>
        {instead}
      </main>
    );
  return (
    <main>
      <form class="column" onSubmit={submit}>
        <h2 class="headline" tabIndex={-1} ref={headline}>
          {say("count.title")}
        </h2>
        {game.hall?.closed && <p class="foul">{say("count.closed")}</p>}
        <p>{say("count.advice")}</p>
        {state.seats.map((seat) => (
          <label class={`count-row ${seat.colour}`}>
            <Player {...seat} />
            <input
              inputMode="numeric"
              autocomplete="off"
              maxLength={6}
              aria-invalid={Boolean(typed[seat.colour]) && scores.every(({ player }) => player !== seat.colour)}
              value={typed[seat.colour] ?? ""}
              onInput={(event) => setTyped({ ...typed, [seat.colour]: event.currentTarget.value })}
            />
          </label>
        ))}
        <Button kind="primary" icon="yes" disabled={!isWhole}>
          {say("count.compare")}
        </Button>
        <Button onClick={() => onCount([])}>
          {say(Object.keys(state.result).length > 0 ? "count.withdraw" : "count.skip")}
        </Button>
        <p class="quiet">{latestInWords(game)}</p>
        <div class="pair submit tools">
          <Button icon="undo" repeats="undo" onClick={controls.undo}>
            {say("undo")}
          </Button>
          <Button icon="menu" onClick={() => controls.listMoves()}>
            {say("menu.record")}
          </Button>
          <Button icon="pencil" onClick={() => controls.anyMove()}>
            {say("key.other")}
          </Button>
        </div>
      </form>
    </main>
  );
}
