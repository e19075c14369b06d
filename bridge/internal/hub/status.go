package hub

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"pillion/bridge/internal/session/clients"
	"pillion/bridge/wire"
)

// workLingers is how long a session counts as working after a call. A model spends most of its time between calls.
const workLingers = 15 * time.Second

// summarize sets the state's Status. It runs under the hub's lock.
func (h *Hub) summarize(state *wire.State) {
	state.Status = statusOf(*state)
	rest := time.Duration(0)
	for _, s := range h.sessions {
		if left := workLingers - time.Since(s.lastEnd); left > 0 && (rest == 0 || left < rest) {
			rest = left
		}
	}
	if rest > 0 {
		if h.rest == nil {
			h.rest = time.AfterFunc(rest, h.Changed)
		}
		h.rest.Reset(rest)
	}
}

func statusOf(state wire.State) wire.Status {
	active := slices.DeleteFunc(slices.Clone(state.Browsers), func(b wire.Browser) bool { return b.State != wire.BrowserActive })
	cancelled := slices.IndexFunc(active, func(b wire.Browser) bool { return b.Paused })
	status := func(kind wire.StatusKind, title, detail string) wire.Status {
		return wire.Status{Kind: kind, Title: title, Detail: detail, Resumable: state.Paused || cancelled >= 0}
	}
	paused := "Paused"
	if !state.PausedUntil.IsZero() {
		paused += " until " + state.PausedUntil.Local().Format("15:04")
	}
	switch {
	case state.Paused && slices.ContainsFunc(state.Warnings, func(w wire.Warning) bool { return w.Code == damagedWarning }):
		return status(wire.StatusAttention, paused, "The settings file was damaged")
	case state.Paused:
		return status(wire.StatusPaused, paused, "No agent can use a browser")
	case slices.ContainsFunc(state.Requests, func(r wire.Request) bool { return r.Kind != wire.RequestNotice }):
		return status(wire.StatusAttention, "Waiting for you", "An agent has a request")
	case len(state.Requests) > 0:
		return status(wire.StatusAttention, "Needs attention", "See Schedules")
	case len(state.Warnings) > 0:
		return status(wire.StatusAttention, "Needs attention", "See the warning in Settings")
	case cancelled >= 0:
		return status(wire.StatusPaused, "Paused in "+active[cancelled].Name, "You cancelled the debugging bar")
	case len(active) == 0:
		return status(withoutBrowser(state))
	}
	where := "In " + active[0].Name
	if len(active) > 1 {
		where = fmt.Sprintf("In %d browsers", len(active))
	}
	if slices.ContainsFunc(state.Sessions, func(s wire.Session) bool { return s.Working }) {
		return status(wire.StatusWorking, "Working", where)
	}
	return status(wire.StatusReady, "Ready", where)
}

// withoutBrowser asks for attention only where the person has something to do: a closed browser is normal.
func withoutBrowser(state wire.State) (kind wire.StatusKind, title, detail string) {
	if len(state.Browsers) == 0 {
		return wire.StatusAttention, "Not set up", "Load the extension in a browser"
	}
	at := slices.IndexFunc(state.Browsers, func(b wire.Browser) bool { return b.ID == state.Lock.Holder })
	if !state.Lock.On || at < 0 {
		return wire.StatusOffline, "No browser is connected", "Open an enabled profile"
	}
	holder := state.Browsers[at]
	title = holder.Name + " is " + string(holder.State)
	switch {
	case holder.State == wire.BrowserDisabled:
		return wire.StatusAttention, title, "Enable it, or hand the lock over"
	case slices.ContainsFunc(state.Browsers, func(b wire.Browser) bool { return b.State == wire.BrowserStandby }):
		return wire.StatusAttention, title, "Open it, or hand the lock over"
	}
	return wire.StatusOffline, title, "Open it to let agents work"
}

// sessionName is a session's client and project.
func sessionName(view wire.Session) string {
	client := clients.Title(view.Client)
	if project := filepath.Base(view.Folder); len(project) > 1 {
		return client + " in " + project
	}
	return client
}

// name tells sessions apart for the person. Where two would have one name, each gets part of its id, which outlasts the tray.
// It runs under the hub's lock.
func (s *Session) name() string {
	name := sessionName(s.view)
	for _, other := range s.hub.sessions {
		if other == s || other.view.Client != s.view.Client || filepath.Base(other.view.Folder) != filepath.Base(s.view.Folder) {
			continue
		}
		if chosen, isNamed := strings.CutPrefix(s.ID, "call-"); isNamed {
			return name + " (" + chosen + ")"
		}
		return fmt.Sprintf("%s (%.4s)", name, strings.TrimPrefix(s.ID, "shortcut-"))
	}
	return name
}
