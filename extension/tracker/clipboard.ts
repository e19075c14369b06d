// Keeps the page away from the person's clipboard. It copies to its session's, and pastes from that.
import { CLIPPED } from "./channel";
import { isUnattended, report } from "./presence";
import { cause, start, tell } from "./work";
import { wrap } from "./wrap";

let pasted: { text: string; action: number | undefined } | undefined;

/** An editor may answer a paste by reading the clipboard, so one made of DOM events stands for that until its action ends. */
export function notePaste(event: ClipboardEvent): void {
  const { isTrusted, clipboardData } = event;
  // Keys may have reached a frame that has no page script to act their paste out.
  if (isTrusted && isUnattended()) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
  pasted = isTrusted ? undefined : { text: clipboardData?.getData("text/plain") ?? "", action: cause()?.action };
}

function readable(): string | undefined {
  if (pasted?.action !== undefined && pasted.action === cause()?.action) return pasted.text;
  let text: string | undefined;
  const hear = (event: Event) => {
    text = (event as CustomEvent<string>).detail;
  };
  addEventListener(CLIPPED, hear);
  tell("paste");
  removeEventListener(CLIPPED, hear);
  return text;
}

function polyfillRead(name: "read" | "readText", content: (text: string) => unknown): void {
  wrap(globalThis.Clipboard?.prototype, name, async (call, args) => {
    if (!isUnattended()) return call(...args);
    const text = readable();
    if (text !== undefined) return content(text);
    report("asked", "clipboard");
    throw new DOMException("Read permission denied.", "NotAllowedError");
  });
}

async function copyItems([item]: ClipboardItem[]): Promise<void> {
  const finish = start(cause(), { label: "a copy" });
  try {
    const type = ["text/plain", "text/html"].find((wanted) => item?.types.includes(wanted));
    report("copied", item && type ? await (await item.getType(type)).text() : "");
  } finally {
    finish();
  }
}

export function trackClipboard(): void {
  polyfillRead("readText", (text) => text);
  polyfillRead("read", (text) => [new ClipboardItem({ "text/plain": new Blob([text], { type: "text/plain" }) })]);
  const clipboard = globalThis.Clipboard?.prototype;
  wrap(clipboard, "writeText", async (call, args) =>
    isUnattended() ? report("copied", String(args[0])) : call(...args),
  );
  wrap(clipboard, "write", (call, args) => (isUnattended() ? copyItems(args[0] as ClipboardItem[]) : call(...args)));
  wrap(Document.prototype, "execCommand", (call, args) => {
    const command = String(args[0]).toLowerCase();
    if ((command !== "copy" && command !== "cut") || !isUnattended()) return call(...args);
    if (!tell("copy", command)) report("copied", String(getSelection()));
    return true;
  });
}
