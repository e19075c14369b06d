package tools

import (
	"pillion/bridge/internal/action"
	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/tools/schema"
)

var _ = define(Spec{
	Name: "form_input", Title: "Set a field", In: standard, Effects: policy.Write,
	Description: "Set a field and read it back: text, a select or dropdown (by label or value), a checkbox, radio, date, range or rich editor. It replaces the old value.",
}, func(c *call, args formInputArgs) error {
	return c.do(action.Fill{Target: action.Ref(args.Ref), Value: string(args.Value)}, manner{summary: args.Summary})
})

type formInputArgs struct {
	Ref   string        `arg:"ref,required" help:"The field, such as ref_12."`
	Value schema.Scalar `arg:"value,required" help:"true or false for a checkbox. For a multiple select, a JSON array of options."`
	namedTab
	summarized
}
