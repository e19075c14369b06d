package history

import (
	"path/filepath"
	"time"

	"pillion/internal/store"
)

// doubt is how far the clock may leap before it is doubted, and how long it then has to be put right.
const doubt = 7 * 24 * time.Hour

// clockFile is what was seen of the clock.
type clockFile struct {
	Version int       `json:"version"`
	Seen    time.Time `json:"seen"`
	// After a leap, Before stands for the present until Until.
	Before time.Time `json:"before,omitzero"`
	Until  time.Time `json:"until,omitzero"`
}

// trustedTime is the time by which files are deleted. A clock that is a year ahead must not take the whole history.
func (s *Store) trustedTime() time.Time {
	now := time.Now().Round(0) // The monotonic reading would hide a leap.
	all, _ := s.list(linesSuffix)
	if len(all) == 0 {
		return now
	}
	file := store.File{Path: filepath.Join(s.folder(), "clock.json")}
	var clock clockFile
	if file.Read(&clock) != nil || clock.Seen.IsZero() {
		clock.Seen, _ = time.Parse(dayLayout, all[0].Name()[:min(len(dayLayout), len(all[0].Name()))])
	}
	if now.Sub(clock.Seen) > doubt {
		clock.Before, clock.Until = clock.Seen, now.Add(doubt)
	} else if now.After(clock.Until) || now.Before(clock.Before.Add(doubt)) {
		clock.Before, clock.Until = time.Time{}, time.Time{}
	}
	clock.Version, clock.Seen = file.Version(), now.UTC().Truncate(24*time.Hour)
	_ = file.Write(clock) // Then the newest file's day stands in.
	if clock.Until.IsZero() {
		return now
	}
	return clock.Before
}
