// Which of a field's options a value names.
import type { Obstacle } from "../../wire";
import { fold, wordsOf } from "../dom/strings";
import { listOf } from "../dom/values";

export interface Option<T> {
  element: T;
  label: string;
  value: string;
  disabled: boolean;
}

const MAX_LISTED = 30;

function matching<T>(options: Option<T>[], text: string): Option<T>[] {
  const phrase = (words: string) => ` ${wordsOf(words).join(" ")} `;
  const tiers = [
    options.filter(({ label }) => label.trim() === text.trim()).slice(0, 1),
    options.filter(({ value }) => value === text).slice(0, 1),
    options.filter(({ label, value }) => fold(label) === fold(text) || fold(value) === fold(text)).slice(0, 1),
    options.filter(({ label }) => !!text.trim() && phrase(label).includes(phrase(text))),
  ];
  return tiers.find((found) => found.length) ?? [];
}

export function optionsNamed<T>(options: Option<T>[], value: string, multiple: boolean): Set<T> | Obstacle {
  const list = listOf(value);
  const isOne = !!value && matching(options, value).length > 0;
  const texts = multiple ? (list ?? (isOne ? [value] : value.split(",").filter(Boolean))) : [value];
  if (!multiple && !isOne && list) {
    if (list.length !== 1) return { kind: "format", details: ["one option"] };
    texts[0] = list[0] ?? "";
  }
  const labels = (some: Option<T>[]) => some.slice(0, MAX_LISTED).map(({ label }) => label);
  const chosen = new Set<T>();
  for (const text of texts) {
    const found = matching(options, text);
    if (found.length > 1) return { kind: "ambiguous", details: labels(found) };
    if (!found[0] || found[0].disabled)
      return { kind: "no_option", details: labels(options.filter(({ disabled }) => !disabled)) };
    chosen.add(found[0].element);
  }
  return chosen;
}
