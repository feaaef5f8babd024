// The desk's first screen: each job, and the made-up tournament in which to see it done.
import type { VNode } from "preact";
import { art } from "../shared/art.tsx";
import { Button } from "../shared/Button.tsx";
import { Banner } from "../shared/parts.tsx";
import { isolated } from "../shared/texts.ts";
import { call, useRoute, type Keeper } from "./api.ts";
import { FileButton } from "./FileDrop.tsx";
import { replaceFolder, saveZip } from "./Keeping.tsx";
import { complain } from "./prompts.tsx";
import { go, href } from "./route.ts";
import { say } from "./say.ts";
import type { MaybeStarted } from "./tournament/overview.ts";
import { nameOf, progressOf } from "./tournament/wording.ts";

const JOBS = [
  { job: "games", picture: "safw" },
  { job: "game", picture: "truce" },
  { job: "tournament", picture: "crown" },
  { job: "rules", picture: "naqsh" },
] as const;
type Job = (typeof JOBS)[number]["job"];

/** A dispute starts from the game that waits for one, if there is such a game, and else from the list. */
function pathOf(job: Job, overview?: MaybeStarted): string[] {
  if (job !== "game") return [job];
  const disputed =
    overview?.started && overview.pending.find(({ reason, replayable }) => reason === "illegal" && replayable);
  return disputed ? ["game", disputed.id] : ["games"];
}

export function Home({ keeper }: { keeper: Keeper }): VNode {
  const { answer: overview, trouble } = useRoute<MaybeStarted>("overview");
  async function open(job: Job, yes: string, replace: () => Promise<void>): Promise<void> {
    if (await replaceFolder(keeper, yes, replace))
      go(...pathOf(job, job === "game" ? await call<MaybeStarted>("GET", "overview") : undefined));
  }
  const sample = (job: Job): Promise<void> => open(job, say("sample.open"), () => keeper.openSample()).catch(complain);
  const isEmpty = overview?.started === false;
  return (
    <div class="home">
      <Banner title={say("home.title")}>
        <p>{say("home.game")}</p>
      </Banner>
      {overview?.started && (
        <p class="toolbar panel">
          <strong>
            {isolated(nameOf(overview))} · {progressOf(overview)}
          </strong>
          <a class="button primary" href={href("tournament")}>
            {say("home.continue")}
          </a>
        </p>
      )}
      {isEmpty && (
        <p class="toolbar panel">
          <span>{say("sample.help")}</span>
          <Button kind="primary" onClick={() => sample("tournament")}>
            {say("sample.open")}
          </Button>
        </p>
      )}
      <ul class="jobs">
        {JOBS.map(({ job, picture }) => (
          <li class="panel">
            <h2>
              {art(picture)}
              <a href={href(...pathOf(job, overview))}>{say(`job.${job}`)}</a>
            </h2>
            <p>{say(`job.${job}.help`)}</p>
            {isEmpty && <Button onClick={() => sample(job)}>{say("sample.see")}</Button>}
          </li>
        ))}
      </ul>
      <p class="quiet">{say("home.private")}</p>
      <p class="actions">
        <FileButton accept=".zip" onFiles={([zip]) => open("tournament", say("zip.open"), () => keeper.openZip(zip))}>
          {say("zip.open")}
        </FileButton>
        {(overview?.started || trouble) && (
          <>
            <Button icon="download" onClick={() => saveZip(keeper)}>
              {say("zip.save")}
            </Button>
            <Button icon="plus" onClick={() => open("tournament", say("home.new"), () => keeper.clear())}>
              {say("home.new")}
            </Button>
            <Button onClick={() => sample("tournament")}>{say("sample.open")}</Button>
          </>
        )}
      </p>
    </div>
  );
}
