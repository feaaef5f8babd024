import { createContext, type ComponentChildren, type VNode } from "preact";
import { useContext, useMemo } from "preact/hooks";
import type { Colour, Position } from "./game.ts";
import { card, classes, emblem, faceOf, nameOf, scoreOf, shownFace, teamOf, type CardFace } from "./parts.tsx";
import { isolated, language, term } from "./texts.ts";

/** How the table lies before the one who looks at it. */
export interface Viewpoint {
  turned: number;
  mirrored: boolean;
}

interface Props {
  state: Position;
  viewpoint?: Viewpoint;
  /** What to lay over a castle, such as a button. */
  over?: (colour: Colour) => VNode;
  /** The arena's content. */
  children?: ComponentChildren;
}

interface SeatProps {
  state: Position;
  colour: Colour;
  /** From 0, round the table. */
  place: number;
}

const LONGEST_NAME_ON_A_LINE = 7;
/** Only faulty moves can add more. */
const MOST_DEVELOPMENTS_DRAWN = 12;

const times = <Item,>(count: number, item: Item): Item[] => Array.from({ length: Math.max(0, count) }, () => item);

function roleOf({ attack, turn }: Position, colour: Colour): "attacked" | "attacker" | "turn" | undefined {
  if (!attack) return turn.includes(colour) ? "turn" : undefined;
  if (attack.castle === colour) return "attacked";
  return attack.attacker === colour ? "attacker" : undefined;
}

function wallsOf(state: Position, colour: Colour): CardFace[] {
  const { standing = 0, lost = [], cards } = state.castles[colour] ?? {};
  const ruins = lost.map((kind) => ({ card: kind ? `${colour} ${kind}` : undefined, destroyed: true as const }));
  return (cards ?? [...times(standing, {}), ...ruins]).map((shown) => ({ colour, ...shownFace(shown) }));
}

const row = (kind: string, label: string, faces: CardFace[]): VNode => (
  <div class={`cards ${kind}`} role="group" aria-label={label}>
    {faces.map((face) => (
      <span class={classes("place", face.art === "back" && "face-down")}>{card(face)}</span>
    ))}
  </div>
);

const Overlay = createContext<Props["over"]>(undefined);
const Over = ({ colour }: { colour: Colour }): VNode | null => useContext(Overlay)?.(colour) ?? null;

function drawSeat({ state, colour, place }: SeatProps): VNode {
  const held = state.cards_left[colour] ?? 0;
  const developments = Math.min(state.castles[colour]?.developments ?? 0, MOST_DEVELOPMENTS_DRAWN);
  const name = nameOf(state, colour);
  const role = roleOf(state, colour);
  const colourName = term(`colour.${colour}`);
  const label = name === colourName ? name : term("player.named", { name: isolated(name), colour: colourName });
  return (
    <div
      class={classes("seat", `seat-${place}`, colour, role && (role === "attacked" ? "aimed-at" : "moving"))}
      role="group"
      aria-label={label}
    >
      <div class="seat-top">
        {emblem()}
        <bdi class={classes("seat-name", name.length > LONGEST_NAME_ON_A_LINE && "long")} title={label}>
          {name}
        </bdi>
        <span class="score">
          <bdi dir="ltr">{scoreOf(state, colour)}</bdi>
        </span>
      </div>
      <div class="seat-cards">
        {row("walls", term("seat.castle"), wallsOf(state, colour))}
        <div class="seat-foot">
          {row("hand", term("seat.hand"), state.hands?.[colour]?.map(shownFace) ?? times(held, faceOf()))}
          <span class="hand-note">{held > 0 ? held : term("seat.no-cards")}</span>
          {developments > 0 && row("beside", term("seat.castle"), times(developments, faceOf(`${colour} naqsh arm`)))}
        </div>
      </div>
      {state.teams && <span class="team">{term("seat.team", { team: teamOf(state, colour) })}</span>}
      <Over colour={colour} />
      {role && <span class={`role ${role}`}>{term(`seat.${role}`)}</span>}
    </div>
  );
}

/** A move changes little, so a castle that looks the same is not built again. */
function Seat(props: SeatProps): VNode {
  const { state, colour, place } = props;
  const looks = JSON.stringify([
    nameOf(state, colour),
    state.castles[colour],
    state.hands?.[colour] ?? state.cards_left[colour],
    scoreOf(state, colour),
    roleOf(state, colour),
    state.teams && teamOf(state, colour),
  ]);
  return useMemo(() => drawSeat(props), [looks, place, language()]);
}

/** The table, with whatever cards the position shows. */
export function Board({ state, viewpoint = { turned: 0, mirrored: false }, over, children }: Props): VNode {
  const count = state.seats.length;
  const placeOf = (index: number): number =>
    ((viewpoint.mirrored ? count + 1 - index : index) + viewpoint.turned) % count;
  return (
    <div class={`board seats-${count}`}>
      <div class="arena">{children}</div>
      <Overlay.Provider value={over}>
        {state.seats.map(({ colour }, index) => (
          <Seat key={colour} state={state} colour={colour} place={placeOf(index)} />
        ))}
      </Overlay.Provider>
    </div>
  );
}
