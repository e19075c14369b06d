package stub

import (
	"context"
	"crypto/rand"
	"io"
	"os"
	"strings"
	"time"

	"pillion/bridge/client"
	"pillion/bridge/home"
	"pillion/bridge/internal/socket"
	"pillion/bridge/wire"
)

// Options describe a session.
type Options struct {
	Dir     home.Dir
	Tools   string
	Input   wire.InputMode
	Browser string
	// Session is the session's id; empty for a new one.
	Session string
	// Remote, when set, dials the WebSocket in place of the socket.
	Remote func(context.Context) (io.ReadWriteCloser, error)
}

// Link is a session's connection to the tray. It redials, and keeps the session's identity across trays.
type Link struct {
	dir       home.Dir
	remote    func(context.Context) (io.ReadWriteCloser, error)
	routes    wire.Routes
	exchanges exchanges
	compact   bool
	life      context.Context
	end       context.CancelFunc

	// lock guards the rest; it is a channel so that waiting for it can be cancelled.
	lock  chan struct{}
	hello wire.SessionHello
	peer  *wire.Peer
}

// NewLink makes a link. It dials at the first call.
func NewLink(options Options) *Link {
	folder, _ := os.Getwd() // A session with no folder is fine.
	if options.Session == "" {
		options.Session = strings.ToLower(rand.Text()[:12])
	}
	l := &Link{
		dir: options.Dir, remote: options.Remote, routes: wire.Routes{}, compact: options.Tools == "compact", lock: make(chan struct{}, 1),
		hello: wire.SessionHello{ID: options.Session, Folder: folder, Input: options.Input, Browser: options.Browser},
	}
	l.exchanges.serve(l.routes)
	l.life, l.end = context.WithCancel(context.Background())
	return l
}

// Close ends the session.
func (l *Link) Close() {
	l.end()
	l.lock <- struct{}{}
	defer func() { <-l.lock }()
	if l.peer != nil {
		_ = l.peer.Close()
	}
}

// Call runs a tool. Every failure comes back as a result that says what to do.
func (l *Link) Call(ctx context.Context, call wire.ToolCall) wire.ToolResult {
	call.Compact = l.compact
	result, err := l.send(ctx, call)
	if wire.CodeOf(err) == wire.CodeNotSent {
		result, err = l.send(ctx, call)
	}
	if code := wire.CodeOf(err); code == wire.CodeLinkLost || code == wire.CodeNotSent {
		err = wire.Errorf(code, "The Pillion tray app stopped during this call: outcome unknown. Nothing was repeated. The next call reconnects; read the page before you try again.")
	}
	if err != nil {
		return wire.ToolResult{IsError: true, Content: []wire.Content{{Text: err.Error()}}}
	}
	return result
}

var errFrozen = wire.Errorf(wire.CodeTimeout, "The Pillion tray app does not answer: outcome unknown. Ask the person to end the pillion-tray process and open Pillion again.")

func (l *Link) send(ctx context.Context, call wire.ToolCall) (wire.ToolResult, error) {
	peer, err := l.connect(ctx, client.DialOrStart)
	if err != nil {
		return wire.ToolResult{}, err
	}
	ctx, stop := watchPulse(ctx, peer)
	defer stop()
	result, err := wire.CallTool.Call(ctx, peer, call)
	if err == nil {
		l.lock <- struct{}{}
		l.hello.Bound = result.Browser
		<-l.lock
	}
	return result, err
}

// pulseEvery is how often a long call checks that the tray still answers.
const pulseEvery = 10 * time.Second

func watchPulse(ctx context.Context, peer *wire.Peer) (context.Context, func()) {
	ctx, cancel := context.WithCancelCause(ctx)
	timer := time.AfterFunc(pulseEvery, func() {
		for ctx.Err() == nil {
			beat, done := context.WithTimeoutCause(ctx, pulseEvery, errFrozen)
			// Any answer will do, "no such method" too.
			if _, err := wire.Ping.Call(beat, peer, wire.None{}); wire.CodeOf(err) == wire.CodeTimeout {
				cancel(err)
			}
			<-beat.Done()
			done()
		}
	})
	return ctx, func() { timer.Stop(); cancel(nil) }
}

type dialer func(context.Context, home.Dir) (io.ReadWriteCloser, error)

func (l *Link) connect(ctx context.Context, dial dialer) (*wire.Peer, error) {
	select {
	case l.lock <- struct{}{}:
		defer func() { <-l.lock }()
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	}
	if l.peer != nil {
		select {
		case <-l.peer.Done():
		default:
			return l.peer, nil
		}
	}
	if l.remote != nil {
		dial = func(ctx context.Context, _ home.Dir) (io.ReadWriteCloser, error) { return l.remote(ctx) }
	}
	conn, err := dial(ctx, l.dir)
	if err != nil {
		return nil, err
	}
	peer, err := client.Greet(ctx, conn, wire.Hello{Role: wire.RoleSession, Session: &l.hello}, l.routes)
	if wire.CodeOf(err) == wire.CodeLinkLost {
		err = wire.Errorf(wire.CodeNotSent, "The tray closed the connection before the call was sent.")
	}
	if err != nil {
		return nil, err
	}
	l.peer = peer
	return peer, nil
}

// stayConnected rejoins a restarted tray between calls, so that it does not take the session for ended.
// Only the first attempt starts a tray; after that, a call does.
func (l *Link) stayConnected() {
	dial := client.DialOrStart
	for delay := 100 * time.Millisecond; l.life.Err() == nil; delay = min(2*delay, 2*time.Second) {
		if peer, err := l.connect(l.life, dial); err == nil {
			<-peer.Done()
			delay = 100 * time.Millisecond
		}
		dial = func(_ context.Context, dir home.Dir) (io.ReadWriteCloser, error) { return socket.Dial(dir) }
		select {
		case <-time.After(delay):
		case <-l.life.Done():
		}
	}
}
