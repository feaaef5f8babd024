// The decisions that can be made on a table, on a player and on a record.
import type { VNode } from "preact";
import type { Colour } from "../../shared/game.ts";
import { Player } from "../../shared/parts.tsx";
import { isolated, listOf, term } from "../../shared/texts.ts";
import { useRoute } from "../api.ts";
import { amountIn, Field, Trouble, wholeNumberIn } from "../Form.tsx";
import type { InTournament } from "../game/routes.ts";
import { Choice, type Act, type Option } from "./Acts.tsx";
import { tablesOf, type Entrant, type Overview, type Round, type Table } from "./overview.ts";
import { say } from "./say.ts";
import { titleOf } from "./wording.ts";

const named = (name: string, note?: string): Option => ({
  value: name,
  label: note ? `${isolated(name)} (${note})` : name,
});

/** Who could take a seat or a bye in the round. Those who are free come first. */
function standIns(overview: Overview, round: Round, except: string[]): Option[] {
  const seated = round.tables.flatMap(({ table, seats }) =>
    seats.map(({ name }) => named(name, say("table", { table }))),
  );
  const placed = new Set([...round.byes, ...seated.map(({ value }) => value)]);
  const others = overview.players
    .filter(({ name, next }) => !placed.has(name) && next !== "disqualified")
    .map(({ name }) => named(name, say("not-seated")));
  return [...round.byes.map((name) => named(name, say("bye"))), ...others, ...seated].filter(
    ({ value }) => !except.includes(String(value)),
  );
}

function TableChoice({ overview, except }: { overview: Overview; except?: string }): VNode {
  const tables = tablesOf(overview).filter(({ id }) => id !== except);
  const options = tables.map((table) => ({
    value: table.id,
    label: `${titleOf(table)}: ${listOf(table.seats.map(({ name }) => name))}`,
  }));
  return <Choice label={say("refile.to")} name="other" options={options} />;
}

/** Two records may come from one file, or from files of one name, so each shows its scores. */
function RecordChoice({ id }: { id: string }): VNode {
  const { answer, trouble } = useRoute<InTournament>(`replays/${encodeURIComponent(id)}`);
  const options = answer?.records.map(({ reference, label, scores }) => ({
    value: reference,
    label: `${label}: ${listOf(Object.entries(scores).map(([colour, score]) => `${term(`colour.${colour as Colour}`)} ${score ?? "?"}`))}`,
  }));
  return (
    <>
      <Choice label={say("refile.record")} name="game" options={options ?? []} />
      <Trouble>{trouble}</Trouble>
    </>
  );
}

/** A game that has an id may have several records, and one of them is moved. Any other is named by its `reference`. */
export const refiling = (overview: Overview, { id, reference }: { id: string; reference?: string }): Act => ({
  label: say("refile"),
  help: say("refile.help"),
  controls: (
    <>
      {reference ? <input type="hidden" name="game" value={reference} /> : <RecordChoice id={id} />}
      <TableChoice overview={overview} except={id} />
    </>
  ),
  decision: (typed) => ({ type: "refile", game: typed("game"), other: typed("other") }),
});

export function tableActs(overview: Overview, table: Table): Record<string, Act | false> {
  const { id: game, status } = table;
  const seats = table.seated?.map((seat) => ({ ...seat, score: null })) ?? table.seats;
  const names = seats.map(({ name }) => name).filter(Boolean);
  return {
    result: status !== "void" && {
      label: say(status === "counted" ? "result.correct" : "result"),
      help: say(table.replayable ? "result.over-record" : "result.help"),
      controls: (
        <div class="scores">
          {seats.map(({ colour, name, score }) => (
            <Field
              key={colour}
              label={<Player colour={colour} name={name} />}
              name={colour}
              value={status === "counted" ? (score ?? "") : ""}
              numeric
            />
          ))}
        </div>
      ),
      decision: (typed) => ({
        type: "result",
        game,
        scores: seats.map(({ colour }) => ({ player: colour, points: wholeNumberIn(typed(colour), 0, 99999) })),
      }),
    },
    swap: {
      label: say("swap"),
      help: say("swap.help"),
      controls: (
        <>
          <Choice label={say("swap.out")} name="player" options={names.map((name) => named(name))} />
          <Choice
            label={say("swap.in")}
            name="other"
            options={standIns(overview, overview.seating[table.round - 1], names)}
          />
        </>
      ),
      decision: (typed) => ({ type: "swap", player: typed("player"), other: typed("other"), number: table.round }),
    },
    forfeit: {
      label: say("forfeit"),
      help: say("forfeit.help"),
      controls: (
        <Choice
          label={say("player")}
          name="player"
          options={seats.map(({ colour, name }) => ({ value: colour, label: name || term(`colour.${colour}`) }))}
        />
      ),
      decision: (typed) => ({ type: "forfeit", game, player: typed("player") }),
      needsReason: true,
    },
    void: status !== "void" && {
      label: say("void"),
      help: say("void.help"),
      decision: () => ({ type: "void", game }),
      needsReason: true,
    },
    refile: table.replayable && refiling(overview, table),
  };
}

export function playerActs(overview: Overview, { name: player, next }: Entrant): Record<string, Act | false> {
  const coming = overview.round + 1;
  const round = overview.seating.at(-1);
  // Whoever leaves before their game begins misses it too.
  const waits = round?.tables.some(
    ({ status, seats }) => status === "missing" && seats.some(({ name }) => name === player),
  );
  const rounds = Array.from({ length: Math.max(overview.rounds, coming) }, (_, index) => ({
    value: index + 1,
    label: say("round", { round: index + 1 }),
  }));
  const inRound = (type: "absent" | "withdraw" | "return"): Act => ({
    label: say(type),
    help: [
      say(`${type}.help`),
      ...(type === "withdraw" && waits ? [say("withdraw.no-result", { round: overview.round, coming })] : []),
    ].join(" "),
    controls: (
      <Choice
        label={say(`${type}.round`)}
        name="number"
        options={rounds}
        value={type === "withdraw" && waits ? overview.round : coming}
      />
    ),
    decision: (typed) => ({ type, player, number: Number(typed("number")) }),
  });
  const points = (type: "bonus" | "penalty"): Act => ({
    label: say(type),
    help: say(`${type}.help`),
    controls: <Field label={say("points")} name="number" numeric />,
    decision: (typed) => ({ type, player, number: amountIn(typed("number")) }),
    needsReason: true,
  });
  const isIn = next !== "disqualified";
  return {
    absent: isIn && next !== "withdrawn" && inRound("absent"),
    withdraw: isIn && next !== "withdrawn" && inRound("withdraw"),
    return: next === "withdrawn" && inRound("return"),
    swap: isIn &&
      round !== undefined && {
        label: say("swap.in-round", { round: round.round }),
        help: say("swap.help"),
        controls: <Choice label={say("swap.with")} name="other" options={standIns(overview, round, [player])} />,
        decision: (typed) => ({ type: "swap", player, other: typed("other"), number: round.round }),
      },
    rename: {
      label: say("rename"),
      help: say("rename.help"),
      controls: <Field label={say("rename.to")} name="other" value={player} />,
      decision: (typed) => ({ type: "rename", player, other: typed("other") }),
    },
    alias: {
      label: say("alias"),
      help: say("alias.help"),
      controls: <Field label={say("alias.name")} name="alias" />,
      decision: (typed) => ({ type: "alias", player: typed("alias"), other: player }),
    },
    bonus: points("bonus"),
    penalty: points("penalty"),
    disqualify: isIn && {
      label: say("disqualify"),
      help: say("disqualify.help"),
      decision: () => ({ type: "disqualify", player }),
      needsReason: true,
    },
  };
}
