package e2e

import (
	"fmt"
	"testing"

	"pillion/eval/internal/rig"
)

const draftPage = `<title>Draft</title><textarea id="draft" aria-label="Draft" autofocus></textarea>
<script>onbeforeunload = () => draft.value || undefined</script>`

// A page that Pillion has just loaded is left without asking, so each way of using it must bring the question back.
func TestALaterPageObjectsWhoeverUsedIt(t *testing.T) {
	for name, use := range map[string]func(r *rig.Rig, s *rig.Session, tab int){
		"the agent": func(_ *rig.Rig, s *rig.Session, tab int) {
			s.OK("act", act(tab, args{"fill": "Draft", "value": "unsaved"}))
		},
		"the person": func(r *rig.Rig, _ *rig.Session, tab int) {
			r.Browser.PersonLooksAt(tab)
			r.Until("the person's keys arrive", func() bool {
				r.Browser.Peek(tab, "draft.focus()")
				r.Xdotool("type", "u")
				return r.Browser.Peek(tab, "!!draft.value").True()
			})
			r.Browser.PersonReturns()
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := shared(t)
			s, away := r.Session(), r.Site.Page(counterPage).URL
			tab := s.Open(away)
			s.OK("act", press(tab))
			s.OK("navigate", args{"tabId": tab, "url": r.Site.Page(draftPage).URL})
			use(r, s, tab)
			undisturbed(r, func() {
				s.Fails("navigate", args{"tabId": tab, "url": away}, "objects to being left")
				r.Browser.Await(tab, "!!draft.value")
				s.OK("navigate", args{"tabId": tab, "url": away, "force": true}, "Counter")
			})
		})
	}
}

func TestAFrameThatWasNotActedInObjects(t *testing.T) {
	r := shared(t)
	s, away := r.Session(), r.Site.Page(counterPage).URL
	tab := s.Open(r.Site.Page(`<button onclick="frames[0].onbeforeunload = () => 'unsaved'">Press</button><iframe srcdoc="Editor"></iframe>`).URL)
	s.OK("act", press(tab))
	undisturbed(r, func() {
		s.Fails("navigate", args{"tabId": tab, "url": away}, "objects to being left")
		s.OK("navigate", args{"tabId": tab, "url": away, "force": true}, "Counter")
	})
}

// Only the last five frames that were acted in are asked, so the first of six gets the browser's own prompt.
func TestTheBrowsersOwnPromptIsNoArrival(t *testing.T) {
	r := shared(t)
	var page string
	var presses []args
	for i := range 6 {
		frame := fmt.Sprintf(`<button onclick="this.disabled = true; onbeforeunload = () => %t || undefined">Press %d</button>`, i == 0, i)
		page += fmt.Sprintf(`<iframe src="%s" height="50"></iframe>`, r.Site.Page(frame).On("b.test"))
		presses = append(presses, args{"click": fmt.Sprint("Press ", i)})
	}
	s, away := r.Session(), r.Site.Page(counterPage).URL
	tab := s.Open(r.Site.Page(page).URL)
	s.OK("act", act(tab, presses...))
	s.Fails("navigate", args{"tabId": tab, "url": away}, "objects to being left", "handle_dialog")
	s.OK("navigate", args{"tabId": tab, "url": away, "force": true}, "Counter")
}
