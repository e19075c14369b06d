import { useEffect, useState } from "preact/hooks";
import type { Access, Category, Confirm, Controls, ControlsEdit, RuleOption } from "../../../extension/wire";
import { call, usePolled } from "../bridge";
import { Button, Select, Switch } from "../components/controls";
import { attempt, offerUndo } from "../components/failure";
import { Banner, Heading, Row, Section } from "../components/layout";

type Options = [Access, string][];

const ACCESS: Options = [
  ["allow", "Allow"],
  ["ask", "Ask"],
  ["block", "Block"],
];
const CATEGORY: Options = [["allow", "Off"], ...ACCESS.slice(1)];
const ACTIONS: Options = [
  ["allow", "Act freely"],
  ["ask", "Ask before every action"],
  ["block", "Read-only"],
];

const CONFIRM: [Confirm, string][] = [
  ["on", "All that loosen control"],
  ["undo", "Those that undo my rules"],
  ["off", "None"],
];

interface Props {
  controls: Controls;
  edit(change: ControlsEdit): Promise<void>;
}

export function Rules() {
  const { value: controls, error, refresh } = usePolled(() => call("controls.get"), 1500);
  const edit = (change: ControlsEdit) => call("controls.edit", change).then(refresh);
  return (
    <>
      <Heading
        title="Rules"
        lead="Where agents may go, and what they must ask for. No agent's tool can change these."
      />
      {error && <Banner tone="bad" title="Pillion cannot show its rules" text={error} />}
      {controls && (
        <>
          <Sites controls={controls} edit={edit} />
          <Guards controls={controls} edit={edit} />
          <Categories controls={controls} edit={edit} />
        </>
      )}
    </>
  );
}

const optionsFor = (url: string) => call("controls.options", { url });

function Sites({ controls, edit }: Props) {
  const [site, setSite] = useState("");
  const [access, setAccess] = useState<Access>("block");
  const [options, setOptions] = useState<RuleOption[]>([]);
  const [picked, pick] = useState("");
  // While it is half typed it is no site yet, which is only worth saying once it is added.
  useEffect(() => {
    let isCurrent = true;
    void optionsFor(site).then(
      (found) => isCurrent && setOptions(found),
      () => isCurrent && setOptions([]),
    );
    return () => {
      isCurrent = false;
    };
  }, [site]);
  const chosen = (all: RuleOption[]) => all.find(({ pattern }) => pattern === picked) ?? all[0];
  const add = (event: Event) => {
    event.preventDefault();
    void attempt(async () => {
      await edit({ site: chosen(await optionsFor(site))?.pattern, meant: site, access });
      setSite("");
      pick("");
    });
  };
  const forget = async (pattern: string, was: Access) => {
    await edit({ site: pattern });
    offerUndo(`The rule for ${pattern} is gone.`, () => edit({ site: pattern, access: was }));
  };
  return (
    <Section title="Sites">
      <form class="row" onSubmit={add}>
        <input
          type="text"
          class="grow"
          aria-label="Site"
          placeholder="example.com, *.example.com or a pasted address"
          spellcheck={false}
          value={site}
          onInput={(event) => setSite(event.currentTarget.value)}
        />
        <Select<Access> label="Rule for the new site" value={access} options={ACCESS} onChange={setAccess} />
        <button type="submit" class="primary" disabled={!site.trim()}>
          Add rule
        </button>
      </form>
      {options.length > 0 && (
        <div class="row options" role="radiogroup" aria-label="What the new rule covers">
          {options.map(({ pattern, covers }) => (
            <label key={pattern} class="line">
              <input
                type="radio"
                name="covers"
                checked={pattern === chosen(options)?.pattern}
                onChange={() => pick(pattern)}
              />
              <span class="grow">
                <span class="row-title">{pattern}</span> <span class="muted">{covers}</span>
              </span>
            </label>
          ))}
        </div>
      )}
      {controls.sites.map(({ pattern, access }) => (
        <Row key={pattern} title={<span class="selectable">{pattern}</span>}>
          <Button kind="plain" label={`Forget ${pattern}`} onPress={() => forget(pattern, access)}>
            Forget
          </Button>
          <Select
            label={pattern}
            value={access}
            options={ACCESS}
            onChange={(to) => edit({ site: pattern, access: to })}
          />
        </Row>
      ))}
      <Row title="All other sites" detail="The most specific rule wins. Only a wildcard covers subdomains besides www.">
        <Select
          label="All other sites"
          value={controls.default}
          options={ACCESS}
          onChange={(to) => edit({ default: to })}
        />
      </Row>
    </Section>
  );
}

function Categories({ controls, edit }: Props) {
  const [categories, setCategories] = useState<Category[]>([]);
  useEffect(() => void attempt(() => call("controls.categories").then(setCategories)), []);
  return (
    <Section title="Categories">
      {categories.map(({ name, domains }) => {
        const title = name.charAt(0).toUpperCase() + name.slice(1);
        const detail = (
          <details>
            <summary>{domains.length} well-known domains. Add a rule if yours is missing.</summary>
            <p class="selectable">{domains.join(", ")}</p>
          </details>
        );
        return (
          <Row key={name} title={title} detail={detail}>
            <Select
              label={title}
              value={controls.categories[name] ?? "allow"}
              options={CATEGORY}
              onChange={(access) => edit({ category: name, access })}
            />
          </Row>
        );
      })}
    </Section>
  );
}

function Guards({ controls, edit }: Props) {
  const choice = (
    key: "actions" | "cards" | "payments" | "crossSite" | "uploads" | "ownTabs" | "signIn",
    title: string,
    detail?: string,
    options = ACCESS,
  ) => (
    <Row title={title} detail={detail}>
      <Select label={title} value={controls[key]} options={options} onChange={(to) => edit({ [key]: to })} />
    </Row>
  );
  return (
    <Section title="On every site">
      {choice("actions", "Actions", "Clicking, typing, uploading and JavaScript.", ACTIONS)}
      {choice("cards", "Typing a card number, or into a card field")}
      {choice("payments", "Pressing a button that pays", "One that names a sum, or sends a form with a card field.")}
      {choice("crossSite", "Carrying text to another site", "From a site where you are signed in.")}
      {choice("uploads", "Uploading a file from outside the agent's project", "Hidden files and keys always ask.")}
      {choice("ownTabs", "Using a tab that you have not shared")}
      {choice("signIn", "Using a saved login", "The agent never gets the password.")}
      <Row title="Let agents list your tabs" detail="They see titles and sites, not the pages.">
        <Switch label="Let agents list your tabs" on={controls.listTabs} onChange={(listTabs) => edit({ listTabs })} />
      </Row>
      <Row title="Confirm commands" detail="An agent with a shell can run pillion commands too.">
        <Select
          label="Confirm commands"
          value={controls.confirm}
          options={CONFIRM}
          onChange={(confirm) => edit({ confirm })}
        />
      </Row>
    </Section>
  );
}
