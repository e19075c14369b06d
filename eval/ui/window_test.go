package ui

import (
	"bytes"
	"cmp"
	"fmt"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/godbus/dbus/v5"

	"pillion/eval/internal/rig"
)

// windowPids lists the rig's processes whose command line holds a word.
func windowPids(r *rig.Rig, word string) []int {
	return slices.DeleteFunc(r.Pids(""), func(pid int) bool {
		command, _ := os.ReadFile(fmt.Sprintf("/proc/%d/cmdline", pid))
		return !bytes.Contains(command, []byte(word))
	})
}

// preferDark stands in for the desktop portal of a person who has chosen dark mode.
func preferDark(r *rig.Rig) {
	bus := r.JoinBus()
	r.Must(bus.ExportMethodTable(map[string]any{
		"Read": func(string, string) (dbus.Variant, *dbus.Error) {
			return dbus.MakeVariant(dbus.MakeVariant(uint32(1))), nil
		},
	}, "/org/freedesktop/portal/desktop", "org.freedesktop.portal.Settings"))
	_, err := bus.RequestName("org.freedesktop.portal.Desktop", 0)
	r.Must(err)
}

func (s *screenReader) picture(name string) {
	if folder := os.Getenv("PILLION_SCREENSHOTS"); folder != "" {
		s.rig.Screenshot(filepath.Join(folder, name+".png"))
	}
}

// isDark looks at the empty part of the sidebar.
func (s *screenReader) isDark() bool {
	var window, x, y int
	_, err := fmt.Sscanf(s.rig.Xdotool("getactivewindow", "getwindowgeometry", "--shell"), "WINDOW=%d\nX=%d\nY=%d", &window, &x, &y)
	s.rig.Must(err)
	path := filepath.Join(cmp.Or(os.Getenv("PILLION_SCREENSHOTS"), s.rig.Dir), "desktop.png")
	s.rig.Screenshot(path)
	content, err := os.ReadFile(path)
	s.rig.Must(err)
	screen, err := png.Decode(bytes.NewReader(content))
	s.rig.Must(err)
	return color.GrayModel.Convert(screen.At(x+100, y+480)).(color.Gray).Y < 64
}

// withScreenReader makes a rig in which the real window can be opened and read.
func withScreenReader(t *testing.T) *rig.Rig {
	r := rig.New(t)
	r.Must(runMake("settings"))
	r.Desktop()
	// The session bus doubles as the accessibility bus.
	r.Setenv("NO_AT_BRIDGE", "0")
	r.Setenv("AT_SPI_BUS_ADDRESS", "unix:path="+r.Path("run", "bus"))
	r.Setenv("PATH", r.Path("path")+":"+r.Bin+":/usr/bin:/bin")
	r.StandIn("pillion-settings", `exec '`+rig.Source("bin", "pillion-settings")+`' "$@"`)
	r.Spawn(r.Command("/usr/libexec/at-spi2-registryd"))
	return r
}

func TestTheRealWindow(t *testing.T) {
	r := withScreenReader(t)
	preferDark(r)
	r.StartTray("--on-demand")
	r.Browser = r.Launch(rig.BrowserOptions{})
	r.AwaitBrowsers("active")
	r.Launch(rig.BrowserOptions{Name: "second"})
	r.AwaitBrowsers("active", "standby")
	session := r.Session()
	session.OK("tabs_context_mcp", rig.Args{})

	t.Log("launching Pillion a second time opens Settings")
	<-r.SpawnTray().Exited
	r.Until("one window is open", func() bool { return len(windowPids(r, "pillion-settings")) == 1 })
	window := &screenReader{r, r.JoinBus(), windowPids(r, "pillion-settings")[0]}
	window.find("Get started")

	t.Log("a second window gives way to the first, which shows the view that was asked for")
	if output := rig.Run(r.Command(rig.Source("bin", "pillion-settings"), "--view", "browsers")); output.Code != 0 {
		t.Fatalf("the second window did not give way: %+v", output)
	}

	t.Log("rename")
	const name = `Work & <b>"play"</b>`
	window.press("Rename Chromium 2")
	window.focus("Name")
	r.Xdotool("key", "ctrl+a")
	r.Xdotool("type", name)
	r.Xdotool("key", "Return")
	tray := findTray(r)
	tray.shows("Browsers > " + name)

	t.Log("pause")
	window.press("Pause")
	window.find("Resume")
	session.Fails("tabs_context_mcp", rig.Args{}, "paused")
	tray.click("Resume")
	window.find("Pause")

	t.Log("see what a session did, and save it")
	session.Open(r.Site.Page("<h1>Hello</h1>").URL)
	view := func(name string) { rig.Run(r.Command(rig.Source("bin", "pillion-settings"), "--view", name)) }
	view("sessions")
	window.press("History of pillion-eval in project")
	window.press("Save as shortcut")
	window.focus("Command")
	r.Xdotool("type", "hello")
	r.Xdotool("key", "Return")
	window.find("Go to Shortcuts")
	window.picture("real-history")
	window.press("Go to Shortcuts")
	window.press("Run hello")
	window.press("Run")
	window.find("Show its steps")
	window.press("Edit hello")
	window.find("Address of step 1")
	window.picture("real-editor")
	window.press("Cancel")
	view("browsers")

	t.Log("hand the lock over")
	window.press("Hand over to " + name)
	tray.shows("Browsers > ✓ " + name)
	session.Fails("tabs_context_mcp", rig.Args{}, "handed the connection over")
	r.Until("the window is dark, as the desktop prefers", window.isDark)

	t.Log("the window outlives the tray, and can start it again")
	tray.click("Quit Pillion")
	window.find("The Pillion tray app is not running")
	window.press("Start Pillion")
	window.find("Rename " + name)

	t.Log("closing the window gives all its memory back")
	if len(windowPids(r, "WebKit")) == 0 {
		t.Fatal("the webview's processes were not found")
	}
	r.Xdotool("key", "alt+F4")
	r.Until("the window and its webview have ended", func() bool {
		return len(windowPids(r, "pillion-settings"))+len(windowPids(r, "WebKit")) == 0
	})
}
