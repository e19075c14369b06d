package wire

import (
	"context"
	"encoding/json"
)

// The tray holds a copy of each generic function here for every method, and that is memory. So they do only what needs
// the types, and those with closures are not inlined, which would copy them again.

// Method is a method's name, tied to the types of its parameters and its result.
type Method[P, R any] string

// Call sends a request and waits for its answer.
func (m Method[P, R]) Call(ctx context.Context, peer *Peer, params P) (result R, err error) {
	err = peer.call(ctx, string(m), params, &result)
	return result, err
}

// Start sends a request without waiting for its answer. After an error, nothing was sent.
func (m Method[P, R]) Start(peer *Peer, params P) (*Pending[R], error) {
	sent, err := peer.start(string(m), params)
	return (*Pending[R])(sent), err
}

// Notify sends a message that gets no answer.
func (m Method[P, R]) Notify(peer *Peer, params P) error {
	return peer.send(0, string(m), params)
}

// Pending is a request that has been sent. Call Cancel on one whose answer is no longer wanted.
type Pending[R any] pending

// Wait waits for the answer. If answered is false, err says why none has come, and Wait may be called again.
func (p *Pending[R]) Wait(ctx context.Context) (result R, answered bool, err error) {
	answered, err = (*pending)(p).wait(ctx, &result)
	return result, answered, err
}

// Cancel tells the other end that the answer is not wanted. After the answer, it does nothing.
func (p *Pending[R]) Cancel() { (*pending)(p).cancel() }

// Handler serves one method.
type Handler func(ctx context.Context, params json.RawMessage) (any, error)

// Routes are the methods that a peer serves.
type Routes map[string]Handler

// Handle adds a method to routes. Each request runs on a goroutine of its own.
// Notifications run in order on the reading goroutine, so their handlers must not wait for the peer.
//
//go:noinline
func (m Method[P, R]) Handle(routes Routes, handle func(context.Context, P) (R, error)) {
	routes[string(m)] = func(ctx context.Context, raw json.RawMessage) (any, error) {
		var params P
		if err := decodeParams(string(m), raw, &params); err != nil {
			return nil, err
		}
		return handle(ctx, params)
	}
}

// HandleInOrder serves a method whose requests must keep their order. begin runs on the reading goroutine, so it must
// not wait. The function that it returns runs on a goroutine of its own.
//
//go:noinline
func (m Method[P, R]) HandleInOrder(peer *Peer, begin func(context.Context, P) (finish func() R)) {
	peer.handleInOrder(string(m), func(ctx context.Context, raw json.RawMessage) (func() (any, error), error) {
		var params P
		if err := decodeParams(string(m), raw, &params); err != nil {
			return nil, err
		}
		finish := begin(ctx, params)
		return func() (any, error) { return finish(), nil }, nil
	})
}

// On adds a handler that has no result and cannot fail.
//
//go:noinline
func (m Method[P, R]) On(routes Routes, handle func(P)) {
	m.Handle(routes, func(_ context.Context, params P) (result R, _ error) {
		handle(params)
		return result, nil
	})
}

func (p *Peer) handleInOrder(method string, begin func(context.Context, json.RawMessage) (func() (any, error), error)) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.inOrder[method] = func(ctx context.Context, raw json.RawMessage) func() (any, error) {
		finish, err := begin(ctx, raw)
		if err != nil {
			return func() (any, error) { return nil, err }
		}
		return finish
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
