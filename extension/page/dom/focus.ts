import { own } from "./members";
import { focusedElement } from "./tree";

/** Focuses an element. A page in the background is told nothing by the browser, so it is told here. */
export function focusOn(element: Element, caretAtEnd: boolean = false): void {
  const previous = focusedElement();
  if (previous === element || !(element instanceof HTMLElement || element instanceof SVGElement)) return;
  own(element).focus({ preventScroll: true });
  if (caretAtEnd) moveCaretToEnd(element);
  if (document.hasFocus() || focusedElement() === previous) return;
  const tell = (target: Element | null, quiet: string, bubbling: string, relatedTarget: Element | null) => {
    if (!target) return;
    own(target).dispatchEvent(new FocusEvent(quiet, { relatedTarget, composed: true }));
    own(target).dispatchEvent(new FocusEvent(bubbling, { relatedTarget, composed: true, bubbles: true }));
  };
  if (previous !== document.body) tell(previous, "blur", "focusout", element);
  tell(element, "focus", "focusin", previous);
}

/** Takes the focus out of a field, as a press anywhere else does. */
export function blurField(field: HTMLElement): void {
  field.blur();
  if (document.hasFocus()) return;
  field.dispatchEvent(new FocusEvent("blur", { composed: true }));
  field.dispatchEvent(new FocusEvent("focusout", { composed: true, bubbles: true }));
}

function moveCaretToEnd(element: Element): void {
  if (element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement) {
    getSelection()?.modify("move", "forward", "documentboundary");
  } else if ((element as HTMLElement).isContentEditable) {
    getSelection()?.selectAllChildren(element);
    getSelection()?.collapseToEnd();
  }
}
