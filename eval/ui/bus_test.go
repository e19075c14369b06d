package ui

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/godbus/dbus/v5"

	"pillion/eval/internal/rig"
)

func joinBus(r *rig.Rig) *dbus.Conn {
	bus, err := dbus.Connect("unix:path=" + r.Path("run", "bus"))
	r.Must(err)
	r.T().Cleanup(func() { _ = bus.Close() })
	return bus
}

// trayIcon reads and clicks the real tray menu, as a desktop's panel does.
type trayIcon struct {
	rig        *rig.Rig
	item, menu dbus.BusObject
}

func findTray(r *rig.Rig) *trayIcon {
	var pids []int
	r.Until("one tray is running", func() bool { pids = r.Pids(rig.Tray); return len(pids) == 1 })
	bus, name := joinBus(r), fmt.Sprintf("org.kde.StatusNotifierItem-%d-1", pids[0])
	return &trayIcon{r, bus.Object(name, "/StatusNotifierItem"), bus.Object(name, "/StatusNotifierItem/menu")}
}

type menuNode struct {
	ID         int32
	Properties map[string]dbus.Variant
	Children   []dbus.Variant
}

// entries maps the path of each visible entry, such as "Browsers > ✓ Work", to its id.
func (t *trayIcon) entries() map[string]int32 {
	var revision uint32
	var root menuNode
	found := map[string]int32{}
	if t.menu.Call("com.canonical.dbusmenu.GetLayout", 0, int32(0), int32(-1), []string{}).Store(&revision, &root) != nil {
		return found
	}
	var walk func(parent menuNode, prefix string)
	walk = func(parent menuNode, prefix string) {
		for _, child := range parent.Children {
			var node menuNode
			t.rig.Must(child.Store(&node))
			label, _ := node.Properties["label"].Value().(string)
			if label == "" || node.Properties["visible"].Value() == false {
				continue
			}
			// A panel hides a lone underscore, and shows a pair as one.
			label = strings.NewReplacer("__", "_", "_", "").Replace(label)
			if node.Properties["toggle-state"].Value() == int32(1) {
				label = "✓ " + label
			}
			found[prefix+label] = node.ID
			walk(node, prefix+label+" > ")
		}
	}
	walk(root, "")
	return found
}

func (t *trayIcon) shows(path string) (id int32) {
	t.rig.T().Helper()
	if !rig.Poll(rig.Patience, func() bool { id = t.entries()[path]; return id != 0 }) {
		t.rig.T().Fatalf("the tray menu never showed %q: %v", path, t.entries())
	}
	return id
}

func (t *trayIcon) click(path string) {
	t.rig.T().Helper()
	t.rig.Must(t.menu.Call("com.canonical.dbusmenu.Event", 0, t.shows(path), "clicked", dbus.MakeVariant(""), uint32(0)).Err)
}

func (t *trayIcon) picture() string {
	pixels, err := t.item.GetProperty("org.kde.StatusNotifierItem.IconPixmap")
	t.rig.Must(err)
	return rig.Digest([]byte(pixels.String()))
}

const notificationsName, notificationsPath = "org.freedesktop.Notifications", "/org/freedesktop/Notifications"

// notifications stands in for the desktop's notification server.
type notifications struct {
	rig *rig.Rig
	bus *dbus.Conn
	mu  sync.Mutex
	// texts holds each notification by its id less one; a withdrawn one is empty.
	texts []string
}

func serveNotifications(r *rig.Rig) *notifications {
	n := &notifications{rig: r, bus: joinBus(r)}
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

func (n *notifications) find(part string) uint32 {
	n.mu.Lock()
	defer n.mu.Unlock()
	return uint32(1 + slices.IndexFunc(n.texts, func(text string) bool { return strings.Contains(text, part) }))
}

func (n *notifications) shows(part string) (id uint32) {
	n.rig.T().Helper()
	n.rig.Until("a notification says "+part, func() bool { id = n.find(part); return id != 0 })
	return id
}

func (n *notifications) click(part string) {
	n.rig.T().Helper()
	n.rig.Must(n.bus.Emit(notificationsPath, notificationsName+".ActionInvoked", n.shows(part), "default"))
}
