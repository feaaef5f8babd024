// Games that come as files, as a pasted text or by camera.
import type { VNode } from "preact";
import { Status } from "../../shared/GameCard.tsx";
import type { Game } from "../../shared/tournament.ts";
import { useState } from "preact/hooks";
import { Button } from "../../shared/Button.tsx";
import { isolated } from "../../shared/texts.ts";
import { call, refresh } from "../api.ts";
import { Camera } from "../camera/Camera.tsx";
import { gameInPhotograph } from "../camera/scan.ts";
import { FileDrop } from "../FileDrop.tsx";
import { Form, Trouble } from "../Form.tsx";
import { drop, upload, type Receipt } from "../games/dropping.ts";
import { ask, complain, work } from "../prompts.tsx";
import { href, leave } from "../route.ts";
import { carryOut, tablesOf, type Overview, type Upload } from "./overview.ts";
import { say } from "./say.ts";
import { Waiting } from "./Waiting.tsx";
import { titleOf } from "./wording.ts";

type FileReceipt = Receipt & { file: File };

const isPicture = (file: File): boolean => file.type.startsWith("image/");

/** A picture may be of the recorder's code. If it is not, the service says what to do with it. */
async function logIn(file: File): Promise<File> {
  const seen = isPicture(file) ? await gameInPhotograph(file).catch(() => undefined) : undefined;
  return seen instanceof File ? seen : file;
}

async function remove({ name, label, games }: Upload, overview: Overview): Promise<void> {
  const body = (
    <>
      <GamesOf games={games} overview={overview} />
      <bdi class="quiet">{label}</bdi>
      <p>{say("remove.help")}</p>
    </>
  );
  if (!(await ask({ title: say("remove.ask"), body, yes: say("remove") }))) return;
  await carryOut("DELETE", `uploads/${encodeURIComponent(name)}`);
  // Its button goes, and would take the keyboard's focus with it.
  document.querySelector<HTMLElement>(".uploads")?.focus();
}

function GamesOf({ games = [], overview }: { games?: Upload["games"]; overview: Overview }): VNode {
  const tables = tablesOf(overview);
  return (
    <>
      {games.map(({ id, status }) => {
        const table = tables.find((one) => one.id === id);
        return (
          <p>
            <a href={table ? href("tournament", "rounds", table.round, id) : href("tournament")}>
              {table ? titleOf(table) : id ? say("game", { id: isolated(id) }) : say("unnamed-game")}
            </a>{" "}
            {status === "void" && table?.status !== "void" ? (
              <span class="badge">{say("hand-in.set-aside")}</span>
            ) : (
              <Status game={{ ...table, status } as Game} />
            )}
          </p>
        );
      })}
    </>
  );
}

export function HandIn({ overview, scanning }: { overview: Overview; scanning: boolean }): VNode {
  const [receipts, setReceipts] = useState<FileReceipt[]>([]);
  const [pasted, setPasted] = useState(0);
  const closeCamera = (): void => leave("tournament", "hand-in");

  async function handIn(files: File[]): Promise<FileReceipt[]> {
    const got: FileReceipt[] = [];
    await work(say("hand-in.working"), async ({ signal, onProgress }) => {
      const logs: File[] = [];
      for (const file of files) {
        signal.throwIfAborted();
        logs.push(await logIn(file));
      }
      for await (const receipt of upload(logs, signal))
        onProgress(got.push({ ...receipt, file: files[got.length] }), files.length);
      for (const receipt of got.filter(({ file, refusal }) => refusal && !isPicture(file))) {
        // Games keeps a file that has questions to answer. Its other games, if it has any, need not wait for them.
        const [file] = (await drop([receipt.file], () => undefined, { signal, onProgress })).files;
        if (!file) continue;
        const rest = await call<{ files: Receipt[] }>("POST", "dropped/hand-in", { body: { file } }).catch(
          () => undefined,
        );
        Object.assign(receipt, rest?.files[0]);
      }
    });
    setReceipts(got);
    refresh();
    return got;
  }
  async function paste(text: string): Promise<void> {
    const [receipt] = await handIn([new File([text], `${say("hand-in.pasted")}.txt`)]);
    if (receipt && !receipt.refusal) setPasted(pasted + 1);
  }

  return (
    <div class="columns">
      <section>
        <FileDrop label={say("hand-in.drop")} multiple onFiles={handIn}>
          <a class="button" href={href("tournament", "hand-in", "camera")}>
            {say("hand-in.camera")}
          </a>
        </FileDrop>
        <Form key={pasted} action={say("hand-in.action")} send={(typed) => paste(typed("text"))}>
          <label class="field">
            <span>{say("hand-in.paste")}</span>
            <textarea name="text" rows={6} dir="auto" required />
          </label>
        </Form>
      </section>
      <section>
        <div aria-live="polite">
          {receipts.length > 0 && (
            <div class="panel receipts">
              <h2>{say("hand-in.just-now")}</h2>
              <ul class="rows">
                {receipts.map(({ file, games, warnings, refusal }) => (
                  <li>
                    <div>
                      <GamesOf games={games} overview={overview} />
                      {games && refusal ? <p class="caution">{say("hand-in.partly")}</p> : <Trouble>{refusal}</Trouble>}
                      {warnings?.map((warning) => (
                        <p class="caution">{warning}</p>
                      ))}
                      <bdi class="quiet">{file.name}</bdi>
                    </div>
                  </li>
                ))}
              </ul>
            </div>
          )}
        </div>
        <Waiting />
        <h2>{say("hand-in.stored")}</h2>
        {overview.uploads.length === 0 && <p class="quiet">{say("hand-in.none")}</p>}
        <ul class="rows uploads" tabIndex={-1}>
          {overview.uploads.map((stored) => (
            <li key={stored.name}>
              <div>
                <GamesOf games={stored.games} overview={overview} />
                <bdi class="quiet">{stored.label}</bdi>
              </div>
              <Button kind="danger" icon="bin" onClick={() => remove(stored, overview).catch(complain)}>
                {say("remove")}
              </Button>
            </li>
          ))}
        </ul>
      </section>
      {scanning && <Camera onGame={(file) => handIn([file]).then(closeCamera)} onClose={closeCamera} />}
    </div>
  );
}
