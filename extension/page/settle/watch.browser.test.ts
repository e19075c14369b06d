import { expect, test } from "vitest";
import "../../tracker/main";
import { callPage, element, format, nodeId, show } from "../testing";

let watch = 0;

/** Clicks a button that runs this code, waits for the page to settle, and says what changed. */
async function changesAfter(onclick: string, html = ""): Promise<string[]> {
  show(`<button id=target onclick="${onclick}">Go</button><div id=out>${html}</div>`);
  await callPage("page.watch", { watch: ++watch });
  element().click();
  const { changes } = await callPage("page.settle", { grace: true, report: true });
  return (["appeared", "changed", "left"] as const).flatMap((kind) =>
    (changes?.[kind] ?? []).map((node) => `${kind}: ${format(node)}`),
  );
}

test.each([
  ["out.append('Saved')", "", ['appeared: text "Saved"']],
  ["out.firstChild.remove()", "<button>Undo</button>", ['left: button "Undo"']],
  ["out.firstChild.hidden = false", "<p hidden>Details</p>", ['appeared: text "Details"']],
  ["out.firstChild.checked = true", "<input type=checkbox title=Gift>", ['changed: checkbox "Gift" checked=true']],
  ["out.innerHTML = out.innerHTML", "<p>Same</p><button>New ref</button>", ['appeared: button "New ref"']],
  ["out.innerHTML = '<p hidden>Unseen</p>'", "", []],
])("%s", async (onclick, html, expected) => {
  expect(await changesAfter(onclick, html)).toEqual(expected);
});

test("a chain of timers that the click started is waited for", async () => {
  const late = "setTimeout(() => setTimeout(() => out.append('Late'), 200), 200)";
  expect(await changesAfter(late)).toEqual(['appeared: text "Late"']);
});

test("a long timer is not waited for", async () => {
  const later = "window.timer = setTimeout(() => out.append('Later'), 2000); out.append('Now')";
  expect(await changesAfter(later)).toEqual(['appeared: text "Now"']);
  clearTimeout(Reflect.get(window, "timer"));
});

test("what a clock changes meanwhile is left out", async () => {
  const clock = setInterval(() => document.querySelector("time")?.replaceChildren(String(performance.now())), 20);
  const changes = await changesAfter("setTimeout(() => out.append('Done'), 200)", "<p><time>0</time></p>");
  clearInterval(clock);
  expect(changes).toEqual(['appeared: text "Done"']);
});

test("a password that the click reveals is not quoted", async () => {
  show("<input id=target type=password title=Word>");
  await callPage("page.watch", { watch: ++watch });
  Object.assign(element(), { type: "text", value: "hunter2" });
  const { changes } = await callPage("page.settle", { report: true });
  expect(changes?.changed).toMatchObject([{ id: nodeId(), attrs: ["value", "[masked]"] }]);
});
