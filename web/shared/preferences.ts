// Small choices that are nice to keep. A browser may bar this storage, and then they last as long as the page.
import { useEffect, useState } from "preact/hooks";

// What the browser would not store.
const kept = new Map<string, string>();

export function recall(name: string): string | undefined {
  try {
    return kept.get(name) ?? localStorage.getItem(`qalaa.${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(name: string, value: string): void {
  try {
    localStorage.setItem(`qalaa.${name}`, value);
    kept.delete(name);
  } catch {
    kept.set(name, value);
  }
}

export const forgetTyped = (form: string): void => remember(`typed.${form}`, "");

/** A half-filled form, which outlasts its screen and a reload. A form that is opened for another occasion starts blank. */
export function useTyped<Value>(form: string, occasion: unknown, blank: Value): [Value, (value: Value) => void] {
  const [, setText] = useState("");
  useEffect(() => {
    // Another tab may have the same form open.
    const follow = (): void => setText(recall(`typed.${form}`) ?? "");
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, [form]);
  const head = `${JSON.stringify(occasion)}\n`;
  const text = recall(`typed.${form}`) ?? "";
  const set = (value: Value): void => {
    remember(`typed.${form}`, head + JSON.stringify(value));
    setText(JSON.stringify(value));
  };
  return [text.startsWith(head) ? JSON.parse(text.slice(head.length)) : blank, set];
}
