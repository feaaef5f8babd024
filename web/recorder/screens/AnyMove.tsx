import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../shared/Button.tsx";
import { ARMS, FEET, type Kind } from "../../shared/codes.ts";
import { Icon } from "../../shared/Icon.tsx";
import { emblem, Player } from "../../shared/parts.tsx";
import { Sheet } from "../../shared/Sheet.tsx";
import { term } from "../../shared/texts.ts";
import type { Action, Colour, LoggedMove, State } from "../../wasm/referee.ts";
import { tableAt } from "../judging.ts";
import { say } from "../say.ts";
import type { StoredGame } from "../stored.ts";
import { Choice } from "./Choice.tsx";

const ACTIONS: Action[] = ["attack", "develop", "gift", "salam", "pass", "defend", "truce", "accept", "refuse", "hit"];
// The fields that the log's format gives each action. A Salam's card is face down, so nobody can enter it.
const WITH_CASTLE: Action[] = ["attack", "develop", "gift", "hit"];
const WITH_CARD: Action[] = [...WITH_CASTLE, "defend", "truce"];

interface Props {
  game: StoredGame;
  state: State;
  action?: Action;
  onPlay: (move: LoggedMove) => void;
  onClose: () => void;
}

/** Any move by anybody with any card, since the scorer writes down what happened. */
export function AnyMove({ game, state, action: given, onPlay, onClose }: Props): VNode {
  const [player, setPlayer] = useState<Colour>();
  const [action, setAction] = useState(given);
  const [castle, setCastle] = useState<Colour>();
  const [colour, setColour] = useState<Colour>();
  const [kind, setKind] = useState<Kind>();
  const [slot, setSlot] = useState<number>();
  const [note, setNote] = useState("");

  const hasCastle = action !== undefined && WITH_CASTLE.includes(action);
  const hasCard = action !== undefined && WITH_CARD.includes(action);
  const needsColour = hasCard && kind && !colour;
  const move = player && action && !needsColour && {
    player,
    action,
    castle: hasCastle ? castle : undefined,
    card: hasCard && kind ? `${colour} ${kind}` : undefined,
    slot: action === "hit" ? slot : undefined,
    note: note.trim() || undefined,
  };
  const table = tableAt(game.events);
  const preview = move ? table.preview(move) : undefined;
  const findings = Array.isArray(preview) ? preview : undefined;

  const usual = { value: undefined, shown: say("any.usual") };
  const colours = state.seats.map((seat) => ({ value: seat.colour, colour: seat.colour, shown: emblem(), label: term(`colour.${seat.colour}`) }));
  const players = state.seats.map((seat) => ({ value: seat.colour, colour: seat.colour, shown: <Player {...seat} /> }));
  const slots = Array.from({ length: state.set_up.castle_size }, (_, index) => ({ value: index + 1, shown: index + 1 }));

  const summary = (
    <p class="preview" aria-live="polite">
      <span>{move && findings ? table.describe(move) : say(player && action ? `any.needs-${needsColour ? "colour" : "castle"}` : "any.needs-move")}</span>
      <strong>
        {Boolean(findings?.length) && <Icon name="flag" />} {findings?.map(({ title }) => title).join(" · ")}
      </strong>
    </p>
  );
  return (
    <Sheet title={say("any.title")} onClose={onClose} actions={<>{summary}<Button kind="primary" disabled={!findings} onClick={() => move && onPlay(move)}>{say("any.record")}</Button></>}>
      <div class="any-move">
        <Choice<Colour | undefined> legend={say("any.player")} kind="pairs" options={players} value={player} onChange={setPlayer} />
        <Choice<Action | undefined> legend={say("any.action")} kind="fives" options={ACTIONS.map((value) => ({ value, shown: say(`key.${value}`) }))} value={action} onChange={setAction} />
        {hasCastle && <Choice<Colour | undefined> legend={say("any.castle")} kind="fives" options={[usual, ...colours]} value={castle} onChange={setCastle} />}
        {hasCard && <Choice<Kind | undefined> legend={say("any.card")} kind="fours" options={[usual, ...[...ARMS, ...FEET].map((value) => ({ value, shown: term(`kind.${value}`) }))]} value={kind} onChange={setKind} />}
        {hasCard && kind && <Choice<Colour | undefined> legend={say("any.colour")} options={colours} value={colour} onChange={setColour} />}
        {action === "hit" && <Choice<number | undefined> legend={say("any.slot")} options={[{ value: undefined, shown: term("card.unseen") }, ...slots]} value={slot} onChange={setSlot} />}
        <label class="field">
          {say("any.note")}
          <input dir="auto" maxLength={200} value={note} onInput={(event) => setNote(event.currentTarget.value)} />
        </label>
      </div>
    </Sheet>
  );
}
