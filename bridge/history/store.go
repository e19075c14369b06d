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
	// maxWaiting bounds the entries that wait for a slow disk.
	maxWaiting = 1000
	// writeDelay keeps the writing out of a quick call's way. A stand-in for its steps is on disk meanwhile.
	writeDelay = 200 * time.Millisecond
)

type settingsFile struct {
	Version int `json:"version"`
	wire.HistorySettings
}

// Draft is an entry that has yet to be written.
type Draft struct {
	Session string
	IsStep  bool
	// Compose makes the entry, given its step's number. It runs later, so that no call waits for it.
	Compose func(step int) wire.HistoryEntry
	Picture []byte
}

// Store writes the history. Only the tray has one.
type Store struct {
	Reader
	file     store.File
	settings atomic.Pointer[wire.HistorySettings]
	// report is told when writing begins to fail, and with nil, when it works again.
	report func(error)

	mu      sync.Mutex
	waiting []func()
	// due flushes what is waiting.
	due *time.Timer
	// dropped is set once an entry has found no room in waiting.
	dropped bool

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
	s.addUnfinished()
	return s
}

// Settings say what is recorded.
func (s *Store) Settings() wire.HistorySettings { return *s.settings.Load() }

// Configure changes the settings. What it turns off is off even if that cannot be saved.
func (s *Store) Configure(settings wire.HistorySettings) error {
	s.Flush()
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

// Add has an entry written soon, after those that were added before it.
func (s *Store) Add(draft Draft) {
	now := time.Now()
	s.offer(writeDelay, func() { s.note(s.write(draft, now)) })
}

// offer queues work, unless the history is off or too much is waiting.
func (s *Store) offer(delay time.Duration, work func()) (isQueued bool) {
	if !s.Settings().On {
		return false
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.waiting) >= maxWaiting {
		s.dropped = true
		return false
	}
	s.queue(delay, work)
	return true
}

// queue has work done within a delay. It needs mu.
func (s *Store) queue(delay time.Duration, work func()) {
	if s.waiting = append(s.waiting, work); len(s.waiting) == 1 {
		s.due = time.AfterFunc(delay, s.Flush)
	} else if delay == 0 {
		s.due.Reset(0)
	}
}

// Flush returns once all that was added has been written.
func (s *Store) Flush() {
	s.writing.Lock()
	defer s.writing.Unlock()
	s.mu.Lock()
	waiting, dropped := s.waiting, s.dropped
	s.waiting, s.dropped = nil, false
	if waiting != nil {
		s.due.Stop()
	}
	s.mu.Unlock()
	for _, work := range waiting {
		work()
	}
	if dropped {
		s.note(errors.New("the disk was too slow"))
	}
}

func (s *Store) note(err error) {
	if s.failing != (err != nil) {
		s.failing = err != nil
		go s.report(err) // Whoever added the entry may hold a lock that this needs.
	}
}

func (s *Store) write(draft Draft, at time.Time) (err error) {
	step := 0
	if draft.IsStep {
		if s.steps == nil {
			s.steps = s.lastSteps()
		}
		s.steps[draft.Session]++
		step = s.steps[draft.Session]
	}
	entry := draft.Compose(step)
	entry.Version, entry.Session, entry.Step, entry.Time = version, draft.Session, step, at.Truncate(time.Millisecond)
	if step == 0 && isRepeat(entry, s.last) {
		return nil
	}
	if !strings.HasPrefix(s.current, at.UTC().Format(dayLayout)) {
		s.current = nameFor(at) + linesSuffix
		s.trim()
	}
	if err := os.MkdirAll(s.folder(), 0o700); err != nil {
		return err
	}
	if draft.Picture != nil {
		entry.Picture, err = s.writePicture(draft.Picture, at)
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
	s.Flush()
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
