package history

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"pillion/bridge/home"
	"pillion/bridge/wire"
)

// Reader reads the history of a home. It needs no tray.
type Reader struct{ Dir home.Dir }

// scan visits each whole line, newest first, until visit returns false. A line is valid only during its visit.
func (r Reader) scan(visit func(line []byte) bool) error {
	all, err := r.list(linesSuffix)
	var buffer bytes.Buffer
	for _, file := range all {
		if isExpired(file.Name(), time.Now()) {
			break
		}
		if err := r.load(file.Name(), &buffer); err != nil {
			return err
		}
		content := buffer.Bytes()
		for end := bytes.LastIndexByte(content, '\n'); end > 0; {
			start := bytes.LastIndexByte(content[:end], '\n')
			if !visit(content[start+1 : end]) {
				return nil
			}
			end = start
		}
	}
	return err
}

func (r Reader) load(name string, into *bytes.Buffer) error {
	into.Reset()
	file, err := os.Open(filepath.Join(r.folder(), name))
	if errors.Is(err, fs.ErrNotExist) {
		return nil // It was trimmed or cleared just now.
	} else if err != nil {
		return err
	}
	defer file.Close()
	_, err = into.ReadFrom(file)
	return err
}

// headOf reads a line's session, still quoted, and its step. Most lines are passed over, and that is far quicker than decoding them.
func headOf(line []byte) (session []byte, step int) {
	head, _, _ := bytes.Cut(line, []byte(`,"time":"`))
	_, head, _ = bytes.Cut(head, []byte(`"session":`))
	session, number, _ := bytes.Cut(head, []byte(`,"step":`))
	if number != nil {
		step, _ = strconv.Atoi(string(number))
	}
	return session, step
}

func quoted(session string) []byte {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(session) // A string always encodes.
	return bytes.TrimSpace(text.Bytes())
}

func decode(line []byte) (entry wire.HistoryEntry, ok bool) {
	err := json.Unmarshal(line, &entry)
	return entry, err == nil && entry.Version == version
}

func (r Reader) lastSteps() map[string]int {
	steps, seen := map[string]int{}, map[string]bool{}
	_ = r.scan(func(line []byte) bool { // If the files cannot be read, neither can the numbers in them.
		if session, step := headOf(line); step > 0 && !seen[string(session)] {
			if entry, ok := decode(line); ok {
				seen[string(session)], steps[entry.Session] = true, step
			}
		}
		return true
	})
	return steps
}

// Entries returns those that fit a query. A zero limit means all.
func (r Reader) Entries(query wire.HistoryQuery) (wire.HistoryPage, error) {
	return r.find(query, false)
}

// Runs returns the newest entry that fits a query of each session.
func (r Reader) Runs(query wire.HistoryQuery) (wire.HistoryPage, error) { return r.find(query, true) }

func (r Reader) find(query wire.HistoryQuery, oneEach bool) (wire.HistoryPage, error) {
	page := wire.HistoryPage{Entries: []wire.HistoryEntry{}}
	wanted, err := searchFor(query)
	if err != nil {
		return page, err
	}
	var only []byte
	if query.Session != nil {
		only = quoted(*query.Session)
	}
	seen, skip := map[string]bool{}, query.Skip
	err = r.scan(func(line []byte) bool {
		session, _ := headOf(line)
		if only != nil && !bytes.Equal(session, only) || seen[string(session)] || !wanted.mayFit(line) {
			return true
		}
		entry, ok := decode(line)
		if !ok || !wanted.fits(entry) {
			return true
		}
		if oneEach {
			seen[string(session)] = true
		}
		if page.More = query.Limit > 0 && len(page.Entries) == query.Limit; !page.More && skip <= 0 {
			page.Entries = append(page.Entries, entry)
		}
		skip--
		return !page.More
	})
	return page, err
}

// Session returns all of one session's entries, oldest first.
func (r Reader) Session(id string) ([]wire.HistoryEntry, error) {
	page, err := r.Entries(wire.HistoryQuery{Session: &id})
	if err == nil && len(page.Entries) == 0 {
		err = wire.Errorf(wire.CodeBadRequest, "The history has nothing of a session %.80q. `pillion history` shows the ids of those that it has.", id)
	}
	slices.Reverse(page.Entries)
	return page.Entries, err
}

// Picture returns a step's picture.
func (r Reader) Picture(name string) ([]byte, error) {
	if filepath.Base(name) != name || !strings.HasSuffix(name, pictureSuffix) {
		return nil, wire.Errorf(wire.CodeBadRequest, "%.80q is not the name of a picture in the history.", name)
	}
	return os.ReadFile(filepath.Join(r.folder(), name))
}
