import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../shared/Button.tsx";
import { codeOf, colourOf } from "../../shared/codes.ts";
import { card, faceOf, Player } from "../../shared/parts.tsx";
import type { Seat } from "../../wasm/referee.ts";
import type { Hall } from "../hall.ts";
import { judge, tableAt } from "../judging.ts";
import { goBack } from "../navigation.ts";
import { useRecorder } from "../recording.ts";
import { say } from "../say.ts";
import { shelf } from "../shelf.ts";
import { isSame, type StoredGame } from "../stored.ts";
import { Bar } from "./Bar.tsx";
import { Choice } from "./Choice.tsx";
import { Notice } from "./Notice.tsx";

const UNSEEN = "CARD_UNSPECIFIED";

interface RowProps {
  title: string;
  size: number;
  /** Empty, or `size` cards of which some may be unseen. */
  cards: string[];
  /** In rows. */
  deck: string[][];
  onChange: (cards: string[]) => void;
}

/** A tap in the deck fills the marked place, and the mark moves on. */
function CardRow({ title, size, cards, deck, onChange }: RowProps): VNode {
  const places = Array.from({ length: size }, (_, index) => cards[index] ?? UNSEEN);
  const [marked, mark] = useState(Math.max(0, places.indexOf(UNSEEN)));
  const put = (code: string): void => {
    const next = places.with(marked, code);
    onChange(next.every((one) => one === UNSEEN) ? [] : next);
    mark((marked + 1) % size);
  };
  const pick = (code: string): VNode => (
    <button type="button" class="pick" value={code} onClick={() => put(code)}>
      {card(faceOf(code))}
    </button>
  );
  return (
    <section class="panel card-row" aria-label={title} data-repeats>
      <h2>{title}</h2>
      <div class="places">
        {places.map((code, index) => (
          <button type="button" class="pick" aria-pressed={index === marked} onClick={() => mark(index)}>
            {card(faceOf(code))}
            {index + 1}
          </button>
        ))}
      </div>
      <div class="deck" role="group" aria-label={say("cards.deck")}>
        <div>
          {deck.map((codes) => (
            <div>{codes.map(pick)}</div>
          ))}
        </div>
        {pick(UNSEEN)}
      </div>
    </section>
  );
}

/** Hands as dealt and castles as laid out, once nothing about them is secret. */
export function Cards({ game, hall }: { game: StoredGame; hall?: Hall }): VNode {
  const { record, problem, dismiss } = useRecorder(game, hall);
  const { state } = judge(game.events);
  const setUp = state.set_up;
  const [recorded] = useState(() => tableAt(game.events).game().seats);
  const [seats, setSeats] = useState(game.typedCards ?? recorded);
  const [shown, show] = useState(0);
  const { hand = [], castle = [] } = seats[shown];
  const colour = colourOf(seats[shown].colour);
  const codes = (all: Seat[]): unknown =>
    all.map((seat) => [seat.hand ?? [], seat.castle ?? []].map((cards) => cards.map(codeOf)));
  const differs = (typed: Seat[]): boolean => !isSame(codes(typed), codes(recorded));
  // What is typed is kept with the game at once, so that leaving this screen loses none of it.
  const change = (part: Partial<Seat>): void => {
    const typed = seats.with(shown, { ...seats[shown], ...part });
    setSeats(typed);
    shelf.update(game.key, { typedCards: differs(typed) ? typed : undefined });
  };
  const save = (): void => {
    if (differs(seats) && !record({ cards: seats })) return;
    shelf.update(game.key, { typedCards: undefined });
    goBack();
  };
  const arms = setUp.arms.map((kind) => state.seats.map((seat) => `${seat.colour} ${kind}`));
  return (
    <>
      <Bar title={say("cards.title")} />
      <main class="column">
        <p class="quiet">{say("cards.advice")}</p>
        {state.phase === "over" && (
          <>
            <Choice
              legend={say("result.player")}
              hideLegend
              kind="pairs"
              options={state.seats.map((seat, value) => ({ value, colour: seat.colour, shown: <Player {...seat} /> }))}
              value={shown}
              onChange={show}
            />
            <CardRow
              key={`hand ${colour}`}
              title={say("cards.hand")}
              size={setUp.hand_size}
              cards={hand}
              deck={arms}
              onChange={(cards) => change({ hand: cards })}
            />
            <CardRow
              key={`castle ${colour}`}
              title={say("cards.castle")}
              size={setUp.castle_size}
              cards={castle}
              deck={[setUp.castle.map((kind) => `${colour} ${kind}`)]}
              onChange={(cards) => change({ castle: cards })}
            />
            <div class="submit">
              {differs(seats) && (
                <p class="quiet" role="status">
                  {say("cards.fingerprint")}
                </p>
              )}
              <Button kind="primary" icon="yes" onClick={save}>
                {say("cards.add")}
              </Button>
            </div>
          </>
        )}
      </main>
      {problem && (
        <Notice title={say("not-recorded")} onClose={dismiss}>
          <p>{problem}</p>
        </Notice>
      )}
    </>
  );
}
