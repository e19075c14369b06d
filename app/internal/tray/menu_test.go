package tray

import (
	"strings"
	"testing"
)

func TestNamesShowAsTypedInEverySystemsMenu(t *testing.T) {
	for _, c := range []struct{ system, text, want string }{
		{"linux", `R&D my_work <b>🏍</b>`, `R&D my__work <b>🏍</b>`},
		{"windows", "R&D my_work", "R&&D my_work"},
		{"darwin", "R&D my_work", "R&D my_work"},
		{"windows", "two\r\nlines\tand\x00more", "two lines and more"},
		{"linux", strings.Repeat("é", 500), strings.Repeat("é", maxLabel-1) + "…"},
	} {
		if got := menuText(c.system, c.text); got != c.want {
			t.Errorf("on %s, %q became %q, want %q", c.system, c.text, got, c.want)
		}
	}
}
