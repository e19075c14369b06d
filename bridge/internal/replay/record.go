// Package replay turns steps into entries of the history, entries into a shortcut, and that into steps again.
package replay

import (
	"cmp"
	"encoding/json"
	"path/filepath"
	"strings"

	"pillion/bridge/internal/action"
	"pillion/bridge/internal/action/keys"
	"pillion/bridge/internal/policy/guard"
	"pillion/bridge/internal/reply"
	"pillion/bridge/internal/reply/outcome"
	"pillion/bridge/internal/secret"
	"pillion/bridge/internal/secret/typed"
	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/wire"
)

// Taken is a step, and what became of it.
type Taken struct {
	Step    action.Step
	Outcome outcome.Outcome
	// ClosedBefore and ClosedAfter are set for a page that the session may not read. Only its site is kept.
	ClosedBefore, ClosedAfter bool
}

// Given returns the texts that a step gives a page.
func Given(step action.Step) []string {
	switch s := step.(type) {
	case action.Fill:
		return []string{s.Value}
	case action.Type:
		return []string{s.Text}
	case action.Paste:
		return []string{s.Text}
	case action.Answer:
		if s.Text != nil {
			return []string{*s.Text}
		}
	case action.Press:
		if text := writtenBy(s.Keys); text != "" {
			return []string{text}
		}
	case action.Upload:
		var names []string
		for _, path := range s.Paths {
			names = append(names, filepath.Base(path))
		}
		return names
	}
	return nil
}

func writtenBy(presses []wire.Key) (text string) {
	for _, key := range presses {
		if key.Modifiers&(keys.Control|keys.Meta) == 0 {
			text += key.Text
		}
	}
	return strings.TrimSpace(text)
}

// Entry makes the history's entry for the step with this number.
func (t Taken) Entry(number int, f Filter) wire.HistoryEntry {
	o, trace := t.Outcome, t.Outcome.Trace
	entry := wire.HistoryEntry{Result: resultOf(o)}
	f.Typed.Renumber(number)
	if site := guard.ClosedSite(o.Err); site != "" && o.Delivery == browser.NotSent {
		t.remember(0, f)
		entry.Site, entry.Text = site, "Blocked from "+site
		return entry
	}
	// The target is as it was before the step, so the step's own value cannot be in it.
	step, isKept := t.saved(&f)
	named := step
	if step.Target == nil && trace.Wanted != "" && !t.ClosedBefore {
		named.Target = &wire.Locator{Name: f.Text(reply.Cut(trace.Wanted, 80))}
	}
	if step.Target != nil && trace.Target.Alone && rowSaysLittle(step) {
		named.Target = &wire.Locator{Role: step.Target.Role, Name: step.Target.Name, Class: step.Target.Class, Region: step.Target.Region}
	}
	isExact := !f.inexact
	isSecret := t.remember(number, f)
	address, isClosed := trace.Before[0], t.ClosedBefore
	if load, isGo := t.Step.(action.Go); isGo {
		address, isClosed = load.Address, false
	}
	entry.Site, entry.Page = f.Place(address, isClosed)
	if step.Target != nil && step.Target.Frame != "" && step.Target.Frame != browser.BlankURL {
		entry.Site = step.Target.Frame
	}
	entry.Text = typed.Plain(t.sentence(named, entry, f))
	if entry.Result != wire.ResultDone || trace.Invalid || !isKept && (o.Verb != outcome.Script || !trace.Moved && !trace.Posted) {
		return entry
	}
	if step.Effect = t.effect(f); isSecret || !isExact || !isKept {
		step = wire.SavedStep{Verb: string(outcome.HandOver), Option: instead, Text: typed.Plain(askFor(step, isSecret)), Tab: step.Tab, Origin: step.Origin}
	}
	// Another click would undo a box that is ticked already, so it is the state that is kept.
	if step.Verb == "click" && trace.Target.Flips != "" && step.Count <= 1 && step.Modifiers == 0 && step.Option == "" && !trace.Dialog && !trace.Moved {
		step.Verb, step.Text, step.Count, step.Effect = "fill", trace.Target.Flips, 0, &wire.Effect{Faulty: step.Effect.Faulty, Unanswered: step.Effect.Unanswered}
	}
	entry.Replay = &step
	return entry
}

// instead marks a hand-over that stands for a step which could not be kept.
const instead = "instead"

func resultOf(o outcome.Outcome) wire.Result {
	switch code := wire.CodeOf(o.Err); {
	case o.Err == nil:
		return wire.ResultDone
	case outcome.Failure{Err: o.Err, Step: &o}.IsOpen():
		return wire.ResultUnknown
	case IsRefusal(code):
		return wire.ResultRefused
	}
	return wire.ResultFailed
}

// IsRefusal reports whether the person, or a rule of theirs, is the cause of an error.
func IsRefusal(code wire.Code) bool {
	return code == wire.CodeRefused || code == wire.CodePaused || code == wire.CodeStandby
}

// remember notes the step's values, and reports whether they are secret.
func (t Taken) remember(number int, f Filter) (isSecret bool) {
	seen := cmp.Or(t.Outcome.Trace.Target, &wire.TargetInfo{})
	for _, text := range Given(t.Step) {
		value := typed.Value{Text: text, Step: number, Chosen: seen.Choice && t.Outcome.Verb == outcome.Fill}
		if text != "" && (seen.Secret || secret.HasCardNumber(text) || f.Secrets.Text(text) != text) {
			isSecret, value.Step, value.Chosen = true, 0, false
		}
		if t.Outcome.Verb == outcome.Upload {
			value.Step = 0 // Its parameter is a path, and the page shows a name.
		}
		if !seen.Toggle || t.Outcome.Verb != outcome.Fill {
			f.Typed.Add(value)
		}
		// A list of options is several values, and so is a text whose Tabs take it through several fields.
		var several []string
		if json.Unmarshal([]byte(text), &several) != nil && t.Outcome.Verb == outcome.Type && strings.Contains(text, "\t") {
			several = strings.SplitN(text, "\t", 20)
		}
		for _, part := range several {
			f.Typed.Add(typed.Value{Text: part, Chosen: value.Chosen})
		}
	}
	return isSecret
}
