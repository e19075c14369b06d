package action

import (
	"context"

	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/reply/outcome"
	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/internal/tab/refs"
	"pillion/bridge/wire"
)

// Scroll turns the wheel at a target, or with none, scrolls the page.
type Scroll struct {
	Target    Target
	By        wire.Point
	Modifiers int
}

func (s Scroll) declare(*Driver) declaration {
	return declaration{verb: "scroll", effect: policy.View, target: s.Target, prefer: "scope"}
}

func (s Scroll) take(ctx context.Context, r *run, target spot) (err error) {
	// Its sentence tells how far it went, and names no element.
	r.target, r.out.Target.Point, r.unnamed = refs.Element{}, nil, target.Element
	var at actionable
	request := wire.ScrollRequest{By: s.By, Modifiers: s.Modifiers}
	if target.isFocus() {
		at.Doc, err = r.watchPage(ctx)
	} else {
		at, err = r.checkActionable(ctx, target, wire.IntentHover)
		request.Point = &at.Point
	}
	if err != nil {
		return err
	}
	return r.whileRendering(ctx, at.Doc, func() error {
		scrolled, err := sendPageInput(ctx, r, at.Doc, asInput, wire.PageScroll, request, always)
		// A frame that is at its end passes the wheel on.
		if err == nil && scrolled.Moved == 0 && !scrolled.Handled && s.Modifiers == 0 && at.Doc.Parent != nil {
			scrolled, err = sendPageInput(ctx, r, at.Doc.Top(), asInput, wire.PageScroll, wire.ScrollRequest{By: s.By, Point: &at.top}, always)
		}
		r.out.Scrolled = &outcome.Scrolled{Scrolled: scrolled, By: s.By, WithKeys: s.Modifiers != 0}
		return err
	})
}

// ScrollTo brings an element into view.
type ScrollTo struct{ Target Target }

func (s ScrollTo) declare(*Driver) declaration {
	return declaration{verb: "scroll", effect: policy.View, target: s.Target}
}

func (ScrollTo) take(ctx context.Context, r *run, target spot) error {
	return r.whileRendering(ctx, target.Doc, func() error {
		at, err := r.checkActionable(ctx, target, wire.IntentView)
		if err == nil {
			r.target = at.Element
			r.record(browser.Sent)
		}
		return err
	})
}

// whileRendering attaches the debugger first: a hidden page draws no frames, so nothing in it would notice a scroll.
func (r *run) whileRendering(ctx context.Context, doc *refs.Document, scroll func() error) error {
	if err := r.Ready(ctx); err != nil {
		return err
	}
	if err := r.AttachIfAble(ctx); err != nil {
		return err
	}
	before := r.mark()
	if err := scroll(); err != nil {
		return err
	}
	_, err := r.settle(ctx, doc, before, false, nil)
	return err
}
