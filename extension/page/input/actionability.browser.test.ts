import { expect, test } from "vitest";
import type { ActionabilityRequest } from "../../wire";
import { callPage, element, nodeId, show } from "../testing";

const BUTTON = "<button id=target>Pay</button>";
let watch = 0;

const checkActionable = (request: Partial<ActionabilityRequest> = {}) =>
  callPage("page.actionability", {
    id: request.id ?? nodeId(),
    intent: "press",
    timeout: 0,
    watch: ++watch,
    ...request,
  });

test.each([
  ["<button id=target disabled>Pay</button>", "disabled"],
  [`<div aria-disabled=true>${BUTTON}</div>`, "disabled"],
  [`<div inert>${BUTTON}</div>`, "disabled"],
  [`<div hidden>${BUTTON}</div>`, "hidden"],
  [`<div style="position: fixed; left: -500px">${BUTTON}</div>`, "offscreen"],
  [`${BUTTON}<div style="position: fixed; inset: 0"></div>`, "covered"],
  [`<style>@keyframes go { to { translate: 900px } }</style><p style="animation: go 9s linear">${BUTTON}`, "moving"],
])("%s is %s", async (html, kind) => {
  show(html);
  await Promise.all(document.getAnimations().map(({ ready }) => ready));
  expect((await checkActionable()).obstacle?.kind).toBe(kind);
});

test.each([
  ["in plain view", BUTTON, "#target"],
  ["far below", `<div style="height: 5000px"></div>${BUTTON}`, "#target"],
  [
    "in a scrolled box",
    `<div style="height: 50px; overflow: auto"><p style="height: 900px"></p>${BUTTON}</div>`,
    "#target",
  ],
  [
    "covered in its middle",
    `<button id=target style="width: 300px">Pay</button><i style="position: absolute; inset: 0 auto 0 130px; width: 60px"></i>`,
    "#target",
  ],
  [
    "under a fixed bar",
    `<div style="margin: 2000px 0">${BUTTON}</div><div style="position: fixed; inset: 0 0 40%"></div>`,
    "#target",
  ],
  [
    "a speck behind its label",
    "<label><input id=target type=checkbox style='width: 0; height: 0'>Gift</label>",
    "label",
  ],
])("the point reaches a target that is %s", async (_, html, hit) => {
  show(html);
  const { obstacle, point } = await checkActionable();
  expect(obstacle).toBeUndefined();
  expect(document.elementFromPoint(point.x, point.y)).toBe(element(hit));
});

test("a cover is named by its whole layer", async () => {
  show(
    `${BUTTON}<div role=dialog aria-label=Cookies style="position: fixed; inset: 0"><div style="height: 100%"></div></div>`,
  );
  expect((await checkActionable()).obstacle?.cover).toMatchObject({ role: "dialog", name: "Cookies" });
});

test("a target that was removed is stale", async () => {
  show(BUTTON);
  const id = nodeId();
  element().remove();
  expect((await checkActionable({ id })).obstacle?.kind).toBe("stale");
});

test("a target is waited for", async () => {
  show("<button id=target disabled>Pay</button>");
  setTimeout(() => element().removeAttribute("disabled"), 100);
  expect((await checkActionable({ timeout: 5000 })).obstacle).toBeUndefined();
});

test("a control that shows only under the pointer names what to hover", async () => {
  show("<div id=row>Invoice 7 <button id=target style='visibility: hidden'>Delete</button></div>");
  expect((await checkActionable({ timeout: 5000, reveal: true })).obstacle?.holder?.id).toBe(nodeId("#row"));
});
