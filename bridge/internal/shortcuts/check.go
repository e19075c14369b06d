package shortcuts

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"pillion/bridge/internal/action"
	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/recording"
	"pillion/bridge/internal/reply"
	"pillion/bridge/internal/reply/outcome"
	"pillion/bridge/internal/secret"
	"pillion/bridge/internal/secret/typed"
	"pillion/bridge/internal/steps"
	"pillion/bridge/wire"
)

const answerWait = 30 * time.Second

func isAt(pattern, address string) bool {
	site, _ := policy.SiteOf(address)
	if pattern == site.String()+recording.AnyPath {
		return true
	}
	path, query := outcome.PathOf(address)
	wanted, names, _ := strings.Cut(pattern, "?")
	fits := func(want, got string) bool { return want == "*" || want == got }
	has := recording.NamesIn(query)
	return slices.EqualFunc(strings.Split(wanted, "/"), strings.Split(site.String()+strings.TrimSuffix(path, "/"), "/"), fits) &&
		!slices.ContainsFunc(strings.Split(names, "&"), func(name string) bool { return name != "" && !slices.Contains(has, name) })
}

// fits reports whether a text is a pattern, word for word. A number, or a word of one of the values, fits any of its open places.
func fits(pattern, text string, isValue func(word string) bool) bool {
	tokens, words := recording.TokensOf(pattern), typed.Words(text)
	counts := slices.Contains(tokens, "#")
	// reached[i] says that the tokens so far can stand for the first i words.
	reached := make([]bool, len(words)+1)
	reached[0] = len(words) > 0
	for _, t := range tokens {
		if t == typed.Gap {
			return slices.Contains(reached, true)
		}
		isOpen := t == "#" || t == "*" || strings.HasPrefix(t, "{{")
		next := make([]bool, len(reached))
		for i := range reached {
			next[i] = next[i] || reached[i] && isOpen
			if i < len(words) {
				isSoft := isOpen && (typed.HasDigit(words[i]) || isValue(words[i]))
				next[i+1] = next[i] && isSoft || reached[i] && (t == "*" || t == words[i] || counts && (differsInNumber(t, words[i]) || isHalfOfDay(t) && isHalfOfDay(words[i])))
			}
		}
		reached = next
	}
	return reached[len(words)]
}

// differsInNumber tells "1 item" from "2 items" by no more than an ending.
func differsInNumber(a, b string) bool {
	if len(a) > len(b) {
		a, b = b, a
	}
	return len(a) >= 3 && len(b)-len(a) <= 2 && strings.HasPrefix(b, a)
}

func isHalfOfDay(word string) bool { return word == "am" || word == "pm" }

// Miss is how a step's aftermath falls short of its effect.
type Miss struct {
	// Why completes "It was sent, but". Seen is what the page shows instead, which is not for the history.
	Why, Seen string
	// Wait is how long after the step it may yet come right.
	Wait time.Duration
}

// Check compares what a step caused with what it did when it was recorded, and returns nil if that has happened again.
func (r Run) Check(at int, o outcome.Outcome, now outcome.Aftermath) *Miss {
	step := r.Saved[at]
	want := step.Effect
	if want == nil {
		return nil
	}
	want = r.expected(at)
	known := want.Shows
	if r.showsTheDaysData(at, o, now) {
		want.Shows, want.Changed = nil, want.Changed && !onlyLooks(step, now) && !r.isSearch(at, now)
	}
	site, _ := policy.SiteOf(now.After[0])
	path, _ := outcome.PathOf(secret.URL(now.After[0]))
	here := "The tab is at " + reply.Cut(site.String()+path, 200) + "."
	isKnown := func(text string) bool {
		return slices.ContainsFunc(known, func(pattern string) bool { return fits(pattern, text, r.hasWord) })
	}
	unseen := slices.DeleteFunc(slices.Clone(want.Shows), func(pattern string) bool {
		return slices.ContainsFunc(now.ExpectedText.Texts, func(text string) bool { return fits(pattern, text, r.hasWord) })
	})
	isShown := 2*len(unseen) < len(want.Shows)
	alert := slices.IndexFunc(now.ExpectedText.Alerts, func(text string) bool { return !isKnown(text) })
	seen := ""
	if texts := slices.Concat(now.ExpectedText.Alerts, now.ExpectedText.Texts); len(texts) > 0 {
		other := slices.IndexFunc(texts, func(text string) bool { return !isKnown(text) })
		seen = "The page shows " + reply.Quote(reply.Cut(texts[max(other, 0)], 200)) + "."
	}
	switch {
	case now.Invalid:
		return &Miss{Why: "the page found the form invalid, and did not send it"}
	case now.Fault != "" && !want.Faulty:
		return &Miss{Why: "the site's answer was " + now.Fault, Seen: seen}
	case (o.Echo.Altered || o.Field.Doubt == wire.DoubtUnconfirmed) && !want.Altered:
		return &Miss{Why: "the field does not hold the value as it was given"}
	case now.Dialog && !want.Dialog:
		return &Miss{Why: "the page asks a question that it did not ask before"}
	case now.Unanswered && !want.Unanswered && !now.Dialog:
		return &Miss{Why: "the site has not answered", Wait: answerWait}
	case now.Unresponsive:
		return &Miss{Why: "the page does not respond, so its effect was not seen", Wait: answerWait}
	case want.Dialog && !now.Dialog:
		return &Miss{Why: "the page did not ask its question", Seen: seen, Wait: action.ReplayWait}
	case want.Page != "" && (!isAt(want.Page, now.After[0]) || !now.Moved && step.Verb != "go"):
		return &Miss{Why: "it did not lead to " + want.Page, Seen: strings.TrimSpace(here + " " + seen), Wait: action.ReplayWait}
	case want.Page == "" && now.Moved && step.Verb != "go":
		return &Miss{Why: "it led to another page, which it did not before", Seen: here}
	case want.NewTab && !now.NewTab:
		return &Miss{Why: "no new tab opened", Seen: seen, Wait: action.ReplayWait}
	case want.Download && !now.Download:
		return &Miss{Why: "no download began", Seen: seen, Wait: action.ReplayWait}
	case alert >= 0 && (!isShown || !want.Notices) && !onlyLooks(step, now):
		return &Miss{Why: "the page gave an alert that it did not give before", Seen: seen, Wait: action.ReplayWait}
	case len(want.Shows) > 0 && !isShown:
		return &Miss{Why: fmt.Sprintf("the page did not show “%s”", unseen[0]), Seen: seen, Wait: action.ReplayWait}
	case want.Posted && now.SeesRequests && !now.Posted:
		return &Miss{Why: "the page sent nothing to the site", Seen: seen, Wait: action.ReplayWait}
	case want.Changed && !now.Reacted && !isShown:
		return &Miss{Why: "the page did not react"}
	}
	return nil
}

// onlyLooks reports whether a step only opened a page or followed a link. What that shows is the data of the day.
func onlyLooks(step wire.SavedStep, now outcome.Aftermath) bool {
	isLink := step.Verb == "click" && step.Target != nil && step.Target.Role == "link" && now.Moved
	return !now.Posted && !now.Dialog && (steps.Of(step.Verb).Navigates() || isLink && now.SeesRequests)
}

// isSearch reports whether a step shows what it finds, of which the next step's target is the test.
func (r Run) isSearch(at int, now outcome.Aftermath) bool {
	return !now.Posted && at+1 < len(r.Saved) && r.Saved[at+1].Target != nil && slices.ContainsFunc(r.Saved[at+1].Target.Anchors, func(m wire.Anchor) bool { return m.Where == wire.InRow })
}

// showsTheDaysData reports whether the words that a step brings into view are not of its own making.
func (r Run) showsTheDaysData(at int, o outcome.Outcome, now outcome.Aftermath) bool {
	step := r.Saved[at]
	isLast := !slices.ContainsFunc(r.Saved[at+1:], func(later wire.SavedStep) bool { return later.Target != nil })
	// An app opens a folder or a tab in place.
	opensInPlace := step.Verb == "click" && step.Target != nil && now.SeesRequests && !now.Posted && !now.Dialog &&
		(step.Target.Role == "tab" || step.Target.Role == "treeitem" || step.Target.Role == "link" && o.Trace != nil && strings.TrimSuffix(now.After[0], "#") != strings.TrimSuffix(o.Trace.Before[0], "#"))
	return onlyLooks(step, now) && step.Verb == "go" || !isLast && (onlyLooks(step, now) || opensInPlace) || r.isSearch(at, now)
}

// expected is a step's effect, with an open place for each value that the run does not have.
func (r Run) expected(at int) *wire.Effect {
	want := *r.Saved[at].Effect
	want.Shows = slices.Clone(want.Shows)
	for i, pattern := range want.Shows {
		// A value that was written into its step is no longer known here.
		want.Shows[i] = steps.Marker.ReplaceAllStringFunc(pattern, func(marker string) string {
			if _, isParameter := r.Values[strings.Trim(marker, "{}")]; isParameter {
				return marker
			}
			return "*"
		})
	}
	return &want
}
