// Offers the page script a chance to stand in for pickers, dialogs and the question before leaving.
import { PICKER } from "./channel";
import { isUnattended, report } from "./presence";
import { nativeTimeout } from "./timers";
import { cause, tell } from "./work";
import { wrap } from "./wrap";

/** After these, a script that has not once returned is taken for an endless loop. */
const MAX_DIALOGS_IN_A_ROW = 30;

/** An alert that the page repeats by itself is reported only this often. */
const REPEAT_MS = 1000;

const now = performance.now.bind(performance);
let dialogsInARow = 0;

function offerPicker(input: HTMLInputElement): boolean {
  return !window.dispatchEvent(new MouseEvent(PICKER, { relatedTarget: input, cancelable: true }));
}

function trackPickers(): void {
  wrap(HTMLElement.prototype, "click", (call, _, self) => {
    // Nor does the page script hear the click of a link that is in no document.
    if (self instanceof HTMLAnchorElement && !self.isConnected && self.target === "_blank" && !self.download) {
      if (tell("hold")) return undefined;
      tell("window");
    }
    // An attached input's click passes the page script's own listener.
    const loose = self instanceof HTMLInputElement && self.type === "file" && !self.isConnected;
    return loose && offerPicker(self) ? undefined : call();
  });
  wrap(HTMLInputElement.prototype, "showPicker", (call, _, self) => (offerPicker(self) ? undefined : call()));
  wrap(window as { showOpenFilePicker?: unknown }, "showOpenFilePicker", (call, args) => {
    const input = Object.assign(document.createElement("input"), { type: "file", multiple: true });
    const chosen = new Promise((resolve) => {
      input.onchange = () =>
        resolve([...(input.files ?? [])].map((file) => ({ kind: "file", name: file.name, getFile: async () => file })));
    });
    return offerPicker(input) ? chosen : call(...args);
  });
}

function countDialog(): void {
  if (!dialogsInARow++) {
    nativeTimeout(() => {
      dialogsInARow = 0;
    });
  }
  if (dialogsInARow <= MAX_DIALOGS_IN_A_ROW) return;
  if (dialogsInARow === MAX_DIALOGS_IN_A_ROW + 1) report("endless", "");
  throw new Error("Too many dialogs in a row.");
}

function trackQuestion(name: "confirm" | "prompt", cancelled: unknown): void {
  wrap(window, name, (call, args) => {
    if (isUnattended()) countDialog();
    return tell("confirm", String(args[0] ?? "")) ? cancelled : call(...args);
  });
}

/** A real alert that opens as the tab begins to navigate can no longer be dismissed, and the navigation never ends. */
function trackAlerts(): void {
  let last: { text: string; at: number; action?: number } = { text: "", at: Number.NEGATIVE_INFINITY };
  wrap(window, "alert", (call, args) => {
    if (!isUnattended()) return call(...args);
    countDialog();
    const text = String(args[0] ?? "");
    const isRepeat = text === last.text && now() - last.at < REPEAT_MS;
    if (isRepeat && cause()?.action === last.action) return;
    last = { text, at: now(), action: cause()?.action };
    report("alert", text);
  });
}

const isCleared = (event: Event) => event.type === "beforeunload" && event.isTrusted && tell("unload");

/** The native prompt raises the window, so a departure that has been asked about is kept from the page's listeners. */
export function shieldDeparture(event: BeforeUnloadEvent): void {
  if (!isCleared(event)) return;
  event.stopImmediatePropagation();
  event.returnValue = "";
}

/** In a page that had loaded before the tracker came, the page's listeners run first. */
function disarmEarlierListeners(): void {
  wrap(Event.prototype, "preventDefault", (call, _, self) => (isCleared(self) ? undefined : call()));
  // A handler objects by what it returns, which no wrapper of the event sees.
  const handler = window.onbeforeunload;
  if (!handler) return;
  window.onbeforeunload = (event) => (isCleared(event) ? undefined : handler.call(window, event));
}

export function trackWindows(): void {
  trackPickers();
  wrap(window, "focus", (call) => (tell("focus") ? undefined : call()));
  trackAlerts();
  trackQuestion("confirm", false);
  trackQuestion("prompt", null);
  if (document.documentElement) disarmEarlierListeners();
}
