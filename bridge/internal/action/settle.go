package action

import (
	"context"
	"slices"
	"time"

	"pillion/bridge/internal/browser"
	"pillion/bridge/internal/guard"
	"pillion/bridge/wire"
)

const (
	// eventPatience is how long the browser may take to announce what a page has begun.
	eventPatience    = 2 * time.Second
	resourcePatience = 3 * time.Second
	downloadPatience = 10 * time.Second
)

// mark is the moment before an action.
type mark struct {
	browser.State
	requests int
}

func (d *Driver) mark() mark { return mark{d.Tab.State(), d.Tab.RequestCount()} }

func (d *Driver) touch() {
	d.effects.acted = true
	d.keep()
}

// keep records that the tab may now hold somebody's work.
func (d *Driver) keep() {
	d.memo.unusedAt = 0
	if !d.Tab.State().Keep {
		browser.Notify(d.Tab.Browser, wire.NoteTab, wire.TabNote{Tab: d.Tab.ID, Keep: true})
	}
}

// perform sends input, and waits for what it started.
func (d *Driver) perform(ctx context.Context, doc *document, grace bool, input func() error) (wire.Settled, error) {
	before := d.mark()
	d.touch()
	return d.afterInput(ctx, doc, before, grace, input())
}

// afterInput takes a dialog, a navigation or the tab's closing for what they are: results of the input.
func (d *Driver) afterInput(ctx context.Context, doc *document, before mark, grace bool, inputErr error) (wire.Settled, error) {
	if wire.CodeOf(inputErr) == wire.CodeStale {
		return wire.Settled{}, wire.Errorf(wire.CodeStale, "The page was replaced just before the action, so nothing was done. Read it again.")
	}
	if inputErr != nil && wire.CodeOf(inputErr) != wire.CodeNavigated {
		return wire.Settled{}, d.unlessResult(inputErr)
	}
	return d.settle(ctx, doc, before, grace, nil)
}

func (d *Driver) unlessResult(err error) error {
	// A page that a script opened may close itself; any other tab was closed under the call.
	if code := wire.CodeOf(err); code == wire.CodeDialog || code == wire.CodeNoTab && d.start.Opener != 0 || guard.IsClosed(err) && d.effects.acted {
		return nil
	}
	return err
}

// settle waits in the page, unless known is its answer already, and then for what only the browser can see.
func (d *Driver) settle(ctx context.Context, doc *document, before mark, grace bool, known *wire.Settled) (settled wire.Settled, err error) {
	if known != nil {
		settled = *known
	} else {
		settled, _, err = ask(ctx, d, doc, wire.PageSettle, wire.SettleRequest{Grace: grace, Report: d.Final})
	}
	if settled.Missed {
		return settled, nil
	}
	if isReplaced(err) {
		settled.Leaving, err = true, nil
	}
	d.absorb(doc, settled)
	for _, wait := range []func(context.Context, *document, mark, wire.Settled) error{d.awaitParents, d.awaitCode, d.awaitNavigation, d.awaitTabs, d.awaitDownloads} {
		if err == nil {
			err = wait(ctx, doc, before, settled)
		}
	}
	return settled, d.unlessResult(err)
}

func (d *Driver) absorb(doc *document, settled wire.Settled) {
	e := &d.effects
	e.busy, e.reacted = settled.Busy, e.reacted || settled.Reacted
	e.happenings = append(e.happenings, settled.Happenings...)
	if e.changes == nil {
		e.changes = map[*document]*wire.Changes{}
	}
	e.changes[doc] = settled.Changes
	if count(settled, wire.DeedObjected) > 0 {
		d.memo.heldBack = doc
	}
}

func count(settled wire.Settled, deeds ...wire.Deed) (n int) {
	for _, happening := range settled.Happenings {
		if slices.Contains(deeds, happening.Deed) {
			n++
		}
	}
	return n
}

func (d *Driver) settleAgain(ctx context.Context, doc *document) error {
	settled, _, err := ask(ctx, d, doc, wire.PageSettle, wire.SettleRequest{Report: d.Final})
	if err == nil {
		d.absorb(doc, settled)
	} else if isFatal(ctx, err) {
		return err
	}
	return nil
}

// awaitParents lets the documents above a frame react to its messages.
func (d *Driver) awaitParents(ctx context.Context, doc *document, _ mark, _ wire.Settled) error {
	for ; doc.parent != nil; doc = doc.parent {
		if err := d.settleAgain(ctx, doc.parent); err != nil {
			return err
		}
	}
	return nil
}

// awaitCode waits for scripts that the action began to load, as a lazy route does. A page cannot see import() start.
func (d *Driver) awaitCode(ctx context.Context, doc *document, before mark, settled wire.Settled) error {
	seen := 0
	for round := 0; round < 3 && !settled.Leaving; round++ {
		scripts := func() (all, pending int) {
			for _, request := range d.Tab.RequestsSince(before.requests) {
				if request.Type == "Script" {
					if all++; !request.Done {
						pending++
					}
				}
			}
			return all, pending
		}
		all, _ := scripts()
		if all == seen || d.Tab.State().Load.Starts != before.Load.Starts {
			return nil
		}
		seen = all
		if _, err := d.await(ctx, resourcePatience, func(browser.State) bool { _, pending := scripts(); return pending == 0 }); err != nil {
			return err
		}
		// The script runs a moment after its last byte.
		if _, _, err := ask(ctx, d, doc, wire.PageFrame, wire.None{}); isFatal(ctx, err) {
			return err
		}
		if err := d.settleAgain(ctx, doc); err != nil {
			return err
		}
	}
	return nil
}

func (d *Driver) awaitNavigation(ctx context.Context, doc *document, before mark, settled wire.Settled) error {
	began := func(s browser.State) bool {
		return s.Load.Starts != before.Load.Starts || s.Load.Commits != before.Load.Commits || doc.parent != nil && s.FrameEvents != before.FrameEvents
	}
	state := d.Tab.State()
	if settled.Leaving {
		var err error
		if state, err = d.await(ctx, eventPatience, began); err != nil {
			return err
		}
	}
	if state.Load.Starts != before.Load.Starts || state.Load.Commits != before.Load.Commits {
		return d.arrive(ctx, before, time.Now().Add(loadLimit))
	}
	if state.FrameEvents == before.FrameEvents {
		return nil
	}
	_, err := d.await(ctx, resourcePatience, func(s browser.State) bool { return s.LoadingFrames <= before.LoadingFrames })
	if doc.parent != nil && settled.Leaving {
		d.effects.reloaded = doc
	}
	return err
}

func (d *Driver) awaitTabs(ctx context.Context, _ *document, before mark, settled wire.Settled) error {
	expected := count(settled, wire.DeedOpened, wire.DeedPopup, wire.DeedWindow)
	if expected == 0 {
		return nil
	}
	_, err := d.await(ctx, eventPatience, func(s browser.State) bool { return s.Opened >= before.Opened+expected })
	return err
}

func (d *Driver) awaitDownloads(ctx context.Context, _ *document, before mark, settled wire.Settled) error {
	load := d.Tab.State().Load
	if count(settled, wire.DeedDownload) > 0 || load.Failures != before.Load.Failures && load.Error == aborted {
		if _, err := d.await(ctx, eventPatience, func(s browser.State) bool { return s.Downloads > before.Downloads }); err != nil {
			return err
		}
	}
	if d.Tab.State().Downloads == before.Downloads {
		return nil
	}
	_, err := d.await(ctx, downloadPatience, func(s browser.State) bool { return s.Saving <= before.Saving })
	return err
}

// Wait lets time pass, and follows what changes meanwhile.
func (d *Driver) Wait(ctx context.Context, duration time.Duration) error {
	if _, err := d.watchPage(ctx); isFatal(ctx, err) {
		return err
	}
	d.effects.changes = nil
	return sleep(ctx, duration)
}

// WaitFor waits until the page or one of its frames shows a text.
func (d *Driver) WaitFor(ctx context.Context, text string, patience time.Duration) error {
	if _, err := d.watchPage(ctx); isFatal(ctx, err) {
		return err
	}
	d.effects.changes = nil
	// The top document is watched closely, in turns short enough to look at frames and navigations between them.
	for deadline, turn := time.Now().Add(patience), time.Duration(0); ; turn = min(time.Until(deadline), 500*time.Millisecond) {
		shown, _, err := look(ctx, d, wire.PageAwait, wire.Presence{Text: text, Patience: milliseconds(turn)})
		if err == nil && !shown {
			var matches []Match
			matches, err = d.search(ctx, wire.PageLocate, wire.Query{Text: text})
			shown = len(matches) > 0 && matches[0].Score > 0 && !slices.Contains(matches[0].Attrs, "unseen")
		}
		if shown || err != nil {
			return err
		}
		if time.Now().After(deadline) {
			return wire.Errorf(wire.CodeTimeout, "The text %.200q did not appear within %g s. Read the page to see what it shows, or wait again with a longer timeout.", text, patience.Seconds())
		}
	}
}
