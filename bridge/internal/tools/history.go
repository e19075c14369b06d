package tools

import (
	"cmp"
	"strings"

	"pillion/bridge/history"
	"pillion/bridge/internal/action"
	"pillion/bridge/internal/capture"
	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/policy/guard"
	"pillion/bridge/internal/replay"
	"pillion/bridge/internal/reply/outcome"
	"pillion/bridge/internal/secret/typed"
	"pillion/bridge/internal/session/queue"
	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/wire"
)

func (c *call) filter() replay.Filter {
	return replay.Filter{Typed: &c.memory.Typed, Secrets: &c.memory.Secrets}
}

// standIn keeps a call's steps on one page from going unrecorded if the tray dies.
type standIn struct {
	address string
	end     func()
}

func (c *call) beginStep(d *action.Driver) {
	state, filter := d.Tab.State(), c.filter()
	if !d.Traces || c.standIn != nil && c.standIn.address == state.URL {
		return
	}
	c.endSteps()
	isClosed := !c.guard.CanRead(state.Addresses()...)
	c.standIn = &standIn{state.URL, c.session.Session.BeginSteps(history.Draft{Compose: func(int) wire.HistoryEntry {
		site, page := filter.Place(state.URL, isClosed)
		return wire.HistoryEntry{Result: wire.ResultUnknown, Site: site, Page: page, Text: "Pillion stopped while it was acting, so steps may have happened that are not listed"}
	}})}
}

func (c *call) endSteps() {
	if c.standIn != nil {
		c.standIn.end()
		c.standIn = nil
	}
}

func (c *call) recordStep(d *action.Driver, step action.Step, result outcome.Outcome) {
	c.tookSteps = true
	settings := c.hub.History.Settings()
	if !settings.On || result.Trace == nil {
		// The history may be turned on while the page still shows them.
		for _, text := range replay.Given(step) {
			c.memory.Typed.Add(typed.Value{Text: text})
		}
		return
	}
	taken := replay.Taken{Step: step, Outcome: result, ClosedBefore: !c.guard.CanRead(result.Trace.Before...), ClosedAfter: !c.guard.CanRead(result.Trace.After...)}
	filter := c.filter()
	draft := history.Draft{IsStep: true, Compose: func(number int) wire.HistoryEntry { return taken.Entry(number, filter) }}
	if settings.Pictures && result.Delivery != browser.NotSent && !c.isCutOff(result.Err) {
		if shot, ok := capture.ForHistory(c.ctx, d.View); ok {
			draft.Picture, _ = shot.JPEG() // The driver has decoded it once already.
		}
	}
	c.session.Session.Record(draft)
}

// looks says what a tool that takes no step did with a page, where that is more than reading it.
var looks = map[string]string{
	"computer:screenshot": "Took a picture of", "computer:zoom": "Took a picture of", "screenshot": "Took a picture of",
	"read_console_messages": "Read the console of", "read_network_requests": "Read the requests of", "inspect": "Inspected",
	"gif_creator": "Recorded",
}

// recordTool adds what a tool did apart from its steps: it read a page, or was refused.
func (c *call) recordTool(done invocation, err error) {
	session := c.session.Session
	switch site := guard.ClosedSite(err); {
	case c.tookSteps || done.tool == nil || !c.hub.History.Settings().On:
	case site != "":
		session.Note(wire.ResultRefused, site, "Blocked from "+site)
	case replay.IsRefusal(wire.CodeOf(err)):
		session.Note(wire.ResultRefused, "", "Could not "+strings.ToLower(done.tool.Title[:1])+done.tool.Title[1:]+": "+replay.Cause(err))
	case err == nil && c.used != nil && c.where.kind != queue.NoTab && done.tool.Effects.Has(policy.Read) && c.guard.CanRead(c.used.State().Addresses()...):
		address, filter := c.used.State().URL, c.filter()
		session.Record(history.Draft{Compose: func(int) wire.HistoryEntry {
			site, page := filter.Page(address)
			text := cmp.Or(looks[done.logName], looks[done.tool.Name], "Read") + " " + cmp.Or(strings.TrimSuffix(page, "?"), "a local page")
			return wire.HistoryEntry{Result: wire.ResultDone, Site: site, Page: page, Text: typed.Plain(text)}
		}})
	}
}
