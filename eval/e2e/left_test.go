//go:build long

package e2e

import (
	"fmt"
	"testing"
)

func TestLongWhatSessionsLeaveIsBounded(t *testing.T) {
	r := shared(t)
	b := r.Browser
	app := r.Site.App(map[string]string{"index.html": counterPage, "draft.html": draftPage})
	leave := func(page string, step args) int {
		s := r.Session()
		defer s.Close()
		tab := s.Open(app.URL + page)
		s.OK("act", act(tab, step))
		return tab
	}
	drafts := []int{leave("", args{"fill": "Note", "value": "unsaved"}), leave("draft.html", args{"fill": "Draft", "value": "unsaved"})}
	for range 12 {
		leave("", args{"hover": "Press"})
	}
	count := func() int {
		return b.Chrome("chrome.tabs.query({url: %q}).then(tabs => tabs.length)", app.URL+"*").Int()
	}
	r.Until("ten tabs and the two drafts are left", func() bool { return count() == 12 })
	r.Session().OK("tabs_context_mcp", args{}, `Left by ended sessions \(12\)`, fmt.Sprint("Tab ", drafts[0]), fmt.Sprint("Tab ", drafts[1]))
	undisturbed(r, func() {
		b.InPage("placeholder.html", `document.querySelector("[data-key='close left']").click()`)
		b.InPage("placeholder.html", `document.querySelector("[data-key='close left now']").click()`)
		r.Until("they are all closed", func() bool { return count() == 0 })
	})
}
