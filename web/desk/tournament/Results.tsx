// The standings, to read, print, post or save.
import type { VNode } from "preact";
import { Button } from "../../shared/Button.tsx";
import { Standings as StandingsTable } from "../../shared/Standings.tsx";
import type { Standings } from "../../shared/tournament.ts";
import { call, useRoute } from "../api.ts";
import { download, fileNameOf } from "../files.ts";
import { Trouble } from "../Form.tsx";
import { complain, notify, work } from "../prompts.tsx";
import { href } from "../route.ts";
import { tablesOf, type Overview } from "./overview.ts";
import { say } from "./say.ts";
import { messageOf, nameOf } from "./wording.ts";

async function saveCsv(name: string, after?: number): Promise<void> {
  const { csv } = await call<{ csv: string }>("GET", "standings.csv", { query: { after_round: after } });
  download(fileNameOf(name, "csv"), csv, "text/csv");
}

async function savePublicPage(name: string): Promise<void> {
  const page = await work(say("standings.writing"), (options) =>
    call<{ html: string }>("GET", "report", { query: { public: 1 }, ...options }),
  );
  if (page) download(fileNameOf(name, "html"), page.html, "text/html");
}

async function copy(standings: Standings): Promise<void> {
  await navigator.clipboard.writeText(messageOf(standings));
  notify(say("standings.copied"));
}

export function Results({ overview, after }: { overview: Overview; after?: number }): VNode {
  const earlier = useRoute<Standings>(after ? "standings" : null, { query: { after_round: after }, live: true });
  const standings = after ? (earlier.loading ? undefined : earlier.answer) : overview.standings;
  const name = nameOf(overview);
  const rounds = new Map(tablesOf(overview).map(({ id, round }) => [id, round]));
  const tableLink = (id: string): string => href("tournament", "rounds", rounds.get(id) ?? overview.round, id);
  return (
    <>
      <div class="toolbar screen-only">
        <nav class="pills" aria-label={say("tab.rounds")}>
          {overview.seating.slice(0, -1).map(({ round }) => (
            <a
              key={round}
              href={href("tournament", "standings", round)}
              aria-current={round === after ? "page" : undefined}
            >
              {say("standings.after", { round })}
            </a>
          ))}
          <a href={href("tournament", "standings")} aria-current={after ? undefined : "page"}>
            {say("standings.now")}
          </a>
        </nav>
        <Button kind="primary" onClick={() => print()}>
          {say("print")}
        </Button>
      </div>
      <Trouble>{earlier.trouble}</Trouble>
      {standings && (
        <>
          <div class="panel result">
            <StandingsTable
              standings={standings}
              playerLink={(player) => href("tournament", "players", player)}
              gameLink={tableLink}
            />
          </div>
          <p class="actions">
            {/* A page that is served over http:// has no clipboard. */}
            {isSecureContext && (
              <Button icon="copy" onClick={() => copy(standings).catch(complain)}>
                {say("standings.copy")}
              </Button>
            )}
            <Button icon="download" onClick={() => saveCsv(name, after).catch(complain)}>
              {say("standings.csv")}
            </Button>
            <Button icon="share" onClick={() => savePublicPage(name)}>
              {say("standings.public")}
            </Button>
          </p>
          <p class="quiet screen-only">{say("standings.public-help")}</p>
        </>
      )}
    </>
  );
}
