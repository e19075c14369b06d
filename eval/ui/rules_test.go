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
	window.fill("Site", "HTTPS://B.test./sign-in")
	window.press("Enter")
	window.await("!!" + control("Forget b.test"))
	window.click("Let agents list your tabs")
	window.awaitSwitch("Let agents list your tabs", true)
	r.MustCLI("guard", "list-tabs", "off")
	window.awaitSwitch("Let agents list your tabs", false)
	window.eval(`document.querySelector("main").scrollTo(0, 0)`)
	window.audit("rules")

	session := r.Session()
	session.Open(r.Site.Page("<h1>Hello</h1>").URL)
	session.Fails("navigate", rig.Args{"url": "http://b.test/"}, "blocked")
	window.click("Forget b.test")
	window.await("!" + control("Forget b.test"))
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
