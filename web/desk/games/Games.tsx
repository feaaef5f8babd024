// The place "Games": every dropped game with its verdict.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../shared/Button.tsx";
import { Sheet } from "../../shared/Sheet.tsx";
import { isolated, term } from "../../shared/texts.ts";
import { change, Refused, useRoute } from "../api.ts";
import { Camera } from "../camera/Camera.tsx";
import { FileButton, FileDrop } from "../FileDrop.tsx";
import { Form, Trouble } from "../Form.tsx";
import { VerdictBadge } from "../game/parts.tsx";
import type { DroppedGame } from "../game/routes.ts";
import { ask, complain, dropNotice, notify, work } from "../prompts.tsx";
import { go, href } from "../route.ts";
import { shared, useShared } from "../shared_value.ts";
import { Copies } from "./Copies.tsx";
import { drop, type Listing, type Refusal } from "./dropping.ts";
import { say } from "./say.ts";
import "./games.css";

const PAGE = 25;
const FILTERS = ["games", "legal", "illegal", "unfinished", "unreadable"] as const;

// These outlive the place, so that coming back from a game finds the list as it was.
const refusals = shared<Refusal[]>([]);
const view = shared<{ filter: (typeof FILTERS)[number]; search: string; from: number }>({
  filter: "games",
  search: "",
  from: 0,
});

async function take(files: File[]): Promise<void> {
  refusals.set([]);
  view.set({ filter: "games", search: "", from: 0 });
  const done = await work(say("judging"), (options) =>
    drop(files, (more) => refusals.set([...refusals.get(), ...more]), options),
  );
  if (done) notify(say(done.added > 0 ? "added" : "none-added", { count: done.added }));
}

async function remove(file?: string): Promise<void> {
  const title = file === undefined ? say("remove-all") : say("remove", { file: isolated(file) });
  if (await ask({ title, body: say("remove.help"), yes: say("remove.yes") }))
    await change("DELETE", "dropped", { query: file === undefined ? { all: true } : { file } }).catch(complain);
}

function Paste({ onClose }: { onClose: () => void }): VNode {
  async function send(text: string): Promise<void> {
    await take([new File([`${text}\n`], `${say("pasted-file")}.txt`)]);
    const [refusal] = refusals.get();
    if (!refusal) return onClose();
    refusals.set([]);
    dropNotice();
    throw new Refused(400, "unreadable", refusal.message);
  }
  return (
    <Sheet title={say("paste")} onClose={onClose}>
      <Form action={say("judge")} send={(typed) => send(typed("text"))}>
        <label class="field">
          <span>{say("paste.help")}</span>
          <textarea name="text" rows={12} dir="auto" required spellcheck={false} />
        </label>
      </Form>
    </Sheet>
  );
}

function List({ listing }: { listing: Listing }): VNode {
  const [ticked, setTicked] = useState<DroppedGame>();
  const compare = (game: DroppedGame): void =>
    ticked ? go("game", ticked.file, ticked.index, game.file, game.index) : setTicked(game);
  return (
    <>
      <p role="status" class={ticked && "caution"}>
        {ticked && say("compare.help", { file: isolated(ticked.file) })}
      </p>
      <ul class="rows games">
        {listing.games.map(({ file, index, errors }, row) => {
          const { title, verdict, outcome, findings } = listing.shown[row];
          const isTicked = ticked?.file === file && ticked.index === index;
          return (
            <li key={`${index} ${file}`}>
              <div>
                <h2>
                  <a href={href("game", file, index)}>
                    <bdi>{title}</bdi>
                  </a>{" "}
                  <VerdictBadge verdict={verdict} /> {title !== file && <bdi class="quiet">{file}</bdi>}
                </h2>
                <p>{errors ? errors[0].message : outcome}</p>
                {findings.map((finding) => (
                  <p class="found">{finding}</p>
                ))}
              </div>
              {errors && (
                <a class="button" href={href("game", file, index)}>
                  {say("see-questions")}
                </a>
              )}
              {!errors && listing.summary.games > 1 && (
                <Button onClick={() => (isTicked ? setTicked(undefined) : compare({ file, index }))}>
                  {say(isTicked ? "compare.cancel" : ticked ? "compare.with-this" : "compare")}
                </Button>
              )}
              <Button kind="plain" icon="bin" label={say("remove", { file })} onClick={() => void remove(file)} />
            </li>
          );
        })}
      </ul>
    </>
  );
}

export function Games(): VNode {
  const { filter, search, from } = useShared(view);
  const refused = useShared(refusals);
  const [dialog, setDialog] = useState<"paste" | "camera">();
  const close = (): void => setDialog(undefined);
  const { answer: listing, trouble } = useRoute<Listing>("dropped", {
    query: { verdict: filter === "games" ? undefined : filter, search, from, count: PAGE },
  });
  const turnTo = (first: number): void => view.set({ filter, search, from: first });
  return (
    <>
      <h1>{say("games")}</h1>
      <FileDrop label={say("drop")} multiple onFiles={(files) => void take(files)}>
        <FileButton folder onFiles={(files) => void take(files)}>
          {say("choose-folder")}
        </FileButton>
        <Button onClick={() => setDialog("paste")}>{say("paste")}</Button>
        <Button onClick={() => setDialog("camera")}>{say("camera")}</Button>
      </FileDrop>
      {dialog === "paste" && <Paste onClose={close} />}
      {dialog === "camera" && <Camera onGame={(game) => void take([game]).then(close)} onClose={close} />}
      <Trouble>{trouble}</Trouble>
      {refused.length > 0 && (
        <section class="panel refused" role="alert">
          <div class="toolbar">
            <h2>{say("refused", { count: refused.length })}</h2>
            <Button kind="plain" icon="no" label={say("dismiss")} onClick={() => refusals.set([])} />
          </div>
          <ul>
            {refused.map(({ file, message }) => (
              <li>
                <bdi>{file}</bdi>: <bdi>{message}</bdi>
              </li>
            ))}
          </ul>
        </section>
      )}
      {listing?.summary.games === 0 && <p class="quiet">{say("empty")}</p>}
      {listing && listing.summary.games > 0 && (
        <>
          <div class="toolbar">
            <div class="actions filters" role="group" aria-label={say("filter")}>
              {FILTERS.filter((one) => one === filter || listing.summary[one] > 0).map((one) => (
                <button
                  key={one}
                  type="button"
                  aria-pressed={one === filter}
                  onClick={() => view.set({ filter: one, search, from: 0 })}
                >
                  {one === "games" ? say("filter.games") : term(`verdict.${one}`)}{" "}
                  <strong>{listing.summary[one]}</strong>
                </button>
              ))}
            </div>
            {listing.summary.games > listing.summary.unreadable && <Copies />}
            <Button onClick={() => void remove()}>{say("remove-all")}</Button>
          </div>
          <input
            class="screen-only"
            type="search"
            aria-label={say("search")}
            placeholder={say("search")}
            value={search}
            onInput={(event) => view.set({ filter, search: event.currentTarget.value, from: 0 })}
          />
          <List listing={listing} />
          {listing.matching === 0 && <p class="quiet">{say("no-match")}</p>}
          {listing.matching > PAGE && (
            <nav class="actions pages" data-repeats aria-label={say("pages")}>
              <Button
                icon="back"
                label={say("earlier")}
                disabled={listing.from === 0}
                onClick={() => turnTo(listing.from - PAGE)}
              />
              <span role="status">
                {say("showing", {
                  first: listing.from + 1,
                  last: listing.from + listing.games.length,
                  all: listing.matching,
                })}
              </span>
              <Button
                icon="next"
                label={say("later")}
                disabled={listing.from + PAGE >= listing.matching}
                onClick={() => turnTo(listing.from + PAGE)}
              />
            </nav>
          )}
        </>
      )}
    </>
  );
}
