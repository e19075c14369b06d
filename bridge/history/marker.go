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

const markerSuffix = ".open"

// Marker stands for steps that are under way. If the tray dies, the next one adds it to the history and the activity log.
type Marker struct {
	wire.HistoryEntry
	Activity []wire.Activity `json:"activity,omitempty"`
}

// Mark keeps a marker on disk until remove is called. It is only a precaution, so a failure to write it is not reported.
func (s *Store) Mark(marker Marker) (remove func()) {
	if !s.Settings().On {
		marker.HistoryEntry = wire.HistoryEntry{}
	}
	marker.Version, marker.Time = version, time.Now()
	line, _ := json.Marshal(marker) // It has only texts, numbers and the time.
	path, _ := files.CreateNumbered(s.folder(), nameFor(marker.Time)+markerSuffix, line)
	return func() { _ = os.Remove(path) }
}

// Recover adds the markers that the last tray left, and passes their lines of activity on.
func (s *Store) Recover(log func(wire.Activity)) {
	left, _ := s.list(markerSuffix) // A folder that cannot be listed cannot be read either.
	for _, file := range slices.Backward(left) {
		path := filepath.Join(s.folder(), file.Name())
		line, _ := os.ReadFile(path)
		var marker Marker
		if json.Unmarshal(line, &marker) == nil && marker.Version == version && !isExpired(file.Name(), time.Now()) {
			stored := func(int) wire.HistoryEntry { return marker.HistoryEntry }
			if marker.Text != "" && s.write(s.numbered(marker.Session, stored), nil, marker.Time) != nil {
				continue // The next start tries again.
			}
			for _, entry := range marker.Activity {
				entry.Time = marker.Time
				log(entry)
			}
		}
		_ = os.Remove(path)
	}
}
