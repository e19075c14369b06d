//go:build long

package e2e

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"pillion/eval/internal/rig"
)

// These wait for real minutes to pass, so only make eval runs them.

func TestLongACallAfterThreeIdleMinutes(t *testing.T) {
	t.Parallel()
	r := rig.Start(t)
	s := r.Session()
	tab := s.Open(r.Site.Page(counterPage).URL)
	time.Sleep(3 * time.Minute)
	undisturbed(r, func() { s.OK("act", press(tab), "Pressed 1") })
}

func TestLongIdleTabsAreDetachedAndLeftOnesClosed(t *testing.T) {
	t.Parallel()
	r := rig.Start(t)
	s, ended := r.Session(), r.Session()
	tab := s.Open(r.Site.Page(counterPage).URL)
	s.OK("resize_window", args{"tabId": tab, "width": 390, "height": 844})
	read, filled := r.Site.Page(counterPage).URL, r.Site.Page(counterPage).URL
	ended.Ref(ended.Open(read), `button "Press"`)
	ended.OK("act", act(ended.Open(filled), args{"fill": "Note", "value": "somebody's work"}))
	ended.Close()

	if !rig.Poll(6*time.Minute+rig.Timeout, func() bool { time.Sleep(time.Second); return r.Browser.Attached() == 0 }) {
		t.Fatal("a tab is still attached past the idle limit")
	}
	undisturbed(r, func() { s.OK("act", press(tab), "Pressed 1") })
	r.Browser.Await(tab, "innerWidth == 390")
	s.OK("read_console_messages", args{"tabId": tab}, "gap|not recorded|idle|detached")

	if !rig.Poll(7*time.Minute, func() bool { time.Sleep(time.Second); return r.Browser.TabAt(read) == 0 }) {
		t.Error("a left tab that was only read is still open")
	}
	if r.Browser.TabAt(filled) == 0 {
		t.Error("a left tab with a filled form was closed")
	}
}

func TestLongAKilledWorkerWakesByItself(t *testing.T) {
	r := rig.Start(t)
	s := r.Session()
	tab := s.Open(r.Site.Page(counterPage).URL)
	r.Browser.KillWorker()
	if !rig.Poll(2*rig.Timeout, func() bool { return len(r.Pids(rig.Host)) > 0 }) {
		t.Fatal("the worker did not come back")
	}
	r.AwaitBrowsers("active")
	s.OK("act", press(tab), "Pressed 1")
}

func TestLongNestedFramesThatComeAndGoCanStillBeEntered(t *testing.T) {
	t.Parallel()
	r := rig.Start(t)
	s, app := r.Session(), r.Site.App(map[string]string{
		"index.html": `<iframe id="outer" src="outer.html" width="900" height="500"></iframe>`,
		"outer.html": strings.Repeat(`<iframe srcdoc="<button>Inner</button>" width="60" height="40"></iframe>`, 40),
	})
	tab := s.Open(app.URL)
	for range 8 {
		s.OK("javascript_tool", script(tab, "await new Promise(loaded => { outer.onload = loaded; outer.src = 'outer.html?' + Math.random() })"))
		if found := strings.Count(s.OK("read_page", args{"tabId": tab}).Text, `button "Inner"`); found != 40 {
			t.Fatalf("%d of 40 frames were entered", found)
		}
	}
}

func TestLongTwentySessionsAndThreeRestarts(t *testing.T) {
	r, theirs := continuing(t)
	page := r.Site.Page(counterPage).URL
	draft := page + "?draft"
	s := r.Session()
	s.OK("act", act(s.Open(draft), args{"fill": "Note", "value": "unsaved"}))
	for restart, count := range []int{7, 7, 6} {
		for i := range count {
			s := r.Session()
			s.Open(fmt.Sprint(page, "?", restart, "-", i))
			s.Close()
		}
		if restart%2 == 1 {
			closeTheirWindow(r)
			r.Until("only Pillion's window is left", func() bool { return len(layout(r.Browser)) == 1 })
		}
		r.Browser.Quit()
		startAgain(r)
		awaitLayout(r, theirs, draft)
	}
}

func TestLongInstalledProgramsNeedOnlyGoAndOutliveTheClone(t *testing.T) {
	r := rig.New(t)
	clone, onlyGo := r.Path("clone"), r.Path("only-go")
	r.Must(filepath.WalkDir(rig.Source(), func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		name := must(filepath.Rel(rig.Source(), path))
		if !entry.IsDir() {
			if entry.Name() == ".git" || !entry.Type().IsRegular() {
				return nil
			}
			return os.WriteFile(filepath.Join(clone, name), must(os.ReadFile(path)), 0o600)
		} else if entry.Name() == "node_modules" || slices.Contains([]string{".git", ".cache", "bin", "dist"}, name) {
			return fs.SkipDir
		}
		return os.Mkdir(filepath.Join(clone, name), 0o700)
	}))
	r.Must(os.Mkdir(onlyGo, 0o700))
	r.Must(os.Symlink(must(exec.LookPath("go")), filepath.Join(onlyGo, "go")))
	r.Bin = r.Path("gobin")
	install := exec.Command("go", "install", "-trimpath", "./app/cmd/...")
	install.Dir, install.Env = clone, append(os.Environ(), "PATH="+onlyGo, "GOBIN="+r.Bin)
	if output, err := install.CombinedOutput(); err != nil {
		t.Fatalf("go install: %v\n%s", err, output)
	}
	r.Must(os.RemoveAll(clone))

	r.Browser = r.Launch(rig.BrowserOptions{})
	r.AwaitBrowsers("active")
	s := r.Session()
	s.OK("act", press(s.Open(r.Site.Page(counterPage).URL)), "Pressed 1")
}
