import type { ComponentChildren, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button } from "../shared/Button.tsx";
import { filesOf } from "./files.ts";
import { complain, notify } from "./prompts.tsx";
import { say } from "./say.ts";

interface Choosing {
  onFiles: (files: File[]) => void;
  multiple?: boolean;
  accept?: string;
  children?: ComponentChildren;
}

/** A button that opens the system's file chooser. */
export function FileButton({ onFiles, multiple, accept, folder, children }: Choosing & { folder?: boolean }): VNode {
  const input = useRef<HTMLInputElement>(null);
  const take = (chooser: HTMLInputElement): void => {
    const files = [...(chooser.files ?? [])];
    // The same file may be chosen again once it is mended.
    chooser.value = "";
    if (files.length > 0) onFiles(files);
  };
  return (
    <>
      <Button onClick={() => input.current?.click()}>{children}</Button>
      <input
        ref={input}
        type="file"
        hidden
        multiple={multiple}
        accept={accept}
        {...(folder && { webkitdirectory: true })}
        onChange={(event) => take(event.currentTarget)}
      />
    </>
  );
}

/** Files that miss the screen's box go to it all the same. A browser would open them in the page's place. */
export function takeDropsAnywhere(): void {
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    const { dataTransfer, target } = event;
    if (!dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (target instanceof Element && target.closest(".drop")) return;
    const box = (document.querySelector("dialog") ?? document).querySelector(".drop");
    if (box) box.dispatchEvent(new DragEvent("drop", { dataTransfer }));
    else notify(say("nowhere-to-drop"));
  });
}

/** A place to drop files or a folder, with a button for those who cannot drag. Its children stand beside the button. */
export function FileDrop({ label, onFiles, multiple, accept, children }: Choosing & { label: string }): VNode {
  const [isOver, setOver] = useState(false);
  const take = (files: File[]): void => {
    if (files.length > 1 && !multiple) notify(say("one-file"));
    else if (files.length > 0) onFiles(files);
  };
  return (
    <div
      class={isOver ? "drop over" : "drop"}
      onDragOver={() => setOver(true)}
      onDragLeave={() => setOver(false)}
      onDrop={(event) => {
        setOver(false);
        if (event.dataTransfer) filesOf(event.dataTransfer).then(take, complain);
      }}
    >
      <p>{label}</p>
      <p class="actions">
        <FileButton onFiles={onFiles} multiple={multiple} accept={accept}>
          {say(multiple ? "choose-files" : "choose-file")}
        </FileButton>
        {children}
      </p>
    </div>
  );
}
