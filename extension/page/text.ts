// The page's visible text, with its line breaks. Unlike innerText, it sees into shadow roots.

import type { PageText, Presence, TextRequest } from "../wire";
import { idOf } from "./ids";
import { describePage } from "./info";
import { contains, tagOf } from "./members";
import { mainContent, openDialogs } from "./read";
import { roleOf } from "./roles";
import { until } from "./time";
import { childrenOf, isFrame, pageRoot } from "./tree";
import { hasSurface, hidesItsText, overflowOf, presenceOf, skipsItsContent } from "./visibility";
import { fold } from "./words";

const OPAQUE = new Set(["select", "textarea", "canvas", "video", "audio", "object"]);
/** The page's own text cannot end this label early, because brackets inside it are replaced. */
const UNSEEN = ["[unseen: ", "]"];

function collect(roots: Element[], limit: number, labelUnseen: boolean): { text: string; frames: Element[] } {
  const frames: Element[] = [];
  let text = "";
  let gap = "";
  const separate = (by: string) => {
    if (gap !== "\n" && (by !== " " || !gap)) gap = by;
  };
  const add = (data: string, style: CSSStyleDeclaration, unseen: boolean) => {
    const blank = !/\S/.test(data);
    if (!blank && style.visibility !== "visible") return;
    const verbatim = data.includes("\n") && style.whiteSpaceCollapse !== "collapse";
    if (!verbatim && /^\s/.test(data)) separate(" ");
    if (blank && !verbatim) return;
    let words = verbatim ? data : data.replace(/[ \t\n\r\f]+/g, " ").trim();
    if (!blank && (unseen || hidesItsText(style))) {
      if (!labelUnseen) return;
      words = UNSEEN[0] + words.replaceAll("]", ")") + UNSEEN[1];
    }
    text += (text ? gap : "") + words;
    gap = !verbatim && /\s$/.test(data) ? " " : "";
  };
  const enter = (element: Element, outerUnseen: boolean) => {
    const style = getComputedStyle(element);
    const { display } = style;
    const presence = presenceOf(element, style, display, overflowOf(tagOf(element), style, display));
    if (presence === "gone" || OPAQUE.has(element.localName)) return;
    if (isFrame(element)) return void (hasSurface(element) && frames.push(element));
    const inline = display === "inline" || display === "contents";
    const by =
      element.localName === "br"
        ? "\n"
        : inline
          ? ""
          : display === "table-cell"
            ? "\t"
            : display.startsWith("inline")
              ? " "
              : "\n";
    if (by) separate(by);
    const unseen = outerUnseen || presence === "unseen";
    if (element instanceof HTMLInputElement && roleOf(element) === "button" && element.type !== "file")
      add(element.value, style, unseen);
    for (const child of skipsItsContent(style, display) ? [] : childrenOf(element)) {
      if (text.length > limit) return;
      if (child.nodeType === Node.TEXT_NODE) add((child as Text).data, style, unseen);
      else if (child instanceof Element) enter(child, unseen);
    }
    if (by) separate(by);
  };
  for (const root of roots) enter(root, false);
  return { text, frames };
}

export function readText({ offset, max }: TextRequest): PageText {
  const main = mainContent();
  const dialogs = main ? openDialogs().filter((dialog) => !contains(main, dialog)) : [];
  let source = main ?? document.body ?? pageRoot();
  let { text, frames } = collect([...dialogs, source], offset + max, true);
  if (main && !text && !frames.length) {
    source = document.body;
    ({ text, frames } = collect([source], offset + max, true));
  }
  const more = text.length > offset + max;
  let end = Math.min(text.length, offset + max);
  if (more) {
    const lineEnd = text.lastIndexOf("\n", end - 1) + 1;
    if (lineEnd > offset + max / 2) end = lineEnd;
    else if (/[\uD800-\uDBFF]/.test(text.charAt(end - 1))) end--;
  }
  return {
    text: text.slice(offset, end).toWellFormed(),
    end,
    more,
    source: tagOf(source),
    frames: frames.map(idOf),
    info: describePage(),
  };
}

const POLL_MS = 50;

export function awaitText({ text, patience }: Presence): Promise<boolean> {
  const wanted = fold(text);
  const isShown = () => fold(collect([pageRoot()], 5_000_000, false).text).includes(wanted);
  return until(isShown, patience, POLL_MS);
}
