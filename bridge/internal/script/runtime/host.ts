// The sandbox's one way out: requests to Go, and their answers.

/** Go defines it. It takes a kind of message and its JSON, and returns at once. */
declare function pillionHost(kind: string, json: string): void;

const host = pillionHost;
const { stringify, parse } = JSON;

interface Waiting {
  resolve(value: unknown): void;
  reject(error: Error): void;
  /** Made when the request was, so that its stack has the script's line. */
  error: Error;
  promise: Answer;
}

const waiting = new Map<number, Waiting>();
let last = 0;

/** Knows whether anything waits for it: await calls then on all but plain promises. */
class Answer extends Promise<unknown> {
  isAwaited = false;
  static get [Symbol.species](): PromiseConstructor {
    return Promise;
  }
  // biome-ignore lint/suspicious/noThenProperty: it is a promise.
  override then<A, B>(
    ...handlers: [((value: unknown) => A | PromiseLike<A>)?, ((error: unknown) => B | PromiseLike<B>)?]
  ): Promise<A | B> {
    this.isAwaited = true;
    return super.then(...handlers);
  }
  toJSON(): string {
    return "[a promise: put await before it]";
  }
  override toString(): string {
    return this.toJSON();
  }
}

export function tell(kind: string, message: unknown): void {
  host(kind, stringify(message));
}

/** Shape turns the answer into what the script gets. */
export function request<T>(tab: number, method: string, args: object, shape?: (value: T) => unknown): Promise<unknown> {
  const id = ++last;
  const error = new Error();
  const entry = { error } as Waiting;
  entry.promise = new Answer((resolve, reject) => {
    Object.assign(entry, { resolve: (value: T) => resolve(shape ? shape(value) : value), reject });
  });
  tell("request", { id, tab, method, args, stack: error.stack });
  waiting.set(id, entry);
  return entry.promise;
}

export function fail(error: unknown): void {
  const {
    name = "",
    message = show(error),
    stack = "",
    request = 0,
  } = (error instanceof Error ? error : {}) as Partial<Error & { request: number }>;
  tell("failed", { name, message, stack, request });
}

export function answer(json: string): void {
  const { id, value, error } = parse(json);
  const entry = waiting.get(id);
  if (!entry) return;
  waiting.delete(id);
  if (!error) {
    entry.resolve(value ?? undefined);
    return;
  }
  Object.defineProperty(Object.assign(entry.error, error), "request", { value: id });
  entry.reject(entry.error);
  // Nothing could catch it, so the script must not go on as if it had worked.
  if (!entry.promise.isAwaited) fail(entry.error);
}

function plain(_key: string, value: unknown): unknown {
  if (value instanceof Error) return String(value);
  if (value instanceof Map) return Object.fromEntries(value);
  if (value instanceof Promise) return Answer.prototype.toJSON();
  if (value instanceof Set) return [...value];
  return typeof value === "bigint" ? String(value) : value;
}

/** A list has a line for each item, so that a cut falls between two. */
export function show(value: unknown): string {
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
  const isLong = Array.isArray(value) && value.length > 1 && value.some((item) => typeof item === "object");
  return isLong ? `[${value.map((item) => stringify(item, plain)).join(",\n")}]` : stringify(value, plain);
}
