// Package replay tests the history and recorded shortcuts from outside, against a real browser.
package replay

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pillion/eval/internal/rig"
)

func TestMain(m *testing.M) { rig.Main(m) }

type args = rig.Args

func shared(t *testing.T) *rig.Rig {
	t.Helper()
	r := rig.Shared(t)
	t.Cleanup(r.Browser.CloseTabs)
	return r
}

func actIn(session string, steps ...args) []string {
	return []string{"call", "--session", session, "act", rig.JSON(args{"actions": steps})}
}

// record takes steps in a session of that name, and saves them as a shortcut of that name.
func record(r *rig.Rig, name string, steps ...args) (said string) {
	r.T().Helper()
	r.MustCLI(actIn(name, steps...)...)
	return r.MustCLI("shortcut", "save", name, "--session", "call-"+name)
}

func sentences(r *rig.Rig, session string) (all []string) {
	r.T().Helper()
	for _, entry := range r.History(session) {
		all = append(all, entry.Result+": "+entry.Text)
	}
	return all
}

// stored is all that Pillion has written, apart from its extension.
func stored(r *rig.Rig) string {
	r.MustCLI("history")
	var all strings.Builder
	r.Must(filepath.WalkDir(r.State(), func(path string, file fs.DirEntry, err error) error {
		if err == nil && file.Type().IsRegular() && !strings.Contains(path, "extension") {
			content, _ := os.ReadFile(path)
			all.Write(content)
		}
		return err
	}))
	return all.String()
}

func says(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("it should say %q:\n%s", part, text)
		}
	}
}
