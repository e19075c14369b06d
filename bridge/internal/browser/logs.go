package browser

import (
	"cmp"
	"slices"
	"time"

	"pillion/bridge/wire"
)

// MaxLogEntries bounds each of a tab's two logs. The worker bounds the size of an entry.
const MaxLogEntries = 1000

// Request is a network request, numbered for the model.
type Request struct {
	wire.Exchange
	Number int
	// Heard is when the tray learned of it.
	Heard time.Time
}

// Log is a copy of one of a tab's logs. Gap means that the debugger was away for part of this page's life.
type Log[T any] struct {
	Entries []T
	Dropped int
	Gap     bool
}

type logs struct {
	console  Log[wire.ConsoleLine]
	network  Log[Request]
	requests int
	gap      bool
	alert    *wire.Dialog
}

// pageStart is the level of the line that the worker puts between two documents, in the debugger's own order.
const pageStart = "page"

func (l *Log[T]) add(entry T) {
	if l.Entries = append(l.Entries, entry); len(l.Entries) > MaxLogEntries {
		l.Entries = l.Entries[1:]
		l.Dropped++
	}
}

func (l *Log[T]) read(gap, forget bool) Log[T] {
	snapshot := Log[T]{slices.Clone(l.Entries), l.Dropped, gap}
	if forget {
		*l = Log[T]{}
	}
	return snapshot
}

func (l *logs) committed(armed bool) {
	if l.gap = !armed; !armed {
		l.console, l.network = Log[wire.ConsoleLine]{}, Log[Request]{}
	}
}

// startPage drops what came before the request that loaded the new document.
func (l *logs) startPage(requestID string) {
	l.console = Log[wire.ConsoleLine]{}
	first := slices.IndexFunc(l.network.Entries, func(r Request) bool { return r.ID == requestID })
	if first < 0 {
		first = len(l.network.Entries)
	}
	l.network = Log[Request]{Entries: slices.Clone(l.network.Entries[first:])}
}

func (t *Tab) logged(batch wire.Logs) {
	for _, news := range batch.Network {
		t.exchanged(news)
	}
	t.logs.console.Dropped += batch.SkippedConsole
	for _, line := range batch.Console {
		if line.Level == pageStart {
			t.logs.startPage(line.Text)
			continue
		}
		t.logs.console.add(line)
		if line.Level == "exception" {
			t.record(Event{Kind: EventException, Text: line.Text, Source: line.Source, Origins: line.Origins})
		}
	}
}

func (t *Tab) exchanged(news wire.Exchange) {
	if news.URL != "" {
		t.logs.requests++
		t.logs.network.add(Request{news, t.logs.requests, time.Now()})
		return
	}
	entries := t.logs.network.Entries
	for i := len(entries) - 1; i >= 0; i-- {
		request := &entries[i]
		if request.ID != news.ID {
			continue
		}
		if news.Status != 0 {
			request.Status, request.ResponseHeaders = news.Status, news.ResponseHeaders
		}
		request.Error, request.Done = cmp.Or(news.Error, request.Error), request.Done || news.Done
		failed := news.Status >= 400 || news.Error != "" && news.Error != Aborted
		if failed && (request.Type == "XHR" || request.Type == "Fetch" || request.Type == "Script") {
			t.record(Event{Kind: EventFailedRequest, Request: request.Exchange})
		}
		return
	}
}

// Console returns the console log, and optionally empties it.
func (t *Tab) Console(forget bool) Log[wire.ConsoleLine] {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.logs.console.read(t.logs.gap, forget)
}

// Network returns the request log, and optionally empties it.
func (t *Tab) Network(forget bool) Log[Request] {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.logs.network.read(t.logs.gap, forget)
}

// RequestCount numbers the newest request.
func (t *Tab) RequestCount() int {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.logs.requests
}

// RequestsSince returns the requests numbered above count.
func (t *Tab) RequestsSince(count int) []Request {
	t.mu.Lock()
	defer t.mu.Unlock()
	entries := t.logs.network.Entries
	return slices.Clone(entries[max(0, len(entries)-(t.logs.requests-count)):])
}
