package tools

import (
	"fmt"
	"strings"

	"pillion/bridge/internal/action"
	"pillion/bridge/internal/browser"
	"pillion/bridge/internal/reply"
	"pillion/bridge/wire"
)

func init() {
	handlers["tabs_context_mcp"] = tabsContext
	handlers["tabs_create_mcp"] = createTab
	handlers["tabs_close_mcp"] = closeTab
	handlers["tabs"] = listTabs
	handlers["close"] = closeTab
}

// browserAfterAdopting returns the call's browser, having taken over the left tab that the call names.
func (c *call) browserAfterAdopting() (*browser.Browser, error) {
	b, err := c.browser()
	if err != nil || !c.args.Has("adopt") {
		return b, err
	}
	id := c.args.Int("adopt", 0)
	if err := c.session.Adopt(c.ctx, b, id); err != nil {
		return nil, err
	}
	if tab := b.Tab(id); tab != nil {
		c.use(tab)
	}
	return b, nil
}

func tabsContext(c *call) error {
	b, err := c.browserAfterAdopting()
	if err != nil {
		return err
	}
	if c.args.Flag("createIfEmpty") && len(c.session.Tabs(b)) == 0 {
		if _, err := c.tabOrNew(c.firstTab); err != nil {
			return err
		}
	}
	var entries []string
	group := 0
	for _, tab := range c.session.Tabs(b) {
		state := c.shown(tab)
		shared := ""
		if state.Shared {
			shared = `,"shared":true`
		} else if group == 0 {
			group = state.Group
		}
		entries = append(entries, fmt.Sprintf(`{"tabId":%d,"title":%s,"url":%s%s}`, tab.ID, reply.Quote(reply.Cut(state.Title, 200)), reply.Quote(reply.URL(state.URL)), shared))
	}
	c.out.Say(`{"availableTabs":[%s],"tabGroupId":%d}`, strings.Join(entries, ","), group)
	if entries == nil {
		c.out.Say("This session has no tab yet. navigate opens one.")
	}
	c.sayLeftTabs(b)
	c.used = nil
	return c.sayOwnTabs(b)
}

func listTabs(c *call) error {
	b, err := c.browserAfterAdopting()
	if err != nil {
		return err
	}
	tabs, last := c.session.Tabs(b), c.lastTab(b)
	for _, tab := range tabs {
		note := ""
		if tab.State().Shared {
			note = " (shared by the person)"
		}
		if tab == last {
			note += " (default)"
		}
		c.out.Line(c.describeTab(tab) + note)
	}
	if len(tabs) == 0 {
		c.out.Say("This session has no tab yet. open makes one.")
	}
	c.sayLeftTabs(b)
	return c.sayOwnTabs(b)
}

func (c *call) describeTab(tab *browser.Tab) string {
	state := c.shown(tab)
	return fmt.Sprintf("Tab %d: %s %s", tab.ID, reply.Quote(reply.Cut(state.Title, 100)), reply.URL(state.URL))
}

func (c *call) sayLeftTabs(b *browser.Browser) {
	left := c.session.LeftTabs(b)
	if len(left) > 0 {
		c.out.Say("Left by ended sessions (%d). To take one over, call %s with adopt: its number.", len(left), c.tool.Name)
	}
	for _, tab := range left[max(0, len(left)-10):] {
		c.out.Line("  " + c.describeTab(tab))
	}
}

func createTab(c *call) error {
	b, err := c.browser()
	if err != nil {
		return err
	}
	tab, err := c.newTab(b)
	if err == nil {
		c.out.Say("Created new tab. Tab ID: %d", tab.ID)
	}
	return err
}

func closeTab(c *call) error {
	return c.drive(func(d *action.Driver) error {
		shared := d.Tab.State().Shared
		if !shared {
			if err := d.MayLeave(c.ctx, wire.LeaveRequest{Force: c.args.Flag("force")}); err != nil {
				return err
			}
		}
		if _, err := browser.Call(c.ctx, d.Tab.Browser, wire.CloseTab, wire.TabID{Tab: d.Tab.ID}); err != nil {
			return err
		}
		if shared {
			c.out.Say("Gave tab %d back to the person. It is theirs, so it stays open.", d.Tab.ID)
		} else {
			c.out.Say("Closed tab %d.", d.Tab.ID)
		}
		return nil
	})
}
