import type { VNode } from "preact";
import { dateText } from "../../shared/Standings.tsx";
import { isServed, useRoute } from "../api.ts";
import { Trouble } from "../Form.tsx";
import { href } from "../route.ts";
import { Cards } from "./Cards.tsx";
import { Decisions } from "./Decisions.tsx";
import { HandIn } from "./HandIn.tsx";
import type { MaybeStarted, Overview } from "./overview.ts";
import { Players } from "./Players.tsx";
import { Results } from "./Results.tsx";
import { Rounds } from "./Rounds.tsx";
import { say } from "./say.ts";
import { SeatRound } from "./SeatRound.tsx";
import { Start } from "./Start.tsx";
import { nameOf, progressOf } from "./wording.ts";
import "./tournament.css";

const TABS = ["rounds", "hand-in", "players", "standings", "decisions", "cards"] as const;

function Part({ overview, path: [part, first, second] }: { overview: Overview; path: string[] }): VNode {
  switch (part) {
    case "hand-in":
      return <HandIn overview={overview} scanning={first === "camera"} />;
    case "players":
      return <Players overview={overview} chosen={first} />;
    case "standings":
      return <Results overview={overview} after={Number(first) || undefined} />;
    case "decisions":
      return <Decisions overview={overview} />;
    case "cards":
      return <Cards name={nameOf(overview)} />;
  }
  // The address names the round, so that Back, or a second window, cannot seat one more.
  const next = overview.round + 1;
  if (overview.round === 0 || (part === "seat" && Number(first) === next))
    return <SeatRound key={next} overview={overview} />;
  return <Rounds overview={overview} number={Number(first)} chosen={second} />;
}

export function Tournament({ path }: { path: string[] }): VNode {
  const { answer: overview, trouble } = useRoute<MaybeStarted>("overview", { live: true });
  const tabs = TABS.filter((name) => name !== "cards" || isServed());
  const tab = tabs.find((name) => name === path[0]);
  return (
    <div class="tournament">
      <Trouble>{trouble}</Trouble>
      {overview?.started === false && <Start />}
      {overview?.started && (
        <>
          <header class={tab === "standings" || tab === "cards" ? "screen-only" : undefined}>
            <h1>
              <bdi>{nameOf(overview)}</bdi>
            </h1>
            <p class="facts">
              {overview.date && <span>{dateText(overview.date)}</span>}
              <span>{progressOf(overview)}</span>
              {overview.final && <span class="badge good">{say("ended")}</span>}
            </p>
          </header>
          <nav class="tabs" aria-label={say("parts")}>
            {tabs.map((name) => (
              <a
                key={name}
                href={href("tournament", name)}
                aria-current={name === (tab ?? "rounds") ? "page" : undefined}
              >
                {say(`tab.${name}`)}{" "}
                {name === "rounds" && overview.pending.length > 0 && (
                  <span class="badge bad">{say("to-settle", { count: overview.pending.length })}</span>
                )}
              </a>
            ))}
          </nav>
          <Part overview={overview} path={tab || path[0] === "seat" ? path : []} />
        </>
      )}
    </div>
  );
}
