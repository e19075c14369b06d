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
  async function rulingFor(url = "") {
    if (!/^https?:/.test(url)) return void 0;
    const asked = chrome.runtime.sendMessage({ ask: "controls.check", params: { url } });
    return asked.then(
      ({ result }) => result,
      () => void 0
    );
  }

  // popup/model.ts
  function start(sections, tab) {
    const draw = mount(document.querySelector("main"), sections);
    let snapshot = { profile: "" };
    let failure = "";
    let ruling;
    const ask = async (method, params) => {
      failure = await askWorker(method, params);
      redraw();
    };
    const redraw = () => {
      const self = snapshot.state?.browsers.find(({ id }) => id === snapshot.profile);
      draw({ ...snapshot, self, tab, ruling, failure, ask });
    };
    redraw();
    follow((next) => {
      snapshot = next;
      redraw();
      void rulingFor(tab?.url).then((found) => {
        ruling = found;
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
  function card({ id, title, detail, choices, browser, tab: asked }, { ask, tab, profile }) {
    const elsewhere = !!asked && (asked !== tab?.id || browser !== profile);
    return h(
      "div",
      { class: "notice warn stack" },
      h("div", {}, h("h2", {}, title), h("p", {}, detail)),
      h(
        "div",
        { class: "line wrap" },
        elsewhere && button("Show the tab", `show ${id}`, () => ask("window.show", { browser, tab: asked }), { class: "primary" }),
        choices.map(
          (choice, index) => button(choice.label, `${id} ${choice.id}`, () => ask("request.answer", { request: id, choice: choice.id }), {
            class: index === 0 && !elsewhere ? "choice primary" : "choice"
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
        h("p", { class: "title clip", title }, title),
        detail && h("p", { class: "muted" }, detail)
      ),
      control
    );
  }
  var leftSection = ({ left, ask }) => left ? h(
    "section",
    { class: "card section stack" },
    row(
      left === 1 ? "1 tab left by an ended session" : `${left} tabs left by ended sessions`,
      "Anything unsaved in them is lost.",
      button("Close all", "close left", () => ask("closeLeft", void 0))
    )
  ) : void 0;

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
