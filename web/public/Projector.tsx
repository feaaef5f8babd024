// Nobody can scroll a wall, so its lists turn their own pages.
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../shared/Button.tsx";
import { GameCard } from "../shared/GameCard.tsx";
import { LanguageButton } from "../shared/mount.tsx";
import { emblem } from "../shared/parts.tsx";
import { say, type ListedRound, type Results } from "../shared/results/model.ts";
import { Rank, Remarks, stateOf, winnersLine } from "../shared/Standings.tsx";
import { language, term } from "../shared/texts.ts";
import { pointsText, type Standings } from "../shared/tournament.ts";

const PAGE_TURN_MS = 10000;
/** Among more tables than this, a name is found sooner in an alphabetical list. */
const MOST_TABLES_SHOWN = 8;

interface List {
  kind: string;
  heading: string;
  items: VNode[];
  /** Of a column, where the names need more than the usual. */
  width?: string;
}

const line = (start: ComponentChildren, name: ComponentChildren, end: ComponentChildren): VNode => (
  <div class="wall-line">
    {start}
    <span class="wall-name">{name}</span>
    <b>{end}</b>
  </div>
);

function byName({ heading, games, byes }: ListedRound): List {
  const order = new Intl.Collator(language(), { numeric: true });
  const seated = games.flatMap(({ table, seats }) =>
    seats.map(({ name, colour }) => ({ name, place: [emblem(colour), table] })),
  );
  const items = [...seated, ...byes.map((name) => ({ name, place: term("round.bye") }))]
    .filter(({ name }) => name)
    .sort((one, other) => order.compare(one.name, other.name))
    .map(({ name, place }) => line(null, <bdi>{name}</bdi>, place));
  return { kind: "names", heading: say("wall.names", { round: heading }), items };
}

function byTable({ heading, games, byes }: ListedRound): List {
  const items = [
    ...games.map((game) => <GameCard game={{ ...game, effects: [] }} />),
    ...byes.map((name) => line(null, <bdi>{name}</bdi>, term("round.bye"))),
  ];
  const words = games.flatMap(({ seats }) => seats.flatMap(({ name }) => name.split(/[\s-]/)));
  const ems = Math.max(12, ...words.map(({ length }) => 6.5 + 0.6 * length));
  return { kind: "tables", heading, items, width: `${ems}em` };
}

function byRank(standings: Standings): List {
  const items = standings.players.map((player) =>
    line(
      <Rank player={player} />,
      [<bdi>{player.name}</bdi>, <Remarks player={player} />],
      <bdi dir="ltr">{pointsText(player.points)}</bdi>,
    ),
  );
  const heading = [standings.final ? "" : say("wall.standings"), stateOf(standings), winnersLine(standings)];
  return { kind: "ranks", heading: heading.filter(Boolean).join(" · "), items };
}

function listsOf({ standings, rounds }: Results): List[] {
  const round = standings.final ? undefined : rounds.at(-1);
  if (!round) return [byRank(standings)];
  const seating = round.games.length > MOST_TABLES_SHOWN ? byName(round) : byTable(round);
  return standings.players.some(({ games }) => games > 0) ? [seating, byRank(standings)] : [seating];
}

/** The browser sets the items in columns, and never splits one. Those that do not fit stand beside the screen. */
export function Projector(props: { title: string; results: Results; children: ComponentChildren }): VNode {
  const lists = listsOf(props.results);
  const [shown, show] = useState({ list: 0, page: 0 });
  const [pages, setPages] = useState(1);
  const { kind, heading, items, width } = lists[shown.list % lists.length];
  const page = Math.min(shown.page, pages - 1);
  const turn = (): void =>
    show(page + 1 < pages ? { ...shown, page: page + 1 } : { list: (shown.list + 1) % lists.length, page: 0 });

  const columns = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = columns.current as HTMLElement;
    const measure = (): void => setPages(Math.max(1, Math.ceil(box.scrollWidth / box.clientWidth - 0.05)));
    measure();
    addEventListener("resize", measure);
    return () => removeEventListener("resize", measure);
  });
  useEffect(() => {
    const timer = setTimeout(turn, PAGE_TURN_MS);
    return () => clearTimeout(timer);
  }, [shown, pages, lists.length]);

  return (
    <main class="wall">
      <header>
        <h1>
          <bdi>{props.title}</bdi>
        </h1>
        <span class="wall-page" dir="ltr">{`${page + 1} / ${pages}`}</span>
        <LanguageButton />
        <Button icon="next" label={say("wall.next")} onClick={turn} />
      </header>
      {props.children}
      <h2>{heading}</h2>
      <div class="wall-window">
        <div
          ref={columns}
          class={`wall-columns wall-${kind}${items.length <= (kind === "tables" ? 2 : 16) ? " wall-short" : ""}`}
          style={{ insetInlineStart: `${-100 * page}%`, columnWidth: width }}
        >
          {items.map((item) => (
            <div class="wall-item">{item}</div>
          ))}
        </div>
      </div>
    </main>
  );
}
