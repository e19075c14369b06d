// Stands for the window of a tab that this page opened, or of the one that opened it.
import { type Contents, type Letter, OPENER } from "./channel";
import { report } from "./presence";
import { isPlainData, Reacher, replay } from "./reach";
import { cause, start } from "./work";
import { wrap } from "./wrap";

const BLANK = "about:blank";
const SELF = new Set(["window", "self", "top", "parent", "frames"]);

const { parse, stringify } = JSON;
const peers = new Map<string, Peer>();
let fellShort = false;

/** From then on, this page gets real popups. */
export const peersFellShort = () => fellShort;

const nothing = () => undefined;
const blocked = () => new DOMException("Blocked a frame from accessing a cross-origin frame.", "SecurityError");

/** The page knows a real window by the handle that it was given, and may compare a message's source with that. */
function showAsSource(real: Window, handle: object): void {
  const source = Object.getOwnPropertyDescriptor(MessageEvent.prototype, "source") ?? {};
  wrap(source, "get", (call) => (call() === real ? handle : call()));
  Object.defineProperty(MessageEvent.prototype, "source", source);
}

export class Peer {
  readonly handle: object;
  readonly #slots = new Map<number, unknown>([[0, window]]);
  readonly #reacher = new Reacher(
    (reach) => this.#send({ op: "reach", reach }),
    () => this.#exceed(),
  );
  /** Where it is; empty at another origin. */
  #url = BLANK;
  #closed = false;
  #severed = false;
  #begun: boolean;
  #real: Window | null | undefined;

  /** Until the tab has been sent to a page, openReal can put a real window in its place. */
  constructor(
    readonly id: string,
    private wanted: string,
    private readonly openReal?: (url: string) => Window | null,
  ) {
    this.#begun = !openReal;
    this.handle = new Proxy({}, { get: (_, key) => this.#get(key), set: (_, key, value) => this.#set(key, value) });
    peers.set(id, this);
  }

  begin(openTab: (url: string, severed: boolean) => void): void {
    if (this.#real !== undefined || this.#closed) return;
    this.#begun = true;
    openTab(this.wanted, this.#severed);
  }

  receive(letter: Letter): void {
    switch (letter.op) {
      case "message":
        dispatchEvent(
          Object.defineProperty(new MessageEvent("message", { data: letter.data, origin: letter.origin }), "source", {
            value: this.handle,
          }),
        );
        break;
      case "go":
        location.assign(letter.url);
        break;
      case "reach":
        if (!replay(letter.reach, this.#slots)) this.#exceed();
        break;
      case "exceeded":
        fellShort = true;
        break;
      case "opener":
      case "at":
        this.#url = letter.url;
        break;
      case "closed":
        this.#closed = true;
    }
  }

  #send(contents: Contents): void {
    if (this.#begun) report("relay", stringify({ ...contents, id: this.id }));
  }

  #exceed(): void {
    fellShort = true;
    this.#begun = true;
    this.#send({ op: "exceeded" });
  }

  #becomeReal(): Window | null | undefined {
    if (this.#real !== undefined || !this.openReal || (this.#begun && this.wanted !== BLANK)) return this.#real;
    this.#real = this.openReal(this.wanted);
    if (this.#real) {
      if (this.#severed) this.#real.opener = null;
      showAsSource(this.#real, this.handle);
      this.#send({ op: "close" });
    } else this.#exceed();
    return this.#real;
  }

  #go = (address: unknown): void => {
    const url = new URL(String(address), document.baseURI).href;
    const real = url.startsWith("http") ? this.#real : this.#becomeReal();
    if (real) real.location.href = url;
    else if (url.startsWith("http")) this.#send({ op: "go", url });
    else this.#exceed();
    this.wanted = url;
  };

  #post = (data: unknown, options?: string | WindowPostMessageOptions, transfer?: unknown[]): void => {
    const given = typeof options === "string" ? { targetOrigin: options, transfer } : options;
    const { targetOrigin: to = "/" } = given ?? {};
    if (given?.transfer?.length || !isPlainData(data)) this.#exceed();
    else this.#send({ op: "message", data, targetOrigin: to === "*" ? to : new URL(to, location.href).origin });
  };

  #close = (): void => {
    if (this.id === OPENER) return;
    this.#closed = true;
    this.#send({ op: "close" });
  };

  #location(): object {
    return new Proxy(
      {},
      {
        get: (_, key) => {
          if (key === "assign" || key === "replace") return this.#go;
          if (!this.#url) throw blocked();
          if (key === "reload")
            return () => this.#send({ op: "reach", reach: { from: 0, path: ["location", key], args: [], into: -1 } });
          const url = new URL(this.#url);
          const value = Reflect.get(url, key);
          return typeof value === "function" ? value.bind(url) : value;
        },
        set: (_, key, value) => {
          this.#go(key === "href" ? value : Object.assign(new URL(this.#url), { [key]: value }));
          return true;
        },
      },
    );
  }

  #get(key: string | symbol): unknown {
    if (this.#real) {
      const value = Reflect.get(this.#real, key);
      // A method needs its own window, and a constructor its static members.
      return typeof value === "function" && !value.prototype ? value.bind(this.#real) : value;
    }
    if (typeof key === "symbol" || key === "then" || key === "toJSON") return undefined;
    if (SELF.has(key)) return this.handle;
    const known: Record<string, () => unknown> = {
      postMessage: () => this.#post,
      close: () => this.#close,
      closed: () => this.#closed,
      focus: () => nothing,
      blur: () => nothing,
      location: () => this.#location(),
      opener: () => (this.id === OPENER || this.#severed ? null : window),
      toString: () => () => "[object Window]",
      valueOf: () => () => this.handle,
    };
    if (Object.hasOwn(known, key)) return known[key]?.();
    if (this.#becomeReal()) return this.#get(key);
    // Its frames can be posted to from any origin.
    if (key === "length" || /^\d+$/.test(key)) this.#exceed();
    if (!this.#url) throw blocked();
    return this.#reacher.window[key];
  }

  #set(key: string | symbol, value: unknown): boolean {
    if (key === "location" && !this.#real) this.#go(value);
    else if (key === "opener" && !this.#real) this.#severed = true;
    else if (this.#becomeReal()) Reflect.set(this.#real as Window, key, value);
    else if (!this.#url) throw blocked();
    else Reflect.set(this.#reacher.window, key, value);
    return true;
  }
}

function meetOpener(): void {
  window.opener = new Peer(OPENER, "").handle;
  // The browser lets a page close only a window that a script has opened.
  wrap(window, "close", () => {
    start(cause(), { label: "closing its tab" });
    report("relay", stringify({ op: "close", id: OPENER } satisfies Letter));
  });
}

export function readLetter(event: Event): void {
  const letter: Letter = parse((event as CustomEvent<string>).detail);
  if (letter.op === "opener" && !peers.has(OPENER)) meetOpener();
  peers.get(letter.id)?.receive(letter);
}
