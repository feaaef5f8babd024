import type { ComponentChildren, VNode } from "preact";
import { Button } from "../../shared/Button.tsx";
import { Sheet } from "../../shared/Sheet.tsx";
import { say } from "../say.ts";

/** Something that the scorer must have read before going on. */
export function Notice({
  title,
  onClose,
  children,
}: {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}): VNode {
  return (
    <Sheet
      urgent
      title={title}
      onClose={onClose}
      actions={
        <Button kind="primary" onClick={onClose}>
          {say("go-on")}
        </Button>
      }
    >
      {children}
    </Sheet>
  );
}
