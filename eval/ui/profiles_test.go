//go:build long

package ui

import (
	"fmt"
	"os"
	"strings"
	"syscall"
	"testing"

	"pillion/eval/internal/rig"
)

func TestLongTwoProfiles(t *testing.T) {
	r := rig.Start(t)
	standInBrowser(r)
	second := r.Launch(rig.BrowserOptions{Name: "second"})
	r.AwaitBrowsers("active", "standby")
	tray, window := findTray(r), openSettings(r, rig.Shared(t).Browser, "browsers")
	session := r.Session()
	site := r.Site.Page("<h1>Hello</h1>")

	t.Log("a change on one surface shows on the others")
	popup := openPopup(r, second)
	popup.shows("Standby", "Chromium holds the lock")
	popup.audit("popup-standby")
	popup.fill("Name of this profile", "chromium")
	popup.press("Enter")
	popup.shows("Another browser is named")
	popup.fill("Name of this profile", oddName)
	popup.press("Enter")
	window.shows(oddName)
	tray.shows("Browsers > " + oddName)
	popup.click("Use this profile")
	window.shows(oddName + " holds the lock")
	popup.shows("This profile holds the lock", "In "+oddName, "pillion-eval in project")
	popup.click("Pause")
	tray.shows("Paused")
	window.click("Resume")
	popup.awaitSwitch("Pause", false)
	tray.click("Browsers > Chromium")
	popup.shows("Standby")

	for from, to := range map[string]string{oddName: "Work", "Chromium": "Personal"} {
		window.click("Rename " + from)
		window.fill("Name", to)
		window.press("Enter")
		window.await(control("Rename "+to) + " != null")
	}
	popup.await(control("Name of this profile") + ".value == 'Work'")
	window.shows("Give Pillion a profile of its own")
	window.audit("browsers")
	window.click("Enable Work")
	popup.shows("Disabled")
	window.awaitSwitch("Enable Work", false)
	window.click("Enable Work")
	popup.shows("Standby")

	t.Log("switch_browser")
	popup.close()
	session.Open(site.URL)
	second.PersonReturns()
	popup = openPopup(r, second)
	answer := session.Go("switch_browser", rig.Args{})
	popup.shows("Choose a browser for pillion-eval in project")
	popup.audit("popup-switch")
	popup.click("Cancel")
	r.Expect(answer(), true, "did not choose")
	popup.drops("Choose a browser")
	answer = session.Go("switch_browser", rig.Args{})
	popup.click("Work")
	r.Expect(answer(), false, `"Work"`)
	popup.close()
	if tab := session.Open(site.URL); second.TabAt(site.URL) != tab {
		t.Error("the session did not move to the browser that the person chose")
	}

	t.Log("the tab that it had before is shown in its own profile")
	window.click("Sessions")
	window.await(`document.querySelectorAll(".tabs li").length == 2`)
	for i := range 2 {
		window.eval(fmt.Sprintf(`document.querySelectorAll(".tabs button")[%d].click()`, i))
		window.await(`!document.querySelector("[aria-busy=true]")`)
	}
	for _, b := range []*rig.Browser{r.Browser, second} {
		r.Until("each tab is in front", func() bool { return b.Chrome("chrome.tabs.get(%d).then(tab => tab.active)", b.TabAt(site.URL)).True() })
	}
	window.click("Browsers")

	t.Log("with the lock off, a choice in the tray moves that session alone")
	window.click("Single-connection lock")
	r.AwaitBrowsers("active", "active")
	answer = session.Go("switch_browser", rig.Args{})
	tray.click("Requests (1) > Personal")
	r.Expect(answer(), false, `"Personal"`)
	if tab := session.Open(site.URL); r.Browser.TabAt(site.URL) != tab {
		t.Error("the session did not move back")
	}
	window.click("Single-connection lock")
	window.shows("Work holds the lock")

	t.Log("one click makes the Pillion profile, which takes the lock")
	window.click("Create Pillion profile")
	window.shows("Pillion profile holds the lock")
	window.drops("Give Pillion a profile of its own")
	r.Session().Open(site.URL)
	if args, _ := os.ReadFile(r.Home + "/chromium.args"); !strings.Contains(string(args), "--user-data-dir="+r.State("profiles", "chromium")+" --silent-debugger-extension-api") {
		t.Errorf("the browser was started with %s", args)
	}
	window.click("Hand over to Personal")
	window.click("Dismiss")
	window.drops("Give Pillion a profile of its own")
	r.MustCLI("profile", "open")
	tray.shows("Browsers > ✓ Personal")
	r.MustCLI("profile", "create", "Chromium")
	tray.shows("Browsers > ✓ Pillion profile")

	t.Log("a lock whose holder has gone can be moved, and a closed Pillion profile opened")
	window.click("Hand over to Work")
	second.Quit()
	window.shows("Work holds the lock, but is not connected")
	window.click("Move the lock to Pillion profile")
	for _, pid := range windowPids(r, r.State("profiles", "chromium")) {
		_ = syscall.Kill(pid, syscall.SIGKILL) // Some end with the first.
	}
	window.click("Open Pillion profile")
	window.click("Forget Work")
	window.click("Forget profile")
	r.AwaitBrowsers("active", "standby")
}
