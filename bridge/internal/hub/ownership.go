package hub

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"pillion/bridge/internal/secret"
	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/wire"
)

const (
	// redialGrace is how long a stub has to come back after its link, or the tray, has gone.
	redialGrace = 10 * time.Second
	// maxTabs bounds one session's tabs.
	maxTabs = 50
)

// Tabs returns the session's tabs in a browser, oldest first.
func (c *Call) Tabs(b *browser.Browser) []*browser.Tab {
	return slices.DeleteFunc(b.Tabs(), func(tab *browser.Tab) bool { return !c.holds(tab.State()) })
}

func (c *Call) holds(tab browser.State) bool {
	return tab.Session == c.Session.ID && !tab.Returning()
}

// Tab returns one of the session's tabs. Another session's tab gets the same error as one that does not exist.
func (c *Call) Tab(b *browser.Browser, id int) (*browser.Tab, error) {
	if tab := b.Tab(id); tab != nil {
		switch state := tab.State(); {
		case c.holds(state):
			return tab, nil
		case state.Session == c.Session.ID:
			return nil, state.WhyGone()
		case c.mayAdopt(state):
			return nil, wire.Errorf(wire.CodeNoTab, "Tab %d is not this session's: an ended session left it. To take it over, list the tabs with adopt: %[1]d.", id)
		}
	}
	if b.WasTaken(id, c.Session.ID) {
		return nil, browser.Taken(id)
	}
	return nil, wire.Errorf(wire.CodeNoTab, "Tab %d is not one of this session's tabs: it was closed, the browser restarted, or it was never yours. List your tabs, or open a new one.", id)
}

// OpenTab opens an empty tab for the session.
func (c *Call) OpenTab(ctx context.Context, b *browser.Browser) (*browser.Tab, error) {
	select {
	case c.Session.opening <- struct{}{}:
		defer func() { <-c.Session.opening }()
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	}
	if len(c.Tabs(b)) >= maxTabs {
		return nil, wire.Errorf(wire.CodeTooLarge, "This session has %d tabs, which is the limit. Close some first.", maxTabs)
	}
	return b.CreateTab(ctx, wire.TabSpec{Session: c.Session.ID, Attach: c.Input(b.Profile().ID) != wire.InputQuiet})
}

// LeftTabs returns the tabs that ended sessions left in a browser.
func (c *Call) LeftTabs(b *browser.Browser) []*browser.Tab {
	return slices.DeleteFunc(b.Tabs(), func(tab *browser.Tab) bool { return !c.mayAdopt(tab.State()) })
}

// Adopt takes over a left tab.
func (c *Call) Adopt(ctx context.Context, b *browser.Browser, id int) (*browser.Tab, error) {
	if tab := b.Tab(id); tab != nil && c.mayAdopt(tab.State()) {
		// The lease lets only one of two adopting sessions win.
		lease, err := tab.Lease(ctx)
		if err != nil {
			return nil, err
		}
		defer lease.Release()
		if c.mayAdopt(tab.State()) {
			c.Session.inheritSecrets(tab)
			tab.Notes.Adopted = true
			if err := tab.Assign(ctx, c.Session.ID); err != nil {
				return nil, err
			}
		}
	}
	return c.Tab(b, id)
}

func (s *Session) inheritSecrets(tab *browser.Tab) {
	if known := tab.Secrets.Load(); known != nil && known != &s.Memory.Secrets {
		s.Memory.Secrets.AddAll(known)
	}
}

// KeepSecrets gives what a worker has seen in a tab's secret fields to whoever must mask it.
func (h *Hub) KeepSecrets(b *browser.Browser, seen wire.Secrets) {
	tab := b.Tab(seen.Tab)
	if tab == nil {
		return
	}
	if owner, err := h.Session(tab.State().Session); err == nil {
		owner.Memory.Secrets.Learn(seen)
		return
	}
	tab.Secrets.CompareAndSwap(nil, new(secret.Known))
	tab.Secrets.Load().Learn(seen)
}

// NoteTaken has the session that had a tab told that the person took it.
func (h *Hub) NoteTaken(b *browser.Browser, id int) {
	owner := b.Take(id)
	h.mu.Lock()
	defer h.mu.Unlock()
	if s := cmp.Or(h.sessions[owner], h.away[owner]); s != nil {
		s.Memory.AddNotice(browser.Taken(id).Error())
	}
}

// CloseLeftTabs closes what ended sessions left, in every browser.
func (h *Hub) CloseLeftTabs(ctx context.Context) error {
	h.mu.Lock()
	links := slices.Collect(maps.Values(h.links))
	h.mu.Unlock()
	var errs []error
	for _, link := range links {
		if countLeft(link.Browser) > 0 {
			errs = append(errs, link.CloseLeftTabs(ctx))
		}
	}
	return errors.Join(errs...)
}

func countLeft(b *browser.Browser) int {
	if !b.Online() {
		return 0
	}
	return len(slices.DeleteFunc(b.Tabs(), func(tab *browser.Tab) bool { return tab.State().LeftAt == 0 }))
}

// tabsOf runs under the hub's lock.
func (h *Hub) tabsOf(session string) (tabs []*browser.Tab) {
	for _, id := range slices.Sorted(maps.Keys(h.links)) {
		for _, tab := range h.links[id].Tabs() {
			if tab.State().Session == session {
				tabs = append(tabs, tab)
			}
		}
	}
	return tabs
}

// reclaim takes back a tab that the session had before. It runs under the hub's lock.
func (s *Session) reclaim(tab *browser.Tab) {
	s.inheritSecrets(tab)
	// The worker may not have said yet that the tab was left, so it is told either way.
	if !tab.State().Shared {
		tab.Reclaim(s.ID)
	}
}

// reclaimTabs returns a browser's left tabs to the sessions that have come back.
func (h *Hub) reclaimTabs(b *browser.Browser) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, tab := range b.Tabs() {
		if state := tab.State(); state.LeftAt != 0 && h.sessions[state.Session] != nil {
			h.sessions[state.Session].reclaim(tab)
		}
	}
}

// orphanTabs marks a browser's tabs as left if their sessions have not come back.
func (h *Hub) orphanTabs(b *browser.Browser) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, tab := range b.Tabs() {
		if state := tab.State(); state.LeftAt == 0 && h.sessions[state.Session] == nil && !state.SignsIn() {
			tab.Orphan()
		}
	}
}
