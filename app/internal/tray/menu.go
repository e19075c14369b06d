package tray

import (
	"context"
	"fmt"
	"strings"
	"unicode"

	"pillion/bridge/wire"
)

const (
	shortPause = 15 // minutes
	maxLabel   = 64 // characters
)

// entry is one line of the menu. The top level always has the same entries, some of them hidden.
// Submenus go one level deep: GTK panels draw a deeper one empty when it is added to a live menu.
type entry struct {
	label              string
	click              func()
	children           []entry
	checkable, checked bool
	hidden, separator  bool
}

func (e entry) enabled() bool { return e.click != nil || len(e.children) > 0 }

// remote sends the menu's clicks to the bridge.
type remote struct {
	peer   *wire.Peer
	failed func(error)
}

func send[P any](to remote, method wire.Method[P, wire.None], params P) func() {
	return func() {
		// Quit may end the link before it answers.
		if _, err := method.Call(context.Background(), to.peer, params); err != nil && wire.CodeOf(err) != wire.CodeLinkLost {
			to.failed(err)
		}
	}
}

func menuFor(state wire.State, to remote) []entry {
	line, resumable := entry{separator: true}, state.Status.Resumable
	detail := entry{label: state.Status.Detail, hidden: state.Status.Detail == ""}
	if state.Status.Kind == wire.StatusAttention {
		detail.click = send(to, wire.OpenSettings, wire.SettingsView{})
	}
	// A menu has no dialogs, so a submenu asks.
	closeLeft := entry{label: "Close them, and lose anything unsaved", click: send(to, wire.CloseLeftTabs, wire.None{})}
	return []entry{
		{label: state.Status.Title},
		detail,
		{label: fmt.Sprintf("Requests (%d)", len(state.Requests)), children: requestEntries(state, to), hidden: len(state.Requests) == 0},
		line,
		{label: "Pause", click: send(to, wire.Pause, wire.PauseRequest{}), hidden: state.Paused},
		{label: fmt.Sprintf("Pause for %d minutes", shortPause), click: send(to, wire.Pause, wire.PauseRequest{Minutes: shortPause}), hidden: state.Paused},
		{label: "Resume", click: send(to, wire.Resume, wire.PauseRequest{}), hidden: !resumable},
		line,
		{label: "Browsers", children: browserEntries(state, to)},
		{label: fmt.Sprintf("Sessions (%d)", len(state.Sessions)), children: sessionEntries(state, to)},
		{label: "Show Pillion's window", click: send(to, wire.ShowWindow, wire.TabChoice{})},
		{label: fmt.Sprintf("Close left tabs (%d)", state.LeftTabs), children: []entry{closeLeft}, hidden: state.LeftTabs == 0},
		line,
		{label: "Settings…", click: send(to, wire.OpenSettings, wire.SettingsView{})},
		{label: "Quit Pillion", click: send(to, wire.Quit, wire.None{})},
	}
}

func browserEntries(state wire.State, to remote) (entries []entry) {
	for _, browser := range state.Browsers {
		item := entry{label: browser.Name, checkable: true, checked: browser.State == wire.BrowserActive}
		if browser.State == wire.BrowserOffline || browser.State == wire.BrowserDisabled {
			item.label += " (" + string(browser.State) + ")"
		}
		if state.Lock.On {
			item.checked = browser.ID == state.Lock.Holder
			if browser.State != wire.BrowserDisabled {
				item.click = send(to, wire.UseBrowser, wire.BrowserChoice{Browser: browser.ID})
			}
		}
		entries = append(entries, item)
	}
	if len(entries) == 0 {
		return []entry{{label: "Load the extension…", checkable: true, click: send(to, wire.OpenSettings, wire.SettingsView{View: "setup"})}}
	}
	return entries
}

// maxSessionRows keeps the menu short. It also bounds what a busy hour leaves behind, since rows are never removed.
const maxSessionRows = 8

func sessionEntries(state wire.State, to remote) (entries []entry) {
	open := send(to, wire.OpenSettings, wire.SettingsView{View: "sessions"})
	for at, session := range state.Sessions {
		if rest := len(state.Sessions) - at; at == maxSessionRows-1 && rest > 1 {
			return append(entries, entry{label: fmt.Sprintf("%d more…", rest), click: open})
		}
		item := entry{label: session.Name, click: open}
		if session.Paused {
			item.label += " (paused)"
		}
		entries = append(entries, item)
	}
	return entries
}

// menuText keeps a name on one short line, and stops a menu from reading its characters as shortcut marks.
func menuText(system, text string) string {
	runes := []rune(strings.Join(strings.FieldsFunc(text, unicode.IsControl), " "))
	if len(runes) > maxLabel {
		runes = append(runes[:maxLabel-1], '…')
	}
	switch system {
	case "windows":
		return strings.ReplaceAll(string(runes), "&", "&&")
	case "darwin":
		return string(runes)
	}
	return strings.ReplaceAll(string(runes), "_", "__")
}
