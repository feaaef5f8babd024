import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "./parts.tsx";
import { Button } from "./Button.tsx";
import { term } from "./texts.ts";

interface Props {
  title: string;
  onClose: () => void;
  /** It needs an answer, so a stray tap beside it does not close it. */
  urgent?: boolean;
  /** They stay in place while the rest scrolls. */
  actions?: ComponentChildren;
  children: ComponentChildren;
}

/** A modal dialog that rises from the bottom, where the thumb is. */
export function Sheet({ title, onClose, urgent, actions, children }: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  // A stray tap beside it must not lose what was typed.
  const isTypedIn = useRef(false);
  const id = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    return () =>
      queueMicrotask(() => opener instanceof HTMLElement && !document.querySelector("dialog") && opener.focus());
  }, []);
  return (
    <dialog
      ref={dialog}
      class={classes("sheet", urgent && "urgent")}
      role={urgent ? "alertdialog" : "dialog"}
      aria-labelledby={id}
      aria-describedby={urgent ? `${id}-body` : undefined}
      onClose={onClose}
      onInput={() => (isTypedIn.current = true)}
      onClick={(event) => event.target === dialog.current && !urgent && !isTypedIn.current && onClose()}
    >
      <header>
        <h2 id={id} tabIndex={-1} autofocus>
          {title}
        </h2>
        {!urgent && <Button kind="plain" icon="no" label={term("close")} onClick={onClose} />}
      </header>
      <div class="sheet-body" id={`${id}-body`}>
        {children}
      </div>
      {actions && <footer>{actions}</footer>}
    </dialog>
  );
}
