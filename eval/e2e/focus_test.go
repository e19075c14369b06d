package e2e

import (
	"testing"

	"pillion/eval/internal/rig"
)

func whileTyping(r *rig.Rig, work func()) {
	r.T().Helper()
	r.WhileTyping(func() { undisturbed(r, work) })
}

func TestFocusStaysAfterThePersonMeddles(t *testing.T) {
	for name, meddle := range map[string]func(b *rig.Browser, tab int){
		"looked at the working tab": func(b *rig.Browser, tab int) { b.PersonLooksAt(tab) },
		"closed the placeholder": func(b *rig.Browser, _ int) {
			b.Chrome("chrome.tabs.remove(%d)", b.TabAt("placeholder.html"))
		},
		"looked, and closed the placeholder": func(b *rig.Browser, tab int) {
			b.PersonLooksAt(tab)
			b.Chrome("chrome.tabs.remove(%d)", b.TabAt("placeholder.html"))
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := shared(t)
			s, app := r.Session(), r.Site.Page(counterPage)
			tab := s.Open(app.URL)
			meddle(r.Browser, tab)
			r.Browser.PersonReturns()
			whileTyping(r, func() {
				s.OK("act", act(tab, args{"click": "Note"}, args{"type": "agent"}, args{"click": "Press"}), "Pressed 1")
				s.OK("computer", screenshot(tab))
				s.OK("act", press(s.Open(app.URL)), "Pressed 1")
			})
			r.Browser.Await(tab, "document.querySelector('input').value == 'agent'")
		})
	}
}

func TestAWatchingPersonKeepsTheirView(t *testing.T) {
	r := shared(t)
	s := r.Session()
	tab := s.Open(r.Site.Page(counterPage).URL)
	r.Browser.PersonLooksAt(tab)
	s.OK("act", press(tab), "Pressed 1")
	if !r.Browser.Chrome("chrome.tabs.get(%d).then(tab => tab.active)", tab).True() {
		t.Error("the tab that the person was watching was switched away")
	}
}

func TestThePersonsTabIsOutOfReach(t *testing.T) {
	r := shared(t)
	s := r.Session()
	s.Open(r.Site.Page(counterPage).URL)
	r.MustCLI("guard", "own-tabs", "block")
	defer r.MustCLI("guard", "own-tabs", "ask")
	s.Fails("read_page", args{"tabId": r.Browser.PersonTab}, "not one of this session's")
	s.Fails("tabs_context_mcp", args{"adopt": r.Browser.PersonTab})
	if reply := s.OK("tabs_context_mcp", args{}); reply.Matches("/person") {
		t.Errorf("the person's tab is listed:\n%s", reply)
	}
}
