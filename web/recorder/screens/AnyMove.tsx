import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../shared/Button.tsx";
import { ARMS, codeOf, colourOf, FEET, kindOf, type Kind } from "../../shared/codes.ts";
import { Icon } from "../../shared/Icon.tsx";
import { emblem, Player } from "../../shared/parts.tsx";
import { Sheet } from "../../shared/Sheet.tsx";
import { term } from "../../shared/texts.ts";
import type { Action, Colour } from "../../shared/game.ts";
import type { Amend, Happening, LoggedMove, State } from "../../wasm/referee.ts";
import { replacing } from "../events.ts";
import { isOfAMove, judge, tableAt } from "../judging.ts";
import { say } from "../say.ts";
import type { StoredGame } from "../stored.ts";
import { Choice } from "./Choice.tsx";

const ACTIONS: Action[] = ["attack", "develop", "gift", "salam", "pass", "defend", "truce", "accept", "refuse", "hit"];
// The fields that the log's format gives each action. A Salam's card is face down, so nobody can enter it.
const WITH_CASTLE: Action[] = ["attack", "develop", "gift", "hit"];
const WITH_CARD: Action[] = [...WITH_CASTLE, "defend", "truce"];
const OF_A_CARD = ["wrong-card", "wrong-colour", "wrong-castle"];

interface Props {
  game: StoredGame;
  state: State;
  /** What the form starts from. */
  given?: Partial<LoggedMove>;
  /** The place among the earlier moves that it is for. Without one, it is the next move. */
  place?: Place;
  onRecord: (happening: Happening) => void;
  onClose: () => void;
}

export interface Place {
  at: number;
  remove: number;
}

/** Any move by anybody with any card, since the scorer writes down what happened. */
export function AnyMove({ game, state, given = {}, place, onRecord, onClose }: Props): VNode {
  const [player, setPlayer] = useState(given.player ? colourOf(given.player) : undefined);
  const [action, setAction] = useState(given.action ? (codeOf(given.action) as Action) : undefined);
  const [castle, setCastle] = useState(given.castle ? colourOf(given.castle) : undefined);
  const [colour, setColour] = useState(given.card ? colourOf(given.card) : undefined);
  const [kind, setKind] = useState(given.card ? kindOf(given.card) : undefined);
  const [slot, setSlot] = useState(given.slot);
  const [note, setNote] = useState(given.note ?? "");

  // The card was that of the move as it stood, and would make a foul of another.
  const changing =
    <Value,>(set: (value: Value) => void) =>
    (value: Value): void => {
      set(value);
      if (given.card === undefined || `${colour} ${kind}` !== codeOf(given.card)) return;
      setKind(undefined);
      setColour(undefined);
    };
  const changeAction = (next?: Action): void => {
    setAction(next);
    if (given.castle && castle === colourOf(given.castle)) setCastle(undefined);
  };
  const changePlayer = (next?: Colour): void => {
    setPlayer(next);
    if (action === "develop" && (castle ?? player) === player) changing(setCastle)(undefined);
  };

  const hasCastle = action !== undefined && WITH_CASTLE.includes(action);
  const hasCard = action !== undefined && WITH_CARD.includes(action);
  const needsColour = hasCard && kind && !colour;
  const move = player &&
    action &&
    !needsColour && {
      player,
      action,
      castle: hasCastle ? castle : undefined,
      card: hasCard && kind ? `${colour} ${kind}` : undefined,
      slot: action === "hit" ? slot : undefined,
      note: note.trim() || undefined,
    };
  const fouls = judge(game.events).findings.flatMap(({ code, move }) => (OF_A_CARD.includes(code) ? move : []));
  const table = tableAt(game.events);
  const amend = (mended: LoggedMove, { at, remove }: Place): Amend =>
    remove ? replacing(game.events, at, mended, fouls) : { at, remove, moves: [mended] };
  const happening = move && (place ? { amend: amend(move, place) } : { move });
  const preview = happening ? table.preview(happening) : undefined;
  const findings = Array.isArray(preview) ? preview.filter(isOfAMove) : undefined;

  const usual = { value: undefined, shown: say("any.usual") };
  const colours = state.seats.map((seat) => ({
    value: seat.colour,
    colour: seat.colour,
    shown: emblem(),
    label: term(`colour.${seat.colour}`),
  }));
  const players = state.seats.map((seat) => ({ value: seat.colour, colour: seat.colour, shown: <Player {...seat} /> }));
  const slots = Array.from({ length: state.set_up.castle_size }, (_, index) => ({
    value: index + 1,
    shown: index + 1,
  }));

  const summary = (
    <p class="preview" aria-live="polite">
      <span>
        {move && findings
          ? table.describe(move)
          : say(player && action ? `any.needs-${needsColour ? "colour" : "castle"}` : "any.needs-move")}
      </span>
      <strong>
        {Boolean(findings?.length) && <Icon name="flag" />} {findings?.map(({ heading }) => heading).join(" · ")}
      </strong>
    </p>
  );
  return (
    <Sheet
      title={
        place ? say(place.remove ? "amend.change.title" : "amend.insert.title", { number: place.at }) : say("any.title")
      }
      onClose={onClose}
      actions={
        <>
          {summary}
          <Button kind="primary" disabled={!findings} onClick={() => happening && onRecord(happening)}>
            {say("any.record")}
          </Button>
        </>
      }
    >
      <div class="any-move">
        <Choice<Colour | undefined>
          legend={say("any.player")}
          kind="pairs"
          options={players}
          value={player}
          onChange={changePlayer}
        />
        <Choice<Action | undefined>
          legend={say("any.action")}
          kind="fives"
          options={ACTIONS.map((value) => ({ value, shown: say(`key.${value}`) }))}
          value={action}
          onChange={changing(changeAction)}
        />
        {hasCastle && (
          <Choice<Colour | undefined>
            legend={say("any.castle")}
            kind="fives"
            options={[usual, ...colours]}
            value={castle}
            onChange={changing(setCastle)}
          />
        )}
        {hasCard && (
          <Choice<Kind | undefined>
            legend={say("any.card")}
            kind="fours"
            options={[usual, ...[...ARMS, ...FEET].map((value) => ({ value, shown: term(`kind.${value}`) }))]}
            value={kind}
            onChange={setKind}
          />
        )}
        {hasCard && kind && (
          <Choice<Colour | undefined>
            legend={say("any.colour")}
            options={colours}
            value={colour}
            onChange={setColour}
          />
        )}
        {action === "hit" && (
          <Choice<number | undefined>
            legend={say("any.slot")}
            options={[{ value: undefined, shown: term("card.unseen") }, ...slots]}
            value={slot}
            onChange={setSlot}
          />
        )}
        <label class="field">
          {say("any.note")}
          <input dir="auto" maxLength={200} value={note} onInput={(event) => setNote(event.currentTarget.value)} />
        </label>
      </div>
    </Sheet>
  );
}
