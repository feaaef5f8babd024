import type { VNode } from "preact";
import { Button } from "../../shared/Button.tsx";
import { GameCard } from "../../shared/GameCard.tsx";
import { winnersLine } from "../../shared/Standings.tsx";
import { call } from "../api.ts";
import { printPage } from "../files.ts";
import type { Listing } from "../games/dropping.ts";
import { ask, complain } from "../prompts.tsx";
import { goInstead, href, leave } from "../route.ts";
import { carryOut, type Overview, type Round, type Table } from "./overview.ts";
import { ToSettle } from "./Pending.tsx";
import { say } from "./say.ts";
import { TableSheet } from "./TableSheet.tsx";
import { Waiting } from "./Waiting.tsx";
import { liveOf } from "./wording.ts";

/** More than these start folded, or they would push the tables off the screen. */
const FEW_NOTICES = 3;

function Tile({ table }: { table: Table }): VNode {
  const live = liveOf(table);
  const findings = live ? (table.live?.findings ?? 0) : 0;
  return (
    <GameCard game={table} href={href("tournament", "rounds", table.round, table.id)}>
      {live && (
        <p class="live">
          {live} {findings > 0 && <span class="badge bad">{say("findings", { count: findings })}</span>}
        </p>
      )}
    </GameCard>
  );
}

async function unseat({ round }: Round): Promise<void> {
  const { matching } = await call<Listing>("GET", "dropped", { query: { waiting: true } });
  const body = (
    <>
      <p>{say("unseat.help")}</p>
      {matching > 0 && <p class="caution">{say("unseat.waiting")}</p>}
    </>
  );
  if (!(await ask({ title: say("unseat.ask", { round }), body, yes: say("unseat") }))) return;
  await carryOut("DELETE", `rounds/${round}`);
  goInstead("tournament", "seat", round);
}

const print = async ({ round }: Round): Promise<void> =>
  printPage((await call<{ html: string }>("GET", `rounds/${round}/page`)).html);

export function Rounds({ overview, number, chosen }: { overview: Overview; number: number; chosen?: string }): VNode {
  const round = overview.seating[number - 1] ?? overview.seating[overview.round - 1];
  const table = round.tables.find(({ id }) => id === chosen);
  const next = overview.round + 1;
  const winners = winnersLine(overview.standings);
  const isPlanned = next <= overview.rounds;
  return (
    <>
      {winners && (
        <p class="toolbar panel ended">
          <strong>{winners}</strong>
          <a class="button primary" href={href("tournament", "standings")}>
            {say("final-result")}
          </a>
        </p>
      )}
      {overview.notices.length > 0 && (
        <details class="caution notices" open={overview.notices.length <= FEW_NOTICES}>
          <summary>{say("notices", { count: overview.notices.length })}</summary>
          {overview.notices.map((notice) => (
            <p>{notice}</p>
          ))}
        </details>
      )}
      <div class="toolbar">
        <nav class="pills" aria-label={say("tab.rounds")}>
          {overview.seating.map((one) => (
            <a
              key={one.round}
              href={href("tournament", "rounds", one.round)}
              aria-current={one === round ? "page" : undefined}
            >
              {say("round", { round: one.round })}
            </a>
          ))}
        </nav>
        {round.round === overview.round && !round.begun && (
          <Button icon="undo" onClick={() => unseat(round).catch(complain)}>
            {say("unseat")}
          </Button>
        )}
        <Button onClick={() => print(round).catch(complain)}>{say("print-round")}</Button>
        <a
          class={isPlanned && !overview.provisional ? "button primary" : "button"}
          href={href("tournament", "seat", next)}
        >
          {isPlanned ? say("next-round") : say("more-rounds")}
        </a>
      </div>
      {Boolean(round.cut) && <h2>{say(round.cut === 4 ? "seat.final" : "seat.stage", { count: round.cut ?? 0 })}</h2>}
      <Waiting />
      <div class="round">
        <ToSettle overview={overview} />
        <div class="game-cards">
          {round.tables.map((one) => (
            <Tile key={one.id} table={one} />
          ))}
          {round.byes.length > 0 && (
            <section class="game-card byes">
              <h4>{say("byes")}</h4>
              {round.byes.map((name) => (
                <a href={href("tournament", "players", name)}>
                  <bdi>{name}</bdi>
                </a>
              ))}
            </section>
          )}
        </div>
      </div>
      <p class="quiet screen-only">{say("choose-table")}</p>
      {table && (
        <TableSheet
          // Scores that were typed for some players must not be sent for others.
          key={JSON.stringify([overview.name, table.id, table.seats.map(({ name }) => name)])}
          overview={overview}
          table={table}
          onClose={() => leave("tournament", "rounds", round.round)}
        />
      )}
    </>
  );
}
