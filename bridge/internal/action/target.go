package action

import (
	"context"
	"strings"
	"time"

	"pillion/bridge/internal/refs"
	"pillion/bridge/internal/reply"
	"pillion/bridge/wire"
)

// Target says where a step acts. Its zero value is the focus.
type Target struct {
	ref, name *string
	point     *wire.Point
}

// Ref is the element with a ref, such as ref_12.
func Ref(text string) Target { return Target{ref: &text} }

// Named is a ref, css:SELECTOR, or a visible name.
func Named(text string) Target { return Target{name: &text} }

// At is a point of the screenshot.
func At(point wire.Point) Target { return Target{point: &point} }

// spot is a Target that has been found: an element, or a point, or with neither, the focus.
type spot struct {
	refs.Element
	Point *wire.Point
}

func (s spot) isFocus() bool { return s.Doc == nil && s.Point == nil }

// locate finds a target. Prefer is "field" when the step needs one.
func (r *run) locate(ctx context.Context, target Target, prefer string) (found spot, err error) {
	switch {
	case target.ref != nil:
		found.Element, err = r.ByRef(ctx, *target.ref)
	case target.name != nil:
		found.Element, err = r.byName(ctx, strings.TrimSpace(*target.name), prefer)
	default:
		found.Point = target.point
	}
	return found, err
}

func (r *run) byName(ctx context.Context, name, prefer string) (refs.Element, error) {
	if name == "" || len(name) > 2000 {
		return refs.Element{}, wire.Errorf(wire.CodeBadRequest, "A target is ref_12, css:SELECTOR or a visible name, of 1 to 2,000 characters.")
	}
	// A bare number that was never a ref is a name, such as a day in a calendar.
	if ref, isRef := refs.Parse(name); isRef && (ref <= r.notes.Refs.Last || strings.Contains(strings.ToLower(name), "ref")) {
		return r.ByRef(ctx, name)
	}
	if err := r.ready(ctx); err != nil {
		return refs.Element{}, err
	}
	return r.findOne(ctx, wire.Query{Text: name, Prefer: prefer}, readyTimeout)
}

func (d *Driver) findOne(ctx context.Context, query wire.Query, timeout time.Duration) (refs.Element, error) {
	for deadline := time.Now().Add(timeout); ; {
		matches, err := d.search(ctx, wire.PageLocate, query)
		if err != nil {
			return refs.Element{}, err
		}
		if len(matches) > 0 && matches[0].Score > 0 {
			rivals := 1
			for rivals < len(matches) && matches[rivals].Score == matches[0].Score {
				rivals++
			}
			if rivals > 1 {
				return refs.Element{}, wire.Errorf(wire.CodeTarget, "%.200q is ambiguous. Use the ref of one of these:%s", query.Text, d.listMatches(matches[:rivals]))
			}
			return matches[0].Element, nil
		}
		if time.Now().After(deadline) {
			near := " Read the page, or use find, to see what it holds."
			if len(matches) > 0 {
				near = " Near matches:" + d.listMatches(matches)
			}
			return refs.Element{}, wire.Errorf(wire.CodeTarget, "%.200q was not found.%s", query.Text, near)
		}
		if err := sleep(ctx, 50*time.Millisecond); err != nil {
			return refs.Element{}, err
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
