package trust

import (
	"strings"
	"testing"

	"pillion/eval/internal/rig"
)

// theirPage is all link, so that a press anywhere finds it. It notes whether a right-click got its menu.
const theirPage = `<title>Theirs</title><a href="linked" style="position: fixed; inset: 0"></a>
<button style="position: fixed" onclick="this.append('!')">Press</button>
<script>var menus = []; addEventListener("contextmenu", (event) => setTimeout(() => menus.push(!event.defaultPrevented)))</script>`

// lend opens a page in front of the person, who lets a session use it.
func lend(r *rig.Rig, address string) (*rig.Session, int) {
	tab := r.Browser.Chrome("chrome.tabs.create({windowId: personWindow, url: %q}).then(tab => tab.id)", address).Int()
	r.T().Cleanup(func() { r.Browser.Chrome("chrome.tabs.remove(%d)", tab) })
	r.Browser.Await(tab, "document.title == 'Theirs' && document.readyState == 'complete'")
	s, person := withPerson(r, rig.NewProtocol, "--tools", "all")
	person.will("session")
	s.OK("read", args{"tab": tab}, "Press")
	return s, tab
}

func personPresses(r *rig.Rig, button string) {
	r.Xdotool("getactivewindow", "mousemove", "--window", "%1", "400", "400", "click", button)
}

func TestWhatThePersonDoesInASharedTabStaysTheirs(t *testing.T) {
	r := shared(t)
	app := r.Site.Page(theirPage)
	s, tab := lend(r, app.URL)

	r.Until("their middle-click opens the link", func() bool {
		personPresses(r, "2")
		return r.Browser.TabAt(app.URL+"linked") != 0
	})
	s.OK("act", act(tab, args{"click": "Press"}), `Press!`)
	lacks(r, s.OK("tabs", args{}).Text, "linked")

	personPresses(r, "3")
	r.Browser.Await(tab, "menus.length > 0")
	r.Xdotool("key", "Escape")
	if !r.Browser.Peek(tab, "menus[0]").True() {
		t.Error("their right-click, just after an action, got no menu")
	}
}

func TestADownloadIsReportedOnlyToTheSessionThatCausedIt(t *testing.T) {
	r := shared(t)
	app := r.Site.Page(`<a href="answer?ms=700&text=x&download=first.txt">Export</a><button onclick="this.append('!')">Press</button>`)
	first, second := r.Session("--input", "quiet"), r.Session("--input", "quiet")
	firstTab, secondTab := first.Open(app.URL), second.Open(app.URL)

	export := first.Go("act", act(firstTab, args{"click": "Export"}))
	r.Until("the server has the request", func() bool { return len(app.Requests("answer")) > 0 })
	said := second.OK("act", act(secondTab, args{"click": "Press"})).Text
	r.Expect(export(), false, `Downloaded to ".*first.*txt"`)

	said += second.OK("act", act(secondTab, args{"click": "Press"})).Text
	r.Browser.Peek(r.Browser.PersonTab, "Object.assign(document.createElement('a'), {href: "+rig.JSON(app.URL+"answer?text=x&download=theirs.txt")+", download: ''}).click()")
	said += second.OK("act", act(secondTab, args{"wait": 500}, args{"click": "Press"})).Text
	said += first.OK("act", act(firstTab, args{"click": "Press"})).Text
	if len(app.Requests("answer")) != 2 {
		t.Error("the person's download did not begin")
	}
	lacks(r, said, "Download", "download")
}

func TestAllowOnceEndsWhenTheWorkerDies(t *testing.T) {
	r := shared(t)
	s, person := withPerson(r, rig.NewProtocol, "--tools", "all")
	person.will("once", "decline")
	call := s.Go("act", act(r.Browser.PersonTab, args{"wait": "Never shown", "timeout": 25000}))
	r.Until("the tab is lent", func() bool { return strings.Contains(r.MustCLI("status", "--json"), `"shared"`) })
	r.Browser.KillWorker()
	r.Expect(call(), true)
	r.Browser.WakeWorker()
	r.AwaitBrowsers("active")
	s.Fails("get_page_text", args{"tabId": r.Browser.PersonTab}, "declined")
}
