package server

import (
	"fmt"
	"testing"
	"time"
)

func TestCallsOnATabRunInTheOrderThatTheyCame(t *testing.T) {
	onStage(t, func(s *stage) {
		agent := s.session("a")
		slow(s, "tab.create", time.Second)
		// The later calls name no tab, or one that is not open yet when they come.
		calls := []pendingCall{
			agent.start("open", args{"url": site}),
			agent.start("act", args{"actions": []args{{"fill": "Amount", "value": "2"}}}),
			agent.start("browser_batch", args{"actions": []args{{"name": "eval", "input": args{"js": "check()"}}}}),
		}
		for _, call := range calls {
			call.ok()
		}
		ref := s.number(agent.start("find", args{"tabId": 1, "query": "Amount"}).ok(), `ref_(\d+)`)
		slow(s, "page.fill", time.Second)
		calls = []pendingCall{
			agent.start("form_input", args{"tabId": 1, "ref": fmt.Sprint("ref_", ref), "value": "3"}),
			agent.start("act", args{"actions": []args{{"click": "Order"}}}),
		}
		for _, call := range calls {
			call.ok()
		}
		s.equal(landed(s.chrome, 1), "[fill Amount script check() fill Amount click Order]")
	})
}

func TestABusyTabDoesNotHoldUpAnother(t *testing.T) {
	onStage(t, func(s *stage) {
		agent := s.session("a")
		busy, free := agent.open(site), agent.open(site)
		for range 40 {
			agent.act(busy, args{"wait": 1000})
		}
		began := time.Now()
		agent.act(free, args{"click": "Order"}).ok()
		s.equal(time.Since(began), "0s")
	})
}

func TestTabsThatAreOpenedAtOnceKeepToTheLimit(t *testing.T) {
	onStage(t, func(s *stage) {
		agent := s.session("a")
		slow(s, "tab.create", time.Second)
		var calls []pendingCall
		for range 64 {
			calls = append(calls, agent.start("tabs_create_mcp", nil))
		}
		refused := 0
		for _, call := range calls {
			if call.wait().failed {
				refused++
			}
		}
		s.equal([]int{len(s.state().Sessions[0].Tabs), refused}, "[50 14]")
	})
}

func TestAWaitEndsOnTimeEvenIfThePageAnswersAtOnce(t *testing.T) {
	onStage(t, func(s *stage) {
		agent := s.session("a")
		tab := agent.open(site)
		began := time.Now()
		agent.act(tab, args{"wait": "Saving", "gone": true, "timeout": 2000}).fails("did not go within 2 s")
		s.equal(time.Since(began), 2*time.Second)
	})
}
