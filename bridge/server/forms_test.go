package server

import (
	"fmt"
	"strings"
	"testing"

	"pillion/bridge/wire"
)

// form makes a fill by ref for each value. The fields are called field-0 and so on.
func (s *session) form(tab int, values ...string) (actions []args) {
	for n, value := range values {
		name := fmt.Sprint("field-", n)
		ref := s.number(s.start("find", args{"tabId": tab, "query": name}).ok(), `ref_(\d+)`)
		actions = append(actions, args{"fill": fmt.Sprint("ref_", ref), "value": value})
	}
	return actions
}

func TestACardNumberInSeveralBoxesMeetsTheGuard(t *testing.T) {
	onStage(t, func(s *stage) {
		do(s, wire.EditControls, wire.ControlsEdit{Cards: wire.AccessBlock})
		agent := s.session("a")
		tab := agent.open(site)
		actions := agent.form(tab, "Name", "4242", "4242", "4242", "4242", "Town")
		before := len(s.chrome.Inputs())
		agent.act(tab, actions...).fails("failed fill (step 5 of 6)")
		s.equal(landed(s.chrome, before), []string{"fill field-0", "fill field-1", "fill field-2", "fill field-3"})
	})
}

func TestThePersonWhoAsksAboutEachActionIsAskedAboutEachFill(t *testing.T) {
	onStage(t, func(s *stage) {
		agent := s.session("a")
		tab := agent.open(site)
		actions := agent.form(tab, "a", "b")
		do(s, wire.EditControls, wire.ControlsEdit{Actions: wire.AccessAsk})
		before := len(s.chrome.Inputs())
		call := agent.act(tab, actions...)
		s.answer("once")
		s.answer("deny")
		call.fails("failed fill (step 2 of 2)")
		s.equal(landed(s.chrome, before), []string{"fill field-0"})
	})
}

func TestARefusedArgumentInABatchIsSafeToRepeat(t *testing.T) {
	onStage(t, func(s *stage) {
		agent := s.session("a")
		tab := agent.open(site)
		text := agent.start("browser_batch", args{"actions": []args{
			{"name": "emulate", "input": args{"tabId": tab, "reset": true}},
			{"name": "act", "input": args{"tabId": tab, "actions": []args{{"wait": "Nothing", "timeout": 40000}}}},
		}}).fails("actions[1] (act) failed", "timeout must be")
		if strings.Contains(text, "unknown") {
			t.Errorf("nothing is in doubt:\n%s", text)
		}
	})
}
