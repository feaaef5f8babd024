import type { VNode } from "preact";
import { Icon } from "../../shared/Icon.tsx";
import type { Hall } from "../hall.ts";
import { say } from "../say.ts";
import { shelf } from "../shelf.ts";

interface Standing {
  mood: "fine" | "waiting" | "bad";
  brief: string;
  /** What it means and what to do, where that is not plain. */
  advice?: string;
}

/** Where the record is now: on this phone, at the server, or in danger. */
export function standingOf(hall?: Hall): Standing {
  const waiting = hall?.waiting ? say("hall.waiting", { count: hall.waiting }) : "";
  const beside = (text: string): string => [text, waiting].filter(Boolean).join(" · ");
  if (hall?.link === "bad-token" || hall?.link === "disk-full" || hall?.link === "refused")
    return { mood: "bad", brief: beside(say(`hall.${hall.link}`)), advice: say(`hall.${hall.link}.advice`, { reason: hall.refusal }) };
  if (shelf.trouble && (hall?.link !== "online" || waiting)) return { mood: "bad", brief: beside(say("storage.brief")), advice: say(`storage.${shelf.trouble}`) };
  if (!hall) return { mood: "fine", brief: say("saved") };
  if (hall.link === "offline") return { mood: "waiting", brief: beside(say("hall.offline")), advice: say("hall.offline.advice") };
  if (waiting || hall.link === "connecting") return { mood: "waiting", brief: waiting || say("hall.connecting") };
  return { mood: "fine", brief: say("hall.sent") };
}

export function Status({ hall }: { hall?: Hall }): VNode {
  const { mood, brief, advice } = standingOf(hall);
  return (
    <span class={`status ${mood}`} role="status" aria-live={advice ? "polite" : "off"}>
      <Icon name={({ fine: "yes", waiting: "rotate", bad: "flag" } as const)[mood]} />
      <span>{brief}</span>
    </span>
  );
}
