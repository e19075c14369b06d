// Finds an element of the page script's for the debugger. The two share no names, but the debugger gets a handle on
// whatever is logged, even from a closed shadow root.
import type { Protocol } from "devtools-protocol";
import { EXPOSED } from "../../tracker/channel";
import type { TabElement } from "../../wire";
import { Failure, sleep } from "../bridge/errors";
import { callPage } from "../page/ports";
import type { OwnedTab } from "../tabs/registry";
import { attach, send } from "./debugger";

const TIMEOUT_MS = 3000;

/** An object in the debugger's session for its frame. */
export interface Handle {
  objectId: string;
  target?: string;
}

const awaited = new Map<string, (handle: Handle) => void>();

/** Says whether the console line was one of these, which belong in no log. */
export function hearExposure(
  { args: [label, element] }: Protocol.Runtime.ConsoleAPICalledEvent,
  target?: string,
): boolean {
  if (typeof label?.value !== "string" || !label.value.startsWith(EXPOSED)) return false;
  if (element?.objectId) awaited.get(label.value.slice(EXPOSED.length))?.({ objectId: element.objectId, target });
  return true;
}

export async function handleOf(record: OwnedTab, { tab, frame, document, id }: TabElement): Promise<Handle> {
  await attach(record);
  const token = crypto.randomUUID();
  const heard = new Promise<Handle>((resolve) => awaited.set(token, resolve));
  try {
    await callPage(record, { tab, frame, document, method: "page.expose", params: { id, token } });
    const handle = await Promise.race([heard, sleep(TIMEOUT_MS)]);
    if (!handle) throw new Failure("debugger", "it cannot reach that element's frame");
    return handle;
  } finally {
    awaited.delete(token);
  }
}

/** The same element as the page's own scripts see it, and their context. */
export async function inPageWorld(
  tabId: number,
  { objectId, target }: Handle,
): Promise<Handle & { contextId: number }> {
  const { node } = await send<Protocol.DOM.DescribeNodeResponse>(tabId, "DOM.describeNode", { objectId }, target);
  const wanted = { backendNodeId: node.backendNodeId, objectGroup: "pillion" };
  const { object } = await send<Protocol.DOM.ResolveNodeResponse>(tabId, "DOM.resolveNode", wanted, target);
  // An object's id is made of its process, its context and a number.
  const contextId = Number(object.objectId?.split(".")[1]);
  if (!object.objectId || !contextId) throw new Failure("debugger", "it cannot reach that element's frame");
  return { objectId: object.objectId, target, contextId };
}
