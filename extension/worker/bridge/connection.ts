// Requests and notifications to and from the bridge, over whichever transport is up.
import type { Chunk, Link, Message, Methods } from "../../wire";
import { messageOf } from "./chrome-errors";
import { Failure, toWire } from "./errors";

export type Params<M extends keyof Methods> = Methods[M]["params"];
export type Result<M extends keyof Methods> = Methods[M]["result"];
type Handler = (params: never) => unknown;

export type Transport = (message: Message) => void;

const handlers = new Map<string, Handler>();
const waiting = new Map<number, { resolve: (result: never) => void; reject: (error: Failure) => void }>();
const statusListeners: ((link: Link) => void)[] = [];
const flushers: (() => void)[] = [];

let transport: Transport | undefined;
let status: Link = { up: false };
/** Counts links, so that an answer is never sent to a tray that did not ask. */
let generation = 0;
let lastId = 0;
/** Notifications wait here from the moment that the link is up until the bridge has admitted this profile. */
let held: Message[] | undefined;
let chunks: Uint8Array<ArrayBuffer>[] = [];

export function handle<M extends keyof Methods>(
  method: M,
  handler: (
    params: Params<M>,
  ) => Result<M> | Promise<Result<M>> | (Result<M> extends undefined ? void | Promise<void> : never),
): void {
  handlers.set(method, handler);
}

export function linkStatus(): Link {
  return status;
}

export function onLinkStatus(listener: (link: Link) => void): void {
  statusListeners.push(listener);
}

/** Registers a source of batched events, which must reach the bridge before any later answer does. */
export function beforeAnswers(flush: () => void): void {
  flushers.push(flush);
}

export function setLink(link: Link, through?: Transport): void {
  generation++;
  status = link;
  transport = link.up ? through : undefined;
  held = link.up ? [] : undefined;
  chunks = [];
  for (const call of waiting.values()) call.reject(new Failure("link_lost", "The link to the tray broke."));
  waiting.clear();
  for (const listener of statusListeners) listener(link);
}

/** For an event that something newer has outdated before it could be sent. */
export function dropHeld(method: keyof Methods): void {
  held = held?.filter((message) => message.method !== method);
}

export function releaseHeld(): void {
  const messages = held ?? [];
  held = undefined;
  for (const message of messages) transport?.(message);
}

export function notify<M extends keyof Methods>(method: M, params: Params<M>): void {
  if (held) held.push({ method, params });
  else transport?.({ method, params });
}

export function call<M extends keyof Methods>(method: M, params: Params<M>): Promise<Result<M>> {
  return new Promise((resolve, reject) => {
    if (!transport) throw new Failure("no_tray", status.error?.message ?? "The Pillion tray app is not reachable yet.");
    waiting.set(++lastId, { resolve, reject });
    transport({ id: lastId, method, params });
  });
}

export function receive(message: Message): void {
  if (message?.method === "link.chunk") assemble(message.params as Chunk);
  else if (message?.method) void serve(message.method, message);
  else if (message?.id) settle(message.id, message);
  else console.warn("The bridge refused a message:", message?.error?.message);
}

function settle(id: number, answer: Message): void {
  const pending = waiting.get(id);
  waiting.delete(id);
  if (answer.error) pending?.reject(new Failure(answer.error.code, answer.error.message));
  else pending?.resolve(answer.result as never);
}

async function serve(method: string, { id, params }: Message): Promise<void> {
  const askedOn = generation;
  let answer: Message;
  try {
    const handler = handlers.get(method);
    if (!handler) throw new Failure("unknown_method", `The extension has no method ${method}. Reload it to update it.`);
    answer = { id, result: await handler(params as never) };
  } catch (error) {
    answer = { id, error: toWire(error) };
  }
  if (!id || askedOn !== generation) return;
  for (const flush of flushers) flush();
  try {
    transport?.(answer);
  } catch (error) {
    transport?.({ id, error: { code: "too_large", message: `The answer could not be sent: ${messageOf(error)}` } });
  }
}

function assemble(chunk: Chunk): void {
  const binary = atob(chunk.data);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++) bytes[i] = binary.charCodeAt(i);
  chunks.push(bytes);
  if (!chunk.last) return;
  const decoder = new TextDecoder();
  const text = chunks.splice(0).map((piece) => decoder.decode(piece, { stream: true }));
  receive(JSON.parse(text.join("")));
}
