package hub

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"pillion/bridge/internal/browser"
	"pillion/bridge/wire"
)

// A hand-over is kept in the worker's record of the tab, not in the call that began it. So the tab stays
// the person's through a client's timeout, a pause and a restart of the tray, until they answer.

const (
	// HandOverWait is how long one call waits for the person.
	HandOverWait = 10 * time.Minute
	handOverKind = "hand_over"
	maxReason    = 500
)

// handOvers are the requests for the tabs that the person has now. It runs under the hub's lock.
func (h *Hub) handOvers() (requests []wire.Request) {
	for id, link := range h.links {
		for _, tab := range link.Tabs() {
			state := tab.State()
			if !state.WithPerson() || !h.online(id) {
				continue
			}
			name := "An agent"
			if session := h.sessions[state.Session]; session != nil {
				name = sessionName(session.view)
			}
			requests = append(requests, wire.Request{
				ID: fmt.Sprintf("%s/%s/%d", handOverKind, id, tab.ID), Kind: handOverKind, Session: state.Session, Browser: id, Tab: tab.ID,
				Title: name + " needs your help", Detail: state.HandOver.Reason,
				Choices: []wire.Choice{{ID: string(wire.OutcomeDone), Label: "Done"}, {ID: string(wire.OutcomeDeclined), Label: "Decline"}},
			})
		}
	}
	slices.SortFunc(requests, func(a, b wire.Request) int { return cmp.Compare(a.ID, b.ID) })
	return requests
}

// Respond gives the person's choice to a hand-over, or to the call that waits for it.
func (h *Hub) Respond(answer wire.Answer) error {
	h.mu.Lock()
	requests := h.handOvers()
	h.mu.Unlock()
	at := slices.IndexFunc(requests, func(r wire.Request) bool { return r.ID == answer.Request })
	if at < 0 {
		return h.Answer(answer)
	}
	request := requests[at]
	if err := checkChoice(request, answer.Choice); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeoutCause(context.Background(), workerAnswer, errSlow)
	defer cancel()
	ended := &wire.HandOver{Reason: request.Detail, Outcome: wire.Outcome(answer.Choice)}
	_, err := browser.Call(ctx, h.Browser(request.Browser), wire.SetHandOver, wire.TabHandOver{Tab: request.Tab, HandOver: ended})
	return err
}

// HandOver gives a tab to the person, and returns nil once they have pressed Done.
// For a tab that they have already, it only goes on waiting.
func HandOver(ctx context.Context, tab *browser.Tab, reason string) error {
	reason = strings.TrimSpace(reason)
	if reason == "" || utf8.RuneCountInString(reason) > maxReason {
		return wire.Errorf(wire.CodeBadRequest, "Give a reason of 1 to %d characters that tells the person what to do.", maxReason)
	}
	// An answer that came after the last call gave up is this call's answer.
	if last := tab.State().HandOver; last == nil || last.Reason != reason {
		change := wire.TabHandOver{Tab: tab.ID, HandOver: &wire.HandOver{Reason: reason}}
		if _, err := browser.Call(ctx, tab.Browser, wire.SetHandOver, change); err != nil {
			return err
		}
	}
	ctx, cancel := context.WithTimeoutCause(ctx, HandOverWait, wire.Errorf(wire.CodeTimeout,
		"The person has not pressed Done yet, so tab %d is still theirs. Tell them what you need, then call hand_over again to keep waiting.", tab.ID))
	defer cancel()
	state, err := tab.Await(ctx, func(state browser.State) bool { return !state.WithPerson() })
	if err != nil {
		return err
	}
	if _, err := browser.Call(ctx, tab.Browser, wire.SetHandOver, wire.TabHandOver{Tab: tab.ID}); err != nil {
		return err
	}
	if state.HandOver == nil || state.HandOver.Outcome != wire.OutcomeDone {
		return wire.Errorf(wire.CodeRefused, "The person declined the hand-over of tab %d. Ask them how they want to go on.", tab.ID)
	}
	return nil
}
