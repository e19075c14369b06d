// Learns whether the page objects to being left, without the native prompt, which would raise the window.
import type { LeaveRequest, Objection } from "../../wire";
import { own } from "../dom/members";
import { hasActed, isDriving, type Job } from "../rpc/lease";
import { onTrackerEvent } from "../rpc/tracker";
import { action, note, reacted, tellShown } from "../settle/watch";
import { noteDownload } from "./natives";

/** How long a departure that has been asked about stays cleared. */
const CLEARED_MS = 3000;

interface NavigateEvent extends Event {
  destination: { url: string; sameDocument: boolean };
  navigationType: string;
  downloadRequest: string | null;
  formData: FormData | null;
}

/** The frames' documents whose real beforeunload is kept from them while a departure is cleared. */
const shielded = new WeakSet<Document>();
let clearedAt = Number.NEGATIVE_INFINITY;
let heldBack: (() => void) | undefined;
let lastSubmit: SubmitEvent | undefined;
let isSentByThisKey = false;

function isCleared(): boolean {
  return performance.now() - clearedAt < CLEARED_MS;
}

/** The frames of this origin below a window. A press here counts as a use of them too. */
function sameOriginFrames(view: Window): Window[] {
  const frames = Array.from({ length: view.length }, (_, at) => view[at] as Window);
  // Another origin's window hides its prototype.
  return frames.flatMap((frame) =>
    Object.getPrototypeOf(frame) ? [frame, ...sameOriginFrames(frame)] : sameOriginFrames(frame),
  );
}

function objectsIn(view: Window): boolean {
  if (view !== window && !shielded.has(view.document)) {
    shielded.add(view.document);
    onTrackerEvent("unload", isCleared, view);
  }
  const event = view.document.createEvent("BeforeUnloadEvent");
  event.initEvent("beforeunload", false, true);
  view.dispatchEvent(event);
  return event.defaultPrevented || !!event.returnValue;
}

function objects(): boolean {
  const objections = [window, ...sameOriginFrames(window)].map(objectsIn);
  // The browser too ignores the objection of a page that nobody has used.
  const used = navigator.userActivation.hasBeenActive || hasActed();
  return used && objections.includes(true);
}

export async function leave({ force, resume, history: entries }: LeaveRequest, job: Job): Promise<Objection> {
  if (objects() && !force) return { objects: true };
  if (resume || entries) await job.beginInput();
  clearedAt = performance.now();
  const carryOn = resume ? heldBack : undefined;
  heldBack = undefined;
  if (carryOn) setTimeout(carryOn);
  if (entries) history.go(entries);
  return { objects: false };
}

function navigating(event: NavigateEvent): void {
  const { url, sameDocument } = event.destination;
  if (event.downloadRequest !== null) noteDownload(url);
  if (!isDriving() || sameDocument || event.downloadRequest !== null) return;
  // The tracker stops a link to another program.
  if (!/^(https?|file|blob|data|about):/.test(url)) return;
  if (event.cancelable && !isCleared() && objects()) {
    event.preventDefault();
    const form = event.formData ? (lastSubmit?.target as HTMLFormElement | undefined) : undefined;
    const submitter = lastSubmit?.submitter;
    heldBack = () => {
      if (form) form.requestSubmit(submitter);
      else if (event.navigationType === "reload") location.reload();
      else location.assign(url);
    };
    action.leaving = false;
    note("objected", url);
  } else {
    clearedAt = performance.now();
    action.leaving = true;
    tellShown();
    reacted();
  }
}

export function watchDepartures(): void {
  const { navigation } = window as { navigation?: EventTarget };
  navigation?.addEventListener("navigate", (event) => navigating(event as NavigateEvent));
  // A router took the navigation over, and the document stays.
  navigation?.addEventListener("currententrychange", () => {
    action.leaving = false;
    reacted();
  });
}

/** A person lets go of Enter once the page is leaving. Heard sooner, that would count as a new edit of the form. */
function dropAfterSubmission(event: KeyboardEvent): void {
  const form = isSentByThisKey && !lastSubmit?.defaultPrevented && own(lastSubmit?.target as HTMLFormElement);
  const leaves = form && form.method !== "dialog" && /^(_self|_top)?$/.test(form.target);
  if (leaves && event.key === "Enter" && isDriving()) event.stopImmediatePropagation();
}

export function watchSubmissions(): void {
  addEventListener(
    "submit",
    (event) => {
      lastSubmit = event;
      isSentByThisKey = true;
    },
    true,
  );
  addEventListener("keydown", () => (isSentByThisKey = false), true);
  addEventListener("keyup", dropAfterSubmission, true);
  onTrackerEvent("unload", isCleared);
}
