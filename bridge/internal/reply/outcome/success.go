package outcome

import (
	"fmt"
	"strings"

	"pillion/bridge/internal/reply"
	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/wire"
)

// Sentence words a step that succeeded, for a tool that takes only that step.
func (o Outcome) Sentence() string {
	switch o.Verb {
	case Click:
		return o.clicked() + " " + o.Target.where()
	case Hover:
		return "Hovered " + o.Target.where()
	case Fill:
		if o.Field.Unconfirmed {
			return "Chose that option of " + o.Target.Label() + o.caveat()
		} else if !o.Field.Read {
			return "Set " + o.Target.Label()
		}
		return "Set " + o.Target.Label() + " to " + reply.Quote(o.Field.Value)
	case Type:
		return "Typed " + o.object() + o.caveat()
	case Paste:
		return "Pasted " + o.object() + o.caveat()
	case Select:
		return "Selected " + reply.Quote(reply.Cut(o.Selection, 200))
	case Press:
		return "Pressed " + o.object()
	case Scroll:
		if o.Scrolled != nil {
			return o.Scrolled.sentence()
		}
		return "Scrolled to " + o.Target.element()
	case Drag:
		return "Dragged from " + o.object()
	case Upload:
		return "Uploaded " + o.files() + " to " + o.Target.Label()
	case Dialog:
		if o.Answer.Accepted {
			return "Accepted the " + o.Answer.Type + " dialog"
		}
		return "Dismissed the " + o.Answer.Type + " dialog"
	case Go, Back, Forward, Reload:
		return o.Arrival.sentence()
	case Wait:
		return o.waited()
	case HandOver:
		return "The person pressed Done. The tab is yours again, at " + reply.URL(o.Arrival.URL) + o.endedOverrides()
	case Emulate:
		return o.emulated()
	case Mock:
		return o.mocked()
	case Resize:
		return o.resized()
	case Close:
		if o.GivenBack {
			return fmt.Sprintf("Gave tab %d back to the person. It is theirs, so it stays open.", o.Tab)
		}
		return fmt.Sprintf("Closed tab %d.", o.Tab)
	}
	return "Did the " + string(o.Verb) + " step"
}

// StepLine words a step that succeeded, as one line of several.
func (o Outcome) StepLine() string {
	line := "ok " + o.Name()
	switch {
	case o.Verb == Fill && o.Field.Read && !o.Field.AsGiven:
		return line + " = " + reply.Quote(reply.Cut(o.Field.Value, 80))
	case o.Verb == Select:
		return "ok select " + reply.Quote(reply.Cut(o.Selection, 200))
	case o.Verb == Upload:
		return line + ": " + o.files()
	case o.Verb == Wait && o.Awaited == "":
		return line + fmt.Sprintf(" %g ms", float64(o.Waited.Microseconds())/1000)
	case o.object() == "":
		return line + ": " + o.Sentence()
	}
	return line + o.caveat()
}

// caveat is a line of its own for a step that was done, but may not have had the effect that was meant.
func (o Outcome) caveat() string {
	switch {
	case o.Echo.Altered:
		return "\nThe page altered that text: the field holds " + reply.Quote(o.Echo.Value) + ". If that is wrong, fill or paste it, which is exact."
	case o.Field.Unconfirmed:
		return "\nThe option was clicked, and the page marked it, but the field does not show it as its value. Some lists apply a choice when they close."
	}
	return ""
}

func (o Outcome) waited() string {
	part, isAddress := strings.CutPrefix(o.Awaited, "url:")
	switch {
	case o.Awaited == "":
		return fmt.Sprintf("Waited for %g s", o.Waited.Seconds())
	case isAddress && o.Gone:
		return fmt.Sprintf("the address does not hold %.80q", part)
	case isAddress:
		return fmt.Sprintf("the address holds %.80q", part)
	case o.Gone:
		return fmt.Sprintf("%.80q is not shown", o.Awaited)
	}
	return fmt.Sprintf("%.80q is shown", o.Awaited)
}

// Caption is one short line for a person, who has no use for refs.
func (o Outcome) Caption() string {
	o.Target.Ref, o.End.Ref = 0, 0
	first, _, _ := strings.Cut(o.Sentence(), "\n")
	return first
}

// Name gives the verb and, as far as that is known, what it acted on.
func (o Outcome) Name() string { return strings.TrimSpace(string(o.Verb) + " " + o.object()) }

func (o Outcome) object() string {
	switch {
	case o.Verb == Press && o.Keys.Name == "":
		return fmt.Sprintf("%d keys", o.Keys.Total)
	case o.Verb == Press && o.Keys.Total > 1:
		return fmt.Sprintf("%s %d times", o.Keys.Name, o.Keys.Total)
	case o.Verb == Press:
		return o.Keys.Name
	case o.Target.name() == "":
		return ""
	case o.Verb == Type || o.Verb == Paste:
		return fmt.Sprintf("%d characters into %s", o.Keys.Total, o.Target.name())
	case o.Verb == Drag:
		return o.Target.name() + " to " + o.End.name()
	}
	return o.Target.name()
}

func (o Outcome) clicked() string {
	switch {
	case o.Right:
		return "Right-clicked"
	case o.Clicks == 2:
		return "Double-clicked"
	case o.Clicks == 3:
		return "Triple-clicked"
	}
	return "Clicked"
}

func (o Outcome) files() string {
	names := make([]string, len(o.Files))
	for i, file := range o.Files {
		names[i] = fmt.Sprintf("%q (%d bytes)", file.Name, file.Size)
	}
	return strings.Join(names, ", ")
}

func (o Outcome) resized() string {
	line := fmt.Sprintf("Resized the viewport of tab %d to %dx%d", o.Tab, o.Size.Width, o.Size.Height)
	if o.Size != o.Wanted {
		line += fmt.Sprintf("\nThat is as near to %dx%d as the browser allows.", o.Wanted.Width, o.Wanted.Height)
	}
	return line
}

func (p Place) name() string {
	switch {
	case p.Point != nil:
		return fmt.Sprintf("(%.0f, %.0f)", p.Point.X, p.Point.Y)
	case p.Role == "" && p.Ref == 0:
		return ""
	}
	return p.Label()
}

func (p Place) where() string {
	switch {
	case p.Point == nil:
		return "on " + p.element()
	case p.Role == "" || p.Role == "generic":
		return "at " + p.name()
	}
	return "at " + p.name() + " on " + p.Label()
}

func (p Place) element() string {
	short := reply.Node(wire.Node{Role: p.Role, Name: reply.Cut(p.Name, 60)}, 0)
	if p.Ref == 0 {
		return short
	}
	return fmt.Sprintf("element ref_%d (%s)", p.Ref, short)
}

func (s Scrolled) sentence() string {
	direction := "down"
	switch {
	case s.By.X < 0:
		direction = "left"
	case s.By.X > 0:
		direction = "right"
	case s.By.Y < 0:
		direction = "up"
	}
	switch {
	case s.Handled:
		return fmt.Sprintf("Scrolled %s; the page handled the wheel itself", direction)
	case s.Range == 0:
		return fmt.Sprintf("Did not scroll: nothing there can scroll %s", direction)
	case s.Moved == 0:
		return fmt.Sprintf("Did not scroll: it is as far %s as it goes (%d of %d px)", direction, s.Position, s.Range)
	}
	return fmt.Sprintf("Scrolled %s by %d px, to %d of %d", direction, s.Moved, s.Position, s.Range)
}

// MarkedBusy tells a page that is loading its content from one that has none.
const MarkedBusy = "The page marks part of itself as busy, still loading."

// UnreadPDF tells a PDF that gave no text from an empty page.
const UnreadPDF = "A PDF's text could not be read: it is a scan, locked, damaged or still loading. Take a screenshot."

func (a Arrival) sentence() string {
	switch target := reply.URL(a.Load.Target); {
	case a.Load.Pending && strings.HasPrefix(a.Load.Target, "https:"):
		return fmt.Sprintf("Navigating to %s: still loading after %.0f s, with no answer from the server yet. Wait, or navigate elsewhere. If the site wants a client certificate, only the person can choose one: call hand_over.", target, a.Waited.Seconds())
	case a.Load.Pending:
		return fmt.Sprintf("Navigating to %s: still loading after %.0f s, with no answer from the server yet. Wait, or navigate elsewhere.", target, a.Waited.Seconds())
	case a.Load.Error == browser.EmptyResponse && a.Status == 0:
		return fmt.Sprintf("Navigated to %s (HTTP error, with an empty body)", target)
	case a.Load.Error == browser.EmptyResponse:
		return fmt.Sprintf("Navigated to %s (HTTP %d, with an empty body)", target, a.Status)
	case a.Load.Error == browser.Aborted:
		return gaveNoPage(a.Load.Target)
	case a.Load.Error == browser.NeedsSignIn:
		return fmt.Sprintf("The page went to %s. %s", target, browser.Advice(a.Load.Error))
	case a.Load.Error != "":
		return fmt.Sprintf("The page went to %s, which failed to load: %s.", target, a.Load.Error)
	}
	line := "Navigated to " + reply.URL(a.URL)
	if a.Info == nil {
		return line
	}
	if a.Info.Status >= 400 {
		line += fmt.Sprintf(" (HTTP %d)", a.Info.Status)
	}
	if a.Info.Loading {
		line += "\nThe page is still loading; what has arrived can be used."
	} else if a.Info.Busy {
		line += "\n" + MarkedBusy
	}
	if a.Info.Type == "application/pdf" {
		line += "\nIt is a PDF. Read its text, or take a screenshot."
	}
	return line
}

func gaveNoPage(address string) string {
	return reply.URL(address) + " gave no page, so the tab stayed where it was."
}
