package keys

import "testing"

func TestChordsDoWhatIsMeantOnEachPlatform(t *testing.T) {
	for _, c := range []struct {
		platform                Platform
		asked, pressed, command string
	}{
		{"Linux", "ctrl+a", "Control+a", "selectAll"},
		{"Windows", "cmd+shift+z", "Shift+Meta+Z", "redo"},
		{"Windows", "ctrl+Left", "Control+ArrowLeft", ""},
		{"Linux", "alt+Left", "Alt+ArrowLeft", ""},
		{"Linux", "ctrl+alt+a", "Control+Alt+a", ""},
		{"Linux", "Home", "Home", ""},
		{mac, "ctrl+a", "Meta+a", "selectAll"},
		{mac, "cmd+a", "Meta+a", "selectAll"},
		{mac, "ctrl+b", "Meta+b", ""},
		{mac, "ctrl+c", "Control+c", "copy"},
		{mac, "ctrl+y", "Shift+Meta+z", "redo"},
		{mac, "ctrl+Enter", "Control+Enter", ""},
		{mac, "ctrl+alt+a", "Control+Alt+a", ""},
		{mac, "ctrl+Left", "Alt+ArrowLeft", "moveWordLeft"},
		{mac, "ctrl+shift+Right", "Alt+Shift+ArrowRight", "moveWordRightAndModifySelection"},
		{mac, "ctrl+Backspace", "Alt+Backspace", "deleteWordBackward"},
		{mac, "cmd+Backspace", "Meta+Backspace", "deleteToBeginningOfLine"},
		{mac, "ctrl+End", "Meta+ArrowDown", "moveToEndOfDocument"},
		{mac, "shift+Home", "Shift+Home", "moveToBeginningOfLineAndModifySelection"},
		{mac, "Left", "ArrowLeft", ""},
	} {
		asked, err := Parse(c.asked)
		if err != nil {
			t.Fatal(err)
		}
		if key := c.platform.Meant(asked[0]); Name(key) != c.pressed || c.platform.EditCommand(key) != c.command {
			t.Errorf("%+v: got %s, %q", c, Name(key), c.platform.EditCommand(key))
		}
	}
}

func TestControlClickIsNeverARightClick(t *testing.T) {
	for _, c := range []struct {
		platform    Platform
		asked, want int
	}{{mac, Control, Meta}, {mac, Control | Shift, Meta | Shift}, {mac, Alt, Alt}, {"Windows", Control, Control}, {"", Control, Control}} {
		if got := c.platform.MeantForClick(c.asked); got != c.want {
			t.Errorf("%+v: got %d", c, got)
		}
	}
}
