// The connection, the pause switch and this profile.
import type { Browser, State } from "../wire";
import { h } from "./dom";
import { button, type Section } from "./model";

export const headerSection: Section = ({ state, ask }) =>
  h(
    "header",
    { class: "line" },
    h("img", { src: "icons/pillion.svg", width: "24", height: "24", alt: "" }),
    h("h1", { class: "grow" }, "Pillion"),
    state && button("Settings", "settings", () => ask("settings.open", { view: "" }), { class: "plain" }),
  );

function statusLine(kind: string, title: string, detail: string): HTMLElement {
  // The worker marks commands as a terminal would.
  const words = detail.split("`").map((part, index) => (kind === "down" && index % 2 ? h("code", {}, part) : part));
  return h(
    "div",
    { class: "line top", role: "status" },
    h("span", { class: `dot ${kind}` }),
    h(
      "div",
      { class: "grow" },
      h("p", { class: "title" }, title),
      h("p", { class: "muted" }, kind === "down" ? words : detail),
    ),
  );
}

function statusHere({ status, paused }: State, self?: Browser): HTMLElement {
  if (paused || !self || self.state === "active") return statusLine(status.kind, status.title, status.detail);
  return self.state === "disabled"
    ? statusLine("offline", "Disabled", "Enable this profile in Settings")
    : statusLine("offline", "Standby", "No agent works in this profile");
}

export const statusSection: Section = ({ state, self, problem, ask }) => {
  if (!state) {
    return h(
      "section",
      { class: "card section" },
      statusLine("down", problem ? "Not connected" : "Connecting…", problem ?? ""),
    );
  }
  const paused = state.paused || !!self?.paused;
  const toggle = { role: "switch", "aria-label": "Pause", "aria-checked": String(paused), id: "pause" };
  return h(
    "section",
    { class: "card section line" },
    h("div", { class: "grow" }, statusHere(state, self)),
    h("label", { class: "muted", for: "pause" }, "Pause"),
    button("", "pause", () => ask(paused ? "resume" : "pause", {}), toggle),
  );
};

export const profileSection: Section = ({ state, self, ask }) => {
  if (!state || !self) return undefined;
  const rename = (event: Event) =>
    ask("browser.edit", { browser: self.id, name: (event.target as HTMLInputElement).value });
  const holder = state.browsers.find(({ id }) => id === state.lock.holder);
  const holds = holder === self;
  let lock = "The lock is off: every enabled profile serves.";
  if (state.lock.on)
    lock = `${holds ? "This profile" : (holder?.name ?? "No profile")} holds the lock${holder?.state === "offline" && !holds ? ", but is not connected" : ""}.`;
  return h(
    "section",
    { class: "card section stack" },
    h("h2", {}, h("label", { for: "name" }, "Name of this profile")),
    h("input", { type: "text", id: "name", "data-key": "name", value: self.name, spellcheck: "false", change: rename }),
    h(
      "div",
      { class: "line" },
      h("p", { class: "muted grow" }, lock),
      self.state === "standby" &&
        button("Use this profile", "use", () => ask("browser.use", { browser: self.id }), { class: "primary" }),
    ),
  );
};
