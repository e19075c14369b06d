import { Hand } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { Listing } from "../../../extension/popup/listing";
import { READING_MS, timeLeft } from "../../../extension/popup/presses";
import type { State } from "../../../extension/wire";
import { call } from "../bridge";
import { useTick } from "../kept";
import { Button } from "./controls";
import { Banner } from "./layout";

/** Every kind of request is a title, a detail and choices, so a new kind needs nothing here. */
export function Requests({ state }: { state: State }) {
  const shown = state.requests.map(({ id }) => id).join();
  const [read, setRead] = useState("");
  useEffect(() => {
    const timer = setTimeout(() => setRead(shown), READING_MS);
    return () => clearTimeout(timer);
  }, [shown]);
  if (!shown) return null;
  return (
    <section class="requests stack" aria-label="Waiting for you">
      {state.requests.map(({ id, title, detail, code, choices, browser, tab, expires }) => (
        <Banner
          key={id}
          icon={Hand}
          tone="warn"
          title={title}
          text={detail}
          more={code && <Listing label="The script" text={code} />}
        >
          {!!tab && (
            <Button kind="primary" onPress={() => call("window.show", { browser, tab })}>
              Show the tab
            </Button>
          )}
          {choices.map((choice, index) => (
            <Button
              key={choice.id}
              kind={index === 0 && !tab ? "primary" : undefined}
              disabled={read !== shown}
              onPress={() => call("request.answer", { request: id, choice: choice.id })}
            >
              {choice.label}
            </Button>
          ))}
          {expires && <TimeLeft expires={expires} />}
        </Banner>
      ))}
    </section>
  );
}

function TimeLeft({ expires }: { expires: string }) {
  useTick(1000);
  return (
    <span class="muted" role="timer" aria-live="off">
      {timeLeft(expires)}
    </span>
  );
}
