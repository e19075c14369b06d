package stub

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"strconv"
	"sync"
	"sync/atomic"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"
)

// stdio carries MCP messages to and from the client. mcp-go's own transport gives calls to a pool of workers, which
// loses their order and lets the calls that wait for one tab hold up all others.
type stdio struct {
	server  *server.MCPServer
	writing sync.Mutex
	out     io.Writer

	last     *turn
	handling sync.WaitGroup
	// running holds a context.CancelCauseFunc for each of the client's requests, by id.
	running sync.Map
	// asked holds a chan envelope for each request to the client, by id.
	asked  sync.Map
	lastID atomic.Int64
}

// envelope is what the transport needs to know of a message.
type envelope struct {
	ID     json.RawMessage
	Method mcp.MCPMethod
	Result json.RawMessage
	Error  *mcp.JSONRPCErrorDetails
}

// listen serves until in or caller ends.
func (s *stdio) listen(caller context.Context, in io.Reader) error {
	session := server.NewInProcessSessionWithHandlers("stdio", nil, s, s)
	if err := s.server.RegisterSession(caller, session); err != nil {
		return err
	}
	ctx, end := context.WithCancel(s.server.WithContext(caller, session))
	defer end()
	ended := make(chan error, 1)
	go func() {
		err := s.read(ctx, bufio.NewReader(in))
		end()
		s.handling.Wait()
		ended <- err
	}()
	for {
		select {
		case notification := <-session.ClientNotifications():
			s.write(notification)
		case err := <-ended:
			return err
		case <-caller.Done():
			return context.Cause(caller)
		}
	}
}

func (s *stdio) read(ctx context.Context, in *bufio.Reader) error {
	for {
		line, refusal, err := readLine(in)
		if refusal != nil {
			s.write(json.RawMessage(refusal))
		} else if len(bytes.TrimSpace(line)) > 0 {
			s.receive(ctx, line)
		}
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
	}
}

func (s *stdio) receive(ctx context.Context, line []byte) {
	var message envelope
	_ = json.Unmarshal(line, &message) // The server answers what is malformed.
	switch {
	case message.Method == "" && (message.Result != nil || message.Error != nil):
		if answer, ok := s.asked.LoadAndDelete(string(message.ID)); ok {
			answer.(chan envelope) <- message
		}
	case message.Method == mcp.MethodNotificationCancelled:
		var cancelled struct {
			Params struct{ RequestID json.RawMessage }
		}
		_ = json.Unmarshal(line, &cancelled) // With no id it cancels nothing.
		if cancel, ok := s.running.Load(string(cancelled.Params.RequestID)); ok {
			cancel.(context.CancelCauseFunc)(errWithdrawn)
		}
	case message.ID == nil:
		s.write(s.server.HandleMessage(ctx, line))
	default:
		s.start(ctx, message, line)
	}
}

// errWithdrawn ends a request that the client has cancelled, and that must get no answer.
var errWithdrawn = errors.New("cancelled by the client")

// start handles a request on a goroutine of its own.
func (s *stdio) start(ctx context.Context, message envelope, line []byte) {
	ctx, cancel := context.WithCancelCause(ctx)
	if message.Method == mcp.MethodToolsCall {
		s.last = s.last.next()
		ctx = context.WithValue(ctx, turnKey{}, s.last)
	}
	_, isDuplicate := s.running.LoadOrStore(string(message.ID), cancel)
	s.handling.Go(func() {
		defer cancel(nil)
		answer := s.server.HandleMessage(ctx, line)
		turnOf(ctx).pass()
		if !isDuplicate {
			s.running.Delete(string(message.ID))
		}
		if !errors.Is(context.Cause(ctx), errWithdrawn) {
			s.write(answer)
		}
	})
}

func (s *stdio) write(message any) {
	if message == nil {
		return
	}
	// In MCP, an id may be absent, but not null.
	if failed, isError := message.(mcp.JSONRPCError); isError && failed.ID.IsNil() {
		message = map[string]any{"jsonrpc": failed.JSONRPC, "error": failed.Error}
	}
	s.writing.Lock()
	defer s.writing.Unlock()
	_ = json.NewEncoder(s.out).Encode(message) // A client that has gone also ends the input.
}

func (s *stdio) notify(method mcp.MCPMethod, params any) {
	s.write(map[string]any{"jsonrpc": mcp.JSONRPC_VERSION, "method": method, "params": params})
}

// Elicit asks a client of the handshake era for the person's answer.
func (s *stdio) Elicit(ctx context.Context, request mcp.ElicitationRequest) (*mcp.ElicitationResult, error) {
	return askClient[mcp.ElicitationResult](ctx, s, mcp.MethodElicitationCreate, request.Params)
}

// ListRoots asks a client of the handshake era for its roots.
func (s *stdio) ListRoots(ctx context.Context, _ mcp.ListRootsRequest) (*mcp.ListRootsResult, error) {
	return askClient[mcp.ListRootsResult](ctx, s, mcp.MethodListRoots, struct{}{})
}

func askClient[R any](ctx context.Context, s *stdio, method mcp.MCPMethod, params any) (*R, error) {
	id, answers := strconv.FormatInt(s.lastID.Add(1), 10), make(chan envelope, 1)
	s.asked.Store(id, answers)
	defer s.asked.Delete(id)
	s.write(map[string]any{"jsonrpc": mcp.JSONRPC_VERSION, "id": json.Number(id), "method": method, "params": params})
	select {
	case answer := <-answers:
		if answer.Error != nil {
			return nil, errors.New(answer.Error.Message)
		}
		result := new(R)
		return result, json.Unmarshal(answer.Result, result)
	case <-ctx.Done():
		// Or else its form would stay up, for an answer that no longer counts.
		s.notify(mcp.MethodNotificationCancelled, map[string]any{"requestId": json.Number(id)})
		return nil, context.Cause(ctx)
	}
}
