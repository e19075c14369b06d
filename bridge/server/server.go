// Package server is the bridge as a whole: it accepts connections and gives each role its methods.
package server

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"log/slog"
	"net"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"pillion/bridge/home"
	"pillion/bridge/internal/config"
	"pillion/bridge/internal/hub"
	"pillion/bridge/internal/policy/guard"
	"pillion/bridge/internal/schedules"
	"pillion/bridge/internal/shortcuts"
	"pillion/bridge/internal/socket"
	"pillion/bridge/internal/tools"
	"pillion/bridge/remote"
	"pillion/bridge/wire"
)

// ErrRunning means that another tray already serves this home.
var ErrRunning = socket.ErrTaken

const helloTimeout = 10 * time.Second

// Options adapt the bridge to the program that hosts it.
type Options struct {
	// OnDemand is set when a stub or a host started the tray, and not the person.
	OnDemand bool
	// Control holds more methods for the control role.
	Control wire.Routes
	// DataDirs lists the browser data folders in which the host is registered.
	DataDirs func() []string
	// RefreshExtension rewrites the unpacked folder, and SurvivesReload says whether a data folder's extension may reload.
	RefreshExtension func() error
	SurvivesReload   func(dataDir string) bool
	// Idle says how long ago the person last used their keyboard.
	Idle func() (time.Duration, error)
	// Now is the clock and the zone that schedules go by, if not the system's.
	Now func() time.Time
}

// Server is a running bridge.
type Server struct {
	options   Options
	hub       *hub.Hub
	shortcuts *shortcuts.Store
	schedules *schedules.Scheduler
	guard     *guard.Guard
	tools     *tools.Runner
	listener  *socket.Listener
	remote    *remote.Server
	life      context.Context
	end       context.CancelFunc
	serving   sync.WaitGroup
}

// Start claims the home and begins to serve.
func Start(dir home.Dir, options Options) (*Server, error) {
	listener, err := socket.Listen(dir)
	if err != nil {
		return nil, err
	}
	s, err := newServer(dir, options)
	if err != nil {
		_ = listener.Close()
		return nil, err
	}
	s.listener = listener
	s.serving.Go(s.accept)
	return s, nil
}

// newServer makes a bridge that has no socket. It serves the connections that it is given.
func newServer(dir home.Dir, options Options) (*Server, error) {
	settings, err := config.Open(dir)
	if err == nil {
		err = clearQuitMark(dir, options.OnDemand)
	}
	if err != nil {
		return nil, err
	}
	s := &Server{options: options, hub: hub.New(dir, settings), shortcuts: shortcuts.Open(dir)}
	s.hub.Inspect, s.hub.RefreshExtension, s.hub.SurvivesReload = s.inspect, options.RefreshExtension, options.SurvivesReload
	s.hub.Idle = options.Idle
	s.shortcuts.Changed = s.hub.ShortcutsChanged
	s.guard = guard.New(s.hub)
	s.tools = tools.NewRunner(s.hub, s.shortcuts, s.guard)
	s.schedules = s.newScheduler()
	s.life, s.end = context.WithCancel(context.Background())
	s.remote = remote.Start(dir, s.serveRemote)
	s.serving.Go(func() { s.hub.FollowSettings(s.life) })
	s.serving.Go(func() { s.hub.History.Tend(s.life) })
	s.serving.Go(func() { s.schedules.Tend(s.life) })
	return s, nil
}

func clearQuitMark(dir home.Dir, onDemand bool) error {
	if _, err := os.Stat(dir.QuitMark()); errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if onDemand {
		return errors.New("Pillion was quit. Open it yourself to start it again")
	}
	return os.Remove(dir.QuitMark())
}

// Done is closed when the bridge has been told to quit.
func (s *Server) Done() <-chan struct{} { return s.life.Done() }

// AwaitRestart waits until the tray can restart as another build. It returns false if ctx ends.
func (s *Server) AwaitRestart(ctx context.Context) bool { return s.hub.AwaitRestart(ctx) }

// Close ends every connection and releases the home.
func (s *Server) Close() error {
	s.end()
	s.remote.Close()
	defer s.serving.Wait()
	if s.listener == nil {
		return nil
	}
	return s.listener.Close()
}

func (s *Server) accept() {
	for s.life.Err() == nil {
		conn, err := s.listener.Accept()
		if errors.Is(err, net.ErrClosed) {
			return
		} else if err != nil {
			slog.Warn("cannot accept a connection", "error", err)
			time.Sleep(100 * time.Millisecond) // Out of file descriptors, most likely.
			continue
		}
		s.serving.Go(func() { s.serve(conn, s.admit) })
	}
}

// serve runs one connection. Its hello fixes its role, and with it the methods that it may call.
func (s *Server) serve(conn io.ReadWriteCloser, admit func(*wire.Peer, wire.Hello) (wire.Routes, error)) {
	peer := wire.NewPeer(conn, nil)
	defer context.AfterFunc(s.life, func() { _ = peer.Close() })()
	silent := time.AfterFunc(helloTimeout, func() { _ = peer.Close() })
	defer silent.Stop()
	var greeted atomic.Bool
	routes := wire.Routes{}
	wire.Greet.Handle(routes, func(_ context.Context, hello wire.Hello) (wire.Welcome, error) {
		welcome := wire.Welcome{Protocol: wire.Protocol, Version: wire.Version}
		if err := checkProtocol(hello.Protocol); err != nil {
			return welcome, err
		}
		if greeted.Swap(true) {
			return welcome, wire.Errorf(wire.CodeBadRequest, "This connection has said hello already. Open another for another role.")
		}
		roleRoutes, err := admit(peer, hello)
		if err == nil {
			silent.Stop()
			peer.SetRoutes(roleRoutes)
		}
		return welcome, err
	})
	peer.SetRoutes(routes)
	if err := peer.Serve(); err != nil {
		slog.Warn("closed a connection", "code", wire.CodeOf(err))
	}
}

func checkProtocol(protocol int) error {
	if protocol < 1 || protocol > wire.Protocol {
		return wire.Errorf(wire.CodeVersion, "The running Pillion tray speaks protocol %d, not %d. Quit it and open the newest Pillion.", wire.Protocol, protocol)
	}
	return nil
}

func (s *Server) admit(peer *wire.Peer, hello wire.Hello) (wire.Routes, error) {
	switch hello.Role {
	case wire.RoleSession:
		return s.sessionRoutes(peer, hello)
	case wire.RoleHost:
		return s.hostRoutes(peer, hello), nil
	case wire.RoleControl:
		if hello.Command {
			return s.commandRoutes(peer), nil
		}
		return s.controlRoutes(peer), nil
	}
	return nil, wire.Errorf(wire.CodeBadRequest, "The role is session, host or control, not %.40q.", hello.Role)
}

func (s *Server) sessionRoutes(peer *wire.Peer, hello wire.Hello) (wire.Routes, error) {
	// A schedule's grants are its alone.
	if hello.Session != nil && strings.HasPrefix(hello.Session.ID, wire.ScheduleSession) {
		return nil, wire.Errorf(wire.CodeBadRequest, "A session's id cannot begin with %q.", wire.ScheduleSession)
	}
	conn, err := s.hub.Open(peer, hello.Session)
	if err != nil {
		return nil, err
	}
	s.noteClient(conn.Hello)
	wire.HandleInOrder(peer, wire.CallTool, func(ctx context.Context, call wire.ToolCall) func() wire.ToolResult {
		return s.tools.Accept(ctx, conn, call)
	})
	routes := wire.Routes{}
	wire.ListPrompts.Handle(routes, s.listPrompts)
	wire.Introduce.On(routes, func(hello wire.SessionHello) { conn.Session.Introduce(hello.Client) })
	return routes, nil
}

func (s *Server) listPrompts(context.Context, wire.None) ([]wire.Shortcut, error) {
	all, err := s.shortcuts.List()
	for i, shortcut := range all {
		all[i] = wire.Shortcut{Command: shortcut.Command, Summary: shortcut.Summary, Prompt: shortcut.Prompt, Parameters: shortcut.Parameters}
	}
	return all, err
}
