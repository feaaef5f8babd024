import "./results.css";
import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { statusText } from "../GameCard.tsx";
import { isolated, language, term } from "../texts.ts";
import { currentPage, currentPlace, fieldsOf, go } from "./address.ts";
import { GameList, PlayerLinks } from "./GameList.tsx";
import { GameSheet } from "./GameSheet.tsx";
import { say, type ListedGame, type Results } from "./model.ts";
import { PlayerPage } from "./PlayerPage.tsx";
import { matcherOf, playersFound } from "./search.ts";

export interface Section {
  id: string;
  /** In the list of contents. */
  name: string;
  content: ComponentChildren;
}

export const headed = (id: string, name: string, content: ComponentChildren): Section => ({
  id,
  name,
  content: [<h2>{name}</h2>, content],
});

function Found({ typed, results }: { typed: string; results: Results }): VNode {
  const { found, meant } = playersFound(results.standings.players, typed);
  const others = found.filter((player) => player !== meant).map(({ name }) => name);
  const fits = matcherOf(typed);
  const labelsOf = (game: ListedGame): string[] => [
    game.id,
    game.title,
    game.table ? term("table", { table: game.table }) : "",
    statusText(game),
    ...game.seats.map(({ name }) => name),
    ...(game.fingerprints ?? []),
  ];
  const rounds = results.rounds
    .map(({ heading, number, games }) => ({
      heading,
      number,
      games: games.filter((game) => fits([heading, ...labelsOf(game)])),
      byes: [],
    }))
    .filter(({ games }) => games.length > 0);
  return (
    <>
      {others.length > 0 && (
        <p class="found-players">
          <PlayerLinks names={others} />
        </p>
      )}
      {meant ? <PlayerPage player={meant} results={results} /> : <GameList rounds={rounds} />}
      {found.length + rounds.length === 0 && <p role="status">{say("none-found")}</p>}
    </>
  );
}

function Page({ page, results, sections }: { page: string; results: Results; sections: Section[] }): VNode {
  const typed = fieldsOf(page).get("find") ?? "";
  const name = fieldsOf(page).get("player");
  if (typed.trim()) return <Found typed={typed} results={results} />;
  if (name !== null) {
    const { players } = results.standings;
    const player = players.find((one) => one.name === name);
    return player ? <PlayerPage player={player} results={results} /> : <Found typed={name} results={results} />;
  }
  return (
    <>
      {sections.map(({ id, content }) => (
        <section id={id} key={id}>
          {content}
        </section>
      ))}
    </>
  );
}

function OpenGame({ anchor, results }: { anchor: string; results: Results }): VNode {
  for (const { heading, games } of results.rounds) {
    const game = games.find((one) => one.anchor === anchor);
    if (game) return <GameSheet key={anchor} game={game} heading={heading} results={results} />;
  }
  return <p role="alert">{say("no-such-game", { id: isolated(anchor) })}</p>;
}

/** The sections, or whatever the address names in their place: a search, a player, or a game over any of them. */
export function ResultsPage({ results, sections }: { results: Results; sections: () => Section[] }): VNode {
  const page = currentPage();
  const anchor = fieldsOf(currentPlace()).get("game");
  const shown = useMemo(sections, [results, language()]);
  // One search is one entry of the history, however many letters it has.
  const search = (typed: string): void =>
    go(`#find=${encodeURIComponent(typed)}`, fieldsOf(page).has("find") ? "replaceState" : "pushState");
  return (
    <main class="results">
      <nav aria-label={say("contents")}>
        {shown.map(({ id, name }) => (
          <a href={`#${id}`}>{name}</a>
        ))}
      </nav>
      <input
        type="search"
        aria-label={say("search")}
        placeholder={say("search")}
        autocomplete="off"
        value={fieldsOf(page).get("find") ?? ""}
        onInput={(event) => search(event.currentTarget.value)}
      />
      {anchor !== null && <OpenGame anchor={anchor} results={results} />}
      {useMemo(
        () => (
          <Page page={page} results={results} sections={shown} />
        ),
        [page, shown],
      )}
    </main>
  );
}
