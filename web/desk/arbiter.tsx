// The arbiter's page. Its link holds the token that every request needs.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../shared/Button.tsx";
import { Icon } from "../shared/Icon.tsx";
import { mount } from "../shared/mount.tsx";
import { Sheet } from "../shared/Sheet.tsx";
import { classes } from "../shared/parts.js";
import { say, useRoute, type GameStory, type Overview, type Standings, type TableState } from "./api.ts";
import { Cards } from "./Cards.tsx";
import { DecideGame, Office, TypeResult } from "./forms.tsx";
import { Page, Seats, StandingsTable, Story } from "./views.tsx";

function TableTile({ table, onOpen }: { table: TableState; onOpen: () => void }): VNode {
  const needsDecision = table.pending && (table.findings > 0 || table.status === "finished");
  return (
    <li class={classes("tile", "opens", table.status, needsDecision && "flagged")}>
      <h3>
        <button type="button" onClick={onOpen}>
          {say("table", { table: table.table })}
        </button>
      </h3>
      <p class="status">
        {table.status === "finished" && !table.pending && <Icon name="yes" />} {say(table.status, { move: table.played, count: Math.floor(table.silent_seconds / 60) })}
      </p>
      {needsDecision && (
        <p class="flag">
          <Icon name="flag" /> {table.findings > 0 ? say("findings", { count: table.findings }) : say("needs-decision")}
        </p>
      )}
      <Seats seats={table.seats} />
    </li>
  );
}

function Fouls({ story }: { story: GameStory }): VNode {
  return (
    <>
      {story.fouls?.map(({ title, message, effect }) => (
        <div class="foul">
          <strong>{title}</strong>
          <p>{message}</p>
          {effect.map((sentence, index) => (
            <p class={index === effect.length - 1 ? "effect" : "quiet"}>{sentence}</p>
          ))}
        </div>
      ))}
    </>
  );
}

function ArbiterPage(): VNode {
  const { answer: overview, trouble, reload } = useRoute<Overview>("overview");
  const { answer: standings, reload: reloadStandings } = useRoute<Standings>("standings");
  const [shown, show] = useState<{ game?: string; result?: TableState; cards?: boolean }>({});
  const close = (): void => show({});
  const changed = (): void => {
    reload();
    reloadStandings();
  };
  const inPlay = overview?.tables.find(({ id }) => id === shown.game);
  return (
    <Page name={overview?.name} round={overview?.round} trouble={trouble}>
      {overview && shown.cards && <Cards name={overview.name} onClose={close} />}
      {overview && !shown.cards && (
        <main class="columns">
          <section class="wide">
            <div class="toolbar">
              <h2>{say("tables")}</h2>
              <Button onClick={() => show({ cards: true })}>{say("cards")}</Button>
            </div>
            <ul class="tiles">
              {overview.tables.map((table) => (
                <TableTile key={table.id} table={table} onOpen={() => show(table.status === "not-started" ? { result: table } : { game: table.id })} />
              ))}
            </ul>
          </section>
          <div>
            {overview.pending.length + overview.notices.length > 0 && (
              <section>
                <h2>{say("attention")}</h2>
                {overview.pending.map(({ id, text, replayable }) => (
                  <p class="tile pending">
                    <span>{text}</span>
                    {replayable && <Button onClick={() => show({ game: id })}>{say("open")}</Button>}
                  </p>
                ))}
                {overview.notices.map((text) => (
                  <p class="tile pending">{text}</p>
                ))}
              </section>
            )}
            <Office overview={overview} onDone={changed} />
            {overview.decisions.length > 0 && (
              <section>
                <h2>{say("decisions")}</h2>
                {overview.decisions.map((text) => (
                  <p class="decided">{text}</p>
                ))}
              </section>
            )}
          </div>
          {standings && <StandingsTable standings={standings} />}
        </main>
      )}
      {shown.game && (
        <Story id={shown.game} version={`${inPlay?.played} ${overview?.decisions.length} ${inPlay?.status}`} onClose={close}>
          {(story) => (
            <>
              <Fouls story={story} />
              <details class="tile" open={Boolean(story.fouls?.length) || undefined}>
                <summary>{say("decision")}</summary>
                <DecideGame story={story} onDone={changed} />
              </details>
              {inPlay && inPlay.status !== "finished" && <Button onClick={() => show({ result: inPlay })}>{say("type-result")}</Button>}
            </>
          )}
        </Story>
      )}
      {shown.result && (
        <Sheet title={say("result-of", { table: shown.result.table })} onClose={close}>
          <TypeResult table={shown.result} onDone={changed} />
        </Sheet>
      )}
    </Page>
  );
}

mount(() => <ArbiterPage />);
addEventListener("hashchange", () => location.reload());
