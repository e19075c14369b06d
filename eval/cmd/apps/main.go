// Command apps does multi-step tasks in real web apps, and checks each in the app's own state.
package main

import (
	"flag"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"pillion/eval/internal/apps"
	"pillion/eval/internal/axtree"
	"pillion/eval/internal/rig"
)

var (
	only    = flag.String("run", "", "only the apps whose name matches this `regexp`")
	trials  = flag.Int("trials", 1, "how often to do each task")
	audit   = flag.Bool("audit", false, "do the tasks once more, compare each page with the accessibility tree, and replay some as shortcuts")
	cross   = flag.Bool("cross", false, "look for late news after each action, and do the tasks once more with real keys for their fills")
	verbose = flag.Bool("v", false, "show the calls and replies of passing tasks too")
)

func main() {
	flag.Parse()
	rig.Program(func(script *rig.Script) {
		pattern, err := regexp.Compile(*only)
		names := slices.DeleteFunc(apps.Names(), func(name string) bool { return err != nil || !pattern.MatchString(name) })
		if len(names) == 0 {
			script.Fatalf("No app matches %q. The apps are %v.", *only, apps.Names())
		}
		var measured []apps.Result
		for range *trials {
			for _, name := range names {
				measured = append(measured, run(script, name, apps.Checks{News: *cross})...)
			}
		}
		checked := slices.Clone(measured)
		if *cross {
			for _, name := range names {
				checked = append(checked, run(script, name, apps.Checks{Typing: measured})...)
			}
		}
		if *audit {
			found := axtree.NewAudit(script)
			for _, name := range names {
				checked = append(checked, run(script, name, apps.Checks{Audit: found})...)
			}
			found.Report(script)
		}
		for _, result := range checked {
			if result.Failure != "" {
				script.Errorf("%s failed.", result.Name)
			} else if strings.HasSuffix(result.Name, ", again") {
				fmt.Printf("Replayed %s, in %d ms.\n", result.Name, result.Took.Milliseconds())
			}
		}
		fmt.Print(report(measured))
	})
}

// run does an app's tasks in a browser of their own.
func run(script *rig.Script, name string, checks apps.Checks) (done []apps.Result) {
	own := &rig.Script{}
	script.Cleanup(own.Close)
	own.Do(func() { done = apps.Run(rig.Start(own), name, checks) })
	own.Close()
	for _, failure := range own.Failures() {
		script.Errorf("%s: %s", name, failure)
	}
	for _, result := range done {
		if result.Failure != "" {
			fmt.Printf("=== FAIL %s\n%s\n!!! %s: %s\n\n", result.Name, result.Transcript, result.Name, result.Failure)
		} else if *verbose {
			fmt.Printf("=== pass %s\n%s\n\n", result.Name, result.Transcript)
		}
	}
	return done
}
