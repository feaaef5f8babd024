import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { art } from "../../shared/art.tsx";
import { Button } from "../../shared/Button.tsx";
import { colourOf } from "../../shared/codes.ts";
import { LanguageButton } from "../../shared/mount.tsx";
import { Banner, Player } from "../../shared/parts.tsx";
import { language, term } from "../../shared/texts.ts";
import { allowUpdate } from "../device.ts";
import type { Hall } from "../hall.ts";
import { goTo } from "../navigation.ts";
import { blankPlan } from "../plan.ts";
import { say } from "../say.ts";
import { shelf } from "../shelf.ts";
import { isDone, isSent, startOf, type StoredGame } from "../stored.ts";
import { playAgain } from "./SetUp.tsx";
import { standingOf, Status } from "./Status.tsx";

function Listed({ game }: { game: StoredGame }): VNode {
  const { id, seats } = startOf(game);
  const done = isDone(game);
  const when = new Date(game.changed).toLocaleString(`${language()}-u-nu-latn`, {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
  return (
    <li>
      <button type="button" class="listed" onClick={() => goTo({ screen: "game", key: game.key })}>
        <span class="listed-top">
          <bdi>{id}</bdi>
          {game.secondCopy && <span class="badge">{say("home.second-copy")}</span>}
          {game.events.length > 1 && (
            <span class={isSent(game) ? "badge sent" : "badge unsent"}>
              {say(isSent(game) ? "home.sent" : "home.unsent")}
            </span>
          )}
        </span>
        <span class="listed-players">
          {seats.map(({ colour, name }) => (
            <span>
              <Player colour={colourOf(colour)} name={name} />
              {done && game.glance.winners.includes(colourOf(colour)) && (
                <span role="img" aria-label={say("result.winner")}>
                  {art("crown")}
                </span>
              )}
            </span>
          ))}
        </span>
        <span class="quiet">
          {done ? say("home.finished") : say("home.in-play", { count: game.glance.played })} · {when}
        </span>
      </button>
    </li>
  );
}

function Seated({ hall }: { hall: Hall }): VNode {
  const { table, round = 0, key } = hall.seated ?? {};
  const { advice } = standingOf(hall);
  return (
    <section class="panel seated">
      {table !== undefined && <h2>{say("hall.table", { table })}</h2>}
      {key && (
        <Button kind="primary" icon="play" onClick={() => goTo({ screen: "game", key })}>
          {say("hall.open-round", { round })}
        </Button>
      )}
      {hall.seated && !key && <p>{say("hall.not-seated")}</p>}
      <Status hall={hall} />
      {advice && <p class="quiet">{advice}</p>}
    </section>
  );
}

export function Home({ hall }: { hall?: Hall }): VNode {
  const games = shelf.all();
  const [latest] = games;
  const inPlay = latest && !isDone(latest);
  useEffect(() => (inPlay ? undefined : allowUpdate()), [inPlay]);
  return (
    <>
      <Banner title={say("home.title")}>
        <p>{term("game-name")}</p>
      </Banner>
      <main class="column">
        {hall && <Seated hall={hall} />}
        {!hall && inPlay && (
          <Button kind="primary" icon="play" onClick={() => goTo({ screen: "game", key: latest.key })}>
            {say("home.resume")}
          </Button>
        )}
        {!hall && (
          <Button
            kind={inPlay ? undefined : "primary"}
            icon="plus"
            onClick={() => goTo({ screen: "set-up", plan: blankPlan() })}
          >
            {say("home.new")}
          </Button>
        )}
        {!hall && latest && (
          <Button icon="rotate" onClick={() => playAgain(latest)}>
            {say("again")}
          </Button>
        )}
        {!hall && shelf.trouble && <p class="foul">{say(`storage.${shelf.trouble}`)}</p>}
        {!hall && !latest && (
          <ol class="steps">
            <li>
              {art("base")}
              {say("home.step-1")}
            </li>
            <li>
              {art("safw")}
              {say("home.step-2")}
            </li>
            <li>
              {art("crown")}
              {say("home.step-3")}
            </li>
          </ol>
        )}
        {latest && <h2>{say("home.games")}</h2>}
        {latest && (
          <ul class="games">
            {games.map((game) => (
              <Listed key={game.key} game={game} />
            ))}
          </ul>
        )}
        {shelf.newer > 0 && <p class="foul">{say("home.newer", { count: shelf.newer })}</p>}
        {!shelf.lasting && !shelf.trouble && !hall && <p class="quiet">{say("storage.unpromised")}</p>}
        <footer class="foot">
          <LanguageButton />
          <a href="notices.txt">{say("home.notices")}</a>
        </footer>
      </main>
    </>
  );
}
