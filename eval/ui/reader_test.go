package ui

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/godbus/dbus/v5"

	"pillion/eval/internal/rig"
)

// screenReader finds the real window's controls through AT-SPI, by the names that a screen reader would speak.
type screenReader struct {
	rig *rig.Rig
	bus *dbus.Conn
	pid int
}

type accessible struct {
	Owner string
	Path  dbus.ObjectPath
}

const atspi = "org.a11y.atspi."

// call gives up soon: a process that is starting or ending may never answer.
func (s *screenReader) call(on accessible, method string, args ...any) *dbus.Call {
	ctx, cancel := context.WithTimeout(context.Background(), 3*time.Second)
	defer cancel()
	return s.bus.Object(on.Owner, on.Path).CallWithContext(ctx, method, 0, args...)
}

// walk visits everything in the window until visit returns true. What vanishes meanwhile is passed over.
func (s *screenReader) walk(visit func(node accessible, name string) bool) bool {
	var descend func(accessible) bool
	descend = func(node accessible) bool {
		var name string
		var children []accessible
		_ = s.call(node, "org.freedesktop.DBus.Properties.Get", atspi+"Accessible", "Name").Store(&name)
		_ = s.call(node, atspi+"Accessible.GetChildren").Store(&children)
		// The page lives in another process, which GTK names only when asked by index.
		var page accessible
		if len(children) == 0 && s.call(node, atspi+"Accessible.GetChildAtIndex", int32(0)).Store(&page) == nil && page.Owner != node.Owner && !strings.HasSuffix(string(page.Path), "/null") {
			children = append(children, page)
		}
		return name != "" && visit(node, name) || slices.ContainsFunc(children, descend)
	}
	var owners []string
	s.rig.Must(s.bus.BusObject().Call("org.freedesktop.DBus.ListNames", 0).Store(&owners))
	return slices.ContainsFunc(owners, func(owner string) bool {
		var pid uint32
		_ = s.bus.BusObject().Call("org.freedesktop.DBus.GetConnectionUnixProcessID", 0, owner).Store(&pid)
		return int(pid) == s.pid && descend(accessible{owner, "/org/a11y/atspi/accessible/root"})
	})
}

func (s *screenReader) find(name string) (found accessible) {
	s.rig.T().Helper()
	var heard []string
	if !rig.Poll(rig.Timeout, func() bool {
		heard = nil
		return s.walk(func(node accessible, spoken string) bool {
			found, heard = node, append(heard, spoken)
			return spoken == name
		})
	}) {
		s.rig.T().Fatalf("the window never had %q. It has: %s", name, strings.Join(heard, " | "))
	}
	return found
}

// press puts the keyboard's focus on a control and sends it a real Return.
func (s *screenReader) press(name string) {
	s.rig.T().Helper()
	s.focus(name)
	s.rig.Xdotool("key", "Return")
}

func (s *screenReader) focus(name string) {
	s.rig.T().Helper()
	var window string
	// A search fails if any window closes while it walks them.
	s.rig.Until("the window shows", func() bool {
		found, err := s.rig.Command("xdotool", "search", "--onlyvisible", "--all", "--pid", strconv.Itoa(s.pid), "--name", "^Pillion$").Output()
		window = strings.TrimSpace(string(found))
		return err == nil
	})
	s.rig.Xdotool("windowactivate", "--sync", window)
	s.rig.Until(name+" has the focus", func() bool {
		const focused = 1 << 12
		var states []uint32
		control := s.find(name)
		s.call(control, atspi+"Component.GrabFocus")
		return s.call(control, atspi+"Accessible.GetState").Store(&states) == nil && states[0]&focused != 0
	})
}
