package recording

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"pillion/bridge/internal/action"
	"pillion/bridge/internal/policy/guard"
	"pillion/bridge/internal/recording/scrub"
	"pillion/bridge/internal/reply"
	"pillion/bridge/internal/reply/outcome"
	"pillion/bridge/internal/secret"
	"pillion/bridge/internal/secret/typed"
	"pillion/bridge/internal/steps"
	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/wire"
)

// taken is a step, and what became of it.
type taken struct {
	Step    action.Step
	Outcome outcome.Outcome
	record  Record
}

// address is that of the page that the step is about.
func (t taken) address() string {
	if load, isGo := t.Step.(action.Go); isGo {
		return load.Address
	}
	return t.Outcome.Trace.Before[0]
}

// entry completes the history's entry for the step with this number.
func (t taken) entry(entry wire.HistoryEntry, number int, f scrub.Filter) wire.HistoryEntry {
	o, trace := t.Outcome, t.Outcome.Trace
	entry.Result = t.record.Result
	f.Step = number
	f.Typed.Renumber(number)
	if trace.Target != nil {
		f.Typed.See(trace.Target.Labels, trace.Target.Texts)
	}
	if site := guard.BlockedSite(o.Err); site != "" && o.Delivery == browser.NotSent {
		t.remember(0, f)
		entry.Site, entry.Text = site, "Blocked from "+site
		return entry
	}
	// The target is as it was before the step, so the step's own value cannot be in it.
	step, isKept := steps.Save(t.Step, o, &f)
	named := step
	if step.Target == nil && trace.Wanted != "" && !trace.BlockedBefore {
		named.Target = &wire.Locator{Name: f.Text(reply.Cut(trace.Wanted, 80))}
	}
	if step.Target != nil && trace.Target.Alone && rowSaysLittle(step) {
		named.Target = &wire.Locator{Role: step.Target.Role, Name: step.Target.Name, Class: step.Target.Class, Region: step.Target.Region}
	}
	isExact := !f.Inexact
	isSecret := t.remember(number, f)
	entry.Site, entry.Page = f.Place(t.address(), trace.BlockedBefore && o.Verb != "go")
	if step.Target != nil && step.Target.Frame != "" && step.Target.Frame != browser.BlankURL {
		entry.Site = step.Target.Frame
	}
	entry.Text = typed.Plain(t.sentence(named, entry, f))
	if o.Err != nil || trace.Invalid || !isKept && (o.Verb != "script" || !trace.Moved && !trace.Posted) {
		return entry
	}
	if step.Effect = t.effect(f); isSecret || !isExact || !isKept {
		step = wire.SavedStep{Verb: "hand_over", Option: steps.Instead, Text: typed.Plain(askFor(step, isSecret)), Tab: step.Tab, Origin: step.Origin}
	}
	// Another click would undo a box that is ticked already, so it is the state that is kept.
	if step.Verb == "click" && trace.Target.Flips != "" && step.Count <= 1 && step.Modifiers == 0 && step.Option == "" && !trace.Dialog && !trace.Moved {
		step.Verb, step.Text, step.Count, step.Effect = "fill", steps.OwnValue, 0, &wire.Effect{Faulty: step.Effect.Faulty, Unanswered: step.Effect.Unanswered}
		step.Kind, step.Default, step.Target.Fields = wire.KindSwitch, &trace.Target.Flips, nil
		// A box that only picks its row is no value.
		if step.Target.Row != nil || slices.ContainsFunc(step.Target.Anchors, func(m wire.Anchor) bool { return m.Where == wire.InRow }) {
			step.Text, step.Default = trace.Target.Flips, nil
		}
	}
	// The radio button that was chosen is the value of its set.
	if isChoice := step.Verb == "click" || step.Verb == "fill" && step.Default != nil; isChoice && step.Target != nil && step.Target.Group != "" && !strings.Contains(step.Target.Name, "{{") {
		step.Verb, step.Text, step.Kind, step.Default = "click", "", wire.KindChoice, new(step.Target.Name)
		step.Target.Name, step.Target.Row, step.Target.Fields, step.Effect.Shows, step.Effect.Changed = steps.OwnValue, nil, nil, nil, false
	}
	if o.SignIn.Met {
		step.SignIn = wire.PartForm
	} else if trace.Target != nil && o.Verb != "hover" {
		step.SignIn = trace.Target.SignIn
	}
	entry.Replay = &step
	return entry
}

// remember notes the step's values, and reports whether they are secret.
func (t taken) remember(number int, f scrub.Filter) (isSecret bool) {
	seen := cmp.Or(t.Outcome.Trace.Target, &wire.TargetInfo{})
	for _, text := range steps.Values(t.Outcome.Verb, t.Step) {
		value := typed.Value{Text: text, Step: number, Chosen: seen.Choice && t.Outcome.Verb == "fill", Personal: typed.IsPersonal(text, seen.Locator.Name)}
		if text != "" && (seen.Secret || secret.HasCardNumber(text) || f.Secrets.Text(text) != text) {
			isSecret, value.Step, value.Chosen = true, 0, false
		}
		if t.Outcome.Verb == "upload" {
			value.Step = 0 // Its parameter is a path, and the page shows a name.
		}
		if !seen.Toggle || t.Outcome.Verb != "fill" {
			f.Typed.Add(value)
		}
		// A list of options is several values, and so is a text whose Tabs take it through several fields.
		var several []string
		if json.Unmarshal([]byte(text), &several) != nil && t.Outcome.Verb == "type" && strings.Contains(text, "\t") {
			several = strings.SplitN(text, "\t", 20)
		}
		for _, part := range several {
			f.Typed.Add(typed.Value{Text: part, Chosen: value.Chosen, Personal: typed.IsPersonal(part, "")})
		}
	}
	return isSecret
}
