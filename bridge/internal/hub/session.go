package hub

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"pillion/bridge/internal/config"
	"pillion/bridge/wire"
)

// Session is one connected stub.
type Session struct {
	ID     string
	Folder string
	Peer   *wire.Peer
	// Values holds what tools keep for the session's lifetime, each under a key of its own.
	Values sync.Map

	hub    *Hub
	input  wire.InputMode
	asked  string
	remote bool

	// The rest is guarded by the hub's lock.
	view       wire.Session
	browser    string
	handedOver error
	calls      map[*context.CancelCauseFunc]struct{}
}

// Open admits a stub. The session ends when its peer does.
func (h *Hub) Open(peer *wire.Peer, hello *wire.SessionHello) (*Session, error) {
	if hello == nil || hello.ID == "" || len(hello.ID) > 64 {
		return nil, wire.Errorf(wire.CodeBadRequest, "A session's hello needs an id of 1 to 64 bytes.")
	}
	if slices.Contains(h.Settings.Get().Ended, hello.ID) {
		return nil, errEnded
	}
	session := &Session{
		ID: hello.ID, Folder: hello.Folder, Peer: peer, hub: h, input: hello.Input, asked: hello.Browser, remote: hello.Remote, browser: hello.Bound,
		view:  wire.Session{ID: hello.ID, Folder: hello.Folder, Started: time.Now()},
		calls: map[*context.CancelCauseFunc]struct{}{},
	}
	h.mu.Lock()
	previous := h.sessions[hello.ID]
	h.sessions[hello.ID] = session
	session.enforce(h.Settings.Get())
	h.mu.Unlock()
	if previous != nil {
		_ = previous.Peer.Close()
	}
	h.reclaim()
	h.Changed()
	go func() {
		<-peer.Done()
		h.close(session)
	}()
	return session, nil
}

func (h *Hub) close(session *Session) {
	h.mu.Lock()
	current := h.sessions[session.ID] == session
	if current {
		delete(h.sessions, session.ID)
	}
	h.mu.Unlock()
	if current {
		h.leave(session.ID)
		h.Changed()
	}
}

// Session finds a connected session.
func (h *Hub) Session(id string) (*Session, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if session := h.sessions[id]; session != nil {
		return session, nil
	}
	return nil, wire.Errorf(wire.CodeBadRequest, "There is no session %.80q; it may have ended. See `pillion status`.", id)
}

// Begin admits a call. Its context ends, with the reason as its cause, when the person stops it.
func (s *Session) Begin(ctx context.Context, call wire.ToolCall) (_ context.Context, end func(), err error) {
	h := s.hub
	h.mu.Lock()
	defer h.mu.Unlock()
	// A refused call names its client too, so that a restarted tray can show whose session is paused.
	s.view.Client = cmp.Or(call.Client, s.view.Client)
	h.stirred()
	if err := s.pauseError(h.Settings.Get()); err != nil {
		return nil, nil, err
	}
	ctx, cancel := context.WithCancelCause(ctx)
	s.calls[&cancel] = struct{}{}
	s.view.Calls++
	s.view.LastTool, s.view.LastCall = call.Name, time.Now()
	return ctx, func() {
		cancel(nil)
		h.mu.Lock()
		defer h.mu.Unlock()
		delete(s.calls, &cancel)
		h.stirred()
	}, nil
}

func (s *Session) pauseError(settings *config.Settings) error {
	if slices.Contains(settings.Ended, s.ID) {
		return errEnded
	}
	if settings.IsPaused() {
		return pausedError(settings)
	}
	if settings.Pauses(s.ID) {
		return wire.Errorf(wire.CodePaused, "This session is paused by the person. Ask them to resume it in Pillion's Settings, under Sessions; or if it is not listed there, with `pillion resume`.")
	}
	return nil
}

// enforce stops the session's calls if the settings no longer allow them.
func (s *Session) enforce(settings *config.Settings) {
	stop := s.pauseError(settings)
	if s.browser != "" {
		refused := refusal(settings, s.browser)
		// A session that named its browser stays with it. Any other is told once, then follows the lock.
		if wire.CodeOf(refused) == wire.CodeStandby && s.asked == "" {
			refused = wire.Errorf(wire.CodeStandby, "The person handed the connection over from %q to %q, so your earlier tabs are out of reach. Your next call will use %[2]q, which may be signed in to other accounts.",
				settings.Profile(s.browser).Name, holderName(settings))
			s.browser, s.handedOver = "", refused
		}
		stop = cmp.Or(stop, refused)
	}
	if stop != nil {
		for cancel := range s.calls {
			(*cancel)(stop)
		}
	}
}

// Bound is the id of the browser that the session works in, if it has used one.
func (s *Session) Bound() string {
	s.hub.mu.Lock()
	defer s.hub.mu.Unlock()
	return s.browser
}

// Input is the session's input mode in a profile.
func (s *Session) Input(profileID string) wire.InputMode {
	if profile := s.hub.Settings.Get().Profile(profileID); profile != nil && s.input == "" {
		return profile.Input
	}
	return s.input
}

// View is the session as the surfaces show it.
func (s *Session) View() wire.Session {
	s.hub.mu.Lock()
	defer s.hub.mu.Unlock()
	return s.describe()
}

// ShowPlan puts the session's plan on the surfaces.
func (s *Session) ShowPlan(plan wire.Plan) {
	defer s.hub.Changed()
	s.hub.mu.Lock()
	defer s.hub.mu.Unlock()
	s.view.Plan = &plan
}

// Label names the session's tab group.
func (s *Session) Label() string {
	if name := filepath.Base(s.Folder); len(name) > 1 {
		return name
	}
	return "Pillion"
}

func (s *Session) describe() wire.Session {
	view := s.view
	view.Name = sessionName(view)
	view.Browser, view.Paused, view.Working, view.Tabs = s.browser, s.hub.Settings.Get().Pauses(s.ID), len(s.calls) > 0, []wire.SessionTab{}
	for _, link := range s.hub.links {
		for _, tab := range s.Tabs(link.Browser) {
			state := tab.State()
			view.Tabs = append(view.Tabs, wire.SessionTab{ID: tab.ID, Title: state.Title, URL: state.URL, Shared: state.Shared})
		}
	}
	return view
}
