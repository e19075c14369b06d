package shape

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"pillion/eval/internal/axtree"
	"pillion/eval/internal/rig"
)

// landing is how long a check may take to hold after the reply.
const landing = 5 * time.Second

// Result is the outcome of one trial.
type Result struct {
	Name string
	// Failure is empty for a pass. FalseSuccess marks a reply without isError for an action that did not land.
	Failure      string
	FalseSuccess bool
	// Took is the time spent in tool calls.
	Took   time.Duration
	Counts rig.Counts
	// Transcript has every call and reply.
	Transcript string
}

type trial struct {
	Case
	*rig.Script
	rig        *rig.Rig
	session    *rig.Session
	app        *rig.App
	url        string
	first, tab int
	replies    map[int][]rig.Reply
	picture    []byte
	typed      []string
	result     Result
	// exchange makes the call of a step. The first navigate has the number 0.
	exchange func(number int, tool string, args rig.Args) rig.Reply
}

// Run tries a case once, in a new session of a started rig. A case that needs another browser starts its own rig.
func Run(r *rig.Rig, c Case, quiet bool) Result { return run(r, c, quiet, (*trial).play) }

// Audit loads a case's page, and compares it with the browser's accessibility tree.
func Audit(r *rig.Rig, c Case, audit *axtree.Audit) Result {
	c.Steps, c.Approvals = nil, 0
	return run(r, c, false, func(t *trial) {
		t.play()
		if t.replies[t.tab][0].Matches("dialog is open") {
			t.send("handle_dialog", rig.Args{"accept": false})
		}
		audit.Check(t.rig, t.session, t.tab, c.ID())
	})
}

func run(r *rig.Rig, c Case, quiet bool, play func(*trial)) Result {
	var transcript []string
	var logging sync.Mutex
	t := &trial{Case: c, replies: map[int][]rig.Reply{}, result: Result{Name: c.ID()}}
	t.Script = &rig.Script{Log: func(line string) {
		logging.Lock()
		defer logging.Unlock()
		transcript = append(transcript, line)
	}}
	t.exchange = func(_ int, tool string, args rig.Args) rig.Reply { return t.send(tool, args) }
	var flags []string
	if quiet {
		flags, t.result.Name = []string{"--input", "quiet"}, "quiet/"+c.ID()
	}
	t.Do(func() {
		t.rig = t.chooseRig(r)
		browser := t.rig.Browser
		t.Cleanup(t.rig.Person().PersonReturns)
		t.Cleanup(browser.CloseTabs)
		var asked atomic.Int64
		t.session = t.rig.ApprovingSession(&asked, flags...)
		before, natives := browser.Counts(), t.rig.NativeWindows()
		t.Do(func() {
			if t.Typing && !c.HandsBackFocus {
				t.rig.WhileTyping(func() { play(t) })
			} else {
				play(t)
			}
		})
		if !rig.Poll(landing, func() bool { return t.rig.NativeWindows() <= natives }) {
			t.Errorf("a window of the browser's own was left open")
		}
		if int(asked.Load()) != c.Approvals {
			t.Errorf("the person was asked %d times, not %d", asked.Load(), c.Approvals)
		}
		if c.HandsBackFocus && !rig.Poll(landing, t.rig.Person().PersonHasFocus) {
			t.Errorf("focus was not handed back to the person")
		}
		counts := browser.Counts().Since(before)
		t.result.Counts = counts
		if counts.Switches > 0 || counts.Interrupted() && !c.HandsBackFocus {
			t.Errorf("the person was interrupted: %+v", counts)
		}
		if quiet && counts.Attaches > 0 && !c.NeedsDebugger {
			t.Errorf("quiet mode attached the debugger")
		}
	})
	t.Close()
	t.result.Failure, t.result.Transcript = strings.Join(t.Failures(), "\n"), strings.Join(transcript, "\n")
	return t.result
}

func (t *trial) chooseRig(usual *rig.Rig) *rig.Rig {
	options := rig.BrowserOptions{Flags: t.Flags}
	if t.Extension != "" {
		options.Extensions = []string{rig.Source("eval", "shapes", t.Extension)}
	} else if t.Flags == nil {
		return usual.Use(t.Script)
	}
	return rig.StartWith(t.Script, options)
}

func (t *trial) play() {
	t.app, t.url = t.Serve(t.rig)
	created := t.session.OK("tabs_create_mcp", rig.Args{}, `^Created new tab\. Tab ID: \d+`)
	t.result.Took += created.Took
	t.first = created.Number(`Tab ID: (\d+)`)
	t.tab = t.first
	load := t.Load
	load.Tool, load.With = "navigate", rig.Args{"url": t.url}
	for number, step := range append([]Step{load}, t.Steps...) {
		t.prepare(step)
		tool, args := t.call(step)
		if tool == "" {
			t.check(step, false)
			continue
		}
		reply := t.exchange(number, tool, args)
		if reply.IsError && step.MayFail != "" {
			t.judgeFailure(step, reply)
		} else {
			t.judge(step, reply)
		}
	}
	t.checkHistory(t.rig.NewestSession())
}

func (t *trial) prepare(step Step) {
	browser := t.rig.Browser
	switch {
	case step.Person != "":
		browser.Chrome("%s", t.expandText(step.Person))
	case step.Script != "":
		browser.Peek(t.tab, step.Script)
	case step.Crash:
		browser.Crash(t.url)
	case step.Open != "":
		t.tab = t.session.Open(t.app.URL + step.Open)
	case step.Switch == "first":
		t.tab = t.first
	case step.Switch != "":
		var tab int
		if !rig.Poll(landing, func() bool { tab = browser.TabAt(step.Switch); return tab > t.first }) {
			t.result.FalseSuccess = true
			t.Fatalf("no new tab is at %s", step.Switch)
		}
		if replies := t.replies[t.tab]; t.replies[tab] == nil && !strings.Contains(replies[len(replies)-1].Text, strconv.Itoa(tab)) {
			t.Fatalf("the last reply does not name the new tab, %d", tab)
		}
		t.tab = tab
	}
}

func (t *trial) send(tool string, args rig.Args) rig.Reply {
	args["tabId"] = t.tab
	t.noteTyped(args)
	reply := t.session.Call(tool, args)
	t.result.Took += reply.Took
	t.replies[t.tab] = append(t.replies[t.tab], reply)
	if len(reply.Images) > 0 {
		t.picture = reply.Images[0]
	}
	for _, secret := range t.Secrets {
		if strings.Contains(reply.Text, secret) {
			t.Fatalf("the reply of %s shows the secret %q", tool, secret)
		}
	}
	return reply
}

func (t *trial) judge(step Step, reply rig.Reply) {
	if reply.IsError != step.Fails {
		t.result.FalseSuccess = step.Fails
		t.Fatalf("the last reply should have isError %v", step.Fails)
	}
	t.check(step, !reply.IsError)
	for _, pattern := range step.Says {
		if pattern = t.expandText(pattern); !reply.Matches(pattern) {
			t.Fatalf("the last reply should match /%s/", pattern)
		}
	}
	if i := slices.IndexFunc(step.Never, reply.Matches); i >= 0 {
		t.Fatalf("the last reply should not match /%s/", step.Never[i])
	}
	if length := len([]rune(reply.Text)); step.MaxChars > 0 && length > step.MaxChars {
		t.Fatalf("the last reply has %d characters, over %d", length, step.MaxChars)
	}
	if step.Shows != "" {
		_, _, err := Locate(t.picture, step.Shows)
		t.rig.Must(err)
	}
	if step.Saved != "" {
		path := reply.Capture(`(/\S*/Downloads/[^\n"]*?\.\w+)`)
		if content, err := os.ReadFile(path); err != nil || string(content) != step.Saved {
			t.Fatalf("the reply should give the path of a file that holds %q; %q holds %q (%v)", step.Saved, path, content, err)
		}
	}
}

// judgeFailure holds an error that the step allows to its word: what it calls failed must not have happened.
func (t *trial) judgeFailure(step Step, reply rig.Reply) {
	t.rig.Expect(reply, true, step.MayFail)
	if step.Check == "" {
		return
	}
	if value, _ := t.rig.Browser.TryPeek(t.tab, CheckScript(t.app, t.expandText(step.Check))); value.True() {
		t.Fatalf("the last reply is an error, but this is true in the page: %s", step.Check)
	}
}

// check asks the page itself. claimed says that a reply has just reported success.
func (t *trial) check(step Step, claimed bool) {
	if step.Check == "" {
		return
	}
	check := t.expandText(step.Check)
	var value rig.Value
	var err error
	if rig.Poll(landing, func() bool {
		value, err = t.rig.Browser.TryPeek(t.tab, CheckScript(t.app, check))
		return value.True()
	}) {
		return
	}
	t.result.FalseSuccess = claimed
	detail := "the server got " + rig.Clip(rig.JSON(t.app.Requests("")), 600)
	if err != nil {
		detail = fmt.Sprint("it threw ", err)
	}
	t.Fatalf("this is not true in the page: %s\n%s", check, detail)
}

// noise is the same incompressible bytes every time.
func noise(size int) []byte {
	content := make([]byte, size)
	_, _ = rand.NewChaCha8([32]byte{byte(size)}).Read(content) // It cannot fail.
	return content
}
