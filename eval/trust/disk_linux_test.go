package trust

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"pillion/eval/internal/rig"
)

// readable checks that every line of the log is JSON, and counts them.
func readable(r *rig.Rig) (lines int) {
	output := r.CLI("log", "--json")
	for line := range strings.Lines(output.Stdout) {
		var entry struct{ Time time.Time }
		r.Must(rig.Value(line).Into(&entry))
		lines++
	}
	if output.Code != 0 {
		r.T().Errorf("pillion log: %+v", output)
	}
	return lines
}

func TestKillingTheTrayLosesNoSavedRule(t *testing.T) {
	r := rig.New(t)
	random := rand.New(rand.NewPCG(6, 0))
	var saved []string
	for batch := range 10 {
		tray := r.StartTray("--headless")
		// The kill comes with the first answers, while the other writes are under way.
		outcomes, killAfter := make(chan string), 1+random.IntN(10)
		for i := range 20 {
			go func() {
				site := fmt.Sprintf("site-%d-%d.test", batch, i)
				if r.CLI("site", "block", site).Code != 0 {
					site = ""
				}
				outcomes <- site
			}()
		}
		for i := range 20 {
			if site := <-outcomes; site != "" {
				saved = append(saved, site)
			}
			if i+1 == killAfter {
				tray.Kill()
			}
		}
	}
	r.StartTray("--headless")
	rules := r.CLI("site", "list").Stdout
	for _, site := range saved {
		if !strings.Contains(rules, " "+site+"\n") {
			t.Errorf("the rule for %s was saved, and then lost", site)
		}
	}
	if lines := readable(r); len(saved) < 10 || lines < len(saved) || r.Status().Paused {
		t.Errorf("%d rules were saved and %d logged; paused: %v", len(saved), lines, r.Status().Paused)
	}
}

// A limit on the size of the tray's files stands in for a full disk: a write stops part of the way, and fails.
func TestAFullDiskLosesNoRuleAndLeavesTheLogReadable(t *testing.T) {
	r := rig.New(t)
	r.StartTray("--headless")
	r.MustCLI("site", "block", "kept.test")
	follower := r.Pillion("log", "--follow", "controls")
	followed, err := follower.StdoutPipe()
	r.Must(err)
	r.Must(follower.Start())
	defer func() { _, _ = follower.Process.Kill(), follower.Wait() }()
	log, err := os.Stat(r.State("activity.jsonl"))
	r.Must(err)
	limit := func(size uint64) {
		r.Must(unix.Prlimit(r.Pids(rig.Tray)[0], unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: size, Max: unix.RLIM_INFINITY}, nil))
	}
	limit(uint64(log.Size()) + 20)
	if output := r.CLI("site", "block", "lost.test"); output.Code == 0 || !strings.Contains(output.Stderr, "disk space") {
		t.Errorf("a rule that cannot be saved should say so: %+v", output)
	}
	r.MustCLI("call", "shortcuts_list", `{"tabId":1}`)
	if status := r.MustCLI("status"); !strings.Contains(status, "activity log is missing lines") {
		t.Errorf("the person is not warned:\n%s", status)
	}
	limit(unix.RLIM_INFINITY)
	r.MustCLI("site", "ask", "later.test")
	lines := bufio.NewScanner(followed)
	for _, site := range []string{"kept.test", "later.test"} {
		if !lines.Scan() || !strings.Contains(lines.Text(), site) {
			t.Errorf("the follower printed %q, not the line for %s", lines.Text(), site)
		}
	}
	r.MustCLI("quit")
	r.StartTray("--headless")
	if rules := r.MustCLI("site", "list"); rules != "block  kept.test\nask    later.test\nask    the banking category\nask    the payments category\nallow  all other sites" || readable(r) != 2 {
		t.Errorf("the rules are:\n%s", rules)
	}
}

func TestTheHistoryOutlastsAFullDiskAndAKill(t *testing.T) {
	r := rig.New(t)
	tray := r.StartTray("--headless")
	texts := func() string { return r.MustCLI("history") }
	r.MustCLI("pause")
	texts()
	files, _ := filepath.Glob(r.State("history", "*.jsonl"))
	kept, err := os.Stat(files[0])
	r.Must(err)
	limit := func(size uint64) {
		r.Must(unix.Prlimit(r.Pids(rig.Tray)[0], unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: size, Max: unix.RLIM_INFINITY}, nil))
	}
	isWarned := func() bool { return strings.Contains(r.MustCLI("status"), "history is missing steps") }
	limit(uint64(kept.Size()) + 20)
	r.CLI("call", "--session", "lost", "tabs")
	r.Until("the person is warned", isWarned)
	limit(unix.RLIM_INFINITY)
	r.MustCLI("resume")
	r.Until("the warning has gone", func() bool { return !isWarned() })
	tray.Kill()
	if all := texts(); !strings.Contains(all, "You paused Pillion") || !strings.Contains(all, "You resumed Pillion") || strings.Contains(all, "lost") || kept.Mode().Perm() != 0o600 {
		t.Errorf("with the mode %v, it has:\n%s", kept.Mode(), all)
	}
}
