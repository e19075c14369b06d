package activity

import (
	"os"
	"strconv"
	"strings"
	"testing"
	"time"

	"pillion/bridge/home"
	"pillion/bridge/wire"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestTheLogIsBoundedAndAFollowerMissesNothing(t *testing.T) {
	dir := home.Dir(t.TempDir())
	log, follower, next := &Log{Dir: dir}, &Reader{Dir: dir}, 0
	for i := range 130 {
		must(t, log.Add(wire.Activity{Session: strconv.Itoa(i), Client: strings.Repeat("x", 50_000)}))
		if i%10 != 9 {
			continue
		}
		entries, err := follower.Next(wire.ActivityQuery{})
		must(t, err)
		for _, entry := range entries {
			if entry.Session != strconv.Itoa(next) {
				t.Fatalf("got line %s, want %d", entry.Session, next)
			}
			next++
		}
	}
	kept, err := (&Reader{Dir: dir}).Next(wire.ActivityQuery{})
	must(t, err)
	if next != 130 || len(kept) < maxFile/50_200 || len(kept) > 2*maxFile/50_000+2 {
		t.Errorf("followed %d lines, and %d are kept", next, len(kept))
	}
}

func TestATornLineCostsOnlyItself(t *testing.T) {
	dir := home.Dir(t.TempDir())
	must(t, os.WriteFile(newer(dir), []byte(`{"version":1,"site":"a.test","tool":"find"}`+"\n"+`{"version":1,"si`), 0o600))
	log := &Log{Dir: dir}
	must(t, log.Add(wire.Activity{Site: "b.test", Tool: "find"}))
	must(t, log.Add(wire.Activity{Site: "b.test", Tool: "navigate"}))
	for search, want := range map[string]int{"": 3, "FIND": 2, "find b.test": 1, "version": 0} {
		if entries, err := (&Reader{Dir: dir}).Next(wire.ActivityQuery{Search: search}); err != nil || len(entries) != want {
			t.Errorf("%q finds %+v, %v; want %d", search, entries, err, want)
		}
	}
}

// The fixture stands for files on people's disks. Never edit it: a new format gets a fixture of its own.
func TestFormatOneOpens(t *testing.T) {
	got, err := (&Reader{Dir: "testdata/v1"}).Next(wire.ActivityQuery{})
	must(t, err)
	want := wire.Activity{
		Version: 1, Time: time.Date(2026, 1, 2, 3, 4, 5, 0, time.UTC), Session: "s1", Client: "editor", Browser: "Büro",
		Site: "a.test", Tool: "find", Outcome: "ok", Decision: "allowed",
	}
	if len(got) != 1 || got[0] != want {
		t.Errorf("got %+v", got)
	}
}
