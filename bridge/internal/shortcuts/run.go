package shortcuts

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"pillion/bridge/internal/action"
	"pillion/bridge/internal/secret/typed"
	"pillion/bridge/internal/steps"
	"pillion/bridge/wire"
)

// Parameters lists those that steps take, in their order.
func Parameters(saved []wire.SavedStep) (all []wire.Parameter) {
	for _, step := range saved {
		rewriteTexts(step, func(text string, isExpected bool) string {
			for _, marker := range steps.Marker.FindAllString(text, -1) {
				p := wire.Parameter{Name: strings.Trim(marker, "{}")}
				if marker == step.Text {
					p.Default = step.Default
				}
				if !isExpected && !slices.ContainsFunc(all, func(known wire.Parameter) bool { return known.Name == p.Name }) {
					all = append(all, p)
				}
			}
			return text
		})
	}
	return all
}

// Check says what is wrong with a recorded shortcut's steps, as after an edit, or nil.
func Check(saved []wire.SavedStep) error {
	if len(saved) > MaxSteps {
		return invalid("A recorded shortcut has at most %d steps. Split it.", MaxSteps)
	}
	trial := map[string]string{}
	for _, p := range Parameters(saved) {
		if trial[p.Name] = "a"; p.Name == "" || p.Name != Name(p.Name) {
			return invalid("%.80q is not a parameter's name. Write it in lower case with hyphens, such as {{full-name}}.", p.Name)
		}
	}
	_, err := Bind(wire.Shortcut{Recorded: saved}, trial)
	return err
}

// Run is a recorded shortcut with its values.
type Run struct {
	Values map[string]string
	// Saved are its steps as they are stored, and Steps the same with the values in them.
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
		step, err := steps.Load(saved, run.Values)
		if err != nil {
			return run, invalid("Step %d: %v", i+1, err)
		}
		run.Steps = append(run.Steps, step)
	}
	return run, nil
}
