package replay

import (
	"cmp"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"
	"time"

	"pillion/bridge/internal/action"
	"pillion/bridge/internal/action/keys"
	"pillion/bridge/internal/secret/typed"
	"pillion/bridge/wire"
)

// Parameters lists those that steps take, in their order.
func Parameters(steps []wire.SavedStep) (all []wire.Parameter) {
	for _, step := range steps {
		rewriteTexts(step, func(text string, isSign bool) string {
			for _, marker := range anyMarker.FindAllString(text, -1) {
				p := wire.Parameter{Name: strings.Trim(marker, "{}")}
				if marker == step.Text {
					p.Default = step.Default
				}
				if !isSign && !slices.ContainsFunc(all, func(known wire.Parameter) bool { return known.Name == p.Name }) {
					all = append(all, p)
				}
			}
			return text
		})
	}
	return all
}

// Check says what is wrong with a recorded shortcut's steps, as after an edit, or nil.
func Check(steps []wire.SavedStep) error {
	if len(steps) > MaxSteps {
		return invalid("A recorded shortcut has at most %d steps. Split it.", MaxSteps)
	}
	trial := map[string]string{}
	for _, p := range Parameters(steps) {
		if trial[p.Name] = "a"; p.Name == "" || p.Name != Name(p.Name) {
			return invalid("%.80q is not a parameter's name. Write it in lower case with hyphens, such as {{full-name}}.", p.Name)
		}
	}
	_, err := Bind(wire.Shortcut{Recorded: steps}, trial)
	return err
}

// Run is a recorded shortcut with its values.
type Run struct {
	Values map[string]string
	// Saved are its steps as they are stored, and Steps the same with the values in them. An upload has only its Paths.
	// One that would type nothing is nil.
	Saved []wire.SavedStep
	Steps []action.Step
	words map[string]bool
}

func (r Run) hasWord(word string) bool { return r.words[word] }

// NamesOf lists parameters.
func NamesOf(parameters []wire.Parameter) string {
	names := make([]string, len(parameters))
	for i, p := range parameters {
		names[i] = p.Name
	}
	return cmp.Or(strings.Join(names, ", "), "none")
}

// Known returns values under the names of their parameters, or refuses one that the shortcut does not take.
func Known(shortcut wire.Shortcut, given map[string]string) (map[string]string, error) {
	parameters, values := Parameters(shortcut.Recorded), map[string]string{}
	for _, name := range slices.Sorted(maps.Keys(given)) {
		if !slices.ContainsFunc(parameters, func(p wire.Parameter) bool { return p.Name == Name(name) }) {
			return nil, invalid("The shortcut %q has no parameter %.80q. It takes: %s.", shortcut.Command, name, NamesOf(parameters))
		} else if _, isTwice := values[Name(name)]; isTwice {
			return nil, invalid("The parameter %s is given twice. Give it once.", Name(name))
		}
		values[Name(name)] = given[name]
	}
	return values, nil
}

// Bind checks every value and every step before any runs.
func Bind(shortcut wire.Shortcut, given map[string]string) (run Run, err error) {
	run = Run{Saved: shortcut.Recorded, words: map[string]bool{}}
	if run.Values, err = Known(shortcut, given); err != nil {
		return run, err
	}
	var missing []wire.Parameter
	for _, p := range Parameters(shortcut.Recorded) {
		if value, isGiven := run.Values[p.Name]; value == "" && p.Default != nil {
			run.Values[p.Name] = *p.Default
		} else if !isGiven {
			missing = append(missing, p)
		}
		for _, word := range typed.Words(run.Values[p.Name]) {
			run.words[word] = true
		}
	}
	if missing != nil {
		return run, invalid("The shortcut %q needs a value for: %s.", shortcut.Command, NamesOf(missing))
	}
	for i, saved := range shortcut.Recorded {
		step, err := run.step(saved)
		if err != nil {
			return run, invalid("Step %d: %v", i+1, err)
		}
		run.Steps = append(run.Steps, step)
	}
	return run, nil
}

func (r Run) fillIn(text string, spell func(string) string) string {
	return anyMarker.ReplaceAllStringFunc(text, func(marker string) string { return spell(r.Values[strings.Trim(marker, "{}")]) })
}

func asItIs(value string) string { return value }

func inAddress(value string) string { return strings.ReplaceAll(url.QueryEscape(value), "+", "%20") }

func (r Run) target(saved wire.SavedStep, l *wire.Locator) (target action.Target, err error) {
	if l == nil || l.Role == "" {
		return target, fmt.Errorf("%s needs a target with a role.", saved.Verb)
	}
	filled := rewriteTexts(wire.SavedStep{Target: l}, func(text string, _ bool) string {
		return r.fillIn(text, func(value string) string {
			if strings.TrimSpace(value) == "" {
				err = fmt.Errorf("its target is told by %s, so that cannot be empty.", anyMarker.FindString(text))
			}
			return value
		})
	})
	return action.Again(*filled.Target, saved.AtFocus), err
}

func (r Run) step(saved wire.SavedStep) (_ action.Step, err error) {
	var target action.Target
	if saved.Target != nil || slices.Contains([]string{"click", "fill", "hover", "drag", "upload", "type", "paste"}, saved.Verb) {
		if target, err = r.target(saved, saved.Target); err != nil {
			return nil, err
		}
	}
	text, duration := r.fillIn(saved.Text, asItIs), time.Duration(saved.Count)*time.Millisecond
	if limit, isBound := map[string]int{"click": 3, "press": 100, "wait": 30_000}[saved.Verb]; isBound && (saved.Count < 0 || saved.Count > limit) {
		return nil, fmt.Errorf("the count of a %s is from 0 to %d.", saved.Verb, limit)
	} else if text == "" && slices.Contains([]string{"type", "paste", "upload"}, saved.Verb) {
		return nil, nil
	}
	switch saved.Verb {
	case "click":
		return action.Click{Target: target, Right: saved.Option == "right", Count: saved.Count, Modifiers: saved.Modifiers}, nil
	case "fill":
		return action.Fill{Target: target, Value: text}, nil
	case "type":
		return action.Type{Target: target, Text: text}, nil
	case "paste":
		return action.Paste{Target: target, Text: text}, nil
	case "select":
		return action.Select{In: target, Words: text}, nil
	case "press":
		presses, err := keys.Parse(text)
		return action.Press{Target: target, Keys: presses, Repeat: saved.Count}, err
	case "hover":
		return action.Hover{Target: target}, nil
	case "scroll":
		if saved.Target != nil {
			return action.ScrollTo{Target: target}, nil
		}
		return action.Scroll{By: wire.Point{Y: float64(saved.Count)}}, nil
	case "drag":
		to, err := r.target(saved, saved.To)
		return action.Drag{From: target, To: to}, err
	case "upload":
		return action.Upload{Target: target, Paths: strings.Split(strings.TrimSpace(strings.ReplaceAll(text, "\r", "")), "\n")}, nil
	case "dialog":
		if saved.Text == "" {
			return action.Answer{Accept: saved.Option == "accept"}, nil
		}
		return action.Answer{Accept: saved.Option == "accept", Text: &text}, nil
	case "go":
		if anyMarker.FindString(saved.Text) != saved.Text {
			text = r.fillIn(saved.Text, inAddress)
		}
		address, err := action.Address(text)
		return action.Go{Address: address}, err
	case "back", "forward":
		return action.History{Forward: saved.Verb == "forward"}, nil
	case "reload":
		return action.Reload{Hard: saved.Option == "hard"}, nil
	case "wait":
		if saved.Text == "" {
			return action.Wait{Duration: duration}, nil
		}
		return action.WaitFor{Text: text, Gone: saved.Option == "gone", Timeout: duration}, nil
	case "hand_over":
		return action.HandOver{Reason: text}, nil
	}
	return nil, fmt.Errorf("%.40q is not a step that a shortcut can have.", saved.Verb)
}
