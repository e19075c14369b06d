package keys

import (
	"slices"

	"pillion/bridge/wire"
)

// Platform is the browser's name for its system.
type Platform string

const mac Platform = "macOS"

// chord is a key and its modifiers, other than Shift.
type chord struct {
	modifiers int
	code      string
}

func chordOf(key wire.Key) chord { return chord{key.Modifiers &^ Shift, key.Code} }

// withCommandKey are the letters that edit with Control elsewhere. On a Mac, an editor takes them for other moves.
// C and X are not here: they copy and cut either way, and a terminal needs them as they are.
var withCommandKey = []string{"KeyA", "KeyB", "KeyI", "KeyU", "KeyV", "KeyZ"}

// Meant returns the press that does on this platform what a model means by key.
func (p Platform) Meant(key wire.Key) wire.Key {
	if p != mac || chordOf(key).modifiers != Control {
		return key
	}
	shift := key.Modifiers & Shift
	switch {
	case slices.Contains(withCommandKey, key.Code):
		key.Modifiers = Meta | shift
	case slices.Contains([]string{"ArrowLeft", "ArrowRight", "Backspace", "Delete"}, key.Code):
		key.Modifiers = Alt | shift
	case key.Code == "KeyY":
		key = wire.Key{Key: "z", Code: "KeyZ", KeyCode: 'Z', Modifiers: Meta | Shift}
	case key.Code == "Home" || key.Code == "End":
		arrow := map[string]string{"Home": "ArrowUp", "End": "ArrowDown"}[key.Code]
		key = wire.Key{Key: arrow, Code: arrow, KeyCode: keyCodes[arrow], Modifiers: Meta | shift}
	}
	return key
}

// MeantForClick returns the modifiers that a model means. On a Mac, Control makes a click a right click.
func (p Platform) MeantForClick(modifiers int) int {
	if p == mac && modifiers&Control != 0 {
		return modifiers&^Control | Meta
	}
	return modifiers
}

// On a Mac it is the system, not the browser, that binds these. Keys from the debugger never pass through it.
var (
	macMoves = map[chord]string{
		{Alt, "ArrowLeft"}: "moveWordLeft", {Alt, "ArrowRight"}: "moveWordRight",
		{Meta, "ArrowLeft"}: "moveToBeginningOfLine", {Meta, "ArrowRight"}: "moveToEndOfLine",
		{0, "Home"}: "moveToBeginningOfLine", {0, "End"}: "moveToEndOfLine",
		{Meta, "ArrowUp"}: "moveToBeginningOfDocument", {Meta, "ArrowDown"}: "moveToEndOfDocument",
	}
	macDeletions = map[chord]string{
		{Alt, "Backspace"}: "deleteWordBackward", {Alt, "Delete"}: "deleteWordForward", {Meta, "Backspace"}: "deleteToBeginningOfLine",
	}
)

// EditCommand is what a chord means in a text field, where the browser must be told. Models use ctrl and cmd for each other.
func (p Platform) EditCommand(key wire.Key) string {
	shifted := key.Modifiers&Shift != 0
	switch move, deletion := macMoves[chordOf(key)], macDeletions[chordOf(key)]; {
	case p == mac && move != "" && shifted:
		return move + "AndModifySelection"
	case p == mac && move+deletion != "":
		return move + deletion
	case key.Modifiers&(Control|Meta) == 0 || key.Modifiers&Alt != 0:
		return ""
	case shifted:
		return map[string]string{"KeyZ": "redo"}[key.Code]
	}
	return map[string]string{"KeyA": "selectAll", "KeyC": "copy", "KeyV": "paste", "KeyX": "cut", "KeyZ": "undo"}[key.Code]
}
