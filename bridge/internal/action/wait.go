package action

import (
	"context"
	"slices"
	"time"

	"pillion/bridge/internal/browser"
	"pillion/bridge/internal/outcome"
	"pillion/bridge/internal/policy"
	"pillion/bridge/wire"
)

// Wait lets time pass, and follows what changes meanwhile.
type Wait struct{ Duration time.Duration }

func (Wait) declare(*Driver) declaration {
	return declaration{verb: outcome.Wait, effect: policy.Manage}
}

func (w Wait) take(ctx context.Context, r *run, _ spot) error {
	r.out.Waited = w.Duration
	if _, err := r.watchPage(ctx); isFatal(ctx, err) {
		return err
	}
	r.seen.changes = nil
	// It ends early if the tab or the link goes.
	_, err := awaitTab(ctx, r.Tab, w.Duration, func(browser.State) bool { return false })
	if wire.CodeOf(err) == wire.CodeNoTab {
		return r.unlessResult(err)
	}
	return err
}

// WaitFor waits until the page or one of its frames shows a text.
type WaitFor struct {
	Text    string
	Timeout time.Duration
}

func (WaitFor) declare(*Driver) declaration {
	return declaration{verb: outcome.Wait, effect: policy.Read}
}

func (w WaitFor) take(ctx context.Context, r *run, _ spot) error {
	text, timeout := w.Text, w.Timeout
	r.out.Awaited = text
	if _, err := r.watchPage(ctx); isFatal(ctx, err) {
		return err
	}
	r.seen.changes = nil
	// The top document is watched closely, in turns short enough to look at frames and navigations between them.
	for deadline, turn := time.Now().Add(timeout), time.Duration(0); ; turn = min(time.Until(deadline), 500*time.Millisecond) {
		shown, _, err := look(ctx, r.Driver, wire.PageAwait, wire.Presence{Text: text, Patience: milliseconds(turn)})
		if err == nil && !shown {
			var matches []Match
			matches, err = r.search(ctx, wire.PageLocate, wire.Query{Text: text})
			shown = len(matches) > 0 && matches[0].Score > 0 && !slices.Contains(matches[0].Attrs, "unseen")
		}
		if shown || err != nil {
			return err
		}
		if !time.Now().Before(deadline) {
			return wire.Errorf(wire.CodeTimeout, "The text %.200q did not appear within %g s. Read the page to see what it shows, or wait again with a longer timeout.", text, timeout.Seconds())
		}
	}
}
