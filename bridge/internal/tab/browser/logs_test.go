package browser

import (
	"testing"

	"pillion/bridge/wire"
)

func TestClearingKeepsWhatCameAfterTheRead(t *testing.T) {
	tab := newTab(New(func() {}), wire.Tab{}, false)
	log := func(lines ...wire.ConsoleLine) { tab.logged(wire.Logs{Console: lines}) }
	log(wire.ConsoleLine{Text: "read"})
	read := tab.Pages()
	log(wire.ConsoleLine{Text: "late"}, wire.ConsoleLine{Level: pageStart}, wire.ConsoleLine{Text: "next"})
	tab.Forget(read, func(now *Page, read Page) { now.Console.Forget(read.Console) })
	left := ""
	for _, page := range tab.Pages() {
		for _, line := range page.Console.Entries {
			left += line.Text + " "
		}
	}
	if left != "late next " {
		t.Errorf("the logs hold %q", left)
	}
}
