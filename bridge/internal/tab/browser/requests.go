package browser

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"pillion/bridge/wire"
)

// Request is a network request, numbered for the model.
type Request struct {
	wire.Exchange
	Number int
	// Heard is when the tray learned of it.
	Heard time.Time
	// Redirected marks a hop before the last. The browser keeps one body for them all.
	Redirected bool
	// MessageCount counts all of a socket's messages, kept or not.
	MessageCount int

	reported bool
}

// Message is one of a socket's. Request is that one's number.
type Message struct {
	wire.SocketMessage
	Request int
}

// Header gives a response header's value, or "".
func (r Request) Header(name string) string { return HeaderIn(r.ResponseHeaders, name) }

// HeaderIn looks a header up in any letter case.
func HeaderIn(headers map[string]string, wanted string) string {
	for name, value := range headers {
		if strings.EqualFold(name, wanted) {
			return value
		}
	}
	return ""
}

func (t *Tab) exchanged(update wire.Exchange) {
	if update.URL != "" {
		t.logs.requests++
		t.logs.Network.add(Request{Exchange: update, Number: t.logs.requests, Heard: time.Now()})
		return
	}
	page, request := t.logs.find(update.ID, update.Back)
	if request == nil {
		return
	}
	request.learn(update)
	for _, message := range update.Messages {
		page.Messages.add(Message{message, request.Number})
	}
	failed := request.Status >= 400 || request.Error != "" && request.Error != Aborted
	if failed && !request.reported && slices.Contains(mentioned, request.Type) {
		request.reported = true
		t.record(Event{Kind: EventFailedRequest, Request: request.Exchange})
	}
}

// mentioned are the kinds of request whose failure a reply tells of unasked.
var mentioned = []string{"XHR", "Fetch", "Script", "Stylesheet", "WebSocket", "EventSource"}

// find goes back through the hops of a redirect. The last update of a page's requests can come after the next page's first.
func (l *logs) find(id string, back int) (*Page, *Request) {
	pages := []*Page{&l.Page}
	if len(l.earlier) > 0 {
		pages = append(pages, &l.earlier[len(l.earlier)-1])
	}
	for _, page := range pages {
		for i := len(page.Network.Entries) - 1; i >= 0; i-- {
			if page.Network.Entries[i].ID != id {
				continue
			}
			if back--; back < 0 {
				return page, &page.Network.Entries[i]
			}
		}
	}
	return nil, nil
}

func (r *Request) learn(update wire.Exchange) {
	if update.Status != 0 {
		// Only a redirect ends as its status arrives.
		r.Status, r.ResponseHeaders, r.Redirected = update.Status, update.ResponseHeaders, update.Done
	}
	if update.RequestHeaders != nil {
		r.RequestHeaders, r.Cookies = update.RequestHeaders, update.Cookies
	}
	if update.SetCookies != nil {
		r.SetCookies = update.SetCookies
	}
	r.Error, r.CORS, r.Culprit = cmp.Or(r.Error, update.Error), cmp.Or(update.CORS, r.CORS), cmp.Or(update.Culprit, r.Culprit)
	r.Took, r.Size, r.Timing = cmp.Or(update.Took, r.Took), cmp.Or(update.Size, r.Size), cmp.Or(update.Timing, r.Timing)
	r.ContentSize = cmp.Or(update.ContentSize, r.ContentSize)
	r.Document, r.Protocol = cmp.Or(update.Document, r.Document), cmp.Or(update.Protocol, r.Protocol)
	r.Done, r.Mocked = r.Done || update.Done, r.Mocked || update.Mocked
	if r.Cache != wire.CacheRevalidated {
		r.Cache = cmp.Or(update.Cache, r.Cache)
	}
	r.MessageCount += len(update.Messages) + update.Skipped
}

// RequestCount numbers the newest request.
func (t *Tab) RequestCount() int {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.logs.requests
}

// RequestsSince returns the present page's requests that are numbered above count.
func (t *Tab) RequestsSince(count int) []Request {
	t.mu.Lock()
	defer t.mu.Unlock()
	entries := t.logs.Network.Entries
	return slices.Clone(entries[max(0, len(entries)-(t.logs.requests-count)):])
}
