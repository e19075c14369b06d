//go:build long

package e2e

import (
	"testing"

	"pillion/eval/internal/rig"
)

// Linux's Chromium knows the edit commands of a Mac's, and here binds none of its chords by itself.
func TestLongABrowserThatSaysItIsOnAMac(t *testing.T) {
	r := rig.Start(t)
	b := r.Browser
	b.InWorker(`Object.defineProperty(navigator, 'userAgentData', {value: {brands: [], platform: 'macOS'}}), 0`)
	r.Kill(rig.Tray)
	r.AwaitBrowsers("active")
	s := r.Session()
	tab := s.Open(r.Site.Page(`<textarea aria-label="Text">old</textarea><button onclick="window.held = [event.ctrlKey, event.metaKey].join()">Press</button>`).URL)

	s.OK("act", act(tab, args{"click": "Text"}, args{"press": "ctrl+a"}), `Meta\+a`)
	for _, step := range [][2]string{
		{"a Space b Space c c ctrl+Backspace", "a b "},
		{"ctrl+Left 2 cmd+Left 1", "1a 2b "},
		{"ctrl+End Enter d ctrl+Home ctrl+shift+Right x", "x 2b \nd"},
		{"ctrl+Delete ctrl+z", "x 2b \nd"},
		{"ctrl+y cmd+Right cmd+Backspace", "\nd"},
	} {
		s.OK("act", act(tab, args{"press": step[0]}))
		b.Await(tab, "document.querySelector('textarea').value == "+rig.JSON(step[1]))
	}

	window := b.Chrome("chrome.tabs.get(%d).then(tab => tab.windowId)", tab).Int()
	state := func() string { return b.Chrome("chrome.windows.get(%d).then(window => window.state)", window).Text() }
	b.Chrome("chrome.windows.update(%d, {state: 'minimized'})", window)
	r.Until("the window is minimized", func() bool { return state() == "minimized" })
	s.OK("act", act(tab, args{"click": "Press", "modifiers": "ctrl"}))
	b.Await(tab, "held == 'false,true'")
	r.Until("the window is back", func() bool { return state() == "normal" })
}
