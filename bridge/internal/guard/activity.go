package guard

import (
	"cmp"
	"slices"
	"strings"

	"pillion/bridge/internal/browser"
	"pillion/bridge/wire"
)

// visit is a site that the call has dealt with, and what was decided about it.
type visit struct {
	site      string
	decisions []string
}

// note keeps a site for the log, and a decision. With no site, the decision is about the latest.
func (c *Call) note(site, decision string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	at := len(c.visits) - 1
	if site != "" {
		at = slices.IndexFunc(c.visits, func(v visit) bool { return v.site == site })
	}
	if at < 0 {
		at, c.visits = len(c.visits), append(c.visits, visit{site: site})
	}
	if v := &c.visits[at]; decision != "" && !slices.Contains(v.decisions, decision) {
		v.decisions = append(v.decisions, decision)
	}
}

// Record logs a tool that has ended: one line for each site that it dealt with. An error alone would read as if
// nothing had happened, so the line also says whether any input had left.
func (c *Call) Record(tool string, delivery browser.Delivery, err error) {
	c.mu.Lock()
	visits := c.visits
	c.visits = nil
	c.mu.Unlock()
	if visits == nil {
		visits = []visit{{}}
	}
	entry := wire.Activity{Session: c.call.Session.ID, Client: clip(c.request.Client, 60), Tool: tool, Outcome: string(cmp.Or(wire.CodeOf(err), "ok"))}
	if profile := c.hub.Settings.Get().Profile(c.call.Profile()); profile != nil {
		entry.Browser = profile.Name
	}
	for i, v := range visits {
		if v.decisions == nil && v.site != "" {
			v.decisions = []string{"allowed"}
		}
		if i == 0 && err != nil && delivery == browser.Sent {
			v.decisions = append(v.decisions, "input sent")
		} else if i == 0 && err != nil && delivery == browser.Unknown {
			v.decisions = append(v.decisions, "outcome unknown")
		}
		entry.Site, entry.Decision = v.site, strings.Join(v.decisions, ", ")
		c.write(entry)
	}
}

// write never fails a call: a log that cannot be written is a warning.
func (g *Guard) write(entry wire.Activity) {
	err := g.log.Add(entry)
	if g.logFailed.Swap(err != nil) == (err != nil) {
		return
	}
	warning := wire.Warning{Code: "activity_unwritten"}
	if err != nil {
		warning.Cause, warning.Fix = "The activity log is missing lines ("+err.Error()+").", "Check the free disk space."
	}
	g.hub.Warn(warning)
}
