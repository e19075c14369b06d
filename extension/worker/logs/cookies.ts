// Cookies by name and attributes. A value leaves the browser only so that a copy of it can be masked.
import type { Protocol } from "devtools-protocol";
import type { Cookie } from "../../wire";
import { onLinkStatus } from "../bridge/connection";
import { cut } from "./shorten";

const MAX_COOKIES = 60;
const MAX_WITHHELD = 10;
const MAX_TOLD = 200;

/** By tab: the values that the bridge has been told of, and those that it is about to be. */
const credentials = new Map<number, { told: Set<string>; fresh: string[] }>();

function noteCredential(tab: number, value: string): void {
  const known = credentials.get(tab) ?? { told: new Set<string>(), fresh: [] };
  credentials.set(tab, known);
  if (known.told.has(value)) return;
  if (known.told.size >= MAX_TOLD) known.told.clear();
  known.told.add(value);
  known.fresh.push(value);
}

export function takeCredentials(tab: number): string[] | undefined {
  return credentials.get(tab)?.fresh.splice(0);
}

export function forgetCredentials(tab: number): void {
  credentials.delete(tab);
}

// A tray that has restarted knows none.
onLinkStatus(() => credentials.clear());

export function attributesOf(cookie: Protocol.Network.Cookie): string {
  const { domain, path, session, expires, secure, httpOnly, sameSite, partitionKey } = cookie;
  const attributes = [
    domain.startsWith(".") && `Domain=${domain}`,
    `Path=${path}`,
    !session && `Expires=${new Date(expires * 1000).toUTCString()}`,
    secure && "Secure",
    httpOnly && "HttpOnly",
    sameSite && `SameSite=${sameSite}`,
    partitionKey && "Partitioned",
  ];
  return cut(attributes.filter(Boolean).join("; "), 300);
}

/** The browser also lists the cookies of neighbouring hosts, which were never meant for this one. */
export function sentCookies(tab: number, all: Protocol.Network.AssociatedCookie[]): Cookie[] {
  const meant = all.filter(({ blockedReasons }) => !blockedReasons.includes("DomainMismatch"));
  const [sent = [], withheld = []] = [false, true].map((held) =>
    meant.filter(({ blockedReasons }) => !!blockedReasons.length === held),
  );
  for (const { cookie } of meant) if (cookie.httpOnly) noteCredential(tab, cookie.value);
  // One for another path is seldom the one that is missed.
  const isElsewhere = ({ blockedReasons }: Protocol.Network.AssociatedCookie) =>
    Number(blockedReasons.includes("NotOnPath"));
  withheld.sort((a, b) => isElsewhere(a) - isElsewhere(b));
  return [...sent.slice(0, MAX_COOKIES), ...withheld.slice(0, MAX_WITHHELD)].map(
    ({ cookie, blockedReasons: refused }) => {
      const name = cut(cookie.name, 100);
      return refused.length ? { name, attributes: attributesOf(cookie), refused } : { name };
    },
  );
}

export function setCookies(tab: number, event: Protocol.Network.ResponseReceivedExtraInfoEvent): Cookie[] {
  const lines = Object.entries(event.headers).find(([name]) => /^set-cookie$/i.test(name))?.[1];
  return (lines?.split("\n") ?? []).slice(0, MAX_COOKIES).map((line) => {
    const [pair = "", ...attributes] = line.split(";").map((part) => part.trim());
    // With no equals sign, it is all value.
    const equals = pair.indexOf("=");
    if (attributes.some((attribute) => /^httponly$/i.test(attribute))) noteCredential(tab, pair.slice(equals + 1));
    const refused = event.blockedCookies.find(({ cookieLine }) => cookieLine === line)?.blockedReasons;
    return { name: cut(pair.slice(0, Math.max(equals, 0)), 100), attributes: cut(attributes.join("; "), 300), refused };
  });
}
