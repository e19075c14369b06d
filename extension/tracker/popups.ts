// The browser gives every window that it opens the focus. So where a page can do with a proxy, the worker opens
// the tab in the background, and carries letters between the two.
import { ANSWER, type Opening } from "./channel";
import { Peer, peersFellShort } from "./peer";
import { hasTracker, isReachable } from "./presence";
import { coverView, holdsBackLink } from "./prompts";
import { nativeTimeout } from "./timers";
import { tell } from "./work";
import { wrap } from "./wrap";

const BLANK = "about:blank";
/** How long the worker has to adopt a popup before its page is loaded anyway. */
const ADOPTION_MS = 1500;

type Open = (url?: string, target?: string, features?: string) => Window | null;

const { stringify } = JSON;

/**
 * Another site's page is loaded once the worker has adopted the empty popup, and so is watched from its first line.
 * A page of this origin must load at once, to keep the window and whatever the opener puts on it.
 */
function openReal(open: Open, url: string, target?: string, features?: string): Window | null {
  if (tell("hold")) return null;
  let isDue = url.startsWith("http") && new URL(url).origin !== origin;
  // A tab would raise Pillion's window. A window of its own is closed again, and any desktop then gives the focus back.
  const view = open(isDue ? "" : url, target, `${features ?? ""},popup`);
  if (!view) return null;
  const isNew = view.top === view && isReachable(view) && view.location.href === BLANK && !hasTracker(view);
  if (view.top === view) tell("window");
  if (isNew) coverView(view);
  if (!isDue) return view;
  if (!isNew) return open(url, target, features);
  const load = () => {
    if (isDue && !view.closed) view.location.replace(url);
    isDue = false;
  };
  // Only a tracker answers, and the first question to it is the worker's.
  view.addEventListener(ANSWER, () => nativeTimeout(load), { once: true });
  addEventListener("pagehide", load, { once: true });
  nativeTimeout(load, ADOPTION_MS);
  return view;
}

function openInBackground(open: Open, address: string): object {
  const peer = new Peer(crypto.getRandomValues(new Uint32Array(2)).join("-"), address || BLANK, (url) =>
    openReal(open, url),
  );
  // What the page does with the window before it returns may show that it needs a real one.
  queueMicrotask(() =>
    peer.begin((url, severed) => {
      const isOwn = url === BLANK || new URL(url).origin === origin;
      tell(
        "open",
        stringify({ url, id: peer.id, severed, storage: isOwn ? { ...sessionStorage } : undefined } satisfies Opening),
      );
    }),
  );
  return peer.handle;
}

export function trackPopups(): void {
  wrap(window, "open", (open, args) => {
    const [address = "", target = "", features = ""] = args.map((arg) => String(arg ?? ""));
    const url = address && URL.parse(address, document.baseURI)?.href;
    if (url === undefined || /^_(self|top|parent)$/i.test(target)) return open(...args);
    if (url && holdsBackLink(url)) return null;
    if (!tell("driving")) return open(...args);
    const isWeb = url.startsWith("http");
    if (/noopener|noreferrer/i.test(features)) {
      if ((!isWeb || !tell("open", stringify({ url } satisfies Opening))) && !tell("hold")) open(...args);
      return null;
    }
    // A name or a size marks a dialog, such as a sign-in, which may use all that a window has.
    const isPlain = (!target || target === "_blank") && !features && (isWeb || !url || url === BLANK);
    // A sandboxed page may be forbidden to open anything, which only the browser knows.
    const mayProxy = isPlain && !peersFellShort() && origin !== "null";
    return mayProxy ? openInBackground(open, url) : openReal(open, url, target, features);
  });
}
