// Tells the worker that a page has loaded and is at rest, so that a navigation need not wait for the page script.
import { describePage } from "../page/info";
import { ARRIVED } from "./channel";
import { status } from "./work";
import { wrap } from "./wrap";

const { stringify } = JSON;

export function announceArrival(): void {
  const world = globalThis as { [ARRIVED]?: (info: string) => void };
  const announce = world[ARRIVED];
  delete world[ARRIVED];
  if (!announce || window !== top) return;
  // Frameworks render, and ask for their data, in tasks that they post. Such a page is left to the page script.
  let postsTasks = false;
  const noting: Parameters<typeof wrap>[2] = (call, args) => {
    postsTasks = true;
    return call(...args);
  };
  wrap(MessagePort.prototype, "postMessage", noting);
  wrap((window as { scheduler?: { postTask: unknown } }).scheduler, "postTask", noting);
  const shown = () => announce(postsTasks || status().pending.length ? "" : stringify(describePage()));
  addEventListener("pageshow", shown, { once: true });
}
