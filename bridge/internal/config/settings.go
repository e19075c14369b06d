package config

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"pillion/bridge/home"
	"pillion/bridge/internal/policy"
	"pillion/bridge/wire"
)

const settingsVersion = 1

// Settings is the content of settings.json.
type Settings struct {
	Version     int           `json:"version"`
	Paused      bool          `json:"paused"`
	PausedUntil time.Time     `json:"pausedUntil,omitzero"`
	Lock        wire.Lock     `json:"lock"`
	Profiles    []Profile     `json:"profiles"`
	Marks       []wire.Mark   `json:"marks,omitempty"`
	Controls    wire.Controls `json:"controls"`
	// Ended holds the ids of the last sessions that the person ended.
	Ended []string `json:"ended,omitempty"`
	// PausedSessions holds the ids of the last sessions that the person paused, and has not resumed.
	PausedSessions []string `json:"pausedSessions,omitempty"`
	// SetAside is where damaged settings went. It stays, as a warning, until the person resumes.
	SetAside string `json:"setAside,omitempty"`

	rules *policy.Rules
}

// Rules are the controls, ready for matching.
func (s *Settings) Rules() *policy.Rules { return s.rules }

// Profile is a browser profile that has connected.
type Profile struct {
	ID       string         `json:"id"`
	Name     string         `json:"name"`
	Brand    string         `json:"brand"`
	DataDir  string         `json:"dataDir,omitempty"`
	Input    wire.InputMode `json:"input"`
	Disabled bool           `json:"disabled,omitempty"`
	Paused   bool           `json:"paused,omitempty"`
}

// Profile returns the profile with this id, or nil.
func (s *Settings) Profile(id string) *Profile {
	for i := range s.Profiles {
		if s.Profiles[i].ID == id {
			return &s.Profiles[i]
		}
	}
	return nil
}

// IsPaused says whether everything is paused now.
func (s *Settings) IsPaused() bool {
	return s.Paused && (s.PausedUntil.IsZero() || time.Now().Before(s.PausedUntil))
}

// Pauses says whether the person has paused this one session.
func (s *Settings) Pauses(session string) bool { return slices.Contains(s.PausedSessions, session) }

func defaults() *Settings {
	return &Settings{Version: settingsVersion, Lock: wire.Lock{On: true}, Profiles: []Profile{}, Controls: policy.Defaults()}
}

// Store holds the settings. Readers get a snapshot, and never wait for the disk.
type Store struct {
	path    string
	writing sync.Mutex
	current atomic.Pointer[Settings]
}

// Open loads the settings. Damaged ones are set aside, and Pillion then starts paused.
func Open(dir home.Dir) (*Store, error) {
	store := &Store{path: dir.Path("settings.json")}
	settings := defaults()
	err := Read(store.path, settingsVersion, settings)
	if invalid := policy.Check(settings.Controls); err == nil && invalid != nil {
		err = &DamagedError{store.path, invalid}
	}
	if _, damaged := errors.AsType[*DamagedError](err); damaged {
		settings = defaults()
		settings.Paused = true
		if settings.SetAside, err = setAside(store.path); err == nil {
			err = Write(store.path, settings)
		}
	}
	if err != nil {
		return nil, err
	}
	store.adopt(settings)
	return store, nil
}

func (s *Store) adopt(settings *Settings) {
	settings.rules = policy.Compile(settings.Controls)
	s.current.Store(settings)
}

// Get returns the current settings, which must not be changed.
func (s *Store) Get() *Settings { return s.current.Load() }

// Update saves a change. If change or the save fails, the settings stay as they were.
func (s *Store) Update(change func(*Settings) error) error { return s.update(change, false) }

// Enforce makes a change that must hold even if it cannot be saved, such as a pause on a full disk.
func (s *Store) Enforce(change func(*Settings)) error {
	return s.update(func(settings *Settings) error { change(settings); return nil }, true)
}

func (s *Store) update(change func(*Settings) error, evenUnsaved bool) error {
	s.writing.Lock()
	defer s.writing.Unlock()
	before, err := json.Marshal(s.Get())
	next := new(Settings)
	if err := errors.Join(err, json.Unmarshal(before, next)); err != nil {
		return err
	}
	if err := change(next); err != nil {
		return err
	}
	if after, err := json.Marshal(next); err == nil && string(after) == string(before) {
		return nil
	}
	err = Write(s.path, next)
	if err == nil || evenUnsaved {
		s.adopt(next)
	}
	if err != nil && evenUnsaved {
		return fmt.Errorf("the change holds until Pillion restarts, but it %w", err)
	}
	return err
}
