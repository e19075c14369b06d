// The cookies that the browser holds for an address.
import type { Protocol } from "devtools-protocol";
import type { Jar, TabURL } from "../../wire";
import { attributesOf } from "../logs/cookies";
import { cut } from "../logs/shorten";
import type { OwnedTab } from "../tabs/registry";
import { attach, send } from "./debugger";

export async function readCookies(record: OwnedTab, { url }: TabURL): Promise<Jar> {
  await attach(record);
  const { cookies } = await send<Protocol.Network.GetCookiesResponse>(record.id, "Network.getCookies", { urls: [url] });
  return {
    cookies: cookies.map((cookie) => ({ name: cut(cookie.name, 100), attributes: attributesOf(cookie) })),
    values: cookies.filter(({ httpOnly }) => httpOnly).map(({ value }) => value),
  };
}
