// What the list of sessions and a timeline share: the search, and going back through its pages.
import { useEffect, useState } from "preact/hooks";
import type { HistoryEntry, HistoryPage } from "../../../extension/wire";
import { call, type Polled, usePolled } from "../bridge";
import { Button } from "../components/controls";

export interface Filter {
  search: string;
  day: string;
}

export const clock = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });
const calendar = new Intl.DateTimeFormat(undefined, { month: "short", day: "numeric" });

export const dayOf = ({ time }: HistoryEntry) => calendar.format(new Date(time));
export const titleOf = ({ name }: HistoryEntry) => name || "You";

export function Search({ filter, onChange }: { filter: Filter; onChange(filter: Filter): void }) {
  return (
    <div class="line">
      <input
        type="text"
        class="grow"
        aria-label="Search the history"
        placeholder="A site, a pasted address, a project or any words"
        spellcheck={false}
        value={filter.search}
        onInput={(event) => onChange({ ...filter, search: event.currentTarget.value })}
      />
      <input
        type="date"
        aria-label="Day"
        value={filter.day}
        onInput={(event) => onChange({ ...filter, day: event.currentTarget.value })}
      />
      {(filter.search || filter.day) && <Button onPress={() => onChange({ search: "", day: "" })}>Show all</Button>}
    </div>
  );
}

export interface Paged extends Polled<HistoryPage> {
  /** How many pages back from the newest this one is. */
  back: number;
  turn(back: number): void;
}

export function usePages(
  method: "history.runs" | "history.list",
  filter: Filter,
  limit: number,
  session?: string,
): Paged {
  const [place, setPlace] = useState({ filter, back: 0 });
  const back = place.filter === filter ? place.back : 0;
  const polled = usePolled(() => call(method, { ...filter, session, limit, skip: back * limit }), 2000);
  // Each search reads the whole history, so it waits for a pause in the typing.
  useEffect(() => {
    const timer = setTimeout(polled.refresh, 120);
    return () => clearTimeout(timer);
  }, [filter, back, polled.refresh]);
  return { ...polled, back, turn: (to) => setPlace({ filter, back: to }) };
}

export function Pages({ pages: { value, back, turn } }: { pages: Paged }) {
  if (!value?.more && back === 0) return null;
  return (
    <div class="line">
      <Button disabled={!value?.more} onPress={() => turn(back + 1)}>
        Earlier
      </Button>
      <Button disabled={back === 0} onPress={() => turn(back - 1)}>
        Later
      </Button>
    </div>
  );
}
