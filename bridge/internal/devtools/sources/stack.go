// Package sources turns places in the code that a page ran into places in the person's project.
package sources

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"pillion/bridge/wire"
)

// Place is a position in the file at an address.
type Place struct {
	URL string
	wire.Position
}

// A bundler's name for a module may hold brackets, so an address runs to the last line and column in its word.
var placePattern = regexp.MustCompile(`\b([a-z][\w+.-]*://[^\s"]+):(\d{1,8}):(\d{1,8})\b`)

func parse(match []string) Place {
	line, _ := strconv.Atoi(match[2]) // The pattern has only digits there.
	column, _ := strconv.Atoi(match[3])
	return Place{match[1], wire.Position{Line: line, Column: column}}
}

// Places lists those that a text names, but for a library's.
func Places(text string) (places []Place) {
	for _, match := range placePattern.FindAllStringSubmatch(text, -1) {
		if place := parse(match); place.Line > 0 && !IsLibrary(place.URL) {
			places = append(places, place)
		}
	}
	return places
}

const libraries = "node_modules/"

// IsLibrary reports whether a place is in code that the project only depends on.
func IsLibrary(text string) bool { return strings.Contains(text, libraries) }

func isFrame(line string) bool {
	return strings.HasPrefix(line, " ") && strings.HasPrefix(strings.TrimSpace(line), "at ")
}

// Found holds the better name of each place that has one.
type Found map[Place]string

// Rewrite puts those names into a text, and counts a stack's frames in libraries in place of listing them.
func (f Found) Rewrite(text string) string {
	text = placePattern.ReplaceAllStringFunc(text, func(written string) string {
		if name := f[parse(placePattern.FindStringSubmatch(written))]; name != "" {
			return name
		}
		return written
	})
	var lines []string
	folded, afterFrame := 0, false
	for line := range strings.SplitSeq(text, "\n") {
		switch {
		case !afterFrame || !isFrame(line) || !IsLibrary(line):
			lines, folded = append(lines, line), 0
		case folded == 0:
			lines, folded = append(lines, line), 1
		default:
			folded++
			lines[len(lines)-1] = fmt.Sprintf("    … %d frames in node_modules", folded)
		}
		afterFrame = isFrame(line)
	}
	return strings.Join(lines, "\n")
}

// Blame gives the first place in a text that is not a library's, or "".
func (f Found) Blame(text string) string {
	for _, place := range Places(text) {
		if name := f.Name(place); !IsLibrary(name) {
			return name
		}
	}
	return ""
}

// Name gives a place's better name, or else its own.
func (f Found) Name(place Place) string {
	if name := f[place]; name != "" {
		return name
	}
	return At(place.URL, place.Position)
}

// At spells a position in a file as stacks and editors do.
func At(file string, position wire.Position) string {
	return fmt.Sprintf("%s:%d:%d", file, position.Line, position.Column)
}
