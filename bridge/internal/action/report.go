package action

import (
	"context"
	"slices"
	"time"

	"pillion/bridge/internal/devtools"
	"pillion/bridge/internal/reply"
	"pillion/bridge/internal/reply/outcome"
	"pillion/bridge/internal/tab"
	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/internal/tab/refs"
	"pillion/bridge/wire"
)

const (
	// previewBudget bounds a first look together with its frames. The page keeps its own part shorter.
	previewBudget      = 1900
	maxPreviewedFrames = 2
	newTabTimeout      = 3 * time.Second
	maxFaults          = 3
	keptFrames         = 5
)

// observed gathers what a call's steps did, for its reply.
type observed struct {
	watch   int64
	watched []*refs.Document
	changes map[*refs.Document]*wire.Changes

	acted, reacted, filled, pointed bool
	// navigated is set when a step did so on purpose, and its own line says where to.
	navigated bool
	// unreadable is set by a click in a page that no script may enter, and noSuggestion by a fill that chose none.
	unreadable, noSuggestion bool
	// domEvents is set when they were used; fallback says why, if real input was wanted.
	domEvents bool
	fallback  error

	arrival          *wire.PageInfo
	reloaded         *refs.Document
	busy, unfollowed []string
	// awaitedLoad is the tab's count of navigations when one was last waited for.
	awaitedLoad int
	// owesLook is set from a step's own navigation until a later step has used the page.
	owesLook bool
	// posted is the last request by which a step sent the site something.
	posted *browser.Request
	events []wire.ActionEvent
}

// Report says what the steps since the last report changed, and what else has happened in the tab.
func (d *Driver) Report(ctx context.Context, failed bool) (report outcome.Report) {
	seen := &d.seen
	defer d.startAfresh()
	if page := d.Addresses(ctx); !d.Guard.CanRead(page...) {
		d.Tab.Drain()
		if seen.acted && !failed {
			report.BlockedPage = d.redactPage(page)
		}
		return report
	}
	usable := d.Unusable(d.Tab.State()) == nil && ctx.Err() == nil && !d.Stuck.Load()
	if len(seen.watched) > 0 || seen.acted {
		d.reportPage(ctx, &report, usable)
	} else if state := d.Tab.State(); seen.owesLook && d.Looks && usable && !failed && !state.Load.Pending && !state.Load.ErrorPage && !isEmpty(state) {
		report.Preview = d.preview(ctx, refs.Element{})
	}
	if usable && !failed && report.Changes == nil && report.Preview.Lines == nil && !seen.owesLook {
		report.News = d.news(ctx)
	}
	if told := d.Notes.Told; told != nil && told.Load.Commits != d.start.Load.Commits && !seen.navigated && report.Arrival == nil {
		report.WentTo = d.start.URL
	}
	report.Unfollowed, report.Posted = seen.unfollowed, seen.posted
	report.ActionEvents = seen.events
	report.Events, report.MoreFaults = d.briefFaults(ctx, d.takeEvents(ctx))
	report.Unreadable, report.NoSuggestion = seen.unreadable, seen.noSuggestion
	report.Filled, report.Pointed, report.Reacted = seen.filled, seen.pointed, seen.reacted
	report.ExpectsChange = seen.acted && !seen.filled && !seen.navigated && !failed && usable

	state := d.Tab.State()
	report.TabClosed, report.Saving, report.Busy = state.Gone && !state.Taken && !state.Returning() && seen.acted && !failed, state.Saving > 0, seen.busy
	if state.Dialog != nil && (seen.acted || seen.navigated) && !failed {
		report.Dialog = new(d.RedactDialog(*state.Dialog))
	}
	report.DOMEvents, report.Fallback, report.Attached = d.whyDOMEvents(), seen.fallback, d.Quiet && state.Attached && !d.start.Attached
	return report
}

func (d *Driver) startAfresh() {
	d.start = d.Tab.State()
	d.Notes.Told = new(d.start)
	live := slices.Collect(d.Notes.Refs.Documents())
	used := slices.DeleteFunc(append(d.Notes.UsedFrames, d.seen.watched...), func(doc *refs.Document) bool { return doc.Parent == nil || !slices.Contains(live, doc) })
	d.Notes.UsedFrames = slices.Compact(used[max(0, len(used)-keptFrames):])
	if d.start.Dialog != nil {
		d.seen = observed{watch: d.seen.watch, watched: d.seen.watched}
	} else {
		d.seen = observed{watch: browser.NextID()}
	}
}

func (d *Driver) redactPage(addresses []string) *outcome.Page {
	note, address := d.Guard.Redact("", addresses...)
	return &outcome.Page{URL: address, Note: note}
}

func (d *Driver) whyDOMEvents() outcome.DOMEvents {
	switch {
	case !d.seen.domEvents:
		return outcome.NotUsed
	case d.Shared:
		return outcome.InSharedTab
	case d.seen.fallback != nil:
		return outcome.AsFallback
	}
	return outcome.InQuietMode
}

func (d *Driver) reportPage(ctx context.Context, report *outcome.Report, usable bool) {
	// The page may have begun to leave only after the wait for its step.
	if load := d.Tab.State().Load; usable && load.Pending && load.Starts != d.start.Load.Starts && load.Starts != d.seen.awaitedLoad {
		usable = d.arrive(ctx, mark{State: d.start}, time.Now().Add(loadLimit)) == nil && d.Guard.CanRead(d.Addresses(ctx)...)
	}
	state := d.Tab.State()
	load, was := state.Load, d.start.Load
	if load.Commits != was.Commits || load.ErrorPage && load.Failures != was.Failures || load.Pending && load.Starts != was.Starts {
		report.Parting = d.partingMessages()
		report.Arrival = new(d.arrived())
		if usable && !load.Pending && !load.ErrorPage {
			report.Preview = d.preview(ctx, refs.Element{})
		}
		return
	}
	if !usable {
		return
	}
	if load.Failures != was.Failures && state.Downloads == d.start.Downloads {
		report.NoPage = load.Target
	}
	if state.URL != d.start.URL {
		report.MovedTo = state.URL
	}
	var loaded []refs.Element
	if frame := d.seen.reloaded; frame != nil {
		loaded = append(loaded, refs.Element{Node: wire.Node{ID: frame.Owner}, Doc: frame.Parent})
	}
	for _, doc := range d.seen.watched {
		if changes := d.changesIn(ctx, doc); changes != nil {
			ref := func(node wire.Node) int { return d.Ref(refs.Element{Node: node, Doc: doc}) }
			report.Changes = append(report.Changes, outcome.Changes{Changes: *changes, Ref: ref})
			for _, frame := range changes.Loaded {
				loaded = append(loaded, refs.Element{Node: wire.Node{ID: frame}, Doc: doc})
			}
		} else if doc != d.seen.reloaded {
			report.Unseen = true
		}
	}
	// Each document that was watched, but the top one, is one of the frames that they count.
	frames := 1 - len(report.Changes)
	for _, changes := range report.Changes {
		frames += changes.Frames
	}
	report.OtherFrames = report.Changes != nil && frames > 0
	loaded = slices.CompactFunc(loaded, func(a, b refs.Element) bool { return a.ID == b.ID && a.Doc == b.Doc })
	for _, frame := range loaded[:min(len(loaded), maxPreviewedFrames)] {
		if inner, err := d.FrameIn(ctx, frame.Doc, frame.ID); err == nil && inner != nil {
			if preview := d.preview(ctx, refs.Element{Doc: inner}); preview.Lines != nil {
				report.Frames = append(report.Frames, preview)
			}
		}
	}
}

// partingMessages are those that a page gave before it left, such as that a mail was sent.
func (d *Driver) partingMessages() (messages []wire.Node) {
	for _, doc := range d.seen.watched {
		if changes := d.seen.changes[doc]; changes != nil {
			messages = append(messages, changes.Appeared...)
		}
	}
	return slices.DeleteFunc(messages, func(node wire.Node) bool { return !outcome.IsMessage(node) })
}

// news asks a page that Pillion has been in for what no reply has told of.
func (d *Driver) news(ctx context.Context) (news outcome.Preview) {
	state := d.Tab.State()
	if !d.Notes.Refs.HasPage() || state.Frozen || state.Load.Pending || state.Load.ErrorPage || state.WithPerson() || d.Notes.Stuck {
		return news
	}
	listing, doc, _ := tab.CallPageWithin(ctx, d.View, nil, tab.FrameTimeout, wire.PageNews, wire.None{}) // It is told next time, then.
	for _, node := range listing.Nodes {
		if node.Role == "text" {
			news.Lines, news.Messages = append(news.Lines, reply.Node(node, 0)), append(news.Messages, wire.Node{Name: node.Name, Message: wire.MessageAlert})
		} else {
			news.Lines = append(news.Lines, reply.Node(node, d.Ref(refs.Element{Node: node, Doc: doc})))
		}
	}
	news.More = listing.More
	return news
}

// changesIn returns nil for a document that has gone or does not answer.
func (d *Driver) changesIn(ctx context.Context, doc *refs.Document) *wire.Changes {
	if changes := d.seen.changes[doc]; changes != nil {
		return changes
	}
	settled, _, _ := tab.CallPageWithin(ctx, d.View, doc, tab.FrameTimeout+resourceTimeout, wire.PageSettle, wire.SettleRequest{Report: true})
	d.seen.events = append(d.seen.events, settled.Events...)
	return settled.Changes
}

// preview shows the start of a new document, which often spares a read.
func (d *Driver) preview(ctx context.Context, root refs.Element) outcome.Preview {
	request := wire.ReadRequest{Flat: true, FirstLook: true, Depth: 1, MaxChars: previewBudget, MaxNodes: 40}
	if known := d.Tab.Shown.Swap(nil); known != nil {
		request.Known = *known
	}
	listing, err := d.Read(ctx, request, reply.Characters, root, refs.Element{})
	if err != nil {
		return outcome.Preview{}
	}
	return outcome.Preview{Lines: listing.Lines, More: listing.After != 0, Messages: listing.Messages}
}

func (d *Driver) takeEvents(ctx context.Context) (events []outcome.Event) {
	pending := d.Tab.Drain()
	// A new tab is waited for, and may give its opener more to say as it loads.
	opened := map[*browser.Tab]*outcome.Page{}
	for _, event := range pending {
		if event.Kind == browser.EventNewTab {
			opened[event.Tab] = d.whereIs(ctx, event.Tab)
		}
	}
	for _, event := range append(pending, d.Tab.Drain()...) {
		if _, known := opened[event.Tab]; !known {
			opened[event.Tab] = d.whereIs(ctx, event.Tab)
		}
		if d.canReadEvent(event) && (!event.IsFault() || d.seen.acted || d.seen.navigated) {
			events = append(events, outcome.Event{Event: event, Opened: opened[event.Tab]})
		}
	}
	return events
}

// briefFaults keeps the first few faults, console errors last, and says where in the code each was logged.
func (d *Driver) briefFaults(ctx context.Context, all []outcome.Event) (events []outcome.Event, more int) {
	isError := func(event outcome.Event) bool { return event.Kind == browser.EventConsoleError }
	others, faults := slices.DeleteFunc(slices.Clone(all), isError), 0
	for _, event := range append(others, slices.DeleteFunc(all, func(event outcome.Event) bool { return !isError(event) })...) {
		if event.IsFault() {
			if faults++; faults > maxFaults {
				continue
			}
		}
		events = append(events, event)
	}
	devtools.Blame(ctx, d.View, events)
	return events, max(0, faults-maxFaults)
}

// whereIs waits for a new tab's page. It returns nil if there is no such tab, or it has closed.
func (d *Driver) whereIs(ctx context.Context, opened *browser.Tab) *outcome.Page {
	if opened == nil {
		return nil
	}
	state, _ := tab.AwaitState(ctx, opened, newTabTimeout, func(s browser.State) bool { // A tab that closes or lags is reported as it stands.
		return s.URL != browser.BlankURL && !s.Load.Pending && s.Load.Parsed || s.Load.Failures > 0
	})
	if state.Gone {
		return nil
	}
	return d.redactPage(state.Addresses())
}

// canReadEvent reports whether an event came from a page that the session may read.
func (d *Driver) canReadEvent(event browser.Event) bool {
	if event.Kind == browser.EventNewTab {
		return true
	}
	if event.IsLogged() && !d.Guard.CanReadLog(event.Origins...) {
		return false
	}
	if event.Source == "null" && !d.Guard.CanReadLog() {
		return false
	}
	return d.Guard.CanRead(d.start.Addresses()...) && d.Guard.CanReadLog(event.Source, event.Request.Document, event.Request.URL, event.Download.URL)
}
