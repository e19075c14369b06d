import { Lock } from "lucide-preact";
import type { State } from "../../../extension/wire";
import { call } from "../bridge";
import { Button } from "./controls";
import { Banner } from "./layout";

/** An extension that is removed and loaded again comes back as a new profile, and leaves the lock with the old one. */
export function LostLock({ state: { lock, browsers } }: { state: State }) {
  const holder = browsers.find(({ id }) => id === lock.holder);
  const waiting = browsers.filter(({ state }) => state === "standby");
  if (!lock.on || holder?.state !== "offline" || waiting.length === 0) return null;
  return (
    <Banner
      icon={Lock}
      tone="warn"
      title={`${holder.name} holds the lock, but is not connected`}
      text="No agent can work until you open it or move the lock. If you loaded the extension anew, your profile has a new name here."
    >
      {waiting.map(({ id, name }) => (
        <Button key={id} onPress={() => call("browser.use", { browser: id })}>
          Move the lock to {name}
        </Button>
      ))}
    </Banner>
  );
}
