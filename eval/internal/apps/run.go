package apps

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"maps"
	"slices"
	"strings"
	"time"

	"pillion/eval/internal/axtree"
	"pillion/eval/internal/rig"
)

// landing is how long an app may take to store what a reply has reported.
const landing = 5 * time.Second

// Result is the outcome of one task.
type Result struct {
	Name         string
	Calls, Bytes int
	Took         time.Duration
	// Failure is empty for a pass. FalseSuccess marks a task whose calls all succeeded, and which did not land.
	Failure      string
	FalseSuccess bool
	Transcript   string
	// acted has the replies of its act calls.
	acted []string
}

// Checks are made besides each task's own.
type Checks struct {
	// Audit compares each page that the session meets with the accessibility tree. The tasks that have an Again are replayed too.
	Audit *axtree.Audit
	// News looks for late news after each action.
	News bool
	// Typing holds the results of an earlier run. Where that filled a text field, this one sends real keys and Tab.
	Typing []Result
}

type trial struct {
	*rig.Script
	rig     *rig.Rig
	app     App
	session *rig.Session
	Checks
	// replies are all that the session has been told, oldest first.
	replies []string
	result  Result
}

// call counts a call, which must succeed.
func (t *trial) call(tool string, args rig.Args) rig.Reply {
	reply := t.session.OK(tool, args)
	t.result.Calls++
	t.result.Bytes += len(reply.Text)
	t.result.Took += reply.Took
	t.replies = append(t.replies, reply.Text)
	return reply
}

// Run starts a new copy of an app, signs in, and does its tasks with the compact tools.
func Run(r *rig.Rig, name string, checks Checks) (results []Result) {
	plan, err := Load(name)
	r.Must(err)
	var picture bytes.Buffer
	r.Must(png.Encode(&picture, image.NewGray(image.Rect(0, 0, 64, 64))))
	r.File("project/leaf.png", picture.Bytes())
	r.File("project/notes.txt", []byte("Steps to repeat it\n"))
	tools := "compact"
	if checks.Audit != nil {
		tools = "all" // The audit needs read_page.
	}
	t := &trial{rig: r, session: r.Session("--tools", tools), app: Start(r, name), Checks: checks}
	signIn := t.run(name+"/sign in", func() {
		for _, call := range plan.SignIn {
			t.perform(call)
		}
	})
	if signIn.Failure != "" {
		return []Result{signIn}
	}
	replays := map[int]func(){}
	for i, task := range plan.Tasks {
		results = append(results, t.run(name+"/"+task.Name, func() {
			if task.Again == nil || checks.Audit == nil {
				t.do(task)
			} else {
				replays[i] = t.record(fmt.Sprint("task-", i), task, func() { t.do(task) })
			}
		}))
	}
	for _, i := range slices.Sorted(maps.Keys(replays)) {
		results = append(results, t.run(name+"/"+plan.Tasks[i].Name+", again", replays[i]))
	}
	return results
}

func (t *trial) run(name string, body func()) Result {
	var transcript []string
	t.Script, t.result = &rig.Script{Log: func(line string) { transcript = append(transcript, line) }}, Result{Name: name}
	t.Do(func() {
		t.rig.Use(t.Script)
		body()
	})
	t.Close()
	t.result.Failure, t.result.Transcript = strings.Join(t.Failures(), "\n"), strings.Join(transcript, "\n")
	return t.result
}

func (t *trial) do(task Task) {
	var answer string
	isDone := func() bool { answer = t.app.Ask(task.Ask); return task.Has.MatchString(answer) }
	if isDone() {
		t.Fatalf("its check holds before the task has begun")
	}
	for _, call := range task.Calls {
		t.perform(call)
	}
	if !rig.Poll(landing, isDone) {
		t.result.FalseSuccess = true
		t.Fatalf("every call succeeded, but the app's answer does not match /%s/:\n%s", task.Has, rig.Clip(answer, 1500))
	}
}
