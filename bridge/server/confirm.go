package server

import (
	"context"
	"encoding/json"
	"fmt"

	"pillion/bridge/internal/policy"
	"pillion/bridge/wire"
)

// A loosening says whether a control request lets agents do more than before, and if so, describes it for the person.
type loosening func(s *Server, params json.RawMessage) (what string, loosens bool)

// loosenings declares that for every control method. One that is missing here counts as loosening.
var loosenings = map[string]loosening{}

func declare[P, R any](method wire.Method[P, R], loosening func(*Server, P) (string, bool)) {
	loosenings[string(method)] = func(s *Server, raw json.RawMessage) (string, bool) {
		var params P
		_ = json.Unmarshal(raw, &params) // The method itself refuses malformed parameters.
		return loosening(s, params)
	}
}

func always[P, R any](method wire.Method[P, R], what string) {
	declare(method, func(*Server, P) (string, bool) { return what, true })
}

func never(methods ...any) {
	for _, method := range methods {
		loosenings[fmt.Sprint(method)] = func(*Server, json.RawMessage) (string, bool) { return "", false }
	}
}

func init() {
	never(wire.GetState, wire.WatchState, wire.GetControls, wire.ListCategories, wire.CheckSite, wire.ListRuleOptions, wire.ListActivity, wire.ListShortcuts,
		wire.GetRemote, wire.ListRunningBrowsers, wire.ProbeBrowser, wire.GetThumbnail, wire.GetAccount, wire.Examine, wire.Upkeep)
	never(wire.Quit, wire.EndSession, wire.UnshareTab, wire.RevokeGrant, wire.RevokePairing, wire.RemoveShortcut, wire.DisconnectClient)
	never(wire.SetMark, wire.ShowWindow, wire.OpenSettings, wire.RevealExtension, wire.RegisterHost, wire.SetStartAtLogin,
		wire.OpenProfile, wire.RunTestPage, wire.SelfTest, wire.GetFocus, wire.WithdrawNotice)

	// A shortcut runs under the rules, as any call does.
	never(wire.ListRuns, wire.ListHistory, wire.GetHistoryPicture, wire.GetHistorySettings, wire.ExportHistory, wire.RunShortcut, wire.DescribeSteps)

	// An agent could cover its tracks with these.
	always(wire.ClearHistory, "Clear the history")
	always(wire.SetHistorySettings, "Change what the history records")
	declare(wire.RecordShortcut, func(_ *Server, wanted wire.Recording) (string, bool) {
		return "Save the shortcut " + wanted.Command, true
	})
	always(wire.CloseLeftTabs, "Close the left tabs, with any unsaved work")
	// It would speak to the person in Pillion's name.
	always(wire.ShowNotice, "Show a notification")
	always(wire.Resume, "Resume")
	always(wire.AddPairing, "Make a pairing code")
	always(wire.ExpectProfile, "Hand the lock to the Pillion profile")
	always(wire.CreateProfile, "Hand the lock to the Pillion profile")
	declare(wire.ConnectClient, func(_ *Server, client wire.Found) (string, bool) { return "Connect the client " + client.ID, true })
	// A session follows a shortcut as the person's own words.
	declare(wire.SaveShortcut, func(_ *Server, shortcut wire.Shortcut) (string, bool) {
		return "Save the shortcut " + shortcut.Command, true
	})
	declare(wire.UseBrowser, func(_ *Server, choice wire.BrowserChoice) (string, bool) {
		return "Hand the lock to " + choice.Browser, true
	})
	declare(wire.SetLock, func(_ *Server, lock wire.Switch) (string, bool) {
		return "Turn the single-connection lock off", !lock.On
	})
	declare(wire.SetRemote, func(_ *Server, to wire.RemoteSwitch) (string, bool) { return "Turn the WebSocket on", to.On })
	declare(wire.Pause, func(s *Server, pause wire.PauseRequest) (string, bool) {
		return "Let the pause end by itself", pause.Minutes > 0 && s.hub.Settings.Get().IsPaused()
	})
	declare(wire.EditBrowser, func(_ *Server, edit wire.BrowserEdit) (string, bool) {
		return "Enable the browser " + edit.Browser, edit.Enabled != nil && *edit.Enabled
	})
	// A profile that is forgotten comes back enabled.
	declare(wire.ForgetBrowser, func(_ *Server, choice wire.BrowserChoice) (string, bool) {
		return "Forget the browser " + choice.Browser, true
	})
	declare(wire.EditControls, func(s *Server, edit wire.ControlsEdit) (string, bool) {
		before := s.guard.Rules().Controls
		after, summary, err := policy.Apply(before, edit)
		return summary, err == nil && policy.Loosens(before, after)
	})
}

// commandRoutes serve the command line: the control role, with a confirmation before whatever loosens control.
func (s *Server) commandRoutes(peer *wire.Peer) wire.Routes {
	routes := s.controlRoutes(peer)
	s.handleRules(routes, "command line")
	delete(routes, string(wire.AnswerRequest))
	for method, handle := range routes {
		routes[method] = func(ctx context.Context, params json.RawMessage) (any, error) {
			if err := s.confirm(ctx, peer, method, params); err != nil {
				return nil, err
			}
			return handle(ctx, params)
		}
	}
	return routes
}

func (s *Server) confirm(ctx context.Context, peer *wire.Peer, method string, params json.RawMessage) error {
	if s.hub.Refresh(); !s.guard.Rules().Confirm {
		return nil
	}
	what, loosens := "Run "+method, true
	if loosening := loosenings[method]; loosening != nil {
		what, loosens = loosening(s, params)
	}
	if !loosens {
		return nil
	}
	_ = wire.Confirming.Notify(peer, wire.None{}) // A command that has gone withdraws its request.
	return s.guard.Confirm(ctx, what)
}
