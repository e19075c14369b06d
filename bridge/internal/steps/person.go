package steps

import (
	"cmp"
	"fmt"
	"strings"

	"pillion/bridge/internal/reply"
	"pillion/bridge/internal/reply/outcome"
	"pillion/bridge/wire"
)

// Words describe a step to the person: its verb as an order and in the past, and all that follows. They hold no value.
type Words struct{ Order, Past, Object string }

// Ordered gives the step as an order, such as: Click “Save”.
func (w Words) Ordered() string { return strings.TrimSpace(w.Order + " " + w.Object) }

// Done gives it in the past.
func (w Words) Done() string { return strings.TrimSpace(w.Past + " " + w.Object) }

func (w Words) on(target *wire.Locator) Words { return Words{w.Order, w.Past, TargetWords(target)} }

// Describe words a saved step.
func Describe(saved wire.SavedStep) Words {
	if words := Of(saved.Verb).words; words != nil {
		return words(saved)
	}
	return Words{}
}

// TargetWords names a recorded target.
func TargetWords(l *wire.Locator) string {
	switch {
	case l == nil:
		return "an element"
	case l.Name == "" && l.Role == "text" && l.Class == "":
		return "the page"
	}
	return outcome.LocatorWords(*l, false)
}

func always(order, past string) func(wire.SavedStep) Words {
	return func(wire.SavedStep) Words { return Words{Order: order, Past: past} }
}

func onTarget(order, past string) func(wire.SavedStep) Words {
	return func(s wire.SavedStep) Words { return Words{Order: order, Past: past}.on(s.Target) }
}

func clickWords(isRight bool, count int) Words {
	verb := cmp.Or(when(isRight, "Right-click"), when(count == 2, "Double-click"), when(count == 3, "Triple-click"), "Click")
	return Words{Order: verb, Past: verb + "ed"}
}

func answerWords(accepts bool) Words {
	verb := cmp.Or(when(accepts, "Accept"), "Dismiss")
	return Words{verb, verb + "ed", "the page's question"}
}

func pressWords(s wire.SavedStep) Words {
	if Marker.MatchString(s.Text) {
		return Words{"Press", "Pressed", "keys that write"}
	}
	return Words{"Press", "Pressed", s.Text + when(s.Count > 1, fmt.Sprintf(" %d times", s.Count))}
}

func scrollWords(s wire.SavedStep) Words {
	return Words{"Scroll", "Scrolled", when(s.Target != nil, cmp.Or(when(s.Count == 0, "to "), "in ")+TargetWords(s.Target))}
}

func goWords(s wire.SavedStep) Words {
	if _, rest, found := strings.Cut(s.Text, "://"); found {
		rest, _, _ = strings.Cut(rest, "?")
		s.Text = reply.Cut(strings.TrimSuffix(rest, "/"), 200)
	}
	return Words{"Open", "Opened", s.Text}
}

func waitWords(s wire.SavedStep) Words {
	if s.Text == "" {
		return Words{"Wait", "Waited", reply.Duration(float64(s.Count))}
	}
	return Words{"Wait", "Waited", "for “" + reply.Cut(s.Text, 80) + "”" + when(s.Option == "gone", " to go")}
}
