// The person names a shortcut's parameters, and gives each a default or a fixed value.
import type { Parameter, ParameterEdit } from "../../../extension/wire";
import { Select } from "../components/controls";
import "../styles/shortcuts.css";

type Use = "asked" | "default" | "fixed";

interface Props {
  parameters: Parameter[];
  edits: ParameterEdit[];
  onChange(edits: ParameterEdit[]): void;
}

export function Parameters({ parameters, edits, onChange }: Props) {
  if (!parameters.length) return null;
  const row = ({ name, default: usual }: Parameter) => {
    const edit = edits.find(({ parameter }) => parameter === name) ?? { parameter: name, value: usual };
    const change = (part: Partial<ParameterEdit>) =>
      onChange([...edits.filter((other) => other !== edit), { ...edit, ...part }]);
    const use: Use = edit.fixed ? "fixed" : edit.value === undefined ? "asked" : "default";
    return (
      <li key={name}>
        <input
          type="text"
          aria-label={`Name of ${name}`}
          spellcheck={false}
          value={edit.name ?? name}
          onInput={(event) => change({ name: event.currentTarget.value })}
        />
        <Select<Use>
          label={`Use of ${name}`}
          value={use}
          options={[
            ["asked", "Ask each time"],
            ["default", "Ask, with a default"],
            ["fixed", "Always use"],
          ]}
          onChange={(chosen) =>
            change({ fixed: chosen === "fixed", value: chosen === "asked" ? undefined : (edit.value ?? "") })
          }
        />
        {use !== "asked" && (
          <input
            type="text"
            aria-label={`Value of ${name}`}
            value={edit.value}
            onInput={(event) => change({ value: event.currentTarget.value })}
          />
        )}
      </li>
    );
  };
  return (
    <ul class="card divided parameters" aria-label="Parameters">
      {parameters.map(row)}
    </ul>
  );
}
