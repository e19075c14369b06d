package shortcuts

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"pillion/bridge/internal/secret/typed"
	"pillion/bridge/internal/sheet"
)

// A spreadsheet often has a row of units below its header, and one of totals at its end. Neither is a record.

var totalWords = strings.Fields("total totals grand-total subtotal sum summe gesamt gesamtsumme somme totale totaal suma soma summa razem итого 合計 合计")

func cellAt(line sheet.Line, column int) string {
	if column < len(line.Cells) {
		return line.Cells[column]
	}
	return ""
}

func isFigure(cell string) bool { digits, _ := digitsOf(cell); return digits != "" }

func all(lines []sheet.Line, column int, fits func(cell string) bool) bool {
	return len(lines) > 0 && !slices.ContainsFunc(lines, func(line sheet.Line) bool { return !fits(cellAt(line, column)) })
}

// addsUp reports whether some cell of a line is the sum of its column in the others.
func addsUp(line sheet.Line, others []sheet.Line) bool {
	for column := range line.Cells {
		for _, mark := range []byte{'.', ','} {
			valueOf := func(cell string) float64 {
				digits, sign := digitsOf(cell)
				number, _ := withDecimal(digits, mark)
				value, _ := strconv.ParseFloat(sign+number, 64) // What is no number adds nothing.
				return value
			}
			sum := 0.0
			for _, other := range others {
				sum += valueOf(cellAt(other, column))
			}
			if sum != 0 && math.Abs(sum-valueOf(line.Cells[column])) < 0.011 {
				return true
			}
		}
	}
	return false
}

type edge int

const (
	aRecord edge = iota
	noRecord
	doubtful
)

// judgeEdge says what the first or the last line is. Used are the columns that fill parameters.
func judgeEdge(line sheet.Line, others []sheet.Line, used []int, isFirst bool) edge {
	isLabelled := slices.ContainsFunc(line.Cells, func(cell string) bool { return slices.Contains(totalWords, Name(cell)) })
	lacks, wordsForFigures, figures := 0, 0, 0
	for _, column := range used {
		if cellAt(line, column) == "" && all(others, column, func(cell string) bool { return cell != "" }) {
			lacks++
		}
	}
	for column, cell := range line.Cells {
		if isFigure(cell) || typed.HasDigit(cell) && len(cell) > 4 {
			figures++
		} else if cell != "" && len(cell) <= 12 && all(others, column, isFigure) {
			wordsForFigures++
		}
	}
	switch sums := addsUp(line, others); {
	case isLabelled && sums, isFirst && figures == 0 && wordsForFigures > 0 && wordsForFigures == line.Filled() && (lacks > 0 || line.Cells[0] == ""):
		return noRecord
	case isLabelled, sums && (lacks > 0 && len(others) > 1 || len(others) > 2 && !isFirst), 2*lacks > len(used), isFirst && figures == 0 && wordsForFigures > 1:
		return doubtful
	}
	return aRecord
}
