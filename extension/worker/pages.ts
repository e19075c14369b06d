// One port to the page script of each frame that has been asked something. The script is injected on demand.
import type { PageMessage, PortRequest } from "../page/port";
import type { PageAnswer, PageRequest } from "../wire";
import { attempt, Failure, messageOf } from "./failure";
import { notify } from "./link";
import type { Held } from "./registry";

interface Connection {
  port: chrome.runtime.Port;
  waiting: Map<number, { resolve: (answer: PageAnswer) => void; reject: (error: Failure) => void }>;
}

const connections = new Map<number, Map<number, Promise<Connection>>>();
let lastId = 0;
let hooks: PageHooks;

export interface PageHooks {
  /** A page would have opened a link in a new tab. */
  openLink(opener: Held, url: string): Promise<void>;
  /** A page has had the browser itself open a popup. */
  popupOpened(opener: Held): Promise<void>;
}

export function setPageHooks(given: PageHooks): void {
  hooks = given;
}

export async function callPage(record: Held, request: PageRequest): Promise<PageAnswer> {
  const { port, waiting } = await connect(record, request.frame);
  return new Promise((resolve, reject) => {
    const message: PortRequest = {
      id: ++lastId,
      document: request.document,
      method: request.method,
      params: request.params,
    };
    try {
      port.postMessage(message);
      waiting.set(message.id, { resolve, reject });
    } catch {
      reject(new Failure("stale", "The page was replaced."));
    }
  });
}

export function connect(record: Held, frame: number): Promise<Connection> {
  const frames = connections.get(record.id) ?? new Map<number, Promise<Connection>>();
  connections.set(record.id, frames);
  const existing = frames.get(frame);
  if (existing) return existing;
  const drop = () => void (frames.get(frame) === opening && frames.delete(frame));
  const opening: Promise<Connection> = open(record, frame, drop);
  frames.set(frame, opening);
  opening.catch(drop);
  return opening;
}

async function open(record: Held, frameId: number, drop: () => void): Promise<Connection> {
  const injection = { target: { tabId: record.id, frameIds: [frameId] }, injectImmediately: true };
  let documentId: string | undefined;
  try {
    // An armed tab has had the tracker since its document began.
    const [[injected]] = await Promise.all([
      chrome.scripting.executeScript({ ...injection, files: ["page.js"] }),
      record.armed || chrome.scripting.executeScript({ ...injection, files: ["tracker.js"], world: "MAIN" }),
    ]);
    documentId = injected?.documentId;
  } catch (error) {
    const message = messageOf(error);
    if (/^No tab with/.test(message)) throw error;
    throw new Failure(/No frame with|was removed/.test(message) ? "stale" : "no_access", message);
  }
  const port = chrome.tabs.connect(record.id, documentId ? { documentId } : { frameId });
  const connection: Connection = { port, waiting: new Map() };
  port.onMessage.addListener((message: PageMessage) => {
    if ("open" in message) return void attempt(hooks.openLink(record, message.open));
    if ("popup" in message) return void attempt(hooks.popupOpened(record));
    if ("secrets" in message) return notify("event.secrets", { tab: record.id, ...message.secrets });
    if ("sleep" in message) return wake(port, message);
    const pending = connection.waiting.get(message.id);
    connection.waiting.delete(message.id);
    if (message.error) pending?.reject(new Failure(message.error.code, message.error.message));
    else pending?.resolve({ document: message.document, result: message.result });
  });
  port.onDisconnect.addListener(() => {
    void chrome.runtime.lastError; // Reading it marks it as handled.
    drop();
    abandon(connection);
  });
  return connection;
}

/** A hidden page's own timers fire once a second, so it borrows this worker's. */
function wake(port: chrome.runtime.Port, { id, sleep }: { id: number; sleep: number }): void {
  const request: PortRequest = { id, method: "wake", params: undefined };
  void attempt(new Promise((resolve) => setTimeout(resolve, sleep)).then(() => port.postMessage(request)));
}

function abandon({ waiting }: Connection): void {
  for (const pending of waiting.values()) pending.reject(new Failure("navigated", "The page was replaced."));
  waiting.clear();
}

/** Closes a tab's ports, or one frame's. With its port gone, a page behaves as if Pillion had never been there. */
export function disconnect(tabId: number, frame?: number): void {
  const frames = connections.get(tabId);
  for (const [id, opening] of frames ?? []) {
    if (frame !== undefined && id !== frame) continue;
    frames?.delete(id);
    void attempt(
      opening.then((connection) => {
        connection.port.disconnect();
        abandon(connection);
      }),
    );
  }
  if (!frames?.size) connections.delete(tabId);
}
