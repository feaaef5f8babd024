import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Viewpoint } from "../../shared/Board.tsx";
import { Button } from "../../shared/Button.tsx";
import { LanguageButton } from "../../shared/mount.tsx";
import { Sheet } from "../../shared/Sheet.tsx";
import type { Hall } from "../hall.ts";
import { goBack, goTo } from "../navigation.ts";
import { planOf } from "../plan.ts";
import { say } from "../say.ts";
import { shelf } from "../shelf.ts";
import { awaitsCount, isSent, startOf, type StoredGame } from "../stored.ts";
import { Exports } from "./Exports.tsx";
import { RulesInForce } from "./Rules.tsx";
import { standingOf } from "./Status.tsx";

interface Props {
  game: StoredGame;
  hall?: Hall;
  viewpoint: Viewpoint;
  onViewpoint: (viewpoint: Viewpoint) => void;
  onMoves: () => void;
  onClose: () => void;
}

export function Menu({ game, hall, viewpoint, onViewpoint, onMoves, onClose }: Props): VNode {
  const [deleting, setDeleting] = useState(false);
  const { key } = game;
  const plan = planOf(startOf(game));
  const { advice } = standingOf(hall, game);

  if (deleting) {
    const actions = (
      <>
        <Button kind="danger" icon="bin" onClick={() => void shelf.remove(key).then(goBack)}>
          {say("menu.delete")}
        </Button>
        <Button kind="primary" onClick={onClose}>
          {say("delete.keep")}
        </Button>
      </>
    );
    return (
      <Sheet key="delete" urgent title={say("delete.title")} onClose={onClose} actions={actions}>
        <p>{say(isSent(game) ? "delete.sent" : "delete.unsent")}</p>
      </Sheet>
    );
  }
  return (
    <Sheet title={say("menu")} onClose={onClose}>
      {advice && <p class="foul">{advice}</p>}
      <div class="pair">
        <Button icon="menu" disabled={game.events.length === 1} onClick={onMoves}>
          {say("menu.record")}
        </Button>
        <Button icon="play" disabled={awaitsCount(game)} onClick={() => goTo({ screen: "replay", key })}>
          {say("menu.replay")}
        </Button>
      </div>
      <div class="pair" data-repeats>
        <Button
          icon="rotate"
          onClick={() => onViewpoint({ ...viewpoint, turned: (viewpoint.turned + 1) % startOf(game).seats.length })}
        >
          {say("menu.turn")}
        </Button>
        <Button icon="mirror" onClick={() => onViewpoint({ ...viewpoint, mirrored: !viewpoint.mirrored })}>
          {say("menu.mirror")}
        </Button>
      </div>
      <div class="pair">
        <LanguageButton />
        {!game.hall && (
          <Button icon="pencil" onClick={() => goTo({ screen: "set-up", plan, key })}>
            {say("menu.correct")}
          </Button>
        )}
      </div>
      <h3>{say("export.title")}</h3>
      <Exports game={game} hall={hall} />
      <RulesInForce plan={plan} />
      {hall?.seated?.key !== key && (
        <Button kind="danger" icon="bin" onClick={() => setDeleting(true)}>
          {say("menu.delete")}
        </Button>
      )}
    </Sheet>
  );
}
