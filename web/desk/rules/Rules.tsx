// The place "Rules": design an edition, and see what it does.
import type { VNode } from "preact";
import { Button } from "../../shared/Button.tsx";
import { useRoute } from "../api.ts";
import { FileButton } from "../FileDrop.tsx";
import { download, fileNameOf } from "../files.ts";
import { Trouble } from "../Form.tsx";
import { ask, complain } from "../prompts.tsx";
import { href } from "../route.ts";
import { useShared } from "../shared_value.ts";
import { Balance } from "./Balance.tsx";
import { ChangedGames } from "./ChangedGames.tsx";
import { Clauses } from "./Clauses.tsx";
import { adopt, edition, settledEdition, type Book, type Edition } from "./edition.ts";
import { HouseRules } from "./HouseRules.tsx";
import { say } from "./say.ts";
import "./rules.css";

const TABS = ["clauses", "house", "games", "balance"] as const;

export function Rules({ path }: { path: string[] }): VNode {
  const now = useShared(edition);
  const { answer: book, trouble } = useRoute<Book>("rules/book", { body: now });
  const tab = TABS.find((name) => name === path[0]) ?? "clauses";
  const { house_rules = [], ...settings } = now;
  const changes = house_rules.length + Object.keys(settings).length;

  async function replaceBy(other: Edition | Blob | undefined): Promise<void> {
    if (
      !other ||
      (changes > 0 && !(await ask({ title: say("replace"), body: say("replace-help"), yes: say("discard") })))
    )
      return;
    await adopt(other).catch(complain);
  }
  const save = async (): Promise<void> =>
    download(
      fileNameOf(say("file-name"), "json"),
      `${JSON.stringify(await settledEdition(), null, 2)}\n`,
      "application/json",
    );

  return (
    <div class="rules-place">
      <div class="toolbar">
        <h1>
          {say("title")} <span class="badge">{changes === 0 ? say("standard") : say("changes", { changes })}</span>
        </h1>
        <FileButton onFiles={([file]) => void replaceBy(file)}>{say("open")}</FileButton>
        <Button disabled={changes === 0} onClick={() => void replaceBy({})}>
          {say("reset")}
        </Button>
        <Button kind="primary" disabled={changes === 0} onClick={save}>
          {say("save")}
        </Button>
      </div>
      {book?.in_tournament && (
        <p class="caution">
          {say("not-the-tournaments")}{" "}
          <Button onClick={() => void replaceBy(book.in_tournament)}>{say("show-the-tournaments")}</Button>
        </p>
      )}
      <nav class="tabs" aria-label={say("title")}>
        {TABS.map((name) => (
          <a key={name} href={href("rules", name)} aria-current={name === tab ? "page" : undefined}>
            {say(`tab.${name}`)}
          </a>
        ))}
      </nav>
      <Trouble>{trouble}</Trouble>
      {book && tab === "clauses" && <Clauses book={book} />}
      {book && tab === "house" && <HouseRules book={book} />}
      {tab === "games" && <ChangedGames edition={now} />}
      {tab === "balance" && <Balance edition={now} />}
    </div>
  );
}
