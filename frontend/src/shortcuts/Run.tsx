import { useEffect, useId, useState } from "preact/hooks";
import type { RunResult, Shortcut } from "../../../extension/wire";
import { call, messageOf } from "../bridge";
import { Dialog } from "../components/Dialog";
import { kept } from "../kept";
import { Rows } from "./Rows";
import { begin, useRun } from "./RunStatus";
import { Value } from "./Value";

interface Given {
  values: Record<string, string | undefined>;
  file?: { name: string; content: string };
}

/** By shortcut. What was given outlasts the dialog, but is never stored. */
const useGiven = kept<Record<string, Given>>();

const MAX_FILE = 5 << 20;
/** A run that is refused is refused within this time, and its dialog then stays open with the reason. */
const REFUSAL_MS = 400;

async function base64Of(file: File): Promise<string> {
  const bytes = new Uint8Array(await file.slice(0, MAX_FILE).arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

function Preview({ result: { rows, columns = [], notes = [], fields } }: { result: RunResult }) {
  const unused = columns.filter(({ parameter }) => !parameter).map(({ name }) => name);
  const count = rows.filter(({ state }) => state === "pending").length;
  return (
    <>
      <p role="status">
        {count} of {rows.length} rows will be sent. {unused.length > 0 && `Not used: ${unused.join(", ")}.`}{" "}
        {notes.join(" ")}
      </p>
      <Rows rows={rows} fields={fields ?? []} />
    </>
  );
}

export function RunDialog({ shortcut, onClose }: { shortcut: Shortcut; onClose(): void }) {
  const { id, command, parameters = [] } = shortcut;
  const [, setRun] = useRun();
  const [all, setAll] = useGiven();
  const { values = {}, file } = all?.[id] ?? {};
  const give = (given?: Given) => setAll({ ...all, [id]: given ?? { values: {} } });
  const [again, setAgain] = useState(false);
  const [preview, setPreview] = useState<{ result?: RunResult; error?: string }>({});
  const fileId = useId();
  const given = parameters.flatMap(({ name }) => (values[name] === undefined ? [] : [[name, values[name]]]));
  const request = { shortcut: id, values: Object.fromEntries(given), csv: file?.content, again };
  useEffect(() => {
    let isCurrent = true;
    if (file)
      void call("shortcut.run", { ...request, dryRun: true }).then(
        (result) => isCurrent && setPreview({ result }),
        (error) => isCurrent && setPreview({ error: messageOf(error) }),
      );
    return () => {
      isCurrent = false;
    };
  }, [JSON.stringify(given), file, again]);
  const choose = async (input: HTMLInputElement) => {
    const [chosen] = input.files ?? [];
    if (chosen) give({ values, file: { name: chosen.name, content: await base64Of(chosen) } });
    // The same file can then be chosen again, once it is corrected.
    input.value = "";
  };
  // The dialog closes as the run begins, since it would cover the run's requests.
  const start = async () => {
    const moment = new Promise((done) => setTimeout(done, REFUSAL_MS));
    await Promise.race([begin(shortcut, request, setRun), moment]).catch((error) => {
      setRun();
      throw error;
    });
    give({ values });
  };
  const otherwise = (name: string, usual?: string) =>
    file && (preview.result?.columns?.some(({ parameter }) => parameter === name) || usual === undefined)
      ? "From the file"
      : usual;
  return (
    <Dialog title={`Run /${command}`} confirm="Run" wide={!!file} onConfirm={start} onClose={onClose}>
      {parameters.map((parameter) => (
        <Value
          key={parameter.name}
          parameter={parameter}
          value={values[parameter.name]}
          otherwise={otherwise(parameter.name, parameter.default)}
          onChange={(value) => give({ file, values: { ...values, [parameter.name]: value } })}
        />
      ))}
      {parameters.length > 0 && (
        <div class="field" hidden={!!file}>
          <label for={fileId}>Or once for each row of a CSV or xlsx file</label>
          <input id={fileId} type="file" onChange={(event) => choose(event.currentTarget)} />
          <p class="muted">Its header names the parameters. A value that you give above holds for every row.</p>
        </div>
      )}
      {file && (
        <div class="line">
          <p class="row-title grow">
            <bdi>{file.name}</bdi>
          </p>
          <button type="button" onClick={() => give({ values })}>
            Remove the file
          </button>
        </div>
      )}
      {file && preview.error && (
        <p class="notice bad" role="alert">
          {preview.error}
        </p>
      )}
      {file && preview.result && <Preview result={preview.result} />}
      {file && (again || preview.result?.rows.some(({ state }) => state !== "pending")) && (
        <label class="line">
          <input type="checkbox" checked={again} onChange={() => setAgain(!again)} />
          Send every row again
        </label>
      )}
      <p class="muted">It runs in Pillion's window, under your rules, and stops if the page is not as it expects.</p>
    </Dialog>
  );
}
