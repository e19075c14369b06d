// Code generated from bridge/wire by go generate. DO NOT EDIT.
export interface State {
  version: string;
  paused: boolean;
  pausedUntil?: string;
  lock: Lock;
  browsers: Browser[];
  sessions: Session[];
  warnings: Warning[];
}
export interface Lock {
  on: boolean;
  holder?: string;
}
export interface Browser {
  id: string;
  name: string;
  state: BrowserState;
  brand: string;
  input: InputMode;
  paused?: boolean;
  dataDir?: string;
  build?: string;
}
export interface Session {
  id: string;
  client: string;
  folder: string;
  browser?: string;
  tabs: SessionTab[];
  started: string;
  paused?: boolean;
  working?: boolean;
  calls: number;
  lastTool?: string;
  lastCall?: string;
}
export interface SessionTab {
  id: number;
  title: string;
  url: string;
  shared?: boolean;
}
export interface Warning {
  code: string;
  cause: string;
  fix: string;
}
export interface PauseRequest {
  session?: string;
  minutes?: number;
}
export interface BrowserChoice {
  browser: string;
}
export interface BrowserEdit {
  browser: string;
  name?: string;
  enabled?: boolean;
  input?: InputMode;
}
export interface Switch {
  on: boolean;
}
export interface Error {
  code: Code;
  message: string;
}
export const Protocol = 1;
export const Version = "0.1.0";
export interface Message {
  id?: number;
  method?: string;
  params?: unknown;
  result?: unknown;
  error?: Error;
}
export interface Hello {
  protocol: number;
  version: string;
  role: Role;
  session?: SessionHello;
  host?: HostHello;
}
export interface HostHello {
  executable?: string;
  dataDir?: string;
}
export interface Welcome {
  protocol: number;
  version: string;
}
export interface Cancellation {
  id: number;
}
export interface Pairing {
  id: string;
  name: string;
  kind: PairingKind;
  created: string;
  inFile?: boolean;
  connected?: boolean;
}
export interface Remote {
  on: boolean;
  port: number;
  problem?: string;
  pairings: Pairing[];
}
export interface RemoteSwitch {
  on: boolean;
  port?: number;
}
export interface PairingRequest {
  kind: PairingKind;
  name?: string;
}
export interface NewPairing {
  pairing: Pairing;
  code: string;
  address: string;
}
export interface PairingChoice {
  pairing: string;
}
export interface Challenge {
  pairing?: string;
  nonce?: string;
  proof?: string;
  error?: Error;
}
export interface SessionHello {
  id: string;
  folder?: string;
  input?: InputMode;
  browser?: string;
}
export interface ToolCall {
  name: string;
  arguments?: unknown;
  client?: string;
}
export interface Content {
  text?: string;
  image?: string;
  mimeType?: string;
}
export interface ToolResult {
  content: Content[];
  isError?: boolean;
  browser?: string;
}
export type BrowserState = "active" | "standby" | "disabled" | "offline";
export type Code = "internal" | "bad_frame" | "too_large" | "bad_request" | "unknown_method" | "refused" | "version" | "no_tray" | "no_browser" | "standby" | "paused" | "cancelled" | "timeout" | "link_lost" | "not_sent" | "no_tab" | "crashed" | "debugger" | "dialog" | "no_access" | "navigated" | "target" | "value";
export type Role = "session" | "host" | "control";
export type PairingKind = "browser" | "stub";
export type InputMode = "trusted" | "quiet";
export interface Methods {
  "state.get": { params: undefined; result: State };
  "state.watch": { params: undefined; result: State };
  "state.changed": { params: State; result: undefined };
  "pause": { params: PauseRequest; result: undefined };
  "resume": { params: PauseRequest; result: undefined };
  "browser.use": { params: BrowserChoice; result: undefined };
  "browser.edit": { params: BrowserEdit; result: undefined };
  "lock.set": { params: Switch; result: undefined };
  "quit": { params: undefined; result: undefined };
  "hello": { params: Hello; result: Welcome };
  "cancel": { params: Cancellation; result: undefined };
  "remote.get": { params: undefined; result: Remote };
  "remote.set": { params: RemoteSwitch; result: Remote };
  "remote.pair": { params: PairingRequest; result: NewPairing };
  "remote.revoke": { params: PairingChoice; result: Remote };
  "tool.call": { params: ToolCall; result: ToolResult };
}
