import type { VNode } from "preact";
import { useRoute } from "../api.ts";
import type { Listing } from "../games/dropping.ts";
import { href } from "../route.ts";
import { say } from "./say.ts";

/** Games has the questions about what could not be read, and hands each game in once they are answered. */
export function Waiting(): VNode | null {
  const { answer } = useRoute<Listing>("dropped", { query: { waiting: true, count: 100 } });
  if (!answer?.matching) return null;
  return (
    <section class="panel not-handed-in">
      <h2>{say("hand-in.waiting")}</h2>
      <ul class="rows">
        {answer.games.map(({ file, index, errors }, row) => (
          <li key={`${index} ${file}`}>
            <div>
              <bdi>{answer.shown[row].title}</bdi> {answer.shown[row].title !== file && <bdi class="quiet">{file}</bdi>}
            </div>
            <a class="button" href={href("game", file, index)}>
              {say(errors ? "hand-in.questions" : "open-game")}
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
