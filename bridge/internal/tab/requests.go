package tab

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"pillion/bridge/internal/calllog"
	"pillion/bridge/internal/reply"
	"pillion/bridge/internal/reply/cause"
	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/internal/tab/refs"
	"pillion/bridge/wire"
)

// Options say how to wait for a request's answer.
type Options struct {
	Timeout time.Duration
	// Grace is how long a stopped call waits to hear whether the request was carried out.
	Grace time.Duration
	// IgnoreDialog is for requests that work in spite of a dialog, a crash or a stuck script, and tell nothing of the page.
	IgnoreDialog bool
	// SkipPolicy is for others that tell nothing of the page, so that even a closed one can be left.
	SkipPolicy bool
	// Work names a request that can take long in a page that is well, such as "The screenshot".
	Work string
}

var errTimedOut = errors.New("timed out")

// exchange is the one way from a View to the worker. It gives up at once when no answer can come.
func (v *View) exchange(ctx context.Context, how Options, request browser.Envelope) (browser.Delivery, error) {
	name, isReadOnly := methodOf(request)
	if !isReadOnly && !v.inStep.Load() {
		return browser.NotSent, wire.Errorf(wire.CodeInternal, "Pillion has a bug: it tried %s outside a step, so that was refused.", name)
	}
	ctx, interrupt := context.WithCancelCause(ctx)
	defer interrupt(nil)
	timer := time.AfterFunc(how.Timeout, func() { interrupt(errTimedOut) })
	defer timer.Stop()
	if !how.IgnoreDialog {
		if err := v.Unusable(v.Tab.State()); err != nil {
			return browser.NotSent, err
		}
		go func() {
			if state, err := v.Tab.Await(ctx, func(s browser.State) bool { return v.Unusable(s) != nil }); err == nil {
				interrupt(v.Unusable(state))
			}
		}()
	}
	endStage := calllog.Stage(ctx, name)
	delivery, err := v.Lease.Send(ctx, request, how.Grace)
	endStage()
	switch page, isPage := request.Params.(wire.PageRequest); {
	case errors.Is(err, errTimedOut) && how.IgnoreDialog:
		err = cause.TabStuck(v.Tab.ID)
	case errors.Is(err, errTimedOut) && v.Tab.State().Frozen:
		// A tab also counts as frozen for a moment when its last page is cached, so only silence tells.
		err = cause.Frozen(v.Tab.ID)
	case errors.Is(err, errTimedOut) && how.Work != "":
		err = cause.TooSlow(how.Work, how.Timeout.Seconds())
	case errors.Is(err, errTimedOut):
		// One stuck frame does not make a stuck page.
		if !isPage || page.Frame == 0 {
			v.Stuck.Store(true)
		}
		err = cause.PageStuck(v.Tab.ID, how.Timeout.Seconds())
	case wire.CodeOf(err) == wire.CodeNoTab:
		err = v.Tab.State().WhyGone()
	}
	return delivery, err
}

// methodOf names the method that a request carries, or the last of several, and says whether all are read-only.
func methodOf(request browser.Envelope) (name string, isReadOnly bool) {
	switch params := request.Params.(type) {
	case wire.PageRequest:
		return params.Method, wire.IsReadOnly(params.Method)
	case wire.Commands:
		return params.Commands[len(params.Commands)-1].Method, !slices.ContainsFunc(params.Commands, func(c wire.Command) bool { return !c.ReadOnly })
	}
	return request.Method, wire.IsReadOnly(request.Method)
}

// exchangeIfOpen is exchange for a page that must be open to the session, both before the request and after it.
// A request that tells nothing of the page is spared that.
func (v *View) exchangeIfOpen(ctx context.Context, how Options, request browser.Envelope) (browser.Delivery, error) {
	if how.SkipPolicy || how.IgnoreDialog {
		return v.exchange(ctx, how, request)
	}
	if err := v.CheckRead(ctx); err != nil {
		return browser.NotSent, err
	}
	delivery, err := v.exchange(ctx, how, request)
	return delivery, cmp.Or(v.CheckRead(ctx), err)
}

// SendToWorker is exchangeIfOpen with a method's types. An error leaves nothing of the result.
func SendToWorker[P, R any](ctx context.Context, v *View, how Options, method wire.Method[P, R], params P) (none R, _ browser.Delivery, _ error) {
	var result R
	delivery, err := v.exchangeIfOpen(ctx, how, browser.Envelope{Method: string(method), Params: params, Result: &result})
	if err != nil {
		return none, delivery, err
	}
	return result, delivery, nil
}

// CallWorker is SendToWorker for a request whose delivery does not matter.
func CallWorker[P, R any](ctx context.Context, v *View, limit time.Duration, method wire.Method[P, R], params P) (R, error) {
	result, _, err := SendToWorker(ctx, v, Options{Timeout: limit}, method, params)
	return result, err
}

// pageAnswer is a wire.PageAnswer whose result is decoded in the same pass, into what Result points at.
type pageAnswer struct {
	Document, Origin string
	Result           any
	SignedIn         bool
}

func (v *View) pageRequest(doc *refs.Document, method string, params any) wire.PageRequest {
	call := wire.PageRequest{Tab: v.Tab.ID, Method: method, Params: params, Lease: v.Lease.Carried()}
	if doc != nil {
		call.Frame, call.Document = doc.Frame, doc.Name
	}
	return call
}

// exchangeWithPage runs a page method in a document. With none, it asks whichever is in the top frame, and says which that was.
func (v *View) exchangeWithPage(ctx context.Context, doc *refs.Document, how Options, request browser.Envelope) (*refs.Document, browser.Delivery, error) {
	if err := v.CheckFrame(ctx, doc, request.Method == string(wire.PageActionability)); err != nil {
		return doc, browser.NotSent, err
	}
	answer := pageAnswer{Result: request.Result}
	readable, isReadable := request.Result.(wire.Readable)
	params, asked := v.pageRequest(doc, request.Method, request.Params), v.AddressesOf(doc)
	params.AskSignedIn = isReadable && !v.Guard.IsSignedIn(asked)
	delivery, err := v.exchangeIfOpen(ctx, how, browser.Envelope{Method: string(wire.CallPage), Params: params, Result: &answer})
	if wire.CodeOf(err) == wire.CodeBadFrame {
		// Only this answer is bad, not the link.
		return doc, delivery, wire.Errorf(wire.CodeInternal, "%s failed. %v", request.Method, err)
	} else if err != nil {
		return doc, delivery, v.explainAccess(err)
	}
	// The tab's address can lag behind its document, but the origin is that of the one that answered.
	if origin := WebOrigin(answer.Origin); !how.SkipPolicy && !v.Guard.CanRead(origin) {
		if err := v.Guard.CheckRead(ctx, origin); err != nil {
			return doc, delivery, err
		}
	}
	if isReadable {
		v.Guard.NotePage(append([]string{answer.Origin}, asked...), readable.PageWords(), answer.SignedIn)
	}
	if doc == nil {
		doc = v.Notes.Refs.Page(answer.Document)
	}
	return doc, delivery, nil
}

// SendToPage is exchangeWithPage with a method's types. An error leaves nothing of the result.
func SendToPage[P, R any](ctx context.Context, v *View, doc *refs.Document, how Options, method wire.Method[P, R], params P) (none R, _ *refs.Document, _ browser.Delivery, _ error) {
	var result R
	doc, delivery, err := v.exchangeWithPage(ctx, doc, how, browser.Envelope{Method: string(method), Params: params, Result: &result})
	if err != nil {
		return none, doc, delivery, err
	}
	return result, doc, delivery, nil
}

// CallPage is SendToPage for a request whose delivery does not matter.
func CallPage[P, R any](ctx context.Context, v *View, doc *refs.Document, method wire.Method[P, R], params P) (R, *refs.Document, error) {
	return CallPageWithin(ctx, v, doc, AnswerTimeout, method, params)
}

func CallPageWithin[P, R any](ctx context.Context, v *View, doc *refs.Document, limit time.Duration, method wire.Method[P, R], params P) (R, *refs.Document, error) {
	result, doc, _, err := SendToPage(ctx, v, doc, Options{Timeout: limit}, method, params)
	return result, doc, err
}

// CallTop is CallPage for a method that changes nothing, and so can be asked again of a page that was just replaced.
func CallTop[P, R any](ctx context.Context, v *View, method wire.Method[P, R], params P) (result R, doc *refs.Document, err error) {
	for range 3 {
		if result, doc, err = CallPage(ctx, v, nil, method, params); !IsReplaced(err) {
			return result, doc, err
		}
		if _, err := v.Await(ctx, ReadyTimeout, func(s browser.State) bool { return !s.Load.Pending }); err != nil {
			return result, doc, err
		}
	}
	return result, doc, cause.KeepsNavigating
}

func IsReplaced(err error) bool {
	return wire.CodeOf(err) == wire.CodeNavigated || wire.CodeOf(err) == wire.CodeStale
}

func (v *View) explainAccess(err error) error {
	if wire.CodeOf(err) != wire.CodeNoAccess {
		return err
	}
	switch state := v.Tab.State(); {
	case state.Load.ErrorPage:
		return cause.ErrorPage(v.Tab.ID, state.Load.Error)
	case state.URL == browser.BlankURL:
		return cause.EmptyTab(v.Tab.ID)
	default:
		return cause.NoScripts(reply.URL(state.URL), reply.Quote(reply.Cut(err.Error(), 200)))
	}
}

// Send runs protocol commands whose delivery does not matter, attaching the debugger if need be.
func (v *View) Send(ctx context.Context, commands ...wire.Command) ([]json.RawMessage, error) {
	return CallWorker(ctx, v, AnswerTimeout, wire.SendCommands, v.Commands(commands...))
}

// SendSlow is Send for work that may take long, or never end, through no fault of the page's.
func (v *View) SendSlow(ctx context.Context, work string, limit time.Duration, commands ...wire.Command) ([]json.RawMessage, error) {
	results, _, err := SendToWorker(ctx, v, Options{Timeout: limit, Work: work}, wire.SendCommands, v.Commands(commands...))
	return results, NeedsDebugger(err, work)
}

func (v *View) Commands(commands ...wire.Command) wire.Commands {
	return wire.Commands{Tab: v.Tab.ID, Commands: commands, Lease: v.Lease.Carried()}
}

// Fields are the parameters of a protocol command.
type Fields = map[string]any

// Command makes a protocol command that only a step can send.
func Command(method string, params Fields) wire.Command {
	if params == nil {
		return wire.Command{Method: method}
	}
	return wire.Command{Method: method, Params: params}
}

// ReadCommand makes one that gives the page no input.
func ReadCommand(method string, params Fields) wire.Command {
	made := Command(method, params)
	made.ReadOnly = true
	return made
}

// NeedsDebugger words the failure of work that has no other way.
func NeedsDebugger(err error, work string) error {
	if wire.CodeOf(err) == wire.CodeDebugger {
		return cause.NeedsDebugger(work, err)
	}
	return err
}
