package action

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"pillion/bridge/internal/calllog"
	"pillion/bridge/internal/reply"
	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/internal/tab/refs"
	"pillion/bridge/wire"
)

// harmless lists the requests that give a page no input. A Driver sends no other outside a step.
var harmless = []string{
	string(wire.AttachTab), string(wire.ListFrames), string(wire.PageArrive),
	string(wire.PageDescribe), string(wire.PageRead), string(wire.PageReadText), string(wire.PageFind), string(wire.PageLocate),
	string(wire.PageAwait), string(wire.PageWatch), string(wire.PageHovered), string(wire.PageFrame), string(wire.PageTyped),
	string(wire.PageSettle), string(wire.PageAnnounce), string(wire.PageFrameOf), string(wire.PageRecall),
	string(wire.PageExposure), string(wire.PagePainted), string(wire.PageEcho), string(wire.PageRest),
	string(wire.PageMask), string(wire.PageFraming), string(wire.PageSpread), string(wire.PageTable), string(wire.FindMaps), string(wire.ReadMap),
	string(wire.ReadStyles), string(wire.PageBox), string(wire.LoadAxe), string(wire.PageAudit), string(wire.PageVitals),
	string(wire.ReadCookies), string(wire.PageStorage), string(wire.PageExpectedText), string(wire.PageRelocate),
	"Page.getLayoutMetrics", "Page.captureScreenshot", "Page.printToPDF", "Page.getNavigationHistory", "Network.getResponseBody",
}

// sending says how to wait for a request's answer.
type sending struct {
	limit time.Duration
	// grace is how long a stopped call waits to hear whether the request was carried out.
	grace time.Duration
	// regardless is for requests that work in spite of a dialog, a crash or a stuck script, and tell nothing of the page.
	regardless bool
	// blind is for others that tell nothing of the page, so that even a closed one can be left.
	blind bool
	// work names a request that can take long in a page that is well, such as "The screenshot".
	work string
}

var errTimedOut = errors.New("timed out")

// exchange is the one way from a Driver to the worker. It gives up at once when no answer can come.
func (d *Driver) exchange(ctx context.Context, how sending, request browser.Envelope) (browser.Delivery, error) {
	names := namesOf(request)
	if at := slices.IndexFunc(names, func(name string) bool { return !slices.Contains(harmless, name) }); at >= 0 && !d.inStep.Load() {
		return browser.NotSent, wire.Errorf(wire.CodeInternal, "Pillion has a bug: it tried %s outside a step, so that was refused.", names[at])
	}
	ctx, interrupt := context.WithCancelCause(ctx)
	defer interrupt(nil)
	timer := time.AfterFunc(how.limit, func() { interrupt(errTimedOut) })
	defer timer.Stop()
	if !how.regardless {
		if err := d.unusable(d.Tab.State()); err != nil {
			return browser.NotSent, err
		}
		go func() {
			if state, err := d.Tab.Await(ctx, func(s browser.State) bool { return d.unusable(s) != nil }); err == nil {
				interrupt(d.unusable(state))
			}
		}()
	}
	endStage := calllog.Stage(ctx, names[len(names)-1])
	delivery, err := d.lease.Send(ctx, request, how.grace)
	endStage()
	switch page, isPage := request.Params.(wire.PageRequest); {
	case errors.Is(err, errTimedOut) && how.regardless:
		err = wire.Errorf(wire.CodeTimeout, "Tab %d does not respond. Close it, and open another.", d.Tab.ID)
	case errors.Is(err, errTimedOut) && d.Tab.State().Frozen:
		err = d.frozenError()
	case errors.Is(err, errTimedOut) && how.work != "":
		err = wire.Errorf(wire.CodeTimeout, "%s did not come within %.0f s. Try again, or ask for a smaller part of the page.", how.work, how.limit.Seconds())
	case errors.Is(err, errTimedOut):
		// One stuck frame does not make a stuck page.
		if !isPage || page.Frame == 0 {
			d.stuck.Store(true)
		}
		err = wire.Errorf(wire.CodeTimeout, "The page in tab %d does not respond after %.0f s: its script is stuck or very busy. Wait, navigate to stop the script, or close the tab.", d.Tab.ID, how.limit.Seconds())
	case wire.CodeOf(err) == wire.CodeNoTab:
		err = d.Tab.State().WhyGone()
	}
	return delivery, err
}

// namesOf gives the methods that a request carries.
func namesOf(request browser.Envelope) (names []string) {
	switch params := request.Params.(type) {
	case wire.PageRequest:
		return []string{params.Method}
	case wire.Commands:
		for _, command := range params.Commands {
			names = append(names, command.Method)
		}
		return names
	}
	return []string{request.Method}
}

// exchangeIfOpen is exchange for a page that must be open to the session, both before the request and after it.
// A request that tells nothing of the page is spared that.
func (d *Driver) exchangeIfOpen(ctx context.Context, how sending, request browser.Envelope) (browser.Delivery, error) {
	if how.blind || how.regardless {
		return d.exchange(ctx, how, request)
	}
	if err := d.checkRead(ctx); err != nil {
		return browser.NotSent, err
	}
	delivery, err := d.exchange(ctx, how, request)
	return delivery, cmp.Or(d.checkRead(ctx), err)
}

// callWorker is exchangeIfOpen with a method's types. An error leaves nothing of the result.
func callWorker[P, R any](ctx context.Context, d *Driver, how sending, method wire.Method[P, R], params P) (none R, _ browser.Delivery, _ error) {
	var result R
	delivery, err := d.exchangeIfOpen(ctx, how, browser.Envelope{Method: string(method), Params: params, Result: &result})
	if err != nil {
		return none, delivery, err
	}
	return result, delivery, nil
}

// request is callWorker for a request whose delivery does not matter.
func request[P, R any](ctx context.Context, d *Driver, limit time.Duration, method wire.Method[P, R], params P) (R, error) {
	result, _, err := callWorker(ctx, d, sending{limit: limit}, method, params)
	return result, err
}

// pageAnswer is a wire.PageAnswer whose result is decoded in the same pass, into what Result points at.
type pageAnswer struct {
	Document, Origin string
	Result           any
}

func (d *Driver) pageRequest(doc *refs.Document, method string, params any) wire.PageRequest {
	call := wire.PageRequest{Tab: d.Tab.ID, Method: method, Params: params, Lease: d.lease.Carried()}
	if doc != nil {
		call.Frame, call.Document = doc.Frame, doc.Name
	}
	return call
}

// exchangeWithPage runs a page method in a document. With none, it asks whichever is in the top frame, and says which that was.
func (d *Driver) exchangeWithPage(ctx context.Context, doc *refs.Document, how sending, request browser.Envelope) (*refs.Document, browser.Delivery, error) {
	if err := d.checkFrame(ctx, doc, request.Method == string(wire.PageActionability)); err != nil {
		return doc, browser.NotSent, err
	}
	answer := pageAnswer{Result: request.Result}
	delivery, err := d.exchangeIfOpen(ctx, how, browser.Envelope{
		Method: string(wire.CallPage), Params: d.pageRequest(doc, request.Method, request.Params), Result: &answer,
	})
	if wire.CodeOf(err) == wire.CodeBadFrame {
		// Only this answer is bad, not the link.
		return doc, delivery, wire.Errorf(wire.CodeInternal, "%s failed. %v", request.Method, err)
	} else if err != nil {
		return doc, delivery, d.explainAccess(err)
	}
	// The tab's address can lag behind its document, but the origin is that of the one that answered.
	if origin := webOrigin(answer.Origin); !how.blind && !d.guard.CanRead(origin) {
		if err := d.guard.CheckRead(ctx, origin); err != nil {
			return doc, delivery, err
		}
	}
	if doc == nil {
		doc = d.notes.Refs.Page(answer.Document)
	}
	return doc, delivery, nil
}

// callPage is exchangeWithPage with a method's types. An error leaves nothing of the result.
func callPage[P, R any](ctx context.Context, d *Driver, doc *refs.Document, how sending, method wire.Method[P, R], params P) (none R, _ *refs.Document, _ browser.Delivery, _ error) {
	var result R
	doc, delivery, err := d.exchangeWithPage(ctx, doc, how, browser.Envelope{Method: string(method), Params: params, Result: &result})
	if err != nil {
		return none, doc, delivery, err
	}
	return result, doc, delivery, nil
}

// ask is callPage for a request whose delivery does not matter.
func ask[P, R any](ctx context.Context, d *Driver, doc *refs.Document, method wire.Method[P, R], params P) (R, *refs.Document, error) {
	return askWithin(ctx, d, doc, answerLimit, method, params)
}

func askWithin[P, R any](ctx context.Context, d *Driver, doc *refs.Document, limit time.Duration, method wire.Method[P, R], params P) (R, *refs.Document, error) {
	result, doc, _, err := callPage(ctx, d, doc, sending{limit: limit}, method, params)
	return result, doc, err
}

// look is ask for a method that changes nothing, and so can be asked again of a page that was just replaced.
func look[P, R any](ctx context.Context, d *Driver, method wire.Method[P, R], params P) (result R, doc *refs.Document, err error) {
	for range 3 {
		if result, doc, err = ask(ctx, d, nil, method, params); !isReplaced(err) {
			return result, doc, err
		}
		if _, err := d.await(ctx, readyTimeout, func(s browser.State) bool { return !s.Load.Pending }); err != nil {
			return result, doc, err
		}
	}
	return result, doc, wire.Errorf(wire.CodeNavigated, "The page keeps navigating. Wait a moment, then try again.")
}

func isReplaced(err error) bool {
	return wire.CodeOf(err) == wire.CodeNavigated || wire.CodeOf(err) == wire.CodeStale
}

func (d *Driver) explainAccess(err error) error {
	if wire.CodeOf(err) != wire.CodeNoAccess {
		return err
	}
	switch state := d.Tab.State(); {
	case state.Load.ErrorPage:
		return wire.Errorf(wire.CodeNoAccess, "Tab %d shows the browser's error page (%s). Navigate again, or somewhere else.", d.Tab.ID, state.Load.Error)
	case state.URL == browser.BlankURL:
		return wire.Errorf(wire.CodeNoAccess, "Tab %d is empty. Navigate to a page first.", d.Tab.ID)
	default:
		return wire.Errorf(wire.CodeNoAccess, "The browser lets no extension into %s (%s). Navigate to an ordinary web page, or take a screenshot.", reply.URL(state.URL), reply.Quote(reply.Cut(err.Error(), 200)))
	}
}

// send runs protocol commands whose delivery does not matter, arming the tab if need be.
func (d *Driver) send(ctx context.Context, commands ...wire.Command) ([]json.RawMessage, error) {
	return request(ctx, d, answerLimit, wire.SendCommands, d.commands(commands...))
}

// sendSlow is send for work that may take long, or never end, through no fault of the page's.
func (d *Driver) sendSlow(ctx context.Context, work string, limit time.Duration, commands ...wire.Command) ([]json.RawMessage, error) {
	results, _, err := callWorker(ctx, d, sending{limit: limit, work: work}, wire.SendCommands, d.commands(commands...))
	return results, needsDebugger(err, work)
}

func (d *Driver) commands(commands ...wire.Command) wire.Commands {
	return wire.Commands{Tab: d.Tab.ID, Commands: commands, Lease: d.lease.Carried()}
}

type fields = map[string]any

func command(method string, params fields) wire.Command {
	if params == nil {
		return wire.Command{Method: method}
	}
	return wire.Command{Method: method, Params: params}
}

// needsDebugger words the failure of work that has no other way.
func needsDebugger(err error, work string) error {
	if wire.CodeOf(err) == wire.CodeDebugger {
		return wire.Errorf(wire.CodeDebugger, "%s needs the debugger, which cannot be used in this tab: %v. Reading, clicking and filling still work; or ask the person to turn that off for this site.", work, err)
	}
	return err
}
