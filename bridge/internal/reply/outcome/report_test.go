package outcome

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"gotest.tools/v3/golden"

	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/wire"
)

func changed(changes wire.Changes) []Changes {
	return []Changes{{changes, func(node wire.Node) int { return node.ID }}}
}

func arrival(load browser.Load, info *wire.PageInfo) *Arrival {
	load.Target = "https://shop.example/pay"
	return &Arrival{Load: load, URL: load.Target, Info: info, Waited: 10 * time.Second}
}

var (
	saved  = wire.Node{ID: 1, Role: "status", Name: "Saved"}
	search = wire.Node{ID: 2, Role: "searchbox", Name: "Find"}
	link   = wire.Node{ID: 3, Role: "link", Name: strings.Repeat("A long name ", 12)}
)

var reports = []struct {
	name string
	Report
}{
	{"nothing was expected", Report{}},
	{"nothing changed", Report{ExpectsChange: true}},
	{"nothing changed in quiet mode", Report{ExpectsChange: true, DOMEvents: InQuietMode}},
	{"the page only worked", Report{ExpectsChange: true, Reacted: true}},
	{"only styles changed", Report{ExpectsChange: true, Changes: changed(wire.Changes{Styled: []wire.Node{search}})}},
	{"a drawing may have changed", Report{ExpectsChange: true, Changes: changed(wire.Changes{Canvas: true})}},
	{"other frames were not followed", Report{ExpectsChange: true, OtherFrames: true}},
	{"an error in the console is no change", Report{ExpectsChange: true, MoreFaults: 2, Events: []Event{
		{Event: browser.Event{Kind: browser.EventConsoleError, Text: "Bad key\n  at list"}, Blame: "src/list.ts:4"},
	}}},
	{"changes", Report{ExpectsChange: true, MovedTo: "https://shop.example/#2", Changes: changed(wire.Changes{
		Appeared: []wire.Node{saved}, AppearedCount: 1, Changed: []wire.Node{search}, Left: []wire.Node{link}, LeftCount: 5, Reordered: true, Focused: &search, Busy: true,
	})}},
	{"more changes than fit", Report{Changes: changed(wire.Changes{Appeared: slices.Repeat([]wire.Node{link}, 8), AppearedCount: 20})}},
	{"a new page", Report{Arrival: arrival(browser.Load{}, &wire.PageInfo{}), Preview: Preview{Lines: []string{`heading "Pay"`}, More: true}}},
	{"a site's error page", Report{Arrival: arrival(browser.Load{}, &wire.PageInfo{Status: 500, Loading: true})}},
	{"no answer yet", Report{Arrival: arrival(browser.Load{Pending: true}, nil)}},
	{"no connection", Report{Arrival: arrival(browser.Load{Error: "net::ERR_CONNECTION_REFUSED"}, nil)}},
	{"no page", Report{NoPage: "https://shop.example/ping"}},
	{"a blocked page", Report{BlockedPage: &Page{"https://bank.example", "(blocked)"}}},
	{"a new page in a frame", Report{Frames: []Preview{{Lines: []string{`text "Thanks"`}}}}},
	{"a dialog", Report{ExpectsChange: true, Dialog: &wire.Dialog{Type: "prompt", Message: "Name?", Default: "Ada"}}},
	{"still busy", Report{ExpectsChange: true, Busy: []string{"POST /save"}}},
	{"still downloading", Report{ExpectsChange: true, Saving: true}},
	{"the tab closed", Report{ExpectsChange: true, TabClosed: true}},
	{"what the page tried", Report{ActionEvents: []wire.ActionEvent{
		{Kind: wire.ActionEventInvalid, Text: "Email: fill in this field"}, {Kind: wire.ActionEventPicker}, {Kind: wire.ActionEventList},
		{Kind: wire.ActionEventHeld}, {Kind: wire.ActionEventExternal, Text: "mailto:a@shop.example"}, {Kind: wire.ActionEventConfirm, Text: "Delete?"},
		{Kind: wire.ActionEventObjected, Text: "https://shop.example/"},
	}}},
	{"the tab's events", Report{Events: []Event{
		{Event: browser.Event{Kind: browser.EventAlert, Text: "Out of stock"}},
		{Event: browser.Event{Kind: browser.EventNewTab, Tab: &browser.Tab{ID: 8}}, Opened: &Page{URL: "https://shop.example/help"}},
		{Event: browser.Event{Kind: browser.EventDownload, Download: wire.Download{Path: "/downloads/bill.pdf"}}},
		{Event: browser.Event{Kind: browser.EventFailedRequest, Request: wire.Exchange{Method: "POST", URL: "https://shop.example/save", Status: 500}}},
		{Event: browser.Event{Kind: browser.EventTab, TabEvent: wire.TabEventAsked, Text: string(wire.WantCamera)}},
	}}},
	{"no real input", Report{DOMEvents: AsFallback, Fallback: errors.New("a policy forbids the debugger")}},
}

// After a change of wording, run this test with -update, and read the difference in testdata.
func TestTheWordingOfReports(t *testing.T) {
	var text strings.Builder
	for _, report := range reports {
		fmt.Fprintf(&text, "# %s\n%s\n\n", report.name, strings.Join(report.Lines(), "\n"))
	}
	golden.Assert(t, text.String(), "reports.golden")
}
