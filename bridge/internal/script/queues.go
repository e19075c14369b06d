package script

import (
	"context"
	"encoding/json"
	"time"
)

// queues pass requests to the host, one at a time for each tab. Only the sandbox's goroutine uses them.
type queues struct {
	ctx  context.Context
	host Host
	// waiting has each tab's requests. The first is under way.
	waiting map[int][]Request
	answers chan answer
	// timers counts those that have not run out. Closing ended stops them.
	timers int
	ended  chan struct{}
}

type answer struct {
	id, tab int
	isTimer bool
	value   any
	failure *Failure
	// dropped are the requests that waited behind one that failed.
	dropped []Request
}

func newQueues(ctx context.Context, host Host) *queues {
	return &queues{ctx: ctx, host: host, waiting: map[int][]Request{}, answers: make(chan answer), ended: make(chan struct{})}
}

func (q *queues) add(request Request) {
	if request.Method == "sleep" {
		q.sleep(request)
	} else if q.waiting[request.Tab] = append(q.waiting[request.Tab], request); len(q.waiting[request.Tab]) == 1 {
		q.begin(request)
	}
}

func (q *queues) begin(request Request) {
	go func() {
		value, failure := q.host(q.ctx, request)
		if failure != nil {
			failure.Request, failure.Line = &request, request.Line
		}
		q.answers <- answer{id: request.ID, tab: request.Tab, value: value, failure: failure}
	}()
}

func (q *queues) sleep(request Request) {
	var args struct{ Ms float64 }
	_ = json.Unmarshal(request.Args, &args) // What is no number is no time.
	q.timers++
	timer := time.NewTimer(time.Duration(min(args.Ms, 1e9)) * time.Millisecond)
	go func() {
		defer timer.Stop()
		select {
		case <-timer.C:
		case <-q.ended:
		}
		select {
		case q.answers <- answer{id: request.ID, isTimer: true}:
		case <-q.ended:
		}
	}()
}

// mayAnswer reports whether an answer is still to come. A script that has returned does not wait for its timers.
func (q *queues) mayAnswer(hasReturned bool) bool {
	return len(q.waiting) > 0 || q.timers > 0 && !hasReturned
}

// next waits for an answer, unless the script is stopped first.
func (q *queues) next() (got answer, ok bool) {
	select {
	case got = <-q.answers:
	case <-q.ctx.Done():
		return got, false
	}
	if got.isTimer {
		q.timers--
		return got, true
	}
	rest := q.waiting[got.tab][1:]
	if got.failure != nil {
		got.dropped, rest = rest, nil
	}
	if len(rest) == 0 {
		delete(q.waiting, got.tab)
	} else {
		q.waiting[got.tab] = rest
		q.begin(rest[0])
	}
	return got, true
}

// oldestLine is that of the earliest request under way, or 0.
func (q *queues) oldestLine() (line int) {
	oldest := 0
	for _, requests := range q.waiting {
		if first := requests[0]; oldest == 0 || first.ID < oldest {
			oldest, line = first.ID, first.Line
		}
	}
	return line
}

// stop begins no more requests, and waits for those that are under way.
func (q *queues) stop() (last []answer) {
	close(q.ended)
	for len(q.waiting) > 0 {
		if got := <-q.answers; !got.isTimer {
			last = append(last, got)
			delete(q.waiting, got.tab)
		}
	}
	return last
}
