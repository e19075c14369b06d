package findings

import (
	"cmp"
	"fmt"
	"slices"

	"pillion/bridge/internal/reply"
	"pillion/bridge/wire"
)

// Accessibility is what axe-core found in some documents. Frames counts all that they hold, checked or not.
type Accessibility struct {
	Documents []Audited
	Frames    int
}

// Audited is one document's result. Label names one of its nodes, and gives it a ref.
type Audited struct {
	wire.Audit
	Label func(wire.Node) string
}

var impacts = []string{"critical", "serious", "moderate", "minor"}

// broken is one rule across documents.
type broken struct {
	wire.Violation
	labels []func() string
}

func (a Accessibility) broken() (all []broken) {
	for _, doc := range a.Documents {
		for _, violation := range doc.Violations {
			at := slices.IndexFunc(all, func(known broken) bool { return known.Rule == violation.Rule })
			if at < 0 {
				at, all = len(all), append(all, broken{Violation: violation})
			} else {
				all[at].Count += violation.Count
			}
			for _, node := range violation.Nodes {
				node.Name = reply.Cut(node.Name, 40)
				all[at].labels = append(all[at].labels, func() string { return reply.Cut(doc.Label(node), 160) })
			}
		}
	}
	slices.SortStableFunc(all, func(a, b broken) int {
		return cmp.Or(slices.Index(impacts, a.Impact)-slices.Index(impacts, b.Impact), b.Count-a.Count)
	})
	return all
}

// Lines words it.
func (a Accessibility) Lines() []string {
	var l, notes lines
	all, undecided := a.broken(), 0
	for _, doc := range a.Documents {
		undecided += doc.Undecided
	}
	if undecided > 0 {
		notes.say("It could not decide on %s.", reply.Count(undecided, "other rule"))
	}
	if unchecked := a.Frames + 1 - len(a.Documents); unchecked > 0 {
		notes.say("Not checked: %s.", reply.Count(unchecked, "frame"))
	}
	if len(all) == 0 {
		l.say("axe-core found no violation. Such a check sees only some of what makes a page hard to use.")
		return append(l, notes...)
	}
	l.say("axe-core found %s, the worst first:", reply.Count(len(all), "broken rule"))
	var entries []string
	for _, rule := range all {
		entries = append(entries, rule.entry(max(2, 24/len(all))))
	}
	l.fit(entries, room-notes.size(), "rule")
	return append(l, notes...)
}

func (b broken) entry(most int) string {
	text := fmt.Sprintf("[%s] %s: %s", b.Impact, b.Rule, b.Help)
	named := b.labels[:min(len(b.labels), most, 8)]
	for i, label := range named {
		if text += "\n  " + label(); i == 0 && b.Detail != "" {
			text += ": " + b.Detail
		}
	}
	if more := b.Count - len(named); more > 0 {
		text += fmt.Sprintf("\n  … and %d more", more)
	}
	return text
}
