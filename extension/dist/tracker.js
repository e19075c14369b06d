"use strict";
(() => {
  // tracker/channel.ts
  var ASK = "pillion-ask";
  var ANSWER = "pillion-answer";
  var EVENT = "pillion-news";
  var PICKER = "pillion-picker";
  var CAPTURE = "pillion-capture";
  var CLIPPED = "pillion-clipped";
  var LETTER = "pillion-letter";
  var PLACE = "pillion-place";
  var REPORT = "pillionReport";
  var OPENER = "opener";

  // tracker/work.ts
  var RESTLESS_MS = 120;
  var { stringify } = JSON;
  var dispatch = window.dispatchEvent;
  var now = performance.now.bind(performance);
  var pending = /* @__PURE__ */ new Set();
  var loose = /* @__PURE__ */ new Set();
  var { port1, port2 } = new MessageChannel();
  var framesAsked = /* @__PURE__ */ new Map();
  var action = 0;
  var ambient = document.readyState === "loading" ? { action, depth: 0 } : void 0;
  var current = ambient;
  var restoring = false;
  var reached = false;
  var tickedAt = Number.NEGATIVE_INFINITY;
  port1.onmessage = () => {
    restoring = false;
    current = ambient;
  };
  function tell(kind, text, view = window) {
    return !dispatch.call(view, new CustomEvent(EVENT, { detail: stringify({ kind, text }), cancelable: true }));
  }
  function begin() {
    pending.clear();
    loose.clear();
    reached = false;
    current = ambient = { action: ++action, depth: 0 };
  }
  function end() {
    pending.clear();
    loose.clear();
    action++;
    current = ambient = void 0;
  }
  function status() {
    return {
      pending: [...pending].map(({ label }) => label),
      requests: [...pending].filter(({ delaysArrival }) => delaysArrival).map(({ label }) => label),
      unfollowed: [...loose].filter(({ isChance }) => !isChance).map(({ label }) => label),
      promising: [...loose].some(({ isPromising }) => isPromising),
      reached,
      background: !current,
      restless: framesAsked.size > 0 || now() - tickedAt < RESTLESS_MS
    };
  }
  function cause(deeper = 0) {
    return current && { action: current.action, depth: current.depth + deeper };
  }
  function inputArrived() {
    current = ambient &&= { action, depth: 0 };
  }
  function enter(of) {
    if (!ambient) return;
    current = of?.action === action ? of : void 0;
    if (current) ambient = current;
    else if (!restoring) {
      restoring = true;
      port2.postMessage(0);
    }
  }
  function ticked() {
    tickedAt = now();
  }
  var MAX_DEPTH = 4;
  function start(of, work) {
    const mine = { ...work };
    if (isCurrent(of)) {
      (work.isLoose || of.depth > MAX_DEPTH ? loose : pending).add(mine);
      reached ||= !!work.leavesPage;
    }
    return () => void ((pending.delete(mine) || loose.delete(mine)) && tell("progress"));
  }
  function isCurrent(of) {
    return of?.action === action;
  }

  // tracker/presence.ts
  var PRESS_MS = 5e3;
  var { stringify: stringify2 } = JSON;
  var now2 = performance.now.bind(performance);
  var world = globalThis;
  var reportDirectly = world[REPORT];
  delete world[REPORT];
  var attached = false;
  var pressedAt = Number.NEGATIVE_INFINITY;
  function setAttached(isAttached) {
    attached = isAttached;
  }
  var isReachable = (view) => !!view && !!Object.getPrototypeOf(view);
  function hasTracker(view) {
    return !view.dispatchEvent(new CustomEvent(ASK, { detail: "status", cancelable: true }));
  }
  var nearViews = () => top !== window && isReachable(top) ? [window, top] : [window];
  function isUnattended() {
    for (const view of nearViews()) {
      if (tell("unattended", "", view)) return true;
      if (tell("attended", "", view)) return false;
    }
    return attached && now2() - pressedAt > PRESS_MS;
  }
  function report(kind, text) {
    const told = stringify2({ kind, text });
    if (!nearViews().some((view) => tell("report", told, view))) reportDirectly?.(told);
  }
  function tellDebugger(kind, words) {
    reportDirectly?.(stringify2({ kind, text: words() }));
  }
  function notePress({ isTrusted }) {
    if (isTrusted && !tell("driving") && !tell("attended")) pressedAt = now2();
  }

  // tracker/wrap.ts
  function wrap(owner, name, around) {
    const original = owner?.[name];
    if (!owner || typeof original !== "function") return;
    owner[name] = new Proxy(original, {
      apply: (target, self, args) => around((...given) => Reflect.apply(target, self, given), args, self)
    });
  }

  // tracker/clipboard.ts
  var pasted;
  function notePaste(event) {
    const { isTrusted, clipboardData } = event;
    if (isTrusted && isUnattended()) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
    pasted = isTrusted ? void 0 : { text: clipboardData?.getData("text/plain") ?? "", action: cause()?.action };
  }
  function readable() {
    if (pasted?.action !== void 0 && pasted.action === cause()?.action) return pasted.text;
    let text;
    const hear = (event) => {
      text = event.detail;
    };
    addEventListener(CLIPPED, hear);
    tell("paste");
    removeEventListener(CLIPPED, hear);
    return text;
  }
  function polyfillRead(name, content) {
    wrap(globalThis.Clipboard?.prototype, name, async (call, args) => {
      if (!isUnattended()) return call(...args);
      const text = readable();
      if (text !== void 0) return content(text);
      report("asked", "clipboard");
      throw new DOMException("Read permission denied.", "NotAllowedError");
    });
  }
  async function copyItems([item]) {
    const finish = start(cause(), { label: "a copy" });
    try {
      const type = ["text/plain", "text/html"].find((wanted) => item?.types.includes(wanted));
      report("copied", item && type ? await (await item.getType(type)).text() : "");
    } finally {
      finish();
    }
  }
  function trackClipboard() {
    polyfillRead("readText", (text) => text);
    polyfillRead("read", (text) => [new ClipboardItem({ "text/plain": new Blob([text], { type: "text/plain" }) })]);
    const clipboard = globalThis.Clipboard?.prototype;
    wrap(
      clipboard,
      "writeText",
      async (call, args) => isUnattended() ? report("copied", String(args[0])) : call(...args)
    );
    wrap(clipboard, "write", (call, args) => isUnattended() ? copyItems(args[0]) : call(...args));
    wrap(Document.prototype, "execCommand", (call, args) => {
      const command = String(args[0]).toLowerCase();
      if (command !== "copy" && command !== "cut" || !isUnattended()) return call(...args);
      if (!tell("copy", command)) report("copied", String(getSelection()));
      return true;
    });
  }

  // tracker/values.ts
  var MAX_DEPTH2 = 6;
  var MAX_ITEMS = 50;
  var ROOM = 3e3;
  var MAX_STRING = 500;
  var { stringify: stringify3 } = JSON;
  var { getOwnPropertyDescriptor, getPrototypeOf, keys } = Object;
  var isObject = (value) => typeof value === "object" && value !== null;
  function tagOf(element) {
    const attribute = (name) => Element.prototype.getAttribute.call(element, name);
    const details = ["id", "class"].flatMap((name) => attribute(name) ? [` ${name}="${attribute(name)}"`] : []);
    return `<${element.localName}${details.join("")}>`;
  }
  function classOf(value) {
    const name = getPrototypeOf(value)?.constructor?.name;
    return typeof name === "string" && name !== "Object" ? `${name} ` : "";
  }
  function builtIn(value) {
    if (value instanceof Date) return value.toJSON() ?? "Invalid Date";
    if (value instanceof RegExp || value instanceof URL || value instanceof URLSearchParams) return String(value);
    if (value instanceof Element) return tagOf(value);
    if (value instanceof Response) return `Response {status: ${value.status}, url: ${stringify3(value.url)}}`;
    if (value instanceof ErrorEvent) return `ErrorEvent {message: ${stringify3(value.message)}}`;
    if (value instanceof CloseEvent) return `CloseEvent {code: ${value.code}, reason: ${stringify3(value.reason)}}`;
    if (value instanceof Event) return `${classOf(value)}{type: ${stringify3(value.type)}}`;
    if (ArrayBuffer.isView(value) || value instanceof ArrayBuffer) return `${classOf(value)}(${value.byteLength} bytes)`;
    return value instanceof Node || value === globalThis ? classOf(value).trim() : void 0;
  }
  var Describer = class {
    #room = ROOM;
    #open = [];
    value(value) {
      if (!isObject(value)) return this.#spend(this.#primitive(value));
      if (this.#open.includes(value)) return "[circular]";
      const known = builtIn(value);
      if (known !== void 0) return this.#spend(known);
      if (this.#open.length >= MAX_DEPTH2 || this.#room <= 0) return Array.isArray(value) ? "[\u2026]" : `${classOf(value)}{\u2026}`;
      this.#open.push(value);
      const text = this.#contents(value);
      this.#open.pop();
      return text;
    }
    #member(owner, key) {
      const member = getOwnPropertyDescriptor(owner, key);
      return member?.get ? "(a getter)" : this.value(member?.value);
    }
    #list(items, count, show) {
      const shown = [];
      for (const item of items) {
        if (shown.length >= MAX_ITEMS || this.#room <= 0) break;
        shown.push(show(item));
      }
      if (shown.length < count) shown.push(`\u2026 ${count - shown.length} more`);
      return shown.join(", ");
    }
    #spend(text) {
      this.#room -= text.length + 2;
      return text;
    }
    #primitive(value) {
      if (typeof value === "function") return `function ${value.name}()`;
      if (typeof value !== "string") return typeof value === "bigint" ? `${value}n` : String(value);
      return stringify3(value.length > MAX_STRING ? `${value.slice(0, MAX_STRING)}\u2026` : value);
    }
    #contents(value) {
      if (value instanceof Error) return this.#error(value);
      if (Array.isArray(value))
        return `[${this.#list(value.keys(), value.length, (at) => this.#member(value, `${at}`))}]`;
      if (value instanceof Set)
        return `Set(${value.size}) {${this.#list(value, value.size, (item) => this.value(item))}}`;
      if (!(value instanceof Map)) return `${classOf(value)}{${this.#members(value, keys(value))}}`;
      const entry = ([key, item]) => `${this.value(key)} => ${this.value(item)}`;
      return `Map(${value.size}) {${this.#list(value, value.size, entry)}}`;
    }
    #members(owner, names) {
      return this.#list(names, names.length, (name) => `${this.#spend(name)}: ${this.#member(owner, name)}`);
    }
    /** Its own fields come before its stack, so that a cut loses frames and not the code. */
    #error(error) {
      const stack = typeof error.stack === "string" ? error.stack : "";
      const framesAt = stack.search(/\n +at /);
      const headline = this.#spend(error.message ? `${error.name}: ${error.message}` : error.name);
      const names = keys(error).filter((name) => !/^(name|message|stack|cause)$/.test(name));
      if (error instanceof AggregateError) names.push("errors");
      const frames = framesAt < 0 ? "" : stack.slice(framesAt);
      const cause2 = getOwnPropertyDescriptor(error, "cause") ? `
Caused by: ${this.#member(error, "cause")}` : "";
      this.#room = Math.min(this.#room, ROOM / 4);
      return headline + (names.length ? ` {${this.#members(error, names)}}` : "") + frames + cause2;
    }
  };
  var describing = false;
  function describeValue(value) {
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

  // tracker/console.ts
  var LINES_A_SECOND = 1e3;
  var DESCRIBED_A_SECOND = 200;
  var HELD_LINES = 500;
  var { stringify: stringify4 } = JSON;
  function describeThrown(error) {
    if (isObject(error)) tellDebugger("thrown", () => describeValue(error) ?? "");
  }
  function trackConsole() {
    const later = setTimeout.bind(window);
    const { warn } = console;
    let lines = 0;
    let held = [];
    const release = () => {
      const newest = held.slice(-HELD_LINES);
      const dropped = lines - LINES_A_SECOND - newest.length;
      held = [];
      lines = 0;
      if (dropped > 0)
        warn(`Pillion dropped ${dropped} console lines here: the page logged over ${LINES_A_SECOND} a second.`);
      for (const write of newest) write();
    };
    for (const level of ["log", "info", "debug", "warn", "error", "dir", "table"]) {
      wrap(console, level, (call, args) => {
        if (!lines) later(release, 1e3);
        if (lines < DESCRIBED_A_SECOND && args.some(isObject))
          tellDebugger("logged", () => stringify4(args.map(describeValue)));
        if (++lines <= LINES_A_SECOND) return call(...args);
        if (held.push(() => call(...args)) > 2 * HELD_LINES) held = held.slice(-HELD_LINES);
        return void 0;
      });
    }
  }

  // tracker/reach.ts
  var KEPT_SLOTS = 200;
  function isPlainData(value, depth = 0) {
    if (typeof value === "number") return Number.isFinite(value);
    if (typeof value !== "object") return ["string", "boolean", "undefined"].includes(typeof value);
    if (value === null) return true;
    const isPlain = Array.isArray(value) || [Object.prototype, null].includes(Object.getPrototypeOf(value));
    return isPlain && depth < 50 && Object.values(value).every((inner) => isPlainData(inner, depth + 1));
  }
  var Reacher = class {
    constructor(send, exceed) {
      this.send = send;
      this.exceed = exceed;
      this.window = this.#remote(0, []);
    }
    send;
    exceed;
    window;
    /** What has been got, and not yet called, assigned to or looked into. The script must have wanted its value. */
    #unused = /* @__PURE__ */ new Set();
    #lastSlot = 0;
    #remote(from, path) {
      const members = /* @__PURE__ */ new Map();
      const use = (values, reach) => {
        this.#unused.delete(remote);
        if (isPlainData(values)) this.send(reach);
        else this.exceed();
      };
      const remote = new Proxy(() => void 0, {
        get: (_, key) => {
          if (typeof key === "symbol" || key === "then" || key === "toJSON") {
            this.exceed();
            return key === Symbol.toPrimitive ? () => "" : void 0;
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
        }
      });
      return remote;
    }
    #watch(member) {
      this.#unused.add(member);
      queueMicrotask(() => this.#unused.delete(member) && this.exceed());
      return member;
    }
  };
  function replay(reach, slots) {
    try {
      const last = reach.path.at(-1);
      const owner = reach.path.slice(0, -1).reduce((from, key) => from[key], slots.get(reach.from));
      if (!("args" in reach)) return Reflect.set(owner, last, reach.value);
      slots.set(
        reach.into,
        Reflect.apply(last === void 0 ? owner : owner[last], owner, reach.args)
      );
      if (reach.into > KEPT_SLOTS) slots.delete(reach.into - KEPT_SLOTS);
      return true;
    } catch {
      return false;
    }
  }

  // tracker/peer.ts
  var BLANK = "about:blank";
  var SELF = /* @__PURE__ */ new Set(["window", "self", "top", "parent", "frames"]);
  var { parse, stringify: stringify5 } = JSON;
  var peers = /* @__PURE__ */ new Map();
  var fellShort = false;
  var peersFellShort = () => fellShort;
  var nothing = () => void 0;
  var blocked = () => new DOMException("Blocked a frame from accessing a cross-origin frame.", "SecurityError");
  function showAsSource(real, handle) {
    const source = Object.getOwnPropertyDescriptor(MessageEvent.prototype, "source") ?? {};
    wrap(source, "get", (call) => call() === real ? handle : call());
    Object.defineProperty(MessageEvent.prototype, "source", source);
  }
  var Peer = class {
    /** Until the tab has been sent to a page, openReal can put a real window in its place. */
    constructor(id, wanted, openReal2) {
      this.id = id;
      this.wanted = wanted;
      this.openReal = openReal2;
      this.#begun = !openReal2;
      this.handle = new Proxy({}, { get: (_, key) => this.#get(key), set: (_, key, value) => this.#set(key, value) });
      peers.set(id, this);
    }
    id;
    wanted;
    openReal;
    handle;
    #slots = /* @__PURE__ */ new Map([[0, window]]);
    #reacher = new Reacher(
      (reach) => this.#send({ op: "reach", reach }),
      () => this.#exceed()
    );
    /** Where it is; empty at another origin. */
    #url = BLANK;
    #closed = false;
    #severed = false;
    #begun;
    #real;
    begin(openTab) {
      if (this.#real !== void 0 || this.#closed) return;
      this.#begun = true;
      openTab(this.wanted, this.#severed);
    }
    receive(letter) {
      switch (letter.op) {
        case "message":
          dispatchEvent(
            Object.defineProperty(new MessageEvent("message", { data: letter.data, origin: letter.origin }), "source", {
              value: this.handle
            })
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
    #send(contents) {
      if (this.#begun) report("relay", stringify5({ ...contents, id: this.id }));
    }
    #exceed() {
      fellShort = true;
      this.#begun = true;
      this.#send({ op: "exceeded" });
    }
    #becomeReal() {
      if (this.#real !== void 0 || !this.openReal || this.#begun && this.wanted !== BLANK) return this.#real;
      this.#real = this.openReal(this.wanted);
      if (this.#real) {
        if (this.#severed) this.#real.opener = null;
        showAsSource(this.#real, this.handle);
        this.#send({ op: "close" });
      } else this.#exceed();
      return this.#real;
    }
    #go = (address) => {
      const url = new URL(String(address), document.baseURI).href;
      const real = url.startsWith("http") ? this.#real : this.#becomeReal();
      if (real) real.location.href = url;
      else if (url.startsWith("http")) this.#send({ op: "go", url });
      else this.#exceed();
      this.wanted = url;
    };
    #post = (data, options, transfer) => {
      const given = typeof options === "string" ? { targetOrigin: options, transfer } : options;
      const { targetOrigin: to = "/" } = given ?? {};
      if (given?.transfer?.length || !isPlainData(data)) this.#exceed();
      else this.#send({ op: "message", data, targetOrigin: to === "*" ? to : new URL(to, location.href).origin });
    };
    #close = () => {
      if (this.id === OPENER) return;
      this.#closed = true;
      this.#send({ op: "close" });
    };
    #location() {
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
          }
        }
      );
    }
    #get(key) {
      if (this.#real) {
        const value = Reflect.get(this.#real, key);
        return typeof value === "function" && !value.prototype ? value.bind(this.#real) : value;
      }
      if (typeof key === "symbol" || key === "then" || key === "toJSON") return void 0;
      if (SELF.has(key)) return this.handle;
      const known = {
        postMessage: () => this.#post,
        close: () => this.#close,
        closed: () => this.#closed,
        focus: () => nothing,
        blur: () => nothing,
        location: () => this.#location(),
        opener: () => this.id === OPENER || this.#severed ? null : window,
        toString: () => () => "[object Window]",
        valueOf: () => () => this.handle
      };
      if (Object.hasOwn(known, key)) return known[key]?.();
      if (this.#becomeReal()) return this.#get(key);
      if (key === "length" || /^\d+$/.test(key)) this.#exceed();
      if (!this.#url) throw blocked();
      return this.#reacher.window[key];
    }
    #set(key, value) {
      if (key === "location" && !this.#real) this.#go(value);
      else if (key === "opener" && !this.#real) this.#severed = true;
      else if (this.#becomeReal()) Reflect.set(this.#real, key, value);
      else if (!this.#url) throw blocked();
      else Reflect.set(this.#reacher.window, key, value);
      return true;
    }
  };
  function meetOpener() {
    window.opener = new Peer(OPENER, "").handle;
    wrap(window, "close", () => {
      start(cause(), { label: "closing its tab" });
      report("relay", stringify5({ op: "close", id: OPENER }));
    });
  }
  function readLetter(event) {
    const letter = parse(event.detail);
    if (letter.op === "opener" && !peers.has(OPENER)) meetOpener();
    peers.get(letter.id)?.receive(letter);
  }

  // tracker/timers.ts
  var MAX_DELAY_MS = 1e3;
  var MAX_REPORTED_MS = 3e4;
  var MAX_PROMISING_MS = 2800;
  var FRAME_DEPTH = 0.1;
  var YIELD_DEPTH = 0.02;
  var nativeTimeout = setTimeout.bind(window);
  var nativeCancelFrame = cancelAnimationFrame.bind(window);
  var now3 = performance.now.bind(performance);
  var frameCallbacks = /* @__PURE__ */ new Map();
  var REPEATING = { label: "a repeating timer", isLoose: true };
  function workOf(name, delay) {
    if (name === "requestAnimationFrame")
      return !document.hidden || tell("frame") ? { label: "an animation" } : void 0;
    if (delay > MAX_REPORTED_MS) return void 0;
    if (name === "setInterval") return delay > MAX_DELAY_MS / 4 ? REPEATING : { label: "a timer" };
    if (delay <= MAX_DELAY_MS) return { label: "a timer" };
    return {
      label: `a timer of ${Math.round(delay / 100) / 10} s`,
      isLoose: true,
      isPromising: delay <= MAX_PROMISING_MS
    };
  }
  function track(name, finishers) {
    wrap(window, name, (call, [callback, ...rest]) => {
      if (typeof callback !== "function") return call(callback, ...rest);
      const isFrame = name === "requestAnimationFrame";
      const delay = isFrame ? 0 : Number(rest[0]) || 0;
      let of = cause(isFrame ? FRAME_DEPTH : delay < 5 ? YIELD_DEPTH : Math.min(1, delay / 100));
      const work = workOf(name, delay);
      const finish = start(work && of, work ?? REPEATING);
      function run(...args) {
        const finishLast = finishers.get(id) ?? finish;
        finishers.delete(id);
        if (isFrame) frameCallbacks.delete(id);
        if (delay < 100) ticked();
        enter(of);
        if (name === "setInterval" && work) finishers.set(id, start(of, REPEATING));
        of &&= { ...of, depth: of.depth + 1 };
        try {
          return Reflect.apply(callback, this, args);
        } finally {
          finishLast();
        }
      }
      const id = call(run, ...rest);
      if (isFrame) frameCallbacks.set(id, run);
      if (of || isFrame) finishers.set(id, finish);
      return id;
    });
  }
  function trackCancel(name, finishers) {
    wrap(window, name, (call, [id]) => {
      finishers.get(id)?.();
      finishers.delete(id);
      if (finishers === framesAsked) frameCallbacks.delete(id);
      return call(id);
    });
  }
  function runFrames() {
    const time = now3();
    for (const [id, run] of [...frameCallbacks]) {
      if (!frameCallbacks.has(id)) continue;
      nativeCancelFrame(id);
      try {
        run(time);
      } catch (error) {
        reportError(error);
      }
    }
  }
  function trackTimers() {
    const timers = /* @__PURE__ */ new Map();
    track("setTimeout", timers);
    track("setInterval", timers);
    track("requestAnimationFrame", framesAsked);
    trackCancel("clearTimeout", timers);
    trackCancel("clearInterval", timers);
    trackCancel("cancelAnimationFrame", framesAsked);
  }

  // tracker/place.ts
  var FIRST_WATCH = 1e6;
  var place = null;
  var watches = /* @__PURE__ */ new Map();
  var lastWatch = FIRST_WATCH;
  function deliver(callback) {
    const coords = { ...place, accuracy: 10, altitude: null, altitudeAccuracy: null, heading: null, speed: null };
    const of = cause();
    const finish = start(of, { label: "a location", delaysArrival: true });
    nativeTimeout(() => {
      enter(of);
      finish();
      callback({ coords, timestamp: Date.now() });
    });
  }
  function hearPlace(event) {
    const { detail } = event;
    if (detail === JSON.stringify(place)) return;
    place = JSON.parse(detail);
    if (place) watches.forEach(deliver);
  }
  function trackPlace() {
    const geolocation = window.Geolocation?.prototype;
    wrap(
      geolocation,
      "getCurrentPosition",
      (call, args) => place ? deliver(args[0]) : call(...args)
    );
    wrap(geolocation, "watchPosition", (call, args) => {
      if (!place) return call(...args);
      watches.set(++lastWatch, args[0]);
      deliver(args[0]);
      return lastWatch;
    });
    wrap(geolocation, "clearWatch", (call, [id]) => watches.delete(Number(id)) ? void 0 : call(id));
    wrap(window.Permissions?.prototype, "query", (call, args) => {
      const status2 = call(...args);
      if (!place || args[0]?.name !== "geolocation") return status2;
      return status2.then((real) => Object.defineProperty(real, "state", { value: "granted" }));
    });
  }

  // tracker/prompts.ts
  var failure = (name) => () => Promise.reject(new DOMException("The request was dismissed.", name));
  var notAllowed = failure("NotAllowedError");
  var aborted = failure("AbortError");
  var nothing2 = () => void 0;
  var resolved = () => Promise.resolve();
  var LOCATION = {
    want: "location",
    needs: () => ["geolocation"],
    refuse: (_, onError) => onError?.({
      code: 1,
      message: "User denied Geolocation",
      PERMISSION_DENIED: 1,
      POSITION_UNAVAILABLE: 2,
      TIMEOUT: 3
    })
  };
  var DEVICE = { want: "device", refuse: failure("NotFoundError") };
  var CREDENTIAL = {
    want: ({ mediation, publicKey, identity, digital, password } = {}) => {
      if (mediation === "conditional" || mediation === "silent") return void 0;
      return publicKey ? "passkey" : identity || digital || password === true ? "account" : void 0;
    }
  };
  var wantsOf = ({ video, audio } = {}) => [video && "camera", audio && "microphone"].filter(Boolean);
  var PROMPTS = {
    print: { want: "print", refuse: nothing2 },
    showSaveFilePicker: { want: "save", refuse: aborted },
    showDirectoryPicker: { want: "folder", refuse: aborted },
    queryLocalFonts: { want: "fonts", needs: () => ["local-fonts"] },
    getScreenDetails: { want: "screen", needs: () => ["window-management"] },
    "BeforeInstallPromptEvent.prototype.prompt": { want: "app" },
    "Bluetooth.prototype.requestDevice": DEVICE,
    "CredentialsContainer.prototype.create": CREDENTIAL,
    "CredentialsContainer.prototype.get": CREDENTIAL,
    "CredentialsContainer.prototype.store": { want: "password", refuse: resolved },
    "Document.prototype.requestStorageAccess": { want: "cookies", needs: () => ["storage-access"] },
    "DocumentPictureInPicture.prototype.requestWindow": { want: "float" },
    "Element.prototype.requestFullscreen": { want: "fullScreen", refuse: resolved },
    "Element.prototype.requestPointerLock": { want: "pointer", refuse: resolved },
    "Element.prototype.webkitRequestFullScreen": { want: "fullScreen", refuse: nothing2 },
    "Element.prototype.webkitRequestFullscreen": { want: "fullScreen", refuse: nothing2 },
    "EyeDropper.prototype.open": { want: "colour", refuse: aborted },
    "FileSystemHandle.prototype.requestPermission": { want: "folder", refuse: () => Promise.resolve("prompt") },
    "Geolocation.prototype.getCurrentPosition": LOCATION,
    "Geolocation.prototype.watchPosition": LOCATION,
    "HID.prototype.requestDevice": { want: "device", refuse: () => Promise.resolve([]) },
    "HTMLVideoElement.prototype.requestPictureInPicture": { want: "float" },
    "IdleDetector.requestPermission": { want: "presence", needs: () => ["idle-detection"], refuse: () => "denied" },
    "MediaDevices.prototype.getDisplayMedia": { want: "screen" },
    "MediaDevices.prototype.getUserMedia": { want: "camera", needs: wantsOf },
    "Navigator.prototype.registerProtocolHandler": { want: "app", refuse: nothing2 },
    "Navigator.prototype.requestMIDIAccess": { want: "device", needs: () => ["midi"] },
    "Navigator.prototype.share": { want: "share", refuse: aborted },
    "Notification.requestPermission": {
      want: "notifications",
      needs: () => ["notifications"],
      refuse: (callback) => {
        callback?.("default");
        return "default";
      }
    },
    "PaymentRequest.prototype.show": { want: "payment", refuse: aborted },
    "PresentationRequest.prototype.start": { want: "cast" },
    "PushManager.prototype.subscribe": { want: "notifications", needs: () => ["notifications"] },
    "RemotePlayback.prototype.prompt": { want: "cast" },
    "Serial.prototype.requestPort": DEVICE,
    "USB.prototype.requestDevice": DEVICE
  };
  async function isDecided(view, permissions) {
    const states = await Promise.allSettled(
      permissions.map((name) => view.navigator.permissions.query({ name }))
    );
    return states.every((state) => state.status === "fulfilled" && state.value.state !== "prompt");
  }
  function holdBack(view, path, { want, needs, refuse = notAllowed }, applies) {
    const names = path.split(".");
    const method = names.pop();
    const owner = names.reduce((from, name) => from?.[name], view);
    wrap(owner, method, (call, args) => {
      const wanted = typeof want === "string" ? want : want(...args);
      if (!wanted || !applies()) return call(...args);
      const dismiss = () => {
        report("asked", wanted);
        return refuse(...args);
      };
      if (!needs) return dismiss();
      const finish = start(cause(), { label: "a permission", delaysArrival: true });
      const answer2 = isDecided(view, needs(...args)).then((decided) => ({ result: decided ? call(...args) : dismiss() })).finally(finish).then(({ result }) => result);
      return names[0] === "Geolocation" ? watchNumber(answer2) : answer2;
    });
  }
  var watches2 = [];
  var watchNumber = (real) => -watches2.push(real);
  function holdBackNotifications() {
    const isHeld = (title) => {
      if (Notification.permission !== "granted" || !isUnattended()) return false;
      report("notified", String(title));
      return true;
    };
    if (!window.Notification) return;
    window.Notification = new Proxy(Notification, {
      construct: (real, args, as) => isHeld(args[0]) ? Object.assign(new EventTarget(), { close: nothing2 }) : Reflect.construct(real, args, as)
    });
    wrap(
      window.ServiceWorkerRegistration?.prototype,
      "showNotification",
      (call, args) => isHeld(args[0]) ? resolved() : call(...args)
    );
  }
  var covered = /* @__PURE__ */ new WeakSet();
  function coverView(view) {
    if (!isReachable(view) || covered.has(view.document) || hasTracker(view)) return;
    covered.add(view.document);
    for (const [path, prompt] of Object.entries(PROMPTS))
      holdBack(view, path, prompt, () => !hasTracker(view) && isUnattended());
  }
  function coverFrame({ target }) {
    if (target instanceof HTMLIFrameElement) coverView(target.contentWindow);
  }
  function holdsBackLink(url) {
    if (/^(https?|file|blob|data|about|javascript):/.test(url) || !isUnattended()) return false;
    report("external", url);
    return true;
  }
  function holdBackFrameLinks() {
    const isHeld = (address) => holdsBackLink(URL.parse(String(address), document.baseURI)?.href ?? "about:");
    const source = Object.getOwnPropertyDescriptor(HTMLIFrameElement.prototype, "src") ?? {};
    wrap(source, "set", (call, args) => isHeld(args[0]) || call(...args));
    Object.defineProperty(HTMLIFrameElement.prototype, "src", source);
  }
  function trackPrompts() {
    for (const [path, prompt] of Object.entries(PROMPTS)) holdBack(window, path, prompt, isUnattended);
    wrap(
      window.Geolocation?.prototype,
      "clearWatch",
      (call, [id]) => Number(id) < 0 ? void watches2[-Number(id) - 1]?.then((real) => call(Number(real))) : call(id)
    );
    holdBackNotifications();
    holdBackFrameLinks();
    for (let at = 0; at < window.length; at++) coverView(window[at]);
    window.navigation?.addEventListener("navigate", (event) => {
      const { destination } = event;
      if (event.cancelable && holdsBackLink(destination.url)) event.preventDefault();
    });
  }

  // tracker/popups.ts
  var BLANK2 = "about:blank";
  var ADOPTION_MS = 1500;
  var { stringify: stringify6 } = JSON;
  function openReal(open, url, target, features) {
    if (tell("hold")) return null;
    let isDue = url.startsWith("http") && new URL(url).origin !== origin;
    const view = open(isDue ? "" : url, target, `${features ?? ""},popup`);
    if (!view) return null;
    const isNew = view.top === view && isReachable(view) && view.location.href === BLANK2 && !hasTracker(view);
    if (view.top === view) tell("window");
    if (isNew) coverView(view);
    if (!isDue) return view;
    if (!isNew) return open(url, target, features);
    const load = () => {
      if (isDue && !view.closed) view.location.replace(url);
      isDue = false;
    };
    view.addEventListener(ANSWER, () => nativeTimeout(load), { once: true });
    addEventListener("pagehide", load, { once: true });
    nativeTimeout(load, ADOPTION_MS);
    return view;
  }
  function openInBackground(open, address) {
    const peer = new Peer(
      crypto.getRandomValues(new Uint32Array(2)).join("-"),
      address || BLANK2,
      (url) => openReal(open, url)
    );
    queueMicrotask(
      () => peer.begin((url, severed) => {
        const isOwn = url === BLANK2 || new URL(url).origin === origin;
        tell(
          "open",
          stringify6({ url, id: peer.id, severed, storage: isOwn ? { ...sessionStorage } : void 0 })
        );
      })
    );
    return peer.handle;
  }
  function trackPopups() {
    wrap(window, "open", (open, args) => {
      const [address = "", target = "", features = ""] = args.map((arg) => String(arg ?? ""));
      const url = address && URL.parse(address, document.baseURI)?.href;
      if (url === void 0 || /^_(self|top|parent)$/i.test(target)) return open(...args);
      if (url && holdsBackLink(url)) return null;
      if (!tell("driving")) return open(...args);
      const isWeb = url.startsWith("http");
      if (/noopener|noreferrer/i.test(features)) {
        if ((!isWeb || !tell("open", stringify6({ url }))) && !tell("hold")) open(...args);
        return null;
      }
      const isPlain = (!target || target === "_blank") && !features && (isWeb || !url || url === BLANK2);
      const mayProxy = isPlain && !peersFellShort() && origin !== "null";
      return mayProxy ? openInBackground(open, url) : openReal(open, url, target, features);
    });
  }

  // tracker/requests.ts
  var WORKER_REPLY_MS = 3500;
  var SOCKET_REPLY_MS = 500;
  var REQUEST_DEPTH = 0.5;
  var DATABASE_DEPTH = 0.05;
  var FILE_READ = { label: "reading a file", leavesPage: true };
  var requestTo = (url) => ({ label: `a request to ${url}`, leavesPage: true, delaysArrival: true });
  function follow(promise, of, work) {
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
      (error) => {
        done();
        throw error;
      }
    );
  }
  function trackFetch() {
    wrap(window, "fetch", (call, args) => {
      const [input, options] = args;
      const of = options?.keepalive ? void 0 : cause(REQUEST_DEPTH);
      return follow(call(...args), of, requestTo(input instanceof Request ? input.url : input));
    });
    for (const name of ["json", "text", "blob", "arrayBuffer", "formData"]) {
      wrap(
        Response.prototype,
        name,
        (call, _, response) => follow(call(), cause(), { label: `a response from ${response.url}`, delaysArrival: true })
      );
    }
    wrap(
      ReadableStreamDefaultReader.prototype,
      "read",
      (call) => follow(call(), cause(), { label: "a streamed response" })
    );
    for (const name of ["text", "arrayBuffer"]) {
      wrap(Blob.prototype, name, (call) => follow(call(), cause(), FILE_READ));
    }
  }
  function trackUntilLoaded(target, work) {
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
  function trackEventedReads() {
    const addresses = /* @__PURE__ */ new WeakMap();
    const starting = (workOf2) => (call, args, self) => {
      const done = trackUntilLoaded(self, workOf2(self));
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
      starting((request) => requestTo(addresses.get(request)))
    );
    for (const name of ["readAsText", "readAsDataURL", "readAsArrayBuffer"]) {
      wrap(
        FileReader.prototype,
        name,
        starting(() => FILE_READ)
      );
    }
  }
  var silent = /* @__PURE__ */ new WeakSet();
  function awaitReply(other, of, label, timeout) {
    if (!of) return;
    let answered = false;
    let finish = start(of, { label, leavesPage: true, isLoose: silent.has(other) });
    const goOn = (work) => {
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
  function awaitWorker(worker, of) {
    awaitReply(worker, of, "a web worker", WORKER_REPLY_MS);
  }
  function trackMessages() {
    wrap(Worker.prototype, "postMessage", (call, args, worker) => {
      call(...args);
      awaitWorker(worker, cause(1));
    });
    wrap(WebSocket.prototype, "send", (call, args, socket) => {
      call(...args);
      awaitReply(socket, cause(1), "a WebSocket reply", SOCKET_REPLY_MS);
    });
  }
  function trackDatabases() {
    wrap(IDBDatabase.prototype, "transaction", (call, args) => {
      const transaction = call(...args);
      const of = cause(DATABASE_DEPTH);
      const finish = start(of, { label: "its database" });
      for (const type of ["complete", "abort"]) transaction.addEventListener(type, finish, { once: true });
      transaction.addEventListener("success", () => enter(of), true);
      return transaction;
    });
  }
  function trackConnections() {
    window.WebSocket = new Proxy(WebSocket, {
      construct(real, args, as) {
        const socket = Reflect.construct(real, args, as);
        const of = cause(1);
        const finish = start(of, { label: "a WebSocket", leavesPage: true, delaysArrival: true });
        const settled = () => {
          enter(of);
          finish();
        };
        for (const type of ["open", "error"]) socket.addEventListener(type, settled, { once: true });
        nativeTimeout(finish, SOCKET_REPLY_MS);
        return socket;
      }
    });
    WebSocket.prototype.constructor = WebSocket;
  }
  function trackRequests() {
    trackConnections();
    trackFetch();
    trackEventedReads();
    trackMessages();
    trackDatabases();
  }

  // tracker/tasks.ts
  var TASK_DEPTH = 0.01;
  var DELIVERY_MS = 100;
  var SUBMISSION_MS = 1e3;
  var RENDERING = { label: "rendering", delaysArrival: true };
  var outboxes = /* @__PURE__ */ new WeakMap();
  var now4 = performance.now.bind(performance);
  var carriesOlderWork = ({ olderAt }) => now4() - olderAt < DELIVERY_MS;
  function followChannel({ port1: port12, port2: port22 }) {
    for (const [from, to] of [
      [port12, port22],
      [port22, port12]
    ]) {
      const outbox = { posted: [], olderAt: Number.NEGATIVE_INFINITY };
      outboxes.set(from, outbox);
      to.addEventListener("message", () => {
        const posted = outbox.posted.shift();
        if (!isCurrent(posted?.of) || carriesOlderWork(outbox)) outbox.olderAt = now4();
        if (posted?.of) enter(posted.of);
        posted?.finish();
      });
    }
  }
  function abandon(port) {
    const { posted = [] } = outboxes.get(port) ?? {};
    outboxes.delete(port);
    awaitReply(port, posted.at(-1)?.of, "a message to a worker or a frame", DELIVERY_MS);
    for (const { finish } of posted) finish();
  }
  function trackChannels() {
    window.MessageChannel = new Proxy(MessageChannel, {
      construct(target, args, newTarget) {
        const channel = Reflect.construct(target, args, newTarget);
        followChannel(channel);
        return channel;
      }
    });
    wrap(MessagePort.prototype, "postMessage", (call, args, port) => {
      const result = call(...args);
      const outbox = outboxes.get(port);
      if (!outbox) return void awaitWorker(port, cause(1));
      const of = cause(carriesOlderWork(outbox) ? TASK_DEPTH : 0);
      const posted = { of, finish: start(of, RENDERING) };
      if (outbox.posted.push(posted) > 1) return result;
      const check = (next) => nativeTimeout(() => outbox.posted.includes(posted) && next(), DELIVERY_MS);
      check(() => check(() => abandon(port)));
      return result;
    });
  }
  function trackScheduler() {
    const { scheduler } = window;
    wrap(scheduler, "postTask", (call, args) => {
      const isDelayed = !!args[1]?.delay;
      return isDelayed ? call(...args) : follow(call(...args), cause(TASK_DEPTH), RENDERING);
    });
  }
  function trackSubmissions() {
    const { navigation } = window;
    const { getAttribute } = Element.prototype;
    const expectNavigation = (form) => {
      const [target, method] = ["target", "method"].map((name) => getAttribute.call(form, name)?.toLowerCase());
      if (target && !/^_(self|top|parent)$/.test(target) || method === "dialog") return;
      const finish = start(cause(), { label: "a form's submission", leavesPage: true, delaysArrival: true });
      navigation?.addEventListener("navigate", finish, { once: true });
      nativeTimeout(finish, SUBMISSION_MS);
    };
    wrap(HTMLFormElement.prototype, "submit", (call, args, form) => {
      expectNavigation(form);
      return call(...args);
    });
    let submitted;
    const remember = (event) => {
      submitted = event;
    };
    addEventListener("submit", remember, true);
    addEventListener(
      "formdata",
      ({ target }) => {
        if (submitted?.target === target && submitted.eventPhase === Event.NONE && !submitted.defaultPrevented)
          expectNavigation(target);
      },
      true
    );
  }
  function trackTasks() {
    trackChannels();
    trackScheduler();
    trackSubmissions();
  }

  // tracker/windows.ts
  var MAX_DIALOGS_IN_A_ROW = 30;
  var REPEAT_MS = 1e3;
  var now5 = performance.now.bind(performance);
  var dialogsInARow = 0;
  function offerPicker(input) {
    return !window.dispatchEvent(new MouseEvent(PICKER, { relatedTarget: input, cancelable: true }));
  }
  function trackPickers() {
    wrap(HTMLElement.prototype, "click", (call, _, self) => {
      if (self instanceof HTMLAnchorElement && !self.isConnected && self.target === "_blank" && !self.download) {
        if (tell("hold")) return void 0;
        tell("window");
      }
      const loose2 = self instanceof HTMLInputElement && self.type === "file" && !self.isConnected;
      return loose2 && offerPicker(self) ? void 0 : call();
    });
    wrap(HTMLInputElement.prototype, "showPicker", (call, _, self) => offerPicker(self) ? void 0 : call());
    wrap(window, "showOpenFilePicker", (call, args) => {
      const input = Object.assign(document.createElement("input"), { type: "file", multiple: true });
      const chosen = new Promise((resolve) => {
        input.onchange = () => resolve([...input.files ?? []].map((file) => ({ kind: "file", name: file.name, getFile: async () => file })));
      });
      return offerPicker(input) ? chosen : call(...args);
    });
  }
  function countDialog() {
    if (!dialogsInARow++) {
      nativeTimeout(() => {
        dialogsInARow = 0;
      });
    }
    if (dialogsInARow <= MAX_DIALOGS_IN_A_ROW) return;
    if (dialogsInARow === MAX_DIALOGS_IN_A_ROW + 1) report("endless", "");
    throw new Error("Too many dialogs in a row.");
  }
  function trackQuestion(name, cancelled) {
    wrap(window, name, (call, args) => {
      if (isUnattended()) countDialog();
      return tell("confirm", String(args[0] ?? "")) ? cancelled : call(...args);
    });
  }
  function trackAlerts() {
    let last = { text: "", at: Number.NEGATIVE_INFINITY };
    wrap(window, "alert", (call, args) => {
      if (!isUnattended()) return call(...args);
      countDialog();
      const text = String(args[0] ?? "");
      const isRepeat = text === last.text && now5() - last.at < REPEAT_MS;
      if (isRepeat && cause()?.action === last.action) return;
      last = { text, at: now5(), action: cause()?.action };
      report("alert", text);
    });
  }
  var isCleared = (event) => event.type === "beforeunload" && event.isTrusted && tell("unload");
  function shieldDeparture(event) {
    if (!isCleared(event)) return;
    event.stopImmediatePropagation();
    event.returnValue = "";
  }
  function disarmEarlierListeners() {
    wrap(Event.prototype, "preventDefault", (call, _, self) => isCleared(self) ? void 0 : call());
    const handler = window.onbeforeunload;
    if (!handler) return;
    window.onbeforeunload = (event) => isCleared(event) ? void 0 : handler.call(window, event);
  }
  function trackWindows() {
    trackPickers();
    wrap(window, "focus", (call) => tell("focus") ? void 0 : call());
    trackAlerts();
    trackQuestion("confirm", false);
    trackQuestion("prompt", null);
    if (document.documentElement) disarmEarlierListeners();
  }

  // tracker/main.ts
  var { stringify: stringify7 } = JSON;
  function answer(event) {
    event.preventDefault();
    const question = event.detail;
    if (question === "begin") begin();
    if (question === "end") end();
    if (question === "draw") runFrames();
    if (question === "armed" || question === "disarmed") setAttached(question === "armed");
    dispatchEvent(new CustomEvent(ANSWER, { detail: stringify7(status()) }));
  }
  function trackCapture() {
    wrap(Element.prototype, "setPointerCapture", (call, args, self) => {
      dispatchEvent(new MouseEvent(CAPTURE, { relatedTarget: self }));
      return call(...args);
    });
  }
  function listen() {
    addEventListener(ASK, answer);
    for (const type of [
      "pointermove",
      "pointerdown",
      "pointerup",
      "click",
      "keydown",
      "keyup",
      "input",
      "drop",
      "paste"
    ]) {
      addEventListener(type, inputArrived, { capture: true, passive: true });
    }
    addEventListener("paste", notePaste, true);
    addEventListener("pointerdown", notePress, true);
    addEventListener("beforeunload", shieldDeparture, true);
    addEventListener(LETTER, readLetter);
    document.addEventListener("load", coverFrame, true);
    addEventListener("error", (event) => event.message && tell("threw", event.message));
    addEventListener("error", (event) => describeThrown(event.error));
    addEventListener("unhandledrejection", (event) => describeThrown(event.reason));
    addEventListener(PLACE, hearPlace);
  }
  if (!hasTracker(window)) {
    listen();
    new MutationObserver(() => hasTracker(window) || listen()).observe(document, { childList: true });
    trackTimers();
    trackRequests();
    trackTasks();
    trackWindows();
    trackPopups();
    trackPrompts();
    trackCapture();
    trackClipboard();
    trackPlace();
    trackConsole();
  }
})();
