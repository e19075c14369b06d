package action

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/reply/cause"
	"pillion/bridge/internal/session/budget"
	"pillion/bridge/internal/tab"
	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/wire"
)

const pollInterval = 50 * time.Millisecond

// Wait lets time pass, and follows what changes meanwhile.
type Wait struct{ Duration time.Duration }

func (Wait) declare(*Driver) declaration {
	return declaration{verb: "wait", effect: policy.Manage}
}

func (w Wait) take(ctx context.Context, r *run, _ spot) error {
	r.out.Waited = w.Duration
	if _, err := r.watchPage(ctx); tab.IsFatal(ctx, err) {
		return err
	}
	r.seen.changes = nil
	// It ends early if the tab or the link goes.
	duration := min(w.Duration, budget.Left(ctx))
	_, err := tab.AwaitState(ctx, r.Tab, duration, func(browser.State) bool { return false })
	if wire.CodeOf(err) == wire.CodeNoTab {
		return r.unlessResult(err)
	} else if err == nil && duration < w.Duration {
		return budget.ErrSpent
	}
	return err
}

// WaitFor waits until the page or one of its frames shows a text or a css: target, or the address holds url:PART.
type WaitFor struct {
	Text string
	// Gone waits for that to be so no longer.
	Gone    bool
	Timeout time.Duration
}

func (WaitFor) declare(*Driver) declaration {
	return declaration{verb: "wait", effect: policy.Read}
}

func (w WaitFor) take(ctx context.Context, r *run, _ spot) error {
	r.out.Awaited, r.out.Gone = w.Text, w.Gone
	if _, err := r.watchPage(ctx); tab.IsFatal(ctx, err) {
		return err
	}
	r.seen.changes = nil
	timeout := min(w.Timeout, budget.Left(ctx))
	// The top document is watched closely, in turns short enough to look at frames and navigations between them.
	for deadline, turn := time.Now().Add(timeout), time.Duration(0); ; turn = min(time.Until(deadline), 500*time.Millisecond) {
		began := time.Now()
		if holds, err := w.holds(ctx, r, turn); err != nil || holds != w.Gone {
			return err
		}
		if isOver := !time.Now().Before(deadline); isOver && timeout < w.Timeout {
			return budget.ErrSpent
		} else if isOver {
			return w.timedOut()
		}
		if err := tab.Sleep(ctx, min(turn, pollInterval)-time.Since(began)); err != nil {
			return err
		}
	}
}

// holds says whether what is awaited is so, after waiting up to a turn for that to be as wanted.
func (w WaitFor) holds(ctx context.Context, r *run, turn time.Duration) (bool, error) {
	if part, isAddress := strings.CutPrefix(w.Text, "url:"); isAddress {
		return w.isAt(ctx, r, strings.TrimSpace(part), turn)
	}
	wanted := lookupOf(w.Text, "")
	if !strings.HasPrefix(w.Text, "css:") {
		presence := wire.Presence{Text: wanted.Text, Timeout: tab.Milliseconds(turn), Gone: w.Gone}
		if shown, _, err := tab.CallTop(ctx, r.View, wire.PageAwait, presence); shown || err != nil {
			return shown, err
		}
	}
	matches, err := r.match(ctx, wanted)
	return slices.ContainsFunc(matches, func(m tab.Match) bool { return m.Score > 0 && !m.Hidden && !slices.Contains(m.Attrs, "unseen") }), err
}

func (w WaitFor) isAt(ctx context.Context, r *run, part string, turn time.Duration) (bool, error) {
	before := r.mark()
	state, err := r.Await(ctx, turn, func(s browser.State) bool { return strings.Contains(s.URL, part) != w.Gone })
	if err == nil && state.Load.Commits != before.Load.Commits {
		err = r.arrive(ctx, before, time.Now().Add(loadLimit))
	}
	// The address of a blocked page is not the session's to probe.
	if err = cmp.Or(err, r.Unusable(state), r.CheckRead(ctx)); err != nil {
		return false, err
	}
	return strings.Contains(state.URL, part), nil
}

func (w WaitFor) timedOut() error {
	subject, failure := "The text", "did not appear"
	if strings.HasPrefix(w.Text, "url:") {
		subject = "The address"
	}
	if w.Gone {
		failure = "did not go"
	}
	return cause.WaitTimedOut(fmt.Sprintf("%s %.200q %s", subject, w.Text, failure), w.Timeout.Seconds())
}
