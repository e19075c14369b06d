// Package recording keeps the record of what each tool did. The history and the activity log are two views of it.
package recording

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"pillion/bridge/history"
	"pillion/bridge/internal/action"
	"pillion/bridge/internal/hub"
	"pillion/bridge/internal/policy/guard"
	"pillion/bridge/internal/recording/scrub"
	"pillion/bridge/internal/reply/cause"
	"pillion/bridge/internal/reply/outcome"
	"pillion/bridge/internal/secret/typed"
	"pillion/bridge/internal/steps"
	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/wire"
)

// Record is one step, or the end of a tool. Its result is decided once, for both views.
type Record struct {
	Site   string
	Result wire.Result
	// Code says why it was not done, and is empty if it was. Fact is what the site did, such as "HTTP 500".
	Code wire.Code
	Fact string
	// Input says whether a page got any.
	Input browser.Delivery
}

// ofError makes the record of work that ended with an error, or with none.
func ofError(err error) Record {
	switch code := wire.CodeOf(err); code {
	case "":
		return Record{Result: wire.ResultDone}
	case wire.CodeRefused, wire.CodePaused, wire.CodeStandby:
		return Record{Result: wire.ResultRefused, Code: code}
	default:
		return Record{Result: wire.ResultFailed, Code: code}
	}
}

// ofStep makes the record of a step. Input that arrived is not done if the page or the site was seen to turn it down.
func ofStep(o outcome.Outcome) Record {
	record, row, trace := ofError(o.Err), steps.Of(o.Verb), o.Trace
	if !row.Navigates() || !o.Verdict {
		record.Input = o.Delivery
	}
	switch {
	case o.IsOpen():
		record.Result = wire.ResultUnknown
		return record
	case o.Err != nil || row.Passive:
		return record
	case trace.LedToBlockedPage():
		record.Result, record.Code = wire.ResultRefused, wire.CodeRefused
	case trace.Invalid:
		record.Result, record.Code, record.Fact = wire.ResultFailed, wire.CodeInvalidForm, "form not sent"
	case trace.Fault != "":
		record.Result, record.Code, record.Fact = wire.ResultFailed, wire.CodeSiteError, trace.Fault
	default:
		return record
	}
	// A request that the site took, or never answered, may have done the step's work all the same.
	if trace.MayHaveSaved {
		record.Result = wire.ResultUnknown
	}
	return record
}

// Tool records one tool of a call.
type Tool struct {
	// Name is for the activity log. Title and Looks are for the history, as in "Read a page's text" and "Took a picture of".
	Name, Title, Looks string
	Client             string
	Hub                *hub.Hub
	Call               *hub.Call
	Guard              *guard.Call
	// Batch is the tool that runs this one, if any.
	Batch *Tool

	lines     lines
	tookSteps bool
	// marked is what the marker file says, and unmark removes it.
	marked string
	unmark func()
}

func (t *Tool) filter() scrub.Filter {
	memory := &t.Call.Session.Memory
	return scrub.Filter{Typed: &memory.Typed, Secrets: &memory.Secrets}
}

// BeginStep keeps a file on disk that stands for the tool's steps, should the tray die before they are recorded.
func (t *Tool) BeginStep(tab *browser.Tab) {
	state := tab.State()
	site, page := t.filter().Place(state.URL, !t.Guard.CanRead(state.Addresses()...))
	marked := fmt.Sprint(page, len(t.lines))
	if marked == t.marked {
		return
	}
	cutOff := slices.Clone(t.lines)
	cutOff.add(Record{Site: site, Code: wire.CodeNoTray, Input: browser.Unknown}, nil)
	entry := wire.HistoryEntry{Result: wire.ResultUnknown, Site: site, Page: page, Text: "Pillion stopped while it was acting, so steps may have happened that are not listed"}
	unmark := t.Hub.History.Mark(history.Marker{HistoryEntry: t.Call.Session.Sign(entry), Activity: t.activity(cutOff, true)})
	t.removeMarker()
	t.marked, t.unmark = marked, unmark
}

func (t *Tool) removeMarker() {
	if t.unmark != nil {
		t.unmark()
	}
}

// Step records a step. Picture may be nil.
func (t *Tool) Step(step action.Step, o outcome.Outcome, picture []byte) {
	taken, filter := taken{step, o, ofStep(o)}, t.filter()
	taken.record.Site, _ = filter.Page(taken.address())
	t.tookSteps = true
	t.add(taken.record)
	if !t.Hub.History.Settings().On {
		// The history may be turned on while the page still shows them.
		for _, text := range steps.Values(o.Verb, step) {
			filter.Typed.Add(typed.Value{Text: text})
		}
		return
	}
	if seen := o.Trace.Target; seen != nil {
		t.Hub.Options.Note(o.Trace.Before[0], seen.Locator, seen.Options)
	}
	signed := t.Call.Session.Sign(wire.HistoryEntry{})
	t.Hub.History.AddStep(signed.Session, picture, func(number int) wire.HistoryEntry { return taken.entry(signed, number, filter) })
}

func (t *Tool) add(record Record) {
	t.lines.add(record, t.Guard.TakeDecisions())
	if t.Batch != nil {
		t.Batch.tookSteps = true
		t.Batch.lines.add(Record{Input: record.Input}, nil)
	}
}

// End records how the tool ended. Read is the tab that it has read, if any.
func (t *Tool) End(err error, read *browser.Tab) {
	defer t.removeMarker()
	record, session := ofError(err), t.Call.Session
	record.Site = guard.BlockedSite(err)
	t.add(record)
	for _, line := range t.activity(t.lines, err != nil) {
		t.Hub.LogActivity(line)
	}
	switch {
	case t.tookSteps || t.Title == "":
	case record.Site != "":
		session.Note(record.Result, record.Site, "Blocked from "+record.Site)
	case record.Result == wire.ResultRefused:
		session.Note(record.Result, "", "Could not "+lowerFirst(t.Title)+": "+cause.Reason(err))
	case err == nil && read != nil && t.Guard.CanRead(read.State().Addresses()...):
		site, page := t.filter().Page(read.State().URL)
		text := cmp.Or(t.Looks, "Read") + " " + cmp.Or(strings.TrimSuffix(page, "?"), "a local page")
		t.Hub.History.Add(session.Sign(wire.HistoryEntry{Result: record.Result, Site: site, Page: page, Text: typed.Plain(text)}))
	}
}

// Note adds an event of the tool's own to the history. What was typed is taken out of its text.
func (t *Tool) Note(result wire.Result, text string) {
	filter := t.filter()
	t.tookSteps = true
	t.Call.Session.Note(result, "", typed.Plain(filter.Text(text)))
}
