import { useEffect, useState } from "preact/hooks";
import type { HistoryEntry, Parameter, ParameterEdit, Recorded } from "../../../extension/wire";
import { call } from "../bridge";
import { Dialog, Field } from "../components/Dialog";
import { Parameters } from "./Parameters";

interface Props {
  session: string;
  entries: HistoryEntry[];
  saved(made: Recorded): void;
  onClose(): void;
}

export function SaveDialog({ session, entries, saved, onClose }: Props) {
  const [command, setCommand] = useState("");
  const [from, setFrom] = useState("");
  const [to, setTo] = useState("");
  const [parameters, setParameters] = useState<Parameter[]>([]);
  const [edits, setEdits] = useState<ParameterEdit[]>([]);
  const range = { session, from: Number(from), to: Number(to) };
  useEffect(() => {
    let isCurrent = true;
    // Another range may give the same name to another field.
    setEdits([]);
    void call("shortcut.record", { ...range, command: "", dryRun: true }).then(
      ({ shortcut }) => isCurrent && setParameters(shortcut.parameters ?? []),
      () => isCurrent && setParameters([]),
    );
    return () => {
      isCurrent = false;
    };
  }, [session, from, to]);
  const hintFor = (step: string, none: string) =>
    entries.find((entry) => step && entry.step === Number(step))?.text ?? none;
  const save = async () => {
    if (!/^\s*\d*\s*$/.test(from) || !/^\s*\d*\s*$/.test(to))
      throw new Error("Give a step's number, or leave it empty.");
    saved(await call("shortcut.record", { ...range, command, edits }));
  };
  return (
    <Dialog title="Save as shortcut" confirm="Save" wide hasDraft={edits.length > 0} onConfirm={save} onClose={onClose}>
      <Field label="Command" placeholder="expenses" value={command} onInput={setCommand} />
      <Field label="From step" hint={hintFor(from, "Leave it empty for the first.")} value={from} onInput={setFrom} />
      <Field label="To step" hint={hintFor(to, "Leave it empty for the last.")} value={to} onInput={setTo} />
      <p class="muted">
        Each value is a parameter. A password or a card number is never saved: its step is handed to you.
      </p>
      <Parameters parameters={parameters} edits={edits} onChange={setEdits} />
    </Dialog>
  );
}
