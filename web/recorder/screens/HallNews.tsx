import type { VNode } from "preact";
import { Button } from "../../shared/Button.tsx";
import { Sheet } from "../../shared/Sheet.tsx";
import type { Hall } from "../hall.ts";
import { say } from "../say.ts";
import { Notice } from "./Notice.tsx";
import { closedAdvice } from "./Status.tsx";

/** Tells the scorer what has become of a record, on whichever screen they are. */
export function HallNews({ hall }: { hall: Hall }): VNode | null {
  const [news] = hall.news;
  if (!news) return null;
  const dismiss = (): void => hall.dismissNews();
  const { what, game } = news;
  if (what !== "closed")
    return (
      <Notice title={say(`hall.${what}`)} onClose={dismiss}>
        <p>{say(`hall.${what}.advice`)}</p>
      </Notice>
    );
  const actions = (
    <>
      <Button onClick={dismiss}>{say("hall.not-now")}</Button>
      <Button
        kind="primary"
        icon="share"
        onClick={() => void hall.sendCopy(game.key).then(() => hall.news[0] === news && dismiss())}
      >
        {say("hall.send-copy")}
      </Button>
    </>
  );
  return (
    <Sheet urgent title={say("hall.closed")} onClose={dismiss} actions={actions}>
      <p>{closedAdvice(game)}</p>
    </Sheet>
  );
}
