package server

import (
	"context"
	"log/slog"
	"slices"

	"pillion/bridge/internal/hub"
	"pillion/bridge/wire"
)

// addSurfaceRoutes adds the control methods that only the tray menu and the settings window use.
func (s *Server) addSurfaceRoutes(routes wire.Routes) {
	command(routes, wire.SetMark, s.hub.SetMark)
	command(routes, wire.EndSession, func(choice wire.SessionChoice) error { return s.hub.End(choice.Session) })
	command(routes, wire.RevokeGrant, s.hub.Revoke)
	command(routes, wire.ForgetBrowser, func(choice wire.BrowserChoice) error { return s.hub.Forget(choice.Browser) })
	wire.GetThumbnail.Handle(routes, s.hub.Thumbnail)
	wire.ShowWindow.Handle(routes, func(ctx context.Context, choice wire.TabChoice) (wire.None, error) {
		return hub.Relay(ctx, s.hub, choice.Browser, wire.ShowWindow, choice)
	})
	wire.ShowNotice.Handle(routes, func(ctx context.Context, notice wire.Notice) (wire.None, error) {
		return hub.Relay(ctx, s.hub, notice.Browser, wire.ShowNotice, notice)
	})
	wire.WithdrawNotice.Handle(routes, func(ctx context.Context, notice wire.Notice) (wire.None, error) {
		return hub.Relay(ctx, s.hub, notice.Browser, wire.WithdrawNotice, notice)
	})
	wire.CloseLeftTabs.Handle(routes, func(ctx context.Context, _ wire.None) (wire.None, error) {
		return wire.None{}, s.hub.CloseLeftTabs(ctx)
	})
	wire.UnshareTab.Handle(routes, func(ctx context.Context, choice wire.TabChoice) (wire.None, error) {
		return wire.None{}, s.hub.Unshare(ctx, choice)
	})
}

// noteClient ticks the checklist's step for a client. The checklist's own test is a session with no folder.
func (s *Server) noteClient(hello wire.SessionHello) {
	if hello.Folder == "" || slices.Contains(s.hub.Settings.Get().Marks, wire.MarkClientSeen) {
		return
	}
	if err := s.hub.SetMark(wire.MarkChoice{Mark: wire.MarkClientSeen}); err != nil {
		slog.Warn("cannot save the settings", "error", err)
	}
}

// addPopupRoutes adds all that the toolbar popup may ask. It can rename and choose only its own profile.
func (s *Server) addPopupRoutes(routes wire.Routes, peer *wire.Peer, profileID string) {
	control := s.controlRoutes(peer)
	for _, method := range []string{
		string(wire.Pause), string(wire.Resume), string(wire.AnswerRequest), string(wire.ShowWindow), string(wire.OpenSettings),
		string(wire.CheckSite), string(wire.ListRuleOptions),
	} {
		routes[method] = control[method]
	}
	wire.EditControls.Handle(routes, func(_ context.Context, edit wire.ControlsEdit) (wire.Edited, error) {
		return s.guard.Edit(wire.ControlsEdit{Site: edit.Site, Meant: edit.Meant, Access: edit.Access}, "popup")
	})
	command(routes, wire.UseBrowser, func(wire.BrowserChoice) error { return s.hub.Use(profileID) })
	command(routes, wire.EditBrowser, func(edit wire.BrowserEdit) error {
		return s.hub.Edit(wire.BrowserEdit{Browser: profileID, Name: edit.Name})
	})
	command(routes, wire.OfferShare, func(choice wire.SessionChoice) error { return s.hub.OfferShare(profileID, choice.Session) })
}
