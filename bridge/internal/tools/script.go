package tools

import (
	"strings"
	"unicode/utf16"

	"pillion/bridge/internal/action"
	"pillion/bridge/internal/reply"
	"pillion/bridge/wire"
)

func init() {
	handlers["javascript_tool"] = func(c *call) error { return c.evaluate(c.args.Text("text")) }
	handlers["eval"] = func(c *call) error { return c.evaluate(c.args.Text("js")) }
}

func (c *call) evaluate(code string) error {
	if strings.TrimSpace(code) == "" {
		return invalid("Give some JavaScript to run, such as document.title.")
	}
	return c.drive(func(d *action.Driver) error {
		outcome, err := d.Evaluate(c.ctx, code)
		if err != nil {
			return err
		}
		if outcome.Thrown {
			return wire.Errorf(wire.CodeValue, "The script threw: %s", reply.Quote(reply.Cut(outcome.Value, 2000)))
		}
		value := reply.Cut(outcome.Value, max(c.out.Room(), 200))
		if value == "" {
			value = `""`
		}
		c.out.Value(value)
		if shown := len(utf16.Encode([]rune(value))); shown < outcome.Length {
			c.out.Say("Cut at %d of %d characters. Return a smaller part, such as a slice.", shown, outcome.Length)
		}
		return nil
	})
}
