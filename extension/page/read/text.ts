// The page's text: which part of it is read, in what stretches, and waiting for some of it.

import type { PageText, Presence, TextRequest } from "../../wire";
import { idOf } from "../dom/ids";
import { contains, matches, own, tagOf } from "../dom/members";
import { type Transcript, transcribe } from "../dom/rendered-text";
import { requiredElement } from "../dom/required";
import { fold } from "../dom/strings";
import { childrenOf, pageRoot } from "../dom/tree";
import { until } from "../rpc/time";
import { describePage } from "./info";
import { isPdf, pdfText } from "./pdf";
import { mainContent, openDialogs } from "./read";
import { undrawnIn } from "./undrawn";

const MAX_LOOKED_AT = 1000;
const FURNITURE = "nav, header, footer, [role=navigation], [role=banner], [role=contentinfo]";

/** What lies over the main content from outside it: dialogs, banners, toasts and menus. */
function overlaysOf(main: Element): Element[] {
  const area = own(main).getBoundingClientRect();
  const overlays = openDialogs().filter((dialog) => !contains(main, dialog) && !contains(dialog, main));
  const liesOver = (element: Element) => {
    const { position } = getComputedStyle(element);
    if (position !== "absolute") return position === "fixed";
    const box = own(element).getBoundingClientRect();
    return box.left < area.right && box.right > area.left && box.top < area.bottom && box.bottom > area.top;
  };
  const queue: Element[] = [document.body];
  for (const element of queue.values().take(MAX_LOOKED_AT)) {
    if (element === main || overlays.includes(element) || matches(element, FURNITURE)) continue;
    const isWhole = !contains(element, main) && !overlays.some((overlay) => contains(element, overlay));
    if (
      isWhole &&
      (matches(element, "[role=alert], [role=status], dialog[open]") ||
        (liesOver(element) && !own(element).querySelector("nav")))
    )
      overlays.push(element);
    else if (getComputedStyle(element).display !== "none")
      queue.push(...childrenOf(element).filter((child) => child instanceof Element));
  }
  return overlays;
}

/** A page's text leaves its lists of choices out. One that is asked for by itself gives what it shows. */
function shownOptions(select: HTMLSelectElement): string {
  const shown = select.multiple || select.size > 1 ? select.options : select.selectedOptions;
  return [...shown].map(({ label }) => label).join("\n");
}

function transcribePage(limit: number, root?: Element): Transcript & { source: Element } {
  const how = { limit, labelUnseen: true, marks: true };
  if (root instanceof HTMLSelectElement) return { ...transcribe([root], how), text: shownOptions(root), source: root };
  if (root) return { ...transcribe([root], how), source: root };
  const main = mainContent();
  const transcript = main && transcribe([...overlaysOf(main), main], how);
  if (main && transcript && (transcript.text || transcript.frames.length)) return { ...transcript, source: main };
  const source = document.body ?? pageRoot();
  return { ...transcribe([source], how), source };
}

async function transcribePdf(): Promise<Transcript & { source: Element }> {
  return { text: (await pdfText()) ?? "", frames: [], partial: false, canvas: false, source: document.body };
}

export async function readText({ offset, max, root }: TextRequest): Promise<PageText> {
  const part = root ? requiredElement(root) : undefined;
  const { text, frames, partial, canvas, source } = isPdf()
    ? await transcribePdf()
    : transcribePage(offset + max, part);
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
    partial,
    canvas,
    unreadPdf: isPdf() && !text,
    undrawn: undrawnIn(source),
  };
}

const POLL_MS = 50;

/** Answers whether the text is shown, once it is as wanted or the time is up. */
export async function awaitText({ text, timeout, gone }: Presence): Promise<boolean> {
  const wanted = fold(text);
  const isShown = () => fold(transcribe([pageRoot()]).text).includes(wanted);
  return gone ? !(await until(() => !isShown(), timeout, POLL_MS)) : until(isShown, timeout, POLL_MS);
}
