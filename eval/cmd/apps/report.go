package main

import (
	"fmt"
	"slices"
	"strings"

	"pillion/eval/internal/apps"
	"pillion/eval/internal/results"
)

// A measure is one cost of a task, and the share of the peer's that Pillion aims at.
type measure struct {
	title  string
	of     func(apps.Result) float64
	target float64
}

var measures = []measure{
	{"Calls", func(r apps.Result) float64 { return float64(r.Calls) }, 1.0 / 2},
	{"Bytes", func(r apps.Result) float64 { return float64(r.Bytes) }, 1.0 / 4},
	{"Milliseconds", func(r apps.Result) float64 { return float64(r.Took.Milliseconds()) }, 1.0 / 3},
}

func (m measure) median(runs []apps.Result) float64 {
	var values []float64
	for _, run := range runs {
		values = append(values, m.of(run))
	}
	return results.Quantile(values, 0.5)
}

func whole(value float64) string { return strings.TrimSuffix(results.Number(value), ".0") }

// passes are the runs of a task in which it was done.
func passes(all []apps.Result, name string) []apps.Result {
	return slices.DeleteFunc(slices.Clone(all), func(r apps.Result) bool { return r.Name != name || r.Failure != "" || r.Cannot != "" })
}

// report has a row for each task, and the sums over those that both tools did. theirs is empty without the peer.
func report(ours, theirs []apps.Result) string {
	var rows [][]string
	var notes string
	oursInAll, theirsInAll := make([]float64, len(measures)), make([]float64, len(measures))
	for i, task := range ours {
		own, peer := passes(ours, task.Name), passes(theirs, task.Name)
		if len(own) == 0 || slices.ContainsFunc(ours[:i], func(r apps.Result) bool { return r.Name == task.Name }) {
			continue
		}
		row := []string{task.Name}
		for at, m := range measures {
			cell := whole(m.median(own))
			if len(peer) > 0 {
				cell += " / " + whole(m.median(peer))
				oursInAll[at] += m.median(own)
				theirsInAll[at] += m.median(peer)
			}
			row = append(row, cell)
		}
		rows = append(rows, row)
		if at := slices.IndexFunc(theirs, func(r apps.Result) bool { return r.Name == task.Name && r.Cannot != "" }); at >= 0 {
			notes += fmt.Sprintf("- No route was found for Playwright MCP in %s: %s.\n", task.Name, theirs[at].Cannot)
		}
	}
	header, sums, ratios := []string{"Task"}, []string{"**The tasks that both did**"}, []string{"Pillion costs"}
	for at, m := range measures {
		ratio := oursInAll[at] / theirsInAll[at]
		header = append(header, m.title)
		sums = append(sums, whole(oursInAll[at])+" / "+whole(theirsInAll[at]))
		ratios = append(ratios, fmt.Sprintf("%.2f×, for at most %.2f×: %s", ratio, m.target, results.Verdict(ratio <= m.target)))
	}
	if len(theirs) == 0 {
		return results.Table(header, rows) + "\n" + tally("Pillion", ours)
	}
	return results.Table(header, append(rows, sums, ratios)) + "\n" + tally("Pillion", ours) + tally("Playwright MCP", theirs) + notes + "\n"
}

func tally(tool string, all []apps.Result) string {
	var tried, passed, falseSuccesses int
	for _, result := range all {
		if result.Cannot != "" {
			continue
		}
		if tried++; result.Failure == "" {
			passed++
		} else if result.FalseSuccess {
			falseSuccesses++
		}
	}
	return fmt.Sprintf("- %s passed %d of %d runs. False successes: %d.\n", tool, passed, tried, falseSuccesses)
}
