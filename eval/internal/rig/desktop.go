package rig

import (
	"cmp"
	"fmt"
	"os"
	"strings"
	"sync/atomic"
)

// The screen is wide enough for the widest window in the eval.
const screenWidth, screenHeight = 2600, 1200

// busConfig lists no services, so nothing of the machine's is started on demand.
const busConfig = `<busconfig><type>session</type><listen>unix:path=%s</listen>
<policy context="default"><allow send_destination="*" eavesdrop="true"/><allow eavesdrop="true"/><allow own="*"/></policy>
</busconfig>`

// Managers are the window managers that a rig can run.
var Managers = []string{"openbox", "mutter", "kwin", "i3", "sway"}

// display is what differs between X11 and Wayland.
type display interface {
	// foreground is the id of the window that has the keyboard, or 0.
	foreground() uint32
	activate(window uint32)
	// windows counts the windows, menus and bubbles of every program.
	windows() int
	typeText(text string)
}

type desktop struct {
	display
	changes atomic.Int64
	seen    atomic.Uint32
}

func (d *desktop) focused(window uint32) {
	if window != d.seen.Load() {
		d.changes.Add(1)
		d.seen.Store(window)
	}
}

// Desktop starts the private display, window manager and session bus, once.
func (r *Rig) Desktop() {
	r.T().Helper()
	if r.desktop != nil {
		return
	}
	r.Must(os.WriteFile(r.Path("bus.conf"), fmt.Appendf(nil, busConfig, r.Path("run", "bus")), 0o600))
	r.Spawn(r.Command("dbus-daemon", "--nofork", "--config-file", r.Path("bus.conf")))
	r.Until("the bus is up", func() bool { _, err := os.Stat(r.Path("run", "bus")); return err == nil })
	r.desktop = &desktop{}
	if r.Manager == "sway" {
		r.desktop.display = startSway(r)
	} else {
		r.desktop.display = startX11(r, cmp.Or(r.Manager, "openbox"))
	}
}

// UseDisplay runs browsers on the caller's own display. Foreground changes are then not counted.
func (r *Rig) UseDisplay() {
	for _, name := range []string{"DISPLAY", "XAUTHORITY"} {
		r.Setenv(name, os.Getenv(name))
	}
	if home, err := os.UserHomeDir(); err == nil && os.Getenv("XAUTHORITY") == "" {
		r.Setenv("XAUTHORITY", home+"/.Xauthority")
	}
	r.desktop = &desktop{}
}

// Foreground is the id of the window that has the keyboard, or 0.
func (r *Rig) Foreground() uint32 { return r.desktop.foreground() }

// NativeWindows counts what is on the desktop besides the browser's windows of tabs.
func (r *Rig) NativeWindows() int {
	return r.desktop.windows() - r.Browser.Chrome("chrome.windows.getAll().then(all => all.length)").Int()
}

// Xdotool sends real input to the desktop, as in Xdotool("key", "ctrl+l"), and returns what the program printed.
func (r *Rig) Xdotool(args ...string) string {
	r.T().Helper()
	output := Run(r.Command("xdotool", args...))
	if output.Code != 0 {
		r.T().Fatalf("xdotool %v: %s", args, output.Stderr)
	}
	return strings.TrimSpace(output.Stdout)
}

// WhileTyping sends real keys to the desktop for as long as work runs, and checks that the person got them all.
func (r *Rig) WhileTyping(work func()) {
	r.T().Helper()
	person := r.Person()
	person.Peek(person.PersonTab, "document.querySelector('textarea').value = ''")
	stop, typed := make(chan struct{}), make(chan string, 1)
	go func() {
		var all strings.Builder
		for i := 0; ; i++ {
			word := fmt.Sprintf("w%d ", i)
			r.desktop.typeText(word)
			all.WriteString(word)
			select {
			case <-stop:
				typed <- all.String()
				return
			default:
			}
		}
	}()
	var want string
	func() {
		defer func() { close(stop); want = <-typed }()
		work()
	}()
	if !Poll(Timeout, func() bool { return person.Typed() == want }) {
		r.T().Errorf("the person typed %q, but their window got %q", want, person.Typed())
	}
}
