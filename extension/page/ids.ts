// Numbers for nodes. The bridge turns them into refs, which are unique across a tab's documents.

const ids = new WeakMap<Node, number>();
const nodes = new Map<number, WeakRef<Node>>();
const collected = new FinalizationRegistry<number>((id) => nodes.delete(id));
let lastId = 0;

export function idOf(node: Node): number {
  let id = ids.get(node);
  if (id === undefined) {
    id = ++lastId;
    ids.set(node, id);
    nodes.set(id, new WeakRef(node));
    collected.register(node, id);
  }
  return id;
}

/** The node, if it is still in the page. */
export function nodeOf(id: number): Node | undefined {
  const node = nodes.get(id)?.deref();
  return node?.isConnected ? node : undefined;
}
