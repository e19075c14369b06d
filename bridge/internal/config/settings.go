// Package config holds the person's settings.
package config

import (
	"slices"
	"time"

	"pillion/bridge/internal/policy"
	"pillion/bridge/wire"
)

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

// PausesAnything says whether everything, a profile or a session is paused now.
func (s *Settings) PausesAnything() bool {
	return s.IsPaused() || len(s.PausedSessions) > 0 || slices.ContainsFunc(s.Profiles, func(p Profile) bool { return p.Paused })
}

// Pauses says whether the person has paused this one session.
func (s *Settings) Pauses(session string) bool { return slices.Contains(s.PausedSessions, session) }

func defaults(version int) *Settings {
	return &Settings{Version: version, Lock: wire.Lock{On: true}, Profiles: []Profile{}, Controls: policy.Defaults()}
}
