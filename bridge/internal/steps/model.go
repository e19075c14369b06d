package steps

import (
	"cmp"
	"fmt"
	"strings"

	"pillion/bridge/internal/reply"
	"pillion/bridge/internal/reply/outcome"
	"pillion/bridge/wire"
)

// Sentence tells a model of a step that succeeded, for a tool that takes only that step.
func Sentence(o outcome.Outcome) string { return Of(o.Verb).sentence(o) + caveats(o) }

// Line tells it as one line of several.
func Line(o outcome.Outcome) string {
	text := Name(o)
	if row := Of(o.Verb); row.line != nil {
		text = row.line(o)
	} else if text == o.Verb {
		text += ": " + row.sentence(o)
	}
	return "ok " + text + caveats(o)
}

// Name gives the verb and, as far as that is known, what it acted on.
func Name(o outcome.Outcome) string {
	if object := Of(o.Verb).object; object != nil {
		return strings.TrimSpace(o.Verb + " " + object(o))
	}
	return strings.TrimSpace(o.Verb + " " + o.Target.Name())
}

// Caption is one short line for a GIF, whose viewer has no use for refs.
func Caption(o outcome.Outcome) string {
	o.Target.Ref, o.End.Ref = 0, 0
	first, _, _ := strings.Cut(Sentence(o), "\n")
	return first
}

// caveats are lines of their own for a step that was done, but may not have had the effect that was meant.
func caveats(o outcome.Outcome) string {
	echo, holds := o.Echo, "the field holds "+reply.Quote(o.Echo.Value)
	return when(echo.Altered, "\nThe page altered that text: "+holds+". If that is wrong, fill or paste it, which is exact.") +
		when(echo.Joined, "\nWith what was there, "+holds+".") +
		when(echo.Taken > 0, fmt.Sprintf("\nEach line break was Enter, and the page took %s away, as if sent: %s. Do not send them again. fill or paste keeps lines together.", reply.Count(echo.Taken, "line"), holds)) +
		when(echo.Relayed, "\nThe page took the text from its field, as an editor that draws it does. Take a screenshot to see it.") +
		doubts[o.Field.Doubt] +
		when(o.Ignored != "", "\nIgnored: "+o.Ignored+".")
}

var doubts = map[wire.Doubt]string{
	wire.DoubtUnconfirmed: "\nThe option was clicked, and the page marked it, but the field does not show it as its value. Some lists apply a choice when they close.",
	wire.DoubtReset:       "\nThe list acted on that choice, and shows its title again.",
	wire.DoubtDialog:      "\nA dialog opened before the value could be read back. If it opened at a key, the field has only the start of it.",
	wire.DoubtGone:        "\nThe field then left the page, so its value could not be read back.",
}

func did(verb string, object func(outcome.Outcome) string) func(outcome.Outcome) string {
	return func(o outcome.Outcome) string { return verb + " " + object(o) }
}

func filled(o outcome.Outcome) string {
	switch o.Field.Doubt {
	case wire.DoubtUnconfirmed, wire.DoubtReset:
		return "Chose that option of " + o.Target.Label()
	case wire.DoubtGone, wire.DoubtDialog:
		return "Gave that value to " + o.Target.Label()
	}
	return "Set " + o.Target.Label() + when(o.Field.Read, " to "+reply.Quote(o.Field.Value))
}

func filledLine(o outcome.Outcome) string {
	return "fill " + o.Target.Name() + when(o.Field.Read && !o.Field.AsGiven, " = "+reply.Quote(reply.Cut(o.Field.Value, 80)))
}

func charactersInto(o outcome.Outcome) string {
	return when(o.Target.Name() != "", fmt.Sprintf("%d characters into %s", o.Keys.Total, o.Target.Name()))
}

func selection(o outcome.Outcome) string { return reply.Quote(reply.Cut(o.Selection, 200)) }

func pressedKeys(o outcome.Outcome) string {
	if o.Keys.Name == "" {
		return fmt.Sprintf("%d keys", o.Keys.Total)
	}
	return o.Keys.Name + when(o.Keys.Total > 1, fmt.Sprintf(" %d times", o.Keys.Total))
}

func dragEnds(o outcome.Outcome) string {
	return when(o.Target.Name() != "", o.Target.Name()+" to "+o.End.Name())
}

func fileList(o outcome.Outcome) string {
	names := make([]string, len(o.Files))
	for i, file := range o.Files {
		names[i] = fmt.Sprintf("%q (%d bytes)", file.Name, file.Size)
	}
	return strings.Join(names, ", ")
}

func scrolled(o outcome.Outcome) string {
	s := o.Scrolled
	if s == nil {
		return "Scrolled to " + o.Target.Brief()
	}
	switch direction := cmp.Or(when(s.By.X < 0, "left"), when(s.By.X > 0, "right"), when(s.By.Y < 0, "up"), "down"); {
	case s.Handled:
		return fmt.Sprintf("Scrolled %s; the page handled the wheel itself", direction)
	case s.WithKeys:
		return "Turned the wheel with those keys held, but the page did not take it"
	case s.Range == 0:
		return fmt.Sprintf("Did not scroll: nothing there can scroll %s", direction)
	case s.Moved == 0:
		return fmt.Sprintf("Did not scroll: it is as far %s as it goes (%d of %d px)", direction, s.Position, s.Range)
	default:
		return fmt.Sprintf("Scrolled %s by %d px, to %d of %d", direction, s.Moved, s.Position, s.Range)
	}
}

func arrived(o outcome.Outcome) string { return o.Arrival.Sentence() }

func waited(o outcome.Outcome) string {
	part, isAddress := strings.CutPrefix(o.Awaited, "url:")
	switch {
	case o.Awaited == "":
		return fmt.Sprintf("Waited for %g s", o.Waited.Seconds())
	case isAddress:
		return fmt.Sprintf("the address %s %.80q", cmp.Or(when(o.Gone, "does not hold"), "holds"), part)
	}
	return fmt.Sprintf("%.80q is %sshown", o.Awaited, when(o.Gone, "not "))
}

func waitedLine(o outcome.Outcome) string {
	if o.Awaited == "" {
		return fmt.Sprintf("wait %g ms", float64(o.Waited.Microseconds())/1000)
	}
	return "wait: " + waited(o)
}

func resized(o outcome.Outcome) string {
	return fmt.Sprintf("Resized the viewport of tab %d to %dx%d", o.Tab, o.Size.Width, o.Size.Height) +
		when(o.Size != o.Wanted, fmt.Sprintf("\nThat is as near to %dx%d as the browser allows.", o.Wanted.Width, o.Wanted.Height))
}

func closed(o outcome.Outcome) string {
	if o.GivenBack {
		return fmt.Sprintf("Gave tab %d back to the person. It is theirs, so it stays open.", o.Tab)
	}
	return fmt.Sprintf("Closed tab %d.", o.Tab)
}

func signedInAs(o outcome.Outcome) string {
	return fmt.Sprintf("Signed in to %s as %q.", o.SignIn.Site, o.SignIn.User)
}

func signedIn(o outcome.Outcome) string {
	text := signedInAs(o)
	switch {
	case o.SignIn.HandedOver:
		return o.HandedBack()
	case o.SignIn.Site == "":
		return "Not needed: the page shows no form or link for signing in, so nothing was sent. Who is signed in, if anybody, was not checked."
	case o.SignIn.User == "":
		text = "Not needed: " + o.SignIn.Site + " was signed in already."
	}
	if o.Arrival.URL == "" {
		return text + " The page reports unsaved work, so it was not loaded again."
	}
	return text + " " + o.Arrival.Sentence()
}
