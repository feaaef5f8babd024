import { createContext, type ComponentChildren, type VNode } from "preact";
import { useContext, useMemo } from "preact/hooks";
import type { SeatFace } from "./parts.js";
import type { Colour, State } from "../wasm/referee.ts";
import { faceOf, nameOf, scoreOf, seat } from "./parts.tsx";
import { isolated, language, term } from "./texts.ts";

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

function roleOf({ attack, turn }: State, colour: Colour): "attacked" | "attacker" | "turn" | undefined {
  if (!attack) return turn.includes(colour) ? "turn" : undefined;
  if (attack.castle === colour) return "attacked";
  return attack.attacker === colour ? "attacker" : undefined;
}

function seatFace(state: State, colour: Colour, place: number): SeatFace {
  const { standing = 0, lost = [], developments = 0 } = state.castles[colour] ?? {};
  const held = state.cards_left[colour] ?? 0;
  const back = faceOf();
  const ruins = lost.map((kind) => faceOf(kind ? `${colour} ${kind}` : undefined));
  const name = nameOf(state, colour);
  const role = roleOf(state, colour);
  const colourName = term(`colour.${colour}`);
  return {
    place,
    colour,
    name,
    label: name === colourName ? name : term("player.named", { name: isolated(name), colour: colourName }),
    score: scoreOf(state, colour),
    walls: [...times(standing, { ...back, colour }), ...ruins.map((face) => ({ ...face, destroyed: true, label: term("card.destroyed", { card: face.label }) }))],
    beside: times(developments, faceOf(`${colour} naqsh arm`)),
    hand: times(held, back),
    handNote: held > 0 ? String(held) : term("seat.no-cards"),
    words: { castle: term("seat.castle"), hand: term("seat.hand") },
    moving: role === "turn" || role === "attacker",
    aimedAt: role === "attacked",
  };
}

const Overlay = createContext<Props["over"]>(undefined);
const Over = ({ colour }: { colour: Colour }): VNode | null => useContext(Overlay)?.(colour) ?? null;

/** A move changes little, so a castle that looks the same is not built again. */
function Seat({ state, colour, place }: { state: State; colour: Colour; place: number }): VNode {
  const role = roleOf(state, colour);
  const looks = JSON.stringify([nameOf(state, colour), state.castles[colour], state.cards_left[colour], scoreOf(state, colour), role]);
  return useMemo(
    () => seat(seatFace(state, colour, place), <Over colour={colour} />, ...(role ? [<span class={`role ${role}`}>{term(`seat.${role}`)}</span>] : [])),
    [looks, place, language()],
  );
}

/** The table as everybody sees it. */
export function Board({ state, viewpoint = { turned: 0, mirrored: false }, over, children }: Props): VNode {
  const count = state.seats.length;
  const placeOf = (index: number): number => ((viewpoint.mirrored ? count + 1 - index : index) + viewpoint.turned) % count;
  return (
    <div class={`board seats-${count}`}>
      <div class="arena">{children}</div>
      <Overlay.Provider value={over}>
        {state.seats.map(({ colour }, index) => <Seat key={colour} state={state} colour={colour} place={placeOf(index)} />)}
      </Overlay.Provider>
    </div>
  );
}
