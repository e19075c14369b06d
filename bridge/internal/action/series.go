package action

import (
	"context"

	"pillion/bridge/internal/browser"
	"pillion/bridge/internal/outcome"
	"pillion/bridge/internal/refs"
	"pillion/bridge/wire"
)

// A field's round trip costs more than its work in the page. So fills that follow each other share one request,
// which the page ends at the first that starts anything.

// maxFollowerValue keeps a long text from being sent again with each fill before it.
const maxFollowerValue = 1000

// series is the fills after a first one.
type series struct {
	fills []Fill
	// endsCall says that no step follows the last of them.
	endsCall bool

	before mark
	// begun are those that the page came to, or may have.
	begun []follower
	// mustCheck is set if something has loaded since they began, and may have undone them.
	mustCheck bool
}

// follower is a fill that goes along with an earlier one.
type follower struct {
	field   refs.Element
	request wire.FillRequest
	// digits are the tab's Notes.Digits after it.
	digits string

	delivery  browser.Delivery
	answer    wire.Filled
	lost      error
	overtaken bool
}

// DoFills is Do for the first fill, and for as many of the others as can share its request. It returns an outcome for
// each that was taken or may have been, so there can be more after one that failed.
func (d *Driver) DoFills(ctx context.Context, fills []Fill, options Options) []outcome.Outcome {
	s, declared := &series{fills: fills[1:], endsCall: options.Last}, fills[0].declare(d)
	options.Last = options.Last && len(fills) == 1
	outcomes := []outcome.Outcome{d.conduct(ctx, declared, options, func(r *run) error {
		r.series = s
		return r.do(ctx, fills[0], declared)
	})}
	for i, next := range s.begun {
		options.Last = next.request.Report
		outcomes = append(outcomes, d.conduct(ctx, s.fills[i].declare(d), options, func(r *run) error { return r.catchUp(ctx, s, next) }))
	}
	return outcomes
}

// followers lists the next fills for which the checks of this step hold too: the same effect in the same document,
// with no question to the person.
func (r *run) followers(first wire.FillRequest) (list []follower) {
	if r.series == nil || first.Card || r.target.Doc.Parent != nil || r.guard.Rules().Actions != wire.AccessAllow || !r.Tab.Browser.Profile().Leases {
		return nil
	}
	digits, isCard := r.notes.Digits, false
	for i, fill := range r.series.fills {
		field := r.knownField(fill.Target)
		if digits, isCard = addDigits(fill.continued(digits), fill.Value); isCard || field.Doc != r.target.Doc || len(fill.Value) > maxFollowerValue {
			break
		}
		request := wire.FillRequest{Watch: first.Watch, ID: field.ID, Value: fill.Value}
		request.Report = r.series.endsCall && i == len(r.series.fills)-1
		list = append(list, follower{field: field, request: request, digits: digits})
	}
	return list
}

// knownField is zero for a target that only the page can find.
func (r *run) knownField(target Target) (field refs.Element) {
	if target.name == nil {
		return field
	}
	if ref, isRef := namedRef(*target.name); isRef {
		field, _ = r.notes.Refs.Find(ref)
	}
	return field
}

// fillFirst is fill for a step's first request, which takes its followers along.
func (r *run) fillFirst(ctx context.Context, first wire.FillRequest) (wire.Filled, error) {
	s, followers, requests := r.series, r.followers(first), []wire.FillRequest{first}
	if followers == nil {
		return r.fill(ctx, first)
	}
	for _, next := range followers {
		requests = append(requests, next.request)
	}
	s.before = r.mark()
	answer, lost := r.giveSeries(ctx, requests)
	if answer == nil {
		for _, next := range followers {
			next.delivery, next.lost = browser.Unknown, lost
			s.begun = append(s.begun, next)
		}
		return wire.Filled{}, r.judge(ctx, s.before, first, wire.Filled{}, lost)
	}
	if len(answer.Earlier) == 0 {
		return answer.Latest, r.judge(ctx, s.before, first, answer.Latest, lost)
	}
	s.share(followers, *answer, lost)
	r.overtaken = true
	s.mustCheck = hasSettled(answer.Latest) && !answer.Latest.Settled.Leaving && r.awaitUnseen(ctx, s.before)
	return answer.Earlier[0], r.judge(ctx, s.before, first, answer.Earlier[0], nil)
}

// awaitUnseen waits for scripts and frames, and reports whether there were any. The page cannot see those begin to
// load, so it has not waited for them between two fills. Whatever stops this wait stops the checks after it too.
func (r *run) awaitUnseen(ctx context.Context, before mark) bool {
	if scripts, _ := r.scriptsSince(before); scripts == 0 && r.Tab.State().FrameEvents == before.FrameEvents {
		return false
	}
	_ = r.awaitCode(ctx, r.target.Doc, before, wire.Settled{})
	_ = r.awaitFrames(ctx, before)
	return true
}

// share gives each follower that the page came to its part of the answer.
func (s *series) share(followers []follower, answer wire.FilledSeries, lost error) {
	s.begun = followers[:min(len(followers), len(answer.Earlier))]
	for i := range s.begun {
		next := &s.begun[i]
		next.delivery, next.overtaken = browser.Sent, i+1 < len(answer.Earlier)
		if next.overtaken {
			next.answer = answer.Earlier[i+1]
		} else {
			next.answer, next.lost = answer.Latest, lost
		}
	}
}

// catchUp finishes a fill that has gone to the page already. So it makes no check that could call it not sent.
func (r *run) catchUp(ctx context.Context, s *series, next follower) error {
	r.target, r.overtaken, r.notes.Digits, r.last.before = next.field, next.overtaken, next.digits, s.before
	r.record(next.delivery)
	if err := r.judge(ctx, s.before, next.request, next.answer, next.lost); err != nil || !s.mustCheck {
		return err
	}
	next.request.Check = true
	_, err := r.fill(ctx, next.request)
	return r.unlessResult(err)
}
