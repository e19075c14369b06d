//go:build long

package e2e

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"testing"

	"pillion/eval/internal/rig"
)

func TestLongEightSessionsWorkAtOnce(t *testing.T) {
	r := shared(t)
	const count = 8
	var sessions [count]*rig.Session
	var apps [count]*rig.App
	var tabs [count]int
	together := func(first int, tool string, input func(i int) args, check func(i int, reply rig.Reply)) {
		t.Helper()
		var waits [count]func() rig.Reply
		for i := first; i < count; i++ {
			waits[i] = sessions[i].Go(tool, input(i))
		}
		for i := first; i < count; i++ {
			check(i, r.Expect(waits[i](), false))
		}
	}
	for i := range count {
		sessions[i], apps[i] = r.Session(), r.Site.Page(counterPage)
	}
	undisturbed(r, func() {
		together(0, "navigate", func(i int) args { return args{"url": apps[i].On(fmt.Sprintf("s%d.test", i))} },
			func(i int, reply rig.Reply) { tabs[i] = reply.Number(`Executed on tabId: (\d+)`) })
		together(0, "act", func(i int) args {
			return act(tabs[i], args{"click": "Note"}, args{"type": fmt.Sprint("session ", i)}, args{"click": "Press"})
		}, func(i int, _ rig.Reply) {
			r.Browser.Await(tabs[i], fmt.Sprintf("presses == 1 && document.querySelector('input').value == 'session %d'", i))
		})
	})

	together(0, "tabs_context_mcp", func(int) args { return args{} }, func(i int, reply rig.Reply) {
		for j, tab := range tabs {
			if strings.Contains(reply.Text, strconv.Itoa(tab)) != (i == j) {
				t.Errorf("session %d is wrong about the tab of session %d:\n%s", i, j, reply)
			}
		}
	})
	for tool, input := range map[string]args{
		"read_page": {"tabId": tabs[1]}, "act": press(tabs[1]), "computer": screenshot(tabs[1]),
		"javascript_tool": script(tabs[1], "presses++"), "navigate": {"tabId": tabs[1], "url": apps[0].URL},
		"tabs_close_mcp": {"tabId": tabs[1]}, "read_console_messages": {"tabId": tabs[1]}, "tabs_context_mcp": {"adopt": tabs[1]},
		"browser_batch": {"actions": []args{{"name": "get_page_text", "input": args{"tabId": tabs[1]}}}},
	} {
		sessions[0].Fails(tool, input, "not one of this session's")
	}
	r.Browser.Await(tabs[1], "presses == 1")

	sessions[0].Close()
	hung, stop := context.WithCancel(t.Context())
	ended := make(chan error, 1)
	go func() {
		_, err := sessions[1].TryContext(hung, "javascript_tool", script(tabs[1], "const x = new XMLHttpRequest(); x.open('GET', 'hanging', false); x.send(); for (;;);"))
		ended <- err
	}()
	r.Until("the page hangs", func() bool { return len(apps[1].Requests("hanging")) == 1 })
	together(2, "act", func(i int) args { return press(tabs[i]) }, func(i int, _ rig.Reply) { awaitPresses(r, apps[i], 2) })
	stop()
	<-ended
}

func TestLongAHugePage(t *testing.T) {
	r := shared(t)
	s := r.Session("--tools", "all")
	tab := s.Open(r.Site.Page(`<body><script>
		function grow() {
			document.body.innerHTML = Array.from({length: 50000}, (_, i) => "<div><a href=#" + i + ">Entry " + (i + 1) + "</a></div>").join("");
			requestAnimationFrame(() => setTimeout(() => window.drawn = true));
		}</script>`).On("huge.test"))
	// The browser's own time to lay this out depends on the machine, and is not under test.
	r.Browser.Peek(tab, "void setTimeout(grow)")
	r.Browser.Await(tab, "window.drawn === true")
	first := s.OK("read_page", args{"tabId": tab}, `"Entry 1"`, `after`)
	bounded(t, first)
	next := s.OK("read_page", args{"tabId": tab, "after": first.Capture(`after\W+(ref_\d+)`)})
	last := first.Number(`(?s).*"Entry (\d+)"`)
	if start := next.Number(`"Entry (\d+)"`); start != last+1 {
		t.Errorf("the first read ended at entry %d, and the next began at %d", last, start)
	}
	bounded(t, s.OK("get_page_text", args{"tabId": tab}, "offset"))
	bounded(t, s.OK("read", args{"tab": tab, "text": true}, "after"))
	bounded(t, s.OK("find", args{"tabId": tab, "query": "entry 50000"}, `link "Entry 50000"`))
	bounded(t, s.OK("javascript_tool", script(tab, "document.body.innerHTML"), saysCut))
	if raised := s.OK("read_page", args{"tabId": tab, "max_chars": 200_000}); len(raised.Text) < 100_000 {
		t.Errorf("max_chars did not raise the limit: %d bytes", len(raised.Text))
	}
}

func TestLongARecordingIsBounded(t *testing.T) {
	r := shared(t)
	s := r.Session()
	tab := s.Open(r.Site.Page(counterPage).URL)
	s.OK("resize_window", args{"tabId": tab, "width": 240, "height": 120})
	s.OK("gif_creator", args{"tabId": tab, "action": "start_recording"})
	for i := range 104 {
		s.OK("act", press(tab), fmt.Sprint("Pressed ", i+1))
	}
	exported := s.OK("gif_creator", args{"tabId": tab, "action": "export"}, "100")
	if frames := len(readGIF(t, exported).Image); frames != 100 {
		t.Errorf("the GIF has %d frames", frames)
	}
}

func TestLongACaptureThatNeverEndsCostsOnlyItsFrame(t *testing.T) {
	r := rig.Start(t)
	s := r.Session()
	tab := s.Open(r.Site.Page(counterPage).URL)
	s.OK("gif_creator", args{"tabId": tab, "action": "start_recording"})
	r.Browser.InWorker(`{
		const real = chrome.debugger.sendCommand;
		chrome.debugger.sendCommand = (to, method, params) =>
			method == 'Page.captureScreenshot' ? new Promise(() => chrome.debugger.sendCommand = real) : real(to, method, params);
	}; 0`)
	s.OK("act", press(tab), "Pressed 1")
	s.OK("computer", args{"tabId": tab, "action": "screenshot"})
}
