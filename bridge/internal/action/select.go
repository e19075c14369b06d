package action

import (
	"context"
	"slices"
	"strings"

	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/reply/cause"
	"pillion/bridge/internal/tab"
	"pillion/bridge/internal/tab/refs"
	"pillion/bridge/wire"
)

// Select selects some words in an element. With none, it looks in the field that has the focus, and then in the page.
type Select struct {
	Words string
	In    Target
}

func (s Select) declare(*Driver) declaration {
	return declaration{verb: "select", effect: policy.View, target: s.In}
}

func (s Select) take(ctx context.Context, r *run, in spot) error {
	if strings.TrimSpace(s.Words) == "" || len(s.Words) > 2000 {
		return wire.Errorf(wire.CodeBadRequest, "Give from 1 to 2,000 characters to select. For all of a field, press ctrl+a.")
	}
	intent := wire.IntentView
	if in.isFocus() {
		intent = wire.IntentFocus
	}
	at, err := r.checkActionable(ctx, in, intent)
	if err != nil {
		return err
	}
	before := r.mark()
	// The words may be in an editor's frame, though the focus has left that.
	places := []*refs.Document{at.Doc}
	if in.isFocus() {
		places = slices.Concat(places, r.seen.watched, r.Notes.UsedFrames)
	}
	var selected wire.Selected
	for i, doc := range places {
		if slices.Contains(places[:i], doc) {
			continue
		}
		selected, err = sendPageInput(ctx, r, doc, asInput, wire.PageSelect, wire.Words{Text: s.Words, ID: in.ID}, func(s wire.Selected) bool { return s.Count == 1 })
		if i > 0 && tab.IsReplaced(err) {
			err = nil
		}
		if err != nil || selected.Count > 0 {
			at.Doc = doc
			break
		}
	}
	switch {
	case err == nil && selected.Count == 0:
		return cause.WordsMissing(s.Words)
	case err == nil && selected.Count > 1:
		return cause.WordsAmbiguous(s.Words, selected.Count)
	}
	r.out.Selection = selected.Text
	_, err = r.afterInput(ctx, at.Doc, before, false, err)
	r.seen.filled = true // The selection is its whole effect.
	return err
}
