package hub

import (
	"cmp"
	"context"
	"slices"
	"time"

	"pillion/bridge/internal/config"
	"pillion/bridge/wire"
)

// Call is a tool call under way, as far as pause, the lock and routing concern it.
type Call struct {
	*Connection

	hub  *Hub
	stop context.CancelCauseFunc
	// browser is the id of the profile that the call works in, and stopped is set once the person has stopped it.
	// The hub's lock guards both.
	browser string
	stopped bool
}

// Begin admits a call. Its context ends, with the reason as its cause, when the person stops it.
// That may be so from the start. Either way, the call must be ended.
func (c *Connection) Begin(ctx context.Context, request wire.ToolCall, title string) (context.Context, *Call) {
	s, h := c.Session, c.Session.hub
	h.Refresh()
	h.mu.Lock()
	defer h.mu.Unlock()
	ctx, stop := context.WithCancelCause(ctx)
	call := &Call{Connection: c, hub: h, stop: stop, browser: s.bound}
	// A refused call names its client too, so that a restarted tray can show whose session is paused.
	s.view.Client = cmp.Or(request.Client, s.view.Client)
	h.changedSoon()
	if err := s.pauseError(h.Settings.Get()); err != nil {
		stop(err)
		return ctx, call
	}
	s.calls[call] = struct{}{}
	s.view.Calls++
	s.view.LastTool, s.view.LastAction, s.view.LastCall = request.Name, title, time.Now()
	return ctx, call
}

// End must follow Begin.
func (c *Call) End() {
	c.stop(nil)
	c.hub.mu.Lock()
	defer c.hub.mu.Unlock()
	if _, wasAdmitted := c.Session.calls[c]; wasAdmitted && !c.stopped {
		c.Session.lastEnd = time.Now()
	}
	delete(c.Session.calls, c)
	if c.stopped {
		c.hub.Changed()
	} else {
		c.hub.changedSoon()
	}
}

// Doing shows the person how far a long call has come.
func (c *Call) Doing(what string) {
	c.hub.mu.Lock()
	defer c.hub.mu.Unlock()
	c.Session.view.LastAction, c.Session.view.LastCall = what, time.Now()
	c.hub.changedSoon()
}

// Profile is the id of the browser that the call works in, if any.
func (c *Call) Profile() string {
	c.hub.mu.Lock()
	defer c.hub.mu.Unlock()
	return c.browser
}

func (s *Session) pauseError(settings *config.Settings) error {
	switch {
	case slices.Contains(settings.Ended, s.ID):
		return errEnded
	case settings.IsPaused():
		return pausedError(settings)
	case settings.Pauses(s.ID):
		return wire.Errorf(wire.CodePaused, "This session is paused by the person. Ask them to resume it in Pillion's Settings, under Sessions; or if it is not listed there, from its tray menu.")
	}
	return nil
}

// enforce stops the call if the settings no longer allow it.
func (c *Call) enforce(settings *config.Settings) {
	reason := c.Session.pauseError(settings)
	if reason == nil && c.browser != "" {
		if reason = unavailable(settings, c.browser); wire.CodeOf(reason) == wire.CodeStandby {
			reason = wire.Errorf(wire.CodeStandby, "%s", lockMoved(settings, c.browser))
		}
	}
	if reason != nil {
		c.stopped = true
		c.stop(reason)
	}
}

// stopLimit is a little longer than a stopped call waits for its last input.
const stopLimit = 2 * time.Second

// awaitStopped waits for the calls that were stopped to end, so that nothing lands after the person is told so.
func (h *Hub) awaitStopped() {
	h.await(context.Background(), stopLimit, func() bool { return !h.anyCall(func(call *Call) bool { return call.stopped }) })
}

func (h *Hub) anyCall(fits func(*Call) bool) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, session := range h.sessions {
		for call := range session.calls {
			if fits(call) {
				return true
			}
		}
	}
	return false
}
