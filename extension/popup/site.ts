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
export const siteSection: Section = ({ state, ruling, ask }) => {
  if (!state || !ruling) return undefined;
  const { site, access, rule } = ruling;
  // A rule with a port outranks any that the popup could add.
  const pattern = rule && !rule.includes("*") && /:\/\/|:\d+$/.test(rule) ? rule : site;
  return h(
    "section",
    { class: "card section stack" },
    h(
      "div",
      {},
      h("h2", { class: "clip", title: site }, `Agents on ${site}`),
      h("p", { class: "muted" }, origin(ruling)),
    ),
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
