import type { ComponentChildren, VNode } from "preact";
import type { SeatFace } from "../parts/parts.js";
import type { Colour, State } from "../referee/referee.ts";
import { faceOf, nameOf, scoreOf, seat } from "./parts.tsx";
import { isolated, term } from "./texts.ts";

/** How the table lies before the one who looks at it. */
export interface Viewpoint {
  turned: number;
  mirrored: boolean;
}

interface Props {
  state: State;
  viewpoint?: Viewpoint;
  /** What to lay over a castle, such as a button. */
  over?: (colour: Colour) => VNode;
  /** The arena's content. */
  children?: ComponentChildren;
}

const times = <Item,>(count: number, item: Item): Item[] => Array.from({ length: Math.max(0, count) }, () => item);

function seatFace(state: State, colour: Colour, place: number): SeatFace {
  const { standing = 0, lost = [], developments = 0 } = state.castles[colour] ?? {};
  const held = state.cards_left[colour] ?? 0;
  const ruins = lost.map((kind) => faceOf(kind ? `${colour} ${kind}` : undefined));
  const name = nameOf(state, colour);
  const colourName = term(`colour.${colour}`);
  return {
    place,
    colour,
    name,
    label: name === colourName ? name : term("player.named", { name: isolated(name), colour: colourName }),
    score: scoreOf(state, colour),
    walls: [...times(standing, { ...faceOf(), colour }), ...ruins.map((face) => ({ ...face, destroyed: true, label: term("card.destroyed", { card: face.label }) }))],
    beside: times(developments, faceOf(`${colour} naqsh arm`)),
    hand: times(held, faceOf()),
    handNote: held > 0 ? String(held) : term("seat.no-cards"),
    words: { castle: term("seat.castle"), hand: term("seat.hand") },
    moving: state.attack ? state.attack.attacker === colour : state.turn.includes(colour),
    aimedAt: state.attack?.castle === colour,
  };
}

/** Says in a word what the frame round a castle means. */
function Role({ state: { attack, turn }, colour }: { state: State; colour: Colour }): VNode | null {
  if (attack?.castle === colour) return <span class="role attacked">{term("seat.attacked")}</span>;
  if (attack ? attack.attacker !== colour : !turn.includes(colour)) return null;
  return <span class="role">{term(attack ? "seat.attacker" : "seat.turn")}</span>;
}

/** The table as everybody sees it. */
export function Board({ state, viewpoint = { turned: 0, mirrored: false }, over, children }: Props): VNode {
  const count = state.seats.length;
  const placeOf = (index: number): number => ((viewpoint.mirrored ? count + 1 - index : index) + viewpoint.turned) % count;
  return (
    <div class={`board seats-${count}`}>
      <div class="arena">{children}</div>
      {state.seats.map(({ colour }, index) => seat(seatFace(state, colour, placeOf(index)), <Role state={state} colour={colour} />, <>{over?.(colour)}</>))}
    </div>
  );
}
