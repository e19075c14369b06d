"use strict";
(() => {
  var __create = Object.create;
  var __defProp = Object.defineProperty;
  var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
  var __getOwnPropNames = Object.getOwnPropertyNames;
  var __getProtoOf = Object.getPrototypeOf;
  var __hasOwnProp = Object.prototype.hasOwnProperty;
  var __commonJS = (cb, mod) => function __require() {
    try {
      return mod || (0, cb[__getOwnPropNames(cb)[0]])((mod = { exports: {} }).exports, mod), mod.exports;
    } catch (e) {
      throw mod = 0, e;
    }
  };
  var __copyProps = (to, from, except, desc) => {
    if (from && typeof from === "object" || typeof from === "function") {
      for (let key of __getOwnPropNames(from))
        if (!__hasOwnProp.call(to, key) && key !== except)
          __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
    }
    return to;
  };
  var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
    // If the importer is in node compatibility mode or this is not an ESM
    // file that has been converted to a CommonJS file using a Babel-
    // compatible transform (i.e. "__esModule" has not been set), then set
    // "default" to the CommonJS "module.exports" for node compatibility.
    isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
    mod
  ));

  // ../node_modules/@jridgewell/resolve-uri/dist/resolve-uri.umd.js
  var require_resolve_uri_umd = __commonJS({
    "../node_modules/@jridgewell/resolve-uri/dist/resolve-uri.umd.js"(exports, module) {
      (function(global, factory) {
        typeof exports === "object" && typeof module !== "undefined" ? module.exports = factory() : typeof define === "function" && define.amd ? define(factory) : (global = typeof globalThis !== "undefined" ? globalThis : global || self, global.resolveURI = factory());
      })(exports, (function() {
        "use strict";
        const schemeRegex = /^[\w+.-]+:\/\//;
        const urlRegex = /^([\w+.-]+:)\/\/([^@/#?]*@)?(\[[^\]]+\]|[^:/#?]*)(:\d+)?(\/[^#?]*)?(\?[^#]*)?(#.*)?/;
        const fileRegex = /^file:(?:\/\/((?![a-z]:)[^/#?]*)?)?(\/?[^#?]*)(\?[^#]*)?(#.*)?/i;
        function isAbsoluteUrl(input) {
          return schemeRegex.test(input);
        }
        function isSchemeRelativeUrl(input) {
          return input.startsWith("//");
        }
        function isAbsolutePath(input) {
          return input.startsWith("/");
        }
        function isFileUrl(input) {
          return input.startsWith("file:");
        }
        function isRelative(input) {
          return /^[.?#]/.test(input);
        }
        function parseAbsoluteUrl(input) {
          const match = urlRegex.exec(input);
          return makeUrl(match[1], match[2] || "", match[3], match[4] || "", match[5] || "/", match[6] || "", match[7] || "");
        }
        function parseFileUrl(input) {
          const match = fileRegex.exec(input);
          const path = match[2];
          return makeUrl("file:", "", match[1] || "", "", isAbsolutePath(path) ? path : "/" + path, match[3] || "", match[4] || "");
        }
        function makeUrl(scheme, user, host, port2, path, query, hash) {
          return {
            scheme,
            user,
            host,
            port: port2,
            path,
            query,
            hash,
            type: 7
          };
        }
        function parseUrl(input) {
          if (isSchemeRelativeUrl(input)) {
            const url2 = parseAbsoluteUrl("http:" + input);
            url2.scheme = "";
            url2.type = 6;
            return url2;
          }
          if (isAbsolutePath(input)) {
            const url2 = parseAbsoluteUrl("http://foo.com" + input);
            url2.scheme = "";
            url2.host = "";
            url2.type = 5;
            return url2;
          }
          if (isFileUrl(input))
            return parseFileUrl(input);
          if (isAbsoluteUrl(input))
            return parseAbsoluteUrl(input);
          const url = parseAbsoluteUrl("http://foo.com/" + input);
          url.scheme = "";
          url.host = "";
          url.type = input ? input.startsWith("?") ? 3 : input.startsWith("#") ? 2 : 4 : 1;
          return url;
        }
        function stripPathFilename(path) {
          if (path.endsWith("/.."))
            return path;
          const index = path.lastIndexOf("/");
          return path.slice(0, index + 1);
        }
        function mergePaths(url, base) {
          normalizePath(base, base.type);
          if (url.path === "/") {
            url.path = base.path;
          } else {
            url.path = stripPathFilename(base.path) + url.path;
          }
        }
        function normalizePath(url, type) {
          const rel = type <= 4;
          const pieces = url.path.split("/");
          let pointer = 1;
          let positive = 0;
          let addTrailingSlash = false;
          for (let i2 = 1; i2 < pieces.length; i2++) {
            const piece = pieces[i2];
            if (!piece) {
              addTrailingSlash = true;
              continue;
            }
            addTrailingSlash = false;
            if (piece === ".")
              continue;
            if (piece === "..") {
              if (positive) {
                addTrailingSlash = true;
                positive--;
                pointer--;
              } else if (rel) {
                pieces[pointer++] = piece;
              }
              continue;
            }
            pieces[pointer++] = piece;
            positive++;
          }
          let path = "";
          for (let i2 = 1; i2 < pointer; i2++) {
            path += "/" + pieces[i2];
          }
          if (!path || addTrailingSlash && !path.endsWith("/..")) {
            path += "/";
          }
          url.path = path;
        }
        function resolve(input, base) {
          if (!input && !base)
            return "";
          const url = parseUrl(input);
          let inputType = url.type;
          if (base && inputType !== 7) {
            const baseUrl = parseUrl(base);
            const baseType = baseUrl.type;
            switch (inputType) {
              case 1:
                url.hash = baseUrl.hash;
              // fall through
              case 2:
                url.query = baseUrl.query;
              // fall through
              case 3:
              case 4:
                mergePaths(url, baseUrl);
              // fall through
              case 5:
                url.user = baseUrl.user;
                url.host = baseUrl.host;
                url.port = baseUrl.port;
              // fall through
              case 6:
                url.scheme = baseUrl.scheme;
            }
            if (baseType > inputType)
              inputType = baseType;
          }
          normalizePath(url, inputType);
          const queryHash = url.query + url.hash;
          switch (inputType) {
            // This is impossible, because of the empty checks at the start of the function.
            // case UrlType.Empty:
            case 2:
            case 3:
              return queryHash;
            case 4: {
              const path = url.path.slice(1);
              if (!path)
                return queryHash || ".";
              if (isRelative(base || input) && !isRelative(path)) {
                return "./" + path + queryHash;
              }
              return path + queryHash;
            }
            case 5:
              return url.path + queryHash;
            default:
              return url.scheme + "//" + url.user + url.host + url.port + url.path + queryHash;
          }
        }
        return resolve;
      }));
    }
  });

  // options/pairing.ts
  async function storedPairing() {
    return (await chrome.storage.local.get("pairing")).pairing;
  }

  // worker/bridge/chrome-errors.ts
  var TEXTS = {
    noTab: /^No tab with/,
    noFrame: /No frame with|was removed/,
    noAccess: /^Cannot access/,
    alreadyAttached: /already attached/i,
    barredPage: /Cannot attach to this target/,
    foreignFrame: /different extension/,
    pageGone: /detached while|navigated|destroyed|find context|collected/i,
    scriptStopped: /terminated/i
  };
  var ABORTED = "net::ERR_ABORTED";
  function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
  }
  function protocolMessage(error) {
    return /"message":"(.*?)"[,}]/.exec(messageOf(error))?.[1] ?? messageOf(error);
  }
  function isChromeError(error, kind) {
    return TEXTS[kind].test(protocolMessage(error));
  }
  function explainHostError(browserSays) {
    if (/not found/i.test(browserSays)) {
      return "Pillion's app is not registered with this browser. Open Pillion, or run `pillion install`.";
    }
    if (/forbidden|disabled/i.test(browserSays)) {
      return "This browser is not allowed to start Pillion's app. Run `pillion doctor` to see why.";
    }
    return "Pillion's helper program stopped. If this lasts, run `pillion doctor`.";
  }

  // worker/bridge/errors.ts
  var Failure = class extends Error {
    constructor(code, message) {
      super(message);
      this.code = code;
    }
    code;
  };
  function toWire(error) {
    const message = messageOf(error);
    if (error instanceof Failure) return { code: error.code, message };
    return { code: isChromeError(error, "noTab") ? "no_tab" : "internal", message };
  }
  async function attempt(work) {
    try {
      return await work;
    } catch (error) {
      console.debug("ignored:", messageOf(error));
      return void 0;
    }
  }
  function queue() {
    let last = Promise.resolve();
    return (job) => {
      const result = last.then(job, job);
      last = result;
      return result;
    };
  }
  function sleep(ms) {
    return new Promise((resolve) => setTimeout(resolve, ms));
  }

  // worker/bridge/connection.ts
  var handlers = /* @__PURE__ */ new Map();
  var waiting = /* @__PURE__ */ new Map();
  var statusListeners = [];
  var flushers = [];
  var transport;
  var status = { up: false };
  var generation = 0;
  var lastId = 0;
  var held;
  var chunks = [];
  function handle(method, handler) {
    handlers.set(method, handler);
  }
  function linkStatus() {
    return status;
  }
  function onLinkStatus(listener) {
    statusListeners.push(listener);
  }
  function beforeAnswers(flush) {
    flushers.push(flush);
  }
  function setLink(link, through) {
    generation++;
    status = link;
    transport = link.up ? through : void 0;
    held = link.up ? [] : void 0;
    chunks = [];
    for (const call3 of waiting.values()) call3.reject(new Failure("link_lost", "The link to the tray broke."));
    waiting.clear();
    for (const listener of statusListeners) listener(link);
  }
  function dropHeld(method) {
    held = held?.filter((message) => message.method !== method);
  }
  function releaseHeld() {
    const messages = held ?? [];
    held = void 0;
    for (const message of messages) transport?.(message);
  }
  function notify(method, params) {
    if (held) held.push({ method, params });
    else transport?.({ method, params });
  }
  function call(method, params) {
    return new Promise((resolve, reject) => {
      if (!transport) throw new Failure("no_tray", status.error?.message ?? "The Pillion tray app is not reachable yet.");
      waiting.set(++lastId, { resolve, reject });
      transport({ id: lastId, method, params });
    });
  }
  function receive(message) {
    if (message?.method === "link.chunk") assemble(message.params);
    else if (message?.method) void serve(message.method, message);
    else if (message?.id) settle(message.id, message);
    else console.warn("The bridge refused a message:", message?.error?.message);
  }
  function settle(id, answer2) {
    const pending = waiting.get(id);
    waiting.delete(id);
    if (answer2.error) pending?.reject(new Failure(answer2.error.code, answer2.error.message));
    else pending?.resolve(answer2.result);
  }
  async function serve(method, { id, params }) {
    const askedOn = generation;
    let answer2;
    try {
      const handler = handlers.get(method);
      if (!handler) throw new Failure("unknown_method", `The extension has no method ${method}. Reload it to update it.`);
      answer2 = { id, result: await handler(params) };
    } catch (error) {
      answer2 = { id, error: toWire(error) };
    }
    if (!id || askedOn !== generation) return;
    for (const flush of flushers) flush();
    try {
      transport?.(answer2);
    } catch (error) {
      transport?.({ id, error: { code: "too_large", message: `The answer could not be sent: ${messageOf(error)}` } });
    }
  }
  function assemble(chunk) {
    const binary = atob(chunk.data);
    const bytes = new Uint8Array(binary.length);
    for (let i2 = 0; i2 < binary.length; i2++) bytes[i2] = binary.charCodeAt(i2);
    chunks.push(bytes);
    if (!chunk.last) return;
    const decoder = new TextDecoder();
    const text = chunks.splice(0).map((piece) => decoder.decode(piece, { stream: true }));
    receive(JSON.parse(text.join("")));
  }

  // worker/bridge/native.ts
  var HOST = "app.pillion.host";
  var FIRST_RETRY_MS = 100;
  var LAST_RETRY_MS = 2e3;
  var port;
  var retryMs = FIRST_RETRY_MS;
  var retry;
  function connectNative() {
    if (port) return;
    clearTimeout(retry);
    const opened2 = chrome.runtime.connectNative(HOST);
    port = opened2;
    opened2.onMessage.addListener((message) => {
      retryMs = FIRST_RETRY_MS;
      if (message?.method === "link.changed") setLink(message.params, (out) => opened2.postMessage(out));
      else receive(message);
    });
    opened2.onDisconnect.addListener(() => {
      port = void 0;
      const message = explainHostError(chrome.runtime.lastError?.message ?? "");
      setLink({ up: false, error: { code: "no_tray", message } });
      retry = setTimeout(connectNative, retryMs);
      retryMs = Math.min(retryMs * 2, LAST_RETRY_MS);
    });
  }
  function disconnectNative() {
    clearTimeout(retry);
    port?.disconnect();
    port = void 0;
  }

  // wire.ts
  var SignInSession = "sign-in:";
  var ScheduleSession = "schedule-";
  var ConnectionFailed = "failed";
  var Protocol = 1;
  var Version = "0.2.0";
  var MaxSourceMap = 25165824;
  var OriginPending = "pending:";

  // worker/bridge/encryption.ts
  var MAX_FRAME = 64 << 20;
  var encoder = new TextEncoder();
  function toHex(bytes) {
    return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  }
  function fromHex(hex) {
    return Uint8Array.from(hex.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));
  }
  async function deriveKeys(secret, id, clientNonce, serverNonce) {
    const hmac = { name: "HMAC", hash: "SHA-256" };
    const master = await crypto.subtle.importKey("raw", fromHex(secret), hmac, false, ["sign", "verify"]);
    const labelled = (label) => encoder.encode(`pillion1|${label}|${id}|${clientNonce}|${serverNonce}`);
    const derive = (label) => crypto.subtle.sign("HMAC", master, labelled(label));
    const outKey = await crypto.subtle.importKey("raw", await derive("client key"), "AES-GCM", false, ["encrypt"]);
    const inKey = await crypto.subtle.importKey("raw", await derive("server key"), "AES-GCM", false, ["decrypt"]);
    let sent = 0n;
    let received = 0n;
    return {
      provesServer: (proof) => crypto.subtle.verify("HMAC", master, fromHex(proof), labelled("server proof")),
      clientProof: toHex(new Uint8Array(await derive("client proof"))),
      seal(message) {
        const frame2 = framed(message);
        return crypto.subtle.encrypt(numbered(++sent), outKey, frame2);
      },
      async open(sealed) {
        const frame2 = await crypto.subtle.decrypt(numbered(++received), inKey, sealed);
        return JSON.parse(new TextDecoder().decode(new Uint8Array(frame2, 4)));
      }
    };
  }
  function numbered(count) {
    const iv = new Uint8Array(12);
    new DataView(iv.buffer).setBigUint64(4, count);
    return { name: "AES-GCM", iv };
  }
  function framed(message) {
    const json = encoder.encode(JSON.stringify(message));
    if (json.length > MAX_FRAME) throw new Error(`it is over ${MAX_FRAME >> 20} MiB`);
    const frame2 = new Uint8Array(4 + json.length);
    new DataView(frame2.buffer).setUint32(0, json.length, true);
    frame2.set(json, 4);
    return frame2;
  }

  // worker/bridge/websocket.ts
  var HANDSHAKE_MS = 8e3;
  var PING_MS = 2e4;
  async function runWebSocket(pairing, signal) {
    const socket = new WebSocket(`ws://127.0.0.1:${pairing.port}/`);
    socket.binaryType = "arraybuffer";
    const close = () => socket.close();
    signal.addEventListener("abort", close);
    const next = inbox(socket, pairing.port);
    const report = (link, through) => {
      if (signal.aborted) return;
      setLink(link, through);
      void attempt(chrome.storage.session.set({ pairedLink: { ...link, id: pairing.id } }));
    };
    const deadline = setTimeout(close, HANDSHAKE_MS);
    let ping;
    try {
      const keys = await handshake(socket, next, pairing);
      const send2 = sender(socket, keys);
      const read2 = async () => await keys.open(await next());
      send2({ id: 1, method: "hello", params: { protocol: Protocol, version: Version, role: "host" } });
      const { error } = await read2();
      if (error) throw new Failure(error.code, error.message);
      clearTimeout(deadline);
      ping = setInterval(() => send2({ method: "ping" }), PING_MS);
      report({ up: true }, send2);
      for (let message = await read2(); !signal.aborted; message = await read2()) receive(message);
    } catch (error) {
      report({ up: false, error: toWire(error) });
    } finally {
      clearTimeout(deadline);
      clearInterval(ping);
      signal.removeEventListener("abort", close);
      close();
    }
  }
  function inbox(socket, port2) {
    const reader = new ReadableStream({
      start(queue2) {
        socket.onopen = () => queue2.enqueue("open");
        socket.onmessage = (event) => queue2.enqueue(event.data);
        socket.onclose = () => queue2.close();
      }
    }).getReader();
    return async () => {
      const { done, value } = await reader.read();
      if (!done) return value;
      throw new Failure("no_tray", `Pillion does not answer at 127.0.0.1:${port2}. Open it, and turn its WebSocket on.`);
    };
  }
  async function handshake(socket, next, pairing) {
    await next();
    const nonce = toHex(crypto.getRandomValues(new Uint8Array(32)));
    socket.send(JSON.stringify({ pairing: pairing.id, nonce }));
    const answer2 = parseChallenge(await next());
    if (answer2.error?.code === "timeout") {
      throw new Failure("refused", "Pillion cannot read this pairing's secret. Unlock your keyring.");
    }
    if (answer2.error) {
      throw new Failure("refused", "This pairing was revoked, or is not for a browser. Pair again in the options.");
    }
    const keys = await deriveKeys(pairing.secret, pairing.id, nonce, String(answer2.nonce));
    if (!await keys.provesServer(String(answer2.proof))) {
      throw new Failure("refused", `The program on port ${pairing.port} could not prove that it is your Pillion.`);
    }
    socket.send(JSON.stringify({ proof: keys.clientProof }));
    return keys;
  }
  function parseChallenge(data2) {
    try {
      return JSON.parse(String(data2)) ?? {};
    } catch {
      return {};
    }
  }
  function sender(socket, keys) {
    let previous2 = Promise.resolve();
    return (message) => {
      const sealed = keys.seal(message);
      previous2 = previous2.then(async () => socket.send(await sealed)).catch(() => socket.close());
    };
  }

  // worker/bridge/connect.ts
  var RETRY_MS = 1e3;
  var chosen;
  var native = false;
  function connect() {
    if (native) connectNative();
    if (chosen) return;
    chosen = new AbortController();
    void attempt(keepConnected(chosen.signal));
  }
  async function keepConnected(signal) {
    for (let pairing = await storedPairing(); !signal.aborted; pairing = await storedPairing()) {
      if (!pairing) {
        native = true;
        return connectNative();
      }
      await runWebSocket(pairing, signal);
      await sleep(RETRY_MS);
    }
  }
  function watchPairing() {
    chrome.storage.local.onChanged.addListener((changes) => {
      if (!changes.pairing) return;
      chosen?.abort();
      chosen = void 0;
      native = false;
      disconnectNative();
      setLink({ up: false });
      connect();
    });
  }

  // page/rpc/protocol.ts
  var POPUP_PROMPT = "Pillion is waiting to open a popup.";
  var HELD = "held";

  // tracker/channel.ts
  var ASK = "pillion-ask";
  var LETTER = "pillion-letter";
  var PLACE = "pillion-place";
  var EXPOSED = "pillion-exposed ";
  var REPORT = "pillionReport";
  var OPENER = "opener";

  // worker/bridge/gate.ts
  var gate = {
    open: false,
    check() {
      if (!this.open) throw new Failure("paused", "Pillion is paused in this browser. Ask the person to resume it.");
    }
  };

  // worker/bridge/lease.ts
  var ANSWER_MS = 500;
  var Lease = class {
    /** A request that carries no lease gets one of its own, with the id 0. */
    constructor(id = 0) {
      this.id = id;
    }
    id;
    acts = false;
    ended = false;
    tabClosed = false;
    /** Set from the person's own input in the tab until the call's next. */
    personHasTurn = false;
    work = /* @__PURE__ */ new Set();
    /** Must pass just before anything is sent to the page, with no wait between the two. */
    check() {
      gate.check();
      if (this.tabClosed) throw new Failure("no_tab", "The tab has closed.");
      if (this.ended) throw new Failure("cancelled", "The call was stopped.");
    }
    async track(work) {
      this.work.add(work);
      try {
        return await work;
      } finally {
        this.work.delete(work);
      }
    }
  };
  var leases = /* @__PURE__ */ new Map();
  var endListeners = [];
  function onLeaseEnd(listener) {
    endListeners.push(listener);
  }
  function enterLease(tab, carried) {
    if (!carried) return new Lease();
    let lease = leases.get(tab);
    if (lease?.id !== carried.id) {
      endLease(tab);
      lease = new Lease(carried.id);
      leases.set(tab, lease);
    }
    lease.acts ||= !!carried.acts;
    return lease;
  }
  function endLease(tab, id) {
    const lease = leases.get(tab);
    if (!lease || lease.ended || id !== void 0 && id !== lease.id) return;
    lease.ended = true;
    for (const listener of endListeners) listener(tab, lease);
  }
  function forgetLease(tab) {
    const lease = leases.get(tab);
    if (lease) lease.tabClosed = true;
    endLease(tab);
    leases.delete(tab);
  }
  async function stopWork(tab) {
    endLease(tab);
    const work = leases.get(tab)?.work;
    if (work?.size) await Promise.race([Promise.allSettled(work), sleep(ANSWER_MS)]);
  }
  function setPersonTurn(tab, hasTurn) {
    const lease = leases.get(tab);
    if (lease) lease.personHasTurn = hasTurn;
  }
  function isActing(tab) {
    const lease = leases.get(tab);
    return !!lease && lease.acts && !lease.ended && !lease.personHasTurn;
  }

  // worker/cdp/contexts.ts
  var tabs = /* @__PURE__ */ new Map();
  function forgetContexts(tab) {
    tabs.delete(tab);
  }
  function followContexts(tab, method, params, target = "") {
    switch (method) {
      case "Runtime.executionContextCreated":
        add(tab, target, params.context);
        break;
      case "Runtime.executionContextDestroyed":
        tabs.get(tab)?.get(target)?.delete(params.executionContextId);
        break;
      case "Runtime.executionContextsCleared":
        tabs.get(tab)?.delete(target);
        break;
      case "Target.detachedFromTarget":
        tabs.get(tab)?.delete(params.sessionId);
    }
  }
  function add(tab, target, { id, origin: origin2, auxData }) {
    const targets = tabs.get(tab) ?? /* @__PURE__ */ new Map();
    const contexts = targets.get(target) ?? /* @__PURE__ */ new Map();
    const named = auxData?.isDefault && /^(https?|file):/.test(origin2);
    contexts.set(id, { frame: auxData?.frameId, origin: named ? origin2 : void 0 });
    tabs.set(tab, targets.set(target, contexts));
  }
  function originsOf(tab, target, context) {
    const contexts = tabs.get(tab)?.get(target ?? "");
    const frame2 = context === void 0 ? void 0 : contexts?.get(context)?.frame;
    const origins = /* @__PURE__ */ new Set();
    for (const each of contexts?.values() ?? []) {
      if (each.origin && (context === void 0 || each.frame === frame2)) origins.add(each.origin);
    }
    return [...origins];
  }
  function originOfFrame(tab, target, frame2) {
    const contexts = [
      ...tabs.get(tab)?.get(target ?? "")?.values() ?? []
    ];
    return contexts.find((each) => each.frame === frame2 && each.origin)?.origin;
  }
  function targetsOf(tab) {
    return [...tabs.get(tab)?.keys() ?? []].filter(Boolean);
  }

  // worker/tabs/registry.ts
  var CARRY_MS = 6e4;
  var VISITED = { keep: true, visited: true };
  var registry = { run: "", tabs: {} };
  var maybeInFront = /* @__PURE__ */ new Set();
  var beganRun = false;
  var isNewRun = () => beganRun;
  var loaded = load();
  async function load() {
    const [{ saved: saved2 }, { carried }, live, targets] = await Promise.all([
      chrome.storage.session.get("saved"),
      chrome.storage.local.get("carried"),
      chrome.tabs.query({}),
      chrome.debugger.getTargets()
    ]);
    const fresh = carried && Date.now() - carried.at < CARRY_MS ? carried.saved : void 0;
    Object.assign(registry, saved2 ?? fresh ?? { run: crypto.randomUUID() });
    beganRun = !saved2 && !fresh;
    if (carried) await chrome.storage.local.remove("carried");
    for (const record2 of ownedTabs()) {
      const tab = live.find(({ id }) => id === record2.id);
      if (!tab) delete registry.tabs[record2.id];
      else if (!withPerson(record2)) Object.assign(record2, describe(tab));
      if (tab?.active) maybeInFront.add(record2.id);
      record2.attached &&= !!saved2 && targets.some((target) => target.tabId === record2.id && target.attached);
      if (!record2.attached) record2.dialog = void 0;
    }
    await chrome.storage.session.set({ saved: registry });
  }
  var DESCRIBED = ["title", "url", "discarded", "frozen"];
  function describe(tab) {
    return {
      title: (tab.title ?? "").slice(0, 500),
      url: (tab.url || tab.pendingUrl || "about:blank").slice(0, 8e3),
      discarded: tab.discarded,
      frozen: tab.frozen
    };
  }
  function ownedTabs() {
    return Object.values(registry.tabs);
  }
  function ownedTab(id) {
    const record2 = registry.tabs[id];
    if (!record2) throw new Failure("no_tab", `Tab ${id} is not one of Pillion's tabs.`);
    return record2;
  }
  function withPerson({ handOver }) {
    return !!handOver && !handOver.outcome;
  }
  function hold(tab, fields) {
    if (tab.id === void 0) throw new Failure("no_tab", "The browser gave the tab no id.");
    const posted = registry.posted?.[tab.id]?.now;
    const record2 = { id: tab.id, usedAt: Date.now(), posted, ...describe(tab), ...fields };
    registry.tabs[record2.id] = record2;
    if (tab.active) maybeInFront.add(record2.id);
    notify("event.tab", record2);
    save();
    return record2;
  }
  function update(record2, changes) {
    const differs = (key) => record2[key] !== changes[key];
    if (registry.tabs[record2.id] !== record2 || !Object.keys(changes).some(differs)) return;
    Object.assign(record2, changes);
    notify("event.tab", record2);
    if (Object.keys(changes).some((key) => !DESCRIBED.includes(key))) save();
  }
  function forget(id) {
    if (!registry.tabs[id]) return;
    delete registry.tabs[id];
    maybeInFront.delete(id);
    notify("event.removed", { tab: id });
    save();
  }
  var saving = false;
  var changeListeners = [];
  function onChange(listener) {
    changeListeners.push(listener);
  }
  function save() {
    if (saving) return;
    saving = true;
    queueMicrotask(() => {
      saving = false;
      for (const listener of changeListeners) listener();
      void attempt(chrome.storage.session.set({ saved: registry }));
    });
  }
  function carryAcrossReload() {
    return chrome.storage.local.set({ carried: { saved: registry, at: Date.now() } });
  }
  function whenLoaded(listener) {
    return (...args) => void attempt(loaded.then(() => listener(...args)));
  }

  // worker/page/greeting.ts
  var inheritedStorage = /* @__PURE__ */ new WeakMap();
  function greet({ events, question, place, opener }) {
    dispatchEvent(new CustomEvent(events.ask, { detail: question }));
    dispatchEvent(new CustomEvent(events.place, { detail: place }));
    if (!opener || window !== top) return;
    const isOwn = origin === opener.origin;
    for (const [key, value] of Object.entries(isOwn && opener.storage || {})) sessionStorage.setItem(key, value);
    if (!opener.letter) return;
    const letter = isOwn ? opener.letter : { ...opener.letter, url: "" };
    dispatchEvent(new CustomEvent(events.letter, { detail: JSON.stringify(letter) }));
  }
  function greetingFor(record2, attached) {
    const { link, shared } = record2;
    return {
      events: { ask: ASK, letter: LETTER, place: PLACE },
      place: JSON.stringify(attached && record2.overrides?.emulation.location || null),
      question: attached && !shared && !withPerson(record2) ? "armed" : "disarmed",
      opener: link && {
        letter: link.severed ? void 0 : { op: "opener", id: OPENER, url: link.url },
        origin: link.origin,
        storage: inheritedStorage.get(record2)
      }
    };
  }
  function greetingSource(record2) {
    return `(${greet})(${JSON.stringify(greetingFor(record2, true))})`;
  }
  function greetFrames(record2) {
    const target = { tabId: record2.id, allFrames: true };
    return attempt(
      chrome.scripting.executeScript({
        target,
        injectImmediately: true,
        func: greet,
        args: [greetingFor(record2, false)]
      })
    );
  }

  // worker/window/platform.ts
  function windowRules(platform2) {
    const minimized = { state: "minimized" };
    const shape = platform2 === "Linux" ? minimized : { width: 1280, height: 900 };
    const drawsMinimized2 = platform2 !== "macOS";
    return { shape, retreat: drawsMinimized2 ? minimized : { focused: false }, drawsMinimized: drawsMinimized2 };
  }
  var agent = () => navigator.userAgentData;
  function platform() {
    const older = { Lin: "Linux", Mac: "macOS", Win: "Windows" }[navigator.platform.slice(0, 3)];
    return agent()?.platform || older || "";
  }

  // worker/window/focus.ts
  var BLAME_MS = 300;
  var CHECKS_MS = [20, 40, 80, 160, 300];
  var KEPT = 20;
  var NONE = chrome.windows.WINDOW_ID_NONE;
  var history = [];
  var fronts = [];
  var returning;
  var isFocusBorrowed = () => !!returning;
  function keep(list2, entry) {
    if (list2.push(entry) > KEPT) list2.shift();
  }
  function sampleFocus() {
    const from = Date.now();
    if (returning) return;
    void attempt(
      chrome.windows.getLastFocused().then(({ id = NONE, focused, state: state2 }) => {
        keep(history, { windowId: focused && state2 !== "minimized" ? id : NONE, from });
      })
    );
  }
  function placeBefore(moment, popup) {
    if (returning) return returning.to;
    const windowId = history.findLast(({ from }) => from <= moment)?.windowId ?? NONE;
    const front = fronts.findLast(({ tabId, at: at2 }) => tabId !== popup && at2 <= moment);
    return { windowId, tabId: windowId === registry.windowId ? front?.tabId : void 0 };
  }
  async function stepAside({ windowId }, isFirst) {
    const own = registry.windowId === void 0 ? void 0 : await attempt(chrome.windows.get(registry.windowId));
    if (own?.id !== void 0 && own.id !== windowId && own.state !== "minimized")
      await attempt(chrome.windows.update(own.id, windowRules(platform()).retreat));
    const isTakenAgain = own?.focused && own.id !== windowId;
    if (windowId !== NONE && (isFirst || isTakenAgain)) await attempt(chrome.windows.update(windowId, { focused: true }));
  }
  async function handFocusBack(to, first, then) {
    const mine = { to };
    returning = mine;
    const finish = async () => {
      for (const delay of CHECKS_MS) {
        await sleep(delay);
        if (returning !== mine) return;
        await stepAside(to, false);
      }
      returning = void 0;
      keep(history, { windowId: to.windowId, from: Date.now() });
    };
    try {
      await first();
      await stepAside(to, true);
      await then();
    } finally {
      void finish();
    }
  }
  function stopHandingBack() {
    returning = void 0;
  }
  function watchFocus() {
    sampleFocus();
    chrome.windows.onFocusChanged.addListener((windowId) => keep(history, { windowId, from: Date.now() + BLAME_MS }));
    chrome.tabs.onActivated.addListener(
      whenLoaded(({ tabId, windowId }) => windowId === registry.windowId && keep(fronts, { tabId, at: Date.now() }))
    );
  }

  // worker/window/window.ts
  var PLACEHOLDER = chrome.runtime.getURL("placeholder.html");
  var FOCUS_CHECKS_MS = [0, 100, 200];
  var drawsMinimized;
  var raisedOnRequest = false;
  var focusChecked;
  var inTurn = queue();
  function createInactiveTab() {
    return inTurn(async () => chrome.tabs.create({ windowId: await ensureWindow(), url: "about:blank", active: false }));
  }
  function moveIntoWindow(tabId) {
    return inTurn(async () => chrome.tabs.move(tabId, { windowId: await ensureWindow(), index: -1 }));
  }
  async function ensureWindow() {
    if (registry.windowId !== void 0 && await attempt(chrome.windows.get(registry.windowId))) {
      await ensurePlaceholder(registry.windowId);
      return registry.windowId;
    }
    const before = await attempt(chrome.windows.getLastFocused());
    raisedOnRequest = false;
    const created3 = await chrome.windows.create({ url: PLACEHOLDER, focused: false, ...windowRules(platform()).shape });
    if (created3?.id === void 0) throw new Failure("internal", "The browser would not open Pillion's window.");
    registry.windowId = created3.id;
    save();
    focusChecked = attempt(checkFocusStayed(created3.id, before?.focused ? before.id : void 0));
    return created3.id;
  }
  async function checkFocusStayed(windowId, before) {
    for (const delay of FOCUS_CHECKS_MS) {
      await sleep(delay);
      if (raisedOnRequest) return;
      if (!(await chrome.windows.get(windowId)).focused) continue;
      registry.keepsWindow = true;
      save();
      if (before !== void 0) await chrome.windows.update(before, { focused: true });
      return;
    }
  }
  async function whereIsFocus() {
    await focusChecked;
    const focused = (await chrome.windows.getAll()).find((window2) => window2.focused && window2.state !== "minimized");
    return { browser: !!focused, pillion: !!focused && focused.id === registry.windowId, taken: registry.keepsWindow };
  }
  function keepDrawing() {
    const { windowId } = registry;
    drawsMinimized ??= windowRules(platform()).drawsMinimized;
    return windowId === void 0 || drawsMinimized ? void 0 : attempt(restore(windowId));
  }
  async function restore(windowId) {
    const { state: state2 } = await chrome.windows.get(windowId);
    if (state2 === "minimized") await chrome.windows.update(windowId, { state: "normal", focused: false });
  }
  function isPlaceholder(tab) {
    return (tab.url || tab.pendingUrl || "").startsWith(PLACEHOLDER);
  }
  async function ensurePlaceholder(windowId) {
    const tab = (await chrome.tabs.query({ windowId })).find(isPlaceholder) ?? await chrome.tabs.create({ windowId, url: PLACEHOLDER, active: false, index: 0 });
    return tab.id;
  }
  function showPlaceholder() {
    return inTurn(async () => {
      await chrome.tabs.update(await ensurePlaceholder(registry.windowId), { active: true });
    });
  }
  async function stepBack(record2) {
    if (!maybeInFront.delete(record2.id)) return;
    const tab = await chrome.tabs.get(record2.id);
    if (tab.active) maybeInFront.add(record2.id);
    if (!tab.active || (await chrome.windows.get(tab.windowId)).focused) return;
    if (tab.windowId !== registry.windowId) {
      throw new Failure("debugger", "the tab is at the front of another window, which real input would raise");
    }
    await showPlaceholder();
  }
  async function raise(tabId) {
    raisedOnRequest = true;
    stopHandingBack();
    const tab = await chrome.tabs.update(tabId, { active: true });
    if (tab) await chrome.windows.update(tab.windowId, { focused: true });
  }
  function raiseWindow() {
    return inTurn(async () => {
      const windowId = await ensureWindow();
      raisedOnRequest = true;
      stopHandingBack();
      await chrome.windows.update(windowId, { focused: true });
    });
  }
  function closeWindowIfEmpty() {
    return inTurn(async () => {
      if (registry.windowId === void 0 || registry.keepsWindow) return;
      const [window2, all] = await Promise.all([
        attempt(chrome.windows.get(registry.windowId, { populate: true })),
        chrome.windows.getAll()
      ]);
      if (all.length > 1 && window2 && !window2.focused && window2.tabs?.every(isPlaceholder)) {
        await chrome.windows.remove(registry.windowId);
      }
    });
  }

  // worker/cdp/captures.ts
  var CAPTURE_MS = 8e3;
  var NUDGE_MS = 250;
  var NUDGE = "void document.documentElement.animate({opacity: [1, 0.9999]}, 50)";
  var captures = /* @__PURE__ */ new Map();
  async function nudging(tabId, run) {
    const nudge = () => void attempt(chrome.debugger.sendCommand({ tabId }, "Runtime.evaluate", { expression: NUDGE }));
    const timer2 = setInterval(nudge, NUDGE_MS);
    const picture = run();
    await Promise.race([attempt(picture), sleep(CAPTURE_MS)]);
    clearInterval(timer2);
    return picture;
  }
  function capture(tabId, run) {
    const begin2 = () => nudging(tabId, run);
    const picture = captures.get(tabId)?.then(begin2) ?? begin2();
    const turn = Promise.race([attempt(picture), sleep(CAPTURE_MS)]).then(
      () => captures.get(tabId) === turn && captures.delete(tabId)
    );
    captures.set(tabId, turn);
    return picture;
  }

  // worker/cdp/override-commands.ts
  var DEVICES = {
    phone: { width: 390, height: 844, deviceScaleFactor: 3, mobile: true },
    tablet: { width: 820, height: 1180, deviceScaleFactor: 2, mobile: true }
  };
  var FALLBACK_VIEWPORT = { width: 1280, height: 800 };
  var NETWORKS = {
    offline: { offline: true },
    slow: { latency: 560, downloadThroughput: 18e4, uploadThroughput: 84e3 },
    fast: { latency: 165, downloadThroughput: 1e6, uploadThroughput: 168e3 }
  };
  async function metricsOf({ id, viewport, overrides }) {
    const device = DEVICES[overrides?.emulation.device ?? ""];
    if (device) return { ...device, ...viewport };
    const { width = 0, height = 0 } = await chrome.tabs.get(id);
    const size = viewport ?? (width < 200 || height < 200 ? FALLBACK_VIEWPORT : void 0);
    return size && { ...size, deviceScaleFactor: 0, mobile: false };
  }
  async function identity({ device, locale }) {
    if (!device && !locale) return { userAgent: "" };
    const names = ["architecture", "bitness", "fullVersionList", "model", "platformVersion"];
    const own = await navigator.userAgentData.getHighEntropyValues(names);
    const acceptLanguage = locale && [.../* @__PURE__ */ new Set([locale, new Intl.Locale(locale).language])].join(",");
    if (!device) return { userAgent: navigator.userAgent, userAgentMetadata: own, acceptLanguage };
    const mobile = device === "phone";
    return {
      acceptLanguage,
      platform: "Linux armv81",
      userAgent: navigator.userAgent.replace(/\(.*?\)/, "(Linux; Android 10; K)").replace(" Safari/", mobile ? " Mobile Safari/" : " Safari/"),
      userAgentMetadata: {
        ...own,
        platform: "Android",
        platformVersion: "15.0.0",
        architecture: "",
        bitness: "",
        mobile
      }
    };
  }
  async function emulationCommands(emulation) {
    const { device, colorScheme = "", media = "", reducedMotion, locale = "", timezone = "", network, cpu } = emulation;
    const features = [
      { name: "prefers-color-scheme", value: colorScheme },
      { name: "prefers-reduced-motion", value: reducedMotion ? "reduce" : "" }
    ];
    const unlimited = { offline: false, latency: 0, downloadThroughput: -1, uploadThroughput: -1 };
    const conditions = { ...unlimited, ...NETWORKS[network ?? ""] };
    const matchedNetworkConditions = network ? [{ urlPattern: "", ...conditions }] : [];
    return [
      ["Emulation.setTouchEmulationEnabled", { enabled: !!device, maxTouchPoints: device ? 5 : void 0 }],
      ["Emulation.setUserAgentOverride", await identity(emulation)],
      ["Emulation.setEmulatedMedia", { media, features }],
      ["Emulation.setLocaleOverride", { locale }],
      ["Emulation.setTimezoneOverride", { timezoneId: timezone }],
      ["Emulation.setCPUThrottlingRate", { rate: cpu ?? 1 }],
      // Older browsers take offline only beside the rules.
      ["Network.emulateNetworkConditionsByRule", { offline: conditions.offline, matchedNetworkConditions }],
      ["Network.overrideNetworkState", conditions]
    ];
  }
  function mockCommands(mocks = []) {
    const patterns = mocks.map(({ pattern }) => ({ urlPattern: `*${pattern.replace(/[*?\\]/g, "\\$&")}*` }));
    return [
      mocks.length ? ["Fetch.enable", { patterns }] : ["Fetch.disable"],
      ["Network.setCacheDisabled", { cacheDisabled: mocks.length > 0 }]
    ];
  }
  async function commandsFor(overrides) {
    const bypass = !!overrides?.mocks?.length || !!overrides?.emulation.network;
    return [
      ...await emulationCommands(overrides?.emulation ?? {}),
      ...mockCommands(overrides?.mocks),
      ["Network.setBypassServiceWorker", { bypass }]
    ];
  }
  async function overrideCommands(before, after) {
    const inForce = new Set((await commandsFor(before)).map((command) => JSON.stringify(command)));
    return (await commandsFor(after)).filter((command) => !inForce.has(JSON.stringify(command)));
  }

  // worker/cdp/debugger.ts
  var ALLOWED = /* @__PURE__ */ new Set([
    "Input.dispatchDragEvent",
    "Input.dispatchKeyEvent",
    "Input.dispatchMouseEvent",
    "Input.dispatchTouchEvent",
    "Input.insertText",
    "Input.setInterceptDrags",
    "Network.getResponseBody",
    "Emulation.setDeviceMetricsOverride",
    "Page.captureScreenshot",
    "Page.getLayoutMetrics",
    "Page.getNavigationHistory",
    "Page.handleJavaScriptDialog",
    "Page.navigate",
    "Page.navigateToHistoryEntry",
    "Page.printToPDF"
  ]);
  var PROMPT_MS = 1500;
  var PROBE_MS = 150;
  var attaching = /* @__PURE__ */ new Map();
  var pressedAt = /* @__PURE__ */ new Map();
  var trackerSource;
  function send(tabId, method, params, sessionId) {
    const run = () => chrome.debugger.sendCommand({ tabId, sessionId }, method, params);
    return method === "Page.captureScreenshot" ? capture(tabId, run) : run();
  }
  async function whileHearing(tabId, event, hear3, work) {
    const listener = (source, method, params) => void (source.tabId === tabId && method === event && hear3(params));
    chrome.debugger.onEvent.addListener(listener);
    try {
      return await work();
    } finally {
      chrome.debugger.onEvent.removeListener(listener);
    }
  }
  function attach(record2) {
    if (record2.attached) return record2.frozen ? wake(record2) : void 0;
    const started2 = attaching.get(record2.id) ?? attachNow(record2).finally(() => attaching.delete(record2.id));
    attaching.set(record2.id, started2);
    return started2;
  }
  async function attachNow(record2) {
    try {
      await chrome.debugger.attach({ tabId: record2.id }, "1.3");
      notify("event.interruption", { session: record2.session, kind: "attach" });
    } catch (error) {
      if (!isChromeError(error, "alreadyAttached")) throw explain(error);
    }
    try {
      if (record2.frozen) await wake(record2);
      const metrics = await metricsOf(record2);
      await Promise.all([
        instrument(record2),
        send(record2.id, "Emulation.setFocusEmulationEnabled", { enabled: true }),
        // Its frames are never acknowledged, so it costs nothing; without it a hidden tab barely paints.
        send(record2.id, "Page.startScreencast", { format: "jpeg", quality: 1, maxWidth: 16, maxHeight: 16 }),
        metrics && send(record2.id, "Emulation.setDeviceMetricsOverride", metrics)
      ]);
      gate.check();
    } catch (error) {
      await attempt(chrome.debugger.detach({ tabId: record2.id }));
      throw explain(error);
    }
    update(record2, { attached: true });
  }
  async function wake(record2) {
    await send(record2.id, "Page.setWebLifecycleState", { state: "active" });
    update(record2, { frozen: false });
  }
  async function instrument(record2, sessionId) {
    trackerSource ??= fetch(chrome.runtime.getURL("tracker.js")).then((response) => response.text());
    const commands = [
      ["Page.enable"],
      ["Runtime.addBinding", { name: REPORT }],
      ["Page.addScriptToEvaluateOnNewDocument", { source: await trackerSource, runImmediately: true }],
      ["Runtime.enable"],
      ["Log.enable"],
      ["Network.enable", { maxTotalBufferSize: 16 << 20, maxResourceBufferSize: 4 << 20, maxPostDataSize: 16 << 10 }],
      // Having new frames wait for the debugger would also stop every web worker, for good.
      [
        "Target.setAutoAttach",
        { autoAttach: true, flatten: true, waitForDebuggerOnStart: false, filter: [{ type: "iframe" }] }
      ],
      ...record2.overrides ? await overrideCommands(void 0, record2.overrides) : []
    ];
    await Promise.all([
      ...commands.map(([method, params]) => send(record2.id, method, params, sessionId)),
      addGreeting(record2, sessionId)
    ]);
  }
  async function addGreeting(record2, sessionId) {
    const script = { source: greetingSource(record2), runImmediately: true };
    const added = await send(
      record2.id,
      "Page.addScriptToEvaluateOnNewDocument",
      script,
      sessionId
    );
    if (!sessionId) record2.greeting = added.identifier;
  }
  async function greetAnew(record2) {
    if (!record2.attached) return;
    const identifier = record2.greeting;
    await Promise.all([addGreeting(record2), send(record2.id, "Page.removeScriptToEvaluateOnNewDocument", { identifier })]);
    save();
  }
  async function detach(record2) {
    if (!record2.attached || record2.dialog) return;
    releaseButton(record2.id);
    detached(record2);
    await attempt(chrome.debugger.detach({ tabId: record2.id }));
  }
  function releaseButton(tabId) {
    const point = pressedAt.get(tabId);
    pressedAt.delete(tabId);
    if (point) void attempt(send(tabId, "Input.dispatchMouseEvent", { ...point, type: "mouseReleased", buttons: 0 }));
  }
  function detached(record2) {
    pressedAt.delete(record2.id);
    forgetContexts(record2.id);
    void greetFrames(record2);
    update(record2, { attached: false, dialog: void 0, disarmedAt: Date.now() });
  }
  async function sendAll(record2, commands, lease) {
    const barred = commands.find(({ method }) => !ALLOWED.has(method));
    if (barred) throw new Failure("refused", `The extension does not send ${barred.method}.`);
    await attach(record2);
    if (commands.some(isInput)) {
      await stepBack(record2);
      if (record2.promptedAt) await checkInputArrives(record2, record2.promptedAt);
    }
    lease.check();
    for (const { params } of commands) {
      const type = params?.type;
      if (type === "mousePressed") pressedAt.set(record2.id, params);
      if (type === "mouseReleased") pressedAt.delete(record2.id);
    }
    try {
      return await Promise.all(commands.map(({ method, params, target }) => send(record2.id, method, params, target)));
    } catch (error) {
      if (isChromeError(error, "barredPage")) throw explain(error);
      throw new Failure(isChromeError(error, "pageGone") ? "navigated" : "internal", protocolMessage(error));
    }
  }
  function isInput({ method }) {
    return method.startsWith("Input.");
  }
  async function checkInputArrives(record2, promptedAt) {
    await sleep(promptedAt + PROMPT_MS - Date.now());
    const evaluate = (expression) => send(record2.id, "Runtime.evaluate", { expression, awaitPromise: true });
    const heard = evaluate(
      `new Promise((say) => { addEventListener("pointermove", () => say(true), {capture: true, once: true}); setTimeout(say, ${PROBE_MS}) })`
    );
    await evaluate("0");
    await send(record2.id, "Input.dispatchMouseEvent", { type: "mouseMoved", x: 0, y: 0 });
    if ((await heard).result.value) return update(record2, { promptedAt: void 0 });
    throw new Failure("debugger", "the browser's prompt to open another program lies over this tab, out of sight");
  }
  function explain(error) {
    if (error instanceof Failure || isChromeError(error, "noTab")) return error;
    if (isChromeError(error, "barredPage"))
      return new Failure(
        "debugger",
        'the browser bars it here: by a policy, on a warning page or another of its own, or on a file: page without "Allow access to file URLs"'
      );
    if (isChromeError(error, "foreignFrame")) {
      return new Failure("debugger", "another extension, such as a password manager, has put its own frame in this page");
    }
    return new Failure("debugger", `the browser refused: ${protocolMessage(error)}`);
  }

  // worker/page/clipboard.ts
  var KEPT_SESSIONS = 32;
  var MAX_SENT = 5e3;
  var clips = /* @__PURE__ */ new Map();
  var clipOf = ({ session }) => clips.get(session) ?? null;
  function keepClip({ id, session }, clip) {
    clips.delete(session);
    clips.set(session, clip);
    for (const oldest of [...clips.keys()].slice(0, -KEPT_SESSIONS)) clips.delete(oldest);
    const text = (clip.data["text/plain"] ?? "").slice(0, MAX_SENT).toWellFormed();
    notify("event.tabEvent", { tab: id, kind: "copied", text, source: clip.origin });
  }

  // worker/page/ports.ts
  var connections = /* @__PURE__ */ new Map();
  var lastId2 = 0;
  var hear;
  function onPageEvent(listener) {
    hear = listener;
  }
  async function callPage(record2, request, lease = new Lease()) {
    const connection = await connect2(record2, request.frame);
    const { port: port2, waiting: waiting2 } = connection;
    lease.check();
    const clip = clipOf(record2) === connection.clip ? void 0 : clipOf(record2);
    connection.clip = clipOf(record2);
    return new Promise((resolve, reject) => {
      const message = {
        id: ++lastId2,
        document: request.document,
        method: request.method,
        params: request.params,
        lease: request.lease,
        shared: record2.shared,
        attached: record2.attached,
        askSignedIn: request.askSignedIn,
        clip
      };
      try {
        port2.postMessage(message);
        waiting2.set(message.id, { resolve, reject });
      } catch {
        reject(new Failure("stale", "The page was replaced."));
      }
    });
  }
  function endLeaseInPages(tabId, id) {
    const message = { id, method: "endLease" };
    for (const opening of connections.get(tabId)?.values() ?? [])
      void attempt(opening.then(({ port: port2 }) => port2.postMessage(message)));
  }
  function connect2(record2, frame2) {
    const frames = connections.get(record2.id) ?? /* @__PURE__ */ new Map();
    connections.set(record2.id, frames);
    const existing = frames.get(frame2);
    if (existing) return existing;
    const drop = () => void (frames.get(frame2) === opening && frames.delete(frame2));
    const opening = open(record2, frame2, drop);
    frames.set(frame2, opening);
    opening.catch(drop);
    return opening;
  }
  async function open(record2, frameId, drop) {
    const injection = { target: { tabId: record2.id, frameIds: [frameId] }, injectImmediately: true };
    let documentId;
    try {
      const [[injected]] = await Promise.all([
        chrome.scripting.executeScript({ ...injection, files: ["page.js"] }),
        record2.attached || chrome.scripting.executeScript({ ...injection, files: ["tracker.js"], world: "MAIN" })
      ]);
      if (!record2.attached && record2.link && frameId === 0) await greetFrames(record2);
      documentId = injected?.documentId;
    } catch (error) {
      if (isChromeError(error, "noTab")) throw error;
      const { status: status2, discarded } = await chrome.tabs.get(record2.id);
      if (status2 === "unloaded" && !discarded)
        throw new Failure("crashed", "The tab has crashed. Navigate to load its page again, or close it.");
      throw new Failure(isChromeError(error, "noFrame") ? "stale" : "no_access", messageOf(error));
    }
    const port2 = chrome.tabs.connect(record2.id, documentId ? { documentId } : { frameId });
    const connection = { port: port2, clip: null, waiting: /* @__PURE__ */ new Map() };
    port2.onMessage.addListener((message) => {
      if ("event" in message) return void attempt(Promise.resolve(hear(record2, message, frameId)));
      if ("sleep" in message) return wake2(port2, message);
      const pending = connection.waiting.get(message.id);
      connection.waiting.delete(message.id);
      if (message.error) pending?.reject(new Failure(message.error.code, message.error.message));
      else
        pending?.resolve({
          document: message.document,
          origin: message.origin,
          result: message.result,
          signedIn: message.signedIn
        });
    });
    port2.onDisconnect.addListener(() => {
      void chrome.runtime.lastError;
      drop();
      abandon(connection);
    });
    return connection;
  }
  function wake2(port2, asked) {
    const request = { id: asked.id, method: "wake" };
    void attempt(sleep(asked.sleep).then(() => port2.postMessage(request)));
  }
  function abandon({ waiting: waiting2 }) {
    for (const pending of waiting2.values()) pending.reject(new Failure("navigated", "The page was replaced."));
    waiting2.clear();
  }
  function disconnect(tabId, frame2) {
    const frames = connections.get(tabId);
    for (const [id, opening] of frames ?? []) {
      if (frame2 !== void 0 && id !== frame2) continue;
      frames?.delete(id);
      void attempt(
        opening.then((connection) => {
          connection.port.disconnect();
          abandon(connection);
        })
      );
    }
    if (!frames?.size) connections.delete(tabId);
  }

  // worker/cdp/elements.ts
  var TIMEOUT_MS = 3e3;
  var awaited = /* @__PURE__ */ new Map();
  function hearExposure({ args: [label, element] }, target) {
    if (typeof label?.value !== "string" || !label.value.startsWith(EXPOSED)) return false;
    if (element?.objectId) awaited.get(label.value.slice(EXPOSED.length))?.({ objectId: element.objectId, target });
    return true;
  }
  async function handleOf(record2, { tab, frame: frame2, document: document2, id }) {
    await attach(record2);
    const token = crypto.randomUUID();
    const heard = new Promise((resolve) => awaited.set(token, resolve));
    try {
      await callPage(record2, { tab, frame: frame2, document: document2, method: "page.expose", params: { id, token } });
      const handle2 = await Promise.race([heard, sleep(TIMEOUT_MS)]);
      if (!handle2) throw new Failure("debugger", "it cannot reach that element's frame");
      return handle2;
    } finally {
      awaited.delete(token);
    }
  }
  async function inPageWorld(tabId, { objectId, target }) {
    const { node } = await send(tabId, "DOM.describeNode", { objectId }, target);
    const wanted = { backendNodeId: node.backendNodeId, objectGroup: "pillion" };
    const { object } = await send(tabId, "DOM.resolveNode", wanted, target);
    const contextId = Number(object.objectId?.split(".")[1]);
    if (!object.objectId || !contextId) throw new Failure("debugger", "it cannot reach that element's frame");
    return { objectId: object.objectId, target, contextId };
  }

  // worker/logs/shorten.ts
  var MAX_HEADERS = 60;
  function cut(text, limit = 2e3) {
    return text.length > limit ? `${text.slice(0, limit).toWellFormed()}\u2026 (${text.length - limit} more characters cut)` : text;
  }
  function position(at2) {
    if (!at2?.url) return void 0;
    const numbers = [at2.lineNumber, at2.columnNumber].filter((n) => n !== void 0).map((n) => `:${n + 1}`);
    return cut(at2.url, 300) + numbers.join("");
  }
  function callers(stack) {
    return stack?.callFrames.filter(({ url }) => url && !url.startsWith("chrome-extension:")) ?? [];
  }
  function headers(all) {
    const kept = Object.entries(all).filter(([name]) => !/^((set-)?cookie$|:)/i.test(name));
    return Object.fromEntries(kept.slice(0, MAX_HEADERS).map(([name, value]) => [name, cut(value, 500)]));
  }

  // worker/logs/cookies.ts
  var MAX_COOKIES = 60;
  var MAX_WITHHELD = 10;
  var MAX_TOLD = 200;
  var credentials = /* @__PURE__ */ new Map();
  function noteCredential(tab, value) {
    const known = credentials.get(tab) ?? { told: /* @__PURE__ */ new Set(), fresh: [] };
    credentials.set(tab, known);
    if (known.told.has(value)) return;
    if (known.told.size >= MAX_TOLD) known.told.clear();
    known.told.add(value);
    known.fresh.push(value);
  }
  function takeCredentials(tab) {
    return credentials.get(tab)?.fresh.splice(0);
  }
  function forgetCredentials(tab) {
    credentials.delete(tab);
  }
  onLinkStatus(() => credentials.clear());
  function attributesOf(cookie) {
    const { domain, path, session, expires, secure, httpOnly, sameSite, partitionKey } = cookie;
    const attributes = [
      domain.startsWith(".") && `Domain=${domain}`,
      `Path=${path}`,
      !session && `Expires=${new Date(expires * 1e3).toUTCString()}`,
      secure && "Secure",
      httpOnly && "HttpOnly",
      sameSite && `SameSite=${sameSite}`,
      partitionKey && "Partitioned"
    ];
    return cut(attributes.filter(Boolean).join("; "), 300);
  }
  function sentCookies(tab, all) {
    const meant = all.filter(({ blockedReasons }) => !blockedReasons.includes("DomainMismatch"));
    const [sent = [], withheld = []] = [false, true].map(
      (held2) => meant.filter(({ blockedReasons }) => !!blockedReasons.length === held2)
    );
    for (const { cookie } of meant) if (cookie.httpOnly) noteCredential(tab, cookie.value);
    const isElsewhere = ({ blockedReasons }) => Number(blockedReasons.includes("NotOnPath"));
    withheld.sort((a, b) => isElsewhere(a) - isElsewhere(b));
    return [...sent.slice(0, MAX_COOKIES), ...withheld.slice(0, MAX_WITHHELD)].map(
      ({ cookie, blockedReasons: refused }) => {
        const name = cut(cookie.name, 100);
        return refused.length ? { name, attributes: attributesOf(cookie), refused } : { name };
      }
    );
  }
  function setCookies(tab, event) {
    const lines = Object.entries(event.headers).find(([name]) => /^set-cookie$/i.test(name))?.[1];
    return (lines?.split("\n") ?? []).slice(0, MAX_COOKIES).map((line) => {
      const [pair = "", ...attributes] = line.split(";").map((part) => part.trim());
      const equals = pair.indexOf("=");
      if (attributes.some((attribute) => /^httponly$/i.test(attribute))) noteCredential(tab, pair.slice(equals + 1));
      const refused = event.blockedCookies.find(({ cookieLine }) => cookieLine === line)?.blockedReasons;
      return { name: cut(pair.slice(0, Math.max(equals, 0)), 100), attributes: cut(attributes.join("; "), 300), refused };
    });
  }

  // worker/logs/network.ts
  var MAX_BODY = 16384;
  var MAX_FOLLOWED = 1e3;
  var MAX_CALLERS = 6;
  var followed = /* @__PURE__ */ new Map();
  function follow(tab, id) {
    const key = `${tab} ${id}`;
    const request = followed.get(key) ?? {
      hops: 0,
      sent: { owed: [], updates: [] },
      received: { owed: [], updates: [] }
    };
    if (followed.set(key, request).size > MAX_FOLLOWED) followed.delete(followed.keys().next().value);
    return request;
  }
  function noteMocked(tab, id) {
    follow(tab, id).mocked = true;
  }
  function expectExtraInfo({ sent, received, hops }) {
    sent.owed.push(hops);
    received.owed.push(hops);
  }
  function pairedUpdates(request) {
    const paired = [];
    for (const { owed, updates } of [request.sent, request.received]) {
      while (owed.length && updates.length) {
        const back = request.hops - owed.shift();
        const { status: status2, responseHeaders, ...rest } = updates.shift();
        paired.push(request.answered || back ? { ...rest, back } : { ...rest, status: status2, responseHeaders });
      }
    }
    return paired;
  }
  function exchanges(tab, method, params, target) {
    const handler = HANDLERS[method];
    if (!handler) return [];
    const { requestId: id } = params;
    const request = follow(tab, id);
    const updates = [...handler(request, params, tab, target), ...pairedUpdates(request)];
    return updates.map((each) => ({ ...each, id }));
  }
  var milliseconds = (seconds) => Math.max(0, Math.round(seconds * 1e4) / 10);
  function tookUntil({ began }, timestamp) {
    return began === void 0 ? void 0 : milliseconds(timestamp - began);
  }
  function timingOf({ began }, timing) {
    if (!timing || began === void 0 || timing.requestTime < began) return void 0;
    const span = (from, to) => from < 0 ? 0 : milliseconds((to - from) / 1e3);
    const dns = span(timing.dnsStart, timing.dnsEnd);
    const connect3 = span(timing.connectStart, timing.connectEnd);
    return {
      blocked: milliseconds(timing.requestTime - began + (timing.sendStart - dns - connect3) / 1e3),
      dns,
      connect: connect3,
      send: span(timing.sendStart, timing.sendEnd),
      wait: span(timing.sendEnd, timing.receiveHeadersEnd)
    };
  }
  function answer(request, response) {
    const { status: status2, protocol, fromServiceWorker, fromDiskCache, fromPrefetchCache } = response;
    const { fromMemory, mocked } = request;
    request.fromMemory = request.mocked = void 0;
    const fromDisk = fromDiskCache || fromPrefetchCache;
    const cache = fromMemory ? "memory" : fromServiceWorker ? "worker" : fromDisk ? "disk" : void 0;
    const timing = timingOf(request, response.timing);
    return { status: status2, protocol, cache, mocked, timing, responseHeaders: headers(response.headers) };
  }
  function initiatorOf(initiator, most = MAX_CALLERS) {
    const stack = callers(initiator?.stack);
    return (stack.length ? stack.slice(0, most) : [initiator]).flatMap((place) => position(place) ?? []);
  }
  function bodyOf({ postDataEntries: parts = [] }) {
    const binary = parts.map(({ bytes: bytes2 }) => atob(bytes2 ?? "")).join("");
    if (!binary || binary.length > MAX_BODY || parts.some(({ bytes: bytes2 }) => bytes2 === void 0)) return { requestSize: -1 };
    const bytes = Uint8Array.from(binary, (char) => char.charCodeAt(0));
    return { requestSize: bytes.length, requestBody: new TextDecoder().decode(bytes) };
  }
  function begin(request, event, _, target) {
    const { request: asked, redirectResponse: hop, type, timestamp } = event;
    if (/^(data|chrome-extension):/.test(asked.url)) return [];
    const ended = hop && {
      ...answer(request, hop),
      done: true,
      took: tookUntil(request, timestamp),
      size: hop.encodedDataLength
    };
    if (hop && event.redirectHasExtraInfo) expectExtraInfo(request);
    request.hops++;
    request.began = timestamp;
    const sent = {
      target,
      type,
      url: cut(asked.url),
      method: asked.method,
      at: event.wallTime * 1e3,
      document: event.documentURL.slice(0, 300),
      requestHeaders: headers(asked.headers),
      initiator: initiatorOf(event.initiator, /^(XHR|Fetch|EventSource|Document)$/.test(type ?? "") ? MAX_CALLERS : 1)
    };
    if (type === "Script" && !event.loaderId) Object.assign(sent, { type: "Worker", done: true });
    if (asked.hasPostData) Object.assign(sent, bodyOf(asked));
    return ended ? [ended, sent] : [sent];
  }
  function fail(request, event) {
    const { errorText, blockedReason, corsErrorStatus: cors, timestamp } = event;
    if (!request.answered) expectExtraInfo(request);
    const error = blockedReason && blockedReason !== "inspector" ? `blocked (${blockedReason})` : errorText;
    const { mocked } = request;
    const took = tookUntil(request, timestamp);
    const culprit = cors && cut(cors.failedParameter, 200);
    return [{ done: true, error: error || "net::ERR_FAILED", cors: cors?.corsError, culprit, mocked, took }];
  }
  var HANDLERS = {
    "Network.requestWillBeSent": begin,
    "Network.loadingFailed": fail,
    "Network.requestServedFromCache"(request) {
      request.fromMemory = true;
      return [];
    },
    "Network.responseReceived"(request, { response, hasExtraInfo }) {
      request.answered = true;
      if (hasExtraInfo) expectExtraInfo(request);
      return [answer(request, response)];
    },
    "Network.dataReceived"(request, { dataLength }) {
      request.contentSize = (request.contentSize ?? 0) + dataLength;
      return [];
    },
    "Network.loadingFinished"(request, { timestamp, encodedDataLength }) {
      const { contentSize } = request;
      return [{ done: true, took: tookUntil(request, timestamp), size: Math.max(0, encodedDataLength), contentSize }];
    },
    "Network.requestWillBeSentExtraInfo"(request, event, tab) {
      request.sent.updates.push({
        requestHeaders: headers(event.headers),
        cookies: sentCookies(tab, event.associatedCookies)
      });
      return [];
    },
    "Network.responseReceivedExtraInfo"(request, event, tab) {
      request.received.updates.push({
        status: event.statusCode,
        responseHeaders: headers(event.headers),
        setCookies: setCookies(tab, event),
        cache: event.statusCode === 304 ? "revalidated" : void 0
      });
      return [];
    }
  };

  // worker/cdp/mocks.ts
  var DELAYED = "delayed ";
  var storageKey = (tab) => `mocks ${tab}`;
  var keyOf = ({ method = "", pattern }) => `${method} ${pattern}`;
  async function answersOf(tab) {
    const key = storageKey(tab);
    return (await chrome.storage.session.get(key))[key] ?? {};
  }
  async function keepAnswers(tab, mocks, newest) {
    const known = await answersOf(tab);
    const kept = mocks.map((mock2, at2) => [keyOf(mock2), at2 === mocks.length - 1 && newest || known[keyOf(mock2)]]);
    try {
      await chrome.storage.session.set({ [storageKey(tab)]: Object.fromEntries(kept) });
    } catch {
      throw new Failure("refused", "The browser has no room for more mocks. Clear some, or give a smaller body.");
    }
  }
  function forgetMocks(tab) {
    void attempt(chrome.storage.session.remove(storageKey(tab)));
  }
  function headerOf({ request }, wanted) {
    return Object.entries(request.headers).find(([name]) => name.toLowerCase() === wanted)?.[1];
  }
  function askedMethod(paused) {
    return paused.request.method === "OPTIONS" ? headerOf(paused, "access-control-request-method") : void 0;
  }
  function headersFor(paused, given) {
    const origin2 = headerOf(paused, "origin");
    const cors = origin2 && {
      "access-control-allow-origin": origin2,
      "access-control-allow-credentials": "true",
      "access-control-expose-headers": Object.keys(given).join(", ")
    };
    return Object.entries({ ...cors, ...given }).map(([name, value]) => ({ name, value }));
  }
  function allowPreflight(paused) {
    const responseHeaders = headersFor(paused, {
      "access-control-allow-methods": askedMethod(paused) ?? "",
      "access-control-allow-headers": headerOf(paused, "access-control-request-headers") ?? "",
      "access-control-max-age": "0"
    });
    return ["Fetch.fulfillRequest", { responseCode: 204, responseHeaders }];
  }
  var PASS = ["Fetch.continueRequest", {}];
  var FAIL = ["Fetch.failRequest", { errorReason: "ConnectionFailed" }];
  async function commandFor(tab, paused, mock2) {
    if (!mock2.status && !mock2.abort) return PASS;
    if (paused.networkId) noteMocked(tab, paused.networkId);
    if (askedMethod(paused)) return allowPreflight(paused);
    if (mock2.abort) return FAIL;
    const { headers: headers2 = {}, body = "" } = (await answersOf(tab))[keyOf(mock2)] ?? {};
    const status2 = { responseCode: mock2.status, responsePhrase: "Mocked" };
    return ["Fetch.fulfillRequest", { ...status2, responseHeaders: headersFor(paused, headers2), body: body ?? "" }];
  }
  function addressesOf(record2, paused, target) {
    const url = paused.request.url.slice(0, 2e3);
    if (paused.resourceType === "Document") return [url];
    const asker = headerOf(paused, "origin") ?? headerOf(paused, "referer");
    const known = originOfFrame(record2.id, target, paused.frameId) ?? (asker?.startsWith("http") ? asker : void 0);
    return [url, known ?? OriginPending];
  }
  async function answerRequest(record2, paused, target) {
    const { url, method: sentAs } = paused.request;
    const fits = ({ pattern, method: method2 }) => url.includes(pattern) && (!method2 || method2 === (askedMethod(paused) ?? sentAs));
    const mock2 = record2.overrides?.mocks?.findLast(fits);
    const resends = !!paused.redirectedRequestId && !!paused.request.hasPostData;
    const asked = { tab: record2.id, addresses: addressesOf(record2, paused, target), resends };
    const allowed = !!mock2 && await attempt(call("worker.mayMock", asked));
    const [method, params] = mock2 && allowed ? await commandFor(record2.id, paused, mock2) : allowed === false ? PASS : FAIL;
    const delay = allowed && !askedMethod(paused) && mock2?.delay || 0;
    const verdict = {
      tab: record2.id,
      target,
      method,
      params: { ...params, requestId: paused.requestId },
      due: Date.now() + delay
    };
    const key = `${DELAYED}${record2.id} ${paused.requestId}`;
    if (delay) await attempt(chrome.storage.session.set({ [key]: verdict }));
    await carryOut(verdict, delay ? key : void 0);
  }
  async function carryOut({ tab, target, method, params, due }, key) {
    if (key) await sleep(due - Date.now());
    await send(tab, method, params, target).catch(
      () => attempt(send(tab, FAIL[0], { ...FAIL[1], requestId: params.requestId }, target))
    );
    if (key) await chrome.storage.session.remove(key);
  }
  async function resumeDelays() {
    const saved2 = Object.entries(await chrome.storage.session.get(null));
    await Promise.all(saved2.filter(([key]) => key.startsWith(DELAYED)).map(([key, verdict]) => carryOut(verdict, key)));
  }

  // worker/logs/console.ts
  var MAX_TEXT = 4e3;
  var NAMELESS_FRAME = /\n +at (.*\()?(<anonymous>|chrome-extension:\S+?):\d+:\d+\)?(?=\n|$)/g;
  var descriptions = /* @__PURE__ */ new Map();
  var MAX_WAITING = 100;
  function keyOf2(kind, { tab, target }, context) {
    return `${kind} ${tab} ${target} ${context}`;
  }
  function hearDescription(kind, text, speaker, context) {
    if (descriptions.size >= MAX_WAITING) descriptions.clear();
    descriptions.set(keyOf2(kind, speaker, context), text);
  }
  function takeDescription(kind, speaker, context) {
    const text = descriptions.get(keyOf2(kind, speaker, context));
    descriptions.delete(keyOf2(kind, speaker, context));
    return text;
  }
  function lineOf(level, text, source, notable) {
    return { level, text: cut(text.replace(NAMELESS_FRAME, ""), MAX_TEXT), source, notable: notable || void 0 };
  }
  function consoleLine(method, params, speaker) {
    switch (method) {
      case "Runtime.consoleAPICalled":
        return call2(params, speaker);
      case "Runtime.exceptionThrown":
        return exception(params, speaker);
      case "Log.entryAdded": {
        const { entry } = params;
        const notable = entry.level === "error" && entry.source !== "network" && entry.category !== "cors";
        const source = position(callers(entry.stackTrace)[0] ?? entry);
        const text = entry.source === "worker" ? `In a worker: ${entry.text}` : entry.text;
        return { line: lineOf(entry.level, text, source, notable), at: entry.timestamp };
      }
    }
    return void 0;
  }
  function call2(event, speaker) {
    const { type, args, stackTrace, timestamp: at2, executionContextId: context } = event;
    const described = JSON.parse(takeDescription("logged", speaker, context) ?? "[]");
    const full = Array.isArray(described) && described.length === args.length ? described : [];
    const level = type === "assert" ? "error" : type;
    const values = args.map((value, index) => typeof full[index] === "string" ? full[index] : show(value));
    const text = args[0]?.type === "string" ? format(values) : values.join(" ");
    return { line: lineOf(level, text, position(callers(stackTrace)[0]), level === "error"), at: at2, context };
  }
  function exception({ exceptionDetails: details, timestamp: at2 }, speaker) {
    const { exception: value, text, stackTrace } = details;
    const [headline = ""] = value?.description?.split("\n") ?? [];
    const thrown = takeDescription("thrown", speaker, details.executionContextId) ?? "";
    const isSame = value?.subtype === "error" && !!thrown && thrown.startsWith(headline);
    const shown = value ? `${text} ${isSame ? thrown : show(value)}` : text;
    const source = position(callers(stackTrace)[0] ?? details);
    return { line: lineOf("exception", shown, source), at: at2, context: details.executionContextId ?? 0 };
  }
  function format([pattern = "", ...rest]) {
    const first = pattern.replace(/%[sdifoOc]/g, (mark) => {
      const value = rest.shift();
      return value === void 0 ? mark : mark === "%c" ? "" : value;
    });
    return [first, ...rest].join(" ");
  }
  function show(value) {
    const { preview, subtype } = value;
    if (!preview || subtype && subtype !== "array") return value.description ?? String(value.value);
    const items = preview.properties.map((property) => {
      const text = property.type === "string" ? JSON.stringify(property.value) : property.value;
      return subtype === "array" ? text : `${property.name}: ${text}`;
    });
    if (preview.overflow) items.push("\u2026");
    return subtype === "array" ? `[${items.join(", ")}]` : `{${items.join(", ")}}`;
  }

  // worker/logs/sockets.ts
  var MAX_MESSAGE = 2e3;
  var TEXT_FRAME = 1;
  function frame({ response: { opcode, payloadData } }) {
    const at2 = Date.now();
    if (opcode === TEXT_FRAME) return { at: at2, text: cut(payloadData, MAX_MESSAGE) };
    const padding = payloadData.endsWith("==") ? 2 : Number(payloadData.endsWith("="));
    return { at: at2, text: "", binary: payloadData.length / 4 * 3 - padding };
  }
  function opened(tab, event, target) {
    const [origin2 = OriginPending, other] = originsOf(tab, target, void 0);
    return {
      type: "WebSocket",
      method: "GET",
      url: cut(event.url),
      at: Date.now(),
      document: other ? OriginPending : origin2,
      initiator: initiatorOf(event.initiator)
    };
  }
  function handshake2({ request }) {
    const sent = new Map(Object.entries(request.headers).map(([name, value]) => [name.toLowerCase(), value]));
    const [origin2, jar] = [sent.get("origin"), sent.get("cookie")];
    const names = jar?.split("; ").map((pair) => cut(pair.slice(0, Math.max(pair.indexOf("="), 0)), 100));
    return {
      requestHeaders: headers(request.headers),
      document: origin2?.startsWith("http") ? origin2 : void 0,
      cookies: names?.map((name) => ({ name }))
    };
  }
  var HANDLERS2 = {
    "Network.webSocketCreated": (event, tab, target) => opened(tab, event, target),
    "Network.webSocketWillSendHandshakeRequest": handshake2,
    "Network.webSocketHandshakeResponseReceived": ({
      response
    }) => ({
      status: response.status,
      responseHeaders: headers(response.headers)
    }),
    "Network.webSocketFrameSent": (event) => ({ messages: [{ ...frame(event), sent: true }] }),
    "Network.webSocketFrameReceived": (event) => ({ messages: [frame(event)] }),
    "Network.webSocketFrameError": ({ errorMessage }) => ({
      error: cut(errorMessage, 200) || ConnectionFailed
    }),
    "Network.webSocketClosed": () => ({ done: true }),
    "Network.eventSourceMessageReceived": ({ eventName, data: data2 }) => ({
      messages: [{ at: Date.now(), event: cut(eventName, 100), text: cut(data2, MAX_MESSAGE) }]
    })
  };
  function socketUpdates(tab, method, params, target) {
    const update2 = HANDLERS2[method]?.(params, tab, target);
    return update2 && [{ ...update2, id: params.requestId }];
  }

  // worker/logs/logs.ts
  var MAX_LINES = 1e3;
  var MAX_ERRORS = 100;
  var MAX_MESSAGES = 200;
  var BATCH_MS = 25;
  var batches = /* @__PURE__ */ new Map();
  var timer;
  beforeAnswers(flushLogs);
  function flushLogs() {
    clearTimeout(timer);
    timer = void 0;
    for (const batch of batches.values()) {
      const extra = batch.console.splice(0, Math.max(0, batch.console.length - MAX_LINES));
      const errors = extra.filter(({ level }) => /^(error|exception)$/.test(level)).slice(-MAX_ERRORS);
      batch.console.unshift(...errors);
      notify("event.logs", {
        ...batch,
        skippedConsole: extra.length - errors.length,
        credentials: takeCredentials(batch.tab)
      });
    }
    batches.clear();
  }
  function batchOf(tab) {
    const batch = batches.get(tab) ?? { tab, console: [], network: [] };
    batches.set(tab, batch);
    timer ??= setTimeout(flushLogs, BATCH_MS);
    return batch;
  }
  function addUpdate({ network }, update2) {
    const earlier = update2.messages && network.findLast(({ id, messages }) => id === update2.id && messages);
    if (!earlier?.messages || !update2.messages) return void network.push(update2);
    if (earlier.messages.push(...update2.messages) <= MAX_MESSAGES) return;
    earlier.messages.shift();
    earlier.skipped = (earlier.skipped ?? 0) + 1;
  }
  function logEvent(record2, method, params, target) {
    if (method.startsWith("Network.")) {
      const all = socketUpdates(record2.id, method, params, target) ?? exchanges(record2.id, method, params, target);
      for (const update2 of all) addUpdate(batchOf(record2.id), update2);
      return;
    }
    const logged = consoleLine(method, params, { tab: record2.id, target });
    if (logged && logged.at >= (record2.disarmedAt ?? 0))
      batchOf(record2.id).console.push({ ...logged.line, origins: originsOf(record2.id, target, logged.context) });
    if (method === "Page.frameNavigated" && !target) {
      const { frame: frame2 } = params;
      if (frame2.parentId) return;
      batchOf(record2.id).console.push({ level: "page", text: frame2.loaderId, source: frame2.url.slice(0, 2e3) });
      flushLogs();
    }
  }

  // worker/tabs/downloads.ts
  var ANSWER_MS2 = 3e4;
  var TRAILING_MS = 1e3;
  var NAMING_MS = 2e3;
  var MAX_ADDRESS = 500;
  var KEPT_DOWNLOADS = 20;
  var requests = [];
  var unclaimed = [];
  var begun = [];
  var owners = /* @__PURE__ */ new Map();
  var isFor = (url, item) => [item.url, item.finalUrl].some((own) => own.slice(0, MAX_ADDRESS) === url);
  function downloadBegins(record2, url) {
    expect(record2, url);
  }
  function pageBeginsDownload(record2, url) {
    if (!record2.attached) expect(record2, url);
    void reportIfWithheld(record2, url);
  }
  function answerBegins(record2, { type, response }) {
    if (type !== "Document") return;
    const disposition = Object.entries(response.headers).find(([name]) => /^content-disposition$/i.test(name));
    if (/^attachment/i.test(disposition?.[1] ?? "")) void reportIfWithheld(record2, response.url);
  }
  async function reportIfWithheld(record2, url) {
    if (record2.leftAt || record2.shared && !isActing(record2.id)) return;
    const askedAt = Date.now() - TRAILING_MS;
    await sleep(TRAILING_MS);
    const own = begun.filter(({ tab }) => tab === record2.id);
    if (!own.length || own.some(({ item, at: at2 }) => at2 > askedAt && isFor(url.slice(0, MAX_ADDRESS), item))) return;
    notify("event.tabEvent", {
      tab: record2.id,
      kind: "download",
      text: url.slice(0, 300),
      source: URL.parse(url)?.origin
    });
  }
  function navigationBegins(record2, frame2, url) {
    if (!record2.attached) expect(record2, url, frame2);
  }
  function navigationEnds(record2, frame2) {
    requests = requests.filter((request) => request.tab !== record2.id || request.frame !== frame2);
  }
  function expect(record2, address, frame2) {
    if (record2.leftAt || record2.shared && !isActing(record2.id)) return;
    const url = address.slice(0, MAX_ADDRESS);
    dropExpired();
    const early = frame2 === void 0 && unclaimed.find(({ item }) => isFor(url, item));
    if (!early) return void requests.push({ tab: record2.id, frame: frame2, url, at: Date.now() });
    unclaimed = unclaimed.filter((other) => other !== early);
    claim(record2.id, early.item);
    void attempt(reportIfEnded(early.item.id));
  }
  function dropExpired() {
    requests = requests.filter(({ at: at2 }) => Date.now() - at2 < ANSWER_MS2);
    unclaimed = unclaimed.filter(({ at: at2 }) => Date.now() - at2 < TRAILING_MS);
  }
  function created(item) {
    dropExpired();
    const tab = requests.find(({ url }) => isFor(url, item))?.tab;
    if (tab === void 0) return unclaimed.push({ item, at: Date.now() });
    requests = requests.filter((request) => request.tab !== tab || !isFor(request.url, item));
    claim(tab, item);
    return item.state === "in_progress" || reportIfEnded(item.id);
  }
  function claim(tab, item) {
    const { id, url } = item;
    begun = [...begun.slice(-KEPT_DOWNLOADS), { tab, item, at: Date.now() }];
    owners.set(id, tab);
    notify("event.download", { tab, id, url: url.slice(0, 300) });
    void attempt(reportIfAsking(tab, id));
  }
  async function reportIfAsking(tab, id) {
    await sleep(NAMING_MS);
    const [item] = owners.has(id) ? await chrome.downloads.search({ id }) : [];
    if (item?.state === "in_progress" && !item.filename) notify("event.tabEvent", { tab, kind: "saveAs" });
  }
  async function reportIfEnded(id) {
    const [item] = await chrome.downloads.search({ id });
    const tab = owners.get(id);
    if (tab === void 0 || !item || item.state === "in_progress") return;
    owners.delete(id);
    notify("event.download", {
      tab,
      id,
      url: item.url.slice(0, 300),
      done: true,
      path: item.filename,
      error: item.error
    });
  }
  function watchDownloads() {
    chrome.downloads.onCreated.addListener(whenLoaded(created));
    chrome.downloads.onChanged.addListener(whenLoaded(({ id, state: state2 }) => state2 && owners.has(id) && reportIfEnded(id)));
  }

  // worker/tabs/redirects.ts
  var REDIRECT_RULE = 1e6;
  var MAY_LEAVE = ["*:*", "*//*", "*\\\\*", "*	*"];
  var standing;
  var applied;
  function tellBridge({
    tabId,
    url,
    statusCode,
    responseHeaders
  }) {
    const location2 = responseHeaders?.find(({ name }) => name.toLowerCase() === "location")?.value;
    const address = location2 && URL.parse(location2, url)?.href;
    if (address && (statusCode === 307 || statusCode === 308))
      void attempt(call("worker.mayMock", { tab: tabId, addresses: [address], resends: true }));
  }
  function ruleFor(tab, origin2) {
    return {
      id: REDIRECT_RULE,
      priority: REDIRECT_RULE,
      action: { type: "modifyHeaders", responseHeaders: [{ header: "location", operation: "remove" }] },
      condition: {
        tabIds: [tab],
        excludedRequestMethods: ["get"],
        resourceTypes: Object.values(chrome.declarativeNetRequest.ResourceType),
        responseHeaders: [{ header: "location", values: MAY_LEAVE, excludedValues: [origin2, `${origin2}/*`] }]
      }
    };
  }
  function redirectsHeld() {
    const { id, passwordFor = "" } = ownedTabs().find(({ passwordFor: passwordFor2, attached }) => passwordFor2 && !attached) ?? {};
    if (id !== standing) {
      standing = id;
      chrome.webRequest.onHeadersReceived.removeListener(tellBridge);
      if (id)
        chrome.webRequest.onHeadersReceived.addListener(tellBridge, { tabId: id, urls: ["<all_urls>"] }, [
          "responseHeaders"
        ]);
      applied = chrome.declarativeNetRequest.updateSessionRules({
        removeRuleIds: [REDIRECT_RULE],
        addRules: id ? [ruleFor(id, passwordFor)] : []
      });
    }
    return id ? applied : void 0;
  }
  function guardRedirects() {
    onChange(() => redirectsHeld()?.catch(() => void 0));
  }

  // worker/tabs/blocking.ts
  var IN_USE_MS = 3e3;
  var NEW_TAB_MS = 500;
  var ARRIVAL_MS = 6e4;
  var filters;
  var raisedFor;
  var standing2;
  var applied2 = Promise.resolve();
  var cooling;
  var newTabs = /* @__PURE__ */ new Set();
  var adopting = /* @__PURE__ */ new Set();
  async function resumeDroppedLoads() {
    for (const { id, url, pendingUrl, status: status2, lastAccessed = 0 } of await chrome.tabs.query({})) {
      if (id !== void 0 && !url && pendingUrl && status2 === "complete" && Date.now() - lastAccessed < ARRIVAL_MS)
        await chrome.tabs.update(id, { url: pendingUrl });
    }
  }
  function serveBlocking() {
    const arrived2 = () => {
      for (const delay of [0, 1e3, 4e3]) setTimeout(() => attempt(resumeDroppedLoads()), delay);
    };
    chrome.runtime.onInstalled.addListener(arrived2);
    handle("worker.filters", (given) => {
      filters = given.filters;
      return sync();
    });
    onChange(updateBlocking);
    chrome.tabs.onCreated.addListener(({ id }) => {
      if (!filters?.length || id === void 0) return;
      newTabs.add(id);
      setTimeout(() => {
        newTabs.delete(id);
        rebuild();
      }, NEW_TAB_MS);
    });
  }
  function updateBlocking() {
    if (filters?.length) void attempt(sync());
  }
  function rebuild() {
    standing2 = void 0;
    updateBlocking();
  }
  var isBeingAdopted = (tabId) => adopting.has(tabId);
  async function blockDuring(tabId, adoption) {
    adopting.add(tabId);
    try {
      await adoption();
    } finally {
      adopting.delete(tabId);
      rebuild();
    }
  }
  function blockingApplied() {
    if (!filters?.length) return void 0;
    clearTimeout(cooling);
    cooling = setTimeout(updateBlocking, IN_USE_MS + 50);
    return sync();
  }
  var inUse = (record2) => isActing(record2.id) || !record2.shared && Date.now() - record2.usedAt < IN_USE_MS;
  var fencedTabs = () => ownedTabs().filter((tab) => !tab.leftAt && !withPerson(tab) && (!tab.shared || inUse(tab)));
  var mayBeOurs = (id) => newTabs.has(id) || adopting.has(id) || fencedTabs().some((tab) => tab.id === id);
  function sync() {
    const given = filters ?? [];
    const tabs2 = fencedTabs();
    const tabIds = given.length ? tabs2.map(({ id }) => id) : [];
    const hosts = given.length ? tabs2.filter(inUse).map(({ url }) => URL.parse(url)?.hostname ?? "") : [];
    const openers = [...new Set(hosts)].filter(Boolean);
    const wanted = JSON.stringify([tabIds, openers]);
    if (wanted === standing2 && given === raisedFor) return applied2;
    standing2 = wanted;
    raisedFor = given;
    const raiseNext = () => raise2(given, tabIds, openers);
    applied2 = applied2.then(raiseNext, raiseNext);
    return applied2;
  }
  async function raise2(given, tabIds, openers) {
    const { declarativeNetRequest: network } = chrome;
    const [old, all] = await Promise.all([network.getSessionRules(), openers.length ? chrome.tabs.query({}) : []]);
    const scopes = [];
    if (tabIds.length) scopes.push({ tabIds, resourceTypes: Object.values(network.ResourceType) });
    if (openers.length) {
      const theirs = all.flatMap(({ id }) => id ?? []).filter((id) => !mayBeOurs(id));
      const excludedTabIds = [chrome.tabs.TAB_ID_NONE, ...theirs];
      scopes.push({ initiatorDomains: openers, excludedTabIds, resourceTypes: ["main_frame"] });
    }
    const addRules = scopes.flatMap((scope) => given.map((filter) => ({ scope, filter }))).map(
      ({ scope, filter }, at2) => ({
        id: at2 + 1,
        priority: filter.priority,
        action: { type: filter.block ? "block" : "allow" },
        // The browser's spelling is lower case, and a case-sensitive expression is the smaller.
        condition: {
          ...scope,
          requestDomains: filter.domains,
          regexFilter: filter.regex,
          isUrlFilterCaseSensitive: true
        }
      })
    );
    const removeRuleIds = old.map(({ id }) => id).filter((id) => id !== REDIRECT_RULE);
    if (removeRuleIds.length || addRules.length) await network.updateSessionRules({ removeRuleIds, addRules });
  }

  // worker/cdp/overrides.ts
  async function change(record2, wanted, viewport) {
    const before = { ...record2 };
    const overrides = wanted?.mocks?.length || Object.keys(wanted?.emulation ?? {}).length ? wanted : void 0;
    update(record2, { overrides, viewport });
    if (!record2.attached) return;
    const commands = await overrideCommands(before.overrides, overrides);
    const [then, now] = await Promise.all([metricsOf(before), metricsOf(record2)]);
    for (const target of targetsOf(record2.id))
      for (const [method, params] of commands) void attempt(send(record2.id, method, params, target));
    if (JSON.stringify(then) !== JSON.stringify(now))
      commands.push(now ? ["Emulation.setDeviceMetricsOverride", now] : ["Emulation.clearDeviceMetricsOverride"]);
    await Promise.all(commands.map(([method, params]) => send(record2.id, method, params)));
    if (before.overrides?.emulation.location || overrides?.emulation.location) await greetAnew(record2);
  }
  async function changeOrUndo(record2, wanted, viewport, lease) {
    const before = { ...record2 };
    await attach(record2);
    lease.check();
    try {
      await change(record2, wanted, viewport);
    } catch (error) {
      await attempt(change(record2, before.overrides, before.viewport));
      throw new Failure("refused", `The browser refused that: ${protocolMessage(error)}.`);
    }
  }
  function timeZoneOf(timeZone) {
    try {
      const spelled = new Intl.DateTimeFormat("en", { timeZone }).resolvedOptions().timeZone;
      return spelled.toLowerCase() === timeZone.toLowerCase() ? spelled : timeZone;
    } catch {
      throw new Failure("refused", "The browser knows no such time zone. Give a name such as Europe/Berlin or UTC.");
    }
  }
  async function localeOf(tag) {
    const known = await attempt(Promise.resolve(tag.replaceAll("_", "-")).then(Intl.DateTimeFormat.supportedLocalesOf));
    if (!known?.[0]) throw new Failure("refused", "The browser knows no such locale. Give a tag such as de-DE or ja.");
    return known[0];
  }
  async function emulate(record2, { emulation, viewport }, lease) {
    if (emulation.timezone) emulation.timezone = timeZoneOf(emulation.timezone);
    if (emulation.locale) emulation.locale = await localeOf(emulation.locale);
    await changeOrUndo(record2, { ...record2.overrides, emulation }, viewport, lease);
  }
  async function mock(record2, { mocks, answer: answer2 }, lease) {
    await attach(record2);
    lease.check();
    await keepAnswers(record2.id, mocks, answer2);
    await changeOrUndo(record2, { emulation: record2.overrides?.emulation ?? {}, mocks }, record2.viewport, lease);
  }
  function endOverrides(record2) {
    if (!record2.overrides) return;
    forgetMocks(record2.id);
    void attempt(change(record2, void 0, record2.viewport));
  }
  function holdsBackRequests({ overrides }) {
    return !!overrides?.mocks?.length || overrides?.emulation.network === "offline";
  }

  // worker/tabs/expired.ts
  var LEFT_MS = 10 * 6e4;
  var MAX_LEFT = 10;
  var LATEST_SESSIONS = 3;
  function expired(tabs2, now) {
    const newestFirst = tabs2.filter(({ leftAt }) => leftAt).sort((a, b) => (b.leftAt ?? 0) - (a.leftAt ?? 0));
    const latest = [...new Set(newestFirst.map(({ session }) => session))].slice(0, LATEST_SESSIONS);
    return newestFirst.filter(({ session, leftAt = 0, keep: keep3 }, at2) => {
      const isOld = now - leftAt > LEFT_MS;
      return isOld && !keep3 || at2 >= MAX_LEFT && (isOld || !latest.includes(session));
    });
  }

  // worker/tabs/tabs.ts
  async function openTab({ session, opener, attach: attached }, link) {
    const record2 = hold(await createInactiveTab(), { session, opener, link, empty: true });
    await Promise.all([
      attempt(chrome.tabs.update(record2.id, { autoDiscardable: false })),
      attached && attempt(Promise.resolve(attach(record2)))
    ]);
    return record2;
  }
  async function release(record2) {
    if (!record2.dialog) disconnect(record2.id);
    await detach(record2);
  }
  async function closeGate() {
    gate.open = false;
    await Promise.all(ownedTabs().map(({ id }) => stopWork(id)));
    if (!gate.open) await Promise.all(ownedTabs().map(release));
  }
  function endCalls() {
    return Promise.all(
      ownedTabs().map((record2) => {
        releaseButton(record2.id);
        return attempt(record2.once || isTransient(record2) ? orphan(record2) : stopWork(record2.id));
      })
    );
  }
  var isTransient = ({ session }) => session.startsWith(SignInSession) || session.startsWith(ScheduleSession);
  async function orphan(record2) {
    update(record2, { leftAt: record2.leftAt ?? Date.now(), handOver: void 0 });
    await stopWork(record2.id);
    if (!record2.leftAt) return;
    if (isTransient(record2)) {
      if (!record2.dialog && !record2.empty) await objectsToLeaving(record2, true);
      return closeTab(record2);
    }
    endOverrides(record2);
    await release(record2);
    if (record2.shared) return forget(record2.id);
    await attempt(chrome.tabs.update(record2.id, { autoDiscardable: !record2.keep }));
  }
  async function closeTab(record2) {
    await release(record2);
    if (!record2.shared) await chrome.tabs.remove(record2.id);
    forget(record2.id);
  }

  // worker/tabs/left.ts
  var IDLE_MS = 5 * 6e4;
  var PROBE_MS2 = 3e3;
  var inTurn2 = queue();
  var holdingWork = /* @__PURE__ */ new WeakMap();
  var busyAt = Date.now();
  async function objectsToLeaving(record2, force) {
    const request = { tab: record2.id, frame: 0, method: "page.leave", params: { force } };
    const answer2 = await Promise.race([attempt(callPage(record2, request)), sleep(PROBE_MS2)]);
    return answer2?.result?.objects ?? (answer2 ? false : void 0);
  }
  function hasEdits() {
    const fields = document.querySelectorAll("textarea, input:read-write");
    return !!globalThis.pillionHasEdits?.() || [...fields].some(({ value, defaultValue }) => !!value && value !== defaultValue);
  }
  async function holdsWork(record2) {
    if (record2.dialog || record2.visited) return true;
    if (record2.empty || record2.discarded || record2.crashed) return false;
    if (record2.unsaved || await objectsToLeaving(record2)) return true;
    if (!record2.keep) return false;
    const asked = chrome.scripting.executeScript({ target: { tabId: record2.id, allFrames: true }, func: hasEdits });
    const answers = await Promise.race([asked.catch(() => []), sleep(PROBE_MS2)]);
    return answers?.some(({ result }) => result) ?? true;
  }
  async function closeAndTell(record2, byPerson) {
    await closeTab(record2);
    if (!record2.empty) notify("event.leftTabClosed", { session: record2.session, url: record2.url, byPerson });
  }
  function closeExpired() {
    return inTurn2(async () => {
      if (!linkStatus().up) return;
      for (const record2 of expired(ownedTabs(), Date.now())) {
        const { leftAt } = record2;
        if (holdingWork.get(record2) === leftAt) continue;
        const isWork = await holdsWork(record2);
        if (record2.leftAt !== leftAt) continue;
        if (isWork) {
          holdingWork.set(record2, leftAt);
          update(record2, { keep: true });
        }
        await attempt(isWork ? release(record2) : closeAndTell(record2, false));
      }
    });
  }
  async function closeLeft() {
    const close = async (record2) => {
      if (!record2.dialog) await objectsToLeaving(record2, true);
      if (record2.leftAt) await attempt(closeAndTell(record2, true));
    };
    await Promise.all(
      ownedTabs().filter(({ leftAt }) => leftAt).map(close)
    );
    await closeWindowIfEmpty();
  }
  async function sweep() {
    await closeExpired();
    for (const record2 of ownedTabs()) {
      busyAt = Date.now();
      const isIdle = Date.now() - record2.usedAt > IDLE_MS && !isActing(record2.id) && !withPerson(record2);
      if (isIdle && !holdsBackRequests(record2)) await release(record2);
    }
    if (Date.now() - busyAt > IDLE_MS) await closeWindowIfEmpty();
  }

  // worker/tabs/openers.ts
  var DELIVERY_MS = 2e3;
  var inOrder = queue();
  var underWay = /* @__PURE__ */ new Set();
  function inTurn3(job) {
    const done = inOrder(job).finally(() => underWay.delete(done));
    underWay.add(done);
    return done;
  }
  function lettersDelivered() {
    return underWay.size ? Promise.race([Promise.allSettled(underWay), sleep(DELIVERY_MS)]) : void 0;
  }
  var isWeb = (url) => typeof url === "string" && /^https?:/.test(url);
  function openLink(opener, frame2, origin2, { url, id, severed, storage }) {
    return inTurn3(async () => {
      if (!gate.open || opener.leftAt || !(isWeb(url) || id)) return;
      const link = id ? { id, frame: frame2, origin: origin2, severed, url: opener.url.startsWith(`${origin2}/`) ? opener.url : origin2 } : void 0;
      const record2 = await openTab({ session: opener.session, opener: opener.id, attach: opener.attached }, link);
      if (link && storage && Object.keys(storage).length) {
        inheritedStorage.set(record2, storage);
        await attempt(greetAnew(record2));
      }
      if (isWeb(url)) await load2(record2, url);
    });
  }
  async function load2(record2, url) {
    await blockingApplied();
    await chrome.tabs.update(record2.id, { url });
  }
  function handIn(event, letter, onlyTo) {
    if (onlyTo === "*" || onlyTo === origin) dispatchEvent(new CustomEvent(event, { detail: letter }));
  }
  function deliver(tabId, frame2, letter, onlyTo) {
    const target = { tabId, frameIds: [frame2] };
    const args = [LETTER, JSON.stringify(letter), onlyTo];
    const delivery = chrome.scripting.executeScript({ target, injectImmediately: true, func: handIn, args });
    return Promise.race([attempt(delivery), sleep(DELIVERY_MS)]);
  }
  async function tellOpener({ opener = 0, link }, contents, origin2) {
    if (!link || !registry.tabs[opener]) return;
    const mayHear = recipient(contents, origin2 ?? link.origin);
    if (mayHear === "*" || mayHear === link.origin)
      await deliver(opener, link.frame, { ...contents, id: link.id, origin: origin2 }, link.origin);
  }
  function recipient(contents, sender2) {
    return contents.op === "message" ? String(contents.targetOrigin) : contents.op === "reach" ? sender2 : "*";
  }
  function relay(sender2, text, origin2) {
    const { id, ...contents } = JSON.parse(text);
    const isFromChild = id === OPENER;
    const findChild = () => isFromChild ? sender2 : ownedTabs().find(({ opener, link }) => opener === sender2.id && link?.id === id);
    if (contents.op === "exceeded") return reportExceeded(sender2, findChild(), origin2);
    return inTurn3(async () => {
      const child = findChild();
      if (isFromChild && child?.link?.severed) return;
      if (!child?.link || !gate.open || contents.op === "go" && !isWeb(contents.url)) return;
      if (contents.op === "close") {
        if (withPerson(child) || child.empty || !await objectsToLeaving(child)) {
          await closeTab(child);
          await tellOpener(child, { op: "closed" });
        }
      } else if (contents.op !== "message" && contents.op !== "reach" && contents.op !== "go") return;
      else if (isFromChild) await tellOpener(child, contents, origin2);
      else if (contents.op === "go" && child.empty) await load2(child, contents.url);
      else await deliver(child.id, 0, { ...contents, id: OPENER, origin: origin2 }, recipient(contents, origin2));
    });
  }
  async function reportExceeded(sender2, child, source) {
    const tab = child?.opener && isActing(child.opener) ? child.opener : sender2.id;
    notify("event.tabEvent", { tab, kind: "unlinked", source });
    if (child) await inTurn3(() => tellOpener(child, { op: "exceeded" }));
  }
  function linkedTabMoved(record2, url, isNewDocument) {
    if (!record2.link || !isWeb(url)) return;
    const isOwn = new URL(url).origin === record2.link.origin;
    void attempt(inTurn3(() => tellOpener(record2, { op: "at", url: isOwn ? url : "" })));
    if (!isNewDocument || !gate.open) return;
    const greeted = record2.attached || withPerson(record2) || record2.leftAt ? Promise.resolve() : attempt(connect2(record2, 0));
    void attempt(greeted.then(async () => inheritedStorage.delete(record2) && greetAnew(record2)));
  }
  function linkedTabClosed(record2) {
    if (record2.link) void attempt(inTurn3(() => tellOpener(record2, { op: "closed" })));
  }

  // worker/tabs/events.ts
  var MAX_TEXT2 = 500;
  var FROM_PAGES = ["asked", "external", "notified", "alert", "endless"];
  var isAgents = (record2) => !record2.leftAt && !withPerson(record2) && (!record2.shared || isActing(record2.id));
  function reportTabEvent(record2, kind, text, source) {
    if (isAgents(record2))
      notify("event.tabEvent", { tab: record2.id, kind, text: text.slice(0, MAX_TEXT2).toWellFormed(), source });
  }
  function hearReport(record2, { kind, text }, origin2) {
    if (kind === "relay") return relay(record2, text, origin2);
    if (kind === "copied") return isAgents(record2) && keepClip(record2, { data: { "text/plain": String(text) }, origin: origin2 });
    const tabEvent = FROM_PAGES.find((known) => known === kind);
    return tabEvent && reportTabEvent(record2, tabEvent, String(text), origin2);
  }
  function noteDestination(record2, url) {
    if (!url || /^(https?|file|blob|data|about|javascript|chrome[\w-]*):/.test(url)) return;
    update(record2, { promptedAt: Date.now() });
    reportTabEvent(record2, "launched", url);
  }
  async function isWatched(tabId) {
    const { active, windowId } = await chrome.tabs.get(tabId);
    return active && (await chrome.windows.get(windowId)).focused;
  }
  async function cancelsSignIn({ tabId, type, isProxy, url }) {
    await loaded;
    const record2 = registry.tabs[tabId];
    if (!record2 || isProxy || !gate.open || !isAgents(record2)) return false;
    if (!record2.shared && (type === "main_frame" || await isWatched(tabId))) return false;
    reportTabEvent(record2, "asked", "signIn", new URL(url).origin);
    return true;
  }
  function watchRequests() {
    chrome.webRequest.onBeforeRedirect.addListener(
      whenLoaded(({ tabId, redirectUrl }) => registry.tabs[tabId] && noteDestination(registry.tabs[tabId], redirectUrl)),
      { urls: ["<all_urls>"], types: ["main_frame", "sub_frame"] }
    );
    chrome.webRequest.onAuthRequired.addListener(
      (details, answer2) => void attempt(cancelsSignIn(details)).then((cancel) => answer2?.(cancel ? { cancel } : {})),
      { urls: ["<all_urls>"] },
      ["asyncBlocking"]
    );
  }

  // worker/tabs/origins.ts
  var questions = /* @__PURE__ */ new WeakMap();
  function namesNoSite(url) {
    return /^(about:|data:|blob:null\/|$)/.test(url);
  }
  function newDocument(record2, url) {
    if (!namesNoSite(url)) {
      questions.delete(record2);
      return { origin: void 0, creator: void 0, empty: void 0 };
    }
    if (record2.empty) return {};
    void askOrigin(record2);
    return { origin: OriginPending };
  }
  async function askOrigin(record2) {
    const question = {};
    questions.set(record2, question);
    const injected = await attempt(
      chrome.scripting.executeScript({ target: { tabId: record2.id }, injectImmediately: true, func: () => self.origin })
    );
    if (questions.get(record2) !== question) return;
    const origin2 = injected?.[0]?.result ?? "";
    update(record2, { origin: /^https?:/.test(origin2) ? origin2 : record2.creator });
  }
  function resumeOrigins() {
    for (const record2 of ownedTabs()) if (record2.origin === OriginPending) void askOrigin(record2);
  }

  // worker/tabs/popups.ts
  var EVENT_GAP_MS = 300;
  var ACTIVATION_MS = 5e3;
  var announced = /* @__PURE__ */ new WeakMap();
  var created2 = /* @__PURE__ */ new WeakMap();
  function watchPopups() {
    chrome.webNavigation.onCreatedNavigationTarget.addListener(
      whenLoaded(async ({ sourceTabId, tabId, timeStamp }) => {
        const opener = registry.tabs[sourceTabId];
        if (!opener || opener.leftAt || withPerson(opener)) return;
        created2.set(opener, timeStamp);
        if (opener.shared && !await wasOpenedByCall(opener, timeStamp)) return;
        await blockDuring(tabId, () => adopt(opener, tabId, timeStamp));
      })
    );
  }
  async function wasOpenedByCall(opener, openedAt) {
    const isAnnounced = () => (announced.get(opener) ?? 0) > openedAt - EVENT_GAP_MS;
    if (!isAnnounced() && isActing(opener.id)) await sleep(EVENT_GAP_MS);
    return isAnnounced() && announced.delete(opener);
  }
  function popupOpened(opener) {
    announced.set(opener, Date.now());
    return undoReuse(opener);
  }
  var showAgain = (tabId) => tabId ? attempt(chrome.tabs.update(tabId, { active: true })) : showPlaceholder();
  async function adopt(opener, tabId, openedAt) {
    const before = placeBefore(openedAt, tabId);
    const isApart = (await chrome.tabs.get(tabId)).windowId !== registry.windowId;
    if (before.tabId === opener.id) return holdPopup(opener, tabId);
    notify("event.interruption", { session: opener.session, kind: "focus" });
    await handFocusBack(
      before,
      async () => isApart && attempt(moveIntoWindow(tabId)),
      async () => {
        if (isApart) await chrome.tabs.update(tabId, { active: true });
        if (before.tabId) await showAgain(before.tabId);
        await holdPopup(opener, tabId);
        await showAgain(before.tabId);
      }
    );
  }
  async function holdPopup(opener, tabId) {
    const tab = await chrome.tabs.get(tabId);
    const inherited = namesNoSite(tab.url ?? "") && { origin: OriginPending, creator: opener.origin ?? opener.url };
    const record2 = hold(tab, { session: opener.session, opener: opener.id, ...inherited });
    if (inherited) void askOrigin(record2);
    if (opener.attached) await attempt(Promise.resolve(attach(record2)));
  }
  async function undoReuse(opener) {
    const askedAt = Date.now();
    const before = placeBefore(askedAt);
    await sleep(EVENT_GAP_MS);
    if ((created2.get(opener) ?? 0) > askedAt - EVENT_GAP_MS || withPerson(opener)) return;
    if (before.windowId === registry.windowId || registry.windowId === void 0) return;
    if (!(await chrome.windows.get(registry.windowId)).focused) return;
    notify("event.interruption", { session: opener.session, kind: "focus" });
    await handFocusBack(before, showPlaceholder, async () => void 0);
  }
  async function awaitPerson(opener, wait, sessionId) {
    const rested = await attempt(call("person.awaitRest", { timeout: Math.min(Number(wait) || 0, ACTIVATION_MS) }));
    sampleFocus();
    await send(
      opener.id,
      "Page.handleJavaScriptDialog",
      { accept: true, promptText: rested === false ? HELD : "" },
      sessionId
    );
  }

  // worker/tabs/posted.ts
  var KEPT_ADDRESSES = 50;
  var posts = /* @__PURE__ */ new Map();
  var withoutFragment = (url) => url.replace(/#.*/s, "").slice(0, 2e3);
  var postedAddresses = (tab) => registry.posted?.[tab]?.urls ?? [];
  function noteMethod(tab, url, method) {
    if (method === "POST") posts.set(tab, (posts.get(tab) ?? /* @__PURE__ */ new Set()).add(withoutFragment(url)));
    else posts.get(tab)?.delete(withoutFragment(url));
  }
  function record(tab, now, urls) {
    if (!now && !registry.posted?.[tab]) return;
    registry.posted ??= {};
    if (urls.length) registry.posted[tab] = { now, urls: [...new Set(urls)].slice(-KEPT_ADDRESSES) };
    else delete registry.posted[tab];
    const held2 = registry.tabs[tab];
    if (held2) update(held2, { posted: now });
    save();
  }
  function arrived({ tabId, frameId, url, error }) {
    if (frameId !== 0 || error === ABORTED) return;
    const now = !!posts.get(tabId)?.has(withoutFragment(url));
    posts.delete(tabId);
    record(tabId, now, now ? [...postedAddresses(tabId), withoutFragment(url)] : postedAddresses(tabId));
  }
  function movedInPage({ tabId, frameId, url, transitionQualifiers }) {
    if (frameId !== 0) return;
    const urls = postedAddresses(tabId);
    if (transitionQualifiers?.includes("forward_back")) record(tabId, urls.includes(withoutFragment(url)), urls);
    else
      record(
        tabId,
        false,
        urls.filter((other) => other !== withoutFragment(url))
      );
  }
  function watchPosts() {
    chrome.webRequest.onBeforeRequest.addListener(
      whenLoaded(({ tabId, url, method }) => noteMethod(tabId, url, method)),
      { urls: ["<all_urls>"], types: ["main_frame"] }
    );
    chrome.webNavigation.onCommitted.addListener(whenLoaded(arrived));
    chrome.webNavigation.onErrorOccurred.addListener(whenLoaded(arrived));
    chrome.webNavigation.onHistoryStateUpdated.addListener(whenLoaded(movedInPage));
    chrome.tabs.onRemoved.addListener(
      whenLoaded((tab) => {
        posts.delete(tab);
        record(tab, false, []);
      })
    );
  }

  // worker/browser-events.ts
  var MAX_REPORT = 2e6;
  function ifOwned(id, act) {
    const record2 = id === void 0 ? void 0 : registry.tabs[id];
    return record2 && act(record2);
  }
  function ifWatched(id, act) {
    return ifOwned(id, (record2) => withPerson(record2) || act(record2));
  }
  function redescribe(record2, tab) {
    const now = describe(tab);
    const hidesSite = namesNoSite(now.url) && !namesNoSite(record2.url);
    update(record2, hidesSite ? { ...now, ...newDocument(record2, now.url) } : now);
  }
  function watchTabs() {
    chrome.tabs.onUpdated.addListener(whenLoaded((id, _, tab) => ifWatched(id, (record2) => redescribe(record2, tab))));
    chrome.tabs.onRemoved.addListener(
      whenLoaded((id) => {
        ifOwned(id, linkedTabClosed);
        disconnect(id);
        forgetContexts(id);
        forgetCredentials(id);
        forgetMocks(id);
        forgetLease(id);
        forget(id);
      })
    );
    chrome.tabs.onReplaced.addListener(
      whenLoaded(
        (added, removed) => ifOwned(removed, async ({ session, keep: keep3, visited, shared, borrowed, once, leftAt }) => {
          forget(removed);
          hold(await chrome.tabs.get(added), { session, keep: keep3, visited, shared, borrowed, once, leftAt });
        })
      )
    );
    chrome.tabs.onActivated.addListener(
      whenLoaded(
        ({ tabId, windowId }) => ifOwned(tabId, async (record2) => {
          maybeInFront.add(tabId);
          if ((await chrome.windows.get(windowId)).focused && !isFocusBorrowed()) update(record2, VISITED);
        })
      )
    );
    chrome.windows.onFocusChanged.addListener(
      whenLoaded(async (windowId) => {
        if (windowId !== registry.windowId) return;
        const [front] = await chrome.tabs.query({ windowId, active: true });
        if (!isFocusBorrowed()) ifOwned(front?.id, (record2) => update(record2, VISITED));
      })
    );
  }
  function watchNavigation() {
    const { webNavigation: events } = chrome;
    const stages = [
      ["started", events.onBeforeNavigate],
      ["committed", events.onCommitted],
      ["parsed", events.onDOMContentLoaded],
      ["loaded", events.onCompleted],
      ["failed", events.onErrorOccurred],
      ["moved", events.onHistoryStateUpdated],
      ["moved", events.onReferenceFragmentUpdated]
    ];
    for (const [stage, event] of stages) {
      event.addListener(whenLoaded((details) => ifOwned(details.tabId, (record2) => navigated(record2, stage, details))));
    }
  }
  function navigated(record2, stage, { frameId: frame2, url, error, documentLifecycle }) {
    if (documentLifecycle === "prerender") return;
    if (!withPerson(record2)) notifyBridge(record2, stage, frame2, url, error);
    if (frame2 === 0 && (stage === "committed" || stage === "moved")) linkedTabMoved(record2, url, stage === "committed");
  }
  function notifyBridge(record2, stage, frame2, url, error) {
    if (stage === "started") navigationBegins(record2, frame2, url);
    if (stage === "committed" || stage === "failed" && error !== ABORTED) {
      navigationEnds(record2, frame2);
      disconnect(record2.id, frame2 || void 0);
      if (frame2 === 0)
        update(record2, { url: url.slice(0, 8e3), crashed: false, unsaved: false, ...newDocument(record2, url) });
    }
    const isInUse = gate.open && !record2.leftAt && !withPerson(record2) && (record2.attached || Date.now() - record2.usedAt < 15e3);
    if (stage === "committed" && frame2 === 0 && isInUse) void attempt(connect2(record2, 0));
    flushLogs();
    notify("event.navigation", { tab: record2.id, frame: frame2, stage, url: url.slice(0, 8e3), error });
  }
  function watchDebugger() {
    chrome.debugger.onEvent.addListener(
      whenLoaded(
        ({ tabId, sessionId }, method, params) => ifOwned(tabId, (record2) => debuggerSaid(record2, method, params, sessionId))
      )
    );
    chrome.debugger.onDetach.addListener(
      whenLoaded(({ tabId }, reason) => {
        ifOwned(tabId, detached);
        if (reason !== "canceled_by_user") return void 0;
        notify("event.cancelled", void 0);
        return closeGate();
      })
    );
  }
  function debuggerSaid(record2, method, params, sessionId) {
    followContexts(record2.id, method, params, sessionId);
    if (method === "Runtime.bindingCalled")
      return bindingCalled(record2, params, sessionId);
    if (method === "Fetch.requestPaused")
      return answerRequest(record2, params, sessionId);
    if (withPerson(record2) && !record2.dialog) return void 0;
    switch (method) {
      case "Target.attachedToTarget":
        return instrument(record2, params.sessionId);
      case "Page.javascriptDialogOpening": {
        const { type, message, defaultPrompt, url } = params;
        if (type === "prompt" && message === POPUP_PROMPT) return awaitPerson(record2, defaultPrompt ?? "", sessionId);
        update(record2, {
          dialog: {
            type,
            message: message.slice(0, 2e3),
            default: defaultPrompt?.slice(0, 2e3),
            url: url.slice(0, 2e3)
          }
        });
        return type === "alert" && gate.open && send(record2.id, "Page.handleJavaScriptDialog", { accept: true }, sessionId);
      }
      case "Page.javascriptDialogClosed":
        update(record2, { dialog: void 0 });
        return (!gate.open || record2.leftAt || withPerson(record2)) && release(record2);
      case "Network.requestWillBeSent": {
        const sent = params;
        if (sent.type === "Document") noteMethod(record2.id, sent.request.url, sent.request.method);
        return logEvent(record2, method, params, sessionId);
      }
      case "Runtime.consoleAPICalled":
        return hearExposure(params, sessionId) || logEvent(record2, method, params, sessionId);
      case "Page.frameStartedNavigating":
        return noteDestination(record2, params.url);
      case "Network.responseReceived":
        answerBegins(record2, params);
        return logEvent(record2, method, params, sessionId);
      // It is deprecated, but its successor is for the whole browser, to which no extension can attach.
      case "Page.downloadWillBegin":
        return downloadBegins(record2, params.url);
      case "Input.dragIntercepted":
        return notify("event.drag", { tab: record2.id, data: params.data });
      case "Inspector.targetCrashed":
        return sessionId || update(record2, { crashed: true, dialog: void 0 });
      default:
        return logEvent(record2, method, params, sessionId);
    }
  }
  function bindingCalled(record2, call3, sessionId) {
    if (call3.name !== REPORT || call3.payload.length >= MAX_REPORT) return void 0;
    const report = JSON.parse(call3.payload);
    if (report.kind === "logged" || report.kind === "thrown")
      return hearDescription(
        report.kind,
        String(report.text),
        { tab: record2.id, target: sessionId },
        call3.executionContextId
      );
    const [origin2 = "null"] = originsOf(record2.id, sessionId, call3.executionContextId);
    return hearReport(record2, report, origin2);
  }

  // worker/join.ts
  var BUILD = "de7bff972c7f08ec";
  var identity2 = { id: "" };
  function joinOnEachLink() {
    onLinkStatus((link) => {
      if (!link.up) return void loaded.then(endCalls);
      join().catch((error) => {
        const fault = toWire(error);
        if (fault.code !== "link_lost" && fault.code !== "no_tray") setLink({ up: false, error: fault });
      });
    });
  }
  async function join() {
    await loaded.then(endCalls);
    identity2.id ||= await storedId();
    const brands = agent()?.brands.map(({ brand }) => brand) ?? [];
    dropHeld("event.tab");
    const admission = await call("worker.join", {
      protocol: Protocol,
      id: identity2.id,
      run: registry.run,
      brand: brands.find((brand) => !/not.a.brand|chromium/i.test(brand)) ?? "Chromium",
      platform: platform(),
      build: BUILD,
      version: Version,
      tabs: ownedTabs()
    });
    releaseHeld();
    if (admission.id === identity2.id) return;
    identity2.id = admission.id;
    await chrome.storage.local.set({ profile: identity2.id });
  }
  async function storedId() {
    const { profile } = await chrome.storage.local.get("profile");
    if (profile) return profile;
    const created3 = crypto.randomUUID().replaceAll("-", "").slice(-16);
    await chrome.storage.local.set({ profile: created3 });
    return created3;
  }

  // worker/cdp/cookies.ts
  async function readCookies(record2, { url }) {
    await attach(record2);
    const { cookies } = await send(record2.id, "Network.getCookies", { urls: [url] });
    return {
      cookies: cookies.map((cookie) => ({ name: cut(cookie.name, 100), attributes: attributesOf(cookie) })),
      values: cookies.filter(({ httpOnly }) => httpOnly).map(({ value }) => value)
    };
  }

  // worker/cdp/helpers.ts
  var NAMES_ONE = /(?<![\w$.])\$[$x0]?(?![\w${])/;
  function lend(element) {
    const $x = (path, root = document) => {
      const found2 = document.evaluate(path, root);
      if (found2.resultType === found2.NUMBER_TYPE) return found2.numberValue;
      if (found2.resultType === found2.STRING_TYPE) return found2.stringValue;
      if (found2.resultType === found2.BOOLEAN_TYPE) return found2.booleanValue;
      const nodes = document.evaluate(path, root, null, found2.ORDERED_NODE_SNAPSHOT_TYPE);
      return Array.from({ length: nodes.snapshotLength }, (_, at2) => nodes.snapshotItem(at2));
    };
    const helpers = {
      $: (selector, root = document) => root.querySelector(selector),
      $$: (selector, root = document) => [...root.querySelectorAll(selector)],
      $x,
      $0: element
    };
    const lent = Object.entries(helpers).filter(([name, value]) => value && !(name in window));
    for (const [name, value] of lent) Object.defineProperty(window, name, { value, writable: true, configurable: true });
    const takeBack = () => {
      for (const [name, value] of lent) if (Reflect.get(window, name) === value) Reflect.deleteProperty(window, name);
    };
    addEventListener("pillion-script-ended", takeBack, { once: true });
  }
  function end() {
    dispatchEvent(new Event("pillion-script-ended"));
  }
  async function withHelpers(tabId, code, run) {
    if (!NAMES_ONE.test(code)) return run();
    const inPage = (func) => attempt(chrome.scripting.executeScript({ target: { tabId }, world: "MAIN", injectImmediately: true, func }));
    await inPage(lend);
    return run().finally(() => inPage(end));
  }
  function withHelpersInConsole(tabId, code, subject, run) {
    if (!NAMES_ONE.test(code)) return run();
    const { objectId, contextId, target } = subject ?? {};
    const evaluate = (source) => send(tabId, "Runtime.evaluate", { expression: `(${source})()`, contextId }, target);
    const lending = { objectId, functionDeclaration: String(lend), arguments: [{ objectId }] };
    void attempt(subject ? send(tabId, "Runtime.callFunctionOn", lending, target) : evaluate(lend));
    return run().finally(() => void attempt(evaluate(end)));
  }

  // ../node_modules/acorn/dist/acorn.mjs
  var astralIdentifierCodes = [509, 0, 227, 0, 150, 4, 294, 9, 1368, 2, 2, 1, 6, 3, 41, 2, 5, 0, 166, 1, 574, 3, 9, 9, 7, 9, 32, 4, 318, 1, 31, 4, 33, 15, 71, 10, 50, 3, 123, 2, 54, 14, 32, 10, 3, 1, 11, 3, 46, 10, 8, 0, 46, 9, 7, 2, 37, 13, 2, 9, 6, 1, 45, 0, 13, 2, 49, 13, 9, 3, 2, 11, 83, 11, 7, 0, 3, 0, 158, 11, 6, 9, 7, 3, 56, 1, 2, 6, 3, 1, 3, 2, 10, 0, 11, 1, 3, 6, 4, 4, 68, 8, 2, 0, 3, 0, 2, 3, 2, 4, 2, 0, 15, 1, 83, 17, 10, 9, 5, 0, 82, 19, 13, 9, 214, 6, 3, 8, 28, 1, 83, 16, 16, 9, 82, 12, 9, 9, 7, 19, 58, 14, 5, 9, 243, 14, 166, 9, 71, 5, 2, 1, 3, 3, 2, 0, 2, 1, 13, 9, 120, 6, 3, 6, 4, 0, 29, 9, 41, 6, 2, 3, 9, 0, 10, 10, 47, 15, 199, 7, 137, 9, 54, 7, 2, 7, 17, 9, 57, 21, 2, 13, 123, 5, 4, 0, 2, 1, 2, 6, 2, 0, 9, 9, 49, 4, 2, 1, 2, 4, 9, 9, 55, 9, 7, 0, 259, 3, 10, 1, 2, 0, 49, 6, 4, 4, 14, 10, 5350, 0, 7, 14, 11465, 27, 2343, 9, 87, 9, 39, 4, 60, 6, 26, 9, 535, 9, 470, 0, 2, 54, 8, 3, 82, 0, 12, 1, 19628, 1, 4178, 9, 519, 45, 3, 22, 481, 1, 61, 4, 4, 5, 9, 7, 3, 6, 31, 3, 149, 2, 12, 2, 9, 1, 3, 0, 33, 1, 1357, 49, 513, 54, 5, 49, 9, 0, 15, 0, 23, 4, 2, 14, 1361, 6, 2, 16, 3, 6, 2, 1, 2, 4, 101, 0, 161, 6, 10, 9, 357, 0, 62, 13, 499, 13, 245, 1, 2, 9, 233, 0, 3, 0, 8, 1, 6, 0, 475, 6, 110, 6, 6, 9, 4759, 9, 787719, 239];
  var astralIdentifierStartCodes = [0, 11, 2, 25, 2, 18, 2, 1, 2, 14, 3, 13, 35, 122, 70, 52, 268, 28, 4, 48, 48, 31, 14, 29, 6, 37, 11, 29, 3, 35, 5, 7, 2, 4, 43, 157, 19, 35, 5, 35, 5, 39, 9, 51, 13, 10, 2, 14, 2, 6, 2, 1, 2, 10, 2, 14, 2, 6, 2, 1, 4, 51, 13, 310, 10, 21, 11, 7, 25, 5, 2, 41, 2, 13, 65, 5, 3, 0, 2, 43, 2, 1, 4, 0, 3, 22, 11, 22, 10, 30, 66, 18, 2, 1, 11, 21, 11, 25, 7, 25, 39, 55, 7, 1, 65, 0, 16, 3, 2, 2, 2, 28, 43, 28, 4, 28, 36, 7, 2, 27, 28, 53, 11, 21, 11, 18, 14, 17, 111, 72, 56, 50, 14, 50, 14, 35, 39, 27, 10, 22, 251, 41, 7, 1, 17, 5, 18, 21, 18, 28, 11, 0, 9, 21, 43, 17, 47, 20, 28, 22, 13, 52, 58, 1, 3, 0, 14, 44, 33, 24, 27, 35, 30, 0, 3, 0, 9, 34, 4, 0, 13, 47, 15, 3, 22, 0, 2, 0, 36, 17, 2, 24, 20, 1, 64, 6, 2, 0, 2, 3, 2, 14, 2, 9, 8, 46, 39, 7, 3, 1, 3, 21, 2, 6, 2, 1, 2, 4, 4, 0, 19, 0, 13, 4, 31, 9, 2, 0, 3, 0, 2, 37, 2, 0, 26, 0, 2, 0, 45, 52, 19, 3, 21, 2, 31, 47, 21, 1, 2, 0, 185, 46, 42, 3, 37, 47, 21, 0, 60, 42, 14, 0, 72, 26, 38, 6, 186, 43, 117, 63, 32, 7, 3, 0, 3, 7, 2, 1, 2, 23, 16, 0, 2, 0, 95, 7, 3, 38, 17, 0, 2, 0, 29, 0, 11, 39, 8, 0, 22, 0, 12, 45, 20, 0, 19, 72, 18, 0, 182, 32, 32, 8, 2, 36, 18, 0, 50, 29, 113, 6, 2, 1, 2, 37, 22, 0, 26, 5, 2, 1, 2, 31, 15, 0, 24, 43, 22, 0, 239, 18, 16, 0, 2, 12, 2, 33, 125, 0, 80, 921, 103, 111, 6, 206, 13, 310, 2314, 96, 16, 1071, 18, 5, 26, 3994, 6, 582, 6842, 29, 1763, 568, 8, 30, 18, 78, 18, 29, 19, 47, 17, 3, 32, 20, 6, 18, 433, 44, 212, 63, 33, 24, 3, 24, 45, 74, 6, 0, 67, 12, 65, 1, 2, 0, 15, 4, 10, 7386, 37, 33, 96, 114, 14, 913, 15, 50, 7710, 3, 2, 6, 2, 1, 2, 296, 10, 0, 30, 2, 3, 0, 15, 4, 8, 395, 2309, 106, 6, 12, 4, 8, 8, 9, 5991, 84, 2, 70, 2, 1, 3, 0, 3, 1, 3, 3, 2, 11, 2, 0, 2, 6, 2, 64, 2, 3, 3, 7, 2, 6, 2, 27, 2, 3, 2, 4, 2, 0, 4, 6, 2, 340, 2, 24, 2, 24, 2, 30, 2, 24, 2, 30, 2, 24, 2, 30, 2, 24, 2, 30, 2, 24, 2, 7, 1845, 129, 15, 6, 55, 50, 49, 61, 147, 44, 11, 6, 17, 0, 322, 29, 19, 43, 485, 27, 229, 29, 3, 0, 208, 30, 2, 2, 2, 1, 2, 6, 3, 4, 10, 1, 225, 6, 2, 3, 2, 1, 2, 14, 2, 196, 60, 67, 8, 0, 1205, 3, 2, 26, 2, 1, 2, 0, 3, 0, 2, 9, 2, 3, 2, 0, 2, 0, 7, 0, 5, 0, 2, 0, 2, 0, 2, 2, 2, 1, 2, 0, 3, 0, 2, 0, 2, 0, 2, 0, 2, 0, 2, 1, 2, 0, 3, 3, 2, 6, 2, 3, 2, 3, 2, 0, 2, 9, 2, 16, 6, 2, 2, 4, 2, 16, 4421, 42719, 33, 4382, 2, 5773, 3, 7472, 16, 621, 2467, 541, 1507, 4938, 6, 8489, 39815, 11327];
  var nonASCIIidentifierChars = "\u200C\u200D\xB7\u0300-\u036F\u0387\u0483-\u0487\u0591-\u05BD\u05BF\u05C1\u05C2\u05C4\u05C5\u05C7-\u05C9\u0610-\u061A\u064B-\u0669\u0670\u06D6-\u06DC\u06DF-\u06E4\u06E7\u06E8\u06EA-\u06ED\u06F0-\u06F9\u0711\u0730-\u074A\u07A6-\u07B0\u07C0-\u07C9\u07EB-\u07F3\u07FD\u0816-\u0819\u081B-\u0823\u0825-\u0827\u0829-\u082D\u0859-\u085B\u0897-\u089F\u08CA-\u08E1\u08E3-\u0903\u093A-\u093C\u093E-\u094F\u0951-\u0957\u0962\u0963\u0966-\u096F\u0981-\u0983\u09BC\u09BE-\u09C4\u09C7\u09C8\u09CB-\u09CD\u09D7\u09E2\u09E3\u09E6-\u09EF\u09FE\u0A01-\u0A03\u0A3C\u0A3E-\u0A42\u0A47\u0A48\u0A4B-\u0A4D\u0A51\u0A66-\u0A71\u0A75\u0A81-\u0A83\u0ABC\u0ABE-\u0AC5\u0AC7-\u0AC9\u0ACB-\u0ACD\u0AE2\u0AE3\u0AE6-\u0AEF\u0AFA-\u0AFF\u0B01-\u0B03\u0B3C\u0B3E-\u0B44\u0B47\u0B48\u0B4B-\u0B4D\u0B53-\u0B57\u0B62\u0B63\u0B66-\u0B6F\u0B82\u0BBE-\u0BC2\u0BC6-\u0BC8\u0BCA-\u0BCD\u0BD7\u0BE6-\u0BEF\u0C00-\u0C04\u0C3C\u0C3E-\u0C44\u0C46-\u0C48\u0C4A-\u0C4D\u0C55\u0C56\u0C62\u0C63\u0C66-\u0C6F\u0C81-\u0C83\u0CBC\u0CBE-\u0CC4\u0CC6-\u0CC8\u0CCA-\u0CCD\u0CD5\u0CD6\u0CE2\u0CE3\u0CE6-\u0CEF\u0CF3\u0D00-\u0D03\u0D3B\u0D3C\u0D3E-\u0D44\u0D46-\u0D48\u0D4A-\u0D4D\u0D57\u0D62\u0D63\u0D66-\u0D6F\u0D81-\u0D83\u0DCA\u0DCF-\u0DD4\u0DD6\u0DD8-\u0DDF\u0DE6-\u0DEF\u0DF2\u0DF3\u0E31\u0E34-\u0E3A\u0E47-\u0E4E\u0E50-\u0E59\u0EB1\u0EB4-\u0EBC\u0EC8-\u0ECE\u0ED0-\u0ED9\u0F18\u0F19\u0F20-\u0F29\u0F35\u0F37\u0F39\u0F3E\u0F3F\u0F71-\u0F84\u0F86\u0F87\u0F8D-\u0F97\u0F99-\u0FBC\u0FC6\u102B-\u103E\u1040-\u1049\u1056-\u1059\u105E-\u1060\u1062-\u1064\u1067-\u106D\u1071-\u1074\u1082-\u108D\u108F-\u109D\u135D-\u135F\u1369-\u1371\u1712-\u1715\u1732-\u1734\u1752\u1753\u1772\u1773\u17B4-\u17D3\u17DD\u17E0-\u17E9\u180B-\u180D\u180F-\u1819\u18A9\u1920-\u192B\u1930-\u193B\u1946-\u194F\u19D0-\u19DA\u1A17-\u1A1B\u1A55-\u1A5E\u1A60-\u1A7C\u1A7F-\u1A89\u1A90-\u1A99\u1AB0-\u1ABD\u1ABF-\u1AF0\u1B00-\u1B04\u1B34-\u1B44\u1B50-\u1B59\u1B6B-\u1B73\u1B80-\u1B82\u1BA1-\u1BAD\u1BB0-\u1BB9\u1BE6-\u1BF3\u1C24-\u1C37\u1C40-\u1C49\u1C50-\u1C59\u1CD0-\u1CD2\u1CD4-\u1CE8\u1CED\u1CF4\u1CF7-\u1CF9\u1DC0-\u1DFF\u200C\u200D\u203F\u2040\u2054\u20D0-\u20DC\u20E1\u20E5-\u20F0\u2CEF-\u2CF1\u2D7F\u2DE0-\u2DFF\u302A-\u302F\u3099\u309A\u30FB\uA620-\uA629\uA66F\uA674-\uA67D\uA69E\uA69F\uA6F0\uA6F1\uA802\uA806\uA80B\uA823-\uA827\uA82C\uA880\uA881\uA8B4-\uA8C5\uA8D0-\uA8D9\uA8E0-\uA8F1\uA8FF-\uA909\uA926-\uA92D\uA947-\uA953\uA980-\uA983\uA9B3-\uA9C0\uA9D0-\uA9D9\uA9E5\uA9F0-\uA9F9\uAA29-\uAA36\uAA43\uAA4C\uAA4D\uAA50-\uAA59\uAA7B-\uAA7D\uAAB0\uAAB2-\uAAB4\uAAB7\uAAB8\uAABE\uAABF\uAAC1\uAAEB-\uAAEF\uAAF5\uAAF6\uABE3-\uABEA\uABEC\uABED\uABF0-\uABF9\uFB1E\uFE00-\uFE0F\uFE20-\uFE2F\uFE33\uFE34\uFE4D-\uFE4F\uFF10-\uFF19\uFF3F\uFF65";
  var nonASCIIidentifierStartChars = "\xAA\xB5\xBA\xC0-\xD6\xD8-\xF6\xF8-\u02C1\u02C6-\u02D1\u02E0-\u02E4\u02EC\u02EE\u0370-\u0374\u0376\u0377\u037A-\u037D\u037F\u0386\u0388-\u038A\u038C\u038E-\u03A1\u03A3-\u03F5\u03F7-\u0481\u048A-\u052F\u0531-\u0556\u0558\u0559\u0560-\u0588\u058B\u058C\u05D0-\u05EA\u05EF-\u05F2\u0620-\u064A\u066E\u066F\u0671-\u06D3\u06D5\u06E5\u06E6\u06EE\u06EF\u06FA-\u06FC\u06FF\u0710\u0712-\u072F\u074D-\u07A5\u07B1\u07CA-\u07EA\u07F4\u07F5\u07FA\u0800-\u0815\u081A\u0824\u0828\u0840-\u0858\u0860-\u086A\u0870-\u0887\u0889-\u088F\u08A0-\u08C9\u0904-\u0939\u093D\u0950\u0958-\u0961\u0971-\u0980\u0985-\u098C\u098F\u0990\u0993-\u09A8\u09AA-\u09B0\u09B2\u09B6-\u09B9\u09BD\u09CE\u09DC\u09DD\u09DF-\u09E1\u09F0\u09F1\u09FC\u0A05-\u0A0A\u0A0F\u0A10\u0A13-\u0A28\u0A2A-\u0A30\u0A32\u0A33\u0A35\u0A36\u0A38\u0A39\u0A59-\u0A5C\u0A5E\u0A72-\u0A74\u0A85-\u0A8D\u0A8F-\u0A91\u0A93-\u0AA8\u0AAA-\u0AB0\u0AB2\u0AB3\u0AB5-\u0AB9\u0ABD\u0AD0\u0AE0\u0AE1\u0AF9\u0B05-\u0B0C\u0B0F\u0B10\u0B13-\u0B28\u0B2A-\u0B30\u0B32\u0B33\u0B35-\u0B39\u0B3D\u0B5C\u0B5D\u0B5F-\u0B61\u0B71\u0B83\u0B85-\u0B8A\u0B8E-\u0B90\u0B92-\u0B95\u0B99\u0B9A\u0B9C\u0B9E\u0B9F\u0BA3\u0BA4\u0BA8-\u0BAA\u0BAE-\u0BB9\u0BD0\u0C05-\u0C0C\u0C0E-\u0C10\u0C12-\u0C28\u0C2A-\u0C39\u0C3D\u0C58-\u0C5A\u0C5C\u0C5D\u0C60\u0C61\u0C80\u0C85-\u0C8C\u0C8E-\u0C90\u0C92-\u0CA8\u0CAA-\u0CB3\u0CB5-\u0CB9\u0CBD\u0CDC-\u0CDE\u0CE0\u0CE1\u0CF1\u0CF2\u0D04-\u0D0C\u0D0E-\u0D10\u0D12-\u0D3A\u0D3D\u0D4E\u0D54-\u0D56\u0D5F-\u0D61\u0D7A-\u0D7F\u0D85-\u0D96\u0D9A-\u0DB1\u0DB3-\u0DBB\u0DBD\u0DC0-\u0DC6\u0E01-\u0E30\u0E32\u0E33\u0E40-\u0E46\u0E81\u0E82\u0E84\u0E86-\u0E8A\u0E8C-\u0EA3\u0EA5\u0EA7-\u0EB0\u0EB2\u0EB3\u0EBD\u0EC0-\u0EC4\u0EC6\u0EDC-\u0EDF\u0F00\u0F40-\u0F47\u0F49-\u0F6C\u0F88-\u0F8C\u1000-\u102A\u103F\u1050-\u1055\u105A-\u105D\u1061\u1065\u1066\u106E-\u1070\u1075-\u1081\u108E\u10A0-\u10C5\u10C7\u10CD\u10D0-\u10FA\u10FC-\u1248\u124A-\u124D\u1250-\u1256\u1258\u125A-\u125D\u1260-\u1288\u128A-\u128D\u1290-\u12B0\u12B2-\u12B5\u12B8-\u12BE\u12C0\u12C2-\u12C5\u12C8-\u12D6\u12D8-\u1310\u1312-\u1315\u1318-\u135A\u1380-\u138F\u13A0-\u13F5\u13F8-\u13FD\u1401-\u166C\u166F-\u167F\u1681-\u169A\u16A0-\u16EA\u16EE-\u16F8\u1700-\u1711\u171F-\u1731\u1740-\u1751\u1760-\u176C\u176E-\u1770\u1780-\u17B3\u17D7\u17DC\u1820-\u1878\u1880-\u18A8\u18AA\u18B0-\u18F5\u1900-\u191E\u1950-\u196D\u1970-\u1974\u1980-\u19AB\u19B0-\u19C9\u1A00-\u1A16\u1A20-\u1A54\u1AA7\u1B05-\u1B33\u1B45-\u1B4C\u1B83-\u1BA0\u1BAE\u1BAF\u1BBA-\u1BE5\u1C00-\u1C23\u1C4D-\u1C4F\u1C5A-\u1C7D\u1C80-\u1C8A\u1C90-\u1CBA\u1CBD-\u1CBF\u1CE9-\u1CEC\u1CEE-\u1CF3\u1CF5\u1CF6\u1CFA\u1D00-\u1DBF\u1E00-\u1F15\u1F18-\u1F1D\u1F20-\u1F45\u1F48-\u1F4D\u1F50-\u1F57\u1F59\u1F5B\u1F5D\u1F5F-\u1F7D\u1F80-\u1FB4\u1FB6-\u1FBC\u1FBE\u1FC2-\u1FC4\u1FC6-\u1FCC\u1FD0-\u1FD3\u1FD6-\u1FDB\u1FE0-\u1FEC\u1FF2-\u1FF4\u1FF6-\u1FFC\u2071\u207F\u208F-\u209F\u2102\u2107\u210A-\u2113\u2115\u2118-\u211D\u2124\u2126\u2128\u212A-\u2139\u213C-\u213F\u2145-\u2149\u214E\u2160-\u2188\u2C00-\u2CE4\u2CEB-\u2CEE\u2CF2\u2CF3\u2D00-\u2D25\u2D27\u2D2D\u2D30-\u2D67\u2D6F\u2D80-\u2D96\u2DA0-\u2DA6\u2DA8-\u2DAE\u2DB0-\u2DB6\u2DB8-\u2DBE\u2DC0-\u2DC6\u2DC8-\u2DCE\u2DD0-\u2DD6\u2DD8-\u2DDE\u3005-\u3007\u3021-\u3029\u3031-\u3035\u3038-\u303C\u3041-\u3096\u309B-\u309F\u30A1-\u30FA\u30FC-\u30FF\u3105-\u312F\u3131-\u318E\u31A0-\u31BF\u31F0-\u31FF\u3400-\u4DBF\u4E00-\uA48C\uA4D0-\uA4FD\uA500-\uA60C\uA610-\uA61F\uA62A\uA62B\uA640-\uA66E\uA67F-\uA69D\uA6A0-\uA6EF\uA717-\uA71F\uA722-\uA788\uA78B-\uA7DD\uA7E2\uA7F1-\uA801\uA803-\uA805\uA807-\uA80A\uA80C-\uA822\uA840-\uA873\uA882-\uA8B3\uA8F2-\uA8F7\uA8FB\uA8FD\uA8FE\uA90A-\uA925\uA930-\uA946\uA960-\uA97C\uA984-\uA9B2\uA9CF\uA9E0-\uA9E4\uA9E6-\uA9EF\uA9FA-\uA9FE\uAA00-\uAA28\uAA40-\uAA42\uAA44-\uAA4B\uAA60-\uAA76\uAA7A\uAA7E-\uAAAF\uAAB1\uAAB5\uAAB6\uAAB9-\uAABD\uAAC0\uAAC2\uAADB-\uAADD\uAAE0-\uAAEA\uAAF2-\uAAF4\uAB01-\uAB06\uAB09-\uAB0E\uAB11-\uAB16\uAB20-\uAB26\uAB28-\uAB2E\uAB30-\uAB5A\uAB5C-\uAB69\uAB6C\uAB6D\uAB70-\uABE2\uAC00-\uD7A3\uD7B0-\uD7C6\uD7CB-\uD7FB\uF900-\uFA6D\uFA70-\uFAD9\uFB00-\uFB06\uFB13-\uFB17\uFB1D\uFB1F-\uFB28\uFB2A-\uFB36\uFB38-\uFB3C\uFB3E\uFB40\uFB41\uFB43\uFB44\uFB46-\uFBB1\uFBD3-\uFD3D\uFD50-\uFD8F\uFD92-\uFDC7\uFDF0-\uFDFB\uFE70-\uFE74\uFE76-\uFEFC\uFF21-\uFF3A\uFF41-\uFF5A\uFF66-\uFFBE\uFFC2-\uFFC7\uFFCA-\uFFCF\uFFD2-\uFFD7\uFFDA-\uFFDC";
  var reservedWords = {
    3: "abstract boolean byte char class double enum export extends final float goto implements import int interface long native package private protected public short static super synchronized throws transient volatile",
    5: "class enum extends super const export import",
    6: "enum",
    strict: "implements interface let package private protected public static yield",
    strictBind: "eval arguments"
  };
  var ecma5AndLessKeywords = "break case catch continue debugger default do else finally for function if return switch throw try var while with null true false instanceof typeof void delete new in this";
  var keywords$1 = {
    5: ecma5AndLessKeywords,
    "5module": ecma5AndLessKeywords + " export import",
    6: ecma5AndLessKeywords + " const class extends export import super"
  };
  var keywordRelationalOperator = /^in(stanceof)?$/;
  var nonASCIIidentifierStart = new RegExp("[" + nonASCIIidentifierStartChars + "]");
  var nonASCIIidentifier = new RegExp("[" + nonASCIIidentifierStartChars + nonASCIIidentifierChars + "]");
  function isInAstralSet(code, set) {
    var pos = 65536;
    for (var i2 = 0; i2 < set.length; i2 += 2) {
      pos += set[i2];
      if (pos > code) {
        return false;
      }
      pos += set[i2 + 1];
      if (pos >= code) {
        return true;
      }
    }
    return false;
  }
  function isIdentifierStart(code, astral) {
    if (code < 65) {
      return code === 36;
    }
    if (code < 91) {
      return true;
    }
    if (code < 97) {
      return code === 95;
    }
    if (code < 123) {
      return true;
    }
    if (code <= 65535) {
      return code >= 170 && nonASCIIidentifierStart.test(String.fromCharCode(code));
    }
    if (astral === false) {
      return false;
    }
    return isInAstralSet(code, astralIdentifierStartCodes);
  }
  function isIdentifierChar(code, astral) {
    if (code < 48) {
      return code === 36;
    }
    if (code < 58) {
      return true;
    }
    if (code < 65) {
      return false;
    }
    if (code < 91) {
      return true;
    }
    if (code < 97) {
      return code === 95;
    }
    if (code < 123) {
      return true;
    }
    if (code <= 65535) {
      return code >= 170 && nonASCIIidentifier.test(String.fromCharCode(code));
    }
    if (astral === false) {
      return false;
    }
    return isInAstralSet(code, astralIdentifierStartCodes) || isInAstralSet(code, astralIdentifierCodes);
  }
  var TokenType = function TokenType2(label, conf) {
    if (conf === void 0) conf = {};
    this.label = label;
    this.keyword = conf.keyword;
    this.beforeExpr = !!conf.beforeExpr;
    this.startsExpr = !!conf.startsExpr;
    this.isLoop = !!conf.isLoop;
    this.isAssign = !!conf.isAssign;
    this.prefix = !!conf.prefix;
    this.postfix = !!conf.postfix;
    this.binop = conf.binop || null;
    this.updateContext = null;
  };
  function binop(name, prec) {
    return new TokenType(name, { beforeExpr: true, binop: prec });
  }
  var beforeExpr = { beforeExpr: true };
  var startsExpr = { startsExpr: true };
  var keywords = {};
  function kw(name, options) {
    if (options === void 0) options = {};
    options.keyword = name;
    return keywords[name] = new TokenType(name, options);
  }
  var types$1 = {
    num: new TokenType("num", startsExpr),
    regexp: new TokenType("regexp", startsExpr),
    string: new TokenType("string", startsExpr),
    name: new TokenType("name", startsExpr),
    privateId: new TokenType("privateId", startsExpr),
    eof: new TokenType("eof"),
    // Punctuation token types.
    bracketL: new TokenType("[", { beforeExpr: true, startsExpr: true }),
    bracketR: new TokenType("]"),
    braceL: new TokenType("{", { beforeExpr: true, startsExpr: true }),
    braceR: new TokenType("}"),
    parenL: new TokenType("(", { beforeExpr: true, startsExpr: true }),
    parenR: new TokenType(")"),
    comma: new TokenType(",", beforeExpr),
    semi: new TokenType(";", beforeExpr),
    colon: new TokenType(":", beforeExpr),
    dot: new TokenType("."),
    question: new TokenType("?", beforeExpr),
    questionDot: new TokenType("?."),
    arrow: new TokenType("=>", beforeExpr),
    template: new TokenType("template"),
    invalidTemplate: new TokenType("invalidTemplate"),
    ellipsis: new TokenType("...", beforeExpr),
    backQuote: new TokenType("`", startsExpr),
    dollarBraceL: new TokenType("${", { beforeExpr: true, startsExpr: true }),
    // Operators. These carry several kinds of properties to help the
    // parser use them properly (the presence of these properties is
    // what categorizes them as operators).
    //
    // `binop`, when present, specifies that this operator is a binary
    // operator, and will refer to its precedence.
    //
    // `prefix` and `postfix` mark the operator as a prefix or postfix
    // unary operator.
    //
    // `isAssign` marks all of `=`, `+=`, `-=` etcetera, which act as
    // binary operators with a very low precedence, that should result
    // in AssignmentExpression nodes.
    eq: new TokenType("=", { beforeExpr: true, isAssign: true }),
    assign: new TokenType("_=", { beforeExpr: true, isAssign: true }),
    incDec: new TokenType("++/--", { prefix: true, postfix: true, startsExpr: true }),
    prefix: new TokenType("!/~", { beforeExpr: true, prefix: true, startsExpr: true }),
    logicalOR: binop("||", 1),
    logicalAND: binop("&&", 2),
    bitwiseOR: binop("|", 3),
    bitwiseXOR: binop("^", 4),
    bitwiseAND: binop("&", 5),
    equality: binop("==/!=/===/!==", 6),
    relational: binop("</>/<=/>=", 7),
    bitShift: binop("<</>>/>>>", 8),
    plusMin: new TokenType("+/-", { beforeExpr: true, binop: 9, prefix: true, startsExpr: true }),
    modulo: binop("%", 10),
    star: binop("*", 10),
    slash: binop("/", 10),
    starstar: new TokenType("**", { beforeExpr: true }),
    coalesce: binop("??", 1),
    // Keyword token types.
    _break: kw("break"),
    _case: kw("case", beforeExpr),
    _catch: kw("catch"),
    _continue: kw("continue"),
    _debugger: kw("debugger"),
    _default: kw("default", beforeExpr),
    _do: kw("do", { isLoop: true, beforeExpr: true }),
    _else: kw("else", beforeExpr),
    _finally: kw("finally"),
    _for: kw("for", { isLoop: true }),
    _function: kw("function", startsExpr),
    _if: kw("if"),
    _return: kw("return", beforeExpr),
    _switch: kw("switch"),
    _throw: kw("throw", beforeExpr),
    _try: kw("try"),
    _var: kw("var"),
    _const: kw("const"),
    _while: kw("while", { isLoop: true }),
    _with: kw("with"),
    _new: kw("new", { beforeExpr: true, startsExpr: true }),
    _this: kw("this", startsExpr),
    _super: kw("super", startsExpr),
    _class: kw("class", startsExpr),
    _extends: kw("extends", beforeExpr),
    _export: kw("export"),
    _import: kw("import", startsExpr),
    _null: kw("null", startsExpr),
    _true: kw("true", startsExpr),
    _false: kw("false", startsExpr),
    _in: kw("in", { beforeExpr: true, binop: 7 }),
    _instanceof: kw("instanceof", { beforeExpr: true, binop: 7 }),
    _typeof: kw("typeof", { beforeExpr: true, prefix: true, startsExpr: true }),
    _void: kw("void", { beforeExpr: true, prefix: true, startsExpr: true }),
    _delete: kw("delete", { beforeExpr: true, prefix: true, startsExpr: true })
  };
  var keywordMap = typeof Map === "function" ? new Map(Object.entries(keywords)) : null;
  var getKeyword = keywordMap ? function(name) {
    return keywordMap.get(name);
  } : function(name) {
    return keywords[name];
  };
  var lineBreak = /\r\n?|\n|\u2028|\u2029/;
  var lineBreakG = new RegExp(lineBreak.source, "g");
  function isNewLine(code) {
    return code === 10 || code === 13 || code === 8232 || code === 8233;
  }
  function nextLineBreak(code, from, end2) {
    if (end2 === void 0) end2 = code.length;
    for (var i2 = from; i2 < end2; i2++) {
      var next = code.charCodeAt(i2);
      if (isNewLine(next)) {
        return i2 < end2 - 1 && next === 13 && code.charCodeAt(i2 + 1) === 10 ? i2 + 2 : i2 + 1;
      }
    }
    return -1;
  }
  var nonASCIIwhitespace = /[\u1680\u2000-\u200a\u202f\u205f\u3000\ufeff]/;
  var skipWhitespace = /(?:[\n\r\u2028\u2029]\s*(:?-->.*)?|\s|\/\/.*|<!--.*|\/\*[^]*?\*\/)*/g;
  var skipWhitespaceModule = /(?:\s|\/\/.*|\/\*[^]*?\*\/)*/g;
  function whitespaceRE(mod) {
    return mod ? skipWhitespaceModule : skipWhitespace;
  }
  var ref = Object.prototype;
  var hasOwnProperty = ref.hasOwnProperty;
  var toString = ref.toString;
  var hasOwn = Object.hasOwn || (function(obj, propName) {
    return hasOwnProperty.call(obj, propName);
  });
  var isArray = Array.isArray || (function(obj) {
    return toString.call(obj) === "[object Array]";
  });
  var regexpCache = /* @__PURE__ */ Object.create(null);
  function wordsRegexp(words) {
    return regexpCache[words] || (regexpCache[words] = new RegExp("^(?:" + words.replace(/ /g, "|") + ")$"));
  }
  function codePointToString(code) {
    if (code <= 65535) {
      return String.fromCharCode(code);
    }
    code -= 65536;
    return String.fromCharCode((code >> 10) + 55296, (code & 1023) + 56320);
  }
  var loneSurrogate = /(?:[\uD800-\uDBFF](?![\uDC00-\uDFFF])|(?:[^\uD800-\uDBFF]|^)[\uDC00-\uDFFF])/;
  var Position = function Position2(line, col) {
    this.line = line;
    this.column = col;
  };
  Position.prototype.offset = function offset(n) {
    return new Position(this.line, this.column + n);
  };
  var SourceLocation = function SourceLocation2(p, start, end2) {
    this.start = start;
    this.end = end2;
    if (p.sourceFile !== null) {
      this.source = p.sourceFile;
    }
  };
  function getLineInfo(input, offset2) {
    for (var line = 1, cur = 0; ; ) {
      var nextBreak = nextLineBreak(input, cur, offset2);
      if (nextBreak < 0) {
        return new Position(line, offset2 - cur);
      }
      ++line;
      cur = nextBreak;
    }
  }
  var defaultOptions = {
    // `ecmaVersion` indicates the ECMAScript version to parse. Must be
    // either 3, 5, 6 (or 2015), 7 (2016), 8 (2017), 9 (2018), 10
    // (2019), 11 (2020), 12 (2021), 13 (2022), 14 (2023), or `"latest"`
    // (the latest version the library supports). This influences
    // support for strict mode, the set of reserved words, and support
    // for new syntax features.
    ecmaVersion: null,
    // `sourceType` indicates the mode the code should be parsed in.
    // Can be either `"script"`, `"module"` or `"commonjs"`. This influences global
    // strict mode and parsing of `import` and `export` declarations.
    sourceType: "script",
    // When set to true, enable strict parsing mode even if `sourceType`
    // is `"script"`.
    strict: false,
    // `onInsertedSemicolon` can be a callback that will be called when
    // a semicolon is automatically inserted. It will be passed the
    // position of the inserted semicolon as an offset, and if
    // `locations` is enabled, it is given the location as a `{line,
    // column}` object as second argument.
    onInsertedSemicolon: null,
    // `onTrailingComma` is similar to `onInsertedSemicolon`, but for
    // trailing commas.
    onTrailingComma: null,
    // By default, reserved words are only enforced if ecmaVersion >= 5.
    // Set `allowReserved` to a boolean value to explicitly turn this on
    // an off. When this option has the value "never", reserved words
    // and keywords can also not be used as property names.
    allowReserved: null,
    // When enabled, a return at the top level is not considered an
    // error.
    allowReturnOutsideFunction: false,
    // When enabled, import/export statements are not constrained to
    // appearing at the top of the program, and an import.meta expression
    // in a script isn't considered an error.
    allowImportExportEverywhere: false,
    // By default, await identifiers are allowed to appear at the top-level scope only if ecmaVersion >= 2022.
    // When enabled, await identifiers are allowed to appear at the top-level scope,
    // but they are still not allowed in non-async functions.
    allowAwaitOutsideFunction: null,
    // When enabled, super identifiers are not constrained to
    // appearing in methods and do not raise an error when they appear elsewhere.
    allowSuperOutsideMethod: null,
    // When enabled, hashbang directive in the beginning of file is
    // allowed and treated as a line comment. Enabled by default when
    // `ecmaVersion` >= 2023.
    allowHashBang: false,
    // By default, the parser will verify that private properties are
    // only used in places where they are valid and have been declared.
    // Set this to false to turn such checks off.
    checkPrivateFields: true,
    // When `locations` is on, `loc` properties holding objects with
    // `start` and `end` properties in `{line, column}` form (with
    // line being 1-based and column 0-based) will be attached to the
    // nodes.
    locations: false,
    // Pass an optional `{line, column}` object to use for the start of
    // the parse. This is mostly useful when using `parseExpressionAt`
    // with `locations: true`, to prevent the parser from having to
    // determine the line position at the start position.
    startLocation: null,
    // A function can be passed as `onToken` option, which will
    // cause Acorn to call that function with object in the same
    // format as tokens returned from `tokenizer().getToken()`. Note
    // that you are not allowed to call the parser from the
    // callback—that will corrupt its internal state.
    onToken: null,
    // A function can be passed as `onComment` option, which will
    // cause Acorn to call that function with `(block, text, start,
    // end)` parameters whenever a comment is skipped. `block` is a
    // boolean indicating whether this is a block (`/* */`) comment,
    // `text` is the content of the comment, and `start` and `end` are
    // character offsets that denote the start and end of the comment.
    // When the `locations` option is on, two more parameters are
    // passed, the full `{line, column}` locations of the start and
    // end of the comments. Note that you are not allowed to call the
    // parser from the callback—that will corrupt its internal state.
    // When this option has an array as value, objects representing the
    // comments are pushed to it.
    onComment: null,
    // Nodes have their start and end characters offsets recorded in
    // `start` and `end` properties (directly on the node, rather than
    // the `loc` object, which holds line/column data. To also add a
    // [semi-standardized][range] `range` property holding a `[start,
    // end]` array with the same numbers, set the `ranges` option to
    // `true`.
    //
    // [range]: https://bugzilla.mozilla.org/show_bug.cgi?id=745678
    ranges: false,
    // It is possible to parse multiple files into a single AST by
    // passing the tree produced by parsing the first file as
    // `program` option in subsequent parses. This will add the
    // toplevel forms of the parsed file to the `Program` (top) node
    // of an existing parse tree.
    program: null,
    // When `locations` is on, you can pass this to record the source
    // file in every node's `loc` object.
    sourceFile: null,
    // This value, if given, is stored in every node, whether
    // `locations` is on or off.
    directSourceFile: null,
    // When enabled, parenthesized expressions are represented by
    // (non-standard) ParenthesizedExpression nodes
    preserveParens: false
  };
  var warnedAboutEcmaVersion = false;
  function getOptions(opts) {
    var options = {};
    for (var opt in defaultOptions) {
      options[opt] = opts && hasOwn(opts, opt) ? opts[opt] : defaultOptions[opt];
    }
    if (options.ecmaVersion === "latest") {
      options.ecmaVersion = 1e8;
    } else if (options.ecmaVersion == null) {
      if (!warnedAboutEcmaVersion && typeof console === "object" && console.warn) {
        warnedAboutEcmaVersion = true;
        console.warn("Since Acorn 8.0.0, options.ecmaVersion is required.\nDefaulting to 2020, but this will stop working in the future.");
      }
      options.ecmaVersion = 11;
    } else if (options.ecmaVersion >= 2015) {
      options.ecmaVersion -= 2009;
    }
    if (options.allowReserved == null) {
      options.allowReserved = options.ecmaVersion < 5;
    }
    if (!opts || opts.allowHashBang == null) {
      options.allowHashBang = options.ecmaVersion >= 14;
    }
    if (isArray(options.onToken)) {
      var tokens = options.onToken;
      options.onToken = function(token) {
        return tokens.push(token);
      };
    }
    if (isArray(options.onComment)) {
      options.onComment = pushComment(options, options.onComment);
    }
    if (options.sourceType === "commonjs" && options.allowAwaitOutsideFunction) {
      throw new Error("Cannot use allowAwaitOutsideFunction with sourceType: commonjs");
    }
    return options;
  }
  function pushComment(options, array) {
    return function(block, text, start, end2, startLoc, endLoc) {
      var comment = {
        type: block ? "Block" : "Line",
        value: text,
        start,
        end: end2
      };
      if (options.locations) {
        comment.loc = new SourceLocation(this, startLoc, endLoc);
      }
      if (options.ranges) {
        comment.range = [start, end2];
      }
      array.push(comment);
    };
  }
  var SCOPE_TOP = 1;
  var SCOPE_FUNCTION = 2;
  var SCOPE_ASYNC = 4;
  var SCOPE_GENERATOR = 8;
  var SCOPE_ARROW = 16;
  var SCOPE_SIMPLE_CATCH = 32;
  var SCOPE_SUPER = 64;
  var SCOPE_DIRECT_SUPER = 128;
  var SCOPE_CLASS_STATIC_BLOCK = 256;
  var SCOPE_CLASS_FIELD_INIT = 512;
  var SCOPE_SWITCH = 1024;
  var SCOPE_VAR = SCOPE_TOP | SCOPE_FUNCTION | SCOPE_CLASS_STATIC_BLOCK;
  function functionFlags(async, generator) {
    return SCOPE_FUNCTION | (async ? SCOPE_ASYNC : 0) | (generator ? SCOPE_GENERATOR : 0);
  }
  var BIND_NONE = 0;
  var BIND_VAR = 1;
  var BIND_LEXICAL = 2;
  var BIND_FUNCTION = 3;
  var BIND_SIMPLE_CATCH = 4;
  var BIND_OUTSIDE = 5;
  var Parser = function Parser2(options, input, startPos) {
    this.options = options = getOptions(options);
    this.sourceFile = options.sourceFile;
    this.keywords = wordsRegexp(keywords$1[options.ecmaVersion >= 6 ? 6 : options.sourceType === "module" ? "5module" : 5]);
    var reserved = "";
    if (options.allowReserved !== true) {
      reserved = reservedWords[options.ecmaVersion >= 6 ? 6 : options.ecmaVersion === 5 ? 5 : 3];
      if (options.sourceType === "module") {
        reserved += " await";
      }
    }
    this.reservedWords = wordsRegexp(reserved);
    var reservedStrict = (reserved ? reserved + " " : "") + reservedWords.strict;
    this.reservedWordsStrict = wordsRegexp(reservedStrict);
    this.reservedWordsStrictBind = wordsRegexp(reservedStrict + " " + reservedWords.strictBind);
    this.input = String(input);
    this.containsEsc = false;
    this.pos = startPos || 0;
    this.curLine = 1;
    if (options.startLocation) {
      this.lineStart = this.pos - options.startLocation.column;
      this.curLine = options.startLocation.line;
    } else if (startPos) {
      this.lineStart = this.input.lastIndexOf("\n", startPos - 1) + 1;
      if (this.options.locations) {
        this.curLine = this.input.slice(0, this.lineStart).split(lineBreak).length;
      }
    } else {
      this.lineStart = 0;
    }
    this.type = types$1.eof;
    this.value = null;
    this.start = this.end = this.pos;
    this.startLoc = this.endLoc = this.curPosition();
    this.lastTokEndLoc = this.lastTokStartLoc = null;
    this.lastTokStart = this.lastTokEnd = this.pos;
    this.context = this.initialContext();
    this.exprAllowed = true;
    this.inModule = options.sourceType === "module";
    this.strict = this.inModule || options.strict === true || this.strictDirective(this.pos);
    this.potentialArrowAt = -1;
    this.potentialArrowInForAwait = false;
    this.statementStart = -1;
    this.yieldPos = this.awaitPos = this.awaitIdentPos = 0;
    this.labels = [];
    this.undefinedExports = /* @__PURE__ */ Object.create(null);
    if (this.pos === 0 && options.allowHashBang && this.input.slice(0, 2) === "#!") {
      this.skipLineComment(2);
    }
    this.scopeStack = [];
    this.enterScope(
      this.options.sourceType === "commonjs" ? SCOPE_FUNCTION : SCOPE_TOP
    );
    this.regexpState = null;
    this.privateNameStack = [];
  };
  var prototypeAccessors = { inFunction: { configurable: true }, inGenerator: { configurable: true }, inAsync: { configurable: true }, canAwait: { configurable: true }, allowReturn: { configurable: true }, allowSuper: { configurable: true }, allowDirectSuper: { configurable: true }, treatFunctionsAsVar: { configurable: true }, allowNewDotTarget: { configurable: true }, allowUsing: { configurable: true }, inClassStaticBlock: { configurable: true } };
  Parser.prototype.parse = function parse() {
    var this$1$1 = this;
    var node = this.options.program || this.startNode();
    this.nextToken();
    return this.catchStackOverflow(function() {
      return this$1$1.parseTopLevel(node);
    });
  };
  prototypeAccessors.inFunction.get = function() {
    return (this.currentVarScope().flags & SCOPE_FUNCTION) > 0;
  };
  prototypeAccessors.inGenerator.get = function() {
    return (this.currentVarScope().flags & SCOPE_GENERATOR) > 0;
  };
  prototypeAccessors.inAsync.get = function() {
    return (this.currentVarScope().flags & SCOPE_ASYNC) > 0;
  };
  prototypeAccessors.canAwait.get = function() {
    for (var i2 = this.scopeStack.length - 1; i2 >= 0; i2--) {
      var ref2 = this.scopeStack[i2];
      var flags = ref2.flags;
      if (flags & (SCOPE_CLASS_STATIC_BLOCK | SCOPE_CLASS_FIELD_INIT)) {
        return false;
      }
      if (flags & SCOPE_FUNCTION) {
        return (flags & SCOPE_ASYNC) > 0;
      }
    }
    return this.inModule && this.options.ecmaVersion >= 13 || this.options.allowAwaitOutsideFunction;
  };
  prototypeAccessors.allowReturn.get = function() {
    if (this.inFunction) {
      return true;
    }
    if (this.options.allowReturnOutsideFunction && this.currentVarScope().flags & SCOPE_TOP) {
      return true;
    }
    return false;
  };
  prototypeAccessors.allowSuper.get = function() {
    var ref2 = this.currentThisScope();
    var flags = ref2.flags;
    return (flags & SCOPE_SUPER) > 0 || this.options.allowSuperOutsideMethod;
  };
  prototypeAccessors.allowDirectSuper.get = function() {
    return (this.currentThisScope().flags & SCOPE_DIRECT_SUPER) > 0;
  };
  prototypeAccessors.treatFunctionsAsVar.get = function() {
    return this.treatFunctionsAsVarInScope(this.currentScope());
  };
  prototypeAccessors.allowNewDotTarget.get = function() {
    for (var i2 = this.scopeStack.length - 1; i2 >= 0; i2--) {
      var ref2 = this.scopeStack[i2];
      var flags = ref2.flags;
      if (flags & (SCOPE_CLASS_STATIC_BLOCK | SCOPE_CLASS_FIELD_INIT) || flags & SCOPE_FUNCTION && !(flags & SCOPE_ARROW)) {
        return true;
      }
    }
    return false;
  };
  prototypeAccessors.allowUsing.get = function() {
    var ref2 = this.currentScope();
    var flags = ref2.flags;
    if (flags & SCOPE_SWITCH) {
      return false;
    }
    if (!this.inModule && flags & SCOPE_TOP) {
      return false;
    }
    return true;
  };
  prototypeAccessors.inClassStaticBlock.get = function() {
    return (this.currentVarScope().flags & SCOPE_CLASS_STATIC_BLOCK) > 0;
  };
  Parser.extend = function extend() {
    var plugins = [], len = arguments.length;
    while (len--) plugins[len] = arguments[len];
    var cls = this;
    for (var i2 = 0; i2 < plugins.length; i2++) {
      cls = plugins[i2](cls);
    }
    return cls;
  };
  Parser.parse = function parse2(input, options) {
    return new this(options, input).parse();
  };
  Parser.parseExpressionAt = function parseExpressionAt(input, pos, options) {
    var parser = new this(options, input, pos);
    parser.nextToken();
    return parser.parseExpression();
  };
  Parser.tokenizer = function tokenizer(input, options) {
    return new this(options, input);
  };
  Object.defineProperties(Parser.prototype, prototypeAccessors);
  var pp$9 = Parser.prototype;
  var literal = /^(?:'((?:\\[^]|[^'\\])*?)'|"((?:\\[^]|[^"\\])*?)")/;
  pp$9.strictDirective = function(start) {
    if (this.options.ecmaVersion < 5) {
      return false;
    }
    var skip = whitespaceRE(this.inModule);
    for (; ; ) {
      skip.lastIndex = start;
      start += skip.exec(this.input)[0].length;
      var match = literal.exec(this.input.slice(start));
      if (!match) {
        return false;
      }
      if ((match[1] || match[2]) === "use strict") {
        skip.lastIndex = start + match[0].length;
        var spaceAfter = skip.exec(this.input), end2 = spaceAfter.index + spaceAfter[0].length;
        var next = this.input.charAt(end2);
        return end2 === this.input.length || next === ";" || next === "}" || lineBreak.test(spaceAfter[0]) && // After a line break, ++/-- start a new statement (ASI), while a
        // single + or - can continue the expression. Same for `in` /
        // `instanceof` vs an identifier that only looks like those keywords.
        !(/[(`.[/*%<>=,?^&]/.test(next) || (next === "+" || next === "-") && this.input.charAt(end2 + 1) !== next || next === "!" && this.input.charAt(end2 + 1) === "=" || next === "i" && keywordOpAt(this, end2));
      }
      start += match[0].length;
      skip.lastIndex = start;
      start += skip.exec(this.input)[0].length;
      if (this.input[start] === ";") {
        start++;
      }
    }
  };
  function keywordOpAt(parser, pos) {
    var end2 = pos + 1, stop = Math.min(parser.input.length, pos + 11);
    while (end2 < stop) {
      var ch = parser.fullCharCodeAt(end2);
      if (!isIdentifierChar(ch, true)) {
        break;
      }
      end2 += ch <= 65535 ? 1 : 2;
    }
    if (parser.input.charCodeAt(end2) === 92) {
      return false;
    }
    return end2 === pos + 2 && parser.input.slice(pos, end2) === "in" || end2 === pos + 10 && parser.input.slice(pos, end2) === "instanceof";
  }
  pp$9.eat = function(type) {
    if (this.type === type) {
      this.next();
      return true;
    } else {
      return false;
    }
  };
  pp$9.isContextual = function(name) {
    return this.type === types$1.name && this.value === name && !this.containsEsc;
  };
  pp$9.eatContextual = function(name) {
    if (!this.isContextual(name)) {
      return false;
    }
    this.next();
    return true;
  };
  pp$9.catchStackOverflow = function(f) {
    try {
      return f();
    } catch (e) {
      if (e instanceof Error && (/\bstack\b.*\b(exceeded|overflow)\b/i.test(e.message) || /\btoo much recursion\b/i.test(e.message))) {
        this.raise(this.start, "Not enough stack space to parse input");
      } else {
        throw e;
      }
    }
  };
  pp$9.expectContextual = function(name) {
    if (!this.eatContextual(name)) {
      this.unexpected();
    }
  };
  pp$9.canInsertSemicolon = function() {
    return this.type === types$1.eof || this.type === types$1.braceR || lineBreak.test(this.input.slice(this.lastTokEnd, this.start));
  };
  pp$9.insertSemicolon = function() {
    if (this.canInsertSemicolon()) {
      if (this.options.onInsertedSemicolon) {
        this.options.onInsertedSemicolon(this.lastTokEnd, this.lastTokEndLoc);
      }
      return true;
    }
  };
  pp$9.semicolon = function() {
    if (!this.eat(types$1.semi) && !this.insertSemicolon()) {
      this.unexpected();
    }
  };
  pp$9.afterTrailingComma = function(tokType, notNext) {
    if (this.type === tokType) {
      if (this.options.onTrailingComma) {
        this.options.onTrailingComma(this.lastTokStart, this.lastTokStartLoc);
      }
      if (!notNext) {
        this.next();
      }
      return true;
    }
  };
  pp$9.expect = function(type) {
    this.eat(type) || this.unexpected();
  };
  pp$9.unexpected = function(pos) {
    this.raise(pos != null ? pos : this.start, "Unexpected token");
  };
  var DestructuringErrors = function DestructuringErrors2() {
    this.shorthandAssign = this.trailingComma = this.parenthesizedAssign = this.parenthesizedBind = this.doubleProto = -1;
  };
  pp$9.checkPatternErrors = function(refDestructuringErrors, isAssign) {
    if (!refDestructuringErrors) {
      return;
    }
    if (refDestructuringErrors.trailingComma > -1) {
      this.raiseRecoverable(refDestructuringErrors.trailingComma, "Comma is not permitted after the rest element");
    }
    var parens = isAssign ? refDestructuringErrors.parenthesizedAssign : refDestructuringErrors.parenthesizedBind;
    if (parens > -1) {
      this.raiseRecoverable(parens, isAssign ? "Assigning to rvalue" : "Parenthesized pattern");
    }
  };
  pp$9.checkExpressionErrors = function(refDestructuringErrors, andThrow) {
    if (!refDestructuringErrors) {
      return false;
    }
    var shorthandAssign = refDestructuringErrors.shorthandAssign;
    var doubleProto = refDestructuringErrors.doubleProto;
    if (!andThrow) {
      return shorthandAssign >= 0 || doubleProto >= 0;
    }
    if (shorthandAssign >= 0) {
      this.raise(shorthandAssign, "Shorthand property assignments are valid only in destructuring patterns");
    }
    if (doubleProto >= 0) {
      this.raiseRecoverable(doubleProto, "Redefinition of __proto__ property");
    }
  };
  pp$9.checkYieldAwaitInDefaultParams = function() {
    if (this.yieldPos && (!this.awaitPos || this.yieldPos < this.awaitPos)) {
      this.raise(this.yieldPos, "Yield expression cannot be a default value");
    }
    if (this.awaitPos) {
      this.raise(this.awaitPos, "Await expression cannot be a default value");
    }
  };
  pp$9.isSimpleAssignTarget = function(expr) {
    if (expr.type === "ParenthesizedExpression") {
      return this.isSimpleAssignTarget(expr.expression);
    }
    return expr.type === "Identifier" || expr.type === "MemberExpression";
  };
  var pp$8 = Parser.prototype;
  pp$8.parseTopLevel = function(node) {
    var exports$1 = /* @__PURE__ */ Object.create(null);
    if (!node.body) {
      node.body = [];
    }
    while (this.type !== types$1.eof) {
      var stmt = this.parseStatement(null, true, exports$1);
      node.body.push(stmt);
    }
    if (this.inModule) {
      for (var i2 = 0, list2 = Object.keys(this.undefinedExports); i2 < list2.length; i2 += 1) {
        var name = list2[i2];
        this.raiseRecoverable(this.undefinedExports[name].start, "Export '" + name + "' is not defined");
      }
    }
    this.adaptDirectivePrologue(node.body);
    this.next();
    node.sourceType = this.options.sourceType === "commonjs" ? "script" : this.options.sourceType;
    return this.finishNode(node, "Program");
  };
  var loopLabel = { kind: "loop" };
  var switchLabel = { kind: "switch" };
  pp$8.isLet = function(context) {
    if (this.options.ecmaVersion < 6 || !this.isContextual("let")) {
      return false;
    }
    var skipRE = whitespaceRE(this.inModule);
    skipRE.lastIndex = this.pos;
    var skip = skipRE.exec(this.input);
    var next = this.pos + skip[0].length, nextCh = this.fullCharCodeAt(next);
    if (nextCh === 91 || nextCh === 92) {
      return true;
    }
    if (context) {
      return false;
    }
    if (nextCh === 123) {
      return true;
    }
    if (isIdentifierStart(nextCh)) {
      var start = next;
      do {
        next += nextCh <= 65535 ? 1 : 2;
      } while (isIdentifierChar(nextCh = this.fullCharCodeAt(next)));
      if (nextCh === 92) {
        return true;
      }
      var ident = this.input.slice(start, next);
      if (!keywordRelationalOperator.test(ident)) {
        return true;
      }
    }
    return false;
  };
  pp$8.isAsyncFunction = function() {
    if (this.options.ecmaVersion < 8 || !this.isContextual("async")) {
      return false;
    }
    var skipRE = whitespaceRE(this.inModule);
    skipRE.lastIndex = this.pos;
    var skip = skipRE.exec(this.input);
    var next = this.pos + skip[0].length, after;
    return !lineBreak.test(this.input.slice(this.pos, next)) && this.input.slice(next, next + 8) === "function" && (next + 8 === this.input.length || !(isIdentifierChar(after = this.fullCharCodeAt(next + 8)) || after === 92));
  };
  pp$8.isUsingKeyword = function(isAwaitUsing, isFor2) {
    if (this.options.ecmaVersion < 17 || !this.isContextual(isAwaitUsing ? "await" : "using")) {
      return false;
    }
    var skipRE = whitespaceRE(this.inModule);
    skipRE.lastIndex = this.pos;
    var skip = skipRE.exec(this.input);
    var next = this.pos + skip[0].length;
    if (lineBreak.test(this.input.slice(this.pos, next))) {
      return false;
    }
    if (isAwaitUsing) {
      var usingEndPos = next + 5, after;
      if (this.input.slice(next, usingEndPos) !== "using" || usingEndPos === this.input.length || isIdentifierChar(after = this.fullCharCodeAt(usingEndPos)) || after === 92) {
        return false;
      }
      skipRE.lastIndex = usingEndPos;
      var skipAfterUsing = skipRE.exec(this.input);
      next = usingEndPos + skipAfterUsing[0].length;
      if (skipAfterUsing && lineBreak.test(this.input.slice(usingEndPos, next))) {
        return false;
      }
    }
    var ch = this.fullCharCodeAt(next);
    if (!isIdentifierStart(ch) && ch !== 92) {
      return false;
    }
    var idStart = next;
    do {
      next += ch <= 65535 ? 1 : 2;
    } while (isIdentifierChar(ch = this.fullCharCodeAt(next)));
    if (ch === 92) {
      return true;
    }
    var id = this.input.slice(idStart, next);
    if (keywordRelationalOperator.test(id)) {
      return false;
    }
    if (isFor2 && !isAwaitUsing && id === "of") {
      skipRE.lastIndex = next;
      var skipAfterOf = skipRE.exec(this.input);
      next = next + skipAfterOf[0].length;
      if (this.input.charCodeAt(next) !== 61 || // Check for ==, === and => operators
      (ch = this.input.charCodeAt(next + 1)) === 61 || ch === 62) {
        return false;
      }
    }
    return true;
  };
  pp$8.isAwaitUsing = function(isFor2) {
    return this.isUsingKeyword(true, isFor2);
  };
  pp$8.isUsing = function(isFor2) {
    return this.isUsingKeyword(false, isFor2);
  };
  pp$8.parseStatement = function(context, topLevel, exports$1) {
    var starttype = this.type, node = this.startNode(), kind;
    this.statementStart = this.start;
    if (this.isLet(context)) {
      starttype = types$1._var;
      kind = "let";
    }
    switch (starttype) {
      case types$1._break:
      case types$1._continue:
        return this.parseBreakContinueStatement(node, starttype.keyword);
      case types$1._debugger:
        return this.parseDebuggerStatement(node);
      case types$1._do:
        return this.parseDoStatement(node);
      case types$1._for:
        return this.parseForStatement(node);
      case types$1._function:
        if (context && (this.strict || context !== "if" && context !== "label") && this.options.ecmaVersion >= 6) {
          this.unexpected();
        }
        return this.parseFunctionStatement(node, false, !context);
      case types$1._class:
        if (context) {
          this.unexpected();
        }
        return this.parseClass(node, true);
      case types$1._if:
        return this.parseIfStatement(node);
      case types$1._return:
        return this.parseReturnStatement(node);
      case types$1._switch:
        return this.parseSwitchStatement(node);
      case types$1._throw:
        return this.parseThrowStatement(node);
      case types$1._try:
        return this.parseTryStatement(node);
      case types$1._const:
      case types$1._var:
        kind = kind || this.value;
        if (context && kind !== "var") {
          this.unexpected();
        }
        return this.parseVarStatement(node, kind);
      case types$1._while:
        return this.parseWhileStatement(node);
      case types$1._with:
        return this.parseWithStatement(node);
      case types$1.braceL:
        return this.parseBlock(true, node);
      case types$1.semi:
        return this.parseEmptyStatement(node);
      case types$1._export:
      case types$1._import:
        if (this.options.ecmaVersion > 10 && starttype === types$1._import) {
          var skipRE = whitespaceRE(this.inModule);
          skipRE.lastIndex = this.pos;
          var skip = skipRE.exec(this.input);
          var next = this.pos + skip[0].length, nextCh = this.input.charCodeAt(next);
          if (nextCh === 40 || nextCh === 46) {
            return this.parseExpressionStatement(node, this.parseExpression());
          }
        }
        if (!this.options.allowImportExportEverywhere) {
          if (!topLevel) {
            this.raise(this.start, "'import' and 'export' may only appear at the top level");
          }
          if (!this.inModule) {
            this.raise(this.start, "'import' and 'export' may appear only with 'sourceType: module'");
          }
        }
        return starttype === types$1._import ? this.parseImport(node) : this.parseExport(node, exports$1);
      // If the statement does not start with a statement keyword or a
      // brace, it's an ExpressionStatement or LabeledStatement. We
      // simply start parsing an expression, and afterwards, if the
      // next token is a colon and the expression was a simple
      // Identifier node, we switch to interpreting it as a label.
      default:
        if (this.isAsyncFunction()) {
          if (context) {
            this.unexpected();
          }
          this.next();
          return this.parseFunctionStatement(node, true, !context);
        }
        var usingKind = this.isAwaitUsing(false) ? "await using" : this.isUsing(false) ? "using" : null;
        if (usingKind) {
          if (!this.allowUsing) {
            this.raise(this.start, "Using declaration cannot appear in the top level when source type is `script` or in the bare case statement");
          }
          if (context) {
            this.raise(this.start, "Using declaration is not allowed in single-statement positions");
          }
          if (usingKind === "await using") {
            if (!this.canAwait) {
              this.raise(this.start, "Await using cannot appear outside of async function");
            }
            this.next();
          }
          this.next();
          this.parseVar(node, false, usingKind);
          this.semicolon();
          return this.finishNode(node, "VariableDeclaration");
        }
        var maybeName = this.value, expr = this.parseExpression();
        if (starttype === types$1.name && expr.type === "Identifier" && this.eat(types$1.colon)) {
          return this.parseLabeledStatement(node, maybeName, expr, context);
        } else {
          return this.parseExpressionStatement(node, expr);
        }
    }
  };
  pp$8.parseBreakContinueStatement = function(node, keyword) {
    var isBreak = keyword === "break";
    this.next();
    if (this.eat(types$1.semi) || this.insertSemicolon()) {
      node.label = null;
    } else if (this.type !== types$1.name) {
      this.unexpected();
    } else {
      node.label = this.parseIdent(true);
      this.semicolon();
    }
    var i2 = 0;
    for (; i2 < this.labels.length; ++i2) {
      var lab = this.labels[i2];
      if (node.label == null || lab.name === node.label.name) {
        if (lab.kind != null && (isBreak || lab.kind === "loop")) {
          break;
        }
        if (node.label && isBreak) {
          break;
        }
      }
    }
    if (i2 === this.labels.length) {
      this.raise(node.start, "Unsyntactic " + keyword);
    }
    return this.finishNode(node, isBreak ? "BreakStatement" : "ContinueStatement");
  };
  pp$8.parseDebuggerStatement = function(node) {
    this.next();
    this.semicolon();
    return this.finishNode(node, "DebuggerStatement");
  };
  pp$8.parseDoStatement = function(node) {
    this.next();
    this.labels.push(loopLabel);
    node.body = this.parseStatement("do");
    this.labels.pop();
    this.expect(types$1._while);
    node.test = this.parseParenExpression();
    if (this.options.ecmaVersion >= 6) {
      this.eat(types$1.semi);
    } else {
      this.semicolon();
    }
    return this.finishNode(node, "DoWhileStatement");
  };
  pp$8.parseForStatement = function(node) {
    this.next();
    var awaitAt = this.options.ecmaVersion >= 9 && this.canAwait && this.eatContextual("await") ? this.lastTokStart : -1;
    this.labels.push(loopLabel);
    this.enterScope(0);
    this.expect(types$1.parenL);
    if (this.type === types$1.semi) {
      if (awaitAt > -1) {
        this.unexpected(awaitAt);
      }
      return this.parseFor(node, null);
    }
    var isLet = this.isLet();
    if (this.type === types$1._var || this.type === types$1._const || isLet) {
      var init$1 = this.startNode(), kind = isLet ? "let" : this.value;
      this.next();
      this.parseVar(init$1, true, kind);
      this.finishNode(init$1, "VariableDeclaration");
      return this.parseForAfterInit(node, init$1, awaitAt);
    }
    var startsWithLet = this.isContextual("let"), isForOf = false;
    var usingKind = this.isUsing(true) ? "using" : this.isAwaitUsing(true) ? "await using" : null;
    if (usingKind) {
      var init$2 = this.startNode();
      this.next();
      if (usingKind === "await using") {
        if (!this.canAwait) {
          this.raise(this.start, "Await using cannot appear outside of async function");
        }
        this.next();
      }
      this.parseVar(init$2, true, usingKind);
      this.finishNode(init$2, "VariableDeclaration");
      return this.parseForAfterInit(node, init$2, awaitAt);
    }
    var containsEsc = this.containsEsc;
    var refDestructuringErrors = new DestructuringErrors();
    var initPos = this.start;
    var init = awaitAt > -1 ? this.parseExprSubscripts(refDestructuringErrors, "await") : this.parseExpression(true, refDestructuringErrors);
    if (this.type === types$1._in || (isForOf = this.options.ecmaVersion >= 6 && this.isContextual("of"))) {
      if (awaitAt > -1) {
        if (this.type === types$1._in) {
          this.unexpected(awaitAt);
        }
        node.await = true;
      } else if (isForOf && this.options.ecmaVersion >= 8) {
        if (init.start === initPos && !containsEsc && init.type === "Identifier" && init.name === "async") {
          this.unexpected();
        } else if (this.options.ecmaVersion >= 9) {
          node.await = false;
        }
      }
      if (startsWithLet && isForOf) {
        this.raise(init.start, "The left-hand side of a for-of loop may not start with 'let'.");
      }
      this.toAssignable(init, false, refDestructuringErrors);
      this.checkLValPattern(init);
      return this.parseForIn(node, init);
    } else {
      this.checkExpressionErrors(refDestructuringErrors, true);
    }
    if (awaitAt > -1) {
      this.unexpected(awaitAt);
    }
    return this.parseFor(node, init);
  };
  pp$8.parseForAfterInit = function(node, init, awaitAt) {
    if ((this.type === types$1._in || this.options.ecmaVersion >= 6 && this.isContextual("of")) && init.declarations.length === 1) {
      if (this.type === types$1._in) {
        if ((init.kind === "using" || init.kind === "await using") && !init.declarations[0].init) {
          this.raise(this.start, "Using declaration is not allowed in for-in loops");
        }
        if (this.options.ecmaVersion >= 9 && awaitAt > -1) {
          this.unexpected(awaitAt);
        }
      } else if (this.options.ecmaVersion >= 9) {
        node.await = awaitAt > -1;
      }
      return this.parseForIn(node, init);
    }
    if (awaitAt > -1) {
      this.unexpected(awaitAt);
    }
    return this.parseFor(node, init);
  };
  pp$8.parseFunctionStatement = function(node, isAsync, declarationPosition) {
    this.next();
    return this.parseFunction(node, FUNC_STATEMENT | (declarationPosition ? 0 : FUNC_HANGING_STATEMENT), false, isAsync);
  };
  pp$8.parseIfStatement = function(node) {
    this.next();
    node.test = this.parseParenExpression();
    node.consequent = this.parseStatement("if");
    node.alternate = this.eat(types$1._else) ? this.parseStatement("if") : null;
    return this.finishNode(node, "IfStatement");
  };
  pp$8.parseReturnStatement = function(node) {
    if (!this.allowReturn) {
      this.raise(this.start, "'return' outside of function");
    }
    this.next();
    if (this.eat(types$1.semi) || this.insertSemicolon()) {
      node.argument = null;
    } else {
      node.argument = this.parseExpression();
      this.semicolon();
    }
    return this.finishNode(node, "ReturnStatement");
  };
  pp$8.parseSwitchStatement = function(node) {
    this.next();
    node.discriminant = this.parseParenExpression();
    node.cases = [];
    this.expect(types$1.braceL);
    this.labels.push(switchLabel);
    this.enterScope(SCOPE_SWITCH);
    var cur;
    for (var sawDefault = false; this.type !== types$1.braceR; ) {
      if (this.type === types$1._case || this.type === types$1._default) {
        var isCase = this.type === types$1._case;
        if (cur) {
          this.finishNode(cur, "SwitchCase");
        }
        node.cases.push(cur = this.startNode());
        cur.consequent = [];
        this.next();
        if (isCase) {
          cur.test = this.parseExpression();
        } else {
          if (sawDefault) {
            this.raiseRecoverable(this.lastTokStart, "Multiple default clauses");
          }
          sawDefault = true;
          cur.test = null;
        }
        this.expect(types$1.colon);
      } else {
        if (!cur) {
          this.unexpected();
        }
        cur.consequent.push(this.parseStatement(null));
      }
    }
    this.exitScope();
    if (cur) {
      this.finishNode(cur, "SwitchCase");
    }
    this.next();
    this.labels.pop();
    return this.finishNode(node, "SwitchStatement");
  };
  pp$8.parseThrowStatement = function(node) {
    this.next();
    if (lineBreak.test(this.input.slice(this.lastTokEnd, this.start))) {
      this.raise(this.lastTokEnd, "Illegal newline after throw");
    }
    node.argument = this.parseExpression();
    this.semicolon();
    return this.finishNode(node, "ThrowStatement");
  };
  var empty$1 = [];
  pp$8.parseCatchClauseParam = function() {
    var param = this.parseBindingAtom();
    var simple = param.type === "Identifier";
    this.enterScope(simple ? SCOPE_SIMPLE_CATCH : 0);
    this.checkLValPattern(param, simple ? BIND_SIMPLE_CATCH : BIND_LEXICAL);
    this.expect(types$1.parenR);
    return param;
  };
  pp$8.parseTryStatement = function(node) {
    this.next();
    node.block = this.parseBlock();
    node.handler = null;
    if (this.type === types$1._catch) {
      var clause = this.startNode();
      this.next();
      if (this.eat(types$1.parenL)) {
        clause.param = this.parseCatchClauseParam();
      } else {
        if (this.options.ecmaVersion < 10) {
          this.unexpected();
        }
        clause.param = null;
        this.enterScope(0);
      }
      clause.body = this.parseBlock(false);
      this.exitScope();
      node.handler = this.finishNode(clause, "CatchClause");
    }
    node.finalizer = this.eat(types$1._finally) ? this.parseBlock() : null;
    if (!node.handler && !node.finalizer) {
      this.raise(node.start, "Missing catch or finally clause");
    }
    return this.finishNode(node, "TryStatement");
  };
  pp$8.parseVarStatement = function(node, kind, allowMissingInitializer) {
    this.next();
    this.parseVar(node, false, kind, allowMissingInitializer);
    this.semicolon();
    return this.finishNode(node, "VariableDeclaration");
  };
  pp$8.parseWhileStatement = function(node) {
    this.next();
    node.test = this.parseParenExpression();
    this.labels.push(loopLabel);
    node.body = this.parseStatement("while");
    this.labels.pop();
    return this.finishNode(node, "WhileStatement");
  };
  pp$8.parseWithStatement = function(node) {
    if (this.strict) {
      this.raise(this.start, "'with' in strict mode");
    }
    this.next();
    node.object = this.parseParenExpression();
    node.body = this.parseStatement("with");
    return this.finishNode(node, "WithStatement");
  };
  pp$8.parseEmptyStatement = function(node) {
    this.next();
    return this.finishNode(node, "EmptyStatement");
  };
  pp$8.parseLabeledStatement = function(node, maybeName, expr, context) {
    for (var i$1 = 0, list2 = this.labels; i$1 < list2.length; i$1 += 1) {
      var label = list2[i$1];
      if (label.name === maybeName) {
        this.raise(expr.start, "Label '" + maybeName + "' is already declared");
      }
    }
    var kind = this.type.isLoop ? "loop" : this.type === types$1._switch ? "switch" : null;
    for (var i2 = this.labels.length - 1; i2 >= 0; i2--) {
      var label$1 = this.labels[i2];
      if (label$1.statementStart === node.start) {
        label$1.statementStart = this.start;
        label$1.kind = kind;
      } else {
        break;
      }
    }
    this.labels.push({ name: maybeName, kind, statementStart: this.start });
    node.body = this.parseStatement(context ? context.indexOf("label") === -1 ? context + "label" : context : "label");
    this.labels.pop();
    node.label = expr;
    return this.finishNode(node, "LabeledStatement");
  };
  pp$8.parseExpressionStatement = function(node, expr) {
    node.expression = expr;
    this.semicolon();
    return this.finishNode(node, "ExpressionStatement");
  };
  pp$8.parseBlock = function(createNewLexicalScope, node, exitStrict) {
    if (createNewLexicalScope === void 0) createNewLexicalScope = true;
    if (node === void 0) node = this.startNode();
    node.body = [];
    this.expect(types$1.braceL);
    if (createNewLexicalScope) {
      this.enterScope(0);
    }
    while (this.type !== types$1.braceR) {
      var stmt = this.parseStatement(null);
      node.body.push(stmt);
    }
    if (exitStrict) {
      this.strict = false;
    }
    this.next();
    if (createNewLexicalScope) {
      this.exitScope();
    }
    return this.finishNode(node, "BlockStatement");
  };
  pp$8.parseFor = function(node, init) {
    node.init = init;
    this.expect(types$1.semi);
    node.test = this.type === types$1.semi ? null : this.parseExpression();
    this.expect(types$1.semi);
    node.update = this.type === types$1.parenR ? null : this.parseExpression();
    this.expect(types$1.parenR);
    node.body = this.parseStatement("for");
    this.exitScope();
    this.labels.pop();
    return this.finishNode(node, "ForStatement");
  };
  pp$8.parseForIn = function(node, init) {
    var isForIn = this.type === types$1._in;
    this.next();
    if (init.type === "VariableDeclaration" && init.declarations[0].init != null && (!isForIn || this.options.ecmaVersion < 8 || this.strict || init.kind !== "var" || init.declarations[0].id.type !== "Identifier")) {
      this.raise(
        init.start,
        (isForIn ? "for-in" : "for-of") + " loop variable declaration may not have an initializer"
      );
    }
    node.left = init;
    node.right = isForIn ? this.parseExpression() : this.parseMaybeAssign();
    this.expect(types$1.parenR);
    node.body = this.parseStatement("for");
    this.exitScope();
    this.labels.pop();
    return this.finishNode(node, isForIn ? "ForInStatement" : "ForOfStatement");
  };
  pp$8.parseVar = function(node, isFor2, kind, allowMissingInitializer) {
    node.declarations = [];
    node.kind = kind;
    for (; ; ) {
      var decl = this.startNode();
      this.parseVarId(decl, kind);
      if (this.eat(types$1.eq)) {
        decl.init = this.parseMaybeAssign(isFor2);
      } else if (!allowMissingInitializer && (kind === "const" || kind === "using" || kind === "await using" || decl.id.type !== "Identifier") && !(isFor2 && (this.type === types$1._in || this.options.ecmaVersion >= 6 && this.isContextual("of")))) {
        this.raise(this.lastTokEnd, decl.id.type !== "Identifier" ? "Complex binding patterns require an initialization value" : "Missing initializer in " + kind + " declaration");
      } else {
        decl.init = null;
      }
      node.declarations.push(this.finishNode(decl, "VariableDeclarator"));
      if (!this.eat(types$1.comma)) {
        break;
      }
    }
    return node;
  };
  pp$8.parseVarId = function(decl, kind) {
    decl.id = kind === "using" || kind === "await using" ? this.parseIdent() : this.parseBindingAtom();
    this.checkLValPattern(decl.id, kind === "var" ? BIND_VAR : BIND_LEXICAL, false);
  };
  var FUNC_STATEMENT = 1;
  var FUNC_HANGING_STATEMENT = 2;
  var FUNC_NULLABLE_ID = 4;
  pp$8.parseFunction = function(node, statement, allowExpressionBody, isAsync, forInit) {
    this.initFunction(node);
    if (this.options.ecmaVersion >= 9 || this.options.ecmaVersion >= 6 && !isAsync) {
      if (this.type === types$1.star && statement & FUNC_HANGING_STATEMENT) {
        this.unexpected();
      }
      node.generator = this.eat(types$1.star);
    }
    if (this.options.ecmaVersion >= 8) {
      node.async = !!isAsync;
    }
    if (statement & FUNC_STATEMENT) {
      node.id = statement & FUNC_NULLABLE_ID && this.type !== types$1.name ? null : this.parseIdent();
      if (node.id && !(statement & FUNC_HANGING_STATEMENT)) {
        this.checkLValSimple(node.id, this.strict || node.generator || node.async ? this.treatFunctionsAsVar ? BIND_VAR : BIND_LEXICAL : BIND_FUNCTION);
      }
    }
    var oldYieldPos = this.yieldPos, oldAwaitPos = this.awaitPos, oldAwaitIdentPos = this.awaitIdentPos;
    this.yieldPos = 0;
    this.awaitPos = 0;
    this.awaitIdentPos = 0;
    this.enterScope(functionFlags(node.async, node.generator));
    if (!(statement & FUNC_STATEMENT)) {
      node.id = this.type === types$1.name ? this.parseIdent() : null;
    }
    this.parseFunctionParams(node);
    this.parseFunctionBody(node, allowExpressionBody, false, forInit);
    this.yieldPos = oldYieldPos;
    this.awaitPos = oldAwaitPos;
    this.awaitIdentPos = oldAwaitIdentPos;
    return this.finishNode(node, statement & FUNC_STATEMENT ? "FunctionDeclaration" : "FunctionExpression");
  };
  pp$8.parseFunctionParams = function(node) {
    this.expect(types$1.parenL);
    node.params = this.parseBindingList(types$1.parenR, false, this.options.ecmaVersion >= 8);
    this.checkYieldAwaitInDefaultParams();
  };
  pp$8.parseClass = function(node, isStatement) {
    this.next();
    var oldStrict = this.strict;
    this.strict = true;
    this.parseClassId(node, isStatement);
    this.parseClassSuper(node);
    var privateNameMap = this.enterClassBody();
    var classBody = this.startNode();
    var hadConstructor = false;
    classBody.body = [];
    this.expect(types$1.braceL);
    while (this.type !== types$1.braceR) {
      var element = this.parseClassElement(node.superClass !== null);
      if (element) {
        classBody.body.push(element);
        if (element.type === "MethodDefinition" && element.kind === "constructor") {
          if (hadConstructor) {
            this.raiseRecoverable(element.start, "Duplicate constructor in the same class");
          }
          hadConstructor = true;
        } else if (element.key && element.key.type === "PrivateIdentifier" && isPrivateNameConflicted(privateNameMap, element)) {
          this.raiseRecoverable(element.key.start, "Identifier '#" + element.key.name + "' has already been declared");
        }
      }
    }
    this.strict = oldStrict;
    this.next();
    node.body = this.finishNode(classBody, "ClassBody");
    this.exitClassBody();
    return this.finishNode(node, isStatement ? "ClassDeclaration" : "ClassExpression");
  };
  pp$8.parseClassElement = function(constructorAllowsSuper) {
    if (this.eat(types$1.semi)) {
      return null;
    }
    var ecmaVersion2 = this.options.ecmaVersion;
    var node = this.startNode();
    var keyName = "";
    var isGenerator = false;
    var isAsync = false;
    var kind = "method";
    var isStatic = false;
    if (this.eatContextual("static")) {
      if (ecmaVersion2 >= 13 && this.eat(types$1.braceL)) {
        this.parseClassStaticBlock(node);
        return node;
      }
      if (this.isClassElementNameStart() || this.type === types$1.star) {
        isStatic = true;
      } else {
        keyName = "static";
      }
    }
    node.static = isStatic;
    if (!keyName && ecmaVersion2 >= 8 && this.eatContextual("async")) {
      if ((this.isClassElementNameStart() || this.type === types$1.star) && !this.canInsertSemicolon()) {
        isAsync = true;
      } else {
        keyName = "async";
      }
    }
    if (!keyName && (ecmaVersion2 >= 9 || !isAsync) && this.eat(types$1.star)) {
      isGenerator = true;
    }
    if (!keyName && !isAsync && !isGenerator) {
      var lastValue = this.value;
      if (this.eatContextual("get") || this.eatContextual("set")) {
        if (this.isClassElementNameStart()) {
          kind = lastValue;
        } else {
          keyName = lastValue;
        }
      }
    }
    if (keyName) {
      node.computed = false;
      node.key = this.startNodeAt(this.lastTokStart, this.lastTokStartLoc);
      node.key.name = keyName;
      this.finishNode(node.key, "Identifier");
    } else {
      this.parseClassElementName(node);
    }
    if (ecmaVersion2 < 13 || this.type === types$1.parenL || kind !== "method" || isGenerator || isAsync) {
      var isConstructor = !node.static && checkKeyName(node, "constructor");
      var allowsDirectSuper = isConstructor && constructorAllowsSuper;
      if (isConstructor && kind !== "method") {
        this.raise(node.key.start, "Constructor can't have get/set modifier");
      }
      node.kind = isConstructor ? "constructor" : kind;
      this.parseClassMethod(node, isGenerator, isAsync, allowsDirectSuper);
    } else {
      this.parseClassField(node);
    }
    return node;
  };
  pp$8.isClassElementNameStart = function() {
    return this.type === types$1.name || this.type === types$1.privateId || this.type === types$1.num || this.type === types$1.string || this.type === types$1.bracketL || this.type.keyword;
  };
  pp$8.parseClassElementName = function(element) {
    if (this.type === types$1.privateId) {
      if (this.value === "constructor") {
        this.raise(this.start, "Classes can't have an element named '#constructor'");
      }
      element.computed = false;
      element.key = this.parsePrivateIdent();
    } else {
      this.parsePropertyName(element);
    }
  };
  pp$8.parseClassMethod = function(method, isGenerator, isAsync, allowsDirectSuper) {
    var key = method.key;
    if (method.kind === "constructor") {
      if (isGenerator) {
        this.raise(key.start, "Constructor can't be a generator");
      }
      if (isAsync) {
        this.raise(key.start, "Constructor can't be an async method");
      }
    } else if (method.static && checkKeyName(method, "prototype")) {
      this.raise(key.start, "Classes may not have a static property named prototype");
    }
    var value = method.value = this.parseMethod(isGenerator, isAsync, allowsDirectSuper);
    if (method.kind === "get" && value.params.length !== 0) {
      this.raiseRecoverable(value.start, "getter should have no params");
    }
    if (method.kind === "set" && value.params.length !== 1) {
      this.raiseRecoverable(value.start, "setter should have exactly one param");
    }
    if (method.kind === "set" && value.params[0].type === "RestElement") {
      this.raiseRecoverable(value.params[0].start, "Setter cannot use rest params");
    }
    return this.finishNode(method, "MethodDefinition");
  };
  pp$8.parseClassField = function(field) {
    if (checkKeyName(field, "constructor")) {
      this.raise(field.key.start, "Classes can't have a field named 'constructor'");
    } else if (field.static && checkKeyName(field, "prototype")) {
      this.raise(field.key.start, "Classes can't have a static field named 'prototype'");
    }
    if (this.eat(types$1.eq)) {
      this.enterScope(SCOPE_CLASS_FIELD_INIT | SCOPE_SUPER);
      field.value = this.parseMaybeAssign();
      this.exitScope();
    } else {
      field.value = null;
    }
    this.semicolon();
    return this.finishNode(field, "PropertyDefinition");
  };
  pp$8.parseClassStaticBlock = function(node) {
    node.body = [];
    var oldLabels = this.labels;
    this.labels = [];
    this.enterScope(SCOPE_CLASS_STATIC_BLOCK | SCOPE_SUPER);
    while (this.type !== types$1.braceR) {
      var stmt = this.parseStatement(null);
      node.body.push(stmt);
    }
    this.next();
    this.exitScope();
    this.labels = oldLabels;
    return this.finishNode(node, "StaticBlock");
  };
  pp$8.parseClassId = function(node, isStatement) {
    if (this.type === types$1.name) {
      node.id = this.parseIdent();
      if (isStatement) {
        this.checkLValSimple(node.id, BIND_LEXICAL, false);
      } else if (this.strict && this.reservedWordsStrictBind.test(node.id.name)) {
        this.raiseRecoverable(node.id.start, "Binding " + node.id.name + " in strict mode");
      }
    } else {
      if (isStatement === true) {
        this.unexpected();
      }
      node.id = null;
    }
  };
  pp$8.parseClassSuper = function(node) {
    node.superClass = this.eat(types$1._extends) ? this.parseExprSubscripts(null, false) : null;
  };
  pp$8.enterClassBody = function() {
    var element = { declared: /* @__PURE__ */ Object.create(null), used: [] };
    this.privateNameStack.push(element);
    return element.declared;
  };
  pp$8.exitClassBody = function() {
    var ref2 = this.privateNameStack.pop();
    var declared = ref2.declared;
    var used = ref2.used;
    if (!this.options.checkPrivateFields) {
      return;
    }
    var len = this.privateNameStack.length;
    var parent = len === 0 ? null : this.privateNameStack[len - 1];
    for (var i2 = 0; i2 < used.length; ++i2) {
      var id = used[i2];
      if (!hasOwn(declared, id.name)) {
        if (parent) {
          parent.used.push(id);
        } else {
          this.raiseRecoverable(id.start, "Private field '#" + id.name + "' must be declared in an enclosing class");
        }
      }
    }
  };
  function isPrivateNameConflicted(privateNameMap, element) {
    var name = element.key.name;
    var curr = privateNameMap[name];
    var next = "true";
    if (element.type === "MethodDefinition" && (element.kind === "get" || element.kind === "set")) {
      next = (element.static ? "s" : "i") + element.kind;
    }
    if (curr === "iget" && next === "iset" || curr === "iset" && next === "iget" || curr === "sget" && next === "sset" || curr === "sset" && next === "sget") {
      privateNameMap[name] = "true";
      return false;
    } else if (!curr) {
      privateNameMap[name] = next;
      return false;
    } else {
      return true;
    }
  }
  function checkKeyName(node, name) {
    var computed = node.computed;
    var key = node.key;
    return !computed && (key.type === "Identifier" && key.name === name || key.type === "Literal" && key.value === name);
  }
  pp$8.parseExportAllDeclaration = function(node, exports$1) {
    if (this.options.ecmaVersion >= 11) {
      if (this.eatContextual("as")) {
        node.exported = this.parseModuleExportName();
        this.checkExport(exports$1, node.exported, this.lastTokStart);
      } else {
        node.exported = null;
      }
    }
    this.expectContextual("from");
    if (this.type !== types$1.string) {
      this.unexpected();
    }
    node.source = this.parseExprAtom();
    if (this.options.ecmaVersion >= 16) {
      node.attributes = this.parseWithClause();
    }
    this.semicolon();
    return this.finishNode(node, "ExportAllDeclaration");
  };
  pp$8.parseExport = function(node, exports$1) {
    this.next();
    if (this.eat(types$1.star)) {
      return this.parseExportAllDeclaration(node, exports$1);
    }
    if (this.eat(types$1._default)) {
      this.checkExport(exports$1, "default", this.lastTokStart);
      node.declaration = this.parseExportDefaultDeclaration();
      return this.finishNode(node, "ExportDefaultDeclaration");
    }
    if (this.shouldParseExportStatement()) {
      node.declaration = this.parseExportDeclaration(node);
      if (node.declaration.type === "VariableDeclaration") {
        this.checkVariableExport(exports$1, node.declaration.declarations);
      } else {
        this.checkExport(exports$1, node.declaration.id, node.declaration.id.start);
      }
      node.specifiers = [];
      node.source = null;
      if (this.options.ecmaVersion >= 16) {
        node.attributes = [];
      }
    } else {
      node.declaration = null;
      node.specifiers = this.parseExportSpecifiers(exports$1);
      if (this.eatContextual("from")) {
        if (this.type !== types$1.string) {
          this.unexpected();
        }
        node.source = this.parseExprAtom();
        if (this.options.ecmaVersion >= 16) {
          node.attributes = this.parseWithClause();
        }
      } else {
        for (var i2 = 0, list2 = node.specifiers; i2 < list2.length; i2 += 1) {
          var spec = list2[i2];
          this.checkUnreserved(spec.local);
          this.checkLocalExport(spec.local);
          if (spec.local.type === "Literal") {
            this.raise(spec.local.start, "A string literal cannot be used as an exported binding without `from`.");
          }
        }
        node.source = null;
        if (this.options.ecmaVersion >= 16) {
          node.attributes = [];
        }
      }
      this.semicolon();
    }
    return this.finishNode(node, "ExportNamedDeclaration");
  };
  pp$8.parseExportDeclaration = function(node) {
    return this.parseStatement(null);
  };
  pp$8.parseExportDefaultDeclaration = function() {
    var isAsync;
    if (this.type === types$1._function || (isAsync = this.isAsyncFunction())) {
      var fNode = this.startNode();
      this.next();
      if (isAsync) {
        this.next();
      }
      return this.parseFunction(fNode, FUNC_STATEMENT | FUNC_NULLABLE_ID, false, isAsync);
    } else if (this.type === types$1._class) {
      var cNode = this.startNode();
      return this.parseClass(cNode, "nullableID");
    } else {
      var declaration = this.parseMaybeAssign();
      this.semicolon();
      return declaration;
    }
  };
  pp$8.checkExport = function(exports$1, name, pos) {
    if (!exports$1) {
      return;
    }
    if (typeof name !== "string") {
      name = name.type === "Identifier" ? name.name : name.value;
    }
    if (hasOwn(exports$1, name)) {
      this.raiseRecoverable(pos, "Duplicate export '" + name + "'");
    }
    exports$1[name] = true;
  };
  pp$8.checkPatternExport = function(exports$1, pat) {
    var type = pat.type;
    if (type === "Identifier") {
      this.checkExport(exports$1, pat, pat.start);
    } else if (type === "ObjectPattern") {
      for (var i2 = 0, list2 = pat.properties; i2 < list2.length; i2 += 1) {
        var prop = list2[i2];
        this.checkPatternExport(exports$1, prop);
      }
    } else if (type === "ArrayPattern") {
      for (var i$1 = 0, list$1 = pat.elements; i$1 < list$1.length; i$1 += 1) {
        var elt = list$1[i$1];
        if (elt) {
          this.checkPatternExport(exports$1, elt);
        }
      }
    } else if (type === "Property") {
      this.checkPatternExport(exports$1, pat.value);
    } else if (type === "AssignmentPattern") {
      this.checkPatternExport(exports$1, pat.left);
    } else if (type === "RestElement") {
      this.checkPatternExport(exports$1, pat.argument);
    }
  };
  pp$8.checkVariableExport = function(exports$1, decls) {
    if (!exports$1) {
      return;
    }
    for (var i2 = 0, list2 = decls; i2 < list2.length; i2 += 1) {
      var decl = list2[i2];
      this.checkPatternExport(exports$1, decl.id);
    }
  };
  pp$8.shouldParseExportStatement = function() {
    return this.type.keyword === "var" || this.type.keyword === "const" || this.type.keyword === "class" || this.type.keyword === "function" || this.isLet() || this.isAsyncFunction();
  };
  pp$8.parseExportSpecifier = function(exports$1) {
    var node = this.startNode();
    node.local = this.parseModuleExportName();
    node.exported = this.eatContextual("as") ? this.parseModuleExportName() : node.local;
    this.checkExport(
      exports$1,
      node.exported,
      node.exported.start
    );
    return this.finishNode(node, "ExportSpecifier");
  };
  pp$8.parseExportSpecifiers = function(exports$1) {
    var nodes = [], first = true;
    this.expect(types$1.braceL);
    while (!this.eat(types$1.braceR)) {
      if (!first) {
        this.expect(types$1.comma);
        if (this.afterTrailingComma(types$1.braceR)) {
          break;
        }
      } else {
        first = false;
      }
      nodes.push(this.parseExportSpecifier(exports$1));
    }
    return nodes;
  };
  pp$8.parseImport = function(node) {
    this.next();
    if (this.type === types$1.string) {
      node.specifiers = empty$1;
      node.source = this.parseExprAtom();
    } else {
      node.specifiers = this.parseImportSpecifiers();
      this.expectContextual("from");
      node.source = this.type === types$1.string ? this.parseExprAtom() : this.unexpected();
    }
    if (this.options.ecmaVersion >= 16) {
      node.attributes = this.parseWithClause();
    }
    this.semicolon();
    return this.finishNode(node, "ImportDeclaration");
  };
  pp$8.parseImportSpecifier = function() {
    var node = this.startNode();
    node.imported = this.parseModuleExportName();
    if (this.eatContextual("as")) {
      node.local = this.parseIdent();
    } else {
      this.checkUnreserved(node.imported);
      node.local = node.imported;
    }
    this.checkLValSimple(node.local, BIND_LEXICAL);
    return this.finishNode(node, "ImportSpecifier");
  };
  pp$8.parseImportDefaultSpecifier = function() {
    var node = this.startNode();
    node.local = this.parseIdent();
    this.checkLValSimple(node.local, BIND_LEXICAL);
    return this.finishNode(node, "ImportDefaultSpecifier");
  };
  pp$8.parseImportNamespaceSpecifier = function() {
    var node = this.startNode();
    this.next();
    this.expectContextual("as");
    node.local = this.parseIdent();
    this.checkLValSimple(node.local, BIND_LEXICAL);
    return this.finishNode(node, "ImportNamespaceSpecifier");
  };
  pp$8.parseImportSpecifiers = function() {
    var nodes = [], first = true;
    if (this.type === types$1.name) {
      nodes.push(this.parseImportDefaultSpecifier());
      if (!this.eat(types$1.comma)) {
        return nodes;
      }
    }
    if (this.type === types$1.star) {
      nodes.push(this.parseImportNamespaceSpecifier());
      return nodes;
    }
    this.expect(types$1.braceL);
    while (!this.eat(types$1.braceR)) {
      if (!first) {
        this.expect(types$1.comma);
        if (this.afterTrailingComma(types$1.braceR)) {
          break;
        }
      } else {
        first = false;
      }
      nodes.push(this.parseImportSpecifier());
    }
    return nodes;
  };
  pp$8.parseWithClause = function() {
    var nodes = [];
    if (!this.eat(types$1._with)) {
      return nodes;
    }
    this.expect(types$1.braceL);
    var attributeKeys = {};
    var first = true;
    while (!this.eat(types$1.braceR)) {
      if (!first) {
        this.expect(types$1.comma);
        if (this.afterTrailingComma(types$1.braceR)) {
          break;
        }
      } else {
        first = false;
      }
      var attr = this.parseImportAttribute();
      var keyName = attr.key.type === "Identifier" ? attr.key.name : attr.key.value;
      if (hasOwn(attributeKeys, keyName)) {
        this.raiseRecoverable(attr.key.start, "Duplicate attribute key '" + keyName + "'");
      }
      attributeKeys[keyName] = true;
      nodes.push(attr);
    }
    return nodes;
  };
  pp$8.parseImportAttribute = function() {
    var node = this.startNode();
    node.key = this.type === types$1.string ? this.parseExprAtom() : this.parseIdent(this.options.allowReserved !== "never");
    this.expect(types$1.colon);
    if (this.type !== types$1.string) {
      this.unexpected();
    }
    node.value = this.parseExprAtom();
    return this.finishNode(node, "ImportAttribute");
  };
  pp$8.parseModuleExportName = function() {
    if (this.options.ecmaVersion >= 13 && this.type === types$1.string) {
      var stringLiteral = this.parseLiteral(this.value);
      if (loneSurrogate.test(stringLiteral.value)) {
        this.raise(stringLiteral.start, "An export name cannot include a lone surrogate.");
      }
      return stringLiteral;
    }
    return this.parseIdent(true);
  };
  pp$8.adaptDirectivePrologue = function(statements) {
    for (var i2 = 0; i2 < statements.length && this.isDirectiveCandidate(statements[i2]); ++i2) {
      statements[i2].directive = statements[i2].expression.raw.slice(1, -1);
    }
  };
  pp$8.isDirectiveCandidate = function(statement) {
    return this.options.ecmaVersion >= 5 && statement.type === "ExpressionStatement" && statement.expression.type === "Literal" && typeof statement.expression.value === "string" && // Reject parenthesized strings.
    (this.input[statement.start] === '"' || this.input[statement.start] === "'");
  };
  var pp$7 = Parser.prototype;
  pp$7.toAssignable = function(node, isBinding, refDestructuringErrors) {
    if (this.options.ecmaVersion >= 6 && node) {
      switch (node.type) {
        case "Identifier":
          if (this.inAsync && node.name === "await") {
            this.raise(node.start, "Cannot use 'await' as identifier inside an async function");
          }
          break;
        case "ObjectPattern":
        case "ArrayPattern":
        case "AssignmentPattern":
        case "RestElement":
          break;
        case "ObjectExpression":
          node.type = "ObjectPattern";
          if (refDestructuringErrors) {
            this.checkPatternErrors(refDestructuringErrors, true);
          }
          for (var i2 = 0, list2 = node.properties; i2 < list2.length; i2 += 1) {
            var prop = list2[i2];
            this.toAssignable(prop, isBinding);
            if (prop.type === "RestElement" && (prop.argument.type === "ArrayPattern" || prop.argument.type === "ObjectPattern")) {
              this.raise(prop.argument.start, "Unexpected token");
            }
          }
          break;
        case "Property":
          if (node.kind !== "init") {
            this.raise(node.key.start, "Object pattern can't contain getter or setter");
          }
          this.toAssignable(node.value, isBinding);
          break;
        case "ArrayExpression":
          node.type = "ArrayPattern";
          if (refDestructuringErrors) {
            this.checkPatternErrors(refDestructuringErrors, true);
          }
          this.toAssignableList(node.elements, isBinding);
          break;
        case "SpreadElement":
          node.type = "RestElement";
          this.toAssignable(node.argument, isBinding);
          if (node.argument.type === "AssignmentPattern") {
            this.raise(node.argument.start, "Rest elements cannot have a default value");
          }
          break;
        case "AssignmentExpression":
          if (node.operator !== "=") {
            this.raise(node.left.end, "Only '=' operator can be used for specifying default value.");
          }
          node.type = "AssignmentPattern";
          delete node.operator;
          this.toAssignable(node.left, isBinding);
          break;
        case "ParenthesizedExpression":
          this.toAssignable(node.expression, isBinding, refDestructuringErrors);
          break;
        case "ChainExpression":
          this.raiseRecoverable(node.start, "Optional chaining cannot appear in left-hand side");
          break;
        case "MemberExpression":
          if (!isBinding) {
            break;
          }
        default:
          this.raise(node.start, "Assigning to rvalue");
      }
    } else if (refDestructuringErrors) {
      this.checkPatternErrors(refDestructuringErrors, true);
    }
    return node;
  };
  pp$7.toAssignableList = function(exprList, isBinding) {
    var end2 = exprList.length;
    for (var i2 = 0; i2 < end2; i2++) {
      var elt = exprList[i2];
      if (elt) {
        this.toAssignable(elt, isBinding);
      }
    }
    if (end2) {
      var last = exprList[end2 - 1];
      if (this.options.ecmaVersion === 6 && isBinding && last && last.type === "RestElement" && last.argument.type !== "Identifier") {
        this.unexpected(last.argument.start);
      }
    }
    return exprList;
  };
  pp$7.parseSpread = function(refDestructuringErrors) {
    var node = this.startNode();
    this.next();
    node.argument = this.parseMaybeAssign(false, refDestructuringErrors);
    return this.finishNode(node, "SpreadElement");
  };
  pp$7.parseRestBinding = function() {
    var node = this.startNode();
    this.next();
    if (this.options.ecmaVersion === 6 && this.type !== types$1.name) {
      this.unexpected();
    }
    node.argument = this.parseBindingAtom();
    return this.finishNode(node, "RestElement");
  };
  pp$7.parseBindingAtom = function() {
    if (this.options.ecmaVersion >= 6) {
      switch (this.type) {
        case types$1.bracketL:
          var node = this.startNode();
          this.next();
          node.elements = this.parseBindingList(types$1.bracketR, true, true);
          return this.finishNode(node, "ArrayPattern");
        case types$1.braceL:
          return this.parseObj(true);
      }
    }
    return this.parseIdent();
  };
  pp$7.parseBindingList = function(close, allowEmpty, allowTrailingComma, allowModifiers) {
    var elts = [], first = true;
    while (!this.eat(close)) {
      if (first) {
        first = false;
      } else {
        this.expect(types$1.comma);
      }
      if (allowEmpty && this.type === types$1.comma) {
        elts.push(null);
      } else if (allowTrailingComma && this.afterTrailingComma(close)) {
        break;
      } else if (this.type === types$1.ellipsis) {
        var rest = this.parseRestBinding();
        this.parseBindingListItem(rest);
        elts.push(rest);
        if (this.type === types$1.comma) {
          this.raiseRecoverable(this.start, "Comma is not permitted after the rest element");
        }
        this.expect(close);
        break;
      } else {
        elts.push(this.parseAssignableListItem(allowModifiers));
      }
    }
    return elts;
  };
  pp$7.parseAssignableListItem = function(allowModifiers) {
    var elem = this.parseMaybeDefault(this.start, this.startLoc);
    this.parseBindingListItem(elem);
    return elem;
  };
  pp$7.parseBindingListItem = function(param) {
    return param;
  };
  pp$7.parseMaybeDefault = function(startPos, startLoc, left) {
    left = left || this.parseBindingAtom();
    if (this.options.ecmaVersion < 6 || !this.eat(types$1.eq)) {
      return left;
    }
    var node = this.startNodeAt(startPos, startLoc);
    node.left = left;
    node.right = this.parseMaybeAssign();
    return this.finishNode(node, "AssignmentPattern");
  };
  pp$7.checkLValSimple = function(expr, bindingType, checkClashes) {
    if (bindingType === void 0) bindingType = BIND_NONE;
    var isBind = bindingType !== BIND_NONE;
    switch (expr.type) {
      case "Identifier":
        if (this.strict && this.reservedWordsStrictBind.test(expr.name)) {
          this.raiseRecoverable(expr.start, (isBind ? "Binding " : "Assigning to ") + expr.name + " in strict mode");
        }
        if (isBind) {
          if (bindingType === BIND_LEXICAL && expr.name === "let") {
            this.raiseRecoverable(expr.start, "let is disallowed as a lexically bound name");
          }
          if (checkClashes) {
            if (hasOwn(checkClashes, expr.name)) {
              this.raiseRecoverable(expr.start, "Argument name clash");
            }
            checkClashes[expr.name] = true;
          }
          if (bindingType !== BIND_OUTSIDE) {
            this.declareName(expr.name, bindingType, expr.start);
          }
        }
        break;
      case "ChainExpression":
        this.raiseRecoverable(expr.start, "Optional chaining cannot appear in left-hand side");
        break;
      case "MemberExpression":
        if (isBind) {
          this.raiseRecoverable(expr.start, "Binding member expression");
        }
        break;
      case "ParenthesizedExpression":
        if (isBind) {
          this.raiseRecoverable(expr.start, "Binding parenthesized expression");
        }
        return this.checkLValSimple(expr.expression, bindingType, checkClashes);
      default:
        this.raise(expr.start, (isBind ? "Binding" : "Assigning to") + " rvalue");
    }
  };
  pp$7.checkLValPattern = function(expr, bindingType, checkClashes) {
    if (bindingType === void 0) bindingType = BIND_NONE;
    switch (expr.type) {
      case "ObjectPattern":
        for (var i2 = 0, list2 = expr.properties; i2 < list2.length; i2 += 1) {
          var prop = list2[i2];
          this.checkLValInnerPattern(prop, bindingType, checkClashes);
        }
        break;
      case "ArrayPattern":
        for (var i$1 = 0, list$1 = expr.elements; i$1 < list$1.length; i$1 += 1) {
          var elem = list$1[i$1];
          if (elem) {
            this.checkLValInnerPattern(elem, bindingType, checkClashes);
          }
        }
        break;
      default:
        this.checkLValSimple(expr, bindingType, checkClashes);
    }
  };
  pp$7.checkLValInnerPattern = function(expr, bindingType, checkClashes) {
    if (bindingType === void 0) bindingType = BIND_NONE;
    switch (expr.type) {
      case "Property":
        this.checkLValInnerPattern(expr.value, bindingType, checkClashes);
        break;
      case "AssignmentPattern":
        this.checkLValPattern(expr.left, bindingType, checkClashes);
        break;
      case "RestElement":
        this.checkLValPattern(expr.argument, bindingType, checkClashes);
        break;
      default:
        this.checkLValPattern(expr, bindingType, checkClashes);
    }
  };
  var TokContext = function TokContext2(token, isExpr, preserveSpace, override, generator) {
    this.token = token;
    this.isExpr = !!isExpr;
    this.preserveSpace = !!preserveSpace;
    this.override = override;
    this.generator = !!generator;
  };
  var types = {
    b_stat: new TokContext("{", false),
    b_expr: new TokContext("{", true),
    b_tmpl: new TokContext("${", false),
    p_stat: new TokContext("(", false),
    p_expr: new TokContext("(", true),
    q_tmpl: new TokContext("`", true, true, function(p) {
      return p.tryReadTemplateToken();
    }),
    f_stat: new TokContext("function", false),
    f_expr: new TokContext("function", true),
    f_expr_gen: new TokContext("function", true, false, null, true),
    f_gen: new TokContext("function", false, false, null, true)
  };
  var pp$6 = Parser.prototype;
  pp$6.initialContext = function() {
    return [types.b_stat];
  };
  pp$6.curContext = function() {
    return this.context[this.context.length - 1];
  };
  pp$6.braceIsBlock = function(prevType) {
    var parent = this.curContext();
    if (parent === types.f_expr || parent === types.f_stat) {
      return true;
    }
    if (prevType === types$1.colon && (parent === types.b_stat || parent === types.b_expr)) {
      return !parent.isExpr;
    }
    if (prevType === types$1._return || prevType === types$1.name && this.exprAllowed) {
      return lineBreak.test(this.input.slice(this.lastTokEnd, this.start));
    }
    if (prevType === types$1._else || prevType === types$1.semi || prevType === types$1.eof || prevType === types$1.parenR || prevType === types$1.arrow) {
      return true;
    }
    if (prevType === types$1.braceL) {
      return parent === types.b_stat;
    }
    if (prevType === types$1._var || prevType === types$1._const || prevType === types$1.name) {
      return false;
    }
    return !this.exprAllowed;
  };
  pp$6.inGeneratorContext = function() {
    for (var i2 = this.context.length - 1; i2 >= 1; i2--) {
      var context = this.context[i2];
      if (context.token === "function") {
        return context.generator;
      }
    }
    return false;
  };
  pp$6.updateContext = function(prevType) {
    var update2, type = this.type;
    if (type.keyword && (prevType === types$1.dot || prevType === types$1.questionDot)) {
      this.exprAllowed = false;
    } else if (update2 = type.updateContext) {
      update2.call(this, prevType);
    } else {
      this.exprAllowed = type.beforeExpr;
    }
  };
  pp$6.overrideContext = function(tokenCtx) {
    if (this.curContext() !== tokenCtx) {
      this.context[this.context.length - 1] = tokenCtx;
    }
  };
  types$1.parenR.updateContext = types$1.braceR.updateContext = function() {
    if (this.context.length === 1) {
      this.exprAllowed = true;
      return;
    }
    var out = this.context.pop();
    if (out === types.b_stat && this.curContext().token === "function") {
      out = this.context.pop();
    }
    this.exprAllowed = !out.isExpr;
  };
  types$1.braceL.updateContext = function(prevType) {
    this.context.push(this.braceIsBlock(prevType) ? types.b_stat : types.b_expr);
    this.exprAllowed = true;
  };
  types$1.dollarBraceL.updateContext = function() {
    this.context.push(types.b_tmpl);
    this.exprAllowed = true;
  };
  types$1.parenL.updateContext = function(prevType) {
    var statementParens = prevType === types$1._if || prevType === types$1._for || prevType === types$1._with || prevType === types$1._while;
    this.context.push(statementParens ? types.p_stat : types.p_expr);
    this.exprAllowed = true;
  };
  types$1.incDec.updateContext = function() {
  };
  types$1._function.updateContext = types$1._class.updateContext = function(prevType) {
    if (prevType.beforeExpr && prevType !== types$1._else && !(prevType === types$1.semi && this.curContext() !== types.p_stat) && !(prevType === types$1._return && lineBreak.test(this.input.slice(this.lastTokEnd, this.start))) && !((prevType === types$1.colon || prevType === types$1.braceL) && this.curContext() === types.b_stat)) {
      this.context.push(types.f_expr);
    } else {
      this.context.push(types.f_stat);
    }
    this.exprAllowed = false;
  };
  types$1.colon.updateContext = function() {
    if (this.curContext().token === "function") {
      this.context.pop();
    }
    this.exprAllowed = true;
  };
  types$1.backQuote.updateContext = function() {
    if (this.curContext() === types.q_tmpl) {
      this.context.pop();
    } else {
      this.context.push(types.q_tmpl);
    }
    this.exprAllowed = false;
  };
  types$1.star.updateContext = function(prevType) {
    if (prevType === types$1._function) {
      var index = this.context.length - 1;
      if (this.context[index] === types.f_expr) {
        this.context[index] = types.f_expr_gen;
      } else {
        this.context[index] = types.f_gen;
      }
    }
    this.exprAllowed = true;
  };
  types$1.name.updateContext = function(prevType) {
    var allowed = false;
    if (this.options.ecmaVersion >= 6 && (prevType !== types$1.dot && prevType !== types$1.questionDot)) {
      if (this.value === "of" && !this.exprAllowed || this.value === "yield" && this.inGeneratorContext()) {
        allowed = true;
      }
    }
    this.exprAllowed = allowed;
  };
  var pp$5 = Parser.prototype;
  pp$5.checkPropClash = function(prop, propHash, refDestructuringErrors) {
    if (this.options.ecmaVersion >= 9 && prop.type === "SpreadElement") {
      return;
    }
    if (this.options.ecmaVersion >= 6 && (prop.computed || prop.method || prop.shorthand)) {
      return;
    }
    var key = prop.key;
    var name;
    switch (key.type) {
      case "Identifier":
        name = key.name;
        break;
      case "Literal":
        name = String(key.value);
        break;
      default:
        return;
    }
    var kind = prop.kind;
    if (this.options.ecmaVersion >= 6) {
      if (name === "__proto__" && kind === "init") {
        if (propHash.proto) {
          if (refDestructuringErrors) {
            if (refDestructuringErrors.doubleProto < 0) {
              refDestructuringErrors.doubleProto = key.start;
            }
          } else {
            this.raiseRecoverable(key.start, "Redefinition of __proto__ property");
          }
        }
        propHash.proto = true;
      }
      return;
    }
    name = "$" + name;
    var other = propHash[name];
    if (other) {
      var redefinition;
      if (kind === "init") {
        redefinition = this.strict && other.init || other.get || other.set;
      } else {
        redefinition = other.init || other[kind];
      }
      if (redefinition) {
        this.raiseRecoverable(key.start, "Redefinition of property");
      }
    } else {
      other = propHash[name] = {
        init: false,
        get: false,
        set: false
      };
    }
    other[kind] = true;
  };
  pp$5.parseExpression = function(forInit, refDestructuringErrors) {
    var this$1$1 = this;
    return this.catchStackOverflow(function() {
      var startPos = this$1$1.start, startLoc = this$1$1.startLoc;
      var expr = this$1$1.parseMaybeAssign(forInit, refDestructuringErrors);
      if (this$1$1.type === types$1.comma) {
        var node = this$1$1.startNodeAt(startPos, startLoc);
        node.expressions = [expr];
        while (this$1$1.eat(types$1.comma)) {
          node.expressions.push(this$1$1.parseMaybeAssign(forInit, refDestructuringErrors));
        }
        return this$1$1.finishNode(node, "SequenceExpression");
      }
      return expr;
    });
  };
  pp$5.parseMaybeAssign = function(forInit, refDestructuringErrors, afterLeftParse) {
    if (this.isContextual("yield")) {
      if (this.inGenerator) {
        return this.parseYield(forInit);
      } else {
        this.exprAllowed = false;
      }
    }
    var ownDestructuringErrors = false, oldParenAssign = -1, oldTrailingComma = -1, oldDoubleProto = -1;
    if (refDestructuringErrors) {
      oldParenAssign = refDestructuringErrors.parenthesizedAssign;
      oldTrailingComma = refDestructuringErrors.trailingComma;
      oldDoubleProto = refDestructuringErrors.doubleProto;
      refDestructuringErrors.parenthesizedAssign = refDestructuringErrors.trailingComma = -1;
    } else {
      refDestructuringErrors = new DestructuringErrors();
      ownDestructuringErrors = true;
    }
    var startPos = this.start, startLoc = this.startLoc;
    if (this.type === types$1.parenL || this.type === types$1.name) {
      this.potentialArrowAt = this.start;
      this.potentialArrowInForAwait = forInit === "await";
    }
    var left = this.parseMaybeConditional(forInit, refDestructuringErrors);
    if (afterLeftParse) {
      left = afterLeftParse.call(this, left, startPos, startLoc);
    }
    if (this.type.isAssign) {
      var node = this.startNodeAt(startPos, startLoc);
      node.operator = this.value;
      if (this.type === types$1.eq) {
        left = this.toAssignable(left, false, refDestructuringErrors);
      }
      if (!ownDestructuringErrors) {
        refDestructuringErrors.parenthesizedAssign = refDestructuringErrors.trailingComma = -1;
        if (refDestructuringErrors.shorthandAssign >= left.start) {
          refDestructuringErrors.shorthandAssign = -1;
        }
        if (refDestructuringErrors.doubleProto >= left.start) {
          refDestructuringErrors.doubleProto = -1;
        }
      }
      if (this.type === types$1.eq) {
        this.checkLValPattern(left);
      } else {
        this.checkLValSimple(left);
      }
      node.left = left;
      this.next();
      node.right = this.parseMaybeAssign(forInit);
      if (oldDoubleProto > -1) {
        refDestructuringErrors.doubleProto = oldDoubleProto;
      }
      if (oldTrailingComma > -1) {
        refDestructuringErrors.trailingComma = oldTrailingComma;
      }
      if (oldParenAssign > -1) {
        refDestructuringErrors.parenthesizedAssign = oldParenAssign;
      }
      return this.finishNode(node, "AssignmentExpression");
    } else {
      if (ownDestructuringErrors) {
        this.checkExpressionErrors(refDestructuringErrors, true);
      }
    }
    if (oldParenAssign > -1) {
      refDestructuringErrors.parenthesizedAssign = oldParenAssign;
    }
    if (oldTrailingComma > -1) {
      refDestructuringErrors.trailingComma = oldTrailingComma;
    }
    return left;
  };
  pp$5.parseMaybeConditional = function(forInit, refDestructuringErrors) {
    var startPos = this.start, startLoc = this.startLoc;
    var expr = this.parseExprOps(forInit, refDestructuringErrors);
    if (this.checkExpressionErrors(refDestructuringErrors)) {
      return expr;
    }
    if (!(expr.type === "ArrowFunctionExpression" && expr.start === startPos) && this.eat(types$1.question)) {
      var node = this.startNodeAt(startPos, startLoc);
      node.test = expr;
      node.consequent = this.parseMaybeAssign();
      this.expect(types$1.colon);
      node.alternate = this.parseMaybeAssign(forInit);
      return this.finishNode(node, "ConditionalExpression");
    }
    return expr;
  };
  pp$5.parseExprOps = function(forInit, refDestructuringErrors) {
    var startPos = this.start, startLoc = this.startLoc;
    var expr = this.parseMaybeUnary(refDestructuringErrors, false, false, forInit);
    if (this.checkExpressionErrors(refDestructuringErrors)) {
      return expr;
    }
    return expr.start === startPos && expr.type === "ArrowFunctionExpression" ? expr : this.parseExprOp(expr, startPos, startLoc, -1, forInit);
  };
  pp$5.parseExprOp = function(left, leftStartPos, leftStartLoc, minPrec, forInit) {
    var prec = this.type.binop;
    if (prec != null && (!forInit || this.type !== types$1._in)) {
      if (prec > minPrec) {
        var logical = this.type === types$1.logicalOR || this.type === types$1.logicalAND;
        var coalesce = this.type === types$1.coalesce;
        if (coalesce) {
          prec = types$1.logicalAND.binop;
        }
        var op = this.value;
        this.next();
        var startPos = this.start, startLoc = this.startLoc;
        var right = this.parseExprOp(this.parseMaybeUnary(null, false, false, forInit), startPos, startLoc, prec, forInit);
        var node = this.buildBinary(leftStartPos, leftStartLoc, left, right, op, logical || coalesce);
        if (logical && this.type === types$1.coalesce || coalesce && (this.type === types$1.logicalOR || this.type === types$1.logicalAND)) {
          this.raiseRecoverable(this.start, "Logical expressions and coalesce expressions cannot be mixed. Wrap either by parentheses");
        }
        return this.parseExprOp(node, leftStartPos, leftStartLoc, minPrec, forInit);
      }
    }
    return left;
  };
  pp$5.buildBinary = function(startPos, startLoc, left, right, op, logical) {
    if (right.type === "PrivateIdentifier") {
      this.raise(right.start, "Private identifier can only be left side of binary expression");
    }
    var node = this.startNodeAt(startPos, startLoc);
    node.left = left;
    node.operator = op;
    node.right = right;
    return this.finishNode(node, logical ? "LogicalExpression" : "BinaryExpression");
  };
  pp$5.parseMaybeUnary = function(refDestructuringErrors, sawUnary, incDec, forInit) {
    var startPos = this.start, startLoc = this.startLoc, expr;
    if (this.isContextual("await") && this.canAwait) {
      expr = this.parseAwait(forInit);
      sawUnary = true;
    } else if (this.type.prefix) {
      var node = this.startNode(), update2 = this.type === types$1.incDec;
      node.operator = this.value;
      node.prefix = true;
      this.next();
      node.argument = this.parseMaybeUnary(null, true, update2, forInit);
      this.checkExpressionErrors(refDestructuringErrors, true);
      if (update2) {
        this.checkLValSimple(node.argument);
      } else if (this.strict && node.operator === "delete" && isLocalVariableAccess(node.argument)) {
        this.raiseRecoverable(node.start, "Deleting local variable in strict mode");
      } else if (node.operator === "delete" && isPrivateFieldAccess(node.argument)) {
        this.raiseRecoverable(node.start, "Private fields can not be deleted");
      } else {
        sawUnary = true;
      }
      expr = this.finishNode(node, update2 ? "UpdateExpression" : "UnaryExpression");
    } else if (!sawUnary && this.type === types$1.privateId) {
      if ((forInit || this.privateNameStack.length === 0) && this.options.checkPrivateFields) {
        this.unexpected();
      }
      expr = this.parsePrivateIdent();
      if (this.type !== types$1._in) {
        this.unexpected();
      }
    } else {
      expr = this.parseExprSubscripts(refDestructuringErrors, forInit);
      if (this.checkExpressionErrors(refDestructuringErrors)) {
        return expr;
      }
      while (this.type.postfix && !this.canInsertSemicolon()) {
        var node$1 = this.startNodeAt(startPos, startLoc);
        node$1.operator = this.value;
        node$1.prefix = false;
        node$1.argument = expr;
        this.checkLValSimple(expr);
        this.next();
        expr = this.finishNode(node$1, "UpdateExpression");
      }
    }
    if (!incDec && !(expr.type === "ArrowFunctionExpression" && expr.start === startPos) && this.eat(types$1.starstar)) {
      if (sawUnary) {
        this.unexpected(this.lastTokStart);
      } else {
        return this.buildBinary(startPos, startLoc, expr, this.parseMaybeUnary(null, false, false, forInit), "**", false);
      }
    } else {
      return expr;
    }
  };
  function isLocalVariableAccess(node) {
    return node.type === "Identifier" || node.type === "ParenthesizedExpression" && isLocalVariableAccess(node.expression);
  }
  function isPrivateFieldAccess(node) {
    return node.type === "MemberExpression" && node.property.type === "PrivateIdentifier" || node.type === "ChainExpression" && isPrivateFieldAccess(node.expression) || node.type === "ParenthesizedExpression" && isPrivateFieldAccess(node.expression);
  }
  pp$5.parseExprSubscripts = function(refDestructuringErrors, forInit) {
    var startPos = this.start, startLoc = this.startLoc;
    var oldDoubleProto = -1, oldShorthandAssign = -1;
    if (refDestructuringErrors) {
      oldDoubleProto = refDestructuringErrors.doubleProto;
      oldShorthandAssign = refDestructuringErrors.shorthandAssign;
      refDestructuringErrors.doubleProto = refDestructuringErrors.shorthandAssign = -1;
    }
    var expr = this.parseExprAtom(refDestructuringErrors, forInit);
    if (expr.type === "ArrowFunctionExpression" && this.input.slice(this.lastTokStart, this.lastTokEnd) !== ")") {
      return expr;
    }
    var result = this.parseSubscripts(expr, startPos, startLoc, false, forInit);
    if (refDestructuringErrors) {
      if (result.end > expr.end) {
        this.checkExpressionErrors(refDestructuringErrors, true);
        if (refDestructuringErrors.parenthesizedAssign >= result.start) {
          refDestructuringErrors.parenthesizedAssign = -1;
        }
        if (refDestructuringErrors.parenthesizedBind >= result.start) {
          refDestructuringErrors.parenthesizedBind = -1;
        }
        if (refDestructuringErrors.trailingComma >= result.start) {
          refDestructuringErrors.trailingComma = -1;
        }
      }
      if (oldDoubleProto > -1) {
        refDestructuringErrors.doubleProto = oldDoubleProto;
      }
      if (oldShorthandAssign > -1) {
        refDestructuringErrors.shorthandAssign = oldShorthandAssign;
      }
    }
    return result;
  };
  pp$5.parseSubscripts = function(base, startPos, startLoc, noCalls, forInit) {
    var maybeAsyncArrow = this.options.ecmaVersion >= 8 && base.type === "Identifier" && base.name === "async" && this.lastTokEnd === base.end && !this.canInsertSemicolon() && base.end - base.start === 5 && this.potentialArrowAt === base.start;
    var optionalChained = false;
    while (true) {
      var element = this.parseSubscript(base, startPos, startLoc, noCalls, maybeAsyncArrow, optionalChained, forInit);
      if (element.optional) {
        optionalChained = true;
      }
      if (element.end === base.end || element.type === "ArrowFunctionExpression") {
        if (optionalChained) {
          var chainNode = this.startNodeAt(startPos, startLoc);
          chainNode.expression = element;
          element = this.finishNode(chainNode, "ChainExpression");
        }
        return element;
      }
      base = element;
      maybeAsyncArrow = false;
    }
  };
  pp$5.shouldParseAsyncArrow = function() {
    return !this.canInsertSemicolon() && this.eat(types$1.arrow);
  };
  pp$5.parseSubscriptAsyncArrow = function(startPos, startLoc, exprList, forInit) {
    return this.parseArrowExpression(this.startNodeAt(startPos, startLoc), exprList, true, forInit);
  };
  pp$5.parseSubscript = function(base, startPos, startLoc, noCalls, maybeAsyncArrow, optionalChained, forInit) {
    var optionalSupported = this.options.ecmaVersion >= 11;
    var optional = optionalSupported && this.eat(types$1.questionDot);
    if (noCalls && optional) {
      this.raise(this.lastTokStart, "Optional chaining cannot appear in the callee of new expressions");
    }
    var computed = this.eat(types$1.bracketL);
    if (computed || optional && this.type !== types$1.parenL && this.type !== types$1.backQuote || this.eat(types$1.dot)) {
      var node = this.startNodeAt(startPos, startLoc);
      node.object = base;
      if (computed) {
        node.property = this.parseExpression();
        this.expect(types$1.bracketR);
      } else if (this.type === types$1.privateId && base.type !== "Super") {
        node.property = this.parsePrivateIdent();
      } else {
        node.property = this.parseIdent(this.options.allowReserved !== "never");
      }
      node.computed = !!computed;
      if (optionalSupported) {
        node.optional = optional;
      }
      base = this.finishNode(node, "MemberExpression");
    } else if (!noCalls && this.eat(types$1.parenL)) {
      var refDestructuringErrors = new DestructuringErrors(), oldYieldPos = this.yieldPos, oldAwaitPos = this.awaitPos, oldAwaitIdentPos = this.awaitIdentPos;
      this.yieldPos = 0;
      this.awaitPos = 0;
      this.awaitIdentPos = 0;
      var exprList = this.parseExprList(types$1.parenR, this.options.ecmaVersion >= 8, false, refDestructuringErrors);
      if (maybeAsyncArrow && !optional && this.shouldParseAsyncArrow()) {
        this.checkPatternErrors(refDestructuringErrors, false);
        this.checkYieldAwaitInDefaultParams();
        if (this.awaitIdentPos > 0) {
          this.raise(this.awaitIdentPos, "Cannot use 'await' as identifier inside an async function");
        }
        this.yieldPos = oldYieldPos;
        this.awaitPos = oldAwaitPos;
        this.awaitIdentPos = oldAwaitIdentPos;
        return this.parseSubscriptAsyncArrow(startPos, startLoc, exprList, forInit);
      }
      this.checkExpressionErrors(refDestructuringErrors, true);
      this.yieldPos = oldYieldPos || this.yieldPos;
      this.awaitPos = oldAwaitPos || this.awaitPos;
      this.awaitIdentPos = oldAwaitIdentPos || this.awaitIdentPos;
      var node$1 = this.startNodeAt(startPos, startLoc);
      node$1.callee = base;
      node$1.arguments = exprList;
      if (optionalSupported) {
        node$1.optional = optional;
      }
      base = this.finishNode(node$1, "CallExpression");
    } else if (this.type === types$1.backQuote) {
      if (optional || optionalChained) {
        this.raise(this.start, "Optional chaining cannot appear in the tag of tagged template expressions");
      }
      var node$2 = this.startNodeAt(startPos, startLoc);
      node$2.tag = base;
      node$2.quasi = this.parseTemplate({ isTagged: true });
      base = this.finishNode(node$2, "TaggedTemplateExpression");
    }
    return base;
  };
  pp$5.parseExprAtom = function(refDestructuringErrors, forInit, forNew) {
    if (this.type === types$1.slash) {
      this.readRegexp();
    }
    var node, canBeArrow = this.potentialArrowAt === this.start;
    switch (this.type) {
      case types$1._super:
        if (!this.allowSuper) {
          this.raise(this.start, "'super' keyword outside a method");
        }
        node = this.startNode();
        this.next();
        if (this.type === types$1.parenL && !this.allowDirectSuper) {
          this.raise(node.start, "super() call outside constructor of a subclass");
        }
        if (this.type !== types$1.dot && this.type !== types$1.bracketL && this.type !== types$1.parenL) {
          this.unexpected();
        }
        return this.finishNode(node, "Super");
      case types$1._this:
        node = this.startNode();
        this.next();
        return this.finishNode(node, "ThisExpression");
      case types$1.name:
        var startPos = this.start, startLoc = this.startLoc, containsEsc = this.containsEsc;
        var id = this.parseIdent(false);
        if (this.options.ecmaVersion >= 8 && !containsEsc && id.name === "async" && !this.canInsertSemicolon() && this.type === types$1._function) {
          this.overrideContext(types.f_expr);
          this.next();
          return this.parseFunction(this.startNodeAt(startPos, startLoc), 0, false, true, forInit);
        }
        if (canBeArrow && !this.canInsertSemicolon()) {
          if (this.eat(types$1.arrow)) {
            return this.parseArrowExpression(this.startNodeAt(startPos, startLoc), [id], false, forInit);
          }
          if (this.options.ecmaVersion >= 8 && id.name === "async" && this.type === types$1.name && !containsEsc && (!this.potentialArrowInForAwait || this.value !== "of" || this.containsEsc)) {
            id = this.parseIdent(false);
            if (this.canInsertSemicolon() || !this.eat(types$1.arrow)) {
              this.unexpected();
            }
            return this.parseArrowExpression(this.startNodeAt(startPos, startLoc), [id], true, forInit);
          }
        }
        return id;
      case types$1.regexp:
        var value = this.value;
        node = this.parseLiteral(value.value);
        node.regex = { pattern: value.pattern, flags: value.flags };
        return node;
      case types$1.num:
      case types$1.string:
        return this.parseLiteral(this.value);
      case types$1._null:
      case types$1._true:
      case types$1._false:
        node = this.startNode();
        node.value = this.type === types$1._null ? null : this.type === types$1._true;
        node.raw = this.type.keyword;
        this.next();
        return this.finishNode(node, "Literal");
      case types$1.parenL:
        var start = this.start, expr = this.parseParenAndDistinguishExpression(canBeArrow, forInit);
        if (refDestructuringErrors) {
          if (refDestructuringErrors.parenthesizedAssign < 0 && !this.isSimpleAssignTarget(expr)) {
            refDestructuringErrors.parenthesizedAssign = start;
          }
          if (refDestructuringErrors.parenthesizedBind < 0) {
            refDestructuringErrors.parenthesizedBind = start;
          }
        }
        return expr;
      case types$1.bracketL:
        node = this.startNode();
        this.next();
        node.elements = this.parseExprList(types$1.bracketR, true, true, refDestructuringErrors);
        return this.finishNode(node, "ArrayExpression");
      case types$1.braceL:
        this.overrideContext(types.b_expr);
        return this.parseObj(false, refDestructuringErrors);
      case types$1._function:
        node = this.startNode();
        this.next();
        return this.parseFunction(node, 0);
      case types$1._class:
        return this.parseClass(this.startNode(), false);
      case types$1._new:
        return this.parseNew();
      case types$1.backQuote:
        return this.parseTemplate();
      case types$1._import:
        if (this.options.ecmaVersion >= 11) {
          return this.parseExprImport(forNew);
        } else {
          return this.unexpected();
        }
      default:
        return this.parseExprAtomDefault();
    }
  };
  pp$5.parseExprAtomDefault = function() {
    this.unexpected();
  };
  pp$5.parseExprImport = function(forNew) {
    var node = this.startNode();
    if (this.containsEsc) {
      this.raiseRecoverable(this.start, "Escape sequence in keyword import");
    }
    this.next();
    if (this.type === types$1.parenL && !forNew) {
      return this.parseDynamicImport(node);
    } else if (this.type === types$1.dot) {
      var meta = this.startNodeAt(node.start, node.loc && node.loc.start);
      meta.name = "import";
      node.meta = this.finishNode(meta, "Identifier");
      return this.parseImportMeta(node);
    } else {
      this.unexpected();
    }
  };
  pp$5.parseDynamicImport = function(node) {
    this.next();
    node.source = this.parseMaybeAssign();
    if (this.options.ecmaVersion >= 16) {
      if (!this.eat(types$1.parenR)) {
        this.expect(types$1.comma);
        if (!this.afterTrailingComma(types$1.parenR)) {
          node.options = this.parseMaybeAssign();
          if (!this.eat(types$1.parenR)) {
            this.expect(types$1.comma);
            if (!this.afterTrailingComma(types$1.parenR)) {
              this.unexpected();
            }
          }
        } else {
          node.options = null;
        }
      } else {
        node.options = null;
      }
    } else {
      if (!this.eat(types$1.parenR)) {
        var errorPos = this.start;
        if (this.eat(types$1.comma) && this.eat(types$1.parenR)) {
          this.raiseRecoverable(errorPos, "Trailing comma is not allowed in import()");
        } else {
          this.unexpected(errorPos);
        }
      }
    }
    return this.finishNode(node, "ImportExpression");
  };
  pp$5.parseImportMeta = function(node) {
    this.next();
    var containsEsc = this.containsEsc;
    node.property = this.parseIdent(true);
    if (node.property.name !== "meta") {
      this.raiseRecoverable(node.property.start, "The only valid meta property for import is 'import.meta'");
    }
    if (containsEsc) {
      this.raiseRecoverable(node.start, "'import.meta' must not contain escaped characters");
    }
    if (this.options.sourceType !== "module" && !this.options.allowImportExportEverywhere) {
      this.raiseRecoverable(node.start, "Cannot use 'import.meta' outside a module");
    }
    return this.finishNode(node, "MetaProperty");
  };
  pp$5.parseLiteral = function(value) {
    var node = this.startNode();
    node.value = value;
    node.raw = this.input.slice(this.start, this.end);
    if (node.raw.charCodeAt(node.raw.length - 1) === 110) {
      node.bigint = node.value != null ? node.value.toString() : node.raw.slice(0, -1).replace(/_/g, "");
    }
    this.next();
    return this.finishNode(node, "Literal");
  };
  pp$5.parseParenExpression = function() {
    this.expect(types$1.parenL);
    var val = this.parseExpression();
    this.expect(types$1.parenR);
    return val;
  };
  pp$5.shouldParseArrow = function(exprList) {
    return !this.canInsertSemicolon();
  };
  pp$5.parseParenAndDistinguishExpression = function(canBeArrow, forInit) {
    var startPos = this.start, startLoc = this.startLoc, val, allowTrailingComma = this.options.ecmaVersion >= 8;
    if (this.options.ecmaVersion >= 6) {
      this.next();
      var innerStartPos = this.start, innerStartLoc = this.startLoc;
      var exprList = [], first = true, lastIsComma = false;
      var refDestructuringErrors = new DestructuringErrors(), oldYieldPos = this.yieldPos, oldAwaitPos = this.awaitPos, spreadStart;
      this.yieldPos = 0;
      this.awaitPos = 0;
      while (this.type !== types$1.parenR) {
        first ? first = false : this.expect(types$1.comma);
        if (allowTrailingComma && this.afterTrailingComma(types$1.parenR, true)) {
          lastIsComma = true;
          break;
        } else if (this.type === types$1.ellipsis) {
          spreadStart = this.start;
          exprList.push(this.parseParenItem(this.parseRestBinding()));
          if (this.type === types$1.comma) {
            this.raiseRecoverable(
              this.start,
              "Comma is not permitted after the rest element"
            );
          }
          break;
        } else {
          exprList.push(this.parseMaybeAssign(false, refDestructuringErrors, this.parseParenItem));
        }
      }
      var innerEndPos = this.lastTokEnd, innerEndLoc = this.lastTokEndLoc;
      this.expect(types$1.parenR);
      if (canBeArrow && this.shouldParseArrow(exprList) && this.eat(types$1.arrow)) {
        this.checkPatternErrors(refDestructuringErrors, false);
        this.checkYieldAwaitInDefaultParams();
        this.yieldPos = oldYieldPos;
        this.awaitPos = oldAwaitPos;
        return this.parseParenArrowList(startPos, startLoc, exprList, forInit);
      }
      if (!exprList.length || lastIsComma) {
        this.unexpected(this.lastTokStart);
      }
      if (spreadStart) {
        this.unexpected(spreadStart);
      }
      this.checkExpressionErrors(refDestructuringErrors, true);
      this.yieldPos = oldYieldPos || this.yieldPos;
      this.awaitPos = oldAwaitPos || this.awaitPos;
      if (exprList.length > 1) {
        val = this.startNodeAt(innerStartPos, innerStartLoc);
        val.expressions = exprList;
        this.finishNodeAt(val, "SequenceExpression", innerEndPos, innerEndLoc);
      } else {
        val = exprList[0];
      }
    } else {
      val = this.parseParenExpression();
    }
    if (this.options.preserveParens) {
      var par = this.startNodeAt(startPos, startLoc);
      par.expression = val;
      return this.finishNode(par, "ParenthesizedExpression");
    } else {
      return val;
    }
  };
  pp$5.parseParenItem = function(item) {
    return item;
  };
  pp$5.parseParenArrowList = function(startPos, startLoc, exprList, forInit) {
    return this.parseArrowExpression(this.startNodeAt(startPos, startLoc), exprList, false, forInit);
  };
  var empty = [];
  pp$5.parseNew = function() {
    if (this.containsEsc) {
      this.raiseRecoverable(this.start, "Escape sequence in keyword new");
    }
    var node = this.startNode();
    this.next();
    if (this.options.ecmaVersion >= 6 && this.type === types$1.dot) {
      var meta = this.startNodeAt(node.start, node.loc && node.loc.start);
      meta.name = "new";
      node.meta = this.finishNode(meta, "Identifier");
      this.next();
      var containsEsc = this.containsEsc;
      node.property = this.parseIdent(true);
      if (node.property.name !== "target") {
        this.raiseRecoverable(node.property.start, "The only valid meta property for new is 'new.target'");
      }
      if (containsEsc) {
        this.raiseRecoverable(node.start, "'new.target' must not contain escaped characters");
      }
      if (!this.allowNewDotTarget) {
        this.raiseRecoverable(node.start, "'new.target' can only be used in functions and class static block");
      }
      return this.finishNode(node, "MetaProperty");
    }
    var startPos = this.start, startLoc = this.startLoc;
    node.callee = this.parseSubscripts(this.parseExprAtom(null, false, true), startPos, startLoc, true, false);
    if (node.callee.type === "Super") {
      this.raiseRecoverable(startPos, "Invalid use of 'super'");
    }
    if (this.eat(types$1.parenL)) {
      node.arguments = this.parseExprList(types$1.parenR, this.options.ecmaVersion >= 8, false);
    } else {
      node.arguments = empty;
    }
    return this.finishNode(node, "NewExpression");
  };
  pp$5.parseTemplateElement = function(ref2) {
    var isTagged = ref2.isTagged;
    var elem = this.startNode();
    if (this.type === types$1.invalidTemplate) {
      if (!isTagged) {
        this.raiseRecoverable(this.start, "Bad escape sequence in untagged template literal");
      }
      elem.value = {
        raw: this.value.replace(/\r\n?/g, "\n"),
        cooked: null
      };
    } else {
      elem.value = {
        raw: this.input.slice(this.start, this.end).replace(/\r\n?/g, "\n"),
        cooked: this.value
      };
    }
    this.next();
    elem.tail = this.type === types$1.backQuote;
    return this.finishNode(elem, "TemplateElement");
  };
  pp$5.parseTemplate = function(ref2) {
    if (ref2 === void 0) ref2 = {};
    var isTagged = ref2.isTagged;
    if (isTagged === void 0) isTagged = false;
    var node = this.startNode();
    this.next();
    node.expressions = [];
    var curElt = this.parseTemplateElement({ isTagged });
    node.quasis = [curElt];
    while (!curElt.tail) {
      if (this.type === types$1.eof) {
        this.raise(this.pos, "Unterminated template literal");
      }
      this.expect(types$1.dollarBraceL);
      node.expressions.push(this.parseExpression());
      this.expect(types$1.braceR);
      node.quasis.push(curElt = this.parseTemplateElement({ isTagged }));
    }
    this.next();
    return this.finishNode(node, "TemplateLiteral");
  };
  pp$5.isAsyncProp = function(prop) {
    return !prop.computed && prop.key.type === "Identifier" && prop.key.name === "async" && (this.type === types$1.name || this.type === types$1.num || this.type === types$1.string || this.type === types$1.bracketL || this.type.keyword || this.options.ecmaVersion >= 9 && this.type === types$1.star) && !lineBreak.test(this.input.slice(this.lastTokEnd, this.start));
  };
  pp$5.parseObj = function(isPattern, refDestructuringErrors) {
    var node = this.startNode(), first = true, propHash = {};
    node.properties = [];
    this.next();
    while (!this.eat(types$1.braceR)) {
      if (!first) {
        this.expect(types$1.comma);
        if (this.options.ecmaVersion >= 5 && this.afterTrailingComma(types$1.braceR)) {
          break;
        }
      } else {
        first = false;
      }
      var prop = this.parseProperty(isPattern, refDestructuringErrors);
      if (!isPattern) {
        this.checkPropClash(prop, propHash, refDestructuringErrors);
      }
      node.properties.push(prop);
    }
    return this.finishNode(node, isPattern ? "ObjectPattern" : "ObjectExpression");
  };
  pp$5.parseProperty = function(isPattern, refDestructuringErrors) {
    var prop = this.startNode(), isGenerator, isAsync, startPos, startLoc;
    if (this.options.ecmaVersion >= 9 && this.eat(types$1.ellipsis)) {
      if (isPattern) {
        prop.argument = this.parseIdent(false);
        if (this.type === types$1.comma) {
          this.raiseRecoverable(this.start, "Comma is not permitted after the rest element");
        }
        return this.finishNode(prop, "RestElement");
      }
      prop.argument = this.parseMaybeAssign(false, refDestructuringErrors);
      if (this.type === types$1.comma && refDestructuringErrors && refDestructuringErrors.trailingComma < 0) {
        refDestructuringErrors.trailingComma = this.start;
      }
      return this.finishNode(prop, "SpreadElement");
    }
    if (this.options.ecmaVersion >= 6) {
      prop.method = false;
      prop.shorthand = false;
      if (isPattern || refDestructuringErrors) {
        startPos = this.start;
        startLoc = this.startLoc;
      }
      if (!isPattern) {
        isGenerator = this.eat(types$1.star);
      }
    }
    var containsEsc = this.containsEsc;
    this.parsePropertyName(prop);
    if (!isPattern && !containsEsc && this.options.ecmaVersion >= 8 && !isGenerator && this.isAsyncProp(prop)) {
      isAsync = true;
      isGenerator = this.options.ecmaVersion >= 9 && this.eat(types$1.star);
      this.parsePropertyName(prop);
    } else {
      isAsync = false;
    }
    this.parsePropertyValue(prop, isPattern, isGenerator, isAsync, startPos, startLoc, refDestructuringErrors, containsEsc);
    return this.finishNode(prop, "Property");
  };
  pp$5.parseGetterSetter = function(prop) {
    var kind = prop.key.name;
    this.parsePropertyName(prop);
    prop.value = this.parseMethod(false);
    prop.kind = kind;
    var paramCount = prop.kind === "get" ? 0 : 1;
    if (prop.value.params.length !== paramCount) {
      var start = prop.value.start;
      if (prop.kind === "get") {
        this.raiseRecoverable(start, "getter should have no params");
      } else {
        this.raiseRecoverable(start, "setter should have exactly one param");
      }
    } else {
      if (prop.kind === "set" && prop.value.params[0].type === "RestElement") {
        this.raiseRecoverable(prop.value.params[0].start, "Setter cannot use rest params");
      }
    }
  };
  pp$5.parsePropertyValue = function(prop, isPattern, isGenerator, isAsync, startPos, startLoc, refDestructuringErrors, containsEsc) {
    if ((isGenerator || isAsync) && this.type === types$1.colon) {
      this.unexpected();
    }
    if (this.eat(types$1.colon)) {
      prop.value = isPattern ? this.parseMaybeDefault(this.start, this.startLoc) : this.parseMaybeAssign(false, refDestructuringErrors);
      prop.kind = "init";
    } else if (this.options.ecmaVersion >= 6 && this.type === types$1.parenL) {
      if (isPattern) {
        this.unexpected();
      }
      prop.method = true;
      prop.value = this.parseMethod(isGenerator, isAsync);
      prop.kind = "init";
    } else if (!isPattern && !containsEsc && this.options.ecmaVersion >= 5 && !prop.computed && prop.key.type === "Identifier" && (prop.key.name === "get" || prop.key.name === "set") && (this.type !== types$1.comma && this.type !== types$1.braceR && this.type !== types$1.eq)) {
      if (isGenerator || isAsync) {
        this.unexpected();
      }
      this.parseGetterSetter(prop);
    } else if (this.options.ecmaVersion >= 6 && !prop.computed && prop.key.type === "Identifier") {
      if (isGenerator || isAsync) {
        this.unexpected();
      }
      this.checkUnreserved(prop.key);
      if (prop.key.name === "await" && !this.awaitIdentPos) {
        this.awaitIdentPos = startPos;
      }
      if (isPattern) {
        prop.value = this.parseMaybeDefault(startPos, startLoc, this.copyNode(prop.key));
      } else if (this.type === types$1.eq && refDestructuringErrors) {
        if (refDestructuringErrors.shorthandAssign < 0) {
          refDestructuringErrors.shorthandAssign = this.start;
        }
        prop.value = this.parseMaybeDefault(startPos, startLoc, this.copyNode(prop.key));
      } else {
        prop.value = this.copyNode(prop.key);
      }
      prop.kind = "init";
      prop.shorthand = true;
    } else {
      this.unexpected();
    }
  };
  pp$5.parsePropertyName = function(prop) {
    if (this.options.ecmaVersion >= 6) {
      if (this.eat(types$1.bracketL)) {
        prop.computed = true;
        prop.key = this.parseMaybeAssign();
        this.expect(types$1.bracketR);
        return prop.key;
      } else {
        prop.computed = false;
      }
    }
    return prop.key = this.type === types$1.num || this.type === types$1.string ? this.parseExprAtom() : this.parseIdent(this.options.allowReserved !== "never");
  };
  pp$5.initFunction = function(node) {
    node.id = null;
    if (this.options.ecmaVersion >= 6) {
      node.generator = node.expression = false;
    }
    if (this.options.ecmaVersion >= 8) {
      node.async = false;
    }
  };
  pp$5.parseMethod = function(isGenerator, isAsync, allowDirectSuper) {
    var node = this.startNode(), oldYieldPos = this.yieldPos, oldAwaitPos = this.awaitPos, oldAwaitIdentPos = this.awaitIdentPos;
    this.initFunction(node);
    if (this.options.ecmaVersion >= 6) {
      node.generator = isGenerator;
    }
    if (this.options.ecmaVersion >= 8) {
      node.async = !!isAsync;
    }
    this.yieldPos = 0;
    this.awaitPos = 0;
    this.awaitIdentPos = 0;
    this.enterScope(functionFlags(isAsync, node.generator) | SCOPE_SUPER | (allowDirectSuper ? SCOPE_DIRECT_SUPER : 0));
    this.expect(types$1.parenL);
    node.params = this.parseBindingList(types$1.parenR, false, this.options.ecmaVersion >= 8);
    this.checkYieldAwaitInDefaultParams();
    this.parseFunctionBody(node, false, true, false);
    this.yieldPos = oldYieldPos;
    this.awaitPos = oldAwaitPos;
    this.awaitIdentPos = oldAwaitIdentPos;
    return this.finishNode(node, "FunctionExpression");
  };
  pp$5.parseArrowExpression = function(node, params, isAsync, forInit) {
    var oldYieldPos = this.yieldPos, oldAwaitPos = this.awaitPos, oldAwaitIdentPos = this.awaitIdentPos;
    this.enterScope(functionFlags(isAsync, false) | SCOPE_ARROW);
    this.initFunction(node);
    if (this.options.ecmaVersion >= 8) {
      node.async = !!isAsync;
    }
    this.yieldPos = 0;
    this.awaitPos = 0;
    this.awaitIdentPos = 0;
    node.params = this.toAssignableList(params, true);
    this.parseFunctionBody(node, true, false, forInit);
    this.yieldPos = oldYieldPos;
    this.awaitPos = oldAwaitPos;
    this.awaitIdentPos = oldAwaitIdentPos;
    return this.finishNode(node, "ArrowFunctionExpression");
  };
  pp$5.parseFunctionBody = function(node, isArrowFunction, isMethod, forInit) {
    var isExpression = isArrowFunction && this.type !== types$1.braceL;
    var oldStrict = this.strict, useStrict = false;
    if (isExpression) {
      node.body = this.parseMaybeAssign(forInit);
      node.expression = true;
      this.checkParams(node, false);
    } else {
      var nonSimple = this.options.ecmaVersion >= 7 && !this.isSimpleParamList(node.params);
      if (!oldStrict || nonSimple) {
        useStrict = this.strictDirective(this.end);
        if (useStrict && nonSimple) {
          this.raiseRecoverable(node.start, "Illegal 'use strict' directive in function with non-simple parameter list");
        }
      }
      var oldLabels = this.labels;
      this.labels = [];
      if (useStrict) {
        this.strict = true;
      }
      this.checkParams(node, !oldStrict && !useStrict && !isArrowFunction && !isMethod && this.isSimpleParamList(node.params));
      if (this.strict && node.id) {
        this.checkLValSimple(node.id, BIND_OUTSIDE);
      }
      node.body = this.parseBlock(false, void 0, useStrict && !oldStrict);
      node.expression = false;
      this.adaptDirectivePrologue(node.body.body);
      this.labels = oldLabels;
    }
    this.exitScope();
  };
  pp$5.isSimpleParamList = function(params) {
    for (var i2 = 0, list2 = params; i2 < list2.length; i2 += 1) {
      var param = list2[i2];
      if (param.type !== "Identifier") {
        return false;
      }
    }
    return true;
  };
  pp$5.checkParams = function(node, allowDuplicates) {
    var nameHash = /* @__PURE__ */ Object.create(null);
    for (var i2 = 0, list2 = node.params; i2 < list2.length; i2 += 1) {
      var param = list2[i2];
      this.checkLValInnerPattern(param, BIND_VAR, allowDuplicates ? null : nameHash);
    }
  };
  pp$5.parseExprList = function(close, allowTrailingComma, allowEmpty, refDestructuringErrors) {
    var elts = [], first = true;
    while (!this.eat(close)) {
      if (!first) {
        this.expect(types$1.comma);
        if (allowTrailingComma && this.afterTrailingComma(close)) {
          break;
        }
      } else {
        first = false;
      }
      var elt = void 0;
      if (allowEmpty && this.type === types$1.comma) {
        elt = null;
      } else if (this.type === types$1.ellipsis) {
        elt = this.parseSpread(refDestructuringErrors);
        if (refDestructuringErrors && this.type === types$1.comma && refDestructuringErrors.trailingComma < 0) {
          refDestructuringErrors.trailingComma = this.start;
        }
      } else {
        elt = this.parseMaybeAssign(false, refDestructuringErrors);
      }
      elts.push(elt);
    }
    return elts;
  };
  pp$5.checkUnreserved = function(ref2) {
    var start = ref2.start;
    var end2 = ref2.end;
    var name = ref2.name;
    if (this.inGenerator && name === "yield") {
      this.raiseRecoverable(start, "Cannot use 'yield' as identifier inside a generator");
    }
    if (this.inAsync && name === "await") {
      this.raiseRecoverable(start, "Cannot use 'await' as identifier inside an async function");
    }
    var isArgumentsID = name === "arguments" && !(start === this.statementStart && this.type === types$1.colon);
    if (!(this.currentThisScope().flags & SCOPE_VAR) && isArgumentsID) {
      this.raiseRecoverable(start, "Cannot use 'arguments' in class field initializer");
    }
    if (this.inClassStaticBlock && (isArgumentsID || name === "await")) {
      this.raise(start, "Cannot use " + name + " in class static initialization block");
    }
    if (this.keywords.test(name)) {
      this.raise(start, "Unexpected keyword '" + name + "'");
    }
    if (this.options.ecmaVersion < 6 && this.input.slice(start, end2).indexOf("\\") !== -1) {
      return;
    }
    var re = this.strict ? this.reservedWordsStrict : this.reservedWords;
    if (re.test(name)) {
      if (!this.inAsync && name === "await") {
        this.raiseRecoverable(start, "Cannot use keyword 'await' outside an async function");
      }
      this.raiseRecoverable(start, "The keyword '" + name + "' is reserved");
    }
  };
  pp$5.parseIdent = function(liberal) {
    var node = this.parseIdentNode();
    this.next(!!liberal);
    this.finishNode(node, "Identifier");
    if (!liberal) {
      this.checkUnreserved(node);
      if (node.name === "await" && !this.awaitIdentPos) {
        this.awaitIdentPos = node.start;
      }
    }
    return node;
  };
  pp$5.parseIdentNode = function() {
    var node = this.startNode();
    if (this.type === types$1.name) {
      node.name = this.value;
    } else if (this.type.keyword) {
      node.name = this.type.keyword;
      if ((node.name === "class" || node.name === "function") && !(this.lastTokEnd === this.lastTokStart + 1 && this.input.charCodeAt(this.lastTokStart) === 46 || this.lastTokEnd === this.lastTokStart + 2 && this.input.slice(this.lastTokStart, this.lastTokEnd) === "?.")) {
        this.context.pop();
      }
      this.type = types$1.name;
    } else {
      this.unexpected();
    }
    return node;
  };
  pp$5.parsePrivateIdent = function() {
    var node = this.startNode();
    if (this.type === types$1.privateId) {
      node.name = this.value;
    } else {
      this.unexpected();
    }
    this.next();
    this.finishNode(node, "PrivateIdentifier");
    if (this.options.checkPrivateFields) {
      if (this.privateNameStack.length === 0) {
        this.raise(node.start, "Private field '#" + node.name + "' must be declared in an enclosing class");
      } else {
        this.privateNameStack[this.privateNameStack.length - 1].used.push(node);
      }
    }
    return node;
  };
  pp$5.parseYield = function(forInit) {
    if (!this.yieldPos) {
      this.yieldPos = this.start;
    }
    var node = this.startNode();
    this.next();
    if (this.type === types$1.semi || this.canInsertSemicolon() || this.type !== types$1.star && !this.type.startsExpr) {
      node.delegate = false;
      node.argument = null;
    } else {
      node.delegate = this.eat(types$1.star);
      node.argument = this.parseMaybeAssign(forInit);
    }
    return this.finishNode(node, "YieldExpression");
  };
  pp$5.parseAwait = function(forInit) {
    if (!this.awaitPos) {
      this.awaitPos = this.start;
    }
    var node = this.startNode();
    this.next();
    node.argument = this.parseMaybeUnary(null, true, false, forInit);
    return this.finishNode(node, "AwaitExpression");
  };
  var pp$4 = Parser.prototype;
  pp$4.raise = function(pos, message) {
    var loc = getLineInfo(this.input, pos);
    message += " (" + loc.line + ":" + loc.column + ")";
    if (this.sourceFile) {
      message += " in " + this.sourceFile;
    }
    var err = new SyntaxError(message);
    err.pos = pos;
    err.loc = loc;
    err.raisedAt = this.pos;
    throw err;
  };
  pp$4.raiseRecoverable = pp$4.raise;
  pp$4.curPosition = function() {
    if (this.options.locations) {
      return new Position(this.curLine, this.pos - this.lineStart);
    }
  };
  var pp$3 = Parser.prototype;
  var Scope = function Scope2(flags) {
    this.flags = flags;
    this.var = [];
    this.lexical = [];
    this.functions = [];
  };
  pp$3.enterScope = function(flags) {
    this.scopeStack.push(new Scope(flags));
  };
  pp$3.exitScope = function() {
    this.scopeStack.pop();
  };
  pp$3.treatFunctionsAsVarInScope = function(scope) {
    return scope.flags & SCOPE_FUNCTION || !this.inModule && scope.flags & SCOPE_TOP;
  };
  pp$3.declareName = function(name, bindingType, pos) {
    var redeclared = false;
    if (bindingType === BIND_LEXICAL) {
      var scope = this.currentScope();
      redeclared = scope.lexical.indexOf(name) > -1 || scope.functions.indexOf(name) > -1 || scope.var.indexOf(name) > -1;
      scope.lexical.push(name);
      if (this.inModule && scope.flags & SCOPE_TOP) {
        delete this.undefinedExports[name];
      }
    } else if (bindingType === BIND_SIMPLE_CATCH) {
      var scope$1 = this.currentScope();
      scope$1.lexical.push(name);
    } else if (bindingType === BIND_FUNCTION) {
      var scope$2 = this.currentScope();
      if (this.treatFunctionsAsVar) {
        redeclared = scope$2.lexical.indexOf(name) > -1;
      } else {
        redeclared = scope$2.lexical.indexOf(name) > -1 || scope$2.var.indexOf(name) > -1;
      }
      scope$2.functions.push(name);
    } else {
      for (var i2 = this.scopeStack.length - 1; i2 >= 0; --i2) {
        var scope$3 = this.scopeStack[i2];
        if (scope$3.lexical.indexOf(name) > -1 && !(scope$3.flags & SCOPE_SIMPLE_CATCH && scope$3.lexical[0] === name) || !this.treatFunctionsAsVarInScope(scope$3) && scope$3.functions.indexOf(name) > -1) {
          redeclared = true;
          break;
        }
        scope$3.var.push(name);
        if (this.inModule && scope$3.flags & SCOPE_TOP) {
          delete this.undefinedExports[name];
        }
        if (scope$3.flags & SCOPE_VAR) {
          break;
        }
      }
    }
    if (redeclared) {
      this.raiseRecoverable(pos, "Identifier '" + name + "' has already been declared");
    }
  };
  pp$3.checkLocalExport = function(id) {
    if (this.scopeStack[0].lexical.indexOf(id.name) === -1 && this.scopeStack[0].var.indexOf(id.name) === -1) {
      this.undefinedExports[id.name] = id;
    }
  };
  pp$3.currentScope = function() {
    return this.scopeStack[this.scopeStack.length - 1];
  };
  pp$3.currentVarScope = function() {
    for (var i2 = this.scopeStack.length - 1; ; i2--) {
      var scope = this.scopeStack[i2];
      if (scope.flags & (SCOPE_VAR | SCOPE_CLASS_FIELD_INIT | SCOPE_CLASS_STATIC_BLOCK)) {
        return scope;
      }
    }
  };
  pp$3.currentThisScope = function() {
    for (var i2 = this.scopeStack.length - 1; ; i2--) {
      var scope = this.scopeStack[i2];
      if (scope.flags & (SCOPE_VAR | SCOPE_CLASS_FIELD_INIT | SCOPE_CLASS_STATIC_BLOCK) && !(scope.flags & SCOPE_ARROW)) {
        return scope;
      }
    }
  };
  var Node2 = function Node3(parser, pos, loc) {
    this.type = "";
    this.start = pos;
    this.end = 0;
    if (parser.options.locations) {
      this.loc = new SourceLocation(parser, loc);
    }
    if (parser.options.directSourceFile) {
      this.sourceFile = parser.options.directSourceFile;
    }
    if (parser.options.ranges) {
      this.range = [pos, 0];
    }
  };
  var pp$2 = Parser.prototype;
  pp$2.startNode = function() {
    return new Node2(this, this.start, this.startLoc);
  };
  pp$2.startNodeAt = function(pos, loc) {
    return new Node2(this, pos, loc);
  };
  function finishNodeAt(node, type, pos, loc) {
    node.type = type;
    node.end = pos;
    if (this.options.locations) {
      node.loc.end = loc;
    }
    if (this.options.ranges) {
      node.range[1] = pos;
    }
    return node;
  }
  pp$2.finishNode = function(node, type) {
    return finishNodeAt.call(this, node, type, this.lastTokEnd, this.lastTokEndLoc);
  };
  pp$2.finishNodeAt = function(node, type, pos, loc) {
    return finishNodeAt.call(this, node, type, pos, loc);
  };
  pp$2.copyNode = function(node) {
    var newNode = new Node2(this, node.start, this.startLoc);
    for (var prop in node) {
      newNode[prop] = node[prop];
    }
    return newNode;
  };
  var scriptValuesAddedInUnicode = "Berf Beria_Erfe Gara Garay Gukh Gurung_Khema Hrkt Katakana_Or_Hiragana Kawi Kirat_Rai Krai Nag_Mundari Nagm Ol_Onal Onao Sidetic Sidt Sunu Sunuwar Tai_Yo Tayo Todhri Todr Tolong_Siki Tols Tulu_Tigalari Tutg Unknown Zzzz";
  var ecma9BinaryProperties = "ASCII ASCII_Hex_Digit AHex Alphabetic Alpha Any Assigned Bidi_Control Bidi_C Bidi_Mirrored Bidi_M Case_Ignorable CI Cased Changes_When_Casefolded CWCF Changes_When_Casemapped CWCM Changes_When_Lowercased CWL Changes_When_NFKC_Casefolded CWKCF Changes_When_Titlecased CWT Changes_When_Uppercased CWU Dash Default_Ignorable_Code_Point DI Deprecated Dep Diacritic Dia Emoji Emoji_Component Emoji_Modifier Emoji_Modifier_Base Emoji_Presentation Extender Ext Grapheme_Base Gr_Base Grapheme_Extend Gr_Ext Hex_Digit Hex IDS_Binary_Operator IDSB IDS_Trinary_Operator IDST ID_Continue IDC ID_Start IDS Ideographic Ideo Join_Control Join_C Logical_Order_Exception LOE Lowercase Lower Math Noncharacter_Code_Point NChar Pattern_Syntax Pat_Syn Pattern_White_Space Pat_WS Quotation_Mark QMark Radical Regional_Indicator RI Sentence_Terminal STerm Soft_Dotted SD Terminal_Punctuation Term Unified_Ideograph UIdeo Uppercase Upper Variation_Selector VS White_Space space XID_Continue XIDC XID_Start XIDS";
  var ecma10BinaryProperties = ecma9BinaryProperties + " Extended_Pictographic";
  var ecma11BinaryProperties = ecma10BinaryProperties;
  var ecma12BinaryProperties = ecma11BinaryProperties + " EBase EComp EMod EPres ExtPict";
  var ecma13BinaryProperties = ecma12BinaryProperties;
  var ecma14BinaryProperties = ecma13BinaryProperties;
  var unicodeBinaryProperties = {
    9: ecma9BinaryProperties,
    10: ecma10BinaryProperties,
    11: ecma11BinaryProperties,
    12: ecma12BinaryProperties,
    13: ecma13BinaryProperties,
    14: ecma14BinaryProperties
  };
  var ecma14BinaryPropertiesOfStrings = "Basic_Emoji Emoji_Keycap_Sequence RGI_Emoji_Modifier_Sequence RGI_Emoji_Flag_Sequence RGI_Emoji_Tag_Sequence RGI_Emoji_ZWJ_Sequence RGI_Emoji";
  var unicodeBinaryPropertiesOfStrings = {
    9: "",
    10: "",
    11: "",
    12: "",
    13: "",
    14: ecma14BinaryPropertiesOfStrings
  };
  var unicodeGeneralCategoryValues = "Cased_Letter LC Close_Punctuation Pe Connector_Punctuation Pc Control Cc cntrl Currency_Symbol Sc Dash_Punctuation Pd Decimal_Number Nd digit Enclosing_Mark Me Final_Punctuation Pf Format Cf Initial_Punctuation Pi Letter L Letter_Number Nl Line_Separator Zl Lowercase_Letter Ll Mark M Combining_Mark Math_Symbol Sm Modifier_Letter Lm Modifier_Symbol Sk Nonspacing_Mark Mn Number N Open_Punctuation Ps Other C Other_Letter Lo Other_Number No Other_Punctuation Po Other_Symbol So Paragraph_Separator Zp Private_Use Co Punctuation P punct Separator Z Space_Separator Zs Spacing_Mark Mc Surrogate Cs Symbol S Titlecase_Letter Lt Unassigned Cn Uppercase_Letter Lu";
  var ecma9ScriptValues = "Adlam Adlm Ahom Anatolian_Hieroglyphs Hluw Arabic Arab Armenian Armn Avestan Avst Balinese Bali Bamum Bamu Bassa_Vah Bass Batak Batk Bengali Beng Bhaiksuki Bhks Bopomofo Bopo Brahmi Brah Braille Brai Buginese Bugi Buhid Buhd Canadian_Aboriginal Cans Carian Cari Caucasian_Albanian Aghb Chakma Cakm Cham Cham Cherokee Cher Common Zyyy Coptic Copt Qaac Cuneiform Xsux Cypriot Cprt Cyrillic Cyrl Deseret Dsrt Devanagari Deva Duployan Dupl Egyptian_Hieroglyphs Egyp Elbasan Elba Ethiopic Ethi Georgian Geor Glagolitic Glag Gothic Goth Grantha Gran Greek Grek Gujarati Gujr Gurmukhi Guru Han Hani Hangul Hang Hanunoo Hano Hatran Hatr Hebrew Hebr Hiragana Hira Imperial_Aramaic Armi Inherited Zinh Qaai Inscriptional_Pahlavi Phli Inscriptional_Parthian Prti Javanese Java Kaithi Kthi Kannada Knda Katakana Kana Kayah_Li Kali Kharoshthi Khar Khmer Khmr Khojki Khoj Khudawadi Sind Lao Laoo Latin Latn Lepcha Lepc Limbu Limb Linear_A Lina Linear_B Linb Lisu Lisu Lycian Lyci Lydian Lydi Mahajani Mahj Malayalam Mlym Mandaic Mand Manichaean Mani Marchen Marc Masaram_Gondi Gonm Meetei_Mayek Mtei Mende_Kikakui Mend Meroitic_Cursive Merc Meroitic_Hieroglyphs Mero Miao Plrd Modi Mongolian Mong Mro Mroo Multani Mult Myanmar Mymr Nabataean Nbat New_Tai_Lue Talu Newa Newa Nko Nkoo Nushu Nshu Ogham Ogam Ol_Chiki Olck Old_Hungarian Hung Old_Italic Ital Old_North_Arabian Narb Old_Permic Perm Old_Persian Xpeo Old_South_Arabian Sarb Old_Turkic Orkh Oriya Orya Osage Osge Osmanya Osma Pahawh_Hmong Hmng Palmyrene Palm Pau_Cin_Hau Pauc Phags_Pa Phag Phoenician Phnx Psalter_Pahlavi Phlp Rejang Rjng Runic Runr Samaritan Samr Saurashtra Saur Sharada Shrd Shavian Shaw Siddham Sidd SignWriting Sgnw Sinhala Sinh Sora_Sompeng Sora Soyombo Soyo Sundanese Sund Syloti_Nagri Sylo Syriac Syrc Tagalog Tglg Tagbanwa Tagb Tai_Le Tale Tai_Tham Lana Tai_Viet Tavt Takri Takr Tamil Taml Tangut Tang Telugu Telu Thaana Thaa Thai Thai Tibetan Tibt Tifinagh Tfng Tirhuta Tirh Ugaritic Ugar Vai Vaii Warang_Citi Wara Yi Yiii Zanabazar_Square Zanb";
  var ecma10ScriptValues = ecma9ScriptValues + " Dogra Dogr Gunjala_Gondi Gong Hanifi_Rohingya Rohg Makasar Maka Medefaidrin Medf Old_Sogdian Sogo Sogdian Sogd";
  var ecma11ScriptValues = ecma10ScriptValues + " Elymaic Elym Nandinagari Nand Nyiakeng_Puachue_Hmong Hmnp Wancho Wcho";
  var ecma12ScriptValues = ecma11ScriptValues + " Chorasmian Chrs Diak Dives_Akuru Khitan_Small_Script Kits Yezi Yezidi";
  var ecma13ScriptValues = ecma12ScriptValues + " Cypro_Minoan Cpmn Old_Uyghur Ougr Tangsa Tnsa Toto Vithkuqi Vith";
  var ecma14ScriptValues = ecma13ScriptValues + " " + scriptValuesAddedInUnicode;
  var unicodeScriptValues = {
    9: ecma9ScriptValues,
    10: ecma10ScriptValues,
    11: ecma11ScriptValues,
    12: ecma12ScriptValues,
    13: ecma13ScriptValues,
    14: ecma14ScriptValues
  };
  var data = {};
  function buildUnicodeData(ecmaVersion2) {
    var d = data[ecmaVersion2] = {
      binary: wordsRegexp(unicodeBinaryProperties[ecmaVersion2] + " " + unicodeGeneralCategoryValues),
      binaryOfStrings: wordsRegexp(unicodeBinaryPropertiesOfStrings[ecmaVersion2]),
      nonBinary: {
        General_Category: wordsRegexp(unicodeGeneralCategoryValues),
        Script: wordsRegexp(unicodeScriptValues[ecmaVersion2])
      }
    };
    d.nonBinary.Script_Extensions = d.nonBinary.Script;
    d.nonBinary.gc = d.nonBinary.General_Category;
    d.nonBinary.sc = d.nonBinary.Script;
    d.nonBinary.scx = d.nonBinary.Script_Extensions;
  }
  for (i = 0, list = [9, 10, 11, 12, 13, 14]; i < list.length; i += 1) {
    ecmaVersion = list[i];
    buildUnicodeData(ecmaVersion);
  }
  var ecmaVersion;
  var i;
  var list;
  var pp$1 = Parser.prototype;
  var BranchID = function BranchID2(parent, base) {
    this.parent = parent;
    this.mark = null;
  };
  BranchID.prototype.separatedFrom = function separatedFrom(alt) {
    for (var mark = this; mark; mark = mark.parent) {
      mark.mark = this;
    }
    for (var scan = alt; scan; scan = scan.parent) {
      if (scan.mark === this) {
        return scan !== alt && scan !== this;
      }
    }
    return alt !== this;
  };
  var RegExpValidationState = function RegExpValidationState2(parser) {
    this.parser = parser;
    this.validFlags = "gim" + (parser.options.ecmaVersion >= 6 ? "uy" : "") + (parser.options.ecmaVersion >= 9 ? "s" : "") + (parser.options.ecmaVersion >= 13 ? "d" : "") + (parser.options.ecmaVersion >= 15 ? "v" : "");
    this.unicodeProperties = data[parser.options.ecmaVersion >= 14 ? 14 : parser.options.ecmaVersion];
    this.source = "";
    this.flags = "";
    this.start = 0;
    this.switchU = false;
    this.switchV = false;
    this.switchN = false;
    this.pos = 0;
    this.lastIntValue = 0;
    this.lastStringValue = "";
    this.lastAssertionIsQuantifiable = false;
    this.numCapturingParens = 0;
    this.maxBackReference = 0;
    this.groupNames = /* @__PURE__ */ Object.create(null);
    this.backReferenceNames = [];
    this.branchID = null;
  };
  RegExpValidationState.prototype.reset = function reset(start, pattern, flags) {
    var unicodeSets = flags.indexOf("v") !== -1;
    var unicode = flags.indexOf("u") !== -1;
    this.start = start | 0;
    this.source = pattern + "";
    this.flags = flags;
    if (unicodeSets && this.parser.options.ecmaVersion >= 15) {
      this.switchU = true;
      this.switchV = true;
      this.switchN = true;
    } else {
      this.switchU = unicode && this.parser.options.ecmaVersion >= 6;
      this.switchV = false;
      this.switchN = unicode && this.parser.options.ecmaVersion >= 9;
    }
  };
  RegExpValidationState.prototype.raise = function raise3(message) {
    this.parser.raiseRecoverable(this.start, "Invalid regular expression: /" + this.source + "/: " + message);
  };
  RegExpValidationState.prototype.at = function at(i2, forceU) {
    if (forceU === void 0) forceU = false;
    var s = this.source;
    var l = s.length;
    if (i2 >= l) {
      return -1;
    }
    var c = s.charCodeAt(i2);
    if (!(forceU || this.switchU) || c <= 55295 || c >= 57344 || i2 + 1 >= l) {
      return c;
    }
    var next = s.charCodeAt(i2 + 1);
    return next >= 56320 && next <= 57343 ? (c << 10) + next - 56613888 : c;
  };
  RegExpValidationState.prototype.nextIndex = function nextIndex(i2, forceU) {
    if (forceU === void 0) forceU = false;
    var s = this.source;
    var l = s.length;
    if (i2 >= l) {
      return l;
    }
    var c = s.charCodeAt(i2), next;
    if (!(forceU || this.switchU) || c <= 55295 || c >= 57344 || i2 + 1 >= l || (next = s.charCodeAt(i2 + 1)) < 56320 || next > 57343) {
      return i2 + 1;
    }
    return i2 + 2;
  };
  RegExpValidationState.prototype.current = function current(forceU) {
    if (forceU === void 0) forceU = false;
    return this.at(this.pos, forceU);
  };
  RegExpValidationState.prototype.lookahead = function lookahead(forceU) {
    if (forceU === void 0) forceU = false;
    return this.at(this.nextIndex(this.pos, forceU), forceU);
  };
  RegExpValidationState.prototype.advance = function advance(forceU) {
    if (forceU === void 0) forceU = false;
    this.pos = this.nextIndex(this.pos, forceU);
  };
  RegExpValidationState.prototype.eat = function eat(ch, forceU) {
    if (forceU === void 0) forceU = false;
    if (this.current(forceU) === ch) {
      this.advance(forceU);
      return true;
    }
    return false;
  };
  RegExpValidationState.prototype.eatChars = function eatChars(chs, forceU) {
    if (forceU === void 0) forceU = false;
    var pos = this.pos;
    for (var i2 = 0, list2 = chs; i2 < list2.length; i2 += 1) {
      var ch = list2[i2];
      var current2 = this.at(pos, forceU);
      if (current2 === -1 || current2 !== ch) {
        return false;
      }
      pos = this.nextIndex(pos, forceU);
    }
    this.pos = pos;
    return true;
  };
  pp$1.validateRegExpFlags = function(state2) {
    var validFlags = state2.validFlags;
    var flags = state2.flags;
    var u = false;
    var v = false;
    for (var i2 = 0; i2 < flags.length; i2++) {
      var flag = flags.charAt(i2);
      if (validFlags.indexOf(flag) === -1) {
        this.raise(state2.start, "Invalid regular expression flag");
      }
      if (flags.indexOf(flag, i2 + 1) > -1) {
        this.raise(state2.start, "Duplicate regular expression flag");
      }
      if (flag === "u") {
        u = true;
      }
      if (flag === "v") {
        v = true;
      }
    }
    if (this.options.ecmaVersion >= 15 && u && v) {
      this.raise(state2.start, "Invalid regular expression flag");
    }
  };
  function hasProp(obj) {
    for (var _ in obj) {
      return true;
    }
    return false;
  }
  pp$1.validateRegExpPattern = function(state2) {
    this.regexp_pattern(state2);
    if (!state2.switchN && this.options.ecmaVersion >= 9 && hasProp(state2.groupNames)) {
      state2.switchN = true;
      this.regexp_pattern(state2);
    }
  };
  pp$1.regexp_pattern = function(state2) {
    state2.pos = 0;
    state2.lastIntValue = 0;
    state2.lastStringValue = "";
    state2.lastAssertionIsQuantifiable = false;
    state2.numCapturingParens = 0;
    state2.maxBackReference = 0;
    state2.groupNames = /* @__PURE__ */ Object.create(null);
    state2.backReferenceNames.length = 0;
    state2.branchID = null;
    this.regexp_disjunction(state2);
    if (state2.pos !== state2.source.length) {
      if (state2.eat(
        41
        /* ) */
      )) {
        state2.raise("Unmatched ')'");
      }
      if (state2.eat(
        93
        /* ] */
      ) || state2.eat(
        125
        /* } */
      )) {
        state2.raise("Lone quantifier brackets");
      }
    }
    if (state2.maxBackReference > state2.numCapturingParens) {
      state2.raise("Invalid escape");
    }
    for (var i2 = 0, list2 = state2.backReferenceNames; i2 < list2.length; i2 += 1) {
      var name = list2[i2];
      if (!state2.groupNames[name]) {
        state2.raise("Invalid named capture referenced");
      }
    }
  };
  pp$1.regexp_disjunction = function(state2) {
    var trackDisjunction = this.options.ecmaVersion >= 16;
    if (trackDisjunction) {
      state2.branchID = new BranchID(state2.branchID);
    }
    this.regexp_alternative(state2);
    while (state2.eat(
      124
      /* | */
    )) {
      if (trackDisjunction) {
        state2.branchID = new BranchID(state2.branchID.parent);
      }
      this.regexp_alternative(state2);
    }
    if (trackDisjunction) {
      state2.branchID = state2.branchID.parent;
    }
    if (this.regexp_eatQuantifier(state2, true)) {
      state2.raise("Nothing to repeat");
    }
    if (state2.eat(
      123
      /* { */
    )) {
      state2.raise("Lone quantifier brackets");
    }
  };
  pp$1.regexp_alternative = function(state2) {
    while (state2.pos < state2.source.length && this.regexp_eatTerm(state2)) {
    }
  };
  pp$1.regexp_eatTerm = function(state2) {
    if (this.regexp_eatAssertion(state2)) {
      if (state2.lastAssertionIsQuantifiable && this.regexp_eatQuantifier(state2)) {
        if (state2.switchU) {
          state2.raise("Invalid quantifier");
        }
      }
      return true;
    }
    if (state2.switchU ? this.regexp_eatAtom(state2) : this.regexp_eatExtendedAtom(state2)) {
      this.regexp_eatQuantifier(state2);
      return true;
    }
    return false;
  };
  pp$1.regexp_eatAssertion = function(state2) {
    var start = state2.pos;
    state2.lastAssertionIsQuantifiable = false;
    if (state2.eat(
      94
      /* ^ */
    ) || state2.eat(
      36
      /* $ */
    )) {
      return true;
    }
    if (state2.eat(
      92
      /* \ */
    )) {
      if (state2.eat(
        66
        /* B */
      ) || state2.eat(
        98
        /* b */
      )) {
        return true;
      }
      state2.pos = start;
    }
    if (state2.eat(
      40
      /* ( */
    ) && state2.eat(
      63
      /* ? */
    )) {
      var lookbehind = false;
      if (this.options.ecmaVersion >= 9) {
        lookbehind = state2.eat(
          60
          /* < */
        );
      }
      if (state2.eat(
        61
        /* = */
      ) || state2.eat(
        33
        /* ! */
      )) {
        this.regexp_disjunction(state2);
        if (!state2.eat(
          41
          /* ) */
        )) {
          state2.raise("Unterminated group");
        }
        state2.lastAssertionIsQuantifiable = !lookbehind;
        return true;
      }
    }
    state2.pos = start;
    return false;
  };
  pp$1.regexp_eatQuantifier = function(state2, noError) {
    if (noError === void 0) noError = false;
    if (this.regexp_eatQuantifierPrefix(state2, noError)) {
      state2.eat(
        63
        /* ? */
      );
      return true;
    }
    return false;
  };
  pp$1.regexp_eatQuantifierPrefix = function(state2, noError) {
    return state2.eat(
      42
      /* * */
    ) || state2.eat(
      43
      /* + */
    ) || state2.eat(
      63
      /* ? */
    ) || this.regexp_eatBracedQuantifier(state2, noError);
  };
  pp$1.regexp_eatBracedQuantifier = function(state2, noError) {
    var start = state2.pos;
    if (state2.eat(
      123
      /* { */
    )) {
      var min = 0, max = -1;
      if (this.regexp_eatDecimalDigits(state2)) {
        min = state2.lastIntValue;
        if (state2.eat(
          44
          /* , */
        ) && this.regexp_eatDecimalDigits(state2)) {
          max = state2.lastIntValue;
        }
        if (state2.eat(
          125
          /* } */
        )) {
          if (max !== -1 && max < min && !noError) {
            state2.raise("numbers out of order in {} quantifier");
          }
          return true;
        }
      }
      if (state2.switchU && !noError) {
        state2.raise("Incomplete quantifier");
      }
      state2.pos = start;
    }
    return false;
  };
  pp$1.regexp_eatAtom = function(state2) {
    return this.regexp_eatPatternCharacters(state2) || state2.eat(
      46
      /* . */
    ) || this.regexp_eatReverseSolidusAtomEscape(state2) || this.regexp_eatCharacterClass(state2) || this.regexp_eatUncapturingGroup(state2) || this.regexp_eatCapturingGroup(state2);
  };
  pp$1.regexp_eatReverseSolidusAtomEscape = function(state2) {
    var start = state2.pos;
    if (state2.eat(
      92
      /* \ */
    )) {
      if (this.regexp_eatAtomEscape(state2)) {
        return true;
      }
      state2.pos = start;
    }
    return false;
  };
  pp$1.regexp_eatUncapturingGroup = function(state2) {
    var start = state2.pos;
    if (state2.eat(
      40
      /* ( */
    )) {
      if (state2.eat(
        63
        /* ? */
      )) {
        if (this.options.ecmaVersion >= 16) {
          var addModifiers = this.regexp_eatModifiers(state2);
          var hasHyphen = state2.eat(
            45
            /* - */
          );
          if (addModifiers || hasHyphen) {
            for (var i2 = 0; i2 < addModifiers.length; i2++) {
              var modifier = addModifiers.charAt(i2);
              if (addModifiers.indexOf(modifier, i2 + 1) > -1) {
                state2.raise("Duplicate regular expression modifiers");
              }
            }
            if (hasHyphen) {
              var removeModifiers = this.regexp_eatModifiers(state2);
              if (!addModifiers && !removeModifiers && state2.current() === 58) {
                state2.raise("Invalid regular expression modifiers");
              }
              for (var i$1 = 0; i$1 < removeModifiers.length; i$1++) {
                var modifier$1 = removeModifiers.charAt(i$1);
                if (removeModifiers.indexOf(modifier$1, i$1 + 1) > -1 || addModifiers.indexOf(modifier$1) > -1) {
                  state2.raise("Duplicate regular expression modifiers");
                }
              }
            }
          }
        }
        if (state2.eat(
          58
          /* : */
        )) {
          this.regexp_disjunction(state2);
          if (state2.eat(
            41
            /* ) */
          )) {
            return true;
          }
          state2.raise("Unterminated group");
        }
      }
      state2.pos = start;
    }
    return false;
  };
  pp$1.regexp_eatCapturingGroup = function(state2) {
    if (state2.eat(
      40
      /* ( */
    )) {
      if (this.options.ecmaVersion >= 9) {
        this.regexp_groupSpecifier(state2);
      } else if (state2.current() === 63) {
        state2.raise("Invalid group");
      }
      this.regexp_disjunction(state2);
      if (state2.eat(
        41
        /* ) */
      )) {
        state2.numCapturingParens += 1;
        return true;
      }
      state2.raise("Unterminated group");
    }
    return false;
  };
  pp$1.regexp_eatModifiers = function(state2) {
    var modifiers = "";
    var ch = 0;
    while ((ch = state2.current()) !== -1 && isRegularExpressionModifier(ch)) {
      modifiers += codePointToString(ch);
      state2.advance();
    }
    return modifiers;
  };
  function isRegularExpressionModifier(ch) {
    return ch === 105 || ch === 109 || ch === 115;
  }
  pp$1.regexp_eatExtendedAtom = function(state2) {
    return state2.eat(
      46
      /* . */
    ) || this.regexp_eatReverseSolidusAtomEscape(state2) || this.regexp_eatCharacterClass(state2) || this.regexp_eatUncapturingGroup(state2) || this.regexp_eatCapturingGroup(state2) || this.regexp_eatInvalidBracedQuantifier(state2) || this.regexp_eatExtendedPatternCharacter(state2);
  };
  pp$1.regexp_eatInvalidBracedQuantifier = function(state2) {
    if (this.regexp_eatBracedQuantifier(state2, true)) {
      state2.raise("Nothing to repeat");
    }
    return false;
  };
  pp$1.regexp_eatSyntaxCharacter = function(state2) {
    var ch = state2.current();
    if (isSyntaxCharacter(ch)) {
      state2.lastIntValue = ch;
      state2.advance();
      return true;
    }
    return false;
  };
  function isSyntaxCharacter(ch) {
    return ch === 36 || ch >= 40 && ch <= 43 || ch === 46 || ch === 63 || ch >= 91 && ch <= 94 || ch >= 123 && ch <= 125;
  }
  pp$1.regexp_eatPatternCharacters = function(state2) {
    var start = state2.pos;
    var ch = 0;
    while ((ch = state2.current()) !== -1 && !isSyntaxCharacter(ch)) {
      state2.advance();
    }
    return state2.pos !== start;
  };
  pp$1.regexp_eatExtendedPatternCharacter = function(state2) {
    var ch = state2.current();
    if (ch !== -1 && ch !== 36 && !(ch >= 40 && ch <= 43) && ch !== 46 && ch !== 63 && ch !== 91 && ch !== 94 && ch !== 124) {
      state2.advance();
      return true;
    }
    return false;
  };
  pp$1.regexp_groupSpecifier = function(state2) {
    if (state2.eat(
      63
      /* ? */
    )) {
      if (!this.regexp_eatGroupName(state2)) {
        state2.raise("Invalid group");
      }
      var trackDisjunction = this.options.ecmaVersion >= 16;
      var known = state2.groupNames[state2.lastStringValue];
      if (known) {
        if (trackDisjunction) {
          for (var i2 = 0, list2 = known; i2 < list2.length; i2 += 1) {
            var altID = list2[i2];
            if (!altID.separatedFrom(state2.branchID)) {
              state2.raise("Duplicate capture group name");
            }
          }
        } else {
          state2.raise("Duplicate capture group name");
        }
      }
      if (trackDisjunction) {
        (known || (state2.groupNames[state2.lastStringValue] = [])).push(state2.branchID);
      } else {
        state2.groupNames[state2.lastStringValue] = true;
      }
    }
  };
  pp$1.regexp_eatGroupName = function(state2) {
    state2.lastStringValue = "";
    if (state2.eat(
      60
      /* < */
    )) {
      if (this.regexp_eatRegExpIdentifierName(state2) && state2.eat(
        62
        /* > */
      )) {
        return true;
      }
      state2.raise("Invalid capture group name");
    }
    return false;
  };
  pp$1.regexp_eatRegExpIdentifierName = function(state2) {
    state2.lastStringValue = "";
    if (this.regexp_eatRegExpIdentifierStart(state2)) {
      state2.lastStringValue += codePointToString(state2.lastIntValue);
      while (this.regexp_eatRegExpIdentifierPart(state2)) {
        state2.lastStringValue += codePointToString(state2.lastIntValue);
      }
      return true;
    }
    return false;
  };
  pp$1.regexp_eatRegExpIdentifierStart = function(state2) {
    var start = state2.pos;
    var forceU = this.options.ecmaVersion >= 11;
    var ch = state2.current(forceU);
    state2.advance(forceU);
    if (ch === 92 && this.regexp_eatRegExpUnicodeEscapeSequence(state2, forceU)) {
      ch = state2.lastIntValue;
    }
    if (isRegExpIdentifierStart(ch)) {
      state2.lastIntValue = ch;
      return true;
    }
    state2.pos = start;
    return false;
  };
  function isRegExpIdentifierStart(ch) {
    return isIdentifierStart(ch, true) || ch === 36 || ch === 95;
  }
  pp$1.regexp_eatRegExpIdentifierPart = function(state2) {
    var start = state2.pos;
    var forceU = this.options.ecmaVersion >= 11;
    var ch = state2.current(forceU);
    state2.advance(forceU);
    if (ch === 92 && this.regexp_eatRegExpUnicodeEscapeSequence(state2, forceU)) {
      ch = state2.lastIntValue;
    }
    if (isRegExpIdentifierPart(ch)) {
      state2.lastIntValue = ch;
      return true;
    }
    state2.pos = start;
    return false;
  };
  function isRegExpIdentifierPart(ch) {
    return isIdentifierChar(ch, true) || ch === 36 || ch === 95 || ch === 8204 || ch === 8205;
  }
  pp$1.regexp_eatAtomEscape = function(state2) {
    if (this.regexp_eatBackReference(state2) || this.regexp_eatCharacterClassEscape(state2) || this.regexp_eatCharacterEscape(state2) || state2.switchN && this.regexp_eatKGroupName(state2)) {
      return true;
    }
    if (state2.switchU) {
      if (state2.current() === 99) {
        state2.raise("Invalid unicode escape");
      }
      state2.raise("Invalid escape");
    }
    return false;
  };
  pp$1.regexp_eatBackReference = function(state2) {
    var start = state2.pos;
    if (this.regexp_eatDecimalEscape(state2)) {
      var n = state2.lastIntValue;
      if (state2.switchU) {
        if (n > state2.maxBackReference) {
          state2.maxBackReference = n;
        }
        return true;
      }
      if (n <= state2.numCapturingParens) {
        return true;
      }
      state2.pos = start;
    }
    return false;
  };
  pp$1.regexp_eatKGroupName = function(state2) {
    if (state2.eat(
      107
      /* k */
    )) {
      if (this.regexp_eatGroupName(state2)) {
        state2.backReferenceNames.push(state2.lastStringValue);
        return true;
      }
      state2.raise("Invalid named reference");
    }
    return false;
  };
  pp$1.regexp_eatCharacterEscape = function(state2) {
    return this.regexp_eatControlEscape(state2) || this.regexp_eatCControlLetter(state2) || this.regexp_eatZero(state2) || this.regexp_eatHexEscapeSequence(state2) || this.regexp_eatRegExpUnicodeEscapeSequence(state2, false) || !state2.switchU && this.regexp_eatLegacyOctalEscapeSequence(state2) || this.regexp_eatIdentityEscape(state2);
  };
  pp$1.regexp_eatCControlLetter = function(state2) {
    var start = state2.pos;
    if (state2.eat(
      99
      /* c */
    )) {
      if (this.regexp_eatControlLetter(state2)) {
        return true;
      }
      state2.pos = start;
    }
    return false;
  };
  pp$1.regexp_eatZero = function(state2) {
    if (state2.current() === 48 && !isDecimalDigit(state2.lookahead())) {
      state2.lastIntValue = 0;
      state2.advance();
      return true;
    }
    return false;
  };
  pp$1.regexp_eatControlEscape = function(state2) {
    var ch = state2.current();
    if (ch === 116) {
      state2.lastIntValue = 9;
      state2.advance();
      return true;
    }
    if (ch === 110) {
      state2.lastIntValue = 10;
      state2.advance();
      return true;
    }
    if (ch === 118) {
      state2.lastIntValue = 11;
      state2.advance();
      return true;
    }
    if (ch === 102) {
      state2.lastIntValue = 12;
      state2.advance();
      return true;
    }
    if (ch === 114) {
      state2.lastIntValue = 13;
      state2.advance();
      return true;
    }
    return false;
  };
  pp$1.regexp_eatControlLetter = function(state2) {
    var ch = state2.current();
    if (isControlLetter(ch)) {
      state2.lastIntValue = ch % 32;
      state2.advance();
      return true;
    }
    return false;
  };
  function isControlLetter(ch) {
    return ch >= 65 && ch <= 90 || ch >= 97 && ch <= 122;
  }
  pp$1.regexp_eatRegExpUnicodeEscapeSequence = function(state2, forceU) {
    if (forceU === void 0) forceU = false;
    var start = state2.pos;
    var switchU = forceU || state2.switchU;
    if (state2.eat(
      117
      /* u */
    )) {
      if (this.regexp_eatFixedHexDigits(state2, 4)) {
        var lead = state2.lastIntValue;
        if (switchU && lead >= 55296 && lead <= 56319) {
          var leadSurrogateEnd = state2.pos;
          if (state2.eat(
            92
            /* \ */
          ) && state2.eat(
            117
            /* u */
          ) && this.regexp_eatFixedHexDigits(state2, 4)) {
            var trail = state2.lastIntValue;
            if (trail >= 56320 && trail <= 57343) {
              state2.lastIntValue = (lead - 55296) * 1024 + (trail - 56320) + 65536;
              return true;
            }
          }
          state2.pos = leadSurrogateEnd;
          state2.lastIntValue = lead;
        }
        return true;
      }
      if (switchU && state2.eat(
        123
        /* { */
      ) && this.regexp_eatHexDigits(state2) && state2.eat(
        125
        /* } */
      ) && isValidUnicode(state2.lastIntValue)) {
        return true;
      }
      if (switchU) {
        state2.raise("Invalid unicode escape");
      }
      state2.pos = start;
    }
    return false;
  };
  function isValidUnicode(ch) {
    return ch >= 0 && ch <= 1114111;
  }
  pp$1.regexp_eatIdentityEscape = function(state2) {
    if (state2.switchU) {
      if (this.regexp_eatSyntaxCharacter(state2)) {
        return true;
      }
      if (state2.eat(
        47
        /* / */
      )) {
        state2.lastIntValue = 47;
        return true;
      }
      return false;
    }
    var ch = state2.current();
    if (ch !== 99 && (!state2.switchN || ch !== 107)) {
      state2.lastIntValue = ch;
      state2.advance();
      return true;
    }
    return false;
  };
  pp$1.regexp_eatDecimalEscape = function(state2) {
    state2.lastIntValue = 0;
    var ch = state2.current();
    if (ch >= 49 && ch <= 57) {
      do {
        state2.lastIntValue = 10 * state2.lastIntValue + (ch - 48);
        state2.advance();
      } while ((ch = state2.current()) >= 48 && ch <= 57);
      return true;
    }
    return false;
  };
  var CharSetNone = 0;
  var CharSetOk = 1;
  var CharSetString = 2;
  pp$1.regexp_eatCharacterClassEscape = function(state2) {
    var ch = state2.current();
    if (isCharacterClassEscape(ch)) {
      state2.lastIntValue = -1;
      state2.advance();
      return CharSetOk;
    }
    var negate = false;
    if (state2.switchU && this.options.ecmaVersion >= 9 && ((negate = ch === 80) || ch === 112)) {
      state2.lastIntValue = -1;
      state2.advance();
      var result;
      if (state2.eat(
        123
        /* { */
      ) && (result = this.regexp_eatUnicodePropertyValueExpression(state2)) && state2.eat(
        125
        /* } */
      )) {
        if (negate && result === CharSetString) {
          state2.raise("Invalid property name");
        }
        return result;
      }
      state2.raise("Invalid property name");
    }
    return CharSetNone;
  };
  function isCharacterClassEscape(ch) {
    return ch === 100 || ch === 68 || ch === 115 || ch === 83 || ch === 119 || ch === 87;
  }
  pp$1.regexp_eatUnicodePropertyValueExpression = function(state2) {
    var start = state2.pos;
    if (this.regexp_eatUnicodePropertyName(state2) && state2.eat(
      61
      /* = */
    )) {
      var name = state2.lastStringValue;
      if (this.regexp_eatUnicodePropertyValue(state2)) {
        var value = state2.lastStringValue;
        this.regexp_validateUnicodePropertyNameAndValue(state2, name, value);
        return CharSetOk;
      }
    }
    state2.pos = start;
    if (this.regexp_eatLoneUnicodePropertyNameOrValue(state2)) {
      var nameOrValue = state2.lastStringValue;
      return this.regexp_validateUnicodePropertyNameOrValue(state2, nameOrValue);
    }
    return CharSetNone;
  };
  pp$1.regexp_validateUnicodePropertyNameAndValue = function(state2, name, value) {
    if (!hasOwn(state2.unicodeProperties.nonBinary, name)) {
      state2.raise("Invalid property name");
    }
    if (!state2.unicodeProperties.nonBinary[name].test(value)) {
      state2.raise("Invalid property value");
    }
  };
  pp$1.regexp_validateUnicodePropertyNameOrValue = function(state2, nameOrValue) {
    if (state2.unicodeProperties.binary.test(nameOrValue)) {
      return CharSetOk;
    }
    if (state2.switchV && state2.unicodeProperties.binaryOfStrings.test(nameOrValue)) {
      return CharSetString;
    }
    state2.raise("Invalid property name");
  };
  pp$1.regexp_eatUnicodePropertyName = function(state2) {
    var ch = 0;
    state2.lastStringValue = "";
    while (isUnicodePropertyNameCharacter(ch = state2.current())) {
      state2.lastStringValue += codePointToString(ch);
      state2.advance();
    }
    return state2.lastStringValue !== "";
  };
  function isUnicodePropertyNameCharacter(ch) {
    return isControlLetter(ch) || ch === 95;
  }
  pp$1.regexp_eatUnicodePropertyValue = function(state2) {
    var ch = 0;
    state2.lastStringValue = "";
    while (isUnicodePropertyValueCharacter(ch = state2.current())) {
      state2.lastStringValue += codePointToString(ch);
      state2.advance();
    }
    return state2.lastStringValue !== "";
  };
  function isUnicodePropertyValueCharacter(ch) {
    return isUnicodePropertyNameCharacter(ch) || isDecimalDigit(ch);
  }
  pp$1.regexp_eatLoneUnicodePropertyNameOrValue = function(state2) {
    return this.regexp_eatUnicodePropertyValue(state2);
  };
  pp$1.regexp_eatCharacterClass = function(state2) {
    if (state2.eat(
      91
      /* [ */
    )) {
      var negate = state2.eat(
        94
        /* ^ */
      );
      var result = this.regexp_classContents(state2);
      if (!state2.eat(
        93
        /* ] */
      )) {
        state2.raise("Unterminated character class");
      }
      if (negate && result === CharSetString) {
        state2.raise("Negated character class may contain strings");
      }
      return true;
    }
    return false;
  };
  pp$1.regexp_classContents = function(state2) {
    if (state2.current() === 93) {
      return CharSetOk;
    }
    if (state2.switchV) {
      return this.regexp_classSetExpression(state2);
    }
    this.regexp_nonEmptyClassRanges(state2);
    return CharSetOk;
  };
  pp$1.regexp_nonEmptyClassRanges = function(state2) {
    while (this.regexp_eatClassAtom(state2)) {
      var left = state2.lastIntValue;
      if (state2.eat(
        45
        /* - */
      ) && this.regexp_eatClassAtom(state2)) {
        var right = state2.lastIntValue;
        if (state2.switchU && (left === -1 || right === -1)) {
          state2.raise("Invalid character class");
        }
        if (left !== -1 && right !== -1 && left > right) {
          state2.raise("Range out of order in character class");
        }
      }
    }
  };
  pp$1.regexp_eatClassAtom = function(state2) {
    var start = state2.pos;
    if (state2.eat(
      92
      /* \ */
    )) {
      if (this.regexp_eatClassEscape(state2)) {
        return true;
      }
      if (state2.switchU) {
        var ch$1 = state2.current();
        if (ch$1 === 99 || isOctalDigit(ch$1)) {
          state2.raise("Invalid class escape");
        }
        state2.raise("Invalid escape");
      }
      state2.pos = start;
    }
    var ch = state2.current();
    if (ch !== 93) {
      state2.lastIntValue = ch;
      state2.advance();
      return true;
    }
    return false;
  };
  pp$1.regexp_eatClassEscape = function(state2) {
    var start = state2.pos;
    if (state2.eat(
      98
      /* b */
    )) {
      state2.lastIntValue = 8;
      return true;
    }
    if (state2.switchU && state2.eat(
      45
      /* - */
    )) {
      state2.lastIntValue = 45;
      return true;
    }
    if (!state2.switchU && state2.eat(
      99
      /* c */
    )) {
      if (this.regexp_eatClassControlLetter(state2)) {
        return true;
      }
      state2.pos = start;
    }
    return this.regexp_eatCharacterClassEscape(state2) || this.regexp_eatCharacterEscape(state2);
  };
  pp$1.regexp_classSetExpression = function(state2) {
    var result = CharSetOk, subResult;
    if (this.regexp_eatClassSetRange(state2)) ;
    else if (subResult = this.regexp_eatClassSetOperand(state2)) {
      if (subResult === CharSetString) {
        result = CharSetString;
      }
      var start = state2.pos;
      while (state2.eatChars(
        [38, 38]
        /* && */
      )) {
        if (state2.current() !== 38 && (subResult = this.regexp_eatClassSetOperand(state2))) {
          if (subResult !== CharSetString) {
            result = CharSetOk;
          }
          continue;
        }
        state2.raise("Invalid character in character class");
      }
      if (start !== state2.pos) {
        return result;
      }
      while (state2.eatChars(
        [45, 45]
        /* -- */
      )) {
        if (this.regexp_eatClassSetOperand(state2)) {
          continue;
        }
        state2.raise("Invalid character in character class");
      }
      if (start !== state2.pos) {
        return result;
      }
    } else {
      state2.raise("Invalid character in character class");
    }
    for (; ; ) {
      if (this.regexp_eatClassSetRange(state2)) {
        continue;
      }
      subResult = this.regexp_eatClassSetOperand(state2);
      if (!subResult) {
        return result;
      }
      if (subResult === CharSetString) {
        result = CharSetString;
      }
    }
  };
  pp$1.regexp_eatClassSetRange = function(state2) {
    var start = state2.pos;
    if (this.regexp_eatClassSetCharacter(state2)) {
      var left = state2.lastIntValue;
      if (state2.eat(
        45
        /* - */
      ) && this.regexp_eatClassSetCharacter(state2)) {
        var right = state2.lastIntValue;
        if (left !== -1 && right !== -1 && left > right) {
          state2.raise("Range out of order in character class");
        }
        return true;
      }
      state2.pos = start;
    }
    return false;
  };
  pp$1.regexp_eatClassSetOperand = function(state2) {
    if (this.regexp_eatClassSetCharacter(state2)) {
      return CharSetOk;
    }
    return this.regexp_eatClassStringDisjunction(state2) || this.regexp_eatNestedClass(state2);
  };
  pp$1.regexp_eatNestedClass = function(state2) {
    var start = state2.pos;
    if (state2.eat(
      91
      /* [ */
    )) {
      var negate = state2.eat(
        94
        /* ^ */
      );
      var result = this.regexp_classContents(state2);
      if (state2.eat(
        93
        /* ] */
      )) {
        if (negate && result === CharSetString) {
          state2.raise("Negated character class may contain strings");
        }
        return result;
      }
      state2.pos = start;
    }
    if (state2.eat(
      92
      /* \ */
    )) {
      var result$1 = this.regexp_eatCharacterClassEscape(state2);
      if (result$1) {
        return result$1;
      }
      state2.pos = start;
    }
    return null;
  };
  pp$1.regexp_eatClassStringDisjunction = function(state2) {
    var start = state2.pos;
    if (state2.eatChars(
      [92, 113]
      /* \q */
    )) {
      if (state2.eat(
        123
        /* { */
      )) {
        var result = this.regexp_classStringDisjunctionContents(state2);
        if (state2.eat(
          125
          /* } */
        )) {
          return result;
        }
      } else {
        state2.raise("Invalid escape");
      }
      state2.pos = start;
    }
    return null;
  };
  pp$1.regexp_classStringDisjunctionContents = function(state2) {
    var result = this.regexp_classString(state2);
    while (state2.eat(
      124
      /* | */
    )) {
      if (this.regexp_classString(state2) === CharSetString) {
        result = CharSetString;
      }
    }
    return result;
  };
  pp$1.regexp_classString = function(state2) {
    var count = 0;
    while (this.regexp_eatClassSetCharacter(state2)) {
      count++;
    }
    return count === 1 ? CharSetOk : CharSetString;
  };
  pp$1.regexp_eatClassSetCharacter = function(state2) {
    var start = state2.pos;
    if (state2.eat(
      92
      /* \ */
    )) {
      if (this.regexp_eatCharacterEscape(state2) || this.regexp_eatClassSetReservedPunctuator(state2)) {
        return true;
      }
      if (state2.eat(
        98
        /* b */
      )) {
        state2.lastIntValue = 8;
        return true;
      }
      state2.pos = start;
      return false;
    }
    var ch = state2.current();
    if (ch < 0 || ch === state2.lookahead() && isClassSetReservedDoublePunctuatorCharacter(ch)) {
      return false;
    }
    if (isClassSetSyntaxCharacter(ch)) {
      return false;
    }
    state2.advance();
    state2.lastIntValue = ch;
    return true;
  };
  function isClassSetReservedDoublePunctuatorCharacter(ch) {
    return ch === 33 || ch >= 35 && ch <= 38 || ch >= 42 && ch <= 44 || ch === 46 || ch >= 58 && ch <= 64 || ch === 94 || ch === 96 || ch === 126;
  }
  function isClassSetSyntaxCharacter(ch) {
    return ch === 40 || ch === 41 || ch === 45 || ch === 47 || ch >= 91 && ch <= 93 || ch >= 123 && ch <= 125;
  }
  pp$1.regexp_eatClassSetReservedPunctuator = function(state2) {
    var ch = state2.current();
    if (isClassSetReservedPunctuator(ch)) {
      state2.lastIntValue = ch;
      state2.advance();
      return true;
    }
    return false;
  };
  function isClassSetReservedPunctuator(ch) {
    return ch === 33 || ch === 35 || ch === 37 || ch === 38 || ch === 44 || ch === 45 || ch >= 58 && ch <= 62 || ch === 64 || ch === 96 || ch === 126;
  }
  pp$1.regexp_eatClassControlLetter = function(state2) {
    var ch = state2.current();
    if (isDecimalDigit(ch) || ch === 95) {
      state2.lastIntValue = ch % 32;
      state2.advance();
      return true;
    }
    return false;
  };
  pp$1.regexp_eatHexEscapeSequence = function(state2) {
    var start = state2.pos;
    if (state2.eat(
      120
      /* x */
    )) {
      if (this.regexp_eatFixedHexDigits(state2, 2)) {
        return true;
      }
      if (state2.switchU) {
        state2.raise("Invalid escape");
      }
      state2.pos = start;
    }
    return false;
  };
  pp$1.regexp_eatDecimalDigits = function(state2) {
    var start = state2.pos;
    var ch = 0;
    state2.lastIntValue = 0;
    while (isDecimalDigit(ch = state2.current())) {
      state2.lastIntValue = 10 * state2.lastIntValue + (ch - 48);
      state2.advance();
    }
    return state2.pos !== start;
  };
  function isDecimalDigit(ch) {
    return ch >= 48 && ch <= 57;
  }
  pp$1.regexp_eatHexDigits = function(state2) {
    var start = state2.pos;
    var ch = 0;
    state2.lastIntValue = 0;
    while (isHexDigit(ch = state2.current())) {
      state2.lastIntValue = 16 * state2.lastIntValue + hexToInt(ch);
      state2.advance();
    }
    return state2.pos !== start;
  };
  function isHexDigit(ch) {
    return ch >= 48 && ch <= 57 || ch >= 65 && ch <= 70 || ch >= 97 && ch <= 102;
  }
  function hexToInt(ch) {
    if (ch >= 65 && ch <= 70) {
      return 10 + (ch - 65);
    }
    if (ch >= 97 && ch <= 102) {
      return 10 + (ch - 97);
    }
    return ch - 48;
  }
  pp$1.regexp_eatLegacyOctalEscapeSequence = function(state2) {
    if (this.regexp_eatOctalDigit(state2)) {
      var n1 = state2.lastIntValue;
      if (this.regexp_eatOctalDigit(state2)) {
        var n2 = state2.lastIntValue;
        if (n1 <= 3 && this.regexp_eatOctalDigit(state2)) {
          state2.lastIntValue = n1 * 64 + n2 * 8 + state2.lastIntValue;
        } else {
          state2.lastIntValue = n1 * 8 + n2;
        }
      } else {
        state2.lastIntValue = n1;
      }
      return true;
    }
    return false;
  };
  pp$1.regexp_eatOctalDigit = function(state2) {
    var ch = state2.current();
    if (isOctalDigit(ch)) {
      state2.lastIntValue = ch - 48;
      state2.advance();
      return true;
    }
    state2.lastIntValue = 0;
    return false;
  };
  function isOctalDigit(ch) {
    return ch >= 48 && ch <= 55;
  }
  pp$1.regexp_eatFixedHexDigits = function(state2, length) {
    var start = state2.pos;
    state2.lastIntValue = 0;
    for (var i2 = 0; i2 < length; ++i2) {
      var ch = state2.current();
      if (!isHexDigit(ch)) {
        state2.pos = start;
        return false;
      }
      state2.lastIntValue = 16 * state2.lastIntValue + hexToInt(ch);
      state2.advance();
    }
    return true;
  };
  var Token = function Token2(p) {
    this.type = p.type;
    this.value = p.value;
    this.start = p.start;
    this.end = p.end;
    if (p.options.locations) {
      this.loc = new SourceLocation(p, p.startLoc, p.endLoc);
    }
    if (p.options.ranges) {
      this.range = [p.start, p.end];
    }
  };
  var pp = Parser.prototype;
  pp.next = function(ignoreEscapeSequenceInKeyword) {
    if (!ignoreEscapeSequenceInKeyword && this.type.keyword && this.containsEsc) {
      this.raiseRecoverable(this.start, "Escape sequence in keyword " + this.type.keyword);
    }
    if (this.options.onToken) {
      this.options.onToken(new Token(this));
    }
    this.lastTokEnd = this.end;
    this.lastTokStart = this.start;
    this.lastTokEndLoc = this.endLoc;
    this.lastTokStartLoc = this.startLoc;
    this.nextToken();
  };
  pp.getToken = function() {
    this.next();
    return new Token(this);
  };
  if (typeof Symbol !== "undefined") {
    pp[Symbol.iterator] = function() {
      var this$1$1 = this;
      return {
        next: function() {
          var token = this$1$1.getToken();
          return {
            done: token.type === types$1.eof,
            value: token
          };
        }
      };
    };
  }
  pp.nextToken = function() {
    var curContext = this.curContext();
    if (!curContext || !curContext.preserveSpace) {
      this.skipSpace();
    }
    this.start = this.pos;
    if (this.options.locations) {
      this.startLoc = this.curPosition();
    }
    if (this.pos >= this.input.length) {
      return this.finishToken(types$1.eof);
    }
    if (curContext.override) {
      return curContext.override(this);
    } else {
      this.readToken(this.fullCharCodeAtPos());
    }
  };
  pp.readToken = function(code) {
    if (isIdentifierStart(code, this.options.ecmaVersion >= 6) || code === 92) {
      return this.readWord();
    }
    return this.getTokenFromCode(code);
  };
  pp.fullCharCodeAt = function(pos) {
    var code = this.input.charCodeAt(pos);
    if (code <= 55295 || code >= 56320) {
      return code;
    }
    var next = this.input.charCodeAt(pos + 1);
    return next <= 56319 || next >= 57344 ? code : (code << 10) + next - 56613888;
  };
  pp.fullCharCodeAtPos = function() {
    return this.fullCharCodeAt(this.pos);
  };
  pp.skipBlockComment = function() {
    var startLoc = this.options.onComment && this.curPosition();
    var start = this.pos, end2 = this.input.indexOf("*/", this.pos += 2);
    if (end2 === -1) {
      this.raise(this.pos - 2, "Unterminated comment");
    }
    this.pos = end2 + 2;
    if (this.options.locations) {
      for (var nextBreak = void 0, pos = start; (nextBreak = nextLineBreak(this.input, pos, this.pos)) > -1; ) {
        ++this.curLine;
        pos = this.lineStart = nextBreak;
      }
    }
    if (this.options.onComment) {
      this.options.onComment(
        true,
        this.input.slice(start + 2, end2),
        start,
        this.pos,
        startLoc,
        this.curPosition()
      );
    }
  };
  pp.skipLineComment = function(startSkip) {
    var start = this.pos;
    var startLoc = this.options.onComment && this.curPosition();
    var ch = this.input.charCodeAt(this.pos += startSkip);
    while (this.pos < this.input.length && !isNewLine(ch)) {
      ch = this.input.charCodeAt(++this.pos);
    }
    if (this.options.onComment) {
      this.options.onComment(
        false,
        this.input.slice(start + startSkip, this.pos),
        start,
        this.pos,
        startLoc,
        this.curPosition()
      );
    }
  };
  pp.skipSpace = function() {
    loop: while (this.pos < this.input.length) {
      var ch = this.input.charCodeAt(this.pos);
      switch (ch) {
        case 32:
        case 160:
          ++this.pos;
          break;
        case 13:
          if (this.input.charCodeAt(this.pos + 1) === 10) {
            ++this.pos;
          }
        case 10:
        case 8232:
        case 8233:
          ++this.pos;
          if (this.options.locations) {
            ++this.curLine;
            this.lineStart = this.pos;
          }
          break;
        case 47:
          switch (this.input.charCodeAt(this.pos + 1)) {
            case 42:
              this.skipBlockComment();
              break;
            case 47:
              this.skipLineComment(2);
              break;
            default:
              break loop;
          }
          break;
        default:
          if (ch > 8 && ch < 14 || ch >= 5760 && nonASCIIwhitespace.test(String.fromCharCode(ch))) {
            ++this.pos;
          } else {
            break loop;
          }
      }
    }
  };
  pp.finishToken = function(type, val) {
    this.end = this.pos;
    if (this.options.locations) {
      this.endLoc = this.curPosition();
    }
    var prevType = this.type;
    this.type = type;
    this.value = val;
    this.updateContext(prevType);
  };
  pp.readToken_dot = function() {
    var next = this.input.charCodeAt(this.pos + 1);
    if (next >= 48 && next <= 57) {
      return this.readNumber(true);
    }
    var next2 = this.input.charCodeAt(this.pos + 2);
    if (this.options.ecmaVersion >= 6 && next === 46 && next2 === 46) {
      this.pos += 3;
      return this.finishToken(types$1.ellipsis);
    } else {
      ++this.pos;
      return this.finishToken(types$1.dot);
    }
  };
  pp.readToken_slash = function() {
    var next = this.input.charCodeAt(this.pos + 1);
    if (this.exprAllowed) {
      ++this.pos;
      return this.readRegexp();
    }
    if (next === 61) {
      return this.finishOp(types$1.assign, 2);
    }
    return this.finishOp(types$1.slash, 1);
  };
  pp.readToken_mult_modulo_exp = function(code) {
    var next = this.input.charCodeAt(this.pos + 1);
    var size = 1;
    var tokentype = code === 42 ? types$1.star : types$1.modulo;
    if (this.options.ecmaVersion >= 7 && code === 42 && next === 42) {
      ++size;
      tokentype = types$1.starstar;
      next = this.input.charCodeAt(this.pos + 2);
    }
    if (next === 61) {
      return this.finishOp(types$1.assign, size + 1);
    }
    return this.finishOp(tokentype, size);
  };
  pp.readToken_pipe_amp = function(code) {
    var next = this.input.charCodeAt(this.pos + 1);
    if (next === code) {
      if (this.options.ecmaVersion >= 12) {
        var next2 = this.input.charCodeAt(this.pos + 2);
        if (next2 === 61) {
          return this.finishOp(types$1.assign, 3);
        }
      }
      return this.finishOp(code === 124 ? types$1.logicalOR : types$1.logicalAND, 2);
    }
    if (next === 61) {
      return this.finishOp(types$1.assign, 2);
    }
    return this.finishOp(code === 124 ? types$1.bitwiseOR : types$1.bitwiseAND, 1);
  };
  pp.readToken_caret = function() {
    var next = this.input.charCodeAt(this.pos + 1);
    if (next === 61) {
      return this.finishOp(types$1.assign, 2);
    }
    return this.finishOp(types$1.bitwiseXOR, 1);
  };
  pp.readToken_plus_min = function(code) {
    var next = this.input.charCodeAt(this.pos + 1);
    if (next === code) {
      if (next === 45 && !this.inModule && this.input.charCodeAt(this.pos + 2) === 62 && (this.lastTokEnd === 0 || lineBreak.test(this.input.slice(this.lastTokEnd, this.pos)))) {
        this.skipLineComment(3);
        this.skipSpace();
        return this.nextToken();
      }
      return this.finishOp(types$1.incDec, 2);
    }
    if (next === 61) {
      return this.finishOp(types$1.assign, 2);
    }
    return this.finishOp(types$1.plusMin, 1);
  };
  pp.readToken_lt_gt = function(code) {
    var next = this.input.charCodeAt(this.pos + 1);
    var size = 1;
    if (next === code) {
      size = code === 62 && this.input.charCodeAt(this.pos + 2) === 62 ? 3 : 2;
      if (this.input.charCodeAt(this.pos + size) === 61) {
        return this.finishOp(types$1.assign, size + 1);
      }
      return this.finishOp(types$1.bitShift, size);
    }
    if (next === 33 && code === 60 && !this.inModule && this.input.charCodeAt(this.pos + 2) === 45 && this.input.charCodeAt(this.pos + 3) === 45) {
      this.skipLineComment(4);
      this.skipSpace();
      return this.nextToken();
    }
    if (next === 61) {
      size = 2;
    }
    return this.finishOp(types$1.relational, size);
  };
  pp.readToken_eq_excl = function(code) {
    var next = this.input.charCodeAt(this.pos + 1);
    if (next === 61) {
      return this.finishOp(types$1.equality, this.input.charCodeAt(this.pos + 2) === 61 ? 3 : 2);
    }
    if (code === 61 && next === 62 && this.options.ecmaVersion >= 6) {
      this.pos += 2;
      return this.finishToken(types$1.arrow);
    }
    return this.finishOp(code === 61 ? types$1.eq : types$1.prefix, 1);
  };
  pp.readToken_question = function() {
    var ecmaVersion2 = this.options.ecmaVersion;
    if (ecmaVersion2 >= 11) {
      var next = this.input.charCodeAt(this.pos + 1);
      if (next === 46) {
        var next2 = this.input.charCodeAt(this.pos + 2);
        if (next2 < 48 || next2 > 57) {
          return this.finishOp(types$1.questionDot, 2);
        }
      }
      if (next === 63) {
        if (ecmaVersion2 >= 12) {
          var next2$1 = this.input.charCodeAt(this.pos + 2);
          if (next2$1 === 61) {
            return this.finishOp(types$1.assign, 3);
          }
        }
        return this.finishOp(types$1.coalesce, 2);
      }
    }
    return this.finishOp(types$1.question, 1);
  };
  pp.readToken_numberSign = function() {
    var ecmaVersion2 = this.options.ecmaVersion;
    var code = 35;
    if (ecmaVersion2 >= 13 && this.pos < this.input.length - 1) {
      ++this.pos;
      code = this.fullCharCodeAtPos();
      if (isIdentifierStart(code, true) || code === 92) {
        return this.finishToken(types$1.privateId, this.readWord1());
      }
    }
    this.raise(this.pos, "Unexpected character '" + codePointToString(code) + "'");
  };
  pp.getTokenFromCode = function(code) {
    switch (code) {
      // The interpretation of a dot depends on whether it is followed
      // by a digit or another two dots.
      case 46:
        return this.readToken_dot();
      // Punctuation tokens.
      case 40:
        ++this.pos;
        return this.finishToken(types$1.parenL);
      case 41:
        ++this.pos;
        return this.finishToken(types$1.parenR);
      case 59:
        ++this.pos;
        return this.finishToken(types$1.semi);
      case 44:
        ++this.pos;
        return this.finishToken(types$1.comma);
      case 91:
        ++this.pos;
        return this.finishToken(types$1.bracketL);
      case 93:
        ++this.pos;
        return this.finishToken(types$1.bracketR);
      case 123:
        ++this.pos;
        return this.finishToken(types$1.braceL);
      case 125:
        ++this.pos;
        return this.finishToken(types$1.braceR);
      case 58:
        ++this.pos;
        return this.finishToken(types$1.colon);
      case 96:
        if (this.options.ecmaVersion < 6) {
          break;
        }
        ++this.pos;
        return this.finishToken(types$1.backQuote);
      case 48:
        var next = this.input.charCodeAt(this.pos + 1);
        if (next === 120 || next === 88) {
          return this.readRadixNumber(16);
        }
        if (this.options.ecmaVersion >= 6) {
          if (next === 111 || next === 79) {
            return this.readRadixNumber(8);
          }
          if (next === 98 || next === 66) {
            return this.readRadixNumber(2);
          }
        }
      // Anything else beginning with a digit is an integer, octal
      // number, or float.
      case 49:
      case 50:
      case 51:
      case 52:
      case 53:
      case 54:
      case 55:
      case 56:
      case 57:
        return this.readNumber(false);
      // Quotes produce strings.
      case 34:
      case 39:
        return this.readString(code);
      // Operators are parsed inline in tiny state machines. '=' (61) is
      // often referred to. `finishOp` simply skips the amount of
      // characters it is given as second argument, and returns a token
      // of the type given by its first argument.
      case 47:
        return this.readToken_slash();
      case 37:
      case 42:
        return this.readToken_mult_modulo_exp(code);
      case 124:
      case 38:
        return this.readToken_pipe_amp(code);
      case 94:
        return this.readToken_caret();
      case 43:
      case 45:
        return this.readToken_plus_min(code);
      case 60:
      case 62:
        return this.readToken_lt_gt(code);
      case 61:
      case 33:
        return this.readToken_eq_excl(code);
      case 63:
        return this.readToken_question();
      case 126:
        return this.finishOp(types$1.prefix, 1);
      case 35:
        return this.readToken_numberSign();
    }
    this.raise(this.pos, "Unexpected character '" + codePointToString(code) + "'");
  };
  pp.finishOp = function(type, size) {
    var str = this.input.slice(this.pos, this.pos + size);
    this.pos += size;
    return this.finishToken(type, str);
  };
  pp.readRegexp = function() {
    var escaped, inClass, start = this.pos;
    for (; ; ) {
      if (this.pos >= this.input.length) {
        this.raise(start, "Unterminated regular expression");
      }
      var ch = this.input.charAt(this.pos);
      if (lineBreak.test(ch)) {
        this.raise(start, "Unterminated regular expression");
      }
      if (!escaped) {
        if (ch === "[") {
          inClass = true;
        } else if (ch === "]" && inClass) {
          inClass = false;
        } else if (ch === "/" && !inClass) {
          break;
        }
        escaped = ch === "\\";
      } else {
        escaped = false;
      }
      ++this.pos;
    }
    var pattern = this.input.slice(start, this.pos);
    ++this.pos;
    var flagsStart = this.pos;
    var flags = this.readWord1();
    if (this.containsEsc) {
      this.unexpected(flagsStart);
    }
    var state2 = this.regexpState || (this.regexpState = new RegExpValidationState(this));
    state2.reset(start, pattern, flags);
    this.validateRegExpFlags(state2);
    this.validateRegExpPattern(state2);
    var value = null;
    try {
      value = new RegExp(pattern, flags);
    } catch (e) {
    }
    return this.finishToken(types$1.regexp, { pattern, flags, value });
  };
  pp.readInt = function(radix, len, maybeLegacyOctalNumericLiteral) {
    var allowSeparators = this.options.ecmaVersion >= 12 && len === void 0;
    var isLegacyOctalNumericLiteral = maybeLegacyOctalNumericLiteral && this.input.charCodeAt(this.pos) === 48;
    var start = this.pos, total = 0, lastCode = 0;
    for (var i2 = 0, e = len == null ? Infinity : len; i2 < e; ++i2, ++this.pos) {
      var code = this.input.charCodeAt(this.pos), val = void 0;
      if (allowSeparators && code === 95) {
        if (isLegacyOctalNumericLiteral) {
          this.raiseRecoverable(this.pos, "Numeric separator is not allowed in legacy octal numeric literals");
        }
        if (lastCode === 95) {
          this.raiseRecoverable(this.pos, "Numeric separator must be exactly one underscore");
        }
        if (i2 === 0) {
          this.raiseRecoverable(this.pos, "Numeric separator is not allowed at the first of digits");
        }
        lastCode = code;
        continue;
      }
      if (code >= 97) {
        val = code - 97 + 10;
      } else if (code >= 65) {
        val = code - 65 + 10;
      } else if (code >= 48 && code <= 57) {
        val = code - 48;
      } else {
        val = Infinity;
      }
      if (val >= radix) {
        break;
      }
      lastCode = code;
      total = total * radix + val;
    }
    if (allowSeparators && lastCode === 95) {
      this.raiseRecoverable(this.pos - 1, "Numeric separator is not allowed at the last of digits");
    }
    if (this.pos === start || len != null && this.pos - start !== len) {
      return null;
    }
    return total;
  };
  function stringToNumber(str, isLegacyOctalNumericLiteral) {
    if (isLegacyOctalNumericLiteral) {
      return parseInt(str, 8);
    }
    return parseFloat(str.replace(/_/g, ""));
  }
  function stringToBigInt(str) {
    if (typeof BigInt !== "function") {
      return null;
    }
    return BigInt(str.replace(/_/g, ""));
  }
  pp.readRadixNumber = function(radix) {
    var start = this.pos;
    this.pos += 2;
    var val = this.readInt(radix);
    if (val == null) {
      this.raise(this.start + 2, "Expected number in radix " + radix);
    }
    if (this.options.ecmaVersion >= 11 && this.input.charCodeAt(this.pos) === 110) {
      val = stringToBigInt(this.input.slice(start, this.pos));
      ++this.pos;
    } else if (isIdentifierStart(this.fullCharCodeAtPos())) {
      this.raise(this.pos, "Identifier directly after number");
    }
    return this.finishToken(types$1.num, val);
  };
  pp.readNumber = function(startsWithDot) {
    var start = this.pos;
    if (!startsWithDot && this.readInt(10, void 0, true) === null) {
      this.raise(start, "Invalid number");
    }
    var octal = this.pos - start >= 2 && this.input.charCodeAt(start) === 48;
    if (octal && this.strict) {
      this.raise(start, "Invalid number");
    }
    var next = this.input.charCodeAt(this.pos);
    if (!octal && !startsWithDot && this.options.ecmaVersion >= 11 && next === 110) {
      var val$1 = stringToBigInt(this.input.slice(start, this.pos));
      ++this.pos;
      if (isIdentifierStart(this.fullCharCodeAtPos())) {
        this.raise(this.pos, "Identifier directly after number");
      }
      return this.finishToken(types$1.num, val$1);
    }
    if (octal && /[89]/.test(this.input.slice(start, this.pos))) {
      octal = false;
    }
    if (next === 46 && !octal) {
      ++this.pos;
      this.readInt(10);
      next = this.input.charCodeAt(this.pos);
    }
    if ((next === 69 || next === 101) && !octal) {
      next = this.input.charCodeAt(++this.pos);
      if (next === 43 || next === 45) {
        ++this.pos;
      }
      if (this.readInt(10) === null) {
        this.raise(start, "Invalid number");
      }
    }
    if (isIdentifierStart(this.fullCharCodeAtPos())) {
      this.raise(this.pos, "Identifier directly after number");
    }
    var val = stringToNumber(this.input.slice(start, this.pos), octal);
    return this.finishToken(types$1.num, val);
  };
  pp.readCodePoint = function() {
    var ch = this.input.charCodeAt(this.pos), code;
    if (ch === 123) {
      if (this.options.ecmaVersion < 6) {
        this.unexpected();
      }
      var codePos = ++this.pos;
      code = this.readHexChar(this.input.indexOf("}", this.pos) - this.pos);
      ++this.pos;
      if (code > 1114111) {
        this.invalidStringToken(codePos, "Code point out of bounds");
      }
    } else {
      code = this.readHexChar(4);
    }
    return code;
  };
  pp.readString = function(quote) {
    var out = "", chunkStart = ++this.pos;
    for (; ; ) {
      if (this.pos >= this.input.length) {
        this.raise(this.start, "Unterminated string constant");
      }
      var ch = this.input.charCodeAt(this.pos);
      if (ch === quote) {
        break;
      }
      if (ch === 92) {
        out += this.input.slice(chunkStart, this.pos);
        out += this.readEscapedChar(false);
        chunkStart = this.pos;
      } else if (ch === 8232 || ch === 8233) {
        if (this.options.ecmaVersion < 10) {
          this.raise(this.start, "Unterminated string constant");
        }
        ++this.pos;
        if (this.options.locations) {
          this.curLine++;
          this.lineStart = this.pos;
        }
      } else {
        if (isNewLine(ch)) {
          this.raise(this.start, "Unterminated string constant");
        }
        ++this.pos;
      }
    }
    out += this.input.slice(chunkStart, this.pos++);
    return this.finishToken(types$1.string, out);
  };
  var INVALID_TEMPLATE_ESCAPE_ERROR = {};
  pp.tryReadTemplateToken = function() {
    this.inTemplateElement = true;
    try {
      this.readTmplToken();
    } catch (err) {
      if (err === INVALID_TEMPLATE_ESCAPE_ERROR) {
        this.readInvalidTemplateToken();
      } else {
        throw err;
      }
    }
    this.inTemplateElement = false;
  };
  pp.invalidStringToken = function(position2, message) {
    if (this.inTemplateElement && this.options.ecmaVersion >= 9) {
      throw INVALID_TEMPLATE_ESCAPE_ERROR;
    } else {
      this.raise(position2, message);
    }
  };
  pp.readTmplToken = function() {
    var out = "", chunkStart = this.pos;
    for (; ; ) {
      if (this.pos >= this.input.length) {
        this.raise(this.start, "Unterminated template");
      }
      var ch = this.input.charCodeAt(this.pos);
      if (ch === 96 || ch === 36 && this.input.charCodeAt(this.pos + 1) === 123) {
        if (this.pos === this.start && (this.type === types$1.template || this.type === types$1.invalidTemplate)) {
          if (ch === 36) {
            this.pos += 2;
            return this.finishToken(types$1.dollarBraceL);
          } else {
            ++this.pos;
            return this.finishToken(types$1.backQuote);
          }
        }
        out += this.input.slice(chunkStart, this.pos);
        return this.finishToken(types$1.template, out);
      }
      if (ch === 92) {
        out += this.input.slice(chunkStart, this.pos);
        out += this.readEscapedChar(true);
        chunkStart = this.pos;
      } else if (isNewLine(ch)) {
        out += this.input.slice(chunkStart, this.pos);
        ++this.pos;
        switch (ch) {
          case 13:
            if (this.input.charCodeAt(this.pos) === 10) {
              ++this.pos;
            }
          case 10:
            out += "\n";
            break;
          default:
            out += String.fromCharCode(ch);
            break;
        }
        if (this.options.locations) {
          ++this.curLine;
          this.lineStart = this.pos;
        }
        chunkStart = this.pos;
      } else {
        ++this.pos;
      }
    }
  };
  pp.readInvalidTemplateToken = function() {
    for (; this.pos < this.input.length; this.pos++) {
      switch (this.input[this.pos]) {
        case "\\":
          ++this.pos;
          break;
        case "$":
          if (this.input[this.pos + 1] !== "{") {
            break;
          }
        // fall through
        case "`":
          return this.finishToken(types$1.invalidTemplate, this.input.slice(this.start, this.pos));
        case "\r":
          if (this.input[this.pos + 1] === "\n") {
            ++this.pos;
          }
        // fall through
        case "\n":
        case "\u2028":
        case "\u2029":
          ++this.curLine;
          this.lineStart = this.pos + 1;
          break;
      }
    }
    this.raise(this.start, "Unterminated template");
  };
  pp.readEscapedChar = function(inTemplate) {
    var ch = this.input.charCodeAt(++this.pos);
    ++this.pos;
    switch (ch) {
      case 110:
        return "\n";
      // 'n' -> '\n'
      case 114:
        return "\r";
      // 'r' -> '\r'
      case 120:
        return String.fromCharCode(this.readHexChar(2));
      // 'x'
      case 117:
        return codePointToString(this.readCodePoint());
      // 'u'
      case 116:
        return "	";
      // 't' -> '\t'
      case 98:
        return "\b";
      // 'b' -> '\b'
      case 118:
        return "\v";
      // 'v' -> '\u000b'
      case 102:
        return "\f";
      // 'f' -> '\f'
      case 13:
        if (this.input.charCodeAt(this.pos) === 10) {
          ++this.pos;
        }
      // '\r\n'
      case 10:
        if (this.options.locations) {
          this.lineStart = this.pos;
          ++this.curLine;
        }
        return "";
      case 56:
      case 57:
        if (this.strict) {
          this.invalidStringToken(
            this.pos - 1,
            "Invalid escape sequence"
          );
        }
        if (inTemplate) {
          var codePos = this.pos - 1;
          this.invalidStringToken(
            codePos,
            "Invalid escape sequence in template string"
          );
        }
      default:
        if (ch >= 48 && ch <= 55) {
          var octalStr = this.input.substr(this.pos - 1, 3).match(/^[0-7]+/)[0];
          var octal = parseInt(octalStr, 8);
          if (octal > 255) {
            octalStr = octalStr.slice(0, -1);
            octal = parseInt(octalStr, 8);
          }
          this.pos += octalStr.length - 1;
          ch = this.input.charCodeAt(this.pos);
          if ((octalStr !== "0" || ch === 56 || ch === 57) && (this.strict || inTemplate)) {
            this.invalidStringToken(
              this.pos - 1 - octalStr.length,
              inTemplate ? "Octal literal in template string" : "Octal literal in strict mode"
            );
          }
          return String.fromCharCode(octal);
        }
        if (isNewLine(ch)) {
          if (this.options.locations) {
            this.lineStart = this.pos;
            ++this.curLine;
          }
          return "";
        }
        return String.fromCharCode(ch);
    }
  };
  pp.readHexChar = function(len) {
    var codePos = this.pos;
    var n = this.readInt(16, len);
    if (n === null) {
      this.invalidStringToken(codePos, "Bad character escape sequence");
    }
    return n;
  };
  pp.readWord1 = function() {
    this.containsEsc = false;
    var word = "", first = true, chunkStart = this.pos;
    var astral = this.options.ecmaVersion >= 6;
    while (this.pos < this.input.length) {
      var ch = this.fullCharCodeAtPos();
      if (isIdentifierChar(ch, astral)) {
        this.pos += ch <= 65535 ? 1 : 2;
      } else if (ch === 92) {
        this.containsEsc = true;
        word += this.input.slice(chunkStart, this.pos);
        var escStart = this.pos;
        if (this.input.charCodeAt(++this.pos) !== 117) {
          this.invalidStringToken(this.pos, "Expecting Unicode escape sequence \\uXXXX");
        }
        ++this.pos;
        var esc = this.readCodePoint();
        if (!(first ? isIdentifierStart : isIdentifierChar)(esc, astral)) {
          this.invalidStringToken(escStart, "Invalid Unicode escape");
        }
        word += codePointToString(esc);
        chunkStart = this.pos;
      } else {
        break;
      }
      first = false;
    }
    return word + this.input.slice(chunkStart, this.pos);
  };
  pp.readWord = function() {
    var word = this.readWord1();
    var type = types$1.name;
    if (this.keywords.test(word)) {
      var kw2 = getKeyword(word);
      if (!this.containsEsc || kw2 !== types$1._in && kw2 !== types$1._instanceof) {
        type = kw2;
      }
    }
    return this.finishToken(type, word);
  };
  var version = "8.19.2";
  Parser.acorn = {
    Parser,
    version,
    defaultOptions,
    Position,
    SourceLocation,
    getLineInfo,
    Node: Node2,
    TokenType,
    tokTypes: types$1,
    keywordTypes: keywords,
    TokContext,
    tokContexts: types,
    isIdentifierChar,
    isIdentifierStart,
    Token,
    isNewLine,
    lineBreak,
    lineBreakG,
    nonASCIIwhitespace
  };
  function parse3(input, options) {
    return Parser.parse(input, options);
  }
  function parseExpressionAt2(input, pos, options) {
    return Parser.parseExpressionAt(input, pos, options);
  }

  // worker/cdp/prepare-script.ts
  var SYNTAX = {
    ecmaVersion: "latest",
    allowAwaitOutsideFunction: true,
    allowReturnOutsideFunction: true,
    allowHashBang: false,
    preserveParens: true
  };
  function prepareScript(text) {
    const code = asObjectLiteral(text) ?? text;
    let program;
    try {
      program = parse3(code, SYNTAX);
    } catch (error) {
      const refusal = `throw new SyntaxError(${JSON.stringify(error.message)})`;
      return {
        forConsole: /\breturn\b/.test(code) ? refusal : code,
        forEval: /\b(await|return)\b/.test(code) ? refusal : code
      };
    }
    const nodes = topLevelNodes(program);
    const returns = nodes.some(({ type }) => type === "ReturnStatement");
    const forEval = returns || nodes.some(awaits) ? inAsyncFunction(code, program, !returns) : code;
    const only = program.body.length === 1 && program.body[0]?.type === "ExpressionStatement" && program.body[0];
    const expression = only ? code.slice(only.expression.start, only.expression.end) : void 0;
    return { forConsole: returns ? forEval : code, forEval, expression };
  }
  function asObjectLiteral(code) {
    if (!/^\s*\{/.test(code)) return void 0;
    try {
      const { end: end2 } = parseExpressionAt2(code, 0, SYNTAX);
      const rest = parse3(code.slice(end2), SYNTAX).body;
      return rest.every(({ type }) => type === "EmptyStatement") ? `(${code.slice(0, end2)})` : void 0;
    } catch {
      return void 0;
    }
  }
  function awaits(node) {
    if (node.type === "ForOfStatement") return node.await;
    return node.type === "VariableDeclaration" ? node.kind === "await using" : node.type === "AwaitExpression";
  }
  function childrenOf(node) {
    if (/Function|StaticBlock/.test(node.type)) return [];
    return Object.values(node).flat().filter((child) => typeof child?.type === "string");
  }
  function topLevelNodes(root) {
    const nodes = [root];
    for (const node of nodes) for (const child of childrenOf(node)) nodes.push(child);
    return nodes;
  }
  function namesIn(pattern) {
    if (pattern.type === "Identifier") return [pattern.name];
    if (pattern.type === "Property") return namesIn(pattern.value);
    return (pattern.type === "AssignmentPattern" ? [pattern.left] : childrenOf(pattern)).flatMap(namesIn);
  }
  function resetsResult(node) {
    if (node.type === "LabeledStatement") return resetsResult(node.body);
    return /^(If|For|ForIn|ForOf|While|DoWhile|Switch|Try|With)Statement$/.test(node.type);
  }
  function inAsyncFunction(code, program, isGlobal) {
    let holder = "$result";
    while (code.includes(holder)) holder += "_";
    const reset2 = `${holder}.value = void 0;`;
    const globals = [];
    const text = ({ start, end: end2 }) => code.slice(start, end2);
    function asAssignments({ declarations }, parent, isHead) {
      globals.push(...declarations.flatMap(({ id }) => namesIn(id)));
      const list2 = declarations.map(text).join(", ");
      if (!isHead) return `{(${list2});}`;
      return parent.type === "ForStatement" ? `(${list2})` : list2;
    }
    function rewrite(node, parent, records) {
      if (node.type === "ExpressionStatement" && node.directive === void 0 && records)
        return `{${holder}.value = (${text(node.expression)});}`;
      if (node.type === "VariableDeclaration" && node.kind === "var" && isGlobal)
        return asAssignments(node, parent, parent.type.startsWith("For") && "body" in parent && parent.body !== node);
      const inner = /Statement|Clause|Case/.test(node.type) ? rewriteInside(node, records) : text(node);
      const resets = resetsResult(node) ? parent.type !== "LabeledStatement" : parent.type === "CatchClause";
      return records && resets && node.type.endsWith("Statement") ? `{${reset2}${inner}}` : inner;
    }
    function rewriteInside(node, records) {
      let rewritten = "";
      let copied = node.start;
      for (const child of childrenOf(node).sort((a, b) => a.start - b.start)) {
        const isFinally = node.type === "TryStatement" && child === node.finalizer;
        rewritten += code.slice(copied, child.start) + rewrite(child, node, records && !isFinally);
        copied = child.end;
      }
      return rewritten + code.slice(copied, node.end);
    }
    const body = rewriteInside(program, true);
    const functions = program.body.flatMap(
      (node) => isGlobal && node.type === "FunctionDeclaration" ? node.id.name : []
    );
    const isStrict = program.body.some((node) => node.type === "ExpressionStatement" && node.directive === "use strict");
    const prologue = (isStrict ? '"use strict";' : "") + functions.map((name) => `this.${name} = ${name};`).join("");
    const declared = globals.length ? `var ${globals.join(", ")};` : "";
    return `${declared}(async (${holder}) => {${prologue}${body}
;return ${holder}.value})({})`;
  }

  // worker/cdp/script.ts
  var MAX_VALUE = 5e4;
  var RUN_LIMIT_MS = 25e3;
  async function present(pending, limit) {
    const outcome = (text, thrown) => ({
      value: text.slice(0, limit).toWellFormed(),
      length: text.length,
      thrown
    });
    const ancestors = [];
    function plain(_key, value) {
      if (typeof value === "bigint" || typeof value === "symbol" || typeof value === "function")
        return String(value).slice(0, 200);
      if (typeof value !== "object" || value === null) return value;
      if (value instanceof Element) return `${value.cloneNode(false).outerHTML.replace(/<\/.*>$/, "")}`;
      if (value instanceof Node || value === globalThis) return `[${value.constructor.name}]`;
      if (value instanceof Error || value instanceof RegExp) return String(value);
      while (ancestors.length && ancestors.at(-1) !== this) ancestors.pop();
      if (ancestors.includes(value)) return "[circular]";
      const iterable = !Array.isArray(value) && Symbol.iterator in value;
      const shown = iterable ? Array.from(value) : value;
      ancestors.push(shown);
      return shown;
    }
    try {
      const value = await pending;
      if (typeof value !== "object" || value === null)
        return { ...outcome(String(value)), isText: typeof value === "string" };
      const text = JSON.stringify(value, plain);
      return text.startsWith('"') ? { ...outcome(JSON.parse(text)), isText: true } : outcome(text);
    } catch (error) {
      return outcome(error instanceof Error ? `${error.name}: ${error.message}` : String(error), true);
    }
  }
  function fromText(text, limit, thrown) {
    return { value: text.slice(0, limit).toWellFormed(), length: text.length, thrown };
  }
  async function runScript(record2, script, lease) {
    const { code, quiet, element, limit = MAX_VALUE } = script;
    const setting = { tabId: record2.id, limit };
    const prepared = prepareScript(code);
    if (quiet && !record2.attached && !element) {
      const outcome = await withHelpers(record2.id, code, () => runWithoutDebugger(setting, prepared, lease));
      if (outcome) return outcome;
    }
    await attach(record2);
    const subject = element && await inPageWorld(record2.id, await handleOf(record2, element));
    lease.check();
    try {
      return await withHelpersInConsole(
        record2.id,
        code,
        subject,
        () => runInConsole({ ...setting, ...subject }, prepared.forConsole)
      );
    } catch (error) {
      if (isChromeError(error, "scriptStopped"))
        return fromText(`It ran for ${RUN_LIMIT_MS / 1e3} s and was stopped.`, limit, true);
      throw new Failure(isChromeError(error, "pageGone") ? "navigated" : "internal", messageOf(error));
    }
  }
  async function runInConsole(setting, code) {
    const { tabId, limit, target, contextId } = setting;
    const objectGroup = "pillion";
    const evaluation = {
      expression: code,
      replMode: true,
      awaitPromise: true,
      timeout: RUN_LIMIT_MS,
      objectGroup,
      contextId
    };
    const { result, exceptionDetails } = await send(
      tabId,
      "Runtime.evaluate",
      evaluation,
      target
    );
    const value = exceptionDetails?.exception ?? result;
    if (!value.objectId)
      return {
        ...fromText(value.description ?? String(value.value), limit, !!exceptionDetails),
        isText: value.type === "string"
      };
    try {
      if (value.subtype === "error") return fromText(value.description ?? "Error", limit, !!exceptionDetails);
      const presenting = {
        objectId: value.objectId,
        functionDeclaration: String(present),
        arguments: [{ objectId: value.objectId }, { value: limit }],
        awaitPromise: true,
        returnByValue: true
      };
      const shown = await send(
        tabId,
        "Runtime.callFunctionOn",
        presenting,
        target
      );
      const outcome = shown.result.value;
      return { ...outcome, thrown: outcome.thrown || !!exceptionDetails };
    } finally {
      void attempt(send(tabId, "Runtime.releaseObjectGroup", { objectGroup }, target));
    }
  }
  async function runWithoutDebugger(setting, script, lease) {
    const { tabId, limit } = setting;
    const evaluate = globalThis.pillionEvaluate;
    if (!evaluate) return runAsUserScript(setting, script);
    const target = { tabId };
    let injected;
    try {
      [injected] = await chrome.scripting.executeScript({
        target,
        world: "MAIN",
        injectImmediately: true,
        func: evaluate,
        args: [script.forEval, String(present), limit]
      });
    } catch (error) {
      if (isChromeError(error, "noAccess")) return void 0;
      throw new Failure("navigated", messageOf(error));
    }
    if (!injected?.result) throw new Failure("navigated", "The page was replaced.");
    if (injected.result !== "barred") return injected.result;
    lease.check();
    return runAsUserScript(setting, script);
  }
  async function runAsUserScript({ tabId, limit }, { expression }) {
    if (!chrome.userScripts || !expression) return void 0;
    const wrapped = `(${present})((async () => (${expression}))(), ${limit})`;
    const results = await attempt(
      chrome.userScripts.execute({ target: { tabId }, world: "MAIN", injectImmediately: true, js: [{ code: wrapped }] })
    );
    return results?.[0]?.result ?? void 0;
  }

  // ../node_modules/@jridgewell/sourcemap-codec/dist/sourcemap-codec.mjs
  var comma = ",".charCodeAt(0);
  var semicolon = ";".charCodeAt(0);
  var chars = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  var intToChar = new Uint8Array(64);
  var charToInt = new Uint8Array(128);
  for (let i2 = 0; i2 < chars.length; i2++) {
    const c = chars.charCodeAt(i2);
    intToChar[i2] = c;
    charToInt[c] = i2;
  }
  function decodeInteger(reader) {
    let value = 0;
    let shift = 0;
    let integer = 0;
    do {
      const c = reader.next();
      integer = charToInt[c];
      value |= (integer & 31) << shift;
      shift += 5;
    } while (integer & 32);
    return value;
  }
  function decodeSign(num) {
    return num & 1 ? -2147483648 | -(num >>> 1) : num >>> 1;
  }
  function hasMoreVlq(reader, max) {
    if (reader.pos >= max) return false;
    return reader.peek() !== comma;
  }
  var bufLength = 1024 * 16;
  var StringReader = class {
    constructor(buffer) {
      this.pos = 0;
      this.buffer = buffer;
    }
    next() {
      return this.buffer.charCodeAt(this.pos++);
    }
    peek() {
      return this.buffer.charCodeAt(this.pos);
    }
    indexOf(char) {
      const { buffer, pos } = this;
      const idx = buffer.indexOf(char, pos);
      return idx === -1 ? buffer.length : idx;
    }
  };
  function decode(mappings) {
    const { length } = mappings;
    const reader = new StringReader(mappings);
    const decoded = [];
    let genColumn = 0;
    let sourcesIndex = 0;
    let sourceLine = 0;
    let sourceColumn = 0;
    let namesIndex = 0;
    do {
      const semi = reader.indexOf(";");
      const line = [];
      let sorted = true;
      let lastCol = 0;
      genColumn = 0;
      while (reader.pos < semi) {
        let seg;
        genColumn += decodeSign(decodeInteger(reader));
        if (genColumn < lastCol) sorted = false;
        lastCol = genColumn;
        if (hasMoreVlq(reader, semi)) {
          sourcesIndex += decodeSign(decodeInteger(reader));
          sourceLine += decodeSign(decodeInteger(reader));
          sourceColumn += decodeSign(decodeInteger(reader));
          if (hasMoreVlq(reader, semi)) {
            namesIndex += decodeSign(decodeInteger(reader));
            seg = [genColumn, sourcesIndex, sourceLine, sourceColumn, namesIndex];
          } else {
            seg = [genColumn, sourcesIndex, sourceLine, sourceColumn];
          }
        } else {
          seg = [genColumn];
        }
        line.push(seg);
        reader.pos++;
      }
      if (!sorted) sort(line);
      decoded.push(line);
      reader.pos = semi + 1;
    } while (reader.pos <= length);
    return decoded;
  }
  function sort(line) {
    line.sort(sortComparator);
  }
  function sortComparator(a, b) {
    return a[0] - b[0];
  }

  // ../node_modules/@jridgewell/trace-mapping/dist/trace-mapping.mjs
  var import_resolve_uri = __toESM(require_resolve_uri_umd(), 1);
  function stripFilename(path) {
    if (!path) return "";
    const index = path.lastIndexOf("/");
    return path.slice(0, index + 1);
  }
  function resolver(mapUrl, sourceRoot) {
    const from = stripFilename(mapUrl);
    const prefix = sourceRoot ? sourceRoot + "/" : "";
    return (source) => (0, import_resolve_uri.default)(prefix + (source || ""), from);
  }
  var COLUMN = 0;
  var SOURCES_INDEX = 1;
  var SOURCE_LINE = 2;
  var SOURCE_COLUMN = 3;
  var NAMES_INDEX = 4;
  function maybeSort(mappings, owned) {
    const unsortedIndex = nextUnsortedSegmentLine(mappings, 0);
    if (unsortedIndex === mappings.length) return mappings;
    if (!owned) mappings = mappings.slice();
    for (let i2 = unsortedIndex; i2 < mappings.length; i2 = nextUnsortedSegmentLine(mappings, i2 + 1)) {
      mappings[i2] = sortSegments(mappings[i2], owned);
    }
    return mappings;
  }
  function nextUnsortedSegmentLine(mappings, start) {
    for (let i2 = start; i2 < mappings.length; i2++) {
      if (!isSorted(mappings[i2])) return i2;
    }
    return mappings.length;
  }
  function isSorted(line) {
    for (let j = 1; j < line.length; j++) {
      if (line[j][COLUMN] < line[j - 1][COLUMN]) {
        return false;
      }
    }
    return true;
  }
  function sortSegments(line, owned) {
    if (!owned) line = line.slice();
    return line.sort(sortComparator2);
  }
  function sortComparator2(a, b) {
    return a[COLUMN] - b[COLUMN];
  }
  var found = false;
  function binarySearch(haystack, needle, low, high) {
    while (low <= high) {
      const mid = low + (high - low >> 1);
      const cmp = haystack[mid][COLUMN] - needle;
      if (cmp === 0) {
        found = true;
        return mid;
      }
      if (cmp < 0) {
        low = mid + 1;
      } else {
        high = mid - 1;
      }
    }
    found = false;
    return low - 1;
  }
  function upperBound(haystack, needle, index) {
    for (let i2 = index + 1; i2 < haystack.length; index = i2++) {
      if (haystack[i2][COLUMN] !== needle) break;
    }
    return index;
  }
  function lowerBound(haystack, needle, index) {
    for (let i2 = index - 1; i2 >= 0; index = i2--) {
      if (haystack[i2][COLUMN] !== needle) break;
    }
    return index;
  }
  function memoizedState() {
    return {
      lastKey: -1,
      lastNeedle: -1,
      lastIndex: -1
    };
  }
  function memoizedBinarySearch(haystack, needle, state2, key) {
    const { lastKey, lastNeedle, lastIndex } = state2;
    let low = 0;
    let high = haystack.length - 1;
    if (key === lastKey) {
      if (needle === lastNeedle) {
        found = lastIndex !== -1 && haystack[lastIndex][COLUMN] === needle;
        return lastIndex;
      }
      if (needle >= lastNeedle) {
        low = lastIndex === -1 ? 0 : lastIndex;
      } else {
        high = lastIndex;
      }
    }
    state2.lastKey = key;
    state2.lastNeedle = needle;
    return state2.lastIndex = binarySearch(haystack, needle, low, high);
  }
  function parse4(map) {
    return typeof map === "string" ? JSON.parse(map) : map;
  }
  var FlattenMap = function(map, mapUrl) {
    const parsed = parse4(map);
    if (!("sections" in parsed)) {
      return new TraceMap(parsed, mapUrl);
    }
    const mappings = [];
    const sources = [];
    const sourcesContent = [];
    const names = [];
    const ignoreList = [];
    recurse(
      parsed,
      mapUrl,
      mappings,
      sources,
      sourcesContent,
      names,
      ignoreList,
      0,
      0,
      Infinity,
      Infinity
    );
    const joined = {
      version: 3,
      file: parsed.file,
      names,
      sources,
      sourcesContent,
      mappings,
      ignoreList
    };
    return presortedDecodedMap(joined);
  };
  function recurse(input, mapUrl, mappings, sources, sourcesContent, names, ignoreList, lineOffset, columnOffset, stopLine, stopColumn) {
    const { sections } = input;
    for (let i2 = 0; i2 < sections.length; i2++) {
      const { map, offset: offset2 } = sections[i2];
      let sl = stopLine;
      let sc = stopColumn;
      if (i2 + 1 < sections.length) {
        const nextOffset = sections[i2 + 1].offset;
        sl = Math.min(stopLine, lineOffset + nextOffset.line);
        if (sl === stopLine) {
          sc = Math.min(stopColumn, columnOffset + nextOffset.column);
        } else if (sl < stopLine) {
          sc = columnOffset + nextOffset.column;
        }
      }
      addSection(
        map,
        mapUrl,
        mappings,
        sources,
        sourcesContent,
        names,
        ignoreList,
        lineOffset + offset2.line,
        columnOffset + offset2.column,
        sl,
        sc
      );
    }
  }
  function addSection(input, mapUrl, mappings, sources, sourcesContent, names, ignoreList, lineOffset, columnOffset, stopLine, stopColumn) {
    const parsed = parse4(input);
    if ("sections" in parsed) return recurse(...arguments);
    const map = new TraceMap(parsed, mapUrl);
    const sourcesOffset = sources.length;
    const namesOffset = names.length;
    const decoded = decodedMappings(map);
    const { resolvedSources, sourcesContent: contents, ignoreList: ignores } = map;
    append(sources, resolvedSources);
    append(names, map.names);
    if (contents) append(sourcesContent, contents);
    else for (let i2 = 0; i2 < resolvedSources.length; i2++) sourcesContent.push(null);
    if (ignores) for (let i2 = 0; i2 < ignores.length; i2++) ignoreList.push(ignores[i2] + sourcesOffset);
    for (let i2 = 0; i2 < decoded.length; i2++) {
      const lineI = lineOffset + i2;
      if (lineI > stopLine) return;
      const out = getLine(mappings, lineI);
      const cOffset = i2 === 0 ? columnOffset : 0;
      const line = decoded[i2];
      for (let j = 0; j < line.length; j++) {
        const seg = line[j];
        const column = cOffset + seg[COLUMN];
        if (lineI === stopLine && column >= stopColumn) return;
        if (seg.length === 1) {
          out.push([column]);
          continue;
        }
        const sourcesIndex = sourcesOffset + seg[SOURCES_INDEX];
        const sourceLine = seg[SOURCE_LINE];
        const sourceColumn = seg[SOURCE_COLUMN];
        out.push(
          seg.length === 4 ? [column, sourcesIndex, sourceLine, sourceColumn] : [column, sourcesIndex, sourceLine, sourceColumn, namesOffset + seg[NAMES_INDEX]]
        );
      }
    }
  }
  function append(arr, other) {
    for (let i2 = 0; i2 < other.length; i2++) arr.push(other[i2]);
  }
  function getLine(arr, index) {
    for (let i2 = arr.length; i2 <= index; i2++) arr[i2] = [];
    return arr[index];
  }
  var LINE_GTR_ZERO = "`line` must be greater than 0 (lines start at line 1)";
  var COL_GTR_EQ_ZERO = "`column` must be greater than or equal to 0 (columns start at column 0)";
  var LEAST_UPPER_BOUND = -1;
  var GREATEST_LOWER_BOUND = 1;
  var TraceMap = class {
    constructor(map, mapUrl) {
      const isString = typeof map === "string";
      if (!isString && map._decodedMemo) return map;
      const parsed = parse4(map);
      const { version: version2, file, names, sourceRoot, sources, sourcesContent } = parsed;
      this.version = version2;
      this.file = file;
      this.names = names || [];
      this.sourceRoot = sourceRoot;
      this.sources = sources;
      this.sourcesContent = sourcesContent;
      this.ignoreList = parsed.ignoreList || parsed.x_google_ignoreList || void 0;
      const resolve = resolver(mapUrl, sourceRoot);
      this.resolvedSources = sources.map(resolve);
      const { mappings } = parsed;
      if (typeof mappings === "string") {
        this._encoded = mappings;
        this._decoded = void 0;
      } else if (Array.isArray(mappings)) {
        this._encoded = void 0;
        this._decoded = maybeSort(mappings, isString);
      } else if (parsed.sections) {
        throw new Error(`TraceMap passed sectioned source map, please use FlattenMap export instead`);
      } else {
        throw new Error(`invalid source map: ${JSON.stringify(parsed)}`);
      }
      this._decodedMemo = memoizedState();
      this._bySources = void 0;
      this._bySourceMemos = void 0;
    }
  };
  function cast(map) {
    return map;
  }
  function decodedMappings(map) {
    var _a;
    return (_a = cast(map))._decoded || (_a._decoded = decode(cast(map)._encoded));
  }
  function originalPositionFor(map, needle) {
    let { line, column, bias } = needle;
    line--;
    if (line < 0) throw new Error(LINE_GTR_ZERO);
    if (column < 0) throw new Error(COL_GTR_EQ_ZERO);
    const decoded = decodedMappings(map);
    if (line >= decoded.length) return OMapping(null, null, null, null);
    const segments = decoded[line];
    const index = traceSegmentInternal(
      segments,
      cast(map)._decodedMemo,
      line,
      column,
      bias || GREATEST_LOWER_BOUND
    );
    if (index === -1) return OMapping(null, null, null, null);
    const segment = segments[index];
    if (segment.length === 1) return OMapping(null, null, null, null);
    const { names, resolvedSources } = map;
    return OMapping(
      resolvedSources[segment[SOURCES_INDEX]],
      segment[SOURCE_LINE] + 1,
      segment[SOURCE_COLUMN],
      segment.length === 5 ? names[segment[NAMES_INDEX]] : null
    );
  }
  function sourceIndex(map, source) {
    const { sources, resolvedSources } = map;
    let index = sources.indexOf(source);
    if (index === -1) index = resolvedSources.indexOf(source);
    return index;
  }
  function sourceContentFor(map, source) {
    const { sourcesContent } = map;
    if (sourcesContent == null) return null;
    const index = sourceIndex(map, source);
    return index === -1 ? null : sourcesContent[index];
  }
  function presortedDecodedMap(map, mapUrl) {
    const tracer = new TraceMap(clone(map, []), mapUrl);
    cast(tracer)._decoded = map.mappings;
    return tracer;
  }
  function clone(map, mappings) {
    return {
      version: map.version,
      file: map.file,
      names: map.names,
      sourceRoot: map.sourceRoot,
      sources: map.sources,
      sourcesContent: map.sourcesContent,
      mappings,
      ignoreList: map.ignoreList || map.x_google_ignoreList
    };
  }
  function OMapping(source, line, column, name) {
    return { source, line, column, name };
  }
  function traceSegmentInternal(segments, memo, line, column, bias) {
    let index = memoizedBinarySearch(segments, column, memo, line);
    if (found) {
      index = (bias === LEAST_UPPER_BOUND ? upperBound : lowerBound)(segments, column, index);
    } else if (bias === LEAST_UPPER_BOUND) index++;
    if (index === -1 || index === segments.length) return -1;
    return index;
  }

  // worker/cdp/sourcemaps.ts
  var FETCH_MS = 4e3;
  var TOO_LARGE = `it is over the limit of ${MaxSourceMap >> 20} MB`;
  var Unusable = class extends Error {
  };
  async function download(url, signedIn) {
    const options = { credentials: signedIn ? "include" : "omit", redirect: "error", cache: "no-store" };
    const response = await attempt(fetch(url, { ...options, signal: AbortSignal.timeout(FETCH_MS) }));
    if (!response?.ok) throw new Unusable(response ? `the server answers ${response.status}` : "it could not be fetched");
    let size = 0;
    const limit = new TransformStream({
      transform(chunk, stream) {
        size += chunk.length;
        if (size > MaxSourceMap) stream.error();
        else stream.enqueue(chunk);
      }
    });
    const text = await attempt(new Response(response.body?.pipeThrough(limit)).text());
    if (text === void 0) throw new Unusable(size > MaxSourceMap ? TOO_LARGE : "it did not arrive in time");
    return { text, headers: response.headers };
  }
  function originOf(map, lines, { line, column }) {
    const found2 = originalPositionFor(map, { line, column: Math.max(column - 1, 0) });
    if (found2.source === null) return { line, column };
    const source = lines.get(found2.source) ?? sourceContentFor(map, found2.source)?.split("\n") ?? [];
    lines.set(found2.source, source);
    const text = source[found2.line - 1]?.trim().slice(0, 200).toWellFormed();
    return { source: found2.source.slice(0, 1e3), line: found2.line, column: found2.column + 1, text };
  }
  function trace(text, url, positions) {
    if (/^\s*</.test(text)) throw new Unusable("the server answers with a page");
    const map = FlattenMap(text, url);
    const lines = /* @__PURE__ */ new Map();
    return positions.map((position2) => originOf(map, lines, position2));
  }
  async function orProblem(work) {
    try {
      return await work();
    } catch (error) {
      return { problem: error instanceof Unusable ? error.message : "it is damaged" };
    }
  }
  function readMap({ url, text, signedIn, positions }) {
    return orProblem(async () => ({ origins: trace(text ?? (await download(url, !!signedIn)).text, url, positions) }));
  }
  function followMap(map, home, { url, positions }) {
    return orProblem(async () => {
      if (!map) return {};
      if (!map.startsWith("data:")) return { map: URL.parse(map, home)?.href.slice(0, 2e3), home };
      return { origins: trace((await download(map, false)).text, url, positions) };
    });
  }
  async function liveScripts(record2, urls) {
    const scripts = [];
    const hear3 = (script) => urls.includes(script.url) && scripts.push(script);
    await whileHearing(
      record2.id,
      "Debugger.scriptParsed",
      hear3,
      () => (
        // Sent together, so that no debugger statement can hold the page.
        Promise.all([send(record2.id, "Debugger.enable", { maxScriptsCacheSize: 0 }), send(record2.id, "Debugger.disable")])
      )
    );
    return scripts;
  }
  async function refetch(file) {
    const script = await attempt(download(file.url, true));
    if (!script) return {};
    const { text, headers: headers2 } = script;
    if (file.version && file.version !== (headers2.get("etag") ?? headers2.get("last-modified")))
      return { problem: "the script has changed since it ran" };
    const comment = /^\/\/[#@] sourceMappingURL=(\S+)/.exec(text.slice(text.lastIndexOf(" sourceMappingURL=") - 3));
    return { ...await followMap(headers2.get("sourcemap") ?? comment?.[1], file.url, file), length: text.length };
  }
  async function findMaps(record2, files) {
    const urls = files.filter(({ gone }) => !gone).map(({ url }) => url);
    const scripts = record2.attached && urls.length && await attempt(liveScripts(record2, urls)) || [];
    const find = async (file) => {
      const live = !file.gone && scripts.findLast(({ url }) => url === file.url);
      if (!live) return file.refetch ? refetch(file) : {};
      if (!live.hasSourceURL && (live.startLine || live.startColumn)) return {};
      const home = live.hasSourceURL ? live.embedderName ?? "" : live.url;
      return { ...await followMap(live.sourceMapURL, home, file), length: live.length };
    };
    return Promise.all(files.map(find));
  }

  // worker/cdp/styles.ts
  var MAX_ANCESTORS = 30;
  function declarationsOf({ cssProperties: all }) {
    const written = all.some(({ range }) => range) ? all.filter(({ range, disabled }) => range && !disabled) : all;
    return written.filter(({ name }) => !name.startsWith("--")).map(({ name, value, important, parsedOk }) => ({
      name: cut(name, 60),
      value: cut(value.replace(/\s*!important$/, ""), 120),
      important,
      longhands: parsedOk === false ? [] : [name]
    }));
  }
  function conditionsOf({ media = [], containerQueries = [], supports = [] }) {
    const named = (rule, all) => all.map(({ text }) => `@${rule} ${text}`);
    return cut(
      [...named("media", media), ...named("container", containerQueries), ...named("supports", supports)].join(" "),
      120
    );
  }
  var Cascade = class {
    rules = [];
    places = /* @__PURE__ */ new Map();
    add(entry, distance) {
      for (const { rule, matchingSelectors } of entry.matchedCSSRules ?? []) {
        const selectors = matchingSelectors.map((at2) => rule.selectorList.selectors[at2]);
        const nesting = [...rule.nestingSelectors ?? []].reverse();
        this.rules.push({
          selector: cut([...nesting, selectors.map((selector) => selector?.text).join(", ")].join(" { "), 120),
          conditions: conditionsOf(rule),
          layer: rule.layers?.map(({ text }) => text || "(unnamed)").join("."),
          builtIn: rule.origin === "user-agent",
          distance,
          declarations: declarationsOf(rule.style),
          ...this.#place(rule.styleSheetId, selectors[0]?.range)
        });
      }
      const declarations = entry.inlineStyle ? declarationsOf(entry.inlineStyle) : [];
      if (declarations.length) this.rules.push({ selector: "", distance, declarations });
    }
    #place(sheet, range) {
      if (!sheet || !range) return {};
      const positions = this.places.get(sheet) ?? [];
      this.places.set(sheet, positions);
      const place = positions.push({ line: range.startLine + 1, column: range.startColumn + 1 }) - 1;
      return { sheet: [...this.places.keys()].indexOf(sheet) + 1, place };
    }
  };
  async function fileNamedBy(ask, backendNodeId) {
    if (!backendNodeId) return void 0;
    const { node } = await ask("DOM.describeNode", { backendNodeId });
    return node.attributes?.find((value) => /\/[^/]+\.\w*(css|less|styl|vue|svelte)\b/.test(value));
  }
  async function describeSheet(ask, header, positions) {
    if (!header) return { file: { url: "", positions }, tracing: {} };
    const { sourceURL: url, sourceMapURL, hasSourceURL, isInline, startLine, length, styleSheetId } = header;
    const isFile = !isInline && !!url && !hasSourceURL;
    const named = isFile ? void 0 : await fileNamedBy(ask, header.ownerNode);
    const tracing = await followMap(sourceMapURL, hasSourceURL ? "" : url, { url: named ?? url, positions });
    if (named && !tracing.origins) {
      const lines = (await ask("CSS.getStyleSheetText", { styleSheetId })).text.split("\n");
      tracing.origins = positions.map((at2) => ({ ...at2, source: named, text: lines[at2.line - 1]?.trim().slice(0, 200) }));
    }
    const placed = positions.map(({ line, column }) => ({ line: line + (isInline ? startLine : 0), column }));
    return { file: { url: cut(url), positions: placed }, tracing: { ...tracing, length: isFile ? length : void 0 } };
  }
  function longhandsOf(names) {
    return names.map((name) => {
      const { style } = document.createElement("div");
      style.setProperty(name, "initial");
      return [...style];
    });
  }
  async function expand(ask, objectId, rules) {
    const valid = rules.flatMap(({ declarations }) => declarations).filter(({ longhands }) => longhands.length);
    const { result } = await ask("Runtime.callFunctionOn", {
      objectId,
      functionDeclaration: String(longhandsOf),
      arguments: [{ value: valid.map(({ name }) => name) }],
      returnByValue: true
    });
    for (const [at2, declaration] of valid.entries())
      if (result.value?.[at2]?.length) declaration.longhands = result.value[at2];
  }
  async function readStyles(record2, element) {
    const { objectId, target } = await handleOf(record2, element);
    const ask = (method, params) => send(record2.id, method, params, target);
    const headers2 = /* @__PURE__ */ new Map();
    const hear3 = ({ header }) => headers2.set(header.styleSheetId, header);
    try {
      await ask("DOM.getDocument", { depth: 0 });
      await whileHearing(record2.id, "CSS.styleSheetAdded", hear3, () => ask("CSS.enable"));
      const node = await ask("DOM.requestNode", { objectId });
      const matched = await ask("CSS.getMatchedStylesForNode", node);
      const cascade = new Cascade();
      const lineage = [matched, ...(matched.inherited ?? []).slice(0, MAX_ANCESTORS)];
      for (const [distance, entry] of [...lineage.entries()].reverse()) cascade.add(entry, distance);
      await expand(ask, objectId, cascade.rules);
      const sheets = [...cascade.places].map(([id, positions]) => describeSheet(ask, headers2.get(id), positions));
      return { rules: cascade.rules, sheets: await Promise.all(sheets) };
    } finally {
      await attempt(Promise.all([ask("CSS.disable"), ask("DOM.disable")]));
    }
  }

  // worker/page/sign-in.ts
  var SESSION_NAME = /sess|sid$|auth|token|login|logged|user|jwt|remember/i;
  async function hasSessionCookie(url) {
    const cookies = await attempt(chrome.cookies.getAll({ url })) ?? [];
    return cookies.some(({ httpOnly, name, value }) => !!value && (httpOnly || SESSION_NAME.test(name)));
  }
  async function callPageForBridge(record2, request, lease) {
    if (!request.askSignedIn) return callPage(record2, request, lease);
    const [answer2, hasCookie] = await Promise.all([
      callPage(record2, request, lease),
      record2.shared || hasSessionCookie(record2.origin ?? record2.url)
    ]);
    const inFrame = () => request.frame !== 0 && hasSessionCookie(answer2.origin ?? "");
    return { ...answer2, signedIn: answer2.signedIn || hasCookie || await inFrame() };
  }

  // worker/tabs/load.ts
  async function loadTab(record2, { url, hard, resend }) {
    const { id } = record2;
    if (url && !/^(https?|file|data|about):/.test(url))
      throw new Failure("refused", "The extension does not load that kind of address.");
    if (url) await chrome.tabs.update(id, { url });
    else if (!record2.posted) await chrome.tabs.reload(id, { bypassCache: !!hard });
    else if (resend) await sendAgain(record2, !!hard);
    else throw new Failure("refused", "This page is the answer to a form, and a reload would send the form again.");
  }
  async function sendAgain(record2, ignoreCache) {
    if (!record2.attached && !ignoreCache) {
      const inPage = { target: { tabId: record2.id }, injectImmediately: true };
      if (await attempt(chrome.scripting.executeScript({ ...inPage, func: () => true }))) {
        await attempt(chrome.scripting.executeScript({ ...inPage, func: () => location.reload() }));
        return;
      }
    }
    await attach(record2);
    await send(record2.id, "Page.reload", { ignoreCache });
  }

  // worker/methods.ts
  function handleInTab(method, run) {
    handle(method, ((params) => {
      gate.check();
      const record2 = ownedTab(params.tab);
      if (withPerson(record2)) throw new Failure("refused", `Tab ${record2.id} is with the person until they press Done.`);
      update(record2, { handOver: void 0 });
      record2.usedAt = Date.now();
      if (params.lease?.acts && !isActing(record2.id)) sampleFocus();
      const lease = enterLease(record2.id, params.lease);
      const begin2 = async () => {
        lease.check();
        return run(record2, params, lease);
      };
      const waits = [blockingApplied(), redirectsHeld(), lettersDelivered(), keepDrawing()].filter(Boolean);
      return lease.track(waits.length ? Promise.all(waits).then(begin2) : begin2());
    }));
  }
  function serveBridge() {
    handle("ping", () => void 0);
    handle("worker.gate", async ({ on }) => {
      if (on) gate.open = true;
      else await closeGate();
    });
    handle("worker.reload", async () => {
      await Promise.all(ownedTabs().map(release));
      await carryAcrossReload();
      setTimeout(() => chrome.runtime.reload(), 20);
    });
    handle("tab.create", (spec) => {
      gate.check();
      return openTab(spec);
    });
    handle("tab.leave", async ({ tab }) => {
      await orphan(ownedTab(tab));
      void attempt(closeExpired());
    });
    handle("window.closeLeft", closeLeft);
    handle("window.focus", whereIsFocus);
    handle("tab.endLease", ({ tab, id }) => endLease(tab, id));
    handle("tab.detach", ({ tab }) => release(ownedTab(tab)));
    handle("tab.assign", ({ tab, session }) => update(ownedTab(tab), { session, leftAt: void 0, usedAt: Date.now() }));
    handle("tab.note", ({ tab, ...note }) => update(ownedTab(tab), note));
    handleInTab("tab.close", async (record2) => {
      await closeTab(record2);
      linkedTabClosed(record2);
    });
    handleInTab("tab.attach", attach);
    handleInTab("tab.show", ({ id }) => raise(id));
    handleInTab("tab.commands", (record2, { commands }, lease) => sendAll(record2, commands, lease));
    handleInTab("tab.page", callPageForBridge);
    handleInTab("tab.script", runScript);
    handleInTab("tab.load", loadTab);
    handleInTab("tab.emulate", emulate);
    handleInTab("tab.mock", mock);
    handleInTab("tab.findMaps", (record2, { files }) => findMaps(record2, files));
    handleInTab("tab.readMap", (_, request) => readMap(request));
    handleInTab("tab.styles", readStyles);
    handleInTab("tab.cookies", readCookies);
    handleInTab("tab.loadAxe", async ({ id }, { frame: frame2 }) => {
      await chrome.scripting.executeScript({ target: { tabId: id, frameIds: [frame2] }, files: ["axe.js"] });
    });
    handleInTab("tab.posted", ({ id }) => postedAddresses(id));
    handleInTab("tab.frames", async ({ id }) => {
      const frames = await chrome.webNavigation.getAllFrames({ tabId: id }) ?? [];
      return frames.filter((frame2) => frame2.parentFrameId >= 0 && frame2.documentLifecycle === "active").map((frame2) => ({
        id: frame2.frameId,
        parent: frame2.parentFrameId,
        url: frame2.url.slice(0, 2e3),
        document: frame2.documentId
      }));
    });
  }

  // worker/page-events.ts
  function watchPages() {
    onPageEvent(hear2);
    onLeaseEnd((tab, lease) => {
      endLeaseInPages(tab, lease.id);
      updateBlocking();
    });
  }
  function hear2(record2, message, frame2) {
    switch (message.event) {
      case "input":
        setPersonTurn(record2.id, false);
        updateBlocking();
        return notify("event.input", { tab: record2.id, id: message.lease });
      case "shown":
        return notify("event.shown", { tab: record2.id, keys: message.keys });
      case "target":
        return notify("event.target", { ...message.target, tab: record2.id });
      case "person":
        setPersonTurn(record2.id, true);
        return updateBlocking();
      case "link":
        return openLink(record2, frame2, message.origin, message);
      case "report":
        return hearReport(record2, message, message.origin);
      case "copied":
        return keepClip(record2, message.clip);
      case "emptyPaste":
        return reportTabEvent(record2, "emptyPaste", "");
      case "popup":
        return popupOpened(record2);
      case "download":
        return pageBeginsDownload(record2, message.url);
      case "secrets":
        return notify("event.secrets", { tab: record2.id, typed: message.typed, hidden: message.hidden });
    }
  }

  // worker/tabs/ownership.ts
  var POPUP_EVENT_MS = 60;
  var DRAG_RETRY_MS = 250;
  var DRAG_RETRIES = 40;
  var CHOSEN = ["typed", "auto_bookmark", "generated", "keyword"];
  var personWindow;
  async function giveUp(record2) {
    notify("event.taken", { tab: record2.id });
    const stopped = stopWork(record2.id);
    forget(record2.id);
    await stopped;
    record2.dialog = void 0;
    await release(record2);
    await chrome.tabs.update(record2.id, { autoDiscardable: true });
  }
  var isForeign = (tab) => !!tab.id && !registry.tabs[tab.id] && !isBeingAdopted(tab.id) && !isPlaceholder(tab);
  async function moveToPerson(tabId, show3) {
    const theirs = (await chrome.windows.getAll({ windowTypes: ["normal"] })).filter(
      ({ id, incognito }) => id !== registry.windowId && !incognito
    );
    const windowId = (theirs.find(({ id }) => id === personWindow) ?? theirs.at(-1))?.id;
    if (windowId === void 0) return void await chrome.windows.create({ tabId, focused: show3 });
    await chrome.tabs.move(tabId, { windowId, index: -1 });
    if (show3)
      await Promise.all([
        chrome.tabs.update(tabId, { active: true }),
        chrome.windows.update(windowId, { focused: true })
      ]);
  }
  function evictForeignTabs() {
    return inTurn(async () => {
      const { windowId } = registry;
      const window2 = windowId === void 0 ? void 0 : await attempt(chrome.windows.get(windowId, { populate: true }));
      const foreign = window2?.tabs?.filter(isForeign) ?? [];
      if (windowId === void 0 || !foreign.length) return true;
      const placeholder = await ensurePlaceholder(windowId);
      for (const { id = 0, active } of foreign) await moveToPerson(id, active);
      if (foreign.some(({ active }) => active)) await chrome.tabs.update(placeholder, { active: true });
      return true;
    });
  }
  async function tidyWindow() {
    await sleep(POPUP_EVENT_MS);
    for (let tries = 0; tries < DRAG_RETRIES && !await attempt(evictForeignTabs()); tries++) await sleep(DRAG_RETRY_MS);
  }
  async function catchUp() {
    const own = ownedTabs().filter(({ shared }) => !shared);
    for (const { windowId, id } of own.length ? await chrome.tabs.query({ windowType: "normal" }) : []) {
      const record2 = own.find((held2) => held2.id === id);
      if (record2 && windowId !== registry.windowId) await giveUp(record2);
    }
    await tidyWindow();
  }
  function watchOwnership() {
    whenLoaded(catchUp)();
    const isOurs = (windowId) => windowId === registry.windowId;
    const landed = ({ id = 0, windowId }) => isOurs(windowId) && !registry.tabs[id] && tidyWindow();
    chrome.tabs.onCreated.addListener(whenLoaded(landed));
    chrome.tabs.onUpdated.addListener(whenLoaded((_, { url }, tab) => url && landed(tab)));
    chrome.tabs.onAttached.addListener(
      whenLoaded(async (id, { newWindowId }) => {
        const record2 = registry.tabs[id];
        if (isOurs(newWindowId)) return record2 ? void 0 : tidyWindow();
        if (record2) return record2.shared || giveUp(record2);
        return isPlaceholder(await chrome.tabs.get(id)) && chrome.tabs.remove(id);
      })
    );
    chrome.webNavigation.onCommitted.addListener(
      whenLoaded(async ({ tabId, frameId, transitionType, transitionQualifiers }) => {
        const record2 = registry.tabs[tabId];
        const isChosen = CHOSEN.includes(transitionType) && !transitionQualifiers.includes("forward_back");
        if (frameId !== 0 || !record2?.leftAt || !record2.visited || !isChosen) return;
        await giveUp(record2);
        await tidyWindow();
      })
    );
    chrome.windows.onFocusChanged.addListener(
      whenLoaded((id) => {
        if (id !== chrome.windows.WINDOW_ID_NONE && !isOurs(id)) personWindow = id;
      }),
      { windowTypes: ["normal"] }
    );
  }

  // worker/tabs/remembered.ts
  var inTurn4 = queue();
  async function digest(text) {
    return toHex(new Uint8Array(await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text)), 0, 8));
  }
  async function read() {
    const { windows = { version: 1 } } = await chrome.storage.local.get("windows");
    return windows.version === 1 ? windows : void 0;
  }
  async function recall() {
    return await inTurn4(read) ?? { version: 1 };
  }
  function remember(changes) {
    return attempt(
      inTurn4(async () => {
        const before = await read();
        if (before) await chrome.storage.local.set({ windows: { ...before, ...changes } });
      })
    );
  }

  // worker/tabs/restore.ts
  var FILLING_MS = 150;
  var START_MS = 5e3;
  var oneByOne = queue();
  var saveInTurn = queue();
  var previous;
  var saved = "";
  var addressOf = ({ url, pendingUrl }) => (url || pendingUrl || "").slice(0, 8e3);
  var idsOf = (tabs2) => tabs2.map(({ id }) => id);
  var tabsOf = ({ window: window2, tab }) => window2?.tabs ?? (tab ? [tab] : []);
  var digestOf = (closed) => digest(tabsOf(closed).map(addressOf).join("\n"));
  var allWindows = () => chrome.windows.getAll({ populate: true, windowTypes: ["normal"] });
  var isPersons = ({ id, tabs: tabs2 }) => id !== registry.windowId && !tabs2?.some(isPlaceholder);
  var digests = /* @__PURE__ */ new WeakMap();
  function digestOfTab(record2) {
    const known = digests.get(record2);
    const fresh = known?.url === record2.url ? known : { url: record2.url, of: digest(record2.url) };
    digests.set(record2, fresh);
    return fresh.of;
  }
  function rememberTabs() {
    return saveInTurn(async () => {
      if (registry.windowId === void 0) return;
      const tabs2 = {};
      for (const record2 of ownedTabs().filter(({ shared }) => !shared)) {
        const key = await digestOfTab(record2);
        tabs2[key] ||= !!record2.keep;
      }
      if (saved === JSON.stringify(tabs2)) return;
      saved = JSON.stringify(tabs2);
      await remember({ tabs: tabs2 });
    });
  }
  async function windowClosed(id) {
    const windows = await chrome.windows.getAll({ windowTypes: ["normal"] });
    const [own] = windows;
    if (id === registry.windowId || windows.length !== 1 || own?.id === void 0 || own.id !== registry.windowId) return;
    const recent = (await chrome.sessions.getRecentlyClosed()).filter(
      ({ lastModified }) => Date.now() - lastModified * 1e3 < START_MS
    );
    const last = recent.find(({ window: window2 }) => window2) ?? recent[0];
    if (last) await remember({ closed: await digestOf(last) });
    if (own.focused || ownedTabs().some(({ leftAt }) => !leftAt)) return;
    if (!(await Promise.all(ownedTabs().map(holdsWork))).includes(true)) await chrome.windows.remove(own.id);
  }
  async function personsLastWindow(closed) {
    const entries = await chrome.sessions.getRecentlyClosed();
    const named = await Promise.all(entries.map(digestOf));
    return entries[named.indexOf(closed ?? "")] ?? entries.find(({ window: window2 }) => window2 && !window2.tabs?.some(isPlaceholder));
  }
  async function reopenPersonsWindow() {
    const { closed } = await recall();
    const theirs = (await allWindows()).filter(isPersons).flatMap(({ tabs: tabs2 = [] }) => tabs2.map(addressOf));
    if (!closed && theirs.length) return void 0;
    await remember({ closed: void 0 });
    const entry = await personsLastWindow(closed);
    const addresses = entry ? tabsOf(entry).map(addressOf) : [];
    if (!entry || addresses.filter((address) => theirs.includes(address)).length * 2 > addresses.length) return void 0;
    const { window: window2, tab } = await chrome.sessions.restore((entry.window ?? entry.tab)?.sessionId);
    return window2?.id ?? tab?.windowId;
  }
  async function windowOpened({ id, type }) {
    await inTurn(() => sleep(0));
    const { closed, restores } = await recall();
    if (!closed || type !== "normal" || id === void 0 || id === registry.windowId || registry.windowId === void 0)
      return;
    if (restores === false) return void await remember({ closed: void 0 });
    const reopened = await reopenPersonsWindow();
    const tabs2 = await chrome.tabs.query({ windowId: id });
    const isEmpty = tabs2.length === 1 && tabs2.every((tab) => /^[\w-]+:\/\/new-?tab/.test(addressOf(tab)));
    if (reopened !== void 0 && reopened !== id && isEmpty) await chrome.windows.remove(id);
  }
  async function sort2(tabs2) {
    const known = (await previous).tabs ?? {};
    const sorted = { kept: [], spent: [], theirs: [] };
    for (const tab of tabs2) {
      const keep3 = known[await digest(addressOf(tab))];
      sorted[isPlaceholder(tab) || keep3 === false ? "spent" : keep3 ? "kept" : "theirs"].push(tab);
    }
    return sorted;
  }
  async function putAwayRestored() {
    await inTurn(() => sleep(0));
    const restored = (await allWindows()).filter((window2) => window2.id !== registry.windowId && !isPersons(window2));
    if (!restored.length) return;
    if (registry.windowId === void 0) await remember({ restores: true });
    const reopened = await reopenPersonsWindow();
    for (const { id: windowId } of restored) {
      const tabs2 = await chrome.tabs.query({ windowId });
      const { kept, spent, theirs } = await sort2(tabs2[0] && isPlaceholder(tabs2[0]) ? tabs2 : tabs2.filter(isPlaceholder));
      if (!theirs.length && tabs2.length === kept.length + spent.length && !(await allWindows()).some(isPersons))
        await chrome.windows.create({});
      if (reopened !== void 0 && theirs.length)
        await chrome.tabs.move(idsOf(theirs), { windowId: reopened, index: -1 });
      await keep2(kept);
      await chrome.tabs.remove(idsOf(spent));
    }
    await closeExpired();
  }
  async function keep2(tabs2) {
    for (const tab of tabs2) {
      hold(tab, { session: "", leftAt: Date.now(), keep: true });
      await moveIntoWindow(tab.id);
    }
  }
  async function started() {
    await oneByOne(putAwayRestored);
    const { closed } = await previous;
    if (!isNewRun() || !closed) return;
    await sleep(START_MS);
    if ((await recall()).closed === closed) await remember({ closed: void 0, restores: false });
  }
  function watchRestores() {
    previous = recall();
    onChange(rememberTabs);
    whenLoaded(started)();
    const noticePlaceholder = async (tab) => {
      if (!isPlaceholder(tab) || tab.windowId === registry.windowId) return;
      await sleep(FILLING_MS);
      await oneByOne(putAwayRestored);
    };
    chrome.tabs.onCreated.addListener(whenLoaded(noticePlaceholder));
    chrome.tabs.onUpdated.addListener(whenLoaded((id, { url }) => url && registry.tabs[id] && rememberTabs()));
    chrome.windows.onCreated.addListener(whenLoaded((window2) => oneByOne(() => windowOpened(window2))));
    chrome.windows.onRemoved.addListener(
      whenLoaded((id) => oneByOne(() => windowClosed(id))),
      { windowTypes: ["normal"] }
    );
  }

  // worker/tabs/sharing.ts
  var THUMBNAIL_WIDTH = 416;
  function servePerson() {
    handle("window.show", ({ tab }) => tab ? raise(ownedTab(tab).id) : raiseWindow());
    handle("session.thumbnail", ({ session }) => thumbnail(session));
    handle("tab.handover", setHandOver);
    handle("person.tabs", ownTabs);
    handle("person.borrow", ({ tab, session, once }) => {
      gate.check();
      return lend2(tab, { session, once, borrowed: true });
    });
  }
  async function ownTabs() {
    gate.check();
    const tabs2 = await chrome.tabs.query({ url: ["http://*/*", "https://*/*"] });
    return tabs2.filter(({ id = 0, incognito }) => !incognito && !registry.tabs[id]).sort((a, b) => (b.lastAccessed ?? 0) - (a.lastAccessed ?? 0)).map((tab, at2) => ({
      id: tab.id ?? 0,
      title: describe(tab).title,
      url: new URL(describe(tab).url).origin,
      latest: at2 === 0
    }));
  }
  async function share(tabId, session) {
    await call("popup.share", { session });
    await lend2(tabId, { session });
    notify("event.sharing", { tab: tabId, on: true });
  }
  async function lend2(tabId, terms) {
    const tab = await chrome.tabs.get(tabId);
    if (!/^https?:/.test(tab.url ?? "")) throw new Failure("refused", "Only web pages can be shared.");
    const record2 = registry.tabs[tabId];
    if (record2 && !record2.leftAt) throw new Failure("refused", "Another session is using this tab.");
    hold(tab, { ...terms, shared: true, ...VISITED, lastRef: record2?.lastRef });
  }
  async function unshare(tabId) {
    const record2 = registry.tabs[tabId];
    if (!record2?.shared) return;
    notify("event.sharing", { tab: tabId, on: false });
    await orphan(record2);
  }
  async function setHandOver({ tab, handOver }) {
    const record2 = ownedTab(tab);
    if (handOver?.outcome && withPerson(record2)) {
      const now = describe(await chrome.tabs.get(tab));
      for (const stage of ["committed", "loaded"])
        notify("event.navigation", { tab, frame: 0, stage, url: now.url });
      update(record2, { ...now, ...newDocument(record2, now.url), handOver });
      await attempt(greetAnew(record2));
      return;
    }
    update(record2, { handOver, ...VISITED });
    if (!withPerson(record2)) return;
    endOverrides(record2);
    if (!record2.link || !record2.attached || record2.dialog) return release(record2);
    disconnect(tab);
    await Promise.all([greetAnew(record2), greetFrames(record2)]);
  }
  async function thumbnail(session) {
    const [record2] = ownedTabs().filter((tab) => tab.session === session && !tab.leftAt).sort((a, b) => b.usedAt - a.usedAt);
    if (!record2) return { absent: "No tabs" };
    if (withPerson(record2)) return { absent: "Handed to you" };
    if (!gate.open) return { absent: "Paused" };
    if (record2.dialog || record2.crashed) return { absent: record2.crashed ? "The tab crashed" : "A dialog is open" };
    if (!record2.attached) return { absent: "No live view while the debugger is off" };
    const { data: data2 } = await send(record2.id, "Page.captureScreenshot", { format: "jpeg", quality: 70 });
    const whole = await (await fetch(`data:image/jpeg;base64,${data2}`)).blob();
    const bitmap = await createImageBitmap(whole, { resizeWidth: THUMBNAIL_WIDTH, resizeQuality: "high" });
    const canvas = new OffscreenCanvas(bitmap.width, bitmap.height);
    canvas.getContext("bitmaprenderer")?.transferFromImageBitmap(bitmap);
    const small = await canvas.convertToBlob({ type: "image/jpeg", quality: 0.85 });
    return {
      jpeg: btoa(Array.from(new Uint8Array(await small.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(""))
    };
  }

  // worker/ui/notices.ts
  var idOf = ({ id, tab }) => `${tab ?? 0} ${id}`;
  function serveNotices() {
    handle("notice.show", async (notice) => {
      await chrome.notifications.create(idOf(notice), {
        type: "basic",
        iconUrl: "icons/128.png",
        title: `Pillion: ${notice.title}`,
        message: notice.body
      });
    });
    handle("notice.withdraw", (notice) => void attempt(chrome.notifications.clear(idOf(notice))));
    chrome.notifications.onClicked.addListener(
      whenLoaded((id) => {
        const tab = Number.parseInt(id, 10);
        return registry.tabs[tab] ? raise(tab) : call("settings.open", { view: "" });
      })
    );
    onLinkStatus(({ up }) => void (up || attempt(clearAll())));
  }
  async function clearAll() {
    for (const id of Object.keys(await chrome.notifications.getAll())) await chrome.notifications.clear(id);
  }

  // popup/protocol.ts
  var PORT = "surface";
  var RELAYED = [
    "pause",
    "resume",
    "browser.use",
    "browser.edit",
    "request.answer",
    "window.show",
    "settings.open",
    "controls.check",
    "controls.options",
    "controls.edit"
  ];

  // worker/ui/surfaces.ts
  var ports = /* @__PURE__ */ new Set();
  var state;
  var toolbar = "";
  function serveSurfaces() {
    handle("state.changed", show2);
    onLinkStatus(() => show2(void 0));
    let left = 0;
    onChange(() => {
      const before = left;
      left = snapshot().left ?? 0;
      if (left !== before) show2(state);
    });
    chrome.runtime.onConnect.addListener((port2) => {
      if (port2.name !== PORT || !isSurface(port2.sender)) return;
      ports.add(port2);
      let name = "";
      port2.onMessage.addListener((draft) => {
        name = draft.name;
      });
      port2.onDisconnect.addListener(() => {
        ports.delete(port2);
        if (name.trim())
          void attempt(serve2({ ask: "browser.edit", params: { browser: identity2.id, name } }, port2.sender ?? {}));
      });
      port2.postMessage(snapshot());
    });
    chrome.runtime.onMessage.addListener((message, sender2, reply) => {
      if (!message?.ask || !isSurface(sender2)) return false;
      serve2(message, sender2).then(
        (result) => reply({ result }),
        (error) => reply({ failure: messageOf(error) })
      );
      return true;
    });
  }
  function isSurface(sender2) {
    return sender2?.origin === location.origin;
  }
  async function serve2({ ask, params }, sender2) {
    await loaded;
    if (registry.tabs[sender2.tab?.id ?? -1])
      throw new Failure("refused", "This tab is an agent's. Use Pillion's toolbar button.");
    if (ask === "share") return share(params.tab, params.session);
    if (ask === "unshare") return unshare(params.tab);
    if (ask === "closeLeft") return closeLeft();
    if (!RELAYED.includes(ask)) throw new Failure("refused", `The popup may not ask for ${ask}.`);
    return call(ask, params);
  }
  function snapshot() {
    const left = ownedTabs().filter(({ leftAt }) => leftAt).length;
    return { state, problem: linkStatus().error?.message, profile: identity2.id, window: registry.windowId, left };
  }
  function show2(next) {
    state = next;
    for (const port2 of ports) port2.postMessage(snapshot());
    const serves = state?.browsers.some(({ id, state: state2 }) => id === identity2.id && state2 === "active");
    const { kind, title } = state && (serves || state.paused) ? state.status : { kind: "offline", title: state ? "Not in use here" : "Not connected" };
    const waiting2 = state?.requests.length || "";
    if (toolbar === `${kind} ${title} ${waiting2}`) return;
    toolbar = `${kind} ${title} ${waiting2}`;
    void attempt(chrome.action.setIcon({ path: { 32: `icons/${waiting2 ? "ready" : kind}.png` } }));
    void attempt(chrome.action.setTitle({ title: `Pillion: ${title}` }));
    void attempt(chrome.action.setBadgeBackgroundColor({ color: "#fbbf24" }));
    void attempt(chrome.action.setBadgeText({ text: String(waiting2) }));
  }

  // worker/main.ts
  importScripts("evaluator.js");
  serveBridge();
  serveBlocking();
  guardRedirects();
  serveNotices();
  servePerson();
  serveSurfaces();
  joinOnEachLink();
  watchTabs();
  watchPosts();
  watchNavigation();
  watchDebugger();
  watchFocus();
  watchPopups();
  watchDownloads();
  watchPairing();
  watchPages();
  watchRequests();
  watchOwnership();
  watchRestores();
  whenLoaded(resumeOrigins)();
  whenLoaded(resumeDelays)();
  chrome.runtime.onStartup.addListener(connect);
  chrome.runtime.onConnect.addListener(connect);
  chrome.alarms.onAlarm.addListener(whenLoaded(sweep));
  void attempt(chrome.alarms.create("sweep", { periodInMinutes: 0.5 }));
  connect();
})();
