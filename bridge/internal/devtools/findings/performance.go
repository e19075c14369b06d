package findings

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"pillion/bridge/internal/reply"
	"pillion/bridge/wire"
)

const (
	// noticeable is the least time, in milliseconds, that is named as a cause.
	noticeable = 300
	// keptFrom is the least time for which the browser keeps an interaction.
	keptFrom = 104
	// The thresholds of the Core Web Vitals, in milliseconds.
	goodLCP, poorLCP = 2500, 4000
	goodINP, poorINP = 200, 500
)

// Performance is how a page has loaded and responded. Unanswered are the requests that still wait, and how long.
type Performance struct {
	wire.Vitals
	Unanswered []wire.Moment
	Label      func(wire.Node) string
}

func rating(value, good, poor float64) string {
	switch {
	case value <= good:
		return "good"
	case value <= poor:
		return "needs work"
	}
	return "poor"
}

func (p Performance) label(before string, node *wire.Node) string {
	if node == nil {
		return ""
	}
	return before + reply.Cut(p.Label(*node), 140)
}

// Lines words it.
func (p Performance) Lines() []string {
	var l lines
	l.say("%s", p.cause())
	if p.LCP == nil {
		l.say("LCP: not measured. The page has drawn nothing yet, or was hidden while it loaded; reload it.")
	} else {
		l.say("LCP: %s (%s)%s", reply.Duration(p.LCP.Start), rating(p.LCP.Start, goodLCP, poorLCP), p.label(", ", p.LCP.Node))
	}
	shift := ""
	if p.Shift != nil {
		shift = ", most at " + reply.Duration(p.Shift.Start) + p.label(", when this was pushed aside: ", p.Shift.Node)
	}
	l.say("CLS: %.2f (%s)%s", p.CLS, rating(p.CLS, 0.1, 0.25), shift)
	switch {
	case p.INP == nil:
		l.say("INP: no interaction yet. Click or type, and inspect again.")
	case p.INP.Took < keptFrom && p.Interactions > 1:
		l.say("INP: under %d ms (good)", keptFrom)
	default:
		l.say("INP: %s (%s), a %s%s", reply.Duration(p.INP.Took), rating(p.INP.Took, goodINP, poorINP), reply.URL(p.INP.Kind), p.label(" on ", p.INP.Node))
	}
	l.say("%s", p.milestones())
	l.say("Long tasks: %s", cmp.Or(p.tasks(), "none"))
	if slowest := p.slowest(); slowest != nil {
		l.say("The slowest requests:")
		l.fit(slowest, room, "request")
	}
	return l
}

func (p Performance) milestones() string {
	text := "First byte: " + reply.Duration(p.FirstByte)
	if p.FCP > 0 {
		text += "; first paint: " + reply.Duration(p.FCP)
	}
	if p.Load == 0 {
		return text + "; still loading"
	}
	return text + "; loaded: " + reply.Duration(p.Load)
}

func longest(moments []wire.Moment) []wire.Moment {
	return slices.SortedStableFunc(slices.Values(moments), func(a, b wire.Moment) int { return cmp.Compare(b.Took, a.Took) })
}

func scriptOf(task wire.Moment) (words string) {
	if task.Kind != "" {
		words = " in " + reply.Quote(task.Kind)
	}
	if task.URL != "" {
		words += " of " + address(task.URL)
	}
	return words
}

func (p Performance) tasks() string {
	if len(p.Tasks) == 0 {
		return ""
	}
	total := 0.0
	for _, task := range p.Tasks {
		total += task.Took
	}
	worst := longest(p.Tasks)[0]
	return fmt.Sprintf("%d, %s in all; the longest took %s from %s%s", len(p.Tasks), reply.Duration(total), reply.Duration(worst.Took), reply.Duration(worst.Start), scriptOf(worst))
}

func (p Performance) slowest() (entries []string) {
	const most = 5
	for _, waiting := range longest(p.Unanswered)[:min(len(p.Unanswered), 2)] {
		entries = append(entries, fmt.Sprintf("  no answer after %s: %s", reply.Duration(waiting.Took), address(waiting.URL)))
	}
	for _, resource := range longest(p.Resources)[:min(len(p.Resources), most)] {
		facts := []string{reply.URL(resource.Kind), "from " + reply.Duration(resource.Start)}
		if resource.Size > 0 {
			facts = append(facts, reply.ByteCount(resource.Size))
		}
		if resource.Blocking {
			facts = append(facts, "blocks rendering")
		}
		entries = append(entries, fmt.Sprintf("  %s: %s (%s)", reply.Duration(resource.Took), address(resource.URL), strings.Join(facts, ", ")))
	}
	return entries
}

// cause explains the slowest interaction or the load, whichever is worse for its kind.
func (p Performance) cause() string {
	painted := cmp.Or(p.LCP, &wire.Moment{Start: p.Load})
	cause := p.causeOfLoad(painted)
	if p.INP != nil && p.INP.Took > goodINP && p.INP.Took/poorINP > painted.Start/poorLCP {
		cause = cmp.Or(p.causeOfLag(*p.INP), cause)
	}
	if cause == "" {
		return fmt.Sprintf("No one request or script stands out as a cause of delay: none cost the load over %d ms.", noticeable)
	}
	return "The likely cause of delay: " + cause
}

// causeOfLag names the longest task during an interaction.
func (p Performance) causeOfLag(interaction wire.Moment) string {
	for _, task := range longest(p.Tasks) {
		if task.Start < interaction.Start+interaction.Took && interaction.Start < task.Start+task.Took {
			return fmt.Sprintf("a script held the page for %s%s, during its slowest interaction.", reply.Duration(task.Took), scriptOf(task))
		}
	}
	return ""
}

// causeOfLoad names the longest wait. One that the largest paint did not follow counts for half.
func (p Performance) causeOfLoad(painted *wire.Moment) string {
	weight, cause := float64(noticeable), ""
	consider := func(moment wire.Moment, format string, args ...any) {
		took := moment.Took
		if moment.Start+moment.Took > painted.Start {
			took /= 2
		}
		if took > weight {
			weight, cause = took, fmt.Sprintf(format, args...)
		}
	}
	consider(wire.Moment{Took: p.FirstByte}, "the page's first byte took %s to come.", reply.Duration(p.FirstByte))
	for _, resource := range p.Resources {
		role := ""
		switch {
		case resource.Blocking:
			role = ", and nothing is drawn before it"
		case resource.URL == painted.URL:
			role = ", and is the largest thing drawn"
		case resource.Start+resource.Took <= painted.Start:
			role = ", and the largest paint came after it"
		}
		consider(resource, "%s took %s%s.", address(resource.URL), reply.Duration(resource.Took), role)
	}
	var early wire.Moment
	for _, task := range p.Tasks {
		consider(task, "a script held the page for %s%s.", reply.Duration(task.Took), scriptOf(task))
		if task.Start+task.Took <= painted.Start {
			early.Took += task.Took
		}
	}
	consider(early, "scripts held the page for %s in all before the largest paint.", reply.Duration(early.Took))
	for _, waiting := range p.Unanswered {
		waiting.Start = painted.Start
		consider(waiting, "%s has had no answer for %s.", address(waiting.URL), reply.Duration(waiting.Took))
	}
	return cause
}
