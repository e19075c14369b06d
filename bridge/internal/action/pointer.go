package action

import (
	"context"
	"encoding/json"
	"slices"

	"pillion/bridge/wire"
)

const (
	pressAttempts = 4
	dragSteps     = 8
)

// Click is a kind of click.
type Click struct {
	Right     bool
	Count     int
	Modifiers int
}

// wantsReal says whether input should go through the debugger.
func (d *Driver) wantsReal() bool {
	return !d.start.Shared && d.effects.fellBack == nil && (!d.quiet || d.Trusted)
}

// input sends real input where it can, and DOM events where it cannot.
func (d *Driver) input(ctx context.Context, doc *document, real []wire.Command, gesture wire.Gesture) error {
	if d.wantsReal() {
		_, err := d.send(ctx, real...)
		if wire.CodeOf(err) != wire.CodeDebugger {
			return err
		}
		d.effects.fellBack = err
	}
	d.effects.synthetic = true
	_, _, err := ask(ctx, d, doc, wire.PageGesture, gesture)
	return err
}

func mouse(kind string, at wire.Point, more fields) wire.Command {
	params := fields{"type": kind, "x": at.X, "y": at.Y}
	for name, value := range more {
		params[name] = value
	}
	return command("Input.dispatchMouseEvent", params)
}

func (c Click) commands(at wire.Point) []wire.Command {
	button, buttons := "left", 1
	if c.Right {
		button, buttons = "right", 2
	}
	commands := []wire.Command{mouse("mouseMoved", at, fields{"modifiers": c.Modifiers})}
	for n := 1; n <= c.Count; n++ {
		commands = append(commands,
			mouse("mousePressed", at, fields{"button": button, "buttons": buttons, "clickCount": n, "modifiers": c.Modifiers, "force": 0.5}),
			mouse("mouseReleased", at, fields{"button": button, "clickCount": n, "modifiers": c.Modifiers}))
	}
	return commands
}

// Click presses a target. A press that the page script saw going astray reached nothing, and is tried again.
func (d *Driver) Click(ctx context.Context, target Target, click Click) (Element, error) {
	if err := d.permit(ctx, "click", target, ""); err != nil {
		return target.Element, err
	}
	for attempt := 1; ; attempt++ {
		at, err := d.aim(ctx, target, wire.IntentPress)
		if err != nil {
			return at.Element, d.clickUnreadable(ctx, target, click, err)
		}
		d.Pointer = []wire.Point{at.top}
		settled := wire.Settled{Missed: target.Point == nil && !d.pointerReaches(ctx, at)}
		if !settled.Missed {
			settled, err = d.perform(ctx, at.doc, true, func() error {
				return d.input(ctx, at.doc, click.commands(at.top), wire.Gesture{Point: at.Point, Right: click.Right, Clicks: click.Count, Modifiers: click.Modifiers})
			})
			if settled.Dropped && at.doc.parent == nil && !d.effects.synthetic {
				settled.Missed = true
			} else if settled.Unheard {
				return at.Element, wire.Errorf(wire.CodeTarget, "The click was sent, but %s was not seen to get it: outcome unknown. Read the page before you try again.", d.Label(at.Element))
			}
		}
		if err != nil || !settled.Missed {
			return at.Element, err
		}
		if attempt == pressAttempts {
			return at.Element, wire.Errorf(wire.CodeTarget, "%s is covered or moves away whenever the pointer reaches it, so nothing was clicked. Take a screenshot to see why.", d.Label(at.Element))
		}
	}
}

// clickUnreadable still clicks a point in a page that no script may enter, such as an error page.
func (d *Driver) clickUnreadable(ctx context.Context, target Target, click Click, cause error) error {
	if wire.CodeOf(cause) != wire.CodeNoAccess || target.Point == nil || d.memo.shrink == 0 || !d.wantsReal() {
		return cause
	}
	_, err := d.send(ctx, click.commands(wire.Point{X: target.Point.X / d.memo.shrink, Y: target.Point.Y / d.memo.shrink})...)
	d.effects.say("Pillion cannot read this page, so it cannot tell what the click did. Take a screenshot.")
	return needsDebugger(err, "Clicking here")
}

// pointerReaches moves the pointer into a frame until the frame confirms it. The browser routes input
// to frames by what it last drew, which can lag behind a load or a scroll.
func (d *Driver) pointerReaches(ctx context.Context, at aimed) bool {
	if at.doc.parent == nil || !d.wantsReal() {
		return true
	}
	for nudge := range 6 {
		point := wire.Point{X: at.top.X + float64(nudge%2)/4, Y: at.top.Y}
		if _, err := d.send(ctx, mouse("mouseMoved", point, nil)); err != nil {
			return true // The press will meet the same failure, and deal with it.
		}
		if hovered, _, err := ask(ctx, d, at.doc, wire.PageHovered, wire.None{}); hovered || err != nil {
			return true
		}
	}
	return false
}

// Hover moves the pointer onto a target. In quiet mode it turns to real input if DOM events reveal nothing,
// because only that triggers CSS :hover.
func (d *Driver) Hover(ctx context.Context, target Target) (Element, error) {
	at, err := d.aim(ctx, target, wire.IntentHover)
	if err != nil {
		return at.Element, err
	}
	d.Pointer = []wire.Point{at.top}
	wasReal := d.wantsReal()
	settled, err := d.perform(ctx, at.doc, !wasReal, func() error {
		return d.input(ctx, at.doc, []wire.Command{mouse("mouseMoved", at.top, nil)}, wire.Gesture{Point: at.Point})
	})
	if err == nil && !wasReal && !settled.Reacted && !d.Trusted && !d.start.Shared {
		d.Trusted, d.effects.synthetic = true, false
		return d.Hover(ctx, target)
	}
	return at.Element, err
}

// Drag presses on one target and releases on another. It serves both HTML5 drags and those made of pointer events.
func (d *Driver) Drag(ctx context.Context, from, to Target) error {
	if err := d.permit(ctx, "drag", from, ""); err != nil {
		return err
	}
	// Bringing one end into view may move the other, so each is aimed at until neither does.
	var start, end aimed
	for round := 0; ; round++ {
		earlier := end.top
		var err error
		if end, err = d.aim(ctx, to, wire.IntentHover); err != nil {
			return err
		}
		settled := round > 0 && end.top == earlier
		earlier = start.top
		if start, err = d.aim(ctx, from, wire.IntentHover); err != nil {
			return err
		}
		if settled && start.top == earlier && (start.doc != end.doc || start.Scroll == end.Scroll) {
			break
		}
		if round == 3 {
			return wire.Errorf(wire.CodeTarget, "The two ends of the drag do not fit in the viewport together, so nothing was dragged. Make the viewport larger, or drag in stages.")
		}
	}
	d.Pointer = []wire.Point{start.top, end.top}
	_, err := d.perform(ctx, start.doc, true, func() error {
		press := []wire.Command{
			command("Input.setInterceptDrags", fields{"enabled": true}),
			mouse("mouseMoved", start.top, nil),
			mouse("mousePressed", start.top, fields{"button": "left", "buttons": 1, "clickCount": 1, "force": 0.5}),
		}
		earlier := d.Tab.State().Drags
		if err := d.input(ctx, start.doc, press, wire.Gesture{Point: start.Point, To: &end.Point}); err != nil || !d.wantsReal() {
			return err
		}
		return d.carry(ctx, start.top, end.top, earlier)
	})
	return err
}

// carry moves the pressed pointer to its end, and releases it whatever happens.
func (d *Driver) carry(ctx context.Context, from, to wire.Point, earlierDrags int) (err error) {
	defer func() {
		_, releaseErr := d.send(context.WithoutCancel(ctx),
			mouse("mouseReleased", to, fields{"button": "left", "clickCount": 1}),
			command("Input.setInterceptDrags", fields{"enabled": false}))
		if err == nil {
			err = releaseErr
		}
	}()
	var data json.RawMessage
	native := func(kind string, at wire.Point) wire.Command {
		return command("Input.dispatchDragEvent", fields{"type": kind, "x": at.X, "y": at.Y, "data": data})
	}
	move := func(at wire.Point) error {
		commands := []wire.Command{mouse("mouseMoved", at, fields{"button": "left", "buttons": 1, "force": 0.5})}
		if state := d.Tab.State(); data != nil {
			commands = []wire.Command{native("dragOver", at)}
		} else if state.Drags > earlierDrags {
			data = state.Drag
			commands = []wire.Command{native("dragEnter", at), native("dragOver", at)}
		}
		if _, err := d.send(ctx, commands...); err != nil || data == nil {
			return err
		}
		// Sortable lists react to a drag once a frame, and native drag events do not wait for one.
		_, _, err := ask(ctx, d, nil, wire.PageFrame, wire.None{})
		return err
	}
	for step := 1; step <= dragSteps; step++ {
		part := float64(step) / dragSteps
		if err := move(wire.Point{X: from.X + (to.X-from.X)*part, Y: from.Y + (to.Y-from.Y)*part}); err != nil {
			return err
		}
	}
	if err := move(to); err != nil || data == nil {
		return err
	}
	_, err = d.send(ctx, native("drop", to))
	return err
}

// Scroll turns the wheel at a target, or with none, scrolls the page.
func (d *Driver) Scroll(ctx context.Context, target Target, by wire.Point) (scrolled wire.Scrolled, err error) {
	var at aimed
	request := wire.ScrollRequest{By: by}
	if target.Point != nil || target.Element.doc != nil {
		at, err = d.aim(ctx, target, wire.IntentHover)
		request.Point = &at.Point
	} else {
		at.doc, err = d.watchPage(ctx)
	}
	if err != nil {
		return scrolled, err
	}
	err = d.whileRendering(ctx, at.doc, func() (err error) {
		scrolled, _, err = ask(ctx, d, at.doc, wire.PageScroll, request)
		// A frame that is at its end passes the wheel on.
		if err == nil && scrolled.Moved == 0 && !scrolled.Handled && at.doc.parent != nil {
			scrolled, _, err = ask(ctx, d, at.doc.top(), wire.PageScroll, wire.ScrollRequest{By: by, Point: &at.top})
		}
		return err
	})
	return scrolled, err
}

// ScrollTo brings an element into view.
func (d *Driver) ScrollTo(ctx context.Context, element Element) (Element, error) {
	err := d.whileRendering(ctx, element.doc, func() error {
		at, err := d.aim(ctx, Target{Element: element}, wire.IntentView)
		if err == nil {
			element = at.Element
		}
		return err
	})
	return element, err
}

// whileRendering arms the tab first: a hidden page draws no frames, so nothing in it would notice a scroll.
func (d *Driver) whileRendering(ctx context.Context, doc *document, scroll func() error) error {
	if err := d.ready(ctx); err != nil {
		return err
	}
	if !d.start.Shared {
		if err := d.arm(ctx); err != nil && wire.CodeOf(err) != wire.CodeDebugger {
			return err
		}
	}
	before := d.mark()
	if err := scroll(); err != nil {
		return err
	}
	d.effects.scrolled = true
	_, err := d.settle(ctx, doc, before, false, nil)
	return err
}

// watchPage starts following the top document, for a step that aims at nothing.
func (d *Driver) watchPage(ctx context.Context) (*document, error) {
	if err := d.ready(ctx); err != nil {
		return nil, err
	}
	_, doc, err := look(ctx, d, wire.PageWatch, wire.Watch{Watch: d.effects.watch})
	if err == nil {
		d.watch(doc)
	}
	return doc, err
}

func (d *Driver) watch(doc *document) {
	if !slices.Contains(d.effects.watched, doc) {
		d.effects.watched = append(d.effects.watched, doc)
	}
}
