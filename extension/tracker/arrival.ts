// Tells the worker that a page has loaded and is at rest, so that a navigation need not wait for the page script.
import { describePage } from "../page/info";
import { ARRIVED } from "./channel";
import { status } from "./work";

const { stringify } = JSON;

// Every attachment brings the function anew, also to a page that has its tracker already.
const world = globalThis as { [ARRIVED]?: (info: string) => void };
const announce = world[ARRIVED];
delete world[ARRIVED];

/** Set once the page has begun to go elsewhere. */
let isLeaving = false;

/** An empty announcement leaves the page to the page script. */
function announcement(): string {
  try {
    const atRest = !isLeaving && !status().pending.length && !document.querySelector("meta[http-equiv=refresh i]");
    return atRest ? stringify(describePage()) : "";
  } catch {
    return ""; // The page has replaced something that this needs.
  }
}

export function announceArrival(): void {
  if (!announce || window !== top || document.readyState === "complete") return;
  const { navigation } = window as { navigation?: EventTarget };
  navigation?.addEventListener("navigate", () => {
    isLeaving = true;
  });
  // This comes in the same task as the load event, after the page's own listeners for that.
  addEventListener("pageshow", () => announce(announcement()), { once: true });
}
