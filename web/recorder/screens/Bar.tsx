import type { ComponentChildren, VNode } from "preact";
import { Button } from "../../shared/Button.tsx";
import { goBack } from "../navigation.ts";
import { say } from "../say.ts";

export function Bar({
  title,
  status,
  children,
}: {
  title: string;
  status?: VNode;
  children?: ComponentChildren;
}): VNode {
  return (
    <header class="bar">
      <Button kind="plain" icon="back" label={say("back")} onClick={goBack} />
      <div class="bar-middle">
        <h1 tabIndex={-1}>
          <bdi>{title}</bdi>
        </h1>
        {status}
      </div>
      {children}
    </header>
  );
}
