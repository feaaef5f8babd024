import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Position } from "./game.ts";
import { scoreRange } from "./parts.tsx";
import { language, term } from "./texts.ts";

const WIDTH = 320;

/** Time runs the way the page is read. */
const across = (left: number): number => (language() === "ar" ? WIDTH - left : left);
const xOf = (frame: number, frames: number): number => across(26 + (272 * frame) / Math.max(1, frames - 1));

function plot(positions: Position[]): VNode[] {
  const { seats } = positions[0];
  const histories = seats.map(({ colour }) => positions.map((position) => scoreRange(position, colour)));
  const least = histories.flat().reduce((low, range) => Math.min(low, range[0]), Infinity);
  const most = histories.flat().reduce((high, range) => Math.max(high, range[1]), least + 1);
  const x = (frame: number): number => xOf(frame, positions.length);
  const y = (score: number): number => 86 - (74 * (score - least)) / (most - least);

  const grid = [...new Set([least, Math.round((least + most) / 2), most])].map((score) => (
    <g>
      <path class="grid" d={`M${x(0)} ${y(score)}H${x(positions.length - 1)}`} />
      <text x={across(13)} y={y(score) + 3} text-anchor="middle">
        {score}
      </text>
    </g>
  ));
  const lines = histories.map((history, seat) => {
    // Equal scores are set a little apart, so that no line hides another.
    const offset = (seat - (seats.length - 1) / 2) * 2.2;
    const points = (bound: 0 | 1): string[] =>
      history.flatMap((range, frame) =>
        [history[frame - 1] ?? range, range].map((at) => `${x(frame)},${y(at[bound]) + offset}`),
      );
    const end = y(history[history.length - 1][1]) + offset;
    return (
      <g class={seats[seat].colour}>
        <polygon class="range" points={[...points(0), ...points(1).reverse()].join(" ")} />
        <polyline class="line" points={points(1).join(" ")} />
        <rect class="end" x={across(304 + 3 * seat) - 4} y={end - 4} width={8} height={8} />
      </g>
    );
  });
  return [...grid, ...lines];
}

/** The scores, move by move. A band shows a score that the log leaves open. */
export function ScoreChart({ positions, at }: { positions: Position[]; at: number }): VNode {
  return (
    <svg class="score-chart" viewBox={`0 0 ${WIDTH} 100`} role="img" aria-label={term("replay.chart")}>
      {useMemo(() => plot(positions), [positions, language()])}
      <path class="cursor" d={`M${xOf(at, positions.length)} 4V96`} />
    </svg>
  );
}
