import { Hand } from "lucide-preact";
import type { State } from "../../../extension/wire";
import { call } from "../bridge";
import { Button } from "./controls";
import { Banner } from "./layout";

/** Every kind of request is a title, a detail and choices, so a new kind needs nothing here. */
export function Requests({ state }: { state: State }) {
  return (
    <>
      {state.requests.map(({ id, title, detail, choices, browser, tab }) => (
        <Banner key={id} icon={Hand} tone="warn" title={title} text={detail}>
          {!!tab && (
            <Button kind="primary" onPress={() => call("window.show", { browser, tab })}>
              Show the tab
            </Button>
          )}
          {choices.map((choice, index) => (
            <Button
              key={choice.id}
              kind={index === 0 && !tab ? "primary" : undefined}
              onPress={() => call("request.answer", { request: id, choice: choice.id })}
            >
              {choice.label}
            </Button>
          ))}
        </Banner>
      ))}
    </>
  );
}
