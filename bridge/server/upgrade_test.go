package server

import (
	"bytes"
	"errors"
	"net"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"pillion/bridge/wire"
	"pillion/extension"
)

const otherBuild = "0123456789abcdef"

// asBuild has a worker give another build when it joins.
type asBuild struct {
	net.Conn
	build string
}

func (c asBuild) Write(frame []byte) (int, error) {
	return c.Conn.Write(bytes.Replace(frame, []byte(extension.Build()), []byte(c.build), 1))
}

// rejoin has the stage's browser join again, as an extension of this build.
func (s *stage) rejoin(build string) {
	s.chrome.Disconnect()
	_ = s.chrome.Connect(s.Context(), asBuild{s.dial(), build}) // A test may end before the answer.
}

// reloadsAs has each reload take longer than a call waits for a broken link, and end in this build. It counts them.
func (s *stage) reloadsAs(build string) *atomic.Int64 {
	reloads := new(atomic.Int64)
	s.chrome.SetDelay(func(part string) time.Duration {
		if part == string(wire.ReloadExtension) {
			reloads.Add(1)
			time.AfterFunc(time.Second, s.chrome.Disconnect)
			time.AfterFunc(7*time.Second, func() { s.rejoin(build) })
		}
		return 0
	})
	return reloads
}

func (s *stage) writeFolder(build string) {
	s.must(os.MkdirAll(s.dir.Extension(), 0o700))
	s.must(os.WriteFile(filepath.Join(s.dir.Extension(), "build.txt"), []byte(build), 0o600))
}

var developerModeOff = Options{SurvivesReload: func(string) bool { return false }}

func TestACallWaitsWhileAnExtensionOfAnotherBuildIsReloaded(t *testing.T) {
	var refresh func()
	onStageWith(t, Options{RefreshExtension: func() error { refresh(); return nil }}, func(s *stage) {
		refresh = func() { s.writeFolder(extension.Build()) }
		agent := s.session("a")
		tab := agent.open(site)
		before, reloads := len(s.chrome.Inputs()), s.reloadsAs(extension.Build())
		s.writeFolder(otherBuild)
		s.rejoin(otherBuild)

		call := agent.act(tab, args{"fill": "Name", "value": "text"})
		time.Sleep(6 * time.Second)
		s.equal(landed(s.chrome, before), []string{})
		s.equal(s.state().Warnings, []wire.Warning{})
		call.ok("ok fill")
		s.equal(landed(s.chrome, before), []string{"fill Name"})
		s.equal(reloads.Load(), 1)
	})
}

func TestAnExtensionThatCannotFollowServesNoCall(t *testing.T) {
	full := Options{RefreshExtension: func() error { return errors.New("the disk is full") }}
	for name, c := range map[string]struct {
		options        Options
		worker, folder string
		reloads        int
		fix            string
	}{
		"Developer mode is off":     {developerModeOff, otherBuild, extension.Build(), 0, "turn on Developer mode"},
		"it is loaded from a store": {Options{}, otherBuild, extension.Build(), 1, "Load unpacked"},
		"the folder is read-only":   {full, otherBuild, otherBuild, 0, "the disk is full"},
		"it is newer than the tray": {Options{}, otherBuild, otherBuild, 0, "open the newer version"},
		"only its folder is newer":  {Options{}, extension.Build(), otherBuild, 0, "open the newer version"},
	} {
		t.Run(name, func(t *testing.T) {
			onStageWith(t, c.options, func(s *stage) {
				agent := s.session("a")
				tab := agent.open(site)
				before, reloads := len(s.chrome.Inputs()), s.reloadsAs(c.worker)
				s.writeFolder(c.folder)
				s.rejoin(c.worker)

				agent.act(tab, args{"click": "Buy"}).fails("does not match", c.fix)
				time.Sleep(time.Hour)
				s.equal(landed(s.chrome, before), []string{})
				s.equal(reloads.Load(), c.reloads)
				state := s.state()
				if state.Status.Kind != wire.StatusAttention || len(state.Warnings) != 1 || !strings.Contains(state.Warnings[0].Fix, c.fix) {
					s.Fatalf("the status should say %q: %+v", c.fix, state)
				}

				s.writeFolder(extension.Build())
				s.rejoin(extension.Build())
				s.equal(s.state().Warnings, []wire.Warning{})
				agent.start("tabs_create_mcp", nil).ok()
			})
		})
	}
}

// awaitRestart returns a function that says whether the tray would have restarted by now.
func (s *stage) awaitRestart() func() bool {
	var restarted atomic.Bool
	go func() { restarted.Store(s.bridge.AwaitRestart(s.bridge.life)) }()
	return func() bool { synctest.Wait(); return restarted.Load() }
}

func TestTheTrayRestartsOnceSessionsAreIdle(t *testing.T) {
	onStage(t, func(s *stage) {
		s.session("a").open(site)
		restarted := s.awaitRestart()
		time.Sleep(time.Minute)
		s.equal(restarted(), false)
		time.Sleep(2 * time.Minute)
		s.equal(restarted(), true)
	})
}

func TestTheTrayServesOnUntilABrowserThatCannotReloadCloses(t *testing.T) {
	onStageWith(t, developerModeOff, func(s *stage) {
		restarted := s.awaitRestart()
		time.Sleep(time.Hour)
		s.session("a").open(site)
		s.equal(restarted(), false)
		s.chrome.Disconnect()
		time.Sleep(time.Second)
		s.equal(restarted(), true)
	})
}

func TestASessionReloadsTheExtensionOnlyIfItMayAndItWillComeBack(t *testing.T) {
	reload := args{"reload": true}
	onStageWith(t, developerModeOff, func(s *stage) {
		reloads := s.reloadsAs(extension.Build())
		s.session("a").start("browsers", reload).fails("turn on Developer mode")
		s.equal(reloads.Load(), 0)
	})
	onStage(t, func(s *stage) {
		agent, reloads := s.session("a"), s.reloadsAs(extension.Build())
		do(s, wire.EditControls, wire.ControlsEdit{Actions: wire.AccessBlock})
		agent.start("browsers", reload).fails("read-only")
		s.equal(reloads.Load(), 0)

		do(s, wire.EditControls, wire.ControlsEdit{Actions: wire.AccessAsk})
		call := agent.start("browsers", reload)
		if title := s.answer("once").Title; !strings.HasSuffix(title, "wants to reload Pillion's extension") {
			s.Errorf("the person was asked %q", title)
		}
		call.ok("Reloaded")
		s.equal(reloads.Load(), 1)
	})
}
