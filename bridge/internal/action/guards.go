package action

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"pillion/bridge/internal/action/keys"
	"pillion/bridge/internal/capture"
	"pillion/bridge/internal/reply/cause"
	"pillion/bridge/internal/secret"
	"pillion/bridge/internal/tab/refs"
	"pillion/bridge/wire"
)

const (
	// cardGroup is the fewest digits that a form gives a box of their own.
	cardGroup  = 4
	keptDigits = 48
)

// addDigits checks a text together with the digits of the steps before, since a form may take a number in several boxes.
func addDigits(before, text string) (digits string, isCardNumber bool) {
	if strings.Trim(text, "0123456789 -\t") == "" {
		digits = strings.TrimSpace(before + " " + text)
	}
	return digits[max(0, len(digits)-keptDigits):], secret.HasCardNumber(text) || secret.HasCardNumber(digits)
}

// checkCard must pass before a text is put into the page. It reports whether the text or its field is a card's.
func (r *run) checkCard(ctx context.Context, text string, isCardField bool) (isCard bool, _ error) {
	digits, isNumber := addDigits(r.Notes.Digits, text)
	if !isCardField && !isNumber {
		r.Notes.Digits = digits
		return false, nil
	}
	if err := r.Guard.CheckCard(ctx, r.Addresses(ctx)); err != nil {
		return true, err
	}
	r.Notes.Digits = ""
	r.Guard.Secrets().Add(secret.CardNumbers(text+"\n"+digits), nil)
	return true, nil
}

// checkPayment must pass before a target is pressed.
func (r *run) checkPayment(ctx context.Context, pays string) error {
	if pays == "" {
		return nil
	}
	return r.Guard.CheckPayment(ctx, r.Addresses(ctx), "The button is “"+pays+"”.")
}

// checkCarry must pass before a text is put into a document.
func (r *run) checkCarry(ctx context.Context, doc *refs.Document, text string) error {
	return r.Guard.CheckCarry(ctx, r.AddressesOf(doc), text)
}

// checkKeys must pass before keys go to the focus. A Tab among them takes the rest to a field that was not checked.
func (r *run) checkKeys(ctx context.Context, at actionable, strokes []stroke) error {
	isCardField, text := at.Card && slices.ContainsFunc(strokes, stroke.writes), textOf(strokes)
	pays := ""
	if slices.ContainsFunc(strokes, func(s stroke) bool { return isEnter(s) || s.Text == " " && !at.Editable }) {
		pays = at.Pays
	}
	if next := slices.IndexFunc(strokes, func(s stroke) bool { return s.Key.Key == "Tab" }); next >= 0 && next < len(strokes)-1 {
		exposed, err := capture.Expose(ctx, r.View, wire.ExposureRequest{Pays: true})
		if err != nil {
			return err
		} else if exposed.BlockedFrames {
			return cause.TabIntoBlockedFrame
		}
		isCardField = isCardField || exposed.Cards && strings.ContainsAny(textOf(strokes[next:]), "0123456789")
		if rest := strokes[next:]; slices.ContainsFunc(rest, isEnter) || strings.HasSuffix(textOf(rest), "\t ") {
			pays = cmp.Or(pays, exposed.Pays)
		}
	}
	if slices.ContainsFunc(strokes, stroke.pastes) {
		copied := r.Tab.Browser.Copied(r.Tab.State().Session)
		r.Guard.NoteText([]string{copied.Source}, copied.Text)
		text += "\n" + copied.Text
	}
	if _, err := r.checkCard(ctx, strings.TrimSuffix(text, "\n"), isCardField); err != nil {
		return err
	}
	if err := r.checkCarry(ctx, at.Doc, text); err != nil {
		return err
	}
	return r.checkPayment(ctx, pays)
}

// writes reports whether a stroke types or pastes.
func (s stroke) writes() bool {
	return s.Text != "" && s.Key.Key != "Enter" && s.Key.Key != "Tab" || s.pastes()
}

func (s stroke) pastes() bool {
	return s.Modifiers&(keys.Control|keys.Meta) != 0 && strings.EqualFold(s.Key.Key, "v") || s.Modifiers != 0 && s.Key.Key == "Insert"
}

func textOf(strokes []stroke) string {
	var text strings.Builder
	for _, stroke := range strokes {
		text.WriteString(stroke.Text)
	}
	return text.String()
}
