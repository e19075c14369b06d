// Code generated from bridge/wire by go generate. DO NOT EDIT.
export interface Account {
  os: string;
  home: string;
  program: string;
  extension: string;
  registered: boolean;
  startAtLogin: boolean;
  browsers: FoundBrowser[];
  clients: FoundClient[];
}
export interface FoundBrowser {
  id: string;
  name: string;
  dataDir: string;
  profiles: string[];
  unreadable?: boolean;
  noProfile?: string;
  hasProfile?: boolean;
}
export interface FoundClient {
  id: string;
  name: string;
  connected: boolean;
  problem?: string;
  hasRule?: boolean;
  allowed?: boolean;
}
export interface ClientRule {
  id: string;
  on: boolean;
}
export interface Found {
  id: string;
}
export interface OpenedProfile {
  browser: string;
  dataDir: string;
  guided: boolean;
}
export interface SettingsView {
  view: string;
}
export interface MaskRequest {
  frames?: number[];
  hide?: string[];
}
export interface Masked {
  secrets: number;
  frames: number[];
  text?: string;
  pixelRatio?: number;
}
export interface Spread {
  innerScroll?: boolean;
  unrevealed?: boolean;
  undrawn: Box[];
}
export interface Subject {
  id: number;
  inner?: Box;
}
export interface Framing {
  box: Box;
  clipped?: boolean;
}
export interface TableRequest {
  id: number;
  limit: number;
  resume?: boolean;
}
export interface Table {
  found?: boolean;
  frame?: number;
  columns?: string[];
  rows: string[][];
  ids?: number[];
  links?: string[];
  more?: boolean;
  cut?: boolean;
  choices?: Node[];
  undrawn?: Undrawn[];
}
export interface State {
  version: string;
  paused: boolean;
  pausedUntil?: string;
  lock: Lock;
  browsers: Browser[];
  sessions: Session[];
  warnings: Warning[];
  requests: Request[];
  status: Status;
  marks: Mark[];
  leftTabs?: number;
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
  dedicated?: boolean;
  build?: string;
}
export interface Session {
  id: string;
  name: string;
  client: string;
  folder: string;
  browser?: string;
  tabs: SessionTab[];
  started: string;
  paused?: boolean;
  away?: boolean;
  working?: boolean;
  calls: number;
  lastTool?: string;
  lastCall?: string;
  plan?: Plan;
  lastAction?: string;
  grants?: Grant[];
}
export interface Grant {
  session?: string;
  kind: string;
  subject: string;
  text?: string;
}
export interface SessionTab {
  id: number;
  title: string;
  url: string;
  shared?: boolean;
  borrowed?: boolean;
  browser?: string;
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
export interface FillRequest extends Watch, SettleRequest {
  id: number;
  value: string;
  timeout: number;
  check?: boolean;
  keysFollow?: boolean;
  card?: boolean;
}
export interface Filled {
  node: Node;
  obstacle?: Obstacle;
  needs?: Need;
  value: string;
  settled?: Settled;
  options?: Node[];
  modifiers?: number;
  doubt?: Doubt;
  restored?: boolean;
}
export interface ScrollRequest {
  point?: Point;
  by: Point;
  modifiers?: number;
}
export interface Scrolled {
  moved: number;
  position: number;
  range: number;
  handled?: boolean;
}
export interface FilePiece {
  first?: boolean;
  index: number;
  name: string;
  type: string;
  data: string;
}
export interface UploadRequest extends Watch {
  id: number;
  afterClick?: boolean;
}
export interface Finding {
  link: string;
  title: string;
  status: Verdict;
  code?: string;
  detail: string;
  fix?: string;
  fixable?: boolean;
}
export interface Health {
  ok: boolean;
  checks: Finding[];
  fixed: string[];
  logs: string;
}
export interface Examination {
  fix?: boolean;
  only?: string;
  quick?: boolean;
}
export interface RunningBrowsers {
  running: string[];
  known: boolean;
}
export interface Focus {
  browser: boolean;
  pillion: boolean;
  taken?: boolean;
}
export const WarningExtensionBuild = "extension_version";
export interface HistoryEntry {
  version: number;
  session: string;
  step?: number;
  time: string;
  name?: string;
  project?: string;
  site?: string;
  page?: string;
  result: Result;
  text: string;
  picture?: string;
  replay?: SavedStep;
}
export interface HistoryQuery {
  search?: string;
  session?: string;
  day?: string;
  skip?: number;
  limit?: number;
}
export interface HistoryPage {
  entries: HistoryEntry[];
  more?: boolean;
}
export interface HistorySettings {
  on: boolean;
  pictures: boolean;
}
export interface FileName {
  name: string;
}
export interface Point {
  x: number;
  y: number;
}
export interface Obstacle {
  kind: ObstacleKind;
  cover?: Node;
  details?: string[];
  meant?: Node[];
  holder?: Node;
}
export interface Watch {
  watch: number;
  resume?: boolean;
  describe?: boolean;
}
export interface ActionabilityRequest extends Watch {
  id?: number;
  point?: Point;
  intent: Intent;
  timeout: number;
  reveal?: boolean;
  offset?: Point;
  carrying?: number;
}
export interface Actionability {
  pan?: Point;
  node: Node;
  point: Point;
  inner?: Point;
  obstacle?: Obstacle;
  editable?: boolean;
  scroll?: number;
  oneCharacter?: boolean;
  unreachable?: boolean;
  card?: boolean;
  pays?: string;
}
export interface Key {
  key: string;
  code: string;
  keyCode: number;
  text?: string;
  modifiers?: number;
}
export interface Gesture {
  point: Point;
  to?: Point;
  right?: boolean;
  clicks?: number;
  modifiers?: number;
  keys?: Key[];
  hold?: number;
  id?: number;
}
export interface InsertRequest {
  typed: string;
  text: string;
}
export interface Words {
  text: string;
  id?: number;
}
export interface Echo {
  altered?: boolean;
  joined?: boolean;
  taken?: number;
  relayed?: boolean;
  value?: string;
}
export interface Selected {
  count: number;
  text?: string;
}
export interface Styles {
  rules: StyleRule[];
  sheets: StyleSheet[];
}
export interface StyleRule {
  selector: string;
  conditions?: string;
  layer?: string;
  distance?: number;
  sheet?: number;
  place?: number;
  builtIn?: boolean;
  declarations: Declaration[];
}
export interface Declaration {
  name: string;
  value: string;
  important?: boolean;
  longhands: string[];
}
export interface StyleSheet {
  file: BuiltFile;
  tracing: Tracing;
}
export interface BoxModel {
  node: Node;
  box: Box;
  styles: string[];
  parent: string;
  parentBox: Box;
  parentStyles: string[];
  sides: Record<string, string>;
}
export interface Audit {
  violations: Violation[];
  undecided?: number;
  frames: number[];
}
export interface Violation {
  rule: string;
  impact: string;
  help: string;
  count: number;
  nodes: Node[];
  detail?: string;
}
export interface Vitals {
  firstByte: number;
  fcp?: number;
  load?: number;
  lcp?: Moment;
  cls: number;
  shift?: Moment;
  interactions: number;
  inp?: Moment;
  tasks: Moment[];
  resources: Moment[];
}
export interface Moment {
  start: number;
  took?: number;
  kind?: string;
  url?: string;
  node?: Node;
  size?: number;
  blocking?: boolean;
}
export interface Stored {
  origin: string;
  local: StoredItem[];
  session: StoredItem[];
  databases: string[];
  caches: string[];
  worker?: string;
  denied?: boolean;
}
export interface StoredItem {
  key: string;
  value: string;
  length: number;
}
export interface Jar {
  cookies: Cookie[];
  values: string[];
}
export interface Exposed {
  id: number;
  token: string;
}
export interface Lease {
  id: number;
  acts?: boolean;
}
export interface TabLease {
  tab: number;
  id: number;
}
export interface Login {
  id: string;
  origin: string;
  user: string;
  command?: string;
  hasSeed?: boolean;
  refusedAt?: string;
  latestIn?: string[];
}
export interface NewLogin {
  site: string;
  user: string;
  password?: string;
  command?: string;
  seed?: string;
  dryRun?: boolean;
  atTerminal?: boolean;
}
export interface LoginChoice {
  site: string;
  user?: string;
  atTerminal?: boolean;
}
export const SignInSession = "sign-in:";
export const ScheduleSession = "schedule-";
export interface SignInPage {
  origin: string;
  status?: number;
  user?: number;
  password?: number;
  code?: number;
  submit?: number;
  opener?: number;
  sendsTo?: string;
  obstacle?: string;
  unclear?: boolean;
  complaint?: string;
  wantsMore?: boolean;
  signsOut?: boolean;
  kept?: number;
  frames?: number[];
}
export interface TabStorage {
  origin: string;
  items: Named[];
}
export interface ConsoleLine {
  level: string;
  text: string;
  source?: string;
  origins?: string[];
  notable?: boolean;
}
export interface Exchange {
  id: string;
  target?: string;
  url?: string;
  method?: string;
  type?: string;
  document?: string;
  requestHeaders?: Record<string, string>;
  requestBody?: string;
  status?: number;
  responseHeaders?: Record<string, string>;
  error?: string;
  done?: boolean;
  back?: number;
  at?: number;
  took?: number;
  size?: number;
  timing?: Timing;
  requestSize?: number;
  contentSize?: number;
  initiator?: string[];
  protocol?: string;
  cache?: Cache;
  mocked?: boolean;
  cors?: string;
  culprit?: string;
  cookies?: Cookie[];
  setCookies?: Cookie[];
  messages?: SocketMessage[];
  skipped?: number;
}
export const ConnectionFailed = "failed";
export interface Timing {
  blocked: number;
  dns: number;
  connect: number;
  send: number;
  wait: number;
}
export interface Cookie {
  name: string;
  attributes?: string;
  refused?: string[];
}
export interface SocketMessage {
  at: number;
  sent?: boolean;
  event?: string;
  text: string;
  binary?: number;
}
export interface Logs {
  tab: number;
  console: ConsoleLine[];
  network: Exchange[];
  skippedConsole?: number;
  credentials?: string[];
}
export const Protocol = 1;
export const Version = "0.2.0";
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
  command?: boolean;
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
export interface Overrides {
  emulation: Emulation;
  mocks?: Mock[];
}
export interface Emulation {
  device?: string;
  colorScheme?: string;
  media?: string;
  reducedMotion?: boolean;
  locale?: string;
  timezone?: string;
  location?: LatLng;
  network?: string;
  cpu?: number;
}
export interface LatLng {
  latitude: number;
  longitude: number;
}
export interface TabEmulation {
  tab: number;
  emulation: Emulation;
  viewport?: Size;
  lease?: Lease;
}
export interface Mock {
  pattern: string;
  method?: string;
  status?: number;
  abort?: boolean;
  delay?: number;
}
export interface TabMocks {
  tab: number;
  mocks: Mock[];
  answer?: MockAnswer;
  lease?: Lease;
}
export interface MockAnswer {
  headers: Record<string, string>;
  body: string;
}
export interface MockedRequest {
  tab: number;
  addresses: string[];
  resends?: boolean;
}
export interface Node {
  id: number;
  depth?: number;
  role: string;
  name?: string;
  attrs?: string[];
  message?: MessageKind;
}
export interface NodeID {
  id: number;
}
export interface PageInfo {
  title: string;
  url: string;
  viewport: Size;
  hiddenLeft?: number;
  status?: number;
  type: string;
  loading?: boolean;
  activated?: boolean;
  pixelRatio?: number;
  busy?: boolean;
  bare?: boolean;
}
export interface ReadRequest {
  interactive?: boolean;
  flat?: boolean;
  depth: number;
  root?: number;
  after?: number;
  maxChars: number;
  maxNodes: number;
  filter?: string;
  firstLook?: boolean;
  known?: number[];
}
export interface Listing {
  nodes: Node[];
  more?: boolean;
  tooDeep?: boolean;
  info: PageInfo;
  brief?: boolean;
  unreadPdf?: boolean;
  undrawn?: Undrawn[];
}
export interface Undrawn {
  unit: string;
  drawn: number;
  total: number;
}
export interface TextRequest {
  offset: number;
  max: number;
  root?: number;
}
export interface PageText {
  text: string;
  end: number;
  more?: boolean;
  source: string;
  frames: number[];
  info: PageInfo;
  partial?: boolean;
  canvas?: boolean;
  unreadPdf?: boolean;
  undrawn?: Undrawn[];
}
export interface Query {
  text: string;
  prefer?: string;
  literal?: boolean;
  within?: number;
  all?: boolean;
  details?: boolean;
  locator?: Locator;
  focused?: boolean;
}
export interface Match {
  node: Node;
  score: number;
  why?: string[];
  context?: string;
  lacks?: string[];
  clickable?: boolean;
  vague?: boolean;
  unseen?: string;
  hidden?: boolean;
  text?: string;
  value?: string;
  href?: string;
}
export const ScorePreferred = 1000;
export const ScoreSameWords = 200;
export interface Matches {
  matches: Match[];
  frames: number[];
  invalid?: boolean;
}
export interface Token {
  token: string;
}
export interface Numbering {
  pairs: number[];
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
export interface Locator {
  role: string;
  name?: string;
  row?: string[];
  region?: string;
  dialog?: boolean;
  form?: string[];
  class?: string;
  link?: string;
  frame?: string;
  group?: string;
  anchors?: Anchor[];
  fields?: string[];
  compared?: boolean;
}
export interface Anchor {
  text: string;
  where: AnchorPlace;
  openStart?: boolean;
  openEnd?: boolean;
  place?: string;
  shared?: boolean;
}
export interface TargetInfo {
  tab: number;
  id: number;
  locator: Locator;
  alone?: boolean;
  unsure?: boolean;
  secret?: boolean;
  toggle?: boolean;
  choice?: boolean;
  signIn?: SignInPart;
  labels?: string[];
  texts?: string[];
  flips?: string;
  kind?: Kind;
  options?: string[];
  around?: Anchor[];
  own?: string[];
}
export interface ExpectedTextRequest {
  all?: boolean;
  known?: number[];
}
export interface ExpectedText {
  texts: string[];
  notices?: boolean;
  alerts?: string[];
  opened?: string[];
}
export interface Effect {
  page?: string;
  shows?: string[];
  notices?: boolean;
  posted?: boolean;
  changed?: boolean;
  dialog?: boolean;
  newTab?: boolean;
  download?: boolean;
  faulty?: boolean;
  altered?: boolean;
  unanswered?: boolean;
}
export interface SavedStep {
  verb: string;
  tab?: number;
  origin?: string;
  target?: Locator;
  to?: Locator;
  atFocus?: boolean;
  text?: string;
  kind?: Kind;
  default?: string;
  count?: number;
  modifiers?: number;
  option?: string;
  effect?: Effect;
  signIn?: SignInPart;
}
export interface Parameter {
  name: string;
  default?: string;
  optional?: boolean;
  kind?: Kind;
  options?: string[];
}
export interface ParameterEdit {
  parameter: string;
  name?: string;
  value?: string;
  fixed?: boolean;
}
export interface ShortcutEdit {
  shortcut: Shortcut;
  edits: ParameterEdit[];
}
export interface Recording {
  command: string;
  session: string;
  from?: number;
  to?: number;
  edits?: ParameterEdit[];
  dryRun?: boolean;
}
export interface Recorded {
  shortcut: Shortcut;
  notes: string[];
}
export interface ShortcutRun {
  shortcut: string;
  values?: Record<string, string>;
  csv?: string;
  fromRow?: number;
  again?: boolean;
  dryRun?: boolean;
  folder?: string;
  browser?: string;
  input?: InputMode;
}
export interface RowResult {
  row: number;
  line?: number;
  state: RowState;
  time?: string;
  stopped?: string;
  isNew?: boolean;
  output?: string;
  files?: string[];
  warnings?: string[];
  values?: string[];
}
export interface Column {
  name: string;
  parameter?: string;
}
export interface RunResult {
  session?: string;
  rows: RowResult[];
  columns?: Column[];
  notes?: string[];
  fields?: string[];
}
export interface Request {
  id: string;
  kind: string;
  session: string;
  browser?: string;
  tab?: number;
  title: string;
  detail?: string;
  code?: string;
  choices: Choice[];
  expires?: string;
}
export const RequestNotice = "schedule";
export interface Choice {
  id: string;
  label: string;
}
export interface Answer {
  request: string;
  choice: string;
}
export interface Shortcut {
  id: string;
  command: string;
  summary: string;
  steps?: unknown;
  prompt?: string;
  recorded?: SavedStep[];
  script?: string;
  sites?: string[];
  folder?: string;
  asks?: Grant[];
  parameters?: Parameter[];
}
export interface ShortcutChoice {
  shortcut: string;
}
export interface Schedule {
  id: string;
  shortcut: string;
  command: string;
  cron: string;
  when: string;
  values?: Record<string, string>;
  folder?: string;
  browser?: string;
  on: boolean;
  failures?: number;
  next?: string;
  waiting?: string;
  grants?: Grant[];
  wanted?: Grant[];
  runs: ScheduledRun[];
}
export interface ScheduledRun {
  began: string;
  session: string;
  state: RowState;
  stopped?: string;
  output?: string;
  files?: string[];
  warnings?: string[];
}
export interface NewSchedule {
  id?: string;
  shortcut: string;
  cron: string;
  values?: Record<string, string>;
  folder?: string;
  dryRun?: boolean;
}
export interface ScheduleChoice {
  schedule: string;
}
export interface ScheduleEdit {
  schedule: string;
  on?: boolean;
  allow?: Grant;
  revoke?: Grant;
}
export interface SessionHello {
  id: string;
  folder?: string;
  input?: InputMode;
  browser?: string;
  bound?: string;
  client?: string;
  named?: boolean;
  unattended?: boolean;
  remote?: boolean;
}
export interface ToolCall {
  name: string;
  arguments?: unknown;
  compact?: boolean;
  client?: string;
  elicits?: boolean;
  hasRoots?: boolean;
  number?: number;
  wantsProgress?: boolean;
  shared?: boolean;
  replyBytes?: number;
  timeoutMs?: number;
}
export interface Progress {
  call: number;
  message: string;
}
export interface Content {
  text?: string;
  image?: string;
  mimeType?: string;
}
export interface ToolResult {
  content: Content[];
  isError?: boolean;
  code?: Code;
  browser?: string;
}
export interface SettleRequest {
  grace?: boolean;
  report?: boolean;
  expectedText?: boolean;
}
export interface ActionEvent {
  kind: ActionEventKind;
  text?: string;
}
export interface Settled {
  missed?: boolean;
  unheard?: boolean;
  dropped?: boolean;
  reacted?: boolean;
  redrawn?: boolean;
  unfollowed?: string[];
  loadsFrame?: boolean;
  busy?: string[];
  leaving?: boolean;
  events?: ActionEvent[];
  changes?: Changes;
  expectedText?: ExpectedText;
}
export interface Changes {
  appeared: Node[];
  changed: Node[];
  left: Node[];
  appearedCount: number;
  leftCount: number;
  focused?: Node;
  urgent?: number;
  redrawn?: number;
  loaded?: number[];
  partial?: boolean;
  restyled?: boolean;
  reordered?: boolean;
  busy?: boolean;
  styled?: Node[];
  canvas?: boolean;
  frames?: number;
}
export interface LeaveRequest {
  force?: boolean;
  resume?: boolean;
  history?: number;
}
export interface Objection {
  objects: boolean;
}
export interface Timeout {
  timeout: number;
}
export interface Arrival {
  info: PageInfo;
  busy: string[];
}
export interface Presence {
  text: string;
  timeout: number;
  gone?: boolean;
}
export interface Shown {
  tab: number;
  keys: number[];
}
export const MaxSourceMap = 25_165_824;
export interface Position {
  line: number;
  column: number;
}
export interface SourcePosition extends Position {
  source?: string;
  text?: string;
}
export interface BuiltFile {
  url: string;
  positions: Position[];
  gone?: boolean;
  refetch?: boolean;
  version?: string;
}
export interface TabFiles {
  tab: number;
  files: BuiltFile[];
}
export interface Tracing {
  length?: number;
  map?: string;
  home?: string;
  origins?: SourcePosition[];
  problem?: string;
}
export interface MapRequest {
  tab: number;
  url: string;
  text?: string;
  signedIn?: boolean;
  positions: Position[];
}
export interface Status {
  kind: StatusKind;
  title: string;
  detail: string;
  resumable?: boolean;
}
export interface MarkChoice {
  mark: Mark;
  undo?: boolean;
}
export interface SessionChoice {
  session: string;
}
export interface TabChoice {
  browser?: string;
  tab?: number;
}
export interface Thumbnail {
  jpeg?: string;
  absent?: string;
}
export interface HandOver {
  reason: string;
  outcome?: Outcome;
}
export interface TabHandOver {
  tab: number;
  handOver?: HandOver;
}
export interface Sharing {
  tab: number;
  on: boolean;
}
export interface Notice extends TabChoice {
  id: string;
  title: string;
  body: string;
  view?: string;
}
export interface TabEvent {
  tab: number;
  kind: TabEventKind;
  text?: string;
  source?: string;
}
export interface ClosedTab {
  session: string;
  url: string;
  byPerson?: boolean;
}
export interface Controls {
  default: Access;
  sites: SiteRule[];
  categories: Record<string, Access>;
  actions: Access;
  cards: Access;
  payments: Access;
  crossSite: Access;
  uploads: Access;
  ownTabs: Access;
  signIn: Access;
  listTabs: boolean;
  confirm: Confirm;
}
export interface SiteRule {
  pattern: string;
  access: Access;
  approved?: boolean;
}
export interface ControlsEdit {
  site?: string;
  category?: string;
  access?: Access;
  meant?: string;
  approved?: boolean;
  default?: Access;
  actions?: Access;
  cards?: Access;
  payments?: Access;
  crossSite?: Access;
  uploads?: Access;
  ownTabs?: Access;
  signIn?: Access;
  listTabs?: boolean;
  confirm?: Confirm;
}
export interface Edited {
  summary: string;
}
export interface Category {
  name: string;
  domains: string[];
}
export interface SiteQuery {
  url: string;
}
export interface Ruling {
  access: Access;
  rule?: string;
  category?: string;
  site: string;
}
export interface RuleOption {
  pattern: string;
  covers: string;
}
export interface Activity {
  version: number;
  time: string;
  session: string;
  client: string;
  browser: string;
  site: string;
  tool: string;
  outcome: string;
  decision: string;
}
export interface ActivityQuery {
  search?: string;
  limit: number;
}
export interface Plan {
  sites: string[];
  steps: string[];
}
export interface Question {
  call: number;
  message?: string;
  choices?: Choice[];
}
export interface RequestFilter {
  priority: number;
  block?: boolean;
  domains?: string[];
  regex: string;
}
export interface RequestFilters {
  filters: RequestFilter[];
}
export interface OwnTab {
  id: number;
  title: string;
  url: string;
  latest?: boolean;
}
export interface Secrets {
  tab: number;
  typed: string[];
  hidden: Named[];
  stored?: Named[];
  frames?: number[];
}
export interface Named {
  name: string;
  value: string;
}
export interface Box {
  id?: number;
  x: number;
  y: number;
  width: number;
  height: number;
  scale?: number;
}
export interface Exposure {
  secrets: Box[];
  frames: Box[];
  passwords?: Box[];
  cards?: boolean;
  pays?: string;
  inView?: string;
  text?: string;
}
export interface ExposureRequest {
  text?: boolean;
  hide?: string[];
  pays?: boolean;
}
export interface Link {
  up: boolean;
  error?: Error;
}
export interface Chunk {
  data: string;
  last?: boolean;
}
export interface Profile {
  protocol: number;
  id: string;
  run: string;
  brand: string;
  platform: string;
  build: string;
  version: string;
  tabs: Tab[];
}
export interface Admission {
  id: string;
}
export interface Tab {
  id: number;
  title: string;
  url: string;
  session: string;
  opener?: number;
  origin?: string;
  borrowed?: boolean;
  once?: boolean;
  shared?: boolean;
  attached?: boolean;
  leftAt?: number;
  keep?: boolean;
  unsaved?: boolean;
  visited?: boolean;
  crashed?: boolean;
  discarded?: boolean;
  dialog?: Dialog;
  viewport?: Size;
  frozen?: boolean;
  handOver?: HandOver;
  posted?: boolean;
  overrides?: Overrides;
  lastRef?: number;
}
export const OriginPending = "pending:";
export interface Dialog {
  type: string;
  message: string;
  default?: string;
  url?: string;
}
export interface Size {
  width: number;
  height: number;
}
export interface TabID {
  tab: number;
}
export interface TabSpec {
  session: string;
  opener?: number;
  attach?: boolean;
}
export interface TabOwner {
  tab: number;
  session: string;
  once?: boolean;
}
export interface TabNote {
  tab: number;
  keep?: boolean;
  unsaved?: boolean;
  lastRef?: number;
  viewport?: Size;
  passwordFor?: string;
}
export interface TabURL {
  tab: number;
  url?: string;
  lease?: Lease;
  hard?: boolean;
  resend?: boolean;
}
export interface Frame {
  id: number;
  parent: number;
  url: string;
  document: string;
}
export interface Command {
  method: string;
  params?: unknown;
  target?: string;
}
export interface Commands {
  tab: number;
  commands: Command[];
  lease?: Lease;
}
export interface PageRequest {
  tab: number;
  frame: number;
  document?: string;
  method: string;
  params?: unknown;
  lease?: Lease;
  askSignedIn?: boolean;
}
export interface PageAnswer {
  document: string;
  result?: unknown;
  origin?: string;
  signedIn?: boolean;
}
export interface Script {
  tab: number;
  code: string;
  quiet?: boolean;
  lease?: Lease;
  element?: TabElement;
  limit?: number;
}
export interface TabElement {
  tab: number;
  frame: number;
  document: string;
  id: number;
}
export interface ScriptOutcome {
  value: string;
  length: number;
  thrown?: boolean;
  isText?: boolean;
}
export interface Navigation {
  tab: number;
  frame: number;
  stage: Stage;
  url: string;
  error?: string;
}
export interface Download {
  tab: number;
  id: number;
  url: string;
  path?: string;
  done?: boolean;
  error?: string;
}
export interface Drag {
  tab: number;
  data: unknown;
}
export interface Interruption {
  session: string;
  kind: InterruptionKind;
}
export type BrowserState = "active" | "standby" | "disabled" | "offline";
export type Code = "internal" | "bad_frame" | "too_large" | "bad_request" | "unknown_method" | "refused" | "version" | "no_tray" | "no_browser" | "standby" | "paused" | "cancelled" | "timeout" | "link_lost" | "not_sent" | "no_tab" | "stale" | "crashed" | "debugger" | "dialog" | "no_access" | "navigated" | "target" | "value" | "invalid_form" | "site_error";
export type Need = "click" | "card" | "choice" | "suggestion" | "options";
export type Doubt = "unconfirmed" | "reset" | "gone" | "dialog";
export type Verdict = "ok" | "warning" | "fault" | "skipped";
export type Result = "done" | "failed" | "refused" | "unknown";
export type ObstacleKind = "stale" | "hidden" | "disabled" | "covered" | "moving" | "offscreen" | "readonly" | "no_field" | "file_input" | "no_option" | "ambiguous" | "format" | "too_long" | "rejected" | "lost" | "offset" | "one_file";
export type Intent = "press" | "hover" | "focus" | "view";
export type SignInPart = "opener" | "user" | "form" | "code";
export type Cache = "memory" | "disk" | "worker" | "revalidated";
export type Role = "session" | "host" | "control";
export type MessageKind = "status" | "alert" | "warning";
export type PairingKind = "browser" | "stub";
export type AnchorPlace = "row" | "title" | "caption";
export type Kind = "number" | "date" | "time" | "switch" | "choice" | "file" | "json";
export type RowState = "pending" | "done" | "stopped" | "unknown" | "skipped" | "running";
export type InputMode = "trusted" | "quiet";
export type ActionEventKind = "opened" | "popup" | "window" | "held" | "picker" | "list" | "external" | "takeover" | "objected" | "alert" | "confirm" | "download" | "invalid" | "threw";
export type StatusKind = "ready" | "working" | "paused" | "attention" | "offline";
export type Mark = "client_seen" | "test_passed" | "setup_finished" | "recommendation_dismissed";
export type Outcome = "done" | "declined";
export type TabEventKind = "asked" | "external" | "launched" | "notified" | "alert" | "copied" | "emptyPaste" | "endless" | "download" | "saveAs" | "unlinked";
export type Want = "account" | "app" | "camera" | "cast" | "clipboard" | "colour" | "cookies" | "device" | "float" | "folder" | "fonts" | "fullScreen" | "location" | "notifications" | "passkey" | "password" | "payment" | "pointer" | "presence" | "print" | "save" | "screen" | "share" | "signIn";
export type Access = "allow" | "ask" | "block";
export type Confirm = "off" | "undo" | "on";
export type Stage = "started" | "committed" | "parsed" | "loaded" | "failed" | "moved";
export type InterruptionKind = "attach" | "focus";
export interface Methods {
  "account.get": { params: undefined; result: Account };
  "account.register": { params: undefined; result: undefined };
  "account.login": { params: Switch; result: undefined };
  "account.reveal": { params: undefined; result: undefined };
  "account.connect": { params: Found; result: undefined };
  "account.disconnect": { params: Found; result: undefined };
  "account.allow": { params: ClientRule; result: undefined };
  "profile.create": { params: Found; result: OpenedProfile };
  "profile.open": { params: Found; result: OpenedProfile };
  "setup.test": { params: undefined; result: undefined };
  "settings.open": { params: SettingsView; result: undefined };
  "page.mask": { params: MaskRequest; result: Masked };
  "page.framing": { params: Subject; result: Framing };
  "page.spread": { params: undefined; result: Spread };
  "page.file": { params: undefined; result: string };
  "page.restore": { params: undefined; result: undefined };
  "page.table": { params: TableRequest; result: Table };
  "state.get": { params: undefined; result: State };
  "state.watch": { params: undefined; result: State };
  "state.changed": { params: State; result: undefined };
  "pause": { params: PauseRequest; result: undefined };
  "resume": { params: PauseRequest; result: undefined };
  "browser.use": { params: BrowserChoice; result: undefined };
  "browser.edit": { params: BrowserEdit; result: undefined };
  "profile.expect": { params: undefined; result: undefined };
  "lock.set": { params: Switch; result: undefined };
  "quit": { params: undefined; result: undefined };
  "page.fill": { params: FillRequest; result: Filled };
  "page.scroll": { params: ScrollRequest; result: Scrolled };
  "page.stage": { params: FilePiece; result: undefined };
  "page.upload": { params: UploadRequest; result: Filled };
  "health.examine": { params: Examination; result: Health };
  "health.runningBrowsers": { params: undefined; result: RunningBrowsers };
  "health.probe": { params: BrowserChoice; result: undefined };
  "window.focus": { params: BrowserChoice; result: Focus };
  "health.selftest": { params: undefined; result: Health };
  "upkeep": { params: undefined; result: undefined };
  "history.runs": { params: HistoryQuery; result: HistoryPage };
  "history.list": { params: HistoryQuery; result: HistoryPage };
  "history.picture": { params: FileName; result: Thumbnail };
  "history.settings": { params: undefined; result: HistorySettings };
  "history.set": { params: HistorySettings; result: undefined };
  "history.clear": { params: undefined; result: undefined };
  "history.export": { params: SessionChoice; result: FileName };
  "page.actionability": { params: ActionabilityRequest; result: Actionability };
  "page.hovered": { params: undefined; result: boolean };
  "page.frame": { params: undefined; result: undefined };
  "page.awaitRoom": { params: undefined; result: undefined };
  "page.typed": { params: undefined; result: boolean };
  "page.gesture": { params: Gesture; result: undefined };
  "page.insert": { params: InsertRequest; result: boolean };
  "page.echo": { params: Words; result: Echo };
  "page.paste": { params: Words; result: boolean };
  "page.select": { params: Words; result: Selected };
  "tab.styles": { params: TabElement; result: Styles };
  "tab.cookies": { params: TabURL; result: Jar };
  "tab.loadAxe": { params: TabElement; result: undefined };
  "page.audit": { params: NodeID; result: Audit };
  "page.box": { params: NodeID; result: BoxModel };
  "page.vitals": { params: undefined; result: Vitals };
  "page.storage": { params: undefined; result: Stored };
  "page.expose": { params: Exposed; result: undefined };
  "tab.endLease": { params: TabLease; result: undefined };
  "event.input": { params: TabLease; result: undefined };
  "login.list": { params: undefined; result: Login[] };
  "login.add": { params: NewLogin; result: Login };
  "login.remove": { params: LoginChoice; result: undefined };
  "login.retry": { params: LoginChoice; result: undefined };
  "page.signIn": { params: undefined; result: SignInPage };
  "page.tabStorage": { params: undefined; result: TabStorage };
  "page.setTabStorage": { params: TabStorage; result: boolean };
  "hello": { params: Hello; result: Welcome };
  "cancel": { params: Cancellation; result: undefined };
  "ping": { params: undefined; result: undefined };
  "tab.emulate": { params: TabEmulation; result: undefined };
  "tab.mock": { params: TabMocks; result: undefined };
  "worker.mayMock": { params: MockedRequest; result: boolean };
  "page.describe": { params: undefined; result: PageInfo };
  "page.read": { params: ReadRequest; result: Listing };
  "page.text": { params: TextRequest; result: PageText };
  "page.find": { params: Query; result: Matches };
  "page.locate": { params: Query; result: Matches };
  "page.announce": { params: Token; result: undefined };
  "page.frameOf": { params: Token; result: NodeID };
  "page.remember": { params: Numbering; result: undefined };
  "page.recall": { params: undefined; result: Numbering };
  "remote.get": { params: undefined; result: Remote };
  "remote.set": { params: RemoteSwitch; result: Remote };
  "remote.pair": { params: PairingRequest; result: NewPairing };
  "remote.revoke": { params: PairingChoice; result: Remote };
  "shortcut.record": { params: Recording; result: Recorded };
  "shortcut.parameters": { params: ShortcutEdit; result: Shortcut };
  "shortcut.run": { params: ShortcutRun; result: RunResult };
  "shortcut.progress": { params: RunResult; result: undefined };
  "shortcut.results": { params: ShortcutChoice; result: RowResult[] };
  "shortcut.saveResults": { params: ShortcutChoice; result: FileName };
  "shortcut.describe": { params: SavedStep[]; result: string[] };
  "event.target": { params: TargetInfo; result: undefined };
  "page.expectedText": { params: ExpectedTextRequest; result: ExpectedText };
  "page.relocate": { params: Query; result: Matches };
  "request.answer": { params: Answer; result: undefined };
  "shortcut.list": { params: undefined; result: Shortcut[] };
  "shortcut.save": { params: Shortcut; result: Shortcut };
  "shortcut.remove": { params: ShortcutChoice; result: undefined };
  "schedule.list": { params: undefined; result: Schedule[] };
  "schedule.save": { params: NewSchedule; result: Schedule };
  "schedule.edit": { params: ScheduleEdit; result: undefined };
  "schedule.remove": { params: ScheduleChoice; result: undefined };
  "schedule.run": { params: ScheduleChoice; result: undefined };
  "tool.call": { params: ToolCall; result: ToolResult };
  "client.progress": { params: Progress; result: undefined };
  "session.introduce": { params: SessionHello; result: undefined };
  "prompt.list": { params: undefined; result: Shortcut[] };
  "client.prompts": { params: undefined; result: undefined };
  "event.shown": { params: Shown; result: undefined };
  "page.await": { params: Presence; result: boolean };
  "page.watch": { params: Watch; result: undefined };
  "page.news": { params: undefined; result: Listing };
  "page.rest": { params: undefined; result: number };
  "page.settle": { params: SettleRequest; result: Settled };
  "page.awaitSplash": { params: Timeout; result: boolean };
  "page.arrive": { params: Timeout; result: Arrival };
  "page.leave": { params: LeaveRequest; result: Objection };
  "tab.findMaps": { params: TabFiles; result: Tracing[] };
  "tab.readMap": { params: MapRequest; result: Tracing };
  "mark.set": { params: MarkChoice; result: undefined };
  "session.end": { params: SessionChoice; result: undefined };
  "browser.forget": { params: BrowserChoice; result: undefined };
  "session.revoke": { params: Grant; result: undefined };
  "tab.unshare": { params: TabChoice; result: undefined };
  "window.show": { params: TabChoice; result: undefined };
  "session.thumbnail": { params: SessionChoice; result: Thumbnail };
  "notice.show": { params: Notice; result: undefined };
  "notice.withdraw": { params: Notice; result: undefined };
  "tab.handover": { params: TabHandOver; result: undefined };
  "popup.share": { params: SessionChoice; result: undefined };
  "event.sharing": { params: Sharing; result: undefined };
  "event.leftTabClosed": { params: ClosedTab; result: undefined };
  "person.awaitRest": { params: Timeout; result: boolean };
  "event.tabEvent": { params: TabEvent; result: undefined };
  "event.taken": { params: TabID; result: undefined };
  "tab.posted": { params: TabID; result: string[] };
  "window.closeLeft": { params: undefined; result: undefined };
  "controls.get": { params: undefined; result: Controls };
  "controls.edit": { params: ControlsEdit; result: Edited };
  "controls.categories": { params: undefined; result: Category[] };
  "controls.check": { params: SiteQuery; result: Ruling };
  "controls.options": { params: SiteQuery; result: RuleOption[] };
  "activity.list": { params: ActivityQuery; result: Activity[] };
  "controls.confirm": { params: Words; result: boolean };
  "controls.confirming": { params: undefined; result: undefined };
  "client.elicit": { params: Question; result: string };
  "client.roots": { params: Question; result: string[] };
  "worker.filters": { params: RequestFilters; result: undefined };
  "person.tabs": { params: undefined; result: OwnTab[] };
  "person.borrow": { params: TabOwner; result: undefined };
  "event.secrets": { params: Secrets; result: undefined };
  "page.exposure": { params: ExposureRequest; result: Exposure };
  "page.secrets": { params: undefined; result: Secrets };
  "page.painted": { params: undefined; result: boolean };
  "link.changed": { params: Link; result: undefined };
  "link.chunk": { params: Chunk; result: undefined };
  "worker.gate": { params: Switch; result: undefined };
  "worker.reload": { params: undefined; result: undefined };
  "tab.create": { params: TabSpec; result: Tab };
  "tab.close": { params: TabID; result: undefined };
  "tab.assign": { params: TabOwner; result: undefined };
  "tab.leave": { params: TabID; result: undefined };
  "tab.note": { params: TabNote; result: undefined };
  "tab.attach": { params: TabID; result: undefined };
  "tab.detach": { params: TabID; result: undefined };
  "tab.show": { params: TabID; result: undefined };
  "tab.load": { params: TabURL; result: undefined };
  "tab.frames": { params: TabID; result: Frame[] };
  "tab.commands": { params: Commands; result: unknown[] };
  "tab.page": { params: PageRequest; result: PageAnswer };
  "tab.script": { params: Script; result: ScriptOutcome };
  "worker.join": { params: Profile; result: Admission };
  "event.tab": { params: Tab; result: undefined };
  "event.removed": { params: TabID; result: undefined };
  "event.navigation": { params: Navigation; result: undefined };
  "event.logs": { params: Logs; result: undefined };
  "event.download": { params: Download; result: undefined };
  "event.drag": { params: Drag; result: undefined };
  "event.interruption": { params: Interruption; result: undefined };
  "event.cancelled": { params: undefined; result: undefined };
}
