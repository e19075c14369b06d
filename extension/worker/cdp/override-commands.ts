// The debugger's commands that put a tab's overrides in force. They last as long as the attachment.
import type { Protocol } from "devtools-protocol";
import type { Emulation, Mock, Overrides } from "../../wire";
import type { OwnedTab } from "../tabs/registry";

type Command = [method: string, params?: object];
type Metrics = Protocol.Emulation.SetDeviceMetricsOverrideRequest;

const DEVICES: Record<string, Metrics> = {
  phone: { width: 390, height: 844, deviceScaleFactor: 3, mobile: true },
  tablet: { width: 820, height: 1180, deviceScaleFactor: 2, mobile: true },
};
/** For a window that has no size, as a minimized one may. */
const FALLBACK_VIEWPORT = { width: 1280, height: 800 };

/** Bytes a second, and milliseconds: a poor mobile connection, and a good one. */
const NETWORKS: Record<string, object> = {
  offline: { offline: true },
  slow: { latency: 560, downloadThroughput: 180_000, uploadThroughput: 84_000 },
  fast: { latency: 165, downloadThroughput: 1_000_000, uploadThroughput: 168_000 },
};

/** Undefined if the tab is to have its window's size. */
export async function metricsOf({ id, viewport, overrides }: OwnedTab): Promise<Metrics | undefined> {
  const device = DEVICES[overrides?.emulation.device ?? ""];
  if (device) return { ...device, ...viewport };
  const { width = 0, height = 0 } = await chrome.tabs.get(id);
  const size = viewport ?? (width < 200 || height < 200 ? FALLBACK_VIEWPORT : undefined);
  return size && { ...size, deviceScaleFactor: 0, mobile: false };
}

interface AgentData {
  getHighEntropyValues(names: string[]): Promise<Protocol.Emulation.UserAgentMetadata>;
}

/** This very browser, as it is on Android. A language can be set only together with a user agent. */
async function identity({ device, locale }: Emulation): Promise<object> {
  if (!device && !locale) return { userAgent: "" };
  const names = ["architecture", "bitness", "fullVersionList", "model", "platformVersion"];
  const own = await (navigator as unknown as { userAgentData: AgentData }).userAgentData.getHighEntropyValues(names);
  const acceptLanguage = locale && [...new Set([locale, new Intl.Locale(locale).language])].join(",");
  if (!device) return { userAgent: navigator.userAgent, userAgentMetadata: own, acceptLanguage };
  const mobile = device === "phone";
  return {
    acceptLanguage,
    platform: "Linux armv81",
    userAgent: navigator.userAgent
      .replace(/\(.*?\)/, "(Linux; Android 10; K)")
      .replace(" Safari/", mobile ? " Mobile Safari/" : " Safari/"),
    userAgentMetadata: {
      ...own,
      platform: "Android",
      platformVersion: "15.0.0",
      architecture: "",
      bitness: "",
      mobile,
    },
  };
}

async function emulationCommands(emulation: Emulation): Promise<Command[]> {
  const { device, colorScheme = "", media = "", reducedMotion, locale = "", timezone = "", network, cpu } = emulation;
  const features = [
    { name: "prefers-color-scheme", value: colorScheme },
    { name: "prefers-reduced-motion", value: reducedMotion ? "reduce" : "" },
  ];
  const unlimited = { offline: false, latency: 0, downloadThroughput: -1, uploadThroughput: -1 };
  const conditions = { ...unlimited, ...NETWORKS[network ?? ""] };
  const matchedNetworkConditions = network ? [{ urlPattern: "", ...conditions }] : [];
  return [
    ["Emulation.setTouchEmulationEnabled", { enabled: !!device, maxTouchPoints: device ? 5 : undefined }],
    ["Emulation.setUserAgentOverride", await identity(emulation)],
    ["Emulation.setEmulatedMedia", { media, features }],
    ["Emulation.setLocaleOverride", { locale }],
    ["Emulation.setTimezoneOverride", { timezoneId: timezone }],
    ["Emulation.setCPUThrottlingRate", { rate: cpu ?? 1 }],
    // Older browsers take offline only beside the rules.
    ["Network.emulateNetworkConditionsByRule", { offline: conditions.offline, matchedNetworkConditions }],
    ["Network.overrideNetworkState", conditions],
  ];
}

function mockCommands(mocks: Mock[] = []): Command[] {
  const patterns = mocks.map(({ pattern }) => ({ urlPattern: `*${pattern.replace(/[*?\\]/g, "\\$&")}*` }));
  // A cache would answer before a mock is asked.
  return [
    mocks.length ? ["Fetch.enable", { patterns }] : ["Fetch.disable"],
    ["Network.setCacheDisabled", { cacheDisabled: mocks.length > 0 }],
  ];
}

async function commandsFor(overrides?: Overrides): Promise<Command[]> {
  // A service worker's requests are neither mocked nor slowed, and would reach the server of a tab that is offline.
  const bypass = !!overrides?.mocks?.length || !!overrides?.emulation.network;
  return [
    ...(await emulationCommands(overrides?.emulation ?? {})),
    ...mockCommands(overrides?.mocks),
    ["Network.setBypassServiceWorker", { bypass }],
  ];
}

/** Only what differs, since the browser shares some settings among the tabs of one process. */
export async function overrideCommands(before?: Overrides, after?: Overrides): Promise<Command[]> {
  const inForce = new Set((await commandsFor(before)).map((command) => JSON.stringify(command)));
  return (await commandsFor(after)).filter((command) => !inForce.has(JSON.stringify(command)));
}
