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
  kind: "prompt" | "steps" | "recorded" | "script";
  prompt: string;
  /** Sites has one in each line. */
  scripted?: Pick<Shortcut, "script" | "folder" | "asks"> & { sites?: string };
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

export function draftOf(shortcut: Shortcut): Draft {
  const { id, command, summary, prompt = "", steps, recorded, parameters, script, sites, folder, asks } = shortcut;
  const kind = recorded ? "recorded" : steps ? "steps" : script ? "script" : "prompt";
  const scripted = { script, folder, asks, sites: sites?.join("\n") };
  return {
    id,
    command,
    summary,
    prompt,
    kind,
    parameters,
    scripted,
    steps: recorded ?? (steps ? [steps].flat() : [{ go: "" }]),
  };
}

function ScriptFields({ draft, change }: { draft: Draft; change(part: Partial<Draft>): void }) {
  const { id, scripted = {}, parameters = [] } = draft;
  const set = (part: Draft["scripted"]) => change({ scripted: { ...scripted, ...part } });
  const setDefault = (name: string, value: string) =>
    change({
      parameters: parameters.map((one) => (one.name === name ? { ...one, default: value || undefined } : one)),
    });
  return (
    <>
      <Field
        label="Script"
        rows={8}
        mono
        hint="Each values.name in it is a parameter."
        value={scripted.script ?? ""}
        onInput={(script) => set({ script })}
      />
      <Field
        label="Sites"
        rows={2}
        hint={`One in each line. It may use no other${id ? "" : ", but for those that its text names"}.`}
        value={scripted.sites ?? ""}
        onInput={(sites) => set({ sites })}
      />
      <Field
        label="Folder"
        hint="The full path of the only one that it may read and write. With none, it can use no file."
        value={scripted.folder ?? ""}
        onInput={(folder) => set({ folder })}
      />
      {parameters.map(({ name, default: usual = "" }) => (
        <Field key={name} label={`Default of ${name}`} value={usual} onInput={(value) => setDefault(name, value)} />
      ))}
    </>
  );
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
    const body = {
      prompt: () => ({ prompt }),
      steps: () => ({ steps: steps() }),
      recorded: () => ({ recorded: steps() as SavedStep[] }),
      script: () => ({ ...draft.scripted, sites: draft.scripted?.sites?.split(/[\s,]+/).filter(Boolean) }),
    }[kind]();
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
            ["script", "A script, which can also read, decide and loop"],
          ]}
          onChange={(kind) => change({ kind })}
        />
      )}
      {kind === "prompt" ? (
        <Field label="Prompt" rows={6} value={prompt} onInput={(prompt) => change({ prompt })} />
      ) : kind === "script" ? (
        <ScriptFields draft={draft} change={change} />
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
