import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../shared/Button.tsx";
import { Sheet } from "../../shared/Sheet.tsx";
import type { Happening, State } from "../../wasm/referee.ts";
import { withAnswers } from "../events.ts";
import { tableAt } from "../judging.ts";
import { say } from "../say.ts";
import type { StoredGame } from "../stored.ts";
import { AnyMove, type Place } from "./AnyMove.tsx";
import { Entries } from "./Entries.tsx";

interface Props {
  game: StoredGame;
  state: State;
  /** The move to open with. */
  number?: number;
  /** Without it the list is only read. */
  onRecord?: (happening: Happening) => void;
  onClose: () => void;
}

/** The list of moves, from which any of them is changed or removed, or gets one put beside it. */
export function Moves({ game, state, number: given, onRecord, onClose }: Props): VNode {
  const stored = game.events.length;
  const [choice, choose] = useState<{ number?: number; place?: Place; stored: number }>({ number: given, stored });
  // Once the game has changed, the number may be another move's.
  const { number, place } = choice.stored === stored ? choice : {};
  const backToList = (): void => choose({ stored });

  if (!number || !onRecord) {
    return (
      <Sheet key="list" title={say("menu.record")} onClose={onClose}>
        {onRecord && <p class="quiet">{say("amend.advice")}</p>}
        <Entries game={game} onChoose={onRecord && ((number) => choose({ number, stored }))} />
      </Sheet>
    );
  }
  const [move, ...answers] = withAnswers(game.events, number);
  if (place)
    return (
      <AnyMove
        game={game}
        state={state}
        given={place.remove ? move : {}}
        place={place}
        onRecord={onRecord}
        onClose={backToList}
      />
    );
  const edit = (at: number, remove: number) => (): void => choose({ number, place: { at, remove }, stored });
  const remove = (count: number) => (): void => onRecord({ amend: { at: number, remove: count, moves: [] } });
  return (
    <Sheet key="move" title={say("amend.title", { number })} onClose={backToList}>
      <p>
        <b>{tableAt(game.events).describe(move)}</b>
      </p>
      <Button icon="pencil" onClick={edit(number, 1)}>
        {say("amend.change")}
      </Button>
      <Button icon="plus" onClick={edit(number, 0)}>
        {say("amend.before")}
      </Button>
      <Button icon="plus" onClick={edit(number + 1, 0)}>
        {say("amend.after")}
      </Button>
      {answers.length > 0 && (
        <Button kind="danger" icon="bin" onClick={remove(1 + answers.length)}>
          {say("amend.remove-all")}
        </Button>
      )}
      <Button kind="danger" icon="bin" onClick={remove(1)}>
        {say(answers.length > 0 ? "amend.remove-alone" : "amend.remove")}
      </Button>
    </Sheet>
  );
}
