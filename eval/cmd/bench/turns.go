package main

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"pillion/eval/internal/rig"
)

// interleave does each of the chosen works once a run, so that a slow minute of the machine's falls on no row alone.
// The contestants take turns, with another going first in each run, so that all meet the same machine.
func interleave(script *rig.Script, works []work, contestants []*contestant) (rows []row) {
	var tallies []tally
	for _, w := range works {
		if chosen(rowsFlag, w.name) {
			fmt.Fprintln(os.Stderr, "Measuring", w.name)
			tallies = append(tallies, newTally(w))
		}
	}
	for run := 0; run <= *runs; run++ {
		for _, t := range tallies {
			for turn := range contestants {
				t.take(script, contestants[(run+turn)%len(contestants)], run > 0)
			}
		}
	}
	for _, t := range tallies {
		rows = append(rows, t.rows...)
	}
	return rows
}

// tally collects one work's samples.
type tally struct{ work }

func newTally(w work) tally {
	w.rows = slices.Clone(w.rows)
	for i := range w.rows {
		w.rows[i].samples = map[string][]sample{}
	}
	return tally{w}
}

// take gives a contestant its turn. One that fails is left out of the work. That fails the run, unless it is a peer.
func (t tally) take(script *rig.Script, c *contestant, counts bool) {
	if slices.Contains(t.rows[0].failed, c.name) {
		return
	}
	var samples []sample
	attempt := &rig.Script{Log: script.Log}
	attempt.Do(func() {
		c.rig.Use(attempt)
		samples = t.do(c)
	})
	attempt.Close()
	failures := attempt.Failures()
	if failures != nil {
		report := fmt.Sprintf("%s, %s: %s", t.name, c.name, strings.Join(failures, "\n"))
		if slices.Contains(peerNames, c.name) {
			fmt.Fprintln(os.Stderr, report)
		} else {
			script.Errorf("%s", report)
		}
	}
	for i, r := range t.rows {
		if failures != nil {
			delete(r.samples, c.name)
			t.rows[i].failed = append(r.failed, c.name)
		} else if samples != nil && counts {
			r.samples[c.name] = append(r.samples[c.name], samples[i])
			script.Logf("%s, %s: %v, %d bytes", r.title, c.name, samples[i].took, samples[i].bytes)
		}
	}
}
