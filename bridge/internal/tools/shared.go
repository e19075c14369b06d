package tools

import (
	"fmt"
	"strings"

	"pillion/bridge/internal/action"
	"pillion/bridge/internal/reply"
	"pillion/bridge/internal/steps"
	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/wire"
)

// Several agents may call in a shared session, and nothing tells them apart. So a call that names no tab must never
// get one that another agent may be using.

// isAddress reports whether a navigation leads to a page of its own, and not back or forward.
func isAddress(to string) bool {
	step, _ := steps.Navigation(to, false)
	_, loads := step.(action.Go)
	return loads
}

// sharedDefault is the tab for such a call.
func (c *call) sharedDefault(b *browser.Browser) (*browser.Tab, error) {
	if c.used != nil {
		return c.session.Tab(b, c.used.ID) // An earlier tool of this batch chose it.
	}
	if c.where.loads {
		tab, err := c.openTab(b)
		if err == nil {
			c.out.Say("Opened tab %d for you. Name it from here on.", tab.ID)
		}
		return tab, err
	}
	last := c.lastTab(b)
	if last == nil {
		c.memory.TabsInUse.Clear()
		return nil, errNoTab
	}
	// After a restart of the tray, the tabs are all that is known.
	for _, tab := range c.ownTabs(b) {
		c.noteInUse(tab)
	}
	if c.memory.TabsInUse.Count() <= 1 {
		return last, nil
	}
	var list strings.Builder
	for _, tab := range c.session.Tabs(b) {
		fmt.Fprintf(&list, "\n  %d: %s", tab.ID, reply.Cut(reply.URL(c.shown(tab).URL), 100))
	}
	return nil, wire.Errorf(wire.CodeNoTab, "Name your tab: more than one is in use, and another agent may share this session. Its tabs are:%s\n", &list)
}

// noteInUse passes over a tab that a page opened, which belongs to the agent of that page.
func (c *call) noteInUse(tab *browser.Tab) {
	if _, err := c.session.Tab(tab.Browser, tab.State().Opener); err != nil {
		c.memory.TabsInUse.Add(tab.ID)
	}
}

// sayShared keeps an agent that lists the tabs from taking another's.
func (c *call) sayShared(b *browser.Browser) {
	if c.request.Shared && !c.managed && len(c.ownTabs(b)) > 0 {
		c.out.Say("A tab that you did not open may be another agent's.")
	}
}
