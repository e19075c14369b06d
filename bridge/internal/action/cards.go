package action

import (
	"context"
	"slices"
	"strings"

	"pillion/bridge/internal/capture"
	"pillion/bridge/internal/reply/cause"
	"pillion/bridge/internal/secret"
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
	if digits, isNumber := addDigits(r.Notes.Digits, text); !isCardField && !isNumber {
		r.Notes.Digits = digits
		return false, nil
	}
	if err := r.Guard.CheckCard(ctx, r.Addresses(ctx)); err != nil {
		return true, err
	}
	r.Notes.Digits = ""
	return true, nil
}

// checkKeys must pass before keys go to the focus. A Tab among them takes the rest to a field that was not checked.
func (r *run) checkKeys(ctx context.Context, at actionable, strokes []stroke) error {
	isCardField := at.Card && slices.ContainsFunc(strokes, stroke.writes)
	if next := slices.IndexFunc(strokes, func(s stroke) bool { return s.Key.Key == "Tab" }); next >= 0 && next < len(strokes)-1 {
		digits := strings.ContainsAny(textOf(strokes[next:]), "0123456789")
		if digits && r.Guard.Rules().Cards != wire.AccessAllow || !r.Guard.Rules().Open() {
			exposed, err := capture.Expose(ctx, r.View)
			if err != nil {
				return err
			} else if exposed.BlockedFrames {
				return cause.TabIntoBlockedFrame
			}
			isCardField = isCardField || digits && exposed.Cards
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
