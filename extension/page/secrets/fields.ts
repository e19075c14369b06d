// Fields whose values are never reported.
import { labelsOf } from "../dom/labels";
import { textOf } from "../dom/members";

export const MASK = "[masked]";

const CARD_WORDS =
  /(?<!dis|post)card.?(num|no\b|nr)|credit.?card|\bcc.?(num|no\b|csc|exp)|\bcv[vc]2?\b|security.?code|^card$/i;
const SECRET_WORDS =
  /pass.?(word|code|phrase)|passwd|\bpwd\b|\b[th]?otp\b|(verif\w*|auth(n|entic\w*|ori[sz]\w*)?|sms|one.?time).?code/i;

/** A word with an everyday sense too, as in "Frying pan size" or "Pin title". */
interface AmbiguousWord {
  word: RegExp;
  /** Other words in the field's clues that make it a secret. */
  context: RegExp;
  /** How the word stands, once fillers are dropped, in a clue that names the secret. */
  phrase: RegExp;
  /** The least and the most characters of such a secret. */
  length: [number, number];
}

const FILLERS =
  /\b(enter|your|the|new|again|confirm\w*|number|num|no|nr|input|field|box|txt|value|required|optional|\d+)\b/gi;
const IN_CARD = /card|account|payment|billing|masked|digit/i;
const IN_SIGN_IN = /code|digit|secur|secret|verif|\b(card|bank|sent|sms|token|key|log.?in|sign.?in|unlock)\b/i;

const AMBIGUOUS_CARD_WORDS: AmbiguousWord[] = [
  { word: /\bpan\b/i, context: IN_CARD, phrase: /^pan$/i, length: [16, 23] },
  { word: /\bcsc\b/i, context: /card|code|digit|back/i, phrase: /csc$/i, length: [3, 4] },
];
const AMBIGUOUS_SECRET_WORDS: AmbiguousWord[] = [
  { word: /\b(pin|2fa|mfa)\b/i, context: IN_SIGN_IN, phrase: /(pin|2fa|mfa)$/i, length: [4, 8] },
  { word: /\bone.?time/i, context: /code|digit|pin\b|pass\b|key\b|token/i, phrase: /one.?time$/i, length: [6, 8] },
];

/** A password stays one after "show password" has made its field plain text. */
const seenSecret = new WeakSet<Element>();
const checked = new WeakSet<Element>();

function cluesOf(field: Element): string[] {
  const labels = labelsOf(field).map((label) => textOf(label));
  const attributes = ["name", "id", "aria-label", "placeholder"].map((name) => field.getAttribute(name) ?? "");
  return [...attributes, ...labels].map((clue) => clue.replace(/([a-z])([A-Z])/g, "$1 $2").replaceAll("_", " "));
}

/** Whether the field is built for that many digits. */
function takesDigits(field: HTMLInputElement, [least, most]: [number, number]): boolean {
  const isNumeric = field.inputMode === "numeric" || field.type === "tel" || /\\d|0-9/.test(field.pattern);
  const length = Number(/\{(?:\d+,)?(\d+)\}/.exec(field.pattern)?.[1] ?? field.maxLength);
  return isNumeric && length >= least && length <= most;
}

function meansSecret(field: Element, clues: string[], { word, context, phrase, length }: AmbiguousWord): boolean {
  const uses = clues.filter((clue) => word.test(clue));
  if (!uses.length || !(field instanceof HTMLInputElement) || !/^(text|tel|number|password)$/.test(field.type))
    return false;
  const isAcronym = (clue: string) => /\b(PIN|PAN)\b/.test(clue.match(word)?.[0] ?? "") && /[a-z]/.test(clue);
  const isBare = (clue: string) => phrase.test(clue.replace(FILLERS, "").replace(/^\W+|\W+$/g, ""));
  // Every use counts, since the label "Frying pan size" explains the name "pan".
  if (uses.every(isBare) || uses.some(isAcronym) || clues.some((clue) => context.test(clue))) return true;
  // An amount has a greatest length too, so the shape counts only where no label explains the word.
  return takesDigits(field, length) && !labelsOf(field).some((label) => word.test(textOf(label)));
}

function isNamedBy(field: Element, words: RegExp, ambiguous: AmbiguousWord[]): boolean {
  const clues = cluesOf(field);
  return clues.some((clue) => words.test(clue)) || ambiguous.some((word) => meansSecret(field, clues, word));
}

function isCardNumber(value: string): boolean {
  const digits = value.replace(/[ -]/g, "");
  if (!/^[2-6]\d{13,18}$/.test(digits)) return false;
  const weighted = [...digits].reverse().map((digit, at) => Number(digit) * (at % 2 ? 2 : 1));
  return weighted.reduce((sum, n) => sum + (n > 9 ? n - 9 : n), 0) % 10 === 0;
}

export function isCardField(field: Element): boolean {
  if (
    !(field instanceof HTMLInputElement || field instanceof HTMLSelectElement) ||
    /^(checkbox|radio|submit|button)$/.test(field.type)
  )
    return false;
  return (
    /\bcc-(number|csc|exp)/.test(field.getAttribute("autocomplete") ?? "") ||
    isNamedBy(field, CARD_WORDS, AMBIGUOUS_CARD_WORDS)
  );
}

function drawsDots(field: HTMLInputElement): boolean {
  const security = () => getComputedStyle(field).getPropertyValue("-webkit-text-security");
  return field.type === "password" || /^(disc|circle|square)$/.test(security());
}

export function isSecret(field: Element): boolean {
  if (!(field instanceof HTMLInputElement)) return isCardField(field);
  if (/^(checkbox|radio|submit|button)$/.test(field.type)) return false;
  const secret =
    seenSecret.has(field) ||
    field.type === "hidden" ||
    drawsDots(field) ||
    /password|one-time-code/.test(field.autocomplete) ||
    isCardField(field) ||
    isNamedBy(field, SECRET_WORDS, AMBIGUOUS_SECRET_WORDS);
  checked.add(field);
  if (secret) seenSecret.add(field);
  return secret || isCardNumber(field.value);
}

/** Remembers a secret field before an action can make it look plain. Its labels are read only once for this. */
export function noteIfSecret(field: Element): void {
  if (field instanceof HTMLInputElement && (!checked.has(field) || drawsDots(field))) isSecret(field);
}
