// Command apps does multi-step tasks in real web apps, and checks each in the app's own state.
package main

import (
	"flag"
	"fmt"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"pillion/eval/internal/apps"
	"pillion/eval/internal/axtree"
	"pillion/eval/internal/results"
	"pillion/eval/internal/rig"
)

var (
	only    = flag.String("run", "", "only the apps whose name matches this `regexp`")
	trials  = flag.Int("trials", 1, "how often to do each task")
	audit   = flag.Bool("audit", false, "do the tasks once more, compare each page with the accessibility tree, and replay some as shortcuts")
	peer    = flag.Bool("peer", false, "do the tasks with Playwright MCP too; three runs of all apps are written to docs/contributing/performance.md")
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
		var ours, theirs []apps.Result
		for range *trials {
			for _, name := range names {
				ours = append(ours, run(script, name, withPillion("compact", nil))...)
				if *peer {
					theirs = append(theirs, run(script, name, withPlaywright)...)
				}
			}
		}
		checked := slices.Clone(ours)
		if *audit {
			found := axtree.NewAudit(script)
			for _, name := range names {
				checked = append(checked, run(script, name, withPillion("all", found))...)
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
		figures := report(ours, theirs)
		fmt.Print(figures)
		if *peer && *only == "" && *trials >= 3 && len(script.Failures()) == 0 {
			if err := results.Publish("contributing/performance.md", "make apps", figures); err != nil {
				script.Errorf("%v", err)
			}
		}
	})
}

// A contestant starts a browser, and connects a tool to it.
type contestant func(rig.TB) (*rig.Rig, *rig.Session, apps.Driver)

func withPillion(tools string, audit *axtree.Audit) contestant {
	return func(t rig.TB) (*rig.Rig, *rig.Session, apps.Driver) {
		r := rig.Start(t)
		return r, r.Session("--tools", tools), apps.Pillion{Audit: audit, Replays: audit != nil}
	}
}

func withPlaywright(t rig.TB) (*rig.Rig, *rig.Session, apps.Driver) {
	r := rig.New(t)
	r.Browser = r.Launch(rig.BrowserOptions{Bare: true})
	modules, err := rig.NodeModules("eval/peers")
	r.Must(err)
	node, err := exec.LookPath("node")
	r.Must(err)
	// It would otherwise write a snapshot to a file after each step, which takes time and which no task reads.
	server := r.Command(node, filepath.Join(modules, ".bin", "playwright-mcp"), "--cdp-endpoint", r.Browser.Endpoint, "--codegen", "none", "--snapshot-mode", "none")
	return r, r.Connect(server, rig.OldProtocol, nil), &apps.Playwright{}
}

// run gives an app and a browser of their own to one contestant.
func run(script *rig.Script, name string, start contestant) (done []apps.Result) {
	own := &rig.Script{}
	script.Cleanup(own.Close)
	own.Do(func() {
		r, session, driver := start(own)
		done = apps.Run(r, session, driver, name)
	})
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
