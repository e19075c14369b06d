package tools

import (
	"pillion/bridge/internal/action"
	"pillion/bridge/internal/policy"
	"pillion/bridge/wire"
)

var _ = define(Spec{
	Name: "resize_window", Title: "Resize a tab", In: standard, Effects: policy.View,
	Description: "Give one tab a viewport of this size in CSS pixels.",
}, func(c *call, args resizeArgs) error {
	return c.do(action.Resize{Size: wire.Size{Width: args.Width, Height: args.Height}}, manner{})
})

type resizeArgs struct {
	Width  int `arg:"width,required" range:"100,7680"`
	Height int `arg:"height,required" range:"100,4320"`
	namedTab
}
