package tools

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"pillion/bridge/internal/action"
	"pillion/bridge/internal/calllog"
	"pillion/bridge/internal/hub"
	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/policy/guard"
	"pillion/bridge/internal/recording"
	"pillion/bridge/internal/reply"
	"pillion/bridge/internal/reply/outcome"
	"pillion/bridge/internal/session/memory"
	"pillion/bridge/internal/session/queue"
	"pillion/bridge/internal/steps"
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
	request wire.ToolCall
	// run is set while a shortcut runs.
	run *runLog

	// These belong to the tool that is running, which in a batch is the one at index.
	ctx    context.Context
	tool   *Tool
	where  where
	index  int
	record *recording.Tool
	// file is where its result is to be saved, if anywhere. ignored are the arguments that it could not use.
	file    *destination
	ignored []string
	// inBatch words the failure of a batch's action.
	inBatch func(steps.Failure) string

	// sent are the steps that gave a page input, or may have. managed is set once other work has been done.
	sent    []outcome.Outcome
	managed bool
	// used is the tab that the call worked in, and borrowed are those that the person lent for this call.
	used     *browser.Tab
	borrowed []*browser.Tab
	// lastUsed stands for used, once the reply needs to say no more of the tabs.
	lastUsed *browser.Tab
	// paged is set once the reply may hold a page's words.
	paged bool
	// moreFollows is set while a batch has further actions.
	moreFollows bool
	// inScript is set if a script makes this call. Then done, reported and savedLines keep what its reply is made of.
	inScript   bool
	done       []outcome.Outcome
	reported   []scriptReport
	savedLines []string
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
	d.Describes, d.Looks = c.hub.History.Settings().On, !c.moreFollows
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
	if c.isCutOff(err) {
		return
	}
	report := d.Report(c.ctx, err != nil)
	for _, event := range report.Events {
		if event.Kind == browser.EventDownload && event.Download.Error == "" {
			c.run.addFile(event.Download.Path)
		}
	}
	if c.inScript {
		c.reported = append(c.reported, scriptReport{report.Lines(), report.Notes(), report.Unsettled()})
	}
	for _, line := range report.Lines() {
		c.out.Line(line)
	}
}

// isCutOff reports whether the call can no longer follow its page.
func (c *call) isCutOff(err error) bool { return isCutOff(c.ctx, err) }

func isCutOff(ctx context.Context, err error) bool {
	return ctx.Err() != nil || slices.Contains([]wire.Code{wire.CodeLinkLost, wire.CodePaused, wire.CodeStandby}, wire.CodeOf(err))
}

// explained marks an error whose words are in the reply already.
type explained struct{ steps.Failure }

func (e explained) Error() string { return e.Err.Error() }
func (e explained) Unwrap() error { return e.Err }

// explain adds an error to the reply, once, with what had been sent by then.
func (c *call) explain(err error) error {
	if err == nil || errors.As(err, new(explained)) {
		return err
	}
	failure := steps.Failure{Err: err, Earlier: c.sent}
	if step, ok := errors.AsType[stepError](err); ok {
		failure = step.Failure
	}
	failure.Acts = c.tool.Effects.Has(policy.View | policy.Navigate | policy.Write | policy.Destroy)
	failure.Managed, failure.Unwatched = c.managed, c.isCutOff(err) || wire.CodeOf(err) == wire.CodeNoTab
	if c.inBatch != nil && failure.Count == 0 {
		c.out.Verdict(c.inBatch(failure))
	} else {
		c.out.Verdict(failure.String())
	}
	return explained{failure}
}

// ignore has the reply say that an argument was not used. Why begins with its name.
func (c *call) ignore(why string) { c.ignored = append(c.ignored, why) }

// shown is a tab's state with its title and address as the session may know them.
func (c *call) shown(tab *browser.Tab) browser.State {
	c.paged = true
	return c.guard.Describe(tab)
}

// sayContext ends a reply about a page. It lists the tabs only if they are not as the session last heard.
func (c *call) sayContext() {
	if c.used == nil {
		return
	}
	if c.request.Compact || !slices.Contains(c.tool.In, "standard") {
		c.sayOverrides()
		return
	}
	c.out.Break()
	listing := c.tabListing()
	switch was := c.memory.TellContext(memory.Context{Used: c.used.ID, Tabs: strings.Join(listing, "\n")}); {
	case was.Tabs != strings.Join(listing, "\n"):
		c.out.Say("Tab Context:\n- Executed on tabId: %d\n- Available tabs:", c.used.ID)
		for _, line := range listing {
			c.out.Verdict(line)
		}
	case was.Used != c.used.ID:
		c.out.Say("Tab Context:\n- Executed on tabId: %d", c.used.ID)
		fallthrough
	default:
		c.sayOverrides()
	}
}

// sayOverrides keeps a model from taking an emulated page for the real one.
func (c *call) sayOverrides() {
	if words := outcome.Overrides(c.used.State().Tab); words != "" {
		c.out.Verdict(words)
	}
}

func (c *call) tabListing() (lines []string) {
	const most, lastLines = 8, 1400
	tabs, listed, room := c.session.Tabs(c.used.Browser), 0, c.out.Left()
	for i, tab := range tabs {
		if tab != c.used && (i >= most || c.brief || c.out.Unit != reply.Characters && room < lastLines) {
			continue
		}
		state := c.shown(tab)
		line := fmt.Sprintf("  • tabId %d: %s (%s)", tab.ID, reply.Quote(reply.Cut(state.Title, 60)), reply.Quote(reply.Cut(reply.URL(state.URL), 120)))
		if words := outcome.Overrides(state.Tab); words != "" {
			line += "\n    " + words
		}
		lines, listed, room = append(lines, line), listed+1, room-len(line)
	}
	if listed < len(tabs) {
		lines = append(lines, fmt.Sprintf("  … %d in all; tabs_context_mcp lists them", len(tabs)))
	}
	return lines
}
