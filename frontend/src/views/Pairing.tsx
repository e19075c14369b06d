import { AppWindow, KeyRound, Terminal } from "lucide-preact";
import { useState } from "preact/hooks";
import type { NewPairing, Pairing as Paired, PairingKind } from "../../../extension/wire";
import { call, usePolled } from "../bridge";
import { Button, Copyable, Switch } from "../components/controls";
import { Confirmed, Dialog, Field } from "../components/Dialog";
import { Banner, Heading, Row, Section } from "../components/layout";
import { kept } from "../kept";

/** A code cannot be asked for again, so it stays until the person is done with it. It is never stored. */
const useMade = kept<NewPairing>();

export function Pairing() {
  const { value: remote, error, refresh } = usePolled(() => call("remote.get"), 1500);
  const [asked, ask] = useState<PairingKind>();
  const [made, setMade] = useMade();
  const pair = async (kind: PairingKind, name: string) => {
    setMade(await call("remote.pair", { kind, name }));
    await refresh();
  };
  return (
    <>
      <Heading title="Pairing" lead="A second way in, for what cannot reach Pillion directly. Most people need none." />
      {error && <Banner tone="bad" title="Pillion cannot list its pairings" text={error} />}
      {remote?.problem && <Banner tone="bad" title="The WebSocket is not working" text={remote.problem} />}
      {made && remote?.pairings.some(({ id }) => id === made.pairing.id) && (
        <Code made={made} done={() => setMade(undefined)} />
      )}
      {remote && (
        <div class="card">
          <Row title="WebSocket" detail={`At 127.0.0.1:${remote.port}, for this computer and paired programs only.`}>
            <Switch label="WebSocket" on={remote.on} onChange={(on) => call("remote.set", { on }).then(refresh)} />
          </Row>
          <Row title="A Snap or Flatpak browser" detail="Or one whose policy forbids native hosts.">
            <Button disabled={!remote.on} onPress={() => ask("browser")}>
              Pair a browser
            </Button>
          </Row>
          <Row title="An agent in WSL, a container or SSH" detail="It gets the tools, but not your settings or files.">
            <Button disabled={!remote.on} onPress={() => ask("stub")}>
              Pair an agent
            </Button>
          </Row>
        </div>
      )}
      {!!remote?.pairings.length && (
        <Section title="Paired">
          {remote.pairings.map((pairing) => (
            <PairingRow key={pairing.id} pairing={pairing} refresh={refresh} />
          ))}
        </Section>
      )}
      {asked && <NameDialog kind={asked} pair={pair} close={() => ask(undefined)} />}
    </>
  );
}

function NameDialog(props: { kind: PairingKind; pair(kind: PairingKind, name: string): unknown; close(): void }) {
  const [name, setName] = useState("");
  const browser = props.kind === "browser";
  return (
    <Dialog
      title={browser ? "Pair a browser" : "Pair an agent"}
      confirm="Make a code"
      onConfirm={() => props.pair(props.kind, name)}
      onClose={props.close}
    >
      <Field label="Name" placeholder={browser ? "Snap Chromium" : "WSL"} value={name} onInput={setName} />
    </Dialog>
  );
}

function Code({ made, done }: { made: NewPairing; done(): void }) {
  const next =
    made.pairing.kind === "browser" ? (
      "In that browser, right-click Pillion's icon, choose Options, and paste it."
    ) : (
      <>
        Where the agent runs, give it to <code>pillion pair accept</code>. Its MCP client then runs{" "}
        <code>pillion mcp --remote {made.address}</code>.
      </>
    );
  return (
    <Banner icon={KeyRound} title={`The code for ${made.pairing.name} is shown only now`} text={next}>
      <Copyable what="the pairing code" text={made.code}>
        <Button onPress={done}>Done</Button>
      </Copyable>
    </Banner>
  );
}

function PairingRow({ pairing, refresh }: { pairing: Paired; refresh(): unknown }) {
  const place = pairing.inFile ? "a private file, as no keyring was available" : "your keyring";
  return (
    <Row
      icon={pairing.kind === "browser" ? AppWindow : Terminal}
      title={pairing.name}
      detail={`Paired ${new Date(pairing.created).toLocaleDateString()}. Its secret is in ${place}.`}
    >
      {pairing.connected && <span class="badge good">Connected</span>}
      <Confirmed
        kind="danger"
        text="Revoke"
        label={`Revoke ${pairing.name}`}
        title={`Revoke ${pairing.name}?`}
        confirm="Revoke pairing"
        onConfirm={() => call("remote.revoke", { pairing: pairing.id }).then(refresh)}
      >
        It is cut off at once, and needs a new code to connect again.
      </Confirmed>
    </Row>
  );
}
