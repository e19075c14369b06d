// Selects some words, as dragging over them would.
import type { Selected, Words } from "../../wire";
import { focusOn } from "../dom/focus";
import { nodeOf } from "../dom/ids";
import { isRelay } from "../dom/relay";
import { isEditor, takesText } from "../dom/roles";
import { closest, elementOf, focusedElement, pageRoot } from "../dom/tree";
import { isRendered } from "../dom/visibility";
import { PageFault } from "../rpc/errors";
import type { Job } from "../rpc/lease";
import { isSecret } from "../secrets/fields";
import { reacted } from "../settle/watch";

interface Place {
  select(): string;
}

function occurrences(words: string, text: string): [number, number][] {
  const pattern = words.trim().split(/\s+/).map(literally).join("\\s*");
  const found = (flags: string) => [...text.matchAll(new RegExp(pattern, flags))];
  const exact = found("g");
  return (exact.length ? exact : found("gi")).map((match) => [match.index, match.index + match[0].length]);
}

function literally(word: string): string {
  return word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}

function placesInField(field: HTMLInputElement | HTMLTextAreaElement, words: string): Place[] {
  if (isSecret(field) || isRelay(field) || field.selectionStart === null)
    throw new PageFault("bad_request", "Words cannot be selected in that field. Use keys, such as shift+End.");
  return occurrences(words, field.value).map(([start, end]) => ({
    select() {
      focusOn(field);
      field.setSelectionRange(start, end);
      return field.value.slice(start, end);
    },
  }));
}

function placesInText(root: Element, words: string): Place[] {
  const pieces: { node: Text; start: number }[] = [];
  let text = "";
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node instanceof Text; node = walker.nextNode()) {
    if (!node.parentElement || node.parentElement.localName === "textarea" || !isRendered(node.parentElement)) continue;
    pieces.push({ node, start: text.length });
    text += node.data;
  }
  return occurrences(words, text).map(([start, end]) => ({
    select() {
      const from = pieces.findLast((piece) => piece.start <= start);
      const to = pieces.findLast((piece) => piece.start < end);
      if (!from || !to) return "";
      const editor = closest(from.node, isEditor);
      // A frame's body counts as focused even while the frame is not.
      if (editor && !document.hasFocus() && window !== top) window.focus();
      if (editor) focusOn(editor);
      elementOf(from.node).scrollIntoView({ block: "nearest", behavior: "instant" });
      getSelection()?.setBaseAndExtent(from.node, start - from.start, to.node, end - to.start);
      return getSelection()?.toString() ?? "";
    },
  }));
}

function placesIn(root: Element, words: string): Place[] {
  const isField = root instanceof HTMLInputElement || root instanceof HTMLTextAreaElement;
  return isField ? placesInField(root, words) : placesInText(root, words);
}

export async function selectWords({ text, id }: Words, job: Job): Promise<Selected> {
  const named = id ? nodeOf(id) : undefined;
  if (id && !named) throw new PageFault("stale", "The element is no longer in the page.");
  const focused = focusedElement();
  let places = named ? placesIn(elementOf(named), text) : [];
  if (!named && focused && takesText(focused) && !isSecret(focused)) places = placesIn(focused, text);
  if (!named && !places.length) places = placesIn(pageRoot(), text);
  const [place] = places;
  if (!place || places.length > 1) return { count: places.length };
  await job.beginInput();
  const selected = place.select();
  // Editors learn of a selection from this, and a hidden page sends it late.
  document.dispatchEvent(new Event("selectionchange"));
  reacted();
  return { count: 1, text: selected };
}
