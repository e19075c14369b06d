package action

import (
	"cmp"
	"context"
	"strings"
	"sync"

	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/policy/guard"
	"pillion/bridge/internal/reply/cause"
	"pillion/bridge/internal/reply/outcome"
	"pillion/bridge/internal/session/budget"
	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/internal/tab/refs"
	"pillion/bridge/wire"
)

// Step is one thing to do to a page.
type Step interface {
	// declare says what the step would do, before any of it is done.
	declare(d *Driver) declaration
	// take does it, at the target that the declaration named.
	take(ctx context.Context, r *run, at spot) error
}

// declaration is all that the person's rules need to know of a step.
type declaration struct {
	verb   string
	effect policy.Effect
	target Target
	// prefer is "field" or "scope" when a name should find one.
	prefer string
	// to is the address that the step loads, and from that of a frame which the step answers.
	to, from string
	// action completes "The agent wants to", and detail says more.
	action, detail string
	// reveals marks a step whose effect is what it brings into view, and writes one that gives a field its value.
	reveals, writes bool
	// keepsAsked marks a step after which the tab is still where its last address has led.
	keepsAsked bool
	// prepare checks the rest of the step once it is allowed, before its target is looked for.
	prepare func(context.Context, *run) error
}

// Options apply to one step.
type Options struct {
	// Trusted asks for real input, even in quiet mode.
	Trusted bool
	// Last says that no step follows, so that the wait for this one can bring the changes too.
	Last bool
	// Next is the step that follows, if that is known. Keys must find the focus where a fill had it.
	Next Step
}

// run is a step under way.
type run struct {
	*Driver
	Options
	out outcome.Outcome
	// effect is what the step declared, and was allowed.
	effect policy.Effect
	// target and end are the elements that the step has come to act on.
	target, end refs.Element
	// unnamed is where keys or the wheel went. The history names it, but a reply does not.
	unnamed refs.Element
	// latest is the delivery of the step's latest input, and inputs counts those that may have arrived.
	latest browser.Delivery
	inputs int
	// files are those of an upload.
	files []File
	// kept is set once the tab has been marked as holding this step's work.
	kept bool
}

// Verb names a step's row in the table of steps.
func (d *Driver) Verb(step Step) string { return step.declare(d).verb }

// Do checks a step against the person's rules, takes it, and says what became of it.
func (d *Driver) Do(ctx context.Context, step Step, options Options) outcome.Outcome {
	declared := step.declare(d)
	defer d.BeginStep()()
	r := &run{Driver: d, Options: options, effect: declared.effect, out: outcome.Outcome{Verb: declared.verb, Tab: d.Tab.ID}}
	d.beginTrace(declared)
	r.out.Err = r.do(ctx, step, declared)
	switch {
	case r.out.Delivery == browser.NotSent:
		r.out.Partial = false
	case r.out.Err == nil && r.out.Partial:
		r.out.Err = cmp.Or(d.Unusable(d.Tab.State()), cause.LeftEarly)
	case r.out.Err == nil:
		r.out.Delivery = browser.Sent // Its result was seen.
	}
	if r.out.Err == nil || r.out.Delivery != browser.NotSent {
		r.out.Target.Element, r.out.End.Element = d.Element(r.target), d.Element(r.end)
	}
	d.seen.pointed = r.out.Pointer != nil
	r.out.Trace = r.trace(ctx, declared.target)
	r.noteSaved(r.out.Trace.Aftermath)
	return r.out
}

func (r *run) do(ctx context.Context, step Step, declared declaration) error {
	if !r.effects.Covers(declared.effect) {
		return wire.Errorf(wire.CodeInternal, "Pillion has a bug: this tool does not declare the effect of its %s step, so it was refused.", declared.verb)
	}
	if err := budget.Check(ctx); err != nil {
		return err
	}
	locate := sync.OnceValues(func() (spot, error) { return r.locate(ctx, declared.target, declared.prefer) })
	err := r.Guard.Check(ctx, guard.Need{
		Effect: declared.effect, Page: append(r.Addresses(ctx), declared.from), To: declared.to, Action: declared.action,
		Detail: func() (string, error) {
			at, err := locate()
			if err != nil {
				return "", err
			}
			return r.describeTarget(ctx, at, cmp.Or(declared.detail, declared.to))
		},
	})
	if err == nil && declared.prepare != nil {
		err = declared.prepare(ctx, r)
	}
	if err != nil {
		return err
	}
	if r.Notes.PopupHeld && declared.reveals {
		r.Notes.PopupHeld = false
		r.Guard.AwaitRest(ctx)
	}
	r.Lease.Announce(declared.verb != "wait")
	at, err := locate()
	if err != nil {
		return err
	}
	if declared.effect.Has(policy.Write|policy.Navigate) && !declared.keepsAsked {
		r.Notes.Asked = declared.to
	}
	r.target, r.out.Target.Point = at.Element, at.Point
	return step.take(ctx, r, at)
}

// describeTarget tells the person what a step is for.
func (r *run) describeTarget(ctx context.Context, at spot, detail string) (string, error) {
	if at.isFocus() {
		return detail, nil
	}
	// The step itself reports a target that cannot be used.
	if found, err := r.checkActionable(ctx, at, wire.IntentView); err == nil {
		return strings.TrimSpace("Target: " + found.Role + " “" + found.Name + "”. " + detail), nil
	} else if guard.IsBlocked(err) {
		return "", err
	}
	return detail, nil
}

// Ready also attaches the debugger to a quiet tab for a step that wants real input.
func (r *run) Ready(ctx context.Context) error {
	if r.Trusted {
		if err := r.AttachIfAble(ctx); err != nil {
			return err
		}
	}
	return r.Driver.Ready(ctx)
}

// verdict marks an error as what the page was seen to do with the step's input.
func (r *run) verdict(err error) error {
	r.out.Verdict = true
	return err
}
