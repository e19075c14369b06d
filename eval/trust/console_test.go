package trust

import (
	"strings"
	"testing"
)

func TestTheConsoleOfAClosedFrameIsSilentWhoeverWroteItsScript(t *testing.T) {
	r := shared(t)
	app := r.Site.App(map[string]string{
		"index.html": `<script>console.log("from home"); addEventListener("message", ({ data }) => { if (data === "poked") throw new Error("home threw") })</script>
<button onclick="for (const frame of document.querySelectorAll('iframe')) frame.contentWindow.postMessage(0, '*')">Poke</button>
<iframe src="{{b.test}}inner.html"></iframe><iframe sandbox="allow-scripts" src="{{b.test}}inner.html"></iframe>
<iframe src="{{a.test}}neighbour.html"></iframe>`,
		"inner.html":     `<title>` + marker + `</title><script src="{{a.test}}library.js"></script>`,
		"neighbour.html": `<title>from next door</title><script src="library.js"></script>`,
		"library.js": `console.log(document.title); eval("console.log(document.title)\n//# sourceURL=made-up.js");
addEventListener("message", () => { parent.postMessage("poked", "*"); throw new Error(document.title) })`,
	})
	s := r.Session()
	tab := s.Open(app.URL)
	console := func() string { return s.OK("read_console_messages", args{"tabId": tab}).Text }
	r.Until("every frame's lines", func() bool {
		said := console()
		return strings.Count(said, marker) == 4 && strings.Count(said, "from next door") == 2
	})
	rule(r, "block", "b.test")
	poked := s.OK("computer", args{"tabId": tab, "action": "left_click", "ref": s.Ref(tab, `button "Poke"`)}).Text
	r.Until("the frames' answers", func() bool { return strings.Count(console(), "home threw") == 3 })
	lacks(r, poked+s.OK("computer", args{"tabId": tab, "action": "left_click", "ref": s.Ref(tab, `button "Poke"`)}).Text, marker)
	lacks(r, s.OK("read_console_messages", args{"tabId": tab}, "from home", "from next door", "site rules withheld").Text, marker)
}
