import { expect, test } from "vitest";
import { element, format, show } from "../testing";
import { describe } from "./describe";

function described(html: string): string {
  show(html);
  return format(describe(element()));
}

test.each([
  ["<h3 id=target>Totals</h3>", 'heading "Totals" level=3'],
  ["<a id=target>No address</a>", 'text "No address"'],
  ["<div id=target role='TAB other' aria-selected=true>Files</div>", 'tab "Files" selected=true'],
  ["<button id=target role=presentation>Save</button>", 'button "Save"'],
  ["<div id=target style='cursor: pointer'>Open</div>", 'clickable "Open"'],
  ["<div style='cursor: pointer'><span id=target>Open</span></div>", 'text "Open"'],
  ["<details open><summary id=target>More</summary></details>", 'button "More" expanded=true'],
  ["<div id=target contenteditable aria-label=Body>Hi</div>", 'textbox "Body" value=Hi'],
  ["<select id=target title=Size><option>S<option selected>M</select>", 'combobox "Size" value=M options=S | M'],
  ["<fieldset disabled><button id=target>Pay</button></fieldset>", 'button "Pay" disabled=true'],
  ["<label id=target><input type=checkbox hidden checked>Gift</label>", 'checkbox "Gift" checked=true'],
  ["<div id=target role=checkbox aria-checked=mixed>All</div>", 'checkbox "All" checked=mixed'],
])("role and state of %s", (html, expected) => {
  expect(described(html)).toBe(expected);
});

test.each([
  [
    "<i id=a>Delete</i><i id=b hidden>row</i><button id=target aria-labelledby='a b' aria-label=No>x</button>",
    "Delete row",
  ],
  ["<button id=target aria-label=Close title=No>x</button>", "Close"],
  ["<label for=target>Email</label><input id=target title=No placeholder=No>", "Email"],
  ["<input id=target placeholder=Search>", "Search"],
  ["<input id=target type=submit>", "Submit"],
  ["<button id=target><img alt=Print> now<span hidden> never</span></button>", "Print now"],
  ["<button id=target><div>Two</div><div>blocks</div></button>", "Two blocks"],
  ["<button id=target><b>Un</b>broken</button>", "Unbroken"],
  ["<div><span>City</span><input id=target></div>", "City"],
  ["<div>Before <input id=target type=checkbox> After</div>", "After"],
  ["<div>Street <input><input id=target name=zip></div>", "zip"],
  ["<button id=target><i class='fa fa-trash-can'></i></button>", "trash can icon"],
  ["<label><input id=target type=radio>Other: <textarea>private</textarea></label>", "Other:"],
  ["<div id=target role=button><template shadowrootmode=open>Add <slot></slot></template>row</div>", "Add row"],
])("name of %s", (html, name) => {
  show(html);
  expect(describe(element()).name).toBe(name);
});

test("a field named like a member of its form does not hide that member", () => {
  const fields = ["getAttribute", "localName", "parentElement"].map((name) => `<input name=${name}>`).join("");
  expect(described(`<form id=target aria-label=Order>${fields}</form>`)).toBe('form "Order"');
});
