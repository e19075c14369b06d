package shortcuts

import (
	"bytes"
	"cmp"
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"pillion/bridge/home"
	"pillion/bridge/wire"
)

const (
	journalVersion = 1
	journalLife    = 90 * 24 * time.Hour
	maxJournals    = 30
)

// opening is the first line of a journal's file. Each later line is an entry that replaces one of its rows.
type opening struct {
	Version int `json:"version"`
	// Salt keys the digests, so that they match no table of common values.
	Salt string  `json:"salt"`
	Rows []entry `json:"rows"`
	// Absent are rows that an earlier version of the file had, and that may have been sent.
	Absent []entry `json:"absent,omitempty"`
}

type entry struct {
	Digest string        `json:"digest,omitempty"`
	Row    int           `json:"row"`
	Line   int           `json:"line"`
	State  wire.RowState `json:"state"`
	Time   time.Time     `json:"time,omitzero"`
	// Why holds no value, and no words of a page.
	Why string `json:"why,omitempty"`
}

func (e entry) result() wire.RowResult {
	return wire.RowResult{Row: e.Row, Line: e.Line, State: e.State, Time: e.Time, Stopped: e.Why}
}

// Journal is what became of each row of a file, over all the runs that it has taken.
type Journal struct {
	opening
	folder string
	// earlier are the files that it takes the place of.
	earlier []string
	file    *os.File
}

func (s *Store) journalFolder(id string) string {
	return filepath.Join(s.dir.Path("runs"), hex.EncodeToString([]byte(id)))
}

// journalsIn lists files, oldest first.
func journalsIn(folder string) (paths []string) {
	files, _ := os.ReadDir(folder) // With no folder there are none.
	for _, file := range files {
		if strings.HasSuffix(file.Name(), ".jsonl") {
			paths = append(paths, filepath.Join(folder, file.Name()))
		}
	}
	return paths
}

func readJournal(path string) (read opening, _ error) {
	content, err := os.ReadFile(path)
	if err != nil {
		return read, err
	}
	first, rest, _ := bytes.Cut(content, []byte("\n"))
	if err := json.Unmarshal(first, &read); err != nil || read.Version < 1 {
		return read, invalid("%s is damaged, so it is not known which rows were sent. Check the site, and then remove that file.", path)
	} else if read.Version > journalVersion {
		return read, invalid("%s was written by a newer Pillion. Update Pillion.", path)
	}
	for line := range bytes.Lines(rest) {
		// A line that was cut short was written before its row's next step, which then was not taken.
		var later entry
		if json.Unmarshal(line, &later) == nil && later.Row >= 1 && later.Row <= len(read.Rows) {
			later.Digest = read.Rows[later.Row-1].Digest
			read.Rows[later.Row-1] = later
		}
	}
	return read, nil
}

// digestsOf tells rows by their values, and equal ones by their order.
func digestsOf(salt string, parameters []wire.Parameter, rows []Row) []string {
	digests, seen := make([]string, len(rows)), map[string]int{}
	for i, row := range rows {
		var values []string
		for _, p := range parameters {
			values = append(values, row.Values[p.Name])
		}
		text := fmt.Sprintf("%q", values)
		seen[text]++
		mac := hmac.New(sha256.New, []byte(salt))
		fmt.Fprint(mac, text, seen[text])
		digests[i] = hex.EncodeToString(mac.Sum(nil)[:12])
	}
	return digests
}

// concerns reports whether a journal is that of these rows. Next month's file may have a row just like one of last
// month's, so a file that was finished must have most of its rows in common with them.
func (o opening) concerns(digests map[string]bool) bool {
	shared, isFinished := 0, true
	for _, row := range o.Rows {
		if isFinished = isFinished && (row.State == wire.RowDone || row.State == wire.RowSkipped); digests[row.Digest] {
			shared++
		}
	}
	return shared > 0 && (!isFinished || 2*shared >= min(len(o.Rows), len(digests)))
}

// Journal finds out what earlier runs have done with these rows. It writes nothing yet.
func (s *Store) Journal(shortcut wire.Shortcut, rows []Row) (*Journal, error) {
	j := &Journal{opening: opening{Version: journalVersion, Salt: rand.Text()}, folder: s.journalFolder(shortcut.ID)}
	known, present := map[string]entry{}, map[string]bool{}
	var digests []string
	digest := func() {
		digests = digestsOf(j.Salt, Parameters(shortcut), rows)
		for _, one := range digests {
			present[one] = true
		}
	}
	for _, path := range journalsIn(j.folder) {
		earlier, err := readJournal(path)
		if err != nil {
			return nil, err
		} else if digests == nil {
			j.Salt = earlier.Salt // All of a shortcut's have the same.
			digest()
		}
		if earlier.concerns(present) {
			j.earlier = append(j.earlier, path)
			for _, row := range slices.Concat(earlier.Absent, earlier.Rows) {
				known[row.Digest] = row
			}
		}
	}
	if digests == nil {
		digest()
	}
	for i, row := range rows {
		was := known[digests[i]]
		j.Rows = append(j.Rows, entry{Digest: digests[i], Row: i + 1, Line: row.Line, State: cmp.Or(was.State, wire.RowPending), Time: was.Time, Why: was.Why})
	}
	for _, digest := range slices.Sorted(maps.Keys(known)) {
		if state := known[digest].State; !present[digest] && (state == wire.RowDone || state == wire.RowUnknown) {
			j.Absent = append(j.Absent, known[digest])
		}
	}
	return j, nil
}

// Choose takes the person's word: to send all rows again, or to go on at one. A fromRow of 0 says nothing.
func (j *Journal) Choose(again bool, fromRow int) {
	for i := range j.Rows {
		row := &j.Rows[i]
		switch {
		case row.Row < fromRow && row.State != wire.RowDone:
			row.State, row.Why = wire.RowSkipped, ""
		case row.Row < fromRow:
		case again, row.State == wire.RowStopped, row.State == wire.RowSkipped && fromRow > 0, row.State == wire.RowUnknown && row.Row == fromRow:
			*row = entry{Digest: row.Digest, Row: row.Row, Line: row.Line, State: wire.RowPending}
		}
	}
}

// Results gives each row as it stands.
func (o opening) Results() []wire.RowResult {
	results := make([]wire.RowResult, len(o.Rows))
	for i, row := range o.Rows {
		results[i] = row.result()
	}
	return results
}

// Begin puts the journal on disk, in place of those that it goes on from.
func (j *Journal) Begin() error {
	paths := journalsIn(j.folder)
	number := 0
	if len(paths) > 0 {
		number, _ = strconv.Atoi(strings.TrimSuffix(filepath.Base(paths[len(paths)-1]), ".jsonl"))
	}
	path := filepath.Join(j.folder, fmt.Sprintf("%08d.jsonl", number+1))
	first, _ := json.Marshal(j.opening) // It has only texts, numbers and times.
	err := os.MkdirAll(j.folder, 0o700)
	if err == nil {
		err = home.WriteFile(path, append(first, '\n'), 0o600)
	}
	if err == nil {
		j.file, err = os.OpenFile(path, os.O_APPEND|os.O_WRONLY, 0)
	}
	if err == nil {
		err = j.file.Sync()
	}
	if err != nil {
		return cannotJournal(err)
	}
	for i, old := range paths {
		if info, err := os.Stat(old); slices.Contains(j.earlier, old) || len(paths)-i >= maxJournals || err == nil && time.Since(info.ModTime()) > journalLife {
			_ = os.Remove(old) // The newer file outranks one that stays.
		}
	}
	return nil
}

func cannotJournal(err error) error {
	return wire.Errorf(wire.CodeInternal, "The journal of the run cannot be written (%v), so a row could be sent twice. Free some disk space, and run it again.", err)
}

// Note returns once a row's state would outlast a loss of power.
func (j *Journal) Note(row int, state wire.RowState, why string) error {
	noted := &j.Rows[row-1]
	noted.State, noted.Why, noted.Time = state, why, time.Now().Truncate(time.Second)
	line, _ := json.Marshal(entry{Row: row, Line: noted.Line, State: state, Time: noted.Time, Why: why})
	_, err := j.file.Write(append(line, '\n'))
	if err = cmp.Or(err, j.file.Sync()); err != nil {
		return cannotJournal(err)
	}
	return nil
}

// Close ends the writing.
func (j *Journal) Close() { _ = j.file.Close() } // Each line has been synced.

// Results gives the rows of the file that a shortcut ran with last.
func (s *Store) Results(name string) ([]wire.RowResult, error) {
	shortcut, err := s.Get(name)
	paths := journalsIn(s.journalFolder(shortcut.ID))
	if err != nil || paths == nil {
		return []wire.RowResult{}, err
	}
	latest, err := readJournal(paths[len(paths)-1])
	return latest.Results(), err
}

// Claim lets one run at a time have a shortcut's journal. It waits a moment for one that was stopped to end.
func (s *Store) Claim(ctx context.Context, shortcut wire.Shortcut) (release func(), _ error) {
	turn, _ := s.turns.LoadOrStore(shortcut.ID, make(chan struct{}, 1))
	select {
	case turn.(chan struct{}) <- struct{}{}:
		return func() { <-turn.(chan struct{}) }, nil
	case <-time.After(3 * time.Second):
		return nil, wire.Errorf(wire.CodeRefused, "The shortcut %q is running with a file already. Wait for that run, or stop it.", shortcut.Command)
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	}
}
