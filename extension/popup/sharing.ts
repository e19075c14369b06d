import type { Session } from "../wire";
import { type Child, h } from "./dom";
import { button, type Model, type Section } from "./model";

function row(title: string, detail: string | undefined, control: Child): HTMLElement {
  return h(
    "div",
    { class: "line" },
    h(
      "div",
      { class: "grow" },
      h("p", { class: detail ? "title clip" : "title", title }, title),
      detail && h("p", { class: "muted" }, detail),
    ),
    control,
  );
}

const note = (text: string) => h("p", { class: "muted" }, text);

function offer({ tab, ask }: Model, sessions: Session[]): Child {
  const id = tab?.id;
  const owner = sessions.find((session) => session.tabs.some((held) => held.id === id));
  if (owner) return note("An agent can read and use this tab.");
  if (id === undefined || !/^https?:/.test(tab?.url ?? "")) return note("Only web pages can be shared.");
  if (sessions.length === 0) return note("No agent is connected to share it with.");
  return [
    note("The agent can then read it and act in it, as you."),
    sessions.map(({ id: session, name }) =>
      row(
        name,
        undefined,
        button("Share", `share ${session}`, () => ask("share", { tab: id, session }), {
          "aria-label": `Share with ${name}`,
        }),
      ),
    ),
  ];
}

export const sharingSection: Section = (model) => {
  const { state, self, ask } = model;
  if (!state || self?.state !== "active" || model.tab?.windowId === model.window) return undefined;
  const sessions = state.sessions.filter(({ browser }) => !browser || browser === self.id);
  const shared = sessions.flatMap((session) =>
    session.tabs
      .filter((tab) => tab.shared)
      .map(({ id, title }) =>
        row(
          title,
          `Shared with ${session.name}`,
          button("Stop sharing", `unshare ${id}`, () => ask("unshare", { tab: id }), {
            "aria-label": `Stop sharing ${title}`,
          }),
        ),
      ),
  );
  return h("section", { class: "card section stack" }, h("h2", {}, "Share this tab"), offer(model, sessions), shared);
};

export const windowSection: Section = ({ self, tab, window, ask }) =>
  self?.state === "active" && tab?.windowId !== window
    ? button("Show Pillion's window", "window", () => ask("window.show", { browser: self.id }))
    : undefined;

export const leftSection: Section = ({ left, ask, picked, pick }) => {
  if (!left) return undefined;
  const title = left === 1 ? "1 tab left by an ended session" : `${left} tabs left by ended sessions`;
  const close = () => ask("closeLeft", undefined).then(() => pick("left"));
  return h(
    "section",
    { class: "card section stack" },
    row(
      title,
      "Anything unsaved in them is lost.",
      !picked.left && button("Close all", "close left", () => pick("left", "asked")),
    ),
    picked.left &&
      h(
        "div",
        { class: "line" },
        button("Keep them", "close left", () => pick("left"), { class: "grow" }),
        button("Close them", "close left now", close, { class: "danger grow" }),
      ),
  );
};
