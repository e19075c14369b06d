// Package action takes steps in a tab: it finds targets, checks them, sends input, waits, and learns what changed.
package action

import (
	"context"

	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/policy/guard"
	"pillion/bridge/internal/tab"
	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/wire"
)

// Driver does one tool's work in one tab. Whatever gives the page input is a Step, and goes through Do.
type Driver struct {
	*tab.View
	// effects are those that the tool declared. A step may have no other.
	effects policy.Effect
	// Describes has the page describe each step's target and the text that it brings, for the history or a replay.
	Describes bool
	// Looks has the report of a navigation show the start of the page.
	Looks bool

	// start is the tab as the last reply left it, and seen what has been learned since.
	start browser.State
	seen  observed
	last  traced
}

// Open waits for the tab's lease.
func Open(ctx context.Context, held *browser.Tab, mode wire.InputMode, guard *guard.Call, effects policy.Effect) (*Driver, error) {
	view, err := tab.Open(ctx, held, mode, guard)
	if err != nil {
		return nil, err
	}
	d := &Driver{View: view, effects: effects, start: held.State()}
	held.DropFaults()
	held.Shown.Store(nil)
	d.seen.watch = browser.NextID()
	if d.start.Dialog != nil {
		// The action that opened the dialog goes on when it is answered.
		d.seen.watch, d.seen.watched = d.Notes.Watch, d.Notes.Watched
	}
	if d.start.Overrides != nil {
		d.VouchForMocks()
	}
	// Attaching wakes a frozen tab, and puts overrides back in force. If it fails, the reply says so where that matters.
	if d.start.Frozen && !d.Quiet && !d.Shared || d.start.Overrides != nil && !d.start.Attached {
		_, _, _ = tab.SendToWorker(ctx, d.View, ignoreDialog, wire.AttachTab, wire.TabID{Tab: held.ID})
	}
	return d, nil
}

// Close ends the lease.
func (d *Driver) Close() {
	d.Notes.Watch, d.Notes.Watched = d.seen.watch, d.seen.watched
	d.View.Close()
}
