package fakebrowser

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"pillion/bridge/wire"
)

type tab struct {
	wire.Tab
	// held is false for a tab of the person's.
	held bool
	// loads counts the documents that the tab has shown, and names holds the elements that were asked for, by id - 1.
	loads int
	names []string
}

func (t *tab) document() string { return fmt.Sprintf("document-%d-%d", t.ID, t.loads) }

func (w *Worker) add(t *tab) wire.Tab {
	w.lastTab++
	t.ID = w.lastTab
	w.tabs[t.ID] = t
	if t.held {
		tell(w, wire.TabChanged, t.Tab)
	}
	return t.Tab
}

// OpenOwnTab opens a tab of the person's, and returns its id.
func (w *Worker) OpenOwnTab(address string) int {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.add(&tab{Tab: wire.Tab{Title: "Their page", URL: address}}).ID
}

// Change alters a held tab, as its page or the person would.
func (w *Worker) Change(id int, change func(*wire.Tab)) {
	w.locked(func() {
		change(&w.tabs[id].Tab)
		tell(w, wire.TabChanged, w.tabs[id].Tab)
	})
}

// CloseTab closes a tab, as the person would.
func (w *Worker) CloseTab(id int) {
	w.locked(func() {
		delete(w.tabs, id)
		tell(w, wire.TabRemoved, wire.TabID{Tab: id})
	})
}

func (w *Worker) load(t *tab, address string) {
	address = cmp.Or(address, t.URL)
	w.land(t, "load", address)
	t.URL, t.Title, t.Dialog, t.names = address, "A page", nil, nil
	t.loads++
	for _, stage := range []wire.Stage{wire.StageStarted, wire.StageCommitted, wire.StageParsed, wire.StageLoaded} {
		tell(w, wire.Navigated, wire.Navigation{Tab: t.ID, Stage: stage, URL: address})
	}
	tell(w, wire.TabChanged, t.Tab)
}

// manage serves a method that changes a tab's record. Like the extension's, it works while the gate is closed.
func manage[P any](w *Worker, routes wire.Routes, method wire.Method[P, wire.None], id func(P) int, change func(*tab, P)) {
	method.Handle(routes, func(_ context.Context, params P) (wire.None, error) {
		w.mu.Lock()
		defer w.mu.Unlock()
		t := w.tabs[id(params)]
		if t == nil {
			return wire.None{}, wire.Errorf(wire.CodeNoTab, "There is no such tab.")
		}
		if change(t, params); t.held {
			tell(w, wire.TabChanged, t.Tab)
		} else {
			tell(w, wire.TabRemoved, wire.TabID{Tab: t.ID})
		}
		return wire.None{}, nil
	})
}

// letGo gives a shared tab back. As in the extension, it is forgotten once its work has stopped, unless a session has
// taken it by then.
func (w *Worker) letGo(t *tab) {
	w.pause(string(wire.LeaveTab))
	w.locked(func() {
		if t.held && t.LeftAt != 0 {
			t.held = false
			tell(w, wire.TabRemoved, wire.TabID{Tab: t.ID})
		}
	})
}

func (w *Worker) handleTabs(routes wire.Routes) {
	wire.CreateTab.Handle(routes, func(_ context.Context, spec wire.TabSpec) (created wire.Tab, _ error) {
		w.pause(string(wire.CreateTab))
		w.locked(func() {
			created = w.add(&tab{Tab: wire.Tab{URL: "about:blank", Session: spec.Session, Attached: spec.Attach}, held: true})
		})
		return created, nil
	})
	wire.ListPosted.Handle(routes, func(context.Context, wire.TabID) ([]string, error) { return nil, nil })
	wire.ListOwnTabs.Handle(routes, func(context.Context, wire.None) (own []wire.OwnTab, _ error) {
		w.locked(func() {
			for _, t := range w.tabs {
				if !t.held {
					own = append(own, wire.OwnTab{ID: t.ID, Title: t.Title, URL: t.URL})
				}
			}
		})
		return own, nil
	})
	wire.LoadTab.Handle(routes, func(ctx context.Context, to wire.TabURL) (wire.None, error) {
		return serve(ctx, w, request{string(wire.LoadTab), to.Tab, to.Lease}, func(t *tab) (wire.None, error) {
			w.load(t, to.URL)
			return wire.None{}, nil
		})
	})

	byID, byOwner := func(p wire.TabID) int { return p.Tab }, func(p wire.TabOwner) int { return p.Tab }
	manage(w, routes, wire.AttachTab, byID, func(t *tab, _ wire.TabID) { t.Attached = true })
	manage(w, routes, wire.DetachTab, byID, func(t *tab, _ wire.TabID) { t.Attached = false })
	manage(w, routes, wire.ShowTab, byID, func(t *tab, _ wire.TabID) { w.land(t, "show", "") })
	manage(w, routes, wire.LeaveTab, byID, func(t *tab, _ wire.TabID) {
		if t.LeftAt = time.Now().UnixMilli(); t.Shared {
			go w.letGo(t)
		}
	})
	manage(w, routes, wire.AssignTab, byOwner, func(t *tab, to wire.TabOwner) { t.Session, t.LeftAt = to.Session, 0 })
	manage(w, routes, wire.BorrowTab, byOwner, func(t *tab, to wire.TabOwner) {
		t.Session, t.Shared, t.Once, t.LeftAt, t.held = to.Session, true, to.Once, 0, true
	})
	manage(w, routes, wire.CloseTab, byID, func(t *tab, _ wire.TabID) {
		if t.held = false; !t.Shared {
			w.land(t, "close", t.URL)
			delete(w.tabs, t.ID)
		}
	})
	manage(w, routes, wire.NoteTab, func(p wire.TabNote) int { return p.Tab }, func(t *tab, note wire.TabNote) {
		t.Keep, t.Viewport = t.Keep || note.Keep, cmp.Or(note.Viewport, t.Viewport)
	})
	manage(w, routes, wire.SetHandOver, func(p wire.TabHandOver) int { return p.Tab }, func(t *tab, p wire.TabHandOver) {
		if t.HandOver = p.HandOver; p.HandOver != nil {
			w.land(t, "hand_over", p.HandOver.Reason)
		}
	})
}
