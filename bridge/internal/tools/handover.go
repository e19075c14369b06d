package tools

import (
	"pillion/bridge/internal/action"
	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/wire"
)

var _ = define(Spec{
	Name: "hand_over", Title: "Hand a tab to you", In: standard, Effects: policy.Manage, Limit: longLimit,
	Description: "Ask the person to do what only they can in a tab, such as a sign-in or a CAPTCHA. It is theirs until they press Done.",
}, func(c *call, args handOverArgs) error {
	c.where.awaitsPerson = true
	return c.do(action.HandOver{Reason: args.Reason}, manner{})
})

type handOverArgs struct {
	namedTab
	Reason string `arg:"reason,required" help:"What they should do, in a sentence."`
}

// checkHandOver refuses a tab that the person has, unless the call begins by waiting for them.
func (c *call) checkHandOver(tab *browser.Tab) error {
	if !tab.State().WithPerson() || c.where.awaitsPerson {
		return nil
	}
	return wire.Errorf(wire.CodeRefused, "Tab %d is with the person until they press Done, so it was neither read nor touched. Use hand_over again to wait for them.", tab.ID)
}
