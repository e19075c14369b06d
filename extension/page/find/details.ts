// What a script is told of an element.

import type { Match } from "../../wire";
import { reportedValueOf } from "../dom/describe";
import { textOf } from "../dom/members";
import { transcribe } from "../dom/rendered-text";
import { FIELDS, roleOf } from "../dom/roles";
import { shorten, tidy } from "../dom/strings";
import { linkOf } from "../dom/url";
import { cellText } from "../read/table";

export const MAX_ALL = 10_000;
const MAX_TEXT = 20_000;

export function detailsOf(node: Node): Pick<Match, "text" | "value" | "href"> {
  if (!(node instanceof Element)) return { text: tidy(textOf(node)) };
  const role = roleOf(node);
  return {
    text: shorten(transcribe([node], { limit: MAX_TEXT, marks: true }).text.trim(), MAX_TEXT),
    value: FIELDS.has(role) ? cellText(node) || reportedValueOf(node, role) : "",
    href: linkOf(node),
  };
}
