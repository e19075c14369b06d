// An editor may answer a paste by reading the clipboard. That would bring up a prompt, or give it the person's own data.
import { cause } from "./work";
import { wrap } from "./wrap";

let pasted: { text: string; action: number | undefined } | undefined;

/** A paste made of DOM events stands for the clipboard until its action ends. */
export function notePaste({ isTrusted, clipboardData }: ClipboardEvent): void {
  pasted = isTrusted ? undefined : { text: clipboardData?.getData("text/plain") ?? "", action: cause()?.action };
}

function standIn(name: "read" | "readText", content: (text: string) => unknown): void {
  wrap(globalThis.Clipboard?.prototype, name, (call, args) =>
    pasted?.action !== undefined && pasted.action === cause()?.action
      ? Promise.resolve(content(pasted.text))
      : call(...args),
  );
}

export function trackClipboard(): void {
  standIn("readText", (text) => text);
  standIn("read", (text) => [new ClipboardItem({ "text/plain": new Blob([text], { type: "text/plain" }) })]);
}
