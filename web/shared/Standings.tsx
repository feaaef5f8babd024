import "./standings.css";
import type { ComponentChildren, VNode } from "preact";
import { classes } from "./parts.tsx";
import { isolated, language, listOf, term } from "./texts.ts";
import { pointsText, winnersOf } from "./tournament.ts";
import type { PlayedRound, Standing, Standings as StandingsJson } from "./tournament.ts";

/** Where a name and a game lead, if anywhere. */
export interface Links {
  playerLink?: (name: string) => string;
  gameLink?: (id: string) => string;
}

interface Props extends Links {
  standings: StandingsJson;
  /** What stands beside the heading, such as a button that prints. */
  children?: ComponentChildren;
}

/** Final, provisional, or how far the tournament has come. */
export function stateOf({ final, provisional, round, rounds, pending }: StandingsJson): string {
  if (final) return term("standings.is-final");
  const progress =
    round && term(rounds && round <= rounds ? "standings.round-of" : "round", { round, rounds: rounds ?? 0 });
  return [progress, provisional && term("standings.is-provisional", { count: pending.length })]
    .filter(Boolean)
    .join(" · ");
}

export function winnersLine(standings: StandingsJson): string {
  const names = winnersOf(standings).map(({ name }) => name);
  return names.length > 0 ? term("standings.winners", { count: names.length, names: listOf(names) }) : "";
}

/** All that bears on a player's points or rank, but for their games. */
export function remarksOn({ disqualified, withdrawn, cut, penalty, bonus, opponents }: Standing): string[] {
  return [
    disqualified && term("player.disqualified"),
    withdrawn && term("player.withdrawn", { round: withdrawn }),
    cut && term("player.cut", { cut }),
    penalty && term("player.penalty", { points: pointsText(Math.abs(penalty)) }),
    bonus && term("player.bonus", { points: pointsText(bonus) }),
    opponents !== undefined && term("player.opponents", { points: pointsText(opponents) }),
  ].filter((remark) => typeof remark === "string");
}

export const Remarks = ({ player }: { player: Standing }): VNode => (
  <>{remarksOn(player).map((remark) => [" ", <small class="remark">{remark}</small>])}</>
);

function markOf(played: PlayedRound, pending: Set<string>): [kind: string, sign: string, words: string] {
  const { id, table, place, score, bye, unverified } = played;
  if (bye) return ["bye", term("round.bye"), term("round.bye")];
  if (place !== null) {
    const words = term("round.placed", { place, score: score ?? term("card.unseen") });
    return [place === 1 ? "first" : "placed", `${place}${unverified ? "*" : ""}`, words];
  }
  if (id && pending.has(id)) return ["waiting", "…", term("round.waiting")];
  return table ? ["void", "✕", term("status.void")] : ["absent", "–", term("round.absent")];
}

function Places({
  player,
  rounds,
  pending,
  gameLink,
}: Links & { player: Standing; rounds: number; pending: Set<string> }): VNode {
  const absence = (round: number): PlayedRound => ({
    round,
    table: null,
    place: null,
    score: null,
    points: null,
    bye: false,
  });
  // The marks stand in columns, so a player has one for each round that they missed too.
  const own = player.rounds ?? [];
  const missed = Array.from({ length: rounds }, (_, index) => absence(index + 1)).filter(({ round }) =>
    own.every((played) => played.round !== round),
  );
  return (
    <span class="places">
      {[...own, ...missed]
        .sort((one, other) => one.round - other.round)
        .map((played) => {
          const [kind, sign, words] = markOf(played, pending);
          const label = `${term("round", { round: played.round })}: ${words}`;
          const href = played.id ? gameLink?.(played.id) : undefined;
          return href ? (
            <a class={kind} href={href} title={label} aria-label={label}>
              {sign}
            </a>
          ) : (
            <span class={kind} role="img" title={label} aria-label={label}>
              {sign}
            </span>
          );
        })}
    </span>
  );
}

export function Rank({ player: { rank, games } }: { player: Standing }): VNode {
  return <span class={classes("rank", rank !== null && rank <= 3 && games > 0 && `medal-${rank}`)}>{rank ?? "–"}</span>;
}

export function dateText(date: string): string {
  const day = new Date(`${date}T12:00`);
  if (!/^\d{4}-\d\d-\d\d$/.test(date) || Number.isNaN(day.getTime())) return isolated(date);
  return day.toLocaleDateString(language() === "ar" ? "ar-u-nu-latn-ca-gregory" : "en-GB", { dateStyle: "long" });
}

/** The table, headed so that it can be printed or photographed alone. */
export function Standings({ standings, playerLink, gameLink, children }: Props): VNode {
  const { name, date, final, players } = standings;
  const pending = new Set(standings.pending.map(({ id }) => id));
  const hasRounds = players.some(({ rounds }) => rounds?.length);
  const about = [name && isolated(name), date && dateText(date), !final && stateOf(standings)].filter(Boolean);
  const winners = winnersLine(standings);
  return (
    <section class="standings">
      <header>
        <h2>{term(final ? "standings.is-final" : "standings")}</h2>
        {children}
      </header>
      <p class="standings-state">{about.join(" · ")}</p>
      {winners && <p class="standings-winners">★ {winners}</p>}
      <table>
        <thead>
          <tr>
            {(["rank", "name", "points", "score", "wins", "games"] as const).map((column) => (
              <th scope="col">{term(`column.${column}`)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {players.map((player, row) => (
            <tr class={classes(row > 0 && (player.cut ?? 0) !== (players[row - 1].cut ?? 0) && "below-cut")}>
              <td>
                <Rank player={player} />
              </td>
              <th scope="row">
                <a class="name" href={playerLink?.(player.name)}>
                  <bdi>{player.name}</bdi>
                </a>
                {player.club && !player.name.includes(player.club) && [" ", <bdi class="club">{player.club}</bdi>]}
                <Remarks player={player} />
                {hasRounds && (
                  <Places player={player} rounds={standings.round ?? 0} pending={pending} gameLink={gameLink} />
                )}
              </th>
              {[pointsText(player.points), player.score, player.wins, player.games].map((figure) => (
                <td>
                  <bdi dir="ltr">{figure}</bdi>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {Boolean(players[0]?.cut) && <p class="standings-key">{term("standings.cut-key")}</p>}
      {hasRounds && <p class="standings-key">{term("standings.key")}</p>}
    </section>
  );
}
