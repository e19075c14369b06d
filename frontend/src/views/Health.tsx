import { CircleCheck } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Finding, Verdict } from "../../../extension/wire";
import { call, usePolled } from "../bridge";
import { Button, Copyable } from "../components/controls";
import { Banner, Heading, Row, Section } from "../components/layout";

/** Each check makes a real call, which would show as a session. So it is repeated on request, and seldom otherwise. */
const RECHECK_MS = 60_000;

const badges: Record<Verdict, [tone: string, text: string]> = {
  ok: ["good", "Fine"],
  warning: ["warn", "Note"],
  fault: ["bad", "Broken"],
  skipped: ["", "Not checked"],
};

export function Health() {
  const { value: health, error, refresh } = usePolled(() => call("health.examine", {}), RECHECK_MS);
  const [mended, setMended] = useState(0);
  const mend = async () => {
    const { fixed, checks } = await call("health.examine", { fix: true });
    setMended(fixed.length);
    await refresh();
    const stubborn = checks.find((check) => check.fixable);
    if (stubborn) throw new Error(stubborn.detail);
  };
  const fault = health?.checks.find((check) => check.status === "fault");
  return (
    <>
      <Heading title="Health" lead="Each link from your agent to your browser, in order.">
        <Button busyText="Checking…" onPress={refresh}>
          Check again
        </Button>
      </Heading>
      {error && <Banner tone="bad" title="Pillion cannot check itself" text={error} />}
      {fault && (
        <Banner tone="bad" title={fault.detail} text={fault.fix}>
          {health?.checks.some((check) => check.fixable) && (
            <Button kind="primary" busyText="Mending…" onPress={mend}>
              Mend it
            </Button>
          )}
        </Banner>
      )}
      {health?.ok && (
        <Banner icon={CircleCheck} title={mended > 0 ? "Mended. Every link works." : "Every link works."} />
      )}
      {health && (
        <>
          <SelfTest />
          <Section title="Links">
            {health.checks.map((check) => (
              <Check key={check.link} check={check} />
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

function Check({ check, explainsSkip }: { check: Finding; explainsSkip?: boolean }) {
  const [tone, text] = badges[check.status];
  const detail = (explainsSkip || check.status !== "skipped") && (
    <span class="selectable">
      {check.detail} {check.fix}
    </span>
  );
  return (
    <Row title={check.title} detail={detail}>
      <span class={`badge ${tone}`}>{text}</span>
    </Row>
  );
}
