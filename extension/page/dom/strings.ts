/** Lower case, without accents, and with each run of white space as one space. */
export function fold(text: string): string {
  const plain = /[^\s -~]/.test(text)
    ? text.normalize("NFKD").replace(/[\u0300-\u036f\u200b-\u200f\u00ad]/g, "")
    : text;
  return plain.toLowerCase().replace(/[‘’]/g, "'").replace(/\s+/g, " ").trim();
}

export function wordsOf(text: string): string[] {
  return fold(text).match(/[\p{L}\p{N}\p{M}]+|\p{Extended_Pictographic}/gu) ?? [];
}

/** Whether two words differ by at most one slip of the hand: a letter added, dropped, changed or swapped. */
export function isTypo(a: string, b: string): boolean {
  if (Math.min(a.length, b.length) < 4 || Math.abs(a.length - b.length) > 1 || /\d/.test(a)) return false;
  // Hands seldom miss the first letter, and "rice" is no slip for "price".
  if (a[0] !== b[0] && a.length !== b.length) return false;
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  const same = (i: number, j: number) => a.slice(at + i) === b.slice(at + j);
  return same(1, 1) || same(0, 1) || same(1, 0) || (a[at] === b[at + 1] && a[at + 1] === b[at] && same(2, 2));
}

export function tidy(text: string): string {
  return (/[^\S ]| {2}/.test(text) ? text.replace(/\s+/g, " ") : text).trim();
}

export function shorten(text: string, limit: number): string {
  return text.length > limit
    ? `${text
        .slice(0, limit - 1)
        .toWellFormed()
        .replace(/\uFFFD$/, "")}…`
    : text;
}
