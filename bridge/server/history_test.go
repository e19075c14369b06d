package server

import (
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"pillion/bridge/wire"
)

func (s *stage) history(session string) (lines []string) {
	for _, entry := range slices.Backward(do(s, wire.ListHistory, wire.HistoryQuery{Session: &session, Limit: 100}).Entries) {
		lines = append(lines, string(entry.Result)+": "+entry.Text)
	}
	return lines
}

func TestTheHistoryAndTheActivityLogAreTrueOfEachSite(t *testing.T) {
	onStage(t, func(s *stage) {
		agent := s.session("a")
		tab := agent.open(site + "cart")
		s.setSite("bank.example", wire.AccessBlock)
		s.setSite("mail.example", wire.AccessAsk)
		agent.act(tab, args{"click": "Place order"}, args{"go": "https://bank.example/accounts"}).fails("blocked")
		asking := agent.act(tab, args{"go": "https://mail.example/inbox"})
		s.answer("once")
		asking.ok()
		do(s, wire.Pause, wire.PauseRequest{Session: "a"})
		agent.start("get_page_text", args{"tabId": tab}).fails("paused")

		s.equal(strings.Join(s.history("a"), "\n"), `done: Opened shop.example/cart
done: Clicked “Place order”
refused: Blocked from bank.example
done: You allowed it to use mail.example, once
done: Opened mail.example/inbox
done: You paused this session
refused: Could not read a page's text: you had paused it`)
		var lines []string
		for _, line := range do(s, wire.ListActivity, wire.ActivityQuery{Search: "act", Limit: 9}) {
			lines = append(lines, line.Site+" "+line.Outcome+" ("+line.Decision+")")
		}
		s.equal(lines[:2], []string{"shop.example ok (allowed, input sent)", "bank.example refused (blocked)"})
	})
}

func TestTheHistoryCanBeTurnedOffAndCleared(t *testing.T) {
	onStage(t, func(s *stage) {
		agent := s.session("a")
		tab := agent.open(site)
		do(s, wire.SetHistorySettings, wire.HistorySettings{})
		agent.act(tab, args{"fill": "Name", "value": "Zebedee Quartz"}).ok()
		s.equal(len(s.history("a")), 1)
		do(s, wire.SetHistorySettings, wire.HistorySettings{On: true})
		agent.act(tab, args{"click": "Greet Zebedee Quartz"}).ok()
		s.equal(s.history("a")[1], "done: Clicked “Greet [typed text]”")
		do(s, wire.ClearHistory, wire.None{})
		if _, err := os.Stat(s.dir.Path("history")); err == nil || s.history("a") != nil {
			t.Error("something is left")
		}
	})
}

func TestAShortcutIsRunUnderTheRules(t *testing.T) {
	onStage(t, func(s *stage) {
		steps := json.RawMessage(`[{"go":"shop.example"},{"click":"Order"}]`)
		do(s, wire.SaveShortcut, wire.Shortcut{Command: "order", Steps: steps})
		s.equal(do(s, wire.RunShortcut, wire.ShortcutRun{Shortcut: "order"}).Rows[0].Stopped, "")
		do(s, wire.EditControls, wire.ControlsEdit{Actions: wire.AccessBlock})
		before := len(s.chrome.Inputs())
		stopped := do(s, wire.RunShortcut, wire.ShortcutRun{Shortcut: "order"}).Rows[0].Stopped
		if !strings.Contains(stopped, "step 2 of 2") || !strings.Contains(stopped, "read-only") || slices.Contains(landed(s.chrome, before), "click Order") {
			t.Errorf("it says %q, and gave %v", stopped, landed(s.chrome, before))
		}
		do(s, wire.Pause, wire.PauseRequest{})
		if stopped = do(s, wire.RunShortcut, wire.ShortcutRun{Shortcut: "order"}).Rows[0].Stopped; !strings.Contains(stopped, "paused") || len(s.state().Sessions) != 0 {
			t.Errorf("it says %q, and left %+v", stopped, s.state().Sessions)
		}
	})
}

func TestARuleSettlesARequestThatWaits(t *testing.T) {
	onStage(t, func(s *stage) {
		agent := s.session("a")
		tab := agent.open(site)
		do(s, wire.EditControls, wire.ControlsEdit{Default: wire.AccessAsk})
		for access, isError := range map[wire.Access]bool{wire.AccessAllow: false, wire.AccessBlock: true} {
			asking, began := agent.act(tab, args{"go": "https://" + string(access) + ".example/"}), time.Now()
			s.equal(len(s.state().Requests), 1)
			s.setSite(string(access)+".example", access)
			s.equal(len(s.state().Requests), 0)
			if asking.expect(isError, nil); time.Since(began) > 10*time.Second {
				t.Errorf("with %s it waited for %v", access, time.Since(began))
			}
		}
	})
}

func TestAGrantIsListedAndCanBeTakenBack(t *testing.T) {
	onStage(t, func(s *stage) {
		agent := s.session("a")
		tab := agent.open(site)
		s.setSite("shop.example", wire.AccessAsk)
		reading := agent.start("get_page_text", args{"tabId": tab})
		s.answer("session")
		reading.ok()
		grants := s.state().Sessions[0].Grants
		s.equal(grants, []wire.Grant{{Session: "a", Kind: "site", Subject: "shop.example", Text: "use shop.example"}})
		do(s, wire.RevokeGrant, grants[0])
		reading = agent.start("get_page_text", args{"tabId": tab})
		s.answer("deny")
		reading.fails("declined")
	})
}

func TestSessionsHaveNamesOfTheirOwnAndWorkBetweenCalls(t *testing.T) {
	onStage(t, func(s *stage) {
		first := s.sessionWith(wire.SessionHello{ID: "k3xq77", Folder: "/code/shop", Client: "codex-mcp-client"})
		s.equal(s.state().Sessions[0].Name, "Codex in shop")
		time.Sleep(time.Second)
		second := s.sessionWith(wire.SessionHello{ID: "p9aa01", Folder: "/code/shop"})
		s.must(wire.Introduce.Notify(second.peer, wire.SessionHello{Client: "codex-mcp-client"}))
		first.open(site)
		time.Sleep(10 * time.Second)
		sessions := s.state().Sessions
		s.equal([]any{sessions[0].Name, sessions[0].Working, sessions[1].Name, sessions[1].Working}, []any{"Codex in shop (k3xq)", true, "Codex in shop (p9aa)", false})
		time.Sleep(10 * time.Second)
		s.equal(s.state().Sessions[0].Working, false)
	})
}
