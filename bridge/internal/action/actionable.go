package action

import (
	"context"
	"time"

	"pillion/bridge/internal/capture"
	"pillion/bridge/internal/reply/cause"
	"pillion/bridge/internal/reply/outcome"
	"pillion/bridge/internal/tab"
	"pillion/bridge/internal/tab/refs"
	"pillion/bridge/wire"
)

// actionable is a target that has passed its checks.
type actionable struct {
	refs.Element
	wire.Actionability
	// top is the point in the top frame, where real input goes; Actionability.Point is in the element's own.
	top wire.Point
}

func onScreen(found wire.Actionability) wire.Point {
	return wire.Point{X: found.Point.X - found.Pan.X, Y: found.Point.Y - found.Pan.Y}
}

func (r *run) checkActionable(ctx context.Context, target spot, intent wire.Intent) (actionable, error) {
	if err := r.Ready(ctx); err != nil {
		return actionable{}, err
	}
	request := wire.ActionabilityRequest{Watch: r.watching(), Intent: intent, Timeout: tab.Milliseconds(tab.ReadyTimeout)}
	if target.Doc != nil {
		request.Offset, request.Carrying, request.Reveal = target.offset, target.carrying, intent == wire.IntentPress
		return r.checkElement(ctx, target.Element, request, tab.ReadyTimeout)
	}
	if target.Point != nil {
		shrink, err := capture.Shrink(ctx, r.View)
		if err != nil {
			return actionable{}, err
		}
		request.Point = &wire.Point{X: target.Point.X / shrink, Y: target.Point.Y / shrink}
	}
	return r.checkInward(ctx, request)
}

// checkElement checks an element, then carries its point out through each frame above it.
func (r *run) checkElement(ctx context.Context, element refs.Element, request wire.ActionabilityRequest, timeout time.Duration) (actionable, error) {
	for deadline := time.Now().Add(timeout); ; {
		request.ID, request.Point, request.Timeout = element.ID, nil, tab.Milliseconds(time.Until(deadline))
		found, _, err := tab.CallPage(ctx, r.View, element.Doc, wire.PageActionability, request)
		if found.Node.Role != "" && found.Node.ID == element.ID {
			element.Node = found.Node
		}
		if err == nil && found.Obstacle != nil && found.Obstacle.Holder != nil {
			if err := r.reveal(ctx, refs.Element{Node: *found.Obstacle.Holder, Doc: element.Doc}); err != nil {
				return actionable{}, err
			}
			request.Reveal = false
			continue
		}
		if err = r.obstacleError(element, element.Doc, found.Obstacle, err); err != nil {
			return actionable{}, err
		}
		r.watch(element.Doc)
		result := actionable{element, found, onScreen(found)}
		for doc := element.Doc; doc.Parent != nil && err == nil; doc = doc.Parent {
			request.ID, request.Point = doc.Owner, new(result.top)
			found, _, err = tab.CallPage(ctx, r.View, doc.Parent, wire.PageActionability, request)
			if err = r.obstacleError(element, doc.Parent, found.Obstacle, err); err == nil {
				r.watch(doc.Parent)
				result.top = onScreen(found)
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
	at, err := r.checkElement(ctx, holder, request, 0)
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

// checkInward follows a point, or the focus, down through frames to what is really there.
func (r *run) checkInward(ctx context.Context, request wire.ActionabilityRequest) (actionable, error) {
	found, doc, err := tab.CallTop(ctx, r.View, wire.PageActionability, request)
	top := onScreen(found)
	for err == nil {
		r.watch(doc)
		if found.Inner == nil {
			break
		}
		child, err := r.FrameIn(ctx, doc, found.Node.ID)
		if err != nil {
			return actionable{}, err
		} else if child == nil && r.MayHideBlockedFrame(doc) {
			return actionable{}, cause.UnknownFrame
		} else if child == nil {
			break
		}
		if request.Point != nil {
			request.Point = found.Inner
		}
		if found, doc, err = tab.CallPage(ctx, r.View, child, wire.PageActionability, request); err != nil {
			return actionable{}, err
		}
	}
	result := actionable{refs.Element{Node: found.Node, Doc: doc}, found, top}
	if err != nil || found.Obstacle == nil || request.Point == nil {
		return result, err
	}
	if found.Obstacle.Kind == wire.ObstacleOffscreen {
		return result, cause.OutsideViewport
	}
	return result, r.obstacleError(result.Element, doc, found.Obstacle, nil)
}

// obstacleError words why an element could not be acted on. The obstacle was reported by the document in.
func (d *Driver) obstacleError(element refs.Element, in *refs.Document, obstacle *wire.Obstacle, err error) error {
	if obstacle != nil && len(obstacle.Meant) > 0 {
		var meant []tab.Match
		for _, node := range obstacle.Meant {
			meant = append(meant, tab.Match{Element: refs.Element{Node: node, Doc: in}})
		}
		obstacle.Meant = nil
		return cause.MayHaveMeant(d.obstacleError(element, in, obstacle, err), d.listMatches(meant))
	}
	if tab.IsReplaced(err) || obstacle != nil && obstacle.Kind == wire.ObstacleStale {
		return cause.Stale(d.Ref(element))
	}
	if err != nil || obstacle == nil {
		return err
	}
	var cover outcome.Element
	if obstacle.Cover != nil {
		cover = d.Element(refs.Element{Node: *obstacle.Cover, Doc: in})
	}
	return cause.Obstacle(d.Element(element), *obstacle, cover)
}
