package server

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"pillion/bridge/internal/fakebrowser"
	"pillion/bridge/wire"
)

const seeds = 300

// TestNoReplyDisagreesWithWhatWasSent sends calls back to back over a slow link, and interrupts them at a random moment.
// To run one seed again: go test ./bridge/server -run 'NoReplyDisagrees/^17$'
func TestNoReplyDisagreesWithWhatWasSent(t *testing.T) {
	seen, ran := map[string]bool{}, 0
	for seed := range uint64(seeds) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			ran++
			onStage(t, func(s *stage) { interruptCalls(s, seed, seen) })
		})
	}
	for interruption := range interruptions {
		for _, status := range []string{"ok", "failed", "sent", "unknown"} {
			if !seen[interruption+" "+status] && ran == seeds {
				t.Errorf("no step was %q after a %s, so the seeds test too little", status, interruption)
			}
		}
	}
}

var interruptions = map[string]func(s *stage, call pendingCall, tab int){
	"pause":  func(s *stage, _ pendingCall, _ int) { do(s, wire.Pause, wire.PauseRequest{}) },
	"cancel": func(_ *stage, call pendingCall, _ int) { call.cancel() },
	"lock":   func(s *stage, _ pendingCall, _ int) { do(s, wire.UseBrowser, wire.BrowserChoice{Browser: "Brave"}) },
	"close":  func(s *stage, _ pendingCall, tab int) { s.chrome.CloseTab(tab) },
	"lost link": func(s *stage, _ pendingCall, _ int) {
		s.chrome.Disconnect()
		time.Sleep(300 * time.Millisecond)
		s.must(s.chrome.Connect(s.Context(), s.dial()))
	},
}

func interruptCalls(s *stage, seed uint64, seen map[string]bool) {
	random := rand.New(rand.NewPCG(seed, 1))
	s.addBrowser("Brave")
	agent := s.sessionWith(wire.SessionHello{ID: "a", Input: pick(random, wire.InputTrusted, wire.InputQuiet)})
	tabs := []int{agent.open(site), agent.open(site)}
	before := len(s.chrome.Inputs())
	s.slowDown(seed)

	var calls []plannedCall
	var steps []plannedStep
	for range 3 + random.IntN(4) {
		call := planCall(random, agent, pick(random, tabs...), len(steps))
		calls, steps = append(calls, call), append(steps, call.steps...)
	}
	time.Sleep(time.Duration(random.Int64N(int64(1200 * time.Millisecond))))
	interruption := interruptionOf(seed)
	interruptions[interruption](s, calls[random.IntN(2)].pendingCall, calls[0].tab)

	replies := make([]reply, len(calls))
	for i, call := range calls {
		replies[i] = call.wait()
	}
	time.Sleep(time.Minute)
	inputs := s.chrome.Inputs()[before:]
	for i, call := range calls {
		call.check(replies[i], inputs, interruption, seen)
	}
	checkOrder(s, steps, inputs)
	checkHistory(s, steps, inputs)
}

func interruptionOf(seed uint64) string {
	return slices.Sorted(maps.Keys(interruptions))[seed%uint64(len(interruptions))]
}

// slowDown delays every part of a request, and one in 25 for longer than a stopped call waits.
func (s *stage) slowDown(seed uint64) {
	delays := rand.New(rand.NewPCG(seed, 2))
	s.chrome.SetDelay(func(part string) time.Duration {
		if delays.IntN(25) == 0 && part != "link" {
			return 2 * time.Second
		}
		return time.Duration(delays.Int64N(int64(40 * time.Millisecond)))
	})
}

// check holds each step's line to what landed.
func (c plannedCall) check(r reply, inputs []fakebrowser.Input, interruption string, seen map[string]bool) {
	for n, claim := range c.claims(r) {
		seen[interruption+" "+claim.status] = true
		if count := c.steps[n].count(inputs); count < claim.least || count > claim.most {
			c.Errorf("after a %s, %v landed %d times, but the reply says:\n%s", interruption, c.steps[n].args, count, r.text)
		}
	}
}

// checkHistory finds each named step in the history, and holds its result to what landed.
func checkHistory(s *stage, steps []plannedStep, inputs []fakebrowser.Input) {
	entries := do(s, wire.ListHistory, wire.HistoryQuery{Limit: 1000}).Entries
	for _, step := range steps {
		if step.kind == "key" || step.kind == "script" {
			continue
		}
		var entry wire.HistoryEntry
		if at := slices.IndexFunc(entries, func(e wire.HistoryEntry) bool {
			return e.Step > 0 && strings.Contains(strings.Split(e.Text, ", which")[0], step.mark)
		}); at >= 0 {
			entry = entries[at]
		}
		if hasLanded := step.count(inputs) > 0; entry.Result != wire.ResultUnknown && hasLanded != (entry.Result == wire.ResultDone) {
			s.Errorf("%v landed: %v. But the history has %+v", step.args, hasLanded, entry)
		}
	}
}

func pick[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

// plannedStep has a mark that no other step's input has. Its input lands total times: once, or for each character.
type plannedStep struct {
	args       args
	kind, mark string
	total      int
}

func (p plannedStep) count(inputs []fakebrowser.Input) (count int) {
	for _, input := range inputs {
		if input.Kind == p.kind {
			count += strings.Count(input.What, p.mark)
		}
	}
	return count
}

func planStep(random *rand.Rand, number int) plannedStep {
	name, letter, length := fmt.Sprintf("step-%02d", number), string(rune('a'+number)), pick(random, 1, 30, 90)
	return pick(random,
		plannedStep{args{"click": name}, "click", name, 1},
		plannedStep{args{"fill": name, "value": "text"}, "fill", name, 1},
		plannedStep{args{"go": site + name}, "load", name, 1},
		plannedStep{args{"type": strings.Repeat(letter, length)}, "key", letter, length},
	)
}

type plannedCall struct {
	pendingCall
	tab   int
	tool  string
	steps []plannedStep
}

func planCall(random *rand.Rand, agent *session, tab, number int) plannedCall {
	call := plannedCall{tab: tab, tool: pick(random, "act", "act", "browser_batch", "eval", "run_script")}
	if call.tool == "eval" {
		code := fmt.Sprintf("step-%02d", number)
		call.steps = []plannedStep{{args{"js": code, "tab": tab}, "script", code, 1}}
		call.pendingCall = agent.start("eval", call.steps[0].args)
		return call
	}
	var actions []args
	for n := range 1 + random.IntN(3) {
		step := planStep(random, number+n)
		action := step.args
		if call.tool == "browser_batch" {
			action = args{"name": "act", "input": args{"tab": tab, "actions": []args{step.args}}}
		}
		call.steps, actions = append(call.steps, step), append(actions, action)
	}
	switch call.tool {
	case "act":
		call.pendingCall = agent.act(tab, actions...)
	case "run_script":
		// It tries to go on whatever happens. Step n is on line n.
		code := ""
		for n := range actions {
			code += fmt.Sprintf("await tab.act([values.steps[%d]]).catch(() => {})\n", n)
		}
		call.pendingCall = agent.start(call.tool, args{"tabId": tab, "script": code, "values": args{"steps": actions}})
	default:
		call.pendingCall = agent.start(call.tool, args{"actions": actions})
	}
	return call
}

// claim is how often a step's input has landed, by what a model would take from the reply.
type claim struct {
	status      string
	least, most int
}

var (
	stepLine  = regexp.MustCompile(`(?m)^(?:\[act\] )?(ok|failed|sent|unknown) .*`)
	keyCounts = regexp.MustCompile(`The first (\d+) of \d+ characters were sent(?:, and up to (\d+) more)?`)
)

func (c plannedCall) claims(r reply) []claim {
	if c.tool == "run_script" {
		return c.scriptClaims(r)
	}
	lines := stepLine.FindAllStringSubmatch(r.text, -1)
	switch {
	case c.tool != "eval":
	case !r.failed:
		lines = [][]string{{r.text, "ok"}}
	case strings.Contains(r.text, "outcome unknown"):
		lines = [][]string{{r.text, "unknown"}}
	}
	// A step that has no line was not taken.
	claims := make([]claim, len(c.steps))
	for n, line := range lines {
		claims[n] = claimOf(line[1], line[0], c.steps[n].total)
	}
	if !r.failed && slices.ContainsFunc(claims, func(c claim) bool { return c.status != "ok" }) {
		c.Errorf("the call is no error, but not all of its steps are ok:\n%s", r.text)
	}
	mayHaveSent := slices.ContainsFunc(claims, func(c claim) bool { return c.most > 0 })
	if saysNothing := strings.Contains(r.text, "Nothing was done.") || strings.Contains(r.text, "No input was sent"); r.failed && saysNothing == mayHaveSent {
		c.Errorf("the reply should say that nothing was done if, and only if, no step was sent:\n%s", r.text)
	}
	return claims
}

// scriptClaims takes a step for done unless an error names its line, or the script stopped before it.
func (c plannedCall) scriptClaims(r reply) []claim {
	claims := make([]claim, len(c.steps))
	for n, step := range c.steps {
		failure := regexp.MustCompile(fmt.Sprintf(`(?m)^(?:The script stopped at|  )(?: ?)line %d: (?:The |Tab |Pillion |This |Another )(.*)`, n+1)).FindString(r.text)
		sent := regexp.MustCompile(fmt.Sprintf(`(?m)^  line %d: (perhaps )?(click|fill|go|type)`, n+1)).FindStringSubmatch(r.text)
		switch {
		case strings.Contains(failure, "may have been sent") || keyCounts.MatchString(failure):
			claims[n] = claimOf("unknown", failure, step.total)
		case strings.Contains(failure, "was sent, but"), sent != nil && sent[1] == "", failure == "" && !r.failed:
			claims[n] = claimOf("sent", "", step.total)
		}
	}
	return claims
}

func claimOf(status, line string, total int) claim {
	if counts := keyCounts.FindStringSubmatch(line); counts != nil {
		sent, _ := strconv.Atoi(counts[1])
		unsure, _ := strconv.Atoi(counts[2])
		return claim{status, sent, sent + unsure}
	}
	switch status {
	case "ok", "sent":
		return claim{status, total, total}
	case "unknown":
		return claim{status, 0, total}
	}
	return claim{status: status}
}

func checkOrder(s *stage, steps []plannedStep, inputs []fakebrowser.Input) {
	latest := map[int]int{}
	for _, input := range inputs {
		at := slices.IndexFunc(steps, func(step plannedStep) bool { return step.count([]fakebrowser.Input{input}) > 0 })
		if at < latest[input.Tab] {
			s.Fatalf("%+v was not asked for, or landed after a later step: %v", input, inputs)
		}
		latest[input.Tab] = at
	}
}
