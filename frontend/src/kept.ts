import { useEffect, useState } from "preact/hooks";

type Kept<T> = () => [value: T | undefined, set: (value?: T) => void, isUnstored: boolean];

/** Makes a hook for a value that outlasts its view, and a restart of the tray. With a key, it outlasts the window too. */
export function kept<T>(key?: string): Kept<T> {
  const listeners = new Set<(value?: T) => void>();
  let current = key ? recall<T>(key) : undefined;
  let isUnstored = false;
  const set = (value?: T) => {
    current = value;
    if (key) isUnstored = !remember(key, value);
    for (const listener of listeners) listener(value);
  };
  return function useKept() {
    const [value, show] = useState(current);
    useEffect(() => {
      listeners.add(show);
      show(current);
      return () => void listeners.delete(show);
    }, []);
    return [value, set, isUnstored];
  };
}

// A webview may have no storage. The value then lasts as long as the window.
function recall<T>(key: string): T | undefined {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

function remember(key: string, value: unknown): boolean {
  try {
    if (value === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** Draws the component again at this interval. */
export function useTick(everyMs: number): void {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick(Date.now()), everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
}
