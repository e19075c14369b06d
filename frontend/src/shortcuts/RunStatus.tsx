import { CircleCheck, Play } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { RowResult, RunResult, Shortcut, ShortcutRun } from "../../../extension/wire";
import { call, messageOf } from "../bridge";
import { Button } from "../components/controls";
import { Dialog } from "../components/Dialog";
import { Banner } from "../components/layout";
import { kept } from "../kept";
import type { ViewProps } from "../views/props";
import { Output } from "./Output";
import { Rows } from "./Rows";

interface Run {
  shortcut: Shortcut;
  request: ShortcutRun;
  isUnderWay?: boolean;
  result?: RunResult;
  error?: string;
}

const MAX_FILES = 20;
const MAX_WARNED = 5;

export const useRun = kept<Run>();

export function begin(shortcut: Shortcut, request: ShortcutRun, setRun: (run?: Run) => void): Promise<unknown> {
  setRun({ shortcut, request, isUnderWay: true });
  const running = call("shortcut.run", request);
  running.then(
    (result) => setRun({ shortcut, request, result }),
    (error) => setRun({ shortcut, request, error: messageOf(error) }),
  );
  return running;
}

type Props = ViewProps & { review(shortcut: Shortcut): void };

export function RunStatus(props: Props) {
  const [run] = useRun();
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => void box.current?.scrollIntoView({ block: "nearest" }), [run]);
  return run ? (
    <div ref={box}>
      <Status {...props} run={run} />
    </div>
  ) : null;
}

function Status({ state, go, review, run: { shortcut, request, result, error } }: Props & { run: Run }) {
  const [, setRun] = useRun();
  const { command } = shortcut;
  const dismiss = (
    <Button kind="plain" onPress={() => setRun()}>
      Dismiss
    </Button>
  );
  const goOn = (fromRow?: number) => () => void begin(shortcut, { ...request, again: false, fromRow }, setRun);
  const rowsButton = request.csv && <Button onPress={() => review(shortcut)}>Show the rows</Button>;
  if (error)
    return (
      <Banner tone="bad" title={`/${command} did not finish. See History for what it did.`} text={error}>
        {request.csv && <Button onPress={goOn()}>Go on</Button>}
        {dismiss}
      </Banner>
    );
  if (!result) {
    const session = state.sessions.find(({ client }) => client === `Shortcut ${command}`);
    return (
      <Banner icon={Play} title={`Running /${command}…`}>
        {session && <Button onPress={() => call("session.end", { session: session.id })}>Stop</Button>}
      </Banner>
    );
  }
  const { rows } = result;
  const history = rows.some(({ isNew }) => isNew) && (
    <Button onPress={() => go(`history:${result.session}`)}>Show its steps</Button>
  );
  const open =
    rows.find(({ isNew, state }) => isNew && state !== "done") ?? rows.find(({ state }) => state === "unknown");
  const sent = rows.filter(({ isNew, state }) => isNew && state === "done").length;
  const results = rows.flatMap(({ line, output }) => (output ? [line ? `Line ${line}: ${output}` : output] : []));
  const files = rows.flatMap(({ files = [] }) => files).slice(0, MAX_FILES);
  const warned = rows.filter(({ warnings }) => warnings);
  const warnings = warned
    .slice(0, MAX_WARNED)
    .flatMap(({ line, warnings = [] }) =>
      warnings.map((text) => (line ? `In the file's line ${line}: ${text}` : text)),
    );
  if (warned.length > MAX_WARNED) warnings.push(`In all, ${warned.length} rows have warnings.`);
  const more = results.length + files.length + warnings.length > 0 && (
    <Output output={results.join("\n")} files={files} warnings={warnings} />
  );
  if (!open)
    return (
      <Banner
        {...(warned.length ? { tone: "warn" } : { icon: CircleCheck })}
        title={`/${command} is done${warned.length ? ", with warnings" : ""}`}
        text={request.csv && `This run sent ${sent} of ${rows.length} rows.`}
        more={more}
      >
        {rowsButton}
        {history}
        {dismiss}
      </Banner>
    );
  const isUnknown = open.state === "unknown";
  return (
    <Banner
      tone="warn"
      title={
        request.csv
          ? `/${command} stopped in row ${open.row} of ${rows.length} (line ${open.line})`
          : `/${command} stopped`
      }
      text={`${open.stopped}${isUnknown ? " Check what the site took before you run it again." : ""}`}
      more={more}
    >
      <Button onPress={() => call("window.show", {})}>Show Pillion's window</Button>
      {rowsButton || history}
      {request.csv && <Button onPress={goOn(open.row)}>Send it again, and go on</Button>}
      {request.csv && <Button onPress={goOn(open.row + 1)}>Go on without it</Button>}
      {dismiss}
    </Banner>
  );
}

export function ResultsDialog({ shortcut: { id, command }, onClose }: { shortcut: Shortcut; onClose(): void }) {
  const [found, setFound] = useState<{ rows?: RowResult[]; error?: string }>({});
  const [saved, setSaved] = useState("");
  useEffect(() => {
    call("shortcut.results", { shortcut: id }).then(
      (rows) => setFound({ rows }),
      (error) => setFound({ error: messageOf(error) }),
    );
  }, [id]);
  const save = async () => setSaved((await call("shortcut.saveResults", { shortcut: id })).name);
  return (
    <Dialog title={`The last file of /${command}`} wide onClose={onClose}>
      {found.error && (
        <p class="notice bad" role="alert">
          {found.error}
        </p>
      )}
      {found.rows?.length === 0 && <p>It has not been run with a file.</p>}
      {!!found.rows?.length && (
        <>
          <Rows rows={found.rows} />
          <div class="line">
            <Button onPress={save}>Save as CSV</Button>
            <p class="muted selectable" role="status">
              {saved && `Saved to ${saved}`}
            </p>
          </div>
        </>
      )}
    </Dialog>
  );
}
