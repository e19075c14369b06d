package crosscheck

import (
	"regexp"
	"slices"
	"strings"

	"pillion/eval/internal/rig"
)

var (
	fillLine = regexp.MustCompile(`(?m)^(?:ok fill|Set|Chose that option of|Gave that value to) (\w*)`)
	// The browser's own date and colour fields take keys in another order than their values have.
	formatted = regexp.MustCompile(`^(\d{4}-[\dW]|\d\d:\d\d|#)`)
)

const maxTyped = 200

// WithKeys replaces each fill of a text field by real keys and Tab. The reply that the steps got tells which those are.
func WithKeys(steps []rig.Args, reply string) (typed []rig.Args, replaced bool) {
	roles := fillLine.FindAllStringSubmatch(reply, -1)
	for i, step := range steps {
		if step["fill"] == nil || len(roles) == 0 {
			typed = append(typed, step)
			continue
		}
		role := roles[0][1]
		roles = roles[1:]
		// A line break is a key of its own to many fields, which a fill means to avoid.
		text, isText := step["value"].(string)
		if role != "textbox" && role != "searchbox" || !isText || len(text) > maxTyped || strings.ContainsAny(text, "\n\t") || formatted.MatchString(text) {
			typed = append(typed, step)
			continue
		}
		click := rig.Args{"click": step["fill"]}
		if step["in"] != nil {
			click["in"] = step["in"]
		}
		typed, replaced = append(typed, click, rig.Args{"press": "ctrl+a"}, rig.Args{"type": text}), true
		if text == "" {
			typed[len(typed)-1] = rig.Args{"press": "Backspace"}
		}
		usesFocus := func(verb string) bool { return i+1 < len(steps) && steps[i+1][verb] != nil }
		if !slices.ContainsFunc([]string{"press", "type", "paste", "select"}, usesFocus) {
			typed = append(typed, rig.Args{"press": "Tab"})
		}
	}
	return typed, replaced
}
