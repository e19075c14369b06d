// Package axtree checks read_page against the browser's own accessibility tree.
package axtree

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"pillion/eval/internal/rig"
)

// Control is what either side says of a control.
type Control struct {
	Role, Name string
	States     map[string]string
	// Markup is known only to the browser.
	Markup string
}

var states = []string{"checked", "pressed", "expanded", "selected", "disabled", "required", "readonly", "multiselectable"}

// Compare reads a tab both ways. It counts the controls that the browser exposes, and words each difference.
// A page that changes meanwhile is read again.
func Compare(r *rig.Rig, session *rig.Session, tab int) (controls int, differences []string) {
	read := func() []Control {
		return listed(session.OK("read_page", rig.Args{"tabId": tab, "depth": 1000, "max_chars": 5_000_000}).Text)
	}
	for range 3 {
		before := read()
		theirs := exposed(r, tab)
		controls, differences = len(theirs), Differences(theirs, before)
		if slices.Equal(differences, Differences(theirs, read())) {
			break
		}
	}
	return controls, differences
}

const quoted = `"(?:[^"\\]|\\.)*"`

var (
	linePattern  = regexp.MustCompile(`(?m)^ *(\w+)(?: (` + quoted + `))? \[ref_\d+\](.*)`)
	statePattern = regexp.MustCompile(`(\w+)=(` + quoted + `)`)
)

func listed(reply string) (all []Control) {
	for _, line := range linePattern.FindAllStringSubmatch(reply, -1) {
		if roles[line[1]] == "" && line[1] != "clickable" {
			continue
		}
		control := Control{Role: line[1], States: map[string]string{}}
		control.Name, _ = strconv.Unquote(line[2]) // It may have none.
		for _, state := range statePattern.FindAllStringSubmatch(line[3], -1) {
			control.States[state[1]] = strings.Trim(state[2], `"`)
		}
		all = append(all, control)
	}
	return all
}

// letters leaves out what style adds to a name or changes in it: spaces, capitals and icon glyphs.
func letters(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
}

func hasSameName(theirs, ours Control) bool {
	if strings.HasSuffix(ours.Name, "…") {
		return strings.HasPrefix(letters(theirs.Name), letters(ours.Name))
	}
	return letters(theirs.Name) == letters(ours.Name)
}

// leadsNowhere is true of an <a> with no address. A nameless one must not take the line of a real link.
func leadsNowhere(theirs Control) bool {
	return theirs.Role == "link" && strings.HasPrefix(theirs.Markup, "<a") && !strings.Contains(theirs.Markup, " href=")
}

func hasAllWords(name, of string) bool {
	return !slices.ContainsFunc(strings.Fields(of), func(word string) bool { return !strings.Contains(letters(name), letters(word)) })
}

func stateDifferences(theirs, ours Control) (found []string) {
	for _, state := range states {
		if want, got := cmp.Or(theirs.States[state], "false"), cmp.Or(ours.States[state], "false"); want != got {
			found = append(found, fmt.Sprintf("has %s=%s, listed as %s", state, want, got))
		}
	}
	return found
}

// pairings go from the surest to the loosest. Pillion names what the browser leaves nameless, so that is no difference.
var pairings = []func(theirs, ours Control) bool{
	func(t, o Control) bool { return t.Role == o.Role && hasSameName(t, o) && stateDifferences(t, o) == nil },
	func(t, o Control) bool { return t.Role == o.Role && hasSameName(t, o) },
	func(t, o Control) bool {
		return t.Role == o.Role && letters(t.Name) == "" && !leadsNowhere(t) && stateDifferences(t, o) == nil
	},
	func(t, o Control) bool { return letters(t.Name) != "" && hasSameName(t, o) },
	func(t, o Control) bool { return t.Role == o.Role && !leadsNowhere(t) && hasAllWords(o.Name, t.Name) },
	func(t, o Control) bool { return letters(t.Name) == "" && o.Role == "clickable" },
}

// Differences pairs each of the browser's controls with a line of its own.
func Differences(theirs, ours []Control) (found []string) {
	theirs, ours = slices.Clone(theirs), slices.Clone(ours)
	note := func(control Control, difference string) {
		found = append(found, fmt.Sprintf("%s %q %s: %s", control.Role, rig.Clip(control.Name, 120), difference, control.Markup))
	}
	// One that may rightly have no line must not take that of its twin.
	rank := func(control Control) int { return strings.Count(control.Markup, ">"+offScreen) }
	slices.SortStableFunc(theirs, func(a, b Control) int { return rank(a) - rank(b) })
	for _, pairs := range pairings {
		theirs = slices.DeleteFunc(theirs, func(control Control) bool {
			at := slices.IndexFunc(ours, func(line Control) bool { return pairs(control, line) })
			if at < 0 {
				return false
			}
			line := ours[at]
			ours = slices.Delete(ours, at, at+1)
			if line.Role != control.Role {
				note(control, "is listed as "+line.Role)
				return true
			}
			if letters(control.Name) != "" && !hasSameName(control, line) {
				note(control, fmt.Sprintf("is named %q", line.Name))
			}
			for _, difference := range stateDifferences(control, line) {
				note(control, difference)
			}
			return true
		})
	}
	for _, control := range theirs {
		note(control, "has no line")
	}
	return found
}
