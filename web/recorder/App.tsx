import type { VNode } from "preact";
import { useErrorBoundary, useState } from "preact/hooks";
import { Button } from "../shared/Button.tsx";
import { referee } from "../shared/referee.ts";
import { Replay } from "../shared/Replay.tsx";
import { language } from "../shared/texts.ts";
import { download } from "./device.ts";
import type { Hall } from "./hall.ts";
import { tableAt } from "./judging.ts";
import { goBack, route, type Route } from "./navigation.ts";
import { say } from "./say.ts";
import { Bar } from "./screens/Bar.tsx";
import { Cards } from "./screens/Cards.tsx";
import { Exports } from "./screens/Exports.tsx";
import { GameScreen } from "./screens/GameScreen.tsx";
import { HallNews } from "./screens/HallNews.tsx";
import { Home } from "./screens/Home.tsx";
import { Notice } from "./screens/Notice.tsx";
import { SetUp } from "./screens/SetUp.tsx";
import { shelf } from "./shelf.ts";
import { awaitsCount, startOf, type StoredGame } from "./stored.ts";

function ReplayScreen({ game }: { game: StoredGame }): VNode {
  const replay = referee.replay(tableAt(game.events).game(), language());
  return (
    <div class="whole">
      <Bar title={startOf(game).id ?? ""} />
      <main class="replaying">
        {"error" in replay ? <p class="foul">{replay.error}</p> : <Replay replay={replay} />}
      </main>
    </div>
  );
}

/** Should a screen fail, the record is still stored, and can be taken out as it is. */
function Screen({ shown, game, hall }: { shown: Route; game?: StoredGame; hall?: Hall }): VNode {
  const [error] = useErrorBoundary();
  if (error) {
    const events = game?.events.map((event) => `${JSON.stringify(event)}\n`) ?? [];
    return (
      <main class="column">
        <p class="foul">{say("broken", { reason: String(error.message) })}</p>
        {game && (
          <Button icon="download" onClick={() => download(new File(events, "events.jsonl"))}>
            {say("export.download")}
          </Button>
        )}
        <Button onClick={goBack}>{say("back")}</Button>
      </main>
    );
  }
  if (shown.screen === "set-up") return <SetUp plan={shown.plan} correcting={game} />;
  if (!game) return <Home hall={hall} />;
  if (shown.screen === "replay" && !awaitsCount(game)) return <ReplayScreen game={game} />;
  return shown.screen === "cards" ? <Cards game={game} hall={hall} /> : <GameScreen game={game} hall={hall} />;
}

export function App({ hall }: { hall?: Hall }): VNode {
  const shown = route();
  const game = "key" in shown && shown.key ? shelf.get(shown.key) : undefined;
  const [told, setTold] = useState<string>();
  const trouble = shelf.trouble;
  return (
    <>
      <Screen key={`${shown.screen} ${game?.key}`} shown={shown} game={game} hall={hall} />
      {trouble && trouble !== told && (
        <Notice title={say("storage.title")} onClose={() => setTold(trouble)}>
          <p>{say(`storage.${trouble}`)}</p>
          {game && game.events.length > 1 && <Exports game={game} />}
        </Notice>
      )}
      {shelf.overtaken && (
        <Notice title={say("not-recorded")} onClose={() => shelf.dismissOvertaken()}>
          <p>{say("moved-on")}</p>
        </Notice>
      )}
      {hall && <HallNews hall={hall} />}
    </>
  );
}
