package tools

import (
	"strings"
	"unicode/utf16"

	"pillion/bridge/internal/action"
	"pillion/bridge/internal/policy"
	"pillion/bridge/wire"
)

var _ = define(Spec{
	Name: "javascript_tool", Title: "Run JavaScript", In: standard, Effects: policy.Write,
	Description: "Run JavaScript as the DevTools console would. The last expression is the result, and top-level await works.",
}, func(c *call, args javascriptArgs) error { return c.evaluate(args.Code, args.scriptArgs) })

type scriptArgs struct {
	Ref string `arg:"ref" help:"Is $0."`
	toFile
}

type javascriptArgs struct {
	Action string `arg:"action,required" enum:"javascript_exec"`
	Code   string `arg:"text,required"`
	namedTab
	scriptArgs
}

var _ = define(Spec{
	Name: "eval", Title: "Run JavaScript", In: compact, Effects: policy.Write,
	Description: "Run JavaScript as the console would, and get the last expression.",
}, func(c *call, args evalArgs) error { return c.evaluate(args.Code, args.scriptArgs) })

type evalArgs struct {
	Code string `arg:"js,required"`
	anyTab
	scriptArgs
}

// maxSaved is how many characters of a value or a text go to a file.
const maxSaved = 5_000_000

func (c *call) evaluate(code string, args scriptArgs) error {
	if strings.TrimSpace(code) == "" {
		return invalid("Give some JavaScript to run, such as document.title.")
	}
	script := action.Script{Code: code}
	if script.Target, _ = targetOf(args.Ref, nil); c.file != nil {
		script.Limit = maxSaved
	}
	return c.drive(func(d *action.Driver) error {
		result, err := c.take(d, script, manner{})
		switch {
		case err != nil:
			return err
		case c.file != nil && result.Script.Length > maxSaved:
			return wire.Errorf(wire.CodeTooLarge, "The script ran, but its value has %d characters, over the limit of %d for a file, so nothing was saved.", result.Script.Length, maxSaved)
		case c.file != nil:
			return c.save([]byte(result.Script.Value), "the value")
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
