package browser

import (
	"context"
	"encoding/json"
	"strings"
	"sync"
	"sync/atomic"

	"pillion/bridge/internal/secret"
	"pillion/bridge/internal/tab/refs"
	"pillion/bridge/wire"
)

// BlankURL is the address of an empty tab.
const BlankURL = "about:blank"

// Tab is the bridge's live view of a held tab.
type Tab struct {
	ID      int
	Browser *Browser
	// Notes belong to the holder of the tab's lease.
	Notes Notes
	// Secrets are those of the session that left the tab. Its logs may hold them, so they pass to the next owner.
	Secrets atomic.Pointer[secret.Known]
	// Credentials are the values of its HttpOnly cookies.
	Credentials secret.Known
	// MayMock says whether a request that fits one of the tab's mocks gets it.
	MayMock atomic.Pointer[func(wire.MockedRequest) bool]
	// Shown stands for the lines of the page that an action last left.
	Shown atomic.Pointer[[]int]

	leased chan struct{}

	mu      sync.Mutex
	state   State
	changed chan struct{}
	journal []Event
	targets []wire.TargetInfo
	blank   bool
	lease   int64
	logs    logs
}

// Notes are what one call leaves in a tab for the next.
type Notes struct {
	Refs refs.Table
	// MustRecall is set until a restarted tray has fetched the refs that the pages kept.
	MustRecall bool
	// Adopted is set once a session has taken the tab over from another.
	Adopted bool
	// Shrink is how much the last screenshot was scaled to fit; zero if there was none.
	Shrink    float64
	NeedsClip bool
	// HeldBack is the document whose objection stopped a navigation that the page began.
	HeldBack *refs.Document
	// UnusedAt is the tab's count of commits when Pillion loaded its page. It is zero once that page has been acted in.
	UnusedAt int
	// Told is the tab as the last reply about it saw it, if there was one.
	Told *State
	// PopupHeld is set from when the person's typing kept a popup shut until the next press, which waits for them.
	PopupHeld bool
	// Stuck is set once the page has failed to answer.
	Stuck bool
	// Watch and Watched let an action that opened a dialog go on when it is answered.
	Watch   int64
	Watched []*refs.Document
	// UsedFrames are the last few that were acted in.
	UsedFrames []*refs.Document
	// Unmapped are the last few scripts that had no sources to point at.
	Unmapped []Unmapped
	// Asked is the address that was last loaded on purpose, until the page is acted in. The site may have led elsewhere.
	Asked string
	// Digits are the last that were typed, since a card number may come in several steps.
	Digits string
}

// Unmapped is a script of one of a tab's pages. Unread says that it has a map, which was of no use.
type Unmapped struct {
	Page   int
	URL    string
	Unread bool
}

// State is a snapshot of a tab.
type State struct {
	wire.Tab
	// Taken is set with Gone, if the person has made the tab theirs.
	Gone, Taken bool
	// dismissed is set once the worker has been asked to give a shared tab back, whether or not it heard.
	dismissed bool
	// Load follows the top frame. FrameEvents counts navigation events in the others.
	Load          Load
	FrameEvents   int
	LoadingFrames int
	// Downloads counts those begun; Saving, those not finished; Withheld, those that the browser did not begin.
	Downloads, Saving, Withheld int
	Opened                      int
	// Drag is the data of the last of Drags native drags.
	Drags int
	Drag  json.RawMessage
	// Inputs counts the times that a page method has begun to give input.
	Inputs int
}

// Addresses are all that the top document must be checked by: its URL, and the origin that it took from its creator.
func (s State) Addresses() []string { return []string{s.URL, s.Origin} }

// Returning reports whether a shared tab is on its way back to the person, or has gone back. It is no session's then.
func (s State) Returning() bool { return s.Shared && (s.dismissed || s.LeftAt != 0) }

// SignsIn reports whether the tab is one in which Pillion types a password. No session may ever have it.
func (s State) SignsIn() bool { return strings.HasPrefix(s.Session, wire.SignInSession) }

// Load is the progress of the top frame. Its counters only grow, so a snapshot marks a moment.
type Load struct {
	Starts, Commits, Failures, Moves int
	// Pending is true from a navigation's start until it commits or fails.
	Pending        bool
	Parsed, Loaded bool
	Target         string
	// Error is the network error of the last navigation; ErrorPage, whether it replaced the document.
	Error     string
	ErrorPage bool
}

func newTab(b *Browser, info wire.Tab, atJoin bool) *Tab {
	tab := &Tab{ID: info.ID, Browser: b, leased: make(chan struct{}, 1), changed: make(chan struct{})}
	tab.state = State{Tab: info, Load: Load{Parsed: true, Loaded: true}}
	tab.Notes = Notes{Refs: refs.Table{Last: info.LastRef}, MustRecall: info.LastRef > 0}
	tab.blank = info.URL == BlankURL
	tab.logs.URL, tab.logs.Gap = info.URL, atJoin || !tab.blank
	return tab
}

// State returns the tab as it is now.
func (t *Tab) State() State {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.state
}

// Await waits until the tab's state satisfies done, the tab goes, the link breaks or ctx ends.
func (t *Tab) Await(ctx context.Context, done func(State) bool) (State, error) {
	for {
		t.mu.Lock()
		state, changed := t.state, t.changed
		t.mu.Unlock()
		peer := t.Browser.link()
		switch {
		case done(state):
			return state, nil
		case state.Gone:
			return state, state.WhyGone()
		case peer == nil:
			return state, errLinkLost
		}
		select {
		case <-changed:
		case <-peer.Done():
			return state, errLinkLost
		case <-ctx.Done():
			return state, context.Cause(ctx)
		}
	}
}

// Closed is the error for a tab that went away.
func Closed(id int) error {
	return wire.Errorf(wire.CodeNoTab, "Tab %d was closed. List your tabs, or open a new one.", id)
}

// WhyGone is the error for this tab, once it has gone.
func (s State) WhyGone() error {
	switch {
	case s.Taken:
		return Taken(s.ID)
	case s.Returning():
		return wire.Errorf(wire.CodeNoTab, "Tab %d is the person's, and is no longer shared with this session. Open one of your own, or ask them to share it.", s.ID)
	}
	return Closed(s.ID)
}

// Taken is the error for a tab that the person has made theirs.
func Taken(id int) error {
	return wire.Errorf(wire.CodeNoTab, "The person has taken tab %d into a window of theirs, so it is no longer this session's. Open a new one, or ask them to share it.", id)
}

// Retitle takes a page's own word for its title, which the browser reports some moments later.
func (t *Tab) Retitle(title string) {
	if title != "" && title != t.State().Title {
		t.update(func() { t.state.Title = title })
	}
}

func (t *Tab) update(change func()) {
	t.mu.Lock()
	defer t.mu.Unlock()
	change()
	close(t.changed)
	t.changed = make(chan struct{})
}

// relinked forgets waits whose ending events may have been lost with the link.
func (t *Tab) relinked() {
	t.update(func() {
		t.state.Load.Pending, t.state.Load.Parsed, t.state.Load.Loaded = false, true, true
		t.state.Saving, t.state.LoadingFrames = 0, 0
		t.state.FrameEvents++
		t.logs.Gap = true
	})
}

func (t *Tab) described(info wire.Tab) {
	if t.state.Attached && !info.Attached {
		t.logs.Gap = true
	}
	if dialog := info.Dialog; dialog != nil && dialog.Type == "alert" {
		// The worker dismisses an alert at once, so it is an event and not a state.
		if t.logs.alert == nil {
			t.record(Event{Kind: EventAlert, Text: dialog.Message, Source: dialog.URL})
		}
		t.logs.alert, info.Dialog = dialog, nil
	} else {
		t.logs.alert = nil
	}
	t.state.Tab = info
}

func (t *Tab) navigated(event wire.Navigation) {
	if event.Frame != 0 {
		t.state.FrameEvents++
		switch event.Stage {
		case wire.StageStarted:
			t.state.LoadingFrames++
		case wire.StageLoaded, wire.StageFailed:
			t.state.LoadingFrames = max(0, t.state.LoadingFrames-1)
		}
		return
	}
	// A new tab announces its empty page late, and that must not pass for the first navigation's outcome.
	if t.blank && event.URL == BlankURL {
		return
	}
	load := &t.state.Load
	switch event.Stage {
	case wire.StageStarted:
		load.Starts++
		load.Pending, load.Target = true, event.URL
	case wire.StageCommitted:
		load.Commits++
		t.blank = event.URL == BlankURL
		load.Pending, load.Parsed, load.Loaded, load.Error, load.ErrorPage = false, t.blank, t.blank, "", false
		t.state.URL, t.state.LoadingFrames = event.URL, 0
		t.state.FrameEvents++
		t.logs.committed(event.URL, t.state.Attached)
	case wire.StageParsed:
		load.Parsed = true
	case wire.StageLoaded:
		load.Parsed, load.Loaded = true, true
	case wire.StageFailed:
		aborted := event.Error == Aborted
		if aborted && (!load.Pending || event.URL == t.state.URL && event.URL != load.Target) {
			return // The page being left has stopped loading.
		}
		load.Failures++
		load.Pending, load.Parsed, load.Loaded, load.Error = false, true, true, event.Error
		load.ErrorPage = load.ErrorPage || !aborted
		t.blank = t.blank && aborted
	case wire.StageMoved:
		load.Moves++
		t.state.URL = event.URL
	}
}

func (t *Tab) downloading(file wire.Download) {
	if !file.Done {
		t.state.Downloads++
		t.state.Saving++
		return
	}
	t.state.Saving = max(0, t.state.Saving-1)
	t.record(Event{Kind: EventDownload, Download: file})
}
