import { PowerOff } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import logo from "../../extension/static/icons/pillion.svg";
import type { State, Error as WireError } from "../../extension/wire";
import { call, onViewAsked, startTray, useSnapshot } from "./bridge";
import { Button } from "./components/controls";
import { FailureToast } from "./components/failure";
import { LostLock } from "./components/LostLock";
import { Banner, Empty } from "./components/layout";
import { Requests } from "./components/Requests";
import { views } from "./views";

export function App() {
  const { state, problem } = useSnapshot();
  const [chosen, choose] = useState("");
  useEffect(() => onViewAsked(choose), []);
  return (
    <>
      {state && <Shell state={state} chosen={chosen} choose={choose} />}
      {problem && <NoTray problem={problem} />}
      <FailureToast />
    </>
  );
}

function NoTray({ problem }: { problem: WireError }) {
  const stopped = problem.code === "no_tray";
  return (
    <main class="alone stack">
      <h1 class="unseen">Pillion</h1>
      <Empty
        icon={PowerOff}
        title={stopped ? "The Pillion tray app is not running" : "This window cannot reach Pillion"}
        text={stopped ? "No agent can use your browser until it runs." : problem.message}
      >
        {stopped && (
          <Button kind="primary" busyText="Starting…" onPress={startTray}>
            Start Pillion
          </Button>
        )}
      </Empty>
    </main>
  );
}

function Shell({ state, chosen, choose }: { state: State; chosen: string; choose(view: string): void }) {
  const [first] = useState(state.marks.includes("setup_finished") ? "sessions" : "setup");
  const [id, ...rest] = chosen.split(":");
  const current = views.find((view) => view.id === id) ?? views.find((view) => view.id === first);
  return (
    <div class="shell">
      <aside class="side">
        <div class="brand line">
          <img src={logo} width={26} height={26} alt="" />
          Pillion
        </div>
        <nav aria-label="Views">
          {views.map((view) => (
            <a
              key={view.id}
              href={`#${view.id}`}
              draggable={false}
              aria-current={view === current ? "page" : undefined}
              onClick={(event) => {
                event.preventDefault();
                choose(view.id);
              }}
            >
              <view.icon size={17} />
              <span class="grow">{view.title}</span>
              {!!view.count?.(state) && <span class="badge">{view.count(state)}</span>}
            </a>
          ))}
        </nav>
        <StatusCard state={state} />
      </aside>
      <div class="content">
        <Requests state={state} />
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it. */}
        <main key={chosen} tabIndex={0}>
          <div class="page">
            {state.warnings.map((warning) => (
              <Banner key={warning.code + warning.cause} tone="warn" title={warning.cause} text={warning.fix} />
            ))}
            <LostLock state={state} />
            {current && <current.View state={state} go={choose} about={rest.length ? rest.join(":") : undefined} />}
          </div>
        </main>
      </div>
    </div>
  );
}

function StatusCard({ state: { status } }: { state: State }) {
  return (
    <div class="card status stack">
      <div class="line" role="status">
        <span class={`dot ${status.kind}`} />
        <div class="grow">
          <div class="row-title clamp" title={status.title}>
            {status.title}
          </div>
          <div class="muted clamp" title={status.detail}>
            {status.detail}
          </div>
        </div>
      </div>
      <Button
        kind={status.resumable ? "primary" : undefined}
        onPress={() => call(status.resumable ? "resume" : "pause", {})}
      >
        {status.resumable ? "Resume" : "Pause"}
      </Button>
    </div>
  );
}
