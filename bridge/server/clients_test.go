package server

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"pillion/bridge/internal/hub"
	"pillion/bridge/stub"
	"pillion/bridge/wire"
)

var (
	order = args{"click": "Order"}
	small = stub.Options{ReplyBytes: 10_000}
)

func TestAnApprovalCanBeGivenInTheTray(t *testing.T) {
	for _, client := range []habits{desktop, headless} {
		inBothEras(t, client, stub.Options{}, func(c *standIn) {
			c.askFirst()
			call := c.act(order)
			time.Sleep(20 * time.Second)
			c.answer("once")
			c.expect(call(), false)
			c.equal(landed(c.chrome, 1), "[click Order]")
			c.equal(c.reports(), "[Waiting for the person's answer]")
		})
	}
}

func TestAFormCountsForAsLongAsItIsOpen(t *testing.T) {
	allowsAfter := func(name string, delay time.Duration) habits {
		return habits{name, 24 * time.Hour, answers(delay, "accept", args{"choice": "once"})}
	}
	inBothEras(t, allowsAfter("claude-code", 10*time.Minute), stub.Options{}, func(c *standIn) {
		c.askFirst()
		call := c.start("navigate", args{"tabId": c.tab, "url": site + "next"})
		time.Sleep(2 * time.Minute)
		c.equal(c.state().Requests[0].Expires.IsZero(), true)
		c.expect(call(), false, "Navigated")
	})
	for _, client := range []string{"claude-code", "codex-mcp-client"} {
		inBothEras(t, allowsAfter(client, time.Hour), stub.Options{}, func(c *standIn) {
			c.askFirst()
			answered := time.Now().Add(time.Hour + time.Second)
			c.expect(c.act(order)(), true, "send this step again")
			time.Sleep(time.Until(answered))
			c.equal(len(c.state().Requests), 0)
			c.expect(c.act(order)(), false)
			c.equal(landed(c.chrome, 1), "[click Order]")
		})
	}
}

func TestACountdownEndsWhenItsQuestionDoes(t *testing.T) {
	for _, client := range []habits{desktop, headless, {"claude-code", time.Hour, answers(50*time.Second, "cancel", nil)}} {
		inBothEras(t, client, stub.Options{}, func(c *standIn) {
			c.askFirst()
			call := c.act(order)
			for time.Sleep(time.Second); len(c.state().Requests) == 0; {
				time.Sleep(time.Second)
			}
			time.Sleep(time.Until(c.state().Requests[0].Expires) - time.Second)
			c.equal(len(c.state().Requests), 1)
			time.Sleep(2 * time.Second)
			c.equal(len(c.state().Requests), 0)
			c.expect(call(), true)
		})
	}
}

func TestOnlyAPersonsAnswerCounts(t *testing.T) {
	const tray, slow = "the tray", 3 * time.Second
	for name, form := range map[string]struct {
		elicit elicitor
		want   string
	}{
		"accepted at once": {answers(8*time.Millisecond, "accept", args{"choice": "always"}), tray},
		"declined at once": {answers(8*time.Millisecond, "decline", nil), tray},
		"dismissed":        {answers(slow, "cancel", nil), tray},
		"accepted empty":   {answers(slow, "accept", nil), tray},
		"declined":         {answers(slow, "decline", nil), "declined"},
		"denied":           {answers(slow, "accept", args{"choice": "deny"}), "declined"},
		"allowed":          {answers(slow, "accept", args{"choice": "once"}), "ok click"},
	} {
		inBothEras(t, habits{name, time.Hour, form.elicit}, stub.Options{}, func(c *standIn) {
			c.askFirst()
			call := c.act(order)
			time.Sleep(2 * slow)
			if form.want != tray {
				c.equal(len(c.state().Requests), 0)
				c.expect(call(), form.want == "declined", form.want)
				return
			}
			c.equal(landed(c.chrome, 1), "[]")
			c.answer("once")
			c.expect(call(), false)
		})
	}
}

func TestARequestOutlastsACallThatCannotWait(t *testing.T) {
	inBothEras(t, desktop, stub.Options{}, func(c *standIn) {
		c.askFirst()
		c.expect(c.act(order)(), true, "stays open", "send this step again", "Nothing was done.")
		first := c.state().Requests[0].ID
		time.Sleep(time.Minute)
		again := c.act(order)
		time.Sleep(time.Second)
		c.equal(c.answer("once").ID, first)
		c.expect(again(), false)
		c.equal(landed(c.chrome, 1), "[click Order]")
	})
}

func TestAFormThatIsLeftOpenMovesToTheTray(t *testing.T) {
	inBothEras(t, habits{desktop.name, 2 * time.Minute, answers(55*time.Second, "cancel", nil)}, stub.Options{}, func(c *standIn) {
		c.askFirst()
		c.expect(c.act(order)(), true, "stays open")
		c.answer("once")
		c.expect(c.act(order)(), false)
	})
}

func TestAnAnswerBetweenCallsLastsAsLongAsItSays(t *testing.T) {
	const ok, asked, declined = "ok click", "stays open", "declined"
	for choice, want := range map[string][3]string{
		// For another step, the same step, and the same once more.
		"once": {asked, ok, asked}, "session": {ok, ok, ok}, "deny": {asked, declined, asked},
	} {
		inBothEras(t, desktop, stub.Options{}, func(c *standIn) {
			c.askFirst()
			c.act(order)()
			c.answer(choice)
			c.equal(landed(c.chrome, 1), "[]")
			for i, step := range []args{{"click": "Delete"}, order, order} {
				c.expect(c.act(step)(), want[i] != ok, want[i])
			}
		})
	}
}

func TestARequestThatWasLeftOpenEnds(t *testing.T) {
	inBothEras(t, desktop, stub.Options{}, func(c *standIn) {
		c.askFirst()
		c.act(order)()
		time.Sleep(hub.KeptOpen + time.Second)
		c.equal(len(c.state().Requests), 0)

		c.act(order)()
		c.answer("once")
		time.Sleep(hub.KeptOpen + time.Second)
		c.expect(c.act(order)(), true, "stays open")

		c.must(c.mcp.Close())
		c.equal(len(c.state().Requests), 0)
	})
}

func TestNoWaitForThePersonOutlastsAClient(t *testing.T) {
	for _, client := range []habits{desktop, headless, {"codex-mcp-client", 5 * time.Minute, nil}, {"gemini-cli-mcp-client", 10 * time.Minute, nil}} {
		inBothEras(t, client, stub.Options{}, func(c *standIn) {
			signIn := args{"tabId": c.tab, "reason": "Sign in"}
			c.expect(c.start("hand_over", signIn)(), true, "call hand_over again")
			c.equal(c.reports(), "[Waiting for the person to press Done]")
			c.answer("done")
			c.expect(c.start("hand_over", signIn)(), false)

			c.expect(c.start("switch_browser", args{})(), true)
			if client.timeout == time.Minute {
				c.answer("chrome")
				c.expect(c.start("switch_browser", args{})(), false)
			}
		})
	}
}

func TestALongListStopsBetweenSteps(t *testing.T) {
	pause := args{"wait": 20_000}
	steps := []args{order, pause, {"click": "Confirm"}, pause, pause, {"click": "Pay"}}
	inBothEras(t, desktop, stub.Options{}, func(c *standIn) {
		r := c.act(steps...)()
		c.expect(r, true, `ok click textbox "Confirm"`, "(step 5 of 6)", "Go on in a new call", "do not repeat")
		c.equal(strings.Contains(r.text, "unknown"), false)
		c.equal(landed(c.chrome, 1), "[click Order click Confirm]")
		c.equal(c.reports(), "[Step 2 of 6 Step 4 of 6 Step 5 of 6]")
	})
	inBothEras(t, habits{desktop.name, 5 * time.Minute, nil}, stub.Options{ClientTimeout: 5 * time.Minute}, func(c *standIn) {
		c.expect(c.act(steps...)(), false, "Pay")
	})
	inBothEras(t, desktop, stub.Options{}, func(c *standIn) {
		c.chrome.SetDelay(func(part string) time.Duration {
			return map[string]time.Duration{string(wire.RunScript): 4 * time.Second}[part]
		})
		script := args{"name": "javascript_tool", "input": args{"tabId": c.tab, "action": "javascript_exec", "text": "work()"}}
		c.expect(c.start("browser_batch", args{"actions": slices.Repeat([]args{script}, 20)})(), true, "(11 completed, 8 remaining)")
		c.equal(len(landed(c.chrome, 1)), 11)
	})
}

func TestAListStopsWhenItsReplyIsFull(t *testing.T) {
	step := args{"fill": strings.Repeat("名", 80), "value": strings.Repeat("値", 80)}
	steps := slices.Repeat([]args{step}, 40)
	inBothEras(t, desktop, small, func(c *standIn) {
		r := c.act(steps...)()
		c.expect(r, true, "the size that this client takes", "This step was not sent.")
		c.equal(len(r.text) <= 10_000, true)
		c.equal(strings.Count(r.text, "ok fill"), len(landed(c.chrome, 1)))
	})
	inBothEras(t, desktop, stub.Options{ReplyBytes: 40_000}, func(c *standIn) { c.expect(c.act(steps...)(), false) })
}

func TestEveryTabIsListedWithinTheLimit(t *testing.T) {
	inBothEras(t, desktop, small, func(c *standIn) {
		for range 49 {
			tab := c.number(c.start("tabs_create_mcp", args{})().text, `Tab ID: (\d+)`)
			c.chrome.Change(tab, func(t *wire.Tab) { t.Title, t.URL = strings.Repeat("題", 300), site+strings.Repeat("a/", 300) })
		}
		c.state()
		text := c.start("tabs_context_mcp", args{})().text
		var context struct{ AvailableTabs []any }
		c.must(json.NewDecoder(strings.NewReader(text)).Decode(&context))
		c.equal(len(context.AvailableTabs), 50)
		c.equal(len(text) <= 10_000, true)
	})
}

func TestEachClientGetsSchemasThatItTakes(t *testing.T) {
	for _, client := range []habits{desktop, {"gemini-cli-mcp-client", time.Hour, nil}} {
		inBothEras(t, client, stub.Options{}, func(c *standIn) {
			listed, err := c.mcp.ListTools(c.Context(), nil)
			c.must(err)
			for _, tool := range listed.Tools {
				hints := tool.Annotations
				if tool.Title == "" || hints == nil || hints.DestructiveHint == nil || hints.OpenWorldHint == nil {
					c.Errorf("%s lacks a title or a hint", tool.Name)
				}
			}
			encoded, err := json.Marshal(listed.Tools)
			c.must(err)
			if len(encoded) >= 27_000 {
				c.Errorf("the list takes %d bytes", len(encoded))
			}
			isPlain := !regexp.MustCompile(`"type":\[`).Match(encoded)
			c.equal(isPlain, strings.HasPrefix(client.name, "gemini"))

			steps, _ := json.Marshal(args{"tabId": c.tab, "actions": []args{{"wait": "10"}, {"fill": "Agree", "value": "true"}}})
			c.expect(c.start("browser_batch", args{"actions": []args{{"name": "act", "input": string(steps)}}})(), false, "Agree")
			c.expect(c.start("shortcuts_list", args{})(), false)
		})
	}
}
