// Cuts text into the tokens that queries and pages are compared by.
import { fold } from "../dom/strings";

const LETTERS: Record<string, string> = { ß: "ss", ø: "o", ł: "l", đ: "d", æ: "ae", œ: "oe", ı: "i", ς: "σ" };
/** Hebrew and Arabic vowel marks, and emoji variation selectors. */
const OPTIONAL_MARKS = /[\u0591-\u05c7]|[\u064b-\u065f]|\u0670|\u0640|\ufe0f/g;
const UNSPACED = "\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Hangul}\\p{sc=Thai}ー";
const UNSPACED_START = new RegExp(`^[${UNSPACED}]`, "u");
const TOKEN = new RegExp(
  `[${UNSPACED}]+|(?:(?![${UNSPACED}])[\\p{L}\\p{M}])+|\\p{N}+|[\\p{So}\\p{Sc}‹›«»]|(?<!\\w)\\p{Sm}|^(?:-|\\?|\\.\\.\\.)$`,
  "gu",
);

export function plain(text: string): string {
  const folded = fold(text);
  if (!/[^ -~]/.test(folded)) return folded;
  return folded
    .replace(OPTIONAL_MARKS, "")
    .replace(/[ßøłđæœıς]/g, (letter) => LETTERS[letter] ?? letter)
    .normalize("NFC");
}

export function isUnspaced(token: string): boolean {
  return UNSPACED_START.test(token);
}

export function isWord(token: string): boolean {
  return /^[\p{L}\p{N}]/u.test(token);
}

/** Words, numbers and symbols. A script written without spaces gives each overlapping pair of characters. */
export function tokensOf(text: string): string[] {
  const tokens: string[] = [];
  for (const token of plain(text).replace(/'s\b/g, "").match(TOKEN) ?? []) {
    if (token.length <= 2 || !isUnspaced(token)) tokens.push(token);
    else for (let at = 0; at < token.length - 1; at++) tokens.push(token.slice(at, at + 2));
  }
  return tokens;
}

/** Puts spaces into an identifier such as saveButton. */
export function spaced(identifier: string): string {
  return identifier.replace(/([a-z])([A-Z])/g, "$1 $2");
}

export function singular(word: string): string {
  if (word.length < 4 || !word.endsWith("s") || /(ss|us|is|^news)$/.test(word)) return word;
  return word.replace(/(?<=[^aeiou]{2}|..[^aeiouvk])ies$/, "y").replace(/(?<=ss|x|ch|sh)es$|s$/, "");
}

/** What "delete", "deleted" and "deletion" share. */
export function stem(word: string): string {
  return word.replace(/(?<=.{3})(ing|ed|e)$|(?<=.{4})(ation|ion|ment|ure|er|y)$/, "").replace(/(.)\1$/, "$1");
}
