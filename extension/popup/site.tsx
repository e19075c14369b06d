import { useState } from "preact/hooks";
import type { Access, Ruling } from "../wire";
import type { Model } from "./model";
import { Button } from "./parts";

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
export function SiteRule({ state, ruling, options = [], tab, ask }: Model) {
  const [picked, pick] = useState<string>();
  if (!state || !ruling) return null;
  const { site, access, rule } = ruling;
  // The person's own narrow rule outranks any wider one, so that is the one to change.
  const isNarrow =
    !!rule && (!rule.includes("*") || rule.split(".").length > (options[0]?.pattern.split(".").length ?? 0));
  const pattern = picked ?? (isNarrow ? rule : (options[0]?.pattern ?? site));
  const patterns = [...new Set([...options.map((option) => option.pattern), ...(isNarrow ? [rule] : [])])];
  const covers = options.find((option) => option.pattern === pattern)?.covers;
  return (
    <section class="card section stack">
      <div>
        <h2 class="clip" title={site}>
          Agents on {site}
        </h2>
        <p class="muted">{origin(ruling)}</p>
      </div>
      {patterns.length > 1 && (
        <select
          aria-label="What a new rule covers"
          value={pattern}
          onChange={(event) => pick(event.currentTarget.value)}
        >
          {patterns.map((value) => (
            <option key={value} value={value}>
              {value.startsWith("*") ? `The whole site: ${value}` : value}
            </option>
          ))}
        </select>
      )}
      {covers && <p class="muted">A new rule: {covers}</p>}
      {/* biome-ignore lint/a11y/useSemanticElements: a fieldset cannot shrink as a flex row must. */}
      <div class="line" role="group" aria-label={`Rule for ${site}`}>
        {CHOICES.map(([choice, label]) => (
          <Button
            key={choice}
            name={`site ${choice}`}
            class={choice === access ? "primary grow" : "grow"}
            aria-pressed={choice === access}
            onClick={() => ask("controls.edit", { site: pattern, meant: tab?.url, access: choice })}
          >
            {label}
          </Button>
        ))}
        {rule === pattern && (
          <Button name="site forget" class="plain" onClick={() => ask("controls.edit", { site: pattern })}>
            Forget
          </Button>
        )}
      </div>
    </section>
  );
}
