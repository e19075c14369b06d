import { useState } from "preact/hooks";
import type { Account } from "../../../extension/wire";
import { call } from "../bridge";
import { Button, Switch } from "./controls";
import { offerUndo } from "./failure";
import { Row } from "./layout";

/** A row for each installed MCP client. */
export function Clients({ account, refresh }: { account: Account; refresh(): Promise<void> }) {
  const [changed, setChanged] = useState<string[]>([]);
  const toggle = async (id: string, name: string, connected: boolean, allowed?: boolean) => {
    await call(connected ? "account.disconnect" : "account.connect", { id });
    if (allowed && !connected) await call("account.allow", { id, on: true });
    setChanged((before) => [...before, id]);
    await refresh();
    if (connected) offerUndo(`Pillion is no longer in ${name}.`, () => toggle(id, name, false, allowed));
  };
  return (
    <>
      {account.clients.map(({ id, name, connected, problem, hasRule, allowed }) => {
        const verb = connected ? "Disconnect" : "Connect";
        const restart = `Restart ${name} ${connected ? "to use Pillion" : "to finish"}.`;
        const asks = hasRule && !allowed ? "It asks you before each call." : undefined;
        return (
          <Row key={id} title={name} detail={problem || (changed.includes(id) ? restart : asks)}>
            {hasRule && (
              <span class="line muted">
                Without asking
                <Switch
                  label={`Let ${name} use Pillion without asking`}
                  on={!!allowed}
                  onChange={(on) => call("account.allow", { id, on }).then(refresh)}
                />
              </span>
            )}
            {connected && <span class="badge good">Connected</span>}
            <Button
              label={`${verb} ${name}`}
              busyText={`${verb}ing…`}
              onPress={() => toggle(id, name, connected, allowed)}
            >
              {verb}
            </Button>
          </Row>
        );
      })}
    </>
  );
}

/** What any other client should run. */
export const stubCommand = ({ program }: Account) => `${/^[\w./:\\-]+$/.test(program) ? program : `"${program}"`} mcp`;
