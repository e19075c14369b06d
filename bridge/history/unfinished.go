package history

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"time"

	"pillion/bridge/wire"
	"pillion/internal/files"
)

// unfinishedSuffix marks a file with the entry that stands for steps, should the tray die before their own are written.
const unfinishedSuffix = ".open"

// Begin keeps a stand-in on disk until end is called, and the entries added by then have been written.
// It is only a precaution, so a failure to write it is not reported: those entries will tell.
func (s *Store) Begin(standIn Draft) (end func()) {
	var path string
	now := time.Now()
	isQueued := s.offer(0, func() {
		entry := standIn.Compose(0)
		entry.Version, entry.Session, entry.Time = version, standIn.Session, now
		if line, err := json.Marshal(entry); err == nil {
			path, _ = files.CreateNumbered(s.folder(), nameFor(now)+unfinishedSuffix, line)
		}
	})
	return func() {
		if !isQueued {
			return
		}
		s.mu.Lock()
		defer s.mu.Unlock()
		s.queue(writeDelay, func() {
			_ = os.Remove(path)
		})
	}
}

// addUnfinished adds the stand-ins that the last tray left.
func (s *Store) addUnfinished() {
	left, _ := s.list(unfinishedSuffix) // A folder that cannot be listed cannot be read either.
	for _, file := range slices.Backward(left) {
		path := filepath.Join(s.folder(), file.Name())
		line, _ := os.ReadFile(path)
		if entry, ok := decode(line); ok && !isExpired(file.Name()) {
			draft := Draft{Session: entry.Session, IsStep: true, Compose: func(int) wire.HistoryEntry { return entry }}
			if s.write(draft, entry.Time) != nil {
				continue // The next start tries again.
			}
		}
		_ = os.Remove(path)
	}
}
