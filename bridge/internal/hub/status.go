package hub

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"pillion/bridge/wire"
)

// workLingers keeps the icon from blinking between one call and the next.
const workLingers = 3 * time.Second

// summarize sets the state's Status. It runs under the hub's lock.
func (h *Hub) summarize(state *wire.State) {
	state.Status = statusOf(*state, time.Now())
	if state.Status.Kind == wire.StatusWorking {
		if h.rest == nil {
			h.rest = time.AfterFunc(workLingers, h.Changed)
		}
		h.rest.Reset(workLingers)
	}
}

func statusOf(state wire.State, now time.Time) wire.Status {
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
	case len(state.Requests) > 0:
		return status(wire.StatusAttention, "Waiting for you", "An agent has a request")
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
	if slices.ContainsFunc(state.Sessions, func(s wire.Session) bool { return s.Working || now.Sub(s.LastCall) < workLingers }) {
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

// sessionName tells sessions apart for the person.
func sessionName(view wire.Session) string {
	client := cmp.Or(view.Client, "Agent")
	if project := filepath.Base(view.Folder); len(project) > 1 {
		return client + " in " + project
	}
	return client
}
