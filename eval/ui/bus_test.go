package ui

import (
	"fmt"
	"strings"

	"github.com/godbus/dbus/v5"

	"pillion/eval/internal/rig"
)

// trayIcon reads and clicks the real tray menu, as a desktop's panel does.
type trayIcon struct {
	rig        *rig.Rig
	item, menu dbus.BusObject
}

func findTray(r *rig.Rig) *trayIcon {
	var pids []int
	r.Until("one tray is running", func() bool { pids = r.Pids(rig.Tray); return len(pids) == 1 })
	bus, name := r.JoinBus(), fmt.Sprintf("org.kde.StatusNotifierItem-%d-1", pids[0])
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
	if !rig.Poll(rig.Timeout, func() bool { id = t.entries()[path]; return id != 0 }) {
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
