// Whether the person seems to be signed in to a page's site.
import type { PageAnswer, PageRequest } from "../../wire";
import { attempt } from "../bridge/errors";
import type { Lease } from "../bridge/lease";
import type { OwnedTab } from "../tabs/registry";
import { callPage } from "./ports";

const SESSION_NAME = /sess|sid$|auth|token|login|logged|user|jwt|remember/i;

/** Nothing marks a sign-in's cookie, so this errs towards taking a site for signed in. */
async function hasSessionCookie(url: string): Promise<boolean> {
  const cookies = (await attempt(chrome.cookies.getAll({ url }))) ?? [];
  return cookies.some(({ httpOnly, name, value }) => !!value && (httpOnly || SESSION_NAME.test(name)));
}

/** A frame counts as signed in if the page round it does: a mailbox may show a message from a domain of its own. */
export async function callPageForBridge(record: OwnedTab, request: PageRequest, lease: Lease): Promise<PageAnswer> {
  if (!request.askSignedIn) return callPage(record, request, lease);
  const [answer, hasCookie] = await Promise.all([
    callPage(record, request, lease),
    record.shared || hasSessionCookie(record.origin ?? record.url),
  ]);
  const inFrame = () => request.frame !== 0 && hasSessionCookie(answer.origin ?? "");
  return { ...answer, signedIn: answer.signedIn || hasCookie || (await inFrame()) };
}
