import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../shared/Button.tsx";
import { call, reasonFor, say, useRoute, type Card } from "./api.ts";

/** One to print for each table, and one for the wall, which is table 0. */
export function Cards({ name, onClose }: { name: string; onClose: () => void }): VNode {
  const { answer, trouble, reload } = useRoute<{ cards: Card[]; local: boolean }>("cards", 0);
  const [refusal, setRefusal] = useState("");
  const renew = (table: number): void => {
    if (confirm(say("renew-warning", { table }))) call(`tables/${table}/token`, {}).then(reload, (error) => setRefusal(reasonFor(error)));
  };
  return (
    <main>
      <p class="toolbar">
        <Button icon="back" onClick={onClose}>
          {say("back")}
        </Button>
        <Button kind="primary" onClick={() => print()}>
          {say("print")}
        </Button>
      </p>
      <p class="trouble">{trouble || refusal || (answer?.local && say("only-here"))}</p>
      <ul class="print-cards">
        {answer?.cards.map(({ table, url, qr }) => (
          <li class="print-card">
            <p>
              <bdi>{name}</bdi>
            </p>
            <h2>{table > 0 ? say("table", { table }) : say("standings")}</h2>
            <svg class="qr" viewBox={`0 0 ${qr.size} ${qr.size}`} role="img" aria-label={say("qr")}>
              <path d={qr.path} />
            </svg>
            <p>{say(table > 0 ? "scan-to-record" : "scan-to-follow")}</p>
            <a dir="ltr" href={url} target="_blank" rel="noreferrer">
              {url}
            </a>
            {table > 0 && (
              <Button kind="danger" icon="rotate" onClick={() => renew(table)}>
                {say("renew")}
              </Button>
            )}
          </li>
        ))}
      </ul>
    </main>
  );
}
