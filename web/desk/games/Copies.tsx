// Saving dropped games as a clean file, and handing them in to the tournament.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../shared/Button.tsx";
import { Sheet } from "../../shared/Sheet.tsx";
import { call, change, Refused, useRoute } from "../api.ts";
import { download } from "../files.ts";
import { Form, Radio } from "../Form.tsx";
import type { DroppedGame } from "../game/routes.ts";
import { ask, notify, work } from "../prompts.tsx";
import type { Receipt } from "./dropping.ts";
import { say } from "./say.ts";

interface Copy {
  games: number;
  /** What is not in it. */
  remarks: string[];
}

/** More would cover the page. */
const FEW_REMARKS = 4;
const FORMATS = ["txt", "csv", "json"] as const;

/** Of one game, or else of all that can be read. */
export function Copies({ of, onHandedIn }: { of?: DroppedGame; onHandedIn?: () => void }): VNode {
  const [isSaving, setSaving] = useState(false);
  const { answer: overview } = useRoute<{ started: boolean }>("overview");

  async function save(format: string): Promise<void> {
    const { name, text, games, remarks } = await call<Copy & { name: string; text: string }>("GET", "dropped/copy", {
      query: { ...of, to: format },
    });
    download(name, text);
    setSaving(false);
    notify(say("saved", { count: games }), remarks);
  }
  async function askToHandIn(): Promise<void> {
    const copy = await work(say("hand-in"), () =>
      call<Copy>("POST", "dropped/hand-in", { body: { ...of, dry_run: true } }),
    );
    if (
      !copy ||
      !(await ask({
        title: say("hand-in"),
        body: [say("hand-in.help", { count: copy.games }), ...copy.remarks].join(" "),
        yes: say("hand-in"),
      }))
    )
      return;
    const remarks = await work(say("hand-in"), async ({ signal }) => {
      const { files } = await change<{ files: Receipt[] }>("POST", "dropped/hand-in", { body: { ...of }, signal });
      const refusal = files.find((file) => file.refusal)?.refusal;
      if (refusal) throw new Refused(400, "unreadable", refusal);
      return files.flatMap((file) => file.remarks ?? []);
    });
    if (!remarks) return;
    notify(say("handed-in"), remarks.length > FEW_REMARKS ? [say("handed-in.see")] : remarks);
    onHandedIn?.();
  }

  return (
    <>
      <Button onClick={() => setSaving(true)}>{say("save-copy")}</Button>
      {/* It is always there, since coming in late would move the page under a finger. */}
      <Button disabled={!overview?.started} onClick={() => void askToHandIn()}>
        {say("hand-in")}
      </Button>
      {isSaving && (
        <Sheet title={say("save-copy")} onClose={() => setSaving(false)}>
          <Form action={say("save")} send={(typed) => save(typed("format"))}>
            {FORMATS.map((format) => (
              <Radio name="format" value={format} defaultChecked={format === "txt"}>
                {say(`format.${format}`)}
              </Radio>
            ))}
          </Form>
        </Sheet>
      )}
    </>
  );
}
