package action

import (
	"context"
	"slices"
	"strings"
	"unicode/utf8"

	"pillion/bridge/internal/keys"
	"pillion/bridge/wire"
)

const (
	// maxKeyByKey is the longest text typed a key at a time; a longer one goes in a line at a time.
	maxKeyByKey = 300
	maxTyped    = 100_000
)

func keyEvent(kind string, key wire.Key) wire.Command {
	params := fields{"type": kind, "key": key.Key, "code": key.Code, "windowsVirtualKeyCode": key.KeyCode, "modifiers": key.Modifiers}
	if kind == "keyDown" && key.Text != "" {
		params["text"] = key.Text
	} else if kind == "keyDown" {
		params["type"] = "rawKeyDown"
		if edit := keys.EditCommand(key); edit != "" {
			params["commands"] = []string{edit}
		}
	}
	return command("Input.dispatchKeyEvent", params)
}

// chordCommands holds each modifier down round the key. They travel together, so no key is left held.
func chordCommands(key wire.Key) []wire.Command {
	commands := []wire.Command{keyEvent("keyDown", key), keyEvent("keyUp", key)}
	for held := key.Modifiers; held != 0; held &= held - 1 {
		modifier := keys.Modifiers[held&-held]
		modifier.Modifiers = held
		down := keyEvent("keyDown", modifier)
		modifier.Modifiers &= held - 1
		commands = slices.Concat([]wire.Command{down}, commands, []wire.Command{keyEvent("keyUp", modifier)})
	}
	return commands
}

// Press sends keys to an element, or to whatever has the focus.
func (d *Driver) Press(ctx context.Context, element Element, presses []wire.Key) error {
	if err := d.permit(ctx, "press keys", Target{Element: element}, ""); err != nil {
		return err
	}
	at, err := d.aimKeys(ctx, element)
	if err != nil {
		return err
	}
	if err := d.permitKeys(ctx, at, presses); err != nil {
		return err
	}
	var commands []wire.Command
	for _, key := range presses {
		commands = append(commands, chordCommands(key)...)
	}
	_, err = d.perform(ctx, at.doc, true, func() error { return d.input(ctx, at.doc, commands, wire.Gesture{Keys: presses}) })
	return err
}

func (d *Driver) aimKeys(ctx context.Context, element Element) (aimed, error) {
	d.Pointer = nil
	if element.doc != nil {
		if _, err := d.aim(ctx, Target{Element: element}, wire.IntentFocus); err != nil {
			return aimed{}, err
		}
	}
	return d.aim(ctx, Target{}, wire.IntentFocus)
}

// Type writes text into an element, or at the focus, and fails if a field took none of it.
func (d *Driver) Type(ctx context.Context, element Element, text string) (Element, error) {
	if err := d.permit(ctx, "type", Target{Element: element}, ""); err != nil {
		return element, err
	}
	if text == "" || utf8.RuneCountInString(text) > maxTyped {
		return element, wire.Errorf(wire.CodeBadRequest, "Give from 1 to %d characters to type. To empty a field, fill it with an empty value.", maxTyped)
	}
	at, err := d.aimKeys(ctx, element)
	switch {
	case err != nil:
		return element, err
	case at.Obstacle != nil && at.Obstacle.Kind == wire.HindranceReadOnly:
		return element, d.refusal(at.Element, at.doc, at.Obstacle, nil)
	case at.Obstacle != nil || !at.Editable && (at.Role == "button" || at.Role == "link" || at.Role == "checkbox" || at.Role == "radio"):
		return element, wire.Errorf(wire.CodeTarget, "No field has the focus, so nothing was typed. Click the field first, or give its ref. For a page's keyboard shortcuts, press keys instead.")
	}
	presses, commands := typing(strings.ReplaceAll(text, "\r\n", "\n"))
	if err := d.permitKeys(ctx, at, presses); err != nil {
		return at.Element, err
	}
	settled, err := d.perform(ctx, at.doc, true, func() error { return d.input(ctx, at.doc, commands, wire.Gesture{Keys: presses}) })
	if err != nil || settled.Leaving || d.Tab.State().Dialog != nil {
		return at.Element, err
	}
	// An editor may keep its text elsewhere and only redraw, so a visible change counts too.
	took, _, err := ask(ctx, d, at.doc, wire.PageTyped, wire.None{})
	if err == nil && !took && !settled.Redrawn {
		return at.Element, wire.Errorf(wire.CodeValue, "The keys were sent, but %s did not change: it is full, or refuses those characters.", d.Label(at.Element))
	}
	if isFatal(ctx, err) && wire.CodeOf(err) != wire.CodeDialog {
		return at.Element, err
	}
	return at.Element, nil
}

func typing(text string) (presses []wire.Key, commands []wire.Command) {
	bulk := utf8.RuneCountInString(text) > maxKeyByKey
	for _, r := range text {
		key := keys.Typed(r)
		if last := len(presses) - 1; bulk && r != '\n' || key.Code == "" {
			// Text with no key of its own goes in as an input method's does, whole, so that emoji stay joined.
			if last >= 0 && presses[last].Code == "" && len(presses[last].Text) < 4096 {
				presses[last].Text += string(r)
				continue
			}
			key = wire.Key{Key: "Process", KeyCode: 229, Text: string(r)}
		}
		presses = append(presses, key)
	}
	for _, key := range presses {
		if key.Code != "" {
			commands = append(commands, keyEvent("keyDown", key), keyEvent("keyUp", key))
			continue
		}
		insert := command("Input.insertText", fields{"text": key.Text})
		key.Text = ""
		commands = append(commands, keyEvent("keyDown", key), insert, keyEvent("keyUp", key))
	}
	return presses, commands
}
