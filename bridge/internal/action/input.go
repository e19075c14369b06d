package action

import (
	"context"

	"pillion/bridge/internal/action/keys"
	"pillion/bridge/internal/tab"
	"pillion/bridge/wire"
)

// device makes input. There are two: the debugger's real input, and DOM events.
type device interface {
	move(ctx context.Context, at actionable) error
	click(ctx context.Context, at actionable, click Click) error
	drag(ctx context.Context, from, to actionable) error
	keys(ctx context.Context, at actionable, strokes []stroke) error
}

func (r *run) usesRealInput() bool {
	return !r.Shared && r.seen.fallback == nil && (!r.Quiet || r.Trusted)
}

func (r *run) platform() keys.Platform { return keys.Platform(r.Tab.Browser.Profile().Platform) }

// input uses real input where it can, and DOM events where it cannot.
func (r *run) input(use func(device) error) error {
	if r.usesRealInput() {
		before := r.inputs
		err := use(realInput{r})
		if wire.CodeOf(err) != wire.CodeDebugger || r.inputs != before {
			return err
		}
		r.seen.fallback = err
	}
	r.seen.domEvents = true
	return use(domInput{r})
}

type domInput struct{ *run }

func (d domInput) gesture(ctx context.Context, at actionable, gesture wire.Gesture) error {
	_, err := sendPageInput(ctx, d.run, at.Doc, asInput, wire.PageGesture, gesture, always)
	return err
}

func (d domInput) move(ctx context.Context, at actionable) error {
	return d.gesture(ctx, at, wire.Gesture{Point: at.Point})
}

func (d domInput) click(ctx context.Context, at actionable, click Click) error {
	return d.gesture(ctx, at, wire.Gesture{Point: at.Point, Right: click.Right, Clicks: click.count(), Modifiers: click.Modifiers, Hold: tab.Milliseconds(click.Hold)})
}

func (d domInput) drag(ctx context.Context, from, to actionable) error {
	return d.gesture(ctx, from, wire.Gesture{Point: from.Point, To: &to.Point})
}

func (d domInput) keys(ctx context.Context, at actionable, strokes []stroke) error {
	var gesture wire.Gesture
	for _, stroke := range strokes {
		gesture.Keys = append(gesture.Keys, stroke.Key)
	}
	return d.gesture(ctx, at, gesture)
}
