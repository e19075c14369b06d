import { KeyRound, Pencil, Plus, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Login } from "../../../extension/wire";
import { call, usePolled } from "../bridge";
import { Button, Select } from "../components/controls";
import { Confirmed, Dialog, Field } from "../components/Dialog";
import { Banner, Empty, Heading, Row } from "../components/layout";
import { dayAndTime } from "../schedules/timing";

function LoginDialog({ login, saved, onClose }: { login?: Login; saved(): Promise<void>; onClose(): void }) {
  const blank = {
    site: login?.origin ?? "",
    user: login?.user ?? "",
    command: login?.command ?? "",
    password: "",
    seed: "",
  };
  const [given, setGiven] = useState(blank);
  const [source, setSource] = useState(login?.command ? "command" : "password");
  const field = (name: keyof typeof blank) => ({
    value: given[name],
    onInput: (value: string) => setGiven({ ...given, [name]: value }),
  });
  const save = async () => {
    if (login?.hasSeed && !given.seed)
      throw new Error("Give the seed again. To do without one, delete the login and add it anew.");
    await call("login.add", { ...given, [source === "command" ? "password" : "command"]: "" }).then(saved);
  };
  return (
    <Dialog
      title={login ? `The login of ${login.user}` : "Add login"}
      confirm="Save"
      hasDraft={JSON.stringify(given) !== JSON.stringify(blank)}
      onConfirm={save}
      onClose={onClose}
    >
      {!login && (
        <Field
          label="Site"
          placeholder="https://example.com"
          hint="The address of its sign-in page. No other site gets the password."
          {...field("site")}
        />
      )}
      {!login && <Field label="User name" {...field("user")} />}
      <Select
        label="Where the password is kept"
        value={source}
        options={[
          ["password", "Keep the password in this computer's keyring"],
          ["command", "Get the password from my password manager"],
        ]}
        onChange={setSource}
      />
      {source === "password" ? (
        <Field key="password" label="Password" secret {...field("password")} />
      ) : (
        <Field
          key="command"
          label="Command"
          mono
          placeholder="pass show example.com"
          hint="It prints the password on its first line."
          {...field("command")}
        />
      )}
      <Field
        label="Seed for one-time codes"
        secret
        hint="If the site asks for codes: the key beside its QR code."
        {...field("seed")}
      />
    </Dialog>
  );
}

function about({ user, command, hasSeed, refusedAt }: Login): string {
  if (refusedAt) return `${user} · The site refused it on ${dayAndTime(refusedAt)}, so it is not used.`;
  return [
    user,
    command ? `Password from: ${command}` : "Password in the keyring",
    ...(hasSeed ? ["One-time codes"] : []),
  ].join(" · ");
}

export function Logins() {
  const { value: logins, error, refresh } = usePolled(() => call("login.list"), 1000);
  const [edited, edit] = useState<{ login?: Login }>();
  const row = (login: Login) => {
    const choice = { site: login.origin, user: login.user };
    const name = `${login.user} at ${login.origin}`;
    return (
      <Row key={login.id} icon={KeyRound} title={login.origin} detail={about(login)}>
        {login.refusedAt && <span class="badge bad">Refused</span>}
        {login.refusedAt && (
          <Button label={`Use again: ${name}`} onPress={() => call("login.retry", choice).then(refresh)}>
            Use again
          </Button>
        )}
        <Button kind="plain" label={`Change ${name}`} onPress={() => edit({ login })}>
          <Pencil size={15} />
        </Button>
        <Confirmed
          kind="plain"
          text={<Trash2 size={15} />}
          label={`Delete ${name}`}
          title={`Delete the login of ${login.user}?`}
          confirm="Delete"
          onConfirm={() => call("login.remove", choice).then(refresh)}
        >
          Its secrets are taken out of the keyring. The browser stays signed in.
        </Confirmed>
      </Row>
    );
  };
  return (
    <>
      <Heading title="Logins" lead="Pillion signs in with these. No agent ever gets a password.">
        <Button kind="primary" disabled={!logins} onPress={() => edit({})}>
          <Plus size={15} />
          Add login
        </Button>
      </Heading>
      {error && <Banner tone="bad" title="Your logins cannot be read" text={error} />}
      {logins && (
        <div class="card">
          {logins.length === 0 && (
            <Empty
              icon={KeyRound}
              title="No logins yet"
              text="Save one, and a chore goes on when its site has signed you out. An agent asks you before it uses one."
            />
          )}
          {logins.map(row)}
        </div>
      )}
      {edited && <LoginDialog login={edited.login} saved={refresh} onClose={() => edit(undefined)} />}
    </>
  );
}
