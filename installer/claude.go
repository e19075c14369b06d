package installer

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"slices"
	"time"
)

const claudeTimeout = 30 * time.Second

// claudeCommand finds Claude Code's own command. It rewrites its file while it runs, so it should make the edit.
func (m *Machine) claudeCommand(config *clientConfig) string {
	if config.client.command != "claude" || config.path != config.client.file(m) {
		return ""
	}
	// A program started from the desktop has a short PATH.
	return cmp.Or(m.lookPath("claude"), firstExisting(m.inHome(".local/bin/claude"), m.inHome(".local/bin/claude.exe"), m.inHome(".claude/local/claude")))
}

func (m *Machine) claudeAdd(claude string, config *clientConfig, entry map[string]any) error {
	if err := m.claudeRemove(claude, config); err != nil {
		return err
	}
	args := []string{"mcp", "add", "-s", "user", serverName}
	env, _ := entry["env"].(map[string]any)
	for _, name := range slices.Sorted(maps.Keys(env)) {
		args = append(args, "-e", fmt.Sprintf("%s=%v", name, env[name]))
	}
	args = append(args, "--", m.Program)
	for _, arg := range entry["args"].([]any) {
		args = append(args, fmt.Sprint(arg))
	}
	return m.runClaude(claude, args...)
}

func (m *Machine) claudeRemove(claude string, config *clientConfig) error {
	if err := m.backUp(config); err != nil || config.entry() == nil {
		return err
	}
	return m.runClaude(claude, "mcp", "remove", "-s", "user", serverName)
}

func (m *Machine) runClaude(claude string, args ...string) error {
	ctx, cancel := context.WithTimeout(context.Background(), claudeTimeout)
	defer cancel()
	cmd := windowless(exec.CommandContext(ctx, claude, args...))
	cmd.Env = append(os.Environ(), "HOME="+m.UserHome)
	cmd.WaitDelay = time.Second
	if output, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("%s mcp %s failed (%w): %.500s. Check that claude runs in a terminal", claude, args[1], err, bytes.TrimSpace(output))
	}
	return nil
}
