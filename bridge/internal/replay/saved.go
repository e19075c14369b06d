package replay

import (
	"slices"
	"strings"

	"pillion/bridge/internal/action"
	"pillion/bridge/internal/action/keys"
	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/secret/typed"
	"pillion/bridge/wire"
)

// ownValue stands in a recorded step for the value that it gave.
const ownValue = "{{}}"

// saved is the step with no value in it. It is not kept if a shortcut has no such step.
func (t Taken) saved(f *Filter) (step wire.SavedStep, isKept bool) {
	trace := t.Outcome.Trace
	step = wire.SavedStep{Verb: string(t.Outcome.Verb), Tab: t.Outcome.Tab}
	if site, isWeb := policy.SiteOf(trace.Before[0]); isWeb {
		step.Origin = site.Origin()
	}
	aim := func() {
		step.Target, step.AtFocus = f.landmark(trace.Target), trace.AtFocus
	}
	if slices.ContainsFunc(Given(t.Step), func(text string) bool { return text != "" }) {
		step.Text = ownValue
	}
	option := func(name string, isOn bool) {
		if isOn {
			step.Option = name
		}
	}
	switch s := t.Step.(type) {
	case action.Click:
		aim()
		step.Count, step.Modifiers = s.Count, s.Modifiers
		option("right", s.Right)
	case action.Fill:
		if aim(); trace.Target != nil && trace.Target.Toggle && isState(s.Value) || s.Value == "" {
			step.Text, step.Default = ownValue, &s.Value
		}
	case action.Type, action.Paste, action.Hover, action.ScrollTo:
		aim()
	case action.Upload:
		aim()
		f.inexact = f.inexact || s.Paths == nil
	case action.Press:
		// Keys that go to the page as a whole need no target.
		if seen := trace.Target; seen == nil || !trace.AtFocus || seen.Locator.Role != "text" && seen.Locator.Role != "canvas" {
			was := f.inexact
			aim()
			f.inexact = was || f.inexact && (seen == nil || !trace.AtFocus || !seen.Unsure)
		}
		if step.Count = s.Repeat; step.Text == "" {
			step.Text = keyNames(s.Keys)
		}
	case action.Select:
		if step.Text = f.Text(s.Words); f.Typed.Shares(s.Words) {
			step.Text, f.inexact = ownValue, false
		}
		if !trace.AtFocus {
			aim()
		}
	case action.Drag:
		aim()
		step.To = f.landmark(trace.End)
		f.inexact = f.inexact || s.Offset != nil || t.Outcome.End.Point != nil
	case action.Scroll:
		step.Count = int(s.By.Y)
		return step, step.Count != 0
	case action.Answer:
		option("accept", s.Accept)
	case action.Go:
		step.Text, step.Origin = f.address(s.Address), ""
	case action.Reload:
		option("hard", s.Hard)
	case action.History:
	case action.Wait:
		step.Count, step.Origin = int(s.Duration.Milliseconds()), ""
	case action.WaitFor:
		step.Text, step.Count, step.Origin = f.Text(s.Text), int(s.Timeout.Milliseconds()), ""
		option("gone", s.Gone)
		return step, !f.inexact
	case action.HandOver:
		step.Text, step.Origin = typed.Plain(f.Text(s.Reason)), ""
		f.inexact = false
	default:
		return step, false
	}
	return step, true
}

func isState(value string) bool {
	return slices.Contains([]string{"true", "false", "on", "off", "yes", "no", "1", "0", "checked", "unchecked", "mixed"}, strings.ToLower(value))
}

func keyNames(presses []wire.Key) string {
	names := make([]string, len(presses))
	for i, key := range presses {
		names[i] = keys.Name(key)
	}
	return strings.Join(names, " ")
}
