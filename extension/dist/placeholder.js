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
  function mount(parent, sections) {
    const places = sections.map((draw) => ({ draw, element: parent.appendChild(h("div", { hidden: "" })) }));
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
  function start(sections, tab) {
    const draw = mount(document.querySelector("main"), sections);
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
      for (const note of document.querySelectorAll("[data-expires]"))
        note.textContent = timeLeft(note.dataset.expires);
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

  // placeholder/main.ts
  var tabsSection = ({ state, profile, ask }) => {
    const rows = (state?.sessions ?? []).filter(({ browser }) => browser === profile).flatMap(
      ({ name, tabs }) => tabs.map(
        ({ id, title }) => h(
          "li",
          { class: "line" },
          h(
            "div",
            { class: "grow" },
            h("p", { class: "title clip" }, title || "Untitled"),
            h("p", { class: "muted" }, name)
          ),
          button("Watch", `watch ${id}`, () => ask("window.show", { browser: profile, tab: id }), {
            "aria-label": `Watch ${title}`
          })
        )
      )
    );
    if (rows.length === 0) return void 0;
    return h("section", { class: "card section stack" }, h("h2", {}, "Tabs in use"), h("ul", { class: "stack" }, rows));
  };
  start([failureSection, requestsSection, statusSection, tabsSection, leftSection]);
})();
