package client

import (
	"context"

	"pillion/bridge/home"
	"pillion/bridge/wire"
)

// Watch gives show the tray's state and each change to it, until the link or ctx ends.
// A slow show skips to the newest state. The error is nil unless the link could not be made.
func Watch(ctx context.Context, dir home.Dir, show func(*wire.Peer, wire.State)) error {
	newest := make(chan wire.State, 1)
	routes := wire.Routes{}
	wire.StateChanged.On(routes, func(state wire.State) {
		select {
		case <-newest:
		default:
		}
		newest <- state
	})
	peer, err := Control(ctx, dir, routes)
	if err != nil {
		return err
	}
	defer peer.Close()
	state, err := wire.WatchState.Call(ctx, peer, wire.None{})
	if err != nil {
		return err
	}
	for {
		show(peer, state)
		select {
		case state = <-newest:
		case <-peer.Done():
			return nil
		case <-ctx.Done():
			return nil
		}
	}
}
