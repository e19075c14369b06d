// Numbers for nodes. The bridge turns them into refs, which are unique across a tab's documents.

/** Weak references are slow to make, so a new node is held outright for this long, and a reply does not wait for them. */
const HELD_MS = 2000;

const ids = new WeakMap<Node, number>();
const nodes = new Map<number, WeakRef<Node>>();
const held = new Map<number, Node>();
const collected = new FinalizationRegistry<number>((id) => nodes.delete(id));
let lastId = 0;

function letGo(): void {
  for (const [id, node] of held) {
    nodes.set(id, new WeakRef(node));
    collected.register(node, id);
  }
  held.clear();
}

export function idOf(node: Node): number {
  let id = ids.get(node);
  if (id === undefined) {
    id = ++lastId;
    ids.set(node, id);
    if (!held.size) setTimeout(letGo, HELD_MS);
    held.set(id, node);
  }
  return id;
}

/** The node, if it is still in the page. */
export function nodeOf(id: number): Node | undefined {
  const node = held.get(id) ?? nodes.get(id)?.deref();
  return node?.isConnected ? node : undefined;
}

/** The element that a number stood for, if it has left the page and is still in memory. */
export function removedElementOf(id: number): Element | undefined {
  const node = held.get(id) ?? nodes.get(id)?.deref();
  return node instanceof Element && !node.isConnected ? node : undefined;
}
