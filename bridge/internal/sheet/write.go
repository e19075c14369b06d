package sheet

import (
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/xuri/excelize/v2"
)

// Cell is a string, a float64, a bool or nil. Any other value is written as its JSON.
type Cell = any

// Cells gives rows of text as rows of cells.
func Cells(rows [][]string) [][]Cell {
	all := make([][]Cell, len(rows))
	for r, row := range rows {
		for _, text := range row {
			all[r] = append(all[r], text)
		}
	}
	return all
}

func textOf(cell Cell) string {
	switch cell := cell.(type) {
	case nil:
		return ""
	case string:
		return cell
	case float64:
		return strconv.FormatFloat(cell, 'f', -1, 64)
	}
	encoded, _ := json.Marshal(cell) // It came from JSON.
	return string(encoded)
}

// CSV gives rows of one length.
func CSV(rows [][]Cell, separator rune) string {
	width := 0
	for _, row := range rows {
		width = max(width, len(row))
	}
	var text strings.Builder
	writer, record := csv.NewWriter(&text), make([]string, width)
	writer.Comma = separator
	for _, row := range rows {
		clear(record)
		for i, cell := range row {
			record[i] = protect(textOf(cell))
		}
		_ = writer.Write(record) // A builder takes all.
	}
	writer.Flush()
	return text.String()
}

func separatorFor(path string) rune {
	if extension(path) == ".tsv" {
		return '\t'
	}
	return ','
}

// withMark adds the byte order mark, without which Excel takes a file for the system's code page.
func withMark(text string) []byte {
	if !strings.HasPrefix(text, "\uFEFF") && strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf }) {
		text = "\uFEFF" + text
	}
	return []byte(text)
}

// File gives the content of a file with this name: a workbook, or else CSV.
func File(path string, rows [][]Cell) ([]byte, error) {
	if len(rows) > MaxRows {
		return nil, fmt.Errorf("they are %d rows, over the limit of %d", len(rows), MaxRows)
	} else if IsWorkbook(path) {
		return workbook(rows)
	}
	return withMark(CSV(rows, separatorFor(path))), nil
}

// TextFile is File for rows that are CSV already. They stay as they are, unless a cell would be a formula.
func TextFile(path, text string) ([]byte, error) {
	lines, separator, err := split(strings.TrimPrefix(text, "\uFEFF"))
	rows := make([][]string, len(lines))
	hasFormula := false
	for i, line := range lines {
		rows[i] = line.Cells
		hasFormula = hasFormula || slices.ContainsFunc(line.Cells, func(cell string) bool { return protect(cell) != cell })
	}
	switch {
	case err != nil:
		return nil, err
	case IsWorkbook(path):
		return File(path, Cells(rows))
	case hasFormula:
		text = CSV(Cells(rows), separator)
	}
	return withMark(text), nil
}

func workbook(rows [][]Cell) (_ []byte, err error) {
	book := excelize.NewFile()
	defer func() { err = errors.Join(err, book.Close()) }()
	stream, err := book.NewStreamWriter(book.GetSheetName(0))
	if err != nil {
		return nil, err
	}
	for r, row := range rows {
		cells := make([]any, len(row))
		for i, cell := range row {
			switch cell.(type) {
			case nil, float64, bool:
				cells[i] = cell
			default:
				if cells[i] = textOf(cell); utf8.RuneCountInString(textOf(cell)) > excelize.TotalCellChars {
					return nil, fmt.Errorf("a cell of row %d has over %d characters, which is Excel's limit", r+1, excelize.TotalCellChars)
				}
			}
		}
		if err := stream.SetRow("A"+strconv.Itoa(r+1), cells); err != nil {
			return nil, err
		}
	}
	if err := stream.Flush(); err != nil {
		return nil, err
	}
	content, err := book.WriteToBuffer()
	if err != nil {
		return nil, err
	}
	return content.Bytes(), nil
}
