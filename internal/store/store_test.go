package store

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

type sample struct {
	Version int    `json:"version"`
	Title   string `json:"title"`
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func rename(from, to string) Migration {
	return func(fields map[string]json.RawMessage) error {
		fields[to] = fields[from]
		delete(fields, from)
		return nil
	}
}

func TestEachOlderVersionIsMigratedAndStaysOnDisk(t *testing.T) {
	file := File{Path: filepath.Join(t.TempDir(), "sample.json"), Migrations: []Migration{rename("name", "label"), rename("label", "title")}}
	for _, content := range []string{`{"version":1,"name":"kept"}`, `{"version":2,"label":"kept"}`, `{"version":3,"title":"kept"}`} {
		must(t, os.WriteFile(file.Path, []byte(content), 0o600))
		var got sample
		must(t, file.Read(&got))
		if after, _ := os.ReadFile(file.Path); got != (sample{3, "kept"}) || string(after) != content {
			t.Errorf("%s gave %+v, and left %s", content, got, after)
		}
	}
}

func TestWritingKeepsASymbolicLink(t *testing.T) {
	folder := t.TempDir()
	must(t, os.Mkdir(filepath.Join(folder, "dotfiles"), 0o700))
	file := File{Path: filepath.Join(folder, "sample.json")}
	must(t, os.Symlink(filepath.Join("dotfiles", "kept.json"), file.Path))
	for _, title := range []string{"the target is new", "the target exists"} {
		must(t, file.Write(sample{1, title}))
		content, err := os.ReadFile(filepath.Join(folder, "dotfiles", "kept.json"))
		if _, linkErr := os.Readlink(file.Path); err != nil || linkErr != nil || !strings.Contains(string(content), title) {
			t.Errorf("%s: it holds %q (%v, %v)", title, content, err, linkErr)
		}
	}
}
