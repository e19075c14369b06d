// Learns whether the page objects to being left, without the native prompt, which would raise the window.
import type { LeaveRequest, Objection } from "../wire";
import { onNews } from "./tracking";
import { action, isDriving, note, reacted } from "./watch";

/** How long a departure that has been asked about stays cleared. */
const CLEARED_MS = 3000;

interface NavigateEvent extends Event {
  destination: { url: string; sameDocument: boolean };
  navigationType: string;
  downloadRequest: string | null;
  formData: FormData | null;
}

let clearedAt = Number.NEGATIVE_INFINITY;
let heldBack: (() => void) | undefined;
let lastSubmit: SubmitEvent | undefined;

function isCleared(): boolean {
  return performance.now() - clearedAt < CLEARED_MS;
}

function objects(): boolean {
  const event = document.createEvent("BeforeUnloadEvent");
  event.initEvent("beforeunload", false, true);
  dispatchEvent(event);
  // The browser too ignores the objection of a page that nobody has used.
  const used = navigator.userActivation.hasBeenActive || Number.isFinite(action.startedAt);
  return used && (event.defaultPrevented || !!event.returnValue);
}

export function leave({ force, resume, history: entries }: LeaveRequest): Objection {
  if (objects() && !force) return { objects: true };
  clearedAt = performance.now();
  const carryOn = resume ? heldBack : undefined;
  heldBack = undefined;
  if (carryOn) setTimeout(carryOn);
  if (entries) history.go(entries);
  return { objects: false };
}

function navigating(event: NavigateEvent): void {
  const { url, sameDocument } = event.destination;
  if (!isDriving() || sameDocument) return;
  if (event.downloadRequest !== null) note("download");
  else if (event.cancelable && !/^(https?|file|blob|data|about):/.test(url)) {
    event.preventDefault();
    note("external", url);
  } else if (event.cancelable && !isCleared() && objects()) {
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

export function watchSubmissions(): void {
  addEventListener(
    "submit",
    (event) => {
      lastSubmit = event;
      if (isDriving() && (event.target as Element).getAttribute("target") === "_blank") note("window");
    },
    true,
  );
  onNews("unload", isCleared);
}
