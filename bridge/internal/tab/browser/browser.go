// Package browser mirrors one run of one browser profile: its link, and the tabs that Pillion holds in it.
package browser

import (
	"context"
	"maps"
	"slices"
	"sync"

	"pillion/bridge/wire"
)

// Browser outlives its link, so that a restarted worker finds the same tabs, logs and refs.
type Browser struct {
	changed func()

	mu            sync.Mutex
	profile       wire.Profile
	peer          *wire.Peer
	tabs          map[int]*Tab
	interruptions map[wire.Interruption]int
	// taken are the last few tabs that the person made theirs.
	taken []wire.Tab
	// withheld are the ids of those that they stopped sharing.
	withheld []int
	// copies are what each session copied last.
	copies map[string]wire.TabEvent
}

// New makes a browser with no link. It calls changed, under no lock, when its tabs change.
func New(changed func()) *Browser {
	return &Browser{changed: changed, tabs: map[int]*Tab{}, interruptions: map[wire.Interruption]int{}, copies: map[string]wire.TabEvent{}}
}

// Attach gives the browser a link in place of any other, and takes the worker's word for which tabs exist.
func (b *Browser) Attach(peer *wire.Peer, profile wire.Profile) {
	tabs := profile.Tabs
	profile.Tabs = nil
	b.mu.Lock()
	sameRun := b.profile.Run == profile.Run
	previous := b.peer
	b.peer, b.profile = peer, profile
	b.mu.Unlock()
	if previous != nil && previous != peer {
		go previous.Close() //nolint:errcheck // It has usually broken already.
	}
	for _, tab := range b.Tabs() {
		if sameRun && slices.ContainsFunc(tabs, func(live wire.Tab) bool { return live.ID == tab.ID }) {
			tab.relinked()
		} else {
			b.remove(tab.ID)
		}
	}
	for _, tab := range tabs {
		b.upsert(tab, true)
	}
	// The request to give a tab up may have been lost with the link.
	for _, tab := range b.Tabs() {
		if state := tab.State(); state.Returning() || state.SignsIn() {
			tab.Orphan()
		}
	}
}

// Online reports whether there is a link to the worker.
func (b *Browser) Online() bool { return b.link() != nil }

// Lost is closed when the present link breaks, and is closed already if there is none.
func (b *Browser) Lost() <-chan struct{} {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.peer.Done()
}

// Disconnect breaks the link. A worker that is running joins again.
func (b *Browser) Disconnect() {
	if peer := b.link(); peer != nil {
		_ = peer.Close()
	}
}

// link returns nil while there is none.
func (b *Browser) link() *wire.Peer {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.peer == nil {
		return nil
	}
	select {
	case <-b.peer.Done():
		return nil
	default:
		return b.peer
	}
}

// Profile is what the worker said when it last joined.
func (b *Browser) Profile() wire.Profile {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.profile
}

// Tab returns a held tab, or nil.
func (b *Browser) Tab(id int) *Tab {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.tabs[id]
}

// Tabs returns every held tab, oldest first.
func (b *Browser) Tabs() []*Tab {
	b.mu.Lock()
	defer b.mu.Unlock()
	return slices.SortedFunc(maps.Values(b.tabs), func(x, y *Tab) int { return x.ID - y.ID })
}

// Interruptions counts how often a session has caused an interruption.
func (b *Browser) Interruptions(session string, kind wire.InterruptionKind) int {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.interruptions[wire.Interruption{Session: session, Kind: kind}]
}

// Forget drops what was counted for an ended session.
func (b *Browser) Forget(session string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	maps.DeleteFunc(b.interruptions, func(key wire.Interruption, _ int) bool { return key.Session == session })
}

// keptCopies is as many sessions as the worker keeps a clipboard for.
const keptCopies = 32

func (b *Browser) keepCopy(seen wire.TabEvent) {
	tab := b.Tab(seen.Tab)
	if tab == nil || seen.Kind != wire.TabEventCopied {
		return
	}
	session := tab.State().Session
	b.mu.Lock()
	defer b.mu.Unlock()
	maps.DeleteFunc(b.copies, func(_ string, old wire.TabEvent) bool { return len(b.copies) >= keptCopies && b.tabs[old.Tab] == nil })
	b.copies[session] = seen
}

// Copied gives the text on a session's clipboard, and its source.
func (b *Browser) Copied(session string) wire.TabEvent {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.copies[session]
}

const keptTaken = 50

// Take notes that the person has made a tab theirs, and returns the session that had it.
func (b *Browser) Take(id int) (session string) {
	b.with(id, func(t *Tab) { t.state.Taken, session = true, t.state.Session })
	b.mu.Lock()
	defer b.mu.Unlock()
	b.taken = append(b.taken[max(0, len(b.taken)-keptTaken):], wire.Tab{ID: id, Session: session})
	return session
}

// WasTaken reports whether the person took a tab from this session.
func (b *Browser) WasTaken(id int, session string) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	return slices.Contains(b.taken, wire.Tab{ID: id, Session: session})
}

// Withhold notes whether the person has taken a shared tab back.
func (b *Browser) Withhold(id int, isWithheld bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.withheld = slices.DeleteFunc(b.withheld, func(other int) bool { return other == id }); isWithheld {
		b.withheld = append(b.withheld, id)
	}
}

// IsWithheld reports whether they have, and have not shared it since.
func (b *Browser) IsWithheld(id int) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	return slices.Contains(b.withheld, id)
}

// Routes handles the worker's events.
func (b *Browser) Routes() wire.Routes {
	routes := wire.Routes{}
	wire.TabChanged.On(routes, func(info wire.Tab) { b.upsert(info, false) })
	wire.TabRemoved.On(routes, func(gone wire.TabID) { b.remove(gone.Tab) })
	wire.Navigated.On(routes, func(event wire.Navigation) { b.with(event.Tab, func(t *Tab) { t.navigated(event) }) })
	wire.Logged.On(routes, func(logs wire.Logs) { b.with(logs.Tab, func(t *Tab) { t.logged(logs) }) })
	wire.Downloading.On(routes, func(file wire.Download) { b.with(file.Tab, func(t *Tab) { t.downloading(file) }) })
	wire.TabEventSeen.On(routes, func(seen wire.TabEvent) {
		b.keepCopy(seen)
		b.with(seen.Tab, func(t *Tab) { t.tabEvent(seen) })
	})
	wire.DragStarted.On(routes, func(drag wire.Drag) {
		b.with(drag.Tab, func(t *Tab) { t.state.Drag, t.state.Drags = drag.Data, t.state.Drags+1 })
	})
	wire.PageLeft.On(routes, func(shown wire.Shown) {
		b.with(shown.Tab, func(t *Tab) { t.Shown.Store(&shown.Keys) })
	})
	wire.TargetDescribed.On(routes, func(seen wire.TargetInfo) {
		if tab := b.Tab(seen.Tab); tab != nil {
			tab.targetDescribed(seen)
		}
	})
	wire.InputBegan.On(routes, func(lease wire.TabLease) {
		b.with(lease.Tab, func(t *Tab) {
			if t.lease == lease.ID {
				t.state.Inputs++
			}
		})
	})
	wire.Interrupted.On(routes, func(interruption wire.Interruption) {
		b.mu.Lock()
		defer b.mu.Unlock()
		b.interruptions[interruption]++
	})
	wire.MayMock.Handle(routes, func(_ context.Context, asked wire.MockedRequest) (bool, error) {
		if tab := b.Tab(asked.Tab); tab != nil && tab.MayMock.Load() != nil {
			return (*tab.MayMock.Load())(asked), nil
		}
		return false, wire.Errorf(wire.CodeRefused, "No call has used that tab since the tray started.")
	})
	return routes
}

func (b *Browser) with(id int, change func(*Tab)) {
	if tab := b.Tab(id); tab != nil {
		tab.update(func() { change(tab) })
	}
}

func (b *Browser) upsert(info wire.Tab, atJoin bool) {
	b.mu.Lock()
	tab, known := b.tabs[info.ID]
	if !known {
		tab = newTab(b, info, atJoin)
		b.tabs[info.ID] = tab
	}
	b.mu.Unlock()
	if !known && !atJoin {
		b.with(info.Opener, func(opener *Tab) { opener.record(Event{Kind: EventNewTab, Tab: tab}) })
	}
	tab.update(func() { tab.described(info) })
	b.changed()
}

func (b *Browser) remove(id int) {
	b.mu.Lock()
	tab := b.tabs[id]
	delete(b.tabs, id)
	b.mu.Unlock()
	// Whoever waits for it to go must not find it still listed.
	if tab != nil {
		tab.update(func() { tab.state.Gone = true })
	}
	b.changed()
}
