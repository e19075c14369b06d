import { CalendarClock, Plus } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Schedule } from "../../../extension/wire";
import { call, usePolled } from "../bridge";
import { Button } from "../components/controls";
import { Banner, Empty, Heading } from "../components/layout";
import { ScheduleCard } from "../schedules/Card";
import { ScheduleEditor } from "../schedules/Editor";
import { kindOf } from "../shortcuts/kind";
import type { ViewProps } from "./props";

export function Schedules({ go }: ViewProps) {
  const { value, error, refresh } = usePolled(() => Promise.all([call("schedule.list"), call("shortcut.list")]), 1000);
  const [schedules, all = []] = value ?? [];
  const shortcuts = all.filter((shortcut) => kindOf(shortcut) !== "Prompt");
  const [edited, edit] = useState<{ schedule?: Schedule }>();
  return (
    <>
      <Heading title="Schedules" lead="Shortcuts that run by the clock, with no model, while the browser is open.">
        <Button kind="primary" disabled={!shortcuts.length} onPress={() => edit({})}>
          <Plus size={15} />
          Add schedule
        </Button>
      </Heading>
      {error && <Banner tone="bad" title="Your schedules cannot be read" text={error} />}
      {schedules?.length === 0 && (
        <div class="card">
          <Empty
            icon={CalendarClock}
            title="No schedules yet"
            text={
              shortcuts.length
                ? "Choose a shortcut and a time, and it happens from then on."
                : "A schedule runs a shortcut. Have an agent do the chore once, and ask it to save its script."
            }
          >
            {!shortcuts.length && <Button onPress={() => go("shortcuts")}>Go to Shortcuts</Button>}
          </Empty>
        </div>
      )}
      {schedules?.map((schedule) => (
        <ScheduleCard key={schedule.id} schedule={schedule} refresh={refresh} edit={() => edit({ schedule })} go={go} />
      ))}
      {edited && (
        <ScheduleEditor
          schedule={edited.schedule}
          shortcuts={shortcuts}
          saved={refresh}
          onClose={() => edit(undefined)}
        />
      )}
    </>
  );
}
