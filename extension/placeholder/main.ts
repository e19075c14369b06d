// The tab that stays in front in Pillion's window. Its port to the worker also keeps that worker coming back.
import { h } from "../popup/dom";
import { button, failureSection, type Section, start } from "../popup/model";
import { statusSection } from "../popup/profile";
import { requestsSection } from "../popup/requests";
import { leftSection } from "../popup/sharing";

const tabsSection: Section = ({ state, profile, ask }) => {
  const rows = (state?.sessions ?? [])
    .filter(({ browser }) => browser === profile)
    .flatMap(({ name, tabs }) =>
      tabs.map(({ id, title }) =>
        h(
          "li",
          { class: "line" },
          h(
            "div",
            { class: "grow" },
            h("p", { class: "title clip" }, title || "Untitled"),
            h("p", { class: "muted" }, name),
          ),
          button("Watch", `watch ${id}`, () => ask("window.show", { browser: profile, tab: id }), {
            "aria-label": `Watch ${title}`,
          }),
        ),
      ),
    );
  if (rows.length === 0) return undefined;
  return h("section", { class: "card section stack" }, h("h2", {}, "Tabs in use"), h("ul", { class: "stack" }, rows));
};

start([failureSection, requestsSection, statusSection, tabsSection, leftSection]);
