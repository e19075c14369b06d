package rig

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
)

type sway struct{ rig *Rig }

// swayNode is a container in sway's tree. One that has a process is a window.
type swayNode struct {
	ID       uint32
	Pid      int
	Focused  bool
	Nodes    []swayNode
	Floating []swayNode `json:"floating_nodes"`
}

func startSway(r *Rig) sway {
	r.T().Helper()
	folder := r.Path("sway")
	r.Must(os.Mkdir(folder, 0o755))
	config := fmt.Sprintf("xwayland disable\noutput * resolution %dx%d\n", screenWidth, screenHeight)
	r.Must(os.WriteFile(filepath.Join(folder, "config"), []byte(config), 0o644))
	command := []string{"env", "XDG_RUNTIME_DIR=" + folder, "WLR_BACKENDS=headless", "WLR_RENDERER=pixman", "sway", "-c", filepath.Join(folder, "config")}
	if os.Geteuid() == 0 {
		// Sway refuses to run as root.
		const nobody = 65534
		r.Must(os.Chmod(r.Dir, 0o711))
		r.Must(os.Chown(folder, nobody, nobody))
		command = append([]string{"setpriv", fmt.Sprint("--reuid=", nobody), fmt.Sprint("--regid=", nobody), "--clear-groups"}, command...)
	}
	r.Spawn(r.Command(command[0], command[1:]...))
	for name, pattern := range map[string]string{"WAYLAND_DISPLAY": "wayland-?", "SWAYSOCK": "sway-ipc.*"} {
		var found []string
		r.Until("sway is up", func() bool { found, _ = filepath.Glob(filepath.Join(folder, pattern)); return len(found) > 0 })
		r.Setenv(name, found[0])
	}
	// While the seat has no keyboard, no window has the focus.
	r.Spawn(r.Command("wtype", "-k", "Shift_L", "-s", "86400000"))
	s := sway{r}
	s.watch()
	return s
}

func (s sway) watch() {
	r := s.rig
	subscriber := r.Command("swaymsg", "-m", "-t", "subscribe", `["window"]`)
	subscriber.SysProcAttr = ownGroup()
	output, err := subscriber.StdoutPipe()
	r.Must(err)
	r.Must(subscriber.Start())
	go func() {
		defer subscriber.Wait() //nolint:errcheck // It ends with sway.
		for events := json.NewDecoder(output); ; {
			var event struct {
				Change    string
				Container swayNode
			}
			if events.Decode(&event) != nil {
				return
			} else if event.Change == "focus" {
				r.desktop.focused(event.Container.ID)
			}
		}
	}()
}

func (s sway) views() (views []swayNode) {
	var root swayNode
	s.rig.Must(json.Unmarshal([]byte(Run(s.rig.Command("swaymsg", "-t", "get_tree")).Stdout), &root))
	for pending := []swayNode{root}; len(pending) > 0; pending = pending[1:] {
		pending = append(append(pending, pending[0].Nodes...), pending[0].Floating...)
		if pending[0].Pid != 0 {
			views = append(views, pending[0])
		}
	}
	return views
}

func (s sway) foreground() uint32 {
	for _, view := range s.views() {
		if view.Focused {
			return view.ID
		}
	}
	return 0
}

func (s sway) activate(window uint32) {
	Run(s.rig.Command("swaymsg", fmt.Sprintf("[con_id=%d] focus", window)))
}

func (s sway) windows() int { return len(s.views()) }

// Each run is a new keyboard, whose layout the program in front must first take in.
func (s sway) typeText(text string) { Run(s.rig.Command("wtype", "-s", "60", "-d", "30", text)) }
