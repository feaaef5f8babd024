import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../shared/Button.tsx";
import { change, useRoute } from "../api.ts";
import { Radio, Trouble } from "../Form.tsx";
import { ask, complain } from "../prompts.tsx";
import { say } from "./say.ts";

interface Answer {
  cards: { table: number; url: string; qr: { size: number; path: string } }[];
  /** Only this computer can open the links. */
  local: boolean;
  /** The addresses at which the server may be reached. */
  urls: string[];
}

async function renew(table: number): Promise<void> {
  if (await ask({ title: say("cards.renew-ask", { table }), body: say("cards.renew-help"), yes: say("cards.renew") }))
    await change("POST", `tables/${table}/token`, { body: {} });
}

/** One to print for each table, and one for the wall, which is table 0. */
export function Cards({ name }: { name: string }): VNode {
  const [chosen, choose] = useState<string>();
  const { answer, trouble } = useRoute<Answer>("cards", { query: { url: chosen } });
  const { cards = [], urls = [] } = answer ?? {};
  return (
    <>
      <div class="toolbar screen-only">
        <p class="quiet">{say("cards.help")}</p>
        <Button kind="primary" onClick={() => print()}>
          {say("print")}
        </Button>
      </div>
      <Trouble>{trouble}</Trouble>
      {answer?.local && <p class="caution screen-only">{say("cards.only-here")}</p>}
      {urls.length > 1 && (
        <fieldset class="panel screen-only">
          <legend>{say("cards.address")}</legend>
          {urls.map((url) => (
            <Radio
              key={url}
              name="address"
              checked={chosen ? url === chosen : cards[0]?.url === `${url}/`}
              onChange={() => choose(url)}
            >
              <bdi dir="ltr">{url}</bdi>
            </Radio>
          ))}
        </fieldset>
      )}
      <ul class="print-cards">
        {cards.map(({ table, url, qr }) => (
          <li key={table}>
            <bdi>{name}</bdi>
            <h2>{table > 0 ? say("table", { table }) : say("standings")}</h2>
            <svg class="qr" viewBox={`0 0 ${qr.size} ${qr.size}`} role="img" aria-label={say("cards.qr")}>
              <path d={qr.path} />
            </svg>
            <span>{say(table > 0 ? "cards.record" : "cards.follow")}</span>
            <a dir="ltr" href={url} target="_blank" rel="noreferrer">
              {url}
            </a>
            {table > 0 && (
              <Button kind="danger" icon="rotate" onClick={() => renew(table).catch(complain)}>
                {say("cards.renew")}
              </Button>
            )}
          </li>
        ))}
      </ul>
    </>
  );
}
