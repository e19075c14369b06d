// A parameter's value, in a field like the one that it goes to.
import { useId } from "preact/hooks";
import type { Parameter } from "../../../extension/wire";
import { chooseFiles } from "../bridge";
import { Button } from "../components/controls";

interface Props {
  parameter: Parameter;
  /** Undefined while none is given. */
  value?: string;
  /** What the parameter gets then. */
  otherwise?: string;
  onChange(value?: string): void;
}

const STATES = [
  ["true", "Yes"],
  ["false", "No"],
];

export function Value({ parameter: { name, kind, options }, value, otherwise, onChange }: Props) {
  const id = useId();
  const change = (event: { currentTarget: { value: string } }) => onChange(event.currentTarget.value || undefined);
  const choose = async () => {
    const paths = await chooseFiles();
    if (paths.length) onChange(paths.join("\n"));
  };
  const field = () => {
    const shared = { id, value: value ?? "", onInput: change };
    if (kind === "switch")
      return (
        <select {...shared}>
          <option value="">
            {STATES.find(([state]) => state === otherwise)?.[1]?.concat(", as usual") ?? otherwise}
          </option>
          {STATES.map(([state, words]) => (
            <option key={state} value={state}>
              {words}
            </option>
          ))}
        </select>
      );
    if (kind === "file")
      return (
        <div class="line">
          <textarea class="grow" rows={2} placeholder={otherwise} {...shared} />
          <Button label={`Choose files for ${name}`} onPress={choose}>
            Choose…
          </Button>
        </div>
      );
    if (kind === "date") return <input type="date" {...shared} />;
    if (kind === "time") return <input type="time" {...shared} />;
    // The site may have gained an option since, so any text is taken.
    return (
      <>
        <input
          type="text"
          spellcheck={false}
          inputMode={kind === "number" ? "decimal" : undefined}
          list={options && `${id}-options`}
          placeholder={otherwise}
          {...shared}
        />
        {options && (
          <datalist id={`${id}-options`}>
            {options.map((option) => (
              <option key={option} value={option} />
            ))}
          </datalist>
        )}
      </>
    );
  };
  return (
    <div class="field">
      <label for={id}>{name}</label>
      {field()}
      {/* An empty date field has no room for words, and some draw today's date in it. */}
      {(kind === "date" || kind === "time") && !value && <p class="muted">{otherwise ?? "None is set yet."}</p>}
    </div>
  );
}
