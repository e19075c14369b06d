// Package shortcuts stores the person's saved tasks, makes them of the history, and binds them to values.
package shortcuts

import (
	"crypto/rand"
	"encoding/json"
	"os"
	"slices"
	"strings"
	"sync"
	"unicode"

	"pillion/bridge/home"
	"pillion/bridge/internal/steps"
	"pillion/bridge/wire"
	"pillion/internal/store"
)

const (
	maxShortcuts = 500
	maxCommand   = 64
	maxBytes     = 40_000
	maxRecorded  = 200_000
)

type content struct {
	Version   int             `json:"version"`
	Shortcuts []wire.Shortcut `json:"shortcuts"`
}

// Store reads the file afresh each time, so an edit by hand is seen, and a damaged file is never overwritten.
type Store struct {
	// Changed is told after each write.
	Changed func()

	dir  home.Dir
	file store.File
	mu   sync.Mutex
	// turns has a channel for each shortcut that has run with a file.
	turns sync.Map
}

// Open returns the store of a home.
func Open(dir home.Dir) *Store {
	// Each version only adds what an older reader would drop: recorded shortcuts, and then scripts, anchors and defaults.
	unchanged := func(map[string]json.RawMessage) error { return nil }
	file := store.File{Path: dir.Path("shortcuts.json"), Fix: "Fix it or remove it.", Migrations: []store.Migration{unchanged, unchanged}}
	return &Store{dir: dir, file: file, Changed: func() {}}
}

func (s *Store) write(all []wire.Shortcut) error {
	defer s.Changed()
	return s.file.Write(content{s.file.Version(), all})
}

// List returns every shortcut.
func (s *Store) List() ([]wire.Shortcut, error) {
	var stored content
	err := s.file.Read(&stored)
	for i, shortcut := range stored.Shortcuts {
		stored.Shortcuts[i].Parameters = Parameters(shortcut)
	}
	return append([]wire.Shortcut{}, stored.Shortcuts...), err
}

// Get finds a shortcut by id or command.
func (s *Store) Get(name string) (wire.Shortcut, error) {
	all, at, err := s.locate(name)
	if err != nil {
		return wire.Shortcut{}, err
	}
	return all[at], nil
}

// Save adds a shortcut that has no id, and replaces one that has.
func (s *Store) Save(shortcut wire.Shortcut) (wire.Shortcut, error) {
	if shortcut.ID == "" && shortcut.Script != "" {
		shortcut = WithOwnSites(shortcut)
	}
	if err := Tidy(&shortcut); err != nil {
		return shortcut, err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	all, err := s.List()
	if err != nil {
		return shortcut, err
	}
	if twin := index(all, shortcut.Command); twin >= 0 && all[twin].ID != shortcut.ID {
		return shortcut, invalid("A shortcut named %q exists already. Remove it first, or choose another command.", shortcut.Command)
	}
	switch at := index(all, shortcut.ID); {
	case at >= 0:
		all[at] = shortcut
	case len(all) >= maxShortcuts:
		return shortcut, invalid("There are %d shortcuts, which is the limit. Remove one first.", maxShortcuts)
	default:
		shortcut.ID = "sc_" + strings.ToLower(rand.Text()[:8])
		all = append(all, shortcut)
	}
	return shortcut, s.write(all)
}

// Remove deletes a shortcut by id or command.
func (s *Store) Remove(name string) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	all, at, err := s.locate(name)
	if err != nil {
		return err
	}
	journals := s.journalFolder(all[at].ID)
	if err := s.write(slices.Delete(all, at, at+1)); err != nil {
		return err
	}
	return os.RemoveAll(journals)
}

func (s *Store) locate(name string) ([]wire.Shortcut, int, error) {
	all, err := s.List()
	at := index(all, name)
	if err == nil && at < 0 {
		err = invalid("There is no shortcut %.80q. List the shortcuts to see their names.", name)
	}
	return all, at, err
}

func index(all []wire.Shortcut, name string) int {
	name = bare(name)
	return slices.IndexFunc(all, func(s wire.Shortcut) bool {
		return name != "" && (s.ID == name || strings.EqualFold(s.Command, name))
	})
}

func bare(command string) string { return strings.TrimPrefix(strings.TrimSpace(command), "/") }

// Tidy puts a shortcut into the form in which it is stored, or says what is wrong with it.
func Tidy(s *wire.Shortcut) error {
	s.Command, s.Summary = bare(s.Command), strings.TrimSpace(s.Summary)
	hasSteps := len(s.Steps) > 0 && string(s.Steps) != "null"
	if s.Parameters = Parameters(*s); len(s.Recorded) == 0 {
		s.Recorded = nil
	}
	recorded, _ := json.Marshal(s.Recorded) // It has only texts and numbers.
	switch {
	case s.Command == "" || len([]rune(s.Command)) > maxCommand || strings.ContainsFunc(s.Command, isBreak):
		return invalid("A shortcut's command is one word of 1 to %d characters, such as daily-report.", maxCommand)
	case len(s.Summary)+len(s.Steps)+len(s.Prompt)+len(s.Script) > maxBytes:
		return invalid("A shortcut holds at most %d bytes. Shorten it.", maxBytes)
	case len(recorded) > maxRecorded:
		return invalid("A recorded shortcut holds at most %d bytes. Split it.", maxRecorded)
	case s.Script != "" && s.Recorded == nil && !hasSteps && s.Prompt == "":
		s.Steps = nil
		return tidyScript(s)
	case s.Script != "":
		return invalid("A shortcut has a script, or steps, or a prompt. Give only one of them.")
	case s.Recorded != nil && !hasSteps && s.Prompt == "":
		s.Steps = nil
		return Check(s.Recorded)
	case s.Recorded != nil || hasSteps == (strings.TrimSpace(s.Prompt) != ""):
		return invalid("A shortcut needs steps, a script or a prompt. Give exactly one of them.")
	case !hasSteps:
		s.Steps = nil
		return nil
	}
	var decoded any
	if err := json.Unmarshal(s.Steps, &decoded); err != nil {
		return invalid("The steps are not JSON (%v). Write an array such as [{\"go\":\"example.com\"}].", err)
	}
	if text, isText := decoded.(string); isText {
		s.Steps = json.RawMessage(text)
	}
	_, err := steps.ParseJSON(s.Steps)
	return err
}

func isBreak(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }

func invalid(format string, args ...any) error {
	return wire.Errorf(wire.CodeBadRequest, format, args...)
}
