package server

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"pillion/bridge/internal/scripted"
	"pillion/bridge/wire"
)

// form plans a fill by ref for each value. The fields are called field-0 and so on.
func (s *session) form(tab int, values ...string) (steps []plannedStep, actions []args) {
	for n, value := range values {
		name := fmt.Sprint("field-", n)
		ref := s.number(s.start("find", args{"tabId": tab, "query": name}).ok(), `ref_(\d+)`)
		actions = append(actions, args{"fill": fmt.Sprint("ref_", ref), "value": value})
		steps = append(steps, plannedStep{actions[n], "fill", name, 1})
	}
	return steps, actions
}

func TestNoReplyDisagreesWithTheFillsThatSharedARequest(t *testing.T) {
	forEachSeed(t, interruptForm, "ok", "sent", "unknown")
}

func interruptForm(s *stage, seed uint64, seen map[string]bool) {
	random := rand.New(rand.NewPCG(seed, 1))
	s.addBrowser("Brave")
	agent := s.session("a")
	call, values := plannedCall{tab: agent.open(site), tool: "act"}, make([]string, 8)
	for n := range values {
		values[n] = pick(random, "text", "text", scripted.SlowValue)
	}
	var actions []args
	call.steps, actions = agent.form(call.tab, values...)
	before := len(s.chrome.Inputs())
	s.slowDown(seed, 4)

	call.pendingCall = agent.act(call.tab, actions...)
	time.Sleep(time.Duration(random.Int64N(int64(300 * time.Millisecond))))
	interruptions[interruptionOf(seed)](s, call.pendingCall, call.tab)
	answer := call.wait()
	time.Sleep(time.Minute)

	inputs := s.chrome.Inputs()[before:]
	claims := call.check(answer, inputs, interruptionOf(seed), seen)
	checkOrder(s, call.steps, inputs)
	recorded := make([]wire.Result, len(claims))
	for _, entry := range do(s, wire.ListHistory, wire.HistoryQuery{Limit: 100}).Entries {
		if entry.Step > 1 {
			recorded[entry.Step-2] = entry.Result
		}
	}
	for n, result := range recorded {
		if hasLanded := call.steps[n].count(inputs) > 0; result != wire.ResultUnknown && hasLanded != (result == wire.ResultDone) {
			s.Errorf("field-%d landed: %v. But the history has %q", n, hasLanded, recorded)
		}
	}
}

// countFillRequests counts them from now on.
func (s *stage) countFillRequests() *int {
	count := new(int)
	s.chrome.SetDelay(func(part string) time.Duration {
		if slices.Contains([]string{string(wire.PageFill), string(wire.PageFillSeries)}, part) {
			*count++
		}
		return 0
	})
	return count
}

func TestFillsShareARequestUntilOneStartsSomething(t *testing.T) {
	onStage(t, func(s *stage) {
		agent := s.session("a")
		tab := agent.open(site)
		_, actions := agent.form(tab, "a", "b", scripted.SlowValue, "d", "e")
		requests := s.countFillRequests()
		s.equal(strings.Count(agent.act(tab, actions...).ok(), "ok fill textbox"), 5)
		s.equal(*requests, 2)
	})
}

func TestACardNumberInSeveralBoxesDoesNotGoAlongUnasked(t *testing.T) {
	onStage(t, func(s *stage) {
		do(s, wire.EditControls, wire.ControlsEdit{Cards: wire.AccessBlock})
		agent := s.session("a")
		tab := agent.open(site)
		_, actions := agent.form(tab, "Name", "4242", "4242", "4242", "4242", "Town")
		before := len(s.chrome.Inputs())
		agent.act(tab, actions...).fails("failed fill (step 5 of 6)")
		s.equal(landed(s.chrome, before), []string{"fill field-0", "fill field-1", "fill field-2", "fill field-3"})
	})
}

func TestThePersonWhoAsksAboutEachActionIsAskedAboutEachFill(t *testing.T) {
	onStage(t, func(s *stage) {
		agent := s.session("a")
		tab := agent.open(site)
		_, actions := agent.form(tab, "a", "b")
		do(s, wire.EditControls, wire.ControlsEdit{Actions: wire.AccessAsk})
		before := len(s.chrome.Inputs())
		call := agent.act(tab, actions...)
		s.answer("once")
		s.answer("deny")
		call.fails("failed fill (step 2 of 2)")
		s.equal(landed(s.chrome, before), []string{"fill field-0"})
	})
}
