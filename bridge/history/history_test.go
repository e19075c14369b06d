package history

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"pillion/bridge/home"
	"pillion/bridge/wire"
)

func open(t testing.TB, dir home.Dir) *Store {
	return Open(dir, func(err error) { t.Errorf("it reports %v", err) })
}

func add(s *Store, session, page, text string) {
	s.AddStep(session, nil, func(int) wire.HistoryEntry {
		return wire.HistoryEntry{Project: "/code/" + session, Page: page, Result: wire.ResultDone, Text: text}
	})
}

func texts(page wire.HistoryPage, err error) string {
	var all []string
	for _, entry := range page.Entries {
		all = append(all, fmt.Sprint(entry.Step, " ", entry.Text))
	}
	return fmt.Sprint(all, page.More, err)
}

func equal(t *testing.T, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestVersion1OpensWhole(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := home.Dir(t.TempDir())
		if err := os.CopyFS(dir.Path("history"), os.DirFS("testdata/v1")); err != nil {
			t.Fatal(err)
		}
		if err := os.Rename(dir.Path("history", "history.json"), dir.Path("history.json")); err != nil {
			t.Fatal(err)
		}
		s := open(t, dir)
		s.Recover(func(line wire.Activity) { t.Errorf("it logs %+v", line) })
		entries, err := s.Session("a")
		stored, _ := os.ReadFile("testdata/v1/2026-01-01T090000.000000.jsonl")
		again, _ := json.Marshal(entries[0])
		if err != nil || !strings.HasPrefix(string(stored), string(again)+"\n") || !s.Settings().Pictures {
			t.Errorf("it reads %s, %+v (%v)", again, s.Settings(), err)
		}
		if last := entries[len(entries)-1]; last.Result != wire.ResultUnknown || last.Step == 0 {
			t.Errorf("the marker should have become the last step, which is %+v", last)
		}
	})
}

func TestALineCutShortHarmsNoOther(t *testing.T) {
	dir := home.Dir(t.TempDir())
	s := open(t, dir)
	add(s, "a", "", "First")
	file, err := os.OpenFile(filepath.Join(s.folder(), s.current), os.O_APPEND|os.O_WRONLY, 0)
	if err != nil {
		t.Fatal(err)
	}
	fmt.Fprint(file, `{"version":1,"session":"a","step":2,"time":"20`)
	file.Close()
	equal(t, texts(s.Entries(wire.HistoryQuery{})), "[1 First] false <nil>")
	add(s, "b", "", "Other")
	restarted := open(t, dir)
	add(restarted, "a", "", "Second")
	equal(t, texts(restarted.Entries(wire.HistoryQuery{})), "[2 Second 1 Other 1 First] false <nil>")
}

func TestSearchingAndPaging(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := open(t, home.Dir(t.TempDir()))
		add(s, "shop", "shop.example/café?", `Clicked “Größe "L" & more”`)
		firstDay := time.Now().Format(dayLayout)
		time.Sleep(48 * time.Hour)
		add(s, "blog", "blog.example", "Opened")
		add(s, "blog", "blog.example", "Filled")
		for search, want := range map[string]int{
			"https://www.Shop.example/caf%C3%A9/?x=1#top": 1, `GRÖßE "l" &`: 1, "/code/blog": 2, firstDay: 1, firstDay + " blog": 0, "version": 0, "": 3,
		} {
			if page, err := s.Entries(wire.HistoryQuery{Search: search}); err != nil || len(page.Entries) != want {
				t.Errorf("%q finds %s", search, texts(page, err))
			}
		}
		equal(t, texts(s.Entries(wire.HistoryQuery{Skip: 1, Limit: 1})), "[1 Opened] true <nil>")
		equal(t, texts(s.Runs(wire.HistoryQuery{Limit: 1})), "[2 Filled] true <nil>")
	})
}

func TestItIsBoundedInDaysAndSize(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := open(t, home.Dir(t.TempDir()))
		add(s, "a", "", "Old")
		time.Sleep((Days + 1) * 24 * time.Hour)
		equal(t, texts(s.Entries(wire.HistoryQuery{})), "[] false <nil>")
		for range 3 {
			add(s, "a", "", "Large")
			if err := os.Truncate(filepath.Join(s.folder(), s.current), linesBytes/2); err != nil {
				t.Fatal(err)
			}
			time.Sleep(24 * time.Hour)
		}
		add(s, "a", "", "New")
		if all, _ := s.list(linesSuffix); len(all) != 2 {
			t.Errorf("it keeps %v", all)
		}
	})
}

func TestAClockThatLeapsAheadDeletesNothingForAWeek(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := home.Dir(t.TempDir())
		add(open(t, dir), "a", "", "Old")
		old, _ := filepath.Glob(dir.Path("history", "*.jsonl"))
		time.Sleep(365 * 24 * time.Hour)
		for day := range 10 {
			add(open(t, dir), "a", "", "New")
			if _, err := os.Stat(old[0]); (err == nil) != (day <= 7) {
				t.Errorf("on day %d: %v", day, err)
			}
			time.Sleep(24 * time.Hour)
		}
	})
}

// BenchmarkOpening is what the window asks for, with 100,000 steps: in one session, which is the worst case.
func BenchmarkOpening(b *testing.B) {
	s := open(b, home.Dir(b.TempDir()))
	for i := range 100_000 {
		add(s, "a", "shop.example/cart", fmt.Sprint("Clicked “Remove” beside “", i, strings.Repeat(" word", 50), "”"))
	}
	for name, query := range map[string]wire.HistoryQuery{"all": {Limit: 20}, "no match": {Search: "nothing", Limit: 20}} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, err := s.Runs(query); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func TestOnlyAStepThatNeverEndedLeavesItsMarker(t *testing.T) {
	dir := home.Dir(t.TempDir())
	s := open(t, dir)
	mark := func(text string) (remove func()) {
		return s.Mark(Marker{wire.HistoryEntry{Session: "a", Text: text}, []wire.Activity{{Tool: text}}})
	}
	remove := mark("Not needed")
	add(s, "a", "", "First")
	remove()
	mark("Cut off")
	equal(t, texts(s.Entries(wire.HistoryQuery{})), "[1 First] false <nil>")
	var logged []string
	for range 2 {
		restarted := open(t, dir)
		restarted.Recover(func(line wire.Activity) { logged = append(logged, line.Tool) })
		equal(t, texts(restarted.Entries(wire.HistoryQuery{})), "[2 Cut off 1 First] false <nil>")
	}
	equal(t, fmt.Sprint(logged), "[Cut off]")
}
