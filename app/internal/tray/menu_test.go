package tray

import (
	"slices"
	"strings"
	"testing"

	"pillion/bridge/wire"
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

func TestManySessionsShareTheLastRow(t *testing.T) {
	for sessions, last := range map[int]string{maxSessionRows: "Agent", maxSessionRows + 1: "2 more…", 32: "25 more…"} {
		rows := sessionEntries(wire.State{Sessions: slices.Repeat([]wire.Session{{Name: "Agent"}}, sessions)}, remote{})
		if len(rows) != maxSessionRows || rows[len(rows)-1].label != last {
			t.Errorf("%d sessions have %d rows, the last %q; want %d and %q", sessions, len(rows), rows[len(rows)-1].label, maxSessionRows, last)
		}
	}
}
