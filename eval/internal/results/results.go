// Package results words measurements, and writes them into the docs.
package results

import (
	"fmt"
	"math"
	"os"
	"slices"
	"strings"

	"pillion/eval/internal/rig"
)

// Quantile uses the nearest rank.
func Quantile(values []float64, q float64) float64 {
	return slices.Sorted(slices.Values(values))[int(math.Ceil(q*float64(len(values))))-1]
}

// Number has a decimal below ten, and commas above a thousand.
func Number(value float64) string {
	if value < 10 {
		return fmt.Sprintf("%.1f", value)
	}
	digits := fmt.Sprintf("%.0f", value)
	for at := len(digits) - 3; at > 0; at -= 3 {
		digits = digits[:at] + "," + digits[at:]
	}
	return digits
}

// Table is in Markdown.
func Table(header []string, rows [][]string) string {
	line := func(cells []string) string { return "| " + strings.Join(cells, " | ") + " |\n" }
	text := line(header) + "|" + strings.Repeat("---|", len(header)) + "\n"
	for _, cells := range rows {
		text += line(cells)
	}
	return text
}

// Publish replaces the part of a page in docs that a command writes, and keeps the rest.
func Publish(name, command, part string) error {
	opening, closing := "<!-- "+command+" writes from here -->\n", "<!-- to here -->"
	path := rig.Source("docs", name)
	page, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	before, rest, _ := strings.Cut(string(page), opening)
	_, after, found := strings.Cut(rest, closing)
	if !found {
		return fmt.Errorf("%s needs the lines %q and %q", path, opening, closing)
	}
	return os.WriteFile(path, []byte(before+opening+part+closing+after), 0o644)
}
