// Fields whose values are never reported.
import { labelsOf } from "./labels";
import { textOf } from "./members";

export const MASK = "[masked]";

const CARD_WORDS =
  /card.?(num|no\b|nr)|credit.?card|\bcc.?(num|no\b|csc|exp)|\bcv[vc]2?\b|\bcsc\b|security.?code|\bpan\b|^card$/i;
const SECRET_WORDS =
  /pass.?(word|code|phrase)|passwd|\bpwd\b|\b[th]?otp\b|one.?time|\b(2fa|mfa|pin)\b|(verif\w*|auth\w*|sms).?code/i;

/** A password stays one after "show password" has made its field plain text. */
const seenSecret = new WeakSet<Element>();
const judged = new WeakSet<Element>();

function cluesOf(field: Element): string[] {
  const labels = labelsOf(field).map((label) => textOf(label));
  const attributes = ["name", "id", "aria-label", "placeholder"].map((name) => field.getAttribute(name) ?? "");
  return [...attributes, ...labels].map((clue) => clue.replace(/([a-z])([A-Z])/g, "$1 $2").replaceAll("_", " "));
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
    cluesOf(field).some((clue) => CARD_WORDS.test(clue))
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
    cluesOf(field).some((clue) => SECRET_WORDS.test(clue));
  judged.add(field);
  if (secret) seenSecret.add(field);
  return secret || isCardNumber(field.value);
}

/** Remembers a secret field before an action can make it look plain. Its labels are read only once for this. */
export function noteIfSecret(field: Element): void {
  if (field instanceof HTMLInputElement && (!judged.has(field) || drawsDots(field))) isSecret(field);
}
