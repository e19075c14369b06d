// Package tab is a call's view of one tab: it reads the page, and carries each request to it under the person's rules.
package tab

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	"pillion/bridge/internal/policy/guard"
	"pillion/bridge/internal/reply/cause"
	"pillion/bridge/internal/reply/outcome"
	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/wire"
)

const (
	// AnswerTimeout is how long a page may take over a request, beyond any wait that was asked of it.
	AnswerTimeout = 8 * time.Second
	// ReadyTimeout is how long an element has to pass the checks before an action.
	ReadyTimeout = 2 * time.Second
)

// View is one call's use of a tab. It holds the tab's lease until Close.
// It shows nothing of a site that the session may not read, and sends input only during a step.
type View struct {
	Tab   *browser.Tab
	Lease *browser.Lease
	Notes *browser.Notes
	Guard *guard.Call
	// Quiet is the session's input mode, and Shared marks a tab of the person's.
	Quiet, Shared bool
	// Stuck is set once the page has failed to answer.
	Stuck atomic.Bool

	inStep atomic.Bool
}

// Open waits for the tab's lease.
func Open(ctx context.Context, tab *browser.Tab, mode wire.InputMode, guard *guard.Call) (*View, error) {
	lease, err := tab.Lease(ctx)
	if err != nil {
		return nil, err
	}
	return &View{Tab: tab, Lease: lease, Notes: &tab.Notes, Guard: guard, Quiet: mode == wire.InputQuiet, Shared: tab.State().Shared}, nil
}

// Close ends the lease.
func (v *View) Close() {
	v.Notes.Stuck = v.Notes.Stuck || v.Stuck.Load()
	v.saveRefs()
	v.Lease.Release()
}

// BeginStep lets input be sent, until end is called.
func (v *View) BeginStep() (end func()) {
	v.inStep.Store(true)
	return func() { v.inStep.Store(false) }
}

// Ready checks that the page can be asked things, and attaches the debugger where the mode wants that.
func (v *View) Ready(ctx context.Context) error {
	if err := v.Unusable(v.Tab.State()); err != nil {
		return err
	}
	if !v.Quiet {
		if err := v.AttachIfAble(ctx); err != nil {
			return err
		}
	}
	// A navigation that a script or a timer began is usually about to commit.
	if v.Tab.State().Load.Pending {
		if _, err := v.Await(ctx, time.Second, func(s browser.State) bool { return !s.Load.Pending }); err != nil {
			return err
		}
	}
	return v.RecallRefs(ctx)
}

// AttachIfAble attaches the debugger. A tab that cannot have it, or is the person's, goes without.
func (v *View) AttachIfAble(ctx context.Context) error {
	if v.Tab.State().Attached || v.Shared {
		return nil
	}
	_, _, err := SendToWorker(ctx, v, Options{Timeout: AnswerTimeout, SkipPolicy: true}, wire.AttachTab, wire.TabID{Tab: v.Tab.ID})
	if wire.CodeOf(err) == wire.CodeDebugger {
		return nil
	}
	return err
}

// Unusable is why nothing can be done in the tab as it stands, or nil.
func (v *View) Unusable(state browser.State) error {
	switch {
	case state.Gone:
		return state.WhyGone()
	case state.Crashed:
		return cause.Crashed(v.Tab.ID)
	case state.Discarded:
		return cause.Discarded(v.Tab.ID)
	case state.Dialog != nil:
		return cause.DialogOpen(outcome.OpenDialog(v.RedactDialog(*state.Dialog)))
	}
	return nil
}

// Await waits up to timeout for a state. Running out of time is no error.
func (v *View) Await(ctx context.Context, timeout time.Duration, done func(browser.State) bool) (browser.State, error) {
	return AwaitState(ctx, v.Tab, timeout, func(s browser.State) bool { return done(s) || s.Dialog != nil || s.Crashed })
}

func AwaitState(ctx context.Context, tab *browser.Tab, timeout time.Duration, done func(browser.State) bool) (browser.State, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, timeout, errTimedOut)
	defer cancel()
	state, err := tab.Await(ctx, done)
	if errors.Is(err, errTimedOut) {
		err = nil
	}
	return state, err
}

func Sleep(ctx context.Context, duration time.Duration) error {
	select {
	case <-time.After(duration):
		return nil
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

func Milliseconds(d time.Duration) int { return int(max(d, 0).Milliseconds()) }
