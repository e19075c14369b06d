package tools

import (
	"cmp"
	"strings"
	"time"

	"pillion/bridge/internal/action"
	"pillion/bridge/internal/action/keys"
	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/steps"
	"pillion/bridge/wire"
)

const pixelsPerTick = 100

var _ = define(Spec{
	Name: "computer", Title: "Use mouse and keyboard", In: standard, Effects: policy.Read | policy.Manage | policy.View | policy.Write, Looks: tookPicture,
	Description: "Use the mouse and keyboard in a tab, or take a screenshot. Prefer ref to coordinate: a ref is scrolled into view and checked first. " +
		"The reply waits for what the action started and says what changed, so no wait or screenshot is needed after it. " +
		"Only screenshot, zoom and scroll return an image. screenshot takes ref or full_page, and a .png, .jpg or .pdf path.",
}, computer)

type summarized struct {
	Summary string `arg:"action_summary" help:"A label for this step in a GIF."`
}

type computerArgs struct {
	Action string `arg:"action,required" enum:"left_click,right_click,double_click,triple_click,type,key,hover,scroll,scroll_to,left_click_drag,wait,screenshot,zoom" help:"type writes text at the focus, or into ref. key presses keys. scroll_to brings ref into view. zoom enlarges region."`
	namedTab
	Ref         string    `arg:"ref" for:"left_click,right_click,double_click,triple_click,type,key,hover,scroll,scroll_to,left_click_drag,screenshot" help:"The element to act on, such as ref_12."`
	Coordinate  []float64 `arg:"coordinate" for:"left_click,right_click,double_click,triple_click,hover,scroll,left_click_drag" range:"2,2" help:"[x, y] in pixels of a screenshot at scale 1. For a drag, where it ends."`
	Start       []float64 `arg:"start_coordinate" for:"left_click_drag" range:"2,2" help:"Where a drag starts."`
	Text        *string   `arg:"text" for:"type,key" help:"What to type; or, for key, presses separated by spaces, such as \"ctrl+a Backspace Enter\"."`
	Modifiers   string    `arg:"modifiers" for:"left_click,right_click,double_click,triple_click,scroll" help:"Keys held during a click or a scroll, such as \"ctrl+shift\"."`
	Seconds     *float64  `arg:"duration" for:"wait,left_click,right_click" range:"0,30" help:"Seconds to wait (1 by default), or to hold a click."`
	Direction   string    `arg:"scroll_direction" for:"scroll" enum:"up,down,left,right" default:"down"`
	Ticks       float64   `arg:"scroll_amount" for:"scroll" range:"1,10" default:"3" help:"Wheel ticks of 100 pixels; 3 by default."`
	Region      []float64 `arg:"region" for:"zoom" range:"4,4" help:"[x0, y0, x1, y1] to zoom into."`
	Repeat      int       `arg:"repeat" for:"key" range:"1,100" default:"1" help:"How many times to press the keys."`
	Scale       float64   `arg:"scale" for:"screenshot,zoom,scroll" range:"0.1,1" default:"1" help:"Shrinks the image. Coordinates stay those of scale 1."`
	Save        bool      `arg:"save_to_disk" for:"screenshot,zoom,scroll" help:"Also save the image, and give its path."`
	pictureArgs `for:"screenshot,zoom"`
	steps.TrustedInput
	summarized
}

func computer(c *call, args computerArgs) error {
	shot := picture{scale: args.Scale, save: args.Save}
	if args.Action == "zoom" && args.Region == nil {
		return invalid("zoom needs region: [x0, y0, x1, y1].")
	} else if args.Action == "zoom" || args.Action == "screenshot" {
		shot.region, shot.ref, shot.pictureArgs = args.Region, args.Ref, args.pictureArgs
		return c.picture(shot)
	}
	// Of a drag, the ref stands for the end that has no coordinate.
	if isDrag := args.Action == "left_click_drag"; strings.TrimSpace(args.Ref) != "" && args.Coordinate != nil && !isDrag {
		c.ignore("coordinate, since ref is given")
	} else if strings.TrimSpace(args.Ref) != "" && args.Coordinate != nil && args.Start != nil {
		c.ignore("ref, since both ends have a coordinate")
	}
	step, err := args.step()
	if err != nil {
		return err
	}
	return c.drive(func(d *action.Driver) error {
		if err := c.takeOne(d, step, manner{trusted: args.Trusted, summary: args.Summary}); err != nil || args.Action != "scroll" {
			return err
		}
		c.report(d, nil)
		return c.screenshot(d, shot)
	})
}

var clicks = map[string]action.Click{"left_click": {}, "right_click": {Right: true}, "double_click": {Count: 2}, "triple_click": {Count: 3}}

func (a computerArgs) step() (action.Step, error) {
	target, err := targetOf(a.Ref, a.Coordinate)
	element, _ := targetOf(a.Ref, nil)
	click, isClick := clicks[a.Action]
	switch {
	case err != nil:
		return nil, err
	case (isClick || a.Action == "hover") && target == action.Target{}:
		return nil, invalid("%s needs a ref or a coordinate.", a.Action)
	case (a.Action == "type" || a.Action == "key") && a.Text == nil:
		return nil, invalid("%s needs text.", a.Action)
	case a.Action == "scroll_to" && element == action.Target{}:
		return nil, invalid("scroll_to needs a ref.")
	case isClick:
		if click.Target, click.Hold = target, a.duration(0); click.Hold > action.MaxHold {
			return nil, invalid("A click is held for %.0f seconds at most.", action.MaxHold.Seconds())
		}
		click.Modifiers, err = keys.ParseModifiers(a.Modifiers)
		return click, err
	}
	switch distance := a.Ticks * pixelsPerTick; a.Action {
	case "hover":
		return action.Hover{Target: target}, nil
	case "type":
		return action.Type{Target: element, Text: *a.Text}, nil
	case "key":
		return steps.Press(element, *a.Text, a.Repeat)
	case "scroll":
		by := map[string]wire.Point{"up": {Y: -distance}, "down": {Y: distance}, "left": {X: -distance}, "right": {X: distance}}
		held, err := keys.ParseModifiers(a.Modifiers)
		return action.Scroll{Target: target, By: by[a.Direction], Modifiers: held}, err
	case "scroll_to":
		return action.ScrollTo{Target: element}, nil
	case "left_click_drag":
		return a.drag()
	case "wait":
		return action.Wait{Duration: a.duration(1)}, nil
	}
	return nil, wire.Errorf(wire.CodeInternal, "Pillion has a bug: %s has no step.", a.Action)
}

func (a computerArgs) duration(usual float64) time.Duration {
	return time.Duration(*cmp.Or(a.Seconds, &usual) * float64(time.Second))
}

// drag takes the ref for whichever end has no coordinate.
func (a computerArgs) drag() (action.Step, error) {
	var ends [2]action.Target
	ref := a.Ref
	for i, coordinate := range [][]float64{a.Start, a.Coordinate} {
		var err error
		if coordinate != nil {
			ends[i], err = targetOf("", coordinate)
		} else {
			ends[i], err = targetOf(ref, nil)
			ref = ""
		}
		if ends[i] == (action.Target{}) {
			return nil, cmp.Or(err, invalid("left_click_drag needs start_coordinate and coordinate; ref can stand for one of them."))
		}
	}
	return action.Drag{From: ends[0], To: ends[1]}, nil
}

// targetOf reads a ref and a coordinate, either of which may be absent. The ref wins when both are given.
func targetOf(ref string, coordinate []float64) (action.Target, error) {
	switch {
	case strings.TrimSpace(ref) != "":
		return action.Ref(ref), nil
	case coordinate == nil:
		return action.Target{}, nil
	case coordinate[0] < 0 || coordinate[1] < 0:
		return action.Target{}, invalid("That coordinate is outside the viewport: neither number can be negative.")
	}
	return action.At(wire.Point{X: coordinate[0], Y: coordinate[1]}), nil
}
