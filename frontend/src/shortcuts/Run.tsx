import { CircleCheck, Play } from "lucide-preact";
import { useId, useState } from "preact/hooks";
import type { RowResult, Shortcut, ShortcutRun } from "../../../extension/wire";
import { call, messageOf } from "../bridge";
import { Button } from "../components/controls";
import { Dialog, Field } from "../components/Dialog";
import { Banner } from "../components/layout";
import { kept } from "../kept";
import type { ViewProps } from "../views/props";

interface Run {
  command: string;
  request: ShortcutRun;
  isUnderWay?: boolean;
  last?: RowResult;
  error?: string;
}

export const useRun = kept<Run>();

const MAX_FILE = 5 << 20;
/** A run that is refused is refused within this time, and its dialog then stays open with the reason. */
const REFUSAL_MS = 400;

function begin(command: string, request: ShortcutRun, setRun: (run?: Run) => void): Promise<unknown> {
  setRun({ command, request, isUnderWay: true });
  const running = call("shortcut.run", request);
  running.then(
    (last) => setRun({ command, request, last }),
    (error) => setRun({ command, request, error: messageOf(error) }),
  );
  return running;
}

async function base64Of(file: File): Promise<string> {
  const bytes = new Uint8Array(await file.slice(0, MAX_FILE).arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

export function RunDialog({ shortcut, onClose }: { shortcut: Shortcut; onClose(): void }) {
  const { id, command, parameters = [] } = shortcut;
  const [, setRun] = useRun();
  const [values, setValues] = useState<Record<string, string>>({});
  const [file, setFile] = useState<File>();
  const fileId = useId();
  // The dialog closes as the run begins, since it would cover the run's requests.
  const start = async () => {
    const given = parameters.map(({ name }) => [name, values[name] ?? ""]).filter(([, value]) => value || !file);
    if (!file && parameters.some((p) => p.default === undefined) && given.every(([, value]) => !value))
      throw new Error("Give its values, or choose a file.");
    const request = { shortcut: id, values: Object.fromEntries(given), csv: file && (await base64Of(file)) };
    const moment = new Promise((done) => setTimeout(done, REFUSAL_MS));
    await Promise.race([begin(command, request, setRun), moment]).catch((error) => {
      setRun();
      throw error;
    });
  };
  return (
    <Dialog title={`Run /${command}`} confirm="Run" onConfirm={start} onClose={onClose}>
      {parameters.map(({ name, default: usual }) => (
        <Field
          key={name}
          label={name}
          placeholder={usual}
          value={values[name] ?? ""}
          onInput={(value) => setValues({ ...values, [name]: value })}
        />
      ))}
      {parameters.length > 0 && (
        <div class="field">
          <label for={fileId}>Or once for each row of a CSV file</label>
          <input id={fileId} type="file" onChange={(event) => setFile(event.currentTarget.files?.[0])} />
          <p class="muted">Its header names the parameters. A value that you give above holds for every row.</p>
        </div>
      )}
      <p class="muted">It runs in Pillion's window, under your rules, and stops if the page is not as it expects.</p>
    </Dialog>
  );
}

export function RunStatus({ state, go }: ViewProps) {
  const [run, setRun] = useRun();
  if (!run) return null;
  const { command, request, last, error } = run;
  const dismiss = (
    <Button kind="plain" onPress={() => setRun()}>
      Dismiss
    </Button>
  );
  if (error)
    return (
      <Banner tone="bad" title={`/${command} did not finish. See History for what it did.`} text={error}>
        {dismiss}
      </Banner>
    );
  if (!last) {
    const session = state.sessions.find(({ client }) => client === `Shortcut ${command}`);
    return (
      <Banner icon={Play} title={`Running /${command}…`}>
        {session && <Button onPress={() => call("session.end", { session: session.id })}>Stop</Button>}
      </Banner>
    );
  }
  const { row, rows, stopped, mayHaveLanded } = last;
  const history = <Button onPress={() => go(`history:${last.session}`)}>Show its steps</Button>;
  if (!stopped)
    return (
      <Banner
        icon={CircleCheck}
        title={request.csv ? `/${command} is done, to row ${rows} of ${rows}` : `/${command} is done`}
      >
        {history}
        {dismiss}
      </Banner>
    );
  const goOn = (fromRow: number) => () => void begin(command, { ...request, fromRow }, setRun);
  return (
    <Banner
      tone="warn"
      title={request.csv ? `/${command} stopped in row ${row} of ${rows}` : `/${command} stopped`}
      text={`${stopped}${mayHaveLanded ? " Check what the site took before you run it again." : ""}`}
    >
      <Button onPress={() => call("window.show", {})}>Show Pillion's window</Button>
      {history}
      {request.csv && <Button onPress={goOn(row)}>Go on from row {row}</Button>}
      {request.csv && row < rows && <Button onPress={goOn(row + 1)}>Go on from row {row + 1}</Button>}
      {dismiss}
    </Banner>
  );
}
