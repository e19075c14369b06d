package action

import (
	"context"
	"fmt"
	"strings"
	"time"

	"pillion/bridge/internal/reply"
	"pillion/bridge/wire"
)

// Resolve turns a step's target into an element: a ref, css:SELECTOR, or a visible name.
// Prefer is "field" or "option" when the step needs one.
func (d *Driver) Resolve(ctx context.Context, target, prefer string) (Element, error) {
	target = strings.TrimSpace(target)
	if target == "" || len(target) > 2000 {
		return Element{}, wire.Errorf(wire.CodeBadRequest, "A target is ref_12, css:SELECTOR or a visible name, of 1 to 2,000 characters.")
	}
	// A bare number that was never a ref is a name, such as a day in a calendar.
	if ref, isRef := ParseRef(target); isRef && (ref <= d.memo.lastRef || strings.Contains(strings.ToLower(target), "ref")) {
		return d.ByRef(ctx, target)
	}
	if err := d.ready(ctx); err != nil {
		return Element{}, err
	}
	return d.locate(ctx, wire.Query{Text: target, Prefer: prefer}, readyPatience)
}

func (d *Driver) locate(ctx context.Context, query wire.Query, patience time.Duration) (Element, error) {
	for deadline := time.Now().Add(patience); ; {
		matches, err := d.search(ctx, wire.PageLocate, query)
		if err != nil {
			return Element{}, err
		}
		if len(matches) > 0 && matches[0].Score > 0 {
			rivals := 1
			for rivals < len(matches) && matches[rivals].Score == matches[0].Score {
				rivals++
			}
			if rivals > 1 {
				return Element{}, wire.Errorf(wire.CodeTarget, "%.200q is ambiguous, so nothing was done. Use the ref of one of these:%s", query.Text, d.listMatches(matches[:rivals]))
			}
			return matches[0].Element, nil
		}
		if time.Now().After(deadline) {
			near := " Read the page, or use find, to see what it holds."
			if len(matches) > 0 {
				near = " Near matches:" + d.listMatches(matches)
			}
			return Element{}, wire.Errorf(wire.CodeTarget, "%.200q was not found.%s", query.Text, near)
		}
		if err := sleep(ctx, 50*time.Millisecond); err != nil {
			return Element{}, err
		}
	}
}

func (d *Driver) listMatches(matches []Match) (list string) {
	for _, match := range matches[:min(len(matches), 8)] {
		list += "\n- " + d.Label(match.Element)
		if match.Context != "" {
			list += " in " + reply.Quote(match.Context)
		}
	}
	return list
}

func sleep(ctx context.Context, duration time.Duration) error {
	select {
	case <-time.After(duration):
		return nil
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

// Target is where to act: an element, or a point of the screenshot, or with neither, the focus.
type Target struct {
	Element Element
	Point   *wire.Point
}

// aimed is a target that has passed its checks.
type aimed struct {
	Element
	wire.Aim
	// top is the point in the top frame, where real input goes; Aim.Point is in the element's own.
	top wire.Point
}

func (d *Driver) aim(ctx context.Context, target Target, intent wire.Intent) (aimed, error) {
	if err := d.ready(ctx); err != nil {
		return aimed{}, err
	}
	request := wire.AimRequest{Watch: wire.Watch{Watch: d.effects.watch}, Intent: intent, Patience: milliseconds(readyPatience)}
	if target.Element.doc != nil {
		return d.aimAtElement(ctx, target.Element, request)
	}
	if target.Point != nil {
		shrink, err := d.shrink(ctx)
		if err != nil {
			return aimed{}, err
		}
		request.Point = &wire.Point{X: target.Point.X / shrink, Y: target.Point.Y / shrink}
	}
	return d.aimInward(ctx, request)
}

// aimAtElement checks an element, then carries its point out through each frame above it.
func (d *Driver) aimAtElement(ctx context.Context, element Element, request wire.AimRequest) (aimed, error) {
	for deadline := time.Now().Add(readyPatience); ; {
		request.ID, request.Point, request.Patience = element.ID, nil, milliseconds(time.Until(deadline))
		aim, _, err := ask(ctx, d, element.doc, wire.PageAim, request)
		if aim.Node.Role != "" && aim.Node.ID == element.ID {
			element.Node = aim.Node
		}
		if err = d.refusal(element, element.doc, aim.Obstacle, err); err != nil {
			return aimed{}, err
		}
		d.watch(element.doc)
		result := aimed{element, aim, aim.Point}
		for doc := element.doc; doc.parent != nil && err == nil; doc = doc.parent {
			request.ID, request.Point = doc.owner, new(result.top)
			aim, _, err = ask(ctx, d, doc.parent, wire.PageAim, request)
			if err = d.refusal(element, doc.parent, aim.Obstacle, err); err == nil {
				d.watch(doc.parent)
				result.top = aim.Point
			}
		}
		if wire.CodeOf(err) != wire.CodeTarget || time.Now().After(deadline) {
			return result, err
		}
	}
}

// aimInward follows a point, or the focus, down through frames to what is really there.
func (d *Driver) aimInward(ctx context.Context, request wire.AimRequest) (aimed, error) {
	aim, doc, err := look(ctx, d, wire.PageAim, request)
	top := aim.Point
	for err == nil {
		d.watch(doc)
		if aim.Inner == nil {
			break
		}
		child, err := d.frameIn(ctx, doc, aim.Node.ID)
		if err != nil {
			return aimed{}, err
		} else if child == nil && !d.guard.Rules().Open() {
			return aimed{}, errUnknownFrame
		} else if child == nil {
			break
		}
		if request.Point != nil {
			request.Point = aim.Inner
		}
		if aim, doc, err = ask(ctx, d, child, wire.PageAim, request); err != nil {
			return aimed{}, err
		}
	}
	result := aimed{Element{aim.Node, doc}, aim, top}
	if err != nil || aim.Obstacle == nil || request.Point == nil {
		return result, err
	}
	if aim.Obstacle.Kind == wire.HindranceOffscreen {
		return result, errOutside
	}
	return result, d.refusal(result.Element, doc, aim.Obstacle, nil)
}

var errOutside = wire.Errorf(wire.CodeTarget, "That point is outside the viewport, so nothing was done. Take a screenshot to see its size, and scroll to reach more.")

// refusal words why an element could not be acted on. The obstacle was reported by the document in.
func (d *Driver) refusal(element Element, in *document, obstacle *wire.Obstacle, err error) error {
	if isReplaced(err) || obstacle != nil && obstacle.Kind == wire.HindranceStale {
		return staleError(d.Ref(element))
	}
	if err != nil || obstacle == nil {
		return err
	}
	quoted := make([]string, len(obstacle.Details))
	for i, detail := range obstacle.Details {
		quoted[i] = reply.Quote(reply.Cut(detail, 60))
	}
	details := strings.Join(quoted, ", ")
	code, words := wire.CodeTarget, "cannot be used"
	switch obstacle.Kind {
	case wire.HindranceHidden:
		words = "is hidden, so nothing was done. Open or hover whatever reveals it first"
	case wire.HindranceDisabled:
		words = "is disabled, so nothing was done. Something else on the page may have to be filled or chosen first"
	case wire.HindranceCovered:
		words = fmt.Sprintf("is covered by %s, so nothing was done. Close or answer that first", d.Label(Element{*obstacle.Cover, in}))
	case wire.HindranceMoving:
		words = "kept moving for 2 s, so nothing was done. Wait for it to stop, or use coordinates"
	case wire.HindranceOffscreen:
		words = "is hidden outside the viewport, where no scrolling reaches it, so nothing was done. Open whatever reveals it first"
	case wire.HindranceReadOnly:
		words = "is read-only, so nothing was done. Click it: it may open a picker"
	case wire.HindranceNoField:
		words = "is not a field, so nothing was done. Use the ref of the field itself"
	case wire.HindranceFileInput:
		words = "is a file input. Upload to it instead"
	case wire.HindranceOneFile:
		words = "takes one file at a time, so none was given"
	case wire.HindranceNoOption:
		code, words = wire.CodeValue, "has no such option, and is unchanged. It offers "+details
	case wire.HindranceAmbiguous:
		code, words = wire.CodeValue, "is unchanged, because that value is ambiguous. It fits "+details
	case wire.HindranceFormat:
		code, words = wire.CodeValue, "cannot hold that value, and is unchanged. It takes "+details
	case wire.HindranceTooLong:
		code, words = wire.CodeValue, "is unchanged, because the value is too long. Its most characters are "+details
	}
	return wire.Errorf(code, "%s %s.", d.Label(element), words)
}
