// The page script. It runs in an isolated world, only in Pillion's tabs, and only once a call needs it.
import { EXPOSED } from "../tracker/channel";
import { aim, wasTypedIn } from "./aim";
import { arrive, unveil } from "./arrive";
import { framing } from "./capture/framing";
import { spread } from "./capture/spread";
import { restore } from "./capture/undo";
import { veil } from "./capture/veil";
import { readTable } from "./cells";
import { setClip, standInForClipboard } from "./clipboard";
import { echo } from "./echo";
import { listenForEdits } from "./edits";
import { exposure, forgetSecrets, listenForSecrets, noteSecrets } from "./exposure";
import { fill } from "./fill/fill";
import { find } from "./find/find";
import { announce, frameOf, listenForFrames } from "./frames";
import { perform } from "./gestures";
import { dropGuard, isHovered, listenForPresses } from "./guard";
import { describePage } from "./info";
import { insert, pasteText } from "./insert";
import { audit } from "./inspect/audit";
import { boxModel } from "./inspect/box";
import { storage } from "./inspect/storage";
import { vitals } from "./inspect/vitals";
import { relocate } from "./landmark/relocate";
import { listenForPerson } from "./lease";
import { leave, watchDepartures, watchSubmissions } from "./leaving";
import { locate } from "./locate";
import { standInForNatives } from "./natives";
import { awaitFreshPaint } from "./paint";
import { read } from "./read";
import { requiredElement } from "./required";
import { scroll } from "./scroll";
import { selectWords } from "./select";
import { type PageHandlers, serveWorker } from "./serve";
import { awaitText, readText } from "./text";
import { nextFrame } from "./time";
import { dropStaged, stage, upload } from "./upload";
import { beginAction, endWatch, listenForProgress, rest, settle, signs } from "./watch";

const numbering: number[][] = [];

const handlers: PageHandlers = {
  "page.describe": () => describePage(),
  "page.read": read,
  "page.text": readText,
  "page.find": find,
  "page.locate": locate,
  "page.relocate": relocate,
  "page.expectedText": signs,
  "page.await": awaitText,
  "page.watch": ({ watch }) => beginAction(watch),
  "page.actionability": aim,
  "page.hovered": isHovered,
  "page.frame": nextFrame,
  "page.typed": wasTypedIn,
  "page.gesture": perform,
  "page.insert": insert,
  "page.echo": echo,
  "page.paste": pasteText,
  "page.select": selectWords,
  "page.rest": rest,
  "page.settle": settle,
  "page.arrive": arrive,
  "page.awaitSplash": unveil,
  "page.exposure": exposure,
  "page.painted": awaitFreshPaint,
  "page.fill": fill,
  "page.scroll": scroll,
  "page.stage": stage,
  "page.upload": upload,
  "page.leave": leave,
  "page.announce": announce,
  "page.frameOf": frameOf,
  "page.mask": veil,
  "page.framing": framing,
  "page.spread": spread,
  "page.restore": restore,
  "page.table": readTable,
  "page.audit": audit,
  "page.box": boxModel,
  "page.vitals": vitals,
  "page.storage": storage,
  // The debugger gets a handle on whatever is logged. The page's own console hears nothing of it.
  "page.expose": ({ id, token }) => console.debug(EXPOSED + token, requiredElement(id)),
  "page.remember": ({ pairs }) => void numbering.push(pairs),
  "page.recall": () => ({ pairs: numbering.flat() }),
};

const PROBE = "pillion-listening";

function isListening(): boolean {
  return !dispatchEvent(new Event(PROBE, { cancelable: true }));
}

function listen(): void {
  addEventListener(PROBE, (event) => event.preventDefault());
  listenForPerson();
  listenForPresses();
  listenForProgress();
  listenForFrames();
  listenForSecrets();
  standInForNatives();
  standInForClipboard();
  listenForEdits();
  watchSubmissions();
}

// The worker injects this file again after it restarts. A copy from before the extension reloaded has no runtime left.
const world = globalThis as { pillionRuntime?: typeof chrome.runtime };
if (!world.pillionRuntime?.id) {
  world.pillionRuntime = chrome.runtime;
  listen();
  watchDepartures();
  // document.open() keeps this script but erases its listeners.
  new MutationObserver(() => isListening() || listen()).observe(document, { childList: true });
  serveWorker(handlers, {
    onRequest: ({ clip }) => clip === undefined || setClip(clip),
    beforeAnswer: noteSecrets,
    onRelease() {
      forgetSecrets();
      restore();
      dropGuard();
      dropStaged();
      endWatch();
      setClip(null);
    },
  });
}
