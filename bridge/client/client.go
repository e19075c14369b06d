// Package client connects the CLI, the tray menu and the settings window to the bridge.
package client

import (
	"context"
	"io"
	"time"

	"pillion/bridge/home"
	"pillion/bridge/internal/socket"
	"pillion/bridge/wire"
)

// helloTimeout bounds the wait for a tray that accepts connections but does not answer.
const helloTimeout = 5 * time.Second

// Control opens a control connection to a running tray. Routes may be nil.
func Control(ctx context.Context, dir home.Dir, routes wire.Routes) (*wire.Peer, error) {
	conn, err := socket.Dial(dir)
	if err != nil {
		return nil, err
	}
	return Greet(ctx, conn, wire.Hello{Role: wire.RoleControl}, routes)
}

// Command is Control for the command line, whose requests to loosen control may be held for the person.
// The routes serve Confirming, and if there is a terminal, ConfirmAtTerminal.
func Command(ctx context.Context, dir home.Dir, routes wire.Routes) (*wire.Peer, error) {
	conn, err := socket.Dial(dir)
	if err != nil {
		return nil, err
	}
	return Greet(ctx, conn, wire.Hello{Role: wire.RoleControl, Command: true}, routes)
}

// Greet says hello on a new connection and serves routes on it.
func Greet(ctx context.Context, conn io.ReadWriteCloser, hello wire.Hello, routes wire.Routes) (*wire.Peer, error) {
	peer := wire.NewPeer(conn, routes)
	go func() { _ = peer.Serve() }() // Calls report why the link ended.
	ctx, cancel := context.WithTimeoutCause(ctx, helloTimeout,
		wire.Errorf(wire.CodeNoTray, "The Pillion tray app does not answer. End the pillion-tray process and open Pillion again."))
	defer cancel()
	hello.Protocol, hello.Version = wire.Protocol, wire.Version
	if _, err := wire.Greet.Call(ctx, peer, hello); err != nil {
		_ = peer.Close()
		return nil, err
	}
	return peer, nil
}
