import { ChevronLeft, CircleCheck, Download, Zap } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { HistoryEntry, Recorded, Result } from "../../../extension/wire";
import { shortPath, useAccount } from "../account";
import { call } from "../bridge";
import { Button, Copyable } from "../components/controls";
import { Banner, Heading } from "../components/layout";
import { SaveDialog } from "../shortcuts/Save";
import { clock, dayOf, type Filter, Pages, titleOf, usePages } from "./search";

const ENTRIES = 200;

const badges: Record<Result, [tone: string, text: string]> = {
  done: ["good", "Done"],
  failed: ["bad", "Failed"],
  refused: ["warn", "Refused"],
  unknown: ["warn", "Not known"],
};

interface Props {
  session: string;
  isLive: boolean;
  filter: Filter;
  search: ComponentChildren;
  back(): void;
  go(view: string): void;
}

export function Timeline({ session, isLive, filter, search, back, go }: Props) {
  const pages = usePages("history.list", filter, ENTRIES, session);
  const { value: account } = useAccount();
  const [isSaving, setSaving] = useState(false);
  const [saved, setSaved] = useState<Recorded>();
  const [exported, setExported] = useState("");
  const entries = [...(pages.value?.entries ?? [])].reverse();
  const last = entries.at(-1);
  const about = [last?.project && shortPath(last.project, account), session && (isLive ? "Connected" : "Ended")];
  return (
    <>
      <div class="line">
        <Button kind="plain" onPress={back}>
          <ChevronLeft size={15} />
          All sessions
        </Button>
      </div>
      <Heading
        title={last ? titleOf(last) : "History"}
        lead={about.filter(Boolean).join(" · ") || "What you did outside any session."}
      >
        <Button
          disabled={!last}
          onPress={() => call("history.export", { session }).then(({ name }) => setExported(name))}
        >
          <Download size={14} />
          Export
        </Button>
        {session && (
          <Button kind="primary" disabled={!entries.some(({ step }) => step)} onPress={() => setSaving(true)}>
            <Zap size={14} />
            Save as shortcut
          </Button>
        )}
      </Heading>
      {pages.error && <Banner tone="bad" title="Pillion cannot read its history" text={pages.error} />}
      {exported && (
        <Banner icon={CircleCheck} title="Exported as one HTML file">
          <Copyable what="the file's path" text={exported} shown={shortPath(exported, account)} />
        </Banner>
      )}
      {saved && (
        <Banner
          icon={CircleCheck}
          title={`Saved /${saved.shortcut.command}: ${saved.shortcut.summary}`}
          text={saved.notes.map((note) => (
            <span key={note} class="note">
              {note}
            </span>
          ))}
        >
          <Button onPress={() => go("shortcuts")}>Go to Shortcuts</Button>
        </Banner>
      )}
      {search}
      <Pages pages={pages} />
      {pages.value && (
        <ol class="card divided timeline selectable" aria-label="Steps">
          {entries.map((entry, at) => (
            <Entry key={`${entry.time} ${entry.step} ${entry.text}`} entry={entry} before={entries[at - 1]} />
          ))}
          {!last && (
            <li class="muted">
              {filter.search || filter.day ? "No step holds all of that." : "It has done nothing yet."}
            </li>
          )}
        </ol>
      )}
      {isSaving && <SaveDialog session={session} entries={entries} saved={setSaved} onClose={() => setSaving(false)} />}
    </>
  );
}

/** A model takes its next step sooner than a person gives it another task. */
const TASK_PAUSE_MS = 90_000;

function Entry({ entry, before }: { entry: HistoryEntry; before?: HistoryEntry }) {
  const [tone, text] = badges[entry.result] ?? badges.unknown;
  const [picture, setPicture] = useState<{ jpeg?: string; absent?: string }>();
  const toggle = async () =>
    setPicture(picture ? undefined : await call("history.picture", { name: entry.picture ?? "" }));
  const isNewDay = !before || dayOf(before) !== dayOf(entry);
  const pause = before ? Date.parse(entry.time) - Date.parse(before.time) : 0;
  const beginsTask =
    !!entry.step &&
    !!before &&
    (pause > TASK_PAUSE_MS || (entry.text.startsWith("Opened ") && entry.site !== before.site));
  return (
    <li class={beginsTask ? "begins-task" : undefined}>
      <span class={entry.step ? "number" : "number none"}>{entry.step}</span>
      <div class="grow">
        {beginsTask && <p class="task-mark">New task</p>}
        <p class={entry.step ? undefined : "aside"}>
          <bdi>{entry.text}</bdi>{" "}
          {entry.site && !entry.text.includes(entry.site) && <span class="muted site">{entry.site}</span>}
        </p>
        {picture?.jpeg && (
          <img src={`data:image/jpeg;base64,${picture.jpeg}`} alt={`The page after step ${entry.step}`} />
        )}
        {picture?.absent && <p class="muted">{picture.absent}</p>}
      </div>
      {entry.picture && (
        <Button kind="plain" label={`${picture ? "Hide" : "Show"} the picture of step ${entry.step}`} onPress={toggle}>
          {picture ? "Hide" : "Picture"}
        </Button>
      )}
      {(entry.step || entry.result !== "done") && <span class={`badge ${tone}`}>{text}</span>}
      <time class="muted" dateTime={entry.time}>
        {isNewDay && <span class="note">{dayOf(entry)}</span>}
        {clock.format(new Date(entry.time))}
      </time>
    </li>
  );
}
