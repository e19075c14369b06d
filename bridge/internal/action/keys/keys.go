// Package keys turns the names that models give to keys into presses on a US keyboard.
package keys

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"pillion/bridge/wire"
)

// Modifier bits, as the DevTools protocol has them.
const (
	Alt = 1 << iota
	Control
	Meta
	Shift
)

// maxPresses bounds one call.
const maxPresses = 1000

// Modifiers are the modifier keys, by bit.
var Modifiers = map[int]wire.Key{
	Alt:     {Key: "Alt", Code: "AltLeft", KeyCode: 18},
	Control: {Key: "Control", Code: "ControlLeft", KeyCode: 17},
	Meta:    {Key: "Meta", Code: "MetaLeft", KeyCode: 91},
	Shift:   {Key: "Shift", Code: "ShiftLeft", KeyCode: 16},
}

var modifierBits = map[string]int{
	"alt": Alt, "option": Alt, "opt": Alt, "ctrl": Control, "control": Control, "shift": Shift,
	"meta": Meta, "cmd": Meta, "command": Meta, "super": Meta, "win": Meta, "windows": Meta,
}

var keyCodes = map[string]int{
	"Backspace": 8, "Tab": 9, "Enter": 13, "Pause": 19, "CapsLock": 20, "Escape": 27, "PageUp": 33, "PageDown": 34,
	"End": 35, "Home": 36, "ArrowLeft": 37, "ArrowUp": 38, "ArrowRight": 39, "ArrowDown": 40, "Insert": 45, "Delete": 46,
}

var aliases = map[string]string{
	"return": "enter", "kpenter": "enter", "esc": "escape", "del": "delete", "ins": "insert",
	"left": "arrowleft", "up": "arrowup", "right": "arrowright", "down": "arrowdown",
	"pgup": "pageup", "prior": "pageup", "pgdn": "pagedown", "next": "pagedown",
	"space": " ", "spacebar": " ", "plus": "+", "minus": "-", "equal": "=", "comma": ",", "period": ".", "slash": "/",
	"backslash": `\`, "semicolon": ";", "quote": "'", "backquote": "`", "bracketleft": "[", "bracketright": "]",
}

// The punctuation keys, plain and shifted, with their codes in the same order.
const plainMarks, shiftedMarks = "`-=[]\\;',./", "~_+{}|:\"<>?"

var (
	markCodes    = strings.Fields("Backquote Minus Equal BracketLeft BracketRight Backslash Semicolon Quote Comma Period Slash")
	markKeyCodes = []int{192, 189, 187, 219, 221, 220, 186, 222, 188, 190, 191}
)

const digits, shiftedDigits = "0123456789", ")!@#$%^&*("

// Parse reads presses separated by spaces, each a key or a chord joined by +.
func Parse(text string) ([]wire.Key, error) {
	if text == " " {
		text = "space"
	}
	chords := strings.Fields(strings.ReplaceAll(text, " + ", "+"))
	if len(chords) == 0 || len(chords) > maxPresses {
		return nil, wire.Errorf(wire.CodeBadRequest, `Give from 1 to %d keys, separated by spaces, such as "Enter" or "ctrl+a Backspace".`, maxPresses)
	}
	presses := make([]wire.Key, len(chords))
	for i, chord := range chords {
		var err error
		if presses[i], err = parseChord(chord); err != nil {
			return nil, err
		}
	}
	return presses, nil
}

func parseChord(chord string) (wire.Key, error) {
	cut := strings.LastIndex(chord[:len(chord)-1], "+")
	modifiers, err := ParseModifiers(chord[:max(cut, 0)])
	if err != nil {
		return wire.Key{}, err
	}
	name := chord[cut+1:]
	// In a chord the case of a letter means nothing: ctrl+A is ctrl+a.
	if modifiers != 0 {
		name = strings.ToLower(name)
	}
	key, known := lookup(name)
	if !known {
		return key, wire.Errorf(wire.CodeBadRequest, "%.40q is not a key. Use one character, or a name such as Enter, Tab, Escape, Backspace, ArrowDown, PageUp or F5. To write words, use type.", name)
	}
	if modifiers&Shift != 0 && key.Text != "" && key.Key != "Enter" {
		key = Typed(shifted([]rune(key.Text)[0]))
	}
	if key.Modifiers |= modifiers; key.Modifiers&^Shift != 0 {
		key.Text = ""
	}
	return key, nil
}

// ParseModifiers reads modifier names joined by + or commas.
func ParseModifiers(text string) (bits int, err error) {
	for name := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == '+' || r == ',' || r == ' ' }) {
		bit, known := modifierBits[strings.ToLower(name)]
		if !known {
			return 0, wire.Errorf(wire.CodeBadRequest, "%.40q is not a modifier. Use ctrl, shift, alt or meta (cmd), joined by +.", name)
		}
		bits |= bit
	}
	return bits, nil
}

func lookup(name string) (wire.Key, bool) {
	if r, size := utf8.DecodeRuneInString(name); size == len(name) {
		return Typed(r), unicode.IsPrint(r) && r != utf8.RuneError
	}
	name = strings.NewReplacer("_", "", "-", "").Replace(strings.ToLower(name))
	if alias, ok := aliases[name]; ok {
		name = alias
	}
	if bit, ok := modifierBits[name]; ok {
		return Modifiers[bit], true
	}
	if len(name) == 4 && strings.HasPrefix(name, "key") || len(name) == 6 && strings.HasPrefix(name, "digit") {
		name = name[len(name)-1:]
	}
	if len(name) == 1 && name[0] >= ' ' && name[0] <= '~' {
		return Typed(rune(name[0])), true
	}
	if name == "enter" {
		return Typed('\n'), true
	}
	for key, code := range keyCodes {
		if strings.EqualFold(key, name) {
			return wire.Key{Key: key, Code: key, KeyCode: code}, true
		}
	}
	for n := 1; n <= 24; n++ {
		if key := fmt.Sprint("F", n); strings.EqualFold(key, name) {
			return wire.Key{Key: key, Code: key, KeyCode: 111 + n}, true
		}
	}
	return wire.Key{}, false
}

func shifted(r rune) rune {
	if at := strings.IndexRune(plainMarks+digits, r); at >= 0 {
		return rune((shiftedMarks + shiftedDigits)[at])
	}
	return unicode.ToUpper(r)
}

// Typed is the press that writes a character. One that the keyboard lacks has text but no code.
func Typed(r rune) wire.Key {
	key := wire.Key{Key: string(r), Text: string(r)}
	mark, digit := strings.IndexRune(plainMarks+shiftedMarks, r), strings.IndexRune(digits+shiftedDigits, r)
	switch {
	case r == '\n':
		return wire.Key{Key: "Enter", Code: "Enter", KeyCode: 13, Text: "\r"}
	case r == '\t':
		return wire.Key{Key: "Tab", Code: "Tab", KeyCode: 9}
	case r == ' ':
		key.Code, key.KeyCode = "Space", 32
	case r < utf8.RuneSelf && unicode.IsLetter(r):
		key.Code, key.KeyCode = "Key"+string(unicode.ToUpper(r)), int(unicode.ToUpper(r))
	case mark >= 0:
		key.Code, key.KeyCode = markCodes[mark%len(plainMarks)], markKeyCodes[mark%len(plainMarks)]
	case digit >= 0:
		key.Code, key.KeyCode = fmt.Sprint("Digit", digit%10), '0'+digit%10
	}
	if 'A' <= r && r <= 'Z' || mark >= len(plainMarks) || digit >= 10 {
		key.Modifiers = Shift
	}
	return key
}

// Name spells a press the same way however it was asked for.
func Name(key wire.Key) (name string) {
	for _, bit := range []int{Control, Alt, Shift, Meta} {
		if key.Modifiers&bit != 0 {
			name += Modifiers[bit].Key + "+"
		}
	}
	if key.Key == " " {
		return name + "Space"
	}
	return name + key.Key
}
