package shortcuts

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"pillion/bridge/wire"
)

// doubt is a cell that a field of its kind cannot take, or that has two readings.
type doubt struct {
	row int
	why string
}

// convert gives a column's cells as its field takes them. Where a cell has two readings, the others may settle it.
func convert(kind wire.Kind, cells []string, isWorkbook bool) ([]string, *doubt) {
	var read func(cell string) (value, why string)
	switch kind {
	case wire.KindSwitch:
		read = asSwitch
	case wire.KindNumber:
		read = numberReader(cells, isWorkbook)
	case wire.KindDate:
		read = dateReader(cells)
	case wire.KindTime:
		read = asTime
	default:
		return cells, nil
	}
	values := make([]string, len(cells))
	for i, cell := range cells {
		var why string
		if cell != "" || kind == wire.KindSwitch {
			values[i], why = read(cell)
		}
		if why != "" {
			return nil, &doubt{i, why}
		}
	}
	return values, nil
}

func asSwitch(cell string) (value, why string) {
	switch strings.ToLower(cell) {
	case "true", "yes", "y", "on", "1", "x", "checked", "✓", "✔", "wahr", "ja", "vrai", "oui", "verdadero", "sí":
		return "true", ""
	case "", "false", "no", "n", "off", "0", "-", "unchecked", "falsch", "nein", "faux", "non", "falso":
		return "false", ""
	}
	return "", "is neither yes nor no"
}

var figure = regexp.MustCompile(`^([-−+(]?)\s*(?:\p{Sc}|[A-Z]{3}\b)?\s*([-−]?)(\d[\d.,'’\s\p{Zs}]*|[.,]\d+)\s*(?:\p{Sc}|[A-Z]{3})?\s*([-)]?)$`)

// digitsOf gives a figure's digits with its points and commas, and its sign.
func digitsOf(cell string) (digits, sign string) {
	found := figure.FindStringSubmatch(cell)
	if found == nil || (found[1] == "(") != (found[4] == ")") {
		return "", ""
	}
	if strings.Trim(found[1]+found[2]+found[4], "+") != "" {
		sign = "-"
	}
	return strings.Map(func(r rune) rune {
		if r == '.' || r == ',' || unicode.IsDigit(r) {
			return r
		}
		return -1
	}, found[3]), sign
}

var grouped = map[byte]*regexp.Regexp{
	'.': regexp.MustCompile(`^(\d*|[1-9]\d{0,2}(,\d{2,3})*,\d{3})(\.\d+)?$`),
	',': regexp.MustCompile(`^(\d*|[1-9]\d{0,2}(\.\d{2,3})*\.\d{3})(,\d+)?$`),
}

// withDecimal reads digits whose decimal mark is known.
func withDecimal(digits string, mark byte) (number string, ok bool) {
	if digits == "" || !grouped[mark].MatchString(digits) {
		return "", false
	}
	return strings.NewReplacer(string(mark), ".", ",", "", ".", "").Replace(digits), true
}

func numberReader(cells []string, isWorkbook bool) func(string) (string, string) {
	marks := []byte{'.', ','}
	if isWorkbook {
		marks = marks[:1] // The library shows every workbook's numbers so.
	}
	fitsAll := func(mark byte) bool {
		return !slices.ContainsFunc(cells, func(cell string) bool {
			digits, _ := digitsOf(cell)
			_, ok := withDecimal(digits, mark)
			return digits != "" && !ok
		})
	}
	usual := slices.DeleteFunc(slices.Clone(marks), func(mark byte) bool { return !fitsAll(mark) })
	if len(usual) == 0 {
		usual = []byte{'.', ','}
	}
	return func(cell string) (value, why string) {
		if _, err := strconv.ParseFloat(cell, 64); err == nil && strings.ContainsAny(cell, "eE") && strings.ContainsAny(cell, "0123456789") {
			return "", "is in the short form in which a spreadsheet drops digits. Format its column as a plain number"
		}
		digits, sign := digitsOf(cell)
		var readings []string
		for _, mark := range usual {
			if number, ok := withDecimal(digits, mark); ok {
				readings = append(readings, sign+number)
			}
		}
		switch readings = slices.Compact(readings); len(readings) {
		case 0:
			return "", "is not a number"
		case 1:
			return readings[0], ""
		}
		return "", fmt.Sprintf("may be %s or %s. Write it with no mark for thousands, or give a decimal more", readings[0], readings[1])
	}
}

var (
	midnight  = regexp.MustCompile(`(?i)[T ](0?0:00(:00)?|12:00(:00)? ?am)Z?$`)
	threeWays = regexp.MustCompile(`^(\d{1,2})([./-]) ?(\d{1,2})[./-] ?(\d{4}|\d\d)$`)
	ordinal   = regexp.MustCompile(`(\d)(st|nd|rd|th)\b`)
	dateForms = []string{"2006-1-2", "2006/1/2", "2006.1.2", "20060102", "2 Jan 2006", "2 January 2006", "2-Jan-2006", "2. January 2006", "Jan 2, 2006", "January 2, 2006", "Jan 2 2006", "January 2 2006", "Monday, January 2, 2006"}
)

func dateReader(cells []string) func(string) (string, string) {
	dayFirst, monthFirst := false, false
	for _, cell := range cells {
		if found := threeWays.FindStringSubmatch(midnight.ReplaceAllString(cell, "")); found != nil {
			first, _ := strconv.Atoi(found[1])
			second, _ := strconv.Atoi(found[3])
			// Nobody writes the month first with points.
			dayFirst, monthFirst = dayFirst || first > 12 || found[2] == "." && second <= 12, monthFirst || second > 12
		}
	}
	return func(cell string) (value, why string) {
		cell = ordinal.ReplaceAllString(midnight.ReplaceAllString(cell, ""), "$1")
		forms := dateForms
		if found := threeWays.FindStringSubmatch(cell); found != nil {
			cell, forms = found[1]+"/"+found[3]+"/"+found[4], []string{map[bool]string{true: "2/1/2006", false: "1/2/2006"}[dayFirst]}
			if len(found[4]) == 2 {
				return "", "has a year of two digits. Write it as YYYY-MM-DD"
			} else if dayFirst == monthFirst && strings.TrimLeft(found[1], "0") != strings.TrimLeft(found[3], "0") {
				return "", "may begin with its day or with its month. Write it as YYYY-MM-DD"
			}
		}
		for _, form := range forms {
			if date, err := time.Parse(form, cell); err == nil {
				return date.Format(time.DateOnly), ""
			}
		}
		return "", "is not a date that can be read. Write it as YYYY-MM-DD"
	}
}

func asTime(cell string) (value, why string) {
	for _, form := range []string{"15:04", "15:04:05", "3:04 PM", "3:04PM", "3:04:05 PM", "3 PM", "3PM"} {
		if clock, err := time.Parse(form, strings.ToUpper(strings.Join(strings.Fields(cell), " "))); err == nil {
			return strings.TrimSuffix(clock.Format(time.TimeOnly), ":00"), ""
		}
	}
	return "", "is not a time. Write it as HH:MM"
}
