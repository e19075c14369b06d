import { ShieldCheck } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Account, State } from "../../../extension/wire";
import { call } from "../bridge";
import { Button, Select } from "./controls";
import { Banner } from "./layout";

/** Shown while sessions would work in a profile that the person uses themselves. */
export function Recommendation({ state, account }: { state: State; account?: Account }) {
  const everyday = state.browsers.find((browser) => browser.state === "active" && !browser.dedicated);
  if (!everyday || !account || state.marks.includes("recommendation_dismissed")) return null;
  return (
    <Banner
      icon={ShieldCheck}
      title="Give Pillion a profile of its own"
      text={`An agent in ${everyday.name} can act on every site you are signed in to there; in a separate profile it reaches only the accounts you add.`}
    >
      <CreateProfile account={account} brand={everyday.brand} primary />
      <Button kind="plain" onPress={() => call("mark.set", { mark: "recommendation_dismissed" })}>
        Dismiss
      </Button>
    </Banner>
  );
}

/** One click makes the profile, in the browser beside the button. */
export function CreateProfile({ account, brand, primary }: { account: Account; brand?: string; primary?: boolean }) {
  const [picked, pick] = useState("");
  const [outcome, setOutcome] = useState("");
  const usable = account.browsers.filter((browser) => !browser.noProfile);
  const chosen = usable.find(({ id }) => id === picked) ?? usable.find(({ name }) => name === brand) ?? usable[0];
  if (!chosen) return <span class="muted">No installed browser can have a Pillion profile.</span>;
  const create = async () => {
    const opened = await call("profile.create", { id: chosen.id });
    setOutcome(opened.guided ? `One step is left: follow the page that opened in ${opened.browser}.` : "Opened.");
  };
  return (
    <>
      {usable.length > 1 && (
        <Select
          label="Browser for the Pillion profile"
          value={chosen.id}
          options={usable.map(({ id, name }) => [id, name])}
          onChange={pick}
        />
      )}
      <Button kind={primary ? "primary" : undefined} busyText="Opening…" onPress={create}>
        {chosen.hasProfile ? "Use the Pillion profile" : "Create Pillion profile"}
      </Button>
      <span class="muted" role="status">
        {outcome}
      </span>
    </>
  );
}
