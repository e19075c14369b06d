package main

import (
	"fmt"
	"io"
	"pillion/eval/internal/apps"
	"pillion/eval/internal/rig"
)

func printTasks(w io.Writer, ours, theirs []apps.Result) {
	for _, r := range append(ours, theirs...) {
		fmt.Fprintf(w, "### %s %d %d %v %v\n", r.Name, r.Calls, r.Bytes, r.Took, r.Failure == "")
	}
}

func publish(t rig.TB, ours, theirs []apps.Result) {}
