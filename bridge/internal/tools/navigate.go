package tools

import (
	"pillion/bridge/internal/action"
	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/reply"
	"pillion/bridge/internal/session/queue"
	"pillion/bridge/internal/steps"
	"pillion/bridge/internal/tab/browser"
)

var _ = define(Spec{
	Name: "navigate", Title: "Go to a page", In: standard, Effects: navigates,
	Description: "Open a web page in the browser, or go back or forward; wait for it (10 s at most), and get a first look, with refs.",
}, func(c *call, args navigateArgs) error {
	return c.visit(args.URL, args.Force, func(*action.Driver) error { return nil })
})

type navigateArgs struct {
	URL   string `arg:"url,required" help:"An address, \"back\" or \"forward\". With no scheme, https is used; http for localhost and IP addresses."`
	TabID *int   `arg:"tabId" help:"Your tab. With none, a new one is opened."`
	Force bool   `arg:"force" help:"Leave even if the page reports unsaved work."`
}

func (a navigateArgs) where() where {
	at := inTab(a.TabID)
	at.first, at.own, at.opens, at.loads = true, a.TabID == nil, true, isAddress(a.URL)
	return at
}

var _ = define(Spec{
	Name: "open", Title: "Open a page", In: compact, Effects: navigates | policy.Read,
	Description: "Open a web page in the browser, in a new tab or in tab, and list its controls by ref.",
}, open)

type openArgs struct {
	URL string `arg:"url,required"`
	anyTab
	New   bool `arg:"new" unless:"tab" help:"Use a new tab."`
	Show  bool `arg:"show" help:"Raise the window. Only if the person asked to see it."`
	Force bool `arg:"force" help:"Leave a page with unsaved work."`
}

func (a openArgs) where() where {
	at := a.anyTab.where()
	at.own, at.opens, at.loads = a.Tab == nil, true, isAddress(a.URL)
	if a.Tab == nil && a.New {
		at.kind = queue.New
	}
	return at
}

func open(c *call, args openArgs) error {
	return c.visit(args.URL, args.Force, func(d *action.Driver) error {
		d.Looks = false // The listing takes its place.
		if args.Show {
			if _, err := c.take(d, action.Show{}, manner{}); err != nil {
				return err
			}
		}
		c.out.Say("Tab %d: %s", d.Tab.ID, reply.Quote(reply.Cut(c.shown(d.Tab).Title, 100)))
		if state := d.Tab.State(); state.Load.Pending || state.Load.ErrorPage || state.Dialog != nil || state.URL == browser.BlankURL {
			return nil
		}
		// The first lines have said whether it is still loading.
		_, err := c.listFlat(d, readArgs{})
		return err
	})
}

// visit navigates, and then does more.
func (c *call) visit(to string, force bool, then func(*action.Driver) error) error {
	step, err := steps.Navigation(to, force)
	// No tab is opened for a page that is closed.
	if load, isAddress := step.(action.Go); isAddress && err == nil {
		err = c.guard.CheckRead(c.ctx, load.Address)
	}
	if err != nil {
		return err
	}
	return c.drive(func(d *action.Driver) error {
		if err := c.takeOne(d, step, manner{summary: "navigate"}); err != nil {
			return err
		}
		return then(d)
	})
}
