package ui

import (
	"os"
	"strings"
	"testing"

	"pillion/eval/internal/rig"
)

func TestMain(m *testing.M) { rig.Main(m) }

func TestPauseAndResumeInTheTrayMenu(t *testing.T) {
	r := rig.Shared(t)
	t.Cleanup(func() { r.MustCLI("resume") })
	tray := findTray(r)
	tray.shows("Ready")
	ready := tray.picture()
	session := r.Session()
	tab := session.Open(r.Site.Page("<h1>Hello</h1>").URL)
	read := rig.Args{"tabId": tab}

	tray.click("Pause")
	tray.shows("Paused")
	session.Fails("get_page_text", read, "paused by the person")
	if tray.picture() == ready {
		t.Error("the paused icon is the same as the ready one")
	}
	tray.click("Resume")
	tray.shows("Pause")
	session.OK("get_page_text", read, "Hello")

	tray.click("Pause for 15 minutes")
	tray.shows("Resume")
	session.Fails("get_page_text", read, `paused by the person until \d\d:\d\d`)
	tray.click("Resume")

	tray.shows("Sessions (1) > pillion-eval in project")
	tray.shows("Pause")

	t.Cleanup(r.Browser.PersonReturns)
	tray.click("Show Pillion's window")
	r.Until("Pillion's window has the focus", func() bool {
		return r.Browser.Chrome("chrome.tabs.get(%d).then(tab => chrome.windows.get(tab.windowId)).then(window => window.focused)", tab).True()
	})
}

func TestTheTrayMenuWarnsBeforeItClosesLeftTabs(t *testing.T) {
	r := rig.New(t)
	r.Start(rig.BrowserOptions{})
	session, app := r.Session(), r.Site.Page("<h1>Hello</h1>")
	session.Open(app.URL)
	session.Close()

	findTray(r).click("Close left tabs (1) > Close them, and lose anything unsaved")
	r.Until("the left tab has closed", func() bool { return r.Browser.TabAt(app.URL) == 0 })
}

func TestPauseSurvivesARestartAndQuitStaysQuit(t *testing.T) {
	r := rig.New(t)
	r.Desktop()
	first := r.StartTray("--on-demand")
	tray := findTray(r)
	tray.click("Pause")
	tray.shows("Paused")
	tray.click("Quit Pillion")
	r.Until("the tray has ended", func() bool { return !first.Running() })

	session := r.Session()
	session.Fails("tabs_context_mcp", rig.Args{}, "the person quit it")
	r.StartTray()
	findTray(r).shows("Paused")
	session.Fails("tabs_context_mcp", rig.Args{}, "paused")
}

func TestATrayStartedByAStubFindsTheDesktopAndOpensNoWindow(t *testing.T) {
	r := rig.New(t)
	r.Desktop()
	r.StandIn("pillion-settings", `echo "$DISPLAY $*" >> "$HOME/opened"`)
	// The shell is the MCP client: it has the desktop's variables, and passes on none of them.
	client := r.Command("sh", "-c", `env -i HOME="$HOME" PATH="$PATH" "$0" mcp; exit`, r.Bin+"/pillion")
	r.Connect(client, rig.NewProtocol, nil)

	findTray(r).click("Browsers > Load the extension…")
	var opened []byte
	r.Until("Settings was opened", func() bool { opened, _ = os.ReadFile(r.Home + "/opened"); return len(opened) > 0 })
	if !strings.HasPrefix(string(opened), ":") || strings.Count(string(opened), "\n") != 1 || !strings.Contains(string(opened), "--view=setup") {
		t.Errorf("Settings should have been opened once, on the client's display: %q", opened)
	}
}

func TestTheBridgeRunsWithNoBusAndOutlivesOne(t *testing.T) {
	r := rig.New(t)
	tray := r.StartTray("--on-demand")
	r.MustCLI("quit")
	<-tray.Exited
	if strings.Contains(tray.Output(), "panic") {
		t.Fatal(tray.Output())
	}

	r.Desktop()
	r.StartTray()
	findTray(r).shows("Not set up")
	for _, pid := range windowPids(r, "dbus-daemon") {
		bus, err := os.FindProcess(pid)
		r.Must(err)
		r.Must(bus.Kill())
	}
	r.Until("the bus has gone", func() bool { return len(windowPids(r, "dbus-daemon")) == 0 })
	r.MustCLI("pause")
	r.Until("the tray has tried to draw", func() bool {
		log, _ := os.ReadFile(r.State("logs", "tray.log"))
		return strings.Contains(string(log), "cannot draw the tray icon")
	})
	r.MustCLI("resume")
}
