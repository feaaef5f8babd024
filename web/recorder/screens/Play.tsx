import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { art } from "../../shared/art.tsx";
import { Board, type Viewpoint } from "../../shared/Board.tsx";
import { Button } from "../../shared/Button.tsx";
import { kindOf, type Kind } from "../../shared/codes.ts";
import { Icon } from "../../shared/Icon.tsx";
import { redraw } from "../../shared/mount.tsx";
import { card, classes, faceOf, playerIn } from "../../shared/parts.tsx";
import { term } from "../../shared/texts.ts";
import type { Action, Colour } from "../../shared/game.ts";
import type { State } from "../../wasm/referee.ts";
import { useWakeLock } from "../device.ts";
import { historyOf } from "../events.ts";
import { latestInWords, type Judgement } from "../judging.ts";
import { say } from "../say.ts";
import type { StoredGame } from "../stored.ts";
import { begin, complete, fitting, missingFrom, type Draft } from "../usual.ts";
import { Entries } from "./Entries.tsx";
import type { Controls } from "./GameScreen.tsx";
import { Pad } from "./Pad.tsx";

// A tablet on its side has room for the moves so far.
const roomy = matchMedia("(orientation: landscape) and (height >= 40rem)");
roomy.addEventListener("change", () => redraw());

function situation(state: State): string {
  const { attack, offer, turn } = state;
  if (attack && offer)
    return say("now.truce", { attacker: playerIn(state, attack.attacker), player: playerIn(state, offer.player) });
  if (attack)
    return say("now.attack", { attacker: playerIn(state, attack.attacker), castle: playerIn(state, attack.castle) });
  if (turn.length === 0) return say("now.nobody");
  return say("now.turn", { player: turn.map((colour) => playerIn(state, colour)).join(term("list.or")) });
}

function question(state: State, { action, player }: Draft): string {
  if (player && action === "hit" && state.attack)
    return say("ask.hit", { castle: playerIn(state, state.attack.castle) });
  if (player) return say(action === "attack" ? "ask.attacked" : "ask.given");
  return say(action === "defend" || action === "truce" ? `ask.${action}` : "ask.player");
}

/** Lies over the keys, so that the castle stays in sight. */
function HitCards({
  state,
  draft,
  onChoose,
  onCancel,
}: {
  state: State;
  draft: Draft;
  onChoose: (draft: Draft) => void;
  onCancel: () => void;
}): VNode {
  const castle = state.attack?.castle as Colour;
  const standing = fitting(state, draft).flatMap((move) => (move.card ? kindOf(move.card) : []));
  // A kind that is all gone keeps its place, dimmed.
  const kinds = [...new Set([...(state.set_up.castle as Kind[]), ...standing])];
  return (
    <div class="hit-cards" role="group" aria-label={question(state, draft)}>
      <div>
        {kinds.map((kind) => (
          <button
            type="button"
            class={classes("pick", standing.length > 0 && !standing.includes(kind) && "unlikely")}
            value={`${castle} ${kind}`}
            aria-label={term(`kind.${kind}`)}
            onClick={() => onChoose({ ...draft, castle, card: `${castle} ${kind}` })}
          >
            {card({ ...faceOf(`${castle} ${kind}`), ...(kind === "naqsh arm" && { name: term("kind.naqsh arm") }) })}
          </button>
        ))}
      </div>
      <div class="pair">
        <Button icon="no" onClick={onCancel}>
          {say("cancel")}
        </Button>
        <Button onClick={() => onChoose({ ...draft, castle })}>{say("ask.hit.unseen")}</Button>
      </div>
    </div>
  );
}

interface Props {
  game: StoredGame;
  judgement: Judgement;
  viewpoint: Viewpoint;
  controls: Controls;
  /** Shown in place of the keys. */
  instead?: VNode;
}

export function Play({ game, judgement: { state, findings }, viewpoint, controls, instead }: Props): VNode {
  const [begun, setBegun] = useState<{ draft: Draft; stored: number }>();
  // A half-entered move is forgotten once the game changes, by that move or under it.
  const draft = begun?.stored === game.events.length && !instead ? begun.draft : undefined;
  const missing = draft && missingFrom(draft);
  const pressedKey = useRef<HTMLElement>(null);
  const { latest } = historyOf(game.events);
  useWakeLock();

  // The keyboard's focus goes to the castles or cards for the second press, and then comes back. It moves after
  // the paint, since focusing lays the page out.
  useEffect(() => {
    const next = missing
      ? document.querySelector<HTMLElement>(".target:not(.unlikely), .pick:not(.unlikely)")
      : pressedKey.current;
    next?.focus({ preventScroll: true });
  }, [missing, draft?.action]);

  const cancel = (): void => setBegun(undefined);
  const finish = (whole: Draft): void => {
    // Removing a castle's button while it has the focus would lay the page out twice.
    if (draft) (document.activeElement as HTMLElement | null)?.blur();
    controls.play(complete(state, whole));
  };
  const advance = (next: Draft): void =>
    missingFrom(next) ? setBegun({ draft: next, stored: game.events.length }) : finish(next);
  const press = (action: Action): void => {
    pressedKey.current = document.querySelector(`.key-${action}`);
    if (draft?.action === action) cancel();
    // With no attack, the castle hit has to be named too.
    else if (action === "hit" && !state.attack) controls.anyMove(action);
    else advance(begin(state, action));
  };

  const target =
    (field: "player" | "castle", current: Draft) =>
    (colour: Colour): VNode => {
      const next = { ...current, [field]: colour };
      // What the rules allow to nobody puts no castle in the shade.
      const unlikely = fitting(state, next).length === 0 && fitting(state, current).length > 0;
      return (
        <button
          type="button"
          class={classes("target", unlikely && "unlikely")}
          aria-label={playerIn(state, colour)}
          aria-describedby={unlikely ? "unexpected" : undefined}
          onClick={() => advance(next)}
        />
      );
    };
  const { last } = state;
  const isAsking = draft && (missing === "player" || missing === "castle");

  return (
    <main class={classes("play", isAsking && "aiming")} onKeyDown={(event) => event.key === "Escape" && cancel()}>
      <Board state={state} viewpoint={viewpoint} over={isAsking ? target(missing, draft) : undefined}>
        <span class="played" aria-hidden="true">
          {last?.card || last?.action === "salam" ? card(faceOf(last.card)) : art(state.attack ? "safw" : "base")}
        </span>
        <div class={classes("caption", draft && "asking")} aria-live="polite" aria-atomic="true">
          <p class="aside">
            {findings.some(({ move }) => move === latest?.number) && (
              <span role="img" aria-label={say("foul.title")}>
                <Icon name="flag" />{" "}
              </span>
            )}
            {latestInWords(game) ?? say("now.first")}
          </p>
          <p class="said">{draft ? question(state, draft) : situation(state)}</p>
        </div>
      </Board>
      {roomy.matches && <Entries game={game} onChoose={instead ? undefined : controls.listMoves} />}
      {instead ?? (
        <Pad state={state} covered={missing === "card"} pressed={draft?.action} onPress={press} controls={controls} />
      )}
      {draft && missing === "card" && <HitCards state={state} draft={draft} onChoose={finish} onCancel={cancel} />}
    </main>
  );
}
