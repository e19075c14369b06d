import { ListChecks, Pencil, Play, Plus, Trash2, Zap } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Shortcut } from "../../../extension/wire";
import { call, usePolled } from "../bridge";
import { Button } from "../components/controls";
import { Confirmed } from "../components/Dialog";
import { Banner, Empty, Heading, Row } from "../components/layout";
import { draftOf, Editor, useDraft } from "../shortcuts/Editor";
import { kindOf } from "../shortcuts/kind";
import { RunDialog } from "../shortcuts/Run";
import { ResultsDialog, RunStatus, useRun } from "../shortcuts/RunStatus";
import type { ViewProps } from "./props";

export function Shortcuts({ state, go }: ViewProps) {
  const { value: shortcuts, error, refresh } = usePolled(() => call("shortcut.list"), 1000);
  const [draft, setDraft, isUnstored] = useDraft();
  const [run] = useRun();
  const [starting, start] = useState<Shortcut>();
  const [reviewed, review] = useState<Shortcut>();
  return (
    <>
      <Heading title="Shortcuts" lead="Saved tasks that you or an agent can run by name.">
        <Button
          kind="primary"
          disabled={!shortcuts}
          onPress={() => setDraft(draftOf({ id: "", command: "", summary: "" }))}
        >
          <Plus size={15} />
          Add shortcut
        </Button>
      </Heading>
      {error && <Banner tone="bad" title="Your shortcuts cannot be read" text={error} />}
      <RunStatus state={state} go={go} review={review} />
      {shortcuts && (
        <div class="card">
          {shortcuts.length === 0 && (
            <Empty
              icon={Zap}
              title="No shortcuts yet"
              text="Save what an agent did from its history, and it runs again with no model. Or ask an agent to save its script, or write one here."
            >
              <Button onPress={() => go("history")}>Go to History</Button>
            </Empty>
          )}
          {shortcuts.map((shortcut) => (
            <Row key={shortcut.id} title={<code class="command">/{shortcut.command}</code>} detail={shortcut.summary}>
              <span class="badge">{kindOf(shortcut)}</span>
              {kindOf(shortcut) !== "Prompt" && (
                <Button label={`Run ${shortcut.command}`} disabled={run?.isUnderWay} onPress={() => start(shortcut)}>
                  <Play size={13} />
                  Run
                </Button>
              )}
              {!!shortcut.parameters?.length && (
                <Button
                  kind="plain"
                  label={`Rows of the last file of ${shortcut.command}`}
                  onPress={() => review(shortcut)}
                >
                  <ListChecks size={15} />
                </Button>
              )}
              <Button kind="plain" label={`Edit ${shortcut.command}`} onPress={() => setDraft(draftOf(shortcut))}>
                <Pencil size={15} />
              </Button>
              <Confirmed
                kind="plain"
                text={<Trash2 size={15} />}
                label={`Delete ${shortcut.command}`}
                title={`Delete /${shortcut.command}?`}
                confirm="Delete"
                onConfirm={() => call("shortcut.remove", { shortcut: shortcut.id }).then(refresh)}
              >
                Any schedule that runs it is deleted too. This cannot be undone.
              </Confirmed>
            </Row>
          ))}
        </div>
      )}
      {draft && <Editor draft={draft} setDraft={setDraft} isUnstored={isUnstored} saved={refresh} />}
      {reviewed && <ResultsDialog shortcut={reviewed} onClose={() => review(undefined)} />}
      {starting && <RunDialog shortcut={starting} onClose={() => start(undefined)} />}
    </>
  );
}
