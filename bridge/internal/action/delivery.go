package action

import (
	"context"
	"time"

	"pillion/bridge/internal/policy/guard"
	"pillion/bridge/internal/reply/cause"
	"pillion/bridge/internal/tab"
	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/internal/tab/refs"
	"pillion/bridge/wire"
)

// Input leaves only through this file, so that a step's outcome always knows of it.

// markerTimeout is how long the report of an input may trail the dialog or the navigation that the input caused.
const markerTimeout = 250 * time.Millisecond

var (
	asInput      = tab.Options{Timeout: tab.AnswerTimeout, Grace: browser.StopGrace}
	ignoreDialog = tab.Options{Timeout: tab.AnswerTimeout, Grace: browser.StopGrace, IgnoreDialog: true}
)

func (r *run) record(delivery browser.Delivery) {
	r.latest, r.out.Delivery = delivery, max(r.out.Delivery, delivery)
	if delivery != browser.NotSent {
		r.inputs++
	}
}

// sendInput sends a request that the worker carries out as a whole.
func sendInput[P, R any](ctx context.Context, r *run, how tab.Options, method wire.Method[P, R], params P) (R, error) {
	result, delivery, err := tab.SendToWorker(ctx, r.View, how, method, params)
	// A dialog holds back the answer to the input that opened it.
	if delivery == browser.Unknown && wire.CodeOf(err) == wire.CodeDialog {
		delivery = browser.Sent
	}
	r.record(delivery)
	return result, err
}

func (r *run) sendCommands(ctx context.Context, commands ...wire.Command) error {
	_, err := sendInput(ctx, r, asInput, wire.SendCommands, r.Commands(commands...))
	return err
}

// sendIgnoringDialog is for the commands that work in spite of a dialog, a crash or a stuck script.
func (r *run) sendIgnoringDialog(ctx context.Context, commands ...wire.Command) error {
	_, err := sendInput(ctx, r, ignoreDialog, wire.SendCommands, r.Commands(commands...))
	return err
}

// sendPageInput runs a page method that may check and wait before it gives any input. gave reads from its result whether it did.
func sendPageInput[P, R any](ctx context.Context, r *run, doc *refs.Document, how tab.Options, method wire.Method[P, R], params P, gave func(R) bool) (R, error) {
	before := r.Tab.State().Inputs
	result, _, delivery, err := tab.SendToPage(ctx, r.View, doc, how, method, params)
	switch {
	case err == nil && !gave(result):
		delivery = browser.NotSent
	case err == nil || delivery == browser.NotSent:
	case r.inputBegan(ctx, before, err):
		delivery = browser.Sent
	case r.mayBeResult(err):
		delivery, err = browser.Unknown, cause.Interrupted
	default:
		delivery = browser.Unknown
	}
	r.record(delivery)
	return result, err
}

func always[R any](R) bool { return true }

// inputBegan reports whether the page gave its input, when the answer that would say so was lost.
func (r *run) inputBegan(ctx context.Context, before int, lost error) bool {
	began := func(s browser.State) bool { return s.Inputs > before }
	if !r.mayBeResult(lost) {
		return began(r.Tab.State())
	}
	state, _ := tab.AwaitState(ctx, r.Tab, markerTimeout, began) // However the wait ends, the state tells.
	return began(state)
}

// mayBeResult reports whether an error is one that input can cause: a navigation, a dialog, or a closed tab.
// A tab that a page opened may also close itself; any other was closed under the call.
func (r *run) mayBeResult(err error) bool {
	code := wire.CodeOf(err)
	return code == wire.CodeNavigated || code == wire.CodeDialog || code == wire.CodeNoTab && r.start.Opener != 0 || guard.IsBlocked(err)
}

// unlessResult drops an error that is only a result of the step's input.
func (r *run) unlessResult(err error) error {
	if r.mayBeResult(err) {
		return nil
	}
	return err
}
