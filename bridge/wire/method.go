package wire

import (
	"context"
	"encoding/json"
)

// Method is a method's name, tied to the types of its parameters and its result.
type Method[P, R any] string

var readOnly = map[string]bool{}

// ReadOnly declares a method that gives a page no input. Any other can be sent to a tab only by a step.
func ReadOnly[P, R any](name string) Method[P, R] {
	readOnly[name] = true
	return Method[P, R](name)
}

// IsReadOnly reports whether a method was declared with ReadOnly.
func IsReadOnly(name string) bool { return readOnly[name] }

// Call sends a request and waits for its answer.
func (m Method[P, R]) Call(ctx context.Context, peer *Peer, params P) (result R, err error) {
	err = peer.call(ctx, string(m), params, &result)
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
		var params P
		if err := decodeParams(string(m), raw, &params); err != nil {
			return nil, err
		}
		return handle(ctx, params)
	}
}

// On adds a handler that has no result and cannot fail.
func (m Method[P, R]) On(routes Routes, handle func(P)) {
	m.Handle(routes, func(_ context.Context, params P) (result R, _ error) {
		handle(params)
		return result, nil
	})
}

// HandleInOrder serves a method whose requests must keep their order. begin runs on the reading goroutine, so it must
// not wait. The function that it returns runs on a goroutine of its own.
func HandleInOrder[P, R any](peer *Peer, method Method[P, R], begin func(context.Context, P) (finish func() R)) {
	peer.mu.Lock()
	defer peer.mu.Unlock()
	peer.inOrder[string(method)] = func(ctx context.Context, raw json.RawMessage) func() (any, error) {
		var params P
		if err := decodeParams(string(method), raw, &params); err != nil {
			return func() (any, error) { return nil, err }
		}
		finish := begin(ctx, params)
		return func() (any, error) { return finish(), nil }
	}
}

func decodeParams(method string, raw json.RawMessage, params any) error {
	if len(raw) > 0 {
		if err := json.Unmarshal(raw, params); err != nil {
			return Errorf(CodeBadRequest, "The parameters of %s are malformed: %v.", method, err)
		}
	}
	return nil
}
