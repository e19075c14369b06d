// Package steps has the table of steps. A row holds a step's arguments, its words and its saved form.
// What the step does is in the package action.
package steps

import (
	"slices"

	"pillion/bridge/internal/action"
	"pillion/bridge/internal/reply/outcome"
	"pillion/bridge/wire"
)

// Row is one kind of step.
type Row struct {
	Verb string
	// Form is zero for a step that act does not have.
	Form

	// Noun completes "The … may have been sent", where the verb does not.
	Noun string
	// sentence tells a model that it was done. In a list of steps, line does, or else the verb and the object.
	sentence, line func(outcome.Outcome) string
	// object is what it acted on, where that is more than its target.
	object func(outcome.Outcome) string
	// words describe it to the person.
	words func(wire.SavedStep) Words

	// values are the texts that it gives a page. The history must not hold them.
	values func(action.Step) []string
	// save writes it as a shortcut keeps it, and load reads that back. With no load, a shortcut cannot have it.
	save func(action.Step, *Saver)
	load func(*Loader) action.Step
	// Parameter names its value in a shortcut, where its target's name would not do.
	Parameter string

	// Commits means that it can change something on a site, and Reacts that a page is expected to answer it.
	// A Passive step is not the cause of what the page does meanwhile.
	Commits, Reacts, Passive bool
}

const navigation = "navigation"

// Navigates reports whether the step loads a page.
func (r Row) Navigates() bool { return r.Noun == navigation }

// HasCaption is false for a step whose tool words its result by itself.
func (r Row) HasCaption() bool { return r.sentence != nil }

// Of returns a verb's row, which is zero if there is none.
func Of(verb string) Row {
	if at := slices.IndexFunc(Table, func(row Row) bool { return row.Verb == verb }); at >= 0 {
		return Table[at]
	}
	return Row{}
}

// Values returns the texts that a step gives a page.
func Values(verb string, step action.Step) []string {
	if values := Of(verb).values; values != nil {
		return values(step)
	}
	return nil
}

func giving[S action.Step](values func(S) []string) func(action.Step) []string {
	return func(step action.Step) []string { return values(step.(S)) }
}

func saving[S action.Step](save func(S, *Saver)) func(action.Step, *Saver) {
	return func(step action.Step, s *Saver) { save(step.(S), s) }
}

func when(isSo bool, text string) string {
	if isSo {
		return text
	}
	return ""
}
