package steps

import (
	"cmp"
	"fmt"
	"strings"

	"pillion/bridge/internal/reply/outcome"
	"pillion/bridge/internal/tab/browser"
)

// Failure is an error of a call, with all that decides what may truly be said about it.
type Failure struct {
	Err error
	// Step is the step that Err stopped, if it came in one. In a list of steps, it is the Number of Count.
	Step          *outcome.Outcome
	Number, Count int
	// Earlier are the call's steps before it that gave a page input.
	Earlier []outcome.Outcome
	// Acts is set for a tool that can give input. Managed means that the call has done other work, such as opening a tab.
	Acts, Managed bool
	// Unwatched means that the call could not follow the page to the end.
	Unwatched bool
}

// IsOpen reports whether the step may have had its effect, so that it must not be called failed.
func (f Failure) IsOpen() bool { return f.Step != nil && f.Step.IsOpen() }

// Delivery is that of the step that failed.
func (f Failure) Delivery() browser.Delivery {
	if f.Step == nil {
		return browser.NotSent
	}
	return f.Step.Delivery
}

// String says why the call stopped, and what had been sent by then.
func (f Failure) String() string {
	text := f.Err.Error()
	if f.IsOpen() {
		text = doubt(*f.Step) + " " + text
	}
	text = join(text, f.extent())
	if f.Count == 0 {
		return text
	}
	return fmt.Sprintf("%s (step %d of %d): %s", f.heading(), f.Number, f.Count, text)
}

func (f Failure) heading() string {
	if !f.IsOpen() {
		return "failed " + f.Step.Verb
	}
	return f.Step.Delivery.String() + " " + Name(*f.Step)
}

// doubt says how much of a step's input is known to have arrived.
func doubt(o outcome.Outcome) string {
	const look = ": outcome unknown. Read the page before you repeat it."
	what := "The " + cmp.Or(Of(o.Verb).Noun, o.Verb)
	if o.Target.Name() != "" {
		what += " on " + o.Target.Name()
	}
	switch keys := o.Keys; {
	case keys.Sent > 0 && keys.Sent < keys.Total:
		return keysSent(keys, o.Verb) + look
	case o.Delivery == browser.Unknown:
		return what + " may have been sent" + look
	case o.Partial:
		return what + " was sent only in part" + look
	}
	return what + " was sent, but its result was not seen: outcome unknown. Do not repeat it before you have read the page."
}

func keysSent(k outcome.Keys, verb string) string {
	unit := "characters"
	if verb == "press" {
		unit = "keys"
	}
	text := fmt.Sprintf("The first %d of %d %s were sent", k.Sent, k.Total, unit)
	if k.Unsure > 0 {
		text += fmt.Sprintf(", and up to %d more may have been", k.Unsure)
	}
	return text
}

// extent says what the call as a whole has sent. "Nothing was done" is written nowhere else.
func (f Failure) extent() string {
	var sentences []string
	unsent := f.Delivery() == browser.NotSent
	switch {
	case len(f.Earlier) == 0 && (!unsent || !f.Acts):
		return ""
	case len(f.Earlier) == 0 && f.Managed:
		return "No input was sent to any page."
	case len(f.Earlier) == 0:
		return "Nothing was done."
	case unsent && f.Step != nil && f.Step.Verb != "wait":
		sentences = append(sentences, "This step was not sent.")
	}
	sentences = append(sentences, "What came before it was sent, so do not repeat that.")
	if f.Unwatched && !f.IsOpen() {
		sentences = append(sentences, "What the page did afterwards was not seen: outcome unknown.")
	}
	return strings.Join(sentences, " ")
}

// join keeps a sentence from running on from the last item of a list.
func join(text, more string) string {
	switch {
	case more == "":
		return text
	case strings.Contains(text, "\n"):
		return text + "\n" + more
	}
	return text + " " + more
}

// Unanswered tells a later call what an earlier one sent, when the client did not wait for that one's reply.
func Unanswered(steps []outcome.Outcome) string {
	const shown = 10
	var names []string
	if len(steps) > shown {
		names, steps = []string{fmt.Sprintf("%d earlier steps", len(steps)-shown)}, steps[len(steps)-shown:]
	}
	for _, step := range steps {
		names = append(names, sentPart(step))
	}
	return "An earlier call was cancelled, but had already sent: " + strings.Join(names, "; ") + ". Do not repeat that without looking."
}

func sentPart(step outcome.Outcome) string {
	switch name := Name(step); {
	case step.Delivery == browser.Unknown:
		return "perhaps " + name
	case step.Keys.Sent > 0 && step.Keys.Sent < step.Keys.Total:
		return fmt.Sprintf("%s (only the first %d)", name, step.Keys.Sent)
	case step.Partial:
		return "part of " + name
	default:
		return name
	}
}
