package action

import (
	"context"
	"time"

	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/reply/cause"
	"pillion/bridge/internal/tab"
	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/internal/tab/refs"
	"pillion/bridge/wire"
)

const (
	pressAttempts = 4
	// MaxHold is less than a page is given to answer.
	MaxHold = 6 * time.Second
)

// Click presses a target.
type Click struct {
	Target Target
	Right  bool
	// Count is 1 if it is not given.
	Count     int
	Modifiers int
	// Hold is how long the button stays down.
	Hold time.Duration
	// mayPay is set for a step's own press, as against one that works a field.
	mayPay bool
}

func (c Click) count() int { return max(c.Count, 1) }

func (c Click) declare(*Driver) declaration {
	return declaration{verb: "click", reveals: true, effect: policy.Write, target: c.Target, action: "click"}
}

func (c Click) take(ctx context.Context, r *run, at spot) (err error) {
	r.out.Clicks, r.out.Right = c.count(), c.Right
	c.Modifiers, c.mayPay = r.platform().MeantForClick(c.Modifiers), !c.Right
	r.target, err = r.click(ctx, at, c)
	return err
}

// click tries again when the page script saw the press going astray, and kept it from the page.
func (r *run) click(ctx context.Context, target spot, click Click) (refs.Element, error) {
	earlier := r.out.Delivery
	for attempt := 1; ; attempt++ {
		at, err := r.checkActionable(ctx, target, wire.IntentPress)
		if err != nil {
			return at.Element, r.clickUnreadable(ctx, target, click, err)
		}
		if click.mayPay && at.Pays != "" {
			if err := r.checkPayment(ctx, at.Pays); err != nil {
				return at.Element, err
			}
			// The page may have changed while the person was asked.
			click.mayPay = false
			return r.click(ctx, target, click)
		}
		if at.Unreachable {
			before := r.mark()
			r.keep()
			_, err := r.afterInput(ctx, at.Doc, before, true, domInput{r}.gesture(ctx, at, wire.Gesture{ID: at.ID}))
			return at.Element, err
		}
		r.out.Pointer = []wire.Point{at.top}
		if target.Point != nil || r.pointerReaches(ctx, at) {
			settled, err := r.perform(ctx, at.Doc, true, func(with device) error { return with.click(ctx, at, click) })
			dropped := settled.Dropped && at.Doc.Parent == nil && r.usesRealInput()
			if settled.Unheard && !dropped {
				r.out.Delivery = max(earlier, browser.Unknown)
				return at.Element, cause.PressUnheard(r.Label(at.Element))
			} else if err != nil || !settled.Missed && !dropped {
				return at.Element, err
			}
			r.out.Delivery, r.latest = earlier, browser.NotSent
		}
		if attempt == pressAttempts {
			return at.Element, cause.Elusive(r.Label(at.Element))
		}
	}
}

// clickUnreadable still clicks a point in a page that no script may enter, such as an error page.
func (r *run) clickUnreadable(ctx context.Context, target spot, click Click, refusal error) error {
	shrink := r.Notes.Shrink
	if wire.CodeOf(refusal) != wire.CodeNoAccess || target.Point == nil || shrink == 0 || !r.usesRealInput() {
		return refusal
	}
	err := realInput{r}.click(ctx, actionable{top: wire.Point{X: target.Point.X / shrink, Y: target.Point.Y / shrink}}, click)
	r.seen.unreadable = err == nil
	return tab.NeedsDebugger(err, "Clicking here")
}

// pointerReaches moves the pointer into a frame until the frame confirms it. The browser routes input
// to frames by what it last drew, which can lag behind a load or a scroll.
func (r *run) pointerReaches(ctx context.Context, at actionable) bool {
	if at.Doc.Parent == nil || !r.usesRealInput() {
		return true
	}
	for nudge := range 6 {
		point := wire.Point{X: at.top.X + float64(nudge%2)/4, Y: at.top.Y}
		if _, err := r.Send(ctx, mouse("mouseMoved", point, nil)); err != nil {
			return true // The press will meet the same failure, and deal with it.
		}
		if hovered, _, err := tab.CallPage(ctx, r.View, at.Doc, wire.PageHovered, wire.None{}); hovered || err != nil {
			return true
		}
	}
	return false
}

// Hover moves the pointer onto a target.
type Hover struct{ Target Target }

func (h Hover) declare(*Driver) declaration {
	return declaration{verb: "hover", effect: policy.View, target: h.Target}
}

func (h Hover) take(ctx context.Context, r *run, target spot) error {
	at, err := r.checkActionable(ctx, target, wire.IntentHover)
	if err != nil {
		return err
	}
	r.target, r.out.Pointer = at.Element, []wire.Point{at.top}
	wasReal := r.usesRealInput()
	settled, err := r.perform(ctx, at.Doc, !wasReal, func(with device) error { return with.move(ctx, at) })
	// Only real input triggers CSS :hover, so quiet mode turns to it when DOM events reveal nothing.
	if err == nil && !wasReal && !settled.Reacted && !r.Trusted && !r.Shared {
		r.Trusted, r.seen.domEvents = true, false
		return h.take(ctx, r, target)
	}
	return err
}

// Drag presses on one target and releases on another.
type Drag struct {
	From, To Target
	// Offset is where to drop, from the top left corner of To. With none, that is its middle.
	Offset *wire.Point
}

func (d Drag) declare(*Driver) declaration {
	return declaration{verb: "drag", effect: policy.Write, target: d.From, action: "drag"}
}

func (d Drag) take(ctx context.Context, r *run, from spot) error {
	to, err := r.locate(ctx, d.To, "")
	if err != nil {
		return err
	}
	if to.offset = d.Offset; to.Doc == from.Doc {
		to.carrying = from.ID
	}
	start, end, err := r.checkBothEnds(ctx, from, to)
	if err != nil {
		return err
	}
	r.target, r.end, r.out.End.Point, r.out.Pointer = start.Element, end.Element, to.Point, []wire.Point{start.top, end.top}
	_, err = r.perform(ctx, start.Doc, true, func(with device) error { return with.drag(ctx, start, end) })
	return err
}

// checkBothEnds checks each end in turn until neither moves, since bringing one into view may move the other.
func (r *run) checkBothEnds(ctx context.Context, from, to spot) (start, end actionable, err error) {
	for round := range 4 {
		lastStart, lastEnd := start.top, end.top
		if end, err = r.checkActionable(ctx, to, wire.IntentHover); err != nil {
			return start, end, err
		}
		if start, err = r.checkActionable(ctx, from, wire.IntentHover); err != nil {
			return start, end, err
		}
		if round > 0 && end.top == lastEnd && start.top == lastStart && (start.Doc != end.Doc || start.Scroll == end.Scroll) {
			return start, end, nil
		}
	}
	return start, end, cause.DragTooLong
}
