package hub

import (
	"context"
	"crypto/rand"
	"errors"
	"slices"
	"time"

	"pillion/bridge/internal/session/budget"
	"pillion/bridge/internal/session/progress"
	"pillion/bridge/wire"
)

// KeptOpen is how long a request outlasts a call that had no more time to wait, and how long its answer is kept.
const KeptOpen = 5 * time.Minute

// Question is a request for the person.
type Question struct {
	wire.Request
	// Settles is given a choice that comes while no call waits. Unless it answers true, the choice is kept for the
	// session's next call with the same question.
	Settles func(choice string) bool
	// Ruled gives an answer once the rules have one, and until then "". It is called under the hub's lock.
	Ruled func() string
}

type request struct {
	Question
	answer chan string
	// expiry is set while no call waits.
	expiry *time.Timer
}

// Ask shows a request on every surface, and returns the id of the person's choice. The request is withdrawn when ctx
// ends, and expires with its deadline. But if Ask returns budget.ErrSpent, it stays open for a later call.
func (h *Hub) Ask(ctx context.Context, question Question) (string, error) {
	defer progress.Doing(ctx, "Waiting for the person's answer")()
	question.Expires, _ = ctx.Deadline()
	pending := h.open(question)
	ctx, cancel := budget.Bound(ctx)
	defer cancel()
	select {
	case choice := <-pending.answer:
		return choice, nil
	case <-ctx.Done():
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	if errors.Is(context.Cause(ctx), budget.ErrSpent) {
		h.keepOpen(pending)
	} else {
		h.withdraw(pending)
	}
	return "", context.Cause(ctx)
}

// WasAsked reports whether an earlier call has left this question open, or its answer.
func (h *Hub) WasAsked(question Question) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	return slices.ContainsFunc(h.kept, question.isRepeatOf)
}

func (q Question) isRepeatOf(r *request) bool {
	return q.Session == r.Session && q.Browser == r.Browser && q.Title == r.Title && q.Detail == r.Detail && slices.Equal(q.Choices, r.Choices)
}

func (h *Hub) open(question Question) *request {
	defer h.Changed()
	h.mu.Lock()
	defer h.mu.Unlock()
	if at := slices.IndexFunc(h.kept, question.isRepeatOf); at >= 0 {
		pending := h.kept[at]
		h.stopKeeping(pending)
		pending.Expires, pending.Ruled = question.Expires, question.Ruled
		return pending
	}
	question.ID = rand.Text()
	pending := &request{Question: question, answer: make(chan string, 1)}
	h.requests = append(h.requests, pending)
	h.settleByRules() // They may have changed just now.
	return pending
}

// settleByRules withdraws the requests that need the person no longer. It runs under the hub's lock.
func (h *Hub) settleByRules() {
	for _, pending := range slices.Clone(h.requests) {
		if pending.Ruled == nil {
			continue
		}
		if answer := pending.Ruled(); answer != "" {
			h.withdraw(pending)
			pending.answer <- answer
		}
	}
}

// keepOpen runs under the hub's lock, as do stopKeeping and withdraw.
func (h *Hub) keepOpen(pending *request) {
	h.stopKeeping(pending)
	expires := time.Now().Add(KeptOpen)
	pending.Expires, h.kept = expires, append(h.kept, pending)
	pending.expiry = time.AfterFunc(KeptOpen, func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		if pending.Expires.Equal(expires) { // Or else a call has taken it up just now.
			h.withdraw(pending)
		}
	})
	h.Changed()
}

func (h *Hub) stopKeeping(pending *request) {
	if pending.expiry != nil {
		pending.expiry.Stop()
		pending.expiry = nil
	}
	h.kept = slices.DeleteFunc(h.kept, func(r *request) bool { return r == pending })
}

// Answer gives the person's choice to the call that waits for it, or keeps it for the next.
func (h *Hub) Answer(answer wire.Answer) error {
	unattended, err := h.deliver(answer)
	if unattended != nil && unattended.Settles != nil && unattended.Settles(answer.Choice) {
		h.mu.Lock()
		defer h.mu.Unlock()
		h.stopKeeping(unattended)
	}
	return err
}

// deliver returns the request if no call waits for its answer.
func (h *Hub) deliver(answer wire.Answer) (*request, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	at := slices.IndexFunc(h.requests, func(r *request) bool { return r.ID == answer.Request })
	if at < 0 {
		return nil, wire.Errorf(wire.CodeBadRequest, "That request is no longer waiting: it was answered, withdrawn or has expired.")
	}
	pending := h.requests[at]
	if err := checkChoice(pending.Request, answer.Choice); err != nil {
		return nil, err
	}
	isAwaited := pending.expiry == nil
	h.withdraw(pending)
	pending.answer <- answer.Choice
	if isAwaited {
		return nil, nil
	}
	h.keepOpen(pending)
	return pending, nil
}

func checkChoice(request wire.Request, choice string) error {
	if !slices.ContainsFunc(request.Choices, func(c wire.Choice) bool { return c.ID == choice }) {
		return wire.Errorf(wire.CodeBadRequest, "%.40q is not one of that request's choices.", choice)
	}
	return nil
}

func (h *Hub) withdraw(pending *request) {
	h.stopKeeping(pending)
	h.requests = slices.DeleteFunc(h.requests, func(r *request) bool { return r == pending })
	h.Changed()
}

func (h *Hub) withdrawKept(session string) {
	for _, pending := range slices.Clone(h.kept) {
		if pending.Session == session {
			h.withdraw(pending)
		}
	}
}
