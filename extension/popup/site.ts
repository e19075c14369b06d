import type { Access, Ruling } from "../wire";
import { h } from "./dom";
import { button, type Section } from "./model";

const CHOICES: [Access, string][] = [
  ["allow", "Allow"],
  ["ask", "Ask"],
  ["block", "Block"],
];

function origin({ rule, category }: Ruling): string {
  if (rule) return `By your rule for ${rule}.`;
  return category ? `By the ${category} category.` : "By your default for all sites.";
}

/** The rule for the site that the popup was opened on. */
export const siteSection: Section = ({ state, ruling, options = [], ask, picked, pick }) => {
  if (!state || !ruling) return undefined;
  const { site, access, rule } = ruling;
  // The person's own narrow rule outranks any wider one, so that is the one to change.
  const isNarrow =
    !!rule && (!rule.includes("*") || rule.split(".").length > (options[0]?.pattern.split(".").length ?? 0));
  const pattern = picked.site ?? (isNarrow ? rule : (options[0]?.pattern ?? site));
  const patterns = [...new Set([...options.map((option) => option.pattern), ...(isNarrow ? [rule] : [])])];
  const covers = options.find((option) => option.pattern === pattern)?.covers;
  const change = (event: Event) => pick("site", (event.target as HTMLSelectElement).value);
  return h(
    "section",
    { class: "card section stack" },
    h(
      "div",
      {},
      h("h2", { class: "clip", title: site }, `Agents on ${site}`),
      h("p", { class: "muted" }, origin(ruling)),
    ),
    patterns.length > 1 &&
      h(
        "select",
        { "aria-label": "What a new rule covers", "data-key": "site pattern", change },
        patterns.map((value) =>
          h(
            "option",
            { value, selected: value === pattern ? "" : undefined },
            value.startsWith("*") ? `The whole site: ${value}` : value,
          ),
        ),
      ),
    covers && h("p", { class: "muted" }, `A new rule: ${covers}`),
    h(
      "div",
      { class: "line", role: "group", "aria-label": `Rule for ${site}` },
      CHOICES.map(([choice, label]) =>
        button(label, `site ${choice}`, () => ask("controls.edit", { site: pattern, access: choice }), {
          class: choice === access ? "primary grow" : "grow",
          "aria-pressed": String(choice === access),
        }),
      ),
      rule === pattern &&
        button("Forget", "site forget", () => ask("controls.edit", { site: pattern }), { class: "plain" }),
    ),
  );
};
