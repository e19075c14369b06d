package history

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

const (
	// Days is how long an entry is kept.
	Days         = 30
	linesBytes   = 96 << 20
	pictureBytes = 200 << 20

	linesSuffix   = ".jsonl"
	pictureSuffix = ".jpg"
	dayLayout     = "2006-01-02"
)

// nameFor makes names that sort by time.
func nameFor(at time.Time) string { return at.UTC().Format(dayLayout + "T150405.000000") }

func (r Reader) folder() string { return r.Dir.Path("history") }

func isExpired(name string, now time.Time) bool {
	return name < now.UTC().AddDate(0, 0, -Days).Format(dayLayout)
}

// list gives the files with a suffix, newest first.
func (r Reader) list(suffix string) ([]fs.DirEntry, error) {
	all, err := os.ReadDir(r.folder())
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	slices.Reverse(all)
	return slices.DeleteFunc(all, func(file fs.DirEntry) bool { return !strings.HasSuffix(file.Name(), suffix) }), err
}

// trim deletes the files that are too old, and the oldest of those that no longer fit.
func (s *Store) trim() {
	now := s.trustedTime()
	for suffix, room := range map[string]int64{linesSuffix: linesBytes - maxFile, pictureSuffix: pictureBytes} {
		all, _ := s.list(suffix) // What cannot be listed or deleted now is tried again within the hour.
		for _, file := range all {
			if info, err := file.Info(); err == nil {
				room -= info.Size()
			}
			if room < 0 || isExpired(file.Name(), now) {
				_ = os.Remove(filepath.Join(s.folder(), file.Name()))
			}
		}
	}
}
