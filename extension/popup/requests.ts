import type { Request } from "../wire";
import { h } from "./dom";
import { button, type Model, type Section } from "./model";
import { timeLeft } from "./presses";

/** Every kind of request is a title, a detail and choices, so a new kind needs nothing here. */
export const requestsSection: Section = (model) => {
  const requests = model.state?.requests ?? [];
  if (requests.length === 0) return undefined;
  return h(
    "section",
    { class: "stack", "aria-label": "Waiting for you" },
    requests.map((request) => card(request, model)),
  );
};

function card({ id, title, detail, choices, browser, tab: asked, expires }: Request, model: Model): HTMLElement {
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
      expires && h("p", { class: "muted", "data-expires": expires }, timeLeft(expires)),
    ),
    h(
      "div",
      { class: "line wrap" },
      elsewhere &&
        button("Show the tab", `show ${id}`, () => ask("window.show", { browser, tab: asked }), { class: "primary" }),
      choices.map((choice, index) =>
        button(choice.label, `${id} ${choice.id}`, () => ask("request.answer", { request: id, choice: choice.id }), {
          class: index === 0 && !elsewhere ? "choice primary" : "choice",
          disabled: isFresh ? "" : undefined,
        }),
      ),
    ),
  );
}
