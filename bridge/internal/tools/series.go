package tools

import (
	"pillion/bridge/internal/action"
	"pillion/bridge/internal/outcome"
)

// fillLine is the most that a fill's line is likely to take of a reply.
const fillLine = 500

// fillsAhead returns the fills that steps begin with, if no picture is wanted between them.
func (c *call) fillsAhead(d *action.Driver, steps []parsedStep) (fills []action.Fill) {
	history, gif := c.hub.History.Settings(), c.memory.Recording(d.Tab)
	if history.On && history.Pictures || gif != nil && gif.On {
		return nil
	}
	for _, parsed := range steps[:min(len(steps), c.out.Room()/fillLine)] {
		if parsed.Verb() != string(outcome.Fill) || parsed.args["trusted"] == true {
			break
		}
		step, err := parsed.build(c, parsed.args)
		if err != nil {
			break
		}
		fills = append(fills, step.(action.Fill))
	}
	return fills
}

// takeFills takes the first of some fills, which is the number of count steps, and any that can go with it.
func (c *call) takeFills(d *action.Driver, fills []action.Fill, options action.Options, number, count int) (taken int, _ error) {
	defer c.announce(number, count)()
	address := d.Tab.State().URL
	c.beginStep(d)
	var first *outcome.Failure
	results := d.DoFills(c.ctx, fills, options)
	for i, result := range results {
		switch failure := c.noteStep(d, fills[i], result, address); {
		case first != nil:
			first.Later = append(first.Later, result)
		case failure != nil:
			first = failure
			first.Number, first.Count = number+i, count
		default:
			c.out.Line(result.StepLine())
		}
	}
	if first != nil {
		return len(results), stepError{*first}
	}
	return len(results), nil
}
