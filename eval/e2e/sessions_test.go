package e2e

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pillion/eval/internal/rig"
)

func TestEightSessionsWorkAtOnce(t *testing.T) {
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

func TestABusyTabHoldsUpOnlyItsOwnCalls(t *testing.T) {
	r := shared(t)
	s, app := r.Session(), r.Site.Page(counterPage)
	busy, free := s.Open(app.URL), s.Open(app.URL)
	first := s.Go("act", act(busy, args{"click": "Press"}, args{"wait": "Released", "timeout": 25000}))
	awaitPresses(r, app, 1)
	calls := func() (sum int) {
		for _, session := range r.Status().Sessions {
			sum += session.Calls
		}
		return sum
	}
	before, queued := calls(), make([]func() rig.Reply, 20)
	for i := range queued {
		queued[i] = s.Go("get_page_text", args{"tabId": busy})
	}
	r.Until("the tray has every call", func() bool { return calls() == before+len(queued) })
	s.OK("act", press(free), "Pressed 1")
	r.Browser.Peek(busy, "document.body.append('Released')")
	r.Expect(first(), false)
	for _, reply := range queued {
		r.Expect(reply(), false, "Released")
	}
}

func TestACancelledCallFreesItsTab(t *testing.T) {
	r := shared(t)
	s, app := r.Session(), r.Site.Page(counterPage)
	tab := s.Open(app.URL)
	ctx, cancel := context.WithCancel(t.Context())
	ended := make(chan error, 1)
	go func() {
		_, err := s.TryContext(ctx, "act", act(tab, args{"click": "Press"}, args{"wait": "Released", "timeout": 25000}, args{"click": "Press"}))
		ended <- err
	}()
	awaitPresses(r, app, 1)
	cancel()
	<-ended
	if reply := s.OK("javascript_tool", script(tab, "document.body.append('Released')")); reply.Took > rig.Patience/2 {
		t.Errorf("the next call waited for the cancelled one, for %v", reply.Took)
	}
	s.OK("act", press(tab), "Pressed 2")
	awaitPresses(r, app, 2)
}

func TestANewSessionAdoptsLeftTabs(t *testing.T) {
	r := shared(t)
	first := r.Session()
	tab := first.Open(r.Site.Page(counterPage).URL)
	first.OK("act", act(tab, args{"fill": "Note", "value": "half done"}))
	first.Close()
	r.Until("the left tab is disarmed", func() bool { return r.Status().LeftTabs > 0 && r.Browser.Armed() == 0 })

	second, third := r.Session(), r.Session()
	second.Fails("read_page", args{"tabId": tab}, "adopt")
	second.OK("tabs_context_mcp", args{}, strconv.Itoa(tab), "left")
	undisturbed(r, func() {
		second.OK("tabs_context_mcp", args{"adopt": tab})
		second.OK("read_page", args{"tabId": tab}, "half done")
		second.OK("act", press(tab), "Pressed 1")
	})
	third.Fails("tabs_context_mcp", args{"adopt": tab})
}

func TestPauseStopsWorkUnderWay(t *testing.T) {
	r := shared(t)
	t.Cleanup(func() { r.MustCLI("resume") })
	s, app := r.Session(), r.Site.Page(counterPage)
	tab, other := s.Open(app.URL), s.Open(app.URL)
	step := func(name string, input args) args { return args{"name": name, "input": input} }
	batch := s.Go("browser_batch", args{"actions": []args{
		step("act", press(tab)),
		step("computer", args{"tabId": tab, "action": "wait", "duration": 30}),
		step("act", press(tab)),
	}})
	wait := s.Go("act", pressAndLinger(other))
	awaitPresses(r, app, 2)

	r.MustCLI("pause")
	r.Expect(batch(), true, "paused")
	r.Expect(wait(), true, "paused")
	s.Fails("read_page", args{"tabId": tab}, "paused", "pillion resume")
	r.Until("no tab is armed", func() bool {
		return !slices.ContainsFunc(r.Browser.Tabs(), func(tab rig.Tab) bool { return tab.Armed })
	})
	if !r.Status().Paused {
		t.Error("status does not show the pause")
	}

	r.MustCLI("resume")
	s.OK("act", press(tab), "Pressed 2")
	awaitPresses(r, app, 3)
}

func TestTheCallCommandKeepsItsTabs(t *testing.T) {
	r := shared(t)
	app := r.Site.Page(counterPage)
	r.MustCLI("call", "open", rig.JSON(args{"url": app.URL}))
	if output := r.MustCLI("call", "act", `{"actions":[{"click":"Press"}]}`); !strings.Contains(output, "Pressed 1") {
		t.Errorf("the reply does not say what changed:\n%s", output)
	}
	if output := r.CLI("call", "act", `{"actions":[{"click":"ref_9999"}]}`); output.Code != 1 || output.Stderr == "" {
		t.Errorf("a failed call should exit 1 with its reason: %+v", output)
	}
}

func TestArmingAgainLeavesNoNameInThePage(t *testing.T) {
	r := shared(t)
	t.Cleanup(func() { r.MustCLI("resume") })
	s := r.Session()
	tab := s.Open(r.Site.Page(counterPage).URL)
	r.MustCLI("pause")
	r.Until("no tab is armed", func() bool { return r.Browser.Armed() == 0 })
	r.MustCLI("resume")
	s.OK("javascript_tool", script(tab, "`names: [${Object.keys(window).filter((name) => /pillion/i.test(name))}]`"), `names: \[\]`)
}
