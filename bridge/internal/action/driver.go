// Package action operates one tab: it finds targets, checks them, sends input, waits, and learns what changed.
package action

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"sync/atomic"
	"time"

	"pillion/bridge/internal/browser"
	"pillion/bridge/internal/guard"
	"pillion/bridge/internal/reply"
	"pillion/bridge/wire"
)

const (
	// answerLimit is how long a page may take over a request, beyond any wait that was asked of it.
	answerLimit = 8 * time.Second
	// readyPatience is how long an element has to pass the checks before an action.
	readyPatience = 2 * time.Second
)

// watchNumbers start from the clock, so that a restarted tray repeats none.
var watchNumbers atomic.Int64

func init() { watchNumbers.Store(time.Now().UnixMilli() * 100) }

// Driver does one call's work in one tab. It holds the tab's turn until Close.
type Driver struct {
	Tab *browser.Tab
	// Trusted asks for real input in the next action, even in quiet mode.
	Trusted bool
	// Final says that the next action is the call's last, so that its wait can bring the changes too.
	Final bool
	// Pointer holds where the last action pressed, and where a drag ended.
	Pointer []wire.Point

	guard *guard.Call
	// permitted is set once the person has agreed to the step under way.
	permitted bool
	quiet     bool
	memo      *memo
	release   func()
	start     browser.State
	effects   effects
	stuck     atomic.Bool
}

// Open waits for the tab's turn.
func Open(ctx context.Context, tab *browser.Tab, mode wire.InputMode, guard *guard.Call) (*Driver, error) {
	release, err := tab.Take(ctx)
	if err != nil {
		return nil, err
	}
	d := &Driver{Tab: tab, guard: guard, quiet: mode == wire.InputQuiet, release: release, start: tab.State()}
	if tab.Memo == nil {
		tab.Memo = &memo{lastRef: d.start.LastRef, mustRecall: d.start.LastRef > 0}
	}
	d.memo = tab.Memo.(*memo)
	// What threw or failed before this call is in the logs, and is not its result.
	d.effects.events = slices.DeleteFunc(tab.Drain(), func(event browser.Event) bool {
		return event.Kind == browser.EventException || event.Kind == browser.EventFailedRequest
	})
	d.effects.watch = watchNumbers.Add(1)
	if d.start.Dialog != nil {
		// The action that opened the dialog goes on when it is answered.
		d.effects.watch, d.effects.watched = d.memo.watch, d.memo.watched
	}
	return d, nil
}

// Close gives the turn back.
func (d *Driver) Close() {
	d.memo.watch, d.memo.watched = d.effects.watch, d.effects.watched
	d.memo.stuck = d.memo.stuck || d.stuck.Load()
	d.saveRefs()
	d.release()
}

// ready checks that the page can be asked things, and arms the tab where the mode wants that.
func (d *Driver) ready(ctx context.Context) error {
	if err := d.obstruction(d.Tab.State()); err != nil {
		return err
	}
	if (!d.quiet || d.Trusted) && !d.start.Shared {
		if err := d.arm(ctx); wire.CodeOf(err) != wire.CodeDebugger && err != nil {
			return err
		}
	}
	// A navigation that a script or a timer began is usually about to commit.
	if d.Tab.State().Load.Pending {
		if _, err := d.await(ctx, time.Second, func(s browser.State) bool { return !s.Load.Pending }); err != nil {
			return err
		}
	}
	return d.recallRefs(ctx)
}

func (d *Driver) arm(ctx context.Context) error {
	if d.Tab.State().Armed {
		return nil
	}
	_, err := request(ctx, d, answerLimit, wire.ArmTab, wire.TabID{Tab: d.Tab.ID})
	return err
}

// obstruction is why nothing can be done in the tab as it stands.
func (d *Driver) obstruction(state browser.State) error {
	switch {
	case state.Gone:
		return browser.Closed(d.Tab.ID)
	case state.Crashed:
		return wire.Errorf(wire.CodeCrashed, "Tab %d has crashed. Navigate to load its page again, or close it.", d.Tab.ID)
	case state.Discarded:
		return wire.Errorf(wire.CodeCrashed, "The browser discarded tab %d to save memory. Navigate to load its page again.", d.Tab.ID)
	case state.Dialog != nil:
		return wire.Errorf(wire.CodeDialog, "The page is waiting for an answer. %s", describeDialog(d.veiled(state.Dialog)))
	}
	return nil
}

var errSilent = errors.New("silent")

// request calls the worker, if the tab's page is open to the session both before the call and after it.
func request[P, R any](ctx context.Context, d *Driver, limit time.Duration, method wire.Method[P, R], params P) (none R, _ error) {
	if isBlind(string(method), params) {
		return callWorker(ctx, d, limit, method, params)
	}
	if err := d.Admit(ctx); err != nil {
		return none, err
	}
	result, err := callWorker(ctx, d, limit, method, params)
	if refused := d.Admit(ctx); refused != nil {
		return none, refused
	}
	return result, err
}

// callWorker gives up at once when a dialog or a crash means that no answer will come.
func callWorker[P, R any](ctx context.Context, d *Driver, limit time.Duration, method wire.Method[P, R], params P) (R, error) {
	ctx, interrupt := context.WithCancelCause(ctx)
	defer interrupt(nil)
	timer := time.AfterFunc(limit, func() { interrupt(errSilent) })
	defer timer.Stop()
	go func() {
		if state, err := d.Tab.Await(ctx, func(s browser.State) bool { return d.obstruction(s) != nil }); err == nil {
			interrupt(d.obstruction(state))
		}
	}()
	result, err := browser.Call(ctx, d.Tab.Browser, method, params)
	switch {
	case errors.Is(err, errSilent):
		// One stuck frame does not make a stuck page.
		if page, isPage := any(params).(wire.PageRequest); !isPage || page.Frame == 0 {
			d.stuck.Store(true)
		}
		err = wire.Errorf(wire.CodeTimeout, "The page in tab %d does not respond after %.0f s: its script is stuck or very busy. If this call was an action, its outcome is unknown. Try again, navigate to stop the script, or close the tab.", d.Tab.ID, limit.Seconds())
	case wire.CodeOf(err) == wire.CodeNoTab:
		err = browser.Closed(d.Tab.ID)
	}
	return result, err
}

// await waits up to patience for a state. Running out of patience is no error.
func (d *Driver) await(ctx context.Context, patience time.Duration, done func(browser.State) bool) (browser.State, error) {
	return awaitTab(ctx, d.Tab, patience, func(s browser.State) bool { return done(s) || s.Dialog != nil || s.Crashed })
}

func awaitTab(ctx context.Context, tab *browser.Tab, patience time.Duration, done func(browser.State) bool) (browser.State, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, patience, errSilent)
	defer cancel()
	state, err := tab.Await(ctx, done)
	if errors.Is(err, errSilent) {
		err = nil
	}
	return state, err
}

// pageAnswer is a wire.PageAnswer whose result is decoded in the same pass.
type pageAnswer[R any] struct {
	Document string
	Result   R
}

// ask runs a page method in a document. With none, it asks whichever is in the top frame, and says which that was.
func ask[P, R any](ctx context.Context, d *Driver, doc *document, method wire.Method[P, R], params P) (R, *document, error) {
	return askWithin(ctx, d, doc, answerLimit, method, params)
}

func askWithin[P, R any](ctx context.Context, d *Driver, doc *document, limit time.Duration, method wire.Method[P, R], params P) (result R, _ *document, err error) {
	if err := d.admitFrame(ctx, doc, string(method)); err != nil {
		return result, doc, err
	}
	call := wire.PageRequest{Tab: d.Tab.ID, Method: string(method), Params: params}
	if doc != nil {
		call.Frame, call.Document = doc.frame, doc.name
	}
	answer, err := request(ctx, d, limit, wire.Method[wire.PageRequest, pageAnswer[R]](wire.CallPage), call)
	if wire.CodeOf(err) == wire.CodeBadFrame {
		// Only this answer is bad, not the link.
		return result, doc, wire.Errorf(wire.CodeInternal, "%s failed. %v", string(method), err)
	} else if err != nil {
		return result, doc, d.explainAccess(err)
	}
	if doc == nil {
		doc = d.memo.topDocument(answer.Document)
	}
	return answer.Result, doc, nil
}

// look is ask for a method that changes nothing, and so can be asked again of a page that was just replaced.
func look[P, R any](ctx context.Context, d *Driver, method wire.Method[P, R], params P) (result R, doc *document, err error) {
	for range 3 {
		if result, doc, err = ask(ctx, d, nil, method, params); !isReplaced(err) {
			return result, doc, err
		}
		if _, err := d.await(ctx, readyPatience, func(s browser.State) bool { return !s.Load.Pending }); err != nil {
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
	case state.URL == blankURL:
		return wire.Errorf(wire.CodeNoAccess, "Tab %d is empty. Navigate to a page first.", d.Tab.ID)
	default:
		return wire.Errorf(wire.CodeNoAccess, "The browser lets no extension into %s (%s). Navigate to an ordinary web page, or take a screenshot.", reply.URL(state.URL), reply.Quote(reply.Cut(err.Error(), 200)))
	}
}

// send runs protocol commands, arming the tab if need be.
func (d *Driver) send(ctx context.Context, commands ...wire.Command) ([]json.RawMessage, error) {
	limit := answerLimit + time.Duration(len(commands))*20*time.Millisecond
	return request(ctx, d, limit, wire.SendCommands, wire.Commands{Tab: d.Tab.ID, Commands: commands})
}

// sendUnchecked is send for the commands that work in spite of a dialog, a crash or a stuck script.
func (d *Driver) sendUnchecked(ctx context.Context, limit time.Duration, commands ...wire.Command) ([]json.RawMessage, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, limit, wire.Errorf(wire.CodeTimeout, "Tab %d does not respond. Close it, and open another.", d.Tab.ID))
	defer cancel()
	return browser.Call(ctx, d.Tab.Browser, wire.SendCommands, wire.Commands{Tab: d.Tab.ID, Commands: commands})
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

func milliseconds(d time.Duration) int { return int(max(d, 0).Milliseconds()) }
