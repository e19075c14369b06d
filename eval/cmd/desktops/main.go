// Command desktops runs the basic and the focus shapes under several window managers, while the person types.
package main

import (
	"flag"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"pillion/eval/internal/results"
	"pillion/eval/internal/rig"
	"pillion/eval/internal/shape"
)

const header = "| Desktop | The person is in | Making the window | Shapes passed | Real popups that kept the focus |\n|---|---|---|---|---|\n"

func main() {
	managers := flag.String("on", "", "only these window managers, separated by commas")
	only := flag.String("run", "", "only the cases whose name matches this `regexp`")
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
		cases = slices.DeleteFunc(cases, func(c shape.Case) bool { return !c.Typing || !pattern.MatchString(c.ID()) })
		chosen := rig.Managers
		if *managers != "" {
			chosen = strings.Split(*managers, ",")
		}
		table := header
		for _, manager := range chosen {
			for _, elsewhere := range []bool{false, true} {
				desktop := &rig.Script{}
				desktop.Do(func() { table += try(desktop, manager, elsewhere, cases) })
				desktop.Close()
				for _, failure := range desktop.Failures() {
					script.Errorf("%s, elsewhere %t: %s", manager, elsewhere, failure)
				}
			}
		}
		fmt.Print(table)
		if *managers == "" && *only == "" {
			if err := results.Publish("reference/focus.md", "make desktops", table); err != nil {
				script.Fatalf("%v", err)
			}
		}
	})
}

func try(script *rig.Script, manager string, elsewhere bool, cases []shape.Case) (row string) {
	r := rig.New(script)
	r.Manager = manager
	r.Start(rig.BrowserOptions{})
	place := "the browser"
	if elsewhere {
		r.Elsewhere, place = r.Launch(rig.BrowserOptions{Name: "elsewhere", Bare: true}), "another program"
	}
	making := makeWindow(r)
	passed, popups, kept := 0, 0, 0
	for _, c := range cases {
		result := shape.Run(r, c, false)
		if result.Failure == "" {
			passed++
		} else {
			fmt.Printf("=== FAIL %s under %s, in %s\n%s\n!!! %s\n\n", result.Name, manager, place, result.Transcript, result.Failure)
			script.Errorf("%s failed", result.Name)
		}
		if c.HandsBackFocus {
			if popups++; result.Counts.Foreground == 0 {
				kept++
			}
		}
	}
	return fmt.Sprintf("| %s | %s | %s | %d of %d | %d of %d |\n", manager, place, making, passed, len(cases), kept, popups)
}

// makeWindow has Pillion make its window, and says what that did to the focus.
func makeWindow(r *rig.Rig) string {
	kept := "Keeps the focus"
	// Sway is set up as doctor advises.
	if rule := regexp.MustCompile(`no_focus .*\]`).FindString(r.CLI("doctor").Stdout); rule != "" {
		rig.Run(r.Command("swaymsg", rule))
		kept += ", with the rule"
	}
	before := r.Browser.Counts()
	s := r.Session()
	s.Open(r.Site.Page("<button>Press</button>").URL)
	s.Close()
	if r.Browser.Counts().Since(before).Foreground == 0 {
		return kept
	}
	r.T().Errorf("making Pillion's window took the focus")
	r.Person().PersonReturns()
	return "**Takes the focus**"
}
