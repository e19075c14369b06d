package outcome

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"pillion/bridge/internal/reply"
	"pillion/bridge/wire"
)

func emulated(e wire.Emulation) string {
	var parts []string
	add := func(isOn bool, format string, args ...any) {
		if isOn {
			parts = append(parts, fmt.Sprintf(format, args...))
		}
	}
	add(e.Device != "", "a %s", e.Device)
	add(e.ColorScheme != "", "%s mode", e.ColorScheme)
	add(e.Media != "", "%s styles", e.Media)
	add(e.ReducedMotion, "reduced motion")
	add(e.Locale != "", "the locale %s", e.Locale)
	add(e.Timezone != "", "the time zone %s", e.Timezone)
	if e.Location != nil {
		add(true, "the location [%g, %g]", e.Location.Latitude, e.Location.Longitude)
	}
	add(e.Network == "offline", "being offline")
	add(e.Network != "" && e.Network != "offline", "a %s mobile network", e.Network)
	add(e.CPU > 1, "a CPU %g times slower", e.CPU)
	return strings.Join(parts, ", ")
}

// MockRule says which requests a mock is for, and what it does with them.
func MockRule(mock wire.Mock) string {
	words := strings.TrimSpace(mock.Method + " " + reply.Quote(reply.Cut(mock.Pattern, 60)))
	switch {
	case mock.Abort:
		words += " fails"
	case mock.Status != 0:
		words += fmt.Sprintf(" gets %d", mock.Status)
	default:
		words += " goes to the server"
	}
	if mock.Delay > 0 {
		words += fmt.Sprintf(" after %d ms", mock.Delay)
	}
	return words
}

// MockRules lists mocks, the one that is tried first at the head.
func MockRules(mocks []wire.Mock) string {
	var rules []string
	for _, mock := range slices.Backward(mocks) {
		rules = append(rules, MockRule(mock))
	}
	return strings.Join(rules, ", ")
}

// Overrides names all that a tab emulates and mocks, or is "".
func Overrides(tab wire.Tab) string {
	if tab.Overrides == nil {
		return ""
	}
	var parts []string
	if words := emulated(tab.Overrides.Emulation); words != "" {
		parts = append(parts, "Emulating "+words+".")
	}
	const listed = 3
	if mocks := tab.Overrides.Mocks; len(mocks) > listed {
		parts = append(parts, fmt.Sprintf("Mocks: %s, and %d more.", MockRules(mocks[len(mocks)-listed:]), len(mocks)-listed))
	} else if len(mocks) > 0 {
		parts = append(parts, "Mocks: "+MockRules(mocks)+".")
	}
	if !tab.Attached {
		parts = append(parts, "None of that is in force while the debugger is off.")
	}
	return strings.Join(parts, " ")
}

// Emulated says what the tab emulates after the step.
func (o Outcome) Emulated() string {
	now, before := o.Overrides.Emulation, o.Before.Emulation
	line := fmt.Sprintf("Tab %d emulates %s.", o.Tab, cmp.Or(emulated(now), "nothing"))
	if o.Size.Width != 0 {
		line += fmt.Sprintf(" The page is laid out at %dx%d.", o.Size.Width, o.Size.Height)
		if now.Device != before.Device || now.Locale != before.Locale {
			line += "\nThe page was loaded with the earlier user agent and language. Reload it if it depends on those."
		}
	}
	return line
}

// Mocked says which mocks the tab has after the step.
func (o Outcome) Mocked() string {
	if len(o.Overrides.Mocks) == 0 {
		return fmt.Sprintf("Tab %d has no mocks now.", o.Tab)
	}
	return fmt.Sprintf("In tab %d, from the next request on: %s.", o.Tab, MockRules(o.Overrides.Mocks))
}

// HandedBack words the end of a hand-over.
func (o Outcome) HandedBack() string {
	line := "The person pressed Done. The tab is yours again, at " + reply.URL(o.Arrival.URL)
	if emulated(o.Before.Emulation) != "" || len(o.Before.Mocks) > 0 {
		line += "\nIts emulation and mocks ended with the hand-over."
	}
	return line
}
