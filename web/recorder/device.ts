// What a phone does that a page must ask for or guard against.
import { useEffect } from "preact/hooks";

const DOUBLE_TAP_MS = 400;
const FINGER_PX = 32;

/**
 * A second tap in the same place is dropped, whatever has appeared there since the first. So is a key held down.
 * Controls with the same `data-repeats` take both, even if the first tap has changed the screen and moved their button.
 */
export function ignoreDoubleTaps(): void {
  let last = { time: -Infinity, x: 0, y: 0, repeating: undefined as string | undefined };
  let isPassingOn = false;
  const drop = (event: Event): void => {
    event.preventDefault();
    event.stopPropagation();
  };
  const onClick = (event: MouseEvent): void => {
    const target = event.target as Element;
    // A label passes its click on to its input, and that is no second tap.
    if (isPassingOn || target.closest("input")) return;
    // A click by the keyboard has no place of its own.
    const { x, y } = event.detail ? event : target.getBoundingClientRect();
    const tap = {
      time: event.timeStamp,
      x,
      y,
      repeating: target.closest<HTMLElement>("[data-repeats]")?.dataset.repeats,
    };
    const isDouble = tap.time - last.time < DOUBLE_TAP_MS && Math.hypot(tap.x - last.x, tap.y - last.y) < FINGER_PX;
    if (!isDouble || (tap.repeating && tap.repeating === last.repeating)) return void (last = tap);
    drop(event);
    if (last.repeating !== "undo" && last.repeating !== "redo") return;
    last.time = tap.time;
    isPassingOn = true;
    document.querySelector<HTMLElement>(`[data-repeats="${last.repeating}"]`)?.click();
    isPassingOn = false;
  };
  addEventListener("click", onClick, true);
  addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && drop(event), true);
}

/** Keeps the screen on. Safari allows that only after a tap, and every browser lets go when the page is hidden. */
export function useWakeLock(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | void> | undefined;
    const forget = (): void => void (lock = undefined);
    const take = (): void => {
      lock ??= navigator.wakeLock?.request().then((held) => Object.assign(held, { onrelease: forget }), forget);
    };
    addEventListener("click", take);
    return () => {
      removeEventListener("click", take);
      void lock?.then((held) => held?.release());
    };
  }, []);
}

/** A page on the home screen opens at its manifest's address, so a table's page, which needs its own, has none. */
export function offerInstalling(): void {
  document.head.append(Object.assign(document.createElement("link"), { rel: "manifest", href: "manifest.json" }));
}

let worker: Promise<ServiceWorkerRegistration | undefined> | undefined;

/** At an http:// address there is no service worker, and the page works on without one. */
export function keepForOffline(): void {
  worker = navigator.serviceWorker?.register("sw.js", { updateViaCache: "none" }).catch(() => undefined);
}

/** Lets a downloaded version serve the next visit. The open page is never reloaded. */
export function allowUpdate(): void {
  void worker?.then((registration) => registration?.waiting?.postMessage("update"));
}

/** Resolves to whether it worked. An http:// address has only the older way. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const area = Object.assign(document.createElement("textarea"), {
      value: text,
      readOnly: true,
      className: "spoken",
    });
    (document.querySelector("dialog") ?? document.body).append(area);
    area.select();
    const copied = document.execCommand("copy");
    area.remove();
    return copied;
  }
}

export function download(file: File): void {
  const address = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href: address, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60000);
}
