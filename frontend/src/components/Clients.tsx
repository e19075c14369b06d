import type { Account } from "../../../extension/wire";
import { call } from "../bridge";
import { Button } from "./controls";
import { Row } from "./layout";

/** A row for each installed MCP client. */
export function Clients({ account, refresh }: { account: Account; refresh(): Promise<void> }) {
  return (
    <>
      {account.clients.map(({ id, name, connected, problem }) => {
        const verb = connected ? "Disconnect" : "Connect";
        return (
          <Row key={id} title={name} detail={problem}>
            {connected && <span class="badge good">Connected</span>}
            <Button
              label={`${verb} ${name}`}
              busyText={`${verb}ing…`}
              onPress={() => call(connected ? "account.disconnect" : "account.connect", { id }).then(refresh)}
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
