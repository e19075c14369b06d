// Package reply builds what a model reads. Page-written text enters only through Quote, Inline, URL and Block.
package reply

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"pillion/bridge/wire"
)

const (
	// DefaultLimit bounds a whole text reply, in characters.
	DefaultLimit = 50_000
	// reserve is kept for the lines that follow a long listing, and for the tab context.
	reserve = 3000
)

// Reply is a reply under construction.
type Reply struct {
	blocks []wire.Content
	text   strings.Builder
	used   int
	limit  int
	prefix string
}

// New makes an empty reply.
func New() *Reply { return &Reply{limit: DefaultLimit} }

// Raise lets the reply grow past the default limit.
func (r *Reply) Raise(limit int) { r.limit = max(r.limit, limit) }

// Room is how many characters a listing may still take.
func (r *Reply) Room() int { return max(0, r.limit-reserve-r.used) }

// Prefix puts text before the next line.
func (r *Reply) Prefix(text string) { r.prefix = text }

// Say adds a line of Pillion's own words.
func (r *Reply) Say(format string, args ...any) { r.Line(fmt.Sprintf(format, args...)) }

// Line adds a line that is already formatted.
func (r *Reply) Line(line string) {
	line, r.prefix = r.prefix+line, ""
	if room := r.limit - reserve/2 - r.used; utf8.RuneCountInString(line) > max(room, 200) {
		line = Cut(line, max(room, 200))
	}
	if r.text.Len() > 0 {
		r.text.WriteByte('\n')
	}
	r.text.WriteString(line)
	r.used += utf8.RuneCountInString(line) + 1
}

// Block adds page-written text of any number of lines.
func (r *Reply) Block(text string) { r.Line(text) }

// Image adds a picture, in base64.
func (r *Reply) Image(data, mimeType string) {
	r.Break()
	r.blocks = append(r.blocks, wire.Content{Image: data, MIMEType: mimeType})
}

// Break starts a new content block.
func (r *Reply) Break() {
	if r.text.Len() > 0 {
		r.blocks = append(r.blocks, wire.Content{Text: r.text.String()})
		r.text.Reset()
	}
}

// Content ends the reply.
func (r *Reply) Content() []wire.Content {
	r.Break()
	return r.blocks
}

// Cut shortens text to at most limit characters.
func Cut(text string, limit int) string {
	if len(text) <= limit || utf8.RuneCountInString(text) <= limit {
		return text
	}
	return string([]rune(text)[:max(limit-1, 0)]) + "…"
}

// Quote puts page-written text in quotes that it cannot close, on a line that it cannot end.
func Quote(text string) string {
	var quoted strings.Builder
	quoted.WriteByte('"')
	for _, r := range text {
		switch {
		case r == '"' || r == '\\':
			quoted.WriteByte('\\')
			quoted.WriteRune(r)
		case r == '\n':
			quoted.WriteString(`\n`)
		case unicode.IsControl(r) || r == '\u2028' || r == '\u2029':
			quoted.WriteByte(' ')
		default:
			quoted.WriteRune(r)
		}
	}
	quoted.WriteByte('"')
	return quoted.String()
}

// URL gives an address as one word.
func URL(address string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.IsControl(r) || r == '"' {
			return '_'
		}
		return r
	}, Cut(address, 500))
}

// Node gives an element's line: role "name" [ref_N] attr="…". A ref of 0 is left out.
func Node(node wire.Node, ref int) string {
	var line strings.Builder
	line.WriteString(node.Role)
	if node.Name != "" {
		line.WriteString(" " + Quote(node.Name))
	}
	if ref != 0 {
		fmt.Fprintf(&line, " [ref_%d]", ref)
	}
	line.WriteString(Attrs(node))
	return line.String()
}

// Attrs gives a node's attributes, each after a space.
func Attrs(node wire.Node) (text string) {
	for i := 0; i+1 < len(node.Attrs); i += 2 {
		text += " " + node.Attrs[i] + "=" + Quote(node.Attrs[i+1])
	}
	return text
}

// Inline gives page-written text that runs to the end of its line.
func Inline(text string) string { return strings.Join(strings.Fields(text), " ") }
