package trust

import (
	"strings"
	"testing"
)

func TestABlankPopupIsCheckedByItsRealOrigin(t *testing.T) {
	r := shared(t)
	s, app := r.Session(), r.Site.Page(`<title>Bank</title><p>Balance 4711</p>
<button onclick="open('', '', 'width=400,height=300').document.body.innerHTML = '<title>Statement 4711</title>Statement 4711'">Print</button>`)
	popup := s.OK("act", act(s.Open(app.On("b.test")), args{"click": "Print"})).Number(`new tab, tabId (\d+)`)
	s.OK("get_page_text", args{"tabId": popup}, "Statement")

	rule(r, "block", "b.test")
	said := s.Fails("get_page_text", args{"tabId": popup}, "blocked").Text
	said += s.Fails("javascript_tool", script(popup, "opener.document.body.innerText"), "blocked").Text
	said += s.Fails("computer", args{"tabId": popup, "action": "screenshot"}, "blocked").Text
	lacks(r, said+s.OK("tabs_context_mcp", args{}).Text, "4711")
}

func TestARuleForAnotherSiteLeavesUnenteredFramesAlone(t *testing.T) {
	r := shared(t)
	// There are more frames than are ever entered, and each is a red button.
	const frame = `<iframe style="width: 50px; height: 50px; border: 0; float: left" srcdoc="<body style='background: #f00' onclick='parent.presses++'><p style='height: 40px'>"></iframe>`
	s := r.Session()
	tab := s.Open(r.Site.Page(`<body style="margin: 0; width: 500px"><script>var presses = 0</script>` + strings.Repeat(frame, 70)).URL)
	rule(r, "allow", "a.test")
	shot := s.OK("computer", args{"tabId": tab, "action": "screenshot"})
	isRed := redIn(t, shot)
	for i := range 70 {
		if !isRed(i%10*50+20, i/10*50+20) {
			t.Fatalf("frame %d is covered:\n%s", i, shot.Text)
		}
	}
}
