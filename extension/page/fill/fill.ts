// Sets a field the way its kind needs, then reads it back.

import type { Filled, FillRequest, Obstacle, Settled } from "../../wire";
import { describe, isChecked, isMixed, MAX_VALUE, reportedValueOf } from "../dom/describe";
import { focusOn } from "../dom/focus";
import { nodeOf } from "../dom/ids";
import { matches, own } from "../dom/members";
import { isRelay } from "../dom/relay";
import { transcribe } from "../dom/rendered-text";
import { FIELDS, hiddenInputOf, isEditor, isPart, roleOf, TOGGLES, takesText } from "../dom/roles";
import { fold, shorten } from "../dom/strings";
import { closest, elementOf, focusedElement, holds, pageRoot, queryDeep } from "../dom/tree";
import { isRendered } from "../dom/visibility";
import { GONE } from "../input/actionability";
import { boxesOfCode } from "../input/boxes";
import { commit, commitBefore, leaveOpen } from "../input/commit";
import { noFieldObstacle, staleObstacle } from "../input/meant";
import { dropGuard } from "../input/press-guard";
import { makeReady } from "../input/ready";
import { describeTarget } from "../recording/locator";
import type { Job } from "../rpc/lease";
import { askTracker } from "../rpc/tracker";
import { isCardField, isSecret, MASK } from "../secrets/fields";
import { beginAction, changes, explain, reacted, settle } from "../settle/watch";
import { membersOf, planGroup, planSelect, planToggle } from "./choices";
import { planDropdown } from "./dropdown";
import { planEditor } from "./editors";
import { FORMATS, planFormatted, planSlider } from "./inputs";
import { partsOf, planParts } from "./parts";
import type { Plan, Verdict } from "./plan";
import { suggestionsFor } from "./suggestions";
import { planText } from "./text";

/** The plan whose clicks the bridge is making. It knows how the field stood before them. */
let underWay: { field: Element; plan: Plan } | undefined;

function isField(element: Element): boolean {
  return (
    FIELDS.has(roleOf(element)) ||
    own(element).hasAttribute("aria-pressed") ||
    matches(element, "input[type=file], [aria-haspopup=listbox]")
  );
}

function isGroup(element: Element): boolean {
  return /^(radio)?group$/.test(roleOf(element)) && membersOf(element).length > 1;
}

/** The field that a ref means: itself, its label's field, the editor round it, or the one field inside it. */
function fieldOf(node: Node): Element | undefined {
  const element = elementOf(node);
  if (element instanceof HTMLLabelElement && element.control) return element.control;
  // A date in parts keeps its value, and its label, in an input that nobody sees.
  const parent = matches(element, "input[aria-hidden=true]") && own(element).parentElement;
  if (parent && partsOf(parent).length > 1) return parent;
  if (isGroup(element) || (!isField(element) && partsOf(element).length > 1)) return element;
  const [box] = own(element).querySelectorAll("input");
  if (box && !isField(element) && boxesOfCode(box)) return box;
  if (isField(element) && (matches(element, "input, select, textarea") || roleOf(element) !== "combobox"))
    return element;
  const inside = queryDeep(element, "*").filter(
    (inner) => isField(inner) && isRendered(inner) && !(roleOf(inner) === "listbox" && isField(element)),
  );
  if (inside.length === 1) return inside[0];
  return isField(element) ? element : closest(element, isEditor);
}

function isToggle(field: Element): boolean {
  return TOGGLES.has(roleOf(field)) || own(field).hasAttribute("aria-pressed");
}

function planFor(field: Element, value: string): Plan | Obstacle {
  const role = roleOf(field);
  if (field instanceof HTMLSelectElement) return planSelect(field, value);
  if (isToggle(field)) return planToggle(field, value);
  const parts = isPart(field) ? [field] : isField(field) ? [] : partsOf(field);
  if (parts.length) return planParts(parts, value);
  if (isRelay(field) || isEditor(field))
    return matches(field, "[readonly], [aria-readonly=true]") ? { kind: "readonly" } : planEditor(field, value);
  if (field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement) {
    if (field.type === "file") return { kind: "file_input" };
    if (field.readOnly) return role === "combobox" ? planDropdown(field, value) : { kind: "readonly" };
    return field instanceof HTMLInputElement && FORMATS[field.type]
      ? planFormatted(field, value)
      : planText(field, value);
  }
  if (role === "slider" || role === "spinbutton") return planSlider(field, value);
  if (role === "textbox") return { kind: "readonly" };
  return ((role === "listbox" || isGroup(field)) && planGroup(field, value)) || planDropdown(field, value);
}

function shownValue(field: Element, plan: Plan): string {
  const known = isSecret(field) ? undefined : plan.value?.();
  if (known !== undefined) return shorten(known, MAX_VALUE);
  if (isToggle(field)) return isMixed(field) ? "mixed" : String(isChecked(field));
  const role = roleOf(field);
  return reportedValueOf(field, role === "button" ? "combobox" : role);
}

function mentionsOf(value: string): number {
  return value.trim() ? fold(transcribe([pageRoot()]).text).split(fold(value)).length - 1 : 0;
}

/** A field that has left the page is not set. The page may show its value, or have gone on with it. */
async function judge(field: Element, plan: Plan, value: string, leftOnBlur: boolean): Promise<Verdict> {
  if (field.isConnected || plan.current?.()) return plan.holds();
  if (takesText(field) && mentionsOf(value)) return true;
  return leftOnBlur && value && !askTracker("status").reached ? false : "gone";
}

/** Takes the focus out of a text field and waits for what that starts, unless the field still needs the focus. */
async function finishTyping(
  field: Element,
  isKept: () => unknown,
  request: FillRequest,
  typed: Settled,
  job: Job,
): Promise<Settled> {
  const layers = suggestionsFor(field, request.value);
  if (layers.length && !request.keysFollow) leaveOpen({ field, isKept, layers });
  if (request.keysFollow || layers.length || typed.leaving || !commit(field)) return typed;
  const left = await settle({}, job);
  return {
    ...left,
    events: [...(typed.events ?? []), ...(left.events ?? [])],
    loadsFrame: typed.loadsFrame || left.loadsFrame,
  };
}

export async function fill(request: FillRequest, job: Job): Promise<Filled> {
  dropGuard();
  const node = nodeOf(request.id);
  if (!node) return { node: GONE, value: "", obstacle: staleObstacle(request.id) };
  const earlier = request.check && underWay && holds(node, underWay.field) ? underWay : undefined;
  const field = earlier?.field ?? fieldOf(node);
  if (!field) return { node: describe(node), value: "", obstacle: noFieldObstacle(node) };
  const shown = node instanceof Element && hiddenInputOf(node) ? node : field;
  if (request.describe && !request.check) describeTarget(shown, request.id, true);
  const untouched = { node: describe(shown), value: "" };
  const obstacle = request.check
    ? undefined
    : ((await commitBefore(shown, job)) ?? (await makeReady(shown, "focus", request.timeout, job)).obstacle);
  const plan = obstacle ?? earlier?.plan ?? planFor(field, request.value);
  if ("kind" in plan) return { ...untouched, obstacle: plan };
  const needs = request.check ? undefined : plan.needs;
  underWay = needs && { field, plan };
  if (!request.check && !request.card && request.value && isCardField(field)) return { ...untouched, needs: "card" };
  if (needs && !plan.set)
    return { ...untouched, needs, options: plan.options?.map(describe), modifiers: plan.modifiers };
  if (!request.check) {
    await job.beginInput();
    if (!field.isConnected) return { ...untouched, obstacle: staleObstacle(request.id) };
    beginAction(request.watch, field);
    if (!holds(field, focusedElement() ?? document)) focusOn(field);
    // If a dialog or a pause cuts the typing short, the next step must not go on with a part of the value.
    leaveOpen(takesText(field) ? { field, isKept: plan.holds, layers: [] } : undefined);
    await plan.set?.(job);
    leaveOpen(undefined);
    reacted();
  }
  explain(shown);
  let waited = await settle({}, job);
  const typedIn = plan.current?.() ?? field;
  const wasThere = typedIn.isConnected;
  // An editor is read through its focus.
  const early = wasThere && (isRelay(field) || isEditor(field)) && !isPart(field) ? await plan.holds() : undefined;
  if (!needs && wasThere && takesText(typedIn))
    waited = await finishTyping(isPart(typedIn) ? field : typedIn, () => early ?? plan.holds(), request, waited, job);
  const verdict = !!needs || !!waited.leaving || (early ?? (await judge(field, plan, request.value, wasThere)));
  const now = plan.current?.() ?? field;
  explain(now);
  const filled: Filled = {
    ...untouched,
    value: needs || !now.isConnected ? request.value : shownValue(now, plan),
    needs,
  };
  if (!now.isConnected && isSecret(field)) filled.value = MASK;
  // A nameless field is told by its value, which must not be the old one.
  if (!needs && !untouched.node.name && field.isConnected) filled.node = describe(shown);
  if (!verdict) {
    job.check();
    filled.obstacle = { kind: "rejected" };
    if (now.isConnected) filled.restored = await plan.undo?.(job);
    else filled.doubt = "gone";
    if (filled.restored) commit(now);
  }
  const report = request.report && !needs ? changes() : undefined;
  return {
    ...filled,
    doubt: typeof verdict === "string" ? verdict : filled.doubt,
    settled: { ...waited, changes: report },
  };
}
