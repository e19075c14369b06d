// A value in words, as it is at the moment that it is logged. No getter of the page's is run.

const MAX_DEPTH = 6;
const MAX_ITEMS = 50;
/** Once this many characters are written, nothing more is opened. */
const ROOM = 3000;
const MAX_STRING = 500;

const { stringify } = JSON;
const { getOwnPropertyDescriptor, getPrototypeOf, keys } = Object;

export const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;

function tagOf(element: Element): string {
  const attribute = (name: string) => Element.prototype.getAttribute.call(element, name);
  const details = ["id", "class"].flatMap((name) => (attribute(name) ? [` ${name}="${attribute(name)}"`] : []));
  return `<${element.localName}${details.join("")}>`;
}

function classOf(value: object): string {
  const name = getPrototypeOf(value)?.constructor?.name;
  return typeof name === "string" && name !== "Object" ? `${name} ` : "";
}

/** What says most about the platform's own objects, whose members are all getters. */
function builtIn(value: object): string | undefined {
  if (value instanceof Date) return value.toJSON() ?? "Invalid Date";
  if (value instanceof RegExp || value instanceof URL || value instanceof URLSearchParams) return String(value);
  if (value instanceof Element) return tagOf(value);
  if (value instanceof Response) return `Response {status: ${value.status}, url: ${stringify(value.url)}}`;
  if (value instanceof ErrorEvent) return `ErrorEvent {message: ${stringify(value.message)}}`;
  if (value instanceof CloseEvent) return `CloseEvent {code: ${value.code}, reason: ${stringify(value.reason)}}`;
  if (value instanceof Event) return `${classOf(value)}{type: ${stringify(value.type)}}`;
  if (ArrayBuffer.isView(value) || value instanceof ArrayBuffer) return `${classOf(value)}(${value.byteLength} bytes)`;
  return value instanceof Node || value === globalThis ? classOf(value).trim() : undefined;
}

class Describer {
  #room = ROOM;
  readonly #open: object[] = [];

  value(value: unknown): string {
    if (!isObject(value)) return this.#spend(this.#primitive(value));
    if (this.#open.includes(value)) return "[circular]";
    const known = builtIn(value);
    if (known !== undefined) return this.#spend(known);
    if (this.#open.length >= MAX_DEPTH || this.#room <= 0) return Array.isArray(value) ? "[…]" : `${classOf(value)}{…}`;
    this.#open.push(value);
    const text = this.#contents(value);
    this.#open.pop();
    return text;
  }

  #member(owner: object, key: string): string {
    const member = getOwnPropertyDescriptor(owner, key);
    return member?.get ? "(a getter)" : this.value(member?.value);
  }

  #list<T>(items: Iterable<T>, count: number, show: (item: T) => string): string {
    const shown: string[] = [];
    for (const item of items) {
      if (shown.length >= MAX_ITEMS || this.#room <= 0) break;
      shown.push(show(item));
    }
    if (shown.length < count) shown.push(`… ${count - shown.length} more`);
    return shown.join(", ");
  }

  #spend(text: string): string {
    this.#room -= text.length + 2;
    return text;
  }

  #primitive(value: unknown): string {
    if (typeof value === "function") return `function ${value.name}()`;
    if (typeof value !== "string") return typeof value === "bigint" ? `${value}n` : String(value);
    return stringify(value.length > MAX_STRING ? `${value.slice(0, MAX_STRING)}…` : value);
  }

  #contents(value: object): string {
    if (value instanceof Error) return this.#error(value);
    if (Array.isArray(value))
      return `[${this.#list(value.keys(), value.length, (at) => this.#member(value, `${at}`))}]`;
    if (value instanceof Set)
      return `Set(${value.size}) {${this.#list(value, value.size, (item) => this.value(item))}}`;
    if (!(value instanceof Map)) return `${classOf(value)}{${this.#members(value, keys(value))}}`;
    const entry = ([key, item]: [unknown, unknown]) => `${this.value(key)} => ${this.value(item)}`;
    return `Map(${value.size}) {${this.#list(value, value.size, entry)}}`;
  }

  #members(owner: object, names: string[]): string {
    return this.#list(names, names.length, (name) => `${this.#spend(name)}: ${this.#member(owner, name)}`);
  }

  /** Its own fields come before its stack, so that a cut loses frames and not the code. */
  #error(error: Error): string {
    const stack = typeof error.stack === "string" ? error.stack : "";
    const framesAt = stack.search(/\n +at /);
    const headline = this.#spend(error.message ? `${error.name}: ${error.message}` : error.name);
    const names = keys(error).filter((name) => !/^(name|message|stack|cause)$/.test(name));
    if (error instanceof AggregateError) names.push("errors");
    const frames = framesAt < 0 ? "" : stack.slice(framesAt);
    // The cause is described first, while there is room.
    const cause = getOwnPropertyDescriptor(error, "cause") ? `\nCaused by: ${this.#member(error, "cause")}` : "";
    this.#room = Math.min(this.#room, ROOM / 4);
    return headline + (names.length ? ` {${this.#members(error, names)}}` : "") + frames + cause;
  }
}

let describing = false;

/** Null for what the debugger shows as well, and for an object that will not be looked at. */
export function describeValue(value: unknown): string | null {
  // A proxy may log when it is looked at.
  if (describing || !isObject(value)) return null;
  describing = true;
  try {
    return new Describer().value(value);
  } catch {
    return null;
  } finally {
    describing = false;
  }
}
