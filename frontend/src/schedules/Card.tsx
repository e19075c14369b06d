import { Pencil, Play, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Grant, RowState, Schedule, ScheduledRun, ScheduleEdit } from "../../../extension/wire";
import { call } from "../bridge";
import { Button, Switch } from "../components/controls";
import { Confirmed } from "../components/Dialog";
import { Row } from "../components/layout";
import { Output } from "../shortcuts/Output";
import { dayAndTime } from "./timing";
import "../styles/schedules.css";

const BADGES: Partial<Record<RowState, [tone: string, text: string]>> = {
  running: ["info", "Running"],
  done: ["good", "Done"],
  stopped: ["bad", "Failed"],
  unknown: ["warn", "Check the site"],
};

function stateOf({ on, failures, waiting, next }: Schedule): string {
  if (waiting) return `Waiting: ${waiting}.`;
  if (on && next) return `Next run: ${dayAndTime(next)}`;
  return failures ? `Off, after ${failures} failures in a row` : "Off";
}

function Run({ run, go }: { run: ScheduledRun; go(view: string): void }) {
  const [tone, text] =
    run.state === "done" && run.warnings ? ["warn", "Done, with warnings"] : (BADGES[run.state] ?? []);
  const when = dayAndTime(run.began);
  return (
    <li class="stack">
      <div class="line">
        <span class={`badge ${tone}`}>{text}</span>
        <span class="grow">{when}</span>
        <Button kind="plain" label={`Show its steps: ${when}`} onPress={() => go(`history:${run.session}`)}>
          Show its steps
        </Button>
      </div>
      {run.stopped && <p class="selectable">{run.stopped}</p>}
      <Output {...run} />
    </li>
  );
}

interface Props {
  schedule: Schedule;
  refresh(): Promise<void>;
  edit(): void;
  go(view: string): void;
}

export function ScheduleCard({ schedule, refresh, edit, go }: Props) {
  const { id, command, when, on, runs, grants = [], wanted = [], values = {} } = schedule;
  const [showsAll, showAll] = useState(false);
  const change = (part: Partial<ScheduleEdit>) => call("schedule.edit", { schedule: id, ...part }).then(refresh);
  const name = `/${command}, ${when}`;
  const given = Object.entries(values).map((pair) => pair.join(": "));
  const permission = (grant: Grant, isHeld: boolean) => (
    <li key={grant.text} class="line">
      <span class={isHeld ? "grow muted" : "grow"}>
        It {isHeld ? "may" : "needs to"} {grant.text}
      </span>
      <Button
        kind={isHeld ? "plain" : "primary"}
        label={`${isHeld ? "Take back" : "Allow"}: ${grant.text}`}
        onPress={() => change(isHeld ? { revoke: grant } : { allow: grant })}
      >
        {isHeld ? "Take back" : "Allow"}
      </Button>
    </li>
  );
  return (
    <section class="card schedule" aria-label={name}>
      <Row
        title={
          <>
            <code class="command">/{command}</code> {when}
          </>
        }
        detail={[stateOf(schedule), ...given].join(" · ")}
      >
        <Button
          label={`Run now: ${name}`}
          disabled={runs[0]?.state === "running"}
          onPress={() => call("schedule.run", { schedule: id }).then(refresh)}
        >
          <Play size={13} />
          Run now
        </Button>
        <Button kind="plain" label={`Edit ${name}`} onPress={edit}>
          <Pencil size={15} />
        </Button>
        <Confirmed
          kind="plain"
          text={<Trash2 size={15} />}
          label={`Delete ${name}`}
          title={`Delete the schedule of /${command}?`}
          confirm="Delete"
          onConfirm={() => call("schedule.remove", { schedule: id }).then(refresh)}
        >
          Its permissions and the list of its runs go with it. The shortcut and the files stay.
        </Confirmed>
        <Switch label={name} on={on} onChange={(on) => change({ on })} />
      </Row>
      {grants.length + wanted.length > 0 && (
        <ul class="permissions" aria-label="Permissions">
          {wanted.map((grant) => permission(grant, false))}
          {grants.map((grant) => permission(grant, true))}
        </ul>
      )}
      {runs.length > 0 && (
        <ul class="runs-of divided" aria-label="Last runs">
          {runs.slice(0, showsAll ? undefined : 1).map((run) => (
            <Run key={run.session} run={run} go={go} />
          ))}
          {runs.length > 1 && (
            <li>
              <Button kind="plain" onPress={() => showAll(!showsAll)}>
                {showsAll ? "Hide the earlier runs" : `Show the earlier runs (${runs.length - 1})`}
              </Button>
            </li>
          )}
        </ul>
      )}
    </section>
  );
}
