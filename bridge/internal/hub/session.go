package hub

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/session/memory"
	"pillion/bridge/internal/session/queue"
	"pillion/bridge/wire"
)

const (
	// namedLifetime is how long a named session is remembered after its last connection.
	namedLifetime = time.Hour
	// maxAway bounds the sessions that are remembered without a connection.
	maxAway = 64
)

// Session is one agent's tabs, approvals and secrets. It is known by its id, and outlasts its connections.
type Session struct {
	ID     string
	Memory memory.Memory
	Queue  queue.Queue

	hub *Hub
	// opening lets one call at a time open a tab.
	opening chan struct{}

	// The rest is guarded by the hub's lock.
	// open are its connections, and conn is the latest that it has had.
	open []*Connection
	conn *Connection
	// awaySince is zero while one is open. forget drops the session unless it comes back.
	awaySince time.Time
	forget    *time.Timer
	view      wire.Session
	// bound is the id of the browser that the session works in, once it has used one.
	bound   string
	calls   map[*Call]struct{}
	lastEnd time.Time
}

// Connection is a stub's link to its session.
type Connection struct {
	Session *Session
	Peer    *wire.Peer
	Hello   wire.SessionHello
}

// Open attaches a stub to the session that it names. A named session may have several; in any other, a stub that
// redials takes its own place.
func (h *Hub) Open(peer *wire.Peer, hello *wire.SessionHello) (*Connection, error) {
	if hello == nil || hello.ID == "" || len(hello.ID) > 64 || strings.HasPrefix(hello.ID, wire.SignInSession) {
		return nil, wire.Errorf(wire.CodeBadRequest, "A session's hello needs an id of 1 to 64 bytes.")
	}
	if slices.Contains(h.Settings.Get().Ended, hello.ID) {
		return nil, errEnded
	}
	conn := &Connection{Peer: peer, Hello: *hello}
	if previous := h.attach(conn); previous != nil && !hello.Named {
		_ = previous.Peer.Close()
	}
	h.Changed()
	go func() {
		<-peer.Done()
		h.detach(conn)
	}()
	return conn, nil
}

func (h *Hub) attach(conn *Connection) (previous *Connection) {
	h.mu.Lock()
	defer h.mu.Unlock()
	hello := conn.Hello
	s := cmp.Or(h.sessions[hello.ID], h.away[hello.ID])
	if s == nil {
		s = &Session{
			ID: hello.ID, hub: h, opening: make(chan struct{}, 1), calls: map[*Call]struct{}{},
			view: wire.Session{ID: hello.ID, Started: time.Now()},
		}
	} else if s.forget != nil {
		s.forget.Stop()
	}
	if previous = s.conn; previous == nil || previous.Hello.Browser != hello.Browser {
		s.bound = hello.Bound
	}
	conn.Session, s.conn, s.awaySince, s.view.Folder = s, conn, time.Time{}, hello.Folder
	s.open, s.view.Client = append(s.open, conn), cmp.Or(hello.Client, s.view.Client)
	delete(h.away, s.ID)
	h.sessions[s.ID] = s
	for _, tab := range h.tabsOf(s.ID) {
		s.reclaim(tab)
	}
	return previous
}

// Close ends a session whose peer goes on.
func (c *Connection) Close() { c.Session.hub.detach(c) }

func (h *Hub) detach(conn *Connection) {
	h.mu.Lock()
	defer h.mu.Unlock()
	s := conn.Session
	if s.open = slices.DeleteFunc(s.open, func(other *Connection) bool { return other == conn }); len(s.open) == 0 {
		h.leave(s)
	}
}

// leave gives up a session's tabs, and remembers the session in case it comes back. It runs under the hub's lock.
func (h *Hub) leave(s *Session) {
	defer h.Changed()
	if h.sessions[s.ID] != s {
		return
	}
	conn, lifetime := s.conn, redialGrace
	if conn.Hello.Named {
		lifetime = namedLifetime
	}
	for _, tab := range h.tabsOf(s.ID) {
		// A shared tab goes back to the person now, so their permission has to be kept in its place.
		if state := tab.State(); state.Shared && !state.Once && !state.Returning() && conn.Hello.Named {
			site, _ := policy.SiteOf(state.URL)
			s.Memory.Grants.Add(memory.ForTab(tab.ID, site.String()))
		}
		tab.Secrets.Store(&s.Memory.Secrets)
		tab.Orphan()
	}
	for _, link := range h.links {
		link.Forget(s.ID)
	}
	h.withdrawKept(s.ID)
	delete(h.sessions, s.ID)
	h.keepAway(s, lifetime)
}

func (h *Hub) keepAway(s *Session, lifetime time.Duration) {
	if len(h.away) >= maxAway {
		oldest := slices.MinFunc(slices.Collect(maps.Values(h.away)), func(a, b *Session) int { return a.awaySince.Compare(b.awaySince) })
		oldest.forget.Stop()
		delete(h.away, oldest.ID)
	}
	h.away[s.ID], s.awaySince = s, time.Now()
	s.forget = time.AfterFunc(lifetime, func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		if h.away[s.ID] == s && time.Since(s.awaySince) >= lifetime {
			delete(h.away, s.ID)
			h.Changed()
		}
	})
}

// Session finds one that the surfaces list.
func (h *Hub) Session(id string) (*Session, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if session := cmp.Or(h.sessions[id], h.away[id]); session != nil && session.isListed() {
		return session, nil
	}
	return nil, wire.Errorf(wire.CodeBadRequest, "There is no session %.80q; it may have ended. See `pillion status`.", id)
}

// isListed holds while a session is connected, and between the calls of one that can come back to what the person
// allowed it. It runs under the hub's lock.
func (s *Session) isListed() bool {
	return s.awaySince.IsZero() || s.conn.Hello.Named && len(s.Memory.Grants.All()) > 0
}

// known gives the sessions that are connected or may come back. It runs under the hub's lock.
func (h *Hub) known() []*Session {
	return slices.AppendSeq(slices.Collect(maps.Values(h.sessions)), maps.Values(h.away))
}

// Bound is the id of the browser that the session works in, if it has used one.
func (s *Session) Bound() string {
	s.hub.mu.Lock()
	defer s.hub.mu.Unlock()
	return s.bound
}

// View is the session as the surfaces show it.
func (s *Session) View() wire.Session {
	s.hub.mu.Lock()
	defer s.hub.mu.Unlock()
	return s.describe()
}

// Introduce names the session's client.
func (s *Session) Introduce(client string) {
	defer s.hub.Changed()
	s.hub.mu.Lock()
	defer s.hub.mu.Unlock()
	s.view.Client = cmp.Or(client, s.view.Client)
}

// ShowPlan puts the session's plan on the surfaces.
func (s *Session) ShowPlan(plan wire.Plan) {
	defer s.hub.Changed()
	s.hub.mu.Lock()
	defer s.hub.mu.Unlock()
	s.view.Plan = &plan
}

func (s *Session) describe() wire.Session {
	view := s.view
	view.Name, view.Working, view.Grants = s.name(), len(s.calls) > 0 || time.Since(s.lastEnd) < workLingers, s.grants()
	view.Browser, view.Paused, view.Tabs = s.bound, s.hub.Settings.Get().Pauses(s.ID), []wire.SessionTab{}
	view.Away = !s.awaySince.IsZero()
	for _, tab := range s.hub.tabsOf(s.ID) {
		state := tab.State()
		view.Tabs = append(view.Tabs, wire.SessionTab{
			ID: tab.ID, Title: state.Title, URL: state.URL, Shared: state.Shared, Borrowed: state.Borrowed, Browser: tab.Browser.Profile().ID,
		})
	}
	return view
}

// Input is the connection's input mode in a profile.
func (c *Connection) Input(profileID string) wire.InputMode {
	if profile := c.Session.hub.Settings.Get().Profile(profileID); profile != nil && c.Hello.Input == "" {
		return profile.Input
	}
	return c.Hello.Input
}

// ShortcutsChanged tells the surfaces, and every stub.
func (h *Hub) ShortcutsChanged() {
	defer h.Changed()
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, session := range h.sessions {
		for _, conn := range session.open {
			_ = wire.PromptsChanged.Notify(conn.Peer, wire.None{}) // A stub that redials asks anyway.
		}
	}
}
