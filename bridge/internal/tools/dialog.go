package tools

import (
	"pillion/bridge/internal/action"
	"pillion/bridge/internal/policy"
)

var _ = define(Spec{
	Name: "handle_dialog", Title: "Answer a dialog", In: standard, Effects: policy.Manage | policy.Write,
	Description: "Answer an open confirm or prompt, or a page's objection to leaving. Alerts are dismissed for you and reported.",
}, func(c *call, args dialogArgs) error {
	return c.do(action.Answer{Accept: args.Accept, Text: args.Text}, manner{})
})

type dialogArgs struct {
	namedTab
	Accept bool    `arg:"accept,required" help:"true for OK, false for Cancel."`
	Text   *string `arg:"text" help:"The answer to a prompt."`
}
