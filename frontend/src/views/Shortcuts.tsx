import { Pencil, Plus, Trash2, Zap } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Shortcut } from "../../../extension/wire";
import { call, messageOf, usePolled } from "../bridge";
import { Button, Select } from "../components/controls";
import { Dialog, Field } from "../components/Dialog";
import { Banner, Empty, Heading, Row } from "../components/layout";

export function Shortcuts() {
  const { value: shortcuts, error, refresh } = usePolled(() => call("shortcut.list"), 1000);
  const [editing, edit] = useState<Shortcut>();
  const [deleting, setDeleting] = useState<Shortcut>();
  return (
    <>
      <Heading title="Shortcuts" lead="Saved tasks that an agent can run by name.">
        <Button kind="primary" disabled={!shortcuts} onPress={() => edit({ id: "", command: "", summary: "" })}>
          <Plus size={15} />
          Add shortcut
        </Button>
      </Heading>
      {error && <Banner tone="bad" title="Your shortcuts cannot be read" text={error} />}
      {shortcuts && (
        <div class="card">
          {shortcuts.length === 0 && (
            <Empty
              icon={Zap}
              title="No shortcuts yet"
              text="Save a prompt or a list of steps, then tell your agent to run it: “run my daily-report shortcut”."
            />
          )}
          {shortcuts.map((shortcut) => (
            <Row key={shortcut.id} title={<code class="command">/{shortcut.command}</code>} detail={shortcut.summary}>
              <span class="badge">{shortcut.steps ? "Steps" : "Prompt"}</span>
              <Button kind="plain" label={`Edit ${shortcut.command}`} onPress={() => edit(shortcut)}>
                <Pencil size={15} />
              </Button>
              <Button kind="plain" label={`Delete ${shortcut.command}`} onPress={() => setDeleting(shortcut)}>
                <Trash2 size={15} />
              </Button>
            </Row>
          ))}
        </div>
      )}
      {editing && <Editor shortcut={editing} saved={refresh} onClose={() => edit(undefined)} />}
      {deleting && (
        <Dialog
          title={`Delete /${deleting.command}?`}
          confirm="Delete"
          onConfirm={() => call("shortcut.remove", { shortcut: deleting.id }).then(refresh)}
          onClose={() => setDeleting(undefined)}
        >
          <p>This cannot be undone.</p>
        </Dialog>
      )}
    </>
  );
}

const stepPerLine = (steps: unknown[]) => `[\n${steps.map((step) => `  ${JSON.stringify(step)}`).join(",\n")}\n]`;

function parseSteps(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Error(`The steps are not JSON (${messageOf(error)}). Write a list such as [{"go": "example.com"}].`);
  }
}

function Editor({ shortcut, saved, onClose }: { shortcut: Shortcut; saved(): Promise<void>; onClose(): void }) {
  const [command, setCommand] = useState(shortcut.command);
  const [summary, setSummary] = useState(shortcut.summary);
  const [kind, setKind] = useState(shortcut.steps ? "steps" : "prompt");
  const [prompt, setPrompt] = useState(shortcut.prompt ?? "");
  const [steps, setSteps] = useState(shortcut.steps ? stepPerLine([shortcut.steps].flat()) : "");
  const save = async () => {
    const body = kind === "steps" ? { steps: parseSteps(steps) } : { prompt };
    await call("shortcut.save", { id: shortcut.id, command, summary, ...body });
    await saved();
  };
  return (
    <Dialog title={shortcut.id ? "Edit shortcut" : "Add shortcut"} confirm="Save" onConfirm={save} onClose={onClose}>
      <Field label="Command" placeholder="daily-report" value={command} onInput={setCommand} />
      <Field
        label="Summary"
        placeholder="What it does, for the agent to choose by"
        value={summary}
        onInput={setSummary}
      />
      <Select
        label="Kind"
        value={kind}
        options={[
          ["prompt", "A prompt, which the agent follows"],
          ["steps", "Steps, which Pillion runs exactly"],
        ]}
        onChange={setKind}
      />
      {kind === "steps" ? (
        <Field
          label="Steps"
          hint="The steps of the act tool, as JSON."
          placeholder={stepPerLine([{ go: "example.com" }, { click: "Sign in" }])}
          rows={6}
          mono
          value={steps}
          onInput={setSteps}
        />
      ) : (
        <Field label="Prompt" rows={6} value={prompt} onInput={setPrompt} />
      )}
    </Dialog>
  );
}
