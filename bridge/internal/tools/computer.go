package tools

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"pillion/bridge/internal/action"
	"pillion/bridge/internal/catalog"
	"pillion/bridge/internal/keys"
	"pillion/bridge/internal/reply"
	"pillion/bridge/wire"
)

const (
	pixelsPerTick = 100
	maxPresses    = 1000
)

func init() {
	handlers["computer"] = computer
	handlers["form_input"] = formInput
}

var clicks = map[string]struct {
	action.Click
	verb string
}{
	"left_click":   {action.Click{Count: 1}, "Clicked"},
	"right_click":  {action.Click{Count: 1, Right: true}, "Right-clicked"},
	"double_click": {action.Click{Count: 2}, "Double-clicked"},
	"triple_click": {action.Click{Count: 3}, "Triple-clicked"},
}

func computer(c *call) error {
	return c.drive(func(d *action.Driver) error {
		name := c.args.Text("action")
		if name == "screenshot" || name == "zoom" {
			return c.screenshot(d, name == "zoom")
		}
		target, err := c.target(d, "coordinate")
		if err != nil {
			return err
		}
		line, err := c.operate(d, name, target)
		if err = c.conclude(d, line, err); err != nil || name != "scroll" {
			return err
		}
		for _, line := range d.Report(c.ctx, false) {
			c.out.Line(line)
		}
		return c.screenshot(d, false)
	})
}

// conclude says what an action did, if it succeeded.
func (c *call) conclude(d *action.Driver, line string, err error) error {
	if err == nil {
		c.out.Line(line)
		c.record(d, cmp.Or(c.args.Text("action_summary"), line))
	}
	return err
}

func (c *call) point(name string) (*wire.Point, error) {
	pair := catalog.List[float64](c.args, name)
	if len(pair) == 0 {
		return nil, nil
	}
	if pair[0] < 0 || pair[1] < 0 {
		return nil, invalid("%s is outside the viewport: neither number can be negative.", name)
	}
	return &wire.Point{X: pair[0], Y: pair[1]}, nil
}

// target reads ref and a coordinate argument. The ref wins when both are given.
func (c *call) target(d *action.Driver, coordinate string) (target action.Target, err error) {
	if target.Element, err = c.optionalRef(d, "ref"); err != nil || target.Element.ID != 0 {
		return target, err
	}
	target.Point, err = c.point(coordinate)
	return target, err
}

func isEmpty(target action.Target) bool { return target.Point == nil && target.Element.ID == 0 }

// place names where an action landed.
func place(d *action.Driver, target action.Target, hit action.Element) string {
	if target.Point == nil {
		return fmt.Sprintf("on element ref_%d (%s)", d.Ref(hit), reply.Node(wire.Node{Role: hit.Role, Name: reply.Cut(hit.Name, 60)}, 0))
	}
	at := fmt.Sprintf("at (%.0f, %.0f)", target.Point.X, target.Point.Y)
	if hit.Role == "" || hit.Role == "generic" {
		return at
	}
	return at + " on " + d.Label(hit)
}

func (c *call) operate(d *action.Driver, name string, target action.Target) (string, error) {
	click, isClick := clicks[name]
	if (isClick || name == "hover") && isEmpty(target) {
		return "", invalid("%s needs a ref or a coordinate.", name)
	}
	if (name == "type" || name == "key") && !c.args.Has("text") {
		return "", invalid("%s needs text.", name)
	}
	var err error
	switch name {
	case "hover":
		hit, err := d.Hover(c.ctx, target)
		return "Hovered " + place(d, target, hit), err
	case "type":
		return c.typeText(d, target.Element, c.args.Text("text"))
	case "key":
		return c.press(d, target.Element, c.args.Text("text"), c.args.Int("repeat", 1))
	case "scroll":
		return c.wheel(d, target)
	case "scroll_to":
		if target.Element.ID == 0 {
			return "", invalid("scroll_to needs a ref.")
		}
		hit, err := d.ScrollTo(c.ctx, target.Element)
		return "Scrolled to element " + strings.TrimPrefix(place(d, target, hit), "on element "), err
	case "left_click_drag":
		return c.drag(d)
	case "wait":
		seconds := c.args.Number("duration", 1)
		return fmt.Sprintf("Waited for %g s", seconds), d.Wait(c.ctx, time.Duration(seconds*float64(time.Second)))
	}
	if click.Modifiers, err = keys.ParseModifiers(c.args.Text("modifiers")); err != nil {
		return "", err
	}
	hit, err := d.Click(c.ctx, target, click.Click)
	return click.verb + " " + place(d, target, hit), err
}

func (c *call) typeText(d *action.Driver, into action.Element, text string) (string, error) {
	field, err := d.Type(c.ctx, into, text)
	return fmt.Sprintf("Typed %d characters into %s", utf8.RuneCountInString(text), d.Label(field)), err
}

func (c *call) press(d *action.Driver, on action.Element, text string, repeat int) (string, error) {
	presses, err := keys.Parse(text)
	if err != nil {
		return "", err
	}
	if len(presses)*repeat > maxPresses {
		return "", invalid("That is %d presses, and the limit is %d. Press fewer at a time.", len(presses)*repeat, maxPresses)
	}
	// Single characters are not repeated back: they may spell a secret.
	line := fmt.Sprintf("Pressed %d keys", len(presses)*repeat)
	if len(presses) == 1 {
		line = "Pressed " + keys.Name(presses[0])
		if repeat > 1 {
			line += fmt.Sprintf(" %d times", repeat)
		}
	}
	return line, d.Press(c.ctx, on, slices.Repeat(presses, repeat))
}

func (c *call) wheel(d *action.Driver, target action.Target) (string, error) {
	distance := c.args.Number("scroll_amount", 3) * pixelsPerTick
	direction := cmp.Or(c.args.Text("scroll_direction"), "down")
	by := map[string]wire.Point{"up": {Y: -distance}, "down": {Y: distance}, "left": {X: -distance}, "right": {X: distance}}[direction]
	return c.scroll(d, target, by, direction)
}

func (c *call) scroll(d *action.Driver, target action.Target, by wire.Point, direction string) (string, error) {
	scrolled, err := d.Scroll(c.ctx, target, by)
	switch {
	case scrolled.Handled:
		return fmt.Sprintf("Scrolled %s; the page handled the wheel itself", direction), err
	case scrolled.Range == 0:
		return fmt.Sprintf("Did not scroll: nothing there can scroll %s", direction), err
	case scrolled.Moved == 0:
		return fmt.Sprintf("Did not scroll: it is as far %s as it goes (%d of %d px)", direction, scrolled.Position, scrolled.Range), err
	}
	return fmt.Sprintf("Scrolled %s by %d px, to %d of %d", direction, scrolled.Moved, scrolled.Position, scrolled.Range), err
}

// drag takes the ref for whichever end has no coordinate.
func (c *call) drag(d *action.Driver) (string, error) {
	element, err := c.optionalRef(d, "ref")
	if err != nil {
		return "", err
	}
	var ends [2]action.Target
	var names [2]string
	for i, argument := range []string{"start_coordinate", "coordinate"} {
		if ends[i].Point, err = c.point(argument); err != nil {
			return "", err
		} else if at := ends[i].Point; at != nil {
			names[i] = fmt.Sprintf("(%.0f, %.0f)", at.X, at.Y)
		} else if element.ID == 0 {
			return "", invalid("left_click_drag needs start_coordinate and coordinate; ref can stand for one of them.")
		} else {
			ends[i].Element, names[i], element = element, d.Label(element), action.Element{}
		}
	}
	return fmt.Sprintf("Dragged from %s to %s", names[0], names[1]), d.Drag(c.ctx, ends[0], ends[1])
}

func formInput(c *call) error {
	return c.drive(func(d *action.Driver) error {
		element, err := d.ByRef(c.ctx, c.args.Text("ref"))
		if err != nil {
			return err
		}
		field, value, err := d.Fill(c.ctx, element, c.args.Text("value"))
		line := "Set " + d.Label(field)
		if action.WasRead(value) {
			line += " to " + reply.Quote(value)
		}
		return c.conclude(d, line, err)
	})
}
