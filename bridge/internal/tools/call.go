package tools

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"pillion/bridge/internal/action"
	"pillion/bridge/internal/calllog"
	"pillion/bridge/internal/hub"
	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/policy/guard"
	"pillion/bridge/internal/reply"
	"pillion/bridge/internal/reply/outcome"
	"pillion/bridge/internal/session/memory"
	"pillion/bridge/internal/session/progress"
	"pillion/bridge/internal/session/queue"
	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/wire"
)

// call is one tool call under way.
type call struct {
	*Runner
	session *hub.Call
	memory  *memory.Memory
	guard   *guard.Call
	ticket  *queue.Ticket
	log     *calllog.Call
	out     *reply.Reply
	compact bool

	// These belong to the tool that is running, which in a batch is the one at index.
	ctx   context.Context
	tool  *Tool
	where where
	index int
	// tookSteps is set once it has tried one.
	tookSteps bool
	standIn   *standIn
	// inBatch words the failure of a batch's action.
	inBatch func(outcome.Failure) string

	// sent are the steps that gave a page input, or may have. managed is set once other work has been done.
	sent    []outcome.Outcome
	managed bool
	// used is the tab that the call worked in, and borrowed are those that the person lent for this call.
	used     *browser.Tab
	borrowed []*browser.Tab
	// paged is set once the reply may hold a page's words.
	paged bool
	// brief keeps the other tabs out of the reply's context.
	brief bool
}

var errFull = wire.Errorf(wire.CodeTooLarge, "The reply has reached the size that this client takes. Go on from here in a new call.")

// drive does work in the call's tab, and then says what changed, whether or not the work succeeded.
func (c *call) drive(work func(*action.Driver) error) error {
	tab, err := c.takeTab()
	if err != nil {
		return err
	}
	d, err := action.Open(c.ctx, tab, c.session.Input(tab.Browser.Profile().ID), c.guard, c.tool.Effects)
	if err != nil {
		return err
	}
	defer d.Close()
	d.Traces = c.hub.History.Settings().On
	// The tab may have changed hands while this call waited.
	if _, err := c.session.Tab(tab.Browser, tab.ID); err != nil {
		return err
	}
	if err := c.checkHandOver(tab); err != nil {
		return err
	}
	err = c.explain(work(d))
	c.report(d, err)
	return err
}

func (c *call) report(d *action.Driver, err error) {
	if !c.isCutOff(err) {
		for _, line := range d.Report(c.ctx, err != nil).Lines() {
			c.out.Line(line)
		}
	}
}

// isCutOff reports whether the call can no longer follow its page.
func (c *call) isCutOff(err error) bool {
	return c.ctx != nil && c.ctx.Err() != nil || slices.Contains([]wire.Code{wire.CodeLinkLost, wire.CodePaused, wire.CodeStandby}, wire.CodeOf(err))
}

// stepError carries a step's outcome to where the failure is worded.
type stepError struct{ outcome.Failure }

func (e stepError) Error() string { return e.Err.Error() }
func (e stepError) Unwrap() error { return e.Err }

// take does a step, as the number of count in a list, or with a count of 0, by itself.
func (c *call) take(d *action.Driver, step action.Step, options action.Options, number, count int) (outcome.Outcome, error) {
	defer c.announce(number, count)()
	address := d.Tab.State().URL
	if load, isGo := step.(action.Go); isGo {
		address = load.Address
	}
	c.beginStep(d)
	result := d.Do(c.ctx, step, options)
	if failure := c.noteStep(d, step, result, address); failure != nil {
		failure.Number, failure.Count = number, count
		return result, stepError{*failure}
	}
	return result, nil
}

func (c *call) announce(number, count int) (done func()) {
	if count < 2 {
		return func() {}
	}
	return progress.Doing(c.ctx, fmt.Sprintf("Step %d of %d", number, count))
}

// noteStep adds a step's outcome, on the page at address, to all that keep one. It returns nil if the step succeeded.
func (c *call) noteStep(d *action.Driver, step action.Step, result outcome.Outcome, address string) *outcome.Failure {
	earlier := c.sent
	c.guard.NoteInput(address, result.Delivery)
	c.log.Step(string(result.Verb), result.Delivery)
	c.recordStep(d, step, result)
	if result.Delivery != browser.NotSent {
		c.sent = append(c.sent, result)
	}
	if result.Err == nil {
		return nil
	}
	return &outcome.Failure{Err: result.Err, Step: &result, Earlier: earlier}
}

// manner holds the arguments that say how a tool's one step is taken and labelled.
type manner struct {
	trusted bool
	summary string
}

// takeOne does a tool's one step, and says what it did.
func (c *call) takeOne(d *action.Driver, step action.Step, how manner) error {
	result, err := c.take(d, step, action.Options{Trusted: how.trusted, Last: true}, 0, 0)
	if err == nil {
		c.out.Line(result.Sentence())
		c.addToRecording(d, result, how.summary)
	}
	return err
}

// do is drive and takeOne together.
func (c *call) do(step action.Step, how manner) error {
	return c.drive(func(d *action.Driver) error { return c.takeOne(d, step, how) })
}

// explained marks an error whose words are in the reply already.
type explained struct{ outcome.Failure }

func (e explained) Error() string { return e.Err.Error() }
func (e explained) Unwrap() error { return e.Err }

// explain adds an error to the reply, once, with what had been sent by then.
func (c *call) explain(err error) error {
	if err == nil || errors.As(err, new(explained)) {
		return err
	}
	failure := outcome.Failure{Err: err, Earlier: c.sent}
	if step, ok := errors.AsType[stepError](err); ok {
		failure = step.Failure
	}
	failure.Acts = c.tool != nil && c.tool.Effects.Has(policy.View|policy.Navigate|policy.Write|policy.Destroy)
	failure.Managed, failure.Unwatched = c.managed, c.isCutOff(err) || wire.CodeOf(err) == wire.CodeNoTab
	if c.inBatch != nil && failure.Count == 0 {
		c.out.Verdict(c.inBatch(failure))
	} else {
		c.out.Verdict(failure.String())
	}
	return explained{failure}
}

// shown is a tab's state with its title and address as the session may know them.
func (c *call) shown(tab *browser.Tab) browser.State {
	c.paged = true
	state := tab.State()
	state.Title, state.URL = c.guard.Redact(state.Title, state.Addresses()...)
	if known := tab.Secrets.Load(); known != nil {
		state.Title, state.URL = known.Text(state.Title), known.Text(state.URL)
	}
	return state
}

// sayContext ends a reply about a page.
func (c *call) sayContext() {
	if c.used == nil {
		return
	}
	if c.compact || c.tool != nil && !slices.Contains(c.tool.In, "standard") {
		if words := outcome.Overrides(c.used.State().Tab); words != "" {
			c.out.Verdict(words)
		}
		return
	}
	c.out.Break()
	c.out.Say("Tab Context:\n- Executed on tabId: %d\n- Available tabs:", c.used.ID)
	const most, lastLines = 8, 1400
	tabs, listed := c.session.Tabs(c.used.Browser), 0
	for i, tab := range tabs {
		if tab != c.used && (i >= most || c.brief || c.out.Unit == reply.Bytes && c.out.Left() < lastLines) {
			continue
		}
		state := c.shown(tab)
		c.out.Verdict(fmt.Sprintf("  • tabId %d: %s (%s)", tab.ID, reply.Quote(reply.Cut(state.Title, 60)), reply.Quote(reply.Cut(reply.URL(state.URL), 120))))
		if words := outcome.Overrides(state.Tab); words != "" {
			c.out.Verdict("    " + words)
		}
		listed++
	}
	if listed < len(tabs) {
		c.out.Say("  … %d in all; tabs_context_mcp lists them", len(tabs))
	}
}
