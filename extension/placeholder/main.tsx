// The tab that stays in front in Pillion's window. Its port to the worker also keeps that worker coming back.
import { render } from "preact";
import { type Model, useModel } from "../popup/model";
import { Button, Failure, Row } from "../popup/parts";
import { ignoreRepeatedPresses } from "../popup/presses";
import { Status } from "../popup/profile";
import { Requests } from "../popup/requests";
import { LeftTabs } from "../popup/sharing";

function TabsInUse({ state, profile, ask }: Model) {
  const rows = (state?.sessions ?? [])
    .filter(({ browser }) => browser === profile)
    .flatMap(({ name, tabs }) =>
      tabs.map(({ id, title }) => (
        <li key={id}>
          <Row title={title || "Untitled"} detail={name}>
            <Button
              name={`watch ${id}`}
              aria-label={`Watch ${title}`}
              onClick={() => ask("window.show", { browser: profile, tab: id })}
            >
              Watch
            </Button>
          </Row>
        </li>
      )),
    );
  if (rows.length === 0) return null;
  return (
    <section class="card section stack">
      <h2>Tabs in use</h2>
      <ul class="stack">{rows}</ul>
    </section>
  );
}

function Placeholder() {
  const model = useModel();
  return (
    <>
      <header class="stack">
        <img src="icons/pillion.svg" width="64" height="64" alt="" />
        <h1>This is Pillion's window</h1>
        <p>
          Your agents work in its other tabs, so they never take your focus. Look at any tab, or minimize the window;
          they carry on. Drag a tab out to make it yours. Closing the window closes their tabs.
        </p>
      </header>
      <Failure {...model} />
      <Requests {...model} />
      <Status {...model} />
      <TabsInUse {...model} />
      <LeftTabs {...model} />
    </>
  );
}

ignoreRepeatedPresses();
render(<Placeholder />, document.querySelector("main") as HTMLElement);
