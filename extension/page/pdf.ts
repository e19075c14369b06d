// A PDF's text, from the browser's own viewer. It answers messages of the document that holds it.
import { until } from "./time";
import { queryDeep } from "./tree";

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
