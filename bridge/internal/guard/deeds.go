package guard

import (
	"context"
	"slices"
	"strconv"

	"pillion/bridge/internal/policy"
	"pillion/bridge/wire"
)

const actionKind = "action"

func siteName(address string) string {
	if site, isWeb := policy.SiteOf(address); isWeb {
		return site.String()
	}
	return "a local page"
}

// ActsFreely reports whether an action on a page needs nobody's leave.
func (c *Call) ActsFreely(address string) bool {
	access := c.Rules().Actions
	return access == wire.AccessAllow || access == wire.AccessAsk && c.holds(grant{actionKind, siteName(address)})
}

// ReadOnly is the refusal of every action, in that mode.
func (c *Call) ReadOnly() error {
	if c.Rules().Actions != wire.AccessBlock {
		return nil
	}
	c.note("", "read-only")
	return wire.Errorf(wire.CodeRefused, "Pillion is in read-only mode, so nothing was done: you can navigate, scroll and read, but not click, type, upload or run JavaScript. Only the person can change that, in Settings or with `pillion guard actions allow`.")
}

// Act asks before an action, in the mode that wants that. "Once" is for this action alone.
func (c *Call) Act(ctx context.Context, address, deed, detail string) error {
	if c.Rules().Actions != wire.AccessAsk {
		return nil
	}
	site := siteName(address)
	_, err := c.approve(ctx, approval{
		grants: []grant{{actionKind, site}}, deed: deed + " on " + site, detail: clip(detail, 600), choices: choices("Stop asking before actions"),
		always: wire.ControlsEdit{Actions: wire.AccessAllow}, howTo: "pillion guard actions allow",
	})
	c.mu.Lock()
	defer c.mu.Unlock()
	c.once = slices.DeleteFunc(c.once, func(g grant) bool { return g.kind == actionKind })
	return err
}

// special settles one of the things that have a switch of their own.
func (c *Call) special(ctx context.Context, access wire.Access, a approval) (choice string, err error) {
	switch access {
	case wire.AccessAllow:
		return alwaysID, nil
	case wire.AccessBlock:
		c.note("", a.grants[0].kind+" blocked")
		return "", wire.Errorf(wire.CodeRefused, "The person does not let agents %s, so it was refused. Ask them to do this step; or they can change that with `%s`.", a.deed, a.howTo)
	}
	return c.approve(ctx, a)
}

// TypeCard must pass before anything is put into a payment-card field of a page.
func (c *Call) TypeCard(ctx context.Context, address string) error {
	site := siteName(address)
	_, err := c.special(ctx, c.Rules().Cards, approval{
		grants: []grant{{"card", site}}, deed: "type into a payment-card field on " + site, choices: choices("Stop asking about cards"),
		always: wire.ControlsEdit{Cards: wire.AccessAllow}, howTo: "pillion guard cards allow",
	})
	return err
}

// Borrow must pass before a tab of the person's is used. It says whether the tab is only for this call.
func (c *Call) Borrow(ctx context.Context, tab wire.OwnTab) (once bool, err error) {
	if err := c.Visit(ctx, tab.URL); err != nil {
		return false, err
	}
	// The refusal goes to the model, so only the detail names the tab.
	choice, err := c.special(ctx, c.Rules().OwnTabs, approval{
		grants: []grant{{"tab", strconv.Itoa(tab.ID)}}, deed: "use a tab that was not shared",
		detail: "It is “" + clip(tab.Title, 100) + "”, on " + siteName(tab.URL) + ".", choices: choices("Stop asking about my tabs"),
		always: wire.ControlsEdit{OwnTabs: wire.AccessAllow}, howTo: "pillion guard own-tabs allow",
	})
	// The sharing is the grant, so that it ends when the person takes the tab back.
	c.memory.mu.Lock()
	defer c.memory.mu.Unlock()
	c.memory.grants = slices.DeleteFunc(c.memory.grants, func(g grant) bool { return g.kind == "tab" })
	return choice == allowOnce.ID, err
}
