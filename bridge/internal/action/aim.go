package action

import (
	"context"
	"time"

	"pillion/bridge/internal/reply/outcome"
	"pillion/bridge/internal/tab/refs"
	"pillion/bridge/wire"
)

// aimed is a target that has passed its checks.
type aimed struct {
	refs.Element
	wire.Actionability
	// top is the point in the top frame, where real input goes; Actionability.Point is in the element's own.
	top wire.Point
}

func onScreen(aim wire.Actionability) wire.Point {
	return wire.Point{X: aim.Point.X - aim.Pan.X, Y: aim.Point.Y - aim.Pan.Y}
}

func (r *run) aim(ctx context.Context, target spot, intent wire.Intent) (aimed, error) {
	if err := r.ready(ctx); err != nil {
		return aimed{}, err
	}
	request := wire.ActionabilityRequest{Watch: r.watching(), Intent: intent, Timeout: milliseconds(readyTimeout)}
	if target.Doc != nil {
		request.Offset, request.Carrying, request.Reveal = target.offset, target.carrying, intent == wire.IntentPress
		return r.aimAtElement(ctx, target.Element, request, readyTimeout)
	}
	if target.Point != nil {
		shrink, err := r.shrink(ctx)
		if err != nil {
			return aimed{}, err
		}
		request.Point = &wire.Point{X: target.Point.X / shrink, Y: target.Point.Y / shrink}
	}
	return r.aimInward(ctx, request)
}

// aimAtElement checks an element, then carries its point out through each frame above it.
func (r *run) aimAtElement(ctx context.Context, element refs.Element, request wire.ActionabilityRequest, timeout time.Duration) (aimed, error) {
	for deadline := time.Now().Add(timeout); ; {
		request.ID, request.Point, request.Timeout = element.ID, nil, milliseconds(time.Until(deadline))
		aim, _, err := ask(ctx, r.Driver, element.Doc, wire.PageActionability, request)
		if aim.Node.Role != "" && aim.Node.ID == element.ID {
			element.Node = aim.Node
		}
		if err == nil && aim.Obstacle != nil && aim.Obstacle.Holder != nil {
			if err := r.reveal(ctx, refs.Element{Node: *aim.Obstacle.Holder, Doc: element.Doc}); err != nil {
				return aimed{}, err
			}
			request.Reveal = false
			continue
		}
		if err = r.obstacleError(element, element.Doc, aim.Obstacle, err); err != nil {
			return aimed{}, err
		}
		r.watch(element.Doc)
		result := aimed{element, aim, onScreen(aim)}
		for doc := element.Doc; doc.Parent != nil && err == nil; doc = doc.Parent {
			request.ID, request.Point = doc.Owner, new(result.top)
			aim, _, err = ask(ctx, r.Driver, doc.Parent, wire.PageActionability, request)
			if err = r.obstacleError(element, doc.Parent, aim.Obstacle, err); err == nil {
				r.watch(doc.Parent)
				result.top = onScreen(aim)
			}
		}
		if wire.CodeOf(err) != wire.CodeTarget || time.Now().After(deadline) {
			return result, err
		}
	}
}

// reveal rests the pointer on an element, since pages show some controls only then. That is not yet the step's input.
func (r *run) reveal(ctx context.Context, holder refs.Element) error {
	request := wire.ActionabilityRequest{Watch: wire.Watch{Watch: r.seen.watch}, Intent: wire.IntentHover}
	at, err := r.aimAtElement(ctx, holder, request, 0)
	if err == nil {
		delivery, latest, inputs := r.out.Delivery, r.latest, r.inputs
		err = r.input(func(with device) error { return with.move(ctx, at) })
		r.out.Delivery, r.latest, r.inputs = delivery, latest, inputs
	}
	if wire.CodeOf(err) == wire.CodeTarget {
		return nil // What it would have revealed is then reported as hidden.
	}
	return err
}

// aimInward follows a point, or the focus, down through frames to what is really there.
func (r *run) aimInward(ctx context.Context, request wire.ActionabilityRequest) (aimed, error) {
	aim, doc, err := look(ctx, r.Driver, wire.PageActionability, request)
	top := onScreen(aim)
	for err == nil {
		r.watch(doc)
		if aim.Inner == nil {
			break
		}
		child, err := r.frameIn(ctx, doc, aim.Node.ID)
		if err != nil {
			return aimed{}, err
		} else if child == nil && r.mayHideClosedFrame(doc) {
			return aimed{}, errUnknownFrame
		} else if child == nil {
			break
		}
		if request.Point != nil {
			request.Point = aim.Inner
		}
		if aim, doc, err = ask(ctx, r.Driver, child, wire.PageActionability, request); err != nil {
			return aimed{}, err
		}
	}
	result := aimed{refs.Element{Node: aim.Node, Doc: doc}, aim, top}
	if err != nil || aim.Obstacle == nil || request.Point == nil {
		return result, err
	}
	if aim.Obstacle.Kind == wire.ObstacleOffscreen {
		return result, errOutside
	}
	return result, r.obstacleError(result.Element, doc, aim.Obstacle, nil)
}

var errOutside = wire.Errorf(wire.CodeTarget, "That point is outside the viewport. Take a screenshot to see its size, and scroll to reach more.")

// obstacleError words why an element could not be acted on. The obstacle was reported by the document in.
func (d *Driver) obstacleError(element refs.Element, in *refs.Document, obstacle *wire.Obstacle, err error) error {
	if isReplaced(err) || obstacle != nil && obstacle.Kind == wire.ObstacleStale {
		return staleError(d.Ref(element))
	}
	if err != nil || obstacle == nil {
		return err
	}
	var cover outcome.Element
	if obstacle.Cover != nil {
		cover = d.element(refs.Element{Node: *obstacle.Cover, Doc: in})
	}
	return outcome.ObstacleError(d.element(element), *obstacle, cover)
}
