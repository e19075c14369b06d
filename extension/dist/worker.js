"use strict";
(() => {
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
    for (const call2 of waiting.values()) call2.reject(new Failure("link_lost", "The link to the tray broke."));
    waiting.clear();
    for (const listener of statusListeners) listener(link);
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
  function settle(id, answer) {
    const pending = waiting.get(id);
    waiting.delete(id);
    if (answer.error) pending?.reject(new Failure(answer.error.code, answer.error.message));
    else pending?.resolve(answer.result);
  }
  async function serve(method, { id, params }) {
    const askedOn = generation;
    let answer;
    try {
      const handler = handlers.get(method);
      if (!handler) throw new Failure("unknown_method", `The extension has no method ${method}. Reload it to update it.`);
      answer = { id, result: await handler(params) };
    } catch (error) {
      answer = { id, error: toWire(error) };
    }
    if (!id || askedOn !== generation) return;
    for (const flush of flushers) flush();
    try {
      transport?.(answer);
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
    const opened = chrome.runtime.connectNative(HOST);
    port = opened;
    opened.onMessage.addListener((message) => {
      retryMs = FIRST_RETRY_MS;
      if (message?.method === "link.changed") setLink(message.params, (out) => opened.postMessage(out));
      else receive(message);
    });
    opened.onDisconnect.addListener(() => {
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
  var Protocol = 1;
  var Version = "0.1.0";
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
        const frame = framed(message);
        return crypto.subtle.encrypt(numbered(++sent), outKey, frame);
      },
      async open(sealed) {
        const frame = await crypto.subtle.decrypt(numbered(++received), inKey, sealed);
        return JSON.parse(new TextDecoder().decode(new Uint8Array(frame, 4)));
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
    const frame = new Uint8Array(4 + json.length);
    new DataView(frame.buffer).setUint32(0, json.length, true);
    frame.set(json, 4);
    return frame;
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
      const read = async () => await keys.open(await next());
      send2({ id: 1, method: "hello", params: { protocol: Protocol, version: Version, role: "host" } });
      const { error } = await read();
      if (error) throw new Failure(error.code, error.message);
      clearTimeout(deadline);
      ping = setInterval(() => send2({ method: "ping" }), PING_MS);
      report({ up: true }, send2);
      for (let message = await read(); !signal.aborted; message = await read()) receive(message);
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
    const answer = parseChallenge(await next());
    if (answer.error?.code === "timeout") {
      throw new Failure("refused", "Pillion cannot read this pairing's secret. Unlock your keyring.");
    }
    if (answer.error) {
      throw new Failure("refused", "This pairing was revoked, or is not for a browser. Pair again in the options.");
    }
    const keys = await deriveKeys(pairing.secret, pairing.id, nonce, String(answer.nonce));
    if (!await keys.provesServer(String(answer.proof))) {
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
    let previous = Promise.resolve();
    return (message) => {
      const sealed = keys.seal(message);
      previous = previous.then(async () => socket.send(await sealed)).catch(() => socket.close());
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
    /** Set from the person's own input in the tab until the call's next. */
    personHasTurn = false;
    work = /* @__PURE__ */ new Set();
    /** Must pass just before anything is sent to the page, with no wait between the two. */
    check() {
      gate.check();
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
  var loaded = load();
  async function load() {
    const [{ saved }, { carried }, live, targets] = await Promise.all([
      chrome.storage.session.get("saved"),
      chrome.storage.local.get("carried"),
      chrome.tabs.query({}),
      chrome.debugger.getTargets()
    ]);
    const fresh = carried && Date.now() - carried.at < CARRY_MS ? carried.saved : void 0;
    Object.assign(registry, saved ?? fresh ?? { run: crypto.randomUUID() });
    if (carried) await chrome.storage.local.remove("carried");
    for (const record of heldTabs()) {
      const tab = live.find(({ id }) => id === record.id);
      if (!tab) delete registry.tabs[record.id];
      else if (!withPerson(record)) Object.assign(record, describe(tab));
      if (tab?.active) maybeInFront.add(record.id);
      record.armed &&= !!saved && targets.some((target) => target.tabId === record.id && target.attached);
      if (!record.armed) record.dialog = void 0;
    }
    await chrome.storage.session.set({ saved: registry });
  }
  var DESCRIBED = ["title", "url", "group", "discarded"];
  function describe(tab) {
    return {
      title: (tab.title ?? "").slice(0, 500),
      url: (tab.url || tab.pendingUrl || "about:blank").slice(0, 8e3),
      group: tab.groupId > 0 ? tab.groupId : void 0,
      discarded: tab.discarded
    };
  }
  function heldTabs() {
    return Object.values(registry.tabs);
  }
  function held2(id) {
    const record = registry.tabs[id];
    if (!record) throw new Failure("no_tab", `Tab ${id} is not one of Pillion's tabs.`);
    return record;
  }
  function withPerson({ handOver }) {
    return !!handOver && !handOver.outcome;
  }
  function hold(tab, fields) {
    if (tab.id === void 0) throw new Failure("no_tab", "The browser gave the tab no id.");
    const record = { id: tab.id, usedAt: Date.now(), ...describe(tab), ...fields };
    registry.tabs[record.id] = record;
    if (tab.active) maybeInFront.add(record.id);
    notify("event.tab", record);
    save();
    return record;
  }
  function update(record, changes) {
    const differs = (key) => record[key] !== changes[key];
    if (registry.tabs[record.id] !== record || !Object.keys(changes).some(differs)) return;
    Object.assign(record, changes);
    notify("event.tab", record);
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
  var changed;
  function onChange(listener) {
    changed = listener;
  }
  function save() {
    if (saving) return;
    saving = true;
    queueMicrotask(() => {
      saving = false;
      changed?.();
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
  var MAX_ADDRESS = 500;
  var requests = [];
  var unclaimed = [];
  var owners = /* @__PURE__ */ new Map();
  var isFor = (url, item) => [item.url, item.finalUrl].some((own) => own.slice(0, MAX_ADDRESS) === url);
  function downloadBegins(record, url) {
    expect(record, url);
  }
  function pageBeginsDownload(record, url) {
    if (!record.armed) expect(record, url);
  }
  function navigationBegins(record, frame, url) {
    if (!record.armed) expect(record, url, frame);
  }
  function navigationEnds(record, frame) {
    requests = requests.filter((request) => request.tab !== record.id || request.frame !== frame);
  }
  function expect(record, address, frame) {
    if (record.leftAt || record.shared && !isActing(record.id)) return;
    const url = address.slice(0, MAX_ADDRESS);
    dropExpired();
    const early = frame === void 0 && unclaimed.find(({ item }) => isFor(url, item));
    if (!early) return void requests.push({ tab: record.id, frame, url, at: Date.now() });
    unclaimed = unclaimed.filter((other) => other !== early);
    claim(record.id, early.item);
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
  function claim(tab, { id, url }) {
    owners.set(id, tab);
    notify("event.download", { tab, id, url: url.slice(0, 300) });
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

  // worker/pages.ts
  var connections = /* @__PURE__ */ new Map();
  var lastId2 = 0;
  var hear;
  function onPageNews(listener) {
    hear = listener;
  }
  async function callPage(record, request, lease = new Lease()) {
    const { port: port2, waiting: waiting2 } = await connect2(record, request.frame);
    lease.check();
    return new Promise((resolve, reject) => {
      const message = {
        id: ++lastId2,
        document: request.document,
        method: request.method,
        params: request.params,
        lease: request.lease,
        shared: record.shared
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
  function connect2(record, frame) {
    const frames = connections.get(record.id) ?? /* @__PURE__ */ new Map();
    connections.set(record.id, frames);
    const existing = frames.get(frame);
    if (existing) return existing;
    const drop = () => void (frames.get(frame) === opening && frames.delete(frame));
    const opening = open(record, frame, drop);
    frames.set(frame, opening);
    opening.catch(drop);
    return opening;
  }
  async function open(record, frameId, drop) {
    const injection = { target: { tabId: record.id, frameIds: [frameId] }, injectImmediately: true };
    let documentId;
    try {
      const [[injected]] = await Promise.all([
        chrome.scripting.executeScript({ ...injection, files: ["page.js"] }),
        record.armed || chrome.scripting.executeScript({ ...injection, files: ["tracker.js"], world: "MAIN" })
      ]);
      documentId = injected?.documentId;
    } catch (error) {
      if (isChromeError(error, "noTab")) throw error;
      const { status: status2, discarded } = await chrome.tabs.get(record.id);
      if (status2 === "unloaded" && !discarded)
        throw new Failure("crashed", "The tab has crashed. Navigate to load its page again, or close it.");
      throw new Failure(isChromeError(error, "noFrame") ? "stale" : "no_access", messageOf(error));
    }
    const port2 = chrome.tabs.connect(record.id, documentId ? { documentId } : { frameId });
    const connection = { port: port2, waiting: /* @__PURE__ */ new Map() };
    port2.onMessage.addListener((message) => {
      if ("news" in message) return void attempt(Promise.resolve(hear(record, message)));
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
  function disconnect(tabId, frame) {
    const frames = connections.get(tabId);
    for (const [id, opening] of frames ?? []) {
      if (frame !== void 0 && id !== frame) continue;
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
  function expectArrival(record) {
    expected.get(record.id)?.resolve(void 0);
    const mine = Promise.withResolvers();
    expected.set(record.id, mine);
    setTimeout(() => {
      mine.resolve(void 0);
      if (expected.get(record.id) === mine) expected.delete(record.id);
    }, HEAD_START_MS);
    const mayConnect = () => record.armed && gate.open && !record.leftAt && !withPerson(record);
    void mine.promise.then(() => setTimeout(() => mayConnect() && attempt(connect2(record, 0))));
  }
  function announced(record, payload) {
    expected.get(record.id)?.resolve(payload.length < MAX_ANNOUNCEMENT ? parse(payload) : void 0);
  }
  function parse(payload) {
    try {
      const { title, url, type, status: status2, busy, bare, viewport, scrollY, scrollHeight } = JSON.parse(payload);
      const { width, height } = viewport;
      const sound = [title, url, type].every((text) => typeof text === "string") && [status2 ?? 0, width, height, scrollY, scrollHeight].every(Number.isSafeInteger);
      return sound ? { title, url, type, status: status2, busy: !!busy, bare: !!bare, viewport: { width, height }, scrollY, scrollHeight } : void 0;
    } catch {
      return void 0;
    }
  }
  async function awaitArrival(record, { patience }) {
    const mine = expected.get(record.id);
    const info = await mine?.promise;
    if (info && expected.get(record.id) === mine && expected.delete(record.id)) return { info, busy: [] };
    const request = { tab: record.id, frame: 0, method: "page.arrive", params: { patience } };
    return (await callPage(record, request)).result;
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
  function add(tab, target, { id, origin, auxData }) {
    const targets = tabs.get(tab) ?? /* @__PURE__ */ new Map();
    const contexts = targets.get(target) ?? /* @__PURE__ */ new Map();
    const named = auxData?.isDefault && /^(https?|file):/.test(origin);
    contexts.set(id, { frame: auxData?.frameId, origin: named ? origin : void 0 });
    tabs.set(tab, targets.set(target, contexts));
  }
  function originsOf(tab, target, context) {
    const contexts = tabs.get(tab)?.get(target ?? "");
    const frame = context === void 0 ? void 0 : contexts?.get(context)?.frame;
    const origins = /* @__PURE__ */ new Set();
    for (const each of contexts?.values() ?? []) {
      if (each.origin && (context === void 0 || each.frame === frame)) origins.add(each.origin);
    }
    return [...origins];
  }

  // tracker/channel.ts
  var ARRIVED = "pillionArrived";

  // worker/window.ts
  var PLACEHOLDER = chrome.runtime.getURL("placeholder.html");
  var LEFT_LABEL = "Left by Pillion";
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
    const [before, { os }] = await Promise.all([
      attempt(chrome.windows.getLastFocused()),
      chrome.runtime.getPlatformInfo()
    ]);
    const shape = os === "linux" ? { state: "minimized" } : { width: 1280, height: 900 };
    const created2 = await chrome.windows.create({ url: PLACEHOLDER, focused: false, ...shape });
    if (created2?.id === void 0) throw new Failure("internal", "The browser would not open Pillion's window.");
    registry.windowId = created2.id;
    save();
    if (before?.focused && before.id !== void 0 && (await chrome.windows.get(created2.id)).focused) {
      await attempt(chrome.windows.update(before.id, { focused: true }));
    }
    return created2.id;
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
  async function stepBack(record) {
    if (!maybeInFront.delete(record.id)) return;
    const tab = await chrome.tabs.get(record.id);
    if (tab.active) maybeInFront.add(record.id);
    if (!tab.active || (await chrome.windows.get(tab.windowId)).focused) return;
    if (tab.windowId !== registry.windowId) {
      throw new Failure("debugger", "the tab is at the front of another window, which real input would raise");
    }
    await showPlaceholder();
  }
  function regroup(record, label = LEFT_LABEL) {
    const belongs = (other) => other !== record && !other.shared && (record.leftAt ? other.leftAt : !other.leftAt && other.session === record.session);
    return attempt(
      inTurn(async () => {
        const { windowId } = await chrome.tabs.get(record.id);
        if (windowId !== registry.windowId) return;
        const groups = await chrome.tabGroups.query({ windowId });
        const usable = (id) => groups.some((group2) => group2.id === id && group2.title === LEFT_LABEL === !!record.leftAt);
        const existing = heldTabs().find((other) => belongs(other) && usable(other.group))?.group;
        const place = existing === void 0 ? { createProperties: { windowId } } : { groupId: existing };
        const group = await chrome.tabs.group({ tabIds: record.id, ...place });
        update(record, { group });
        if (existing === void 0) {
          await chrome.tabGroups.update(group, { title: label, color: record.leftAt ? "grey" : "cyan" });
        }
      })
    );
  }
  async function raise(tabId) {
    const tab = await chrome.tabs.update(tabId, { active: true });
    if (tab) await chrome.windows.update(tab.windowId, { focused: true });
  }
  function raiseWindow() {
    return inTurn(async () => {
      await chrome.windows.update(await ensureWindow(), { focused: true });
    });
  }
  function closeWindowIfEmpty() {
    return inTurn(async () => {
      if (registry.windowId === void 0) return;
      const [window, all] = await Promise.all([
        attempt(chrome.windows.get(registry.windowId, { populate: true })),
        chrome.windows.getAll()
      ]);
      if (all.length > 1 && window && !window.focused && window.tabs?.every(isPlaceholder)) {
        await chrome.windows.remove(registry.windowId);
      }
    });
  }

  // worker/debugger.ts
  var ALLOWED = /* @__PURE__ */ new Set([
    "Input.dispatchDragEvent",
    "Input.dispatchKeyEvent",
    "Input.dispatchMouseEvent",
    "Input.insertText",
    "Input.setInterceptDrags",
    "Network.getResponseBody",
    "Emulation.setDeviceMetricsOverride",
    "Page.captureScreenshot",
    "Page.getLayoutMetrics",
    "Page.getNavigationHistory",
    "Page.handleJavaScriptDialog",
    "Page.navigate",
    "Page.navigateToHistoryEntry"
  ]);
  var FALLBACK_VIEWPORT = { width: 1280, height: 800 };
  var arming = /* @__PURE__ */ new Map();
  var pressedAt = /* @__PURE__ */ new Map();
  var captures = /* @__PURE__ */ new Map();
  var trackerSource;
  function send(tabId, method, params, sessionId) {
    const run = () => chrome.debugger.sendCommand({ tabId, sessionId }, method, params);
    if (method !== "Page.captureScreenshot") return run();
    const capture = (captures.get(tabId)?.then(run, run) ?? run()).finally(() => {
      if (captures.get(tabId) === capture) captures.delete(tabId);
    });
    captures.set(tabId, capture);
    return capture;
  }
  function arm(record) {
    if (record.armed) return void 0;
    const started = arming.get(record.id) ?? attach(record).finally(() => arming.delete(record.id));
    arming.set(record.id, started);
    return started;
  }
  async function attach(record) {
    try {
      await chrome.debugger.attach({ tabId: record.id }, "1.3");
      notify("event.disturbance", { session: record.session, kind: "attach" });
    } catch (error) {
      if (!isChromeError(error, "alreadyAttached")) throw explain(error);
    }
    try {
      const { width = 0, height = 0 } = await chrome.tabs.get(record.id);
      const viewport = record.viewport ?? (width < 200 || height < 200 ? FALLBACK_VIEWPORT : void 0);
      await Promise.all([
        instrument(record.id),
        send(record.id, "Emulation.setFocusEmulationEnabled", { enabled: true }),
        // Its frames are never acknowledged, so it costs nothing; without it a hidden tab barely paints.
        send(record.id, "Page.startScreencast", { format: "jpeg", quality: 1, maxWidth: 16, maxHeight: 16 }),
        viewport && send(record.id, "Emulation.setDeviceMetricsOverride", { ...viewport, deviceScaleFactor: 0, mobile: false })
      ]);
      gate.check();
    } catch (error) {
      await attempt(chrome.debugger.detach({ tabId: record.id }));
      throw explain(error);
    }
    update(record, { armed: true });
  }
  async function instrument(tabId, sessionId) {
    trackerSource ??= fetch(chrome.runtime.getURL("tracker.js")).then((response) => response.text());
    const commands = [
      ["Page.enable"],
      ["Runtime.addBinding", { name: ARRIVED }],
      ["Page.addScriptToEvaluateOnNewDocument", { source: await trackerSource, runImmediately: true }],
      ["Runtime.enable"],
      ["Log.enable"],
      ["Network.enable", { maxTotalBufferSize: 16 << 20, maxResourceBufferSize: 4 << 20, maxPostDataSize: 16 << 10 }],
      // Having new frames wait for the debugger would also stop every web worker, for good.
      [
        "Target.setAutoAttach",
        { autoAttach: true, flatten: true, waitForDebuggerOnStart: false, filter: [{ type: "iframe" }] }
      ]
    ];
    await Promise.all(commands.map(([method, params]) => send(tabId, method, params, sessionId)));
  }
  async function disarm(record) {
    if (!record.armed || record.dialog) return;
    releaseButton(record.id);
    detached(record);
    await attempt(chrome.debugger.detach({ tabId: record.id }));
  }
  function releaseButton(tabId) {
    const point = pressedAt.get(tabId);
    pressedAt.delete(tabId);
    if (point) void attempt(send(tabId, "Input.dispatchMouseEvent", { ...point, type: "mouseReleased", buttons: 0 }));
  }
  function detached(record) {
    pressedAt.delete(record.id);
    forgetContexts(record.id);
    update(record, { armed: false, dialog: void 0, disarmedAt: Date.now() });
  }
  async function sendAll(record, commands, lease) {
    const barred = commands.find(({ method }) => !ALLOWED.has(method));
    if (barred) throw new Failure("refused", `The extension does not send ${barred.method}.`);
    await arm(record);
    if (commands.some(mayRaiseWindow)) await stepBack(record);
    lease.check();
    for (const { params } of commands) {
      const type = params?.type;
      if (type === "mousePressed") pressedAt.set(record.id, params);
      if (type === "mouseReleased") pressedAt.delete(record.id);
    }
    try {
      return await Promise.all(commands.map(({ method, params, target }) => send(record.id, method, params, target)));
    } catch (error) {
      throw new Failure(isChromeError(error, "pageGone") ? "navigated" : "internal", protocolMessage(error));
    }
  }
  function mayRaiseWindow({ method }) {
    return method.startsWith("Input.");
  }
  function explain(error) {
    if (error instanceof Failure || isChromeError(error, "noTab")) return error;
    if (isChromeError(error, "foreignFrame")) {
      return new Failure("debugger", "another extension, such as a password manager, has put its own frame in this page");
    }
    return new Failure("debugger", `the browser refused: ${protocolMessage(error)}`);
  }

  // worker/logs.ts
  var MAX_LINES = 1e3;
  var MAX_TEXT = 2e3;
  var MAX_BODY = 16384;
  var MAX_HEADERS = 60;
  var BATCH_MS = 25;
  var batches = /* @__PURE__ */ new Map();
  var timer;
  beforeAnswers(flushLogs);
  function flushLogs() {
    clearTimeout(timer);
    timer = void 0;
    for (const batch of batches.values()) {
      const extra = batch.console.splice(0, Math.max(0, batch.console.length - MAX_LINES));
      notify("event.logs", { ...batch, skippedConsole: extra.length });
    }
    batches.clear();
  }
  function batchOf(tab) {
    const batch = batches.get(tab) ?? { tab, console: [], network: [] };
    batches.set(tab, batch);
    timer ??= setTimeout(flushLogs, BATCH_MS);
    return batch;
  }
  function cut(text, limit = MAX_TEXT) {
    return text.length > limit ? `${text.slice(0, limit).toWellFormed()}\u2026 (${text.length - limit} more characters cut)` : text;
  }
  function logEvent(record, method, params, target) {
    followContexts(record.id, method, params, target);
    const line = consoleLine(method, params);
    if (line && line.at >= (record.disarmedAt ?? 0)) {
      const origins = originsOf(record.id, target, line.context);
      batchOf(record.id).console.push({ level: line.level, text: cut(line.text), source: line.source, origins });
    }
    for (const news of exchanges(method, params, target)) batchOf(record.id).network.push(news);
    if (method === "Page.frameNavigated" && !target) {
      const { frame } = params;
      if (frame.parentId) return;
      batchOf(record.id).console.push({ level: "page", text: frame.loaderId });
      flushLogs();
    }
  }
  function position(at) {
    if (!at?.url) return void 0;
    const numbers = [at.lineNumber, at.columnNumber].filter((n) => n !== void 0).map((n) => `:${n + 1}`);
    return cut(at.url, 300) + numbers.join("");
  }
  function consoleLine(method, params) {
    switch (method) {
      case "Runtime.consoleAPICalled": {
        const { type, args, stackTrace, timestamp, executionContextId } = params;
        const level = type === "assert" ? "error" : type;
        const caller = stackTrace?.callFrames.find(({ url }) => url && !url.startsWith(location.origin));
        return { level, text: format(args), source: position(caller), at: timestamp, context: executionContextId };
      }
      case "Runtime.exceptionThrown": {
        const { exceptionDetails: details, timestamp } = params;
        const text = details.exception ? `${details.text} ${show(details.exception)}` : details.text;
        return {
          level: "exception",
          text,
          source: position(details),
          at: timestamp,
          context: details.executionContextId ?? 0
        };
      }
      case "Log.entryAdded": {
        const { entry } = params;
        return { level: entry.level, text: entry.text, source: position(entry), at: entry.timestamp };
      }
    }
    return void 0;
  }
  function format(args) {
    const rest = args.map(show);
    if (args[0]?.type !== "string") return rest.join(" ");
    const first = rest.shift().replace(/%[sdifoOc]/g, (mark) => {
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
  function headers(all) {
    const kept = Object.entries(all).slice(0, MAX_HEADERS);
    return Object.fromEntries(kept.map(([name, value]) => [name, cut(value, 500)]));
  }
  function exchanges(method, params, target) {
    switch (method) {
      case "Network.requestWillBeSent": {
        const { requestId: id, request, redirectResponse: hop, type } = params;
        if (/^(data|chrome-extension):/.test(request.url)) return [];
        const sent = { id, target, type, url: cut(request.url), method: request.method };
        if (type === "Script" && !params.loaderId)
          Object.assign(sent, { type: "Worker", done: true });
        sent.document = params.documentURL.slice(0, 300);
        sent.requestHeaders = headers(request.headers);
        if (request.hasPostData)
          sent.requestBody = cut(request.postData ?? "(a file, or over 16 KB; not kept)", MAX_BODY);
        return hop ? [{ id, status: hop.status, responseHeaders: headers(hop.headers), done: true }, sent] : [sent];
      }
      case "Network.responseReceived": {
        const { requestId: id, response } = params;
        return [{ id, status: response.status, responseHeaders: headers(response.headers) }];
      }
      case "Network.loadingFinished":
        return [{ id: params.requestId, done: true }];
      case "Network.loadingFailed": {
        const { requestId: id, errorText, blockedReason } = params;
        return [{ id, done: true, error: errorText || `blocked (${blockedReason})` }];
      }
    }
    return [];
  }

  // worker/origins.ts
  var questions = /* @__PURE__ */ new WeakMap();
  function namesNoSite(url) {
    return /^(about:|data:|blob:null\/|$)/.test(url);
  }
  function newDocument(record, url) {
    if (!namesNoSite(url)) {
      questions.delete(record);
      return { origin: void 0, creator: void 0, empty: void 0 };
    }
    if (record.empty) return {};
    void askOrigin(record);
    return { origin: OriginPending };
  }
  async function askOrigin(record) {
    const question = {};
    questions.set(record, question);
    const injected = await attempt(
      chrome.scripting.executeScript({ target: { tabId: record.id }, injectImmediately: true, func: () => self.origin })
    );
    if (questions.get(record) !== question) return;
    const origin = injected?.[0]?.result ?? "";
    update(record, { origin: /^https?:/.test(origin) ? origin : record.creator });
  }
  function resumeOrigins() {
    for (const record of heldTabs()) if (record.origin === OriginPending) void askOrigin(record);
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
    const arrived = () => {
      for (const delay of [0, 1e3, 4e3]) setTimeout(() => attempt(resumeDroppedLoads()), delay);
    };
    chrome.runtime.onInstalled.addListener(arrived);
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
  var inUse = (record) => isActing(record.id) || !record.shared && Date.now() - record.usedAt < IN_USE_MS;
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

  // worker/tabs.ts
  var IDLE_MS = 5 * 6e4;
  var LEFT_MS = 10 * 6e4;
  var PROBE_MS = 3e3;
  var busyAt = Date.now();
  async function openTab({ session, label, opener, arm: armed }) {
    const record = hold(await createInactiveTab(), { session, opener, empty: true });
    await Promise.all([
      regroup(record, label),
      attempt(chrome.tabs.update(record.id, { autoDiscardable: false })),
      armed && attempt(Promise.resolve(arm(record)))
    ]);
    return record;
  }
  async function openLink(opener, url) {
    if (!gate.open || opener.leftAt || !/^https?:/.test(url)) return;
    const record = await openTab({ session: opener.session, label: "Pillion", opener: opener.id, arm: opener.armed });
    await fenced();
    await chrome.tabs.update(record.id, { url });
  }
  async function release(record) {
    if (!record.dialog) disconnect(record.id);
    await disarm(record);
  }
  async function closeGate() {
    gate.open = false;
    await Promise.all(heldTabs().map(({ id }) => stopWork(id)));
    if (!gate.open) await Promise.all(heldTabs().map(release));
  }
  function endCalls() {
    return Promise.all(
      heldTabs().map((record) => {
        releaseButton(record.id);
        return attempt(record.once ? orphan(record) : stopWork(record.id));
      })
    );
  }
  async function orphan(record) {
    update(record, { leftAt: record.leftAt ?? Date.now(), handOver: void 0 });
    await stopWork(record.id);
    if (!record.leftAt) return;
    await release(record);
    if (record.shared) return forget(record.id);
    await Promise.all([regroup(record), attempt(chrome.tabs.update(record.id, { autoDiscardable: !record.keep }))]);
  }
  async function closeTab(record) {
    await release(record);
    if (!record.shared) await chrome.tabs.remove(record.id);
    forget(record.id);
  }
  async function objectsToLeaving(record) {
    const answer = await Promise.race([
      attempt(callPage(record, { tab: record.id, frame: 0, method: "page.leave", params: {} })),
      sleep(PROBE_MS)
    ]);
    return !!answer?.result?.objects;
  }
  async function sweep() {
    for (const record of heldTabs()) {
      busyAt = Date.now();
      if (record.leftAt && !record.keep && !record.dialog && Date.now() - record.leftAt > LEFT_MS) {
        if (await objectsToLeaving(record)) update(record, { keep: true });
        else if (record.leftAt) await attempt(closeTab(record));
      }
      if (Date.now() - record.usedAt > IDLE_MS && !isActing(record.id)) await release(record);
    }
    if (Date.now() - busyAt > IDLE_MS) await closeWindowIfEmpty();
  }

  // worker/events.ts
  function ifHeld(id, act) {
    const record = id === void 0 ? void 0 : registry.tabs[id];
    return record && act(record);
  }
  function ifWatched(id, act) {
    return ifHeld(id, (record) => withPerson(record) || act(record));
  }
  function redescribe(record, tab) {
    const now = describe(tab);
    const hidesSite = namesNoSite(now.url) && !namesNoSite(record.url);
    update(record, hidesSite ? { ...now, ...newDocument(record, now.url) } : now);
  }
  function watchTabs() {
    chrome.tabs.onUpdated.addListener(whenLoaded((id, _, tab) => ifWatched(id, (record) => redescribe(record, tab))));
    chrome.tabs.onRemoved.addListener(
      whenLoaded((id) => {
        disconnect(id);
        forgetContexts(id);
        forgetLease(id);
        forget(id);
      })
    );
    chrome.tabs.onReplaced.addListener(
      whenLoaded(
        (added, removed) => ifHeld(removed, async ({ session, keep, visited, shared, once, leftAt }) => {
          forget(removed);
          hold(await chrome.tabs.get(added), { session, keep, visited, shared, once, leftAt });
        })
      )
    );
    chrome.tabs.onActivated.addListener(
      whenLoaded(
        ({ tabId, windowId }) => ifHeld(tabId, async (record) => {
          maybeInFront.add(tabId);
          if ((await chrome.windows.get(windowId)).focused) update(record, VISITED);
        })
      )
    );
    chrome.windows.onFocusChanged.addListener(
      whenLoaded(async (windowId) => {
        if (windowId !== registry.windowId) return;
        const [front] = await chrome.tabs.query({ windowId, active: true });
        ifHeld(front?.id, (record) => update(record, VISITED));
      })
    );
    chrome.tabs.onAttached.addListener(
      whenLoaded(
        (id, { newWindowId }) => ifHeld(id, (record) => newWindowId === registry.windowId || update(record, VISITED))
      )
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
      event.addListener(whenLoaded((details) => ifWatched(details.tabId, (record) => navigated(record, stage, details))));
    }
  }
  function navigated(record, stage, { frameId: frame, url, error, documentLifecycle }) {
    if (documentLifecycle === "prerender") return;
    if (stage === "started") navigationBegins(record, frame, url);
    if (stage === "committed" || stage === "failed" && error !== ABORTED) {
      navigationEnds(record, frame);
      disconnect(record.id, frame || void 0);
      if (frame === 0) update(record, { url: url.slice(0, 8e3), crashed: false, ...newDocument(record, url) });
    }
    if (stage === "committed" && frame === 0 && gate.open && !record.leftAt) {
      if (record.armed) expectArrival(record);
      else if (Date.now() - record.usedAt < 15e3) void attempt(connect2(record, 0));
    }
    flushLogs();
    notify("event.navigation", { tab: record.id, frame, stage, url: url.slice(0, 8e3), error });
  }
  function watchDebugger() {
    chrome.debugger.onEvent.addListener(
      whenLoaded(
        ({ tabId, sessionId }, method, params) => ifHeld(tabId, (record) => debuggerSaid(record, method, params, sessionId))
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
  function debuggerSaid(record, method, params, sessionId) {
    switch (method) {
      case "Target.attachedToTarget":
        return instrument(record.id, params.sessionId);
      case "Page.javascriptDialogOpening": {
        const { type, message, defaultPrompt, url } = params;
        update(record, {
          dialog: {
            type,
            message: message.slice(0, 2e3),
            default: defaultPrompt?.slice(0, 2e3),
            url: url.slice(0, 2e3)
          }
        });
        return type === "alert" && gate.open && send(record.id, "Page.handleJavaScriptDialog", { accept: true }, sessionId);
      }
      case "Page.javascriptDialogClosed":
        update(record, { dialog: void 0 });
        return (!gate.open || record.leftAt || withPerson(record)) && release(record);
      case "Runtime.bindingCalled":
        return sessionId || announced(record, params.payload);
      case "Page.downloadWillBegin":
        return downloadBegins(record, params.url);
      case "Input.dragIntercepted":
        return notify("event.drag", { tab: record.id, data: params.data });
      case "Inspector.targetCrashed":
        return sessionId || update(record, { crashed: true, dialog: void 0 });
      default:
        return logEvent(record, method, params, sessionId);
    }
  }

  // worker/join.ts
  var BUILD = "87d8ec15493fdfc7";
  var identity = { id: "" };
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
    identity.id ||= await storedId();
    const agent = navigator.userAgentData;
    const brands = agent?.brands.map(({ brand }) => brand) ?? [];
    const admission = await call("worker.join", {
      protocol: Protocol,
      id: identity.id,
      run: registry.run,
      brand: brands.find((brand) => !/not.a.brand|chromium/i.test(brand)) ?? "Chromium",
      platform: agent?.platform ?? "",
      build: BUILD,
      version: Version,
      leases: true,
      tabs: heldTabs()
    });
    releaseHeld();
    if (admission.id === identity.id) return;
    identity.id = admission.id;
    await chrome.storage.local.set({ profile: identity.id });
  }
  async function storedId() {
    const { profile } = await chrome.storage.local.get("profile");
    if (profile) return profile;
    const created2 = crypto.randomUUID().replaceAll("-", "").slice(-16);
    await chrome.storage.local.set({ profile: created2 });
    return created2;
  }

  // worker/inputs.ts
  var HELD_MS = 40;
  var held3 = /* @__PURE__ */ new Map();
  function holdInputNews(tab, lease) {
    release2(tab, true);
    held3.set(tab, { lease, timer: setTimeout(() => release2(tab, true), HELD_MS) });
  }
  function release2(tab, tell) {
    const news = held3.get(tab);
    if (!news) return;
    held3.delete(tab);
    clearTimeout(news.timer);
    if (tell) notify("event.input", { tab, id: news.lease });
  }
  async function withInputNews(tab, lease, answer) {
    try {
      const result = await answer;
      if (held3.get(tab)?.lease === lease?.id) release2(tab, false);
      return result;
    } catch (error) {
      release2(tab, true);
      throw error;
    }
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
  function fromText(text, thrown) {
    return { value: text.slice(0, MAX_VALUE).toWellFormed(), length: text.length, thrown };
  }
  async function runScript(record, { code, quiet }, lease) {
    const outcome = quiet && !record.armed ? await runWithoutDebugger(record.id, code, lease) : void 0;
    if (outcome) return outcome;
    await arm(record);
    lease.check();
    try {
      return await runInConsole(record.id, code);
    } catch (error) {
      if (isChromeError(error, "scriptStopped"))
        return fromText(`It ran for ${RUN_LIMIT_MS / 1e3} s and was stopped.`, true);
      throw new Failure(isChromeError(error, "pageGone") ? "navigated" : "internal", messageOf(error));
    }
  }
  async function runInConsole(tabId, code) {
    const objectGroup = "pillion";
    const { result, exceptionDetails } = await send(tabId, "Runtime.evaluate", {
      // The console reads {a: 1} as an object, not as a block.
      expression: /^\s*\{\s*(["'\w$]+\s*[:,]|\.\.\.)[\s\S]*\}\s*$/.test(code) ? `(${code}
)` : code,
      replMode: true,
      awaitPromise: true,
      timeout: RUN_LIMIT_MS,
      objectGroup
    });
    const value = exceptionDetails?.exception ?? result;
    if (/^SyntaxError: Illegal return/.test(value.description ?? "") && exceptionDetails) {
      return runInConsole(tabId, `(async () => {${code}
})()`);
    }
    if (!value.objectId) return fromText(value.description ?? String(value.value), !!exceptionDetails);
    try {
      if (value.subtype === "error") return fromText(value.description ?? "Error", !!exceptionDetails);
      const shown = await send(tabId, "Runtime.callFunctionOn", {
        objectId: value.objectId,
        functionDeclaration: String(present),
        arguments: [{ objectId: value.objectId }, { value: MAX_VALUE }],
        awaitPromise: true,
        returnByValue: true
      });
      const outcome = shown.result.value;
      return { ...outcome, thrown: outcome.thrown || !!exceptionDetails };
    } finally {
      void attempt(send(tabId, "Runtime.releaseObjectGroup", { objectGroup }));
    }
  }
  function evaluate(code, presenter, limit) {
    const globalEval = globalThis.eval;
    let show3;
    try {
      show3 = globalEval(`(${presenter})`);
    } catch {
      return "barred";
    }
    const compile = (body) => {
      try {
        return globalEval(`(async () => {${body}
})`);
      } catch {
        return void 0;
      }
    };
    const run = async () => {
      const whole = code.replace(/[\s;]+$/, "");
      const expression = /^\s*(async\s+)?(function|class)\b/.test(whole) ? void 0 : compile(`return (${whole}
)`);
      if (expression) return expression();
      if (!/\b(await|return)\b/.test(code)) return globalEval(code);
      for (let at = whole.length - 1; at > 0; at--) {
        const split = ";\n}".includes(whole.charAt(at)) && compile(`${whole.slice(0, at + 1)};return (${whole.slice(at + 1)}
)`);
        if (split) return split();
      }
      return (compile(code) ?? (() => globalEval(code)))();
    };
    return show3(run(), limit);
  }
  async function runWithoutDebugger(tabId, code, lease) {
    const target = { tabId };
    let injected;
    try {
      [injected] = await chrome.scripting.executeScript({
        target,
        world: "MAIN",
        injectImmediately: true,
        func: evaluate,
        args: [code, String(present), MAX_VALUE]
      });
    } catch (error) {
      if (isChromeError(error, "noAccess")) return void 0;
      throw new Failure("navigated", messageOf(error));
    }
    if (!injected?.result) throw new Failure("navigated", "The page was replaced.");
    if (injected.result !== "barred") return injected.result;
    lease.check();
    return runAsUserScript(tabId, code);
  }
  async function runAsUserScript(tabId, code) {
    if (!chrome.userScripts?.execute || /[;\n]./.test(code.trim())) return void 0;
    const wrapped = `(${present})((async () => (${code.replace(/[\s;]+$/, "")}
))(), ${MAX_VALUE})`;
    const results = await attempt(
      chrome.userScripts.execute({ target: { tabId }, world: "MAIN", injectImmediately: true, js: [{ code: wrapped }] })
    );
    return results?.[0]?.result ?? void 0;
  }

  // worker/methods.ts
  function handleInTab(method, run) {
    handle(method, ((params) => {
      gate.check();
      const record = held2(params.tab);
      if (withPerson(record)) throw new Failure("refused", `Tab ${record.id} is with the person until they press Done.`);
      update(record, { handOver: void 0 });
      record.usedAt = Date.now();
      const lease = enterLease(record.id, params.lease);
      const begin = async () => {
        lease.check();
        return run(record, params, lease);
      };
      return lease.track(fenced()?.then(begin) ?? begin());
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
    handle("tab.leave", ({ tab }) => orphan(held2(tab)));
    handle("tab.endLease", ({ tab, id }) => endLease(tab, id));
    handle("tab.disarm", ({ tab }) => release(held2(tab)));
    handle("tab.assign", ({ tab, session, label }) => {
      update(held2(tab), { session, leftAt: void 0, usedAt: Date.now() });
      void regroup(held2(tab), label);
    });
    handle("tab.note", ({ tab, ...note }) => update(held2(tab), note));
    handleInTab("tab.close", closeTab);
    handleInTab("tab.arm", arm);
    handleInTab("tab.show", ({ id }) => raise(id));
    handleInTab("tab.commands", (record, { commands }, lease) => sendAll(record, commands, lease));
    handleInTab(
      "tab.page",
      (record, request, lease) => withInputNews(record.id, request.lease, callPage(record, request, lease))
    );
    handleInTab("tab.arrive", awaitArrival);
    handleInTab("tab.script", runScript);
    handleInTab("tab.load", async ({ id }, { url, hard }) => {
      if (url && !/^(https?|file|data|about):/.test(url))
        throw new Failure("refused", "The extension does not load that kind of address.");
      await (url ? chrome.tabs.update(id, { url }) : chrome.tabs.reload(id, { bypassCache: !!hard }));
    });
    handleInTab("tab.frames", async ({ id }) => {
      const frames = await chrome.webNavigation.getAllFrames({ tabId: id }) ?? [];
      return frames.filter((frame) => frame.parentFrameId >= 0 && frame.documentLifecycle === "active").map((frame) => ({
        id: frame.frameId,
        parent: frame.parentFrameId,
        url: frame.url.slice(0, 2e3),
        document: frame.documentId
      }));
    });
  }

  // worker/popups.ts
  var BLAME_MS = 300;
  var NEWS_MS = 300;
  var NONE = chrome.windows.WINDOW_ID_NONE;
  var focusHistory = [];
  var announced2 = /* @__PURE__ */ new WeakMap();
  function watchPopups() {
    void attempt(
      chrome.windows.getLastFocused().then(({ id = NONE, focused }) => focusHistory.unshift({ windowId: focused ? id : NONE, at: 0 }))
    );
    chrome.windows.onFocusChanged.addListener((windowId) => {
      if (focusHistory.push({ windowId, at: Date.now() }) > 20) focusHistory.shift();
    });
    chrome.webNavigation.onCreatedNavigationTarget.addListener(
      whenLoaded(async ({ sourceTabId, tabId, timeStamp }) => {
        const opener = registry.tabs[sourceTabId];
        if (!opener || opener.leftAt || withPerson(opener)) return;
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
  function focusBefore(moment) {
    return focusHistory.findLast(({ at }) => at < moment - BLAME_MS)?.windowId ?? NONE;
  }
  async function adopt(opener, tabId, openedAt) {
    const before = focusBefore(openedAt);
    const takeAway = before !== registry.windowId;
    const isApart = (await chrome.tabs.get(tabId)).windowId !== registry.windowId;
    if (takeAway) {
      notify("event.disturbance", { session: opener.session, kind: "focus" });
      if (isApart) await attempt(moveIntoWindow(tabId));
      await handFocusBack(before);
    }
    const tab = await chrome.tabs.get(tabId);
    const inherited = namesNoSite(tab.url ?? "") && { origin: OriginPending, creator: opener.origin ?? opener.url };
    const record = hold(tab, { session: opener.session, opener: opener.id, ...inherited });
    if (inherited) void askOrigin(record);
    if (takeAway && isApart) await chrome.tabs.update(tabId, { active: true });
    if (opener.armed) await attempt(Promise.resolve(arm(record)));
    if (takeAway) await showPlaceholder();
    await regroup(record, "Pillion");
  }
  async function undoReuse(opener) {
    const before = focusBefore(Date.now());
    await sleep(BLAME_MS);
    if (before === registry.windowId || registry.windowId === void 0 || withPerson(opener)) return;
    if (!(await chrome.windows.get(registry.windowId)).focused) return;
    notify("event.disturbance", { session: opener.session, kind: "focus" });
    await showPlaceholder();
    await handFocusBack(before);
  }
  async function handFocusBack(windowId) {
    const own = registry.windowId === void 0 ? void 0 : await attempt(chrome.windows.get(registry.windowId));
    if (own?.id !== void 0 && own.state !== "minimized" && (own.focused || windowId === NONE)) {
      await attempt(chrome.windows.update(own.id, { state: "minimized" }));
    }
    if (windowId !== NONE) await attempt(chrome.windows.update(windowId, { focused: true }));
  }

  // worker/news.ts
  function watchPages() {
    onPageNews(hear2);
    onLeaseEnd((tab, lease) => {
      endLeaseInPages(tab, lease.id);
      updateFence();
    });
  }
  function hear2(record, message) {
    switch (message.news) {
      case "input":
        setPersonTurn(record.id, false);
        updateFence();
        return holdInputNews(record.id, message.lease);
      case "shown":
        return notify("event.shown", { tab: record.id, keys: message.keys });
      case "person":
        setPersonTurn(record.id, true);
        return updateFence();
      case "link":
        return openLink(record, message.url);
      case "popup":
        return popupOpened(record);
      case "download":
        return pageBeginsDownload(record, message.url);
      case "secrets":
        return notify("event.secrets", { tab: record.id, typed: message.typed, hidden: message.hidden });
    }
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
      return lend(tab, session, once);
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
    await lend(tabId, session);
  }
  async function lend(tabId, session, once) {
    const tab = await chrome.tabs.get(tabId);
    if (!/^https?:/.test(tab.url ?? "")) throw new Failure("refused", "Only web pages can be shared.");
    const record = registry.tabs[tabId];
    if (record && !record.leftAt) throw new Failure("refused", "Another session is using this tab.");
    hold(tab, { session, shared: true, once, ...VISITED, lastRef: record?.lastRef });
  }
  async function unshare(tabId) {
    const record = registry.tabs[tabId];
    if (record?.shared) await orphan(record);
  }
  async function setHandOver({ tab, handOver }) {
    const record = held2(tab);
    if (handOver?.outcome && withPerson(record)) {
      const now = describe(await chrome.tabs.get(tab));
      for (const stage of ["committed", "loaded"])
        notify("event.navigation", { tab, frame: 0, stage, url: now.url });
      update(record, { ...now, ...newDocument(record, now.url), handOver });
      return;
    }
    update(record, { handOver, ...VISITED });
    if (withPerson(record)) await release(record);
  }
  async function thumbnail(session) {
    const [record] = heldTabs().filter((tab) => tab.session === session && !tab.leftAt).sort((a, b) => b.usedAt - a.usedAt);
    if (!record) return { absent: "No tabs" };
    if (withPerson(record)) return { absent: "Handed to you" };
    if (!gate.open) return { absent: "Paused" };
    if (record.dialog || record.crashed) return { absent: record.crashed ? "The tab crashed" : "A dialog is open" };
    if (!record.armed) return { absent: "No live view while the debugger is off" };
    const { data } = await send(record.id, "Page.captureScreenshot", { format: "jpeg", quality: 70 });
    const whole = await (await fetch(`data:image/jpeg;base64,${data}`)).blob();
    const bitmap = await createImageBitmap(whole, { resizeWidth: THUMBNAIL_WIDTH, resizeQuality: "high" });
    const canvas = new OffscreenCanvas(bitmap.width, bitmap.height);
    canvas.getContext("bitmaprenderer")?.transferFromImageBitmap(bitmap);
    const small = await canvas.convertToBlob({ type: "image/jpeg", quality: 0.85 });
    return {
      jpeg: btoa(Array.from(new Uint8Array(await small.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(""))
    };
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
    "controls.edit"
  ];

  // worker/surfaces.ts
  var ports = /* @__PURE__ */ new Set();
  var state;
  var toolbar = "";
  function serveSurfaces() {
    handle("state.changed", show2);
    onLinkStatus(() => show2(void 0));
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
    if (!RELAYED.includes(ask)) throw new Failure("refused", `The popup may not ask for ${ask}.`);
    return call(ask, params);
  }
  function snapshot() {
    return { state, problem: linkStatus().error?.message, profile: identity.id, window: registry.windowId };
  }
  function show2(next) {
    state = next;
    for (const port2 of ports) port2.postMessage(snapshot());
    const serves = state?.browsers.some(({ id, state: state2 }) => id === identity.id && state2 === "active");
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
  serveBridge();
  serveFence();
  servePerson();
  serveSurfaces();
  joinOnEachLink();
  watchTabs();
  watchNavigation();
  watchDebugger();
  watchPopups();
  watchDownloads();
  watchPairing();
  watchPages();
  whenLoaded(resumeOrigins)();
  chrome.runtime.onStartup.addListener(connect);
  chrome.runtime.onConnect.addListener(connect);
  chrome.alarms.onAlarm.addListener(whenLoaded(sweep));
  void attempt(chrome.alarms.create("sweep", { periodInMinutes: 0.5 }));
  connect();
})();
