// The kinds of element that a query can ask for, and how well each role serves.
import { matches, nearest, textOf } from "../dom/members";
import { CONTROLS, FIELDS } from "../dom/roles";
import { elementOf } from "../dom/tree";

/** How well each role fits, from 0 to 1. "opener", "multiline", "wordless", "file" and "cell" are traits that refine a role. */
export type Kind = Record<string, number>;

const PRESSED = { button: 0.85, clickable: 0.85, link: 0.8, menuitem: 0.8 };
const TYPED = { textbox: 1, searchbox: 1, spinbutton: 1, combobox: 0.95 };
const TICKED = { checkbox: 0.9, switch: 0.9, menuitemcheckbox: 0.9, radio: 0.7, button: 0.65, clickable: 0.65 };
const CHOSEN = { combobox: 1, listbox: 1, opener: 0.97, button: 0.75, clickable: 0.75, textbox: 0.65 };

const TABLE: [string, Kind][] = [
  ["button btn cta", { ...PRESSED, button: 1, clickable: 0.97, link: 0.88, tab: 0.8, switch: 0.7, radio: 0.7 }],
  ["link hyperlink anchor", { ...PRESSED, link: 1, tab: 0.8, treeitem: 0.8 }],
  ["icon iconbutton", { wordless: 1, button: 0.85, clickable: 0.85, link: 0.8, img: 0.9, checkbox: 0.8, switch: 0.8 }],
  [
    "input field box inputfield inputbox formfield",
    { ...TYPED, listbox: 0.85, checkbox: 0.75, radio: 0.7, slider: 0.75, opener: 0.7, file: 1 },
  ],
  ["textbox textfield textinput", TYPED],
  ["bar", { ...TYPED, slider: 1, progressbar: 1, toolbar: 0.9, navigation: 0.9, button: 0.7 }],
  ["textarea editor", { multiline: 1, textbox: 0.85 }],
  ["dropdown select combobox listbox selectbox dropdownmenu dropdownlist dropdownbutton", CHOSEN],
  ["picker selector chooser switcher", { ...CHOSEN, textbox: 0.95, radiogroup: 0.9, button: 0.85, spinbutton: 0.9 }],
  ["menu", { ...PRESSED, menu: 1, menubar: 1, opener: 1, combobox: 0.95, navigation: 0.95, button: 0.9 }],
  ["checkbox tickbox", { ...TICKED, checkbox: 1, menuitemcheckbox: 1 }],
  ["toggle switch togglebutton toggleswitch", { ...TICKED, switch: 1, checkbox: 0.97, button: 0.85, clickable: 0.85 }],
  ["radio radiobutton", { ...TICKED, radio: 1, menuitemradio: 1, checkbox: 0.7, switch: 0.7 }],
  [
    "option choice menuitem",
    { ...PRESSED, option: 1, radio: 1, menuitem: 1, menuitemradio: 1, menuitemcheckbox: 1, checkbox: 0.95 },
  ],
  ["slider", { slider: 1 }],
  ["spinner stepper spinbutton", { spinbutton: 1, progressbar: 0.9 }],
  ["tab", { ...PRESSED, tab: 1, link: 0.88 }],
  ["heading headline", { heading: 1, text: 0.7, link: 0.7 }],
  ["columnheader columnheading", { clickable: 1, button: 1, link: 0.9, row: 0.8, text: 0.8 }],
  ["image img thumbnail", { img: 1, canvas: 0.8, ...PRESSED }],
  ["cell", { cell: 1, gridcell: 1, columnheader: 0.9, text: 0.85, row: 0.7, link: 0.8, textbox: 0.8 }],
  ["text paragraph label sentence", { text: 1, heading: 0.9, row: 0.9, alert: 0.9, status: 0.9 }],
  ["row", { row: 1, clickable: 0.8, option: 0.8, text: 0.6 }],
  ["table grid", { table: 1, grid: 1, treegrid: 1 }],
  ["form", { form: 1, search: 0.9 }],
  ["dialog modal popup", { dialog: 1, alertdialog: 1 }],
  ["iframe frame", { iframe: 1 }],
];

export const KINDS = new Map(TABLE.flatMap(([words, kind]) => words.split(" ").map((word) => [word, kind] as const)));

/** Kinds that hold other elements: after a preposition they say where to look, not what for. */
export const HOLDERS = new Set("row table grid form dialog modal popup menu bar tab iframe frame text".split(" "));

const IN_OTHER_LANGUAGES: [RegExp, string][] = [
  [
    /ボタン|按钮|按鈕|버튼|кнопка|\b(schaltflache|knopf|bouton|boton|botao|pulsante)\b|(^| )(زر|כפתור)(?= |$)/g,
    " button ",
  ],
  [/リンク|链接|連結|링크|ссылка|\b(lien|enlace)\b/g, " link "],
  [/入力欄|输入框|欄|框|입력란|\b(feld|eingabefeld|champ|campo)\b/g, " field "],
];

export function withEnglishKinds(query: string): string {
  return IN_OTHER_LANGUAGES.reduce((text, [words, english]) => text.replace(words, english), query);
}

export function traitsOf(node: Node, role: string): string[] {
  if (role === "text" && nearest(elementOf(node), "td, th, [role$=cell]")) return ["cell"];
  if (node instanceof HTMLInputElement && node.type === "file") return ["file"];
  if (!(node instanceof HTMLElement) || !CONTROLS.has(role)) return [];
  if (node instanceof HTMLTextAreaElement || node.isContentEditable) return ["multiline"];
  const traits = [];
  if (matches(node, "summary, [aria-haspopup]:not([aria-haspopup=false]), [aria-expanded]")) traits.push("opener");
  if (!FIELDS.has(role) && !/\p{L}{2}/u.test(textOf(node))) traits.push("wordless");
  return traits;
}

export function listedFit(kind: Kind, role: string, traits: string[]): number {
  return Math.max(kind[role] ?? 0, ...traits.map((trait) => kind[trait] ?? 0));
}

/** The fit of a role that the query did not ask for. */
export function otherFit(kind: Kind | undefined, role: string): number {
  if (kind) return CONTROLS.has(role) ? 0.46 : 0.4;
  if (CONTROLS.has(role)) return FIELDS.has(role) ? 0.99 : 1;
  return /^(heading|row|text|img|alert|status)$/.test(role) ? 0.85 : 0.75;
}
