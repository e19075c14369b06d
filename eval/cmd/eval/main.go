// Command eval runs the page shapes against a real browser, and prints a report.
package main

import (
	"flag"
	"fmt"
	"os"
	"regexp"
	"runtime"
	"slices"

	"pillion/eval/internal/axtree"
	"pillion/eval/internal/rig"
	"pillion/eval/internal/shape"
)

func main() {
	only := flag.String("run", "", "only the cases whose name matches this `regexp`, such as basic/form, hard or quiet/")
	trials := flag.Int("trials", 1, "how often to run each case")
	verbose := flag.Bool("v", false, "show the calls and replies of passing trials too")
	audit := flag.Bool("audit", false, "instead, compare each case's page with the accessibility tree")
	cross := flag.Bool("cross", false, "instead, look for late news after each action, and compare each fill with real keys")
	load := flag.Bool("load", false, "keep every core busy meanwhile")
	flag.Parse()
	rig.Program(func(script *rig.Script) {
		pattern, err := regexp.Compile(*only)
		if err != nil {
			script.Fatalf("-run: %v", err)
		}
		cases, err := shape.Load("*")
		if err != nil {
			script.Fatalf("%v", err)
		}
		r := rig.Start(script)
		if *audit {
			auditAll(r, slices.DeleteFunc(cases, func(c shape.Case) bool { return !pattern.MatchString(c.ID()) }))
			return
		}
		if *load {
			for range 2 * runtime.NumCPU() {
				r.Spawn(r.Command("sh", "-c", "while :; do :; done"))
			}
		}
		var results []shape.Result
		failed := 0
		run := func(c shape.Case, quiet bool) {
			for range *trials {
				var result shape.Result
				if *cross {
					result = shape.CrossCheck(r, c)
				} else {
					result = shape.Run(r, c, quiet)
				}
				results = append(results, result)
				if result.Failure != "" {
					failed++
					fmt.Printf("=== FAIL %s\n%s\n!!! %s: %s\n\n", result.Name, result.Transcript, result.Name, result.Failure)
				} else if *verbose {
					fmt.Printf("=== pass %s\n%s\n\n", result.Name, result.Transcript)
				}
			}
		}
		for _, c := range cases {
			if pattern.MatchString(c.ID()) {
				run(c, false)
			}
		}
		for _, c := range cases {
			if c.NotQuiet == "" && !*cross && pattern.MatchString("quiet/"+c.ID()) {
				run(c, true)
			}
		}
		if len(results) == 0 {
			script.Fatalf("No case matches %q with %d trials. The cases are in eval/shapes.", *only, *trials)
		}
		r.Must(shape.Report(os.Stdout, results))
		if failed > 0 {
			script.Errorf("%d of %d trials failed.", failed, len(results))
		}
	})
}

func auditAll(r *rig.Rig, cases []shape.Case) {
	t := r.T()
	found := axtree.NewAudit(t)
	for _, c := range cases {
		if result := shape.Audit(r, c, found); result.Failure != "" {
			t.Errorf("%s: %s", result.Name, result.Failure)
		}
	}
	found.Report(t)
}
