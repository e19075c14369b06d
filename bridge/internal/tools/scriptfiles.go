package tools

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"

	"pillion/bridge/internal/reply"
	"pillion/bridge/internal/sheet"
	"pillion/bridge/internal/tools/schema"
	"pillion/bridge/wire"
)

func (l *lane) readFile(given schema.Args, asRows bool) error {
	name, _ := given["path"].(string)
	if strings.TrimSpace(name) == "" {
		return invalid("Give the path of a file.")
	}
	path, err := l.guard.Locate(strings.TrimSpace(name))
	if err == nil {
		path, err = l.guard.CheckOpen(l.ctx, l.run.fileFor(path, true))
	}
	if err != nil {
		return err
	}
	content, err := readPlainFile(path)
	if err == nil && asRows {
		var all records
		all.Columns, all.Rows, err = sheet.Records(content)
		l.value = all
	} else if err == nil {
		l.value, err = sheet.Text(content)
	}
	if problem, ok := errors.AsType[*fs.PathError](err); ok {
		err = problem.Err
	}
	if err != nil {
		return wire.Errorf(wire.CodeValue, "Cannot read %.300q: %v.", name, err)
	}
	return nil
}

func readPlainFile(path string) ([]byte, error) {
	switch info, err := os.Stat(path); {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errors.New("it is a folder, or something else that is not a plain file")
	case info.Size() > sheet.MaxBytes:
		return nil, fmt.Errorf("it is over the limit of %d MB. Split it", sheet.MaxBytes>>20)
	}
	return os.ReadFile(path)
}

func (l *lane) writeFile(encoded json.RawMessage) (err error) {
	var args struct {
		toFile
		Text *string
		Rows [][]sheet.Cell
	}
	decoder := json.NewDecoder(bytes.NewReader(encoded))
	decoder.DisallowUnknownFields()
	if decoder.Decode(&args) != nil || strings.TrimSpace(args.Path) == "" {
		return invalid("files.write takes a path, a text or rows, and {overwrite: true}.")
	}
	if l.file, err = l.destination(args); err != nil {
		return err
	}
	var content []byte
	what := "the text"
	switch {
	case args.Text == nil:
		content, err = sheet.File(args.Path, args.Rows)
		what = reply.Count(len(args.Rows), "line")
	case sheet.IsTable(args.Path):
		content, err = sheet.TextFile(args.Path, *args.Text)
	default:
		content = []byte(*args.Text)
	}
	if err == nil && len(content) > sheet.MaxBytes {
		err = fmt.Errorf("it would be over the limit of %d MB", sheet.MaxBytes>>20)
	}
	if err != nil {
		return wire.Errorf(wire.CodeValue, "Nothing was saved to %.300q: %v.", args.Path, err)
	}
	l.value = l.file.named
	if err := l.saveFrom(l.script.pages(), content, what); err != nil {
		return err
	}
	if names := unfilled(args.Rows); names != nil {
		l.out.Say("In %s, no row has a value for %s. Has the page another name for it?", reply.Quote(args.Path), quoteSome(names))
	}
	return nil
}

// quoteSome names as many columns as fit a line.
func quoteSome(names []string) (text string) {
	for i, name := range names {
		if len(text) > 300 {
			return fmt.Sprintf("%s and %d more", text, len(names)-i)
		} else if i > 0 {
			text += ", "
		}
		text += reply.Quote(reply.Cut(name, 60))
	}
	return text
}

// unfilled gives the columns that are undefined in every row under the header, as a misspelt or renamed key is.
func unfilled(rows [][]sheet.Cell) (names []string) {
	if len(rows) < 2 {
		return nil
	}
	for column, header := range rows[0] {
		isFilled := slices.ContainsFunc(rows[1:], func(row []sheet.Cell) bool { return column >= len(row) || row[column] != nil })
		if name, isName := header.(string); isName && !isFilled {
			names = append(names, name)
		}
	}
	return names
}

// pages has one of each site that the script has been on. A file that it writes may hold the words of any.
func (s *scripting) pages() [][]string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Collect(maps.Values(s.told.sites))
}
