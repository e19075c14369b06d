import { useEffect, useState } from "preact/hooks";
import type { Schedule, Shortcut } from "../../../extension/wire";
import { call, messageOf } from "../bridge";
import { Select } from "../components/controls";
import { Dialog, Field } from "../components/Dialog";
import { Value } from "../shortcuts/Value";
import { cronOf, dayAndTime, type Every, LAST_DAY, type Timing, timingOf } from "./timing";

const EVERY: [Every, string][] = [
  ["weekday", "Every weekday"],
  ["day", "Every day"],
  ["week", "Every week"],
  ["month", "Every month"],
  ["hour", "Every hour"],
  ["cron", "By a cron expression"],
];
const WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"].map(
  (name, at): [string, string] => [String((at + 1) % 7), `on ${name}`],
);
const DAYS = Array.from({ length: LAST_DAY }, (_, at): [string, string] => [String(at + 1), `on day ${at + 1}`]);

function When({ timing, onChange }: { timing: Timing; onChange(timing: Timing): void }) {
  const { every } = timing;
  const change = (part: Partial<Timing>) => onChange({ ...timing, ...part });
  return (
    <>
      <div class="line wrap">
        <Select label="How often" value={every} options={EVERY} onChange={(every) => change({ every })} />
        {every === "week" && (
          <Select
            label="Day of the week"
            value={timing.weekday}
            options={WEEKDAYS}
            onChange={(weekday) => change({ weekday })}
          />
        )}
        {every === "month" && (
          <Select label="Day of the month" value={timing.day} options={DAYS} onChange={(day) => change({ day })} />
        )}
        {every !== "hour" && every !== "cron" && (
          <>
            at
            <input
              type="time"
              aria-label="Time"
              value={timing.time}
              onInput={(event) => change({ time: event.currentTarget.value })}
            />
          </>
        )}
      </div>
      {every === "cron" && (
        <Field
          label="Cron expression"
          mono
          hint="Minute, hour, day, month and weekday, in local time."
          value={timing.cron}
          onInput={(cron) => change({ cron })}
        />
      )}
    </>
  );
}

interface Props {
  /** The one to change, if any. */
  schedule?: Schedule;
  shortcuts: Shortcut[];
  saved(): Promise<void>;
  onClose(): void;
}

export function ScheduleEditor({ schedule, shortcuts, saved, onClose }: Props) {
  const [id, setId] = useState(schedule?.shortcut ?? shortcuts[0]?.id ?? "");
  const [timing, setTiming] = useState(timingOf(schedule?.cron));
  const [values, setValues] = useState<Record<string, string | undefined>>(schedule?.values ?? {});
  const [preview, setPreview] = useState<{ made?: Schedule; error?: string }>({});
  const parameters = shortcuts.find((shortcut) => shortcut.id === id)?.parameters ?? [];
  const given = Object.fromEntries(
    parameters.flatMap(({ name }) => (values[name] === undefined ? [] : [[name, values[name]]])),
  );
  const save = async (dryRun: boolean) =>
    call("schedule.save", {
      id: schedule?.id,
      folder: schedule?.folder,
      shortcut: id,
      cron: cronOf(timing),
      values: given,
      dryRun,
    });
  useEffect(() => {
    let isCurrent = true;
    save(true).then(
      (made) => isCurrent && setPreview({ made }),
      (error) => isCurrent && setPreview({ error: messageOf(error) }),
    );
    return () => {
      isCurrent = false;
    };
  }, [id, timing, JSON.stringify(given)]);
  const grants = preview.made?.grants ?? [];
  const confirm = async () => {
    // The person agrees to what they have been shown, and to no more.
    const made = await save(true);
    setPreview({ made });
    if ((made.grants ?? []).some(({ text }) => !grants.some((shown) => shown.text === text)))
      throw new Error("It needs the permissions above. Read them, and save it again.");
    await save(false).then(saved);
  };
  return (
    <Dialog
      title={schedule ? `Edit the schedule of /${schedule.command}` : "Add schedule"}
      confirm={grants.length ? "Allow and save" : "Save"}
      onConfirm={confirm}
      onClose={onClose}
    >
      {!schedule && (
        <Select
          label="Shortcut"
          value={id}
          options={shortcuts.map(({ id, command }) => [id, `/${command}`])}
          onChange={setId}
        />
      )}
      <When timing={timing} onChange={setTiming} />
      {parameters.map((parameter) => (
        <Value
          key={parameter.name}
          parameter={parameter}
          value={values[parameter.name]}
          otherwise={parameter.default}
          onChange={(value) => setValues({ ...values, [parameter.name]: value })}
        />
      ))}
      <p class="muted" role="status">
        {preview.made?.next
          ? `Its next run is on ${dayAndTime(preview.made.next)}. A run that is missed happens once, when it can.`
          : preview.error}
      </p>
      {grants.length > 0 && (
        <div class="notice warn">
          <p class="row-title">Nobody is asked while it runs, so this schedule alone may:</p>
          <ul class="bullets">
            {grants.map(({ text }) => (
              <li key={text}>{text}</li>
            ))}
          </ul>
        </div>
      )}
    </Dialog>
  );
}
