package tools

import (
	"fmt"
	"strings"

	"pillion/bridge/internal/action"
	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/reply"
	"pillion/bridge/internal/reply/outcome"
	"pillion/bridge/internal/session/queue"
	"pillion/bridge/internal/tab/browser"
)

type adopting struct {
	Adopt *int `arg:"adopt" help:"Take over this left tab."`
}

func (a adopting) where() where {
	if a.Adopt == nil {
		return where{}
	}
	return inTab(a.Adopt)
}

// browserAfterAdopting returns the call's browser, having taken over the left tab that the call names.
func (c *call) browserAfterAdopting(args adopting) (*browser.Browser, error) {
	b, err := c.browser()
	if err != nil || args.Adopt == nil {
		return b, err
	}
	tab, err := c.session.Adopt(c.ctx, b, *args.Adopt)
	if err == nil {
		c.use(tab)
	}
	return b, err
}

var _ = define(Spec{
	Name: "tabs_context_mcp", Title: "List tabs", In: standard, Effects: policy.Read | policy.Manage, Local: true,
	Description: "List this session's tabs with the tabId that other tools take, and any that ended sessions left. A session cannot see another's.",
}, tabsContext)

type tabsContextArgs struct {
	CreateIfEmpty bool `arg:"createIfEmpty" help:"Open a tab if the session has none."`
	adopting
}

func (a tabsContextArgs) where() where {
	if a.CreateIfEmpty {
		return inTab(a.Adopt)
	}
	return a.adopting.where()
}

func tabsContext(c *call, args tabsContextArgs) error {
	b, err := c.browserAfterAdopting(args.adopting)
	if err != nil {
		return err
	}
	if args.CreateIfEmpty && len(c.session.Tabs(b)) == 0 {
		tab, err := c.openTab(b)
		if err != nil {
			return err
		}
		c.use(tab)
	}
	var entries []string
	room := c.roomForEachTab(b)
	for _, tab := range c.session.Tabs(b) {
		state := c.shownWithin(tab, room)
		more := ""
		if state.Shared {
			more = `,"shared":true`
		}
		if words := outcome.Overrides(state.Tab); words != "" {
			more += `,"overrides":` + reply.Quote(words)
		}
		entries = append(entries, fmt.Sprintf(`{"tabId":%d,"title":%s,"url":%s%s}`, tab.ID, reply.Quote(reply.Cut(state.Title, 200)), reply.Quote(state.URL), more))
	}
	c.out.Say(`{"availableTabs":[%s],"tabGroupId":0}`, strings.Join(entries, ","))
	if entries == nil {
		c.out.Say("This session has no tab yet. navigate opens one.")
	}
	c.sayShared(b)
	c.sayLeftTabs(b, room)
	c.used = nil
	return c.sayPersonTabs(b)
}

var _ = define(Spec{
	Name: "tabs", Title: "List tabs", In: compact, Effects: policy.Read | policy.Manage, Local: true,
	Description: "List this session's tabs, those shared with it, and those left by ended sessions.",
}, listTabs)

type tabsArgs struct {
	adopting
	Browser string `arg:"browser" help:"Its name."`
}

func (a tabsArgs) where() where {
	at := a.adopting.where()
	at.browser = a.Browser
	return at
}

func listTabs(c *call, args tabsArgs) error {
	b, err := c.browserAfterAdopting(args.adopting)
	if err != nil {
		return err
	}
	tabs, last, room := c.session.Tabs(b), c.lastTab(b), c.roomForEachTab(b)
	for _, tab := range tabs {
		note := ""
		if tab.State().Shared {
			note = " (shared by the person)"
		}
		if tab == last && (len(tabs) == 1 || !c.request.Shared) {
			note += " (default)"
		}
		c.out.Line(c.describeTab(tab, room) + note)
	}
	if len(tabs) == 0 {
		c.out.Say("This session has no tab yet. open makes one.")
	}
	c.sayShared(b)
	c.sayLeftTabs(b, room)
	return c.sayPersonTabs(b)
}

// roomForEachTab is what a title and an address may take, if every tab is to be listed.
func (c *call) roomForEachTab(b *browser.Browser) int {
	const frame, least = 45, 30
	return max(c.out.Room()/max(len(c.session.Tabs(b))+len(c.session.LeftTabs(b)), 1)-frame, least)
}

func (c *call) shownWithin(tab *browser.Tab, room int) browser.State {
	state := c.shown(tab)
	state.Title, state.URL = c.out.Unit.Cut(state.Title, room/3), c.out.Unit.Cut(reply.URL(state.URL), room*2/3)
	return state
}

func (c *call) describeTab(tab *browser.Tab, room int) string {
	state := c.shownWithin(tab, room)
	return fmt.Sprintf("Tab %d: %s %s", tab.ID, reply.Quote(reply.Cut(state.Title, 100)), state.URL)
}

func (c *call) sayLeftTabs(b *browser.Browser, room int) {
	left := c.session.LeftTabs(b)
	if len(left) > 0 {
		c.out.Say("Left by ended sessions (%d). To take one over, call %s with adopt: its number.", len(left), c.tool.Name)
	}
	for _, tab := range left {
		c.out.Line("  " + c.describeTab(tab, room))
	}
}

var _ = define(Spec{
	Name: "tabs_create_mcp", Title: "Open a tab", In: standard, Effects: policy.Manage, Local: true,
	Description: "Open an empty tab for this session, in the background.",
}, func(c *call, _ newTab) error {
	tab, err := c.takeTab()
	if tab != nil {
		c.out.Say("Created new tab. Tab ID: %d", tab.ID)
		return nil
	}
	return err
})

type newTab struct{}

func (newTab) where() where { return where{kind: queue.New} }

var _ = define(Spec{
	Name: "tabs_close_mcp", Title: "Close a tab", In: standard, Effects: policy.Manage | policy.Destroy,
	Description: "Close one of this session's tabs.",
}, func(c *call, args closeTabArgs) error { return c.closeTab(args.Force) })

type closeTabArgs struct {
	namedTab
	Force bool `arg:"force" help:"Close it even if the page reports unsaved work."`
}

var _ = define(Spec{
	Name: "close", Title: "Close a tab", In: compact, Effects: policy.Manage | policy.Destroy,
	Description: "Close a tab.",
}, func(c *call, args closeArgs) error { return c.closeTab(args.Force) })

type closeArgs struct {
	anyTab
	Force bool `arg:"force" help:"Even with unsaved work."`
}

func (c *call) closeTab(force bool) error {
	// The person is not asked for a tab only to be given it back.
	c.where.own = c.where.kind == queue.Named
	err := c.do(action.Close{Force: force}, manner{})
	if err == nil {
		c.memory.TabsInUse.Remove(c.used.ID)
	}
	return err
}
