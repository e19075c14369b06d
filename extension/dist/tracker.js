"use strict";
(() => {
  // page/words.ts
  function shorten(text, limit) {
    return text.length > limit ? `${text.slice(0, limit - 1).toWellFormed().replace(/\uFFFD$/, "")}\u2026` : text;
  }

  // page/info.ts
  var BUSY_MARKS = ['[aria-busy="true"]', '[role="progressbar"]:not([aria-valuenow])', "progress:not([value])"];
  function isBusy() {
    const shows = (mark) => mark.checkVisibility({ visibilityProperty: true, opacityProperty: true });
    return BUSY_MARKS.some((selector) => [...document.querySelectorAll(selector)].some(shows));
  }
  function describePage(busy = isBusy()) {
    const [navigation] = performance.getEntriesByType("navigation");
    return {
      title: shorten(document.title, 500),
      url: shorten(location.href, 2e3),
      viewport: { width: innerWidth, height: innerHeight },
      scrollY: Math.round(scrollY),
      scrollHeight: document.scrollingElement?.scrollHeight ?? 0,
      status: navigation?.responseStatus,
      type: document.contentType,
      loading: document.readyState !== "complete",
      busy,
      bare: !document.querySelector("a[href], button, input, select, textarea")
    };
  }

  // tracker/channel.ts
  var ASK = "pillion-ask";
  var ANSWER = "pillion-answer";
  var NEWS = "pillion-news";
  var PICKER = "pillion-picker";
  var CAPTURE = "pillion-capture";
  var ARRIVED = "pillionArrived";

  // tracker/work.ts
  var RESTLESS_MS = 120;
  var { stringify } = JSON;
  var dispatch = window.dispatchEvent.bind(window);
  var now = performance.now.bind(performance);
  var pending = /* @__PURE__ */ new Set();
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
  function tell(kind, text) {
    return !dispatch(new CustomEvent(NEWS, { detail: stringify({ kind, text }), cancelable: true }));
  }
  function begin() {
    pending.clear();
    reached = false;
    current = ambient = { action: ++action, depth: 0 };
  }
  function end() {
    pending.clear();
    action++;
    current = ambient = void 0;
  }
  function status() {
    return {
      pending: [...pending].map(({ label }) => label),
      requests: [...pending].filter(({ delaysArrival }) => delaysArrival).map(({ label }) => label),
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
    if (of && of.depth <= MAX_DEPTH) {
      pending.add(mine);
      reached ||= !!work.leavesPage;
    }
    return () => void (pending.delete(mine) && tell("progress"));
  }

  // tracker/arrival.ts
  var { stringify: stringify2 } = JSON;
  var world = globalThis;
  var announce = world[ARRIVED];
  delete world[ARRIVED];
  var isLeaving = false;
  function announcement() {
    try {
      const atRest = !isLeaving && !status().pending.length && !document.querySelector("meta[http-equiv=refresh i]");
      return atRest ? stringify2(describePage()) : "";
    } catch {
      return "";
    }
  }
  function announceArrival() {
    if (!announce || window !== top || document.readyState === "complete") return;
    const { navigation } = window;
    navigation?.addEventListener("navigate", () => {
      isLeaving = true;
    });
    addEventListener("pageshow", () => announce(announcement()), { once: true });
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
  function notePaste({ isTrusted, clipboardData }) {
    pasted = isTrusted ? void 0 : { text: clipboardData?.getData("text/plain") ?? "", action: cause()?.action };
  }
  function standIn(name, content) {
    wrap(
      globalThis.Clipboard?.prototype,
      name,
      (call, args) => pasted?.action !== void 0 && pasted.action === cause()?.action ? Promise.resolve(content(pasted.text)) : call(...args)
    );
  }
  function trackClipboard() {
    standIn("readText", (text) => text);
    standIn("read", (text) => [new ClipboardItem({ "text/plain": new Blob([text], { type: "text/plain" }) })]);
  }

  // tracker/console.ts
  var LINES_A_SECOND = 1e3;
  var HELD_LINES = 500;
  function limitConsole() {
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
    for (const level of ["log", "info", "debug", "warn", "error"]) {
      wrap(console, level, (call, args) => {
        if (!lines) later(release, 1e3);
        if (++lines <= LINES_A_SECOND) return call(...args);
        if (held.push(() => call(...args)) > 2 * HELD_LINES) held = held.slice(-HELD_LINES);
        return void 0;
      });
    }
  }

  // tracker/timers.ts
  var MAX_DELAY_MS = 1e3;
  var FRAME_DEPTH = 0.34;
  var nativeTimeout = setTimeout.bind(window);
  var nativeCancelFrame = cancelAnimationFrame.bind(window);
  var now2 = performance.now.bind(performance);
  var frameCallbacks = /* @__PURE__ */ new Map();
  function track(name, finishers) {
    wrap(window, name, (call, [callback, ...rest]) => {
      if (typeof callback !== "function") return call(callback, ...rest);
      const isFrame = name === "requestAnimationFrame";
      const delay = isFrame ? 0 : Number(rest[0]) || 0;
      let of = cause(isFrame || delay < 5 ? FRAME_DEPTH : 1);
      const worthWaiting = isFrame ? !document.hidden || tell("frame") : delay <= (name === "setInterval" ? MAX_DELAY_MS / 4 : MAX_DELAY_MS);
      const finish = start(worthWaiting ? of : void 0, { label: isFrame ? "an animation" : "a timer" });
      function run(...args) {
        finishers.delete(id);
        if (isFrame) frameCallbacks.delete(id);
        if (delay < 100) ticked();
        enter(of);
        of &&= { ...of, depth: of.depth + 1 };
        try {
          return Reflect.apply(callback, this, args);
        } finally {
          finish();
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
    const time = now2();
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

  // tracker/requests.ts
  var WORKER_REPLY_MS = 3500;
  var SOCKET_REPLY_MS = 500;
  var REQUEST_DEPTH = 0.5;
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
    const starting = (workOf) => (call, args, self) => {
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
  function trackMessages(prototype, name, label, timeout) {
    const silent = /* @__PURE__ */ new WeakSet();
    wrap(prototype, name, (call, args, self) => {
      const result = call(...args);
      const of = cause(1);
      if (!of || silent.has(self)) return result;
      const finish = start(of, { label, leavesPage: true });
      let answered = false;
      const replied = () => {
        answered = true;
        silent.delete(self);
        enter(of);
        finish();
      };
      self.addEventListener("message", replied, { once: true, capture: true });
      nativeTimeout(() => {
        if (!answered) silent.add(self);
        finish();
      }, timeout);
      return result;
    });
  }
  function trackRequests() {
    trackFetch();
    trackEventedReads();
    trackMessages(Worker.prototype, "postMessage", "a web worker", WORKER_REPLY_MS);
    trackMessages(WebSocket.prototype, "send", "a WebSocket reply", SOCKET_REPLY_MS);
  }

  // tracker/tasks.ts
  var TASK_DEPTH = 0.01;
  var DELIVERY_MS = 100;
  var SUBMISSION_MS = 1e3;
  var RENDERING = { label: "rendering", delaysArrival: true };
  var outboxes = /* @__PURE__ */ new WeakMap();
  function followChannel({ port1: port12, port2: port22 }) {
    for (const [from, to] of [
      [port12, port22],
      [port22, port12]
    ]) {
      const outbox = [];
      outboxes.set(from, outbox);
      to.addEventListener("message", () => {
        const posted = outbox.shift();
        if (posted?.of) enter(posted.of);
        posted?.finish();
      });
    }
  }
  function abandon(port) {
    for (const { finish } of outboxes.get(port) ?? []) finish();
    outboxes.delete(port);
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
      if (!outbox) return result;
      const of = cause(TASK_DEPTH);
      const posted = { of, finish: start(of, RENDERING) };
      if (outbox.push(posted) > 1) return result;
      const check = (next) => nativeTimeout(() => outbox.includes(posted) && next(), DELIVERY_MS);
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
  var NEEDS_OPENER = /auth|log-?in|sign-?(in|on|up)|sso|saml|connect|consent|client_id|redirect|callback|popup|pay|checkout|picker/i;
  function offerPicker(input) {
    return !window.dispatchEvent(new MouseEvent(PICKER, { relatedTarget: input, cancelable: true }));
  }
  function trackOpen() {
    wrap(window, "open", (call, args) => {
      const [address, target, features] = args.map((arg) => String(arg ?? ""));
      const url = address ? URL.parse(address, document.baseURI) : null;
      const severed = /noopener|noreferrer/i.test(features ?? "");
      const isLink = url && (!target || target === "_blank") && (severed || !features && !NEEDS_OPENER.test(url.href));
      if (!isLink || !tell("open", url.href)) {
        const opened = call(...args);
        if (opened && !/^_(self|top|parent)$/.test(target ?? "")) tell("window");
        return opened;
      }
      return severed ? null : { closed: false, opener: null, focus() {
      }, blur() {
      }, close() {
      } };
    });
  }
  function trackPickers() {
    wrap(HTMLElement.prototype, "click", (call, _, self) => {
      const loose = self instanceof HTMLInputElement && self.type === "file" && !self.isConnected;
      return loose && offerPicker(self) ? void 0 : call();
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
  function trackWindows() {
    trackOpen();
    trackPickers();
    wrap(window, "print", (call) => tell("takeover", "print") ? void 0 : call());
    wrap(window, "focus", (call) => tell("focus") ? void 0 : call());
    for (const name of ["requestFullscreen", "requestPointerLock"]) {
      wrap(Element.prototype, name, (call, args) => tell("takeover", name) ? Promise.resolve() : call(...args));
    }
    wrap(window, "alert", (call, args) => tell("alert", String(args[0] ?? "")) ? void 0 : call(...args));
    wrap(window, "confirm", (call, args) => tell("confirm", String(args[0] ?? "")) ? false : call(...args));
    wrap(window, "prompt", (call, args) => tell("confirm", String(args[0] ?? "")) ? null : call(...args));
  }

  // tracker/main.ts
  var { stringify: stringify3 } = JSON;
  function answer(event) {
    event.preventDefault();
    const question = event.detail;
    if (question === "begin") begin();
    if (question === "end") end();
    if (question === "draw") runFrames();
    dispatchEvent(new CustomEvent(ANSWER, { detail: stringify3(status()) }));
  }
  function isListening() {
    return !dispatchEvent(new CustomEvent(ASK, { detail: "status", cancelable: true }));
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
    addEventListener(
      "beforeunload",
      (event) => event.isTrusted && tell("unload") && event.stopImmediatePropagation(),
      true
    );
    addEventListener("error", (event) => event.message && tell("threw", event.message));
  }
  if (!isListening()) {
    listen();
    new MutationObserver(() => isListening() || listen()).observe(document, { childList: true });
    trackTimers();
    trackRequests();
    trackTasks();
    trackWindows();
    trackCapture();
    trackClipboard();
    limitConsole();
    announceArrival();
  }
})();
