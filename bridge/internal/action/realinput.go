package action

import (
	"context"
	"encoding/json"
	"math"
	"slices"
	"time"

	"pillion/bridge/internal/action/keys"
	"pillion/bridge/internal/tab"
	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/internal/tab/refs"
	"pillion/bridge/wire"
)

const (
	dragSteps = 8
	maxStroke = 60
	// Half the steps, at dragStride pixels each, pass the distance at which a page takes a press for a drag.
	dragStride = 6
	// A list may ignore the pointer while its last move is animated. So a drag rests until the page has been still for a while.
	stillTime, maxRest = 300 * time.Millisecond, 1500 * time.Millisecond
)

// realInput goes through the debugger, so pages cannot tell it from the person's.
type realInput struct{ *run }

func mouse(kind string, at wire.Point, more tab.Fields) wire.Command {
	params := tab.Fields{"type": kind, "x": at.X, "y": at.Y}
	for name, value := range more {
		params[name] = value
	}
	return tab.Command("Input.dispatchMouseEvent", params)
}

func touch(kind string, fingers ...wire.Point) wire.Command {
	return tab.Command("Input.dispatchTouchEvent", tab.Fields{"type": kind, "touchPoints": append([]wire.Point{}, fingers...)})
}

func (r realInput) move(ctx context.Context, at actionable) error {
	return r.sendCommands(ctx, mouse("mouseMoved", at.top, nil))
}

func (r realInput) click(ctx context.Context, at actionable, click Click) error {
	if r.Overrides().Emulation.Device != "" && !click.Right && click.count() == 1 && click.Modifiers == 0 {
		return r.press(ctx, click.Hold, touch("touchStart", at.top), touch("touchEnd"))
	}
	button, buttons := "left", 1
	if click.Right {
		button, buttons = "right", 2
	}
	commands := []wire.Command{mouse("mouseMoved", at.top, tab.Fields{"modifiers": click.Modifiers})}
	for n := 1; n <= click.count(); n++ {
		commands = append(commands,
			mouse("mousePressed", at.top, tab.Fields{"button": button, "buttons": buttons, "clickCount": n, "modifiers": click.Modifiers, "force": 0.5}),
			mouse("mouseReleased", at.top, tab.Fields{"button": button, "clickCount": n, "modifiers": click.Modifiers}))
	}
	return r.press(ctx, click.Hold, commands...)
}

// press waits before the last command, which lets go. That is sent even if the call is stopped meanwhile.
func (r realInput) press(ctx context.Context, hold time.Duration, commands ...wire.Command) error {
	if hold == 0 {
		return r.sendCommands(ctx, commands...)
	}
	down, up := commands[:len(commands)-1], commands[len(commands)-1:]
	if err := r.sendCommands(ctx, down...); err != nil {
		return err
	}
	if err := tab.Sleep(ctx, hold); err != nil {
		browser.Notify(r.Lease, wire.SendCommands, wire.Commands{Tab: r.Tab.ID, Commands: up})
		return err
	}
	err := r.sendCommands(ctx, up...)
	r.latest = browser.Sent // The press has had its effect, whatever became of the release.
	return err
}

// drag serves both HTML5 drags and those made of pointer events.
func (r realInput) drag(ctx context.Context, from, to actionable) error {
	dragged := &carried{realInput: r, earlierDrags: r.Tab.State().Drags}
	err := r.sendCommands(ctx,
		tab.Command("Input.setInterceptDrags", tab.Fields{"enabled": true}),
		mouse("mouseMoved", from.top, nil),
		mouse("mousePressed", from.top, tab.Fields{"button": "left", "buttons": 1, "clickCount": 1, "force": 0.5}))
	if r.latest == browser.NotSent {
		return err
	}
	r.out.Partial = true
	for _, point := range append(dragPath(from.top, to.top, from.Doc == to.Doc && from.ID == to.ID), to.top) {
		if err == nil {
			err = dragged.moveTo(ctx, point)
		}
	}
	if err == nil {
		err = dragged.restOn(ctx, from.Doc, to.top)
	}
	if err == nil {
		err = r.sendCommands(ctx, dragged.release("drop", to.top)...)
		if r.latest != browser.NotSent {
			r.out.Partial = r.latest == browser.Unknown && !r.mayBeResult(err)
			return err
		}
	}
	// The button must not stay down, and what was picked up must not be dropped half way.
	back := mouse("mouseMoved", from.top, tab.Fields{"button": "left", "buttons": 1})
	browser.Notify(r.Lease, wire.SendCommands, wire.Commands{Tab: r.Tab.ID, Commands: slices.Insert(dragged.release("dragCancel", from.top), 0, back)})
	return err
}

// dragPath moves near each end and leaps between them, since a board keeps a card in the last list that it crossed.
// Within one element it is a stroke, as on a drawing or a slider, and goes all the way.
func dragPath(from, to wire.Point, isStroke bool) (path []wire.Point) {
	length := math.Hypot(to.X-from.X, to.Y-from.Y)
	along := func(part float64) wire.Point {
		return wire.Point{X: from.X + (to.X-from.X)*part, Y: from.Y + (to.Y-from.Y)*part}
	}
	if points := math.Min(math.Ceil(length/dragStride), maxStroke); isStroke && points > dragSteps {
		for step := 1.0; step <= points; step++ {
			path = append(path, along(step/points))
		}
		return path
	}
	stride := min(1.0/dragSteps, dragStride/length)
	for step := 1.0; step <= dragSteps; step++ {
		part := step * stride
		if step > dragSteps/2 {
			part = 1 - (dragSteps-step)*stride
		}
		path = append(path, along(part))
	}
	return path
}

// carried is a drag under way. Its data is set once the page has begun a native one.
type carried struct {
	realInput
	earlierDrags int
	data         json.RawMessage
}

func (c *carried) native(kind string, at wire.Point) wire.Command {
	return tab.Command("Input.dispatchDragEvent", tab.Fields{"type": kind, "x": at.X, "y": at.Y, "data": c.data})
}

func (c *carried) moveTo(ctx context.Context, at wire.Point) error {
	commands := []wire.Command{mouse("mouseMoved", at, tab.Fields{"button": "left", "buttons": 1, "force": 0.5})}
	if state := c.Tab.State(); c.data != nil {
		commands = []wire.Command{c.native("dragOver", at)}
	} else if state.Drags > c.earlierDrags {
		c.data = state.Drag
		commands = []wire.Command{c.native("dragEnter", at), c.native("dragOver", at)}
	}
	if err := c.sendCommands(ctx, commands...); err != nil || c.data == nil {
		return err
	}
	// Sortable lists react to a drag once a frame, and native drag events do not wait for one.
	_, _, err := tab.CallPage(ctx, c.View, nil, wire.PageFrame, wire.None{})
	return err
}

func (c *carried) restOn(ctx context.Context, doc *refs.Document, at wire.Point) error {
	for deadline := time.Now().Add(maxRest); time.Now().Before(deadline); {
		still, _, err := tab.CallPage(ctx, c.View, doc, wire.PageRest, wire.None{})
		if err != nil {
			return err
		}
		if err := c.moveTo(ctx, at); err != nil || still >= tab.Milliseconds(stillTime) {
			return err
		}
	}
	return nil
}

func (c *carried) release(nativeEnd string, at wire.Point) (commands []wire.Command) {
	if c.data != nil {
		commands = append(commands, c.native(nativeEnd, at))
	}
	return append(commands, mouse("mouseReleased", at, tab.Fields{"button": "left", "clickCount": 1}), tab.Command("Input.setInterceptDrags", tab.Fields{"enabled": false}))
}

func (r realInput) keys(ctx context.Context, _ actionable, strokes []stroke) error {
	var commands []wire.Command
	for _, stroke := range strokes {
		commands = append(commands, stroke.commands(r.platform())...)
	}
	return r.sendCommands(ctx, commands...)
}

// commands are those of one stroke. They travel together, so no key is left held.
func (s stroke) commands(platform keys.Platform) []wire.Command {
	keyEvent := func(kind string, key wire.Key) wire.Command { return keyCommand(kind, key, platform) }
	key := s.Key
	if s.isText() {
		key.Text = ""
		return []wire.Command{keyEvent("keyDown", key), tab.Command("Input.insertText", tab.Fields{"text": s.Text}), keyEvent("keyUp", key)}
	}
	commands := []wire.Command{keyEvent("keyDown", key), keyEvent("keyUp", key)}
	for held := key.Modifiers; held != 0 && s.chord; held &= held - 1 {
		modifier := keys.Modifiers[held&-held]
		modifier.Modifiers = held
		down := keyEvent("keyDown", modifier)
		modifier.Modifiers &= held - 1
		commands = slices.Concat([]wire.Command{down}, commands, []wire.Command{keyEvent("keyUp", modifier)})
	}
	return commands
}

func keyCommand(kind string, key wire.Key, platform keys.Platform) wire.Command {
	params := tab.Fields{"type": kind, "key": key.Key, "code": key.Code, "windowsVirtualKeyCode": key.KeyCode, "modifiers": key.Modifiers}
	if kind == "keyDown" && key.Text != "" {
		params["text"] = key.Text
	} else if kind == "keyDown" {
		params["type"] = "rawKeyDown"
		if edit := platform.EditCommand(key); edit != "" {
			params["commands"] = []string{edit}
		}
	}
	return tab.Command("Input.dispatchKeyEvent", params)
}
