import { AppWindow, Lock, Pencil, ShieldCheck } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Account, Browser, BrowserState, FoundBrowser, State } from "../../../extension/wire";
import { useAccount } from "../account";
import { call } from "../bridge";
import { Button, Select, Switch } from "../components/controls";
import { Confirmed, Dialog, Field } from "../components/Dialog";
import { Banner, Empty, Heading, Row, Section } from "../components/layout";
import { Recommendation } from "../components/Recommendation";
import type { ViewProps } from "./props";

const badges: Record<BrowserState, [text: string, tone: string]> = {
  active: ["Active", "good"],
  standby: ["Standby", "info"],
  disabled: ["Disabled", ""],
  offline: ["Offline", ""],
};

export function Browsers({ state, go }: ViewProps) {
  const { value: account, error, refresh } = useAccount();
  const heading = <Heading title="Browsers" lead="Choose which browser profile your agents work in." />;
  // The recommendation comes with the account, and would push another switch under the pointer.
  if (!account && !error) return heading;
  return (
    <>
      {heading}
      <Recommendation state={state} account={account} />
      <Section title="Profiles with the extension">
        {state.browsers.length === 0 && (
          <Empty
            icon={AppWindow}
            title="No browser has connected yet"
            text="A profile appears here as soon as you load the extension in it."
          >
            <Button kind="primary" onPress={() => go("setup")}>
              Load the extension
            </Button>
          </Empty>
        )}
        <ul class="divided">
          {state.browsers.map((browser) => (
            <Connected key={browser.id} browser={browser} state={state} account={account} />
          ))}
        </ul>
      </Section>
      <div class="card">
        <Row icon={Lock} title="Single-connection lock" detail={describeLock(state)}>
          <Switch label="Single-connection lock" on={state.lock.on} onChange={(on) => call("lock.set", { on })} />
        </Row>
      </div>
      {error && <Banner tone="bad" title="Pillion cannot look for browsers" text={error} />}
      {account && (
        <Section title="Found on this computer">
          {account.browsers.length === 0 && (
            <Row
              title="No supported browser was found"
              detail="Pillion works with Chrome, Edge, Brave and other Chromium browsers."
            />
          )}
          {account.browsers.map((found) => (
            <Found key={found.id} found={found} refresh={refresh} />
          ))}
        </Section>
      )}
    </>
  );
}

function describeLock({ lock, browsers }: State): string {
  if (!lock.on) return "Off. Every enabled profile serves sessions, which choose one by name.";
  const holder = browsers.find(({ id }) => id === lock.holder);
  return holder
    ? `${holder.name} holds the lock. No other profile is used until you hand it over.`
    : "The first profile to connect will hold the lock.";
}

/** An extension cannot learn its own folder, so a profile is named only where no other is possible. */
function whereOnDisk(browser: Browser, account?: Account): string {
  if (browser.dedicated) return "Pillion profile";
  const profiles = account?.browsers.find(({ dataDir }) => dataDir === browser.dataDir)?.profiles;
  return profiles?.length === 1 ? `Profile “${profiles[0]}”` : "Profile on disk unknown";
}

function Connected({ browser, state, account }: { browser: Browser; state: State; account?: Account }) {
  const [newName, setNewName] = useState<string>();
  const { id, name } = browser;
  const [text, tone] = browser.paused ? ["Paused", "warn"] : badges[browser.state];
  const holds = state.lock.on && state.lock.holder === id;
  const enabled = browser.state !== "disabled";
  // A Pillion profile's folder is named for its browser.
  const folder = browser.dataDir?.split(/[\\/]/).at(-1);
  const closed =
    browser.dedicated && !browser.build && account?.browsers.find((found) => found.hasProfile && found.id === folder);
  return (
    <li class="row browser">
      <span class={browser.state === "active" ? "tile info" : "tile"}>
        {browser.dedicated ? <ShieldCheck size={18} /> : <AppWindow size={18} />}
      </span>
      <div class="grow stack">
        <div class="line">
          <div class="grow">
            <div class="line">
              <h3 class="clip" title={name}>
                {name}
              </h3>
              <span class={`badge ${tone}`}>{text}</span>
            </div>
            <p class="muted">
              {browser.brand} · {whereOnDisk(browser, account)}
              {holds && " · Holds the lock"}
            </p>
          </div>
          <span class="muted" aria-hidden="true">
            Enabled
          </span>
          <Switch
            label={`Enable ${name}`}
            on={enabled}
            onChange={(on) => call("browser.edit", { browser: id, enabled: on })}
          />
        </div>
        <div class="line wrap">
          <Select
            label={`Input mode of ${name}`}
            value={browser.input}
            options={[
              ["trusted", browser.dedicated ? "Real input" : "Real input, with the debugging bar"],
              ["quiet", "Quiet input, simulated"],
            ]}
            onChange={(input) => call("browser.edit", { browser: id, input })}
          />
          <Button label={`Rename ${name}`} onPress={() => setNewName(name)}>
            <Pencil size={13} />
            Rename
          </Button>
          {closed && (
            <Button
              kind="primary"
              label={`Open ${name}`}
              busyText="Opening…"
              onPress={() => call("profile.open", { id: closed.id })}
            >
              Open
            </Button>
          )}
          {state.lock.on && !holds && enabled && (
            <Button label={`Hand over to ${name}`} onPress={() => call("browser.use", { browser: id })}>
              <Lock size={13} />
              Hand over
            </Button>
          )}
          {browser.state === "offline" && state.lock.holder !== id && (
            <Confirmed
              kind="plain"
              text="Forget"
              label={`Forget ${name}`}
              title={`Forget ${name}?`}
              confirm="Forget profile"
              onConfirm={() => call("browser.forget", { browser: id })}
            >
              Its name and its settings here are lost. If it connects again, it comes back as a new, enabled profile.
            </Confirmed>
          )}
        </div>
      </div>
      {newName !== undefined && (
        <Dialog
          title="Rename this profile"
          confirm="Save"
          onConfirm={() => call("browser.edit", { browser: id, name: newName })}
          onClose={() => setNewName(undefined)}
        >
          <Field label="Name" hint="Agents choose a profile by this name." value={newName} onInput={setNewName} />
        </Dialog>
      )}
    </li>
  );
}

function Found({ found, refresh }: { found: FoundBrowser; refresh(): Promise<void> }) {
  const [guided, setGuided] = useState(false);
  const verb = found.hasProfile ? "Open" : "Create";
  const open = async () => {
    setGuided((await call(found.hasProfile ? "profile.open" : "profile.create", { id: found.id })).guided);
    await refresh();
  };
  const detail = (
    <>
      <p>{profilesOf(found)}</p>
      {found.noProfile && <p>No Pillion profile is possible. {found.noProfile}.</p>}
      <p role="status">{guided && "One step is left: follow the page that opened."}</p>
    </>
  );
  return (
    <Row title={found.name} detail={detail}>
      {!found.noProfile && (
        <Button label={`${verb} Pillion profile in ${found.name}`} busyText="Opening…" onPress={open}>
          {verb} Pillion profile
        </Button>
      )}
    </Row>
  );
}

function profilesOf({ profiles, unreadable }: FoundBrowser): string {
  if (unreadable) return "Pillion may not read this browser's folder, so its profiles are not known";
  return profiles.length > 0 ? `Profiles: ${profiles.join(", ")}` : "No profiles of your own";
}
