package steps

import (
	"cmp"
	"fmt"
	"net/url"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"pillion/bridge/internal/action"
	"pillion/bridge/internal/action/keys"
	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/recording/scrub"
	"pillion/bridge/internal/reply/outcome"
	"pillion/bridge/wire"
)

// OwnValue stands in a recorded step for the value that it gave.
const OwnValue = "{{}}"

// Instead marks a hand-over that stands for a step which could not be kept, and a sign-in that may become one.
const Instead = "instead"

// Saver writes a step as a shortcut keeps it, with no value in it.
type Saver struct {
	wire.SavedStep
	Trace   *outcome.Trace
	Filter  *scrub.Filter
	outcome outcome.Outcome
	// dropped is set for a step that is not worth keeping.
	dropped bool
}

// Save gives a step's saved form. It is not kept if a shortcut cannot have it, and is then only good for its words.
func Save(step action.Step, o outcome.Outcome, filter *scrub.Filter) (saved wire.SavedStep, isKept bool) {
	row, s := Of(o.Verb), Saver{SavedStep: wire.SavedStep{Verb: o.Verb, Tab: o.Tab}, Trace: o.Trace, Filter: filter, outcome: o}
	if site, isWeb := policy.SiteOf(o.Trace.Before[0]); isWeb {
		s.Origin = site.Origin()
	}
	if cmp.Or(Values(o.Verb, step)...) != "" {
		s.Text = OwnValue
	}
	if row.save != nil {
		row.save(step, &s)
	}
	return s.SavedStep, row.load != nil && !s.dropped
}

func (s *Saver) target() {
	if s.Target, s.AtFocus = s.Filter.Locator(s.Trace.Target), s.Trace.AtFocus; s.Target == nil {
		return
	}
	if s.Verb == "fill" {
		s.Kind = s.Trace.Target.Kind
	}
	if s.Verb != "click" && s.Verb != "press" {
		s.Target.Fields = nil
	}
}

func saveTarget(_ action.Step, s *Saver) { s.target() }

func savePress(press action.Press, s *Saver) {
	// Keys that go to the page as a whole need no target.
	if seen := s.Trace.Target; seen == nil || !s.Trace.AtFocus || seen.Locator.Role != "text" && seen.Locator.Role != "canvas" {
		s.target()
		s.Filter.Inexact = s.Filter.Inexact && (seen == nil || !s.Trace.AtFocus || !seen.Unsure)
	}
	names := make([]string, len(press.Keys))
	for i, key := range press.Keys {
		names[i] = keys.Name(key)
	}
	s.Text, s.Count = cmp.Or(s.Text, strings.Join(names, " ")), press.Repeat
}

func saveScroll(step action.Step, s *Saver) {
	if wheel, isWheel := step.(action.Scroll); isWheel {
		s.Count, s.Modifiers, s.dropped = int(wheel.By.Y), wheel.Modifiers, wheel.By.Y == 0
		// What lies at a point of a screenshot is chance, so that counts as the page.
		if s.Trace.Target == nil {
			return
		}
	}
	s.target()
}

func saveWait(step action.Step, s *Saver) {
	s.Origin = ""
	switch wait := step.(type) {
	case action.Wait:
		s.Count = int(wait.Duration.Milliseconds())
	case action.WaitFor:
		s.Text, s.Count, s.Option = s.Filter.Text(wait.Text), int(wait.Timeout.Milliseconds()), when(wait.Gone, "gone")
		s.dropped = s.Filter.Inexact
	}
}

func isState(value string) bool {
	return slices.Contains([]string{"true", "false", "on", "off", "yes", "no", "1", "0", "checked", "unchecked", "mixed"}, strings.ToLower(value))
}

func writtenBy(press action.Press) []string {
	text := ""
	for _, key := range press.Keys {
		if key.Modifiers&(keys.Control|keys.Meta) == 0 {
			text += key.Text
		}
	}
	return []string{strings.TrimSpace(text)}
}

func fileNames(upload action.Upload) (names []string) {
	for _, path := range upload.Paths {
		names = append(names, filepath.Base(path))
	}
	return names
}

// Marker matches the place of a parameter's value in a saved step's text.
var Marker = regexp.MustCompile(`\{\{[^{}]*\}\}`)

// Loader makes a step of its saved form and the values of a run. It keeps the first error.
type Loader struct {
	wire.SavedStep
	values map[string]string
	err    error
}

// Load is the reverse of Save. It returns nil for a step that would give the page nothing.
func Load(saved wire.SavedStep, values map[string]string) (action.Step, error) {
	load := Of(saved.Verb).load
	if load == nil {
		return nil, fmt.Errorf("%.40q is not a step that a shortcut can have.", saved.Verb)
	}
	l := &Loader{SavedStep: saved, values: values}
	step := load(l)
	return step, l.err
}

func (l *Loader) fail(err error) { l.err = cmp.Or(l.err, err) }

func (l *Loader) fillIn(text string, spell func(value string) string) string {
	return Marker.ReplaceAllStringFunc(text, func(marker string) string { return spell(l.values[strings.Trim(marker, "{}")]) })
}

func (l *Loader) text() string { return l.fillIn(l.Text, func(value string) string { return value }) }

// InAddress spells a value as part of one.
func InAddress(value string) string { return strings.ReplaceAll(url.QueryEscape(value), "+", "%20") }

func (l *Loader) address() string {
	text := l.text()
	if Marker.FindString(l.Text) != l.Text {
		text = l.fillIn(l.Text, InAddress)
	}
	address, err := action.Address(text)
	l.fail(err)
	return address
}

func (l *Loader) count(limit int) int {
	if l.Count < 0 || l.Count > limit {
		l.fail(fmt.Errorf("the count of a %s is from 0 to %d.", l.Verb, limit))
	}
	return l.Count
}

func (l *Loader) unlessEmpty(step action.Step) action.Step {
	if l.text() == "" {
		return nil
	}
	return step
}

func (l *Loader) target() action.Target { return l.locate(l.Target) }

func (l *Loader) optionalTarget() action.Target {
	if l.Target == nil {
		return action.Target{}
	}
	return l.target()
}

func (l *Loader) locate(saved *wire.Locator) action.Target {
	if saved == nil || saved.Role == "" {
		l.fail(fmt.Errorf("%s needs a target with a role.", l.Verb))
		return action.Target{}
	}
	// A title cannot confirm a value that the run does not have.
	wanted := *saved
	wanted.Anchors = slices.DeleteFunc(slices.Clone(wanted.Anchors), func(anchor wire.Anchor) bool {
		return anchor.Where == wire.InTitle && l.values[strings.Trim(Marker.FindString(anchor.Text), "{}")] == "" && Marker.MatchString(anchor.Text)
	})
	return action.Again(Rewrite(wanted, func(text string) string {
		return l.fillIn(text, func(value string) string {
			if strings.TrimSpace(value) == "" {
				l.fail(fmt.Errorf("its target is told by %s, so that cannot be empty.", Marker.FindString(text)))
			}
			return value
		})
	}), l.AtFocus)
}

// Rewrite returns a copy of a locator, with each text that can hold a marker changed.
func Rewrite(l wire.Locator, change func(text string) string) wire.Locator {
	l.Name, l.Row = change(l.Name), slices.Clone(l.Row)
	for i, text := range l.Row {
		l.Row[i] = change(text)
	}
	l.Region, l.Anchors = change(l.Region), slices.Clone(l.Anchors)
	for i, anchor := range l.Anchors {
		l.Anchors[i].Text = change(anchor.Text)
	}
	return l
}
