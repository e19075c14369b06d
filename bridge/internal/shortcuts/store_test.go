package shortcuts

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"reflect"
	"strings"
	"sync"
	"testing"

	"pillion/bridge/home"
	"pillion/bridge/wire"
)

func storeWith(t *testing.T, content string) *Store {
	store := Open(home.Dir(t.TempDir()))
	if err := os.WriteFile(store.file.Path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return store
}

func contentOf(t *testing.T, path string) string {
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

// The fixture stands for files on people's disks. Never edit it: a new format gets a fixture of its own.
const fixture = "testdata/shortcuts-v1.json"

func TestFormatOneOpensAsAnyEditorSavesIt(t *testing.T) {
	plain := contentOf(t, fixture)
	for _, content := range []string{plain, "\ufeff" + strings.ReplaceAll(plain, "\n", "\r\n")} {
		store := storeWith(t, content)
		if got, err := store.Get("sc_aaaaaaaa"); err != nil || got.Summary != "Open the inbox" || !strings.Contains(string(got.Steps), "example.com") {
			t.Errorf("by id: %+v, %v", got, err)
		}
		if got, err := store.Get(" /RÉSUMÉ"); err != nil || got.Prompt != "Sum up this page." {
			t.Errorf("by command: %+v, %v", got, err)
		}
	}
}

func TestAnUnreadableFileIsNeverOverwritten(t *testing.T) {
	for content, want := range map[string]string{`{"version":1,"shortcuts":[`: "damaged", "": "damaged", `{"version":999}`: "newer Pillion"} {
		store := storeWith(t, content)
		_, listErr := store.List()
		_, saveErr := store.Save(wire.Shortcut{Command: "a", Prompt: "b"})
		for _, err := range []error{listErr, saveErr, store.Remove("a")} {
			if err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%q: %v; want %q", content, err, want)
			}
		}
		if got := contentOf(t, store.file.Path); got != content {
			t.Errorf("%q became %q", content, got)
		}
	}
}

func TestABadShortcutChangesNothing(t *testing.T) {
	before := contentOf(t, fixture)
	store := storeWith(t, before)
	for name, shortcut := range map[string]wire.Shortcut{
		"no command":   {Prompt: "p"},
		"two words":    {Command: "a b", Prompt: "p"},
		"long command": {Command: strings.Repeat("a", maxCommand+1), Prompt: "p"},
		"taken":        {Command: "/Inbox", Prompt: "p"},
		"empty":        {Command: "a"},
		"both":         {Command: "a", Prompt: "p", Steps: []byte(`[{"back":true}]`)},
		"not JSON":     {Command: "a", Steps: []byte(`[`)},
		"bad step":     {Command: "a", Steps: []byte(`[{"clack":"x"}]`)},
		"too large":    {Command: "a", Prompt: strings.Repeat("p", maxBytes+1)},
	} {
		if _, err := store.Save(shortcut); wire.CodeOf(err) != wire.CodeBadRequest || contentOf(t, store.file.Path) != before {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestConcurrentChangesAreAllKept(t *testing.T) {
	store := storeWith(t, contentOf(t, fixture))
	var changes sync.WaitGroup
	for n := range 8 {
		changes.Go(func() {
			saved, err := store.Save(wire.Shortcut{Command: fmt.Sprint("task", n), Prompt: "first"})
			if saved.Prompt = "second"; err == nil {
				_, err = store.Save(saved)
			}
			if err != nil {
				t.Error(err)
			}
		})
	}
	if err := store.Remove("inbox"); err != nil {
		t.Error(err)
	}
	changes.Wait()
	all, err := store.List()
	if content := contentOf(t, store.file.Path); err != nil || len(all) != 9 || strings.Count(content, "second") != 8 || strings.Contains(content, "inbox") {
		t.Errorf("%v: %s", err, content)
	}
}

func TestRecordedShortcutsOpenWhole(t *testing.T) {
	for _, path := range []string{"testdata/shortcuts-v2.json", "testdata/shortcuts-v3.json"} {
		store := storeWith(t, contentOf(t, path))
		shortcut, getErr := store.Get("join")
		if _, err := store.Save(shortcut); errors.Join(getErr, err) != nil {
			t.Fatal(getErr, err)
		}
		// The parameters are worked out from the steps.
		var before, after struct {
			Shortcuts []struct{ ID, Command, Summary, Recorded any }
		}
		saved := contentOf(t, store.file.Path)
		if errors.Join(json.Unmarshal([]byte(contentOf(t, path)), &before), json.Unmarshal([]byte(saved), &after)) != nil || !reflect.DeepEqual(before, after) {
			t.Errorf("%s became:\n%s", path, saved)
		}
		if p := shortcut.Parameters; len(p) == 0 || p[0].Name != "news" || p[0].Kind != wire.KindSwitch || *p[0].Default != "true" {
			t.Errorf("%s has the parameters %+v", path, p)
		}
	}
}
