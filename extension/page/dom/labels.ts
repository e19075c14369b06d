// A field's own list of labels scans the whole document, which makes naming every field of a long table quadratic.

/** Kept only until the running script returns, so that it cannot go stale. */
const indexes = new Map<Node, Map<Element | null, HTMLLabelElement[]>>();

export function labelsOf(field: Element): HTMLLabelElement[] {
  if (!("labels" in field)) return [];
  const root = field.getRootNode() as ParentNode;
  let index = indexes.get(root);
  if (!index) {
    index = Map.groupBy(root.querySelectorAll("label"), (label) => label.control);
    indexes.set(root, index);
    queueMicrotask(() => indexes.delete(root));
  }
  return index.get(field) ?? [];
}
