package reply

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Unit is what the size of a reply is counted in.
type Unit int

const (
	Characters Unit = iota
	Bytes
)

const ellipsis = "…"

// Size measures text.
func (u Unit) Size(text string) int {
	if u == Bytes {
		return len(text)
	}
	return utf8.RuneCountInString(text)
}

// Start is as much of text as fits in limit, in whole characters.
func (u Unit) Start(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	size := 0
	for at, char := range text {
		if size += u.Size(string(char)); size > limit {
			return text[:at]
		}
	}
	return text
}

// Cut shortens text to fit in limit, and marks where.
func (u Unit) Cut(text string, limit int) string {
	if len(text) <= limit || u.Size(text) <= limit {
		return text
	}
	return u.Start(text, limit-u.Size(ellipsis)) + ellipsis
}

// Cut shortens text to at most limit characters.
func Cut(text string, limit int) string { return Characters.Cut(text, limit) }

// OneLine makes a model's or a page's words one short, plain line for the person.
func OneLine(text string, limit int) string {
	visible := strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cc, unicode.Cf) {
			return ' '
		}
		return r
	}, Cut(text, limit))
	return strings.Join(strings.Fields(visible), " ")
}
