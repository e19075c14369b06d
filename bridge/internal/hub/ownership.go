package hub

import (
	"context"
	"slices"
	"time"

	"pillion/bridge/internal/browser"
	"pillion/bridge/wire"
)

// redialGrace is how long a restarted tray waits for stubs before it treats their tabs as left.
const redialGrace = 10 * time.Second

// Tabs returns the session's tabs in a browser, oldest first.
func (s *Session) Tabs(b *browser.Browser) []*browser.Tab {
	return slices.DeleteFunc(b.Tabs(), func(tab *browser.Tab) bool { return tab.State().Session != s.ID })
}

// Tab returns one of the session's tabs. Another session's tab gets the same error as one that does not exist.
func (s *Session) Tab(b *browser.Browser, id int) (*browser.Tab, error) {
	if tab := b.Tab(id); tab != nil {
		if state := tab.State(); state.Session == s.ID {
			return tab, nil
		} else if state.LeftAt != 0 && s.mayAdopt(state.Session) {
			return nil, wire.Errorf(wire.CodeNoTab, "Tab %d is not this session's: an ended session left it. To take it over, list the tabs with adopt: %[1]d.", id)
		}
	}
	return nil, wire.Errorf(wire.CodeNoTab, "Tab %d is not one of this session's tabs: it was closed, the browser restarted, or it was never yours. List your tabs, or open a new one.", id)
}

// LeftTabs returns the tabs that ended sessions left in a browser.
func (s *Session) LeftTabs(b *browser.Browser) []*browser.Tab {
	return slices.DeleteFunc(b.Tabs(), func(tab *browser.Tab) bool {
		state := tab.State()
		return state.LeftAt == 0 || state.Session == s.ID || !s.mayAdopt(state.Session)
	})
}

// Adopt takes over a left tab.
func (s *Session) Adopt(ctx context.Context, b *browser.Browser, id int) error {
	tab := b.Tab(id)
	if tab != nil && tab.State().LeftAt != 0 && s.mayAdopt(tab.State().Session) {
		// Holding the turn lets only one of two adopting sessions win.
		release, err := tab.Take(ctx)
		if err != nil {
			return err
		}
		defer release()
		if tab.State().LeftAt != 0 {
			_, err := browser.Call(ctx, b, wire.AssignTab, wire.TabOwner{Tab: id, Session: s.ID, Label: s.Label()})
			return err
		}
	}
	_, err := s.Tab(b, id)
	return err
}

func (h *Hub) tabsOf(session string) (tabs []*browser.Tab) {
	for _, b := range h.Browsers() {
		for _, tab := range b.Tabs() {
			if tab.State().Session == session {
				tabs = append(tabs, tab)
			}
		}
	}
	return tabs
}

func (h *Hub) leave(session string) {
	for _, tab := range h.tabsOf(session) {
		browser.Notify(tab.Browser, wire.LeaveTab, wire.TabID{Tab: tab.ID})
	}
	for _, b := range h.Browsers() {
		b.Forget(session)
	}
}

func (h *Hub) eachTab(visit func(tab *browser.Tab, left bool, owner *Session)) {
	for _, b := range h.Browsers() {
		for _, tab := range b.Tabs() {
			state := tab.State()
			owner, _ := h.Session(state.Session) // An ended session is nil.
			visit(tab, state.LeftAt != 0, owner)
		}
	}
}

func (h *Hub) leaveOrphans() {
	h.eachTab(func(tab *browser.Tab, left bool, owner *Session) {
		if owner == nil && !left {
			browser.Notify(tab.Browser, wire.LeaveTab, wire.TabID{Tab: tab.ID})
		}
	})
}

// reclaim returns left tabs to a session that has redialled.
func (h *Hub) reclaim() {
	h.eachTab(func(tab *browser.Tab, left bool, owner *Session) {
		if owner != nil && left {
			browser.Notify(tab.Browser, wire.AssignTab, wire.TabOwner{Tab: tab.ID, Session: owner.ID, Label: owner.Label()})
		}
	})
}
