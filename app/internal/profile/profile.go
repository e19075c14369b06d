// Package profile makes and opens Pillion profiles: browser data folders that hold none of the person's sign-ins.
package profile

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"pillion/bridge/client"
	"pillion/bridge/wire"
	"pillion/extension"
	"pillion/installer"
)

// Dir is the data folder of a browser's Pillion profile.
func Dir(machine *installer.Machine, browser installer.Browser) string {
	return filepath.Join(machine.Dir.Profiles(), browser.ID)
}

// Exists reports whether a browser has a Pillion profile.
func Exists(machine *installer.Machine, browser installer.Browser) bool {
	_, err := os.Stat(Dir(machine, browser))
	return err == nil
}

// Obstacle says why a browser can have no Pillion profile, or nothing if it can.
func Obstacle(browser installer.Browser) string {
	switch {
	case browser.Sandbox != "":
		return "Its " + browser.Sandbox + " sandbox cannot reach Pillion's folder"
	case browser.Executable == "":
		return "Its program was not found"
	case browser.ID == "arc":
		return "It takes no separate data folder"
	}
	return ""
}

// Create makes a browser's Pillion profile if it has none, hands it the lock and opens it.
// With no name, it takes a browser that can load the extension by itself, if there is one.
// A command gives the routes of client.Command, since the person may have to confirm first.
func Create(ctx context.Context, machine *installer.Machine, name string, confirmations wire.Routes) (wire.OpenedProfile, error) {
	browser, err := choose(machine, name)
	if err == nil {
		err = announce(ctx, machine, confirmations)
	}
	if err != nil {
		return wire.OpenedProfile{}, err
	}
	if err := os.MkdirAll(Dir(machine, browser), 0o700); err != nil {
		return wire.OpenedProfile{}, fmt.Errorf("cannot make the profile's folder: %w", err)
	}
	opened, err := launch(machine, browser)
	if err != nil {
		return opened, err
	}
	return opened, handLock(ctx, machine, opened.DataDir)
}

// Open opens a Pillion profile that exists. The lock stays where it is.
func Open(machine *installer.Machine, name string) (wire.OpenedProfile, error) {
	if name == "" {
		made := slices.DeleteFunc(machine.Browsers(), func(b installer.Browser) bool { return !Exists(machine, b) })
		if len(made) == 0 {
			return wire.OpenedProfile{}, errors.New("there is no Pillion profile yet. Make one with: pillion profile create")
		} else if len(made) > 1 {
			return wire.OpenedProfile{}, fmt.Errorf("several browsers have a Pillion profile. Name one of: %s", ids(made))
		}
		name = made[0].ID
	}
	browser, err := choose(machine, name)
	if err != nil {
		return wire.OpenedProfile{}, err
	}
	if !Exists(machine, browser) {
		return wire.OpenedProfile{}, fmt.Errorf("%s has no Pillion profile yet. Make one with: pillion profile create %s", browser.Name, browser.ID)
	}
	return launch(machine, browser)
}

func choose(machine *installer.Machine, name string) (installer.Browser, error) {
	var usable []installer.Browser
	for _, browser := range machine.Browsers() {
		named := strings.EqualFold(name, browser.ID) || strings.EqualFold(name, browser.Name)
		switch obstacle := Obstacle(browser); {
		case named && obstacle != "":
			return browser, fmt.Errorf("%s can have no Pillion profile. %s. Choose another browser", browser.Name, obstacle)
		case named:
			return browser, nil
		case obstacle == "":
			usable = append(usable, browser)
		}
	}
	if len(usable) == 0 {
		return installer.Browser{}, errors.New("no browser was found that can have a Pillion profile. Install Chromium, Brave, Edge or Chrome")
	} else if name != "" {
		return installer.Browser{}, fmt.Errorf("no browser named %.80q was found. Choose from: %s", name, ids(usable))
	}
	return usable[max(0, slices.IndexFunc(usable, func(b installer.Browser) bool { return b.LoadsExtension }))], nil
}

func ids(browsers []installer.Browser) string {
	var names []string
	for _, browser := range browsers {
		names = append(names, browser.ID)
	}
	return strings.Join(names, ", ")
}

func launch(machine *installer.Machine, browser installer.Browser) (wire.OpenedProfile, error) {
	opened := wire.OpenedProfile{Browser: browser.Name, DataDir: Dir(machine, browser)}
	if err := machine.InstallIn(opened.DataDir); err != nil {
		return opened, err
	}
	if err := seedPreferences(machine.OS, opened.DataDir); err != nil {
		return opened, err
	}
	args := []string{"--user-data-dir=" + opened.DataDir, "--silent-debugger-extension-api", "--no-first-run", "--no-default-browser-check"}
	// The flag takes a list, so a comma in the path would split it.
	if folder := machine.Dir.Extension(); browser.LoadsExtension && !strings.Contains(folder, ",") {
		args = append(args, "--load-extension="+folder)
	} else if !hasExtension(opened.DataDir) {
		guide, err := writeGuide(opened.DataDir, folder)
		if err != nil {
			return opened, err
		}
		opened.Guided, args = true, append(args, guide)
	}
	line := commandLine(machine.OS, browser.Executable, args)
	cmd := exec.Command(line[0], line[1:]...)
	cmd.Env = append(cmd.Environ(), "PILLION_HOME="+string(machine.Dir), "PILLION_PROFILE="+opened.DataDir)
	if err := client.Launch(cmd); err != nil {
		return opened, fmt.Errorf("cannot start %s: %w", browser.Name, err)
	}
	return opened, nil
}

// commandLine goes through `open` on macOS. A browser that is run by its binary answers to its parent for privacy,
// and is killed when it asks for the camera or a phone's passkey.
func commandLine(system, executable string, args []string) []string {
	if bundle, _, inBundle := strings.Cut(executable, ".app/Contents/MacOS/"); system == "darwin" && inBundle {
		return append([]string{"/usr/bin/open", "-n", "-a", bundle + ".app", "--args"}, args...)
	}
	return append([]string{executable}, args...)
}

// firstPreferences turn on Developer mode, without which an unpacked extension is updated only when the browser starts.
// Other systems than Linux sign that preference, and take a seeded one for tampering.
func firstPreferences(system string) string {
	if system == "linux" {
		return `{"extensions":{"ui":{"developer_mode":true}},"profile":{"name":"Pillion"}}`
	}
	return `{"profile":{"name":"Pillion"}}`
}

func seedPreferences(system, dataDir string) error {
	preferences := filepath.Join(dataDir, "Default", "Preferences")
	if _, err := os.Stat(preferences); err == nil {
		return nil
	}
	if err := os.MkdirAll(filepath.Dir(preferences), 0o700); err != nil {
		return err
	}
	return os.WriteFile(preferences, []byte(firstPreferences(system)), 0o600)
}

// hasExtension looks for the storage that the extension fills when it first runs.
func hasExtension(dataDir string) bool {
	_, err := os.Stat(filepath.Join(dataDir, "Default", "Local Extension Settings", extension.ID))
	return err == nil
}

// announce tells the tray to expect the profile. With no tray to hear it, a new profile gets no lock that needs confirming.
func announce(ctx context.Context, machine *installer.Machine, confirmations wire.Routes) error {
	conn, err := client.DialOrStart(ctx, machine.Dir)
	if err != nil {
		return nil //nolint:nilerr // The profile can still be opened, and handLock then says why it has no lock.
	}
	peer, err := client.Greet(ctx, conn, wire.Hello{Role: wire.RoleControl, Command: confirmations != nil}, confirmations)
	if err != nil {
		return err
	}
	defer peer.Close()
	_, err = wire.ExpectProfile.Call(ctx, peer, wire.None{})
	return err
}

// handLock serves a profile that has connected before. The bridge gives a new one the lock when it first connects.
func handLock(ctx context.Context, machine *installer.Machine, dataDir string) error {
	conn, err := client.DialOrStart(ctx, machine.Dir)
	if err != nil {
		return fmt.Errorf("the profile is open, but cannot take the lock. %w", err)
	}
	peer, err := client.Greet(ctx, conn, wire.Hello{Role: wire.RoleControl}, nil)
	if err != nil {
		return err
	}
	defer peer.Close()
	state, err := wire.GetState.Call(ctx, peer, wire.None{})
	if err != nil {
		return err
	}
	if i := slices.IndexFunc(state.Browsers, func(b wire.Browser) bool { return b.DataDir == dataDir }); i >= 0 {
		_, err = wire.UseBrowser.Call(ctx, peer, wire.BrowserChoice{Browser: state.Browsers[i].ID})
	}
	return err
}
