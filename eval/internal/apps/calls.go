package apps

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"pillion/eval/internal/crosscheck"
	"pillion/eval/internal/rig"
)

// targetFields are the fields of a step that name something in the page.
var targetFields = []string{"click", "fill", "hover", "drag", "to", "upload", "in"}

func (t *trial) perform(call Call) {
	var reply rig.Reply
	switch {
	case call.Open != "":
		reply = t.call("open", rig.Args{"url": t.app.URL + call.Open})
	case call.Act != nil:
		var steps []rig.Args
		for _, step := range call.Act {
			steps = append(steps, t.withKnownTargets(step))
		}
		reply = t.act(steps, call.NotTyped == "")
	default:
		reply = t.call("read", call.Read)
	}
	if call.Says != nil && t.Typing == nil && !call.Says.MatchString(reply.Text) {
		t.Fatalf("the last reply should match /%s/", call.Says)
	}
	if reply.Matches("DOM events were used") {
		t.Fatalf("the last call fell back on DOM events")
	}
	if t.Audit != nil {
		t.session.Silent = true
		defer func() { t.session.Silent = false }()
		t.Audit.Check(t.rig, t.session, t.tab(), t.result.Name)
	}
}

func (t *trial) act(steps []rig.Args, mayType bool) rig.Reply {
	if earlier := slices.IndexFunc(t.Typing, func(r Result) bool { return r.Name == t.result.Name && r.Failure == "" }); earlier >= 0 && mayType {
		steps, _ = crosscheck.WithKeys(steps, t.Typing[earlier].acted[len(t.result.acted)])
	}
	var watch crosscheck.Watch
	if t.News {
		watch = crosscheck.WatchForNews(t.rig, t.tab())
	}
	reply := t.call("act", rig.Args{"actions": steps})
	t.result.acted = append(t.result.acted, reply.Text)
	if t.News {
		if untold := watch.Untold(reply); untold != nil {
			t.Errorf("late news: the last reply says nothing of %q", untold)
		}
	}
	return reply
}

func (t *trial) tab() int {
	tab, _ := strconv.Atoi(t.latest(regexp.MustCompile(`(?m)^Tab (\d+):`)))
	return tab
}

// latest is the group of a pattern in the newest reply that has it.
func (t *trial) latest(pattern *regexp.Regexp) string {
	for _, reply := range slices.Backward(t.replies) {
		if match := pattern.FindStringSubmatch(reply); match != nil {
			return match[1]
		}
	}
	t.Fatalf("no reply matches /%s/", pattern)
	return ""
}

// withKnownTargets holds a step to what a model could know. A target ref:PATTERN is the first ref after that pattern.
func (t *trial) withKnownTargets(step rig.Args) rig.Args {
	step = maps.Clone(step)
	for _, field := range targetFields {
		target, isGiven := step[field].(string)
		if pattern, isRef := strings.CutPrefix(target, "ref:"); isRef {
			step[field] = t.latest(regexp.MustCompile(pattern + `[^\n]*?\[(ref_\d+)\]`))
		} else if isGiven && !slices.ContainsFunc(t.replies, func(reply string) bool { return strings.Contains(reply, target) }) {
			t.Fatalf("no earlier reply gave the name %q", target)
		}
	}
	return step
}
