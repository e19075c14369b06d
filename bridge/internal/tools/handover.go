package tools

import (
	"pillion/bridge/internal/action"
	"pillion/bridge/internal/browser"
	"pillion/bridge/internal/catalog"
	"pillion/bridge/internal/hub"
	"pillion/bridge/internal/reply"
	"pillion/bridge/wire"
)

func init() {
	handlers["hand_over"] = func(c *call) error {
		return c.drive(func(d *action.Driver) error {
			line, err := c.handOver(d, c.args.Text("reason"))
			return c.conclude(d, line, err)
		})
	}
}

func (c *call) handOver(d *action.Driver, reason string) (string, error) {
	err := hub.HandOver(c.ctx, d.Tab, reason)
	return "The person pressed Done. The tab is yours again, at " + reply.URL(c.shown(d.Tab).URL), err
}

// checkHandOver refuses a tab that the person has, unless the call begins by waiting for them.
func (c *call) checkHandOver(tab *browser.Tab) error {
	if !tab.State().WithPerson() || c.tool.Name == "hand_over" {
		return nil
	}
	if steps, err := catalog.ParseSteps(c.args["actions"]); err == nil && steps[0].Verb == "hand_over" {
		return nil
	}
	return wire.Errorf(wire.CodeRefused, "Tab %d is with the person until they press Done, so it was neither read nor touched. Use hand_over again to wait for them.", tab.ID)
}
