package keys

import (
	"flag"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"pillion/bridge/wire"
)

// A fixed seed keeps runs alike; -rapid.seed=0 draws a new one.
func init() { _ = flag.Set("rapid.seed", "1") }

var presses = map[string]wire.Key{
	"a":         {Key: "a", Code: "KeyA", KeyCode: 65, Text: "a"},
	"A":         {Key: "A", Code: "KeyA", KeyCode: 65, Text: "A", Modifiers: Shift},
	"shift+1":   {Key: "!", Code: "Digit1", KeyCode: 49, Text: "!", Modifiers: Shift},
	"Ctrl + A":  {Key: "a", Code: "KeyA", KeyCode: 65, Modifiers: Control},
	"ctrl++":    {Key: "+", Code: "Equal", KeyCode: 187, Modifiers: Control | Shift},
	"cmd+-":     {Key: "-", Code: "Minus", KeyCode: 189, Modifiers: Meta},
	"Return":    {Key: "Enter", Code: "Enter", KeyCode: 13, Text: "\r"},
	"shift+Tab": {Key: "Tab", Code: "Tab", KeyCode: 9, Modifiers: Shift},
	" ":         {Key: " ", Code: "Space", KeyCode: 32, Text: " "},
	"f12":       {Key: "F12", Code: "F12", KeyCode: 123},
	"é":         {Key: "é", Text: "é"},
}

func TestPresses(t *testing.T) {
	for text, want := range presses {
		if got, err := Parse(text); err != nil || !slices.Equal(got, []wire.Key{want}) {
			t.Errorf("Parse(%q) = %+v, %v; want %+v", text, got, err, want)
		}
	}
}

func TestWhatIsNoKeyIsRefused(t *testing.T) {
	for _, text := range []string{"", "\t", "hello", "ctrl+", "a+b", "F25", "\x00", "\xff", "Enter nope", strings.Repeat("a ", maxPresses+1)} {
		if got, err := Parse(text); wire.CodeOf(err) != wire.CodeBadRequest || got != nil {
			t.Errorf("Parse(%.20q) = %v, %v", text, got, err)
		}
	}
}

func TestEverySpellingOfAChordIsTheSamePress(t *testing.T) {
	modifiers := [][]string{{"Control", "ctrl"}, {"Meta", "cmd", "command"}, {"Alt", "option"}, {"Shift"}}
	names := [][]string{{"Enter", "Return"}, {"Escape", "esc"}, {"ArrowDown", "down", "arrow_down"}, {"PageUp", "page-up", "pgup"}, {"Space", "spacebar"}, {"F5"}, {"KeyK"}}
	rapid.Check(t, func(t *rapid.T) {
		spell := func(spellings []string) string {
			return strings.Map(func(r rune) rune {
				return rune(rapid.SampledFrom([]func(string) string{strings.ToLower, strings.ToUpper}).Draw(t, "case")(string(r))[0])
			}, rapid.SampledFrom(spellings).Draw(t, "spelling"))
		}
		var clean, odd []string
		for _, modifier := range modifiers {
			if rapid.Bool().Draw(t, modifier[0]) {
				clean, odd = append(clean, modifier[0]), append(odd, spell(modifier))
			}
		}
		name := rapid.SampledFrom(names).Draw(t, "key")
		text := strings.Join(append(rapid.Permutation(odd).Draw(t, "order"), spell(name)), rapid.SampledFrom([]string{"+", " + "}).Draw(t, "join"))
		want, _ := Parse(strings.Join(append(clean, name[0]), "+"))
		if got, err := Parse(text); err != nil || !slices.Equal(got, want) {
			t.Fatalf("Parse(%q) = %+v, %v; want %+v", text, got, err, want)
		}
	})
}

func TestEveryPrintableCharacterTypesItself(t *testing.T) {
	for r := ' '; r <= '~'; r++ {
		if got, err := Parse(string(r)); err != nil || got[0].Text != string(r) || got[0].Code == "" {
			t.Errorf("Parse(%q) = %+v, %v", r, got, err)
		}
	}
}

func FuzzParse(f *testing.F) {
	for text := range presses {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		got, err := Parse(text)
		if err != nil && wire.CodeOf(err) != wire.CodeBadRequest || (err == nil) != (len(got) > 0) {
			t.Fatalf("Parse(%q) = %v, %v", text, got, err)
		}
		for _, key := range got {
			if key.Key == "" || key.Modifiers&^Shift != 0 && key.Text != "" {
				t.Fatalf("Parse(%q) gave %+v, which has no name, or types text in a shortcut", text, key)
			}
		}
	})
}
