// Package queue keeps a session's calls on each tab in the order that they arrived, and lets other tabs go on meanwhile.
// A call only ever waits for earlier ones, so calls cannot deadlock.
package queue

import (
	"context"
	"slices"
	"sync"
)

// Kind says how a call finds its tab.
type Kind int

const (
	// NoTab neither waits nor holds anything up.
	NoTab Kind = iota
	// Named gives the tab's id.
	Named
	// New opens a tab.
	New
	// Default depends on the calls before it, as the tab last used does. Until it is settled, it may be any tab.
	Default
)

// Place is where one tool will work, as far as its arguments tell.
type Place struct {
	Kind Kind
	Tab  int
}

// Queue holds the calls under way, oldest first. Its zero value is ready.
type Queue struct {
	mu      sync.Mutex
	tickets []*Ticket
	changed chan struct{}
	joined  int
	// last is the tab that was used last in each browser, in the order of arrival.
	last map[string]use
}

type use struct{ tab, ticket int }

// Ticket is one call's place in the queue.
type Ticket struct {
	queue  *Queue
	number int
	// places has an entry for each tool of the call. Those before next are settled.
	places []Place
	next   int
	held   []int
}

// Join adds a call at the end. A batch gives a place for each of its tools.
func (q *Queue) Join(places ...Place) *Ticket {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.joined++
	ticket := &Ticket{queue: q, number: q.joined, places: places}
	q.tickets = append(q.tickets, ticket)
	return ticket
}

// Leave ends the call, and lets those behind it go on.
func (t *Ticket) Leave() {
	t.queue.change(func(q *Queue) {
		q.tickets = slices.DeleteFunc(q.tickets, func(other *Ticket) bool { return other == t })
	})
}

// AwaitChoice waits until a tool with this kind of place may choose its browser and its tab.
func (t *Ticket) AwaitChoice(ctx context.Context, kind Kind) error {
	return t.await(ctx, func(earlier *Ticket) bool {
		return kind != NoTab && earlier.expects(func(p Place) bool { return p.Kind == Default || kind == Default && p.Kind != NoTab })
	})
}

// AwaitTab waits until no earlier call uses the tab, or may yet do so.
func (t *Ticket) AwaitTab(ctx context.Context, tab int) error {
	return t.await(ctx, func(earlier *Ticket) bool {
		return slices.Contains(earlier.held, tab) || earlier.expects(func(p Place) bool { return p.Kind == Default || p == Place{Named, tab} })
	})
}

// Use settles the call's tool at index on a tab, which the call then holds to its end.
func (t *Ticket) Use(index int, browser string, tab int) {
	t.queue.change(func(q *Queue) {
		if t.next = max(t.next, index+1); !slices.Contains(t.held, tab) {
			t.held = append(t.held, tab)
		}
		if q.last == nil {
			q.last = map[string]use{}
		}
		if q.last[browser].ticket <= t.number {
			q.last[browser] = use{tab, t.number}
		}
	})
}

// Finish says that the call's tool at index will choose no tab from here on.
func (t *Ticket) Finish(index int) { t.queue.change(func(*Queue) { t.next = max(t.next, index+1) }) }

// LastTab is the id of the tab last used in a browser, or 0.
func (q *Queue) LastTab(browser string) int {
	q.mu.Lock()
	defer q.mu.Unlock()
	return q.last[browser].tab
}

func (t *Ticket) expects(fits func(Place) bool) bool {
	return slices.ContainsFunc(t.places[min(t.next, len(t.places)):], fits)
}

func (t *Ticket) await(ctx context.Context, blocks func(earlier *Ticket) bool) error {
	q := t.queue
	for {
		q.mu.Lock()
		blocked := slices.ContainsFunc(q.tickets[:slices.Index(q.tickets, t)], blocks)
		if blocked && q.changed == nil {
			q.changed = make(chan struct{})
		}
		changed := q.changed
		q.mu.Unlock()
		if !blocked {
			return context.Cause(ctx)
		}
		select {
		case <-changed:
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
}

func (q *Queue) change(edit func(*Queue)) {
	q.mu.Lock()
	defer q.mu.Unlock()
	edit(q)
	if q.changed != nil {
		close(q.changed)
		q.changed = nil
	}
}
