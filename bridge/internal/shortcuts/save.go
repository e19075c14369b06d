package shortcuts

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"pillion/bridge/internal/reply"
	"pillion/bridge/internal/secret"
	"pillion/bridge/internal/secret/typed"
	"pillion/bridge/internal/steps"
	"pillion/bridge/wire"
)

// MaxSteps bounds a recorded shortcut.
const MaxSteps = 200

var stepMarker = regexp.MustCompile(`\{\{\d*(?:\?[^{}]+)?\}\}`)

// Name spells a field's name, or a column's, as that of a parameter: full-name.
func Name(text string) string {
	const most = 50
	text = steps.Marker.ReplaceAllString(text, " ")
	// A label that goes on to explain itself is known by its start.
	if end := strings.IndexAny(text, ";:,.(?"); len(text) > most && end > 0 {
		text = text[:end]
	}
	return strings.TrimSuffix(reply.Characters.Start(strings.Join(typed.Words(text), "-"), most), "-")
}

// given is a value in the history: that of a step, or of one parameter in the query that it opened.
type given struct {
	step  int
	query string
}

func givenIn(marker string) given {
	step, query, _ := strings.Cut(strings.Trim(marker, "{}"), "?")
	number, _ := strconv.Atoi(step) // A step's own value has none.
	return given{number, query}
}

// maker turns one session's entries into saved steps.
type maker struct {
	all   []wire.HistoryEntry
	steps []wire.SavedStep
	notes []string
	// names has the parameter of each value that has one.
	names map[given]string
	tabs  []int
	// opened counts the tabs that a step has opened, and no later one has used yet.
	opened int
}

// Make makes a shortcut of the steps that succeeded, out of all that a session's history has, oldest first.
func Make(all []wire.HistoryEntry, wanted wire.Recording, optionsOf func(wire.SavedStep) []string) (wire.Recorded, error) {
	m := maker{all: all, names: map[given]string{}, notes: []string{}}
	chosen := slices.DeleteFunc(slices.Clone(all), func(e wire.HistoryEntry) bool { return e.Step == 0 })
	if len(chosen) == 0 {
		return wire.Recorded{}, invalid("That session took no steps, so there is nothing to save.")
	}
	first, last := chosen[0].Step, chosen[len(chosen)-1].Step
	from, to := cmp.Or(wanted.From, first), cmp.Or(wanted.To, last)
	if from < first || to > last || from > to {
		return wire.Recorded{}, invalid("The history has steps %d to %d of that session, so it has no steps %d to %d. Choose a range within them.", first, last, from, to)
	}
	chosen = slices.DeleteFunc(chosen, func(e wire.HistoryEntry) bool { return e.Step < from || e.Step > to })
	for i, entry := range chosen {
		if len(m.steps) > MaxSteps {
			break
		}
		if m.add(entry, chosen[i+1:]); entry.Replay != nil && entry.Replay.Verb == "hand_over" && entry.Replay.Option == steps.Instead {
			m.note(entry, "is handed over to you, as it holds a secret or cannot be found again for certain")
		}
	}
	if markSignIns(m.steps); slices.ContainsFunc(m.steps, func(step wire.SavedStep) bool { return step.SignIn != "" }) {
		m.notes = append(m.notes, "If you save a login for that site, the shortcut signs in by itself, and only when the site asks.")
	}
	if len(m.steps) == 0 || len(m.steps) > MaxSteps {
		return wire.Recorded{}, invalid("A shortcut has from 1 to %d steps, but %s. Choose another range.", MaxSteps,
			map[bool]string{true: "none of those can be done again", false: "that would make more"}[len(m.steps) == 0])
	}
	summary := fmt.Sprintf("%s on %s", reply.Count(len(m.steps), "step"), cmp.Or(chosen[len(chosen)-1].Site, "a local page"))
	shortcut := wire.Shortcut{Command: wanted.Command, Summary: summary, Recorded: m.steps}
	for _, p := range Parameters(shortcut) {
		if at := slices.IndexFunc(m.steps, func(step wire.SavedStep) bool { return isOwn(step, "{{"+p.Name+"}}") }); at >= 0 {
			p.Options = optionsOf(m.steps[at])
		}
		shortcut.Parameters = append(shortcut.Parameters, p)
	}
	shortcut, err := Edit(shortcut, wanted.Edits)
	shortcut.Parameters = Parameters(shortcut)
	return wire.Recorded{Shortcut: shortcut, Notes: m.notes}, err
}

func (m *maker) note(entry wire.HistoryEntry, what string) {
	if len(m.notes) < MaxSteps {
		m.notes = append(m.notes, fmt.Sprintf("Step %d %s: %s.", entry.Step, what, entry.Text))
	}
}

func (m *maker) add(entry wire.HistoryEntry, later []wire.HistoryEntry) {
	if entry.Replay == nil {
		m.note(entry, "is left out")
		return
	}
	if isFilledAgain(*entry.Replay, later) {
		return
	}
	step := *entry.Replay
	step.Tab = m.tabFor(entry)
	step = withoutTitles(step, func(anchor wire.Anchor) bool { return m.names[givenIn(stepMarker.FindString(anchor.Text))] == "" })
	m.steps = append(m.steps, rewriteTexts(step, func(text string, isExpected bool) string {
		return stepMarker.ReplaceAllStringFunc(text, func(marker string) string {
			value := givenIn(marker)
			if isExpected && m.names[value] == "" {
				return "*"
			}
			return "{{" + m.nameFor(given{cmp.Or(value.step, entry.Step), value.query}) + "}}"
		})
	}))
	if step.Effect != nil && step.Effect.NewTab {
		m.opened++
	}
}

// isFilledAgain reports whether a later step corrects a field before anything is done with it.
func isFilledAgain(step wire.SavedStep, later []wire.HistoryEntry) bool {
	if step.Verb != "fill" || step.Effect != nil && step.Effect.Page != "" {
		return false
	}
	for _, entry := range later {
		switch next := entry.Replay; {
		case next == nil:
		case next.Verb != "fill" || next.Tab != step.Tab:
			return false
		case fmt.Sprint(*next.Target) == fmt.Sprint(*step.Target):
			return true
		}
	}
	return false
}

// tabFor numbers the step's tab. A tab that no step opened gets a first step that brings it to its page.
func (m *maker) tabFor(entry wire.HistoryEntry) int {
	tab := slices.Index(m.tabs, entry.Replay.Tab)
	if tab >= 0 {
		return tab
	}
	tab, m.tabs = len(m.tabs), append(m.tabs, entry.Replay.Tab)
	switch {
	case entry.Replay.Verb == "go":
	case m.opened > 0:
		m.opened--
	default:
		start := m.startFor(entry)
		start.Step, start.Replay.Tab = entry.Step, entry.Replay.Tab
		if m.add(start, nil); start.Replay.Option == steps.Instead {
			m.notes = append(m.notes, fmt.Sprintf("Opening the page of step %d is handed over to you, as its address may show another record. To avoid that, begin at the step that opened it.", entry.Step))
		}
	}
	return tab
}

func (m *maker) startFor(entry wire.HistoryEntry) wire.HistoryEntry {
	// An address stands for a page only while no press has followed it: one may have chosen another record there.
	isAsLoaded := true
	for _, earlier := range slices.Backward(m.all) {
		step := earlier.Replay
		if earlier.Step == 0 || earlier.Step >= entry.Step || step == nil || step.Tab != entry.Replay.Tab {
			continue
		} else if step.Verb == "go" && earlier.Page == entry.Page && isAsLoaded {
			return wire.HistoryEntry{Replay: new(*step)}
		} else if step.Verb == "go" || step.Effect != nil && step.Effect.Page != "" {
			break
		}
		isAsLoaded = isAsLoaded && !steps.Of(step.Verb).Commits
	}
	scheme, _, hasOrigin := strings.Cut(entry.Replay.Origin, "://")
	if isAsLoaded && hasOrigin && !strings.ContainsAny(entry.Page, "?"+typed.Gap) && !strings.Contains(entry.Page, secret.Mask) && !strings.Contains(entry.Page, "{{0}}") {
		return wire.HistoryEntry{Replay: &wire.SavedStep{Verb: "go", Text: scheme + "://" + entry.Page, Effect: &wire.Effect{}}}
	}
	reason := "Open the page at " + cmp.Or(typed.Plain(strings.TrimSuffix(entry.Page, "?")), "which this begins") + ", then press Done."
	return wire.HistoryEntry{Replay: &wire.SavedStep{Verb: "hand_over", Option: steps.Instead, Text: reason}}
}

// nameFor names a step's parameter for its field. That step may be outside the range, if only its value is needed.
func (m *maker) nameFor(value given) string {
	if name := m.names[value]; name != "" {
		return name
	}
	base := Name(value.query)
	if at := slices.IndexFunc(m.all, func(e wire.HistoryEntry) bool { return e.Step == value.step && e.Replay != nil }); at >= 0 && base == "" {
		step := m.all[at].Replay
		if base = steps.Of(step.Verb).Parameter; base == "" && step.Target != nil {
			base = cmp.Or(Name(step.Target.Group), Name(step.Target.Name), Name(step.Target.Region))
		}
	}
	base = cmp.Or(base, "text")
	name := base
	for n := 2; slices.Contains(slices.Collect(maps.Values(m.names)), name); n++ {
		name = fmt.Sprint(base, "-", n)
	}
	m.names[value] = name
	return name
}

// rewriteTexts returns a copy of a step, with each text that can hold a marker changed.
func rewriteTexts(step wire.SavedStep, change func(text string, isExpected bool) string) wire.SavedStep {
	for _, place := range []**wire.Locator{&step.Target, &step.To} {
		if *place != nil {
			*place = new(steps.Rewrite(**place, func(text string) string { return change(text, false) }))
		}
	}
	step.Text = change(step.Text, false)
	if step.Effect != nil {
		effect := *step.Effect
		effect.Shows = nil
		for _, text := range step.Effect.Shows {
			effect.Shows = append(effect.Shows, change(text, true))
		}
		step.Effect = &effect
	}
	return step
}
