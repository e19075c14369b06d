// What was changed in the page for a picture's sake. It is put back even if the bridge never asks.

const LIMIT_MS = 90_000;

const undoings: (() => void)[] = [];
let timer: ReturnType<typeof setTimeout> | undefined;

export function later(undo: () => void): void {
  undoings.push(undo);
  timer ??= setTimeout(restore, LIMIT_MS);
}

export function restore(): void {
  clearTimeout(timer);
  timer = undefined;
  for (const undo of undoings.splice(0).reverse()) undo();
}
