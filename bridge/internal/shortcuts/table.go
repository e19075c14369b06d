package shortcuts

import (
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"pillion/bridge/internal/reply"
	"pillion/bridge/wire"
)

const (
	maxTable = 4 << 20
	maxRows  = 10_000
	// maxTitle is how many lines may stand above the header.
	maxTitle = 20
)

// Row has the values of one run. Line is where it begins in its file.
type Row struct {
	Line   int
	Values map[string]string
}

type record struct {
	line  int
	cells []string
}

// ReadTable reads a CSV file whose header names the shortcut's parameters, apart from those that are fixed for every row.
func ReadTable(content []byte, shortcut wire.Shortcut, fixed map[string]string) ([]Row, error) {
	wanted := slices.DeleteFunc(Parameters(shortcut.Recorded), func(p wire.Parameter) bool { _, isFixed := fixed[p.Name]; return isFixed })
	if len(content) > maxTable {
		return nil, wire.Errorf(wire.CodeTooLarge, "The file is over the limit of %d MB. Split it.", maxTable>>20)
	} else if len(wanted) == 0 {
		return nil, invalid("The shortcut %q has no parameter that the file could fill. Run it without one.", shortcut.Command)
	}
	content, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), content)
	if err != nil || !utf8.Valid(content) || bytes.ContainsRune(content, 0) {
		return nil, invalid("The file is not text in UTF-8. Save it from your spreadsheet as “CSV UTF-8”.")
	}
	text := strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(string(content))
	// The separator is the one with which a line names the most parameters.
	var best header
	for _, separator := range ",;\t|" {
		if found := findHeader(text, separator, wanted); len(found.columns) > len(best.columns) {
			best = found
		}
	}
	missing := slices.DeleteFunc(slices.Clone(wanted), func(p wire.Parameter) bool {
		_, has := best.columns[p.Name]
		return has || p.Default != nil && best.columns != nil
	})
	if len(missing) > 0 {
		return nil, invalid("The file has no column for: %s. Its header must name each parameter of %q: %s.", NamesOf(missing), shortcut.Command, NamesOf(wanted))
	} else if best.twice != "" {
		return nil, invalid("The file has two columns for %s, in line %d. Remove or rename one.", best.twice, best.line)
	}
	return best.rows(fixed)
}

// header is the line that names the columns, and the reader that is just past it.
type header struct {
	record
	reader  *csv.Reader
	columns map[string]int
	twice   string
}

func next(reader *csv.Reader) (r record, err error) {
	if r.cells, err = reader.Read(); err != nil {
		return r, err
	}
	r.line, _ = reader.FieldPos(0)
	for i, cell := range r.cells {
		r.cells[i] = strings.TrimSpace(cell)
	}
	return r, nil
}

func findHeader(text string, separator rune, wanted []wire.Parameter) (best header) {
	open := func() *csv.Reader {
		reader := csv.NewReader(strings.NewReader(text))
		reader.Comma, reader.FieldsPerRecord, reader.TrimLeadingSpace = separator, -1, separator != '\t'
		return reader
	}
	reader, place := open(), 0
	for i := range maxTitle {
		// A title may be anything, so what cannot be read there is passed over.
		r, _ := next(reader)
		found := header{record: r, columns: map[string]int{}}
		for column, cell := range r.cells {
			at := slices.IndexFunc(wanted, func(p wire.Parameter) bool { return columnKey(p.Name) == columnKey(cell) })
			if at < 0 {
				continue
			}
			if _, isTwice := found.columns[wanted[at].Name]; isTwice {
				found.twice = wanted[at].Name
			}
			found.columns[wanted[at].Name] = column
		}
		if len(found.columns) > len(best.columns) {
			best, place = found, i
		}
	}
	best.reader = open()
	for range place + 1 {
		_, _ = best.reader.Read()
	}
	return best
}

// columnKey lets FullName, full_name and "Full name" name one column.
func columnKey(name string) string { return strings.ReplaceAll(Name(norm.NFC.String(name)), "-", "") }

func filled(cells []string) int {
	return len(slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return cell == "" }))
}

func (h header) rows(fixed map[string]string) (rows []Row, _ error) {
	needed := slices.Max(slices.Collect(maps.Values(h.columns))) + 1
	for end := h.line; ; {
		r, err := next(h.reader)
		if broken, isBroken := errors.AsType[*csv.ParseError](err); isBroken {
			return nil, invalid("Line %d of the file has a stray or unclosed quote. Put the whole cell in quotes, and double each quote in it.", broken.StartLine)
		} else if errors.Is(err, io.EOF) {
			break
		}
		switch {
		case filled(r.cells) == 0 || slices.Equal(r.cells, h.cells):
			continue
		case len(r.cells) < needed || filled(r.cells[min(len(h.cells), len(r.cells)):]) > 0:
			return nil, invalid("Line %d of the file has %s, but its header has %d. Fix that line, or remove it if it is a note.", r.line, reply.Count(len(r.cells), "cell"), len(h.cells))
		case r.line > end+1 && filled(r.cells) == 1 && len(h.columns) > 1 && rows != nil:
			return nil, invalid("Line %d of the file stands apart and has one cell, so it may be a note. Remove it, or the empty row above it.", r.line)
		case len(rows) == maxRows:
			return nil, wire.Errorf(wire.CodeTooLarge, "The file has over %d rows, which is the limit. Split it.", maxRows)
		}
		row := Row{Line: r.line, Values: maps.Clone(fixed)}
		for name, column := range h.columns {
			row.Values[name] = r.cells[column]
		}
		rows, end = append(rows, row), r.line+strings.Count(strings.Join(r.cells, ""), "\n")
	}
	if rows == nil {
		return nil, invalid("The file has a header, but no rows below it.")
	}
	for _, edge := range []int{0, len(rows) - 1} {
		if len(rows) > 1 && h.isUnlike(rows[edge], slices.Delete(slices.Clone(rows), edge, edge+1)) {
			return nil, invalid("Line %d of the file is unlike the others, so it may hold units or a total. Remove it, or if it is to be run, put it between two other rows.", rows[edge].Line)
		}
	}
	return rows, nil
}

// isUnlike reports whether a row calls itself a total, or lacks most of what every other row has.
func (h header) isUnlike(row Row, others []Row) bool {
	lacks := 0
	for name := range h.columns {
		if slices.Contains([]string{"total", "totals", "grand-total"}, Name(row.Values[name])) {
			return true
		} else if row.Values[name] == "" && !slices.ContainsFunc(others, func(other Row) bool { return other.Values[name] == "" }) {
			lacks++
		}
	}
	return 2*lacks > len(h.columns)
}
