package hub

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/wire"
)

// A hand-over is kept in the worker's record of the tab, not in the call that began it. So the tab stays
// the person's through a client's timeout, a pause and a restart of the tray, until they answer.

const handOverKind = "hand_over"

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
				name = session.name()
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
	ctx, cancel := context.WithTimeoutCause(context.Background(), personTimeout, errSlow)
	defer cancel()
	tab := h.Browser(request.Browser).Tab(request.Tab)
	if tab == nil {
		return browser.Closed(request.Tab)
	}
	return tab.SetHandOver(ctx, &wire.HandOver{Reason: request.Detail, Outcome: wire.Outcome(answer.Choice)})
}
