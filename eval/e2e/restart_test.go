package e2e

import (
	"slices"
	"strings"
	"testing"

	"pillion/eval/internal/rig"
)

// continuing is a profile with "Continue where you left off", and three tabs of the person's.
func continuing(t *testing.T) (r *rig.Rig, theirs string) {
	r = rig.StartWith(t, rig.BrowserOptions{Preferences: args{"session": args{"restore_on_startup": 1}}})
	for _, name := range []string{"mail", "news"} {
		personOpens(r, r.Site.Page(name).URL)
	}
	return r, layout(r.Browser)[0]
}

// layout has a line for each window, with its tabs in order. Pillion's comes last.
func layout(b *rig.Browser) (windows []string) {
	byWindow := map[int][]string{}
	for _, tab := range b.Tabs() {
		if tab.GroupID > 0 {
			tab.URL += " (in a group)"
		}
		byWindow[tab.WindowID] = append(byWindow[tab.WindowID], tab.URL)
	}
	for _, tabs := range byWindow {
		windows = append(windows, strings.Join(tabs, " "))
	}
	slices.Sort(windows)
	slices.Reverse(windows)
	return windows
}

// awaitLayout waits for the person's window, and for Pillion's if it should hold any of these addresses.
func awaitLayout(r *rig.Rig, theirs string, kept ...string) {
	r.T().Helper()
	var windows []string
	if !rig.Poll(rig.Timeout, func() bool {
		windows = layout(r.Browser)
		if len(kept) == 0 {
			return slices.Equal(windows, []string{theirs})
		}
		return len(windows) == 2 && windows[0] == theirs && strings.HasSuffix(windows[1], "placeholder.html "+strings.Join(kept, " "))
	}) {
		r.T().Fatalf("the windows are\n%s\nand should be\n%s\nwith Pillion keeping %v", strings.Join(windows, "\n"), theirs, kept)
	}
}

func startAgain(r *rig.Rig) {
	r.T().Helper()
	r.Until("the browser has ended", func() bool { return !r.Browser.Running() })
	r.Browser = r.Launch(rig.BrowserOptions{Resume: true})
	r.AwaitBrowsers("active")
}

// closeTheirWindow does not wait for an answer, since the browser may end.
func closeTheirWindow(r *rig.Rig) {
	r.Browser.Chrome("chrome.tabs.query({url: '*://*/person'}).then(([tab]) => void setTimeout(() => chrome.windows.remove(tab.windowId)))")
}

func TestThePersonGetsTheirTabsBack(t *testing.T) {
	r, theirs := continuing(t)
	page := r.Site.Page(counterPage).URL

	t.Log("They close their window while a session works, and open the browser again.")
	s := r.Session()
	tab := s.Open(page)
	closeTheirWindow(r)
	r.Until("only Pillion's window is left", func() bool { return len(layout(r.Browser)) == 1 })
	s.OK("read_page", args{"tabId": tab}, "Press")
	rig.Run(r.Browser.Command())
	awaitLayout(r, theirs, page)

	t.Log("They close it when the session has ended, and so the browser ends.")
	s.Close()
	r.Until("the tab is left", func() bool { return r.Status().LeftTabs == 1 })
	closeTheirWindow(r)
	startAgain(r)
	awaitLayout(r, theirs)
}
