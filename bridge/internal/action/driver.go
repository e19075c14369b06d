// Package action operates one tab: it finds targets, checks them, sends input, waits, and learns what changed.
package action

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/policy/guard"
	"pillion/bridge/internal/reply/outcome"
	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/wire"
)

const (
	// answerLimit is how long a page may take over a request, beyond any wait that was asked of it.
	answerLimit = 8 * time.Second
	// readyTimeout is how long an element has to pass the checks before an action.
	readyTimeout = 2 * time.Second
)

// Driver does one tool's work in one tab. It holds the tab's lease until Close.
// Its own methods only read. Whatever gives the page input is a Step, and goes through Do.
type Driver struct {
	Tab *browser.Tab
	// Traces has each step's outcome carry a Trace.
	Traces bool

	lease *browser.Lease
	notes *browser.Notes
	guard *guard.Call
	// effects are those that the tool declared. A step may have no other.
	effects policy.Effect
	quiet   bool
	// start is the tab as the last reply left it, and seen what has been learned since.
	start browser.State
	seen  observed
	last  traced
	stuck atomic.Bool
	// inStep is set while a step is under way.
	inStep atomic.Bool
}

// Open waits for the tab's lease.
func Open(ctx context.Context, tab *browser.Tab, mode wire.InputMode, guard *guard.Call, effects policy.Effect) (*Driver, error) {
	lease, err := tab.Lease(ctx)
	if err != nil {
		return nil, err
	}
	d := &Driver{Tab: tab, lease: lease, notes: &tab.Notes, guard: guard, effects: effects, quiet: mode == wire.InputQuiet, start: tab.State()}
	tab.DropFaults()
	tab.Shown.Store(nil)
	d.seen.watch = browser.NextID()
	if d.start.Dialog != nil {
		// The action that opened the dialog goes on when it is answered.
		d.seen.watch, d.seen.watched = d.notes.Watch, d.notes.Watched
	}
	if d.start.Overrides != nil {
		d.vouchForMocks()
	}
	// Arming wakes a frozen tab, and puts overrides back in force. If it fails, the reply says so where that matters.
	if d.start.Frozen && !d.quiet && !d.start.Shared || d.start.Overrides != nil && !d.start.Attached {
		_, _, _ = callWorker(ctx, d, regardless, wire.AttachTab, wire.TabID{Tab: tab.ID})
	}
	return d, nil
}

// Close ends the lease.
func (d *Driver) Close() {
	d.notes.Watch, d.notes.Watched = d.seen.watch, d.seen.watched
	d.notes.Stuck = d.notes.Stuck || d.stuck.Load()
	d.saveRefs()
	d.lease.Release()
}

// ready checks that the page can be asked things, and arms the tab where the mode wants that.
func (d *Driver) ready(ctx context.Context) error {
	if err := d.unusable(d.Tab.State()); err != nil {
		return err
	}
	if !d.quiet {
		if err := d.armIfAble(ctx); err != nil {
			return err
		}
	}
	// A navigation that a script or a timer began is usually about to commit.
	if d.Tab.State().Load.Pending {
		if _, err := d.await(ctx, time.Second, func(s browser.State) bool { return !s.Load.Pending }); err != nil {
			return err
		}
	}
	return d.recallRefs(ctx)
}

// armIfAble attaches the debugger. A tab that cannot have it, or is the person's, goes without.
func (d *Driver) armIfAble(ctx context.Context) error {
	if d.Tab.State().Attached || d.start.Shared {
		return nil
	}
	_, _, err := callWorker(ctx, d, sending{limit: answerLimit, blind: true}, wire.AttachTab, wire.TabID{Tab: d.Tab.ID})
	if wire.CodeOf(err) == wire.CodeDebugger {
		return nil
	}
	return err
}

// unusable is why nothing can be done in the tab as it stands, or nil.
func (d *Driver) unusable(state browser.State) error {
	switch {
	case state.Gone:
		return state.WhyGone()
	case state.Crashed:
		return wire.Errorf(wire.CodeCrashed, "Tab %d has crashed. Navigate to load its page again, or close it.", d.Tab.ID)
	case state.Discarded:
		return wire.Errorf(wire.CodeCrashed, "The browser discarded tab %d to save memory. Navigate to load its page again.", d.Tab.ID)
	case state.Dialog != nil:
		return wire.Errorf(wire.CodeDialog, "The page is waiting for an answer. %s", outcome.OpenDialog(d.redactDialog(*state.Dialog)))
	}
	return nil
}

// frozenError explains a page's silence. It is no reason not to ask: a tab also counts as frozen for a moment
// when its last page goes into the back-forward cache.
func (d *Driver) frozenError() error {
	return wire.Errorf(wire.CodeTimeout, "The browser has frozen tab %d to save power, and Pillion cannot wake it without the debugger. Ask the person to look at the tab, or navigate with force: true to load its page again.", d.Tab.ID)
}

// await waits up to timeout for a state. Running out of time is no error.
func (d *Driver) await(ctx context.Context, timeout time.Duration, done func(browser.State) bool) (browser.State, error) {
	return awaitTab(ctx, d.Tab, timeout, func(s browser.State) bool { return done(s) || s.Dialog != nil || s.Crashed })
}

func awaitTab(ctx context.Context, tab *browser.Tab, timeout time.Duration, done func(browser.State) bool) (browser.State, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, timeout, errTimedOut)
	defer cancel()
	state, err := tab.Await(ctx, done)
	if errors.Is(err, errTimedOut) {
		err = nil
	}
	return state, err
}

func sleep(ctx context.Context, duration time.Duration) error {
	select {
	case <-time.After(duration):
		return nil
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

func milliseconds(d time.Duration) int { return int(max(d, 0).Milliseconds()) }
