package tray

import (
	"context"
	"slices"
	"time"

	"pillion/bridge/wire"
)

// reveal shows a request's tab if it has one, and else the request itself.
func reveal(request wire.Request, to remote) func() {
	if request.Tab != 0 {
		return send(to, wire.ShowWindow, wire.TabChoice{Browser: request.Browser, Tab: request.Tab})
	}
	return send(to, wire.OpenSettings, wire.SettingsView{View: viewOf(request)})
}

func viewOf(request wire.Request) string {
	return map[bool]string{true: "schedules"}[request.Kind == wire.RequestNotice]
}

func requestEntries(state wire.State, to remote) (entries []entry) {
	for _, request := range state.Requests {
		show := entry{label: "Details…", click: reveal(request, to)}
		if request.Tab != 0 {
			show.label = "Show the tab"
		}
		entries = append(entries, entry{label: request.Title}, entry{label: request.Detail, hidden: request.Detail == ""}, show)
		entries = append(entries, entry{label: "Answer by " + request.Expires.Local().Format(time.TimeOnly), hidden: request.Expires.IsZero()})
		for i, choice := range request.Choices {
			// A menu cannot show a script, so it cannot be agreed to there.
			if request.Code != "" && i == 0 {
				continue
			}
			entries = append(entries, entry{label: choice.Label, click: send(to, wire.AnswerRequest, wire.Answer{Request: request.ID, Choice: choice.ID})})
		}
	}
	return entries
}

// notices maps each waiting request to the function that withdraws its notification.
type notices map[string]context.CancelFunc

func (n notices) update(ctx context.Context, state wire.State, to remote) {
	for id, withdraw := range n {
		if !slices.ContainsFunc(state.Requests, func(r wire.Request) bool { return r.ID == id }) {
			withdraw()
			delete(n, id)
		}
	}
	for _, request := range state.Requests {
		if n[request.ID] == nil {
			ctx, withdraw := context.WithCancel(ctx)
			n[request.ID] = withdraw
			body := request.Detail + "\nAnswer from Pillion's toolbar button or tray menu."
			if request.Kind == wire.RequestNotice {
				body = request.Detail
			}
			about := wire.TabChoice{Browser: request.Browser, Tab: request.Tab}
			go notify(ctx, to.peer, wire.Notice{ID: request.ID, Title: request.Title, Body: body, View: viewOf(request), TabChoice: about})
		}
	}
}
