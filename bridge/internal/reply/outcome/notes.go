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
type Note struct{ Text, Words string }

func notesOf(said []string) (notes []Note) {
	for _, line := range said {
		notes = append(notes, Note{Text: line})
	}
	return notes
}

// Notes are the parts of a report that stay worth telling after later steps: messages, downloads, new tabs and refusals.
func (r Report) Notes() (notes []Note) {
	messages := slices.Concat(r.Preview.Messages, r.News.Messages)
	for _, frame := range r.Frames {
		messages = append(messages, frame.Messages...)
	}
	for _, changes := range r.Changes {
		for _, node := range changes.Appeared {
			if node.Message {
				messages = append(messages, node.Name)
			}
		}
	}
	for _, message := range messages[:min(len(messages), 3)] {
		notes = append(notes, Note{"The page said " + reply.Quote(reply.Cut(message, 200)), reply.Characters.Start(message, 40)})
	}
	lasting := Report{BlockedPage: r.BlockedPage, NoSuggestion: r.NoSuggestion, NoPage: r.NoPage, Fallback: r.Fallback}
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
func (r Report) Unsettled() (notes []Note) {
	for _, changes := range r.Changes {
		var asking []string
		for _, node := range changes.Appeared[:min(changes.Urgent, len(changes.Appeared), 8)] {
			if node.Role == "text" && !node.Message {
				asking = append(asking, reply.Node(node, 0))
			} else if !node.Message {
				asking = append(asking, reply.Node(node, changes.Ref(node)))
			}
		}
		if asking != nil {
			notes = append(notes, Note{Text: "Appeared: " + strings.Join(asking, ", ")})
		}
	}
	open := Report{TabClosed: r.TabClosed, Dialog: r.Dialog, Saving: r.Saving, Busy: r.Busy}
	open.ActionEvents = slices.DeleteFunc(slices.Clone(r.ActionEvents), func(event wire.ActionEvent) bool { return event.Kind != wire.ActionEventObjected })
	return append(notes, notesOf(open.Lines())...)
}

// IsFault reports whether it ended anywhere but on a loaded page of the site's.
func (a Arrival) IsFault() bool {
	return a.Load.Pending || a.Load.Error != "" || a.Info != nil && a.Info.Status >= http.StatusBadRequest
}
