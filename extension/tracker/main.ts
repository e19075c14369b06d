// Runs in the page's own world, to learn which requests and timers an action starts.
import { ANSWER, ASK, CAPTURE, LETTER, PLACE, type Question } from "./channel";
import { notePaste, trackClipboard } from "./clipboard";
import { describeThrown, trackConsole } from "./console";
import { readLetter } from "./peer";
import { hearPlace, trackPlace } from "./place";
import { trackPopups } from "./popups";
import { hasTracker, notePress, setAttached } from "./presence";
import { coverFrame, trackPrompts } from "./prompts";
import { trackRequests } from "./requests";
import { trackTasks } from "./tasks";
import { runFrames, trackTimers } from "./timers";
import { shieldDeparture, trackWindows } from "./windows";
import { begin, end, inputArrived, status, tell } from "./work";
import { wrap } from "./wrap";

const { stringify } = JSON;

function answer(event: Event): void {
  event.preventDefault();
  const question = (event as CustomEvent<Question>).detail;
  if (question === "begin") begin();
  if (question === "end") end();
  if (question === "draw") runFrames();
  if (question === "armed" || question === "disarmed") setAttached(question === "armed");
  dispatchEvent(new CustomEvent(ANSWER, { detail: stringify(status()) }));
}

/** The browser sends a captured pointer's events to its captor only if they are real. */
function trackCapture(): void {
  wrap(Element.prototype, "setPointerCapture", (call, args, self) => {
    dispatchEvent(new MouseEvent(CAPTURE, { relatedTarget: self }));
    return call(...args);
  });
}

function listen(): void {
  addEventListener(ASK, answer);
  for (const type of [
    "pointermove",
    "pointerdown",
    "pointerup",
    "click",
    "keydown",
    "keyup",
    "input",
    "drop",
    "paste",
  ]) {
    addEventListener(type, inputArrived, { capture: true, passive: true });
  }
  addEventListener("paste", notePaste, true);
  addEventListener("pointerdown", notePress, true);
  addEventListener("beforeunload", shieldDeparture, true);
  addEventListener(LETTER, readLetter);
  document.addEventListener("load", coverFrame, true);
  addEventListener("error", (event) => event.message && tell("threw", event.message));
  addEventListener("error", (event) => describeThrown(event.error));
  addEventListener("unhandledrejection", (event) => describeThrown(event.reason));
  addEventListener(PLACE, hearPlace);
}

if (!hasTracker(window)) {
  listen();
  // document.open() erases the listeners, and leaves the rest.
  new MutationObserver(() => hasTracker(window) || listen()).observe(document, { childList: true });
  trackTimers();
  trackRequests();
  trackTasks();
  trackWindows();
  trackPopups();
  trackPrompts();
  trackCapture();
  trackClipboard();
  trackPlace();
  trackConsole();
}
