//go:build clients

// Package clients runs the real MCP clients against a mock model, with no network but loopback.
package clients

import (
	"fmt"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"pillion/eval/internal/rig"
)

func TestMain(m *testing.M) {
	if all, err := net.Interfaces(); err != nil || slices.ContainsFunc(all, func(i net.Interface) bool { return i.Flags&net.FlagUp != 0 && i.Flags&net.FlagLoopback == 0 }) {
		fmt.Println("The real clients must have no network but loopback. Run make clients.")
		os.Exit(1)
	}
	rig.Main(m)
}

// world is a rig with one client in it.
type world struct {
	*rig.Rig
	*client
	model *model
	// claudePrefix begins the names of Pillion's tools in Claude Code. hasTools are the agents to which Codex has given them.
	claudePrefix string
	hasTools     map[string]bool
	processes    []*rig.Process
	terminals    []string
}

func newWorld(t *testing.T, c *client) *world {
	r := rig.New(t)
	w := &world{Rig: r, client: c, model: startModel(r, c.api), claudePrefix: "mcp__pillion__", hasTools: map[string]bool{}}
	r.StandIn(c.command, "exec '"+w.installed(c.program)+`' "$@"`)
	r.StandIn("pillion", "exec '"+filepath.Join(r.Bin, "pillion")+`' "$@"`)
	c.setUp(w)
	r.Start(rig.BrowserOptions{})
	return w
}

func (w *world) installed(path string) string {
	return rig.Source("eval", "clients", "node_modules", path)
}

// run runs the client's command to its end.
func (w *world) run(args ...string) string {
	w.T().Helper()
	cmd := w.Command(w.Path("path", w.command), args...)
	cmd.Dir = w.Project
	output := rig.Run(cmd)
	if output.Code != 0 {
		w.T().Fatalf("%s %v: %+v", w.command, args, output)
	}
	return output.Stdout + output.Stderr
}

// converse starts the client for one prompt. End waits for it to exit.
func (w *world) converse(args []string) (a *agent, end func()) {
	a = w.newAgent()
	cmd := w.Command(w.Path("path", w.command), append(slices.Clone(args), a.prompt())...)
	cmd.Dir = w.Project
	process := w.Spawn(cmd)
	w.processes = append(w.processes, process)
	w.T().Cleanup(process.Kill)
	return a, func() {
		a.finish()
		w.Until("the client has exited", func() bool { return !process.Running() })
	}
}

// terminal is the client as a person runs it.
type terminal struct {
	*agent
	pane string
}

func (w *world) tmux(args ...string) string {
	return rig.Run(w.Command("tmux", append([]string{"-u", "-S", w.Path("run", "tmux")}, args...)...)).Stdout
}

func (w *world) openTerminal() *terminal {
	w.T().Helper()
	t := &terminal{agent: w.newAgent()}
	t.pane, w.terminals = t.name, append(w.terminals, t.name)
	w.tmux("new-session", "-d", "-s", t.pane, "-x", "160", "-y", "50", "-c", w.Project, w.Path("path", w.command))
	w.T().Cleanup(func() { w.tmux("kill-session", "-t", t.pane) })
	t.shows(w.ready)
	return t
}

func (t *terminal) screen() string { return t.tmux("capture-pane", "-p", "-t", t.pane) }

func (t *terminal) shows(text string) {
	t.T().Helper()
	if !rig.Poll(turnLimit, func() bool { return strings.Contains(t.screen(), text) }) {
		t.T().Fatalf("the terminal never showed %q:\n%s", text, t.screen())
	}
}

func (t *terminal) press(keys ...string) {
	for _, key := range keys {
		before := t.screen()
		t.tmux("send-keys", "-t", t.pane, key)
		// A client takes keys that come at once for a paste.
		rig.Poll(2*rig.ReadingTime, func() bool { return t.screen() != before })
		time.Sleep(rig.ReadingTime)
	}
}

// say types a line.
func (t *terminal) say(text string) { t.press(text, "Enter") }

// screens are for a failure.
func (w *world) screens() (all string) {
	for _, process := range w.processes {
		if process.Running() || process == w.processes[len(w.processes)-1] {
			all += rig.Clip(process.Output(), 3000) + "\n"
		}
	}
	for _, pane := range w.terminals {
		all += w.tmux("capture-pane", "-p", "-t", pane)
	}
	return all
}
