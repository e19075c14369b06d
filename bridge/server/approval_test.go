package server

import (
	"strings"
	"testing"
	"time"

	"pillion/bridge/wire"
)

// askingFirst opens a page, and then has every action need the person's approval.
func askingFirst(s *stage, hello wire.SessionHello) (*session, int) {
	agent := s.sessionWith(hello)
	tab := agent.open(site)
	do(s, wire.EditControls, wire.ControlsEdit{Actions: wire.AccessAsk})
	return agent, tab
}

func TestSilenceRefusesAfterSixtySeconds(t *testing.T) {
	onStage(t, func(s *stage) {
		agent, tab := askingFirst(s, wire.SessionHello{ID: "a"})
		call := agent.act(tab, args{"click": "Order"})
		time.Sleep(59 * time.Second)
		s.equal(len(s.state().Requests), 1)
		time.Sleep(2 * time.Second)
		s.equal(len(s.state().Requests), 0)
		call.fails("no answer came within 60 s", "Nothing was done.")
		s.equal(landed(s.chrome, 1), "[]")
	})
}

func TestEachAnswerLastsAsLongAsItSays(t *testing.T) {
	for choice, want := range map[string]struct {
		clicks            int
		nextCall, another bool
	}{
		"deny": {0, true, true}, "once": {1, true, true}, "session": {2, false, true}, "always": {2, false, false},
	} {
		t.Run(choice, func(t *testing.T) {
			onStage(t, func(s *stage) {
				other := s.session("b")
				otherTab := other.open(site)
				agent, tab := askingFirst(s, wire.SessionHello{ID: "a"})
				call := agent.act(tab, args{"click": "Order"}, args{"click": "Confirm"})
				if request := s.answer(choice); !strings.Contains(request.Detail, "Order") {
					s.Errorf("the request should name its target: %+v", request)
				}
				s.equal(call.wait().failed, want.clicks < 2)
				s.equal(len(landed(s.chrome, 2)), want.clicks)
				s.equal(asks(agent, tab), want.nextCall)
				s.equal(asks(other, otherTab), want.another)
			})
		})
	}
}

func asks(agent *session, tab int) bool {
	call := agent.act(tab, args{"click": "Again"})
	defer call.wait()
	defer call.cancel()
	return len(agent.state().Requests) > 0
}

func TestARequestGoesWithItsCall(t *testing.T) {
	for name, end := range map[string]func(*stage, pendingCall){
		"cancel": func(_ *stage, call pendingCall) { call.cancel() },
		"pause":  func(s *stage, _ pendingCall) { do(s, wire.Pause, wire.PauseRequest{}) },
	} {
		t.Run(name, func(t *testing.T) {
			onStage(t, func(s *stage) {
				agent, tab := askingFirst(s, wire.SessionHello{ID: "a"})
				call := agent.act(tab, args{"click": "Order"})
				s.equal(len(s.state().Requests), 1)
				end(s, call)
				s.equal(len(s.state().Requests), 0)
				call.fails("Nothing was done.")
			})
		})
	}
}

func TestANamedSessionKeepsItsGrantsBetweenConnections(t *testing.T) {
	onStage(t, func(s *stage) {
		hello := wire.SessionHello{ID: "script", Named: true}
		agent, tab := askingFirst(s, hello)
		call := agent.act(tab, args{"click": "Order"})
		s.answer("session")
		call.ok()
		s.must(agent.peer.Close())

		time.Sleep(10 * time.Minute)
		agent = s.sessionWith(hello)
		s.equal(asks(agent, tab), false)
		s.must(agent.peer.Close())

		time.Sleep(2 * time.Hour)
		agent = s.sessionWith(hello)
		agent.start("tabs", args{"adopt": tab}).ok()
		s.equal(asks(agent, tab), true)
	})
}

func TestACardNumberIsCheckedByItsValue(t *testing.T) {
	const card = "4111 1111 1111 1111"
	for name, steps := range map[string][]args{
		"filled":          {{"fill": "Kartennummer", "value": card}},
		"typed":           {{"type": card}},
		"typed in groups": {{"type": "4111"}, {"type": "1111"}, {"type": "1111"}, {"type": "1111"}},
		"pressed":         {{"press": "4 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1"}},
	} {
		t.Run(name, func(t *testing.T) {
			onStage(t, func(s *stage) {
				agent := s.session("a")
				tab := agent.open(site)
				do(s, wire.EditControls, wire.ControlsEdit{Cards: wire.AccessBlock})
				agent.act(tab, args{"fill": "Order number", "value": "4111 1111 1111 1112"}).ok()
				agent.act(tab, steps...).fails("card")
				s.equal(len(landed(s.chrome, 2)), 4*(len(steps)-1))
			})
		})
	}
}

func TestAStrayTabIdDoesNotRevealABlockedSite(t *testing.T) {
	onStage(t, func(s *stage) {
		theirs := s.chrome.OpenOwnTab("https://bank.example")
		s.setSite("bank.example", wire.AccessBlock)
		text := s.session("a").start("read", args{"tab": theirs}).fails()
		if strings.Contains(text, "bank") || len(s.state().Requests) > 0 {
			s.Errorf("the site was revealed:\n%s", text)
		}
	})
}
