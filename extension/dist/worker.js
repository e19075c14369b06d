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
          for (let i = 1; i < pieces.length; i++) {
            const piece = pieces[i];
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
          for (let i = 1; i < pointer; i++) {
            path += "/" + pieces[i];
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

  // worker/chrome-errors.ts
  var TEXTS = {
    noTab: /^No tab with/,
    noFrame: /No frame with|was removed/,
    noAccess: /^Cannot access/,
    alreadyAttached: /already attached/i,
    warningPage: /Cannot attach to this target/,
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

  // worker/failure.ts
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

  // worker/link.ts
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
    for (let i = 0; i < binary.length; i++) bytes[i] = binary.charCodeAt(i);
    chunks.push(bytes);
    if (!chunk.last) return;
    const decoder = new TextDecoder();
    const text = chunks.splice(0).map((piece) => decoder.decode(piece, { stream: true }));
    receive(JSON.parse(text.join("")));
  }

  // worker/native.ts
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
  var ConnectionFailed = "failed";
  var Protocol = 1;
  var Version = "0.1.0";
  var MaxSourceMap = 25165824;
  var OriginPending = "pending:";

  // worker/sealed.ts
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

  // worker/websocket.ts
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
  function parseChallenge(data) {
    try {
      return JSON.parse(String(data)) ?? {};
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

  // worker/connect.ts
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

  // worker/gate.ts
  var gate = {
    open: false,
    check() {
      if (!this.open) throw new Failure("paused", "Pillion is paused in this browser. Ask the person to resume it.");
    }
  };

  // worker/lease.ts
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
    /** How many have carried it. */
    requests = 0;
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
    lease.requests++;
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

  // worker/registry.ts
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
    for (const record2 of heldTabs()) {
      const tab = live.find(({ id }) => id === record2.id);
      if (!tab) delete registry.tabs[record2.id];
      else if (!withPerson(record2)) Object.assign(record2, describe(tab));
      if (tab?.active) maybeInFront.add(record2.id);
      record2.armed &&= !!saved2 && targets.some((target) => target.tabId === record2.id && target.attached);
      if (!record2.armed) record2.dialog = void 0;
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
  function heldTabs() {
    return Object.values(registry.tabs);
  }
  function held2(id) {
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

  // worker/downloads.ts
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
    if (!record2.armed) expect(record2, url);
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
    if (!own.length || own.some(({ item, at }) => at > askedAt && isFor(url.slice(0, MAX_ADDRESS), item))) return;
    notify("event.incident", {
      tab: record2.id,
      kind: "download",
      text: url.slice(0, 300),
      source: URL.parse(url)?.origin
    });
  }
  function navigationBegins(record2, frame2, url) {
    if (!record2.armed) expect(record2, url, frame2);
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
    requests = requests.filter(({ at }) => Date.now() - at < ANSWER_MS2);
    unclaimed = unclaimed.filter(({ at }) => Date.now() - at < TRAILING_MS);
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
    if (item?.state === "in_progress" && !item.filename) notify("event.incident", { tab, kind: "saveAs" });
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

  // tracker/channel.ts
  var ASK = "pillion-ask";
  var LETTER = "pillion-letter";
  var PLACE = "pillion-place";
  var EXPOSED = "pillion-exposed ";
  var ARRIVED = "pillionArrived";
  var REPORT = "pillionReport";
  var OPENER = "opener";

  // worker/clipboard.ts
  var KEPT_SESSIONS = 32;
  var MAX_SENT = 5e3;
  var clips = /* @__PURE__ */ new Map();
  var clipOf = ({ session }) => clips.get(session) ?? null;
  function keepClip({ id, session }, clip) {
    clips.delete(session);
    clips.set(session, clip);
    for (const oldest of [...clips.keys()].slice(0, -KEPT_SESSIONS)) clips.delete(oldest);
    const text = (clip.data["text/plain"] ?? "").slice(0, MAX_SENT).toWellFormed();
    notify("event.incident", { tab: id, kind: "copied", text, source: clip.origin });
  }

  // worker/greeting.ts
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
  function greetingFor(record2, armed) {
    const { link, shared } = record2;
    return {
      events: { ask: ASK, letter: LETTER, place: PLACE },
      place: JSON.stringify(armed && record2.overrides?.emulation.location || null),
      question: armed && !shared && !withPerson(record2) ? "armed" : "disarmed",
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

  // worker/pages.ts
  var connections = /* @__PURE__ */ new Map();
  var lastId2 = 0;
  var hear;
  function onPageNews(listener) {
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
        record2.armed || chrome.scripting.executeScript({ ...injection, files: ["tracker.js"], world: "MAIN" })
      ]);
      if (!record2.armed && record2.link && frameId === 0) await greetFrames(record2);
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
      if ("news" in message) return void attempt(Promise.resolve(hear(record2, message, frameId)));
      if ("sleep" in message) return wake(port2, message);
      const pending = connection.waiting.get(message.id);
      connection.waiting.delete(message.id);
      if (message.error) pending?.reject(new Failure(message.error.code, message.error.message));
      else pending?.resolve({ document: message.document, origin: message.origin, result: message.result });
    });
    port2.onDisconnect.addListener(() => {
      void chrome.runtime.lastError;
      drop();
      abandon(connection);
    });
    return connection;
  }
  function wake(port2, asked) {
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

  // worker/arrival.ts
  var HEAD_START_MS = 80;
  var MAX_ANNOUNCEMENT = 1e4;
  var expected = /* @__PURE__ */ new Map();
  function expectArrival(record2) {
    expected.get(record2.id)?.resolve(void 0);
    const mine = Promise.withResolvers();
    expected.set(record2.id, mine);
    setTimeout(() => {
      mine.resolve(void 0);
      if (expected.get(record2.id) === mine) expected.delete(record2.id);
    }, HEAD_START_MS);
    const mayConnect = () => record2.armed && gate.open && !record2.leftAt && !withPerson(record2);
    void mine.promise.then(() => setTimeout(() => mayConnect() && attempt(connect2(record2, 0))));
  }
  function announced(record2, payload) {
    expected.get(record2.id)?.resolve(payload.length < MAX_ANNOUNCEMENT ? parse(payload) : void 0);
  }
  function parse(payload) {
    try {
      const info = JSON.parse(payload);
      const { title, url, type, status: status2, viewport, scrollY, scrollHeight } = info;
      const { width, height } = viewport;
      const sound = [title, url, type].every((text) => typeof text === "string") && [status2 ?? 0, width, height, scrollY, scrollHeight].every(Number.isSafeInteger);
      const flags = { busy: !!info.busy, bare: !!info.bare, activated: !!info.activated };
      return sound ? { title, url, type, status: status2, ...flags, viewport: { width, height }, scrollY, scrollHeight } : void 0;
    } catch {
      return void 0;
    }
  }
  async function awaitArrival(record2, { patience }) {
    const mine = expected.get(record2.id);
    const info = await mine?.promise;
    if (info && expected.get(record2.id) === mine && expected.delete(record2.id)) return { info, busy: [] };
    const request = { tab: record2.id, frame: 0, method: "page.arrive", params: { patience } };
    return (await callPage(record2, request)).result;
  }

  // worker/brief.ts
  var MAX_HEADERS = 60;
  function cut(text, limit = 2e3) {
    return text.length > limit ? `${text.slice(0, limit).toWellFormed()}\u2026 (${text.length - limit} more characters cut)` : text;
  }
  function position(at) {
    if (!at?.url) return void 0;
    const numbers = [at.lineNumber, at.columnNumber].filter((n) => n !== void 0).map((n) => `:${n + 1}`);
    return cut(at.url, 300) + numbers.join("");
  }
  function callers(stack) {
    return stack?.callFrames.filter(({ url }) => url && !url.startsWith("chrome-extension:")) ?? [];
  }
  function headers(all) {
    const kept = Object.entries(all).filter(([name]) => !/^((set-)?cookie$|:)/i.test(name));
    return Object.fromEntries(kept.slice(0, MAX_HEADERS).map(([name, value]) => [name, cut(value, 500)]));
  }

  // worker/console.ts
  var MAX_TEXT = 4e3;
  var NAMELESS_FRAME = /\n +at (.*\()?(<anonymous>|chrome-extension:\S+?):\d+:\d+\)?(?=\n|$)/g;
  var descriptions = /* @__PURE__ */ new Map();
  var MAX_WAITING = 100;
  function keyOf(kind, { tab, target }, context) {
    return `${kind} ${tab} ${target} ${context}`;
  }
  function hearDescription(kind, text, speaker, context) {
    if (descriptions.size >= MAX_WAITING) descriptions.clear();
    descriptions.set(keyOf(kind, speaker, context), text);
  }
  function takeDescription(kind, speaker, context) {
    const text = descriptions.get(keyOf(kind, speaker, context));
    descriptions.delete(keyOf(kind, speaker, context));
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
    const { type, args, stackTrace, timestamp: at, executionContextId: context } = event;
    const described = JSON.parse(takeDescription("logged", speaker, context) ?? "[]");
    const full = Array.isArray(described) && described.length === args.length ? described : [];
    const level = type === "assert" ? "error" : type;
    const values = args.map((value, index) => typeof full[index] === "string" ? full[index] : show(value));
    const text = args[0]?.type === "string" ? format(values) : values.join(" ");
    return { line: lineOf(level, text, position(callers(stackTrace)[0]), level === "error"), at, context };
  }
  function exception({ exceptionDetails: details, timestamp: at }, speaker) {
    const { exception: value, text, stackTrace } = details;
    const [headline = ""] = value?.description?.split("\n") ?? [];
    const thrown = takeDescription("thrown", speaker, details.executionContextId) ?? "";
    const isSame = value?.subtype === "error" && !!thrown && thrown.startsWith(headline);
    const shown = value ? `${text} ${isSame ? thrown : show(value)}` : text;
    const source = position(callers(stackTrace)[0] ?? details);
    return { line: lineOf("exception", shown, source), at, context: details.executionContextId ?? 0 };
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

  // worker/contexts.ts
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

  // worker/cookies.ts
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
      (held4) => meant.filter(({ blockedReasons }) => !!blockedReasons.length === held4)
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

  // worker/captures.ts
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

  // worker/override-commands.ts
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
    return [
      ["Emulation.setTouchEmulationEnabled", { enabled: !!device, maxTouchPoints: device ? 5 : void 0 }],
      ["Emulation.setUserAgentOverride", await identity(emulation)],
      ["Emulation.setEmulatedMedia", { media, features }],
      ["Emulation.setLocaleOverride", { locale }],
      ["Emulation.setTimezoneOverride", { timezoneId: timezone }],
      ["Emulation.setCPUThrottlingRate", { rate: cpu ?? 1 }],
      ["Network.emulateNetworkConditions", { ...unlimited, ...NETWORKS[network ?? ""] }]
    ];
  }
  function mockCommands(mocks = []) {
    const patterns = mocks.map(({ pattern }) => ({ urlPattern: `*${pattern.replace(/[*?\\]/g, "\\$&")}*` }));
    return [
      mocks.length ? ["Fetch.enable", { patterns }] : ["Fetch.disable"],
      ["Network.setCacheDisabled", { cacheDisabled: mocks.length > 0 }],
      ["Network.setBypassServiceWorker", { bypass: mocks.length > 0 }]
    ];
  }
  async function commandsFor(overrides) {
    return [...await emulationCommands(overrides?.emulation ?? {}), ...mockCommands(overrides?.mocks)];
  }
  async function overrideCommands(before, after) {
    const inForce = new Set((await commandsFor(before)).map((command) => JSON.stringify(command)));
    return (await commandsFor(after)).filter((command) => !inForce.has(JSON.stringify(command)));
  }

  // worker/platform.ts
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

  // worker/focus.ts
  var BLAME_MS = 300;
  var CHECKS_MS = [20, 40, 80, 160, 300];
  var KEPT = 20;
  var NONE = chrome.windows.WINDOW_ID_NONE;
  var history = [];
  var fronts = [];
  var returning;
  var isFocusBorrowed = () => !!returning;
  function keep(list, entry) {
    if (list.push(entry) > KEPT) list.shift();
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
    const front = fronts.findLast(({ tabId, at }) => tabId !== popup && at <= moment);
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

  // worker/window.ts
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

  // worker/debugger.ts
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
  var arming = /* @__PURE__ */ new Map();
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
  function arm(record2) {
    if (record2.armed) return record2.frozen ? wake2(record2) : void 0;
    const started2 = arming.get(record2.id) ?? attach(record2).finally(() => arming.delete(record2.id));
    arming.set(record2.id, started2);
    return started2;
  }
  async function attach(record2) {
    try {
      await chrome.debugger.attach({ tabId: record2.id }, "1.3");
      notify("event.disturbance", { session: record2.session, kind: "attach" });
    } catch (error) {
      if (!isChromeError(error, "alreadyAttached")) throw explain(error);
    }
    try {
      if (record2.frozen) await wake2(record2);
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
    update(record2, { armed: true });
  }
  async function wake2(record2) {
    await send(record2.id, "Page.setWebLifecycleState", { state: "active" });
    update(record2, { frozen: false });
  }
  async function instrument(record2, sessionId) {
    trackerSource ??= fetch(chrome.runtime.getURL("tracker.js")).then((response) => response.text());
    const commands = [
      ["Page.enable"],
      ["Runtime.addBinding", { name: ARRIVED }],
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
    if (!record2.armed) return;
    const identifier = record2.greeting;
    await Promise.all([addGreeting(record2), send(record2.id, "Page.removeScriptToEvaluateOnNewDocument", { identifier })]);
    save();
  }
  async function disarm(record2) {
    if (!record2.armed || record2.dialog) return;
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
    update(record2, { armed: false, dialog: void 0, disarmedAt: Date.now() });
  }
  async function sendAll(record2, commands, lease) {
    const barred = commands.find(({ method }) => !ALLOWED.has(method));
    if (barred) throw new Failure("refused", `The extension does not send ${barred.method}.`);
    await arm(record2);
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
      if (isChromeError(error, "warningPage")) throw explain(error);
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
    if (isChromeError(error, "warningPage"))
      return new Failure("debugger", "the tab shows a warning page of the browser's");
    if (isChromeError(error, "foreignFrame")) {
      return new Failure("debugger", "another extension, such as a password manager, has put its own frame in this page");
    }
    return new Failure("debugger", `the browser refused: ${protocolMessage(error)}`);
  }

  // worker/elements.ts
  var PATIENCE_MS = 3e3;
  var awaited = /* @__PURE__ */ new Map();
  function hearExposure({ args: [label, element] }, target) {
    if (typeof label?.value !== "string" || !label.value.startsWith(EXPOSED)) return false;
    if (element?.objectId) awaited.get(label.value.slice(EXPOSED.length))?.({ objectId: element.objectId, target });
    return true;
  }
  async function handleOf(record2, { tab, frame: frame2, document: document2, id }) {
    await arm(record2);
    const token = crypto.randomUUID();
    const heard = new Promise((resolve) => awaited.set(token, resolve));
    try {
      await callPage(record2, { tab, frame: frame2, document: document2, method: "page.expose", params: { id, token } });
      const handle2 = await Promise.race([heard, sleep(PATIENCE_MS)]);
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

  // worker/fence.ts
  var IN_USE_MS = 3e3;
  var NEW_TAB_MS = 500;
  var ARRIVAL_MS = 6e4;
  var filters;
  var raisedFor;
  var standing;
  var applied = Promise.resolve();
  var cooling;
  var newTabs = /* @__PURE__ */ new Set();
  var adopting = /* @__PURE__ */ new Set();
  async function resumeDroppedLoads() {
    for (const { id, url, pendingUrl, status: status2, lastAccessed = 0 } of await chrome.tabs.query({})) {
      if (id !== void 0 && !url && pendingUrl && status2 === "complete" && Date.now() - lastAccessed < ARRIVAL_MS)
        await chrome.tabs.update(id, { url: pendingUrl });
    }
  }
  function serveFence() {
    const arrived2 = () => {
      for (const delay of [0, 1e3, 4e3]) setTimeout(() => attempt(resumeDroppedLoads()), delay);
    };
    chrome.runtime.onInstalled.addListener(arrived2);
    handle("worker.filters", (given) => {
      filters = given.filters;
      return sync();
    });
    onChange(updateFence);
    chrome.tabs.onCreated.addListener(({ id }) => {
      if (!filters?.length || id === void 0) return;
      newTabs.add(id);
      setTimeout(() => {
        newTabs.delete(id);
        rebuild();
      }, NEW_TAB_MS);
    });
  }
  function updateFence() {
    if (filters?.length) void attempt(sync());
  }
  function rebuild() {
    standing = void 0;
    updateFence();
  }
  var isBeingAdopted = (tabId) => adopting.has(tabId);
  async function fenceDuring(tabId, adoption) {
    adopting.add(tabId);
    try {
      await adoption();
    } finally {
      adopting.delete(tabId);
      rebuild();
    }
  }
  function fenced() {
    if (!filters?.length) return void 0;
    clearTimeout(cooling);
    cooling = setTimeout(updateFence, IN_USE_MS + 50);
    return sync();
  }
  var inUse = (record2) => isActing(record2.id) || !record2.shared && Date.now() - record2.usedAt < IN_USE_MS;
  var fencedTabs = () => heldTabs().filter((tab) => !tab.leftAt && !withPerson(tab) && (!tab.shared || inUse(tab)));
  var mayBeOurs = (id) => newTabs.has(id) || adopting.has(id) || fencedTabs().some((tab) => tab.id === id);
  function sync() {
    const given = filters ?? [];
    const tabs2 = fencedTabs();
    const tabIds = given.length ? tabs2.map(({ id }) => id) : [];
    const hosts = given.length ? tabs2.filter(inUse).map(({ url }) => URL.parse(url)?.hostname ?? "") : [];
    const openers = [...new Set(hosts)].filter(Boolean);
    const wanted = JSON.stringify([tabIds, openers]);
    if (wanted === standing && given === raisedFor) return applied;
    standing = wanted;
    raisedFor = given;
    const raiseNext = () => raise2(given, tabIds, openers);
    applied = applied.then(raiseNext, raiseNext);
    return applied;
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
      ({ scope, filter }, at) => ({
        id: at + 1,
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
    if (old.length || addRules.length)
      await network.updateSessionRules({ removeRuleIds: old.map(({ id }) => id), addRules });
  }

  // worker/network.ts
  var MAX_BODY = 16384;
  var MAX_FOLLOWED = 1e3;
  var MAX_CALLERS = 6;
  var followed = /* @__PURE__ */ new Map();
  function follow(tab, id) {
    const key = `${tab} ${id}`;
    const request = followed.get(key) ?? { hops: 0, sent: { owed: [], news: [] }, received: { owed: [], news: [] } };
    if (followed.set(key, request).size > MAX_FOLLOWED) followed.delete(followed.keys().next().value);
    return request;
  }
  function noteMocked(tab, id) {
    follow(tab, id).mocked = true;
  }
  function expectWireNews({ sent, received, hops }) {
    sent.owed.push(hops);
    received.owed.push(hops);
  }
  function pairedNews(request) {
    const paired = [];
    for (const { owed, news } of [request.sent, request.received]) {
      while (owed.length && news.length) {
        const back = request.hops - owed.shift();
        const { status: status2, responseHeaders, ...rest } = news.shift();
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
    const news = [...handler(request, params, tab, target), ...pairedNews(request)];
    return news.map((each) => ({ ...each, id }));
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
  function begin(request, event, _, target) {
    const { request: asked, redirectResponse: hop, type, timestamp } = event;
    if (/^(data|chrome-extension):/.test(asked.url)) return [];
    const ended = hop && {
      ...answer(request, hop),
      done: true,
      took: tookUntil(request, timestamp),
      size: hop.encodedDataLength
    };
    if (hop && event.redirectHasExtraInfo) expectWireNews(request);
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
    if (asked.hasPostData) sent.requestBody = cut(asked.postData ?? "(a file, or over 16 KB; not kept)", MAX_BODY);
    return ended ? [ended, sent] : [sent];
  }
  function fail(request, event) {
    const { errorText, blockedReason, corsErrorStatus: cors, timestamp } = event;
    if (!request.answered) expectWireNews(request);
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
      if (hasExtraInfo) expectWireNews(request);
      return [answer(request, response)];
    },
    "Network.loadingFinished"(request, { timestamp, encodedDataLength }) {
      return [{ done: true, took: tookUntil(request, timestamp), size: Math.max(0, encodedDataLength) }];
    },
    "Network.requestWillBeSentExtraInfo"(request, event, tab) {
      request.sent.news.push({
        requestHeaders: headers(event.headers),
        cookies: sentCookies(tab, event.associatedCookies)
      });
      return [];
    },
    "Network.responseReceivedExtraInfo"(request, event, tab) {
      request.received.news.push({
        status: event.statusCode,
        responseHeaders: headers(event.headers),
        setCookies: setCookies(tab, event),
        cache: event.statusCode === 304 ? "revalidated" : void 0
      });
      return [];
    }
  };

  // worker/mocks.ts
  var DELAYED = "delayed ";
  var storageKey = (tab) => `mocks ${tab}`;
  var keyOf2 = ({ method = "", pattern }) => `${method} ${pattern}`;
  async function answersOf(tab) {
    const key = storageKey(tab);
    return (await chrome.storage.session.get(key))[key] ?? {};
  }
  async function keepAnswers(tab, mocks, newest) {
    const known = await answersOf(tab);
    const kept = mocks.map((mock2, at) => [keyOf2(mock2), at === mocks.length - 1 && newest || known[keyOf2(mock2)]]);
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
    const { headers: headers2 = {}, body = "" } = (await answersOf(tab))[keyOf2(mock2)] ?? {};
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
    const asked = { tab: record2.id, addresses: addressesOf(record2, paused, target) };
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

  // worker/overrides.ts
  async function change(record2, wanted, viewport) {
    const before = { ...record2 };
    const overrides = wanted?.mocks?.length || Object.keys(wanted?.emulation ?? {}).length ? wanted : void 0;
    update(record2, { overrides, viewport });
    if (!record2.armed) return;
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
    await arm(record2);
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
    await arm(record2);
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

  // worker/surplus.ts
  var LEFT_MS = 10 * 6e4;
  var MAX_LEFT = 10;
  var LATEST_SESSIONS = 3;
  function surplus(tabs2, now) {
    const newestFirst = tabs2.filter(({ leftAt }) => leftAt).sort((a, b) => (b.leftAt ?? 0) - (a.leftAt ?? 0));
    const latest = [...new Set(newestFirst.map(({ session }) => session))].slice(0, LATEST_SESSIONS);
    return newestFirst.filter(({ session, leftAt = 0, keep: keep3 }, at) => {
      const isOld = now - leftAt > LEFT_MS;
      return isOld && !keep3 || at >= MAX_LEFT && (isOld || !latest.includes(session));
    });
  }

  // worker/tabs.ts
  async function openTab({ session, opener, arm: armed }, link) {
    const record2 = hold(await createInactiveTab(), { session, opener, link, empty: true });
    await Promise.all([
      attempt(chrome.tabs.update(record2.id, { autoDiscardable: false })),
      armed && attempt(Promise.resolve(arm(record2)))
    ]);
    return record2;
  }
  async function release(record2) {
    if (!record2.dialog) disconnect(record2.id);
    await disarm(record2);
  }
  async function closeGate() {
    gate.open = false;
    await Promise.all(heldTabs().map(({ id }) => stopWork(id)));
    if (!gate.open) await Promise.all(heldTabs().map(release));
  }
  function endCalls() {
    return Promise.all(
      heldTabs().map((record2) => {
        releaseButton(record2.id);
        return attempt(record2.once ? orphan(record2) : stopWork(record2.id));
      })
    );
  }
  async function orphan(record2) {
    update(record2, { leftAt: record2.leftAt ?? Date.now(), handOver: void 0 });
    await stopWork(record2.id);
    if (!record2.leftAt) return;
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

  // worker/left.ts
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
    if (await objectsToLeaving(record2)) return true;
    if (!record2.keep) return false;
    const asked = chrome.scripting.executeScript({ target: { tabId: record2.id, allFrames: true }, func: hasEdits });
    const answers = await Promise.race([asked.catch(() => []), sleep(PROBE_MS2)]);
    return answers?.some(({ result }) => result) ?? true;
  }
  function closeSurplus() {
    return inTurn2(async () => {
      for (const record2 of surplus(heldTabs(), Date.now())) {
        const { leftAt } = record2;
        if (holdingWork.get(record2) === leftAt) continue;
        const isWork = await holdsWork(record2);
        if (record2.leftAt !== leftAt) continue;
        if (isWork) {
          holdingWork.set(record2, leftAt);
          update(record2, { keep: true });
        }
        await attempt(isWork ? release(record2) : closeTab(record2));
      }
    });
  }
  async function closeLeft() {
    const close = async (record2) => {
      if (!record2.dialog) await objectsToLeaving(record2, true);
      if (record2.leftAt) await attempt(closeTab(record2));
    };
    await Promise.all(
      heldTabs().filter(({ leftAt }) => leftAt).map(close)
    );
    await closeWindowIfEmpty();
  }
  async function sweep() {
    await closeSurplus();
    for (const record2 of heldTabs()) {
      busyAt = Date.now();
      const isIdle = Date.now() - record2.usedAt > IDLE_MS && !isActing(record2.id) && !withPerson(record2);
      if (isIdle && !holdsBackRequests(record2)) await release(record2);
    }
    if (Date.now() - busyAt > IDLE_MS) await closeWindowIfEmpty();
  }

  // worker/links.ts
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
      const record2 = await openTab({ session: opener.session, opener: opener.id, arm: opener.armed }, link);
      if (link && storage && Object.keys(storage).length) {
        inheritedStorage.set(record2, storage);
        await attempt(greetAnew(record2));
      }
      if (isWeb(url)) await load2(record2, url);
    });
  }
  async function load2(record2, url) {
    await fenced();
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
    const findChild = () => isFromChild ? sender2 : heldTabs().find(({ opener, link }) => opener === sender2.id && link?.id === id);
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
    notify("event.incident", { tab, kind: "unlinked", source });
    if (child) await inTurn3(() => tellOpener(child, { op: "exceeded" }));
  }
  function linkedTabMoved(record2, url, isNewDocument) {
    if (!record2.link || !isWeb(url)) return;
    const isOwn = new URL(url).origin === record2.link.origin;
    void attempt(inTurn3(() => tellOpener(record2, { op: "at", url: isOwn ? url : "" })));
    if (!isNewDocument || !gate.open) return;
    const greeted = record2.armed || withPerson(record2) || record2.leftAt ? Promise.resolve() : attempt(connect2(record2, 0));
    void attempt(greeted.then(async () => inheritedStorage.delete(record2) && greetAnew(record2)));
  }
  function linkedTabClosed(record2) {
    if (record2.link) void attempt(inTurn3(() => tellOpener(record2, { op: "closed" })));
  }

  // worker/incidents.ts
  var MAX_TEXT2 = 500;
  var FROM_PAGES = ["asked", "external", "notified", "alert", "endless"];
  var isAgents = (record2) => !record2.leftAt && !withPerson(record2) && (!record2.shared || isActing(record2.id));
  function reportIncident(record2, kind, text, source) {
    if (isAgents(record2))
      notify("event.incident", { tab: record2.id, kind, text: text.slice(0, MAX_TEXT2).toWellFormed(), source });
  }
  function hearReport(record2, { kind, text }, origin2) {
    if (kind === "relay") return relay(record2, text, origin2);
    if (kind === "copied") return isAgents(record2) && keepClip(record2, { data: { "text/plain": String(text) }, origin: origin2 });
    const incident = FROM_PAGES.find((known) => known === kind);
    return incident && reportIncident(record2, incident, String(text), origin2);
  }
  function noteDestination(record2, url) {
    if (/^(https?|file|blob|data|about|javascript|chrome[\w-]*):/.test(url)) return;
    update(record2, { promptedAt: Date.now() });
    reportIncident(record2, "launched", url);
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
    reportIncident(record2, "asked", "signIn", new URL(url).origin);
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

  // worker/sockets.ts
  var MAX_MESSAGE = 2e3;
  var TEXT_FRAME = 1;
  function frame({ response: { opcode, payloadData } }) {
    const at = Date.now();
    if (opcode === TEXT_FRAME) return { at, text: cut(payloadData, MAX_MESSAGE) };
    const padding = payloadData.endsWith("==") ? 2 : Number(payloadData.endsWith("="));
    return { at, text: "", binary: payloadData.length / 4 * 3 - padding };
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
    "Network.eventSourceMessageReceived": ({ eventName, data }) => ({
      messages: [{ at: Date.now(), event: cut(eventName, 100), text: cut(data, MAX_MESSAGE) }]
    })
  };
  function socketNews(tab, method, params, target) {
    const news = HANDLERS2[method]?.(params, tab, target);
    return news && [{ ...news, id: params.requestId }];
  }

  // worker/logs.ts
  var MAX_LINES = 1e3;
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
      notify("event.logs", { ...batch, skippedConsole: extra.length, credentials: takeCredentials(batch.tab) });
    }
    batches.clear();
  }
  function batchOf(tab) {
    const batch = batches.get(tab) ?? { tab, console: [], network: [] };
    batches.set(tab, batch);
    timer ??= setTimeout(flushLogs, BATCH_MS);
    return batch;
  }
  function addNews({ network }, news) {
    const earlier = news.messages && network.findLast(({ id, messages }) => id === news.id && messages);
    if (!earlier?.messages || !news.messages) return void network.push(news);
    if (earlier.messages.push(...news.messages) <= MAX_MESSAGES) return;
    earlier.messages.shift();
    earlier.skipped = (earlier.skipped ?? 0) + 1;
  }
  function logEvent(record2, method, params, target) {
    if (method.startsWith("Network.")) {
      const all = socketNews(record2.id, method, params, target) ?? exchanges(record2.id, method, params, target);
      for (const news of all) addNews(batchOf(record2.id), news);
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

  // worker/origins.ts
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
    for (const record2 of heldTabs()) if (record2.origin === OriginPending) void askOrigin(record2);
  }

  // worker/posted.ts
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
    const held4 = registry.tabs[tab];
    if (held4) update(held4, { posted: now });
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

  // worker/events.ts
  var MAX_REPORT = 2e6;
  function ifHeld(id, act) {
    const record2 = id === void 0 ? void 0 : registry.tabs[id];
    return record2 && act(record2);
  }
  function ifWatched(id, act) {
    return ifHeld(id, (record2) => withPerson(record2) || act(record2));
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
        ifHeld(id, linkedTabClosed);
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
        (added, removed) => ifHeld(removed, async ({ session, keep: keep3, visited, shared, once, leftAt }) => {
          forget(removed);
          hold(await chrome.tabs.get(added), { session, keep: keep3, visited, shared, once, leftAt });
        })
      )
    );
    chrome.tabs.onActivated.addListener(
      whenLoaded(
        ({ tabId, windowId }) => ifHeld(tabId, async (record2) => {
          maybeInFront.add(tabId);
          if ((await chrome.windows.get(windowId)).focused && !isFocusBorrowed()) update(record2, VISITED);
        })
      )
    );
    chrome.windows.onFocusChanged.addListener(
      whenLoaded(async (windowId) => {
        if (windowId !== registry.windowId) return;
        const [front] = await chrome.tabs.query({ windowId, active: true });
        if (!isFocusBorrowed()) ifHeld(front?.id, (record2) => update(record2, VISITED));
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
      event.addListener(whenLoaded((details) => ifHeld(details.tabId, (record2) => navigated(record2, stage, details))));
    }
  }
  function navigated(record2, stage, { frameId: frame2, url, error, documentLifecycle }) {
    if (documentLifecycle === "prerender") return;
    if (!withPerson(record2)) tellBridge(record2, stage, frame2, url, error);
    if (frame2 === 0 && (stage === "committed" || stage === "moved")) linkedTabMoved(record2, url, stage === "committed");
  }
  function tellBridge(record2, stage, frame2, url, error) {
    if (stage === "started") navigationBegins(record2, frame2, url);
    if (stage === "committed" || stage === "failed" && error !== ABORTED) {
      navigationEnds(record2, frame2);
      disconnect(record2.id, frame2 || void 0);
      if (frame2 === 0) update(record2, { url: url.slice(0, 8e3), crashed: false, ...newDocument(record2, url) });
    }
    if (stage === "committed" && frame2 === 0 && gate.open && !record2.leftAt) {
      if (record2.armed) expectArrival(record2);
      else if (Date.now() - record2.usedAt < 15e3) void attempt(connect2(record2, 0));
    }
    flushLogs();
    notify("event.navigation", { tab: record2.id, frame: frame2, stage, url: url.slice(0, 8e3), error });
  }
  function watchDebugger() {
    chrome.debugger.onEvent.addListener(
      whenLoaded(
        ({ tabId, sessionId }, method, params) => ifHeld(tabId, (record2) => debuggerSaid(record2, method, params, sessionId))
      )
    );
    chrome.debugger.onDetach.addListener(
      whenLoaded(({ tabId }, reason) => {
        ifHeld(tabId, detached);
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
    if (call3.name !== REPORT) return sessionId || announced(record2, call3.payload);
    if (call3.payload.length >= MAX_REPORT) return void 0;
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
  var BUILD = "bd2c31764d90798c";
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
      leases: true,
      tabs: heldTabs()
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

  // worker/ahead.ts
  var begun2 = /* @__PURE__ */ new WeakMap();
  async function thenBegin(lease, work, next, ask) {
    const turn = lease.requests;
    const result = await work;
    if (next && turn === lease.requests) {
      const answer2 = ask(next);
      void attempt(answer2);
      begun2.set(lease, { turn: turn + 1, request: JSON.stringify(next), answer: answer2 });
    }
    return result;
  }
  function answerBegun(lease, request) {
    const early = begun2.get(lease);
    begun2.delete(lease);
    return early?.turn === lease.requests && early.request === JSON.stringify(request) ? early.answer : void 0;
  }

  // worker/inputs.ts
  var HELD_MS = 40;
  var held3 = /* @__PURE__ */ new Map();
  function holdInputNews(tab, news) {
    release2(tab, !news.series);
    held3.set(tab, { ...news, timer: setTimeout(() => release2(tab, true), HELD_MS) });
  }
  function release2(tab, tell) {
    const news = held3.get(tab);
    if (!news) return;
    held3.delete(tab);
    clearTimeout(news.timer);
    if (tell && news.sighting) notify("event.sighted", { ...news.sighting, tab });
    if (tell) notify("event.input", { tab, id: news.lease, series: news.series });
  }
  async function withInputNews(tab, lease, answer2) {
    try {
      const result = await answer2;
      if (held3.get(tab)?.lease === lease?.id) release2(tab, false);
      return result;
    } catch (error) {
      release2(tab, true);
      throw error;
    }
  }

  // worker/jar.ts
  async function readCookies(record2, { url }) {
    await arm(record2);
    const { cookies } = await send(record2.id, "Network.getCookies", { urls: [url] });
    return {
      cookies: cookies.map((cookie) => ({ name: cut(cookie.name, 100), attributes: attributesOf(cookie) })),
      values: cookies.filter(({ httpOnly }) => httpOnly).map(({ value }) => value)
    };
  }

  // worker/load.ts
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
    if (!record2.armed && !ignoreCache) {
      const inPage = { target: { tabId: record2.id }, injectImmediately: true };
      if (await attempt(chrome.scripting.executeScript({ ...inPage, func: () => true }))) {
        await attempt(chrome.scripting.executeScript({ ...inPage, func: () => location.reload() }));
        return;
      }
    }
    await arm(record2);
    await send(record2.id, "Page.reload", { ignoreCache });
  }

  // worker/helpers.ts
  var NAMES_ONE = /(?<![\w$.])\$[$x0]?(?![\w${])/;
  function lend(element) {
    const $x = (path, root = document) => {
      const found2 = document.evaluate(path, root);
      if (found2.resultType === found2.NUMBER_TYPE) return found2.numberValue;
      if (found2.resultType === found2.STRING_TYPE) return found2.stringValue;
      if (found2.resultType === found2.BOOLEAN_TYPE) return found2.booleanValue;
      const nodes = document.evaluate(path, root, null, found2.ORDERED_NODE_SNAPSHOT_TYPE);
      return Array.from({ length: nodes.snapshotLength }, (_, at) => nodes.snapshotItem(at));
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

  // worker/script.ts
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
      if (typeof value !== "object" || value === null) return outcome(String(value));
      const text = JSON.stringify(value, plain);
      return outcome(text.startsWith('"') ? JSON.parse(text) : text);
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
    if (quiet && !record2.armed && !element) {
      const outcome = await withHelpers(record2.id, code, () => runWithoutDebugger(setting, code, lease));
      if (outcome) return outcome;
    }
    await arm(record2);
    const subject = element && await inPageWorld(record2.id, await handleOf(record2, element));
    lease.check();
    try {
      return await withHelpersInConsole(record2.id, code, subject, () => runInConsole({ ...setting, ...subject }, code));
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
      // The console reads {a: 1} as an object, not as a block.
      expression: /^\s*\{\s*(["'\w$]+\s*[:,]|\.\.\.)[\s\S]*\}\s*$/.test(code) ? `(${code}
)` : code,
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
    if (/^SyntaxError: Illegal return/.test(value.description ?? "") && exceptionDetails) {
      return runInConsole(setting, `(async () => {${code}
})()`);
    }
    if (!value.objectId) return fromText(value.description ?? String(value.value), limit, !!exceptionDetails);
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
  async function runWithoutDebugger(setting, code, lease) {
    const { tabId, limit } = setting;
    const evaluate = globalThis.pillionEvaluate;
    if (!evaluate) return runAsUserScript(setting, code);
    const target = { tabId };
    let injected;
    try {
      [injected] = await chrome.scripting.executeScript({
        target,
        world: "MAIN",
        injectImmediately: true,
        func: evaluate,
        args: [code, String(present), limit]
      });
    } catch (error) {
      if (isChromeError(error, "noAccess")) return void 0;
      throw new Failure("navigated", messageOf(error));
    }
    if (!injected?.result) throw new Failure("navigated", "The page was replaced.");
    if (injected.result !== "barred") return injected.result;
    lease.check();
    return runAsUserScript(setting, code);
  }
  async function runAsUserScript({ tabId, limit }, code) {
    if (!chrome.userScripts?.execute || /[;\n]./.test(code.trim())) return void 0;
    const wrapped = `(${present})((async () => (${code.replace(/[\s;]+$/, "")}
))(), ${limit})`;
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
  for (let i = 0; i < chars.length; i++) {
    const c = chars.charCodeAt(i);
    intToChar[i] = c;
    charToInt[c] = i;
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
    for (let i = unsortedIndex; i < mappings.length; i = nextUnsortedSegmentLine(mappings, i + 1)) {
      mappings[i] = sortSegments(mappings[i], owned);
    }
    return mappings;
  }
  function nextUnsortedSegmentLine(mappings, start) {
    for (let i = start; i < mappings.length; i++) {
      if (!isSorted(mappings[i])) return i;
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
    for (let i = index + 1; i < haystack.length; index = i++) {
      if (haystack[i][COLUMN] !== needle) break;
    }
    return index;
  }
  function lowerBound(haystack, needle, index) {
    for (let i = index - 1; i >= 0; index = i--) {
      if (haystack[i][COLUMN] !== needle) break;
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
  function parse2(map) {
    return typeof map === "string" ? JSON.parse(map) : map;
  }
  var FlattenMap = function(map, mapUrl) {
    const parsed = parse2(map);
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
    for (let i = 0; i < sections.length; i++) {
      const { map, offset } = sections[i];
      let sl = stopLine;
      let sc = stopColumn;
      if (i + 1 < sections.length) {
        const nextOffset = sections[i + 1].offset;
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
        lineOffset + offset.line,
        columnOffset + offset.column,
        sl,
        sc
      );
    }
  }
  function addSection(input, mapUrl, mappings, sources, sourcesContent, names, ignoreList, lineOffset, columnOffset, stopLine, stopColumn) {
    const parsed = parse2(input);
    if ("sections" in parsed) return recurse(...arguments);
    const map = new TraceMap(parsed, mapUrl);
    const sourcesOffset = sources.length;
    const namesOffset = names.length;
    const decoded = decodedMappings(map);
    const { resolvedSources, sourcesContent: contents, ignoreList: ignores } = map;
    append(sources, resolvedSources);
    append(names, map.names);
    if (contents) append(sourcesContent, contents);
    else for (let i = 0; i < resolvedSources.length; i++) sourcesContent.push(null);
    if (ignores) for (let i = 0; i < ignores.length; i++) ignoreList.push(ignores[i] + sourcesOffset);
    for (let i = 0; i < decoded.length; i++) {
      const lineI = lineOffset + i;
      if (lineI > stopLine) return;
      const out = getLine(mappings, lineI);
      const cOffset = i === 0 ? columnOffset : 0;
      const line = decoded[i];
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
    for (let i = 0; i < other.length; i++) arr.push(other[i]);
  }
  function getLine(arr, index) {
    for (let i = arr.length; i <= index; i++) arr[i] = [];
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
      const parsed = parse2(map);
      const { version, file, names, sourceRoot, sources, sourcesContent } = parsed;
      this.version = version;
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

  // worker/sourcemaps.ts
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
    const scripts = record2.armed && urls.length && await attempt(liveScripts(record2, urls)) || [];
    const find = async (file) => {
      const live = !file.gone && scripts.findLast(({ url }) => url === file.url);
      if (!live) return file.refetch ? refetch(file) : {};
      if (!live.hasSourceURL && (live.startLine || live.startColumn)) return {};
      const home = live.hasSourceURL ? live.embedderName ?? "" : live.url;
      return { ...await followMap(live.sourceMapURL, home, file), length: live.length };
    };
    return Promise.all(files.map(find));
  }

  // worker/styles.ts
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
        const selectors = matchingSelectors.map((at) => rule.selectorList.selectors[at]);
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
      tracing.origins = positions.map((at) => ({ ...at, source: named, text: lines[at.line - 1]?.trim().slice(0, 200) }));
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
    for (const [at, declaration] of valid.entries())
      if (result.value?.[at]?.length) declaration.longhands = result.value[at];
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

  // worker/methods.ts
  function handleInTab(method, run) {
    handle(method, ((params) => {
      gate.check();
      const record2 = held2(params.tab);
      if (withPerson(record2)) throw new Failure("refused", `Tab ${record2.id} is with the person until they press Done.`);
      update(record2, { handOver: void 0 });
      record2.usedAt = Date.now();
      if (params.lease?.acts && !isActing(record2.id)) sampleFocus();
      const lease = enterLease(record2.id, params.lease);
      const begin2 = async () => {
        lease.check();
        return run(record2, params, lease);
      };
      const waits = [fenced(), lettersDelivered(), keepDrawing()].filter(Boolean);
      return lease.track(waits.length ? Promise.all(waits).then(begin2) : begin2());
    }));
  }
  function serveBridge() {
    handle("worker.gate", async ({ on }) => {
      if (on) gate.open = true;
      else await closeGate();
    });
    handle("worker.reload", async () => {
      await Promise.all(heldTabs().map(release));
      await carryAcrossReload();
      setTimeout(() => chrome.runtime.reload(), 20);
    });
    handle("tab.create", (spec) => {
      gate.check();
      return openTab(spec);
    });
    handle("tab.leave", async ({ tab }) => {
      await orphan(held2(tab));
      void attempt(closeSurplus());
    });
    handle("window.closeLeft", closeLeft);
    handle("window.focus", whereIsFocus);
    handle("tab.endLease", ({ tab, id }) => endLease(tab, id));
    handle("tab.disarm", ({ tab }) => release(held2(tab)));
    handle("tab.assign", ({ tab, session }) => update(held2(tab), { session, leftAt: void 0, usedAt: Date.now() }));
    handle("tab.note", ({ tab, ...note }) => update(held2(tab), note));
    handleInTab("tab.close", async (record2) => {
      await closeTab(record2);
      linkedTabClosed(record2);
    });
    handleInTab("tab.arm", arm);
    handleInTab("tab.show", ({ id }) => raise(id));
    handleInTab(
      "tab.commands",
      (record2, { commands, next }, lease) => thenBegin(lease, sendAll(record2, commands, lease), next, (request) => callPage(record2, request, lease))
    );
    handleInTab(
      "tab.page",
      (record2, request, lease) => withInputNews(record2.id, request.lease, answerBegun(lease, request) ?? callPage(record2, request, lease))
    );
    handleInTab("tab.arrive", awaitArrival);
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

  // worker/popups.ts
  var NEWS_MS = 300;
  var announced2 = /* @__PURE__ */ new WeakMap();
  var created2 = /* @__PURE__ */ new WeakMap();
  function watchPopups() {
    chrome.webNavigation.onCreatedNavigationTarget.addListener(
      whenLoaded(async ({ sourceTabId, tabId, timeStamp }) => {
        const opener = registry.tabs[sourceTabId];
        if (!opener || opener.leftAt || withPerson(opener)) return;
        created2.set(opener, timeStamp);
        if (opener.shared && !await wasOpenedByCall(opener, timeStamp)) return;
        await fenceDuring(tabId, () => adopt(opener, tabId, timeStamp));
      })
    );
  }
  async function wasOpenedByCall(opener, openedAt) {
    const isAnnounced = () => (announced2.get(opener) ?? 0) > openedAt - NEWS_MS;
    if (!isAnnounced() && isActing(opener.id)) await sleep(NEWS_MS);
    return isAnnounced() && announced2.delete(opener);
  }
  function popupOpened(opener) {
    announced2.set(opener, Date.now());
    return undoReuse(opener);
  }
  var showAgain = (tabId) => tabId ? attempt(chrome.tabs.update(tabId, { active: true })) : showPlaceholder();
  async function adopt(opener, tabId, openedAt) {
    const before = placeBefore(openedAt, tabId);
    const isApart = (await chrome.tabs.get(tabId)).windowId !== registry.windowId;
    if (before.tabId === opener.id) return holdPopup(opener, tabId);
    notify("event.disturbance", { session: opener.session, kind: "focus" });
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
    if (opener.armed) await attempt(Promise.resolve(arm(record2)));
  }
  async function undoReuse(opener) {
    const askedAt = Date.now();
    const before = placeBefore(askedAt);
    await sleep(NEWS_MS);
    if ((created2.get(opener) ?? 0) > askedAt - NEWS_MS || withPerson(opener)) return;
    if (before.windowId === registry.windowId || registry.windowId === void 0) return;
    if (!(await chrome.windows.get(registry.windowId)).focused) return;
    notify("event.disturbance", { session: opener.session, kind: "focus" });
    await handFocusBack(before, showPlaceholder, async () => void 0);
  }

  // worker/news.ts
  function watchPages() {
    onPageNews(hear2);
    onLeaseEnd((tab, lease) => {
      endLeaseInPages(tab, lease.id);
      updateFence();
    });
  }
  function hear2(record2, message, frame2) {
    switch (message.news) {
      case "input":
        setPersonTurn(record2.id, false);
        updateFence();
        return holdInputNews(record2.id, message);
      case "shown":
        return notify("event.shown", { tab: record2.id, keys: message.keys });
      case "sighted":
        return notify("event.sighted", { ...message.sighting, tab: record2.id });
      case "person":
        setPersonTurn(record2.id, true);
        return updateFence();
      case "link":
        return openLink(record2, frame2, message.origin, message);
      case "report":
        return hearReport(record2, message, message.origin);
      case "copied":
        return keepClip(record2, message.clip);
      case "emptyPaste":
        return reportIncident(record2, "emptyPaste", "");
      case "popup":
        return popupOpened(record2);
      case "download":
        return pageBeginsDownload(record2, message.url);
      case "secrets":
        return notify("event.secrets", { tab: record2.id, typed: message.typed, hidden: message.hidden });
    }
  }

  // worker/notices.ts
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

  // worker/ownership.ts
  var POPUP_NEWS_MS = 60;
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
  var isStranger = (tab) => !!tab.id && !registry.tabs[tab.id] && !isBeingAdopted(tab.id) && !isPlaceholder(tab);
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
  function evictStrangers() {
    return inTurn(async () => {
      const { windowId } = registry;
      const window2 = windowId === void 0 ? void 0 : await attempt(chrome.windows.get(windowId, { populate: true }));
      const strangers = window2?.tabs?.filter(isStranger) ?? [];
      if (windowId === void 0 || !strangers.length) return true;
      const placeholder = await ensurePlaceholder(windowId);
      for (const { id = 0, active } of strangers) await moveToPerson(id, active);
      if (strangers.some(({ active }) => active)) await chrome.tabs.update(placeholder, { active: true });
      return true;
    });
  }
  async function tidyWindow() {
    await sleep(POPUP_NEWS_MS);
    for (let tries = 0; tries < DRAG_RETRIES && !await attempt(evictStrangers()); tries++) await sleep(DRAG_RETRY_MS);
  }
  async function catchUp() {
    const own = heldTabs().filter(({ shared }) => !shared);
    for (const { windowId, id } of own.length ? await chrome.tabs.query({ windowType: "normal" }) : []) {
      const record2 = own.find((held4) => held4.id === id);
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

  // worker/person.ts
  var THUMBNAIL_WIDTH = 416;
  function servePerson() {
    handle("window.show", ({ tab }) => tab ? raise(held2(tab).id) : raiseWindow());
    handle("session.thumbnail", ({ session }) => thumbnail(session));
    handle("tab.handover", setHandOver);
    handle("person.tabs", ownTabs);
    handle("person.borrow", ({ tab, session, once }) => {
      gate.check();
      return lend2(tab, session, once);
    });
  }
  async function ownTabs() {
    gate.check();
    const tabs2 = await chrome.tabs.query({ url: ["http://*/*", "https://*/*"] });
    return tabs2.filter(({ id = 0, incognito }) => !incognito && !registry.tabs[id]).sort((a, b) => (b.lastAccessed ?? 0) - (a.lastAccessed ?? 0)).map((tab, at) => ({
      id: tab.id ?? 0,
      title: describe(tab).title,
      url: new URL(describe(tab).url).origin,
      latest: at === 0
    }));
  }
  async function share(tabId, session) {
    await call("popup.share", { session });
    await lend2(tabId, session);
    notify("event.sharing", { tab: tabId, on: true });
  }
  async function lend2(tabId, session, once) {
    const tab = await chrome.tabs.get(tabId);
    if (!/^https?:/.test(tab.url ?? "")) throw new Failure("refused", "Only web pages can be shared.");
    const record2 = registry.tabs[tabId];
    if (record2 && !record2.leftAt) throw new Failure("refused", "Another session is using this tab.");
    hold(tab, { session, shared: true, once, ...VISITED, lastRef: record2?.lastRef });
  }
  async function unshare(tabId) {
    const record2 = registry.tabs[tabId];
    if (!record2?.shared) return;
    notify("event.sharing", { tab: tabId, on: false });
    await orphan(record2);
  }
  async function setHandOver({ tab, handOver }) {
    const record2 = held2(tab);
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
    if (!record2.link || !record2.armed || record2.dialog) return release(record2);
    disconnect(tab);
    await Promise.all([greetAnew(record2), greetFrames(record2)]);
  }
  async function thumbnail(session) {
    const [record2] = heldTabs().filter((tab) => tab.session === session && !tab.leftAt).sort((a, b) => b.usedAt - a.usedAt);
    if (!record2) return { absent: "No tabs" };
    if (withPerson(record2)) return { absent: "Handed to you" };
    if (!gate.open) return { absent: "Paused" };
    if (record2.dialog || record2.crashed) return { absent: record2.crashed ? "The tab crashed" : "A dialog is open" };
    if (!record2.armed) return { absent: "No live view while the debugger is off" };
    const { data } = await send(record2.id, "Page.captureScreenshot", { format: "jpeg", quality: 70 });
    const whole = await (await fetch(`data:image/jpeg;base64,${data}`)).blob();
    const bitmap = await createImageBitmap(whole, { resizeWidth: THUMBNAIL_WIDTH, resizeQuality: "high" });
    const canvas = new OffscreenCanvas(bitmap.width, bitmap.height);
    canvas.getContext("bitmaprenderer")?.transferFromImageBitmap(bitmap);
    const small = await canvas.convertToBlob({ type: "image/jpeg", quality: 0.85 });
    return {
      jpeg: btoa(Array.from(new Uint8Array(await small.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(""))
    };
  }

  // worker/remembered.ts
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

  // worker/restore.ts
  var FILLING_MS = 150;
  var START_MS = 5e3;
  var LEFT_LABEL = "Left by Pillion";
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
      for (const record2 of heldTabs().filter(({ shared }) => !shared)) {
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
    if (own.focused || heldTabs().some(({ leftAt }) => !leftAt)) return;
    if (!(await Promise.all(heldTabs().map(holdsWork))).includes(true)) await chrome.windows.remove(own.id);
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
    const groups = await attempt(chrome.tabGroups.query({ title: LEFT_LABEL })) ?? [];
    const sorted = { kept: [], spent: [], theirs: [] };
    for (const tab of tabs2) {
      const keep3 = groups.some(({ id }) => id === tab.groupId) || known[await digest(addressOf(tab))];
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
    await closeSurplus();
  }
  async function keep2(tabs2) {
    for (const tab of tabs2) {
      hold(tab, { session: "", leftAt: Date.now(), keep: true });
      await attempt(chrome.tabs.ungroup(tab.id));
      await moveIntoWindow(tab.id);
    }
  }
  async function started() {
    for (const { id, shared } of heldTabs()) if (!shared) await attempt(chrome.tabs.ungroup(id));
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

  // worker/surfaces.ts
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
      port2.onDisconnect.addListener(() => ports.delete(port2));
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
    const left = heldTabs().filter(({ leftAt }) => leftAt).length;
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
  serveFence();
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
