package sheet

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// maxTitle is how many lines may stand above the header.
const maxTitle = 20

// Line is a row of a file, with the number that an editor or a spreadsheet shows for it.
type Line struct {
	Number int
	Cells  []string
}

// Filled counts its cells that are not blank.
func (l Line) Filled() int {
	return len(slices.DeleteFunc(slices.Clone(l.Cells), func(cell string) bool { return strings.TrimSpace(cell) == "" }))
}

// Text decodes a file's bytes.
func Text(content []byte) (string, error) {
	content, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), content)
	if err != nil || !utf8.Valid(content) || bytes.ContainsRune(content, 0) {
		return "", errors.New("it is not text in UTF-8. From a spreadsheet, save it as .xlsx or as “CSV UTF-8”")
	}
	return string(content), nil
}

// IsZipped reports whether a file begins as a workbook does.
func IsZipped(content []byte) bool { return bytes.HasPrefix(content, []byte("PK\x03\x04")) }

// Lines reads CSV, or the first sheet of a workbook that has any rows. Blank rows are left out.
func Lines(content []byte) (lines []Line, err error) {
	if IsZipped(content) {
		lines, err = workbookLines(content)
	} else {
		lines, err = textLines(content)
	}
	return slices.DeleteFunc(lines, func(line Line) bool { return line.Filled() == 0 }), err
}

func textLines(content []byte) ([]Line, error) {
	text, err := Text(content)
	if err != nil {
		return nil, err
	}
	lines, _, err := split(strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(text))
	for _, line := range lines {
		for i, cell := range line.Cells {
			line.Cells[i] = Unprotect(cell)
		}
	}
	return lines, err
}

func parse(text string, separator rune, most int) (lines []Line, _ error) {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord = separator, -1
	for len(lines) < most {
		// A quote within a cell, as in 5" nails, is text. One that opens a cell and is never closed would swallow rows.
		at := reader.InputOffset()
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			break
		}
		number := 0
		if broken, isBroken := errors.AsType[*csv.ParseError](err); isBroken && errors.Is(err, csv.ErrBareQuote) {
			lenient := csv.NewReader(strings.NewReader(text[at:reader.InputOffset()]))
			lenient.Comma, lenient.LazyQuotes, lenient.TrimLeadingSpace, number = separator, true, separator != '\t', broken.StartLine
			cells, _ = lenient.Read()
		} else if isBroken {
			return lines, fmt.Errorf("line %d has a stray or unclosed quote. Put the whole cell in quotes, and double each quote in it", broken.StartLine)
		} else {
			number, _ = reader.FieldPos(0)
		}
		lines = append(lines, Line{number, cells})
	}
	return lines, nil
}

// split takes the separator that gives the most lines one width.
func split(text string) (_ []Line, separator rune, _ error) {
	const sample = 200
	best, separator := 0, ','
	for _, candidate := range "\t;,|" {
		lines, _ := parse(text, candidate, sample)
		widths := map[int]int{}
		for _, line := range lines {
			if widths[len(line.Cells)]++; len(line.Cells) > 1 && widths[len(line.Cells)] > best && 2*widths[len(line.Cells)] > min(len(lines), sample)-maxTitle/2 {
				best, separator = widths[len(line.Cells)], candidate
			}
		}
	}
	lines, err := parse(text, separator, MaxRows+1)
	if len(lines) > MaxRows {
		err = fmt.Errorf("it has over %d rows, which is the limit. Split it", MaxRows)
	}
	return lines, separator, err
}

func workbookLines(content []byte) (lines []Line, err error) {
	// Excel shows these formats as the system does, so they say nothing of the order of day and month.
	book, err := excelize.OpenReader(bytes.NewReader(content), excelize.Options{UnzipSizeLimit: 8 * MaxBytes, UnzipXMLSizeLimit: 8 * MaxBytes, ShortDatePattern: "yyyy-mm-dd"})
	if err != nil {
		return nil, fmt.Errorf("it is not a workbook that can be read (%w). Save it again as .xlsx, with no password", err)
	}
	defer func() { err = errors.Join(err, book.Close()) }()
	for _, name := range book.GetSheetList() {
		rows, err := book.GetRows(name)
		if isVisible, _ := book.GetSheetVisible(name); err != nil {
			return nil, err
		} else if isVisible && len(rows) > 0 {
			width := len(slices.MaxFunc(rows, func(a, b []string) int { return len(a) - len(b) }))
			for i, cells := range rows {
				lines = append(lines, Line{i + 1, append(cells, make([]string, width-len(cells))...)})
			}
			break
		}
	}
	return lines, nil
}

// Records gives a file's header and the rows below it. The header is the first line that is about as full as any.
func Records(content []byte) (columns []string, rows [][]string, _ error) {
	lines, err := Lines(content)
	if err != nil || len(lines) == 0 {
		return nil, nil, err
	}
	fullest := slices.MaxFunc(lines[:min(len(lines), maxTitle+1)], func(a, b Line) int { return a.Filled() - b.Filled() }).Filled()
	at := slices.IndexFunc(lines, func(line Line) bool { return line.Filled() >= max(min(fullest, 2), fullest-1, fullest*3/4) })
	header := lines[at]
	for _, name := range header.Cells {
		columns = append(columns, strings.TrimSpace(name))
	}
	for _, line := range lines[at+1:] {
		if extra := (Line{Cells: line.Cells[min(len(columns), len(line.Cells)):]}); extra.Filled() > 0 {
			return nil, nil, fmt.Errorf("line %d has %d cells, but the header in line %d has %d. Put a cell that holds the separator in quotes", line.Number, len(line.Cells), header.Number, len(columns))
		} else if !slices.Equal(line.Cells, header.Cells) {
			rows = append(rows, line.Cells)
		}
	}
	columns, rows = WithoutBlankColumns(columns, rows)
	return Keys(columns), rows, nil
}

// WithoutBlankColumns leaves out those that have neither a name nor a value.
func WithoutBlankColumns(columns []string, rows [][]string) ([]string, [][]string) {
	for i := len(columns) - 1; i >= 0; i-- {
		if columns[i] != "" || slices.ContainsFunc(rows, func(row []string) bool { return i < len(row) && row[i] != "" }) {
			continue
		}
		columns = slices.Delete(columns, i, i+1)
		for r, row := range rows {
			if i < len(row) {
				rows[r] = slices.Delete(row, i, i+1)
			}
		}
	}
	return columns, rows
}
