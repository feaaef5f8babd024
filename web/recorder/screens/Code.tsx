import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../../shared/Button.tsx";
import { Sheet } from "../../shared/Sheet.tsx";
import { tableAt } from "../judging.ts";
import { codeFor, type Code as Modules } from "../qr.ts";
import { say } from "../say.ts";
import type { StoredGame } from "../stored.ts";

/** The blank border that a reader needs, in modules. */
const MARGIN = 4;

/** The game as a QR code, for the desk's camera. */
export function Code({ game, onRead, onClose }: { game: StoredGame; onRead: () => void; onClose: () => void }): VNode {
  const [made, setMade] = useState<{ code?: Modules }>();
  useEffect(() => void codeFor(tableAt(game.events).game()).then((code) => setMade({ code })), [game.events.length]);
  const side = (made?.code?.size ?? 0) + 2 * MARGIN;
  return (
    <Sheet
      title={say("code.title")}
      onClose={onClose}
      actions={
        made?.code && (
          <Button kind="primary" icon="yes" onClick={onRead}>
            {say("code.read")}
          </Button>
        )
      }
    >
      {made?.code && (
        <svg
          class="game-code"
          role="img"
          aria-label={say("code.title")}
          viewBox={`${-MARGIN} ${-MARGIN} ${side} ${side}`}
        >
          <path d={made.code.path} />
        </svg>
      )}
      {made && <p class="quiet">{say(made.code ? "code.advice" : "code.too-long")}</p>}
    </Sheet>
  );
}
