package e2e

import (
	"testing"
	"time"

	"pillion/eval/internal/rig"
)

// recovery is how soon a session must work again once the killed part is back.
const recovery = 5 * time.Second

func TestKillingAPart(t *testing.T) {
	r := rig.Start(t)
	parts := []struct {
		name         string
		kill, revive func()
	}{
		{"worker", func() { r.Browser.KillWorker() }, func() {
			r.Browser.WakeWorker()
			awaitPart(r, rig.Host)
		}},
		{"host", func() { r.Kill(rig.Host) }, func() { awaitPart(r, rig.Host) }},
		{"tray", func() { r.Kill(rig.Tray) }, func() { awaitPart(r, rig.Tray) }},
		{"browser", func() { r.Browser.Kill() }, func() {
			r.Browser = r.Launch(rig.BrowserOptions{})
			awaitPart(r, rig.Host)
		}},
	}
	s := r.Session()
	for _, part := range parts {
		for _, when := range []string{"idle", "mid-call"} {
			t.Run(part.name+" "+when, func(t *testing.T) {
				r.Use(t)
				app := r.Site.Page(counterPage)
				tab := s.Open(app.URL)
				ref := s.Ref(tab, `button "Press"`)
				if when == "idle" {
					s.OK("act", press(tab))
					awaitPresses(r, app, 1)
					part.kill()
				} else {
					cut := s.Go("act", pressAndLinger(tab))
					awaitPresses(r, app, 1)
					part.kill()
					r.Expect(cut(), true, "outcome unknown")
				}
				part.revive()
				if !rig.Poll(recovery, func() bool { return !s.Call("tabs_context_mcp", args{}).IsError }) {
					t.Fatalf("the session does not work %v after the %s came back", recovery, part.name)
				}
				if part.name == "browser" {
					s.Fails("act", press(tab), "browser restarted")
					s.OK("act", press(s.Open(app.URL)), "Pressed 1")
				} else {
					undisturbed(r, func() { s.OK("computer", args{"tabId": tab, "action": "left_click", "ref": ref}, "Pressed 2") })
					s.OK("tabs_close_mcp", args{"tabId": tab})
				}
				awaitPresses(r, app, 2)
			})
		}
	}
}

func awaitPart(r *rig.Rig, part rig.Part) {
	r.T().Helper()
	r.Until("the "+string(part)+" is back", func() bool { return len(r.Pids(part)) > 0 })
}

// Each link is fixed in turn, so that the next one is the broken one.
func TestEachBrokenLinkNamesItself(t *testing.T) {
	r := rig.New(t)
	r.Desktop()
	r.MustCLI("install", "--user-data-dir", r.Path("profiles", "main"))
	r.StartTray()
	r.MustCLI("quit")
	s := r.Session()
	url := args{"url": r.Site.Page(counterPage).URL}

	s.Fails("navigate", url, "tray app is not running", "open Pillion")
	if tools := must(s.MCP.ListTools(t.Context(), nil)).Tools; len(tools) == 0 {
		t.Error("no tools are listed while the tray is down")
	}
	if output := r.CLI("status"); output.Code != 1 {
		t.Errorf("after Quit the tray should stay down, and status exit 1: %+v", output)
	}

	r.StartTray()
	s.Fails("navigate", url, "no browser is running", "start")

	bare := r.Launch(rig.BrowserOptions{Bare: true})
	s.Fails("navigate", url, "extension is not loaded", "chrome://extensions", r.MustCLI("extension"))
	bare.Quit()

	r.Browser = r.Launch(rig.BrowserOptions{})
	r.AwaitBrowsers("active")
	r.MustCLI("pause")
	s.Fails("navigate", url, "paused", "resume it from its tray menu")
	r.MustCLI("resume")
	s.OK("navigate", url)

	r.Browser.Quit()
	r.AwaitBrowsers("offline")
	s.Fails("navigate", url, "not running", "start it")
}

func TestTheStubStartsTheTray(t *testing.T) {
	r := rig.New(t)
	r.Session().OK("list_connected_browsers", args{}, `\[\]`)
	if trays := r.Pids(rig.Tray); len(trays) != 1 {
		t.Errorf("there should be one tray: %v", trays)
	}
}

func TestTraysStartedTogetherLeaveOne(t *testing.T) {
	r := rig.New(t)
	for range 3 {
		trays := []*rig.Process{r.SpawnTray("--headless"), r.SpawnTray("--headless"), r.SpawnTray("--headless")}
		r.Until("one tray is left, and answers", func() bool {
			running := 0
			for _, tray := range trays {
				if tray.Running() {
					running++
				}
			}
			return running == 1 && r.Status().Running
		})
		// The next round finds this one's stale socket.
		for _, tray := range trays {
			tray.Kill()
		}
	}
}
