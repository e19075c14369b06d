import { useAccount } from "../account";
import { call } from "../bridge";
import { Clients, stubCommand } from "../components/Clients";
import { Button, Copyable, Switch } from "../components/controls";
import { Confirmed } from "../components/Dialog";
import { Banner, Heading, Row, Section } from "../components/layout";
import type { ViewProps } from "./props";

export function General({ state }: ViewProps) {
  const { value: account, error, refresh } = useAccount();
  return (
    <>
      <Heading title="General" lead="How Pillion runs on this computer." />
      {error && <Banner tone="bad" title="Pillion cannot check this computer" text={error} />}
      <div class="card">
        <Row
          title="Pause Pillion"
          detail={
            state.paused
              ? `${state.status.title}. No agent can read or touch a page.`
              : "Stops every agent at once, and lasts across restarts."
          }
        >
          {!state.paused && <Button onPress={() => call("pause", { minutes: 15 })}>For 15 minutes</Button>}
          <Switch label="Pause Pillion" on={state.paused} onChange={(on) => call(on ? "pause" : "resume", {})} />
        </Row>
        <Row title="Start at login" detail="Keeps Pillion in the tray, ready for the first call.">
          {account && (
            <Switch
              label="Start at login"
              on={account.startAtLogin}
              onChange={(on) => call("account.login", { on }).then(refresh)}
            />
          )}
        </Row>
      </div>
      {account && (
        <Section title="MCP clients">
          <Clients account={account} refresh={refresh} />
          <div class="row">
            <div class="grow stack">
              <p class="row-title">In any {account.clients.length > 0 && "other "}client, add a server that runs</p>
              <Copyable what="the command" text={stubCommand(account)} />
            </div>
          </div>
        </Section>
      )}
      <Section title="About">
        <Row
          title={<span class="selectable">Pillion {state.version}</span>}
          detail="No account, no relay and no telemetry."
        >
          <Confirmed text="Quit Pillion" title="Quit Pillion?" confirm="Quit" onConfirm={() => call("quit")}>
            Every agent is cut off, and none can use your browser until you open Pillion again.
          </Confirmed>
        </Row>
      </Section>
    </>
  );
}
