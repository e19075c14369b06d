// Offers the page script a chance to stand in for whatever would open a native window.
import { PICKER } from "./channel";
import { tell } from "./work";
import { wrap } from "./wrap";

/** Pages of these kinds talk back to their opener, so the browser itself must open them. */
const NEEDS_OPENER =
  /auth|log-?in|sign-?(in|on|up)|sso|saml|connect|consent|client_id|redirect|callback|popup|pay|checkout|picker/i;

function offerPicker(input: HTMLInputElement): boolean {
  return !window.dispatchEvent(new MouseEvent(PICKER, { relatedTarget: input, cancelable: true }));
}

function trackOpen(): void {
  wrap(window, "open", (call, args) => {
    const [address, target, features] = args.map((arg) => String(arg ?? ""));
    const url = address ? URL.parse(address, document.baseURI) : null;
    const severed = /noopener|noreferrer/i.test(features ?? "");
    const isLink = url && (!target || target === "_blank") && (severed || (!features && !NEEDS_OPENER.test(url.href)));
    if (!isLink || !tell("open", url.href)) {
      const opened = call(...args);
      if (opened && !/^_(self|top|parent)$/.test(target ?? "")) tell("window");
      return opened;
    }
    // Null would read as "the popup was blocked".
    return severed ? null : { closed: false, opener: null, focus() {}, blur() {}, close() {} };
  });
}

function trackPickers(): void {
  wrap(HTMLElement.prototype, "click", (call, _, self) => {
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

export function trackWindows(): void {
  trackOpen();
  trackPickers();
  wrap(window, "print", (call) => (tell("takeover", "print") ? undefined : call()));
  wrap(window, "focus", (call) => (tell("focus") ? undefined : call()));
  for (const name of ["requestFullscreen", "requestPointerLock"] as const) {
    wrap(Element.prototype, name, (call, args) => (tell("takeover", name) ? Promise.resolve() : call(...args)));
  }
  wrap(window, "alert", (call, args) => (tell("alert", String(args[0] ?? "")) ? undefined : call(...args)));
  wrap(window, "confirm", (call, args) => (tell("confirm", String(args[0] ?? "")) ? false : call(...args)));
  wrap(window, "prompt", (call, args) => (tell("confirm", String(args[0] ?? "")) ? null : call(...args)));
}
