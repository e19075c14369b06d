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
	// PaddedBytes is for a client that also limits the number of lines: no line counts for less than minLineBytes.
	PaddedBytes
)

const (
	ellipsis     = "…"
	minLineBytes = 25
)

// Size measures text.
func (u Unit) Size(text string) (size int) {
	switch u {
	case Characters:
		return utf8.RuneCountInString(text)
	case Bytes:
		return len(text)
	}
	for line := range strings.SplitSeq(text, "\n") {
		size += max(len(line), minLineBytes) + 1
	}
	return size - 1
}

// Start is as much of text as fits in limit, in whole characters.
func (u Unit) Start(text string, limit int) string {
	size, lineStart := 0, 0
	for at, char := range text {
		if u == Characters {
			size++
		} else {
			size += utf8.RuneLen(char)
		}
		if u == PaddedBytes && char == '\n' {
			size, lineStart = size+max(0, minLineBytes-(at-lineStart)), at+1
		}
		if size > limit {
			return text[:at]
		}
	}
	return text
}

// Cut shortens text to fit in limit, and marks where.
func (u Unit) Cut(text string, limit int) string {
	if u.Start(text, limit) == text {
		return text
	}
	return u.Start(text, limit-min(u.Size(ellipsis), len(ellipsis))) + ellipsis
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
