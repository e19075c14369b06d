// For *.browser.test.ts: starts the page script in the test's own document, and plays the worker at its port.
import { onTestFinished } from "vitest";
import type { Node as Line, Methods } from "../wire";
import { idOf } from "./dom/ids";
import type { PageMessage, PortRequest } from "./rpc/protocol";

type PageMethod = Extract<keyof Methods, `page.${string}`>;
type Answer = Extract<PageMessage, { document: string }>;

const waiting = new Map<number, (answer: Answer) => void>();
let onConnect: (port: unknown) => void;
let send: (request: PortRequest) => Promise<void>;
let disconnect: () => void;
let lastId = 0;

Object.assign(globalThis, {
  chrome: {
    // Only an extension can see into a closed root.
    dom: { openOrClosedShadowRoot: (host: Element) => host.shadowRoot },
    runtime: { id: "test", onConnect: { addListener: (listener: typeof onConnect) => (onConnect = listener) } },
  },
});
await import("./main");

/** Shows a page for the rest of the test. Its scripts do not run, but attributes such as onclick do. */
export function show(html: string): void {
  document.body.setHTMLUnsafe(html);
  scrollTo(0, 0);
  onConnect({
    onMessage: { addListener: (listener: typeof send) => (send = listener) },
    onDisconnect: { addListener: (listener: typeof disconnect) => (disconnect = listener) },
    postMessage(message: PageMessage) {
      if ("document" in message) waiting.get(message.id)?.(JSON.parse(JSON.stringify(message)));
    },
  });
  onTestFinished(() => disconnect());
}

/** Sends a request as the worker does. It rejects with the page script's error. */
export async function callPage<M extends PageMethod>(
  method: M,
  params: Methods[M]["params"],
): Promise<Methods[M]["result"]> {
  const id = ++lastId;
  const { result, error } = await new Promise<Answer>((resolve, reject) => {
    waiting.set(id, resolve);
    send({ id, method, params, lease: { id: 1, acts: true } }).catch(reject);
  });
  if (error) throw Object.assign(new Error(error.message), { code: error.code });
  return result as Methods[M]["result"];
}

/** The element with id="target", or the one that a selector names. */
export function element<T extends HTMLElement = HTMLInputElement>(selector = "#target"): T {
  const found = document.querySelector<T>(selector);
  if (!found) throw new Error(`The page has no ${selector}.`);
  return found;
}

export function nodeId(selector?: string): number {
  return idOf(element(selector));
}

/** A node in short, as in `checkbox "Gift" checked=true`. */
export function format({ role, name, attrs = [] }: Line): string {
  const pairs = attrs.flatMap((text, at) => (at % 2 ? [] : `${text}=${attrs[at + 1]}`));
  return [role, name && `"${name}"`, ...pairs].filter(Boolean).join(" ");
}
