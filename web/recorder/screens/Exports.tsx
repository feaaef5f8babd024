import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../shared/Button.tsx";
import { copyText, download } from "../device.ts";
import type { Hall } from "../hall.ts";
import { tableAt } from "../judging.ts";
import { say } from "../say.ts";
import { shelf } from "../shelf.ts";
import { isSent, lackingIn, startOf, type StoredGame } from "../stored.ts";
import { Code } from "./Code.tsx";

type Outcome = "shared" | "scanned" | "downloaded" | "copied" | "copy-by-hand" | "not-shared";

/** The ways out. `qalaa verify` reads each. */
export function Exports({ game, hall }: { game: StoredGame; hall?: Hall }): VNode {
  const [showsCode, showCode] = useState(false);
  const [last, setLast] = useState<{ outcome: Outcome; stored: number }>();
  const stored = game.events.length;
  const outcome = last?.stored === stored ? last.outcome : undefined;
  const name =
    startOf(game)
      .id?.replace(/[^\p{L}\p{N}_-]+/gu, "-")
      .replace(/^-|-$/g, "") || "game";
  const sheet = (): string => tableAt(game.events).sheet();

  function report(what: Outcome): void {
    showCode(false);
    setLast({ outcome: what, stored });
    if (what !== "copy-by-hand" && what !== "not-shared") shelf.update(game.key, { exported: stored });
  }

  async function share(): Promise<void> {
    // Browsers share a .txt file, and refuse a .json one.
    const files = [new File([sheet()], `${name}.txt`, { type: "text/plain" })];
    try {
      await navigator.share(navigator.canShare?.({ files }) ? { files } : { text: sheet() });
      report("shared");
    } catch {
      report("not-shared");
    }
  }

  function save(): void {
    download(
      new File([`${JSON.stringify({ games: [tableAt(game.events).game()] }, null, 1)}\n`], `${name}.json`, {
        type: "application/json",
      }),
    );
    report("downloaded");
  }

  const kind = isSent(game) ? undefined : "primary";
  const canShare = "share" in navigator;
  const sent = !game.hall ? "export.sent" : lackingIn(game) > 0 ? "export.as-copy" : "export.at-server";
  return (
    <div class="exports">
      {hall && game.hall?.closed && !isSent(game) && (
        <Button kind="primary" onClick={() => void hall.sendCopy(game.key)}>
          {say("hall.send-copy")}
        </Button>
      )}
      <div class="pair tools">
        {canShare && (
          <Button kind={kind} icon="share" onClick={() => void share()}>
            {say("export.share")}
          </Button>
        )}
        <Button
          kind={canShare ? undefined : kind}
          icon="copy"
          onClick={() => void copyText(sheet()).then((done) => report(done ? "copied" : "copy-by-hand"))}
        >
          {say("export.copy")}
        </Button>
        <Button icon="download" onClick={save}>
          {say("export.download")}
        </Button>
        {game.glance.over && (
          <Button icon="qr" onClick={() => showCode(true)}>
            {say("export.code")}
          </Button>
        )}
      </div>
      <p class="quiet" role="status">
        {outcome ? say(`export.${outcome}`) : say(isSent(game) ? sent : "export.unsent")}
      </p>
      {outcome === "copy-by-hand" && (
        <textarea
          readOnly
          dir="auto"
          rows={6}
          aria-label={say("export.copy")}
          value={sheet()}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
      {showsCode && <Code game={game} onRead={() => report("scanned")} onClose={() => showCode(false)} />}
    </div>
  );
}
