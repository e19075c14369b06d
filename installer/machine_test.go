//go:build unix

package installer

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pillion/bridge/home"
)

// memoryRegistry makes the keys above a new one, as Windows does.
type memoryRegistry map[string]map[string]string

func (r memoryRegistry) Values(key string) map[string]string { return r[key] }

func (r memoryRegistry) Set(key, name, value string) error {
	for above := key; strings.Count(above, `\`) > 1; above = above[:strings.LastIndex(above, `\`)] {
		if r[above] == nil {
			r[above] = map[string]string{}
		}
	}
	r[key][name] = value
	return nil
}

func (r memoryRegistry) DeleteValue(key, name string) error {
	delete(r[key], name)
	return nil
}

func (r memoryRegistry) Prune(key string) error {
	for other := range r {
		if strings.HasPrefix(other, key+`\`) {
			return nil
		}
	}
	if len(r[key]) == 0 {
		delete(r, key)
	}
	return nil
}

// account is a scratch machine, and the variables that it sees.
type account struct {
	*Machine
	t   *testing.T
	env map[string]string
}

func newAccount(t *testing.T, system string) account {
	root, err := filepath.EvalSymlinks(t.TempDir())
	must(t, err)
	user := filepath.Join(root, "Users", "Zoë O'Neil 山田")
	env := map[string]string{"PATH": filepath.Join(root, "bin")}
	a := account{&Machine{
		OS: system, Root: root, UserHome: user, Getenv: func(name string) string { return env[name] }, Registry: memoryRegistry{},
		Dir: home.Dir(filepath.Join(user, ".pillion")), Program: filepath.Join(root, "My $Apps 100%", "pillion"),
	}, t, env}
	must(t, os.MkdirAll(user, 0o700))
	a.write(a.Program, "#!/bin/sh\nprintf '%s|%s' \"$PILLION_HOME\" \"$1\"\n")
	a.write(a.sibling("pillion-tray"), "tray")
	return a
}

// withHome is the same account under another PILLION_HOME.
func (a account) withHome(name string) account {
	other := *a.Machine
	other.Dir = home.Dir(filepath.Join(a.Root, name))
	return account{&other, a.t, a.env}
}

func (a account) write(path, content string) {
	a.t.Helper()
	must(a.t, os.MkdirAll(filepath.Dir(path), 0o700))
	must(a.t, os.WriteFile(path, []byte(content), 0o755))
}

func (a account) read(path string) string {
	a.t.Helper()
	content, err := os.ReadFile(path)
	must(a.t, err)
	return string(content)
}

// snapshot holds every file, folder and registry key of the machine.
func (a account) snapshot() map[string]string {
	all := map[string]string{}
	must(a.t, filepath.WalkDir(a.Root, func(path string, entry fs.DirEntry, err error) error {
		if all[path] = "folder"; err == nil && !entry.IsDir() {
			all[path] = a.read(path)
		}
		return err
	}))
	for key, values := range a.Registry.(memoryRegistry) {
		all[key] = string(indented(values))
	}
	return all
}

func (a account) expectUnchanged(before map[string]string) {
	a.t.Helper()
	after := a.snapshot()
	both := maps.Clone(before)
	maps.Copy(both, after)
	for path := range both {
		if before[path] != after[path] {
			a.t.Errorf("%s was %.200q and is %.200q", path, before[path], after[path])
		}
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func expectError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Fatalf("got %v, want an error with %q", err, want)
	}
}
