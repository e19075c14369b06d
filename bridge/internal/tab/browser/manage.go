package browser

import (
	"context"
	"time"

	"pillion/bridge/internal/calllog"
	"pillion/bridge/wire"
)

// These requests manage the browser and its tabs. None reads a page or gives it input: that takes a Lease.

// answerLimit is how long the worker may take over one.
const answerLimit = 30 * time.Second

var errSlow = wire.Errorf(wire.CodeTimeout, "The browser did not answer in time.")

func (b *Browser) call(ctx context.Context, request Envelope) (Delivery, error) {
	defer calllog.Stage(ctx, request.Method)()
	limited, cancel := context.WithTimeoutCause(ctx, answerLimit, errSlow)
	defer cancel()
	pending, err := start(limited, b, request)
	if err != nil {
		return NotSent, err
	}
	return finish(limited, pending, request.Result, StopGrace, func() bool { return ctx.Err() != nil })
}

// ask is call for a request that is safe to repeat, so that its delivery does not matter.
func ask[P, R any](ctx context.Context, b *Browser, method wire.Method[P, R], params P) (result R, err error) {
	_, err = b.call(ctx, Envelope{string(method), params, &result})
	return result, err
}

func order[P any](ctx context.Context, b *Browser, method wire.Method[P, wire.None], params P) error {
	_, err := ask(ctx, b, method, params)
	return err
}

// notify sends a message that needs no answer. It is dropped while the link is down.
func notify[P, R any](b *Browser, method wire.Method[P, R], params P) {
	if peer := b.link(); peer != nil {
		_ = method.Notify(peer, params)
	}
}

// Enforce tells the worker which requests to stop, and whether it may serve at all.
func (b *Browser) Enforce(filters []wire.RequestFilter, serves bool) {
	notify(b, wire.SetFilters, wire.RequestFilters{Filters: filters})
	notify(b, wire.SetGate, wire.Switch{On: serves})
}

// Reload has the extension reload itself, which breaks the link.
func (b *Browser) Reload(ctx context.Context) error {
	return order(ctx, b, wire.ReloadExtension, wire.None{})
}

// AskForPerson sends a request that comes from the tray or the settings window, never from a session.
func AskForPerson[P, R any](ctx context.Context, b *Browser, method wire.Method[P, R], params P) (R, error) {
	return ask(ctx, b, method, params)
}

// CloseLeftTabs closes the tabs that ended sessions left, for the person.
func (b *Browser) CloseLeftTabs(ctx context.Context) error {
	return order(ctx, b, wire.CloseLeftTabs, wire.None{})
}

// Thumbnail pictures the tab that a session used last, for the person.
func (b *Browser) Thumbnail(ctx context.Context, choice wire.SessionChoice) (wire.Thumbnail, error) {
	return ask(ctx, b, wire.GetThumbnail, choice)
}

// PersonTabs lists the tabs that Pillion does not hold.
func (b *Browser) PersonTabs(ctx context.Context) ([]wire.OwnTab, error) {
	return ask(ctx, b, wire.ListOwnTabs, wire.None{})
}

// Borrow takes a tab of the person's, once they have agreed.
func (b *Browser) Borrow(ctx context.Context, owner wire.TabOwner) error {
	return order(ctx, b, wire.BorrowTab, owner)
}

// CreateTab opens an empty tab.
func (b *Browser) CreateTab(ctx context.Context, spec wire.TabSpec) (*Tab, error) {
	var created wire.Tab
	delivery, err := b.call(ctx, Envelope{string(wire.CreateTab), spec, &created})
	if delivery == Unknown {
		return nil, wire.Errorf(wire.CodeOf(err), "%v An empty tab may have opened: outcome unknown. List your tabs.", err)
	} else if err != nil {
		return nil, err
	}
	// The worker announces a tab before it answers.
	if tab := b.Tab(created.ID); tab != nil {
		return tab, nil
	}
	return nil, wire.Errorf(wire.CodeNoTab, "The new tab was closed at once. Open another.")
}

// Assign gives the tab to a session.
func (t *Tab) Assign(ctx context.Context, session string) error {
	return order(ctx, t.Browser, wire.AssignTab, wire.TabOwner{Tab: t.ID, Session: session})
}

// Reclaim is Assign with no wait, for the session that had the tab before.
func (t *Tab) Reclaim(session string) {
	notify(t.Browser, wire.AssignTab, wire.TabOwner{Tab: t.ID, Session: session})
}

// Orphan marks the tab as left by its session. A shared tab goes back to the person.
func (t *Tab) Orphan() {
	t.dismiss()
	notify(t.Browser, wire.LeaveTab, wire.TabID{Tab: t.ID})
}

// GiveBack returns a shared tab to the person, and waits until that is done.
func (t *Tab) GiveBack(ctx context.Context) error {
	t.dismiss()
	return order(ctx, t.Browser, wire.LeaveTab, wire.TabID{Tab: t.ID})
}

func (t *Tab) dismiss() { t.update(func() { t.state.dismissed = t.state.Shared }) }

// AwaitReturn waits until a tab that is on its way back to the person has got there.
func (b *Browser) AwaitReturn(ctx context.Context, id int) error {
	tab := b.Tab(id)
	if tab == nil {
		return nil
	}
	ctx, cancel := context.WithTimeoutCause(ctx, answerLimit, errSlow)
	defer cancel()
	_, err := tab.Await(ctx, func(s State) bool { return s.Gone || !s.Returning() })
	return err
}

// Detach takes the debugger and the page script off the tab.
func (t *Tab) Detach() { notify(t.Browser, wire.DetachTab, wire.TabID{Tab: t.ID}) }

// SetHandOver changes the tab's hand-over, or with nil, clears it.
func (t *Tab) SetHandOver(ctx context.Context, handOver *wire.HandOver) error {
	return order(ctx, t.Browser, wire.SetHandOver, wire.TabHandOver{Tab: t.ID, HandOver: handOver})
}

// Ping checks that the worker answers.
func (b *Browser) Ping(ctx context.Context) error { return order(ctx, b, wire.Ping, wire.None{}) }
