package wire

// SettleRequest waits for what the last action started.
type SettleRequest struct {
	// Grace allows a moment for a first change to come.
	Grace bool `json:"grace,omitempty"`
	// Report asks for the changes since the watch began.
	Report bool `json:"report,omitempty"`
	// ExpectedText asks for those of this action.
	ExpectedText bool `json:"expectedText,omitempty"`
}

// ActionEventKind is something that the page tried, and that Pillion stood in for or held back.
type ActionEventKind string

const (
	ActionEventOpened   ActionEventKind = "opened"
	ActionEventPopup    ActionEventKind = "popup"
	ActionEventWindow   ActionEventKind = "window"
	ActionEventHeld     ActionEventKind = "held"
	ActionEventPicker   ActionEventKind = "picker"
	ActionEventList     ActionEventKind = "list"
	ActionEventExternal ActionEventKind = "external"
	ActionEventTakeover ActionEventKind = "takeover"
	ActionEventObjected ActionEventKind = "objected"
	ActionEventAlert    ActionEventKind = "alert"
	ActionEventConfirm  ActionEventKind = "confirm"
	ActionEventDownload ActionEventKind = "download"
	ActionEventInvalid  ActionEventKind = "invalid"
	ActionEventThrew    ActionEventKind = "threw"
)

// ActionEvent is a ActionEventKind and its text.
type ActionEvent struct {
	Kind ActionEventKind `json:"kind"`
	Text string          `json:"text,omitempty"`
}

// Settled is the outcome of one action in a document.
type Settled struct {
	// Missed means that the target did not get the input, which was kept from everything else too.
	Missed bool `json:"missed,omitempty"`
	// Unheard means that no press arrived here at all.
	Unheard bool `json:"unheard,omitempty"`
	// Dropped means that no real press can have reached this document, since it has no user activation.
	Dropped bool `json:"dropped,omitempty"`
	// Reacted means that the page changed or started some work.
	Reacted bool `json:"reacted,omitempty"`
	// Redrawn means that nodes were added, removed or rewritten.
	Redrawn bool `json:"redrawn,omitempty"`
	// Unfollowed lists what the action started that was not waited for.
	Unfollowed []string `json:"unfollowed,omitempty"`
	// LoadsFrame means that the action gave a frame something to load, which the browser may not have announced yet.
	LoadsFrame bool `json:"loadsFrame,omitempty"`
	// Busy lists what was still under way when the wait ran out.
	Busy         []string      `json:"busy,omitempty"`
	Leaving      bool          `json:"leaving,omitempty"`
	Events       []ActionEvent `json:"events,omitempty"`
	Changes      *Changes      `json:"changes,omitempty"`
	ExpectedText *ExpectedText `json:"expectedText,omitempty"`
}

// Changes is the visible difference since a watch began. The lists are cut; the counts are whole.
type Changes struct {
	Appeared      []Node `json:"appeared"`
	Changed       []Node `json:"changed"`
	Left          []Node `json:"left"`
	AppearedCount int    `json:"appearedCount"`
	LeftCount     int    `json:"leftCount"`
	Focused       *Node  `json:"focused,omitempty"`
	// Urgent counts the first of Appeared that are notices, dialogs or questions. Redrawn counts controls that only have new nodes.
	Urgent  int `json:"urgent,omitempty"`
	Redrawn int `json:"redrawn,omitempty"`
	// Loaded are the visible frames that have loaded a page.
	Loaded []int `json:"loaded,omitempty"`
	// Partial means that some of what the action touched was not compared.
	Partial bool `json:"partial,omitempty"`
	// Restyled means that the DOM changed in some way that the lists do not show.
	Restyled  bool `json:"restyled,omitempty"`
	Reordered bool `json:"reordered,omitempty"`
	Busy      bool `json:"busy,omitempty"`
	// Styled are elements that changed only in how they look, given when the lists are empty.
	Styled []Node `json:"styled,omitempty"`
	// Canvas and Frames tell of what is in view, but was not compared.
	Canvas bool `json:"canvas,omitempty"`
	Frames int  `json:"frames,omitempty"`
}

// LeaveRequest asks whether a page may be left. Force clears the way whatever it says.
type LeaveRequest struct {
	Force bool `json:"force,omitempty"`
	// Resume carries on with the navigation that the page's objection held back.
	Resume bool `json:"resume,omitempty"`
	// History then moves this many entries.
	History int `json:"history,omitempty"`
}

// Objection says whether a page reports unsaved work.
type Objection struct {
	Objects bool `json:"objects"`
}

// Timeout is how many milliseconds a wait may take.
type Timeout struct {
	Timeout int `json:"timeout"`
}

// Arrival describes a new document, and the requests that it is still waiting for.
type Arrival struct {
	Info PageInfo `json:"info"`
	Busy []string `json:"busy"`
}

// Presence is a text to wait for, and for how many milliseconds.
type Presence struct {
	Text    string `json:"text"`
	Timeout int    `json:"timeout"`
	// Gone waits for the text to be shown no longer.
	Gone bool `json:"gone,omitempty"`
}

// Shown has a key for each line of a tab's page.
type Shown struct {
	Tab  int   `json:"tab"`
	Keys []int `json:"keys"`
}

// PageLeft comes from a page that an action has made leave.
var PageLeft = Method[Shown, None]("event.shown")

// Methods of the page script.
var (
	PageAwait = ReadOnly[Presence, bool]("page.await")
	PageWatch = ReadOnly[Watch, None]("page.watch")
	// PageNews gives the dialogs and notices that no reply has told of.
	PageNews = ReadOnly[None, Listing]("page.news")
	// PageRest waits for a moment, and says for how many milliseconds the page has been still.
	PageRest   = ReadOnly[None, int]("page.rest")
	PageSettle = ReadOnly[SettleRequest, Settled]("page.settle")
	// PageAwaitSplash waits for a splash screen to go, and answers whether none is left.
	PageAwaitSplash = ReadOnly[Timeout, bool]("page.awaitSplash")
	// PageArrive waits for what a new document started while it loaded.
	PageArrive = ReadOnly[Timeout, Arrival]("page.arrive")
	PageLeave  = Method[LeaveRequest, Objection]("page.leave")
)
