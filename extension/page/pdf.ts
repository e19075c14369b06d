// A PDF's text, from the browser's own viewer. It answers messages of the document that holds it.
import { until } from "./time";
import { queryDeep } from "./tree";

const VIEWER_ORIGIN = "chrome-extension://mhjfbmdgcfjbbpaeojofohoefgiehjai";
/** Less than a frame is given to answer. */
const LOAD_MS = 2500;
const ASK_EVERY_MS = 50;

let known: string | undefined;

export function isPdf(): boolean {
  return document.contentType === "application/pdf";
}

/** It is empty for a scan, and undefined for a file that is still loading, damaged or locked. */
export async function pdfText(): Promise<string | undefined> {
  if (known) return known;
  let state: string | undefined;
  let text: string | undefined;
  const hear = ({ origin, data }: MessageEvent) => {
    if (origin !== VIEWER_ORIGIN) return;
    if (data.type === "documentLoaded") state = data.load_state;
    if (data.type === "getSelectedTextReply") text = String(data.selectedText).replaceAll("\r\n", "\n");
  };
  const hasAnswered = () => {
    if (text !== undefined || state === "failed") return true;
    const [frame] = queryDeep(document, "iframe") as HTMLIFrameElement[];
    // What is sent before the viewer has started is lost.
    for (const type of ["selectAll", "getSelectedText"]) frame?.contentWindow?.postMessage({ type }, "*");
    return false;
  };
  addEventListener("message", hear);
  await until(hasAnswered, LOAD_MS, ASK_EVERY_MS);
  removeEventListener("message", hear);
  known = text;
  return text;
}
