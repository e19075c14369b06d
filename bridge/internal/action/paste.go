package action

import (
	"context"
	"strings"
	"unicode/utf8"

	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/reply/cause"
	"pillion/bridge/wire"
)

// Paste puts an exact text at the focus, with no keys and without the system's clipboard.
type Paste struct {
	Target Target
	Text   string
}

func (p Paste) declare(*Driver) declaration {
	return declaration{verb: "paste", writes: true, effect: policy.Write, target: p.Target, action: "paste text"}
}

func (p Paste) take(ctx context.Context, r *run, target spot) error {
	text := strings.ReplaceAll(p.Text, "\r\n", "\n")
	length := utf8.RuneCountInString(text)
	if length == 0 || length > maxTyped {
		return wire.Errorf(wire.CodeBadRequest, "Give from 1 to %d characters to paste. To empty a field, fill it with an empty value.", maxTyped)
	}
	at, err := r.checkField(ctx, target)
	if err != nil {
		return err
	}
	r.target, r.out.Keys.Total = at.Element, length
	if _, err := r.checkCard(ctx, text, at.Card); err != nil {
		return err
	}
	if err := r.checkCarry(ctx, at.Doc, text); err != nil {
		return err
	}
	before := r.mark()
	r.keep()
	fitted, err := sendPageInput(ctx, r, at.Doc, asInput, wire.PagePaste, wire.Words{Text: text}, func(did bool) bool { return did })
	if err == nil && !fitted {
		return cause.NoRoom(r.Label(at.Element))
	}
	settled, err := r.afterInput(ctx, at.Doc, before, true, err)
	if err != nil {
		return err
	}
	return r.readBack(ctx, at, settled, text)
}
