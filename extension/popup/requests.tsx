import { useLayoutEffect, useState } from "preact/hooks";
import type { Request } from "../wire";
import { Listing } from "./listing";
import type { Model } from "./model";
import { Button } from "./parts";
import { timeLeft } from "./presses";

/** Every kind of request is a title, a detail and choices, so a new kind needs nothing here. */
export function Requests(model: Model) {
  if (!model.state?.requests.length) return null;
  return (
    <section class="stack" aria-label="Waiting for you">
      {model.state.requests.map((request) => (
        <Card key={request.id} request={request} model={model} />
      ))}
    </section>
  );
}

function Card({ request, model: { ask, tab, profile, isFresh } }: { request: Request; model: Model }) {
  const { id, browser } = request;
  const elsewhere = !!request.tab && (request.tab !== tab?.id || browser !== profile);
  return (
    <div class="notice warn stack">
      <div>
        <h2>{request.title}</h2>
        <p>{request.detail}</p>
        {request.expires && <Countdown expires={request.expires} />}
      </div>
      {request.code && <Listing label="The script" text={request.code} />}
      <div class="line wrap">
        {elsewhere && (
          <Button name={`show ${id}`} class="primary" onClick={() => ask("window.show", { browser, tab: request.tab })}>
            Show the tab
          </Button>
        )}
        {request.choices.map((choice, index) => (
          <Button
            key={choice.id}
            name={`${id} ${choice.id}`}
            class={index === 0 && !elsewhere ? "choice primary" : "choice"}
            disabled={isFresh}
            onClick={() => ask("request.answer", { request: id, choice: choice.id })}
          >
            {choice.label}
          </Button>
        ))}
      </div>
    </div>
  );
}

function Countdown({ expires }: { expires: string }) {
  const [, tick] = useState(0);
  useLayoutEffect(() => {
    const timer = setInterval(() => tick(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  return <p class="muted">{timeLeft(expires)}</p>;
}
