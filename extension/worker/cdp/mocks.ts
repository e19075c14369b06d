// Answers the requests that fit a tab's mocks. What it needs is in storage.session, which outlasts this worker.
import type { Protocol } from "devtools-protocol";
import { type Mock, type MockAnswer, OriginPending } from "../../wire";
import { call } from "../bridge/connection";
import { attempt, Failure, sleep } from "../bridge/errors";
import { noteMocked } from "../logs/network";
import type { OwnedTab } from "../tabs/registry";
import { originOfFrame } from "./contexts";
import { send } from "./debugger";

type Paused = Protocol.Fetch.RequestPausedEvent;
type Answers = Record<string, MockAnswer>;

/** A command that lets a paused request go on, and when it is due. */
interface Verdict {
  tab: number;
  target?: string;
  method: string;
  params: { requestId: string };
  due: number;
}

const DELAYED = "delayed ";
const storageKey = (tab: number) => `mocks ${tab}`;
const keyOf = ({ method = "", pattern }: Mock) => `${method} ${pattern}`;

async function answersOf(tab: number): Promise<Answers> {
  const key = storageKey(tab);
  return (await chrome.storage.session.get<Record<string, Answers | undefined>>(key))[key] ?? {};
}

export async function keepAnswers(tab: number, mocks: Mock[], newest?: MockAnswer): Promise<void> {
  const known = await answersOf(tab);
  const kept = mocks.map((mock, at) => [keyOf(mock), (at === mocks.length - 1 && newest) || known[keyOf(mock)]]);
  try {
    await chrome.storage.session.set({ [storageKey(tab)]: Object.fromEntries(kept) });
  } catch {
    throw new Failure("refused", "The browser has no room for more mocks. Clear some, or give a smaller body.");
  }
}

export function forgetMocks(tab: number): void {
  void attempt(chrome.storage.session.remove(storageKey(tab)));
}

function headerOf({ request }: Paused, wanted: string): string | undefined {
  return Object.entries(request.headers).find(([name]) => name.toLowerCase() === wanted)?.[1];
}

/** The method that a CORS preflight asks about. */
function askedMethod(paused: Paused): string | undefined {
  return paused.request.method === "OPTIONS" ? headerOf(paused, "access-control-request-method") : undefined;
}

/** A mock stands for a server that lets the page read its answer, unless its own headers say otherwise. */
function headersFor(paused: Paused, given: Record<string, string>): Protocol.Fetch.HeaderEntry[] {
  const origin = headerOf(paused, "origin");
  const cors = origin && {
    "access-control-allow-origin": origin,
    "access-control-allow-credentials": "true",
    "access-control-expose-headers": Object.keys(given).join(", "),
  };
  return Object.entries({ ...cors, ...given }).map(([name, value]) => ({ name, value }));
}

function allowPreflight(paused: Paused): [string, object] {
  const responseHeaders = headersFor(paused, {
    "access-control-allow-methods": askedMethod(paused) ?? "",
    "access-control-allow-headers": headerOf(paused, "access-control-request-headers") ?? "",
    "access-control-max-age": "0",
  });
  return ["Fetch.fulfillRequest", { responseCode: 204, responseHeaders }];
}

const PASS: [string, object] = ["Fetch.continueRequest", {}];
const FAIL: [string, object] = ["Fetch.failRequest", { errorReason: "ConnectionFailed" }];

async function commandFor(tab: number, paused: Paused, mock: Mock): Promise<[string, object]> {
  if (!mock.status && !mock.abort) return PASS;
  if (paused.networkId) noteMocked(tab, paused.networkId);
  if (askedMethod(paused)) return allowPreflight(paused);
  if (mock.abort) return FAIL;
  const { headers = {}, body = "" } = (await answersOf(tab))[keyOf(mock)] ?? {};
  // Without a phrase, the browser refuses a status that it has no name for.
  const status = { responseCode: mock.status, responsePhrase: "Mocked" };
  return ["Fetch.fulfillRequest", { ...status, responseHeaders: headersFor(paused, headers), body: body ?? "" }];
}

/** A script that is mocked runs as the page that asked for it, so that page's site counts as much as the script's. */
function addressesOf(record: OwnedTab, paused: Paused, target?: string): string[] {
  const url = paused.request.url.slice(0, 2000);
  if (paused.resourceType === "Document") return [url];
  const asker = headerOf(paused, "origin") ?? headerOf(paused, "referer");
  const known = originOfFrame(record.id, target, paused.frameId) ?? (asker?.startsWith("http") ? asker : undefined);
  return [url, known ?? OriginPending];
}

export async function answerRequest(record: OwnedTab, paused: Paused, target?: string): Promise<void> {
  const { url, method: sentAs } = paused.request;
  const fits = ({ pattern, method }: Mock) =>
    url.includes(pattern) && (!method || method === (askedMethod(paused) ?? sentAs));
  const mock = record.overrides?.mocks?.findLast(fits);
  const resends = !!paused.redirectedRequestId && !!paused.request.hasPostData;
  const asked = { tab: record.id, addresses: addressesOf(record, paused, target), resends };
  const allowed = !!mock && (await attempt(call("worker.mayMock", asked)));
  // With no word from the bridge, neither the mock nor the real server may have it.
  const [method, params] =
    mock && allowed ? await commandFor(record.id, paused, mock) : allowed === false ? PASS : FAIL;
  const delay = (allowed && !askedMethod(paused) && mock?.delay) || 0;
  const verdict = {
    tab: record.id,
    target,
    method,
    params: { ...params, requestId: paused.requestId },
    due: Date.now() + delay,
  };
  const key = `${DELAYED}${record.id} ${paused.requestId}`;
  if (delay) await attempt(chrome.storage.session.set({ [key]: verdict }));
  await carryOut(verdict, delay ? key : undefined);
}

async function carryOut({ tab, target, method, params, due }: Verdict, key?: string): Promise<void> {
  if (key) await sleep(due - Date.now());
  // A request that is left paused would hang for good.
  await send(tab, method, params, target).catch(() =>
    attempt(send(tab, FAIL[0], { ...FAIL[1], requestId: params.requestId }, target)),
  );
  if (key) await chrome.storage.session.remove(key);
}

/** For the requests that an earlier worker was delaying. */
export async function resumeDelays(): Promise<void> {
  const saved = Object.entries(await chrome.storage.session.get<Record<string, Verdict>>(null));
  await Promise.all(saved.filter(([key]) => key.startsWith(DELAYED)).map(([key, verdict]) => carryOut(verdict, key)));
}
