package guard

import (
	"cmp"
	"slices"
)

// Decision is what the rules or the person said about a site. With no Text, it was simply allowed.
type Decision struct {
	Site, Text string
	Refused    bool
}

// decide keeps a decision for the record. With no site, it is about the one that the call dealt with last.
func (c *Call) decide(decision Decision) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.latestSite = cmp.Or(decision.Site, c.latestSite)
	decision.Site = c.latestSite
	c.decisions = append(slices.DeleteFunc(c.decisions, func(earlier Decision) bool { return earlier == decision }), decision)
}

func (c *Call) note(site, text string)        { c.decide(Decision{site, text, false}) }
func (c *Call) noteRefusal(site, text string) { c.decide(Decision{site, text, true}) }

func (c *Call) lastSite() string {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.latestSite
}

// TakeDecisions returns those that were made since it was last called, the latest last.
func (c *Call) TakeDecisions() (decisions []Decision) {
	c.mu.Lock()
	defer c.mu.Unlock()
	decisions, c.decisions, c.latestSite = c.decisions, nil, ""
	return decisions
}
