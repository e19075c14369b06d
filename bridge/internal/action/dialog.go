package action

import (
	"context"
	"fmt"

	"pillion/bridge/internal/browser"
	"pillion/bridge/internal/reply"
	"pillion/bridge/wire"
)

const howToAnswer = `Answer with handle_dialog, or the step {dialog:"accept"} or {dialog:"dismiss"}.`

func describeDialog(dialog *wire.Dialog) string {
	if dialog.Type == "beforeunload" {
		return "It objects to being left, because of unsaved work; accepting leaves it. " + howToAnswer
	}
	preset := ""
	if dialog.Default != "" {
		preset = " (default " + reply.Quote(dialog.Default) + ")"
	}
	return fmt.Sprintf("A %s dialog is open: %s%s. %s", dialog.Type, reply.Quote(dialog.Message), preset, howToAnswer)
}

// Answer accepts or dismisses the open dialog, or the page's objection to a navigation, and returns its type.
func (d *Driver) Answer(ctx context.Context, accept bool, text *string) (string, error) {
	if accept {
		if err := d.permitAccepting(ctx); err != nil {
			return "", err
		}
	}
	before := d.mark()
	dialog, held := before.Dialog, d.memo.heldBack
	d.memo.heldBack = nil
	if dialog == nil && held == nil {
		return "", wire.Errorf(wire.CodeBadRequest, "No dialog is open in tab %d, so there is nothing to answer. Alerts are dismissed for you.", d.Tab.ID)
	}
	d.effects.acted, d.effects.changes = true, nil
	if dialog == nil {
		if !accept {
			return "beforeunload", nil
		}
		if _, _, err := ask(ctx, d, held, wire.PageLeave, wire.LeaveRequest{Force: true, Resume: true}); isReplaced(err) {
			return "", wire.Errorf(wire.CodeStale, "The page that objected to leaving is gone, so there is nothing to answer.")
		} else if err != nil {
			return "", err
		}
		return "beforeunload", d.awaitNavigation(ctx, held, before, wire.Settled{Leaving: true})
	}
	answer := dialog.Default
	if text != nil {
		answer = *text
	}
	if err := d.answerNative(ctx, accept, answer); err != nil {
		return dialog.Type, err
	}
	if len(d.effects.watched) == 0 {
		if _, err := d.watchPage(ctx); err != nil {
			return dialog.Type, d.unlessResult(err)
		}
	}
	_, err := d.settle(ctx, d.effects.watched[0], before, true, nil)
	return dialog.Type, err
}

func (d *Driver) answerNative(ctx context.Context, accept bool, text string) error {
	open := d.Tab.State().Dialog
	if _, err := d.sendUnchecked(ctx, answerLimit, command("Page.handleJavaScriptDialog", fields{"accept": accept, "promptText": text})); err != nil {
		return err
	}
	_, err := awaitTab(ctx, d.Tab, eventPatience, func(s browser.State) bool { return s.Dialog != open })
	return err
}
