package hub

import (
	"testing"
	"time"

	"pillion/bridge/wire"
)

func TestStatus(t *testing.T) {
	now := time.Date(2026, 3, 1, 9, 0, 0, 0, time.Local)
	lock := wire.Lock{On: true, Holder: "a"}
	browsers := func(states ...wire.BrowserState) (all []wire.Browser) {
		for i, state := range states {
			all = append(all, wire.Browser{ID: string(rune('a' + i)), Name: []string{"Work", "Home"}[i], State: state})
		}
		return all
	}
	active := browsers(wire.BrowserActive)
	for name, c := range map[string]struct {
		state     wire.State
		kind      wire.StatusKind
		title     string
		resumable bool
	}{
		"nothing has connected": {wire.State{}, wire.StatusAttention, "Not set up", false},
		"idle":                  {wire.State{Browsers: active, Sessions: []wire.Session{{LastCall: now.Add(-time.Minute)}}}, wire.StatusReady, "Ready", false},
		"in a long call":        {wire.State{Browsers: active, Sessions: []wire.Session{{Working: true}}}, wire.StatusWorking, "Working", false},

		"timed pause":            {wire.State{Paused: true, PausedUntil: now.Add(15 * time.Minute)}, wire.StatusPaused, "Paused until 09:15", true},
		"damaged settings":       {wire.State{Paused: true, Warnings: []wire.Warning{{Code: damagedWarning}}}, wire.StatusAttention, "Paused", true},
		"paused, with a warning": {wire.State{Paused: true, Warnings: []wire.Warning{{}}}, wire.StatusPaused, "Paused", true},
		"a request":              {wire.State{Browsers: active, Requests: []wire.Request{{}}}, wire.StatusAttention, "Waiting for you", false},
		"the bar was cancelled":  {wire.State{Browsers: []wire.Browser{{Name: "Work", State: wire.BrowserActive, Paused: true}}}, wire.StatusPaused, "Paused in Work", true},
		"the browser is closed":  {wire.State{Lock: lock, Browsers: browsers(wire.BrowserOffline)}, wire.StatusOffline, "Work is offline", false},
		"another is waiting":     {wire.State{Lock: lock, Browsers: browsers(wire.BrowserOffline, wire.BrowserStandby)}, wire.StatusAttention, "Work is offline", false},
		"holder disabled":        {wire.State{Lock: lock, Browsers: browsers(wire.BrowserDisabled)}, wire.StatusAttention, "Work is disabled", false},
	} {
		if got := statusOf(c.state); got.Kind != c.kind || got.Title != c.title || got.Resumable != c.resumable {
			t.Errorf("%s: got %+v, want %s %q, resumable %v", name, got, c.kind, c.title, c.resumable)
		}
	}
}
