import type { VNode } from "preact";
import type { Finding } from "./game.ts";
import { term } from "./texts.ts";

interface Props {
  findings: Finding[];
  /** For findings that stand under their move, and so need not repeat it. */
  underMove?: boolean;
}

/** Each with its clause, and whether that is the sheet's or a ruling. */
export function Findings({ findings, underMove }: Props): VNode {
  return (
    <>
      {findings.map(({ heading, sentence, message, clause, basis }) => (
        <div class="foul">
          <strong>{heading}</strong>
          {sentence && !underMove && <p class="foul-move">{sentence}</p>}
          <p>{message}</p>
          <p class="tags">
            {clause && <span>{term("finding.clause", { clause })}</span>}
            {basis && <span>{term(`finding.${basis}`)}</span>}
          </p>
        </div>
      ))}
    </>
  );
}
