// The players' page: for a phone, or with #projector for a wall.
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { mount, redraw } from "../shared/mount.tsx";
import { say, useRoute, type Seating, type Standings, type Summary } from "./api.ts";
import { Page, StandingsTable, Story, WhereToSit } from "./views.tsx";

const PAGE_TURN_MS = 8000;

/** Nobody can scroll a wall, so each long list turns its own pages. */
function turnPages(): void {
  for (const list of document.querySelectorAll(".projector .scrolls")) {
    const isAtEnd = list.scrollTop + list.clientHeight >= list.scrollHeight - 1;
    list.scrollTo({ top: isAtEnd ? 0 : list.scrollTop + list.clientHeight * 0.8 });
  }
}

function PublicPage(): VNode {
  const { answer: hall, trouble } = useRoute<Summary>("hall");
  const { answer: standings } = useRoute<Standings>(hall ? "standings" : null, hall?.version);
  const { answer: seating } = useRoute<Seating>(hall?.round ? `rounds/${hall.round}` : null, hall?.version);
  const [shown, show] = useState<string>();
  const onWall = location.hash === "#projector";
  useEffect(() => void document.documentElement.classList.toggle("projector", onWall), [onWall]);
  return (
    <Page name={hall?.name} round={hall?.round} trouble={trouble}>
      <main class="columns">
        {seating && <WhereToSit seating={seating} />}
        {standings && <StandingsTable standings={standings} />}
        {hall && (
          <section class="wide not-on-wall">
            <h2>{say("finished-games")}</h2>
            {hall.finished.length === 0 && <p class="quiet">{say("none-finished")}</p>}
            <ul class="tiles">
              {hall.finished.map(({ id, outcome }) => (
                <li>
                  <button type="button" class="tile" onClick={() => show(id)}>
                    <strong>{say("game", { id })}</strong>
                    <span>{outcome}</span>
                  </button>
                </li>
              ))}
            </ul>
            <p class="quiet">
              <a href="#projector">{say("projector")}</a>
            </p>
          </section>
        )}
      </main>
      {shown && <Story id={shown} version={hall?.version} onClose={() => show(undefined)} />}
    </Page>
  );
}

mount(() => <PublicPage />);
addEventListener("hashchange", () => redraw());
setInterval(turnPages, PAGE_TURN_MS);
