// The desk's folder: whether it is safe, and its way in and out as a zip.
import type { VNode } from "preact";
import { Button } from "../shared/Button.tsx";
import { forgetTyped } from "../shared/preferences.ts";
import { call, refresh, type Keeper } from "./api.ts";
import { download, fileNameOf } from "./files.ts";
import { ask, notify, work } from "./prompts.tsx";
import { say } from "./say.ts";
import type { MaybeStarted } from "./tournament/overview.ts";

/** A folder that cannot be read must still be saved, or replaced. */
const overview = (): Promise<MaybeStarted | undefined> => call<MaybeStarted>("GET", "overview").catch(() => undefined);

export async function saveZip(keeper: Keeper): Promise<void> {
  await work(say("zip.saving"), async () => {
    const held = await overview();
    download(fileNameOf(held?.started ? held.name : "", "zip"), await keeper.saveZip(), "application/zip");
    notify(say("zip.saved"));
  });
}

/** Puts something else in the folder's place, once the user has agreed to lose what is there. True if it was done. */
export async function replaceFolder(keeper: Keeper, yes: string, replace: () => Promise<void>): Promise<boolean> {
  const { unsaved } = keeper.state();
  if (unsaved || (await overview())?.started !== false) {
    const body = (
      <>
        <p>{say(unsaved ? "replace.unsaved" : "replace.saved")}</p>
        <Button icon="download" onClick={() => saveZip(keeper)}>
          {say("zip.save")}
        </Button>
      </>
    );
    if (!(await ask({ title: say("replace.ask"), body, yes }))) return false;
  }
  return (
    (await work(say("opening"), () =>
      replace()
        .then(() => forgetTyped("roll"))
        .then(() => true)
        .finally(refresh),
    )) ?? false
  );
}

export function KeepingBar({ keeper }: { keeper: Keeper }): VNode {
  const { unsaved, trouble } = keeper.state();
  return (
    <div class={`keeping ${trouble ? "at-risk" : ""}`}>
      <p role="status">{trouble ? say(`keeping.${trouble}`) : say(unsaved ? "keeping.unsaved" : "keeping.saved")}</p>
      {(unsaved || trouble) && (
        <Button icon="download" onClick={() => saveZip(keeper)}>
          {say("zip.save")}
        </Button>
      )}
    </div>
  );
}
