package installer

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gofrs/flock"

	"pillion/bridge/home"
	"pillion/internal/store"
)

const recordName = "installed.json"

// record lists what Pillion added outside its own folder.
type record struct {
	Version int `json:"version"`
	// Everywhere is set once every browser was registered, and not only single data folders.
	Everywhere bool     `json:"everywhere,omitempty"`
	DataDirs   []string `json:"dataDirs,omitempty"`
	// Hosts are manifests, or on Windows the registry keys that name one.
	Hosts   []string              `json:"hosts,omitempty"`
	Clients map[string]addedEntry `json:"clients,omitempty"`
	// Files are the programs and the menu entry that --prefix copied.
	Files []string `json:"files,omitempty"`
	// Program is where pillion was when it was last registered.
	Program string `json:"program,omitempty"`
	// Login is absent until somebody has chosen.
	Login *bool `json:"login,omitempty"`
	// Folders and Keys did not exist before. They are removed only when empty.
	Folders []string `json:"folders,omitempty"`
	Keys    []string `json:"keys,omitempty"`
}

// addedEntry is Pillion's entry in a client's file, and what had to be made to hold it.
type addedEntry struct {
	Path       string `json:"path"`
	NewFile    bool   `json:"newFile,omitempty"`
	NewSection bool   `json:"newSection,omitempty"`
}

func (m *Machine) recordFile() store.File {
	return store.File{Path: m.Dir.Path(recordName), Fix: "Delete it and run pillion install"}
}

func (m *Machine) readRecord() (*record, error) {
	r := &record{Version: m.recordFile().Version()}
	if err := m.recordFile().Read(r); err != nil {
		return nil, err
	}
	if r.Clients == nil {
		r.Clients = map[string]addedEntry{}
	}
	return r, nil
}

// change runs edit while no other Pillion program installs, and records what it added even if it failed half way.
func (m *Machine) change(edit func(*record) error) error {
	if err := m.Dir.Create(); err != nil {
		return err
	}
	lock := flock.New(m.Dir.Path("install.lock"))
	if err := lock.Lock(); err != nil {
		return fmt.Errorf("cannot lock %s: %w", lock.Path(), err)
	}
	defer lock.Close()
	r, err := m.readRecord()
	if err != nil {
		return err
	}
	failure := edit(r)
	return errors.Join(failure, m.recordFile().Write(r))
}

func add(list *[]string, item string) {
	if !slices.Contains(*list, item) {
		*list = append(*list, item)
	}
}

// write makes a file and any folders above it.
func (r *record) write(path string, content []byte, mode os.FileMode) error {
	var missing []string
	for folder := filepath.Dir(path); !exists(folder) && folder != filepath.Dir(folder); folder = filepath.Dir(folder) {
		missing = append(missing, folder)
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	for _, folder := range missing {
		add(&r.Folders, folder)
	}
	return writeIfChanged(path, content, mode)
}

// set makes a registry value and any keys above it.
func (r *record) set(registry Registry, key, name, value string) error {
	for above := key; strings.Count(above, `\`) > 1 && registry.Values(above) == nil; above = above[:strings.LastIndex(above, `\`)] {
		add(&r.Keys, above)
	}
	if err := registry.Set(key, name, value); err != nil {
		return fmt.Errorf("cannot write %s: %w", key, err)
	}
	return nil
}

func writeIfChanged(path string, content []byte, mode os.FileMode) error {
	if holds(path, content) {
		return os.Chmod(path, mode)
	}
	return home.WriteFile(path, content, mode)
}

func holds(path string, content []byte) bool {
	current, err := os.ReadFile(path)
	return err == nil && bytes.Equal(current, content)
}

func indented(value any) []byte {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	if err := encoder.Encode(value); err != nil {
		panic(err) // Only this package's own plain types come here.
	}
	return out.Bytes()
}

func removeIfPresent(path string) error {
	if err := os.Remove(path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}
