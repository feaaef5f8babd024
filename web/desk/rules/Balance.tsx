// Bots play the same deals under the standard rules and the edition, and each figure is plotted with its interval.
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../shared/Button.tsx";
import { language } from "../../shared/texts.ts";
import { call } from "../api.ts";
import { work } from "../prompts.tsx";
import type { Edition } from "./edition.ts";
import { Menu } from "./RuleBuilder.tsx";
import { say } from "./say.ts";

type Estimate = { value: number; low: number; high: number } | { value: null };

interface Figure {
  code: string;
  name: string;
  share: boolean;
  before: Estimate;
  after: Estimate;
  real: boolean;
}

interface Results {
  games: number;
  figures: Figure[];
  remarks: string[];
  rare: boolean;
}

const BOTS = ["balanced", "aggressive", "generous", "random"] as const;
const SIZES = ["500", "2000", "10000"] as const;
const SIDES = ["before", "after"] as const;
const GROUPS = [
  ["wins", /^wins_(seat|team)|^shared_wins/],
  ["spread", /^score_spread/],
  ["moves", /^(salam|gift|attacks|truces)_/],
  ["luck", /^same_winner|^wins_without/],
] as const;

const amount = (share: boolean, value: number): string => (share ? `${(100 * value).toFixed(1)}%` : value.toFixed(2));

/** The figures of one plot share a scale that starts at 0. */
function Plot({ title, figures }: { title: string; figures: Figure[] }): VNode {
  const highs = figures
    .flatMap((figure) => SIDES.map((side) => figure[side]))
    .map((at) => (at.value === null ? 0 : at.high));
  const top = 1.05 * Math.max(0.01, ...highs);
  const x = (value: number): string => `${(100 * Math.max(0, value)) / top}%`;
  return (
    <section class="panel plot">
      <h2>{title}</h2>
      {figures.map((figure) => (
        <div key={figure.code} class="plot-figure">
          <h3>
            {figure.name} {figure.real && <span class="badge good">{say("real")}</span>}
          </h3>
          {SIDES.map((side) => {
            const at = figure[side];
            return (
              <div key={side} class={`plot-row ${side}`}>
                <span>{say(side)}</span>
                <svg height="16" aria-hidden="true">
                  {at.value !== null && (
                    <>
                      <rect y="1" width={x(at.value)} height="14" />
                      <line x1={x(at.low)} x2={x(at.high)} y1="8" y2="8" />
                    </>
                  )}
                </svg>
                <span dir="ltr">
                  {at.value === null ? (
                    "–"
                  ) : (
                    <>
                      <strong>{amount(figure.share, at.value)}</strong>{" "}
                      <small>
                        ({amount(figure.share, at.low)}–{amount(figure.share, at.high)})
                      </small>
                    </>
                  )}
                </span>
              </div>
            );
          })}
        </div>
      ))}
    </section>
  );
}

export function Balance({ edition }: { edition: Edition }): VNode {
  const [bots, setBots] = useState<(typeof BOTS)[number]>("balanced");
  const [size, setSize] = useState<(typeof SIZES)[number]>("2000");
  const [last, setLast] = useState<{ question: string; results: Results }>();
  const [busy, setBusy] = useState(false);
  // A run ends when its question is no longer the one on the screen.
  const question = JSON.stringify([edition, bots, language()]);
  const current = useRef(question);
  useEffect(() => {
    current.current = question;
    return () => void (current.current = "");
  }, [question]);

  async function play(): Promise<void> {
    setBusy(true);
    await work(say("playing"), async ({ signal, onProgress }) => {
      for (let after = 0; after < Number(size) && !signal.aborted && current.current === question;) {
        const results = await call<Results>("POST", "rules/balance", { query: { bots, after }, body: edition });
        setLast({ question, results });
        after = results.games;
        onProgress(after, Number(size));
      }
    });
    setBusy(false);
  }

  const results = last?.question === question ? last.results : undefined;
  return (
    <div class="balance">
      <p>{say("balance-help")}</p>
      <div class="menus">
        <Menu label={say("bots")} value={bots} choices={BOTS} name={(bot) => say(`bot.${bot}`)} onChange={setBots} />
        <Menu label={say("size")} value={size} choices={SIZES} name={String} onChange={setSize} />
        <Button kind="primary" disabled={busy} onClick={() => void play()}>
          {say("play")}
        </Button>
      </div>
      {results && (
        <>
          <p class="played">
            <strong>{say("played", { games: results.games })}</strong>
          </p>
          <ul>
            {results.remarks.map((remark) => (
              <li key={remark}>{remark}</li>
            ))}
          </ul>
          {results.rare && <p class="caution">{say("rare")}</p>}
          <p>{say("plot-key")}</p>
          <div class="columns">
            {GROUPS.map(([name, codes]) => (
              <Plot
                key={name}
                title={say(`plot.${name}`)}
                figures={results.figures.filter(({ code }) => codes.test(code))}
              />
            ))}
          </div>
        </>
      )}
    </div>
  );
}
