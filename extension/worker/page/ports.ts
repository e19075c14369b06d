// One port to the page script of each frame that has been asked something. The script is injected on demand.

import type { Clip, PageEvent, PageMessage, PortRequest } from "../../page/rpc/protocol";
import type { PageAnswer, PageRequest } from "../../wire";
import { isChromeError, messageOf } from "../bridge/chrome-errors";
import { attempt, Failure, sleep } from "../bridge/errors";
import { Lease } from "../bridge/lease";
import type { OwnedTab } from "../tabs/registry";
import { clipOf } from "./clipboard";
import { greetFrames } from "./greeting";

interface Connection {
  port: chrome.runtime.Port;
  /** The session's clipboard, as this document last heard of it. */
  clip: Clip | null;
  waiting: Map<number, { resolve: (answer: PageAnswer) => void; reject: (error: Failure) => void }>;
}

const connections = new Map<number, Map<number, Promise<Connection>>>();
let lastId = 0;
let hear: (record: OwnedTab, event: PageEvent, frame: number) => unknown;

/** Sets who is told what a page script says unasked. */
export function onPageEvent(listener: typeof hear): void {
  hear = listener;
}

export async function callPage(
  record: OwnedTab,
  request: PageRequest,
  lease: Lease = new Lease(),
): Promise<PageAnswer> {
  const connection = await connect(record, request.frame);
  const { port, waiting } = connection;
  lease.check();
  const clip = clipOf(record) === connection.clip ? undefined : clipOf(record);
  connection.clip = clipOf(record);
  return new Promise((resolve, reject) => {
    const message: PortRequest = {
      id: ++lastId,
      document: request.document,
      method: request.method,
      params: request.params,
      lease: request.lease,
      shared: record.shared,
      attached: record.attached,
      askSignedIn: request.askSignedIn,
      clip,
    };
    try {
      port.postMessage(message);
      waiting.set(message.id, { resolve, reject });
    } catch {
      reject(new Failure("stale", "The page was replaced."));
    }
  });
}

/** Tells each of a tab's page scripts, after any request that is on its way there. */
export function endLeaseInPages(tabId: number, id: number): void {
  const message: PortRequest = { id, method: "endLease" };
  for (const opening of connections.get(tabId)?.values() ?? [])
    void attempt(opening.then(({ port }) => port.postMessage(message)));
}

export function connect(record: OwnedTab, frame: number): Promise<Connection> {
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

async function open(record: OwnedTab, frameId: number, drop: () => void): Promise<Connection> {
  const injection = { target: { tabId: record.id, frameIds: [frameId] }, injectImmediately: true };
  let documentId: string | undefined;
  try {
    // An attached tab has had the tracker since its document began.
    const [[injected]] = await Promise.all([
      chrome.scripting.executeScript({ ...injection, files: ["page.js"] }),
      record.attached || chrome.scripting.executeScript({ ...injection, files: ["tracker.js"], world: "MAIN" }),
    ]);
    if (!record.attached && record.link && frameId === 0) await greetFrames(record);
    documentId = injected?.documentId;
  } catch (error) {
    if (isChromeError(error, "noTab")) throw error;
    // Without the debugger nothing announces a crash.
    const { status, discarded } = await chrome.tabs.get(record.id);
    if (status === "unloaded" && !discarded)
      throw new Failure("crashed", "The tab has crashed. Navigate to load its page again, or close it.");
    throw new Failure(isChromeError(error, "noFrame") ? "stale" : "no_access", messageOf(error));
  }
  const port = chrome.tabs.connect(record.id, documentId ? { documentId } : { frameId });
  const connection: Connection = { port, clip: null, waiting: new Map() };
  port.onMessage.addListener((message: PageMessage) => {
    if ("event" in message) return void attempt(Promise.resolve(hear(record, message, frameId)));
    if ("sleep" in message) return wake(port, message);
    const pending = connection.waiting.get(message.id);
    connection.waiting.delete(message.id);
    if (message.error) pending?.reject(new Failure(message.error.code, message.error.message));
    else
      pending?.resolve({
        document: message.document,
        origin: message.origin,
        result: message.result,
        signedIn: message.signedIn,
      });
  });
  port.onDisconnect.addListener(() => {
    void chrome.runtime.lastError; // Reading it marks it as handled.
    drop();
    abandon(connection);
  });
  return connection;
}

/** A hidden page's own timers fire once a second, so it borrows this worker's. */
function wake(port: chrome.runtime.Port, asked: { id: number; sleep: number }): void {
  const request: PortRequest = { id: asked.id, method: "wake" };
  void attempt(sleep(asked.sleep).then(() => port.postMessage(request)));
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
