import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { frameNumbered, type Replay as ReplayJson } from "../game.ts";
import { Seats, Status } from "../GameCard.tsx";
import { Replay } from "../Replay.tsx";
import { Sheet } from "../Sheet.tsx";
import { isolated } from "../texts.ts";
import { currentPlace, fieldsOf, gameLink, leaveGame, playerLink, setAddress } from "./address.ts";
import { say, type ListedGame, type Results } from "./model.ts";

/** The address follows the move, by its recorded number, so that a link outlasts an arbiter's insert. */
function LinkedReplay({ replay, anchor }: { replay: ReplayJson; anchor: string }): VNode {
  const [chosen, choose] = useState<{ at: number; place: string }>();
  const place = currentPlace();
  const at = chosen?.place === place ? chosen.at : frameNumbered(replay, Number(fieldsOf(place).get("move")));
  const onMove = (frame: number): void => {
    setAddress(gameLink(anchor, replay.frames[frame].number));
    choose({ at: frame, place: currentPlace() });
  };
  return <Replay replay={replay} at={at} onMove={onMove} />;
}

export function GameSheet({ game, heading, results }: { game: ListedGame; heading: string; results: Results }): VNode {
  const { replay, trouble } = results.useReplay(game);
  return (
    <Sheet title={[...(game.round ? [heading] : []), game.title].map(isolated).join(" · ")} onClose={leaveGame}>
      <p class="outcome">
        <Status game={game} /> {game.outcome}
      </p>
      {[...game.effects, ...(game.remarks ?? [])].map((effect) => (
        <p class="game-effect">{effect}</p>
      ))}
      {trouble && <p role="alert">{trouble}</p>}
      {replay && replay.frames.length > 1 && <LinkedReplay replay={replay} anchor={game.anchor} />}
      <Seats game={game} playerLink={playerLink} />
      {!!game.fingerprints?.length && (
        <p class="quiet">
          {say("fingerprint")} {game.fingerprints.map((print) => [" ", <code dir="ltr">{print}</code>])}
        </p>
      )}
    </Sheet>
  );
}
