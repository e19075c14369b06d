package ui

import (
	"strings"
	"testing"

	"pillion/eval/internal/rig"
)

func TestRulesAndActivityViews(t *testing.T) {
	r := rig.Shared(t)
	t.Cleanup(r.Browser.PersonReturns)
	t.Cleanup(r.Browser.CloseTabs)
	window := openSettings(r, r.Browser, "rules")
	window.fill("Site", "two words")
	window.press("Enter")
	window.shows("is not a site")
	window.fill("Site", "HTTPS://www.B.test./sign-in")
	window.shows("b.test, www.b.test and every other name below it", "Only www.b.test. Not b.test itself")
	window.audit("rule-options")
	window.press("Enter")
	window.await("!!" + control("Forget *.b.test"))
	window.click("Let agents list your tabs")
	window.awaitSwitch("Let agents list your tabs", true)
	r.MustCLI("guard", "list-tabs", "off")
	window.awaitSwitch("Let agents list your tabs", false)
	window.eval(`document.querySelector("main").scrollTo(0, 0)`)
	window.audit("rules")

	session := r.Session()
	session.Open(r.Site.Page("<h1>Hello</h1>").URL)
	session.Fails("navigate", rig.Args{"url": "http://b.test/"}, "blocked")
	window.click("Forget *.b.test")
	window.click("Undo")
	window.drops("is gone")
	window.click("Forget *.b.test")
	window.await("!" + control("Forget *.b.test"))
	if rules := r.MustCLI("site", "list"); strings.Contains(rules, "b.test") {
		t.Errorf("the rule is still there:\n%s", rules)
	}

	window.click("Activity")
	window.shows("tabs_create_mcp", "blocked")
	window.audit("activity")
	window.fill("Search the activity", "B.test navigate")
	window.drops("tabs_create_mcp")
	window.shows("refused")
}

func TestADoubleClickDoesOneThing(t *testing.T) {
	r := rig.Shared(t)
	t.Cleanup(r.Browser.PersonReturns)
	t.Cleanup(r.Browser.CloseTabs)
	window := openSettings(r, r.Browser, "rules")
	window.doubleClick("Pause", func() { window.await(control("Resume") + `?.ariaBusy == "false"`) })
	if !r.Status().Paused {
		t.Error("the second press undid the pause")
	}
	r.MustCLI("resume")

	r.MustCLI("site", "ask", "*.test")
	defer r.MustCLI("site", "forget", "*.test")
	page, first, second := r.Site.Page("<h1>Hello</h1>"), sessionIn(r, "billing"), sessionIn(r, "website")
	allowed := first.Go("navigate", rig.Args{"url": page.On("a.test")})
	window.shows("wants to use a.test", "With no answer, it is refused in")
	denied := second.Go("navigate", rig.Args{"url": page.On("b.test")})
	window.shows("wants to use b.test")
	window.eval(`document.querySelector("main").scrollTo(0, 9999)`)
	window.await(`document.querySelector(".requests").getBoundingClientRect().top == 0`)
	window.audit("requests")
	window.fitsTheSmallestWindow("requests")
	window.doubleClick("Allow for this session", func() {
		window.drops("wants to use a.test")
		window.await("!!" + control("Deny"))
	})
	r.Expect(allowed(), false)
	window.click("Deny")
	r.Expect(denied(), true, "declined")

	window.click("Sessions")
	window.shows("You allowed it to use a.test")
	window.click("Take back: use a.test:" + r.Site.Port)
	window.drops("You allowed it")
}
