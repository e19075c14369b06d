// Runs in the page's own world, to learn which requests and timers an action starts.
import { ANSWER, ASK, type Question } from "./channel";
import { limitConsole } from "./console";
import { trackRequests } from "./requests";
import { trackTimers } from "./timers";
import { trackWindows } from "./windows";
import { begin, end, inputArrived, status } from "./work";

const { stringify } = JSON;

function answer(event: Event): void {
  event.preventDefault();
  const question = (event as CustomEvent<Question>).detail;
  if (question === "begin") begin();
  if (question === "end") end();
  dispatchEvent(new CustomEvent(ANSWER, { detail: stringify(status()) }));
}

// A tracker that is already here cancels the question.
if (dispatchEvent(new CustomEvent<Question>(ASK, { detail: "status", cancelable: true }))) {
  addEventListener(ASK, answer);
  for (const type of ["pointermove", "pointerdown", "pointerup", "click", "keydown", "keyup", "input", "drop"]) {
    addEventListener(type, inputArrived, { capture: true, passive: true });
  }
  limitConsole();
  trackTimers();
  trackRequests();
  trackWindows();
}
