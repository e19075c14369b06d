package browser

import (
	"slices"

	"pillion/bridge/wire"
)

// EventKind says what an Event is.
type EventKind int

const (
	EventAlert EventKind = iota
	EventNewTab
	EventDownload
	EventException
	EventFailedRequest
	EventTab
	EventConsoleError
)

// Event is something that happened in a tab and that the next reply should mention.
type Event struct {
	Kind EventKind
	Text string
	// Source is the address that an alert or an exception came from, where that is known.
	Source string
	// Origins are an exception's, as in a wire.ConsoleLine.
	Origins []string
	// Page is the Number of the page that logged it.
	Page     int
	Tab      *Tab
	Download wire.Download
	Request  wire.Exchange
	TabEvent wire.TabEventKind
}

// maxEventsOfKind keeps a page that throws in a loop from crowding out a new tab or a download.
const maxEventsOfKind = 10

func (t *Tab) record(event Event) {
	if event.Kind == EventNewTab {
		t.state.Opened++
	}
	count := 0
	for _, earlier := range t.journal {
		if (event.Kind == EventAlert || event.Kind == EventConsoleError) && earlier.Kind == event.Kind && earlier.Text == event.Text {
			return
		}
		if earlier.Kind == event.Kind {
			count++
		}
	}
	if count < maxEventsOfKind {
		t.journal = append(t.journal, event)
	}
}

// Drain returns the events that no reply has mentioned yet.
func (t *Tab) Drain() []Event {
	t.mu.Lock()
	defer t.mu.Unlock()
	events := t.journal
	t.journal = nil
	return events
}

// IsFault reports whether the event is one that the tab's logs keep too.
func (e Event) IsFault() bool { return e.IsLogged() || e.Kind == EventFailedRequest }

// IsLogged reports whether the event is a line of the console.
func (e Event) IsLogged() bool { return e.Kind == EventException || e.Kind == EventConsoleError }

// DropFaults forgets what has thrown or failed so far, so that it is not taken for the next call's result.
func (t *Tab) DropFaults() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.journal = slices.DeleteFunc(t.journal, Event.IsFault)
}

func (t *Tab) tabEvent(seen wire.TabEvent) {
	switch seen.Kind {
	case wire.TabEventAlert:
		t.record(Event{Kind: EventAlert, Text: seen.Text, Source: seen.Source})
		return
	case wire.TabEventDownload:
		t.state.Withheld++
	}
	// Of equal events only the latest is kept, and of copies only the one that the clipboard holds.
	t.journal = slices.DeleteFunc(t.journal, func(earlier Event) bool {
		return earlier.TabEvent == seen.Kind && (earlier.Text == seen.Text || seen.Kind == wire.TabEventCopied)
	})
	t.record(Event{Kind: EventTab, TabEvent: seen.Kind, Text: seen.Text, Source: seen.Source})
}

const maxTargets = 20

func (t *Tab) targetDescribed(seen wire.TargetInfo) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if len(t.targets) < maxTargets {
		t.targets = append(t.targets, seen)
	}
}

// TakeTargets returns those that have come since it was last called, oldest first.
func (t *Tab) TakeTargets() (targets []wire.TargetInfo) {
	t.mu.Lock()
	defer t.mu.Unlock()
	targets, t.targets = t.targets, nil
	return targets
}
