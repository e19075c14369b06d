package e2e

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pillion/eval/internal/rig"
)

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
	if reply := s.OK("javascript_tool", script(tab, "document.body.append('Released')")); reply.Took > rig.Timeout/2 {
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
	r.Until("the left tab is detached", func() bool { return r.Status().LeftTabs > 0 && r.Browser.Attached() == 0 })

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
	s.Fails("read_page", args{"tabId": tab}, "paused", "resume it from its tray menu")
	r.Until("no tab is attached", func() bool {
		return !slices.ContainsFunc(r.Browser.Tabs(), func(tab rig.Tab) bool { return tab.Attached })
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

func TestAttachingAgainLeavesNoNameInThePage(t *testing.T) {
	r := shared(t)
	t.Cleanup(func() { r.MustCLI("resume") })
	s := r.Session()
	tab := s.Open(r.Site.Page(counterPage).URL)
	r.MustCLI("pause")
	r.Until("no tab is attached", func() bool { return r.Browser.Attached() == 0 })
	r.MustCLI("resume")
	s.OK("javascript_tool", script(tab, "`names: [${Object.keys(window).filter((name) => /pillion/i.test(name))}]`"), `names: \[\]`)
}
