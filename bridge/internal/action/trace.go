package action

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/reply"
	"pillion/bridge/internal/reply/outcome"
	"pillion/bridge/internal/tab"
	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/internal/tab/refs"
	"pillion/bridge/wire"
)

// traced is the latest step, as far as its aftermath is concerned.
type traced struct {
	before mark
	// wantsText is set for a step whose effect is what it brings into view. doc is where it gave its input.
	wantsText bool
	doc       *refs.Document
	text      wire.ExpectedText
	reacted   bool
	invalid   bool
	// writes is set for a step that gives a field its value.
	writes bool
	// presses is set for a click, a key or the answer to a dialog.
	presses bool
	// chose is set by a fill that picked one of the page's options.
	chose bool
}

func (d *Driver) beginTrace(declared declaration) {
	d.Tab.TakeTargets()
	d.last = traced{before: d.mark(), wantsText: declared.reveals && d.Describes, writes: declared.writes, presses: declared.reveals}
}

// watching is what a request that checks the step's target carries.
func (d *Driver) watching() wire.Watch { return wire.Watch{Watch: d.seen.watch, Describe: d.Describes} }

func (t *traced) absorb(doc *refs.Document, settled wire.Settled) {
	t.doc = cmp.Or(t.doc, doc)
	t.reacted = t.reacted || settled.Reacted || settled.Leaving
	t.invalid = t.invalid || count(settled, wire.ActionEventInvalid) > 0
	if settled.ExpectedText != nil && (doc == t.doc || len(t.text.Texts) == 0) {
		t.text = *settled.ExpectedText
	}
}

func (r *run) trace(ctx context.Context, target Target) *outcome.Trace {
	trace := &outcome.Trace{Before: r.last.before.Addresses(), AtFocus: target == Target{} || target.focused}
	if name := target.name; name != nil && !strings.HasPrefix(*name, "css:") {
		if _, isRef := refs.Parse(*name); !isRef {
			trace.Wanted = strings.TrimPrefix(*name, "text:")
		}
	}
	trace.BlockedBefore, trace.Aftermath = !r.Guard.CanRead(trace.Before...), r.Aftermath(ctx, false)
	described := r.Tab.TakeTargets()
	first := func(element refs.Element) *wire.TargetInfo {
		at := slices.IndexFunc(described, func(seen wire.TargetInfo) bool { return seen.ID == element.ID })
		if at < 0 || element.Doc == nil {
			return nil
		}
		seen := described[at]
		seen.Locator.Frame, seen.Choice = frameOf(element.Doc), seen.Choice || r.last.chose
		return &seen
	}
	trace.Target, trace.End = first(r.target), first(r.end)
	if r.unnamed.Doc != nil {
		trace.Target = first(r.unnamed)
	}
	return trace
}

// frameOf is empty for the top document.
func frameOf(doc *refs.Document) string {
	if doc.Parent == nil {
		return ""
	}
	site, isWeb := policy.SiteOf(cmp.Or(doc.Origin, doc.URL))
	if !isWeb {
		return "about:blank"
	}
	return site.String()
}

// Aftermath says what has happened since the latest step began. With all, its text are every text that has come into view.
func (d *Driver) Aftermath(ctx context.Context, all bool) outcome.Aftermath {
	step, state := &d.last, d.Tab.State()
	was := step.before
	path, _ := outcome.PathOf(state.URL)
	oldPath, _ := outcome.PathOf(was.URL)
	loaded := state.Load.Commits != was.Load.Commits
	after := outcome.Aftermath{
		After: state.Addresses(), Moved: loaded || path != oldPath && !step.writes, ExpectedText: step.text, Invalid: step.invalid, SeesRequests: was.Attached,
		Dialog: state.Dialog != nil, NewTab: state.Opened > was.Opened, Download: state.Downloads > was.Downloads,
	}
	after.BlockedAfter = !d.Guard.CanRead(after.After...)
	d.notePosts(&after, was)
	after.Posted = after.Posted || loaded && state.Posted
	if state.Load.ErrorPage && state.Load.Failures != was.Load.Failures {
		after.Fault = cmp.Or(after.Fault, state.Load.Error)
	} else if info := d.seen.arrival; loaded && info != nil && info.Status >= http.StatusBadRequest {
		after.Fault = fmt.Sprint("HTTP ", info.Status)
	}
	after.Reacted = step.reacted || after.Moved || after.Dialog || after.NewTab || after.Download || state.Gone
	switch {
	case state.Dialog != nil:
		after.ExpectedText = wire.ExpectedText{Texts: []string{reply.Cut(d.RedactDialog(*state.Dialog).Message, 200)}}
	// Another page tells enough by its address, unless it answers a form.
	case !step.wantsText || !all && path != oldPath && !after.Posted || d.Unusable(state) != nil || after.BlockedAfter:
		after.ExpectedText = wire.ExpectedText{}
	case loaded:
		after.ExpectedText, after.Unresponsive = d.expectedText(ctx, nil, all)
	case all:
		after.ExpectedText, after.Unresponsive = d.expectedText(ctx, step.doc, all)
	}
	return after
}

// expectedText gives none for a document that cannot be asked.
func (d *Driver) expectedText(ctx context.Context, doc *refs.Document, all bool) (text wire.ExpectedText, timedOut bool) {
	request := wire.ExpectedTextRequest{All: all}
	if known := d.Tab.Shown.Load(); known != nil {
		request.Known = *known
	}
	for {
		found, _, err := tab.CallPageWithin(ctx, d.View, doc, tab.FrameTimeout, wire.PageExpectedText, request)
		timedOut = timedOut || err != nil && wire.CodeOf(err) == wire.CodeTimeout
		text = wire.ExpectedText{Texts: append(text.Texts, found.Texts...), Alerts: append(text.Alerts, found.Alerts...), Notices: found.Notices}
		if doc == nil || doc.Parent == nil {
			return text, timedOut
		}
		doc = doc.Parent
	}
}

func (d *Driver) notePosts(after *outcome.Aftermath, before mark) {
	if d.Tab.RequestCount() == before.requests {
		return
	}
	page, _ := policy.SiteOf(before.URL)
	for _, request := range d.Tab.RequestsSince(before.requests) {
		if slices.Contains([]string{"GET", "HEAD", "OPTIONS"}, request.Method) || !slices.Contains([]string{"Document", "XHR", "Fetch"}, request.Type) {
			continue
		}
		if site, _ := policy.SiteOf(request.URL); site.Domain() != page.Domain() {
			continue
		}
		d.seen.posted = &request
		after.MayHaveSaved = after.MayHaveSaved || request.Status < http.StatusBadRequest
		switch after.Posted = true; {
		case request.Status >= http.StatusBadRequest:
			after.Fault = fmt.Sprint("HTTP ", request.Status)
		case request.Error != "" && request.Error != browser.Aborted:
			after.Fault = request.Error
		case request.Status == 0 && request.Error == "" && !request.Done:
			after.Unanswered = true
		}
	}
}

// WatchAnew has the next step compared with the page as it is then, and not as it was when the call began.
func (d *Driver) WatchAnew() {
	if d.Tab.State().Dialog == nil {
		d.seen.watch = browser.NextID()
	}
}
