// Answers what would bring up a prompt or a window, as the browser does when the person dismisses it.
import type { Want } from "../wire";
import { hasTracker, isReachable, isUnattended, report } from "./presence";
import { cause, start } from "./work";
import { wrap } from "./wrap";

// biome-ignore lint/suspicious/noExplicitAny: the arguments are those of any of the platform's functions.
type Args = any[];

interface Prompt {
  /** What the call asks for, or undefined if with these arguments it shows nothing. */
  want: Want | ((...args: Args) => Want | undefined);
  /** The permissions that it needs. Once the person has decided those, the browser shows no prompt. */
  needs?: (...args: Args) => string[];
  refuse?: (...args: Args) => unknown;
}

const failure = (name: string) => () => Promise.reject(new DOMException("The request was dismissed.", name));
const notAllowed = failure("NotAllowedError");
const aborted = failure("AbortError");
const nothing = () => undefined;
const resolved = () => Promise.resolve();

const LOCATION: Prompt = {
  want: "location",
  needs: () => ["geolocation"],
  refuse: (_, onError) =>
    onError?.({
      code: 1,
      message: "User denied Geolocation",
      PERMISSION_DENIED: 1,
      POSITION_UNAVAILABLE: 2,
      TIMEOUT: 3,
    }),
};
const DEVICE: Prompt = { want: "device", refuse: failure("NotFoundError") };
const CREDENTIAL: Prompt = {
  want: ({ mediation, publicKey, identity, digital, password }: Record<string, unknown> = {}) => {
    if (mediation === "conditional" || mediation === "silent") return undefined;
    return publicKey ? "passkey" : identity || digital || password === true ? "account" : undefined;
  },
};
const wantsOf = ({ video, audio }: MediaStreamConstraints = {}) =>
  [video && "camera", audio && "microphone"].filter(Boolean) as string[];

/** By the function's path from the window. */
const PROMPTS: Record<string, Prompt> = {
  print: { want: "print", refuse: nothing },
  showSaveFilePicker: { want: "save", refuse: aborted },
  showDirectoryPicker: { want: "folder", refuse: aborted },
  queryLocalFonts: { want: "fonts", needs: () => ["local-fonts"] },
  getScreenDetails: { want: "screen", needs: () => ["window-management"] },
  "BeforeInstallPromptEvent.prototype.prompt": { want: "app" },
  "Bluetooth.prototype.requestDevice": DEVICE,
  "CredentialsContainer.prototype.create": CREDENTIAL,
  "CredentialsContainer.prototype.get": CREDENTIAL,
  "CredentialsContainer.prototype.store": { want: "password", refuse: resolved },
  "Document.prototype.requestStorageAccess": { want: "cookies", needs: () => ["storage-access"] },
  "DocumentPictureInPicture.prototype.requestWindow": { want: "float" },
  "Element.prototype.requestFullscreen": { want: "fullScreen", refuse: resolved },
  "Element.prototype.requestPointerLock": { want: "pointer", refuse: resolved },
  "Element.prototype.webkitRequestFullScreen": { want: "fullScreen", refuse: nothing },
  "Element.prototype.webkitRequestFullscreen": { want: "fullScreen", refuse: nothing },
  "EyeDropper.prototype.open": { want: "colour", refuse: aborted },
  "FileSystemHandle.prototype.requestPermission": { want: "folder", refuse: () => Promise.resolve("prompt") },
  "Geolocation.prototype.getCurrentPosition": LOCATION,
  "Geolocation.prototype.watchPosition": LOCATION,
  "HID.prototype.requestDevice": { want: "device", refuse: () => Promise.resolve([]) },
  "HTMLVideoElement.prototype.requestPictureInPicture": { want: "float" },
  "IdleDetector.requestPermission": { want: "presence", needs: () => ["idle-detection"], refuse: () => "denied" },
  "MediaDevices.prototype.getDisplayMedia": { want: "screen" },
  "MediaDevices.prototype.getUserMedia": { want: "camera", needs: wantsOf },
  "Navigator.prototype.registerProtocolHandler": { want: "app", refuse: nothing },
  "Navigator.prototype.requestMIDIAccess": { want: "device", needs: () => ["midi"] },
  "Navigator.prototype.share": { want: "share", refuse: aborted },
  "Notification.requestPermission": {
    want: "notifications",
    needs: () => ["notifications"],
    refuse: (callback) => {
      callback?.("default");
      return "default";
    },
  },
  "PaymentRequest.prototype.show": { want: "payment", refuse: aborted },
  "PresentationRequest.prototype.start": { want: "cast" },
  "PushManager.prototype.subscribe": { want: "notifications", needs: () => ["notifications"] },
  "RemotePlayback.prototype.prompt": { want: "cast" },
  "Serial.prototype.requestPort": DEVICE,
  "USB.prototype.requestDevice": DEVICE,
};

async function isDecided(view: Window, permissions: string[]): Promise<boolean> {
  const states = await Promise.allSettled(
    permissions.map((name) => view.navigator.permissions.query({ name: name as PermissionName })),
  );
  return states.every((state) => state.status === "fulfilled" && state.value.state !== "prompt");
}

function holdBack(
  view: Window,
  path: string,
  { want, needs, refuse = notAllowed }: Prompt,
  applies: () => boolean,
): void {
  const names = path.split(".");
  const method = names.pop() as string;
  const owner = names.reduce<Record<string, unknown> | undefined>((from, name) => from?.[name] as never, view as never);
  wrap(owner, method, (call, args) => {
    const wanted = typeof want === "string" ? want : want(...args);
    if (!wanted || !applies()) return call(...args);
    const dismiss = () => {
      report("asked", wanted);
      return refuse(...args);
    };
    if (!needs) return dismiss();
    const finish = start(cause(), { label: "a permission", delaysArrival: true });
    const answer = isDecided(view, needs(...args))
      .then((decided) => ({ result: decided ? call(...args) : dismiss() }))
      .finally(finish)
      .then(({ result }) => result);
    return names[0] === "Geolocation" ? watchNumber(answer) : answer;
  });
}

/** watchPosition answers at once, so the page gets a number that stands for the browser's. */
const watches: Promise<unknown>[] = [];
const watchNumber = (real: Promise<unknown>) => -watches.push(real);

function holdBackNotifications(): void {
  const isHeld = (title: unknown) => {
    if (Notification.permission !== "granted" || !isUnattended()) return false;
    report("notified", String(title));
    return true;
  };
  if (!window.Notification) return;
  window.Notification = new Proxy(Notification, {
    construct: (real, args, as) =>
      isHeld(args[0]) ? Object.assign(new EventTarget(), { close: nothing }) : Reflect.construct(real, args, as),
  });
  wrap(window.ServiceWorkerRegistration?.prototype, "showNotification", (call, args) =>
    isHeld(args[0]) ? resolved() : call(...args),
  );
}

const covered = new WeakSet<Document>();

/** For a frame or a popup that the page can use before any tracker has reached it. */
export function coverView(view: Window | null | undefined): void {
  if (!isReachable(view) || covered.has(view.document) || hasTracker(view)) return;
  covered.add(view.document);
  for (const [path, prompt] of Object.entries(PROMPTS))
    holdBack(view, path, prompt, () => !hasTracker(view) && isUnattended());
}

export function coverFrame({ target }: Event): void {
  if (target instanceof HTMLIFrameElement) coverView(target.contentWindow);
}

/** Whether an address is for another program, and was held back. */
export function holdsBackLink(url: string): boolean {
  if (/^(https?|file|blob|data|about|javascript):/.test(url) || !isUnattended()) return false;
  report("external", url);
  return true;
}

/** A page often starts a program from a new, hidden frame, which has no document yet to hear of the navigation. */
function holdBackFrameLinks(): void {
  const isHeld = (address: unknown) => holdsBackLink(URL.parse(String(address), document.baseURI)?.href ?? "about:");
  const source = Object.getOwnPropertyDescriptor(HTMLIFrameElement.prototype, "src") ?? {};
  wrap(source, "set", (call, args) => isHeld(args[0]) || call(...args));
  Object.defineProperty(HTMLIFrameElement.prototype, "src", source);
}

export function trackPrompts(): void {
  for (const [path, prompt] of Object.entries(PROMPTS)) holdBack(window, path, prompt, isUnattended);
  wrap(window.Geolocation?.prototype, "clearWatch", (call, [id]) =>
    Number(id) < 0 ? void watches[-Number(id) - 1]?.then((real) => call(Number(real))) : call(id),
  );
  holdBackNotifications();
  holdBackFrameLinks();
  for (let at = 0; at < window.length; at++) coverView(window[at]);
  (window as { navigation?: EventTarget }).navigation?.addEventListener("navigate", (event) => {
    const { destination } = event as Event & { destination: { url: string } };
    if (event.cancelable && holdsBackLink(destination.url)) event.preventDefault();
  });
}
