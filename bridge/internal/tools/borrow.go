package tools

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/reply"
	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/wire"
)

// tabOrBorrowed returns one of the session's tabs, or with the person's permission, one of theirs.
func (c *call) tabOrBorrowed(b *browser.Browser, id int) (*browser.Tab, error) {
	if tab, err := c.session.Tab(b, id); err == nil && !tab.State().Once {
		return tab, nil
	}
	// An earlier call may be adopting the tab, or have it on loan.
	if err := c.awaitTab(id); err != nil {
		return nil, err
	}
	if err := b.AwaitReturn(c.ctx, id); err != nil {
		return nil, err
	}
	tab, notOurs := c.session.Tab(b, id)
	if notOurs == nil || b.Tab(id) != nil || c.where.own {
		return tab, notOurs
	}
	theirs, err := b.PersonTabs(c.ctx)
	at := slices.IndexFunc(theirs, func(tab wire.OwnTab) bool { return tab.ID == id && c.guard.MayAskFor(tab) })
	if at < 0 {
		return nil, cmp.Or(err, notOurs)
	}
	// Where the person is asked, their answer decides. A rule that lets agents in must not undo what they did.
	if b.IsWithheld(id) && c.guard.Rules().OwnTabs == wire.AccessAllow {
		return nil, wire.Errorf(wire.CodeRefused, "The person stopped sharing tab %d, so it was neither read nor touched. Only they can share it again, from Pillion's toolbar button.", id)
	}
	once, err := c.guard.CheckBorrow(c.ctx, theirs[at])
	if err != nil {
		return nil, err
	}
	err = b.Borrow(c.ctx, wire.TabOwner{Tab: id, Session: c.session.Session.ID, Once: once})
	tab, notOurs = c.session.Tab(b, id)
	if site, _ := policy.SiteOf(theirs[at].URL); notOurs == nil {
		c.session.Session.Note(wire.ResultDone, site.String(), "Began to use your own tab on "+site.String())
	}
	if notOurs == nil && once {
		c.borrowed = append(c.borrowed, tab)
	}
	return tab, cmp.Or(err, notOurs)
}

// giveBack returns the tabs that the person lent for this call alone, before the next call can find them.
func (c *call) giveBack() {
	for _, tab := range c.borrowed {
		_ = tab.GiveBack(context.Background()) // If the link has broken, that is done when the worker joins again.
	}
}

// sayPersonTabs lists the person's tabs, if they allow that.
func (c *call) sayPersonTabs(b *browser.Browser) error {
	own, err := c.guard.PersonTabs(c.ctx, b)
	if len(own) > 0 {
		c.paged = true
		c.out.Say("The person's own tabs (%d), not shared. The person must allow it before you use one.", len(own))
	}
	var lines []string
	for _, tab := range own[:min(len(own), 100)] {
		note := ""
		if tab.Latest {
			note = " (used last)"
		}
		lines = append(lines, fmt.Sprintf("  Tab %d: %s %s%s", tab.ID, reply.Quote(reply.Cut(tab.Title, 100)), reply.URL(tab.URL), note))
	}
	c.out.List(lines)
	return err
}
