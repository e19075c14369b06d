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

const (
	// KeptOpen is how long a request outlasts a call that had no more time to wait, and how long its answer is kept.
	KeptOpen = 5 * time.Minute
	// formFirst is how long only the client shows a question, and formWait how long one call waits for its form.
	formFirst = time.Minute
	formWait  = 20 * time.Minute
)

// ErrSilence means that the person let a question's time run out.
var ErrSilence = errors.New("no answer")

// Question is a request for the person.
type Question struct {
	wire.Request
	// Wait is how long they have.
	Wait time.Duration
	// Form, if set, asks them in the session's client first, and gives "" if that brings no answer. A server cannot
	// always take a form away, so the question has no time limit while it is open.
	Form func(context.Context) string
	// Settles is given a choice that comes while no call waits. Unless it answers true, the choice is kept for the
	// session's next call with the same question.
	Settles func(choice string) bool
	// Ruled gives an answer once the rules have one, and until then "". It is called under the hub's lock.
	Ruled func() string
}

type request struct {
	Question
	answer chan string
	// form ends when the client's form has closed, or if there is none, at once.
	form      context.Context
	closeForm context.CancelFunc
	// isShown puts it on the surfaces.
	isShown bool
	// expiry is set while no call waits.
	expiry *time.Timer
}

// Ask returns the id of the person's choice. The request is withdrawn when ctx ends or its time runs out.
// But if Ask returns budget.ErrSpent, it stays open for a later call.
func (h *Hub) Ask(ctx context.Context, question Question) (string, error) {
	defer progress.Doing(ctx, "Waiting for the person's answer")()
	defer budget.Suspend(ctx)()
	pending := h.open(question)
	ctx, cancel := budget.Bound(ctx)
	defer cancel()
	defer time.AfterFunc(formFirst, func() { h.show(pending, 0) }).Stop()
	choice, err := pending.await(ctx, pending.form.Done(), formWait, budget.ErrSpent)
	if choice == "" && err == nil {
		lasts := question.Wait
		if left := budget.Left(ctx); left < lasts {
			lasts = left + KeptOpen
		}
		h.show(pending, lasts)
		choice, err = pending.await(ctx, nil, question.Wait, ErrSilence)
	}
	if err == nil {
		return choice, nil
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	if errors.Is(err, budget.ErrSpent) {
		h.keepOpen(pending)
		return "", err
	}
	h.withdraw(pending)
	if errors.Is(err, ErrSilence) && len(pending.answer) > 0 {
		return <-pending.answer, nil // It came at the last moment.
	}
	return "", err
}

// await returns nothing if until closes first.
func (r *request) await(ctx context.Context, until <-chan struct{}, limit time.Duration, late error) (string, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, limit, late)
	defer cancel()
	select {
	case choice := <-r.answer:
		return choice, nil
	case <-until:
		return "", nil
	case <-ctx.Done():
		return "", context.Cause(ctx)
	}
}

// show puts a request on the surfaces. Unless lasts is 0, they count that time down.
func (h *Hub) show(pending *request, lasts time.Duration) {
	defer h.Changed()
	h.mu.Lock()
	defer h.mu.Unlock()
	if pending.isShown = true; lasts > 0 {
		pending.Expires = time.Now().Add(lasts)
	}
}

func (q Question) isRepeatOf(r *request) bool {
	return q.Session == r.Session && q.Browser == r.Browser && q.Title == r.Title && q.Detail == r.Detail && q.Code == r.Code && slices.Equal(q.Choices, r.Choices)
}

func (h *Hub) open(question Question) *request {
	h.mu.Lock()
	defer h.mu.Unlock()
	if at := slices.IndexFunc(h.kept, question.isRepeatOf); at >= 0 {
		pending := h.kept[at]
		h.stopKeeping(pending)
		pending.Ruled = question.Ruled
		return pending
	}
	question.ID = rand.Text()
	pending := &request{Question: question, answer: make(chan string, 1)}
	pending.form, pending.closeForm = context.WithCancel(context.Background())
	h.requests = append(h.requests, pending)
	h.settleByRules() // They may have changed just now.
	if question.Form == nil {
		pending.closeForm()
	} else if pending.form.Err() == nil {
		go h.followForm(pending)
	}
	return pending
}

func (h *Hub) followForm(pending *request) {
	if choice := pending.Form(pending.form); choice != "" {
		_ = h.Answer(wire.Answer{Request: pending.ID, Choice: choice}) // The first answer counts.
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	if pending.closeForm(); pending.expiry != nil {
		h.keepOpen(pending) // Its time begins now.
	}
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
	pending.isShown, h.kept = true, append(h.kept, pending)
	if pending.form.Err() != nil {
		pending.Expires = time.Now().Add(KeptOpen)
	}
	var expiry *time.Timer
	expiry = time.AfterFunc(KeptOpen, func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		if pending.expiry == expiry && pending.form.Err() != nil { // Or else a call has taken it up just now.
			h.withdraw(pending)
		}
	})
	pending.expiry = expiry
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
	pending.closeForm()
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
