package wire

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"io"
	"log/slog"
	"runtime/debug"
	"sync"
)

// outboxSize is how many messages may wait for a peer that has stopped reading before it is dropped.
const outboxSize = 1024

// starter begins a request on the reading goroutine, and returns the rest of its work.
type starter func(ctx context.Context, params json.RawMessage) (finish func() (any, error))

// Peer is one end of a link. Either end may send requests, and sending never blocks.
type Peer struct {
	conn   io.ReadWriteCloser
	outbox chan []byte
	life   context.Context
	end    context.CancelCauseFunc

	mu      sync.Mutex
	routes  Routes
	inOrder map[string]starter
	lastID  uint64
	waiting map[uint64]chan Message
	serving map[uint64]context.CancelCauseFunc
}

// NewPeer wraps conn. Nothing is read until Serve runs.
func NewPeer(conn io.ReadWriteCloser, routes Routes) *Peer {
	p := &Peer{
		conn: conn, routes: routes, outbox: make(chan []byte, outboxSize),
		inOrder: map[string]starter{}, waiting: map[uint64]chan Message{}, serving: map[uint64]context.CancelCauseFunc{},
	}
	p.life, p.end = context.WithCancelCause(context.Background())
	go p.write()
	return p
}

// SetRoutes replaces the methods that the peer serves.
func (p *Peer) SetRoutes(routes Routes) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.routes = routes
}

// Done is closed when the link has ended.
func (p *Peer) Done() <-chan struct{} { return p.life.Done() }

// Close ends the link.
func (p *Peer) Close() error {
	p.end(Errorf(CodeLinkLost, "The connection closed."))
	return p.conn.Close()
}

// Serve reads until the link ends, and returns why it did; nil means an orderly end.
func (p *Peer) Serve() error {
	defer p.Close()
	reader := bufio.NewReaderSize(p.conn, 16<<10)
	for {
		frame, err := ReadFrame(reader)
		if fault, ok := errors.AsType[*Error](err); ok {
			return p.refuse(fault)
		} else if err != nil {
			return nil
		}
		var message Message
		if err := json.Unmarshal(frame, &message); err != nil {
			return p.refuse(&Error{CodeBadFrame, "A message is malformed: " + err.Error() + "."})
		}
		switch {
		case message.Method != "":
			p.dispatch(message)
		case message.ID != 0:
			p.deliver(message)
		case message.Error != nil:
			p.end(message.Error)
			return message.Error
		default:
			return p.refuse(&Error{CodeBadFrame, "A message has neither a method nor an id."})
		}
	}
}

func (p *Peer) refuse(fault *Error) error {
	Refuse(p.conn, fault)
	return fault
}

// Refuse tells the other end why the link is about to close.
func Refuse(conn io.Writer, fault *Error) {
	frame, _ := json.Marshal(Message{Error: fault})
	_ = WriteFrame(conn, frame) // The link is ending either way.
}

func (p *Peer) write() {
	for {
		select {
		case frame := <-p.outbox:
			// The reader sees the broken link too, after any last words from the other end.
			_ = WriteFrame(p.conn, frame)
		case <-p.Done():
			return
		}
	}
}

func (p *Peer) enqueue(message any) error {
	frame, err := json.Marshal(message)
	switch {
	case err != nil:
		return err
	case len(frame) > MaxFrame:
		return tooLarge(int64(len(frame)))
	case p.life.Err() != nil:
		if cause := context.Cause(p.life); CodeOf(cause) != CodeLinkLost {
			return cause
		}
		return Errorf(CodeNotSent, "The connection is closed.")
	}
	select {
	case p.outbox <- frame:
		return nil
	default:
		_ = p.Close()
		return Errorf(CodeNotSent, "The other end stopped reading.")
	}
}

// outgoing is a Message whose payload is encoded in the same pass.
type outgoing struct {
	ID     uint64 `json:"id,omitempty"`
	Method string `json:"method,omitempty"`
	Params any    `json:"params,omitempty"`
	Result any    `json:"result,omitempty"`
	Error  *Error `json:"error,omitempty"`
}

func (p *Peer) send(id uint64, method string, params any) error {
	return p.enqueue(outgoing{ID: id, Method: method, Params: params})
}

func (p *Peer) deliver(answer Message) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if answers, ok := p.waiting[answer.ID]; ok {
		delete(p.waiting, answer.ID)
		answers <- answer
	}
}

func (p *Peer) dispatch(request Message) {
	if request.Method == string(Cancel) {
		var which Cancellation
		if json.Unmarshal(request.Params, &which) == nil {
			p.finish(which.ID)
		}
		return
	}
	if request.ID == 0 {
		// Unknown notifications come from newer peers, and are no fault.
		_, err := recovering(request.Method, func() (any, error) { return p.run(p.life, request) })
		if err != nil && CodeOf(err) != CodeUnknownMethod {
			slog.Warn("notification failed", "method", request.Method, "code", CodeOf(err))
		}
		return
	}
	ctx, cancel := context.WithCancelCause(p.life)
	p.mu.Lock()
	p.serving[request.ID] = cancel
	start := p.inOrder[request.Method]
	p.mu.Unlock()
	work := func() (any, error) { return p.run(ctx, request) }
	if start != nil {
		if _, err := recovering(request.Method, func() (any, error) { work = start(ctx, request.Params); return nil, nil }); err != nil {
			work = func() (any, error) { return nil, err }
		}
	}
	go func() {
		defer p.finish(request.ID)
		result, err := recovering(request.Method, work)
		if err == nil {
			err = p.enqueue(outgoing{ID: request.ID, Result: result})
		}
		if err != nil {
			_ = p.enqueue(outgoing{ID: request.ID, Error: &Error{CodeOf(err), err.Error()}})
		}
	}()
}

func (p *Peer) finish(id uint64) {
	p.mu.Lock()
	cancel := p.serving[id]
	delete(p.serving, id)
	p.mu.Unlock()
	if cancel != nil {
		cancel(Errorf(CodeCancelled, "The call was cancelled."))
	}
}

func (p *Peer) run(ctx context.Context, request Message) (any, error) {
	p.mu.Lock()
	handle := p.routes[request.Method]
	p.mu.Unlock()
	if handle == nil {
		return nil, Errorf(CodeUnknownMethod, "This connection has no method %.80q. Say hello first, with the role that has it, or update Pillion.", request.Method)
	}
	return handle(ctx, request.Params)
}

// recovering keeps one bad call from ending every session.
func recovering(method string, work func() (any, error)) (result any, err error) {
	defer func() {
		if recover() != nil {
			slog.Error("handler panicked", "method", method, "stack", string(debug.Stack()))
			err = Errorf(CodeInternal, "Pillion hit a bug while serving %s: outcome unknown. The tray's log has the details.", method)
		}
	}()
	return work()
}
