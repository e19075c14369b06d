package shortcuts

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"pillion/bridge/internal/action"
	"pillion/bridge/internal/secret/typed"
	"pillion/bridge/internal/steps"
	"pillion/bridge/wire"
)

// Check says what is wrong with a recorded shortcut's steps, as after an edit, or nil.
func Check(saved []wire.SavedStep) error {
	if len(saved) > MaxSteps {
		return invalid("A recorded shortcut has at most %d steps. Split it.", MaxSteps)
	}
	trial := map[string]string{}
	for _, p := range Parameters(wire.Shortcut{Recorded: saved}) {
		if trial[p.Name] = "a"; p.Name == "" || p.Name != Name(p.Name) {
			return invalid("%.80q is not a parameter's name. Write it in lower case with hyphens, such as {{full-name}}.", p.Name)
		}
	}
	_, err := bind(saved, Run{Values: trial})
	return err
}

// Run is a shortcut with its values.
type Run struct {
	Values map[string]string
	// Typed are the values as a script gets them.
	Typed map[string]any
	// Saved are its steps as they are stored, and Steps the same with the values in them.
	// One that would type nothing is nil.
	Saved []wire.SavedStep
	Steps []action.Step
	words map[string]bool
}

func (r Run) hasWord(word string) bool { return r.words[word] }

// Known returns values under the names of their parameters, or refuses one that the shortcut does not take.
func Known(shortcut wire.Shortcut, given map[string]string) (map[string]string, error) {
	parameters, values := Parameters(shortcut), map[string]string{}
	for _, name := range slices.Sorted(maps.Keys(given)) {
		at := slices.IndexFunc(parameters, func(p wire.Parameter) bool { return p.Name == Name(name) })
		if at < 0 {
			at = slices.IndexFunc(parameters, func(p wire.Parameter) bool { return columnKey(p.Name) == columnKey(name) })
		}
		if at < 0 {
			return nil, invalid("The shortcut %q has no parameter %.80q. It takes: %s.", shortcut.Command, name, NamesOf(parameters))
		} else if _, isTwice := values[parameters[at].Name]; isTwice {
			return nil, invalid("The parameter %s is given twice. Give it once.", parameters[at].Name)
		}
		values[parameters[at].Name] = given[name]
	}
	return values, nil
}

// Bind checks every value and every step before any runs.
func Bind(shortcut wire.Shortcut, given map[string]string) (run Run, err error) {
	run = Run{words: map[string]bool{}}
	if run.Values, err = Known(shortcut, given); err != nil {
		return run, err
	}
	var missing []wire.Parameter
	for _, p := range Parameters(shortcut) {
		switch value, isGiven := run.Values[p.Name]; {
		case !isGiven && p.Default == nil && p.Optional:
		case !isGiven && p.Default == nil:
			missing = append(missing, p)
		case !isGiven, value == "" && p.Kind == wire.KindChoice && p.Default != nil:
			run.Values[p.Name] = *p.Default
		case p.Kind == wire.KindSwitch && value != "mixed":
			state, why := asSwitch(value)
			if run.Values[p.Name] = state; why != "" {
				return run, invalid("The value of %s, %.60q, %s.", p.Name, value, why)
			}
		}
		for _, word := range typed.Words(run.Values[p.Name]) {
			run.words[word] = true
		}
	}
	if missing != nil {
		return run, invalid("The shortcut %q needs a value for: %s.", shortcut.Command, NamesOf(missing))
	}
	if shortcut.Script != "" {
		run.Typed, err = typedValues(Parameters(shortcut), run.Values)
		return run, err
	}
	return bind(shortcut.Recorded, run)
}

func bind(all []wire.SavedStep, run Run) (Run, error) {
	run.Saved = withSearchAnchors(all)
	for i, saved := range run.Saved {
		step, err := steps.Load(saved, run.Values)
		if err != nil {
			return run, invalid("Step %d: %v", i+1, err)
		}
		if fill, isFill := step.(action.Fill); isFill && saved.SignIn == wire.PartUser && fill.Value == "" {
			step = nil
		}
		run.Steps = append(run.Steps, step)
	}
	return run, nil
}

var searchField = regexp.MustCompile(`(?i)search|find|filter|look ?up|query|such|cherch|busca`)

// withSearchAnchors protects steps that were saved with no anchors: the row that follows a search must have what was searched for.
func withSearchAnchors(all []wire.SavedStep) []wire.SavedStep {
	all = slices.Clone(all)
	searched := ""
	for i, step := range all {
		switch target := step.Target; {
		case target == nil || target.Compared:
		case (step.Verb == "fill" || step.Verb == "type") && (target.Role == "searchbox" || searchField.MatchString(target.Name)):
			searched = steps.Marker.FindString(step.Text)
		case searched == "" || searchField.MatchString(target.Name) || step.AtFocus:
		case strings.Contains(fmt.Sprint(target.Name, target.Row), searched):
			searched = ""
		case target.Row != nil:
			all[i].Target = new(*target)
			all[i].Target.Anchors, searched = []wire.Anchor{{Text: searched, Where: wire.InRow, OpenStart: true, OpenEnd: true}}, ""
		}
	}
	return all
}

// CheckFiles finds a file that is missing before its row has begun.
func CheckFiles(shortcut wire.Shortcut, values map[string]string, folder string) error {
	for _, p := range Parameters(shortcut) {
		for path := range strings.Lines(values[p.Name]) {
			if path = strings.TrimSpace(path); p.Kind != wire.KindFile || path == "" || path[0] == '~' {
				continue
			} else if !filepath.IsAbs(path) {
				path = filepath.Join(folder, path)
			}
			if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
				return invalid("There is no file %.300q.", path)
			}
		}
	}
	return nil
}

// Fields say where each parameter goes, as in: amount → “Amount”.
func Fields(shortcut wire.Shortcut) (fields []string) {
	for _, p := range Parameters(shortcut) {
		at := slices.IndexFunc(shortcut.Recorded, func(step wire.SavedStep) bool { return isOwn(step, "{{"+p.Name+"}}") && step.Target != nil })
		if at < 0 {
			fields = append(fields, p.Name)
		} else {
			fields = append(fields, p.Name+" → “"+cmp.Or(shortcut.Recorded[at].Target.Group, shortcut.Recorded[at].Target.Name)+"”")
		}
	}
	return fields
}

// LeavesItsPage reports whether the page is what a shortcut is for: it only opens one, or ends with a form half filled.
func LeavesItsPage(shortcut wire.Shortcut) bool {
	if shortcut.Script != "" {
		return false
	}
	var verbs []string
	list, _ := steps.ParseJSON(shortcut.Steps) // A recorded one has none.
	for _, step := range list {
		verbs = append(verbs, step.Verb)
	}
	for _, step := range shortcut.Recorded {
		verbs = append(verbs, step.Verb)
	}
	verbs = slices.DeleteFunc(verbs, func(verb string) bool { return steps.Of(verb).Passive })
	return len(verbs) == 0 || slices.Contains([]string{"fill", "type", "paste"}, verbs[len(verbs)-1]) || len(verbs) == 1 && verbs[0] == "go"
}
