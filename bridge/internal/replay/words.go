package replay

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"pillion/bridge/internal/action"
	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/reply"
	"pillion/bridge/internal/reply/outcome"
	"pillion/bridge/internal/secret/typed"
	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/wire"
)

// These are words for the person. Those for a model are in the package outcome.

// verbs has each as an order, and in the past.
var verbs = map[string][2]string{
	"click": {"Click", "Clicked"}, "double": {"Double-click", "Double-clicked"}, "right": {"Right-click", "Right-clicked"},
	"hover": {"Point at", "Pointed at"}, "fill": {"Fill", "Filled"}, "type": {"Type into", "Typed into"}, "paste": {"Paste into", "Pasted into"},
	"select": {"Select", "Selected"}, "press": {"Press", "Pressed"}, "scroll": {"Scroll", "Scrolled"}, "drag": {"Drag", "Dragged"},
	"upload": {"Upload to", "Uploaded to"}, "accept": {"Accept the page's question", "Accepted the page's question"},
	"dialog": {"Dismiss the page's question", "Dismissed the page's question"}, "go": {"Open", "Opened"},
	"back": {"Go back", "Went back"}, "forward": {"Go forward", "Went forward"}, "reload": {"Reload the page", "Reloaded the page"},
	"wait": {"Wait", "Waited"}, "hand_over": {"Hand the tab to you:", "Handed the tab to you:"}, "script": {"Run JavaScript", "Ran JavaScript"},
	"resize": {"Resize the tab", "Resized the tab"}, "emulate": {"Change what the tab emulates", "Changed what the tab emulates"},
	"mock": {"Change the tab's mocked requests", "Changed the tab's mocked requests"}, "close": {"Close the tab", "Closed the tab"},
	"show": {"Show you the tab", "Showed you the tab"},
}

func verbOf(step wire.SavedStep) [2]string {
	if words, found := verbs[step.Option]; found {
		return words
	} else if step.Verb == "click" && step.Count == 2 {
		return verbs["double"]
	}
	return verbs[step.Verb]
}

func targetWords(l *wire.Locator) string {
	switch {
	case l == nil:
		return "an element"
	case l.Name == "" && l.Role == "text" && l.Class == "":
		return "the page"
	}
	return outcome.LocatorWords(*l, false)
}

// rowSaysLittle reports whether a reader needs no row to know a target that is the only one of its name.
func rowSaysLittle(step wire.SavedStep) bool {
	name, row := typed.Words(step.Target.Name), typed.Words(strings.Join(step.Target.Row, " "))
	others := slices.DeleteFunc(slices.Clone(row), func(word string) bool { return slices.Contains(name, word) })
	return len(name) > 0 && (step.Verb == "fill" || step.Verb == "type" || 2*len(others) < len(row))
}

// objectOf is all that follows the verb. It never holds a value.
func objectOf(step wire.SavedStep) string {
	switch step.Verb {
	case "click", "hover", "fill", "type", "paste", "upload":
		return targetWords(step.Target)
	case "drag":
		return targetWords(step.Target) + " to " + targetWords(step.To)
	case "select":
		return "some words"
	case "press":
		if strings.Contains(step.Text, "{{") {
			return "keys that write"
		} else if step.Count > 1 {
			return fmt.Sprintf("%s %d times", step.Text, step.Count)
		}
		return step.Text
	case "scroll":
		if step.Target != nil {
			return "to " + targetWords(step.Target)
		}
	case "go":
		_, rest, found := strings.Cut(step.Text, "://")
		if found {
			return reply.Cut(strings.TrimSuffix(rest[:strings.IndexAny(rest+"?", "?")], "/"), 200)
		}
		return step.Text
	case "wait":
		if step.Text == "" {
			return reply.Duration(float64(step.Count))
		} else if step.Option == "gone" {
			return "for “" + reply.Cut(step.Text, 80) + "” to go"
		}
		return "for “" + reply.Cut(step.Text, 80) + "”"
	case "hand_over":
		return "“" + step.Text + "”"
	}
	return ""
}

// Describe words a saved step as an order.
func Describe(step wire.SavedStep) string {
	return strings.TrimSpace(verbOf(step)[0] + " " + objectOf(step))
}

func lowerFirst(sentence string) string {
	return strings.ToLower(sentence[:min(1, len(sentence))]) + sentence[min(1, len(sentence)):]
}

// askFor is the reason of the hand-over that stands for a step.
func askFor(step wire.SavedStep, isSecret bool) string {
	switch {
	case isSecret:
		return "Fill in " + reply.Cut(targetWords(step.Target), 300) + ", but do not send the form. Then press Done."
	case step.Verb == "script":
		return "The agent ran JavaScript here, which changed the page. Do the same, then press Done."
	}
	return reply.Cut(Describe(step), 400) + ", then press Done."
}

// Cause words an error by its code alone. Its own words are for a model, and may hold a value.
func Cause(err error) string {
	return cmp.Or(map[wire.Code]string{
		wire.CodeRefused: "you or your rules did not allow it", wire.CodePaused: "you had paused it", wire.CodeStandby: "you had handed the lock over",
		wire.CodeCancelled: "the call was cancelled", wire.CodeTimeout: "the time ran out", wire.CodeNoTab: "the tab had gone",
		wire.CodeLinkLost: "the link to the browser broke", wire.CodeNotSent: "the link to the browser was down", wire.CodeNoBrowser: "no browser was connected",
		wire.CodeStale: "the page had changed", wire.CodeNavigated: "the page went away", wire.CodeCrashed: "the tab had crashed",
		wire.CodeDialog: "the page was waiting for an answer", wire.CodeTarget: "it was not found, or could not be used",
		wire.CodeValue: "the page did not take it", wire.CodeNoAccess: "the page could not be used", wire.CodeBadRequest: "the request made no sense there",
	}[wire.CodeOf(err)], "something went wrong")
}

var refInText = regexp.MustCompile(` ?\[ref_\d+\]`)

// ForPerson words an error for the person who ran a shortcut: the fact, without refs or advice for a model.
func ForPerson(err error) string {
	if code := wire.CodeOf(err); code == wire.CodePaused || code == wire.CodeStandby || code == wire.CodeCancelled || code == wire.CodeStale || code == wire.CodeDialog {
		return "It was stopped: " + Cause(err) + "."
	}
	text, quotes := refInText.ReplaceAllString(err.Error(), ""), 0
	for i, r := range text {
		if strings.ContainsRune(`"“”`, r) && (i == 0 || text[i-1] != '\\') {
			quotes++
		} else if quotes%2 == 0 && (r == '\n' || strings.HasPrefix(text[i:], ". ")) {
			return strings.TrimRight(text[:i], ".:") + "."
		}
	}
	return text
}

func (t Taken) sentence(step wire.SavedStep, entry wire.HistoryEntry, f Filter) string {
	o, object := t.Outcome, objectOf(step)
	if load, isGo := t.Step.(action.Go); isGo {
		object = cmp.Or(strings.TrimSuffix(entry.Page, "?"), map[bool]string{true: "an empty page", false: "a local file"}[load.Address == browser.BlankURL])
	}
	order, done := strings.TrimSpace(verbOf(step)[0]+" "+object), strings.TrimSpace(verbOf(step)[1]+" "+object)
	switch {
	case o.Err == nil && o.Verb == outcome.HandOver:
		return done + " You pressed Done"
	case o.Verb == outcome.HandOver && o.Verdict:
		return done + " " + map[bool]string{true: "You declined", false: "It stopped waiting"}[wire.CodeOf(o.Err) == wire.CodeRefused]
	case o.Err == nil:
		return done + t.consequence(entry, f)
	case o.Delivery == browser.NotSent:
		return "Could not " + lowerFirst(order) + ": " + Cause(o.Err)
	case o.Verdict && o.Verb == outcome.Script && wire.CodeOf(o.Err) == wire.CodeValue:
		return done + ", which ended in an error"
	case o.Verdict:
		return "Tried to " + lowerFirst(order) + ", but " + cmp.Or(loadFault(o), Cause(o.Err))
	case o.Delivery == browser.Unknown:
		return "Tried to " + lowerFirst(order) + ". It may have reached the page, but " + Cause(o.Err)
	case o.Partial:
		return done + " in part, and then " + Cause(o.Err)
	}
	return done + ". What came of it was not seen: " + Cause(o.Err)
}

func loadFault(o outcome.Outcome) string {
	if o.Trace.Fault == "" || o.Verb != outcome.Go && o.Verb != outcome.Reload {
		return ""
	}
	return "it did not load (" + o.Trace.Fault + ")"
}

func (t Taken) consequence(entry wire.HistoryEntry, f Filter) (words string) {
	trace := t.Outcome.Trace
	site, page := f.Page(trace.After[0])
	if t.ClosedAfter {
		page = site + ", which is closed to it"
	} else if before, _ := policy.SiteOf(trace.Before[0]); site == before.String() && t.Outcome.Verb != outcome.Go || site == entry.Site {
		page = cmp.Or(strings.TrimSuffix(strings.TrimPrefix(page, site), "?"), "/")
	}
	_, whole := f.Page(trace.After[0])
	switch {
	case trace.Invalid:
		return ", but the form was not sent"
	case trace.Moved && site != "" && t.Outcome.Verb != outcome.Reload && (t.Outcome.Verb != outcome.Go || whole != entry.Page):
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
	if trace.Fault != "" && !t.ClosedAfter {
		words += " (the site's answer was " + trace.Fault + ")"
	}
	return words
}
