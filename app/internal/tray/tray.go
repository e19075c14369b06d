// Package tray is the icon, its menu and the desktop notifications. It is a client of the bridge like any other.
package tray

import (
	"context"
	"log/slog"
	"slices"
	"time"

	"pillion/app/internal/desktop"
	"pillion/app/internal/notice"
	"pillion/bridge/client"
	"pillion/bridge/home"
	"pillion/bridge/wire"
)

// Run shows the bridge's state until ctx ends. It must run on the main goroutine.
// Where there can be no icon, it runs on without one.
func Run(ctx context.Context, dir home.Dir) {
	err := showIcon(ctx, func(draw func(wire.Status, []entry)) {
		onReopen(func() {
			if err := desktop.OpenSettings(dir, ""); err != nil {
				slog.Info("cannot open Settings", "cause", err)
			}
		})
		go follow(ctx, dir, draw)
	})
	if err != nil {
		slog.Info("running without a tray icon", "cause", err)
		follow(ctx, dir, func(wire.Status, []entry) {})
		<-ctx.Done()
	}
}

func follow(ctx context.Context, dir home.Dir, draw func(wire.Status, []entry)) {
	notices := notices{}
	for ctx.Err() == nil {
		err := client.Watch(ctx, dir, func(peer *wire.Peer, state wire.State) {
			to := remote{peer, func(err error) {
				notify(ctx, peer, wire.Notice{ID: "failure", Title: "That did not work", Body: err.Error()})
			}}
			draw(state.Status, menuFor(state, to))
			notices.update(ctx, state, to)
		})
		if err != nil {
			slog.Info("the tray icon has lost the bridge", "cause", err)
			return
		}
	}
}

func notify(ctx context.Context, peer *wire.Peer, note wire.Notice) {
	if _, err := notice.Show(ctx, peer, note); err != nil && ctx.Err() == nil {
		slog.Info("cannot show a notification", "cause", err)
	}
}

// Alert tells a person who has no terminal why the app is about to exit.
func Alert(title string, cause error) {
	ctx, cancel := context.WithTimeout(context.Background(), 20*time.Second)
	defer cancel()
	// The notification ends with this program, so it waits long enough for it to be read.
	if desktop.Notify(ctx, desktop.Notification{Title: title, Body: cause.Error()}) == nil {
		<-ctx.Done()
	}
}

// Welcome opens the checklist for a person who has never connected a browser, and Settings if a warning waits.
func Welcome(ctx context.Context, dir home.Dir) {
	peer, err := client.Control(ctx, dir, nil)
	if err == nil {
		defer peer.Close()
		var state wire.State
		state, err = wire.GetState.Call(ctx, peer, wire.None{})
		firstRun := len(state.Browsers) == 0 && !slices.Contains(state.Marks, wire.MarkSetupFinished)
		if err == nil && (firstRun || len(state.Warnings) > 0) {
			err = desktop.OpenSettings(dir, "")
		}
	}
	if err != nil {
		slog.Info("cannot open Settings", "cause", err)
	}
}
