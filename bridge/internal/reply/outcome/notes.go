package outcome

import (
	"net/http"
	"slices"
	"strings"

	"pillion/bridge/internal/reply"
	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/wire"
)

// Note is a line that a script's reply must have, unless it has these Words anyway.
type Note struct {
	Text, Words string
	// IsMessage is set if Text only quotes the page.
	IsMessage bool
}

func notesOf(said []string) (notes []Note) {
	for _, line := range said {
		notes = append(notes, Note{Text: line})
	}
	return notes
}

// IsMessage is false for one that trails off, which says only that work is under way.
func IsMessage(node wire.Node) bool {
	return node.Message != "" && !strings.HasSuffix(node.Name, "...") && !strings.HasSuffix(node.Name, "…")
}

// messages gives those that say how a step went, and the others. A page that was only opened or searched has much to say.
func (r Report) messages() (telling, other []Note) {
	all := slices.Concat(r.Parting, r.Preview.Messages, r.News.Messages)
	for _, frame := range r.Frames {
		all = append(all, frame.Messages...)
	}
	for _, changes := range r.Changes {
		all = append(all, changes.Appeared...)
	}
	all = slices.DeleteFunc(all, func(node wire.Node) bool { return !IsMessage(node) })
	wasOpened := r.Preview.Lines != nil && r.Arrival == nil
	for _, node := range all[:min(len(all), 3)] {
		note := Note{Text: reply.Quote(reply.Cut(node.Name, 200)), Words: reply.Characters.Start(node.Name, 40), IsMessage: true}
		if node.Message == wire.MessageWarning || r.Posted != nil || node.Message == wire.MessageAlert && !wasOpened {
			telling = append(telling, note)
		} else if !wasOpened && !r.Filled {
			other = append(other, note)
		}
	}
	return telling, other
}

// Notes are the parts of a report that stay worth telling after later steps: messages, downloads, new tabs and refusals.
func (r Report) Notes() []Note {
	notes, _ := r.messages()
	lasting := Report{BlockedPage: r.BlockedPage, NoPage: r.NoPage, Fallback: r.Fallback}
	if r.Arrival != nil && r.Arrival.IsFault() {
		lasting.Arrival = r.Arrival
	}
	if r.DOMEvents == AsFallback {
		lasting.DOMEvents = AsFallback
	}
	lasting.ActionEvents = slices.DeleteFunc(slices.Clone(r.ActionEvents), func(event wire.ActionEvent) bool { return event.Kind == wire.ActionEventObjected })
	lasting.Events = slices.DeleteFunc(slices.Clone(r.Events), func(event Event) bool { return event.Kind == browser.EventConsoleError })
	return append(notes, notesOf(lasting.Lines())...)
}

// Unsettled are the parts that matter if no step follows: a question that waits, or work that goes on.
func (r Report) Unsettled() []Note {
	_, notes := r.messages()
	for _, changes := range r.Changes {
		var asking []string
		for _, node := range changes.Appeared[:min(changes.Urgent, len(changes.Appeared), 8)] {
			if node.Role == "text" && node.Message == "" {
				asking = append(asking, reply.Node(node, 0))
			} else if node.Role != "text" && node.Role != "clickable" {
				asking = append(asking, reply.Node(node, changes.Ref(node)))
			}
		}
		if asking != nil {
			notes = append(notes, Note{Text: "Appeared: " + strings.Join(asking, ", ")})
		}
	}
	open := Report{NoSuggestion: r.NoSuggestion, TabClosed: r.TabClosed, Dialog: r.Dialog, Saving: r.Saving, Busy: r.Busy}
	open.ActionEvents = slices.DeleteFunc(slices.Clone(r.ActionEvents), func(event wire.ActionEvent) bool { return event.Kind != wire.ActionEventObjected })
	return append(notes, notesOf(open.Lines())...)
}

// IsFault reports whether it ended anywhere but on a loaded page of the site's.
func (a Arrival) IsFault() bool {
	return a.Load.Pending || a.Load.Error != "" || a.Info != nil && a.Info.Status >= http.StatusBadRequest
}
