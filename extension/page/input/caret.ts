// Where a key takes a caret, or a dropdown's choice.

/** By key: its direction, then how far it reaches alone, with Control or Alt, and with Meta. */
const CARET_MOVES: Record<string, [string, string, string, string]> = {
  ArrowLeft: ["left", "character", "word", "lineboundary"],
  ArrowRight: ["right", "character", "word", "lineboundary"],
  ArrowUp: ["backward", "line", "line", "documentboundary"],
  ArrowDown: ["forward", "line", "line", "documentboundary"],
  Home: ["backward", "lineboundary", "documentboundary", "documentboundary"],
  End: ["forward", "lineboundary", "documentboundary", "documentboundary"],
  Backspace: ["backward", "character", "word", "lineboundary"],
  Delete: ["forward", "character", "word", "lineboundary"],
};

/** It takes the chords of every system. */
export function caretMove(key: string, { ctrlKey, altKey, metaKey }: EventModifierInit): [string, string] | undefined {
  const move = CARET_MOVES[key];
  return move && [move[0], move[metaKey ? 3 : ctrlKey || altKey ? 2 : 1]];
}

/** The option that a key picks in a closed dropdown, or undefined for a key that picks none. */
export function nextOption(key: string, selected: number, usable: boolean[]): number | undefined {
  const after = usable.indexOf(true, selected + 1);
  const before = usable.findLastIndex((can, at) => can && at < selected);
  const byKey: Record<string, number> = {
    ArrowDown: after,
    ArrowRight: after,
    ArrowUp: before,
    ArrowLeft: before,
    Home: usable.indexOf(true),
    End: usable.lastIndexOf(true),
  };
  return byKey[key] === -1 ? selected : byKey[key];
}
