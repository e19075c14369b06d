// A PDF's text, from the browser's own viewer. It answers messages of the document that holds it.

import type { Node as Line, Listing, ReadRequest } from "../../wire";
import { idOf } from "../dom/ids";
import { queryDeep } from "../dom/tree";
import { PageFault } from "../rpc/errors";
import { until } from "../rpc/time";
import { describePage } from "./info";
import { type Item, lineOf } from "./outline";

const VIEWER_ORIGIN = "chrome-extension://mhjfbmdgcfjbbpaeojofohoefgiehjai";
/** Less than a frame is given to answer. The bridge asks again. */
const LOAD_MS = 2000;
const ASK_EVERY_MS = 50;

let text: string | undefined;
let hasFailed = false;

export function isPdf(): boolean {
  return document.contentType === "application/pdf";
}

function hear({ origin, data }: MessageEvent): void {
  if (origin !== VIEWER_ORIGIN) return;
  if (data.type === "documentLoaded") hasFailed = data.load_state === "failed";
  if (data.type === "getSelectedTextReply") text = String(data.selectedText).replaceAll("\r\n", "\n");
}

/** It is empty for a scan, and undefined for a file that is still loading, damaged or locked. */
export async function pdfText(): Promise<string | undefined> {
  if (!text) text = undefined; // The viewer may have had only some of the file.
  const hasAnswered = () => {
    if (text !== undefined || hasFailed) return true;
    const [frame] = queryDeep(document, "iframe") as HTMLIFrameElement[];
    // What is sent before the viewer has started is lost.
    for (const type of ["selectAll", "getSelectedText"]) frame?.contentWindow?.postMessage({ type }, "*");
    return false;
  };
  addEventListener("message", hear);
  await until(hasAnswered, LOAD_MS, ASK_EVERY_MS);
  return text;
}

/** Its lines get nodes that are in no page, so that a cut listing can go on after one. */
let items: Item[] = [];

export async function listPdf(request: ReadRequest, passes: (item: Item, line: Line) => boolean): Promise<Listing> {
  const listing: Listing = { nodes: [], info: describePage(false) };
  if (request.interactive) return listing;
  if (!items.length) {
    const lines = (await pdfText())?.split("\n").filter(Boolean) ?? [];
    items = lines.map((text) => ({ node: new Text(), role: "text", depth: 0, text }));
  }
  const start = request.after ? items.findIndex(({ node }) => idOf(node) === request.after) + 1 : 0;
  const lines = items.slice(start).flatMap((item) => [lineOf(item)].filter((line) => passes(item, line)));
  const more = lines.length > request.maxNodes;
  return { ...listing, nodes: lines.slice(0, request.maxNodes), more, unreadPdf: !items.length };
}

/** What fits in a message, as base64. */
const MAX_FILE = 40 << 20;

export async function pdfFile(): Promise<string> {
  const response = await fetch(location.href, { cache: "force-cache" }).catch(() => undefined);
  const file = await response?.blob();
  if (!file || file.size > MAX_FILE || !(await file.slice(0, 1024).text()).includes("%PDF-"))
    throw new PageFault(
      "value",
      "The PDF could not be fetched again, or is over 40 MB, so nothing was saved. Use the site's own download link.",
    );
  const reader = new FileReader();
  reader.readAsDataURL(file);
  await new Promise((resolve) => reader.addEventListener("loadend", resolve));
  return String(reader.result).replace(/^.*?,/, "");
}
