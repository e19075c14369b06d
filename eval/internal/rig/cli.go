package rig

import (
	"encoding/json"
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Output is what a finished command printed. Code is -1 if it could not start or had to be killed.
type Output struct {
	Stdout, Stderr string
	Code           int
}

// Run waits for cmd, for a minute at most.
func Run(cmd *exec.Cmd) Output {
	var stdout, stderr strings.Builder
	cmd.Stdout, cmd.Stderr, cmd.WaitDelay = &stdout, &stderr, time.Second
	if err := cmd.Start(); err != nil {
		return Output{Stderr: err.Error(), Code: -1}
	}
	defer time.AfterFunc(time.Minute, func() { kill(cmd.Process.Pid) }).Stop()
	_ = cmd.Wait() // The exit code tells.
	return Output{stdout.String(), stderr.String(), cmd.ProcessState.ExitCode()}
}

// Pillion prepares the pillion program.
func (r *Rig) Pillion(args ...string) *exec.Cmd {
	cmd := r.Command(filepath.Join(r.Bin, "pillion"), args...)
	cmd.Dir = r.Project
	return cmd
}

// CLI runs pillion as the person does, whatever its exit code: at a terminal, where they say yes if it asks.
// An agent's shell has none, and is Run(r.Pillion(…)).
func (r *Rig) CLI(args ...string) Output {
	if slices.Contains([]string{"resume", "pause", "site", "guard"}, args[0]) {
		return r.AtTerminal("y\n", args...)
	}
	return Run(r.Pillion(args...))
}

// AtTerminal runs pillion with a terminal for its input, at which this has been typed.
func (r *Rig) AtTerminal(typed string, args ...string) Output {
	keyboard, terminal, err := openTerminal()
	if err != nil {
		return Output{Stderr: err.Error(), Code: -1}
	}
	defer keyboard.Close()
	defer terminal.Close()
	_, _ = keyboard.WriteString(typed) // The command then gets no answer, and fails.
	cmd := r.Pillion(args...)
	cmd.Stdin = terminal
	return Run(cmd)
}

// MustCLI runs pillion and returns its trimmed output.
func (r *Rig) MustCLI(args ...string) string {
	r.T().Helper()
	output := r.CLI(args...)
	if output.Code != 0 {
		r.T().Fatalf("pillion %s: exit %d\n%s%s", strings.Join(args, " "), output.Code, output.Stdout, output.Stderr)
	}
	r.T().Logf("$ pillion %s\n%s", strings.Join(args, " "), output.Stdout)
	return strings.TrimSpace(output.Stdout)
}

// Status is the promised part of pillion status --json. Running is false when the tray is down.
type Status struct {
	LeftTabs int
	Running  bool
	Paused   bool
	Browsers []struct{ ID, Name, State string }
	Sessions []struct {
		ID    string
		Calls int
	}
}

// Status asks the tray.
func (r *Rig) Status() (status Status) {
	if output := r.CLI("status", "--json"); output.Code == 0 {
		r.Must(json.Unmarshal([]byte(output.Stdout), &status))
		status.Running = true
	}
	return status
}

// SpawnTray starts a tray and does not wait for it.
func (r *Rig) SpawnTray(args ...string) *Process {
	return r.Spawn(r.Command(filepath.Join(r.Bin, "pillion-tray"), args...))
}

// StartTray starts a tray and waits until one answers.
func (r *Rig) StartTray(args ...string) *Process {
	r.T().Helper()
	tray := r.SpawnTray(args...)
	if !Poll(Timeout, func() bool { return r.Status().Running }) {
		r.T().Fatalf("the tray does not answer. It printed:\n%s", tray.Output())
	}
	return tray
}

// AwaitBrowsers waits until the known profiles have exactly these states, in any order.
func (r *Rig) AwaitBrowsers(states ...string) (status Status) {
	r.T().Helper()
	want := slices.Sorted(slices.Values(states))
	reached := Poll(Timeout, func() bool {
		status = r.Status()
		var have []string
		for _, browser := range status.Browsers {
			have = append(have, browser.State)
		}
		slices.Sort(have)
		return slices.Equal(have, want)
	})
	if !reached {
		r.T().Fatalf("the browsers never became %v: %+v", states, status)
	}
	return status
}

// Entry is the promised part of an entry of pillion history --json. Whole is all of it.
type Entry struct {
	Step         int
	Result, Text string
	Whole        string
}

// NewestSession is the id of the session that connected last.
func (r *Rig) NewestSession() string {
	r.T().Helper()
	sessions := r.Status().Sessions
	if len(sessions) == 0 {
		r.T().Fatalf("no session is connected")
	}
	return sessions[len(sessions)-1].ID
}

// History returns a session's entries, oldest first.
func (r *Rig) History(session string) (entries []Entry) {
	r.T().Helper()
	var all []json.RawMessage
	if output := r.CLI("history", "--json", "--session", session); output.Code == 0 {
		r.Must(json.Unmarshal([]byte(output.Stdout), &all))
	}
	for _, whole := range all {
		entry := Entry{Whole: string(whole)}
		r.Must(json.Unmarshal(whole, &entry))
		entries = append(entries, entry)
	}
	return entries
}

// Activity returns the last lines of the activity log, each as "site outcome (decision)".
func (r *Rig) Activity(count int) (lines []string) {
	r.T().Helper()
	for text := range strings.Lines(r.MustCLI("log", "--json", "--lines", strconv.Itoa(count))) {
		var line struct{ Site, Outcome, Decision string }
		r.Must(json.Unmarshal([]byte(text), &line))
		lines = append(lines, fmt.Sprintf("%s %s (%s)", line.Site, line.Outcome, line.Decision))
	}
	return lines
}
