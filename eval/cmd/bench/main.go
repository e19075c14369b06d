// Command bench measures Pillion, its peers and raw CDP side by side.
package main

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"pillion/eval/internal/results"
	"pillion/eval/internal/rig"
)

type entrant struct {
	key, name string
	start     func(rig.TB) *contestant
}

var entrants = []entrant{
	{"pillion", pillionName, startPillion},
	{"playwright", playwrightName, startPlaywright},
	{"devtools", devtoolsName, startDevtools},
	{"agent-browser", agentBrowserName, startAgentBrowser},
	{"raw", rawName, startRaw},
}

// publishedRuns is the fewest runs that may be written to the docs.
const publishedRuns = 15

var (
	rowsFlag = flag.String("rows", "", "only these, with commas: start eval navigate read click form screenshot table fetch shapes task scale scripts memory")
	onlyFlag = flag.String("only", "", "only these, with commas: pillion playwright devtools agent-browser raw")
	runs     = flag.Int("runs", publishedRuns, "measured runs of each row, after one to warm up")
	beside   = flag.String("beside", "", "other Pillions to compare with, with commas: unrecorded (the history off), or a folder of built programs")
	verbose  = flag.Bool("v", false, "print every sample")
)

func chosen(list *string, name string) bool {
	return *list == "" || strings.Contains(","+*list+",", ","+name+",")
}

func main() {
	flag.Parse()
	rig.Program(bench)
}

func bench(script *rig.Script) {
	var contestants []*contestant
	var names []string
	for _, entrant := range append(slices.Clone(entrants), variants(*beside)...) {
		if entrant.key == "" || chosen(onlyFlag, entrant.key) {
			c := entrant.start(script)
			c.name = entrant.name
			contestants, names = append(contestants, c), append(names, c.name)
		}
	}
	if contestants == nil || *runs < 1 {
		script.Fatalf("Nothing to run. See -help.")
	}
	if *verbose {
		script.Log = func(line string) { fmt.Fprintln(os.Stderr, line) }
	}
	rows := interleave(script, quickWorks, contestants)
	for _, w := range longWorks {
		rows = append(rows, interleave(script, []work{w}, contestants)...)
	}
	var figures []figure
	if first := contestants[0]; first.name == pillionName {
		if chosen(rowsFlag, "memory") {
			fmt.Fprintln(os.Stderr, "Measuring memory")
			script.Do(func() { figures = append(memory(first), attachedCost(first)) })
			for _, c := range contestants {
				if isVariant(c.name) {
					script.Do(func() { figures = append(figures, labelled(c.name, memory(c))...) })
				}
			}
		}
		if chosen(rowsFlag, "scale") {
			fmt.Fprintln(os.Stderr, "Measuring scale")
			script.Do(func() { figures = append(figures, scale(first, (*runs+2)/3)...) })
		}
		if chosen(rowsFlag, "scripts") {
			fmt.Fprintln(os.Stderr, "Measuring scripts")
			script.Do(func() { figures = append(figures, scripts(first, (*runs+4)/5)...) })
		}
	}
	if rows == nil && figures == nil {
		script.Fatalf("No row was measured. See -help.")
	}
	report := fmt.Sprintf("Runs of each row: %d. Machine: %s.\n\n%s", *runs, machine(), tables(rows, names, figures))
	fmt.Print("\n", report)
	if *rowsFlag == "" && *onlyFlag == "" && *beside == "" && *runs >= publishedRuns && len(script.Failures()) == 0 {
		contestants[0].rig.Must(publish(report, chart(rows, names)))
		fmt.Println("Wrote docs/contributing/performance.md and docs/contributing/performance.svg.")
	}
}

func machine() string {
	description := fmt.Sprintf("%d cores", runtime.NumCPU())
	info, _ := os.ReadFile("/proc/cpuinfo")
	if model := regexp.MustCompile(`model name\s*: (.*)`).FindSubmatch(info); model != nil {
		description += " of " + string(model[1])
	}
	if program, err := rig.Chromium(); err == nil {
		description += ", " + strings.TrimSpace(rig.Run(exec.Command(program, "--version")).Stdout)
	}
	return description
}

func publish(report, svg string) error {
	if err := os.WriteFile(rig.Source("docs", "contributing", "performance.svg"), []byte(svg), 0o644); err != nil {
		return err
	}
	const picture = "![Median cost of each piece of work; shorter is better](performance.svg)\n\n"
	return results.Publish("contributing/performance.md", "make bench", picture+report)
}
