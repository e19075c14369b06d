package server

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"
	"time"

	"pillion/bridge/wire"
)

func (s *stage) settingsPath() string { return s.dir.Path("settings.json") }

func (s *stage) warnings() (codes []string) {
	for _, warning := range s.state().Warnings {
		codes = append(codes, warning.Code)
	}
	return codes
}

func (s *stage) read(path string) []byte {
	s.Helper()
	content, err := os.ReadFile(path)
	s.must(err)
	return content
}

func (s *stage) editSettings(from, to string) {
	s.Helper()
	content := s.read(s.settingsPath())
	if !bytes.Contains(content, []byte(from)) {
		s.Fatalf("%s is not in %s", from, content)
	}
	s.must(os.WriteFile(s.settingsPath(), bytes.Replace(content, []byte(from), []byte(to), 1), 0o600))
}

func TestAnEditOfTheSettingsFileIsApplied(t *testing.T) {
	onStage(t, func(s *stage) {
		s.setSite("other.example", wire.AccessBlock)
		agent := s.session("a")
		tab := agent.open(site)
		s.editSettings("other.example", "shop.example")
		agent.start("read", args{"tab": tab}).fails("blocked")
		do(s, wire.SetLock, wire.Switch{On: false})
		s.equal(bytes.Contains(s.read(s.settingsPath()), []byte("shop.example")), true)
	})
}

func TestAnInvalidEditIsWarnedOfAndKept(t *testing.T) {
	onStage(t, func(s *stage) {
		s.setSite("shop.example", wire.AccessBlock)
		s.editSettings(`"shop.example"`, `shop.example`)
		edited := s.read(s.settingsPath())
		time.Sleep(5 * time.Second)
		s.equal(s.warnings(), "[settings_invalid]")
		s.session("a").start("open", args{"url": site}).fails("blocked")
		_, _ = wire.SetLock.Call(s.Context(), s.person, wire.Switch{On: false})
		s.equal(s.read(s.settingsPath()), edited)

		s.editSettings(`shop.example`, `"shop.example"`)
		s.equal(s.warnings(), "[]")
	})
}

func TestALinkedSettingsFileStaysALink(t *testing.T) {
	onStage(t, func(s *stage) {
		target := filepath.Join(t.TempDir(), "pillion.json")
		s.must(os.Rename(s.settingsPath(), target))
		s.must(os.Symlink(target, s.settingsPath()))
		s.setSite("shop.example", wire.AccessBlock)
		s.equal(bytes.Contains(s.read(target), []byte("shop.example")), true)
	})
}

func TestTheUnsavedWarningGoesWithItsCause(t *testing.T) {
	onStage(t, func(s *stage) {
		// The link leads into a folder that is not there, as on a drive that is not mounted.
		drive := filepath.Join(t.TempDir(), "drive")
		s.must(os.Remove(s.settingsPath()))
		s.must(os.Symlink(filepath.Join(drive, "pillion.json"), s.settingsPath()))
		_, _ = wire.Pause.Call(s.Context(), s.person, wire.PauseRequest{})
		s.equal(s.state().Paused, true)
		s.equal(s.warnings(), "[settings_unsaved]")

		s.must(os.Mkdir(drive, 0o700))
		do(s, wire.Resume, wire.PauseRequest{})
		s.equal(s.warnings(), "[]")
	})
}
