package server

import (
	"context"
	"encoding/json"

	"pillion/bridge/activity"
	"pillion/bridge/internal/browser"
	"pillion/bridge/internal/guard"
	"pillion/bridge/internal/policy"
	"pillion/bridge/wire"
)

// handleControls adds the control methods for the person's rules and the activity log.
func (s *Server) handleControls(routes wire.Routes, by string) {
	wire.GetControls.Handle(routes, func(context.Context, wire.None) (wire.Controls, error) { return s.guard.Rules().Controls, nil })
	wire.ListCategories.Handle(routes, func(context.Context, wire.None) ([]wire.Category, error) { return policy.Categories, nil })
	wire.EditControls.Handle(routes, func(_ context.Context, edit wire.ControlsEdit) (wire.Edited, error) { return s.guard.Edit(edit, by) })
	wire.CheckSite.Handle(routes, func(_ context.Context, query wire.SiteQuery) (wire.Ruling, error) {
		site, ok := policy.SiteOf(query.URL)
		if !ok {
			site, ok = policy.SiteOf("https://" + query.URL)
		}
		if !ok {
			return wire.Ruling{}, wire.Errorf(wire.CodeBadRequest, "%.100q is not a web address. Write one such as https://example.com/page.", query.URL)
		}
		return s.guard.Rules().Decide(site), nil
	})
	wire.ListActivity.Handle(routes, func(_ context.Context, query wire.ActivityQuery) ([]wire.Activity, error) {
		query.Limit = min(max(query.Limit, 1), 1000)
		return (&activity.Reader{Dir: s.hub.Dir}).Next(query)
	})
}

// commandRoutes serve the command line: the control role, with a confirmation before whatever loosens control.
func (s *Server) commandRoutes(peer *wire.Peer) wire.Routes {
	routes := s.controlRoutes(peer)
	s.handleControls(routes, "command line")
	delete(routes, string(wire.AnswerRequest))
	confirm(s, peer, routes, wire.Resume, func(wire.PauseRequest) (string, bool) { return "Resume", true })
	confirm(s, peer, routes, wire.Pause, func(pause wire.PauseRequest) (string, bool) {
		return "Let the pause end by itself", pause.Minutes > 0 && s.hub.Settings.Get().IsPaused()
	})
	confirm(s, peer, routes, wire.UseBrowser, func(choice wire.BrowserChoice) (string, bool) { return "Hand the lock to " + choice.Browser, true })
	confirm(s, peer, routes, wire.SetLock, func(lock wire.Switch) (string, bool) { return "Turn the single-connection lock off", !lock.On })
	confirm(s, peer, routes, wire.SetRemote, func(to wire.RemoteSwitch) (string, bool) { return "Turn the WebSocket on", to.On })
	confirm(s, peer, routes, wire.AddPairing, func(wire.PairingRequest) (string, bool) { return "Make a pairing code", true })
	confirm(s, peer, routes, wire.EditControls, func(edit wire.ControlsEdit) (string, bool) {
		before := s.guard.Rules().Controls
		after, summary, err := policy.Apply(before, edit)
		return summary, err == nil && policy.Loosens(before, after)
	})
	return routes
}

func confirm[P, R any](s *Server, peer *wire.Peer, routes wire.Routes, method wire.Method[P, R], loosens func(P) (what string, does bool)) {
	handle := routes[string(method)]
	routes[string(method)] = func(ctx context.Context, raw json.RawMessage) (any, error) {
		var params P
		_ = json.Unmarshal(raw, &params) // The method itself refuses malformed parameters.
		if s.guard.Rules().Confirm {
			if what, does := loosens(params); does {
				_ = wire.Confirming.Notify(peer, wire.None{}) // A command that has gone withdraws its request.
				if err := s.guard.Confirm(ctx, what); err != nil {
					return nil, err
				}
			}
		}
		return handle(ctx, raw)
	}
}

// hearSecrets keeps what a worker has seen in secret fields, for the session that owns the tab.
func (s *Server) hearSecrets(routes wire.Routes, b *browser.Browser) {
	wire.SecretsSeen.On(routes, func(seen wire.Secrets) {
		if tab := b.Tab(seen.Tab); tab != nil {
			if session, err := s.hub.Session(tab.State().Session); err == nil {
				guard.Secrets(session).Add(seen.Typed, seen.Hidden)
			}
		}
	})
}
