package action

import (
	"context"
	"slices"
	"time"

	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/reply"
	"pillion/bridge/internal/reply/cause"
	"pillion/bridge/internal/reply/outcome"
	"pillion/bridge/internal/tab"
	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/internal/tab/refs"
	"pillion/bridge/wire"
)

// Fill sets a field, and reads it back.
type Fill struct {
	Target Target
	Value  string
}

func (f Fill) declare(*Driver) declaration {
	return declaration{verb: "fill", writes: true, effect: policy.Write, target: f.Target, prefer: "field", action: "fill a field"}
}

func (f Fill) take(ctx context.Context, r *run, _ spot) error {
	if err := r.Ready(ctx); err != nil {
		return err
	}
	// A value too short for a card's box continues no number.
	if len(f.Value) < cardGroup {
		r.Notes.Digits = ""
	}
	isCard, err := r.checkCard(ctx, f.Value, false)
	if err == nil {
		err = r.checkCarry(ctx, r.target.Doc, f.Value)
	}
	if err != nil {
		return err
	}
	request := wire.FillRequest{Watch: r.watching(), ID: r.target.ID, Value: f.Value, Timeout: tab.Milliseconds(tab.ReadyTimeout), Card: isCard}
	request.Report, request.KeysFollow = r.Last, usesFocus(r.Next)
	filled, err := r.fill(ctx, request)
	if err == nil && filled.Needs == wire.NeedCard {
		if request.Card, err = r.checkCard(ctx, "", true); err == nil {
			filled, err = r.fill(ctx, request)
		}
	}
	if err == nil && filled.Needs == wire.NeedClick && hasAttr(filled.Node, "checked", "mixed") {
		// A click takes a mixed box to one of its two other states, and only then is it known whether another is due.
		if err = r.operateWidget(ctx, filled, f.Value); err == nil {
			filled, err = r.fill(ctx, request)
		}
	}
	if err != nil || filled.Needs == "" {
		return err
	}
	r.out.Field = outcome.Field{}
	if err := r.operateWidget(ctx, filled, f.Value); err != nil || r.Tab.State().Dialog != nil {
		return err
	}
	request.Check = true
	if _, err = r.fill(ctx, request); wire.CodeOf(err) == wire.CodeStale {
		return nil // The choice replaced the widget; the changes show with what.
	}
	return r.unlessResult(err)
}

// usesFocus reports whether a step goes on in the field that has the focus. Tab only leaves it, as a fill does by itself.
func usesFocus(step Step) bool {
	switch step := step.(type) {
	case Press:
		return step.Keys[0].Key != "Tab"
	case Type, Paste, Select:
		return true
	}
	return false
}

// fill makes one request of the page about the step's target.
func (r *run) fill(ctx context.Context, request wire.FillRequest) (filled wire.Filled, err error) {
	doc, before := r.target.Doc, r.mark()
	if request.Check {
		filled, _, err = tab.CallPage(ctx, r.View, doc, wire.PageFill, request)
	} else {
		filled, err = sendPageInput(ctx, r, doc, asInput, wire.PageFill, request, hasSettled)
	}
	return filled, r.handleFilled(ctx, before, request, filled, err)
}

// handleFilled takes in the page's answer to a request, or the error that came in its place.
func (r *run) handleFilled(ctx context.Context, before mark, request wire.FillRequest, filled wire.Filled, err error) error {
	if filled.Node.Role != "" {
		r.target.Node, r.target.ID = filled.Node, request.ID
	}
	if filled.Settled != nil || !request.Check && r.latest != browser.NotSent {
		r.out.Field = outcome.Field{Value: filled.Value, Read: err == nil && filled.Doubt == "", AsGiven: filled.Value == request.Value, Doubt: filled.Doubt}
		if err := r.afterFilling(ctx, before, filled.Settled, err); err != nil || filled.Settled == nil {
			return err
		}
	}
	if filled.Obstacle != nil && filled.Obstacle.Kind == wire.ObstacleRejected {
		held := "it now holds " + reply.Quote(filled.Value)
		if filled.Doubt == wire.DoubtGone {
			return r.verdict(cause.FieldClosed(r.Label(r.target)))
		} else if filled.Restored {
			held = "it made " + reply.Quote(filled.Value) + " of it, so its old value was put back"
		}
		return r.verdict(cause.Rejected(r.Label(r.target), held))
	}
	return r.obstacleError(r.target, r.target.Doc, filled.Obstacle, err)
}

func hasSettled(filled wire.Filled) bool { return filled.Settled != nil }

// afterFilling waits for what a new value started. With no answer, the value itself submitted a form or opened a dialog.
func (r *run) afterFilling(ctx context.Context, before mark, settled *wire.Settled, lost error) (err error) {
	r.watch(r.target.Doc)
	r.keep()
	if settled == nil {
		_, err = r.afterInput(ctx, r.target.Doc, before, false, lost)
		if r.out.Verb == "fill" && r.Tab.State().Dialog != nil {
			r.out.Field.Doubt = wire.DoubtDialog
		}
		return err
	}
	r.seen.acted, r.seen.filled = true, true
	_, err = r.settle(ctx, r.target.Doc, before, false, settled)
	return err
}

// operateWidget makes the clicks that a custom widget needs.
func (r *run) operateWidget(ctx context.Context, filled wire.Filled, value string) error {
	defer func(last bool) { r.Last = last }(r.Last)
	r.Last = false
	field, option := r.target, lookup{wire.Query{Text: value, Prefer: "option", Literal: true}, r.target}
	r.last.chose = filled.Needs == wire.NeedChoice || filled.Needs == wire.NeedOptions
	switch filled.Needs {
	case wire.NeedClick:
		return r.finishWithClick(ctx, field, Click{})
	case wire.NeedOptions:
		for i, node := range filled.Options {
			r.out.Partial = i > 0
			if err := r.finishWithClick(ctx, refs.Element{Node: node, Doc: field.Doc}, Click{Modifiers: filled.Modifiers}); err != nil {
				return err
			}
		}
		return nil
	case wire.NeedSuggestion:
		r.out.Partial = true
		matches, err := r.match(ctx, option)
		if err == nil && isOneExactOption(matches) {
			return r.finishWithClick(ctx, matches[0].Element, Click{})
		}
		r.out.Partial, r.seen.noSuggestion = err != nil, len(matches) > 0
		return err
	}
	r.out.Partial = true
	if !hasAttr(field.Node, "expanded", "true") && field.Role != "listbox" {
		if _, err := r.click(ctx, spot{Element: field}, Click{}); err != nil {
			return err
		}
	}
	chosen, err := r.findOne(ctx, option, time.Second)
	if wire.CodeOf(err) == wire.CodeTarget {
		return r.verdict(cause.NoOptionChosen(r.Label(field), err))
	} else if err != nil {
		return err
	}
	return r.finishWithClick(ctx, chosen, Click{})
}

// finishWithClick gives the last input of a step.
func (r *run) finishWithClick(ctx context.Context, element refs.Element, click Click) error {
	r.latest = browser.NotSent
	_, err := r.click(ctx, spot{Element: element}, click)
	r.out.Partial = r.out.Partial && err != nil && r.latest != browser.Sent
	return err
}

func isOneExactOption(matches []tab.Match) bool {
	return len(matches) > 0 && matches[0].Score >= wire.ScorePreferred+wire.ScoreSameWords && (len(matches) == 1 || matches[1].Score < matches[0].Score)
}

func hasAttr(node wire.Node, name, value string) bool {
	for pair := range slices.Chunk(node.Attrs, 2) {
		if slices.Equal(pair, []string{name, value}) {
			return true
		}
	}
	return false
}
