package action

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"pillion/bridge/internal/browser"
	"pillion/bridge/internal/reply"
	"pillion/bridge/wire"
)

const (
	// appearedBudget keeps the usual reply under 600 characters; a menu's options get a little more.
	appearedBudget = 700
	glanceBudget   = 500
)

// effects gathers what a call's actions did, for its reply.
type effects struct {
	watch   int64
	watched []*document
	linked  []*document
	changes map[*document]*wire.Changes

	acted, reacted, filled, scrolled bool
	// asked is set when the call itself navigated, and its own words say so.
	asked bool
	// synthetic is set when DOM events were used; fellBack says why, if real input was wanted.
	synthetic bool
	fellBack  error

	arrival    *wire.PageInfo
	reloaded   *document
	busy       []string
	happenings []wire.Happening
	events     []browser.Event
	lines      []string
}

func (e *effects) say(format string, args ...any) {
	e.lines = append(e.lines, fmt.Sprintf(format, args...))
}

// Arrived says where a navigation ended. It is the first line of the reply to one.
func (d *Driver) Arrived() string {
	state, info := d.Tab.State(), d.effects.arrival
	d.start.Load, d.start.URL, d.effects.watched = state.Load, state.URL, nil
	switch load := state.Load; {
	case load.Pending:
		return fmt.Sprintf("Navigating to %s: still loading after %.0f s, with no answer from the server yet. Wait, or navigate elsewhere.", reply.URL(load.Target), loadLimit.Seconds())
	case load.Error == emptyError:
		return fmt.Sprintf("Navigated to %s (HTTP %s, with an empty body)", reply.URL(load.Target), d.documentStatus())
	case load.Error == aborted:
		return notAPage(load)
	case load.Error != "":
		return fmt.Sprintf("The page went to %s, which failed to load: %s.", reply.URL(load.Target), load.Error)
	}
	line := "Navigated to " + reply.URL(state.URL)
	if info == nil {
		return line
	}
	if info.Status >= 400 {
		line += fmt.Sprintf(" (HTTP %d)", info.Status)
	}
	if info.Loading {
		line += "\nThe page is still loading; what has arrived can be used."
	} else if info.Busy {
		line += "\n" + MarkedBusy
	}
	if info.Type == "application/pdf" {
		line += "\nIt is a PDF, whose text cannot be read here. Take a screenshot."
	}
	return line
}

func notAPage(load browser.Load) string {
	return fmt.Sprintf("%s gave no page, so the tab stayed where it was.", reply.URL(load.Target))
}

// MarkedBusy tells a page that is loading its content from one that has none.
const MarkedBusy = "The page marks part of itself as busy, still loading."

func (d *Driver) documentStatus() string {
	for _, request := range slices.Backward(d.Tab.Network(false).Entries) {
		if request.Type == "Document" && request.Status != 0 {
			return fmt.Sprint(request.Status)
		}
	}
	return "error"
}

// Report says what the call's actions changed, and what else has happened in the tab since the last reply.
func (d *Driver) Report(ctx context.Context, failed bool) []string {
	e := &d.effects
	state := d.Tab.State()
	if !d.guard.Sees(state.URL) {
		return d.reportClosed(state, failed)
	}
	followed := len(e.watched) > 0 || e.acted
	usable := d.obstruction(state) == nil && ctx.Err() == nil && !d.stuck.Load()
	if load := state.Load; followed && (load.Commits != d.start.Load.Commits || load.ErrorPage && load.Failures != d.start.Load.Failures || load.Pending && load.Starts != d.start.Load.Starts) {
		e.say("%s", d.Arrived())
		if usable && !load.Pending && !load.ErrorPage {
			d.glance(ctx, Element{})
		}
	} else if followed && usable {
		if load := state.Load; load.Failures != d.start.Load.Failures && state.Downloads == d.start.Downloads {
			e.say("%s", notAPage(load))
		}
		if state.URL != d.start.URL {
			e.say("The URL is now %s", reply.URL(state.URL))
		}
		d.reportChanges(ctx)
	}
	d.reportHappenings()
	d.reportEvents(ctx)
	switch state = d.Tab.State(); {
	case state.Gone && e.acted && !failed:
		e.say("The tab has closed.")
	case state.Dialog != nil && (e.acted || e.asked) && !failed:
		e.say("%s", describeDialog(d.veiled(state.Dialog)))
	case state.Saving > 0:
		e.say("A download is still in progress; a later reply will give its path.")
	case len(e.busy) > 0:
		e.say("The page is still busy with %s.", reply.Quote(strings.Join(e.busy[:min(len(e.busy), 3)], "; ")))
	case len(e.lines) == 0 && e.acted && !e.filled && !e.asked && !failed && usable:
		d.reportNothing()
	}
	d.reportInput(state)
	watch, watched := e.watch, e.watched
	d.memo.frames = slices.DeleteFunc(append(d.memo.frames, watched...), func(doc *document) bool { return doc.parent == nil || !slices.Contains(d.memo.documents, doc) })
	d.memo.frames = slices.Compact(d.memo.frames[max(0, len(d.memo.frames)-5):])
	lines := e.lines
	d.start, d.effects = state, effects{watch: watchNumbers.Add(1)}
	if state.Dialog != nil {
		d.effects.watch, d.effects.watched = watch, watched
	}
	return lines
}

func (d *Driver) reportNothing() {
	e := &d.effects
	if e.reacted {
		e.say("The page reacted, but none of its visible text or controls changed.")
	} else {
		e.say("Nothing changed on the page.")
	}
	if e.synthetic && d.quiet && !d.start.Shared && !e.reacted {
		e.say("Quiet mode sends DOM events, which some pages ignore. If something should have happened, repeat it with trusted: true.")
	}
}

func (d *Driver) reportInput(state browser.State) {
	switch e := &d.effects; {
	case e.synthetic && d.start.Shared:
		e.say("This tab is the person's own, so DOM events were used in place of real input.")
	case e.synthetic && e.fellBack != nil:
		e.say("DOM events were used in place of real input, because %v.", e.fellBack)
	}
	if d.quiet && state.Armed && !d.start.Armed {
		d.effects.say("This needed the debugger, so the browser shows its debugging bar until the tab is idle.")
	}
}

// glance shows the start of a new document, which often spares a read.
func (d *Driver) glance(ctx context.Context, root Element) {
	listing, err := d.Read(ctx, wire.ReadRequest{Flat: true, Depth: 1, MaxChars: glanceBudget, MaxNodes: 15}, root, Element{})
	if err != nil || len(listing.Lines) == 0 {
		return
	}
	for _, line := range listing.Lines {
		d.effects.say("  %s", line)
	}
	if listing.After != 0 {
		d.effects.say("  … read the page for the rest")
	}
}

func (d *Driver) reportChanges(ctx context.Context) {
	e := &d.effects
	for _, doc := range e.watched {
		changes := e.changes[doc]
		if changes == nil {
			settled, _, err := askWithin(ctx, d, doc, frameLimit+resourcePatience, wire.PageSettle, wire.SettleRequest{Report: true})
			if err != nil || settled.Changes == nil {
				continue
			}
			e.happenings, changes = append(e.happenings, settled.Happenings...), settled.Changes
		}
		d.describeChanges(doc, changes)
	}
	if frame := e.reloaded; frame != nil {
		e.say("The frame loaded a new page:")
		d.glance(ctx, Element{wire.Node{ID: frame.owner}, frame.parent})
	}
}

func (d *Driver) describeChanges(doc *document, changes *wire.Changes) {
	e := &d.effects
	d.listNodes("Appeared:", doc, changes.Appeared, changes.AppearedCount)
	d.listNodes("Now:", doc, changes.Changed, len(changes.Changed))
	if changes.LeftCount > 0 {
		var names []string
		for _, node := range changes.Left[:min(len(changes.Left), 3)] {
			names = append(names, reply.Node(wire.Node{Role: node.Role, Name: reply.Cut(node.Name, 40)}, 0))
		}
		if more := changes.LeftCount - len(names); more > 0 {
			names = append(names, fmt.Sprintf("and %d more", more))
		}
		e.say("Left: %s", strings.Join(names, ", "))
	}
	if changes.Reordered {
		e.say("Items changed their order.")
	}
	// A pressed button takes the focus as a matter of course; where keys or a script put it is news.
	if focused := changes.Focused; focused != nil && focused.Role != "iframe" && !e.filled && (d.Pointer == nil || strings.HasSuffix(focused.Role, "box") && len(e.lines) == 0) {
		e.say("Focus: %s", d.Label(Element{*focused, doc}))
	}
	if changes.Busy {
		e.say(MarkedBusy)
	}
	e.reacted = e.reacted || changes.Restyled
}

func (d *Driver) listNodes(title string, doc *document, nodes []wire.Node, total int) {
	var lines []string
	room := appearedBudget
	for _, node := range nodes {
		if room <= 0 {
			break
		}
		line := reply.Node(node, 0)
		if node.Role != "text" && node.Role != "row" {
			line = d.Line(Element{node, doc})
		}
		lines, room = append(lines, line), room-len(line)
	}
	if total > len(lines) {
		lines = append(lines, fmt.Sprintf("… and %d more", total-len(lines)))
	}
	if len(lines) == 1 {
		d.effects.say("%s %s", title, lines[0])
	} else if len(lines) > 1 {
		d.effects.say("%s\n  %s", title, strings.Join(lines, "\n  "))
	}
}
