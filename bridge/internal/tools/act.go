package tools

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"pillion/bridge/internal/action"
	"pillion/bridge/internal/browser"
	"pillion/bridge/internal/catalog"
	"pillion/bridge/internal/reply"
	"pillion/bridge/wire"
)

const (
	maxWait          = 30 * time.Second
	defaultWaitForMs = 10_000
)

func init() {
	handlers["act"] = func(c *call) error { return c.act(c.args["actions"]) }
}

func (c *call) act(given any) error {
	steps, err := catalog.ParseSteps(given)
	if err != nil {
		return err
	}
	var tab *browser.Tab
	if steps[0].Verb == "go" {
		tab, err = c.tabOrNew(c.lastTab)
	} else {
		tab, err = c.tab()
	}
	if err != nil {
		return err
	}
	return c.driveIn(tab, func(d *action.Driver) error {
		for i, step := range steps {
			d.Final, d.Trusted = i == len(steps)-1, c.args.Flag("trusted") || step.Args.Flag("trusted")
			d.NextStep()
			line, err := c.step(d, step)
			if err != nil {
				c.out.Say("failed %s (step %d of %d): %v", step.Verb, i+1, len(steps), err)
				return said{err}
			}
			c.out.Line("ok " + line)
			c.record(d, line)
		}
		return nil
	})
}

// step runs one step, and returns what to say after "ok".
func (c *call) step(d *action.Driver, step catalog.Step) (string, error) {
	verb, value := step.Verb, step.Args.Text(step.Verb)
	switch verb {
	case "type":
		line, err := c.typeText(d, action.Element{}, value)
		return "type" + strings.TrimPrefix(line, "Typed"), err
	case "press":
		line, err := c.press(d, action.Element{}, value, 1)
		return "press" + strings.TrimPrefix(line, "Pressed"), err
	case "dialog":
		line, err := c.answerDialog(d, value == "accept", step.Args["text"])
		return "dialog: " + line, err
	case "hand_over":
		line, err := c.handOver(d, value)
		return "hand_over: " + line, err
	case "go", "back", "forward", "reload":
		if verb != "go" {
			value = verb
		}
		travel, err := c.destination(value, step.Args.Flag("force"))
		if err == nil {
			err = travel(d)
		}
		if err != nil {
			return "", err
		}
		return verb + ": " + d.Arrived(), nil
	case "wait":
		return c.waitStep(d, step)
	case "scroll":
		if pixels, err := strconv.Atoi(strings.TrimSpace(value)); err == nil {
			line, err := c.scroll(d, action.Target{}, wire.Point{Y: float64(pixels)}, map[bool]string{true: "up", false: "down"}[pixels < 0])
			return "scroll: " + line, err
		}
	}
	element, err := d.Resolve(c.ctx, value, map[string]string{"fill": "field"}[verb])
	if err != nil {
		return "", err
	}
	element, more, err := c.stepOn(d, step, element)
	return verb + " " + d.Label(element) + more, err
}

// stepOn runs a step that has a target.
func (c *call) stepOn(d *action.Driver, step catalog.Step, element action.Element) (_ action.Element, more string, err error) {
	target := action.Target{Element: element}
	switch step.Verb {
	case "click":
		element, err = d.Click(c.ctx, target, action.Click{Count: 1})
	case "hover":
		element, err = d.Hover(c.ctx, target)
	case "scroll":
		element, err = d.ScrollTo(c.ctx, element)
	case "fill":
		var value string
		// A value that was kept as given needs no repeating.
		if element, value, err = d.Fill(c.ctx, element, step.Args.Text("value")); action.WasRead(value) && value != step.Args.Text("value") {
			more = " = " + reply.Quote(reply.Cut(value, 80))
		}
	case "drag":
		var end action.Element
		if end, err = d.Resolve(c.ctx, step.Args.Text("to"), ""); err == nil {
			more, err = " to "+d.Label(end), d.Drag(c.ctx, target, action.Target{Element: end})
		}
	case "upload":
		var files []action.File
		if files, err = c.readFiles(d, catalog.List[string](step.Args, "files")); err == nil {
			more = ": " + describeFiles(files)
			element, err = d.Upload(c.ctx, target, files)
		}
	}
	return element, more, err
}

func (c *call) waitStep(d *action.Driver, step catalog.Step) (string, error) {
	text := step.Args.Text("wait")
	ms, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	// With a timeout, digits are a text to wait for, such as an order number.
	if err != nil || step.Args.Has("timeout") {
		if strings.TrimSpace(text) == "" {
			return "", invalid("wait takes milliseconds, or a text to wait for.")
		}
		patience := time.Duration(step.Args.Number("timeout", defaultWaitForMs)) * time.Millisecond
		return fmt.Sprintf("wait: %.80q is shown", text), d.WaitFor(c.ctx, text, patience)
	}
	if !(ms >= 0 && ms <= float64(maxWait.Milliseconds())) {
		return "", invalid("wait takes from 0 to %d ms. To wait for those digits as text, add a timeout.", maxWait.Milliseconds())
	}
	return fmt.Sprintf("wait %g ms", ms), d.Wait(c.ctx, time.Duration(ms*float64(time.Millisecond)))
}
