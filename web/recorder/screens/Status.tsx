import type { VNode } from "preact";
import { Icon } from "../../shared/Icon.tsx";
import { isolated } from "../../shared/texts.ts";
import type { Hall } from "../hall.ts";
import { say } from "../say.ts";
import { shelf } from "../shelf.ts";
import { lackingIn, startOf, waitingIn, type StoredGame } from "../stored.ts";

interface Standing {
  mood: "fine" | "waiting" | "bad";
  brief: string;
  /** What it means and what to do, where that is not plain. */
  advice?: string;
}

export const closedAdvice = (game: StoredGame): string =>
  say("hall.closed.advice", { id: isolated(startOf(game).id ?? "") });

/** Where the record is now: on this phone, at the server, or in danger. */
export function standingOf(hall?: Hall, game?: StoredGame): Standing {
  const unsent = hall?.games().filter((one) => waitingIn(one) > 0) ?? [];
  const count = unsent.reduce((sum, one) => sum + (one.hall?.closed ? 0 : waitingIn(one)), 0);
  const waiting = count > 0 ? say("hall.waiting", { count }) : "";
  const beside = (text: string): string => [text, waiting].filter(Boolean).join(" · ");
  if (hall?.link === "bad-token" || hall?.link === "disk-full" || hall?.link === "refused")
    return {
      mood: "bad",
      brief: beside(say(`hall.${hall.link}`)),
      advice: say(`hall.${hall.link}.advice`, { reason: hall.refusal }),
    };
  if (shelf.trouble && (hall?.link !== "online" || unsent.length > 0))
    return { mood: "bad", brief: beside(say("storage.brief")), advice: say(`storage.${shelf.trouble}`) };
  if (!hall) return shelf.slow ? { mood: "waiting", brief: say("saving") } : { mood: "fine", brief: say("saved") };
  const closed = unsent.find((one) => one.hall?.closed);
  if (closed && (!game || game.key === closed.key))
    return { mood: "bad", brief: beside(say("hall.closed.unsent")), advice: closedAdvice(closed) };
  if (hall.link === "offline")
    return { mood: "waiting", brief: beside(say("hall.offline")), advice: say("hall.offline.advice") };
  if (waiting || hall.link === "connecting") return { mood: "waiting", brief: waiting || say("hall.connecting") };
  if (game?.hall?.closed)
    return { mood: "waiting", brief: say(lackingIn(game) > 0 ? "hall.closed.copied" : "hall.closed") };
  const decided = game && hall.effectsOn(game).join(" ");
  if (decided) return { mood: "waiting", brief: say("hall.decided"), advice: decided };
  if (closed) {
    const brief = say("hall.closed.other", { id: isolated(startOf(closed).id ?? "") });
    return { mood: "bad", brief, advice: closedAdvice(closed) };
  }
  return { mood: "fine", brief: say("hall.sent") };
}

export function Status({ hall, game }: { hall?: Hall; game?: StoredGame }): VNode {
  const { mood, brief, advice } = standingOf(hall, game);
  return (
    <span class={`status ${mood}`} role="status" aria-live={advice ? "polite" : "off"}>
      <Icon name={({ fine: "yes", waiting: "rotate", bad: "flag" } as const)[mood]} />
      <span>{brief}</span>
    </span>
  );
}
