// State that belongs to the whole page, and that any component may show.
import { useLayoutEffect, useState } from "preact/hooks";

export interface Shared<Value> {
  get(): Value;
  set(value: Value): void;
  listeners: Set<() => void>;
}

export function shared<Value>(value: Value): Shared<Value> {
  const listeners = new Set<() => void>();
  return {
    listeners,
    get: () => value,
    set(next) {
      value = next;
      for (const listener of listeners) listener();
    },
  };
}

export function useShared<Value>(source: Shared<Value>): Value {
  const value = source.get();
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    const listener = (): void => redraw({});
    source.listeners.add(listener);
    if (source.get() !== value) listener();
    return () => void source.listeners.delete(listener);
  }, [source]);
  return value;
}
