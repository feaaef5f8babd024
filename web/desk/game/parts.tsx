// The small parts that the list of games and one game both show.
import type { VNode } from "preact";
import type { Verdict } from "../../shared/game.ts";
import { Player } from "../../shared/parts.tsx";
import { term } from "../../shared/texts.ts";
import type { Problem, Rows, Summary } from "./routes.ts";
import { say } from "./say.ts";
import "./game.css";

const tones = { legal: "good", illegal: "bad", unfinished: "", unreadable: "bad" };

export function VerdictBadge({ verdict }: { verdict: Verdict }): VNode {
  return <span class={`badge ${tones[verdict]}`}>{term(`verdict.${verdict}`)}</span>;
}

export function Seats({ seats }: Pick<Summary, "seats">): VNode {
  return (
    <p class="players-line">
      {seats.map((seat) => (
        <Player key={seat.colour} {...seat} />
      ))}
    </p>
  );
}

export function Problems({ problems, tone }: { problems: Problem[]; tone: "trouble" | "caution" }): VNode {
  return (
    <>
      {problems.map(({ message, line, text }) => (
        <p class={tone}>
          {text && (
            <span class="quoted-line">
              {line && say("line", { line })} <bdi>{text}</bdi>
            </span>
          )}
          {message}
        </p>
      ))}
    </>
  );
}

export function Figures({ rows: [headings, ...rows] }: { rows: Rows }): VNode {
  return (
    <div class="figures">
      <table>
        <thead>
          <tr>{headings.map((heading) => (heading ? <th scope="col">{heading}</th> : <td />))}</tr>
        </thead>
        <tbody>
          {rows.map(([name, ...cells]) => (
            <tr>
              <th scope="row">{name}</th>
              {cells.map((cell) => (
                <td>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function WinnerBadge({ changed }: { changed: boolean | null }): VNode {
  if (changed === null) return <span class="badge">{say("winner.unknown")}</span>;
  return <span class={changed ? "badge bad" : "badge good"}>{say(changed ? "winner.changed" : "winner.same")}</span>;
}
