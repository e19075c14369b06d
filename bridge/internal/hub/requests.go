package hub

import (
	"context"
	"crypto/rand"
	"slices"

	"pillion/bridge/wire"
)

type request struct {
	wire.Request
	answer chan string
}

// Ask shows a request on every surface, and returns the id of the person's choice.
// The request is withdrawn when ctx ends, and expires with its deadline.
func (h *Hub) Ask(ctx context.Context, question wire.Request) (string, error) {
	question.ID = rand.Text()
	question.Expires, _ = ctx.Deadline()
	pending := &request{question, make(chan string, 1)}
	h.mu.Lock()
	h.requests = append(h.requests, pending)
	h.mu.Unlock()
	h.Changed()
	defer func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		h.withdraw(pending)
	}()
	select {
	case choice := <-pending.answer:
		return choice, nil
	case <-ctx.Done():
		return "", context.Cause(ctx)
	}
}

// Answer gives the person's choice to the call that waits for it.
func (h *Hub) Answer(answer wire.Answer) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	at := slices.IndexFunc(h.requests, func(r *request) bool { return r.ID == answer.Request })
	if at < 0 {
		return wire.Errorf(wire.CodeBadRequest, "That request is no longer waiting: it was answered, withdrawn or has expired.")
	}
	pending := h.requests[at]
	if err := checkChoice(pending.Request, answer.Choice); err != nil {
		return err
	}
	h.withdraw(pending)
	pending.answer <- answer.Choice
	return nil
}

func checkChoice(request wire.Request, choice string) error {
	if !slices.ContainsFunc(request.Choices, func(c wire.Choice) bool { return c.ID == choice }) {
		return wire.Errorf(wire.CodeBadRequest, "%.40q is not one of that request's choices.", choice)
	}
	return nil
}

func (h *Hub) withdraw(pending *request) {
	h.requests = slices.DeleteFunc(h.requests, func(r *request) bool { return r == pending })
	h.Changed()
}
