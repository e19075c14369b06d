import type { Parameter, ParameterEdit, SavedStep, Shortcut } from "../../../extension/wire";
import { call, messageOf } from "../bridge";
import { Select } from "../components/controls";
import { Dialog, Field } from "../components/Dialog";
import { kept } from "../kept";
import { Parameters } from "./Parameters";
import { type ActStep, ActSteps, RecordedSteps } from "./Steps";
import "../styles/shortcuts.css";

export interface Draft {
  id: string;
  command: string;
  summary: string;
  kind: "prompt" | "steps" | "recorded";
  prompt: string;
  steps: unknown[];
  parameters?: Parameter[];
  edits?: ParameterEdit[];
  /** The steps as text, while they are edited that way. */
  json?: string;
  isChanged?: boolean;
  /** Why the text cannot be shown as a list. */
  fault?: string;
}

export const useDraft = kept<Draft>("shortcut-draft-1");

export function draftOf({ id, command, summary, prompt = "", steps, recorded, parameters }: Shortcut): Draft {
  const kind = recorded ? "recorded" : steps ? "steps" : "prompt";
  return { id, command, summary, prompt, kind, parameters, steps: recorded ?? (steps ? [steps].flat() : [{ go: "" }]) };
}

const stepPerLine = (steps: unknown[]) => `[\n${steps.map((step) => `  ${JSON.stringify(step)}`).join(",\n")}\n]`;

function parseSteps(text: string): unknown[] {
  const example = 'Write a list such as [{"go": "example.com"}].';
  let steps: unknown[];
  try {
    steps = [JSON.parse(text)].flat();
  } catch (error) {
    throw new Error(`The steps are not JSON (${messageOf(error)}). ${example}`);
  }
  if (steps.some((step) => !step || typeof step !== "object")) throw new Error(`Each step is an object. ${example}`);
  return steps;
}

export function Editor({
  draft,
  setDraft,
  isUnstored,
  saved,
}: {
  draft: Draft;
  setDraft(draft?: Draft): void;
  isUnstored: boolean;
  saved(): Promise<void>;
}) {
  const { id, command, summary, kind, prompt, json } = draft;
  const change = (part: Partial<Draft>) => setDraft({ ...draft, ...part, isChanged: true, fault: undefined });
  const save = async () => {
    const steps = () => (json === undefined ? draft.steps : parseSteps(json));
    const body =
      kind === "prompt" ? { prompt } : kind === "steps" ? { steps: steps() } : { recorded: steps() as SavedStep[] };
    const shortcut = { id, command, summary, parameters: draft.parameters, ...body };
    const edits = draft.edits?.filter(({ parameter }) => JSON.stringify(body).includes(`{{${parameter}}}`));
    await call("shortcut.save", edits?.length ? await call("shortcut.parameters", { shortcut, edits }) : shortcut);
    await saved();
  };
  const switchForm = () => {
    try {
      const form =
        json === undefined ? { json: stepPerLine(draft.steps) } : { json: undefined, steps: parseSteps(json) };
      setDraft({ ...draft, ...form, fault: undefined });
    } catch (error) {
      setDraft({ ...draft, fault: messageOf(error) });
    }
  };
  return (
    <Dialog
      title={id ? "Edit shortcut" : "Add shortcut"}
      confirm="Save"
      wide
      hasDraft={draft.isChanged}
      onConfirm={save}
      onClose={() => setDraft()}
    >
      {isUnstored && (
        <p class="notice bad" role="alert">
          This draft could not be stored. Save it before you close the window.
        </p>
      )}
      <Field label="Command" placeholder="daily-report" value={command} onInput={(command) => change({ command })} />
      <Field
        label="Summary"
        placeholder="What it does, for the agent to choose by"
        value={summary}
        onInput={(summary) => change({ summary })}
      />
      {kind !== "recorded" && (
        <Select<Draft["kind"]>
          label="Kind"
          value={kind}
          options={[
            ["prompt", "A prompt, which the agent follows"],
            ["steps", "Steps, which Pillion runs exactly"],
          ]}
          onChange={(kind) => change({ kind })}
        />
      )}
      {kind === "prompt" ? (
        <Field label="Prompt" rows={6} value={prompt} onInput={(prompt) => change({ prompt })} />
      ) : (
        <>
          {json !== undefined && (
            <Field label="Steps" rows={8} mono value={json} onInput={(json) => change({ json })} />
          )}
          {json === undefined && kind === "steps" && (
            <ActSteps steps={draft.steps as ActStep[]} onChange={(steps) => change({ steps })} />
          )}
          {json === undefined && kind === "recorded" && (
            <Parameters
              parameters={draft.parameters ?? []}
              edits={draft.edits ?? []}
              onChange={(edits) => change({ edits })}
            />
          )}
          {json === undefined && kind === "recorded" && (
            <RecordedSteps steps={draft.steps as SavedStep[]} onChange={(steps) => change({ steps })} />
          )}
          {draft.fault && (
            <p class="notice bad" role="alert">
              {draft.fault}
            </p>
          )}
          <div class="line">
            <button type="button" class="plain" onClick={switchForm}>
              {json === undefined ? "Edit as JSON" : "Edit as a list"}
            </button>
          </div>
        </>
      )}
    </Dialog>
  );
}
