package shortcuts

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"pillion/bridge/internal/reply"
	"pillion/bridge/internal/sheet"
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

// Table is a file's rows, and what was made of the rest of it.
type Table struct {
	Rows    []Row
	Columns []wire.Column
	Notes   []string
}

// ReadTable reads a file whose header names the shortcut's parameters, apart from those that are fixed for every row.
func ReadTable(content []byte, shortcut wire.Shortcut, fixed map[string]string) (table Table, _ error) {
	wanted := slices.DeleteFunc(Parameters(shortcut), func(p wire.Parameter) bool { _, isFixed := fixed[p.Name]; return isFixed })
	if len(content) > maxTable {
		return table, wire.Errorf(wire.CodeTooLarge, "The file is over the limit of %d MB. Split it.", maxTable>>20)
	} else if len(wanted) == 0 {
		return table, invalid("The shortcut %q has no parameter that the file could fill. Run it without one.", shortcut.Command)
	}
	lines, err := sheet.Lines(content)
	if err != nil {
		return table, invalid("The file cannot be read: %v.", err)
	}
	for _, line := range lines {
		for i, cell := range line.Cells {
			line.Cells[i] = strings.TrimSpace(cell)
		}
	}
	h, below := findHeader(lines, wanted)
	missing := slices.DeleteFunc(slices.Clone(wanted), func(p wire.Parameter) bool {
		_, has := h.columns[p.Name]
		return has || (p.Default != nil || p.Optional) && h.columns != nil
	})
	if len(missing) > 0 {
		return table, invalid("The file has no column for: %s. Its header must name each parameter of %q: %s.", NamesOf(missing), shortcut.Command, NamesOf(wanted))
	} else if h.twice != "" {
		return table, invalid("The file has two columns for %s, in line %d. Remove or rename one.", h.twice, h.Number)
	}
	if below, err = h.records(below); err == nil {
		below, table.Notes, err = h.withoutEdges(below)
	}
	if err != nil {
		return table, err
	}
	table.Columns = h.described(below)
	table.Rows, err = h.values(below, wanted, fixed, sheet.IsZipped(content))
	return table, err
}

// header is the line that names the columns.
type header struct {
	sheet.Line
	columns map[string]int
	twice   string
}

func findHeader(lines []sheet.Line, wanted []wire.Parameter) (best header, below []sheet.Line) {
	for i, line := range lines[:min(len(lines), maxTitle)] {
		found := header{Line: line, columns: map[string]int{}}
		for column, cell := range line.Cells {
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
			best, below = found, lines[i+1:]
		}
	}
	return best, below
}

// columnKey lets FullName, full_name and "Full name" name one column.
func columnKey(name string) string { return strings.ReplaceAll(Name(norm.NFC.String(name)), "-", "") }

func (h header) records(lines []sheet.Line) (records []sheet.Line, _ error) {
	needed := slices.Max(slices.Collect(maps.Values(h.columns))) + 1
	end := h.Number
	for _, line := range lines {
		switch extra := (sheet.Line{Cells: line.Cells[min(len(h.Cells), len(line.Cells)):]}); {
		case slices.Equal(line.Cells, h.Cells):
			continue
		case len(line.Cells) < needed || extra.Filled() > 0:
			return nil, invalid("Line %d of the file has %s, but its header has %d. Fix that line, or remove it if it is a note.", line.Number, reply.Count(len(line.Cells), "cell"), len(h.Cells))
		case line.Number > end+1 && line.Filled() == 1 && len(h.columns) > 1 && records != nil:
			return nil, invalid("Line %d of the file stands apart and has one cell, so it may be a note. Remove it, or the empty row above it.", line.Number)
		case len(records) == maxRows:
			return nil, wire.Errorf(wire.CodeTooLarge, "The file has over %d rows, which is the limit. Split it.", maxRows)
		}
		records, end = append(records, line), line.Number+strings.Count(strings.Join(line.Cells, ""), "\n")
	}
	if records == nil {
		return nil, invalid("The file has a header, but no rows below it.")
	}
	return records, nil
}

func (h header) withoutEdges(lines []sheet.Line) (_ []sheet.Line, notes []string, _ error) {
	for _, isFirst := range []bool{false, true} {
		if len(lines) < 2 {
			break
		}
		line, others, what := lines[len(lines)-1], lines[:len(lines)-1], "totals"
		if isFirst {
			line, others, what = lines[0], lines[1:], "units or totals"
		}
		switch judgeEdge(line, others, slices.Collect(maps.Values(h.columns)), isFirst) {
		case noRecord:
			lines, notes = others, append(notes, fmt.Sprintf("Line %d holds %s, and is left out.", line.Number, what))
		case doubtful:
			return nil, nil, invalid("Line %d of the file is unlike the others, so it may hold units or a total. Remove it, or if it is to be run, put it between two other rows.", line.Number)
		}
	}
	return lines, notes, nil
}

func (h header) described(lines []sheet.Line) (columns []wire.Column) {
	for i, name := range sheet.Keys(h.Cells) {
		column := wire.Column{Name: reply.Cut(name, 80)}
		for parameter, at := range h.columns {
			if at == i {
				column.Parameter = parameter
			}
		}
		if h.Cells[i] != "" || !all(lines, i, func(cell string) bool { return cell == "" }) {
			columns = append(columns, column)
		}
	}
	return columns
}

func (h header) values(lines []sheet.Line, wanted []wire.Parameter, fixed map[string]string, isWorkbook bool) ([]Row, error) {
	rows := make([]Row, len(lines))
	for i, line := range lines {
		rows[i] = Row{Line: line.Number, Values: maps.Clone(fixed)}
	}
	for _, p := range wanted {
		column, has := h.columns[p.Name]
		if !has {
			continue
		}
		cells := make([]string, len(lines))
		for i, line := range lines {
			cells[i] = line.Cells[column]
		}
		values, doubt := convert(p.Kind, cells, isWorkbook)
		if doubt != nil {
			return nil, invalid("Line %d of the file: %.60q in the column %.60q %s.", lines[doubt.row].Number, cells[doubt.row], h.Cells[column], doubt.why)
		}
		for i, value := range values {
			rows[i].Values[p.Name] = value
		}
	}
	return rows, nil
}
