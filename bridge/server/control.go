package server

import (
	"context"
	"encoding/json"
	"maps"
	"sync"
	"time"

	"pillion/bridge/home"
	"pillion/bridge/wire"
)

// controlRoutes serve the CLI, the tray menu and the settings window.
func (s *Server) controlRoutes(peer *wire.Peer) wire.Routes {
	routes := wire.Routes{}
	maps.Copy(routes, s.options.Control)
	s.remote.Handle(routes)
	s.handleHealth(routes)
	s.handleRules(routes, "settings")
	var watching sync.Once
	wire.GetState.Handle(routes, func(context.Context, wire.None) (wire.State, error) { return s.hub.State(), nil })
	wire.WatchState.Handle(routes, func(context.Context, wire.None) (wire.State, error) {
		watching.Do(func() { go s.pushState(peer) })
		return s.hub.State(), nil
	})
	command(routes, wire.Pause, s.hub.Pause)
	command(routes, wire.Resume, s.hub.Resume)
	command(routes, wire.UseBrowser, func(choice wire.BrowserChoice) error { return s.hub.Use(choice.Browser) })
	command(routes, wire.EditBrowser, s.hub.Edit)
	wire.ExpectProfile.On(routes, func(wire.None) { s.hub.ExpectProfile() })
	command(routes, wire.SetLock, func(lock wire.Switch) error { return s.hub.SetLock(lock.On) })
	command(routes, wire.AnswerRequest, s.hub.Respond)
	command(routes, wire.Quit, func(wire.None) error { return s.quit() })
	wire.ListShortcuts.Handle(routes, func(context.Context, wire.None) ([]wire.Shortcut, error) { return s.shortcuts.List() })
	wire.SaveShortcut.Handle(routes, func(_ context.Context, shortcut wire.Shortcut) (wire.Shortcut, error) {
		return s.shortcuts.Save(shortcut)
	})
	command(routes, wire.RemoveShortcut, s.removeShortcut)
	s.handleSchedules(routes)
	s.addSurfaceRoutes(routes)
	s.handleHistory(routes, peer)
	for method, handle := range routes {
		routes[method] = func(ctx context.Context, params json.RawMessage) (any, error) {
			s.hub.Refresh()
			return handle(ctx, params)
		}
	}
	return routes
}

// command serves a method that has no result.
func command[P any](routes wire.Routes, method wire.Method[P, wire.None], run func(P) error) {
	method.Handle(routes, func(_ context.Context, params P) (wire.None, error) { return wire.None{}, run(params) })
}

func (s *Server) quit() error {
	if err := home.WriteFile(s.hub.Dir.QuitMark(), nil, 0o600); err != nil {
		return err
	}
	time.AfterFunc(50*time.Millisecond, s.end) // The answer goes out first.
	return nil
}
