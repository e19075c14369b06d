package apps

import (
	"cmp"
	"fmt"
	"time"

	"pillion/eval/internal/rig"
)

// record saves the steps of some work as a shortcut, and returns its replay.
func (t *trial) record(name string, task Task, work func()) (replay func()) {
	session := t.rig.NewestSession()
	lastStep := func() (last int) {
		for _, entry := range t.rig.History(session) {
			last = max(last, entry.Step)
		}
		return last
	}
	first := lastStep() + 1
	work()
	saved := t.rig.MustCLI("shortcut", "save", name, "--session", session, "--steps", fmt.Sprint(first, "-", lastStep()))
	return func() {
		var answer string
		isDone := func() bool {
			answer = t.app.Ask(cmp.Or(task.Again.Ask, task.Ask))
			return task.Again.Has.MatchString(answer)
		}
		if t.Logf("%s", saved); isDone() {
			t.Fatalf("its check holds before the replay has begun")
		}
		command := []string{"shortcut", "run", name}
		for parameter, value := range task.Again.Set {
			command = append(command, "--set", parameter+"="+value)
		}
		began := time.Now()
		t.rig.MustCLI(command...)
		if t.result.Took = time.Since(began); !rig.Poll(landing, isDone) {
			t.result.FalseSuccess = true
			t.Fatalf("the replay succeeded, but the app's answer does not match /%s/:\n%s", task.Again.Has, rig.Clip(answer, 1500))
		}
	}
}
