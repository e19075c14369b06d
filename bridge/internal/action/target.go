package action

import (
	"context"
	"slices"
	"strings"
	"time"

	"pillion/bridge/internal/reply"
	"pillion/bridge/internal/reply/cause"
	"pillion/bridge/internal/tab"
	"pillion/bridge/internal/tab/refs"
	"pillion/bridge/wire"
)

// Target says where a step acts. Its zero value is the focus.
type Target struct {
	ref, name *string
	point     *wire.Point
	// scope names what to look in.
	scope   string
	locator *wire.Locator
	focused bool
}

// Ref is the element with a ref, such as ref_12.
func Ref(text string) Target { return Target{ref: &text} }

// Named is a ref, css:SELECTOR, text:WORDS, or a visible name.
func Named(text string) Target { return Target{name: &text} }

// In looks for a name only in a dialog, a panel, or the row that holds some words. An empty scope is the page.
func (t Target) In(scope string) Target {
	t.scope = strings.TrimSpace(scope)
	return t
}

// At is a point of the screenshot.
func At(point wire.Point) Target { return Target{point: &point} }

// namedRef returns the ref that a name plainly is. A bare number may be a name too.
func namedRef(name string) (ref int, ok bool) {
	ref, ok = refs.Parse(name)
	return ref, ok && strings.Contains(strings.ToLower(name), "ref")
}

// spot is a Target that has been found: an element, or a point, or with neither, the focus.
type spot struct {
	refs.Element
	Point *wire.Point
	// offset is the point wanted in the element, from its top left corner.
	offset *wire.Point
	// carrying is the node of the same document that is to be dropped here.
	carrying int
}

func (s spot) isFocus() bool { return s.Doc == nil && s.Point == nil }

// lookup is a query, and the element to look in or around. With none, that is the page.
type lookup struct {
	wire.Query
	within refs.Element
}

func lookupOf(name, prefer string) lookup {
	words, literal := strings.CutPrefix(name, "text:")
	return lookup{Query: wire.Query{Text: words, Prefer: prefer, Literal: literal}}
}

// locate finds a target. Prefer is "field" when the step needs one.
func (r *run) locate(ctx context.Context, target Target, prefer string) (found spot, err error) {
	switch {
	case target.ref != nil:
		found.Element, err = r.ByRef(ctx, *target.ref)
	case target.name != nil:
		found.Element, err = r.byName(ctx, strings.TrimSpace(*target.name), prefer, target.scope)
	case target.locator != nil:
		found.Element, err = r.relocate(ctx, target)
	default:
		found.Point = target.point
	}
	return found, err
}

func (r *run) byName(ctx context.Context, name, prefer, scope string) (_ refs.Element, err error) {
	wanted := lookupOf(name, prefer)
	if strings.TrimSpace(wanted.Text) == "" || len(name) > 2000 {
		return refs.Element{}, wire.Errorf(wire.CodeBadRequest, "A target is ref_12, css:SELECTOR, text:WORDS or a visible name, of 1 to 2,000 characters.")
	}
	if _, isRef := namedRef(name); isRef {
		if scope != "" {
			r.out.Ignored = "in, since a ref names its element already"
		}
		return r.ByRef(ctx, name)
	}
	if err := r.Ready(ctx); err != nil {
		return refs.Element{}, err
	}
	if scope != "" {
		return r.findInScope(ctx, wanted, scope)
	}
	// A bare number that was never a ref is a name, such as a day in a calendar.
	if ref, isRef := refs.Parse(name); isRef && ref <= r.Notes.Refs.Last {
		return r.byDigits(ctx, wanted, ref)
	}
	return r.findOne(ctx, wanted, tab.ReadyTimeout)
}

// byDigits takes a bare number for a ref, unless it could as well be a name.
func (r *run) byDigits(ctx context.Context, wanted lookup, ref int) (refs.Element, error) {
	matches, err := r.match(ctx, wanted)
	if err != nil {
		return refs.Element{}, err
	}
	element, err := r.ByRef(ctx, wanted.Text)
	named := slices.DeleteFunc(matches, func(m tab.Match) bool { return !m.Clickable || m.Doc == element.Doc && m.ID == element.ID })
	if len(named) == 0 {
		return element, err
	}
	return refs.Element{}, cause.RefOrName(wanted.Text, ref, r.listMatches(named))
}

func (r *run) findInScope(ctx context.Context, wanted lookup, scope string) (_ refs.Element, err error) {
	if wanted.within, err = r.byName(ctx, scope, "scope", ""); err != nil {
		return refs.Element{}, err
	}
	if found, err := r.findOne(ctx, wanted, 0); wire.CodeOf(err) != wire.CodeTarget {
		return found, err
	}
	if err := r.reveal(ctx, wanted.within); err != nil {
		return refs.Element{}, err
	}
	return r.findOne(ctx, wanted, tab.ReadyTimeout)
}

// match lists what fits a step's name, best first.
func (d *Driver) match(ctx context.Context, wanted lookup) ([]tab.Match, error) {
	matches, err := d.Search(ctx, wire.PageLocate, wanted.Query, wanted.within)
	if wanted.within.Doc != nil && tab.IsReplaced(err) {
		err = cause.Stale(d.Ref(wanted.within))
	}
	return matches, err
}

func (d *Driver) findOne(ctx context.Context, wanted lookup, timeout time.Duration) (refs.Element, error) {
	for deadline := time.Now().Add(timeout); ; {
		matches, err := d.match(ctx, wanted)
		if err != nil {
			return refs.Element{}, err
		}
		if len(matches) > 0 && matches[0].Score > 0 {
			rivals := 1
			for rivals < len(matches) && matches[rivals].Score == matches[0].Score {
				rivals++
			}
			if rivals > 1 {
				return refs.Element{}, cause.Ambiguous(wanted.Text, d.listMatches(matches[:rivals]))
			}
			return matches[0].Element, nil
		}
		if !time.Now().Before(deadline) {
			return refs.Element{}, d.notFound(wanted, matches)
		}
		if err := tab.Sleep(ctx, pollInterval); err != nil {
			return refs.Element{}, err
		}
	}
}

func (d *Driver) notFound(wanted lookup, near []tab.Match) error {
	place, advice := "", " Read the page, or use find, to see what it holds."
	if wanted.within.Doc != nil && wanted.Prefer != "option" {
		place = " in or beside " + d.Label(wanted.within)
	}
	if len(near) > 0 {
		advice = " Near matches:" + d.listMatches(near)
	}
	return cause.NotFound(wanted.Text, place, advice)
}

func (d *Driver) listMatches(matches []tab.Match) (list string) {
	for _, match := range matches[:min(len(matches), 8)] {
		list += "\n- " + d.Label(match.Element)
		if match.Context != "" {
			list += " in " + reply.Quote(match.Context)
		}
	}
	return list
}
