package server

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"pillion/bridge/stub"
	"pillion/bridge/wire"
)

func (c *standIn) actByDefault(steps ...args) reply { return c.start("act", args{"actions": steps})() }

func (c *standIn) opens(address string) int {
	return c.number(c.start("navigate", args{"url": address})().text, `Executed on tabId: (\d+)`)
}

func (c *standIn) lastInputWasIn(tab int) {
	c.Helper()
	inputs := c.chrome.Inputs()
	c.equal(inputs[len(inputs)-1].Tab, tab)
}

func TestADefaultNeverLandsInAnotherAgentsTab(t *testing.T) {
	inBothEras(t, headless, stub.Options{}, func(c *standIn) {
		c.expect(c.actByDefault(order), false)
		second := c.opens(site + "second")
		c.equal(second == c.tab, false)
		before := len(c.chrome.Inputs())
		for _, step := range []args{order, {"back": true}, {"go": "back"}} {
			c.expect(c.actByDefault(step), true, "Name your tab", site+"second", "Nothing was done.")
		}
		c.equal(landed(c.chrome, before), "[]")

		c.Log("a call that loads its own page stays in it")
		batch := []args{{"name": "navigate", "input": args{"url": site}}, {"name": "act", "input": args{"actions": []args{order}}}}
		third := c.number(c.start("browser_batch", args{"actions": batch})().text, `Opened tab (\d+)`)
		c.lastInputWasIn(third)

		c.Log("one tab is a default again once the others' agents have closed them")
		c.expect(c.start("tabs_close_mcp", args{"tabId": third})(), false)
		c.expect(c.start("tabs_close_mcp", args{"tabId": c.tab})(), false)
		c.expect(c.actByDefault(order), false)
		c.lastInputWasIn(second)

		c.Log("but not if it went behind their backs")
		c.opens(site)
		c.chrome.CloseTab(second)
		c.state()
		c.expect(c.actByDefault(order), true, "Name your tab")
	})
	inBothEras(t, headless, stub.Options{OneAgent: true}, func(c *standIn) {
		c.expect(c.start("navigate", args{"url": site + "second"})(), false)
		c.expect(c.actByDefault(order), false)
		c.lastInputWasIn(c.tab)
	})
}

func TestEachThreadIsASessionOfItsOwn(t *testing.T) {
	inBothEras(t, habits{"codex-mcp-client", time.Hour, nil}, stub.Options{}, func(c *standIn) {
		tabs := map[string]int{}
		for _, c.thread = range []string{"a", "b"} {
			tabs[c.thread] = c.opens(site)
		}
		c.askFirst()
		for _, c.thread = range []string{"a", "b"} {
			call := c.start("act", args{"actions": []args{order}})
			c.answer("session")
			c.expect(call(), false)
			c.lastInputWasIn(tabs[c.thread])
		}
		c.expect(c.start("act", args{"tabId": tabs["a"], "actions": []args{order}})(), true, "not one of this session's tabs")

		c.Log("a thread that comes back through another stub finds its tab, and the first stub does not fight for it")
		resumed := &standIn{stage: c.stage, habits: c.habits, thread: "b"}
		resumed.connect("2026-07-28", stub.Options{})
		defer resumed.mcp.Close()
		resumed.expect(resumed.actByDefault(args{"wait": 20_000}, order), false)
		c.lastInputWasIn(tabs["b"])
	})
}

func TestShortcutsArePrompts(t *testing.T) {
	inBothEras(t, headless, stub.Options{}, func(c *standIn) {
		do(c.stage, wire.SaveShortcut, wire.Shortcut{Command: "tidy", Prompt: "Tidy the cart"})
		do(c.stage, wire.SaveShortcut, wire.Shortcut{Command: "find", Summary: "Finds one", Recorded: []wire.SavedStep{{Verb: "go", Text: site + "{{order}}"}}})
		listed, err := c.mcp.ListPrompts(c.Context(), nil)
		c.must(err)
		encoded, _ := json.Marshal(listed.Prompts)
		c.equal(string(encoded), `[{"arguments":[{"name":"order","required":true}],"description":"Finds one","name":"find"},{"name":"tidy"}]`)
		for name, want := range map[string]string{"tidy": "Tidy the cart", "find": `{"command":"find","values":{"order":"7"}}`} {
			got, err := c.mcp.GetPrompt(c.Context(), &mcp.GetPromptParams{Name: name, Arguments: map[string]string{"order": "7"}})
			c.must(err)
			c.equal(strings.HasSuffix(got.Messages[0].Content.(*mcp.TextContent).Text, want), true)
		}
	})
}
