package e2e

import (
	"fmt"
	"sync/atomic"
	"testing"

	"pillion/eval/internal/rig"
)

// personOpens has the person open a page in a tab of theirs.
func personOpens(r *rig.Rig, url string) int {
	tab := r.Browser.Chrome("chrome.tabs.create({windowId: personWindow, url: %q, active: false}).then(tab => tab.id)", url).Int()
	r.Browser.Await(tab, "location.protocol == 'http:' && document.readyState == 'complete'")
	return tab
}

func TestADraggedOutTabIsThePersons(t *testing.T) {
	r := shared(t)
	s := r.Session()
	tab, other := s.Open(r.Site.Page(counterPage).URL), s.Open(r.Site.Page(counterPage).URL)
	r.Browser.Chrome("chrome.tabs.move(%d, {windowId: personWindow, index: -1})", tab)
	r.Until("the debugger has left it", func() bool { return r.Browser.Attached() == 1 })
	s.OK("read_page", args{"tabId": other}, fmt.Sprint("The person has taken tab ", tab))
	r.MustCLI("guard", "own-tabs", "block")
	defer r.MustCLI("guard", "own-tabs", "ask")
	s.Fails("read_page", args{"tabId": tab}, "The person has taken")
	s.Close()
	later := r.Session()
	later.Fails("tabs_context_mcp", args{"adopt": tab})
	if reply := later.OK("tabs_context_mcp", args{}); reply.Matches(fmt.Sprint(tab)) {
		t.Errorf("the person's tab is listed:\n%s", reply)
	}
}

func TestThePersonsLinkLeavesPillionsWindow(t *testing.T) {
	r := shared(t)
	b := r.Browser
	agents := r.Session().Open(r.Site.Page(counterPage).URL)
	// The browser opens another program's link in the window that was last in front.
	b.PersonLooksAt(agents)
	link := r.Site.Page(`<title>Their link</title>`).URL
	rig.Run(b.Command(link))
	r.Until("the link is in front, in the person's window", func() bool {
		tab := b.TabAt(link)
		return tab != 0 && b.Chrome("chrome.tabs.get(%d).then(async tab => tab.active && tab.windowId == personWindow && (await chrome.windows.get(personWindow)).focused)", tab).True()
	})
	b.PersonReturns()
}

func TestAPopupLeavesThePersonInTheTabThatTheyWatch(t *testing.T) {
	r := shared(t)
	s := r.Session()
	watched, opener := s.Open(r.Site.Page(counterPage).URL), s.Open(r.Site.Page(`<button onclick="window.open('next', 'named')">Press</button>`).URL)
	r.Browser.PersonLooksAt(watched)
	s.OK("act", press(opener), "Opened a new tab")
	r.Until("the watched tab is in front again", func() bool {
		return r.Browser.Chrome("chrome.tabs.get(%d).then(async tab => tab.active && (await chrome.windows.get(tab.windowId)).focused)", watched).True()
	})
	r.Browser.PersonReturns()
}

func TestThePersonsClipboardIsLeftAlone(t *testing.T) {
	r := shared(t)
	b, s := r.Browser, r.Session()
	b.Peek(b.PersonTab, "document.querySelector('textarea').value = 'theirs'")
	r.Xdotool("key", "ctrl+a", "ctrl+x")
	r.Until("the person has cut their text", func() bool { return b.Typed() == "" })
	tab := s.Open(r.Site.Page(`<button onclick="navigator.clipboard.writeText('agents')">Press</button><input aria-label="Note">`).URL)
	s.OK("act", act(tab, args{"click": "Note"}, args{"press": "ctrl+v"}, args{"click": "Press"}, args{"click": "Note"}, args{"press": "ctrl+v ctrl+a ctrl+c"}))
	b.Await(tab, "document.querySelector('input').value == 'agents'")
	r.Xdotool("key", "ctrl+v")
	r.Until("the person has pasted", func() bool { return b.Typed() != "" })
	if got := b.Typed(); got != "theirs" {
		t.Errorf("the person pasted %q", got)
	}
}

func TestASharedTabShowsNoPrompt(t *testing.T) {
	r := shared(t)
	b := r.Browser
	app := r.Site.App(map[string]string{
		"index.html":  `<form method="post" action="order"><button autofocus>Order</button></form>`,
		"listen.html": `<textarea autofocus></textarea><script>addEventListener("beforeunload", (event) => { event.preventDefault(); event.returnValue = "draft" })</script>`,
		"return.html": draftPage,
	})
	var asked atomic.Int64
	s := r.ApprovingSession(&asked)
	// usedBefore has the person press a key in a page of theirs before Pillion knows of it.
	usedBefore := func(name, key string) int {
		tab := personOpens(r, app.URL+name)
		b.PersonLooksAt(tab)
		r.Until("the person's key arrives", func() bool {
			b.Peek(tab, "document.querySelector('textarea, button')?.focus()")
			// The browser drops keys until a page has been painted.
			return b.Peek(tab, "document.hasFocus() && performance.getEntriesByType('paint').length > 0").True()
		})
		r.Xdotool("key", key)
		b.Await(tab, "document.title == 'Received' || !!document.querySelector('textarea').value")
		b.PersonReturns()
		return tab
	}
	order, drafts := usedBefore("", "Return"), []int{usedBefore("listen.html", "u"), usedBefore("return.html", "u")}
	whileTyping(r, func() {
		s.Fails("navigate", args{"tabId": order, "url": "reload"}, "send that form again")
		for _, tab := range drafts {
			s.Fails("navigate", args{"tabId": tab, "url": app.URL + "away"}, "objects to being left")
			s.OK("navigate", args{"tabId": tab, "url": app.URL + "away", "force": true}, "Navigated to")
		}
	})
	if sent := len(app.Requests("order")); sent != 1 {
		t.Errorf("the order was sent %d times", sent)
	}
}

// The check that no native window is left means something only if it can fail.
func TestANativeWindowIsCounted(t *testing.T) {
	r := shared(t)
	before := r.NativeWindows()
	r.Xdotool("key", "shift+F10")
	r.Until("the context menu is counted", func() bool { return r.NativeWindows() > before })
	r.Xdotool("key", "Escape")
	r.Until("it has gone", func() bool { return r.NativeWindows() == before })
}
