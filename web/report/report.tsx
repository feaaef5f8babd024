// Takes the place of the plain page that is there for where no script runs, and adds the search and the replays.
import "./report.css";
import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Button } from "../shared/Button.tsx";
import type { Replay } from "../shared/game.ts";
import { Status } from "../shared/GameCard.tsx";
import { mount } from "../shared/mount.tsx";
import { Banner } from "../shared/parts.tsx";
import { followLinks, gameLink, playerLink } from "../shared/results/address.ts";
import { FindingLinks, GameList } from "../shared/results/GameList.tsx";
import { say, type Results } from "../shared/results/model.ts";
import { headed, ResultsPage, type Section } from "../shared/results/ResultsPage.tsx";
import { Standings, stateOf } from "../shared/Standings.tsx";
import { fixLanguage, term } from "../shared/texts.ts";
import { FIGURES, unpooled, type Report, type ReportedGame } from "./data.ts";

const jsonIn = (id: string): unknown => JSON.parse(document.getElementById(id)?.textContent ?? "");

const report = jsonIn("data") as Report;
const { standings, rounds } = report;
/** It is most of the page, so it is read only when a game is opened. */
let pool: unknown[] | undefined;

function replayAt(place?: number): Replay | null {
  pool ??= jsonIn("pool") as unknown[];
  return place === undefined ? null : (unpooled(pool, place) as Replay);
}

const results: Results = {
  standings,
  rounds,
  useReplay: ({ replay }: ReportedGame) => useMemo(() => ({ replay: replayAt(replay) }), [replay]),
};

const linkTo = (game: ReportedGame): VNode => (
  <a href={gameLink(game.anchor)}>
    <bdi>{game.title}</bdi>
  </a>
);

function Attention(): VNode {
  const pending = rounds.flatMap(({ games }) => games.filter((game) => game.pending));
  // A whole round may simply be still playing.
  const awaited = pending.filter(({ status }) => status === "missing");
  const items = [
    ...pending
      .filter((game) => !awaited.includes(game))
      .map((game) => [
        <h3>
          {linkTo(game)} <Status game={game} />
        </h3>,
        !(game.status === "illegal" && game.findings?.length) && <p>{game.pending?.message}</p>,
        <FindingLinks game={game} explained />,
        <p>
          {say("settle")} {game.pending?.settle_with.map((line) => [" ", <code dir="auto">{line}</code>])}
        </p>,
      ]),
    ...(awaited.length > 0 ? [[say("awaited"), awaited.map((game) => [" ", linkTo(game)])]] : []),
    ...report.notices,
  ];
  return <Remarks items={items} otherwise={say("no-attention")} />;
}

const Remarks = ({ items, otherwise }: { items: ComponentChildren[]; otherwise: string }): VNode => (
  <ul class="remarks">
    {items.map((item) => (
      <li>{item}</li>
    ))}
    {items.length === 0 && <li class="quiet">{otherwise}</li>}
  </ul>
);

const Figures = (): VNode => (
  <table class="figures">
    <thead>
      <tr>
        <th scope="col">{term("column.name")}</th>
        {FIGURES.map((figure) => (
          <th scope="col">{say(`figure.${figure}`)}</th>
        ))}
      </tr>
    </thead>
    <tbody>
      {standings.players.map(({ name, figures }) => (
        <tr>
          <th scope="row">
            <bdi>{name}</bdi>
          </th>
          {FIGURES.map((figure) => (
            <td>{figures[figure]}</td>
          ))}
        </tr>
      ))}
    </tbody>
  </table>
);

function printStandings(): void {
  document.body.classList.add("standings-alone");
  window.print();
}

const sections = (): Section[] => [
  {
    id: "standings",
    name: term("standings"),
    content: (
      <Standings standings={standings} playerLink={playerLink} gameLink={gameLink}>
        <Button icon="print" onClick={printStandings}>
          {say("print")}
        </Button>
      </Standings>
    ),
  },
  ...(report.for_arbiter ? [headed("attention", say("attention"), <Attention />)] : []),
  headed("decisions", say("decisions"), <Remarks items={report.decisions} otherwise={say("no-decisions")} />),
  headed("games", say("games"), <GameList rounds={rounds} />),
  headed("players", say("figures"), <Figures />),
];

fixLanguage(document.documentElement.lang === "ar" ? "ar" : "en");
mount(() => (
  <>
    <Banner title={report.title}>
      <p>{[term("game-name"), stateOf(standings)].filter(Boolean).join(" · ")}</p>
    </Banner>
    <p class="quiet audience">{say(report.for_arbiter ? "for-arbiter" : "for-players")}</p>
    <ResultsPage results={results} sections={sections} />
  </>
));
followLinks();
// On a phone print() returns before the pages are made, so the choice lasts until the page is next used.
for (const use of ["pointerdown", "keydown"])
  document.addEventListener(use, () => document.body.classList.remove("standings-alone"));
