package action

import (
	"context"
	"slices"
	"strings"

	"pillion/bridge/internal/secret"
	"pillion/bridge/wire"
)

const (
	// cardGroup is the fewest digits that a form gives a box of their own.
	cardGroup  = 4
	keptDigits = 48
)

// addDigits judges a text together with the digits of the steps before, since a form may take a number in several boxes.
func addDigits(before, text string) (digits string, isCardNumber bool) {
	if strings.Trim(text, "0123456789 -\t") == "" {
		digits = strings.TrimSpace(before + " " + text)
	}
	return digits[max(0, len(digits)-keptDigits):], secret.HasCardNumber(text) || secret.HasCardNumber(digits)
}

// checkCard must pass before a text is put into the page. It reports whether the text or its field is a card's.
func (r *run) checkCard(ctx context.Context, text string, isCardField bool) (isCard bool, _ error) {
	if digits, isNumber := addDigits(r.notes.Digits, text); !isCardField && !isNumber {
		r.notes.Digits = digits
		return false, nil
	}
	if err := r.guard.CheckCard(ctx, r.addresses(ctx)); err != nil {
		return true, err
	}
	r.notes.Digits = ""
	return true, nil
}

// checkKeys must pass before keys go to the focus. A Tab among them takes the rest to a field that was not aimed at.
func (r *run) checkKeys(ctx context.Context, at aimed, strokes []stroke) error {
	isCardField := at.Card && slices.ContainsFunc(strokes, stroke.writes)
	if tab := slices.IndexFunc(strokes, func(s stroke) bool { return s.Key.Key == "Tab" }); tab >= 0 && tab < len(strokes)-1 {
		digits := strings.ContainsAny(textOf(strokes[tab:]), "0123456789")
		if digits && r.guard.Rules().Cards != wire.AccessAllow || !r.guard.Rules().Open() {
			exposed, err := r.exposure(ctx)
			if err != nil {
				return err
			} else if exposed.closedFrames {
				return wire.Errorf(wire.CodeRefused, "Tab could move into a frame that is closed to Pillion, so no key was sent. Send Tab as the last key of a step.")
			}
			isCardField = isCardField || digits && exposed.cards
		}
	}
	_, err := r.checkCard(ctx, textOf(strokes), isCardField)
	return err
}

// writes reports whether a stroke types or pastes.
func (s stroke) writes() bool {
	key := s.Key
	return key.Text != "" && key.Key != "Enter" && key.Key != "Tab" || key.Modifiers != 0 && (strings.EqualFold(key.Key, "v") || key.Key == "Insert")
}

func textOf(strokes []stroke) string {
	var text strings.Builder
	for _, stroke := range strokes {
		text.WriteString(stroke.Text)
	}
	return text.String()
}
