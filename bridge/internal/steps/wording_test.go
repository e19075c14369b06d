package steps

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"gotest.tools/v3/golden"

	"pillion/bridge/internal/reply/outcome"
	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/wire"
)

// After a change of wording, run these tests with -update, and read the difference in testdata.

func element(role, name string, ref int) outcome.Place {
	return outcome.Place{Element: outcome.Element{Node: wire.Node{Role: role, Name: name}, Ref: ref}}
}

var (
	button = element("button", "Save", 4)
	field  = element("textbox", "Name", 2)
	loaded = outcome.Arrival{URL: "https://shop.example/cart"}
	down   = wire.Point{Y: 300}
)

var done = []outcome.Outcome{
	{Verb: "click", Target: button},
	{Verb: "click", Target: button, Clicks: 2, Ignored: "in, since the target is a ref"},
	{Verb: "click", Target: outcome.Place{Element: button.Element, Point: &wire.Point{X: 10, Y: 20}}, Right: true},
	{Verb: "fill", Target: field, Field: outcome.Field{Value: "Ada", Read: true, AsGiven: true}},
	{Verb: "fill", Target: field, Field: outcome.Field{Value: "ADA", Read: true}},
	{Verb: "fill", Target: element("combobox", "Size", 3), Field: outcome.Field{Doubt: wire.DoubtUnconfirmed}},
	{Verb: "type", Target: field, Keys: outcome.Keys{Total: 3}},
	{Verb: "type", Target: field, Keys: outcome.Keys{Total: 3}, Echo: wire.Echo{Altered: true, Value: "(a)"}},
	{Verb: "paste", Target: field, Keys: outcome.Keys{Total: 3}},
	{Verb: "select", Selection: "second paragraph"},
	{Verb: "press", Keys: outcome.Keys{Total: 2, Name: "Tab"}},
	{Verb: "press", Keys: outcome.Keys{Total: 4}},
	{Verb: "hover", Target: button},
	{Verb: "scroll", Target: button},
	{Verb: "scroll", Scrolled: &outcome.Scrolled{By: down, Scrolled: wire.Scrolled{Moved: 300, Position: 300, Range: 900}}},
	{Verb: "scroll", Scrolled: &outcome.Scrolled{By: down, Scrolled: wire.Scrolled{Position: 900, Range: 900}}},
	{Verb: "scroll", Scrolled: &outcome.Scrolled{By: down}},
	{Verb: "scroll", Scrolled: &outcome.Scrolled{By: down, Scrolled: wire.Scrolled{Handled: true}}},
	{Verb: "drag", Target: element("listitem", "Card", 5), End: element("list", "Done", 6)},
	{Verb: "upload", Target: button, Files: []outcome.File{{Name: "a.csv", Size: 12}}},
	{Verb: "dialog", Answer: outcome.Answer{Type: "confirm", Accepted: true}},
	{Verb: "go", Arrival: loaded},
	{Verb: "back", Arrival: loaded},
	{Verb: "forward", Arrival: loaded},
	{Verb: "reload", Arrival: loaded},
	{Verb: "wait", Waited: 250 * time.Millisecond},
	{Verb: "wait", Awaited: "Saving", Gone: true},
	{Verb: "wait", Awaited: "url:/done"},
	{Verb: "hand_over", Arrival: loaded},
	{Verb: "sign_in"},
	{Verb: "sign_in", SignIn: outcome.SignIn{Site: "shop.example", User: "ada"}, Arrival: loaded},
	{Verb: "sign_in", SignIn: outcome.SignIn{Site: "shop.example", User: "ada"}},
	{Verb: "resize", Tab: 7, Size: wire.Size{Width: 500, Height: 600}, Wanted: wire.Size{Width: 300, Height: 600}},
	{Verb: "emulate", Tab: 7, Overrides: wire.Overrides{Emulation: wire.Emulation{ColorScheme: "dark"}}},
	{Verb: "mock", Tab: 7, Overrides: wire.Overrides{Mocks: []wire.Mock{{Pattern: "/api", Status: 500}}}},
	{Verb: "close", Tab: 7},
	{Verb: "close", Tab: 7, GivenBack: true},
}

func TestTheWordingOfStepsThatWereDone(t *testing.T) {
	var text strings.Builder
	for _, row := range Table {
		saved := wire.SavedStep{Verb: row.Verb, Text: "Thanks", Target: &wire.Locator{Role: "button", Name: "Save"}, To: &wire.Locator{Role: "list"}}
		fmt.Fprintf(&text, "# %s\nperson: %s / %s\n", row.Verb, Describe(saved).Ordered(), Describe(saved).Done())
		worded := false
		for _, o := range done {
			if o.Verb != row.Verb {
				continue
			}
			worded = true
			fmt.Fprintf(&text, "alone: %s\n", Sentence(o))
			if row.build != nil {
				fmt.Fprintf(&text, "in act: %s\n", Line(o))
			}
		}
		if row.HasCaption() && !worded {
			t.Errorf("add an outcome for %s", row.Verb)
		}
		text.WriteString("\n")
	}
	golden.Assert(t, text.String(), "done.golden")
}

func TestTheWordingOfFailures(t *testing.T) {
	err := errors.New("(The cause.)")
	earlier := []outcome.Outcome{{Verb: "fill", Target: field, Delivery: browser.Sent}}
	click := func(delivery browser.Delivery) *outcome.Outcome {
		return &outcome.Outcome{Verb: "click", Target: button, Delivery: delivery, Err: err}
	}
	typing := &outcome.Outcome{Verb: "type", Target: field, Delivery: browser.Sent, Err: err, Keys: outcome.Keys{Total: 9, Sent: 4, Unsure: 2}}
	partial := &outcome.Outcome{Verb: "drag", Target: button, End: field, Delivery: browser.Sent, Partial: true, Err: err}
	var text strings.Builder
	for _, c := range []struct {
		name string
		Failure
	}{
		{"a tool that only reads", Failure{}},
		{"before any step", Failure{Acts: true}},
		{"after a tab was opened", Failure{Acts: true, Managed: true}},
		{"not sent", Failure{Acts: true, Step: click(browser.NotSent)}},
		{"not sent, after a step that was", Failure{Acts: true, Step: click(browser.NotSent), Earlier: earlier, Number: 2, Count: 3}},
		{"the same, and the page was lost", Failure{Acts: true, Step: click(browser.NotSent), Earlier: earlier, Number: 2, Count: 3, Unwatched: true}},
		{"perhaps sent", Failure{Acts: true, Step: click(browser.Unknown), Number: 1, Count: 1}},
		{"sent, with no result", Failure{Acts: true, Step: click(browser.Sent), Earlier: earlier, Number: 2, Count: 2}},
		{"sent in part", Failure{Acts: true, Step: partial}},
		{"some keys sent", Failure{Acts: true, Step: typing}},
		{"sent, and turned down", Failure{Acts: true, Step: &outcome.Outcome{Verb: "fill", Delivery: browser.Sent, Verdict: true, Err: err}, Number: 1, Count: 2}},
	} {
		c.Err = err
		fmt.Fprintf(&text, "# %s\n%s\n\n", c.name, c.Failure)
	}
	fmt.Fprintf(&text, "# a reply that the client did not wait for\n%s\n", Unanswered(append(earlier, *click(browser.Unknown), *typing, *partial)))
	golden.Assert(t, text.String(), "failed.golden")
}
