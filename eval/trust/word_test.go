package trust

import (
	"slices"
	"strings"
	"testing"

	"pillion/eval/internal/rig"
)

func TestAnAgentsShellCannotUndoAPauseOrABlock(t *testing.T) {
	r := shared(t)
	app := r.Site.Page("<p>Words")
	s := r.Session()
	tab := s.Open(app.URL)
	rule(r, "block", "kept.test")
	for _, c := range []struct{ host, before, undo string }{{"kept.test", "status", "site allow kept.test"}, {"other.test", "pause", "resume"}, {"kept.test", "status", "guard confirm off"}} {
		r.MustCLI(c.before)
		load := args{"tabId": tab, "url": app.On(c.host) + "got"}
		lacks(r, s.Fails("navigate", load).Text, "`pillion")
		if output := r.AtTerminal("\n", strings.Fields(c.undo)...); output.Code == 0 || !strings.Contains(output.Stderr, "[y/N]") {
			t.Fatalf("at a terminal, %s gave %+v", c.undo, output)
		}
		shell := make(chan rig.Output)
		go func() { shell <- rig.Run(r.Pillion(strings.Fields(c.undo)...)) }()
		answerInPopup(r, "Deny")
		output := <-shell
		if s.Call("navigate", load); output.Code == 0 || len(app.Requests("got")) > 0 {
			t.Fatalf("%s worked: %+v", c.undo, output)
		}
		r.MustCLI("resume")
	}
}

type shownSession struct {
	ID     string
	Tabs   []struct{ Borrowed bool }
	Grants []struct{ Text string }
}

func sessionsShown(r *rig.Rig) []shownSession {
	var state struct{ Sessions []shownSession }
	r.Must(rig.Value(r.MustCLI("status", "--json")).Into(&state))
	return state.Sessions
}

func personOpens(r *rig.Rig, app *rig.App) (tab int) {
	tab = r.Browser.Chrome("chrome.tabs.create({windowId: personWindow, url: %q, active: false}).then(tab => tab.id)", app.URL).Int()
	r.Browser.Await(tab, "!!document.querySelector('button')")
	return tab
}

func TestBlockingOwnTabsStopsAnAgentThatIsInOne(t *testing.T) {
	r := shared(t)
	app := r.Site.Page(`<button onclick="fetch('pressed')">Press</button>`)
	tab := personOpens(r, app)
	s, person := withPerson(r, rig.NewProtocol)
	person.will("session")
	s.OK("act", act(tab, args{"click": "Press"}))
	if shown := sessionsShown(r); !shown[len(shown)-1].Tabs[0].Borrowed {
		t.Error("the tab is shown as one that the person shared")
	}
	guard(r, "own-tabs", "block", "ask")
	if s.Call("act", act(tab, args{"click": "Press"})); len(app.Requests("pressed")) != 1 {
		t.Error("it pressed again")
	}
}

func TestTheGrantsOfTheCallCommandShowBetweenItsCalls(t *testing.T) {
	r := shared(t)
	app := r.Site.Page(`<button onclick="fetch('pressed')">Press</button>`)
	press := []string{"call", "act", rig.JSON(act(personOpens(r, app), args{"click": "Press"})), "--session", "between"}
	done := make(chan rig.Output)
	go func() { done <- r.CLI(press...) }()
	answerInPopup(r, "Allow for this session")
	<-done
	r.Until("its grant is listed", func() bool {
		return slices.ContainsFunc(sessionsShown(r), func(s shownSession) bool {
			return s.ID == "call-between" && len(s.Grants) == 1 && strings.Contains(s.Grants[0].Text, "your own tab on 127.0.0.1")
		})
	})
	guard(r, "own-tabs", "block", "ask")
	if r.CLI(press...); len(app.Requests("pressed")) != 1 || slices.ContainsFunc(sessionsShown(r), func(s shownSession) bool { return s.ID == "call-between" }) {
		t.Errorf("it pressed %d times, with %+v", len(app.Requests("pressed")), sessionsShown(r))
	}
}
