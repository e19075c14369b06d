package stub

import (
	"bytes"
	"context"
	"crypto/rand"
	"errors"
	"io"
	"sync"
	"sync/atomic"
	"time"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"

	"pillion/bridge/wire"
)

// The tray may need the client in the middle of a call: for the person's approval, or for its roots.
// An older client takes a request. A newer one must be answered "input required", and then sends the call again;
// the first call waits in the tray meanwhile, so none of its steps runs twice.

const (
	inputName = "pillion"
	// titledChoicesSince is the first version of MCP in which a form's choices have titles, and enumNames is legacy.
	titledChoicesSince = "2025-11-25"
)

type question struct {
	ctx     context.Context
	request mcp.InputRequest
	// answer is closed if the client cannot give one.
	answer chan mcp.InputResponses
}

// exchange is a call under way.
type exchange struct {
	questions chan *question
	progress  chan string
	result    chan wire.ToolResult
	cancel    context.CancelFunc
	waiting   *question
	// protocol is the version of MCP that the call came in.
	protocol string
}

type exchanges struct {
	count atomic.Uint64
	// running is by the call's number; parked, by the state that the client will repeat.
	running, parked sync.Map
}

func (e *exchanges) serve(routes wire.Routes) {
	wire.Elicit.Handle(routes, func(ctx context.Context, q wire.Question) (string, error) {
		answers, err := e.ask(ctx, q.Call, func(protocol string) mcp.InputRequest { return mcp.NewElicitationInputRequest(form(q, protocol)) })
		answer := server.ElicitationResponse(answers, inputName)
		if err != nil {
			return "", err
		}
		return choiceOf(answer)
	})
	wire.ReportProgress.On(routes, func(p wire.Progress) {
		if running, ok := e.running.Load(p.Call); ok {
			select {
			case running.(*exchange).progress <- p.Message:
			default: // The call is parked, or the last report is still on its way.
			}
		}
	})
	wire.ListRoots.Handle(routes, func(ctx context.Context, q wire.Question) (roots []string, _ error) {
		answers, err := e.ask(ctx, q.Call, func(string) mcp.InputRequest { return mcp.NewRootsInputRequest() })
		if answer := server.RootsResponse(answers, inputName); answer != nil {
			for _, root := range answer.Roots {
				roots = append(roots, root.URI)
			}
		}
		return roots, err
	})
}

// choiceOf returns "" for a refusal. A form that was dismissed, or accepted empty, says nothing either way.
func choiceOf(answer *mcp.ElicitationResult) (string, error) {
	if answer == nil {
		return "", errNoAnswer
	}
	content, _ := answer.Content.(map[string]any)
	choice, _ := content["choice"].(string)
	switch {
	case answer.Action == mcp.ElicitationResponseActionDecline:
		return "", nil
	case answer.Action == mcp.ElicitationResponseActionAccept && choice != "":
		return choice, nil
	}
	return "", errNoAnswer
}

// form has no default, which a client could send by itself.
func form(q wire.Question, protocol string) mcp.ElicitationParams {
	var ids, labels []string
	var titled []map[string]string
	for _, choice := range q.Choices {
		ids, labels = append(ids, choice.ID), append(labels, choice.Label)
		titled = append(titled, map[string]string{"const": choice.ID, "title": choice.Label})
	}
	field := map[string]any{"type": "string", "title": "Your answer"}
	if protocol >= titledChoicesSince {
		field["oneOf"] = titled
	} else {
		field["enum"], field["enumNames"] = ids, labels
	}
	schema := map[string]any{"type": "object", "properties": map[string]any{"choice": field}, "required": []string{"choice"}}
	return mcp.ElicitationParams{Message: q.Message, RequestedSchema: schema}
}

var errNoAnswer = errors.New("the client gave no answer")

func (e *exchanges) ask(ctx context.Context, call uint64, request func(protocol string) mcp.InputRequest) (mcp.InputResponses, error) {
	running, ok := e.running.Load(call)
	if !ok {
		return nil, errNoAnswer
	}
	q := &question{ctx, request(running.(*exchange).protocol), make(chan mcp.InputResponses, 1)}
	select {
	case running.(*exchange).questions <- q:
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	select {
	case answers, ok := <-q.answer:
		if !ok {
			return nil, errNoAnswer
		}
		return answers, nil
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

// converse runs a call, or goes on with one, until it has a result or needs the client's input.
func (l *Link) converse(ctx context.Context, request mcp.CallToolRequest, call wire.ToolCall) (wire.ToolResult, *mcp.CallToolResult) {
	e, can := &l.exchanges, capabilities(ctx, request)
	// A client that names only the URL mode takes no form.
	call.Elicits, call.HasRoots = can.Elicitation != nil && (can.Elicitation.Form != nil || can.Elicitation.URL == nil), can.Roots != nil
	var token mcp.ProgressToken
	if meta := request.Params.Meta; meta != nil {
		token = meta.ProgressToken
	}
	call.WantsProgress = token != nil
	var x *exchange
	if state := request.Params.RequestState; state != "" {
		turnOf(ctx).pass() // This call has been sent already.
		parked, ok := e.parked.LoadAndDelete(state)
		if !ok {
			return wire.ToolResult{IsError: true, Content: []wire.Content{{Text: "That answer is for no call that is waiting. Nothing was repeated; read the page, then try again."}}}, nil
		}
		x = parked.(*exchange)
		x.waiting.answer <- request.Params.InputResponses
	} else if call.Elicits || call.HasRoots || call.WantsProgress {
		x = l.start(turnOf(ctx), call, server.RequestProtocolVersion(ctx))
	} else {
		return l.Call(ctx, call), nil
	}
	defer context.AfterFunc(ctx, x.cancel)()
	for began := time.Now(); ; {
		select {
		case result := <-x.result:
			return result, nil
		case message := <-x.progress:
			if token != nil && ctx.Err() == nil {
				l.tellClient(mcp.MethodNotificationProgress, map[string]any{"progressToken": token, "progress": time.Since(began).Seconds(), "message": message})
			}
		case q := <-x.questions:
			if mcp.IsModernProtocol(server.RequestProtocolVersion(ctx)) {
				return wire.ToolResult{}, e.park(x, q)
			}
			go askDirectly(ctx, q)
		}
	}
}

func (l *Link) start(place *turn, call wire.ToolCall, protocol string) *exchange {
	ctx, cancel := context.WithCancel(context.WithValue(l.life, turnKey{}, place))
	x := &exchange{questions: make(chan *question), progress: make(chan string, 1), result: make(chan wire.ToolResult, 1), cancel: cancel, protocol: protocol}
	call.Number = l.exchanges.count.Add(1)
	l.exchanges.running.Store(call.Number, x)
	go func() {
		defer cancel()
		defer l.exchanges.running.Delete(call.Number)
		x.result <- l.Call(ctx, call)
	}()
	return x
}

func (e *exchanges) park(x *exchange, q *question) *mcp.CallToolResult {
	state := rand.Text()
	x.waiting = q
	e.parked.Store(state, x)
	result := server.NewInputRequestBuilder(state).ToolResult()
	result.InputRequests = mcp.InputRequests{inputName: q.request}
	return result
}

// askDirectly may outlast the call. It is the tray that withdraws a question.
func askDirectly(ctx context.Context, q *question) {
	defer close(q.answer)
	ctx, cancel := context.WithCancel(context.WithoutCancel(ctx))
	defer cancel()
	defer context.AfterFunc(q.ctx, cancel)()
	client := server.ServerFromContext(ctx)
	if q.request.Elicitation != nil {
		if answer, err := client.RequestElicitation(ctx, mcp.ElicitationRequest{Params: *q.request.Elicitation}); err == nil && answer != nil {
			q.answer <- mcp.InputResponses{inputName: mcp.NewElicitationInputResponse(*answer)}
		}
	} else if answer, err := client.RequestRoots(ctx, mcp.ListRootsRequest{}); err == nil && answer != nil {
		q.answer <- mcp.InputResponses{inputName: mcp.NewRootsInputResponse(*answer)}
	}
}

func capabilities(ctx context.Context, request mcp.CallToolRequest) (can mcp.ClientCapabilities) {
	if meta := request.Params.Meta; meta != nil {
		if given := meta.ClientCapabilities(); given != nil {
			return *given
		}
	}
	if session, ok := server.ClientSessionFromContext(ctx).(server.SessionWithClientInfo); ok {
		return session.GetClientCapabilities()
	}
	return can
}

// withRootsParams adds the empty params that mcp-go leaves out of a request for roots, and that the Go SDK insists on.
// Inside a string these quotes would be escaped, so no reply's text can match.
type withRootsParams struct{ io.Writer }

func (w withRootsParams) Write(line []byte) (int, error) {
	const bare, whole = `"` + inputName + `":{"method":"roots/list"}`, `"` + inputName + `":{"method":"roots/list","params":{}}`
	if len(line) > 4096 {
		return w.Writer.Write(line)
	}
	_, err := w.Writer.Write(bytes.Replace(line, []byte(bare), []byte(whole), 1))
	return len(line), err
}
