// What the public page and the arbiter's both show.
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { LanguageButton } from "../shared/mount.tsx";
import { Banner, Player } from "../shared/parts.tsx";
import { Replay } from "../shared/Replay.tsx";
import { Sheet } from "../shared/Sheet.tsx";
import { say, useRoute, type GameStory, type Seated, type Seating, type Standings } from "./api.ts";
import "./hall.css";

export function Page({ name, round, trouble, children }: { name?: string; round?: number; trouble?: string; children: ComponentChildren }): VNode {
  const title = name || say("untitled");
  useEffect(() => void (document.title = title), [title]);
  return (
    <>
      <Banner title={title}>
        <p class="banner-row">
          <span>{round ? say("round", { round }) : round === 0 && say("no-round")}</span>
          <LanguageButton />
        </p>
      </Banner>
      <p class="trouble" role="alert">
        {trouble}
      </p>
      {children}
    </>
  );
}

export function Seats({ seats }: { seats: Seated[] }): VNode {
  return (
    <ol class="seats">
      {seats.map((one) => (
        <li>
          <Player {...one} />
        </li>
      ))}
    </ol>
  );
}

/** Without case, vowel marks, or the differences between letters that people type for one another. */
const loosely = (text: string): string => text.normalize("NFKD").replace(/[\p{M}\sـ]/gu, "").replaceAll("ة", "ه").replaceAll("ى", "ي").toLowerCase();

export function WhereToSit({ seating }: { seating: Seating }): VNode {
  const [typed, setTyped] = useState("");
  const fits = (name: string): boolean => loosely(name).includes(loosely(typed));
  const tables = seating.tables.filter(({ seats }) => seats.some(({ name }) => fits(name)));
  const byes = seating.byes.filter(fits);
  return (
    <section class="seating">
      <h2>{say("where")}</h2>
      <input type="search" aria-label={say("your-name")} placeholder={say("your-name")} value={typed} onInput={(event) => setTyped(event.currentTarget.value)} />
      <ul class="tiles scrolls">
        {tables.map(({ table, seats }) => (
          <li class="tile">
            <h3>{say("table", { table })}</h3>
            <Seats seats={seats} />
          </li>
        ))}
        {byes.length > 0 && (
          <li class="tile">
            <h3>{say("byes")}</h3>
            {byes.map((name) => (
              <p>
                <bdi>{name}</bdi>
              </p>
            ))}
          </li>
        )}
      </ul>
      {tables.length + byes.length === 0 && <p class="quiet">{say("nobody")}</p>}
    </section>
  );
}

export function StandingsTable({ standings }: { standings: Standings }): VNode {
  const columns = ["points", "score", "wins", "games"] as const;
  return (
    <section class="standings">
      <h2>
        {say("standings")} {standings.provisional && <span class="badge">{say("provisional")}</span>}
      </h2>
      <div class="scrolls">
        <table>
          <thead>
            <tr>
              <th scope="col">#</th>
              <th scope="col">{say("player")}</th>
              {columns.map((column) => (
                <th scope="col">{say(column)}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {standings.players.map((player) => (
              <tr class={player.rank === 1 && player.games > 0 ? "leading" : undefined}>
                <td>{player.rank || "–"}</td>
                <th scope="row">
                  <bdi>{player.name}</bdi>
                </th>
                {columns.map((column) => (
                  <td>
                    <bdi dir="ltr">{Number(player[column].toFixed(2))}</bdi>
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}

interface StoryProps {
  id: string;
  version: unknown;
  onClose: () => void;
  children?: (story: GameStory) => ComponentChildren;
}

export function Story({ id, version, onClose, children }: StoryProps): VNode {
  const { answer: story, trouble } = useRoute<GameStory>(`replays/${encodeURIComponent(id)}`, version);
  return (
    <Sheet title={say("game", { id })} onClose={onClose}>
      <p class="outcome">{story?.outcome ?? trouble}</p>
      {story?.decisions.map((decision) => <p class="decided">{decision}</p>)}
      {story && children?.(story)}
      {story?.replay && <Replay replay={story.replay} />}
    </Sheet>
  );
}
