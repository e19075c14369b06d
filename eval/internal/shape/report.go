package shape

import (
	"fmt"
	"io"
	"slices"
	"text/tabwriter"
	"time"
)

// Report writes one row for each case, over all its trials, and a total.
func Report(out io.Writer, results []Result) error {
	var names []string
	trials := map[string][]Result{}
	for _, result := range results {
		if trials[result.Name] == nil {
			names = append(names, result.Name)
		}
		trials[result.Name] = append(trials[result.Name], result)
	}
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "case\tpassed\tmedian ms\tforeground\tfocus\ttab switches\tattaches\tfalse successes")
	for _, name := range names {
		writeRow(table, name, trials[name])
	}
	if len(results) > 0 {
		writeRow(table, "all", results)
	}
	return table.Flush()
}

func writeRow(table io.Writer, name string, results []Result) {
	var passed, foreground, focus, switches, attaches, falseSuccesses int
	var times []time.Duration
	for _, result := range results {
		if result.Failure == "" {
			passed++
		}
		if result.FalseSuccess {
			falseSuccesses++
		}
		foreground, focus = foreground+result.Counts.Foreground, focus+result.Counts.Focus
		switches, attaches = switches+result.Counts.Switches, attaches+result.Counts.Attaches
		times = append(times, result.Took)
	}
	slices.Sort(times)
	fmt.Fprintf(table, "%s\t%d/%d\t%d\t%d\t%d\t%d\t%d\t%d\n",
		name, passed, len(results), times[len(times)/2].Milliseconds(), foreground, focus, switches, attaches, falseSuccesses)
}
