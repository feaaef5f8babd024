// Small choices that are nice to keep. A browser may bar this storage, and then they last as long as the page.
import { useState } from "preact/hooks";

const kept = new Map<string, string>();

export function recall(name: string): string | undefined {
  try {
    return kept.get(name) ?? localStorage.getItem(`qalaa.${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(name: string, value: string): void {
  kept.set(name, value);
  try {
    localStorage.setItem(`qalaa.${name}`, value);
  } catch {
    // It is still in `kept`.
  }
}

/** A half-filled form, which outlasts its screen and a reload. A form that is opened for another occasion starts blank. */
export function useTyped<Value>(form: string, occasion: unknown, blank: Value): [Value, (value: Value) => void] {
  const [, setText] = useState("");
  const head = `${JSON.stringify(occasion)}\n`;
  const text = recall(`typed.${form}`) ?? "";
  const set = (value: Value): void => {
    remember(`typed.${form}`, head + JSON.stringify(value));
    setText(JSON.stringify(value));
  };
  return [text.startsWith(head) ? JSON.parse(text.slice(head.length)) : blank, set];
}
