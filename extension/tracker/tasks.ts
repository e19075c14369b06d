// Work that the page has queued for later, with no timer. On a busy machine it can be long in coming.
import { awaitReply, awaitWorker, follow } from "./requests";
import { nativeTimeout } from "./timers";
import { type Cause, cause, enter, isCurrent, start, type Work } from "./work";
import { wrap } from "./wrap";

/** Frameworks render in short slices. The action's own chain is waited for whole, and one from before it for a while. */
const TASK_DEPTH = 0.01;
/** A port may have been handed to a worker or a frame. If this time passes, it is taken for that. */
const DELIVERY_MS = 100;
const SUBMISSION_MS = 1000;
const RENDERING: Work = { label: "rendering", delaysArrival: true };

interface Posted {
  of: Cause;
  finish(): void;
}

interface Outbox {
  /** The messages that a port has sent and its partner has yet to get. */
  posted: Posted[];
  /** When the partner last got a message of a chain that is older than the action. */
  olderAt: number;
}

/** For each port of a channel that the page made. */
const outboxes = new WeakMap<MessagePort, Outbox>();
const now = performance.now.bind(performance);
const carriesOlderWork = ({ olderAt }: Outbox) => now() - olderAt < DELIVERY_MS;

function followChannel({ port1, port2 }: MessageChannel): void {
  for (const [from, to] of [
    [port1, port2],
    [port2, port1],
  ] as const) {
    const outbox: Outbox = { posted: [], olderAt: Number.NEGATIVE_INFINITY };
    outboxes.set(from, outbox);
    to.addEventListener("message", () => {
      const posted = outbox.posted.shift();
      if (!isCurrent(posted?.of) || carriesOlderWork(outbox)) outbox.olderAt = now();
      // A message of older work may carry the action's update too, so it marks nothing as background.
      if (posted?.of) enter(posted.of);
      posted?.finish();
    });
  }
}

function abandon(port: MessagePort): void {
  const { posted = [] } = outboxes.get(port) ?? {};
  outboxes.delete(port);
  awaitReply(port, posted.at(-1)?.of, "a message to a worker or a frame", DELIVERY_MS);
  for (const { finish } of posted) finish();
}

function trackChannels(): void {
  window.MessageChannel = new Proxy(MessageChannel, {
    construct(target, args, newTarget) {
      const channel = Reflect.construct(target, args, newTarget);
      followChannel(channel);
      return channel;
    },
  });
  wrap(MessagePort.prototype, "postMessage", (call, args, port) => {
    const result = call(...args);
    const outbox = outboxes.get(port);
    if (!outbox) return void awaitWorker(port, cause(1));
    const of = cause(carriesOlderWork(outbox) ? TASK_DEPTH : 0);
    const posted = { of, finish: start(of, RENDERING) };
    if (outbox.posted.push(posted) > 1) return result;
    // The second timer gives the message its turn, if the first was only late behind a long task.
    const check = (next: () => void) => nativeTimeout(() => outbox.posted.includes(posted) && next(), DELIVERY_MS);
    check(() => check(() => abandon(port)));
    return result;
  });
}

function trackScheduler(): void {
  const { scheduler } = window as { scheduler?: { postTask: unknown } };
  wrap(scheduler, "postTask", (call, args) => {
    const isDelayed = !!(args[1] as { delay?: number } | undefined)?.delay;
    return isDelayed ? call(...args) : follow(call(...args), cause(TASK_DEPTH), RENDERING);
  });
}

/** A form's navigation begins in a task of its own. */
function trackSubmissions(): void {
  const { navigation } = window as { navigation?: EventTarget };
  const { getAttribute } = Element.prototype;
  const expectNavigation = (form: HTMLFormElement) => {
    const [target, method] = ["target", "method"].map((name) => getAttribute.call(form, name)?.toLowerCase());
    if ((target && !/^_(self|top|parent)$/.test(target)) || method === "dialog") return;
    const finish = start(cause(), { label: "a form's submission", leavesPage: true, delaysArrival: true });
    navigation?.addEventListener("navigate", finish, { once: true });
    nativeTimeout(finish, SUBMISSION_MS);
  };
  wrap(HTMLFormElement.prototype, "submit", (call, args, form) => {
    expectNavigation(form);
    return call(...args);
  });
  // The browser collects a form's data once its submit event has gone unprevented.
  let submitted: Event | undefined;
  const remember = (event: Event) => {
    submitted = event;
  };
  addEventListener("submit", remember, true);
  addEventListener(
    "formdata",
    ({ target }) => {
      if (submitted?.target === target && submitted.eventPhase === Event.NONE && !submitted.defaultPrevented)
        expectNavigation(target as HTMLFormElement);
    },
    true,
  );
}

export function trackTasks(): void {
  trackChannels();
  trackScheduler();
  trackSubmissions();
}
