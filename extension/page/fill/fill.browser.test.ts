import { expect, test } from "vitest";
import type { FillRequest } from "../../wire";
import { callPage, element, nodeId, show } from "../testing";

let watch = 0;

const fill = (value: string, request: Partial<FillRequest> = {}) =>
  callPage("page.fill", { id: nodeId(), value, timeout: 0, watch: ++watch, ...request });

test.each([
  ["<input id=target value=old>", "new", "new"],
  ["<input id=target value=old>", "", ""],
  ["<textarea id=target></textarea>", "one\ntwo", "one\ntwo"],
  ["<input id=target type=date>", "2024-02-29", "2024-02-29"],
  ["<input id=target type=color>", "#f00", "#ff0000"],
  ["<input id=target type=range max=10>", "7", "7"],
  ["<select id=target><option value=no>Norway<option value=se>Sweden</select>", "sweden", "se"],
  ["<label id=target>Name <input></label>", "Ann", "Ann"],
  ["<input id=target oninput=\"value = value.replace(/^(\\d{3})(\\d+)$/, '$1-$2')\">", "5551234", "555-1234"],
])("%s takes %j", async (html, value, expected) => {
  show(html);
  expect((await fill(value)).obstacle).toBeUndefined();
  expect(element("input, textarea, select").value).toBe(expected);
});

test.each([
  ["<input id=target value=a readonly>", "b", "readonly"],
  ["<input id=target value=a disabled>", "b", "disabled"],
  ["<input id=target value=a maxlength=2>", "abc", "too_long"],
  ["<input id=target type=date value=2024-01-01>", "1 March", "format"],
  ["<input id=target type=number value=1 max=5>", "6", "format"],
  ["<input id=target type=file>", "a.txt", "file_input"],
  ["<select id=target><option>Norway<option>Sweden</select>", "Finland", "no_option"],
  ["<div id=target><input value=a><input></div>", "b", "no_field"],
])("%s refuses %j, and is left as it was", async (html, value, kind) => {
  show(html);
  const field = element("input, select");
  const before = field.value;
  expect((await fill(value)).obstacle?.kind).toBe(kind);
  expect(field.value).toBe(before);
});

test("a text field hears the events that typing would bring", async () => {
  show("<input id=target>");
  const heard: string[] = [];
  const expected = ["focus", "keydown", "beforeinput", "input", "keyup", "change"];
  for (const type of expected) element().addEventListener(type, () => heard.push(type));
  await fill("A");
  expect(heard).toEqual(expected);
});

test("a value that the page mangles is reported, and the old one put back", async () => {
  show("<input id=target value=12 oninput=\"value = value.replace(/\\D/g, '')\">");
  expect(await fill("a7b")).toMatchObject({ obstacle: { kind: "rejected" }, value: "7", restored: true });
  expect(element().value).toBe("12");
});

test("a checkbox is clicked only if it must change", async () => {
  show("<input id=target type=checkbox checked>");
  await fill("yes");
  expect(element().checked).toBe(true);
  await fill("off");
  expect(element().checked).toBe(false);
});

test("a switch of the page's own making asks for a real click", async () => {
  show("<div id=target role=switch aria-checked=true>Alerts</div>");
  expect((await fill("true")).needs).toBeUndefined();
  expect((await fill("false")).needs).toBe("click");
});

test("an editor's text is replaced", async () => {
  show("<div id=target contenteditable><p>Old</p></div>");
  expect((await fill("New")).obstacle).toBeUndefined();
  expect(element().innerText.trim()).toBe("New");
});

test("a card field is filled only with leave, and its value is not quoted", async () => {
  show("<input id=target aria-label=CVC>");
  expect((await fill("737")).needs).toBe("card");
  expect(element().value).toBe("");
  expect((await fill("737", { card: true })).value).toBe("[masked]");
  expect(element().value).toBe("737");
});
