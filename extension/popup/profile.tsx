// The connection, the pause switch and this profile.

import type { ComponentChildren } from "preact";
import type { Browser, State } from "../wire";
import type { Model } from "./model";
import { Button } from "./parts";
import { keepDraft } from "./worker-link";

export function Header({ state, ask }: Model) {
  return (
    <header class="line">
      <img src="icons/pillion.svg" width="24" height="24" alt="" />
      <h1 class="grow">Pillion</h1>
      {state && (
        <Button name="settings" class="plain" onClick={() => ask("settings.open", { view: "" })}>
          Settings
        </Button>
      )}
    </header>
  );
}

function StatusLine({ kind, title, detail }: { kind: string; title: string; detail: ComponentChildren }) {
  return (
    <div class="line top" role="status">
      <span class={`dot ${kind}`} />
      <div class="grow">
        <p class="title">{title}</p>
        <p class="muted">{detail}</p>
      </div>
    </div>
  );
}

function statusHere({ status, paused }: State, self?: Browser) {
  if (paused || !self || self.state === "active") return status;
  return self.state === "disabled"
    ? { kind: "offline", title: "Disabled", detail: "Enable this profile in Settings" }
    : { kind: "offline", title: "Standby", detail: "No agent works in this profile" };
}

export function Status({ state, self, problem = "", ask }: Model) {
  if (!state) {
    // The worker marks commands as a terminal would.
    const detail = problem.split("`").map((part, index) => (index % 2 ? <code key={part}>{part}</code> : part));
    return (
      <section class="card section">
        <StatusLine kind="down" title={problem ? "Not connected" : "Connecting…"} detail={detail} />
      </section>
    );
  }
  const paused = state.paused || !!self?.paused;
  return (
    <section class="card section line">
      <div class="grow">
        <StatusLine {...statusHere(state, self)} />
      </div>
      <label class="muted" for="pause">
        Pause
      </label>
      <Button
        name="pause"
        id="pause"
        role="switch"
        aria-label="Pause"
        aria-checked={paused}
        onClick={() => ask(paused ? "resume" : "pause", {})}
      />
    </section>
  );
}

export function Profile({ state, self, ask }: Model) {
  if (!state || !self) return null;
  const holder = state.browsers.find(({ id }) => id === state.lock.holder);
  const holds = holder === self;
  let lock = "The lock is off: every enabled profile serves.";
  if (state.lock.on)
    lock = `${holds ? "This profile" : (holder?.name ?? "No profile")} holds the lock${holder?.state === "offline" && !holds ? ", but is not connected" : ""}.`;
  return (
    <section class="card section stack">
      <h2>
        <label for="name">Name of this profile</label>
      </h2>
      <input
        type="text"
        id="name"
        key={self.name}
        defaultValue={self.name}
        spellcheck={false}
        onInput={(event) => keepDraft({ name: event.currentTarget.value })}
        onChange={(event) => {
          keepDraft({ name: "" });
          void ask("browser.edit", { browser: self.id, name: event.currentTarget.value });
        }}
      />
      <div class="line">
        <p class="muted grow">{lock}</p>
        {self.state === "standby" && (
          <Button name="use" class="primary" onClick={() => ask("browser.use", { browser: self.id })}>
            Use this profile
          </Button>
        )}
      </div>
    </section>
  );
}
