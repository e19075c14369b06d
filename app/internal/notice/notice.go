// Package notice shows a notification by the best way that a system has.
package notice

import (
	"context"
	"errors"
	"log/slog"
	"runtime"

	"pillion/app/internal/desktop"
	"pillion/bridge/wire"
)

// Route is who draws a notification.
type Route string

const (
	ByDesktop Route = "the desktop"
	ByBrowser Route = "the browser"
)

// routes lists the ways to try, best first. Outside Linux the system's own may be dropped unseen, and answer no click.
// On Linux the browser would ask the same service, and without one open a window, which some compositors focus.
func routes(system string) []Route {
	if system == "linux" {
		return []Route{ByDesktop}
	}
	return []Route{ByBrowser, ByDesktop}
}

// Show returns once the notification is up, and withdraws it when ctx ends. The peer is a control link to the bridge.
func Show(ctx context.Context, peer *wire.Peer, notice wire.Notice) (_ Route, failures error) {
	for _, route := range routes(runtime.GOOS) {
		show := onDesktop
		if route == ByBrowser {
			show = inBrowser
		}
		err := show(ctx, peer, notice)
		if err == nil {
			return route, nil
		}
		failures = errors.Join(failures, err)
	}
	return "", failures
}

func inBrowser(ctx context.Context, peer *wire.Peer, notice wire.Notice) error {
	// Not tied to ctx: the withdrawal must not overtake it.
	lasting := context.WithoutCancel(ctx)
	_, err := wire.ShowNotice.Call(lasting, peer, notice)
	if err == nil {
		context.AfterFunc(ctx, func() { _, _ = wire.WithdrawNotice.Call(lasting, peer, notice) }) // Without a link, the browser does it.
	}
	return err
}

func onDesktop(ctx context.Context, peer *wire.Peer, notice wire.Notice) error {
	return desktop.Notify(ctx, desktop.Notification{Title: notice.Title, Body: notice.Body, Clicked: func() {
		var err error
		if notice.Tab != 0 {
			_, err = wire.ShowWindow.Call(ctx, peer, notice.TabChoice)
		} else {
			_, err = wire.OpenSettings.Call(ctx, peer, wire.SettingsView{View: notice.View})
		}
		if err != nil {
			slog.Info("cannot answer a click on a notification", "code", wire.CodeOf(err))
		}
	}})
}
