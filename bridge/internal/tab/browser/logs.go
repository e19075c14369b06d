package browser

import (
	"net/http"
	"slices"

	"pillion/bridge/wire"
)

const (
	// MaxLogEntries bounds each of a page's logs. The worker bounds the size of an entry.
	MaxLogEntries = 1000
	// Of the KeptPages before the present one, the newest keptEntries of each log stay.
	KeptPages   = 3
	keptEntries = 200
	keptErrors  = 100
)

// Log is one of a page's logs. Dropped counts the oldest entries, for which there was no room.
type Log[T any] struct {
	Entries []T
	Dropped int

	added int
}

func (l *Log[T]) add(entry T) {
	l.added++
	if l.Entries = append(l.Entries, entry); len(l.Entries) > MaxLogEntries {
		// An error outlives a flood, unless errors are the flood.
		oldest := max(0, slices.IndexFunc(l.Entries[:keptErrors+1], func(old T) bool { return !isError(old) }))
		copy(l.Entries[1:], l.Entries[:oldest])
		l.Entries = l.Entries[1:]
		l.Dropped++
	}
}

func isError(entry any) bool {
	switch entry := entry.(type) {
	case wire.ConsoleLine:
		return entry.Level == "error" || entry.Level == "exception"
	case Request:
		return entry.Status >= http.StatusBadRequest || entry.Error != "" && entry.Error != Aborted
	}
	return false
}

// newest is a copy.
func (l Log[T]) newest(count int) Log[T] {
	extra := max(0, len(l.Entries)-count)
	return Log[T]{slices.Clone(l.Entries[extra:]), l.Dropped + extra, l.added}
}

// Forget drops what a copy of the log holds, and keeps what has come since.
func (l *Log[T]) Forget(read Log[T]) {
	*l = l.newest(max(0, l.added-read.added))
	l.Dropped = 0
}

// Page holds the logs of one top document.
type Page struct {
	// Number counts the tab's pages.
	Number   int
	URL      string
	Console  Log[wire.ConsoleLine]
	Network  Log[Request]
	Messages Log[Message]
	// Gap means that the debugger was away for part of this page's life, and Left that the tab has moved on.
	Gap, Left bool
	// Withheld counts the console lines that a session's view leaves out.
	Withheld int
}

func (p Page) newest(count int) Page {
	p.Console, p.Network, p.Messages = p.Console.newest(count), p.Network.newest(count), p.Messages.newest(count)
	return p
}

type logs struct {
	Page
	earlier  []Page
	requests int
	alert    *wire.Dialog
}

// pageStart is the level of the line that the worker puts between two documents, in the debugger's own order.
const pageStart = "page"

// committed is the browser's event for a new document. In an attached tab, the debugger's tells where the logs divide.
func (l *logs) committed(url string, attached bool) {
	if !attached {
		l.startPage("", url)
	}
	l.Gap = !attached
}

// startPage ends a page before the request that loaded the next.
func (l *logs) startPage(requestID, url string) {
	ended := l.Page
	first := slices.IndexFunc(ended.Network.Entries, func(r Request) bool { return r.ID == requestID })
	if first < 0 {
		first = len(ended.Network.Entries)
	}
	l.Page = Page{Number: ended.Number + 1, URL: url, Network: Log[Request]{Entries: slices.Clone(ended.Network.Entries[first:])}}
	ended.Network.Entries, ended.Left = ended.Network.Entries[:first], true
	for i := range ended.Network.Entries {
		ended.Network.Entries[i].Done = true // No more may be heard of it.
	}
	if len(ended.Console.Entries)+len(ended.Network.Entries) > 0 {
		l.earlier = append(slices.Delete(l.earlier, 0, max(0, len(l.earlier)+1-KeptPages)), ended.newest(keptEntries))
	}
}

func (t *Tab) logged(batch wire.Logs) {
	t.Credentials.AddCredentials(batch.Credentials...)
	for _, update := range batch.Network {
		t.exchanged(update)
	}
	t.logs.Console.Dropped += batch.SkippedConsole
	for _, line := range batch.Console {
		event := Event{Text: line.Text, Source: line.Source, Origins: line.Origins, Page: t.logs.Number}
		switch {
		case line.Level == pageStart:
			t.logs.startPage(line.Text, line.Source)
			continue
		case line.Level == "exception":
			event.Kind = EventException
			t.record(event)
		case line.Notable:
			event.Kind = EventConsoleError
			t.record(event)
		}
		t.logs.Console.add(line)
	}
}

// Pages returns a copy of the logs of the last few pages, the present one last.
func (t *Tab) Pages() (pages []Page) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, page := range append(slices.Clip(t.logs.earlier), t.logs.Page) {
		pages = append(pages, page.newest(MaxLogEntries))
	}
	return pages
}

// Forget calls a function with each of the pages that were read, and that page's logs as they are now.
func (t *Tab) Forget(read []Page, forget func(now *Page, read Page)) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, page := range read {
		if page.Number == t.logs.Number {
			forget(&t.logs.Page, page)
		} else if at := slices.IndexFunc(t.logs.earlier, func(kept Page) bool { return kept.Number == page.Number }); at >= 0 {
			forget(&t.logs.earlier[at], page)
		}
	}
}
