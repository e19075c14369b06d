package action

import (
	"context"
	"slices"
	"strings"
	"time"

	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/reply/cause"
	"pillion/bridge/internal/reply/outcome"
	"pillion/bridge/internal/tab"
	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/internal/tab/refs"
	"pillion/bridge/wire"
)

const (
	// eventTimeout is how long the browser may take to announce what a page has begun.
	eventTimeout      = 2 * time.Second
	frameEventTimeout = 500 * time.Millisecond
	resourceTimeout   = 3 * time.Second
	downloadTimeout   = 10 * time.Second
)

// mark is the moment before an action.
type mark struct {
	browser.State
	requests int
}

func (d *Driver) mark() mark { return mark{d.Tab.State(), d.Tab.RequestCount()} }

// keep records that the tab may now hold somebody's work.
func (r *run) keep() {
	r.Notes.UnusedAt = 0
	if !r.kept && r.effect.Has(policy.Write) {
		r.kept = true
		browser.Notify(r.Lease, wire.NoteTab, wire.TabNote{Tab: r.Tab.ID, Unsaved: new(true)})
	}
	r.KeepOpen()
}

// noteSaved lets the tab be closed again, if a press has had the site take something, or has led to another page.
// A request that a drag or a new value caused may have saved only part of the work.
func (r *run) noteSaved(after outcome.Aftermath) {
	isSaved := after.Posted && after.Fault == "" && !after.Unanswered || after.Moved
	if r.kept && r.last.presses && isSaved {
		browser.Notify(r.Lease, wire.NoteTab, wire.TabNote{Tab: r.Tab.ID, Unsaved: new(false)})
	}
}

// KeepOpen has the tab stay when its session ends.
func (d *Driver) KeepOpen() {
	if !d.Tab.State().Keep {
		browser.Notify(d.Lease, wire.NoteTab, wire.TabNote{Tab: d.Tab.ID, Keep: true})
	}
}

// watchPage starts following the top document, for a step that has no target.
func (r *run) watchPage(ctx context.Context) (*refs.Document, error) {
	if err := r.Ready(ctx); err != nil {
		return nil, err
	}
	_, doc, err := tab.CallTop(ctx, r.View, wire.PageWatch, wire.Watch{Watch: r.seen.watch, Resume: r.out.Verb == "wait"})
	if err == nil {
		r.watch(doc)
	}
	return doc, err
}

func (r *run) watch(doc *refs.Document) {
	if !slices.Contains(r.seen.watched, doc) {
		r.seen.watched = append(r.seen.watched, doc)
	}
}

// perform gives input, and waits for what it started.
func (r *run) perform(ctx context.Context, doc *refs.Document, grace bool, use func(device) error) (wire.Settled, error) {
	before := r.mark()
	r.keep()
	return r.afterInput(ctx, doc, before, grace, r.input(use))
}

// afterInput takes a dialog, a navigation or the tab's closing for what they are: results of the input, if any was sent.
func (r *run) afterInput(ctx context.Context, doc *refs.Document, before mark, grace bool, inputErr error) (wire.Settled, error) {
	r.seen.acted = r.seen.acted || r.out.Delivery != browser.NotSent
	switch {
	case inputErr != nil && r.latest == browser.NotSent && tab.IsReplaced(inputErr):
		return wire.Settled{}, cause.ReplacedBefore
	case inputErr != nil && r.latest == browser.NotSent:
		return wire.Settled{}, inputErr
	case inputErr != nil && wire.CodeOf(inputErr) != wire.CodeNavigated:
		return wire.Settled{}, r.unlessResult(inputErr)
	}
	return r.settle(ctx, doc, before, grace, nil)
}

// settle waits in the page, unless known is its answer already, and then for what only the browser can see.
func (r *run) settle(ctx context.Context, doc *refs.Document, before mark, grace bool, known *wire.Settled) (settled wire.Settled, err error) {
	if known != nil {
		settled = *known
	} else {
		settled, _, err = tab.CallPage(ctx, r.View, doc, wire.PageSettle, r.settling(grace))
	}
	if settled.Missed {
		return settled, nil
	}
	if tab.IsReplaced(err) {
		settled.Leaving, err = true, nil
	}
	r.absorb(doc, settled)
	for _, wait := range []func(context.Context, *refs.Document, mark, wire.Settled) error{r.awaitParents, r.awaitCode, r.awaitNavigation, r.awaitTabs, r.awaitDownloads} {
		if err == nil {
			err = wait(ctx, doc, before, settled)
		}
	}
	return settled, r.unlessResult(err)
}

func (r *run) settling(grace bool) wire.SettleRequest {
	return wire.SettleRequest{Grace: grace, Report: r.Last, ExpectedText: r.last.wantsText}
}

func (r *run) absorb(doc *refs.Document, settled wire.Settled) {
	r.last.absorb(doc, settled)
	e := &r.seen
	e.unfollowed = merged(e.unfollowed, settled.Unfollowed, doc != r.last.doc)
	e.busy, e.reacted = merged(e.busy, settled.Busy, doc != r.last.doc), e.reacted || settled.Reacted
	e.events = append(e.events, settled.Events...)
	if e.changes == nil {
		e.changes = map[*refs.Document]*wire.Changes{}
	}
	e.changes[doc] = settled.Changes
	r.Notes.PopupHeld = r.Notes.PopupHeld || count(settled, wire.ActionEventHeld) > 0
	if count(settled, wire.ActionEventObjected) > 0 {
		r.Notes.HeldBack = doc
	}
}

// merged keeps what the step's own document said when another has nothing to add.
func merged(earlier, now []string, keepsEarlier bool) []string {
	if keepsEarlier {
		return slices.Compact(slices.Concat(earlier, now))
	}
	return now
}

func count(settled wire.Settled, kinds ...wire.ActionEventKind) (n int) {
	for _, event := range settled.Events {
		if slices.Contains(kinds, event.Kind) {
			n++
		}
	}
	return n
}

func (r *run) settleAgain(ctx context.Context, doc *refs.Document) error {
	settled, _, err := tab.CallPage(ctx, r.View, doc, wire.PageSettle, r.settling(false))
	if err == nil {
		r.absorb(doc, settled)
	} else if tab.IsFatal(ctx, err) {
		return err
	}
	return nil
}

// awaitParents lets the documents above a frame react to its messages.
func (r *run) awaitParents(ctx context.Context, doc *refs.Document, _ mark, _ wire.Settled) error {
	for ; doc.Parent != nil; doc = doc.Parent {
		if err := r.settleAgain(ctx, doc.Parent); err != nil {
			return err
		}
	}
	return nil
}

// awaitCode waits for scripts that the action began to load, as a lazy route does. A page cannot see import() start.
func (r *run) awaitCode(ctx context.Context, doc *refs.Document, before mark, settled wire.Settled) error {
	seen := 0
	for round := 0; round < 3 && !settled.Leaving; round++ {
		all, _ := r.scriptsSince(before)
		if all == seen || r.Tab.State().Load.Starts != before.Load.Starts {
			return nil
		}
		seen = all
		isLoaded := func(browser.State) bool { _, pending := r.scriptsSince(before); return pending == 0 }
		if state, err := r.Await(ctx, resourceTimeout, isLoaded); err != nil {
			return err
		} else if !isLoaded(state) {
			r.seen.busy = append(r.seen.busy, "a script that is loading")
			return nil
		}
		// The script runs a moment after its last byte.
		if _, _, err := tab.CallPage(ctx, r.View, doc, wire.PageFrame, wire.None{}); tab.IsFatal(ctx, err) {
			return err
		}
		if err := r.settleAgain(ctx, doc); err != nil {
			return err
		}
	}
	return nil
}

func (r *run) scriptsSince(before mark) (all, pending int) {
	for _, request := range r.Tab.RequestsSince(before.requests) {
		if request.Type == "Script" {
			if all++; !request.Done {
				pending++
			}
		}
	}
	return all, pending
}

func (r *run) awaitNavigation(ctx context.Context, doc *refs.Document, before mark, settled wire.Settled) error {
	began := func(s browser.State) bool {
		return s.Load.Starts != before.Load.Starts || s.Load.Commits != before.Load.Commits || doc.Parent != nil && s.FrameEvents != before.FrameEvents
	}
	state := r.Tab.State()
	if settled.Leaving {
		var err error
		if state, err = r.Await(ctx, eventTimeout, began); err != nil {
			return err
		}
	}
	if state.Load.Starts != before.Load.Starts || state.Load.Commits != before.Load.Commits {
		return r.arrive(ctx, before, time.Now().Add(loadLimit))
	}
	if doc.Parent != nil && settled.Leaving {
		r.seen.reloaded = doc
	}
	return r.awaitFrames(ctx, doc, before, settled)
}

// awaitFrames waits for those that the step loads, and then for what their page does when they have.
func (r *run) awaitFrames(ctx context.Context, doc *refs.Document, before mark, settled wire.Settled) error {
	began := func(s browser.State) bool { return s.FrameEvents != before.FrameEvents }
	if settled.LoadsFrame {
		if _, err := r.Await(ctx, frameEventTimeout, began); err != nil {
			return err
		}
	}
	if !began(r.Tab.State()) {
		return nil
	}
	isLoaded := func(s browser.State) bool { return s.LoadingFrames <= before.LoadingFrames }
	state, err := r.Await(ctx, resourceTimeout, isLoaded)
	if r.seen.reloaded == doc {
		doc = doc.Parent
	}
	if err == nil {
		_, _, err = tab.CallPage(ctx, r.View, doc, wire.PageFrame, wire.None{})
	}
	if tab.IsFatal(ctx, err) {
		return err
	}
	if err = r.settleAgain(ctx, doc); !isLoaded(state) {
		r.seen.busy = append(r.seen.busy, "a frame that is loading")
	}
	return err
}

func (r *run) awaitTabs(ctx context.Context, _ *refs.Document, before mark, settled wire.Settled) error {
	expected := count(settled, wire.ActionEventOpened, wire.ActionEventPopup, wire.ActionEventWindow)
	if expected == 0 {
		return nil
	}
	_, err := r.Await(ctx, eventTimeout, func(s browser.State) bool { return s.Opened >= before.Opened+expected })
	return err
}

func (r *run) awaitDownloads(ctx context.Context, _ *refs.Document, before mark, settled wire.Settled) error {
	expected := r.filesAskedFor(before, settled)
	if load := r.Tab.State().Load; load.Failures != before.Load.Failures && load.Error == browser.Aborted {
		expected = max(expected, 1)
	}
	if _, err := r.Await(ctx, eventTimeout, func(s browser.State) bool {
		return s.Downloads+s.Withheld >= before.Downloads+before.Withheld+expected
	}); err != nil {
		return err
	}
	if r.Tab.State().Downloads == before.Downloads {
		return nil
	}
	_, err := r.Await(ctx, downloadTimeout, func(s browser.State) bool { return s.Saving <= before.Saving })
	return err
}

// filesAskedFor counts addresses, since one click can be heard of as a link's and as a navigation.
func (r *run) filesAskedFor(before mark, settled wire.Settled) int {
	addresses := map[string]bool{}
	for _, event := range settled.Events {
		if event.Kind == wire.ActionEventDownload {
			addresses[event.Text] = true
		}
	}
	for _, request := range r.Tab.RequestsSince(before.requests) {
		if request.Type == "Document" && strings.HasPrefix(strings.ToLower(request.Header("Content-Disposition")), "attachment") {
			addresses[request.URL] = true
		}
	}
	return len(addresses)
}
