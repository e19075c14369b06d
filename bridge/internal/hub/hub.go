// Package hub decides who may do what: it holds the browsers, the lock, the sessions and the pause.
package hub

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"pillion/bridge/activity"
	"pillion/bridge/history"
	"pillion/bridge/home"
	"pillion/bridge/internal/config"
	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/logins"
	"pillion/bridge/wire"
)

// Hub is the bridge's shared state.
type Hub struct {
	Dir      home.Dir
	Settings *config.Store
	History  *history.Store
	Logins   *logins.Store
	Options  Options
	// Inspect says what can be seen of the browsers from outside, to explain why none is connected.
	Inspect func() Surroundings
	// RefreshExtension, SurvivesReload and Idle, if set, are those of server.Options.
	RefreshExtension func() error
	SurvivesReload   func(dataDir string) bool
	Idle             func() (time.Duration, error)

	started        time.Time
	activity       activity.Log
	activityFailed atomic.Bool

	mu    sync.Mutex
	links map[string]*link
	// sessions are connected; those that are away may come back.
	sessions, away map[string]*Session
	// requests are shown to the person. Those that are kept have outlasted their call, and may have their answer.
	requests, kept []*request
	// rules are those that were last put into force.
	rules    *policy.Rules
	warnings []wire.Warning
	unpause  *time.Timer
	rest     *time.Timer

	// expectsProfile is set from `profile create` until that profile connects.
	expectsProfile atomic.Bool

	changePending atomic.Bool
	signalMu      sync.Mutex
	signal        chan struct{}
}

// link is a profile that has connected since the tray started.
type link struct {
	*browser.Browser
	lost time.Time
	// reloads counts the reloads of the extension that are under way. Calls wait for them.
	reloads int
	// reloadedFrom is the build that was last told to reload.
	reloadedFrom string
	// mismatch is set while the extension is of another build. It says what the person can do.
	mismatch error
}

// New makes a hub with nothing connected.
func New(dir home.Dir, settings *config.Store) *Hub {
	h := &Hub{
		Dir: dir, Settings: settings, Logins: logins.Open(dir), started: time.Now(), signal: make(chan struct{}),
		Inspect: func() Surroundings { return Surroundings{} },
		links:   map[string]*link{}, sessions: map[string]*Session{}, away: map[string]*Session{},
	}
	h.activity.Dir, h.History = dir, history.Open(dir, h.warnOfHistory)
	h.History.Recover(h.LogActivity)
	h.Apply()
	return h
}

// Changed wakes everything that waits on the state. It may be called under any lock.
func (h *Hub) Changed() {
	h.signalMu.Lock()
	defer h.signalMu.Unlock()
	close(h.signal)
	h.signal = make(chan struct{})
}

const (
	// gatherDelay gathers the changes of a busy session.
	gatherDelay = 400 * time.Millisecond
	// idleTimeout is how much longer an update waits for calls to end, so that drawing it does not compete with them.
	idleTimeout = 600 * time.Millisecond
	idlePoll    = 50 * time.Millisecond
)

// changedSoon is Changed for what can wait a moment: calls beginning and ending, and tabs changing.
func (h *Hub) changedSoon() {
	if !h.changePending.Swap(true) {
		time.AfterFunc(gatherDelay, func() {
			for waited := time.Duration(0); waited < idleTimeout && h.anyCall(func(*Call) bool { return true }); waited += idlePoll {
				time.Sleep(idlePoll)
			}
			h.changePending.Store(false)
			h.Changed()
		})
	}
}

// NextChange returns a channel that closes at the next change.
func (h *Hub) NextChange() <-chan struct{} {
	h.signalMu.Lock()
	defer h.signalMu.Unlock()
	return h.signal
}

// pushInterval spaces state pushes.
const pushInterval = 100 * time.Millisecond

// Watch sends the state now and after every change, until done closes.
func (h *Hub) Watch(done <-chan struct{}, send func(wire.State)) {
	for {
		changed := h.NextChange()
		send(h.State())
		select {
		case <-time.After(pushInterval):
		case <-done:
			return
		}
		select {
		case <-changed:
		case <-done:
			return
		}
	}
}

// Update saves a change to the settings and puts it into force.
func (h *Hub) Update(change func(*config.Settings) error) error {
	defer h.Apply()
	return h.Settings.Update(change)
}

// restrict makes a change that must hold even if it cannot be saved, and waits for the calls that it stops.
func (h *Hub) restrict(change func(*config.Settings)) error {
	err := h.Settings.Enforce(change)
	h.Apply()
	h.awaitStopped()
	return err
}

// Apply puts the settings into force: it stops the calls that they no longer allow, and tells each worker.
func (h *Hub) Apply() {
	h.mu.Lock()
	defer h.mu.Unlock()
	settings := h.Settings.Get()
	if h.unpause != nil {
		h.unpause.Stop()
	}
	if settings.IsPaused() && !settings.PausedUntil.IsZero() {
		// Timers stand still while the machine sleeps, so look at the clock now and then.
		h.unpause = time.AfterFunc(min(time.Until(settings.PausedUntil), 30*time.Second), h.Apply)
	}
	for _, session := range h.sessions {
		for call := range session.calls {
			call.enforce(settings)
		}
	}
	h.withdrawGrants(settings.Rules())
	h.settleByRules()
	for id, link := range h.links {
		link.Enforce(settings.Rules().Filters(), !settings.IsPaused() && unavailable(settings, id) == nil && link.mismatch == nil)
	}
	h.Changed()
}

// Warn shows a warning, in place of any with the same code. One with no cause withdraws it.
func (h *Hub) Warn(warning wire.Warning) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.warnings = slices.DeleteFunc(h.warnings, func(w wire.Warning) bool { return w.Code == warning.Code })
	if warning.Cause != "" {
		h.warnings = append(h.warnings, warning)
	}
	h.Changed()
}

// State is what every surface shows.
func (h *Hub) State() wire.State {
	h.mu.Lock()
	defer h.mu.Unlock()
	settings := h.Settings.Get()
	state := wire.State{
		Version: wire.Version, Paused: settings.IsPaused(), Lock: settings.Lock,
		Browsers: []wire.Browser{}, Sessions: []wire.Session{}, Requests: []wire.Request{},
		Warnings: append([]wire.Warning{}, h.warnings...), Marks: append([]wire.Mark{}, settings.Marks...),
	}
	if state.Paused {
		state.PausedUntil = settings.PausedUntil
	}
	state.Warnings = append(state.Warnings, h.settingsWarnings(settings)...)
	for _, profile := range settings.Profiles {
		state.Browsers = append(state.Browsers, h.describeBrowser(settings, profile))
		if warning, found := h.buildWarning(profile); found {
			state.Warnings = append(state.Warnings, warning)
		}
	}
	for _, link := range h.links {
		state.LeftTabs += countLeft(link.Browser)
	}
	for _, session := range h.known() {
		if session.isListed() {
			state.Sessions = append(state.Sessions, session.describe())
		}
	}
	slices.SortFunc(state.Sessions, func(a, b wire.Session) int { return a.Started.Compare(b.Started) })
	for _, request := range h.requests {
		if request.isShown {
			state.Requests = append(state.Requests, request.Request)
		}
	}
	state.Requests = append(state.Requests, h.handOvers()...)
	h.summarize(&state)
	return state
}

// await waits for ready to hold, for at most timeout.
func (h *Hub) await(ctx context.Context, timeout time.Duration, ready func() bool) {
	timer := time.NewTimer(timeout)
	defer timer.Stop()
	for {
		changed := h.NextChange()
		if ready() {
			return
		}
		select {
		case <-changed:
		case <-timer.C:
			return
		case <-ctx.Done():
			return
		}
	}
}
