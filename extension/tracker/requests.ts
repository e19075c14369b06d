import { nativeTimeout } from "./timers";
import { type Cause, cause, enter, start, type Work } from "./work";
import { wrap } from "./wrap";

/** A message may have no reply. A worker or socket that lets this time pass is not waited for again. */
const WORKER_REPLY_MS = 3500;
const SOCKET_REPLY_MS = 500;
/** An action may chain more requests than timers. */
const REQUEST_DEPTH = 0.5;
const DATABASE_DEPTH = 0.05;

const FILE_READ: Work = { label: "reading a file", leavesPage: true };
const requestTo = (url: unknown): Work => ({ label: `a request to ${url}`, leavesPage: true, delaysArrival: true });

/** Returns a promise that settles as the given one does, so that an unhandled rejection stays unhandled. */
export function follow<T>(promise: Promise<T>, of: Cause, work: Work): Promise<T> {
  const finish = start(of, work);
  const done = () => {
    enter(of);
    finish();
  };
  return promise.then(
    (value) => {
      done();
      return value;
    },
    (error: unknown) => {
      done();
      throw error;
    },
  );
}

function trackFetch(): void {
  wrap(window, "fetch", (call, args) => {
    const [input, options] = args as [Request | string | URL, RequestInit?];
    // A keepalive request is a beacon: the page does not wait for it either.
    const of = options?.keepalive ? undefined : cause(REQUEST_DEPTH);
    return follow(call(...args), of, requestTo(input instanceof Request ? input.url : input));
  });
  for (const name of ["json", "text", "blob", "arrayBuffer", "formData"] as const) {
    wrap(Response.prototype, name, (call, _, response) =>
      follow(call(), cause(), { label: `a response from ${response.url}`, delaysArrival: true }),
    );
  }
  wrap(ReadableStreamDefaultReader.prototype, "read", (call) =>
    follow(call(), cause(), { label: "a streamed response" }),
  );
  for (const name of ["text", "arrayBuffer"] as const) {
    wrap(Blob.prototype, name, (call) => follow(call(), cause(), FILE_READ));
  }
}

function trackUntilLoaded(target: EventTarget, work: Work): () => void {
  const of = cause(REQUEST_DEPTH);
  const finish = start(of, work);
  const listeners = new AbortController();
  const options = { capture: true, signal: listeners.signal };
  const done = () => {
    listeners.abort();
    finish();
  };
  for (const type of ["readystatechange", "load", "error"]) target.addEventListener(type, () => enter(of), options);
  target.addEventListener("loadend", done, options);
  return done;
}

function trackEventedReads(): void {
  const addresses = new WeakMap<object, unknown>();
  const starting =
    (workOf: (self: object) => Work) => (call: (...args: unknown[]) => unknown, args: unknown[], self: EventTarget) => {
      const done = trackUntilLoaded(self, workOf(self));
      try {
        return call(...args);
      } catch (error) {
        done();
        throw error;
      }
    };
  wrap(XMLHttpRequest.prototype, "open", (call, args, request) => {
    addresses.set(request, args[1]);
    return call(...args);
  });
  wrap(
    XMLHttpRequest.prototype,
    "send",
    starting((request) => requestTo(addresses.get(request))),
  );
  for (const name of ["readAsText", "readAsDataURL", "readAsArrayBuffer"] as const) {
    wrap(
      FileReader.prototype,
      name,
      starting(() => FILE_READ),
    );
  }
}

const silent = new WeakSet<EventTarget>();

/** Follows a message to a worker or a socket. Nothing says whether a reply will come, or whether the first is the last. */
export function awaitReply(other: EventTarget, of: Cause, label: string, timeout: number): void {
  if (!of) return;
  let answered = false;
  let finish = start(of, { label, leavesPage: true, isLoose: silent.has(other) });
  const goOn = (work: Omit<Work, "label">) => {
    const earlier = finish;
    finish = start(of, { label, isLoose: true, ...work });
    earlier();
  };
  const replied = () => {
    answered = true;
    silent.delete(other);
    enter(of);
    goOn({ isChance: true, isPromising: true });
    nativeTimeout(finish, timeout);
  };
  other.addEventListener("message", replied, { once: true, capture: true });
  nativeTimeout(() => {
    if (answered) return;
    silent.add(other);
    goOn({});
  }, timeout);
}

export function awaitWorker(worker: EventTarget, of: Cause): void {
  awaitReply(worker, of, "a web worker", WORKER_REPLY_MS);
}

function trackMessages(): void {
  wrap(Worker.prototype, "postMessage", (call, args, worker) => {
    call(...args);
    awaitWorker(worker, cause(1));
  });
  wrap(WebSocket.prototype, "send", (call, args, socket) => {
    call(...args);
    awaitReply(socket, cause(1), "a WebSocket reply", SOCKET_REPLY_MS);
  });
}

/** An app that works offline saves here first. */
function trackDatabases(): void {
  wrap(IDBDatabase.prototype, "transaction", (call, args) => {
    const transaction: IDBTransaction = call(...args);
    const of = cause(DATABASE_DEPTH);
    const finish = start(of, { label: "its database" });
    for (const type of ["complete", "abort"]) transaction.addEventListener(type, finish, { once: true });
    transaction.addEventListener("success", () => enter(of), true);
    return transaction;
  });
}

/** A socket that is refused says so at once. One that is still silent after a moment is not waited for. */
function trackConnections(): void {
  window.WebSocket = new Proxy(WebSocket, {
    construct(real, args, as) {
      const socket: WebSocket = Reflect.construct(real, args, as);
      const of = cause(1);
      const finish = start(of, { label: "a WebSocket", leavesPage: true, delaysArrival: true });
      const settled = () => {
        enter(of);
        finish();
      };
      for (const type of ["open", "error"]) socket.addEventListener(type, settled, { once: true });
      nativeTimeout(finish, SOCKET_REPLY_MS);
      return socket;
    },
  });
  // Libraries tell the browser's own class by this.
  WebSocket.prototype.constructor = WebSocket;
}

export function trackRequests(): void {
  trackConnections();
  trackFetch();
  trackEventedReads();
  trackMessages();
  trackDatabases();
}
