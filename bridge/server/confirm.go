package server

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"

	"pillion/bridge/internal/policy"
	"pillion/bridge/wire"
)

// A loosening describes a control request for the person, and gives the laxest setting of confirm that holds it.
// That is empty for one that lets agents do no more than before.
type loosening func(s *Server, params json.RawMessage) (what string, heldFrom wire.Confirm)

// loosenings declares that for every control method. One that is missing here is held whenever any is.
var loosenings = map[string]loosening{}

func declare[P, R any](method wire.Method[P, R], loosening func(*Server, P) (string, wire.Confirm)) {
	loosenings[string(method)] = func(s *Server, raw json.RawMessage) (string, wire.Confirm) {
		var params P
		_ = json.Unmarshal(raw, &params) // The method itself refuses malformed parameters.
		return loosening(s, params)
	}
}

// loosens is for a request that gives agents more, and undoes for one that takes back a pause, a rule or a guard.
func loosens(does bool) wire.Confirm { return map[bool]wire.Confirm{true: wire.ConfirmOn}[does] }
func undoes(does bool) wire.Confirm  { return map[bool]wire.Confirm{true: wire.ConfirmUndo}[does] }

func always[P, R any](method wire.Method[P, R], what string) {
	declare(method, func(*Server, P) (string, wire.Confirm) { return what, loosens(true) })
}

func never(methods ...any) {
	for _, method := range methods {
		loosenings[fmt.Sprint(method)] = func(*Server, json.RawMessage) (string, wire.Confirm) { return "", "" }
	}
}

func init() {
	never(wire.GetState, wire.WatchState, wire.GetControls, wire.ListCategories, wire.CheckSite, wire.ListRuleOptions, wire.ListActivity, wire.ListShortcuts,
		wire.GetRemote, wire.ListRunningBrowsers, wire.ProbeBrowser, wire.GetThumbnail, wire.GetAccount, wire.Examine, wire.Upkeep)
	never(wire.Quit, wire.EndSession, wire.UnshareTab, wire.RevokeGrant, wire.RevokePairing, wire.RemoveShortcut, wire.DisconnectClient)
	never(wire.SetMark, wire.ShowWindow, wire.OpenSettings, wire.RevealExtension, wire.RegisterHost, wire.SetStartAtLogin,
		wire.OpenProfile, wire.RunTestPage, wire.SelfTest, wire.GetFocus, wire.WithdrawNotice)

	// A shortcut runs under the rules, as any call does.
	never(wire.ListRuns, wire.ListHistory, wire.GetHistoryPicture, wire.GetHistorySettings, wire.ExportHistory, wire.RunShortcut, wire.DescribeSteps,
		wire.EditParameters, wire.ListRowResults, wire.SaveRowResults)

	never(wire.ListSchedules, wire.RemoveSchedule, wire.ListLogins, wire.RemoveLogin)
	// What a schedule is granted undoes a rule or a guard for it.
	declare(wire.SaveSchedule, func(s *Server, wanted wire.NewSchedule) (string, wire.Confirm) {
		isKept := !wanted.DryRun
		wanted.DryRun = true
		schedule, err := s.saveSchedule(wanted)
		return "Run " + describeSchedule(schedule), cmp.Or(undoes(isKept && err == nil && len(schedule.Grants) > 0), loosens(isKept && err == nil))
	})
	declare(wire.EditSchedule, func(s *Server, edit wire.ScheduleEdit) (string, wire.Confirm) {
		schedule := s.schedule(edit.Schedule)
		schedule.Command, schedule.Grants = s.commandOf(schedule.Shortcut), append(schedule.Grants, schedule.Wanted...)
		return "Run " + describeSchedule(schedule), undoes(edit.Allow != nil || edit.On != nil && *edit.On)
	})
	declare(wire.RunSchedule, func(s *Server, choice wire.ScheduleChoice) (string, wire.Confirm) {
		schedule := s.schedule(choice.Schedule)
		schedule.Command, schedule.When = s.commandOf(schedule.Shortcut), "now"
		return "Run " + describeSchedule(schedule), cmp.Or(undoes(len(schedule.Grants) > 0), loosens(true))
	})
	// An agent's shell has no terminal, and must not say where a password goes, or which command gives it.
	declare(wire.AddLogin, func(_ *Server, login wire.NewLogin) (string, wire.Confirm) {
		what := fmt.Sprintf("Save a login for %.200s as %.100q", login.Site, login.User)
		if login.Command != "" {
			what += ", whose password comes from running: " + login.Command
		}
		return what, cmp.Or(undoes(!login.DryRun && !login.AtTerminal), loosens(!login.DryRun))
	})
	declare(wire.RetryLogin, func(_ *Server, login wire.LoginChoice) (string, wire.Confirm) {
		return fmt.Sprintf("Let the refused login for %.200s be tried again", login.Site), cmp.Or(undoes(!login.AtTerminal), loosens(true))
	})

	// An agent could cover its tracks with these.
	always(wire.ClearHistory, "Clear the history")
	always(wire.SetHistorySettings, "Change what the history records")
	declare(wire.RecordShortcut, func(_ *Server, wanted wire.Recording) (string, wire.Confirm) {
		return "Save the shortcut " + wanted.Command, loosens(!wanted.DryRun)
	})
	always(wire.CloseLeftTabs, "Close the left tabs, with any unsaved work")
	// It would speak to the person in Pillion's name.
	always(wire.ShowNotice, "Show a notification")
	declare(wire.Resume, func(s *Server, _ wire.PauseRequest) (string, wire.Confirm) {
		return "Resume", cmp.Or(undoes(s.hub.Settings.Get().PausesAnything()), loosens(true))
	})
	always(wire.AddPairing, "Make a pairing code")
	always(wire.ExpectProfile, "Hand the lock to the Pillion profile")
	always(wire.CreateProfile, "Hand the lock to the Pillion profile")
	declare(wire.ConnectClient, func(_ *Server, client wire.Found) (string, wire.Confirm) {
		return "Connect the client " + client.ID, loosens(true)
	})
	declare(wire.AllowInClient, func(_ *Server, rule wire.ClientRule) (string, wire.Confirm) {
		return "Let the client " + rule.ID + " use Pillion without asking", loosens(rule.On)
	})
	// A session follows a shortcut as the person's own words.
	declare(wire.SaveShortcut, func(_ *Server, shortcut wire.Shortcut) (string, wire.Confirm) {
		return "Save the shortcut " + shortcut.Command, loosens(true)
	})
	declare(wire.UseBrowser, func(_ *Server, choice wire.BrowserChoice) (string, wire.Confirm) {
		return "Hand the lock to " + choice.Browser, loosens(true)
	})
	declare(wire.SetLock, func(_ *Server, lock wire.Switch) (string, wire.Confirm) {
		return "Turn the single-connection lock off", loosens(!lock.On)
	})
	declare(wire.SetRemote, func(_ *Server, to wire.RemoteSwitch) (string, wire.Confirm) {
		return "Turn the WebSocket on", loosens(to.On)
	})
	declare(wire.Pause, func(s *Server, pause wire.PauseRequest) (string, wire.Confirm) {
		return "Let the pause end by itself", undoes(pause.Minutes > 0 && s.hub.Settings.Get().IsPaused())
	})
	declare(wire.EditBrowser, func(_ *Server, edit wire.BrowserEdit) (string, wire.Confirm) {
		return "Enable the browser " + edit.Browser, undoes(edit.Enabled != nil && *edit.Enabled)
	})
	// A profile that is forgotten comes back enabled.
	declare(wire.ForgetBrowser, func(_ *Server, choice wire.BrowserChoice) (string, wire.Confirm) {
		return "Forget the browser " + choice.Browser, undoes(true)
	})
	declare(wire.EditControls, func(s *Server, edit wire.ControlsEdit) (string, wire.Confirm) {
		before := s.guard.Rules().Controls
		after, summary, err := policy.Apply(before, edit)
		return summary, undoes(err == nil && policy.Loosens(before, after))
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
	s.hub.Refresh()
	setting := s.guard.Rules().Confirm
	if setting == wire.ConfirmOff {
		return nil
	}
	what, heldFrom := "Run "+method, wire.ConfirmUndo
	if loosening := loosenings[method]; loosening != nil {
		what, heldFrom = loosening(s, params)
	}
	if heldFrom != wire.ConfirmUndo && heldFrom != setting {
		return nil
	}
	return s.guard.Confirm(ctx, peer, what)
}
