package server

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"pillion/bridge/wire"
)

// outdate has the stage's browser join again, now that the extension's folder holds another build.
func (s *stage) outdate() {
	s.must(os.MkdirAll(s.dir.Extension(), 0o700))
	s.must(os.WriteFile(filepath.Join(s.dir.Extension(), "build.txt"), []byte("newer"), 0o600))
	s.chrome.Disconnect()
	s.must(s.chrome.Connect(s.Context(), s.dial()))
}

func upgrading(refresh func()) Options {
	return Options{RefreshExtension: func() error { refresh(); return nil }, SurvivesReload: func(string) bool { return true }}
}

func TestACallThatMeetsAReloadWaitsForTheNewWorker(t *testing.T) {
	onStageWith(t, upgrading(func() {}), func(s *stage) {
		agent := s.session("a")
		tab := agent.open(site)
		time.Sleep(idleAfter)
		before := len(s.chrome.Inputs())
		s.chrome.SetDelay(func(part string) time.Duration {
			return map[string]time.Duration{string(wire.ReloadExtension): time.Second, string(wire.PageFill) + " answer": time.Second}[part]
		})
		s.outdate()
		time.Sleep(500 * time.Millisecond)

		call := agent.act(tab, args{"fill": "Name", "value": "text"})
		time.Sleep(time.Second)
		s.equal(s.state().Browsers[0].State, wire.BrowserOffline)
		s.must(s.chrome.Connect(s.Context(), s.dial()))
		call.ok("ok fill")
		s.equal(landed(s.chrome, before), []string{"fill Name"})
	})
}

func TestAReloadYieldsToACallThatBeganWhileTheFolderWasWritten(t *testing.T) {
	onStageWith(t, upgrading(func() { time.Sleep(time.Second) }), func(s *stage) {
		agent := s.session("a")
		tab := agent.open(site)
		time.Sleep(idleAfter)
		s.outdate()
		time.Sleep(500 * time.Millisecond)

		agent.act(tab, args{"wait": 2000}, args{"click": "Buy"}).ok("ok click")
		s.equal(s.state().Browsers[0].State, wire.BrowserActive)
		time.Sleep(idleAfter + time.Second)
		s.equal(s.state().Browsers[0].State, wire.BrowserOffline)
	})
}
