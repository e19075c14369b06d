// Package wire defines every message that Pillion's parts exchange, and the peer that carries them.
// go generate writes the same types as TypeScript, in extension/wire.ts.
package wire

import (
	"context"
	"encoding/json"
)

// Protocol is the version in every hello. Fields and methods are added without changing it.
const Protocol = 1

// Version is the release of these binaries.
const Version = "0.1.0"

// Message is a request (ID and Method), a notification (Method alone) or an answer (ID alone).
// An Error with no ID explains why the sender is closing the link.
type Message struct {
	ID     uint64          `json:"id,omitempty"`
	Method string          `json:"method,omitempty"`
	Params json.RawMessage `json:"params,omitempty"`
	Result json.RawMessage `json:"result,omitempty"`
	Error  *Error          `json:"error,omitempty"`
}

// None stands for absent parameters or an absent result.
type None struct{}

// Method is a method's name, tied to the types of its parameters and its result.
type Method[P, R any] string

// Call sends a request and waits for its answer.
func (m Method[P, R]) Call(ctx context.Context, peer *Peer, params P) (result R, err error) {
	if ctx.Err() != nil {
		return result, context.Cause(ctx)
	}
	pending, err := m.Start(peer, params)
	if err != nil {
		return result, err
	}
	defer pending.Cancel()
	result, _, err = pending.Wait(ctx)
	return result, err
}

// Notify sends a message that gets no answer.
func (m Method[P, R]) Notify(peer *Peer, params P) error {
	return peer.send(0, string(m), params)
}

// Handler serves one method.
type Handler func(ctx context.Context, params json.RawMessage) (any, error)

// Routes are the methods that a peer serves.
type Routes map[string]Handler

// Handle adds a method to routes. Each request runs on a goroutine of its own.
// Notifications run in order on the reading goroutine, so their handlers must not wait for the peer.
func (m Method[P, R]) Handle(routes Routes, handle func(context.Context, P) (R, error)) {
	routes[string(m)] = func(ctx context.Context, raw json.RawMessage) (any, error) {
		params, err := m.decode(raw)
		if err != nil {
			return nil, err
		}
		return handle(ctx, params)
	}
}

// HandleInOrder serves a method whose requests must keep their order. begin runs on the reading goroutine, so it must
// not wait. The function that it returns runs on a goroutine of its own.
func (m Method[P, R]) HandleInOrder(peer *Peer, begin func(context.Context, P) (finish func() R)) {
	peer.mu.Lock()
	defer peer.mu.Unlock()
	peer.inOrder[string(m)] = func(ctx context.Context, raw json.RawMessage) func() (any, error) {
		params, err := m.decode(raw)
		if err != nil {
			return func() (any, error) { return nil, err }
		}
		finish := begin(ctx, params)
		return func() (any, error) { return finish(), nil }
	}
}

func (m Method[P, R]) decode(raw json.RawMessage) (params P, _ error) {
	if len(raw) > 0 {
		if err := json.Unmarshal(raw, &params); err != nil {
			return params, Errorf(CodeBadRequest, "The parameters of %s are malformed: %v.", string(m), err)
		}
	}
	return params, nil
}

// On adds a handler that has no result and cannot fail.
func (m Method[P, R]) On(routes Routes, handle func(P)) {
	m.Handle(routes, func(_ context.Context, params P) (result R, _ error) {
		handle(params)
		return result, nil
	})
}

// Role fixes which methods a connection may call.
type Role string

const (
	RoleSession Role = "session"
	RoleHost    Role = "host"
	RoleControl Role = "control"
)

// Hello is the first request on every connection to the bridge.
type Hello struct {
	Protocol int           `json:"protocol"`
	Version  string        `json:"version"`
	Role     Role          `json:"role"`
	Session  *SessionHello `json:"session,omitempty"`
	Host     *HostHello    `json:"host,omitempty"`
	// Command marks a control connection from the command line.
	Command bool `json:"command,omitempty"`
}

// HostHello is what the native host could learn about the browser that started it.
type HostHello struct {
	Executable string `json:"executable,omitempty"`
	DataDir    string `json:"dataDir,omitempty"`
}

// Welcome answers a Hello.
type Welcome struct {
	Protocol int    `json:"protocol"`
	Version  string `json:"version"`
}

// Cancellation says that the answer to a request is no longer wanted.
type Cancellation struct {
	ID uint64 `json:"id"`
}

var (
	Greet  = Method[Hello, Welcome]("hello")
	Cancel = Method[Cancellation, None]("cancel")
	Ping   = Method[None, None]("ping")
)
