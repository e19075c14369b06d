// Fields that are set by choosing: toggles, selects, and lists and groups whose options are in view.

import type { Obstacle } from "../../wire";
import { describe, isChecked, isMixed } from "../dom/describe";
import { nearest } from "../dom/members";
import { nameOf } from "../dom/names";
import { isDisabled, roleOf } from "../dom/roles";
import { fold } from "../dom/strings";
import { elementOf, queryDeep } from "../dom/tree";
import { successorsOf } from "../dom/twins";
import { hasSurface } from "../dom/visibility";
import { COMMAND_KEY } from "../input/keys";
import { action, touchedByAction } from "../settle/watch";
import { optionsNamed } from "./options";
import { announce, type Plan } from "./plan";

export function planToggle(field: Element, value: string): Plan | Obstacle {
  const word = fold(value);
  const isOwnName = [describe(field).name, field.getAttribute("value")].some((name) => name && fold(name) === word);
  const wanted = /^(false|0|no|off|unchecked)$/.test(word)
    ? false
    : /^(true|1|yes|on|checked)$/.test(word) || isOwnName || undefined;
  if (wanted === undefined) return { kind: "format", details: ["true or false"] };
  const holds = () => !isMixed(field) && isChecked(field) === wanted;
  if (holds()) return { holds };
  if (roleOf(field) === "radio" && !wanted)
    return { kind: "format", details: ["true; to clear a radio button, choose another"] };
  if (!(field instanceof HTMLInputElement)) return { needs: "click", holds };
  return {
    set() {
      // A click takes a mixed box to one of its two other states.
      const wasMixed = field.indeterminate;
      field.click();
      if (wasMixed && !holds()) field.click();
    },
    holds,
  };
}

export function planSelect(field: HTMLSelectElement, value: string): Plan | Obstacle {
  const options = [...field.options].map((element) => ({
    element,
    label: element.label,
    value: element.value,
    disabled: element.matches(":disabled"),
  }));
  const chosen = optionsNamed(options, value, field.multiple);
  if ("kind" in chosen) return chosen;
  const values = (some: Iterable<HTMLOptionElement>) =>
    [...some]
      .map((option) => option.value)
      .sort()
      .join("\n");
  const rested = field.selectedIndex === 0;
  // A list of commands acts on a choice, and shows its title again. A refusal says why.
  const hasActed = () =>
    rested &&
    field.selectedIndex === 0 &&
    action.redrawn &&
    !touchedByAction().some((node) => nearest(elementOf(node), "[role=alert], [class*=error i]"));
  const current = () => {
    const [successor, another] = field.isConnected ? [field] : successorsOf(field);
    return another ? undefined : (successor as HTMLSelectElement | undefined);
  };
  return {
    current,
    set() {
      for (const option of field.options)
        if (field.multiple || chosen.has(option)) option.selected = chosen.has(option);
      announce(field, "input", "change");
    },
    holds: () => values(current()?.selectedOptions ?? []) === values(chosen) || (hasActed() && "reset"),
  };
}

/** The options of a listbox, or the radio buttons or checkboxes of a group. */
export function membersOf(group: Element): Element[] {
  const kinds = roleOf(group) === "listbox" ? /^option$/ : /^(radio|checkbox)$/;
  const members = queryDeep(group, "input, label, [role]").filter((at) => kinds.test(roleOf(at)) && hasSurface(at));
  return new Set(members.map(roleOf)).size === 1 ? members : [];
}

function isChosen(member: Element): boolean {
  return isChecked(member) || member.ariaSelected === "true";
}

/** Undefined for a list that does not say which of its options are chosen. */
export function planGroup(group: Element, value: string): Plan | Obstacle | undefined {
  const members = membersOf(group);
  const kind = members[0] && roleOf(members[0]);
  if (!kind || (kind === "option" && !members.some((at) => at.ariaSelected ?? at.ariaChecked))) return undefined;
  const multiple = kind === "checkbox" || group.getAttribute("aria-multiselectable") === "true";
  const labelOf = (member: Element) => nameOf(member, kind);
  const options = members.map((element) => {
    const label = labelOf(element);
    return { element, label, value: element.getAttribute("value") ?? label, disabled: isDisabled(element) };
  });
  const chosen = optionsNamed(options, value, multiple);
  if ("kind" in chosen) return chosen;
  const wrong = members.filter((member) => isChosen(member) !== chosen.has(member) && (multiple || chosen.has(member)));
  // A framework may draw the members anew, so they are read back by name.
  const wanted = [...chosen].map(labelOf).sort().join(", ");
  const held = () => membersOf(group).filter(isChosen).map(labelOf);
  return {
    needs: wrong.length ? "options" : undefined,
    options: wrong,
    // In some lists a plain click clears the other options.
    modifiers: multiple && kind === "option" ? COMMAND_KEY : 0,
    holds: () => held().sort().join(", ") === wanted,
    value: () => held().join(", "),
  };
}
