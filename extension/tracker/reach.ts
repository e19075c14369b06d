// A script that reaches into another tab of its origin. Its calls and assignments can be replayed there, a moment
// later. What it reads cannot be fetched in time.
import type { Reach } from "./channel";

const KEPT_SLOTS = 200;

type Remote = Record<string, unknown>;

/** Whether JSON carries a value whole. */
export function isPlainData(value: unknown, depth: number = 0): boolean {
  if (typeof value === "number") return Number.isFinite(value);
  if (typeof value !== "object") return ["string", "boolean", "undefined"].includes(typeof value);
  if (value === null) return true;
  const isPlain = Array.isArray(value) || [Object.prototype, null].includes(Object.getPrototypeOf(value));
  return isPlain && depth < 50 && Object.values(value).every((inner) => isPlainData(inner, depth + 1));
}

export class Reacher {
  readonly window: Remote;
  /** What has been got, and not yet called, assigned to or looked into. The script must have wanted its value. */
  readonly #unused = new Set<Remote>();
  #lastSlot = 0;

  constructor(
    private readonly send: (reach: Reach) => void,
    private readonly exceed: () => void,
  ) {
    this.window = this.#remote(0, []);
  }

  #remote(from: number, path: string[]): Remote {
    const members = new Map<string, Remote>();
    const use = (values: unknown[], reach: Reach) => {
      this.#unused.delete(remote);
      if (isPlainData(values)) this.send(reach);
      else this.exceed();
    };
    const remote = new Proxy(() => undefined, {
      get: (_, key) => {
        if (typeof key === "symbol" || key === "then" || key === "toJSON") {
          this.exceed();
          return key === Symbol.toPrimitive ? () => "" : undefined;
        }
        this.#unused.delete(remote);
        const member = members.get(key) ?? this.#watch(this.#remote(from, [...path, key]));
        members.set(key, member);
        return member;
      },
      set: (_, key, value) => {
        use([value], { from, path: [...path, String(key)], value });
        return true;
      },
      apply: (_, __, args) => {
        use(args, { from, path, args, into: ++this.#lastSlot });
        return this.#remote(this.#lastSlot, []);
      },
    }) as unknown as Remote;
    return remote;
  }

  #watch(member: Remote): Remote {
    this.#unused.add(member);
    queueMicrotask(() => this.#unused.delete(member) && this.exceed());
    return member;
  }
}

/** It answers false if the step threw, which the script that took it cannot be told. */
export function replay(reach: Reach, slots: Map<number, unknown>): boolean {
  try {
    const last = reach.path.at(-1);
    const owner = reach.path.slice(0, -1).reduce((from, key) => from[key] as Remote, slots.get(reach.from) as Remote);
    if (!("args" in reach)) return Reflect.set(owner, last as string, reach.value);
    slots.set(
      reach.into,
      Reflect.apply((last === undefined ? owner : owner[last]) as () => unknown, owner, reach.args),
    );
    if (reach.into > KEPT_SLOTS) slots.delete(reach.into - KEPT_SLOTS);
    return true;
  } catch {
    return false;
  }
}
