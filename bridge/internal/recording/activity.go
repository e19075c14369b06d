package recording

import (
	"cmp"
	"slices"
	"strings"

	"pillion/bridge/internal/policy/guard"
	"pillion/bridge/internal/reply"
	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/wire"
)

// line sums up a tool's records for one site. Its Code is that of the first that was not done.
type line struct {
	Record
	decisions []string
}

// lines has the site that the tool dealt with last at its end.
type lines []line

// of returns a site's line, or with no site, the latest.
func (all *lines) of(site string) *line {
	found := line{Record: Record{Site: site}}
	if at := slices.IndexFunc(*all, func(l line) bool { return l.Site == site }); site == "" && len(*all) > 0 {
		return &(*all)[len(*all)-1]
	} else if at >= 0 {
		found = (*all)[at]
		*all = slices.Delete(*all, at, at+1)
	}
	*all = append(*all, found)
	return &(*all)[len(*all)-1]
}

// add takes in a record, and what the rules decided on the way to it.
func (all *lines) add(record Record, decisions []guard.Decision) {
	for _, decision := range decisions {
		l := all.of(decision.Site)
		if l.note(decision.Text); decision.Refused {
			l.Code = wire.CodeRefused
		}
	}
	// A step that another site's rule stopped before it was sent did nothing here.
	if record.Input == browser.NotSent && slices.ContainsFunc(decisions, func(d guard.Decision) bool { return d.Refused }) {
		return
	}
	l := all.of(record.Site)
	l.Code, l.Fact, l.Input = cmp.Or(l.Code, record.Code), cmp.Or(l.Fact, record.Fact), max(l.Input, record.Input)
}

func (l *line) note(text string) {
	if text != "" && !slices.Contains(l.decisions, text) {
		l.decisions = append(slices.Clip(l.decisions), text)
	}
}

// activity words the lines. Where a tool stopped, an outcome alone would read as if nothing had happened, so they also
// say where any input had gone.
func (t *Tool) activity(all lines, stopped bool) (entries []wire.Activity) {
	entry := wire.Activity{Session: t.Call.Session.ID, Client: reply.OneLine(t.Client, 60), Tool: t.Name}
	if profile := t.Hub.Settings.Get().Profile(t.Call.Profile()); profile != nil {
		entry.Browser = profile.Name
	}
	for _, l := range all {
		if l.decisions == nil && l.Site != "" {
			l.note("allowed")
		}
		if stopped || l.Code != "" {
			l.note(map[browser.Delivery]string{browser.Sent: "input sent", browser.Unknown: "outcome unknown"}[l.Input])
		}
		l.note(l.Fact)
		entry.Site, entry.Outcome, entry.Decision = l.Site, string(cmp.Or(l.Code, "ok")), strings.Join(l.decisions, ", ")
		entries = append(entries, entry)
	}
	return entries
}
