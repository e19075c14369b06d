package tab

import (
	"cmp"
	"context"
	"slices"

	"pillion/bridge/internal/tab/refs"
	"pillion/bridge/wire"
)

// Match is an element that fits a query.
type Match struct {
	refs.Element
	Score             float64
	Why, Lacks        []string
	Context           string
	Clickable, Hidden bool
	// These are set if the query asked for them.
	Text, Value, Href string
	// These are for a recorded target, as in wire.Match.
	Vague  bool
	Unseen string
}

// Find ranks the elements of the page and its frames against plain words.
func (v *View) Find(ctx context.Context, query wire.Query) ([]Match, error) {
	if err := v.Ready(ctx); err != nil {
		return nil, err
	}
	return v.Search(ctx, wire.PageFind, query, refs.Element{})
}

// Search looks in and around an element, or with none in the whole page, and in the frames there.
func (v *View) Search(ctx context.Context, method wire.Method[wire.Query, wire.Matches], query wire.Query, within refs.Element) (matches []Match, err error) {
	var found wire.Matches
	var start *refs.Document
	if within.Doc == nil {
		found, start, err = CallTop(ctx, v, method, query)
	} else {
		scoped := query
		scoped.Within = within.ID
		found, start, err = CallPage(ctx, v, within.Doc, method, scoped)
	}
	if err != nil {
		return nil, err
	}
	if found.Invalid {
		return nil, wire.Errorf(wire.CodeBadRequest, "%.200q is not a valid CSS selector.", query.Text)
	}
	var collect func(doc *refs.Document, found wire.Matches) error
	collect = func(doc *refs.Document, found wire.Matches) error {
		for _, m := range found.Matches {
			matches = append(matches, Match{refs.Element{Node: m.Node, Doc: doc}, m.Score, m.Why, m.Lacks, m.Context, m.Clickable, m.Hidden, m.Text, m.Value, m.Href, m.Vague, m.Unseen})
		}
		return v.InFrames(ctx, doc, found.Frames, func(child *refs.Document) error {
			inner, _, err := CallPageWithin(ctx, v, child, FrameTimeout, method, query)
			if err != nil {
				return err
			}
			return collect(child, inner)
		})
	}
	err = collect(start, found)
	slices.SortStableFunc(matches, func(a, b Match) int { return cmp.Compare(b.Score, a.Score) })
	return matches, err
}
