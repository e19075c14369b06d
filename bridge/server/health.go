package server

import (
	"context"

	"pillion/bridge/internal/hub"
	"pillion/bridge/wire"
)

// Warn shows a warning on every surface, in place of any with the same code. One with no cause withdraws it.
func (s *Server) Warn(warning wire.Warning) { s.hub.Warn(warning) }

// handleHealth adds what the doctor asks of the bridge.
func (s *Server) handleHealth(routes wire.Routes) {
	wire.ListRunningBrowsers.Handle(routes, func(context.Context, wire.None) (wire.RunningBrowsers, error) {
		around := s.inspect()
		return wire.RunningBrowsers{Running: around.Running, Known: around.Known}, nil
	})
	wire.GetFocus.Handle(routes, func(ctx context.Context, choice wire.BrowserChoice) (wire.Focus, error) {
		return hub.Relay(ctx, s.hub, choice.Browser, wire.GetFocus, choice)
	})
	wire.ProbeBrowser.Handle(routes, func(ctx context.Context, choice wire.BrowserChoice) (none wire.None, err error) {
		b := s.hub.Browser(choice.Browser)
		if b == nil || !b.Online() {
			return none, wire.Errorf(wire.CodeNoBrowser, "That browser is not connected.")
		}
		return none, b.Ping(ctx)
	})
}
