import { useState } from "preact/hooks";
import type { Session } from "../wire";
import type { Model } from "./model";
import { Button, Row } from "./parts";

function Offer({ tab, ask, sessions }: Model & { sessions: Session[] }) {
  const id = tab?.id;
  if (sessions.some((session) => session.tabs.some((held) => held.id === id)))
    return <p class="muted">An agent can read and use this tab.</p>;
  if (id === undefined || !/^https?:/.test(tab?.url ?? "")) return <p class="muted">Only web pages can be shared.</p>;
  if (sessions.length === 0) return <p class="muted">No agent is connected to share it with.</p>;
  return (
    <>
      <p class="muted">The agent can then read it and act in it, as you.</p>
      {sessions.map(({ id: session, name }) => (
        <Row key={session} title={name}>
          <Button
            name={`share ${session}`}
            aria-label={`Share with ${name}`}
            onClick={() => ask("share", { tab: id, session })}
          >
            Share
          </Button>
        </Row>
      ))}
    </>
  );
}

export function Sharing(model: Model) {
  const { state, self, ask } = model;
  if (!state || self?.state !== "active" || model.tab?.windowId === model.window) return null;
  // A session follows the lock only at its next call.
  const sessions = state.sessions.filter(
    ({ browser, away }) => !away && (state.lock.on || !browser || browser === self.id),
  );
  return (
    <section class="card section stack">
      <h2>Share this tab</h2>
      <Offer {...model} sessions={sessions} />
      {sessions.flatMap((session) =>
        session.tabs
          .filter((tab) => tab.shared)
          .map(({ id, title, borrowed }) => (
            <Row key={id} title={title} detail={`${borrowed ? "In use by" : "Shared with"} ${session.name}`}>
              <Button
                name={`unshare ${id}`}
                aria-label={`Stop sharing ${title}`}
                onClick={() => ask("unshare", { tab: id })}
              >
                Stop sharing
              </Button>
            </Row>
          )),
      )}
    </section>
  );
}

export function ShowWindow({ self, tab, window, ask }: Model) {
  if (self?.state !== "active" || tab?.windowId === window) return null;
  return (
    <Button name="window" onClick={() => ask("window.show", { browser: self.id })}>
      Show Pillion's window
    </Button>
  );
}

export function LeftTabs({ left, ask }: Model) {
  const [isAsking, setAsking] = useState(false);
  if (!left) return null;
  return (
    <section class="card section stack">
      <Row
        title={left === 1 ? "1 tab left by an ended session" : `${left} tabs left by ended sessions`}
        detail="Anything unsaved in them is lost."
      >
        <Button name="close left" aria-expanded={isAsking} onClick={() => setAsking(!isAsking)}>
          {isAsking ? "Keep them" : "Close all"}
        </Button>
      </Row>
      {isAsking && (
        <Button
          name="close left now"
          class="danger"
          onClick={() => ask("closeLeft", undefined).then(() => setAsking(false))}
        >
          Close them
        </Button>
      )}
    </section>
  );
}
