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
		medians := []float64{r.median(playwrightName), r.median(devtoolsName), r.median(agentBrowserName)}
		if medians = slices.DeleteFunc(medians, math.IsNaN); len(medians) > 0 {
			return slices.Min(medians)
		}
	}
	return r.cost(name, 0.5, r.inBytes)
}

func tables(rows []row, names []string, figures []figure) string {
	var times, sizes, ratios, footprint [][]string
	// A reply from raw CDP is not for a model.
	talkers := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return name == rawName })
	for _, r := range rows {
		cells := func(names []string, cell func(name string) string) []string {
			line := []string{r.title}
			for _, name := range names {
				if r.samples[name] == nil {
					line = append(line, "")
				} else {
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
			if ratio := r.median(pillionName) / r.median(name); isVariant(name) && !math.IsNaN(ratio) {
				ratios = append(ratios, []string{r.label(), name, fmt.Sprintf("%.3g×", ratio), ""})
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
