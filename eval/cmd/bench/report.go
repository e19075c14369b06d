package main

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"pillion/eval/internal/results"
)

// Besides a contestant's name, a target may be set against these.
const (
	bestPeer = "the best peer"
	theDelay = "the delay"
)

var peerNames = []string{playwrightName, devtoolsName, agentBrowserName}

// target is met when Pillion's median is at most limit times that of against.
type target struct {
	against string
	limit   float64
}

type row struct {
	title   string
	inBytes bool
	targets []target
	samples map[string][]sample
	// failed are the contestants that gave an error or a wrong result.
	failed []string
}

func milliseconds(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }

// cost is a quantile of a contestant's bytes or milliseconds, or NaN if it did not run.
func (r row) cost(name string, q float64, inBytes bool) float64 {
	var values []float64
	for _, s := range r.samples[name] {
		if inBytes {
			values = append(values, float64(s.bytes))
		} else {
			values = append(values, milliseconds(s.took))
		}
	}
	if values == nil {
		return math.NaN()
	}
	return results.Quantile(values, q)
}

func (r row) median(name string) float64 {
	switch name {
	case theDelay:
		return milliseconds(fetchDelay)
	case bestPeer:
		var medians []float64
		for _, peer := range peerNames {
			medians = append(medians, r.median(peer))
		}
		if medians = slices.DeleteFunc(medians, math.IsNaN); len(medians) > 0 {
			return slices.Min(medians)
		}
	}
	return r.cost(name, 0.5, r.inBytes)
}

// paired gives the median and the quartiles of Pillion's time over another's in the same run.
func (r row) paired(name string) string {
	var ratios []float64
	for i, ours := range r.samples[pillionName] {
		ratios = append(ratios, float64(ours.took)/float64(r.samples[name][i].took))
	}
	return fmt.Sprintf("%.2f× (%.2f to %.2f)", results.Quantile(ratios, 0.5), results.Quantile(ratios, 0.25), results.Quantile(ratios, 0.75))
}

func tables(rows []row, names []string, figures []figure) string {
	var times, sizes, ratios, footprint [][]string
	// A reply from raw CDP is not for a model.
	talkers := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return name == rawName })
	for _, r := range rows {
		cells := func(names []string, cell func(name string) string) []string {
			line := []string{r.title}
			for _, name := range names {
				switch {
				case slices.Contains(r.failed, name):
					line = append(line, "failed")
				case r.samples[name] == nil:
					line = append(line, "")
				default:
					line = append(line, cell(name))
				}
			}
			return line
		}
		times = append(times, cells(names, func(name string) string {
			return fmt.Sprintf("%s (%s)", results.Number(r.cost(name, 0.5, false)), results.Number(r.cost(name, 0.9, false)))
		}))
		sizes = append(sizes, cells(talkers, func(name string) string { return strings.TrimSuffix(results.Number(r.cost(name, 0.5, true)), ".0") }))
		for _, t := range r.targets {
			if ratio := r.median(pillionName) / r.median(t.against); !math.IsNaN(ratio) {
				ratios = append(ratios, []string{r.label(), t.against, fmt.Sprintf("%.3g×", ratio), fmt.Sprintf("at most %.3g×: %s", t.limit, results.Verdict(ratio <= t.limit))})
			}
		}
		for _, name := range names {
			if isVariant(name) && r.samples[name] != nil && r.samples[pillionName] != nil {
				ratios = append(ratios, []string{r.title, name, r.paired(name), ""})
			}
		}
	}
	for _, f := range figures {
		footprint = append(footprint, []string{f.what, f.value, f.target})
	}
	var text strings.Builder
	for _, section := range []struct {
		title  string
		header []string
		rows   [][]string
	}{
		{"Milliseconds: median (90th percentile)", append([]string{"Work"}, names...), times},
		{"Bytes of text in the replies", append([]string{"Work"}, talkers...), sizes},
		{"Ratios", []string{"Work", "Against", "Pillion costs", "Target"}, ratios},
		{"Memory and scale", []string{"What", "Measured", "Target"}, footprint},
	} {
		if section.rows != nil {
			fmt.Fprintf(&text, "## %s\n\n%s\n", section.title, results.Table(section.header, section.rows))
		}
	}
	return text.String()
}

func (r row) label() string {
	if r.inBytes {
		return r.title + ", bytes"
	}
	return r.title
}
