"use strict";
(() => {
  // popup/dom.ts
  function h(tag, attributes, ...children) {
    const element = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) {
      if (typeof value === "function") element.addEventListener(name, value);
      else if (value !== void 0) element.setAttribute(name, value);
    }
    const append = (child) => {
      if (Array.isArray(child)) child.forEach(append);
      else if (child) element.append(child);
    };
    append(children);
    return element;
  }
  function mount(parent, sections2) {
    const places = sections2.map((draw) => ({ draw, element: parent.appendChild(h("div", { hidden: "" })) }));
    return (model) => {
      const key = document.activeElement?.getAttribute("data-key");
      for (const place of places) {
        const next = place.draw(model) ?? h("div", { hidden: "" });
        if (next.isEqualNode(place.element)) continue;
        place.element.replaceWith(next);
        place.element = next;
        if (key) next.querySelector(`[data-key="${CSS.escape(key)}"]`)?.focus();
      }
    };
  }

  // popup/presses.ts
  var READING_MS = 500;
  function ignoreRepeatedPresses() {
    const ignoreIf = (isRepeat, event) => {
      if (!isRepeat || !event.target.closest?.("button:not([data-repeats]), label")) return;
      event.preventDefault();
      event.stopPropagation();
    };
    addEventListener("click", (event) => ignoreIf(event.detail > 1, event), true);
    addEventListener("keydown", (event) => ignoreIf(event.repeat && /^(Enter| )$/.test(event.key), event), true);
  }
  function timeLeft(expires) {
    if (!expires) return "";
    const seconds = Math.max(0, Math.ceil((Date.parse(expires) - Date.now()) / 1e3));
    return `With no answer, it is refused in ${seconds > 90 ? `${Math.ceil(seconds / 60)} minutes` : `${seconds} s`}.`;
  }

  // popup/protocol.ts
  var PORT = "surface";

  // popup/worker-link.ts
  function follow(show) {
    const port = chrome.runtime.connect({ name: PORT });
    port.onMessage.addListener(show);
    port.onDisconnect.addListener(() => {
      void chrome.runtime.lastError;
      setTimeout(follow, 100, show);
    });
  }
  async function askWorker(ask, params) {
    try {
      const reply = await chrome.runtime.sendMessage({ ask, params });
      return reply.failure ?? "";
    } catch {
      return "The extension was restarting. Try again.";
    }
  }
  async function rulesFor(url = "") {
    if (!/^https?:/.test(url)) return {};
    const resultOf = (ask, text) => chrome.runtime.sendMessage({ ask, params: { url: text } }).then(
      ({ result }) => result,
      () => void 0
    );
    const ruling = await resultOf("controls.check", url);
    return { ruling, options: ruling && await resultOf("controls.options", ruling.site) };
  }

  // popup/model.ts
  function start(sections2, tab) {
    const draw = mount(document.querySelector("main"), sections2);
    let snapshot = { profile: "" };
    let failure = "";
    let rules = {};
    let reading;
    const picked = {};
    const ask = async (method, params) => {
      failure = await askWorker(method, params);
      redraw();
    };
    const pick = (name, value) => {
      picked[name] = value;
      redraw();
    };
    const tick = () => {
      for (const note2 of document.querySelectorAll("[data-expires]"))
        note2.textContent = timeLeft(note2.dataset.expires);
    };
    const redraw = () => {
      const self = snapshot.state?.browsers.find(({ id }) => id === snapshot.profile);
      draw({ ...snapshot, ...rules, self, tab, failure, ask, picked, pick, isFresh: reading !== void 0 });
    };
    const requestsOf = ({ state }) => state?.requests.map(({ id }) => id).join() ?? "";
    ignoreRepeatedPresses();
    setInterval(tick, 1e3);
    redraw();
    follow((next) => {
      if (snapshot.state && requestsOf(next) !== requestsOf(snapshot)) {
        clearTimeout(reading);
        reading = setTimeout(() => {
          reading = void 0;
          redraw();
        }, READING_MS);
      }
      snapshot = next;
      redraw();
      void rulesFor(tab?.url).then((found) => {
        rules = found;
        redraw();
      });
    });
  }
  function button(text, key, click, attributes = {}) {
    return h("button", { type: "button", "data-key": key, click, ...attributes }, text);
  }
  var failureSection = ({ failure }) => failure ? h("p", { class: "notice bad", role: "alert" }, failure) : void 0;

  // popup/profile.ts
  var headerSection = ({ state, ask }) => h(
    "header",
    { class: "line" },
    h("img", { src: "icons/pillion.svg", width: "24", height: "24", alt: "" }),
    h("h1", { class: "grow" }, "Pillion"),
    state && button("Settings", "settings", () => ask("settings.open", { view: "" }), { class: "plain" })
  );
  function statusLine(kind, title, detail) {
    const words = detail.split("`").map((part, index) => kind === "down" && index % 2 ? h("code", {}, part) : part);
    return h(
      "div",
      { class: "line top", role: "status" },
      h("span", { class: `dot ${kind}` }),
      h(
        "div",
        { class: "grow" },
        h("p", { class: "title" }, title),
        h("p", { class: "muted" }, kind === "down" ? words : detail)
      )
    );
  }
  function statusHere({ status, paused }, self) {
    if (paused || !self || self.state === "active") return statusLine(status.kind, status.title, status.detail);
    return self.state === "disabled" ? statusLine("offline", "Disabled", "Enable this profile in Settings") : statusLine("offline", "Standby", "No agent works in this profile");
  }
  var statusSection = ({ state, self, problem, ask }) => {
    if (!state) {
      return h(
        "section",
        { class: "card section" },
        statusLine("down", problem ? "Not connected" : "Connecting\u2026", problem ?? "")
      );
    }
    const paused = state.paused || !!self?.paused;
    const toggle = { role: "switch", "aria-label": "Pause", "aria-checked": String(paused), id: "pause" };
    return h(
      "section",
      { class: "card section line" },
      h("div", { class: "grow" }, statusHere(state, self)),
      h("label", { class: "muted", for: "pause" }, "Pause"),
      button("", "pause", () => ask(paused ? "resume" : "pause", {}), toggle)
    );
  };
  var profileSection = ({ state, self, ask }) => {
    if (!state || !self) return void 0;
    const rename = (event) => ask("browser.edit", { browser: self.id, name: event.target.value });
    const holder = state.browsers.find(({ id }) => id === state.lock.holder);
    const holds = holder === self;
    let lock = "The lock is off: every enabled profile serves.";
    if (state.lock.on)
      lock = `${holds ? "This profile" : holder?.name ?? "No profile"} holds the lock${holder?.state === "offline" && !holds ? ", but is not connected" : ""}.`;
    return h(
      "section",
      { class: "card section stack" },
      h("h2", {}, h("label", { for: "name" }, "Name of this profile")),
      h("input", { type: "text", id: "name", "data-key": "name", value: self.name, spellcheck: "false", change: rename }),
      h(
        "div",
        { class: "line" },
        h("p", { class: "muted grow" }, lock),
        self.state === "standby" && button("Use this profile", "use", () => ask("browser.use", { browser: self.id }), { class: "primary" })
      )
    );
  };

  // popup/requests.ts
  var requestsSection = (model) => {
    const requests = model.state?.requests ?? [];
    if (requests.length === 0) return void 0;
    return h(
      "section",
      { class: "stack", "aria-label": "Waiting for you" },
      requests.map((request) => card(request, model))
    );
  };
  function card({ id, title, detail, choices, browser, tab: asked, expires }, model) {
    const { ask, tab, profile, isFresh } = model;
    const elsewhere = !!asked && (asked !== tab?.id || browser !== profile);
    return h(
      "div",
      { class: "notice warn stack" },
      h(
        "div",
        {},
        h("h2", {}, title),
        h("p", {}, detail),
        expires && h("p", { class: "muted", "data-expires": expires }, timeLeft(expires))
      ),
      h(
        "div",
        { class: "line wrap" },
        elsewhere && button("Show the tab", `show ${id}`, () => ask("window.show", { browser, tab: asked }), { class: "primary" }),
        choices.map(
          (choice, index) => button(choice.label, `${id} ${choice.id}`, () => ask("request.answer", { request: id, choice: choice.id }), {
            class: index === 0 && !elsewhere ? "choice primary" : "choice",
            disabled: isFresh ? "" : void 0
          })
        )
      )
    );
  }

  // popup/sharing.ts
  function row(title, detail, control) {
    return h(
      "div",
      { class: "line" },
      h(
        "div",
        { class: "grow" },
        h("p", { class: detail ? "title clip" : "title", title }, title),
        detail && h("p", { class: "muted" }, detail)
      ),
      control
    );
  }
  var note = (text) => h("p", { class: "muted" }, text);
  function offer({ tab, ask }, sessions) {
    const id = tab?.id;
    const owner = sessions.find((session) => session.tabs.some((held) => held.id === id));
    if (owner) return note("An agent can read and use this tab.");
    if (id === void 0 || !/^https?:/.test(tab?.url ?? "")) return note("Only web pages can be shared.");
    if (sessions.length === 0) return note("No agent is connected to share it with.");
    return [
      note("The agent can then read it and act in it, as you."),
      sessions.map(
        ({ id: session, name }) => row(
          name,
          void 0,
          button("Share", `share ${session}`, () => ask("share", { tab: id, session }), {
            "aria-label": `Share with ${name}`
          })
        )
      )
    ];
  }
  var sharingSection = (model) => {
    const { state, self, ask } = model;
    if (!state || self?.state !== "active" || model.tab?.windowId === model.window) return void 0;
    const sessions = state.sessions.filter(({ browser }) => !browser || browser === self.id);
    const shared = sessions.flatMap(
      (session) => session.tabs.filter((tab) => tab.shared).map(
        ({ id, title }) => row(
          title,
          `Shared with ${session.name}`,
          button("Stop sharing", `unshare ${id}`, () => ask("unshare", { tab: id }), {
            "aria-label": `Stop sharing ${title}`
          })
        )
      )
    );
    return h("section", { class: "card section stack" }, h("h2", {}, "Share this tab"), offer(model, sessions), shared);
  };
  var windowSection = ({ self, tab, window, ask }) => self?.state === "active" && tab?.windowId !== window ? button("Show Pillion's window", "window", () => ask("window.show", { browser: self.id })) : void 0;
  var leftSection = ({ left, ask, picked, pick }) => {
    if (!left) return void 0;
    const title = left === 1 ? "1 tab left by an ended session" : `${left} tabs left by ended sessions`;
    const close = () => ask("closeLeft", void 0).then(() => pick("left"));
    return h(
      "section",
      { class: "card section stack" },
      row(
        title,
        "Anything unsaved in them is lost.",
        !picked.left && button("Close all", "close left", () => pick("left", "asked"))
      ),
      picked.left && h(
        "div",
        { class: "line" },
        button("Keep them", "close left", () => pick("left"), { class: "grow" }),
        button("Close them", "close left now", close, { class: "danger grow" })
      )
    );
  };

  // popup/site.ts
  var CHOICES = [
    ["allow", "Allow"],
    ["ask", "Ask"],
    ["block", "Block"]
  ];
  function origin({ rule, category }) {
    if (rule) return `By your rule for ${rule}.`;
    return category ? `By the ${category} category.` : "By your default for all sites.";
  }
  var siteSection = ({ state, ruling, options = [], ask, picked, pick }) => {
    if (!state || !ruling) return void 0;
    const { site, access, rule } = ruling;
    const isNarrow = !!rule && (!rule.includes("*") || rule.split(".").length > (options[0]?.pattern.split(".").length ?? 0));
    const pattern = picked.site ?? (isNarrow ? rule : options[0]?.pattern ?? site);
    const patterns = [.../* @__PURE__ */ new Set([...options.map((option) => option.pattern), ...isNarrow ? [rule] : []])];
    const covers = options.find((option) => option.pattern === pattern)?.covers;
    const change = (event) => pick("site", event.target.value);
    return h(
      "section",
      { class: "card section stack" },
      h(
        "div",
        {},
        h("h2", { class: "clip", title: site }, `Agents on ${site}`),
        h("p", { class: "muted" }, origin(ruling))
      ),
      patterns.length > 1 && h(
        "select",
        { "aria-label": "What a new rule covers", "data-key": "site pattern", change },
        patterns.map(
          (value) => h(
            "option",
            { value, selected: value === pattern ? "" : void 0 },
            value.startsWith("*") ? `The whole site: ${value}` : value
          )
        )
      ),
      covers && h("p", { class: "muted" }, `A new rule: ${covers}`),
      h(
        "div",
        { class: "line", role: "group", "aria-label": `Rule for ${site}` },
        CHOICES.map(
          ([choice, label]) => button(label, `site ${choice}`, () => ask("controls.edit", { site: pattern, access: choice }), {
            class: choice === access ? "primary grow" : "grow",
            "aria-pressed": String(choice === access)
          })
        ),
        rule === pattern && button("Forget", "site forget", () => ask("controls.edit", { site: pattern }), { class: "plain" })
      )
    );
  };

  // popup/main.ts
  var sections = [
    headerSection,
    failureSection,
    requestsSection,
    statusSection,
    profileSection,
    sharingSection,
    siteSection,
    leftSection,
    windowSection
  ];
  void chrome.tabs.query({ active: true, currentWindow: true }).then(([tab]) => start(sections, tab));
})();
