package config

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"pillion/bridge/activity"
	"pillion/bridge/home"
	"pillion/bridge/wire"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func homeWith(t *testing.T, settings []byte) home.Dir {
	dir := home.Dir(t.TempDir())
	if err := os.WriteFile(dir.Path("settings.json"), settings, 0o600); err != nil {
		t.Fatal(err)
	}
	return dir
}

// The fixture stands for files on people's disks. Never edit it: a new format gets a fixture of its own.
func TestFormatOneOpensAsAnyEditorSavesIt(t *testing.T) {
	fixture := must(os.ReadFile("testdata/settings-v1.json"))
	for name, content := range map[string][]byte{
		"plain":  fixture,
		"BOM":    append([]byte("\ufeff"), fixture...),
		"CRLF":   bytes.ReplaceAll(fixture, []byte("\n"), []byte("\r\n")),
		"UTF-16": must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(fixture)),
	} {
		got := must(Open(homeWith(t, content))).Get()
		profile := Profile{ID: "p1", Name: "Büro", Brand: "Chromium", DataDir: "/data", Input: "quiet", Disabled: true, Paused: true}
		if !reflect.DeepEqual(
			[]any{got.Paused, got.PausedUntil, got.Lock, got.Profiles, got.Marks, got.Ended, got.SetAside},
			[]any{true, time.Date(2026, 1, 2, 3, 4, 5, 0, time.UTC), wire.Lock{Holder: "p1"}, []Profile{profile}, []wire.Mark{wire.MarkTestPassed}, []string{"s1"}, ""},
		) {
			t.Errorf("%s: %+v", name, got)
		}
	}
}

func TestFormatOneKeepsItsControls(t *testing.T) {
	got := must(Open(homeWith(t, must(os.ReadFile("testdata/settings-v1-controls.json"))))).Get().Controls
	want := wire.Controls{
		Default: "ask", Sites: []wire.SiteRule{{Pattern: "*.bank.example", Access: "block"}}, Categories: map[string]wire.Access{"banking": "ask", "payments": "block"},
		Actions: "ask", Cards: "block", Uploads: "allow", OwnTabs: "block", ListTabs: true, Confirm: "on", Payments: "ask", CrossSite: "ask", SignIn: "ask",
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestFormatOneGetsTheNewDefaultsUnlessThePersonSwitchedThemOff(t *testing.T) {
	const stored = `{"version": 1, "controls": {"categories": {}, "confirm": false}}`
	for want, logged := range map[string][]string{
		"undo map[banking:ask payments:ask]":  {"Confirming commands in the tray: off", "Confirming commands in the tray: on"},
		"off map[banking:allow payments:ask]": {"The banking category: block", "The banking category: off", "Confirming commands in the tray: off"},
	} {
		dir := homeWith(t, []byte(stored))
		for _, decision := range logged {
			must(0, (&activity.Log{Dir: dir}).Add(wire.Activity{Tool: "controls", Decision: decision}))
		}
		for _, when := range []string{"at first", "once the log has gone"} {
			got := must(Open(dir)).Get().Controls
			if fmt.Sprint(got.Confirm, " ", got.Categories) != want {
				t.Errorf("%s it has %+v, not %s", when, got, want)
			}
			must(0, os.RemoveAll(dir.Path("activity.jsonl")))
		}
	}
}

func TestFormatTwoKeepsItsControls(t *testing.T) {
	got := must(Open(homeWith(t, must(os.ReadFile("testdata/settings-v2.json"))))).Get().Controls
	want := wire.Controls{
		Default: "allow", Sites: []wire.SiteRule{{Pattern: "shop.example", Access: "allow", Approved: true}}, Categories: map[string]wire.Access{"banking": "allow", "payments": "ask"},
		Actions: "allow", Cards: "ask", Payments: "block", CrossSite: "allow", Uploads: "ask", OwnTabs: "ask", SignIn: "ask", Confirm: "off",
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestFormatOneKeepsPausedSessions(t *testing.T) {
	got := must(Open(homeWith(t, must(os.ReadFile("testdata/settings-v1-sessions.json"))))).Get()
	if !got.Pauses("s2") || got.Pauses("s1") {
		t.Errorf("got %+v", got)
	}
}

func TestDamagedSettingsAreKeptAndPillionStartsPaused(t *testing.T) {
	for _, content := range []string{"", "null", "[]", "\x00\x00", `{"version":1,"lock":`, `{"paused":false}`, `{"version":1,"lock":{"on":false},"profiles":3}`} {
		dir := homeWith(t, []byte(content))
		for _, run := range []string{"first", "second"} {
			got := must(Open(dir)).Get()
			if kept, err := os.ReadFile(got.SetAside); !got.IsPaused() || !got.Lock.On || err != nil || string(kept) != content {
				t.Errorf("%q, %s run: %+v, with %q kept (%v)", content, run, got, kept, err)
			}
		}
	}
}

func TestANewerFormatIsLeftUntouched(t *testing.T) {
	const content = `{"version":999,"profiles":"of another shape"}`
	dir := homeWith(t, []byte(content))
	if _, err := Open(dir); err == nil || !strings.Contains(err.Error(), "newer Pillion") {
		t.Errorf("Open: %v", err)
	}
	if got := must(os.ReadFile(dir.Path("settings.json"))); string(got) != content || len(must(os.ReadDir(string(dir)))) != 1 {
		t.Errorf("the folder changed; the file holds %s", got)
	}
}

func TestAChangeHoldsOnlyIfSavedUnlessEnforced(t *testing.T) {
	dir := home.Dir(t.TempDir())
	store := must(Open(dir))
	first := store.Get()
	if err := store.Update(func(s *Settings) error { s.Lock.Holder = "p1"; return nil }); err != nil {
		t.Fatal(err)
	}
	if saved := must(Open(dir)).Get(); saved.Lock != (wire.Lock{On: true, Holder: "p1"}) || first.Lock.Holder != "" {
		t.Errorf("saved %+v; the earlier snapshot is %+v", saved, first)
	}
	if err := store.Update(func(s *Settings) error { s.Paused = true; return errors.New("no") }); err == nil || store.Get().Paused {
		t.Errorf("a refused change took hold: %v", err)
	}
	if err := os.RemoveAll(string(dir)); err != nil {
		t.Fatal(err)
	}
	if err := store.Update(func(s *Settings) error { s.Paused = true; return nil }); err == nil || store.Get().Paused {
		t.Errorf("an unsaved change took hold: %v", err)
	}
	if err := store.Enforce(func(s *Settings) { s.Paused = true }); err == nil || !store.Get().Paused {
		t.Errorf("an enforced change should hold, and say that it is unsaved: %v", err)
	}
}
