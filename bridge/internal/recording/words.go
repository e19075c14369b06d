package recording

import (
	"cmp"
	"slices"
	"strings"

	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/recording/scrub"
	"pillion/bridge/internal/reply"
	"pillion/bridge/internal/reply/cause"
	"pillion/bridge/internal/secret/typed"
	"pillion/bridge/internal/steps"
	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/wire"
)

// rowSaysLittle reports whether a reader needs no row to know a target that is the only one of its name.
func rowSaysLittle(step wire.SavedStep) bool {
	name, row := typed.Words(step.Target.Name), typed.Words(strings.Join(step.Target.Row, " "))
	others := slices.DeleteFunc(slices.Clone(row), func(word string) bool { return slices.Contains(name, word) })
	return len(name) > 0 && (step.Verb == "fill" || step.Verb == "type" || 2*len(others) < len(row))
}

func lowerFirst(sentence string) string {
	return strings.ToLower(sentence[:min(1, len(sentence))]) + sentence[min(1, len(sentence)):]
}

// askFor is the reason of the hand-over that stands for a step.
func askFor(step wire.SavedStep, isSecret bool) string {
	switch {
	case isSecret:
		return "Fill in " + reply.Cut(steps.TargetWords(step.Target), 300) + ", but do not send the form. Then press Done."
	case step.Verb == "script":
		return "The agent ran JavaScript here, which changed the page. Do the same, then press Done."
	}
	return reply.Cut(steps.Describe(step).Ordered(), 400) + ", then press Done."
}

func (t taken) sentence(step wire.SavedStep, entry wire.HistoryEntry, f scrub.Filter) string {
	o, words := t.Outcome, steps.Describe(step)
	if o.Verb == "go" {
		words.Object = cmp.Or(strings.TrimSuffix(entry.Page, "?"), map[bool]string{true: "an empty page", false: "a local file"}[t.address() == browser.BlankURL])
	}
	order, done, why := lowerFirst(words.Ordered()), words.Done(), cause.Reason(o.Err)
	switch {
	case o.Verb == "hand_over" && o.Err == nil:
		return done + " You pressed Done"
	case o.Verb == "hand_over" && o.Verdict:
		return done + " Then " + why
	case o.Verb == "sign_in" && o.Err == nil && o.SignIn.HandedOver:
		return "Handed the tab to you to sign in. You pressed Done"
	case o.Verb == "sign_in" && o.Err == nil && o.SignIn.User == "":
		return "Did not need to sign in"
	case o.Err == nil:
		return done + t.consequence(entry, f)
	case o.Delivery == browser.NotSent:
		return "Could not " + order + ": " + why
	case o.Verdict && o.Trace.Fault != "" && !o.Trace.BlockedAfter:
		return "Tried to " + order + ", but " + why + " (" + o.Trace.Fault + ")"
	case o.Verdict:
		return "Tried to " + order + ", but " + why
	case o.Delivery == browser.Unknown:
		return "Tried to " + order + ". It may have reached the page, but " + why
	case o.Partial:
		return done + " in part, and then " + why
	}
	return done + ". What came of it was not seen: " + why
}

func (t taken) consequence(entry wire.HistoryEntry, f scrub.Filter) (words string) {
	trace := t.Outcome.Trace
	site, page := f.Page(trace.After[0])
	if before, _ := policy.SiteOf(trace.Before[0]); site == before.String() && t.Outcome.Verb != "go" || site == entry.Site {
		page = cmp.Or(strings.TrimSuffix(strings.TrimPrefix(page, site), "?"), "/")
	}
	_, whole := f.Page(trace.After[0])
	switch {
	case trace.LedToBlockedPage():
		return map[bool]string{true: ", which sent something to the site"}[trace.MayHaveSaved] + ", but was stopped at " + cmp.Or(site, "a page") + ", which it may not use"
	case trace.Invalid:
		return ", but the form was not sent"
	case trace.Moved && site != "" && t.Outcome.Verb != "reload" && (t.Outcome.Verb != "go" || whole != entry.Page):
		words = ", which led to " + strings.TrimSuffix(page, "?")
	case trace.NewTab:
		words = ", which opened a new tab"
	case trace.Download:
		words = ", which began a download"
	case trace.Dialog:
		words = ", and the page asked a question"
	case trace.Posted && trace.Fault == "":
		words = ", which sent something to the site"
	}
	if t.record.Code == wire.CodeSiteError {
		words += ", but the site's answer was " + trace.Fault
	}
	return words
}
