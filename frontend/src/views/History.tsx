import { ChevronRight, History as HistoryIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { HistoryEntry } from "../../../extension/wire";
import { call, usePolled } from "../bridge";
import { Switch } from "../components/controls";
import { Confirmed } from "../components/Dialog";
import { Banner, Empty, Heading, Row, Section } from "../components/layout";
import { clock, dayOf, type Filter, Pages, Search, titleOf, usePages } from "../history/search";
import { Timeline } from "../history/Timeline";
import type { ViewProps } from "./props";
import "../styles/history.css";

const RUNS = 20;

export function History({ state, go, about }: ViewProps) {
  const [filter, setFilter] = useState<Filter>({ search: "", day: "" });
  const [session, open] = useState(about);
  const search = <Search filter={filter} onChange={setFilter} />;
  const isLive = (id: string) => state.sessions.some((live) => live.id === id);
  if (session === undefined) return <Runs filter={filter} search={search} isLive={isLive} open={open} />;
  return (
    <Timeline
      session={session}
      isLive={isLive(session)}
      filter={filter}
      search={search}
      back={() => open(undefined)}
      go={go}
    />
  );
}

interface RunsProps {
  filter: Filter;
  search: ComponentChildren;
  isLive(session: string): boolean;
  open(session: string): void;
}

function Runs({ filter, search, isLive, open }: RunsProps) {
  const pages = usePages("history.runs", filter, RUNS);
  const { value: settings, refresh } = usePolled(() => call("history.settings"), 2000);
  const isFiltered = !!(filter.search || filter.day);
  return (
    <>
      <Heading title="History" lead="What each session did, step by step. What it typed is not kept." />
      {pages.error && <Banner tone="bad" title="Pillion cannot read its history" text={pages.error} />}
      {search}
      {pages.value?.entries.length === 0 && (
        <div class="card">
          <Empty
            icon={HistoryIcon}
            title={isFiltered ? "Nothing matches" : settings?.on === false ? "The history is off" : "Nothing yet"}
            text={
              isFiltered
                ? "No step holds all of that."
                : "While it is on, each session that uses your browser is listed here."
            }
          />
        </div>
      )}
      {!!pages.value?.entries.length && (
        <ul class="card divided" aria-label="Sessions">
          {pages.value.entries.map((entry) => (
            <Run key={entry.session} entry={entry} isLive={isLive(entry.session)} open={() => open(entry.session)} />
          ))}
        </ul>
      )}
      <Pages pages={pages} />
      {settings && (
        <Section title="What is kept">
          <Row title="Keep a history" detail="On this computer, for you alone, for 30 days.">
            <Switch
              label="Keep a history"
              on={settings.on}
              onChange={(on) => call("history.set", { ...settings, on }).then(refresh)}
            />
          </Row>
          <Row
            title="A picture of each step"
            detail="It shows what was typed, apart from passwords and card numbers. Steps take longer."
          >
            <Switch
              label="A picture of each step"
              on={settings.pictures}
              onChange={(pictures) => call("history.set", { ...settings, pictures }).then(refresh)}
            />
          </Row>
          <Row title="Clear the history" detail="Your shortcuts stay.">
            <Confirmed
              kind="danger"
              text="Clear"
              title="Clear the history?"
              confirm="Clear history"
              onConfirm={() => call("history.clear").then(pages.refresh)}
            >
              Every step and picture is deleted. This cannot be undone.
            </Confirmed>
          </Row>
        </Section>
      )}
    </>
  );
}

function Run({ entry, isLive, open }: { entry: HistoryEntry; isLive: boolean; open(): void }) {
  return (
    <li>
      <button type="button" class="run" onClick={open}>
        <span class="grow">
          <span class="clip row-title">{titleOf(entry)}</span>
          <span class="clip muted">{entry.text}</span>
        </span>
        {isLive && <span class="badge good">Connected</span>}
        <time class="muted" dateTime={entry.time}>
          {dayOf(entry)}, {clock.format(new Date(entry.time))}
        </time>
        <ChevronRight size={16} />
      </button>
    </li>
  );
}
