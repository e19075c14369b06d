package action

import (
	"cmp"
	"context"

	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/reply/cause"
	"pillion/bridge/internal/reply/outcome"
	"pillion/bridge/internal/tab"
	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/wire"
)

// Answer accepts or dismisses the open dialog, or the page's objection to a navigation.
type Answer struct {
	Accept bool
	// Text is for a prompt. Without it, the prompt's default is given.
	Text *string
}

func (a Answer) declare(d *Driver) declaration {
	if !a.Accept {
		return declaration{verb: "dialog", reveals: true, effect: policy.Manage}
	}
	dialog := cmp.Or(d.Tab.State().Dialog, &wire.Dialog{})
	return declaration{verb: "dialog", reveals: true, effect: policy.Write, from: dialog.URL, action: "accept a dialog", detail: dialog.Message}
}

func (a Answer) take(ctx context.Context, r *run, _ spot) error {
	before := r.mark()
	dialog := before.Dialog
	if a.Text != nil && *a.Text != "" && (!a.Accept || dialog == nil || dialog.Type != "prompt") {
		r.out.Ignored = "text, which only a prompt that is accepted takes"
	}
	if dialog == nil {
		return a.answerObjection(ctx, r, before)
	}
	if a.Accept && a.Text != nil {
		if err := r.Guard.CheckCarry(ctx, append([]string{dialog.URL}, before.Addresses()...), *a.Text); err != nil {
			return err
		}
	}
	r.out.Answer = outcome.Answer{Type: dialog.Type, Accepted: a.Accept}
	if err := r.answerNative(ctx, a.Accept, *cmp.Or(a.Text, &dialog.Default)); err != nil {
		return err
	}
	r.Notes.HeldBack, r.seen.acted, r.seen.changes = nil, true, nil
	if len(r.seen.watched) == 0 {
		if _, err := r.watchPage(ctx); err != nil {
			return r.unlessResult(err)
		}
	}
	_, err := r.settle(ctx, r.seen.watched[0], before, true, nil)
	return err
}

func (a Answer) answerObjection(ctx context.Context, r *run, before mark) error {
	doc := r.Notes.HeldBack
	if doc == nil {
		return cause.NoDialog(r.Tab.ID)
	}
	r.out.Answer = outcome.Answer{Type: "beforeunload", Accepted: a.Accept}
	r.Notes.HeldBack, r.seen.acted, r.seen.changes = nil, true, nil
	if !a.Accept {
		return nil
	}
	_, err := sendPageInput(ctx, r, doc, asInput, wire.PageLeave, wire.LeaveRequest{Force: true, Resume: true}, always)
	if r.latest == browser.NotSent && tab.IsReplaced(err) {
		return cause.ObjectorGone
	} else if err != nil && (r.latest == browser.NotSent || !r.mayBeResult(err)) {
		return err
	}
	return r.unlessResult(r.awaitNavigation(ctx, doc, before, wire.Settled{Leaving: true}))
}

func (r *run) answerNative(ctx context.Context, accept bool, text string) error {
	open := r.Tab.State().Dialog
	if err := r.sendIgnoringDialog(ctx, tab.Command("Page.handleJavaScriptDialog", tab.Fields{"accept": accept, "promptText": text})); err != nil {
		return err
	}
	_, err := tab.AwaitState(ctx, r.Tab, eventTimeout, func(s browser.State) bool { return s.Dialog != open })
	return err
}
