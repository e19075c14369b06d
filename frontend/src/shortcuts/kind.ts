import type { Shortcut } from "../../../extension/wire";

export const kindOf = ({ recorded, steps, script }: Shortcut) =>
  recorded ? "Recorded" : steps ? "Steps" : script ? "Script" : "Prompt";
