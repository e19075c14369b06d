// Package rig runs the built programs and a headed Chromium on a private desktop, and watches them from outside.
// Its methods end the test when they fail; those named Try return an error instead, for use on other goroutines.
package rig

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

// Rig is one scratch user: a home, a desktop, a web server, and whatever was started for them.
type Rig struct {
	// Dir holds everything, and is removed at the end. Home is $HOME, and Bin holds the programs under test.
	Dir, Home, Bin string
	// Project is the working folder of clients and commands.
	Project string
	Site    *Site
	// Browser is the profile that Start launched.
	Browser *Browser
	// Elsewhere, if set, is a browser without Pillion. It stands for another program that the person works in.
	Elsewhere *Browser
	// Manager is one of Managers, and must be set before the desktop starts. The default is openbox.
	Manager string
	// SessionFlags are given to every Session.
	SessionFlags []string

	owner   TB
	mu      sync.Mutex
	current TB
	env     []string
	desktop *desktop
}

// New makes a scratch home and a web server, and starts nothing else. A desktop starts when one is first needed.
func New(t TB) *Rig {
	t.Helper()
	r := &Rig{owner: t, current: t}
	var err error
	r.Bin, err = binaries()
	r.Must(err)
	r.Dir, err = os.MkdirTemp("", "pillion-rig-")
	r.Must(err)
	r.Home, r.Project = r.Path("home"), r.Path("home", "project")
	for _, folder := range []string{"home/Downloads", "home/project", "path", "logs", "run", "tmp"} {
		r.Must(os.MkdirAll(r.Path(folder), 0o700))
	}
	t.Cleanup(r.close)
	r.env = []string{
		"HOME=" + r.Home,
		"PATH=" + r.Path("path") + ":/usr/bin:/bin",
		"LANG=C.UTF-8",
		"TMPDIR=" + r.Path("tmp"),
		"XDG_RUNTIME_DIR=" + r.Path("run"),
		"DBUS_SESSION_BUS_ADDRESS=unix:path=" + r.Path("run", "bus"),
		"DBUS_SYSTEM_BUS_ADDRESS=unix:path=" + r.Path("run", "no-system-bus"),
		"NO_AT_BRIDGE=1",
		"GORACE=atexit_sleep_ms=0 log_path=" + r.Path("logs", "race"),
	}
	// A test must never reach the machine's own client programs or desktop.
	for _, name := range []string{"claude", "codex", "gemini", "xdg-open"} {
		r.StandIn(name, "exit 1")
	}
	r.Site = newSite(r)
	return r
}

// Start is New with a tray, a connected browser, and the person's window in front.
func Start(t TB) *Rig {
	t.Helper()
	return StartWith(t, BrowserOptions{})
}

// StartWith is Start with another kind of browser.
func StartWith(t TB, options BrowserOptions) *Rig {
	t.Helper()
	return New(t).Start(options)
}

// Start gives a new rig its tray and its browser.
func (r *Rig) Start(options BrowserOptions) *Rig {
	r.T().Helper()
	r.Desktop()
	r.StartTray()
	r.Browser = r.Launch(options)
	r.AwaitBrowsers("active")
	return r
}

// Person is the browser that the person types in.
func (r *Rig) Person() *Browser { return cmp.Or(r.Elsewhere, r.Browser) }

var shared struct {
	script Script
	rig    *Rig
}

// Shared lends t the package's one started rig. Leave it as you found it. The package's TestMain must call Main.
func Shared(t TB) *Rig {
	t.Helper()
	if shared.rig == nil && len(shared.script.Failures()) == 0 {
		shared.script.Do(func() { shared.rig = Start(&shared.script) })
	}
	if shared.rig == nil {
		t.Fatalf("the shared rig did not start: %s", strings.Join(shared.script.Failures(), "\n"))
	}
	return shared.rig.Use(t)
}

// Main is a TestMain that ends the shared rig.
func Main(m *testing.M) {
	code := m.Run()
	shared.script.Close()
	for _, failure := range shared.script.Failures() {
		fmt.Println(failure)
		code = 1
	}
	os.Exit(code)
}

// Use sends the rig's logs and failures to t, a subtest, until it ends. Sessions opened meanwhile end with it.
func (r *Rig) Use(t TB) *Rig {
	swap := func(next TB) (previous TB) {
		r.mu.Lock()
		defer r.mu.Unlock()
		previous, r.current = r.current, next
		return previous
	}
	previous := swap(t)
	t.Cleanup(func() { swap(previous) })
	return r
}

// T is the test that is using the rig.
func (r *Rig) T() TB {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.current
}

// AtEnd runs f when the rig ends, after the programs spawned later have ended.
func (r *Rig) AtEnd(f func()) { r.owner.Cleanup(f) }

// Path joins names onto the rig's folder.
func (r *Rig) Path(names ...string) string {
	return filepath.Join(append([]string{r.Dir}, names...)...)
}

// State joins names onto Pillion's state folder.
func (r *Rig) State(names ...string) string {
	return filepath.Join(append([]string{r.Home, ".pillion"}, names...)...)
}

// Env is the whole environment of what the rig starts.
func (r *Rig) Env() []string {
	r.mu.Lock()
	defer r.mu.Unlock()
	return append([]string{}, r.env...)
}

// Setenv applies to what is started afterwards.
func (r *Rig) Setenv(name, value string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.env = append(r.env, name+"="+value)
}

// StandIn puts a shell script first on the PATH of what the rig starts.
func (r *Rig) StandIn(name, script string) {
	r.Must(os.WriteFile(r.Path("path", name), []byte("#!/bin/sh\n"+script+"\n"), 0o700))
}

// File writes a file under the scratch home and returns its path.
func (r *Rig) File(name string, content []byte) string {
	path := filepath.Join(r.Home, name)
	r.Must(os.MkdirAll(filepath.Dir(path), 0o700))
	r.Must(os.WriteFile(path, content, 0o600))
	return path
}

func (r *Rig) close() {
	// Stubs and hosts start a detached tray, so the quit mark comes first.
	_ = os.WriteFile(r.State("quit"), nil, 0o600) // No state folder means nothing to stop.
	r.CLI("quit")
	Poll(Timeout, func() bool {
		left := r.Pids("")
		for _, pid := range left {
			kill(pid)
		}
		return len(left) == 0
	})
	races, _ := filepath.Glob(r.Path("logs", "race.*"))
	for _, path := range races {
		report, _ := os.ReadFile(path)
		for race := range strings.SplitSeq(string(report), "==================") {
			// fyne.io/systray v1.12.2 races with itself on a menu's revision number, the first time that a menu is read.
			if strings.Contains(race, "DATA RACE") && !strings.Contains(race, "systray.(*tray).GetLayout.func1()") {
				r.owner.Errorf("a program under test has a data race:\n%s", race)
			}
		}
	}
	if os.Getenv("PILLION_RIG_KEEP") != "" {
		fmt.Fprintln(os.Stderr, "kept", r.Dir)
		return
	}
	if !Poll(Timeout, func() bool { return os.RemoveAll(r.Dir) == nil }) {
		r.owner.Errorf("cannot remove %s", r.Dir)
	}
}
