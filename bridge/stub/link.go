package stub

import (
	"context"
	"crypto/rand"
	"errors"
	"io"
	"os"
	"strings"
	"sync/atomic"
	"time"

	"github.com/mark3labs/mcp-go/mcp"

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
	// Session names a session that outlasts this link; empty for a new one that ends with it.
	Session string
	// OneAgent says that only one agent calls in the session, so that a call's default is the tab last used.
	OneAgent bool
	// Getenv, when set, reads the variable in which a client names its conversation.
	Getenv func(string) string
	// Remote, when set, dials the WebSocket in place of the socket.
	Remote func(context.Context) (io.ReadWriteCloser, error)
	// ReplyBytes and ClientTimeout, when set, stand in place of what is known of the client.
	ReplyBytes    int
	ClientTimeout time.Duration
}

// Link is a session's connection to the tray. It redials, and keeps the session's identity across trays.
type Link struct {
	options    Options
	routes     wire.Routes
	exchanges  exchanges
	tellClient func(method mcp.MCPMethod, params any)
	// connected is told each time that stayConnected has joined a tray.
	connected func()
	life      context.Context
	end       context.CancelFunc
	// bound is the browser that the last reply named.
	bound atomic.Pointer[string]
	// client is the name that the MCP client last gave.
	client atomic.Pointer[string]

	// lock guards the rest; it is a channel so that waiting for it can be cancelled.
	lock  chan struct{}
	hello wire.SessionHello
	peer  *wire.Peer
}

// NewLink makes a link. It dials at the first call.
func NewLink(options Options) *Link {
	folder, _ := os.Getwd() // A session with no folder is fine.
	named := options.Session != ""
	if !named {
		options.Session = strings.ToLower(rand.Text()[:12])
	}
	l := &Link{
		options: options, routes: wire.Routes{}, lock: make(chan struct{}, 1),
		hello: wire.SessionHello{ID: options.Session, Folder: folder, Input: options.Input, Browser: options.Browser, Named: named},
	}
	l.exchanges.serve(l.routes)
	l.life, l.end = context.WithCancel(context.Background())
	return l
}

// introduce has the tray show the client's name before its first call, and after a restart.
func (l *Link) introduce(name string) {
	if known := l.client.Load(); name == "" || known != nil && *known == name {
		return
	}
	l.client.Store(&name)
	go func() {
		l.lock <- struct{}{}
		defer func() { <-l.lock }()
		if l.peer != nil {
			_ = wire.Introduce.Notify(l.peer, wire.SessionHello{Client: name}) // The next hello has it too.
		}
	}()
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
	call.Compact, call.ReplyBytes, call.TimeoutMs = l.options.Tools == "compact", l.options.ReplyBytes, l.options.ClientTimeout.Milliseconds()
	call.Shared = !l.options.OneAgent
	peer, pending, err := l.send(ctx, call)
	if err != nil {
		return failure(wire.Errorf(wire.CodeOf(err), "%v The call was not sent.", err))
	}
	defer pending.Cancel()
	ctx, stop := watchPulse(ctx, peer)
	defer stop()
	var result wire.ToolResult
	answered, err := pending.Wait(ctx, &result)
	switch {
	case err == nil:
		l.bound.Store(&result.Browser)
		return result
	case answered || errors.Is(err, errFrozen):
		return failure(err)
	case ctx.Err() != nil:
		return failure(errCancelled)
	}
	return failure(errTrayStopped)
}

var (
	errFrozen      = wire.Errorf(wire.CodeTimeout, "The Pillion tray app does not answer: outcome unknown. Ask the person to end the pillion-tray process and open Pillion again.")
	errCancelled   = wire.Errorf(wire.CodeCancelled, "The call was cancelled while it ran: outcome unknown. Read the page before you try again.")
	errTrayStopped = wire.Errorf(wire.CodeLinkLost, "The Pillion tray app stopped during this call: outcome unknown. Nothing was repeated. The next call reconnects; read the page before you try again.")
)

func failure(err error) wire.ToolResult {
	return wire.ToolResult{IsError: true, Content: []wire.Content{{Text: err.Error()}}}
}

// send passes a call to the tray in its turn. A link that is found to be closed is dialled once more.
func (l *Link) send(ctx context.Context, call wire.ToolCall) (peer *wire.Peer, pending *wire.Pending, err error) {
	defer turnOf(ctx).pass()
	for range 2 {
		if err = turnOf(ctx).await(ctx); err == nil {
			peer, err = l.connect(ctx, client.DialOrStart)
		}
		if ctx.Err() != nil {
			return nil, nil, wire.Errorf(wire.CodeCancelled, "The call was cancelled.")
		}
		if err == nil {
			pending, err = peer.Start(string(wire.CallTool), call)
		}
		if wire.CodeOf(err) != wire.CodeNotSent {
			break
		}
	}
	return peer, pending, err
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
	if l.options.Remote != nil {
		dial = func(ctx context.Context, _ home.Dir) (io.ReadWriteCloser, error) { return l.options.Remote(ctx) }
	}
	conn, err := dial(ctx, l.options.Dir)
	if err != nil {
		return nil, err
	}
	if bound := l.bound.Load(); bound != nil {
		l.hello.Bound = *bound
	}
	if name := l.client.Load(); name != nil {
		l.hello.Client = *name
	}
	peer, err := client.Greet(ctx, conn, wire.Hello{Role: wire.RoleSession, Session: &l.hello}, l.routes)
	if wire.CodeOf(err) == wire.CodeLinkLost {
		err = wire.Errorf(wire.CodeNotSent, "The tray closed the connection.")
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
			l.connected()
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
