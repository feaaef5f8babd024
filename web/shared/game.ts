// A game as the program's JSON gives it. docs/table.md describes a position and a state.

export type Colour = "blue" | "yellow" | "red" | "green";
export type ByColour<Value> = Partial<Record<Colour, Value>>;
export type Action =
  "attack" | "defend" | "truce" | "accept" | "refuse" | "hit" | "develop" | "gift" | "salam" | "pass";
export type Verdict = "legal" | "illegal" | "unfinished" | "unreadable";

/** A move as reports print it; a card is such as "blue safw arm". */
export interface Move {
  player: Colour;
  action: Action;
  card?: string;
  castle?: Colour;
  slot?: number;
}

/** With no `card`, it is not known. */
export interface ShownCard {
  card?: string;
  inferred?: true;
  destroyed?: true;
}

export interface Castle {
  size: number;
  standing: number;
  /** The kind of each card that is gone, such as "naqsh foot"; null where nobody named it. */
  lost: (string | null)[];
  slots_hit: number[];
  developments: number;
  /** Only for one who may see its layout. */
  cards?: ShownCard[];
}

export interface Position {
  phase: "turn" | "attack" | "truce" | "over";
  turn: Colour[];
  attack: { attacker: Colour; castle: Colour } | null;
  offer: { player: Colour } | null;
  scores: ByColour<number | null>;
  possible_scores: ByColour<number[]>;
  castles: ByColour<Castle>;
  cards_left: ByColour<number>;
  /** Only those that the viewer may see. */
  hands?: ByColour<ShownCard[]>;
  seats: { colour: Colour; name: string }[];
  teams: boolean;
}

export interface Finding {
  code: string;
  /** As recorded; 0 for the set-up and the result. */
  move: number;
  player: Colour;
  clause?: string;
  basis?: "sheet" | "ruling" | "option";
  title: string;
  /** The title with its place, and with its player if it is a foul. */
  heading: string;
  /** Whether the log proves it to be that player's doing. */
  foul: boolean;
  /** Its move in words. */
  sentence?: string;
  message: string;
}

/** The opening, or one move. */
export interface Frame {
  /** As recorded. A move that the arbiter inserted has the number of the one after it. */
  number: number;
  sentence: string;
  move?: Move;
  card?: ShownCard;
  /** What the arbiter has done to the move. */
  mark?: "struck" | "replaced" | "inserted";
  /** The first frame has the whole position. The others leave out the seats, castles and hands that are as before. */
  changes: Partial<Position>;
  findings?: Finding[];
  notes?: string[];
}

export interface Replay {
  frames: Frame[];
}

/** The position after each frame. */
export function positionsOf({ frames }: Replay): Position[] {
  let last = frames[0].changes as Position;
  return frames.map(({ changes }) => {
    last = {
      ...last,
      ...changes,
      castles: { ...last.castles, ...changes.castles },
      cards_left: { ...last.cards_left, ...changes.cards_left },
      hands: { ...last.hands, ...changes.hands },
    };
    return last;
  });
}

/** The frame of the recorded move with that number, or of the nearest. */
export function frameNumbered({ frames }: Replay, number: number): number {
  if (!(number > 0)) return 0;
  const found = frames.findIndex((frame) => frame.number === number && frame.mark !== "inserted");
  return found < 0 ? frames.length - 1 : found;
}
