// The players' page: for a phone, or with #projector for a wall.
import "./public.css";
import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Replay } from "../shared/game.ts";
import { LanguageButton, mount } from "../shared/mount.tsx";
import { Banner } from "../shared/parts.tsx";
import { currentPage, fieldsOf, followLinks, gameLink, playerLink, showTarget } from "../shared/results/address.ts";
import { GameList } from "../shared/results/GameList.tsx";
import { say, type ListedGame, type Results } from "../shared/results/model.ts";
import { headed, ResultsPage, type Section } from "../shared/results/ResultsPage.tsx";
import { Standings, stateOf } from "../shared/Standings.tsx";
import { language, term } from "../shared/texts.ts";
import type { Standings as StandingsJson } from "../shared/tournament.ts";
import { useRoute, type Hall } from "./api.ts";
import { Projector } from "./Projector.tsx";
import { roundsOf } from "./rounds.ts";

function useReplay({ id, replayable, outcome, effects }: ListedGame): ReturnType<Results["useReplay"]> {
  const path = replayable ? `replays/${encodeURIComponent(id)}` : null;
  const { answer, trouble } = useRoute<{ replay: Replay | null }>(path, [outcome, ...effects].join());
  return { replay: replayable ? answer?.replay : null, trouble };
}

function sectionsOf({ standings, rounds }: Results): Section[] {
  const inPlay = standings.final ? [] : rounds.slice(-1);
  const earlier = rounds.slice(0, rounds.length - inPlay.length).reverse();
  const effects = standings.decisions.flatMap(({ effect }) => effect ?? []);
  return [
    inPlay.length > 0 && headed("seating", say("seating"), <GameList rounds={inPlay} />),
    {
      id: "standings",
      name: term("standings"),
      content: <Standings standings={standings} playerLink={playerLink} gameLink={gameLink} />,
    },
    effects.length > 0 &&
      headed(
        "decisions",
        say("decisions"),
        effects.map((effect) => <p class="game-effect">{effect}</p>),
      ),
    earlier.length > 0 && headed("games", say("games"), <GameList rounds={earlier} />),
  ].filter((section) => section !== false);
}

function PublicPage(): VNode {
  const { answer: hall, trouble } = useRoute<Hall>("hall");
  const { answer: standings } = useRoute<StandingsJson>(hall ? "standings" : null, hall?.version);
  const results = useMemo(
    () => hall && standings && { standings, rounds: roundsOf(hall.games, standings), useReplay },
    [hall, standings, language()],
  );
  const title = hall?.name || term("game-name");
  useEffect(() => void (document.title = title), [title]);
  useEffect(() => void (results && currentPage() && showTarget()), [Boolean(results)]);
  const warning = (
    <p class="trouble" role="alert">
      {trouble}
    </p>
  );
  if (results && fieldsOf(currentPage()).has("projector")) {
    return (
      <Projector title={title} results={results}>
        {warning}
      </Projector>
    );
  }
  return (
    <>
      <Banner title={title}>
        <p class="banner-row">
          <span>{hall?.round === 0 ? say("no-round") : standings && stateOf(standings)}</span>
          <LanguageButton />
        </p>
      </Banner>
      {warning}
      {results && <ResultsPage results={results} sections={() => sectionsOf(results)} />}
      <footer class="to-projector">
        <a href="#projector">{say("projector")}</a>
      </footer>
    </>
  );
}

mount(() => <PublicPage />);
followLinks();
