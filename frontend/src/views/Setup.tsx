import { Check, ChevronDown } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Account, State } from "../../../extension/wire";
import { useAccount } from "../account";
import { call } from "../bridge";
import { Clients, stubCommand } from "../components/Clients";
import { Button, Copyable, Switch } from "../components/controls";
import { LoadExtension } from "../components/LoadExtension";
import { Banner, Heading, Row, Section } from "../components/layout";
import { CreateProfile } from "../components/Recommendation";
import type { ViewProps } from "./props";

interface Step {
  title: string;
  done: boolean;
  summary: string;
  body: ComponentChildren;
}

const list = (names: string[]) => [...new Set(names)].join(", ");

const isReached = (state: State) =>
  state.sessions.some(({ folder, id }) => folder && !/^(call|shortcut|schedule)-/.test(id));

/** Why no agent can work now, whatever the steps say. */
function obstacleOf({ status, browsers }: State): string | undefined {
  const canWork = !status.resumable && browsers.some((browser) => browser.state === "active");
  return canWork ? undefined : `${status.title}. ${status.detail}.`;
}

function stepsOf(state: State, account: Account, refresh: () => Promise<void>): Step[] {
  // A step is done only while it is true: a profile that was there once may have lost its extension since.
  const loaded = state.browsers.filter(({ build }) => build).map(({ name }) => name);
  const absent = state.browsers.length
    ? `${list(state.browsers.map(({ name }) => name))} is not connected now. Open it, or load the extension again.`
    : "The one step that your browser leaves to you.";
  const clients = account.clients.filter(({ connected }) => connected).map(({ name }) => name);
  const reached = isReached(state) && "A client is connected.";
  const connected =
    clients.length > 0 ? `Added to ${list(clients)}.${reached ? "" : " Restart your client to use it."}` : reached;
  const tested = state.marks.includes("test_passed");
  const obstacle = state.status.resumable
    ? "Resume Pillion to run the test."
    : !state.browsers.some((browser) => browser.state === "active") && "The test needs an active browser.";
  return [
    {
      title: "Register with your browsers",
      done: account.registered,
      summary: account.registered ? "Your browsers can find Pillion." : "Lets the extension reach this app.",
      body: (
        <div class="line">
          <p class="grow">Pillion adds one small file to each browser's own folder, and nothing to your profiles.</p>
          <Button kind="primary" onPress={() => call("account.register").then(refresh)}>
            {account.registered ? "Register again" : "Register"}
          </Button>
        </div>
      ),
    },
    {
      title: "Load the extension",
      done: loaded.length > 0,
      summary: loaded.length > 0 ? `Loaded in ${list(loaded)}.` : absent,
      body: <LoadExtension account={account} />,
    },
    {
      title: "Connect an MCP client",
      done: !!connected,
      summary: connected || "The app that your agent runs in.",
      body: (
        <div class="stack">
          {account.clients.length > 0 && (
            <div class="card">
              <Clients account={account} refresh={refresh} />
            </div>
          )}
          <p>In any {account.clients.length > 0 && "other "}client, add a server that runs:</p>
          <Copyable what="the command" text={stubCommand(account)} />
        </div>
      ),
    },
    {
      title: "Drive a test page",
      done: tested,
      summary: tested ? "Pillion filled in a form and sent it." : "Checks the whole way, from this app to a page.",
      body: (
        <div class="line">
          <p class="grow">
            {obstacle || "Pillion fills in a form on this computer, in its own window, then closes the tab."}
          </p>
          <Button kind="primary" disabled={!!obstacle} busyText="Testing…" onPress={() => call("setup.test")}>
            Run the test
          </Button>
        </div>
      ),
    },
  ];
}

export function Setup({ state, go }: ViewProps) {
  const { value: account, error, refresh } = useAccount();
  const steps = account ? stepsOf(state, account, refresh) : [];
  const done = steps.filter((step) => step.done).length;
  const isTicked = done > 0 && done === steps.length;
  const obstacle = obstacleOf(state);
  const complete = isTicked && !obstacle;
  const restart = isReached(state) ? "Ask" : "Restart your client if it was open, then ask";
  return (
    <>
      <Heading
        title={complete ? "You're all set" : "Get started"}
        lead={
          complete
            ? `${restart} your agent to open a page. It works in a window of its own.`
            : "Four steps, and each ticks itself when it comes true."
        }
      >
        {account && (
          <Button
            kind={complete ? "primary" : "plain"}
            onPress={() => call("mark.set", { mark: "setup_finished" }).then(() => go("sessions"))}
          >
            {complete ? "Finish" : "Skip setup"}
          </Button>
        )}
      </Heading>
      {error && <Banner tone="bad" title="Pillion cannot check this computer" text={error} />}
      {isTicked && obstacle && <Banner tone="warn" title="No agent can work right now" text={obstacle} />}
      {/* A new key opens the next step whenever one comes true. */}
      {account && <Checklist key={done} steps={steps} />}
      <p class="unseen" role="status">
        {account && `${done} of ${steps.length} steps done`}
      </p>
      {account && <DebuggingBar state={state} account={account} />}
    </>
  );
}

function Checklist({ steps }: { steps: Step[] }) {
  const [open, setOpen] = useState(steps.findIndex((step) => !step.done));
  return (
    <ol class="card divided">
      {steps.map((step, index) => (
        <li key={step.title} class="step">
          <h2>
            <button type="button" aria-expanded={open === index} onClick={() => setOpen(open === index ? -1 : index)}>
              <span class={step.done ? "tick done" : "tick"} aria-hidden="true">
                {step.done ? <Check size={14} strokeWidth={3} /> : index + 1}
              </span>
              <span class="grow">
                {step.title}
                <span class="unseen">{step.done ? ": done." : ": to do."}</span>
                <span class="muted">{step.summary}</span>
              </span>
              <ChevronDown size={16} />
            </button>
          </h2>
          {open === index && <div class="step-body">{step.body}</div>}
        </li>
      ))}
    </ol>
  );
}

function DebuggingBar({ state, account }: { state: State; account: Account }) {
  const active = state.browsers.find((browser) => browser.state === "active");
  return (
    <Section title="The debugging bar">
      <div class="row">
        <div class="stack grow">
          <div class="sketch line" role="img" aria-label="A bar that says: Pillion started debugging this browser.">
            <span class="grow">“Pillion” started debugging this browser</span>
            <span class="sketch-button">Cancel</span>
          </div>
          <p>
            Your browser shows this bar while Pillion sends real clicks and keys. It goes away after five idle minutes,
            and Cancel pauses Pillion in that profile. There are two ways to avoid it.
          </p>
        </div>
      </div>
      <Row title="The Pillion profile" detail="Real input with no bar, away from your own sign-ins. Recommended.">
        <CreateProfile account={account} brand={active?.brand} />
      </Row>
      <Row
        title="Quiet mode"
        detail={`Simulated input, which a few sites ignore. ${active ? `For ${active.name}.` : "Choose it once the extension is loaded."}`}
      >
        {active && (
          <Switch
            label="Quiet mode"
            on={active.input === "quiet"}
            onChange={(on) => call("browser.edit", { browser: active.id, input: on ? "quiet" : "trusted" })}
          />
        )}
      </Row>
    </Section>
  );
}
