package doctor

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/gofrs/flock"

	"pillion/bridge/client"
	"pillion/bridge/wire"
	"pillion/installer"
)

const (
	useWebSocket = "connect through the WebSocket: pillion remote on, then pillion pair browser."
	restartTray  = "End the pillion-tray process, and open Pillion again."
)

func (p *checkup) tray(context.Context) result {
	if wire.CodeOf(p.unreachable) != wire.CodeNoTray || p.trayHoldsLock() {
		return ok("It is running.")
	}
	if _, err := client.Sibling("pillion-tray"); err != nil {
		return fault("tray_missing", "The tray app is not installed beside "+p.machine.Program+".", "Install Pillion again.")
	}
	if _, err := os.Stat(p.machine.Dir.QuitMark()); err == nil {
		return fault("tray_quit", "Pillion was quit, so nothing starts it.", "Open Pillion.").fixedBy(p.startTray)
	}
	return fault("tray_down", "The tray app is not running.", "Open Pillion.").fixedBy(p.startTray)
}

func (p *checkup) trayHoldsLock() bool {
	lock := flock.New(p.machine.Dir.Path("tray.lock"), flock.SetFlag(os.O_RDONLY))
	defer lock.Close()
	free, err := lock.TryRLock()
	return err == nil && !free
}

func (p *checkup) startTray(ctx context.Context) error {
	if err := os.Remove(p.machine.Dir.QuitMark()); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	conn, err := client.DialOrStart(ctx, p.machine.Dir)
	if err != nil {
		return err
	}
	return conn.Close()
}

func (p *checkup) socket(context.Context) result {
	switch code := wire.CodeOf(p.unreachable); {
	case p.broken["tray"]:
		return skipped
	case p.unreachable == nil:
		return ok("The tray answers, as the same user.")
	case code == wire.CodeRefused:
		return fault("socket_refused", p.unreachable.Error(), "Run Pillion as one user, or give each a PILLION_HOME.")
	case code == wire.CodeVersion:
		return fault("tray_version", p.unreachable.Error(), restartTray)
	}
	return fault("socket_silent", "The tray app is running, but it is frozen or its socket was deleted.", restartTray)
}

func (p *checkup) register(context.Context) error { return p.machine.Reregister() }

func (p *checkup) manifest(context.Context) result {
	count, problem := p.machine.CheckManifests()
	if problem != nil && problem.Code == "record_damaged" {
		return fault(problem.Code, problem.Cause, "Until then, Pillion can neither repair nor uninstall itself.")
	} else if problem != nil && problem.Code == "manifest_unreadable" {
		return warning(problem.Code, problem.Cause, "If that browser does not connect, let Pillion into its folder (on a Mac, in System Settings > Privacy & Security), or "+useWebSocket)
	} else if problem != nil {
		return fault(problem.Code, problem.Cause, "Register Pillion again.").fixedBy(p.register)
	}
	return ok("Registered in %s.", plural(count, "place"))
}

func (p *checkup) host(ctx context.Context) result {
	if p.broken["manifest"] {
		return skipped
	}
	path, problem := p.machine.CheckHost(ctx)
	if problem != nil {
		return fault(problem.Code, problem.Cause, "Register Pillion again.").fixedBy(p.register)
	}
	return ok("%s starts.", path)
}

// hindrance is a fault, unless the person has a browser that it does not keep out.
func (p *checkup) hindrance(code, cause, fix string) result {
	usable := func(browser installer.Browser) bool {
		problem := p.machine.CheckPolicy(browser)
		return browser.Sandbox == "" && (problem == nil || problem.Code == "policy_debugger")
	}
	if len(p.online()) > 0 || slices.ContainsFunc(p.browsers, usable) {
		return warning(code, cause, fix)
	}
	return fault(code, cause, fix)
}

func (p *checkup) hasPairedBrowser() bool {
	return p.remote.On && slices.ContainsFunc(p.remote.Pairings, func(pairing wire.Pairing) bool { return pairing.Kind == wire.PairingBrowser })
}

func (p *checkup) policy(context.Context) result {
	for _, browser := range p.browsers {
		switch problem := p.machine.CheckPolicy(browser); {
		case problem == nil:
		case problem.Code == "policy_debugger":
			return warning(problem.Code, problem.Cause, "Reading and filling still work. For the rest, ask your administrator, or use another browser.")
		case problem.Code != "policy_native":
			return p.hindrance(problem.Code, problem.Cause, "Ask your administrator, or use another browser.")
		case !p.hasPairedBrowser():
			return p.hindrance(problem.Code, problem.Cause, "Ask your administrator or, if they agree, "+useWebSocket)
		}
	}
	return ok("No policy is in the way.")
}

func (p *checkup) sandbox(context.Context) result {
	for _, browser := range p.browsers {
		if browser.Sandbox != "" && !p.hasPairedBrowser() {
			return p.hindrance("sandboxed", browser.Name+" runs in a sandbox, which cannot start Pillion's host.", "Use the browser's own package, or "+useWebSocket)
		}
	}
	return ok("No sandbox is in the way.")
}

func (p *checkup) clients(context.Context) result {
	var connected []string
	var stale, unreadable []installer.Client
	for _, c := range p.machine.Clients() {
		switch c.State {
		case installer.ClientConnected:
			connected = append(connected, c.Name)
		case installer.ClientStale:
			stale = append(stale, c)
		case installer.ClientUnreadable:
			unreadable = append(unreadable, c)
		}
	}
	switch {
	case stale != nil:
		cause := fmt.Sprintf("%s cannot reach Pillion. %s.", stale[0].Name, stale[0].Problem)
		return fault("client_stale", cause, "Run pillion connect "+stale[0].ID+".").fixedBy(func(context.Context) (err error) {
			for _, c := range stale {
				_, failure := p.machine.Connect(c.ID)
				err = errors.Join(err, failure)
			}
			return err
		})
	case unreadable != nil:
		c, verdict := unreadable[0], warning
		if connected == nil {
			verdict = fault
		}
		return verdict("client_unreadable", c.Problem+".", "Then run pillion connect "+c.ID+".")
	case connected == nil && len(p.state.Sessions) == 0:
		return warning("client_none", "No known MCP client has Pillion in its settings.", "Run pillion connect CLIENT, with one of "+strings.Join(installer.ClientIDs(), ", ")+".")
	case connected == nil:
		return ok("A client that was set up by hand is connected.")
	}
	return ok("Pillion is in %s.", strings.Join(connected, ", "))
}

func plural(count int, noun string) string {
	if count == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", count, noun)
}
