package wire

import "context"

// Pending is a request that has been sent. Call Cancel on one whose answer is no longer wanted.
type Pending[R any] struct {
	peer    *Peer
	method  string
	id      uint64
	answers chan Message
}

// Start sends a request without waiting for its answer. After an error, nothing was sent.
func (m Method[P, R]) Start(peer *Peer, params P) (*Pending[R], error) {
	pending := &Pending[R]{peer: peer, method: string(m), answers: make(chan Message, 1)}
	peer.mu.Lock()
	peer.lastID++
	pending.id = peer.lastID
	peer.waiting[pending.id] = pending.answers
	peer.mu.Unlock()
	if err := peer.send(pending.id, pending.method, params); err != nil {
		pending.Cancel()
		return nil, err
	}
	return pending, nil
}

// Wait waits for the answer. If answered is false, err says why none has come, and Wait may be called again.
func (p *Pending[R]) Wait(ctx context.Context) (result R, answered bool, err error) {
	var answer Message
	select {
	case answer = <-p.answers:
	case <-ctx.Done():
		return result, false, context.Cause(ctx)
	case <-p.peer.Done():
		select {
		case answer = <-p.answers:
		default:
			return result, false, context.Cause(p.peer.life)
		}
	}
	if answer.Error != nil {
		return result, true, answer.Error
	}
	if len(answer.Result) > 0 {
		if err := p.peer.Unmarshal(answer.Result, &result); err != nil {
			return result, true, Errorf(CodeBadFrame, "The answer to %s is malformed: %v.", p.method, err)
		}
	}
	return result, true, nil
}

// Cancel tells the other end that the answer is not wanted. After the answer, it does nothing.
func (p *Pending[R]) Cancel() {
	p.peer.mu.Lock()
	_, waiting := p.peer.waiting[p.id]
	delete(p.peer.waiting, p.id)
	p.peer.mu.Unlock()
	if waiting {
		_ = Cancel.Notify(p.peer, Cancellation{ID: p.id}) // A closed link has cancelled it already.
	}
}
