import { CircleCheck } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Finding, Verdict } from "../../../extension/wire";
import { call, usePolled } from "../bridge";
import { Button, Copyable } from "../components/controls";
import { Banner, Heading, Row, Section } from "../components/layout";
import type { ViewProps } from "./props";

const RECHECK_MS = 2000;

/** The doctor's own advice is for a terminal. These faults have a place in this window. */
const places: Record<string, [advice: string, button: string, view: string]> = {
  lock_held: ["Open that profile, or move the lock.", "Go to Browsers", "browsers"],
  browser_disabled: ["Enable it.", "Go to Browsers", "browsers"],
  extension_not_loaded: ["Load it.", "Go to Get started", "setup"],
  client_none: ["Connect one.", "Go to General", "general"],
  client_unreadable: ["Then connect it.", "Go to General", "general"],
  websocket_down: ["Fix that, or turn the WebSocket off.", "Go to Pairing", "pairing"],
  sandboxed: ["Use the browser's own package, or pair it.", "Go to Pairing", "pairing"],
  policy_native: ["Ask your administrator or, if they agree, pair the browser.", "Go to Pairing", "pairing"],
  manifest_unreadable: [
    "If that browser does not connect, let Pillion into its folder, or pair it.",
    "Go to Pairing",
    "pairing",
  ],
};

function adviceFor({ code = "", fixable, fix }: Finding): string | undefined {
  return fixable || code === "paused" ? undefined : (places[code]?.[0] ?? fix);
}

const badges: Record<Verdict, [tone: string, text: string]> = {
  ok: ["good", "Fine"],
  warning: ["warn", "Note"],
  fault: ["bad", "Broken"],
  skipped: ["", "Not checked"],
};

export function Health({ go }: ViewProps) {
  // A whole check makes a real call, which shows as a session. So it is made at first, on request, and until it passes.
  const quick = useRef(false);
  const examine = async () => {
    const found = await call("health.examine", { quick: quick.current });
    quick.current = !found.checks.some(({ code }) => code === "call_failed");
    return found;
  };
  const { value: health, error, refresh } = usePolled(examine, RECHECK_MS);
  const checkAll = () => {
    quick.current = false;
    return refresh();
  };
  const [fixedCount, setFixedCount] = useState(0);
  const repair = async (only?: string) => {
    const { fixed, checks } = await call("health.examine", { fix: true, only });
    setFixedCount(fixed.length);
    await refresh();
    const stubborn = checks.find((check) => check.code === only);
    if (stubborn) throw new Error(stubborn.detail);
  };
  const remedyFor = ({ code = "", fixable, title }: Finding, isFirst?: boolean) => {
    const [kind, place] = [isFirst ? ("primary" as const) : undefined, places[code]];
    if (fixable)
      return (
        <Button
          kind={kind}
          label={isFirst ? undefined : `Fix ${title}`}
          busyText="Fixing…"
          onPress={() => repair(code)}
        >
          Fix it
        </Button>
      );
    if (code === "paused")
      return (
        <Button kind={kind} onPress={() => call("resume", {}).then(refresh)}>
          Resume Pillion
        </Button>
      );
    return (
      place && (
        <Button kind={kind} onPress={() => go(place[2])}>
          {place[1]}
        </Button>
      )
    );
  };
  const fault = health?.checks.find((check) => check.status === "fault");
  return (
    <>
      <Heading title="Health" lead="Each link from your agent to your browser, in order.">
        <Button busyText="Checking…" onPress={checkAll}>
          Check again
        </Button>
      </Heading>
      {error && <Banner tone="bad" title="Pillion cannot check itself" text={error} />}
      {fault && (
        <Banner tone="bad" title={fault.detail} text={adviceFor(fault)}>
          {remedyFor(fault, true)}
        </Banner>
      )}
      {health?.ok && (
        <Banner icon={CircleCheck} title={fixedCount > 0 ? "Fixed. Every link works." : "Every link works."} />
      )}
      {health && (
        <>
          <SelfTest />
          <Section title="Links">
            {health.checks.map((check) => (
              <Check key={check.link} check={check}>
                {check !== fault && remedyFor(check)}
              </Check>
            ))}
          </Section>
          <Section title="Logs">
            <div class="row">
              <div class="grow stack">
                <p class="muted">
                  They hold no page content. For a bug report, <code>pillion doctor --report FILE</code> also leaves out
                  your folders' names.
                </p>
                <Copyable what="the log folder" text={health.logs} />
              </div>
            </div>
          </Section>
        </>
      )}
    </>
  );
}

function SelfTest() {
  const [checks, setChecks] = useState<Finding[]>([]);
  const run = async () => {
    setChecks([]);
    setChecks((await call("health.selftest")).checks);
  };
  return (
    <Section title="Self-test">
      <Row
        title="Try it on this computer"
        detail="Focus, input, screenshots, files and notifications, on a test page. Stay in this window until it ends."
      >
        <Button busyText="Testing…" onPress={run}>
          Run self-test
        </Button>
      </Row>
      {checks.map((check) => (
        <Check key={check.link} check={check} explainsSkip />
      ))}
    </Section>
  );
}

function Check({
  check,
  explainsSkip,
  children,
}: {
  check: Finding;
  explainsSkip?: boolean;
  children?: ComponentChildren;
}) {
  const [tone, text] = badges[check.status];
  const detail = (explainsSkip || check.status !== "skipped") && (
    <span class="selectable">
      {check.detail} {adviceFor(check)}
    </span>
  );
  return (
    <Row title={check.title} detail={detail}>
      {children}
      <span class={`badge ${tone}`}>{text}</span>
    </Row>
  );
}
