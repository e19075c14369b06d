package installer

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Patterns in the state folder. Uninstall removes the working files; only a purge removes the settings.
var (
	workingFiles = []string{
		"host.sh", "host.cmd", manifestName, recordName, "install.lock", "tray.lock", "bridge.sock",
		backupsFolder + "/*.*-*.*.*", backupsFolder, "logs/tray*.log", "logs/crash.log", "logs",
	}
	settingsFiles = []string{
		"settings.json", "shortcuts.json", "runs/*/*.jsonl", "runs/*", "runs", "schedules.json", "logins.json", "remote.json", "secrets.json", "activity*.jsonl", "quit",
		"history.json", "history/*T*.jsonl", "history/*T*.jpg", "history/*T*.open", "history",
	}
)

// Uninstall removes what was added to this account and still serves this home. The tray must have stopped.
// What it could not remove stays on record, so that it can be run again.
func (m *Machine) Uninstall(purge bool) error {
	if !exists(string(m.Dir)) {
		return nil
	}
	if err := m.change(m.undo); err != nil {
		return err
	}
	var failures []error
	if m.ownsExtensionFolder() {
		failures = append(failures, removeTree(m.Dir.Extension()))
	}
	// A settings window that is still open may hold these.
	_ = m.removeMatches([]string{"window.lock", "window.show"})
	if m.OS == "windows" {
		_ = removeTree(m.Dir.Path("webview"))
	}
	failures = append(failures, m.removeMatches(workingFiles))
	switch {
	case purge && m.hasDefaultHome():
		failures = append(failures, removeTree(string(m.Dir)))
	case purge:
		// PILLION_HOME may name a folder that holds other things too.
		failures = append(failures, m.removeMatches(settingsFiles))
	}
	removeIfEmpty(string(m.Dir))
	return errors.Join(failures...)
}

func (m *Machine) undo(r *record) error {
	var failures []error
	for _, c := range mcpClients {
		if added, ok := r.Clients[c.id]; ok {
			failures = append(failures, m.undoClient(r, c, added))
		}
	}
	for _, place := range r.Hosts {
		switch {
		case m.servesAnotherHome(place):
		case m.OS == "windows":
			failures = append(failures, m.Registry.DeleteValue(place, ""), m.Registry.Prune(place))
		default:
			failures = append(failures, removeIfPresent(place))
		}
	}
	if m.loginServesThisHome() {
		failures = append(failures, m.setStartAtLogin(r, false))
	}
	if err := errors.Join(failures...); err != nil {
		return err // The programs stay, to try again with.
	}
	for _, file := range r.Files {
		failures = append(failures, removeIfPresent(file))
	}
	if slices.Contains(r.Files, m.Program) {
		failures = append(failures, removeIfPresent(m.Dir.QuitMark()))
	}
	for _, folder := range deepestFirst(r.Folders) {
		removeIfEmpty(folder)
	}
	for _, key := range deepestFirst(r.Keys) {
		failures = append(failures, m.Registry.Prune(key))
	}
	return errors.Join(failures...)
}

func (m *Machine) undoClient(r *record, c mcpClient, added addedEntry) error {
	config, err := readConfig(c, added.Path)
	if err != nil {
		// A damaged file that does not mention Pillion is no reason to stop.
		if content, _ := os.ReadFile(added.Path); !strings.Contains(string(content), serverName) {
			return nil
		}
		return err
	}
	if m.entryHome(config.entry()) != string(m.Dir) {
		return nil
	}
	return m.disconnect(r, config)
}

func (m *Machine) removeMatches(patterns []string) error {
	var failures []error
	for _, pattern := range patterns {
		names, err := fs.Glob(os.DirFS(string(m.Dir)), pattern)
		failures = append(failures, err)
		for _, name := range names {
			path := m.Dir.Path(filepath.FromSlash(name))
			if info, err := os.Lstat(path); err == nil && info.IsDir() {
				removeIfEmpty(path)
			} else {
				failures = append(failures, removeIfPresent(path))
			}
		}
	}
	return errors.Join(failures...)
}

// removeTree is os.RemoveAll without its newer Windows calls, which Wine lacks. It follows no link.
func removeTree(path string) error {
	if info, err := os.Lstat(path); err == nil && info.IsDir() {
		entries, _ := os.ReadDir(path) // A folder that cannot be listed fails below.
		for _, entry := range entries {
			if err := removeTree(filepath.Join(path, entry.Name())); err != nil {
				return err
			}
		}
	}
	return removeIfPresent(path)
}

func removeIfEmpty(folder string) {
	if info, err := os.Lstat(folder); err == nil && info.IsDir() {
		_ = os.Remove(folder) // It fails for a folder that something else now uses.
	}
}

func deepestFirst(paths []string) []string {
	return slices.SortedFunc(slices.Values(paths), func(a, b string) int { return len(b) - len(a) })
}
