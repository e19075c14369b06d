import { AppWindow, Bot, ImageOff } from "lucide-preact";
import type { Session, SessionTab } from "../../../extension/wire";
import { shortPath, useAccount } from "../account";
import { call, usePolled } from "../bridge";
import { Button } from "../components/controls";
import { Confirmed } from "../components/Dialog";
import { Empty, Heading } from "../components/layout";
import { Recommendation } from "../components/Recommendation";
import { useTick } from "../kept";
import type { ViewProps } from "./props";

export function Sessions({ state, go }: ViewProps) {
  const { value: account } = useAccount();
  return (
    <>
      <Heading title="Sessions" lead="Every agent that is connected, and the tabs it may use.">
        <Button onPress={() => call("window.show", {})}>
          <AppWindow size={14} />
          Show Pillion's window
        </Button>
      </Heading>
      {state.sessions.length === 0 && (
        <div class="card">
          <Empty
            icon={Bot}
            title="No agent is connected"
            text="A session appears here when an MCP client starts using Pillion."
          >
            <Button onPress={() => go("general")}>Connect a client</Button>
          </Empty>
        </div>
      )}
      {state.sessions.map((session) => (
        <SessionCard
          key={session.id}
          session={session}
          state={state}
          go={go}
          folder={shortPath(session.folder, account)}
        />
      ))}
      <Recommendation state={state} account={account} />
    </>
  );
}

function SessionCard({ session, state, go, folder }: ViewProps & { session: Session; folder: string }) {
  const { id, name } = session;
  const paused = session.paused || state.paused;
  const idle = session.away ? "Between calls" : "Idle";
  const [text, tone] = paused ? ["Paused", "warn"] : session.working ? ["Working", "good"] : [idle, ""];
  const browser = state.browsers.find((known) => known.id === session.browser);
  const verb = session.paused ? "Resume" : "Pause";
  return (
    <section class="card divided" aria-label={name}>
      <div class="row session">
        <Thumbnail session={session} />
        <div class="grow stack">
          <div class="line">
            <h2>{name}</h2>
            <span class={`badge ${tone}`}>{text}</span>
          </div>
          <dl class="facts">
            <dt>Project</dt>
            <dd class="selectable clamp" title={folder}>
              {folder || "Unknown"}
            </dd>
            <dt>Browser</dt>
            <dd>{browser?.name ?? "None yet"}</dd>
            <dt>Last action</dt>
            <dd>
              {session.lastCall ? (
                <>
                  {session.lastAction || "A call"}, <Ago time={session.lastCall} />
                </>
              ) : (
                "None yet"
              )}
            </dd>
            {session.plan && (
              <>
                <dt>Its plan</dt>
                <dd>
                  {session.plan.steps.join("; ")} <span class="muted">{session.plan.sites.join(", ")}</span>
                </dd>
              </>
            )}
          </dl>
          <div class="line wrap">
            <Button
              label={`${verb} ${name}`}
              onPress={() => call(session.paused ? "resume" : "pause", { session: id })}
            >
              {verb}
            </Button>
            <Button label={`History of ${name}`} onPress={() => go(`history:${id}`)}>
              History
            </Button>
            <Confirmed
              kind="danger"
              text="End"
              label={`End ${name}`}
              title={`End ${name}?`}
              confirm="End session"
              onConfirm={() => call("session.end", { session: id })}
            >
              It stops at once and cannot use the browser again until its client reconnects. Tabs that hold work stay
              open.
            </Confirmed>
          </div>
        </div>
      </div>
      {session.tabs.length > 0 && (
        <ul class="tabs" aria-label="Tabs">
          {session.tabs.map((tab) => (
            <Tab key={`${tab.browser} ${tab.id}`} tab={tab} />
          ))}
        </ul>
      )}
      {session.grants && (
        <ul class="tabs" aria-label="Allowed for this session">
          {session.grants.map((grant) => (
            <li key={grant.kind + grant.subject} class="line">
              <span class="grow">You allowed it to {grant.text}</span>
              <Button kind="plain" label={`Take back: ${grant.text}`} onPress={() => call("session.revoke", grant)}>
                Take back
              </Button>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}

function Tab({ tab }: { tab: SessionTab }) {
  const { browser } = tab;
  const title = tab.title || "Untitled";
  return (
    <li class="line">
      <span class="grow clip" title={tab.url}>
        {title} <span class="muted">{tab.url}</span>
      </span>
      {tab.shared && (
        <>
          <span class="badge info">{tab.borrowed ? "Your own tab" : "Shared by you"}</span>
          <Button
            kind="plain"
            label={`Stop sharing ${title}`}
            onPress={() => call("tab.unshare", { browser, tab: tab.id })}
          >
            Stop sharing
          </Button>
        </>
      )}
      <Button kind="plain" label={`Show ${title}`} onPress={() => call("window.show", { browser, tab: tab.id })}>
        Show
      </Button>
    </li>
  );
}

function Thumbnail({ session }: { session: Session }) {
  const { value, error } = usePolled(() => call("session.thumbnail", { session: session.id }), 1000);
  if (value?.jpeg) {
    return <img class="thumbnail" src={`data:image/jpeg;base64,${value.jpeg}`} alt={`Live view of ${session.name}`} />;
  }
  return (
    <div class="thumbnail muted">
      <ImageOff size={18} />
      <span title={error}>{value?.absent ?? (error && "No picture")}</span>
    </div>
  );
}

const relative = new Intl.RelativeTimeFormat("en");

function Ago({ time }: { time: string }) {
  useTick(10_000);
  const minutes = Math.floor((Date.now() - Date.parse(time)) / 60_000);
  const hours = Math.floor(minutes / 60);
  const text =
    minutes < 1 ? "just now" : hours < 1 ? relative.format(-minutes, "minute") : relative.format(-hours, "hour");
  return <time dateTime={time}>{text}</time>;
}
