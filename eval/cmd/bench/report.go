package main

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"pillion/eval/internal/results"
)

var peerNames = []string{playwrightName, devtoolsName, agentBrowserName}

type row struct {
	title   string
	inBytes bool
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

// againstBestPeer names the peer with the lowest median, and gives Pillion's median over that one.
func (r row) againstBestPeer(inBytes bool) (peer string, ratio float64) {
	for _, name := range peerNames {
		if next := r.cost(pillionName, 0.5, inBytes) / r.cost(name, 0.5, inBytes); next > ratio {
			peer, ratio = name, next
		}
	}
	return peer, ratio
}

func (r row) median(name string) float64 { return r.cost(name, 0.5, r.inBytes) }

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
		compare := func(title string, inBytes bool) {
			if peer, ratio := r.againstBestPeer(inBytes); peer != "" {
				ratios = append(ratios, []string{title, peer, fmt.Sprintf("%.2f×", ratio)})
			}
		}
		if compare(r.title, false); r.inBytes {
			compare(r.title+", bytes", true)
		}
		for _, name := range names {
			if isVariant(name) && r.samples[name] != nil && r.samples[pillionName] != nil {
				ratios = append(ratios, []string{r.title, name, r.paired(name)})
			}
		}
	}
	for _, f := range figures {
		footprint = append(footprint, []string{f.what, f.value})
	}
	var text strings.Builder
	for _, section := range []struct {
		title  string
		header []string
		rows   [][]string
	}{
		{"Milliseconds: median (90th percentile)", append([]string{"Work"}, names...), times},
		{"Bytes of text in the replies", append([]string{"Work"}, talkers...), sizes},
		{"Against the best peer", []string{"Work", "Against", "Pillion costs"}, ratios},
		{"Memory and scale", []string{"What", "Measured"}, footprint},
	} {
		if section.rows != nil {
			fmt.Fprintf(&text, "## %s\n\n%s\n", section.title, results.Table(section.header, section.rows))
		}
	}
	return text.String()
}
