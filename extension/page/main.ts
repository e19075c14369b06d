// The page script. It runs in an isolated world, only in Pillion's tabs, and only once a call needs it.

import { EXPOSED } from "../tracker/channel";
import { framing } from "./capture/framing";
import { mask } from "./capture/mask";
import { spread } from "./capture/spread";
import { restore } from "./capture/undo";
import { announce, frameOf, listenForFrames } from "./dom/frames";
import { requiredElement } from "./dom/required";
import { fill } from "./fill/fill";
import { find } from "./find/find";
import { locate } from "./find/locate";
import { checkActionable, wasTypedIn } from "./input/actionability";
import { awaitRoom } from "./input/boxes";
import { echo } from "./input/echo";
import { perform } from "./input/gestures";
import { insert, pasteText } from "./input/insert";
import { awaitFreshPaint } from "./input/paint";
import { paidAnywhere } from "./input/payments";
import { dropGuard, isHovered, listenForPresses } from "./input/press-guard";
import { scroll } from "./input/scroll";
import { selectWords } from "./input/select";
import { dropStaged, stage, upload } from "./input/upload";
import { audit } from "./inspect/audit";
import { boxModel } from "./inspect/box";
import { storage } from "./inspect/storage";
import { vitals } from "./inspect/vitals";
import { interceptClipboard, setClip } from "./intercept/clipboard";
import { listenForEdits } from "./intercept/edits";
import { leave, watchDepartures, watchSubmissions } from "./intercept/leaving";
import { interceptNatives } from "./intercept/natives";
import { describePage } from "./read/info";
import { isPdf, pdfFile } from "./read/pdf";
import { read } from "./read/read";
import { readRecords } from "./read/records";
import { awaitText, readText } from "./read/text";
import { forgetWording } from "./recording/labels";
import { relocate } from "./recording/relocate";
import { listenForPerson } from "./rpc/lease";
import { type PageHandlers, serveWorker } from "./rpc/serve";
import { nextFrame } from "./rpc/time";
import { exposure, forgetSecrets, heldSecrets, listenForSecrets, noteSecrets } from "./secrets/exposure";
import { signInPage } from "./secrets/sign-in";
import { setTabStorage, storesSignIn, tabStorage } from "./secrets/stored";
import { arrive, awaitSplash } from "./settle/arrive";
import { firstLook } from "./settle/first-look";
import { news } from "./settle/news";
import { endWatch, expectedText, forgetLastSeen, listenForProgress, rest, settle, watchPage } from "./settle/watch";

const numbering: number[][] = [];

const handlers: PageHandlers = {
  "page.describe": () => describePage(),
  "page.read": (request) => {
    if (request.firstLook && !isPdf()) return firstLook(request);
    if (!request.interactive && !request.root && !request.filter) forgetLastSeen();
    return read(request);
  },
  "page.text": (request) => {
    if (!request.root) forgetLastSeen();
    return readText(request);
  },
  "page.news": news,
  "page.find": find,
  "page.locate": locate,
  "page.relocate": relocate,
  "page.expectedText": expectedText,
  "page.await": awaitText,
  "page.watch": watchPage,
  "page.actionability": checkActionable,
  "page.hovered": isHovered,
  "page.frame": nextFrame,
  "page.awaitRoom": awaitRoom,
  "page.typed": wasTypedIn,
  "page.gesture": perform,
  "page.insert": insert,
  "page.echo": echo,
  "page.paste": pasteText,
  "page.select": selectWords,
  "page.rest": rest,
  "page.settle": settle,
  "page.arrive": arrive,
  "page.awaitSplash": awaitSplash,
  "page.exposure": (request) => ({ ...exposure(request), pays: request.pays ? paidAnywhere() : undefined }),
  "page.secrets": heldSecrets,
  "page.signIn": signInPage,
  "page.tabStorage": tabStorage,
  "page.setTabStorage": setTabStorage,
  "page.painted": awaitFreshPaint,
  "page.fill": fill,
  "page.scroll": scroll,
  "page.stage": stage,
  "page.upload": upload,
  "page.leave": leave,
  "page.announce": announce,
  "page.frameOf": frameOf,
  "page.mask": mask,
  "page.framing": framing,
  "page.spread": spread,
  "page.file": pdfFile,
  "page.restore": restore,
  "page.table": readRecords,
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
  interceptNatives();
  interceptClipboard();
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
    storesSignIn,
    onRelease() {
      forgetSecrets();
      forgetWording();
      restore();
      dropGuard();
      dropStaged();
      endWatch();
      setClip(null);
    },
  });
}
