// Package sheet reads and writes rows as CSV and xlsx, so that a spreadsheet shows each text as it is.
package sheet

import (
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// The limits of a file that is read or written.
const (
	MaxBytes = 64 << 20
	MaxRows  = 1_000_000
)

var (
	// formula is how a cell begins that a spreadsheet would run. Some take the full-width signs too.
	formula = regexp.MustCompile(`^'*[\s\p{Cf}]*[=+\-@＝＋－＠]`)
	amount  = regexp.MustCompile(`^[+-]\p{Sc}?\d[\d.,]*(?:[eE][+-]?\d+| ?[%\p{Sc}])?$`)
)

// protect gives a cell that would be a formula the apostrophe that marks text. So that reading can take one away,
// a cell that has such a mark already gets another.
func protect(cell string) string {
	if formula.MatchString(cell) && !amount.MatchString(cell) {
		return "'" + cell
	}
	return cell
}

// Unprotect takes away the apostrophe that a CSV file of Pillion's has before a text such as "=1".
func Unprotect(cell string) string {
	if rest, isMarked := strings.CutPrefix(cell, "'"); isMarked && formula.MatchString(rest) {
		return rest
	}
	return cell
}

func extension(path string) string { return strings.ToLower(filepath.Ext(path)) }

// IsWorkbook reports whether a name is that of an xlsx file.
func IsWorkbook(path string) bool { return extension(path) == ".xlsx" }

// IsTable reports whether a name is that of a file which a spreadsheet opens.
func IsTable(path string) bool {
	return slices.Contains([]string{".csv", ".tsv", ".xlsx"}, extension(path))
}

// Keys makes a distinct name of each column's. One with none is called by its number, as in "column3".
func Keys(names []string) []string {
	keys, taken := make([]string, len(names)), map[string]bool{}
	for i, name := range names {
		if name == "" {
			name = "column" + strconv.Itoa(i+1)
		}
		keys[i] = name
		for n := 2; taken[keys[i]]; n++ {
			keys[i] = name + " " + strconv.Itoa(n)
		}
		taken[keys[i]] = true
	}
	return keys
}
