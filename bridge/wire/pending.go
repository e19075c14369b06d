package wire

import (
	"context"
	"encoding/json"
)

// Pending is a request that has been sent. Call Cancel on one whose answer is no longer wanted.
type Pending struct {
	peer    *Peer
	method  string
	id      uint64
	answers chan Message
}

func (p *Peer) call(ctx context.Context, method string, params, result any) error {
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	sent, err := p.Start(method, params)
	if err != nil {
		return err
	}
	defer sent.Cancel()
	_, err = sent.Wait(ctx, result)
	return err
}

// Start sends a request without waiting for its answer. After an error, nothing was sent.
func (p *Peer) Start(method string, params any) (*Pending, error) {
	sent := &Pending{peer: p, method: method, answers: make(chan Message, 1)}
	p.mu.Lock()
	p.lastID++
	sent.id = p.lastID
	p.waiting[sent.id] = sent.answers
	p.mu.Unlock()
	if err := p.send(sent.id, method, params); err != nil {
		sent.Cancel()
		return nil, err
	}
	return sent, nil
}

// Wait decodes the answer into result. If answered is false, err says why none has come, and Wait may be called again.
func (p *Pending) Wait(ctx context.Context, result any) (answered bool, err error) {
	var answer Message
	select {
	case answer = <-p.answers:
	case <-ctx.Done():
		return false, context.Cause(ctx)
	case <-p.peer.Done():
		select {
		case answer = <-p.answers:
		default:
			return false, context.Cause(p.peer.life)
		}
	}
	if answer.Error != nil {
		return true, answer.Error
	}
	if len(answer.Result) > 0 {
		if err := json.Unmarshal(answer.Result, result); err != nil {
			return true, Errorf(CodeBadFrame, "The answer to %s is malformed: %v.", p.method, err)
		}
	}
	return true, nil
}

// Cancel tells the other end that the answer is not wanted. After the answer, it does nothing.
func (p *Pending) Cancel() {
	p.peer.mu.Lock()
	_, waiting := p.peer.waiting[p.id]
	delete(p.peer.waiting, p.id)
	p.peer.mu.Unlock()
	if waiting {
		_ = Cancel.Notify(p.peer, Cancellation{ID: p.id}) // A closed link has cancelled it already.
	}
}
