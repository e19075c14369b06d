// A code editor draws its own lines, and only those in view. Its real field is a speck that relays keys and pastes.
import { own } from "./members";
import { lineage } from "./tree";

const MIN_BOX = { width: 40, height: 12 };

export function hasEditContext(element: Element): boolean {
  return !!(own(element) as { editContext?: unknown }).editContext;
}

export function isRelay(element: Element): boolean {
  if (!(element instanceof HTMLTextAreaElement)) return hasEditContext(element) && !own(element).childElementCount;
  const { position, opacity, color } = getComputedStyle(element);
  if (position !== "absolute") return false;
  const isInvisible = opacity === "0" || /^rgba\(.*, 0\)$/.test(color) || isClippedAway(element);
  // One that covers its box is the editor itself, with coloured text drawn behind it.
  return isInvisible && element.offsetHeight < (boxAround(element)?.getBoundingClientRect().height ?? 0) * 0.9;
}

function isClippedAway({ parentElement: parent }: Element): boolean {
  return !!parent && parent.clientHeight === 0 && getComputedStyle(parent).overflow === "hidden";
}

function boxAround(field: Element): Element | undefined {
  const isRoomy = (at: Element) => own(at).clientWidth >= MIN_BOX.width && own(at).clientHeight >= MIN_BOX.height;
  return lineage(field).drop(1).take(4).find(isRoomy);
}

/** The box in which a relay's editor draws. */
export function editorBoxOf(field: Element): Element | undefined {
  return isRelay(field) ? boxAround(field) : undefined;
}

/** Whether an editable element leaves gaps for lines that it has not drawn. */
export function hasGaps(editor: Element): boolean {
  const isGap = (child: Element) => child instanceof HTMLDivElement && !child.firstChild && !!child.style.height;
  return [...own(editor).children].some(isGap);
}
