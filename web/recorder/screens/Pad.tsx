import type { VNode } from "preact";
import { art } from "../../shared/art.tsx";
import { Icon } from "../../shared/Icon.tsx";
import { classes } from "../../shared/parts.tsx";
import type { Action } from "../../shared/game.ts";
import type { State } from "../../wasm/referee.ts";
import { say } from "../say.ts";
import type { Controls } from "./GameScreen.tsx";

type Keyed = Exclude<Action, "pass">;

const pictures: Record<Keyed, VNode> = {
  attack: art("safw"),
  develop: art("naqsh"),
  gift: art("gift"),
  salam: art("back"),
  defend: art("kasr"),
  truce: art("truce"),
  hit: art("hit"),
  accept: <Icon name="yes" />,
  refuse: <Icon name="no" />,
};

interface Props {
  state: State;
  pressed?: Action;
  covered: boolean;
  onPress: (action: Action) => void;
  controls: Controls;
}

/** Each key has one place and one meaning for the whole game. Those that the rules allow now are lit, and the others work too. */
export function Pad({ state, pressed, covered, onPress, controls }: Props): VNode {
  const key = (action: Keyed): VNode => {
    const lit = state.legal_moves.some((move) => move.action === action);
    return (
      <button
        type="button"
        class={classes("key", `key-${action}`, lit && "lit", pressed === action && "pressed")}
        aria-describedby={lit ? undefined : "unexpected"}
        onClick={() => onPress(action)}
      >
        {pictures[action]}
        {say(`key.${action}`)}
      </button>
    );
  };
  return (
    <div class="pad" inert={covered} role="group" aria-label={say("pad")}>
      {(["attack", "develop", "gift", "salam", "defend", "truce", "hit"] as const).map(key)}
      <button type="button" class="key tool" data-repeats="undo" disabled={!controls.canUndo} onClick={controls.undo}>
        <Icon name="undo" />
        {say("undo")}
      </button>
      <button type="button" class="key tool" data-repeats="redo" disabled={!controls.redo} onClick={controls.redo}>
        <Icon name="redo" />
        {say("redo")}
      </button>
      {(["accept", "refuse"] as const).map(key)}
      <button type="button" class="key tool" onClick={() => controls.anyMove()}>
        <Icon name="pencil" />
        {say("key.other")}
      </button>
      <span id="unexpected" hidden>
        {say("key.unexpected")}
      </span>
    </div>
  );
}
