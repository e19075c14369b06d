// Runs in the page's own world, to learn which requests and timers an action starts.
import { announceArrival } from "./arrival";
import { ANSWER, ASK, CAPTURE, type Question } from "./channel";
import { notePaste, trackClipboard } from "./clipboard";
import { limitConsole } from "./console";
import { trackRequests } from "./requests";
import { trackTasks } from "./tasks";
import { runFrames, trackTimers } from "./timers";
import { trackWindows } from "./windows";
import { begin, end, inputArrived, status, tell } from "./work";
import { wrap } from "./wrap";

const { stringify } = JSON;

function answer(event: Event): void {
  event.preventDefault();
  const question = (event as CustomEvent<Question>).detail;
  if (question === "begin") begin();
  if (question === "end") end();
  if (question === "draw") runFrames();
  dispatchEvent(new CustomEvent(ANSWER, { detail: stringify(status()) }));
}

/** A tracker that is already listening cancels the question. */
function isListening(): boolean {
  return !dispatchEvent(new CustomEvent<Question>(ASK, { detail: "status", cancelable: true }));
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
  // The native prompt raises the window, and only a listener added before the page's own can prevent it.
  addEventListener(
    "beforeunload",
    (event) => event.isTrusted && tell("unload") && event.stopImmediatePropagation(),
    true,
  );
  addEventListener("error", (event) => event.message && tell("threw", event.message));
}

if (!isListening()) {
  listen();
  // document.open() erases the listeners, and leaves the rest.
  new MutationObserver(() => isListening() || listen()).observe(document, { childList: true });
  trackTimers();
  trackRequests();
  trackTasks();
  trackWindows();
  trackCapture();
  trackClipboard();
  limitConsole();
  announceArrival();
}
