// Tells a button that pays: one that names a sum of money, or sends a form with a card field.
import { describe } from "../dom/describe";
import { own } from "../dom/members";
import { roleOf } from "../dom/roles";
import { closest, elementOf, queryDeep } from "../dom/tree";
import { isRendered } from "../dom/visibility";
import { isCardField } from "../secrets/fields";

const BUTTONS = "button, input[type=submit], input[type=image], input[type=button], [role=button], a";
const PAYMENT_FRAME = /card|payment|secure.?field/i;
/** A plain element with a longer text is a product's tile, not a button. */
const MAX_BUTTON_TEXT = 60;
const MAX_BUTTONS = 300;
/** Currencies that pages write as a word, where the browser's own data has a sign or a code. */
const WORDS = [
  "円",
  "元",
  "块",
  "원",
  "kr",
  "kr.",
  "fr",
  "fr.",
  "rs",
  "rs.",
  "rp",
  "zl",
  "tl",
  "руб",
  "р.",
  "грн",
  "د.إ",
  "ر.س",
  "đ",
  ",-",
];

let sum: RegExp | undefined;

/** The signs and names of the world's currencies, in the page's language, the person's and English. */
function currencyWords(codes: string[]): string[] {
  const languages = [document.documentElement.lang, navigator.language, "en"].filter((tag) =>
    /^[a-z]{2,3}(-[a-z]{2})?$/i.test(tag),
  );
  return [...new Set(languages)].flatMap((language) =>
    codes.flatMap((currency) => {
      const written = (currencyDisplay: "narrowSymbol" | "name", amount: number) =>
        new Intl.NumberFormat(language, { style: "currency", currency, currencyDisplay, minimumFractionDigits: 0 })
          .formatToParts(amount)
          .find(({ type }) => type === "currency")?.value ?? "";
      return [written("narrowSymbol", 5), written("name", 5), written("name", 1)];
    }),
  );
}

/** Making a format is slow, so only currencies that are much used are known by more than their sign or code. */
const COMMON = "USD EUR GBP JPY CNY CHF INR BRL RUB PLN CZK HUF SEK TRY RON BGN MXN IDR MYR AED SAR".split(" ");

function namesSum(text: string): boolean {
  if (!/\p{Nd}/u.test(text)) return false;
  if (!sum) {
    // Of "US dollars" or "dollars des États-Unis", the unit is the long word with no capital.
    const units = (name: string) =>
      name.split(/[\s-]/).filter((word) => word.length > 3 && word === word.toLowerCase());
    const names = currencyWords(COMMON).flatMap((name) => [name, ...units(name)]);
    const words = [...new Set([...names, ...WORDS])]
      .map((word) => word.replace(/[.*+?^${}()|[\]\\]/g, "\\$&"))
      .join("|");
    sum = new RegExp(
      `\\p{Nd}\\s?(?:\\p{Sc}|${words})(?![\\p{sc=Latn}\\p{sc=Cyrl}])|(?:\\p{Sc}|(?<!\\p{L})(?:kr|fr|rs|rp|rm)\\.?)\\s?\\p{Nd}`,
      "iu",
    );
  }
  const codes = [...text.matchAll(/\p{Nd}\s?([A-Z]{3})\b|\b([A-Z]{3})\s?\p{Nd}/gu)].map(
    (found) => found[1] ?? found[2],
  );
  return sum.test(text) || codes.some((code) => Intl.supportedValuesOf("currency").includes(code ?? ""));
}

function takesCard(form: Element): boolean {
  return queryDeep(form, "input, select, iframe").some(
    (field) =>
      isRendered(field) &&
      (field instanceof HTMLIFrameElement
        ? PAYMENT_FRAME.test(`${field.title} ${field.name} ${field.allow}`)
        : isCardField(field)),
  );
}

/** A link with a price leads to a product. One that leads nowhere is a button. */
function isRealLink(element: Element): boolean {
  const href = element.localName === "a" ? own(element).getAttribute("href") : null;
  return href !== null && !/^\s*(#!?|javascript:.*)?\s*$/i.test(href) && roleOf(element) !== "button";
}

/** A page may make a button of any element. The pointer's shape tells where that ends. */
function buttonAround(node: Node): Element | undefined {
  const button = closest(node, (at) => own(at).matches(BUTTONS));
  if (button) return isRealLink(button) ? undefined : button;
  const points = (at?: Element | null) => !!at && getComputedStyle(at).cursor === "pointer";
  const outer = closest(node, (at) => !points(at) || !points(own(at).parentElement));
  const text = (points(outer) && (outer as HTMLElement).innerText) || "";
  const isPlain = text && text.length <= MAX_BUTTON_TEXT && !/[\n\t]/.test(text);
  return isPlain && outer && !roleOf(outer) && outer.localName !== "label" ? outer : undefined;
}

const submits = (button: Element) => /^(submit|image)$/.test((button as HTMLButtonElement).type ?? "");

function paying(button: Element | undefined): string | undefined {
  if (!button) return undefined;
  const shown = (button as HTMLElement).innerText ?? "";
  const name = describe(button).name || shown;
  const { form } = button as HTMLButtonElement;
  if (!namesSum(`${name}\n${shown}`) && !(form && submits(button) && takesCard(form))) return undefined;
  return name.slice(0, 200) || "Submit";
}

/** The name of the button, if a press on the node would pay. */
export const paidByPress = (node: Node): string | undefined => paying(buttonAround(node));

/** Enter in a field sends its form, as the form's first button would. */
export function paidByKey(focused: Element): string | undefined {
  if (!(focused instanceof HTMLInputElement) || focused.matches(BUTTONS)) return paidByPress(focused);
  const { form } = focused;
  const first = form && [...own(form).elements].find(submits);
  return first ? paying(first) : form && takesCard(form) ? "Enter, in a form with a card field" : undefined;
}

/** For keys that move on to controls which were not checked. */
export function paidAnywhere(): string | undefined {
  const within = closest(document.activeElement ?? elementOf(document), (at) => at.localName === "form") ?? document;
  const buttons = Iterator.from(own(within).querySelectorAll(BUTTONS)).filter(
    (one) => !isRealLink(one) && isRendered(one),
  );
  return buttons.take(MAX_BUTTONS).map(paying).find(Boolean);
}
