import { ScrollText } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import type { Activity as Line } from "../../../extension/wire";
import { call, usePolled } from "../bridge";
import { Banner, Empty, Heading } from "../components/layout";
import "../styles/activity.css";

const LIMIT = 200;

const clock = new Intl.DateTimeFormat(undefined, { timeStyle: "medium" });
const calendar = new Intl.DateTimeFormat(undefined, { month: "short", day: "numeric" });

export function Activity() {
  const [search, setSearch] = useState("");
  const { value: lines, error, refresh } = usePolled(() => call("activity.list", { search, limit: LIMIT }), 2000);
  useEffect(() => void refresh(), [search, refresh]);
  return (
    <>
      <Heading
        title="Activity"
        lead="Each call and its sites, newest first, with no page text. History has the steps."
      />
      {error && <Banner tone="bad" title="Pillion cannot read its activity log" text={error} />}
      <input
        type="text"
        aria-label="Search the activity"
        placeholder="Search by site, tool, session, browser or decision"
        spellcheck={false}
        value={search}
        onInput={(event) => setSearch(event.currentTarget.value)}
      />
      {lines?.length === 0 && (
        <div class="card">
          <Empty
            icon={ScrollText}
            title={search ? "Nothing matches" : "Nothing yet"}
            text={search ? "No line holds all of those words." : "Each call that an agent makes will be listed here."}
          />
        </div>
      )}
      {!!lines?.length && <Table lines={[...lines].reverse()} />}
      {lines?.length === LIMIT && (
        <p class="muted">
          These are the newest {LIMIT}. Search for older ones, or run <code>pillion log</code>.
        </p>
      )}
    </>
  );
}

function Table({ lines }: { lines: Line[] }) {
  return (
    <div class="card">
      <table class="activity selectable">
        <thead>
          <tr>
            <th>Time</th>
            <th>Session</th>
            <th>Tool and site</th>
            <th>Outcome</th>
          </tr>
        </thead>
        <tbody>
          {lines.map((line, at) => (
            <tr key={at}>
              <Cell main={clock.format(new Date(line.time))} note={calendar.format(new Date(line.time))} />
              <Cell main={line.client || "Agent"} note={[line.browser, line.session].filter(Boolean).join(", ")} />
              <Cell main={line.tool} note={line.site} />
              <td>
                <Outcome line={line} />
                <div class="muted">{line.decision}</div>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** Outcomes of input that arrived, and was turned down. */
const turnedDown: Record<string, string> = { invalid_form: "form not sent", site_error: "site error" };

/** A call that gave a page input before it stopped has done something, whatever stopped it. */
function Outcome({ line: { outcome, decision } }: { line: Line }) {
  if (outcome === "ok") return <span class="badge good">ok</span>;
  if (turnedDown[outcome]) return <span class="badge bad">{turnedDown[outcome]}</span>;
  const text = outcome === "refused" || outcome === "paused" ? outcome : "failed";
  if (!/input sent|outcome unknown/.test(decision))
    return <span class={text === "failed" ? "badge bad" : "badge warn"}>{text}</span>;
  return <span class="badge warn">{decision.includes("input sent") ? "acted, then stopped" : "may have acted"}</span>;
}

function Cell({ main, note }: { main: string; note: string }) {
  return (
    <td>
      <div class="clip" title={main}>
        {main}
      </div>
      <div class="clip muted" title={note}>
        {note}
      </div>
    </td>
  );
}
