import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../shared/Button.tsx";
import { COLOURS } from "../../shared/codes.ts";
import { emblem } from "../../shared/parts.tsx";
import { useTyped } from "../../shared/preferences.ts";
import { referee } from "../../shared/referee.ts";
import { isolated, language, term } from "../../shared/texts.ts";
import type { Colour } from "../../shared/game.ts";
import type { Game } from "../../wasm/referee.ts";
import { copyText } from "../device.ts";
import { withStart } from "../events.ts";
import { judge, newGame, Refused, withEvents } from "../judging.ts";
import { goBack, route, switchTo } from "../navigation.ts";
import { wholeNumber } from "../numbers.ts";
import { freshId, houseRulesIn, LABELS, linkTo, movesOnlyNames, today, type Plan } from "../plan.ts";
import { asSeated } from "../reconcile.ts";
import { say } from "../say.ts";
import { shelf } from "../shelf.ts";
import { isDone, randomId, startOf, type StoredGame } from "../stored.ts";
import { Bar } from "./Bar.tsx";
import { Choice } from "./Choice.tsx";
import { RulesForm, settingIn, useSettings, withSetting } from "./Rules.tsx";

function begin(start: Game, link?: string): void {
  const game = { ...newGame(randomId(), start), link };
  void shelf.put(game);
  shelf.askToLast();
  switchTo({ screen: "game", key: game.key });
}

export function playAgain(game: StoredGame): void {
  const { seats, rules, event, table } = startOf(game);
  begin({
    id: freshId(),
    date: today(),
    seats: seats.map(({ colour, name }) => ({ colour, name })),
    rules,
    event,
    table,
  });
}

/** Throws Refused. */
function corrected(game: StoredGame, start: Game): StoredGame {
  const typed = game.typedCards ? [{ seq: 0, cards: game.typedCards }] : [];
  const events = withStart([...game.events, ...typed], { ...start, date: startOf(game).date });
  const typedCards = game.typedCards && (events.pop() as (typeof typed)[0]).cards;
  return withEvents({ ...game, exported: 0, typedCards }, events);
}

/** Throws Refused. */
function startFor(plan: Plan, correcting?: StoredGame): Game {
  const edition = referee.rules(plan.rules, language());
  if ("error" in edition) throw new Refused(edition.error);
  const seats = plan.seats.slice(0, edition.players).map(({ colour, name }) => ({ colour, name: name.trim() }));
  const twice = seats.find((seat, index) => seat.name && seats.findIndex(({ name }) => name === seat.name) < index);
  if (twice) throw new Refused(say("set-up.same-name", { name: isolated(twice.name) }));
  const id = plan.id.trim() || freshId();
  const event = plan.event.trim();
  const isTaken = (start: Game): boolean => start.id === id && (start.event ?? "") === event && start.date === today();
  if (id !== (correcting && startOf(correcting).id) && shelf.all().map(startOf).some(isTaken))
    throw new Refused(say("set-up.id-taken", { id: isolated(id) }));
  const house = houseRulesIn(plan);
  const rules = { ...edition.rules, ...(house.length > 0 && { houseRules: house }) };
  return { id, event, round: plan.round.trim(), table: plan.table.trim(), date: today(), seats, rules };
}

/** Taking a colour that another seat has gives that seat this one's. */
function withColour(seats: Plan["seats"], index: number, colour: Colour): Plan["seats"] {
  return seats.map((seat, at) =>
    at === index
      ? { ...seat, colour }
      : { ...seat, colour: seat.colour === colour ? seats[index].colour : seat.colour },
  );
}

/** On a phone's keyboard, Enter goes on to the next name and does not start the game. */
function nextOnEnter(event: KeyboardEvent): void {
  const names = [...document.querySelectorAll<HTMLInputElement>(".seat-row > input")];
  const at = names.indexOf(event.target as HTMLInputElement);
  if (event.key !== "Enter" || at < 0) return;
  event.preventDefault();
  (names[at + 1] ?? document.querySelector("[type=submit]"))?.focus();
}

export function SetUp({ plan: given, correcting }: { plan: Plan; correcting?: StoredGame }): VNode {
  const [plan, setPlan] = useTyped("set-up", route(), given);
  const [problem, setProblem] = useState("");
  const [warned, setWarned] = useState(false);
  const [link, setLink] = useState<{ address: string; copied: boolean }>();
  const change = (part: Partial<Plan>): void => {
    setPlan({ ...plan, ...part });
    setProblem("");
    setWarned(false);
    setLink(undefined);
  };
  const { standard = 0, least = 0, most = 0 } = useSettings().find(({ name }) => name === "players") ?? {};
  const players = wholeNumber(settingIn(plan.rules, "players") ?? "") ?? standard;
  const counts = Array.from({ length: most - least + 1 }, (_, index) => least + index);
  const changes = withSetting(plan.rules, "players").split(",").filter(Boolean).length + houseRulesIn(plan).length;
  const hasTeams = ["true", "1"].includes(settingIn(plan.rules, "teams") ?? "");
  const known = new Set(shelf.all().flatMap((game) => startOf(game).seats.flatMap(({ name }) => name || [])));

  function submit(event: Event): void {
    event.preventDefault();
    try {
      const start = startFor(plan, correcting);
      if (!correcting) return begin(start, plan.link);
      const before = judge(correcting.events);
      const game = corrected(correcting, start);
      const after = judge(game.events);
      const count = after.findings.length - before.findings.length;
      const signed = isDone(correcting) && before.state.fingerprint;
      const doubts = [
        count > 0 && say("set-up.more-findings", { count }),
        signed && signed !== after.state.fingerprint && say("set-up.new-fingerprint", { signed: isolated(signed) }),
      ].filter(Boolean);
      setWarned(doubts.length > 0);
      if (doubts.length > 0 && !warned) return setProblem(doubts.join(" "));
      void shelf.put(game);
      goBack();
    } catch (error) {
      setProblem((error as Error).message);
    }
  }

  function rename(game: StoredGame): void {
    const seats = plan.seats.slice(0, players).map(({ colour, name }) => ({ colour, name: name.trim() }));
    void shelf.put(withEvents({ ...game, exported: 0 }, asSeated(game.events, { seats })));
    goBack();
  }

  async function copyLink(): Promise<void> {
    const address = linkTo(plan, players);
    setLink({ address, copied: await copyText(address) });
  }

  const field = (label: (typeof LABELS)[number]): VNode => (
    <label class="field">
      {say(`set-up.${label}`)}
      <input
        dir="auto"
        autocapitalize="off"
        autocomplete="off"
        maxLength={100}
        value={plan[label]}
        onInput={(event) => change({ [label]: event.currentTarget.value })}
      />
    </label>
  );

  return (
    <>
      <Bar title={say(correcting ? "menu.correct" : "home.new")} />
      <main>
        <form class="column" onSubmit={submit} onKeyDown={nextOnEnter}>
          <Choice
            legend={say("set-up.players")}
            options={counts.map((count) => ({ value: count, shown: say("set-up.count", { count }) }))}
            value={players}
            onChange={(count) =>
              change({ rules: withSetting(plan.rules, "players", count === standard ? undefined : String(count)) })
            }
          />
          <p class="quiet">
            {say("set-up.order")} {hasTeams && say("set-up.teams")} {correcting && say("set-up.moves-stay")}
          </p>
          {plan.seats.slice(0, players).map(({ colour, name }, index) => (
            <div class={`seat-row ${colour}`}>
              <input
                dir={name ? "auto" : undefined}
                list="names"
                autocomplete="off"
                enterKeyHint="next"
                maxLength={100}
                aria-label={say("set-up.name", { number: index + 1 })}
                placeholder={say("set-up.name", { number: index + 1 })}
                value={name}
                onInput={(event) =>
                  change({ seats: plan.seats.with(index, { colour, name: event.currentTarget.value }) })
                }
              />
              <Choice
                legend={say("set-up.colour", { number: index + 1 })}
                hideLegend
                kind="colours"
                options={COLOURS.map((one) => ({
                  value: one,
                  colour: one,
                  shown: emblem(),
                  label: term(`colour.${one}`),
                }))}
                value={colour}
                onChange={(chosen) => change({ seats: withColour(plan.seats, index, chosen) })}
              />
            </div>
          ))}
          <datalist id="names">
            {[...known].map((name) => (
              <option value={name} />
            ))}
          </datalist>
          {field("id")}
          <details class="panel">
            <summary>{say(changes > 0 ? "rules.changed" : "rules.standard", { count: changes })}</summary>
            <RulesForm rules={plan.rules} onChange={(rules) => change({ rules })} />
            <label class="field">
              {say("rules.house")}
              <textarea
                dir="auto"
                rows={2}
                autocapitalize="off"
                spellcheck={false}
                value={plan.houseRules}
                onInput={(event) => change({ houseRules: event.currentTarget.value })}
              />
            </label>
            <Button onClick={() => change({ rules: "", houseRules: "" })}>{say("rules.reset")}</Button>
          </details>
          <details class="panel">
            <summary>{say("set-up.more")}</summary>
            {LABELS.slice(1).map(field)}
            <Button icon="copy" onClick={() => void copyLink()}>
              {say("set-up.link")}
            </Button>
            <p class="quiet" role="status">
              {link && say(link.copied ? "set-up.link-copied" : "export.copy-by-hand")}
            </p>
            {link && <input readOnly dir="ltr" aria-label={say("set-up.link")} value={link.address} />}
          </details>
          <div class="submit">
            {problem && (
              <p class="foul" role="alert">
                {problem}
              </p>
            )}
            {correcting && movesOnlyNames(given, plan) && (
              <Button onClick={() => rename(correcting)}>{say("set-up.only-names")}</Button>
            )}
            <Button kind="primary" icon={correcting ? "yes" : "play"}>
              {say(correcting ? "save" : "set-up.start")}
            </Button>
          </div>
        </form>
      </main>
    </>
  );
}
