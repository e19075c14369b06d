package trust

import (
	"slices"
	"strings"
	"testing"
	"time"

	"pillion/eval/internal/rig"
)

func TestALeftTabWithUnsavedInputIsKept(t *testing.T) {
	r := shared(t)
	app := r.Site.Page(`<canvas role="img" aria-label="Sheet"></canvas><button onclick="list.append('Milk')">Add</button>
<button onclick="fetch('saved', {method: 'POST'})">Save</button><a href="next">Next</a><p id="list"></p>`)
	s, tabs := r.Session(), map[int]bool{}
	for _, c := range []struct {
		isKept bool
		steps  []args
	}{
		{true, []args{{"drag": "Sheet", "to": "Add"}}}, {true, []args{{"click": "Save"}, {"click": "Add"}}}, {true, nil},
		{false, []args{{"click": "Add"}, {"click": "Save"}}}, {false, []args{{"click": "Add"}, {"click": "Next"}}},
	} {
		tab := s.Open(app.URL)
		if tabs[tab] = c.isKept; c.steps == nil {
			s.OK("javascript_tool", script(tab, "list.append('A draft')"))
		} else {
			s.OK("act", act(tab, c.steps...))
		}
	}
	session := r.NewestSession()
	s.Close()
	// Past ten left tabs, those of all but the last three sessions are due.
	for range 3 {
		later := r.Session()
		for range 4 {
			later.OK("tabs_create_mcp", args{})
		}
		later.Close()
	}
	r.Until("both closings are in the history", func() bool {
		return len(slices.DeleteFunc(r.History(session), func(e rig.Entry) bool { return !strings.Contains(e.Text, "closed a left tab on 127.0.0.1") })) == 2
	})
	for id, isKept := range tabs {
		if slices.ContainsFunc(r.Browser.Tabs(), func(tab rig.Tab) bool { return tab.ID == id }) != isKept {
			t.Errorf("tab %d should be kept: %v", id, isKept)
		}
	}
}

func TestAPopupWaitsForTheKeyboardToRest(t *testing.T) {
	r := shared(t)
	app := r.Site.Page(`<button onclick="window.open('popup', 'signin', 'width=400,height=400')">Sign in</button>`)
	s := r.Session()
	press := act(s.Open(app.URL), args{"click": "Sign in"})
	var again func() rig.Reply
	r.WhileTyping(func() {
		s.OK("act", press, "held back")
		again = s.Go("act", press)
		time.Sleep(time.Second)
		if len(app.Requests("popup")) > 0 {
			t.Error("it opened while the person typed")
		}
	})
	r.Expect(again(), false, "Opened a new tab")
	r.Until("the popup has loaded, and the person has the focus", func() bool { return len(app.Requests("popup")) == 1 && r.Browser.PersonHasFocus() })
}
