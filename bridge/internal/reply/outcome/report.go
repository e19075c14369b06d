package outcome

import (
	"fmt"
	"slices"
	"strings"

	"pillion/bridge/internal/reply"
	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/wire"
)

// Report is what a call's steps changed, and what else has happened in the tab since the last reply.
type Report struct {
	// BlockedPage is set, and nothing else is, when the steps led to a page that the session may not read.
	BlockedPage *Page

	// Unreadable is set by a click in a page that no script may enter, and NoSuggestion by a fill that chose none.
	Unreadable, NoSuggestion bool
	// Arrival is that of a navigation which the page began. Preview is the start of the page that it led to.
	Arrival *Arrival
	Preview Preview
	// Parting are the messages of the page that it left.
	Parting []wire.Node
	// NoPage is an address that was asked for and gave none. MovedTo is a new URL of the same document.
	NoPage, MovedTo string
	Changes         []Changes
	// OtherFrames is set if the page has frames whose changes were not followed.
	OtherFrames bool
	// Frames are the starts of the pages that frames have loaded.
	Frames []Preview
	// Unseen is set if a document could not be asked what changed.
	Unseen bool
	// WentTo and News are what came between the last reply and this call: another page; dialogs and notices.
	WentTo string
	News   Preview
	// Posted is the last request by which the steps sent the site something.
	Posted       *browser.Request
	ActionEvents []wire.ActionEvent
	Events       []Event
	// MoreFaults counts the errors and failed requests that are not among them.
	MoreFaults int

	TabClosed bool
	Dialog    *wire.Dialog
	Saving    bool
	// Busy is what was still under way when the wait ran out, and Unfollowed what was not waited for.
	Busy, Unfollowed []string
	// ExpectsChange is set when input was sent whose effect no other line tells. Reacted: the page did some work.
	ExpectsChange, Reacted bool
	// Filled and Pointed say how the last step acted, which decides whether a move of the focus is reported.
	Filled, Pointed bool

	DOMEvents DOMEvents
	// Fallback is why real input could not be used.
	Fallback error
	// Attached is set when a quiet session had to attach the debugger.
	Attached bool
}

// DOMEvents says why DOM events stood in for real input.
type DOMEvents int

const (
	NotUsed DOMEvents = iota
	InQuietMode
	InSharedTab
	AsFallback
)

// Page is an address as the session may know it, with a note if it is blocked.
type Page struct{ URL, Note string }

func (p Page) String() string { return strings.TrimSpace(reply.URL(p.URL) + " " + p.Note) }

// Preview is the first lines of a listing.
type Preview struct {
	Lines []string
	More  bool
	// Messages are its alerts and statuses.
	Messages []wire.Node
}

// Titled gives its lines under a title, or none.
func (p Preview) Titled(title string) []string {
	if p.Lines == nil {
		return nil
	}
	l := lines{title}
	l.preview(p)
	return l
}

// Changes are those of one document. Ref numbers a node of it, and is called only for the nodes that are shown.
type Changes struct {
	wire.Changes
	Ref func(wire.Node) int
}

// Event is one of a tab's events. For a new tab, Opened is where it is, or nil if it has closed again.
type Event struct {
	browser.Event
	Opened *Page
	// Blame is where in the code a logged one arose.
	Blame string
	// AsBuilt is set if that place has a source map, which could not be read.
	AsBuilt bool
}

type lines []string

func (l *lines) say(format string, args ...any) { *l = append(*l, fmt.Sprintf(format, args...)) }

// Lines words the report.
func (r Report) Lines() []string {
	var l lines
	if r.BlockedPage != nil {
		l.say("The page went to %s, where nothing is read or touched without the person's permission. Go back, or navigate elsewhere.", r.BlockedPage)
	}
	if r.Unreadable {
		l.say("Pillion cannot read this page, so it cannot tell what the click did. Take a screenshot.")
	}
	if r.NoSuggestion {
		l.say("The text is typed, but no suggestion has just that name, so none was chosen. Click one if the field needs it.")
	}
	for _, message := range r.Parting[:min(len(r.Parting), 2)] {
		l.say("Before it left, the page said %s", reply.Quote(message.Name))
	}
	if r.Arrival != nil {
		l.say("%s", r.Arrival.Sentence())
	}
	l.preview(r.Preview)
	if r.NoPage != "" {
		l.say("%s", gaveNoPage(r.NoPage))
	}
	if r.MovedTo != "" {
		l.say("The URL is now %s", reply.URL(r.MovedTo))
	}
	for _, changes := range r.Changes {
		l.changes(changes, r)
		r.Reacted = r.Reacted || changes.Restyled
	}
	for _, frame := range r.Frames {
		l.say("The frame loaded a new page:")
		l.preview(frame)
	}
	for _, event := range slices.Compact(slices.Clone(r.ActionEvents)) {
		l.actionEvent(event)
	}
	// An error in the console is no effect of an action, so it does not stand in for "nothing changed".
	var logged lines
	for _, event := range r.Events {
		if event.Kind == browser.EventConsoleError {
			logged.event(event)
		} else {
			l.event(event)
		}
	}
	l.ending(r)
	if r.WentTo != "" {
		l.say("Before this call, the page had gone to %s by itself.", reply.URL(r.WentTo))
	}
	l = slices.Concat(l, r.News.Titled("Appeared since the last reply:"), logged)
	if r.MoreFaults > 0 {
		l.say("There are more errors in the console or the network log.")
	}
	l.input(r)
	return l
}

func (l *lines) preview(preview Preview) {
	for _, line := range preview.Lines {
		l.say("  %s", line)
	}
	if preview.More {
		l.say("  … read the page for the rest")
	}
}

func (l *lines) changes(changes Changes, r Report) {
	l.nodes("Appeared:", changes.Appeared, changes.Urgent, changes.AppearedCount, changes.Ref)
	l.nodes("Now:", changes.Changed, 0, len(changes.Changed), changes.Ref)
	if changes.LeftCount > 0 {
		var names []string
		for _, node := range changes.Left[:min(len(changes.Left), 3)] {
			names = append(names, reply.Node(wire.Node{Role: node.Role, Name: reply.Cut(node.Name, 40)}, 0))
		}
		if more := changes.LeftCount - len(names); more > 0 {
			names = append(names, fmt.Sprintf("and %d more", more))
		}
		l.say("Left: %s", strings.Join(names, ", "))
	}
	if changes.Redrawn > 0 {
		l.say("%d controls were only redrawn: use their names, since their refs are stale.", changes.Redrawn)
	}
	if changes.Reordered {
		l.say("Items changed their order.")
	}
	// A pressed button takes the focus as a matter of course; where keys or a script put it is worth telling.
	if focused := changes.Focused; focused != nil && focused.Role != "iframe" && !r.Filled && (!r.Pointed || strings.HasSuffix(focused.Role, "box") && len(*l) == 0) {
		l.say("Focus: %s", Element{*focused, changes.Ref(*focused)}.Label())
	}
	if changes.Busy {
		l.say(MarkedBusy)
	}
}

const (
	// nodeBudget keeps the usual reply under 600 characters; a menu's options get a little more.
	nodeBudget = 700
	// formBudget is for a list with a field. A form that is cut before its buttons costs a read of the whole page.
	formBudget = 1600
)

// nodes lets the first few, which are urgent, take less of the room.
func (l *lines) nodes(title string, nodes []wire.Node, urgent, total int, ref func(wire.Node) int) {
	var listed []string
	room := nodeBudget
	if slices.ContainsFunc(nodes, func(node wire.Node) bool { return node.Role == "textbox" || node.Role == "combobox" }) {
		room = formBudget
	}
	for i, node := range nodes {
		if room <= 0 {
			break
		}
		line := reply.Node(node, 0)
		if node.Role != "text" && node.Role != "row" {
			line = reply.Node(node, ref(node))
		}
		if listed = append(listed, line); i < urgent {
			room -= len(line) / 2
		} else {
			room -= len(line)
		}
	}
	if total > len(listed) {
		listed = append(listed, fmt.Sprintf("… and %d more", total-len(listed)))
	}
	if len(listed) == 1 {
		l.say("%s %s", title, listed[0])
	} else if len(listed) > 1 {
		l.say("%s\n  %s", title, strings.Join(listed, "\n  "))
	}
}

func (l *lines) ending(r Report) {
	isSilent := len(*l) == 0 && r.ExpectsChange && !r.TabClosed && r.Dialog == nil && !r.Saving && len(r.Busy) == 0
	switch {
	case r.TabClosed:
		l.say("The tab has closed.")
	case r.Dialog != nil:
		l.say("%s", OpenDialog(*r.Dialog))
	case r.Saving:
		l.say("A download is still in progress; a later reply will give its path.")
	case len(r.Busy) > 0:
		l.say("The page is still busy with %s.", reply.Quote(strings.Join(r.Busy[:min(len(r.Busy), 3)], "; ")))
	case len(r.Unfollowed) > 0:
		l.say("%sThe page may still be busy with %s.", map[bool]string{true: "No change so far. "}[isSilent], reply.Quote(strings.Join(r.Unfollowed[:min(len(r.Unfollowed), 2)], "; ")))
	case !isSilent:
	case r.Unseen || slices.ContainsFunc(r.Changes, func(c Changes) bool { return c.Partial }):
		l.say("No change was seen, but not all of the page could be compared. Read it to see.")
	case r.Posted != nil:
		l.say("The page sent %s, but none of its visible text or controls changed.", RequestLine(*r.Posted))
	case slices.ContainsFunc(r.Changes, func(c Changes) bool { return len(c.Styled) > 0 }):
		for _, changes := range r.Changes {
			l.nodes("No text or control changed, only the looks of:", changes.Styled, 0, len(changes.Styled), changes.Ref)
		}
	case slices.ContainsFunc(r.Changes, func(c Changes) bool { return c.Canvas }):
		l.say("No text or control changed, but the page has a drawing, which may have. Take a screenshot to see.")
	case r.OtherFrames:
		l.say("No text or control changed here, but the page's other frames were not followed. Read the page to see.")
	case r.Reacted:
		l.say("The page reacted, but none of its visible text or controls changed.")
	default:
		l.say("Nothing changed on the page.")
	}
	if isSilent && !r.Reacted && r.DOMEvents == InQuietMode {
		l.say("Quiet mode sends DOM events, which some pages ignore. If something should have happened, repeat it with trusted: true.")
	}
}

func (l *lines) input(r Report) {
	switch r.DOMEvents {
	case InSharedTab:
		l.say("This tab is the person's own, so DOM events were used in place of real input.")
	case AsFallback:
		l.say("DOM events were used in place of real input, because %v.", r.Fallback)
	}
	if r.Attached {
		l.say("This needed the debugger, so the browser shows its debugging bar until the tab is idle.")
	}
}
