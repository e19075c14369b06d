//go:build clients

package clients

import (
	"flag"
	"testing"

	"pillion/eval/internal/results"
	"pillion/eval/internal/rig"
)

// checks run in order, and each gives its cell of the table.
var checks = []struct {
	name, title string
	run         func(*world) string
}{
	{"connect", "`connect`; with no allow rule, a headless run", connect},
	{"task", "A task with a screenshot", task},
	{"tools", "Finding the tools", findTools},
	{"long", "A long page arrives whole", longPage},
	{"shell", "`pillion call` from its shell", callFromShell},
	{"subagents", "Two subagents at once", twoSubagents},
	{"resume", "A resumed conversation's tabs", resume},
	{"conversations", "Two conversations in one folder", twoConversations},
	{"approval", "An approval", approval},
	{"cancel", "Esc during a call", cancel},
	{"prompt", "A shortcut as a slash command", slashCommand},
}

func TestClients(t *testing.T) {
	header, rows := []string{""}, make([][]string, len(checks))
	for i, check := range checks {
		rows[i] = append([]string{check.title}, make([]string, len(all))...)
	}
	t.Cleanup(func() {
		if !t.Failed() && flag.Lookup("test.run").Value.String() == "" {
			if err := results.Publish("reference/clients.md", "make clients", results.Table(header, rows)); err != nil {
				t.Error(err)
			}
		}
	})
	for column, c := range all {
		header = append(header, c.title)
		t.Run(c.id, func(t *testing.T) {
			t.Parallel()
			w := newWorld(t, c)
			header[column+1] += " " + rig.Reply{Text: w.run("--version")}.Capture(`(\d+\.\d+\.\d+)`)
			w.MustCLI("connect", c.id, "--allow")
			for i, check := range checks {
				t.Run(check.name, func(t *testing.T) {
					w.Use(t)
					t.Cleanup(w.Browser.CloseTabs)
					rows[i][column+1] = check.run(w)
				})
			}
		})
	}
}
