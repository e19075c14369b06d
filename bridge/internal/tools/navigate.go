package tools

import (
	"strings"

	"pillion/bridge/internal/action"
	"pillion/bridge/internal/browser"
	"pillion/bridge/wire"
)

func init() {
	handlers["navigate"] = navigate
	handlers["open"] = open
	handlers["handle_dialog"] = handleDialog
	handlers["resize_window"] = resize
}

// destination checks where a navigation is to go before any tab is opened for it.
func (c *call) destination(text string, force bool) (func(*action.Driver) error, error) {
	switch strings.ToLower(strings.TrimSpace(text)) {
	case "back":
		return func(d *action.Driver) error { return d.History(c.ctx, -1, force) }, nil
	case "forward":
		return func(d *action.Driver) error { return d.History(c.ctx, 1, force) }, nil
	case "reload":
		return func(d *action.Driver) error { return d.Reload(c.ctx, force) }, nil
	}
	address, err := action.Address(text)
	if err == nil {
		err = c.guard.Visit(c.ctx, address)
	}
	return func(d *action.Driver) error { return d.Go(c.ctx, address, force) }, err
}

// visit goes to the call's url in the tab that pick chooses, and then does more.
func (c *call) visit(pick func(*browser.Browser) *browser.Tab, then func(*action.Driver) error) error {
	travel, err := c.destination(c.args.Text("url"), c.args.Flag("force"))
	if err != nil {
		return err
	}
	tab, err := c.tabOrNew(pick)
	if err != nil {
		return err
	}
	return c.driveIn(tab, func(d *action.Driver) error {
		if err := travel(d); err != nil {
			return err
		}
		c.out.Line(d.Arrived())
		c.record(d, "navigate")
		return then(d)
	})
}

func navigate(c *call) error { return c.visit(c.firstTab, func(*action.Driver) error { return nil }) }

func open(c *call) error {
	pick := func(b *browser.Browser) *browser.Tab {
		if tab := c.lastTab(b); tab != nil && !c.args.Flag("new") && !tab.State().Shared {
			return tab
		}
		return nil
	}
	return c.visit(pick, func(d *action.Driver) error {
		if c.args.Flag("show") {
			if _, err := browser.Call(c.ctx, d.Tab.Browser, wire.ShowTab, wire.TabID{Tab: d.Tab.ID}); err != nil {
				return err
			}
		}
		c.out.Line(c.titleOf(d.Tab))
		if state := d.Tab.State(); state.Load.Pending || state.Load.ErrorPage || state.Dialog != nil || state.URL == browser.BlankURL {
			return nil
		}
		return c.readFlat(d)
	})
}

func handleDialog(c *call) error {
	return c.drive(func(d *action.Driver) error {
		line, err := c.answerDialog(d, c.args.Flag("accept"), c.args["text"])
		return c.conclude(d, line, err)
	})
}

func (c *call) answerDialog(d *action.Driver, accept bool, text any) (string, error) {
	var answer *string
	if given, ok := text.(string); ok {
		answer = &given
	}
	kind, err := d.Answer(c.ctx, accept, answer)
	if accept {
		return "Accepted the " + kind + " dialog", err
	}
	return "Dismissed the " + kind + " dialog", err
}

func resize(c *call) error {
	return c.drive(func(d *action.Driver) error {
		wanted := wire.Size{Width: c.args.Int("width", 0), Height: c.args.Int("height", 0)}
		reached, err := d.Resize(c.ctx, wanted)
		if err != nil {
			return err
		}
		c.out.Say("Resized the viewport of tab %d to %dx%d", d.Tab.ID, reached.Width, reached.Height)
		if reached != wanted {
			c.out.Say("That is as near to %dx%d as the browser allows.", wanted.Width, wanted.Height)
		}
		return nil
	})
}
