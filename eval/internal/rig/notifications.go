package rig

import (
	"slices"
	"strings"
	"sync"

	"github.com/godbus/dbus/v5"
)

// JoinBus connects to the rig's session bus until the test ends.
func (r *Rig) JoinBus() *dbus.Conn {
	bus, err := dbus.Connect("unix:path=" + r.Path("run", "bus"))
	r.Must(err)
	r.T().Cleanup(func() { _ = bus.Close() })
	return bus
}

const notificationsName, notificationsPath = "org.freedesktop.Notifications", "/org/freedesktop/Notifications"

// Notifications stands in for the desktop's notification server.
type Notifications struct {
	rig *Rig
	bus *dbus.Conn
	mu  sync.Mutex
	// texts holds each notification by its id less one; a withdrawn one is empty.
	texts []string
}

// ServeNotifications serves them until the test ends.
func (r *Rig) ServeNotifications() *Notifications {
	n := &Notifications{rig: r, bus: r.JoinBus()}
	r.Must(n.bus.ExportMethodTable(map[string]any{
		"GetCapabilities": func() ([]string, *dbus.Error) { return []string{"actions", "body", "body-markup"}, nil },
		"Notify": func(_ string, _ uint32, _, title, body string, _ []string, _ map[string]dbus.Variant, _ int32) (uint32, *dbus.Error) {
			n.mu.Lock()
			defer n.mu.Unlock()
			n.texts = append(n.texts, title+"\n"+body)
			return uint32(len(n.texts)), nil
		},
		"CloseNotification": func(id uint32) *dbus.Error {
			n.mu.Lock()
			defer n.mu.Unlock()
			n.texts[id-1] = ""
			return nil
		},
	}, notificationsPath, notificationsName))
	_, err := n.bus.RequestName(notificationsName, 0)
	r.Must(err)
	return n
}

// Find returns the id of the notification that says this, or 0.
func (n *Notifications) Find(part string) uint32 {
	n.mu.Lock()
	defer n.mu.Unlock()
	return uint32(1 + slices.IndexFunc(n.texts, func(text string) bool { return strings.Contains(text, part) }))
}

// Shows waits for a notification.
func (n *Notifications) Shows(part string) (id uint32) {
	n.rig.T().Helper()
	n.rig.Until("a notification says "+part, func() bool { id = n.Find(part); return id != 0 })
	return id
}

// Click clicks a notification.
func (n *Notifications) Click(part string) {
	n.rig.T().Helper()
	n.rig.Must(n.bus.Emit(notificationsPath, notificationsName+".ActionInvoked", n.Shows(part), "default"))
}
