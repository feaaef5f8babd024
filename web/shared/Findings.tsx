import type { VNode } from "preact";
import type { Finding } from "../wasm/referee.ts";
import { term } from "./texts.ts";

/** Each with its clause, and whether that is the sheet's or a ruling. */
export function Findings({ findings }: { findings: Finding[] }): VNode {
  return (
    <>
      {findings.map(({ title, message, move, clause, basis }) => (
        <div class="foul">
          <strong>{title}</strong>
          <p>{message}</p>
          <p class="tags">
            {move > 0 && <span>{term("finding.move", { move })}</span>}
            {clause && <span>{term("finding.clause", { clause })}</span>}
            {basis && <span>{term(`finding.${basis}`)}</span>}
          </p>
        </div>
      ))}
    </>
  );
}
