package installer

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"pillion/internal/console"
)

const claudeTimeout = 30 * time.Second

// claudeCommand finds Claude Code's own command line, or nil. It rewrites its file while it runs, so it should make the edit.
func (m *Machine) claudeCommand(config *clientConfig) []string {
	if config.client.command != "claude" || config.path != config.client.file(m) {
		return nil
	}
	switch claude := cmp.Or(m.lookPath("claude"), firstExisting(m.claudePlaces()...)); {
	case claude == "":
		return nil
	case strings.EqualFold(filepath.Ext(claude), ".cmd"):
		return m.behindShim(claude)
	default:
		return []string{claude}
	}
}

// claudePlaces are where its own installer, Homebrew and npm put it. A program started from the desktop has a short PATH.
func (m *Machine) claudePlaces() []string {
	if m.OS == "windows" {
		return []string{m.inHome(".local/bin/claude.exe"), m.inConfig("npm/claude.cmd")}
	}
	return []string{
		m.inHome(".local/bin/claude"), m.inHome(".claude/local/claude"), m.inHome(".npm-global/bin/claude"),
		m.inRoot("/opt/homebrew/bin/claude"), m.inRoot("/usr/local/bin/claude"), m.inRoot("/home/linuxbrew/.linuxbrew/bin/claude"),
	}
}

// behindShim returns what npm's batch file starts, or nil. cmd.exe would misread spaces and other signs in a path.
func (m *Machine) behindShim(shim string) []string {
	folder := filepath.Dir(shim)
	installed := filepath.Join(folder, "node_modules", "@anthropic-ai", "claude-code")
	var manifest struct{ Bin struct{ Claude string } }
	content, _ := os.ReadFile(filepath.Join(installed, "package.json"))
	if json.Unmarshal(content, &manifest) != nil || manifest.Bin.Claude == "" {
		return nil
	}
	program := filepath.Join(installed, filepath.FromSlash(manifest.Bin.Claude))
	if strings.EqualFold(filepath.Ext(program), ".exe") {
		return []string{program}
	}
	if node := cmp.Or(firstExisting(filepath.Join(folder, "node.exe")), m.lookPath("node")); node != "" {
		return []string{node, program}
	}
	return nil
}

// claudeCanAdd is false for an entry with keys that the command has no flags for.
func claudeCanAdd(entry map[string]any) bool {
	for key := range entry {
		if !slices.Contains([]string{"type", "command", "args", "env"}, key) {
			return false
		}
	}
	return true
}

// claudeAdd has to remove an old entry first, and puts that back if the new one is refused.
func (m *Machine) claudeAdd(claude []string, r *record, config *clientConfig, entry map[string]any) error {
	args := []string{"mcp", "add", "-s", "user", serverName}
	env, _ := entry["env"].(map[string]any)
	for _, name := range slices.Sorted(maps.Keys(env)) {
		args = append(args, "-e", fmt.Sprintf("%s=%v", name, env[name]))
	}
	args = append(args, "--", m.Program)
	for _, arg := range entry["args"].([]any) {
		args = append(args, fmt.Sprint(arg))
	}
	err := m.claudeRemove(claude, config)
	if err == nil {
		err = m.runClaude(claude, args...)
	}
	if err != nil && config.entry() != nil {
		return errors.Join(err, m.putBack(r, config))
	}
	return err
}

// putBack restores the entry that a file had when it was read, and keeps whatever else has changed in it since.
func (m *Machine) putBack(r *record, before *clientConfig) error {
	now, err := readConfig(before.client, before.path)
	if err == nil && now.entry() == nil {
		err = m.writeEntry(r, now, before.entry())
	}
	if err != nil {
		return fmt.Errorf("the old entry could not be put back, and is in %s: %w", m.Backups(), err)
	}
	return nil
}

func (m *Machine) claudeRemove(claude []string, config *clientConfig) error {
	if err := m.backUp(config); err != nil || config.entry() == nil {
		return err
	}
	return m.runClaude(claude, "mcp", "remove", "-s", "user", serverName)
}

func (m *Machine) runClaude(claude []string, args ...string) error {
	ctx, cancel := context.WithTimeout(context.Background(), claudeTimeout)
	defer cancel()
	cmd := console.Without(exec.CommandContext(ctx, claude[0], slices.Concat(claude[1:], args)...))
	// npm's claude is a script for the node that lies beside it.
	path := strings.Join(append(filepath.SplitList(m.Getenv("PATH")), filepath.Dir(claude[0])), string(filepath.ListSeparator))
	cmd.Env = append(os.Environ(), "HOME="+m.UserHome, "PATH="+path)
	cmd.WaitDelay = time.Second
	if output, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("%s mcp %s failed (%w): %.500s. Check that claude runs in a terminal", claude[len(claude)-1], args[1], err, bytes.TrimSpace(output))
	}
	return nil
}

// claudeDesktopFile heeds the Store's build, which has a private copy of AppData. A file there hides the real one.
func (m *Machine) claudeDesktopFile() string {
	const name = "Claude/claude_desktop_config.json"
	shared := m.inConfig(name)
	if m.OS != "windows" {
		return shared
	}
	packages := m.inFolder("LOCALAPPDATA", "AppData/Local", "Packages")
	entries, _ := os.ReadDir(packages) // Without the folder there is no package.
	for _, entry := range entries {
		private := filepath.Join(packages, entry.Name(), "LocalCache", "Roaming", filepath.FromSlash(name))
		if strings.HasPrefix(entry.Name(), "Claude_") && (exists(private) || !exists(shared)) {
			return private
		}
	}
	return shared
}
