// Whether what a field holds is the value that it was given.
import { fold, wordsOf } from "./strings";

const NUMBER = /^(?<before>\D*?)(?<digits>[.,]?\d(?:[\d.,'’\s]*\d)?)(?<after>\D*)$/u;
const GROUPED = /^[1-9]\d{0,2}(?<mark>[.,'’\s])(?:\d{2,3}\k<mark>)*\d{3}$/u;

/** Each number that a text can mean: "1,250" has two readings. It has none if it is not one number. */
function readingsOf(text: string): number[] {
  const { before = "", digits, after = "" } = NUMBER.exec(text.trim())?.groups ?? {};
  if (!digits) return [];
  const isNegative = /[-−]/.test(before) || /^\s*[-−]$/.test(after) || (before.includes("(") && after.includes(")"));
  const splits = [[digits, "0"], /^(.*)[.,](\d+)$/su.exec(digits)?.slice(1) ?? []];
  return splits.flatMap(([whole, fraction]) => {
    if (whole === undefined || !(/^\d*$/.test(whole) || GROUPED.test(whole))) return [];
    // One mark cannot both group the digits and end the whole part.
    if (whole !== digits && whole.includes(digits.charAt(whole.length))) return [];
    return [Number(`${isNegative ? "-" : ""}0${whole.replace(/\D/g, "")}.${fraction}`)];
  });
}

/** Undefined unless both are numbers. A code with a leading zero, or a phone's prefix, is not one. */
function isSameNumber(shown: string, given: string): boolean | undefined {
  if (/\p{L}|^\s*0\d\d/u.test(given) || /^\s*\+\d+\s/.test(shown)) return undefined;
  // In what a model gives, a lone point is a decimal one.
  const meant = /^-?\d*\.\d+$/.test(given.trim()) ? [Number(given)] : readingsOf(given);
  const held = readingsOf(shown);
  return meant.length && held.length ? meant.some((number) => held.includes(number)) : undefined;
}

function isSubsequence(part: string, whole: string): boolean {
  let at = 0;
  for (const character of whole) if (part.startsWith(character, at)) at += character.length;
  return at === part.length;
}

const numbersIn = (text: string) => (text.match(/\d+/g) ?? []).map(Number);

/** A date may come back with leading zeros. One that was given as ISO's may come in any order, with its month in words. */
function isSameDate(shown: string, given: string): boolean {
  const [held, meant] = [numbersIn(shown), numbersIn(given)];
  if (
    /^\d{1,4}([./:-]\d{1,4}){1,2}$/.test(given) &&
    !/^\d+\.\d+$/.test(given) &&
    held.join() === meant.join() &&
    !/\p{L}/u.test(shown)
  )
    return true;
  if (!/^\d{4}-\d\d-\d\d$/.test(given)) return false;
  const names = [globalThis.document?.documentElement.lang || "en", "en"].map((language) =>
    fold(
      new Date(given).toLocaleString(/^[a-z]{2}(-[a-z]{2})?$/i.test(language) ? language : "en", {
        month: "short",
        timeZone: "UTC",
      }),
    ).slice(0, 3),
  );
  const withMonth = names.some((name) => fold(shown).includes(name)) && held.length === 2 ? [...held, meant[1]] : held;
  return withMonth.toSorted().join() === meant.toSorted().join();
}

/** Digits that a mask adds make another number, unless they are a country's code that was not given. */
function addsNoNumber(shown: string, given: string): boolean {
  const [held, meant] = [shown, given].map((text) => text.replace(/\D/g, "")) as [string, string];
  const code = /^\s*\+(\d{1,3})\D/.exec(shown)?.[1] ?? "";
  return (
    held === meant ||
    (!!code && held === code + meant && !/^\s*(\+|00)/.test(given) && !(code === "1" && meant.startsWith("1")))
  );
}

/** A field may add punctuation, a unit or a prefix to what it is given, as a phone mask does, but may not drop any of it. */
export function keeps(shown: string, given: string): boolean {
  if (shown === given || isSameDate(shown, given)) return true;
  if (shown.includes("\n") && given.includes("\n")) return hasSameLines(shown, given);
  const asNumbers = isSameNumber(shown, given);
  if (asNumbers !== undefined) return asNumbers;
  if (fold(shown) === fold(given)) return true;
  const [held, meant] = [shown, given].map((text) => wordsOf(text).join("")) as [string, string];
  // An emptied mask still shows its frame.
  if (!given) return !held || (/_/.test(shown) && !/[\p{L}\d]/u.test(shown.replace(/^\s*\+\d{1,3}/, "")));
  const marks = (text: string) => (/\p{L}/u.test(given) ? text.replace(/[\p{L}\p{M}\d\s()_-]/gu, "") : "");
  const isWithin = !!meant && held.includes(meant) && held.length - meant.length <= 4;
  return isWithin && addsNoNumber(shown, given) && isSubsequence(marks(given), marks(shown));
}

/** The lines that hold something, with their indentation. */
export function linesOf(text: string): string[] {
  return text
    .replaceAll("\u00a0", " ")
    .replace(/[\u200b\ufeff]/g, "")
    .split(/\r?\n/)
    .map((line) => line.trimEnd())
    .filter(Boolean);
}

export function hasSameLines(shown: string, given: string): boolean {
  return linesOf(shown).join("\n") === linesOf(given).join("\n");
}

/** The items of a JSON array, or undefined for any other text. */
export function listOf(value: string): string[] | undefined {
  try {
    const parsed: unknown = JSON.parse(value);
    return Array.isArray(parsed) ? parsed.map(String) : undefined;
  } catch {
    return undefined;
  }
}
