// The fields that a press would send, so that a replay sends none that nobody has seen.

import { isChecked, rawValueOf } from "../dom/describe";
import { matches, nearest, own } from "../dom/members";
import { nameOf } from "../dom/names";
import { roleOf, TOGGLES } from "../dom/roles";
import { fold, shorten } from "../dom/strings";
import { elementOf, lineage } from "../dom/tree";
import { isRendered } from "../dom/visibility";
import { dialogOf } from "./surroundings";

const FIELDS =
  "select, textarea, input:not([type=hidden], [type=submit], [type=button], [type=reset], [type=image], [type=search]), [role=checkbox], [role=switch]";
const MAX_FIELDS = 200;

const withoutPlace = (name: string) => shorten(fold(name).replace(/\d+/g, ""), 60);
const keyOf = (field: Element) => withoutPlace(own(field).getAttribute("name") ?? "");

/** A list has such a field for each of its records, under names that come and go with them. */
function isOfRecord(field: Element): boolean {
  const row = nearest(field, "tr, li, [role=row]");
  const isTwin = (other: Element) => keyOf(other) === keyOf(field) && roleOf(other) === roleOf(field);
  const isInTable = !!row?.closest("table")?.querySelector("thead, tr:first-child > th ~ th");
  const neighbours = row ? [row.previousElementSibling, row.nextElementSibling] : [];
  return (
    isInTable ||
    (!!keyOf(field) && neighbours.some((other) => [...(other?.querySelectorAll(FIELDS) ?? [])].some(isTwin)))
  );
}

function fieldsSentBy(target: Node): Element[] {
  const element = elementOf(target);
  const { form } = element as HTMLInputElement;
  if (!form && roleOf(element) !== "button") return [];
  const near = () =>
    lineage(element)
      .take(4)
      .find((holder) => own(holder).querySelector(FIELDS));
  const scope = form instanceof HTMLFormElement ? form : (dialogOf(element) ?? near());
  // A box is often hidden behind a drawing of it.
  const isThere = (field: Element) => !matches(field, ":disabled") && (isRendered(field) || !!form);
  return [...(scope ? own(scope).querySelectorAll(FIELDS) : [])]
    .slice(0, MAX_FIELDS)
    .filter((field) => isThere(field) && !isOfRecord(field));
}

/** A field is known by its label or by its name in the form, so that either may change. */
function namesOf(field: Element): string[] {
  const key = keyOf(field);
  const isOneOfSet = matches(field, "[type=checkbox][name$=']']");
  return [withoutPlace(nameOf(field, roleOf(field))), key && !isOneOfSet ? `=${key}` : ""].filter(Boolean);
}

export function fieldNamesOf(target: Node): string[] {
  return [...new Set(fieldsSentBy(target).flatMap(namesOf))];
}

/** The label of a field that has a value, and was not there when the step was recorded. */
export function unseenFieldOf(target: Node, known: string[]): string | undefined {
  const hasValue = (field: Element) =>
    TOGGLES.has(roleOf(field))
      ? isChecked(field)
      : !!((field as HTMLSelectElement).value ?? rawValueOf(field, roleOf(field)));
  const isNew = (field: Element) => namesOf(field).length > 0 && !namesOf(field).some((name) => known.includes(name));
  const unseen = fieldsSentBy(target).find((field) => hasValue(field) && isNew(field));
  return unseen && (nameOf(unseen, roleOf(unseen)) || keyOf(unseen));
}

/** The short values of the fields that go with a target: an amount, say, which is no name of its record. */
export function shortValuesWith(target: Node): string[] {
  const row = nearest(elementOf(target), "tr, li, [role=row]");
  const fields = [...fieldsSentBy(target), ...(row?.querySelectorAll(FIELDS) ?? [])];
  const isSearch = (field: Element) => !!nearest(field, "[role=search], search");
  return fields
    .filter((field) => !isSearch(field) && (!row || nearest(field, "form") || row.contains(field)))
    .map((field) => (field as HTMLInputElement).value ?? "")
    .filter((value) => value && value.length < 3);
}
