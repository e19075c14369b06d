package guard

import (
	"slices"
	"strings"

	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/wire"
)

// visit is a site that the call has dealt with, what was decided about it, and whether it got any input.
type visit struct {
	site      string
	decisions []string
	refused   bool
	delivery  browser.Delivery
}

// visit changes the record of a site, or with none, of the latest.
func (c *Call) visit(site string, change func(*visit)) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if site != "" {
		c.latest = slices.IndexFunc(c.visits, func(v visit) bool { return v.site == site })
	}
	if c.latest < 0 || c.visits == nil {
		c.latest, c.visits = len(c.visits), append(c.visits, visit{site: site})
	}
	change(&c.visits[c.latest])
}

func (c *Call) latestSite() string {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.visits == nil {
		return ""
	}
	return c.visits[c.latest].site
}

// note keeps a site for the log, and a decision.
func (c *Call) note(site, decision string) {
	c.visit(site, func(v *visit) {
		if decision != "" && !slices.Contains(v.decisions, decision) {
			v.decisions = append(v.decisions, decision)
		}
	})
}

func (c *Call) noteRefusal(site, decision string) {
	c.note(site, decision)
	c.visit(site, func(v *visit) { v.refused = true })
}

// NoteInput keeps for the log that the page at an address was given input, or may have been.
func (c *Call) NoteInput(address string, delivery browser.Delivery) {
	if delivery == browser.NotSent {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	site := siteFor([]string{address})
	at := slices.IndexFunc(c.visits, func(v visit) bool { return v.site == site })
	if c.visits == nil {
		at, c.latest, c.visits = 0, 0, []visit{{site: site}}
	} else if at < 0 {
		at = c.latest
	}
	c.visits[at].delivery = max(c.visits[at].delivery, delivery)
}

// Record logs a tool that has ended: one line for each site that it dealt with. An error is that of the site where the
// tool stopped. Alone it would read as if nothing had happened, so the lines also say where any input had gone.
func (c *Call) Record(tool string, err error) {
	c.mu.Lock()
	visits, latest := c.visits, c.latest
	c.visits, c.latest = nil, 0
	c.mu.Unlock()
	if visits == nil {
		visits = []visit{{}}
	}
	entry := wire.Activity{Session: c.call.Session.ID, Client: clip(c.request.Client, 60), Tool: tool}
	if profile := c.hub.Settings.Get().Profile(c.call.Profile()); profile != nil {
		entry.Browser = profile.Name
	}
	for i, v := range visits {
		if entry.Outcome = "ok"; v.refused {
			entry.Outcome = string(wire.CodeRefused)
		} else if err != nil && i == latest {
			entry.Outcome = string(wire.CodeOf(err))
		}
		if v.decisions == nil && v.site != "" {
			v.decisions = []string{"allowed"}
		}
		if err != nil && v.delivery == browser.Sent {
			v.decisions = append(v.decisions, "input sent")
		} else if err != nil && v.delivery == browser.Unknown {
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
