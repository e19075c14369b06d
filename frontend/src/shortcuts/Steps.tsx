// A shortcut's steps as a list to edit. What a row does not show of its step is kept as it is.
import { ArrowDown, ArrowUp, Plus, X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Effect, SavedStep } from "../../../extension/wire";
import { call } from "../bridge";
import { Select } from "../components/controls";

interface Props<T> {
  steps: T[];
  onChange(steps: T[]): void;
}

function List<T>({
  steps,
  onChange,
  row,
}: Props<T> & { row(step: T, set: (step: T) => void, number: number): ComponentChildren }) {
  const without = (at: number) => steps.filter((_, other) => other !== at);
  const move = (at: number, to: number) => {
    const moved = without(at);
    moved.splice(to, 0, steps[at] as T);
    onChange(moved);
  };
  return (
    <ol class="card divided steps" aria-label="Steps">
      {steps.map((step, at) => (
        <li key={at}>
          <span class="number">{at + 1}</span>
          <div class="grow stack">
            {row(step, (changed) => onChange(steps.map((old, other) => (other === at ? changed : old))), at + 1)}
          </div>
          <button
            type="button"
            class="plain"
            aria-label={`Move step ${at + 1} up`}
            disabled={at === 0}
            onClick={() => move(at, at - 1)}
          >
            <ArrowUp size={14} />
          </button>
          <button
            type="button"
            class="plain"
            aria-label={`Move step ${at + 1} down`}
            disabled={at === steps.length - 1}
            onClick={() => move(at, at + 1)}
          >
            <ArrowDown size={14} />
          </button>
          <button
            type="button"
            class="plain"
            aria-label={`Remove step ${at + 1}`}
            onClick={() => onChange(without(at))}
          >
            <X size={14} />
          </button>
        </li>
      ))}
    </ol>
  );
}

/** A text area, since a field of one line would drop a value's line breaks. */
function Part({
  name,
  number,
  value,
  onInput,
}: {
  name: string;
  number: number;
  value: string;
  onInput(value: string): void;
}) {
  return (
    <label class="part">
      <span class="muted">{name}</span>
      <textarea
        rows={Math.min(value.split("\n").length, 4)}
        aria-label={`${name} of step ${number}`}
        spellcheck={false}
        value={value}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </label>
  );
}

export type ActStep = Record<string, unknown>;

/** Each verb's title, and the names of its fields. The first field is the verb's own. */
const verbs: Record<string, [title: string, fields: Record<string, string>]> = {
  go: ["Open", { go: "Address" }],
  click: ["Click", { click: "Target", in: "Beside" }],
  fill: ["Fill", { fill: "Field", value: "Value" }],
  type: ["Type", { type: "Text" }],
  paste: ["Paste", { paste: "Text" }],
  press: ["Press", { press: "Keys" }],
  select: ["Select", { select: "Words" }],
  hover: ["Point at", { hover: "Target" }],
  scroll: ["Scroll", { scroll: "To" }],
  drag: ["Drag", { drag: "Target", to: "To" }],
  upload: ["Upload", { upload: "Field", files: "Files" }],
  wait: ["Wait for", { wait: "Text or ms" }],
  dialog: ["Answer", { dialog: "accept or dismiss" }],
  hand_over: ["Hand over", { hand_over: "Reason" }],
  back: ["Go back", {}],
  forward: ["Go forward", {}],
  reload: ["Reload", {}],
};

function blankStep(verb: string): ActStep {
  const names = Object.keys(verbs[verb]?.[1] ?? {}).filter((name) => name !== "in");
  return names.length ? Object.fromEntries(names.map((name) => [name, name === "files" ? [] : ""])) : { [verb]: true };
}

export function ActSteps({ steps, onChange }: Props<ActStep>) {
  const row = (step: ActStep, set: (step: ActStep) => void, number: number) => {
    const verb = Object.keys(verbs).find((name) => name in step);
    if (!verb) return <code>{JSON.stringify(step)}</code>;
    const fields = verbs[verb]?.[1] ?? {};
    const others = Object.entries(step).filter(([name]) => name !== verb && !(name in fields));
    const textOf = (value: unknown = "") => (Array.isArray(value) ? value.join("\n") : String(value));
    const edited = (name: string, text: string) =>
      name === "files" ? text.split("\n") : name === "in" ? text || undefined : text;
    // What was typed for one verb carries over to the next.
    const switched = (to: string) => ({
      ...blankStep(to),
      ...(to in (verbs[to]?.[1] ?? {}) && verb in fields && { [to]: step[verb] }),
    });
    return (
      <div class="line wrap parts">
        <Select
          label={`Kind of step ${number}`}
          value={verb}
          options={Object.entries(verbs).map(([name, [title]]) => [name, title])}
          onChange={(to) => set(switched(to))}
        />
        {Object.entries(fields).map(([name, title]) => (
          <Part
            key={name}
            name={title}
            number={number}
            value={textOf(step[name])}
            onInput={(text) => set({ ...step, [name]: edited(name, text) })}
          />
        ))}
        {others.length > 0 && <code class="muted">{JSON.stringify(Object.fromEntries(others))}</code>}
      </div>
    );
  };
  return (
    <>
      <List steps={steps} onChange={onChange} row={row} />
      <div class="line">
        <button type="button" data-repeats onClick={() => onChange([...steps, blankStep("click")])}>
          <Plus size={14} />
          Add step
        </button>
      </div>
    </>
  );
}

const textNames: Record<string, string> = { go: "Address", press: "Keys", wait: "Text", hand_over: "Reason" };

function expectation({ page, shows }: Effect): string {
  return [
    page && `it leads to ${page}`,
    shows?.length && `the page shows ${shows.length > 2 ? "most of " : ""}“${shows.join("”, “")}”`,
  ]
    .filter(Boolean)
    .join(", and ");
}

export function RecordedSteps({ steps, onChange }: Props<SavedStep>) {
  const [sentences, setSentences] = useState<string[]>([]);
  useEffect(() => {
    let isCurrent = true;
    void call("shortcut.describe", steps).then(
      (found) => isCurrent && setSentences(found),
      () => isCurrent && setSentences([]),
    );
    return () => {
      isCurrent = false;
    };
  }, [steps]);
  const row = (step: SavedStep, set: (step: SavedStep) => void, number: number) => {
    const { target, effect, text } = step;
    const beside = (lines: string) => (lines ? lines.split("\n") : undefined);
    return (
      <>
        <p class="row-title">{sentences[number - 1] ?? step.verb}</p>
        <div class="line wrap parts">
          {target && (
            <Part
              name="Name"
              number={number}
              value={target.name ?? ""}
              onInput={(name) => set({ ...step, target: { ...target, name } })}
            />
          )}
          {target?.row && (
            <Part
              name="Beside"
              number={number}
              value={target.row.join("\n")}
              onInput={(lines) => set({ ...step, target: { ...target, row: beside(lines) } })}
            />
          )}
          {text !== undefined && (
            <Part
              name={textNames[step.verb] ?? "Value"}
              number={number}
              value={text}
              onInput={(text) => set({ ...step, text })}
            />
          )}
        </div>
        {effect && expectation(effect) && (
          <div class="line">
            <p class="muted grow">It goes on only if {expectation(effect)}.</p>
            {effect.shows && (
              <button
                type="button"
                class="plain"
                aria-label={`Do not check the words of step ${number}`}
                onClick={() => set({ ...step, effect: { ...effect, shows: undefined } })}
              >
                Do not check the words
              </button>
            )}
          </div>
        )}
      </>
    );
  };
  return (
    <>
      <p class="muted">
        <code>{"{{name}}"}</code> is a parameter. Put one in a name to choose by it.
      </p>
      <List steps={steps} onChange={onChange} row={row} />
    </>
  );
}
