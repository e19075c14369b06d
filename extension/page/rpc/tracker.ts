// The page script's end of the channel to the tracker.
import {
  ANSWER,
  ASK,
  EVENT,
  type Question,
  type Status,
  type TrackerEvent,
  type TrackerEventKind,
} from "../../tracker/channel";

/** A copied text or a letter to another tab may be this long. */
const MAX_EVENT_TEXT = 2_000_000;
const UNTRACKED: Status = {
  pending: [],
  requests: [],
  unfollowed: [],
  promising: false,
  reached: false,
  background: false,
  restless: true,
};

function parse<T>(event: Event): Partial<T> {
  try {
    return { ...JSON.parse((event as CustomEvent<string>).detail) };
  } catch {
    return {};
  }
}

function labelsIn(list: unknown): string[] {
  return Array.isArray(list) ? list.slice(0, 20).map((label) => String(label).slice(0, 200)) : [];
}

export function askTracker(question: Question): Status {
  let status = UNTRACKED;
  const hear = (event: Event) => {
    const { pending, requests, unfollowed, promising, reached, background, restless } = parse<Status>(event);
    const flags = { promising: !!promising, reached: !!reached, background: !!background, restless: !!restless };
    status = { pending: labelsIn(pending), requests: labelsIn(requests), unfollowed: labelsIn(unfollowed), ...flags };
  };
  addEventListener(ANSWER, hear);
  dispatchEvent(new CustomEvent<Question>(ASK, { detail: question, cancelable: true }));
  removeEventListener(ANSWER, hear);
  return status;
}

/** The listener returns true to take charge of what the page was about to do. */
export function onTrackerEvent(
  kind: TrackerEventKind,
  listener: (text: string) => boolean,
  view: Window = window,
): void {
  view.addEventListener(EVENT, (event) => {
    const told = parse<TrackerEvent>(event);
    if (told.kind === kind && listener(String(told.text ?? "").slice(0, MAX_EVENT_TEXT))) event.preventDefault();
  });
}
