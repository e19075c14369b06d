package tools

import (
	"context"
	"slices"
	"strings"

	"pillion/bridge/internal/browser"
	"pillion/bridge/internal/catalog"
	"pillion/bridge/internal/guard"
	"pillion/bridge/internal/reply"
	"pillion/bridge/internal/secret"
	"pillion/bridge/wire"
)

func init() { handlers["update_plan"] = updatePlan }

func updatePlan(c *call) error {
	plan, err := c.guard.Propose(c.ctx, catalog.List[string](c.args, "domains"), catalog.List[string](c.args, "approach"))
	if err != nil {
		return err
	}
	if plan.Approved != nil {
		c.out.Say("The person approved the plan. For this session you may use %s.", strings.Join(plan.Approved, ", "))
	} else {
		c.out.Say("The plan is shown to the person in Pillion. It needed no approval.")
	}
	if plan.Blocked != nil {
		c.out.Say("Blocked by the person's rules, which no plan changes: %s. Leave out the steps that need them.", strings.Join(plan.Blocked, ", "))
	}
	return nil
}

// loggedName names a tool for the activity log, in the catalog's words only.
func loggedName(name string, args catalog.Args) string {
	if _, known := catalog.Lookup(name); !known {
		return "(unknown)"
	}
	if name == "computer" && args.Has("action") {
		return name + ":" + args.Text("action")
	}
	return name
}

func (c *call) secrets() *secret.Known { return guard.Secrets(c.session) }

// shown is a tab's state with its title and address as the session may know them.
func (c *call) shown(tab *browser.Tab) browser.State {
	c.paged = true
	state := tab.State()
	state.Title, state.URL = c.guard.Veil(state.Title, state.URL)
	return state
}

// tabOrBorrowed returns one of the session's tabs, or with the person's leave, one of theirs.
func (c *call) tabOrBorrowed(b *browser.Browser, id int) (*browser.Tab, error) {
	tab, notOurs := c.session.Tab(b, id)
	if notOurs == nil || b.Tab(id) != nil || c.guard.Rules().OwnTabs == wire.AccessBlock || c.tool.Name == "close" || c.tool.Name == "tabs_close_mcp" {
		return tab, notOurs
	}
	own, err := browser.Call(c.ctx, b, wire.ListOwnTabs, wire.None{})
	at := slices.IndexFunc(own, func(tab wire.OwnTab) bool { return tab.ID == id })
	if err != nil || at < 0 {
		return nil, notOurs
	}
	once, err := c.guard.Borrow(c.ctx, own[at])
	if err != nil {
		return nil, err
	}
	if _, err := browser.Call(c.ctx, b, wire.BorrowTab, wire.TabOwner{Tab: id, Session: c.session.ID}); err != nil {
		return nil, err
	}
	if tab, err = c.session.Tab(b, id); err == nil && once {
		c.borrowed = append(c.borrowed, tab)
	}
	return tab, err
}

// giveBack returns the tabs that the person lent for this call alone, before the next call can find them.
func (c *call) giveBack() {
	for _, tab := range c.borrowed {
		_ = c.hub.Unshare(context.Background(), wire.TabChoice{Browser: tab.Browser.Profile().ID, Tab: tab.ID}) // It may have closed.
	}
}

// sayOwnTabs lists the person's tabs, if they allow that.
func (c *call) sayOwnTabs(b *browser.Browser) error {
	if !c.guard.Rules().ListTabs {
		return nil
	}
	own, err := browser.Call(c.ctx, b, wire.ListOwnTabs, wire.None{})
	if len(own) > 0 {
		c.paged = true
		c.out.Say("The person's own tabs (%d), not shared. Using one needs their leave.", len(own))
	}
	for _, tab := range own[:min(len(own), 100)] {
		title, origin := c.guard.Veil(tab.Title, tab.URL)
		note := ""
		if tab.Latest {
			note = " (used last)"
		}
		c.out.Say("  Tab %d: %s %s%s", tab.ID, reply.Quote(reply.Cut(title, 100)), reply.URL(origin), note)
	}
	return err
}

// openRequests drops what a closed frame sent, and all but the origin of a request to a closed site.
func (c *call) openRequests(requests []browser.Request) []browser.Request {
	requests = slices.DeleteFunc(requests, func(request browser.Request) bool {
		return request.Type != "Document" && !c.guard.Sees(request.Document)
	})
	for i, request := range requests {
		if note, origin := c.guard.Veil("", request.URL); note != "" {
			requests[i].Exchange = wire.Exchange{URL: origin, Method: request.Method, Type: request.Type, Error: strings.Trim(note, "()")}
		}
	}
	return requests
}
