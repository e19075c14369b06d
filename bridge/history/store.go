// Package history keeps what sessions did, as lines of JSON in files of one day each, and reads it back.
package history

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"pillion/bridge/home"
	"pillion/bridge/wire"
	"pillion/internal/files"
	"pillion/internal/store"
)

const (
	version = 1
	// maxFile bounds what a reader holds at a time.
	maxFile = 512 << 10
)

type settingsFile struct {
	Version int `json:"version"`
	wire.HistorySettings
}

// Store writes the history. Only the tray has one.
type Store struct {
	Reader
	file     store.File
	settings atomic.Pointer[wire.HistorySettings]
	// report is told when writing begins to fail, and with nil, when it works again.
	report func(error)

	// writing guards the rest.
	writing sync.Mutex
	current string
	// steps has each session's last number. It is read from the files when it is first needed.
	steps    map[string]int
	last     wire.HistoryEntry
	pictures int
	failing  bool
}

// Open returns the store of a home. If its settings cannot be read, nothing is recorded until they are set again.
func Open(dir home.Dir, report func(error)) *Store {
	s := &Store{Reader: Reader{dir}, report: report, file: store.File{Path: dir.Path("history.json"), Fix: "Turn the history on again in Settings."}}
	stored := settingsFile{HistorySettings: wire.HistorySettings{On: true}}
	if err := s.file.Read(&stored); err != nil {
		stored, s.failing = settingsFile{}, true
		report(err)
	}
	s.settings.Store(&stored.HistorySettings)
	return s
}

// Settings say what is recorded.
func (s *Store) Settings() wire.HistorySettings { return *s.settings.Load() }

// Configure changes the settings. What it turns off is off even if that cannot be saved.
func (s *Store) Configure(settings wire.HistorySettings) error {
	s.writing.Lock()
	defer s.writing.Unlock()
	err := s.file.Read(new(settingsFile))
	if err == nil || errors.As(err, new(*store.DamagedError)) {
		err = s.file.Write(settingsFile{s.file.Version(), settings})
	}
	if was := s.Settings(); err != nil {
		settings = wire.HistorySettings{On: was.On && settings.On, Pictures: was.Pictures && settings.Pictures}
	} else {
		s.note(nil)
	}
	s.settings.Store(&settings)
	return err
}

// Add writes an entry that is no step, unless it repeats the last.
func (s *Store) Add(entry wire.HistoryEntry) {
	s.add(func() error { return s.write(entry, nil, time.Now()) })
}

// AddEach is Add for an event of which every one counts.
func (s *Store) AddEach(entry wire.HistoryEntry) {
	s.add(func() error {
		s.last = wire.HistoryEntry{}
		return s.write(entry, nil, time.Now())
	})
}

// AddStep writes a session's next step. Compose makes its entry, given its number. Picture may be nil.
func (s *Store) AddStep(session string, picture []byte, compose func(number int) wire.HistoryEntry) {
	s.add(func() error { return s.write(s.numbered(session, compose), picture, time.Now()) })
}

func (s *Store) add(write func() error) {
	s.writing.Lock()
	defer s.writing.Unlock()
	if s.Settings().On {
		s.note(write())
	}
}

func (s *Store) numbered(session string, compose func(number int) wire.HistoryEntry) wire.HistoryEntry {
	if s.steps == nil {
		s.steps = s.lastSteps()
	}
	s.steps[session]++
	entry := compose(s.steps[session])
	entry.Session, entry.Step = session, s.steps[session]
	return entry
}

func (s *Store) note(err error) {
	if s.failing != (err != nil) {
		s.failing = err != nil
		go s.report(err) // Whoever added the entry may hold a lock that this needs.
	}
}

func (s *Store) write(entry wire.HistoryEntry, picture []byte, at time.Time) (err error) {
	entry.Version, entry.Time = version, at.Truncate(time.Millisecond)
	if entry.Step == 0 && isRepeat(entry, s.last) {
		return nil
	}
	if !strings.HasPrefix(s.current, at.UTC().Format(dayLayout)) {
		s.current = nameFor(at) + linesSuffix
		s.trim()
	}
	if err := os.MkdirAll(s.folder(), 0o700); err != nil {
		return err
	}
	if picture != nil {
		entry.Picture, err = s.writePicture(picture, at)
	}
	var line bytes.Buffer
	encoder := json.NewEncoder(&line)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(entry); err != nil {
		return err
	}
	size, lineErr := files.AppendLine(filepath.Join(s.folder(), s.current), line.Bytes())
	if size > maxFile {
		s.current = ""
	}
	if lineErr == nil {
		s.last = entry
	}
	return errors.Join(err, lineErr)
}

// isRepeat keeps a page that is read again and again from filling the history.
func isRepeat(entry, last wire.HistoryEntry) bool {
	return last.Step == 0 && entry.Session == last.Session && entry.Text == last.Text && entry.Time.Sub(last.Time) < time.Minute
}

func (s *Store) writePicture(jpeg []byte, at time.Time) (string, error) {
	if s.pictures++; s.pictures%20 == 0 {
		s.trim()
	}
	path, err := files.CreateNumbered(s.folder(), nameFor(at)+pictureSuffix, jpeg)
	if err != nil {
		return "", err
	}
	return filepath.Base(path), nil
}

// Clear deletes every entry and picture.
func (s *Store) Clear() error {
	s.writing.Lock()
	defer s.writing.Unlock()
	s.current, s.steps, s.last = "", nil, wire.HistoryEntry{}
	return os.RemoveAll(s.folder())
}

// Tend deletes what grows too old, until ctx ends.
func (s *Store) Tend(ctx context.Context) {
	for {
		s.writing.Lock()
		s.trim()
		s.writing.Unlock()
		select {
		case <-time.After(time.Hour):
		case <-ctx.Done():
			return
		}
	}
}
