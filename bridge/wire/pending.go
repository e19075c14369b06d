package wire

import "context"

// pending is a Pending without the type of its result.
type pending struct {
	peer    *Peer
	method  string
	id      uint64
	answers chan Message
}

func (p *Peer) call(ctx context.Context, method string, params, result any) error {
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	sent, err := p.start(method, params)
	if err != nil {
		return err
	}
	defer sent.cancel()
	_, err = sent.wait(ctx, result)
	return err
}

func (p *Peer) start(method string, params any) (*pending, error) {
	sent := &pending{peer: p, method: method, answers: make(chan Message, 1)}
	p.mu.Lock()
	p.lastID++
	sent.id = p.lastID
	p.waiting[sent.id] = sent.answers
	p.mu.Unlock()
	if err := p.send(sent.id, method, params); err != nil {
		sent.cancel()
		return nil, err
	}
	return sent, nil
}

func (p *pending) wait(ctx context.Context, result any) (answered bool, err error) {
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
		if err := p.peer.Unmarshal(answer.Result, result); err != nil {
			return true, Errorf(CodeBadFrame, "The answer to %s is malformed: %v.", p.method, err)
		}
	}
	return true, nil
}

func (p *pending) cancel() {
	p.peer.mu.Lock()
	_, waiting := p.peer.waiting[p.id]
	delete(p.peer.waiting, p.id)
	p.peer.mu.Unlock()
	if waiting {
		_ = Cancel.Notify(p.peer, Cancellation{ID: p.id}) // A closed link has cancelled it already.
	}
}
