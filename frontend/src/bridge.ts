import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import type { Methods, State, Error as WireError } from "../../extension/wire";

/** The bridge's state, or why there is none. Neither is set until the first try has ended. */
export interface Snapshot {
  serial: number;
  state?: State;
  problem?: WireError;
}

// What Wails puts on the page: the methods of settings.Link, and its own runtime.
declare const go: {
  settings: {
    Link: {
      Latest(): Promise<string>;
      FirstView(): Promise<string>;
      Call(method: string, params: string): Promise<string>;
      StartTray(): Promise<void>;
      ChooseFiles(): Promise<string[] | null>;
    };
  };
};
declare const runtime: {
  EventsOn(name: string, listener: (data: string) => void): () => void;
  ClipboardSetText(text: string): Promise<boolean>;
};

type Params<M extends keyof Methods> = Methods[M]["params"] extends undefined ? [] : [Methods[M]["params"]];

/** Calls a control method of the bridge. */
export async function call<M extends keyof Methods>(method: M, ...params: Params<M>): Promise<Methods[M]["result"]> {
  return JSON.parse((await go.settings.Link.Call(method, JSON.stringify(params[0] ?? {}))) || "{}");
}

export const startTray = () => go.settings.Link.StartTray();

export const chooseFiles = async () => (await go.settings.Link.ChooseFiles()) ?? [];

export async function copyText(text: string): Promise<void> {
  if (!(await runtime.ClipboardSetText(text)))
    throw new Error("The clipboard refused the text. Select it and copy it.");
}

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

export function useSnapshot(): Snapshot {
  const [snapshot, setSnapshot] = useState<Snapshot>({ serial: 0 });
  useEffect(() => {
    const accept = (text: string) => {
      const next: Snapshot = JSON.parse(text);
      setSnapshot((shown) => (next.serial > shown.serial ? next : shown));
    };
    const stop = runtime.EventsOn("snapshot", accept);
    void go.settings.Link.Latest().then(accept);
    return stop;
  }, []);
  return snapshot;
}

/** Follows the view that the tray, the popup or the command line asked for. */
export function onViewAsked(show: (view: string) => void): () => void {
  const showIfNamed = (view: string) => view && show(view);
  void go.settings.Link.FirstView().then(showIfNamed);
  return runtime.EventsOn("view", showIfNamed);
}

export interface Polled<T> {
  value?: T;
  error?: string;
  /** Loads again at once, for use after a change. */
  refresh(): Promise<void>;
}

/** Keeps something fresh that the bridge does not push, such as files on disk, while it is on screen. */
export function usePolled<T>(load: () => Promise<T>, everyMs: number): Polled<T> {
  const [result, setResult] = useState<{ value?: T; error?: string }>({});
  const latest = useRef({ load, turn: 0 });
  latest.current.load = load;
  const refresh = useCallback(async () => {
    const turn = ++latest.current.turn;
    const next = await latest.current.load().then(
      (value) => ({ value }),
      (error) => ({ error: messageOf(error) }),
    );
    if (turn === latest.current.turn) setResult(next);
  }, []);
  useEffect(() => {
    let mounted = true;
    let timer: number | undefined;
    const poll = async (first = false) => {
      if (first || !document.hidden) await refresh();
      if (mounted) timer = window.setTimeout(poll, everyMs);
    };
    void poll(true);
    return () => {
      mounted = false;
      clearTimeout(timer);
    };
  }, [refresh, everyMs]);
  return { ...result, refresh };
}
