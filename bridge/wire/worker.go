package wire

import "encoding/json"

// Link tells the worker whether its host can reach the tray. When it comes up, the worker sends Join.
type Link struct {
	Up    bool   `json:"up"`
	Error *Error `json:"error,omitempty"`
}

// Chunk is a piece of a message too large for the browser to take whole.
type Chunk struct {
	Data []byte `json:"data"`
	Last bool   `json:"last,omitempty"`
}

// Messages from the host to the worker.
var (
	LinkChanged = Method[Link, None]("link.changed")
	LinkChunk   = Method[Chunk, None]("link.chunk")
)

// Profile introduces a browser profile, with the tabs that Pillion holds in it.
// The tray upgrades an extension of any release with Join and ReloadExtension, so those two only gain fields.
type Profile struct {
	Protocol int    `json:"protocol"`
	ID       string `json:"id"`
	// Run changes each time the browser starts. Tab ids expire with it.
	Run      string `json:"run"`
	Brand    string `json:"brand"`
	Platform string `json:"platform"`
	Build    string `json:"build"`
	Version  string `json:"version"`
	Tabs     []Tab  `json:"tabs"`
}

// Admission answers Join. Its ID differs from the one offered when the profile is a copy of another.
type Admission struct {
	ID string `json:"id"`
}

// Tab is the worker's record of a tab that Pillion holds. It outlives the tray and the worker.
type Tab struct {
	ID      int    `json:"id"`
	Title   string `json:"title"`
	URL     string `json:"url"`
	Session string `json:"session"`
	Opener  int    `json:"opener,omitempty"`
	// Origin is that of a document whose URL names no site, such as about:blank, if it has taken one from its creator.
	Origin string `json:"origin,omitempty"`
	// Borrowed marks a shared tab that the session asked for, as against one that the person offered.
	Borrowed bool `json:"borrowed,omitempty"`
	// Once marks a shared tab that the person lent for one call. It goes back to them if the link breaks.
	Once bool `json:"once,omitempty"`
	// Shared marks a tab of the person's. It gets DOM input only, and is never closed or moved.
	Shared   bool `json:"shared,omitempty"`
	Attached bool `json:"attached,omitempty"`
	// LeftAt is when its session ended, in Unix milliseconds.
	LeftAt int64 `json:"leftAt,omitempty"`
	// Keep is set once the tab may hold somebody's work: it was acted in, looked at or dragged out.
	Keep bool `json:"keep,omitempty"`
	// Unsaved is set from a step's input until the page is seen to save, or navigates.
	Unsaved bool `json:"unsaved,omitempty"`
	// Visited is set once the person may have used the tab.
	Visited   bool    `json:"visited,omitempty"`
	Crashed   bool    `json:"crashed,omitempty"`
	Discarded bool    `json:"discarded,omitempty"`
	Dialog    *Dialog `json:"dialog,omitempty"`
	Viewport  *Size   `json:"viewport,omitempty"`
	// Frozen is set while the browser has put the page to sleep, until it is shown or the debugger attaches.
	Frozen bool `json:"frozen,omitempty"`
	// HandOver is set from the hand_over tool's call until its outcome has been reported.
	HandOver *HandOver `json:"handOver,omitempty"`
	// Posted is set while the page is the answer to a POST, which a reload would send again.
	Posted bool `json:"posted,omitempty"`
	// Overrides are set while the tab emulates something, or has mocks.
	Overrides *Overrides `json:"overrides,omitempty"`
	// LastRef is at least as high as any ref ever given out in this tab.
	LastRef int `json:"lastRef,omitempty"`
}

// OriginPending is a Tab's Origin until the worker has learned it.
const OriginPending = "pending:"

// Dialog is an open alert, confirm, prompt or beforeunload.
type Dialog struct {
	Type    string `json:"type"`
	Message string `json:"message"`
	Default string `json:"default,omitempty"`
	// URL is that of the frame that opened it.
	URL string `json:"url,omitempty"`
}

// Size is in CSS pixels.
type Size struct {
	Width  int `json:"width"`
	Height int `json:"height"`
}

// TabID names a tab.
type TabID struct {
	Tab int `json:"tab"`
}

// TabSpec asks for an empty, inactive tab in Pillion's window.
type TabSpec struct {
	Session string `json:"session"`
	Opener  int    `json:"opener,omitempty"`
	Attach  bool   `json:"attach,omitempty"`
}

// TabOwner gives a held tab to a session.
type TabOwner struct {
	Tab     int    `json:"tab"`
	Session string `json:"session"`
	// Once is for BorrowTab, as in a Tab.
	Once bool `json:"once,omitempty"`
}

// TabNote records what the bridge must find again after a restart.
type TabNote struct {
	Tab      int   `json:"tab"`
	Keep     bool  `json:"keep,omitempty"`
	Unsaved  *bool `json:"unsaved,omitempty"`
	LastRef  int   `json:"lastRef,omitempty"`
	Viewport *Size `json:"viewport,omitempty"`
	// PasswordFor is the origin whose password a sign-in is about to put into the tab.
	PasswordFor string `json:"passwordFor,omitempty"`
}

// TabURL sends a tab to an address, or reloads it when there is none.
type TabURL struct {
	Tab   int    `json:"tab"`
	URL   string `json:"url,omitempty"`
	Lease Lease  `json:"lease,omitzero"`
	// Hard has a reload pass by the cache.
	Hard bool `json:"hard,omitempty"`
	// Resend lets a reload send a form again.
	Resend bool `json:"resend,omitempty"`
}

// Frame is a frame below a tab's top frame, whose id is 0.
type Frame struct {
	ID       int    `json:"id"`
	Parent   int    `json:"parent"`
	URL      string `json:"url"`
	Document string `json:"document"`
}

// Command is one DevTools protocol command from the worker's allow-list.
type Command struct {
	Method string `json:"method"`
	Params any    `json:"params,omitempty"`
	// Target is the protocol session of an out-of-process frame.
	Target string `json:"target,omitempty"`
	// ReadOnly declares that it gives the page no input.
	ReadOnly bool `json:"-"`
}

// Commands are sent to a tab in order without waiting for each other, attaching the debugger if need be.
type Commands struct {
	Tab      int       `json:"tab"`
	Commands []Command `json:"commands"`
	Lease    Lease     `json:"lease,omitzero"`
}

// PageRequest runs one method of the page script in a frame.
type PageRequest struct {
	Tab   int `json:"tab"`
	Frame int `json:"frame"`
	// Document, when given, must be the one that is in the frame now.
	Document string `json:"document,omitempty"`
	Method   string `json:"method"`
	Params   any    `json:"params,omitempty"`
	Lease    Lease  `json:"lease,omitzero"`
	// AskSignedIn has the answer say whether the person seems to be signed in to the document's site.
	AskSignedIn bool `json:"askSignedIn,omitempty"`
}

// PageAnswer carries a page method's result, and says which document gave it.
type PageAnswer struct {
	Document string          `json:"document"`
	Result   json.RawMessage `json:"result,omitempty"`
	// Origin is the document's own, or "null" for one that is sandboxed.
	Origin   string `json:"origin,omitempty"`
	SignedIn bool   `json:"signedIn,omitempty"`
}

// Script is JavaScript for a tab's page world.
type Script struct {
	Tab  int    `json:"tab"`
	Code string `json:"code"`
	// Quiet runs it without the debugger if the page allows that.
	Quiet bool  `json:"quiet,omitempty"`
	Lease Lease `json:"lease,omitzero"`
	// Element becomes $0, and the script runs in its frame.
	Element *TabElement `json:"element,omitempty"`
	// Limit is how many characters of the value are wanted, if not the usual number.
	Limit int `json:"limit,omitempty"`
}

// TabElement names an element of one of a tab's documents.
type TabElement struct {
	Tab      int    `json:"tab"`
	Frame    int    `json:"frame"`
	Document string `json:"document"`
	ID       int    `json:"id"`
}

// ScriptOutcome is a Script's value, or what it threw, as text. Length is that of the text before it was cut.
type ScriptOutcome struct {
	Value  string `json:"value"`
	Length int    `json:"length"`
	Thrown bool   `json:"thrown,omitempty"`
	// IsText tells a string from the JSON of any other value.
	IsText bool `json:"isText,omitempty"`
}

// Methods that the bridge calls on the worker.
var (
	// SetGate opens or closes the worker to tab methods. Closing it detaches the debugger from every tab.
	SetGate         = Method[Switch, None]("worker.gate")
	ReloadExtension = Method[None, None]("worker.reload")
	CreateTab       = Method[TabSpec, Tab]("tab.create")
	CloseTab        = Method[TabID, None]("tab.close")
	AssignTab       = Method[TabOwner, None]("tab.assign")
	LeaveTab        = Method[TabID, None]("tab.leave")
	NoteTab         = Method[TabNote, None]("tab.note")
	AttachTab       = ReadOnly[TabID, None]("tab.attach")
	DetachTab       = Method[TabID, None]("tab.detach")
	ShowTab         = Method[TabID, None]("tab.show")
	LoadTab         = Method[TabURL, None]("tab.load")
	ListFrames      = ReadOnly[TabID, []Frame]("tab.frames")
	SendCommands    = Method[Commands, []json.RawMessage]("tab.commands")
	CallPage        = Method[PageRequest, PageAnswer]("tab.page")
	RunScript       = Method[Script, ScriptOutcome]("tab.script")
)

// Stage is a point in a frame's navigation.
type Stage string

const (
	StageStarted   Stage = "started"
	StageCommitted Stage = "committed"
	StageParsed    Stage = "parsed"
	StageLoaded    Stage = "loaded"
	StageFailed    Stage = "failed"
	// StageMoved is a change of address within one document.
	StageMoved Stage = "moved"
)

// Navigation reports a Stage.
type Navigation struct {
	Tab   int    `json:"tab"`
	Frame int    `json:"frame"`
	Stage Stage  `json:"stage"`
	URL   string `json:"url"`
	Error string `json:"error,omitempty"`
}

// Download is a file that a held tab is saving.
type Download struct {
	Tab   int    `json:"tab"`
	ID    int    `json:"id"`
	URL   string `json:"url"`
	Path  string `json:"path,omitempty"`
	Done  bool   `json:"done,omitempty"`
	Error string `json:"error,omitempty"`
}

// Drag carries the data of a native drag that began in a tab.
type Drag struct {
	Tab  int             `json:"tab"`
	Data json.RawMessage `json:"data"`
}

// InterruptionKind is a kind of interruption that the worker saw Pillion cause.
type InterruptionKind string

const (
	InterruptionAttach InterruptionKind = "attach"
	InterruptionFocus  InterruptionKind = "focus"
)

// Interruption reports an InterruptionKind.
type Interruption struct {
	Session string           `json:"session"`
	Kind    InterruptionKind `json:"kind"`
}

// Messages from the worker to the bridge.
var (
	Join        = Method[Profile, Admission]("worker.join")
	TabChanged  = Method[Tab, None]("event.tab")
	TabRemoved  = Method[TabID, None]("event.removed")
	Navigated   = Method[Navigation, None]("event.navigation")
	Logged      = Method[Logs, None]("event.logs")
	Downloading = Method[Download, None]("event.download")
	DragStarted = Method[Drag, None]("event.drag")
	Interrupted = Method[Interruption, None]("event.interruption")
	// BarCancelled means that the person pressed Cancel on the debugging bar.
	BarCancelled = Method[None, None]("event.cancelled")
)
