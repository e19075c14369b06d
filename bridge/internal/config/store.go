package config

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"sync"
	"sync/atomic"

	"pillion/bridge/home"
	"pillion/bridge/internal/policy"
	"pillion/internal/store"
)

// Store holds the settings, and follows edits that are made to their file by hand. Readers get a snapshot.
type Store struct {
	file     store.File
	current  atomic.Pointer[Settings]
	problems atomic.Pointer[Problems]

	mu sync.Mutex
	// seen is the file as it was last read or written; nil if there was none.
	seen os.FileInfo
	// unsaved are the changes that are in force but not on disk. They are made again on top of an edit.
	unsaved []func(*Settings)
}

// Problems say why the file and the settings in force differ.
type Problems struct {
	// Invalid is what is wrong with the file. It is neither applied nor overwritten.
	Invalid error
	// Unsaved is why a change that is in force could not be written.
	Unsaved error
}

// Open loads the settings. Damaged ones are set aside, and Pillion then starts paused.
func Open(dir home.Dir) (*Store, error) {
	s := &Store{file: store.File{Path: dir.Path("settings.json"), Fix: "Fix it or remove it", Migrations: []store.Migration{toVersion2(dir)}}}
	s.problems.Store(&Problems{})
	s.seen = s.stat()
	settings, err := s.read()
	if _, damaged := errors.AsType[*store.DamagedError](err); damaged {
		settings = defaults(s.file.Version())
		settings.Paused = true
		if settings.SetAside, err = s.file.SetAside(); err == nil {
			err = s.write(settings)
		}
	} else if err == nil && s.file.IsOlder() {
		_ = s.write(settings) // The migration reads a log that will be rotated away. If this fails, it runs again.
	}
	if err != nil {
		return nil, err
	}
	s.adopt(settings)
	return s, nil
}

// Get returns the current settings, which must not be changed.
func (s *Store) Get() *Settings { return s.current.Load() }

// Problems returns what is wrong now.
func (s *Store) Problems() Problems { return *s.problems.Load() }

// Refresh takes in an edit of the file, and tries again to save what is unsaved. It reports whether anything changed.
func (s *Store) Refresh() (changed bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	changed = s.takeEdit()
	if s.unsaved != nil && s.write(s.Get()) == nil {
		return true
	}
	return changed
}

// Update saves a change. If change or the save fails, the settings stay as they were.
func (s *Store) Update(change func(*Settings) error) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	next, err := s.changed(change)
	if next == nil {
		return err
	}
	if err := s.write(next); err != nil {
		return fmt.Errorf("Nothing changed: %w.", err)
	}
	s.adopt(next)
	return nil
}

// Enforce makes a change that must hold even if it cannot be saved, such as a pause on a full disk.
func (s *Store) Enforce(change func(*Settings)) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	next, err := s.changed(func(settings *Settings) error { change(settings); return nil })
	if next == nil {
		return err
	}
	err = s.write(next)
	s.adopt(next)
	if err == nil {
		return nil
	}
	s.unsaved = append(s.unsaved, change)
	s.problems.Store(&Problems{Invalid: s.Problems().Invalid, Unsaved: err})
	return fmt.Errorf("The change holds until Pillion restarts, but is not saved: %w.", err)
}

// changed returns a changed copy of the newest settings, or nil if they would be the same.
func (s *Store) changed(change func(*Settings) error) (*Settings, error) {
	s.takeEdit()
	before, err := json.Marshal(s.Get())
	next := new(Settings)
	if err := errors.Join(err, json.Unmarshal(before, next)); err != nil {
		return nil, err
	}
	if err := change(next); err != nil {
		return nil, err
	}
	if after, err := json.Marshal(next); err != nil || string(after) == string(before) {
		return nil, err
	}
	return next, nil
}

// takeEdit reads the file if someone else has written it. Without a file, the settings in force stay.
func (s *Store) takeEdit() (edited bool) {
	now := s.stat()
	if isSameContent(now, s.seen) {
		return false
	}
	s.seen = now
	problems := Problems{Unsaved: s.Problems().Unsaved}
	if settings, err := s.read(); err != nil {
		problems.Invalid = err
	} else if now != nil {
		for _, change := range s.unsaved {
			change(settings)
		}
		s.adopt(settings)
	}
	s.problems.Store(&problems)
	return true
}

func isSameContent(a, b os.FileInfo) bool {
	if a == nil || b == nil {
		return a == nil && b == nil
	}
	return a.Size() == b.Size() && a.ModTime().Equal(b.ModTime()) && a.Mode() == b.Mode()
}

func (s *Store) stat() os.FileInfo {
	info, _ := os.Stat(s.file.Path) // A file that cannot be seen counts as missing.
	return info
}

func (s *Store) read() (*Settings, error) {
	settings := defaults(s.file.Version())
	if err := s.file.Read(settings); err != nil {
		return nil, err
	}
	if err := policy.Check(settings.Controls); err != nil {
		return nil, &store.DamagedError{File: s.file, Cause: err}
	}
	return settings, nil
}

func (s *Store) write(settings *Settings) error {
	if err := s.Problems().Invalid; err != nil {
		return err
	}
	if err := s.file.Write(settings); err != nil {
		return err
	}
	s.seen, s.unsaved = s.stat(), nil
	s.problems.Store(&Problems{})
	return nil
}

func (s *Store) adopt(settings *Settings) {
	settings.rules = policy.Compile(settings.Controls)
	s.current.Store(settings)
}
