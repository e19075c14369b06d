//go:build long

package ui

import (
	"bytes"
	"fmt"
	"os"
	"regexp"
	"testing"
	"time"

	"pillion/eval/internal/rig"
)

// BenchmarkALargeHistory opens History on 100,000 steps of one session, which is the worst case, and on none.
func BenchmarkALargeHistory(b *testing.B) {
	r := rig.Start(b)
	page := r.Site.App(expensesApp).URL
	r.MustCLI("call", "act", rig.JSON(rig.Args{"actions": []rig.Args{{"go": page}, {"click": "File expense"}}}))
	line := r.History("call-cli")[1].Whole + "\n"
	window := openSettings(r, r.Browser, "general")
	measure := func(name string) {
		window.click("General")
		began := time.Now()
		window.click("History")
		window.shows("Clicked “File expense”")
		b.ReportMetric(float64(time.Since(began).Milliseconds()), "ms/"+name)
		time.Sleep(7 * time.Second) // The view goes on reading.
		status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", r.Pids(rig.Tray)[0]))
		r.Must(err)
		b.ReportMetric(float64(rig.Value(regexp.MustCompile(`VmRSS:\s*(\d+)`).FindSubmatch(status)[1]).Int())/1000, "trayMB/"+name)
	}
	measure("two-steps")
	for file := range 100 {
		r.File(fmt.Sprintf(".pillion/history/%sT000000.%06d.jsonl", time.Now().UTC().Format(time.DateOnly), file), bytes.Repeat([]byte(line), 1000))
	}
	measure("100000-steps")
}
