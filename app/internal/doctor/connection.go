package doctor

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"pillion/bridge/client"
	"pillion/bridge/wire"
	"pillion/installer"
)

const (
	codeNotLoaded    = "extension_not_loaded"
	codeNotConnected = "extension_not_connected"
)

func (p *checkup) extension(ctx context.Context) result {
	if problem := p.machine.CheckExtensionFolder(); problem != nil {
		return fault(problem.Code, problem.Cause, "Unpack the extension again.").fixedBy(func(context.Context) error { return p.machine.Unpack() })
	}
	var names []string
	for _, browser := range p.online() {
		names = append(names, browser.Name)
	}
	if names != nil {
		return ok("Connected from %s.", strings.Join(names, ", "))
	}
	if p.peer == nil || p.broken["host"] || p.broken["policy"] || p.broken["sandbox"] {
		return skipped
	}
	load := "At chrome://extensions, turn on Developer mode, choose Load unpacked, and pick " + p.machine.Dir.Extension()
	around, _ := ask(ctx, p, wire.ListRunningBrowsers, wire.None{}) // Without an answer, nothing is known.
	switch {
	case slices.ContainsFunc(around.Running, installer.ExtensionTurnedOff):
		return fault("extension_off", "The extension is turned off.", "At chrome://extensions, turn on Developer mode and Pillion.")
	case len(around.Running) > 0:
		return fault(codeNotLoaded, "A browser is running, but no open profile has the extension loaded.", load)
	case len(p.browsers) == 0 && len(p.machine.DataDirs()) == 0:
		return fault("browser_missing", "No supported browser was found.", "Install Chrome, Edge, Brave, Arc, Opera, Vivaldi or Chromium.")
	case around.Known && len(p.state.Browsers) > 0:
		return fault("browser_closed", "No browser is running.", "Start your browser.")
	case around.Known:
		return fault("browser_closed", "No browser is running, and none has connected yet.", "Start your browser. "+load)
	}
	return fault(codeNotConnected, "No browser is connected: it is closed, or the extension is not loaded.", "Start your browser. "+load)
}

func (p *checkup) versions(context.Context) result {
	if p.peer == nil {
		return skipped
	}
	for _, problem := range p.state.Warnings {
		if problem.Code == wire.WarningExtensionBuild {
			return fault(problem.Code, problem.Cause, problem.Fix)
		}
	}
	if p.state.Version != wire.Version {
		return warning("tray_version", fmt.Sprintf("The running tray is %s, but this program is %s.", p.state.Version, wire.Version),
			"After an upgrade, the tray restarts once agents are idle; if Developer mode is off, once you close the browser. If this lasts, quit Pillion and open the newer one.")
	}
	return ok("Everything is at %s.", wire.Version)
}

func (p *checkup) lock(context.Context) result {
	online := p.online()
	active := slices.IndexFunc(online, func(browser wire.Browser) bool { return browser.State == wire.BrowserActive })
	standby := slices.IndexFunc(online, func(browser wire.Browser) bool { return browser.State == wire.BrowserStandby })
	// None of these is fixed: pause and the lock are the person's own choices.
	switch {
	case p.state.Paused:
		return fault("paused", "Pillion is paused.", "Choose Resume in the tray menu, or run pillion resume.")
	case len(online) == 0:
		return skipped
	case active >= 0 && online[active].Paused:
		return fault("paused", online[active].Name+" was paused with Cancel on its debugging bar.", "Choose Resume in the tray menu, or run pillion resume.")
	case active >= 0 && p.state.Lock.On:
		return ok("%s holds the lock.", online[active].Name)
	case active >= 0:
		return ok("The lock is off, so every enabled browser serves.")
	case standby >= 0:
		holder := "A profile that is gone"
		if i := slices.IndexFunc(p.state.Browsers, func(browser wire.Browser) bool { return browser.ID == p.state.Lock.Holder }); i >= 0 {
			holder = fmt.Sprintf("%s, which is %s,", p.state.Browsers[i].Name, p.state.Browsers[i].State)
		}
		return fault("lock_held", holder+" holds the lock. "+online[standby].Name+" is in standby.",
			"Open the holder, or hand the lock over: pillion use "+online[standby].ID)
	}
	return fault("browser_disabled", online[0].Name+" is disabled.", "Enable it in Settings, under Browsers.")
}

func (p *checkup) websocket(context.Context) result {
	switch {
	case p.peer == nil:
		return skipped
	case p.remote.Problem != "":
		return fault("websocket_down", p.remote.Problem, "Fix that, or turn the WebSocket off: pillion remote off.")
	case slices.ContainsFunc(p.remote.Pairings, func(pairing wire.Pairing) bool { return pairing.InFile }):
		return warning("secret_in_file", "No keyring was available, so a pairing secret is in "+p.machine.Dir.Path("secrets.json")+", a file that only you can read.",
			"To use the keyring, unlock it, revoke the pairing and pair again.")
	case p.remote.On:
		return ok("On at 127.0.0.1:%d, with %s.", p.remote.Port, plural(len(p.remote.Pairings), "pairing"))
	}
	return ok("Off.")
}

func (p *checkup) roundTrip(ctx context.Context) result {
	if p.broken["lock"] || p.broken["versions"] {
		return skipped
	}
	started := time.Now()
	for _, browser := range p.online() {
		if browser.State != wire.BrowserActive {
			continue
		}
		if _, err := ask(ctx, p, wire.ProbeBrowser, wire.BrowserChoice{Browser: browser.ID}); err != nil {
			return fault("browser_silent", browser.Name+" is connected but does not answer.", "Reload Pillion at chrome://extensions, or restart the browser.")
		}
	}
	if p.quick {
		return ok("The browser answers.")
	}
	if err := p.callTool(ctx); err != nil {
		return fault("call_failed", "A tool call failed: "+err.Error(), "Quit Pillion and open it again. Its log is in "+p.machine.Dir.Path("logs")+".")
	}
	return ok("A tool call and the browser answered in %d ms.", max(1, time.Since(started).Milliseconds()))
}

// callTool is a session of one call, which opens no tab.
func (p *checkup) callTool(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, answerTimeout)
	defer cancel()
	conn, err := client.DialOrStart(ctx, p.machine.Dir)
	if err != nil {
		return err
	}
	peer, err := client.Greet(ctx, conn, wire.Hello{Role: wire.RoleSession, Session: &wire.SessionHello{ID: "doctor-" + rand.Text()[:8]}}, nil)
	if err != nil {
		return err
	}
	defer peer.Close()
	reply, err := wire.CallTool.Call(ctx, peer, wire.ToolCall{Name: "tabs_context_mcp", Client: "pillion doctor"})
	if err == nil && reply.IsError {
		return errors.New(append(reply.Content, wire.Content{})[0].Text)
	}
	return err
}
