import type { VNode } from "preact";
import { useRoute } from "../api.ts";
import { Trouble } from "../Form.tsx";
import { href } from "../route.ts";
import type { Edition } from "./edition.ts";
import { say } from "./say.ts";

interface Changes {
  summary: { games: number; changed: number };
  text: string;
  other_set_up: number;
  /** The first games, each as a headline and its details. */
  changed: string[][];
}

export function ChangedGames({ edition }: { edition: Edition }): VNode {
  const { answer, trouble, loading } = useRoute<Changes>("rules/diff", { body: edition });
  if (!answer || loading) return trouble ? <Trouble>{trouble}</Trouble> : <progress aria-label={say("tab.games")} />;
  const { summary, text, other_set_up, changed } = answer;
  if (summary.games + other_set_up === 0)
    return (
      <p>
        {say("no-games")} <a href={href("games")}>{say("drop-games")}</a>
      </p>
    );
  return (
    <section class="panel changed-games">
      {summary.games > 0 && (
        <p>
          <strong>{text}</strong>
        </p>
      )}
      {other_set_up > 0 && <p class="caution">{say("other-set-up", { games: other_set_up })}</p>}
      <p>{say("games-help")}</p>
      <ul class="rows">
        {changed.map((lines, place) => (
          <li key={place}>
            <div>
              {lines.map((line) => (
                <p key={line}>{line}</p>
              ))}
            </div>
          </li>
        ))}
      </ul>
      {changed.length < summary.changed && <p>{say("first-games", { games: changed.length })}</p>}
    </section>
  );
}
