package action

import (
	"context"
	"strings"
	"time"
	"unicode/utf8"

	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/reply/cause"
	"pillion/bridge/internal/session/budget"
	"pillion/bridge/internal/session/progress"
	"pillion/bridge/internal/tab"
	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/wire"
)

const (
	// HandOverWait is how long one call waits for the person.
	HandOverWait = 10 * time.Minute
	maxReason    = 500
)

// HandOver gives the tab to the person until they press Done. For a tab that they have already, it only goes on waiting.
type HandOver struct{ Reason string }

func (HandOver) declare(*Driver) declaration {
	return declaration{verb: "hand_over", effect: policy.Manage}
}

func (h HandOver) take(ctx context.Context, r *run, _ spot) error {
	reason := strings.TrimSpace(h.Reason)
	if reason == "" || utf8.RuneCountInString(reason) > maxReason {
		return wire.Errorf(wire.CodeBadRequest, "Give a reason of 1 to %d characters that tells the person what to do.", maxReason)
	}
	if err := r.Guard.CheckAttended(reason); err != nil {
		return err
	}
	if r.out.Before = r.Overrides(); r.Describes && !r.Tab.State().WithPerson() && r.Guard.CanRead(r.Tab.State().Addresses()...) {
		page, _ := r.signInPage(ctx) // A page that cannot be asked shows no form.
		r.out.SignIn.Met = page.asks()
	}
	// An answer that came after the last call gave up is this call's answer.
	if last := r.Tab.State().HandOver; last == nil || last.Reason != reason {
		if _, err := sendInput(ctx, r, ignoreDialog, wire.SetHandOver, wire.TabHandOver{Tab: r.Tab.ID, HandOver: &wire.HandOver{Reason: reason}}); err != nil {
			return err
		}
	}
	r.record(browser.Sent)
	defer progress.Doing(ctx, "Waiting for the person to press Done")()
	state, err := tab.AwaitState(ctx, r.Tab, min(HandOverWait, budget.Left(ctx)), func(state browser.State) bool { return !state.WithPerson() })
	switch {
	case state.Gone:
		return r.verdict(state.WhyGone())
	case err != nil:
		return r.verdict(cause.HandOverCut(err, r.Tab.ID))
	case state.WithPerson():
		return r.verdict(cause.HandOverPending(r.Tab.ID))
	}
	if err := r.Tab.SetHandOver(ctx, nil); err != nil {
		return err
	}
	if state.HandOver == nil || state.HandOver.Outcome != wire.OutcomeDone {
		return r.verdict(cause.HandOverDeclined(r.Tab.ID))
	}
	_, r.out.Arrival.URL = r.Guard.Redact("", r.Tab.State().Addresses()...)
	return nil
}
