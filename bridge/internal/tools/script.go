package tools

import (
	"strings"
	"unicode/utf16"

	"pillion/bridge/internal/action"
	"pillion/bridge/internal/policy"
)

var _ = define(Spec{
	Name: "javascript_tool", Title: "Run JavaScript", In: standard, Effects: policy.Write,
	Description: "Run JavaScript in the page as the DevTools console would. The last expression is the result, and top-level await works.",
}, func(c *call, args javascriptArgs) error { return c.evaluate(args.Code) })

type javascriptArgs struct {
	Action string `arg:"action,required" enum:"javascript_exec"`
	Code   string `arg:"text,required" help:"The code."`
	namedTab
}

var _ = define(Spec{
	Name: "eval", Title: "Run JavaScript", In: compact, Effects: policy.Write,
	Description: "Run JavaScript in the page as the console would, and get the last expression.",
}, func(c *call, args evalArgs) error { return c.evaluate(args.Code) })

type evalArgs struct {
	Code string `arg:"js,required"`
	anyTab
}

func (c *call) evaluate(code string) error {
	if strings.TrimSpace(code) == "" {
		return invalid("Give some JavaScript to run, such as document.title.")
	}
	return c.drive(func(d *action.Driver) error {
		result, err := c.take(d, action.Script{Code: code}, action.Options{}, 0, 0)
		if err != nil {
			return err
		}
		value := c.out.Unit.Cut(result.Script.Value, max(c.out.Room(), 200))
		if value == "" {
			value = `""`
		}
		c.out.Value(value)
		if shown := len(utf16.Encode([]rune(value))); shown < result.Script.Length {
			c.out.Say("Cut at %d of %d characters. Return a smaller part, such as a slice.", shown, result.Script.Length)
		}
		return nil
	})
}
