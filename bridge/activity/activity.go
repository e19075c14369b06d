// Package activity keeps the activity log: lines of JSON, in two files of bounded size.
package activity

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"slices"
	"strings"
	"sync"
	"time"

	"pillion/bridge/home"
	"pillion/bridge/wire"
	"pillion/internal/files"
)

const (
	version = 1
	// maxFile bounds each of the two files.
	maxFile = 2 << 20
)

func newer(dir home.Dir) string { return dir.Path("activity.jsonl") }
func older(dir home.Dir) string { return dir.Path("activity.1.jsonl") }

// Log appends to the log. It never waits for the disk to settle: a power cut may lose the last lines.
type Log struct {
	Dir home.Dir
	mu  sync.Mutex
}

// Add writes one line, with the present time unless it has one.
func (l *Log) Add(entry wire.Activity) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	entry.Version, entry.Time = version, cmp.Or(entry.Time, time.Now()).Truncate(time.Millisecond)
	line, err := json.Marshal(entry)
	if err != nil {
		return err
	}
	size, err := files.AppendLine(newer(l.Dir), append(line, '\n'))
	if err == nil && size > maxFile {
		err = files.Rename(newer(l.Dir), older(l.Dir))
	}
	return err
}

// Reader returns the log's lines in order, each once.
type Reader struct {
	Dir home.Dir
	// last is the last line returned. Its time makes it a bookmark that survives the files' rotation.
	last []byte
	seen fs.FileInfo
}

// Next returns the newest lines that fit the query, of those added since it was last called. A zero limit means all.
func (r *Reader) Next(query wire.ActivityQuery) ([]wire.Activity, error) {
	entries := []wire.Activity{}
	info, err := os.Stat(newer(r.Dir))
	if err == nil && r.seen != nil && info.Size() == r.seen.Size() && info.ModTime().Equal(r.seen.ModTime()) {
		return entries, nil
	}
	r.seen = info
	lines, err := readLines(r.Dir)
	if err != nil || len(lines) == 0 {
		return entries, err
	}
	words := strings.Fields(strings.ToLower(query.Search))
	for _, line := range slices.Backward(lines) {
		if bytes.Equal(line, r.last) || query.Limit > 0 && len(entries) == query.Limit {
			break
		}
		var entry wire.Activity
		if json.Unmarshal(line, &entry) == nil && entry.Version > 0 && holdsAll(entry, words) {
			entries = append(entries, entry)
		}
	}
	r.last = bytes.Clone(lines[len(lines)-1])
	slices.Reverse(entries)
	return entries, nil
}

// readLines leaves out a line that has no end yet.
func readLines(dir home.Dir) (lines [][]byte, err error) {
	for _, path := range []string{older(dir), newer(dir)} {
		content, err := os.ReadFile(path)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
		lines = slices.AppendSeq(lines, bytes.Lines(content[:bytes.LastIndexByte(content, '\n')+1]))
	}
	return lines, nil
}

func holdsAll(e wire.Activity, words []string) bool {
	text := strings.ToLower(strings.Join([]string{e.Session, e.Client, e.Browser, e.Site, e.Tool, e.Outcome, e.Decision}, " "))
	return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, word) })
}
