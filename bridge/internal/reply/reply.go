// Package reply builds what a model reads. Page-written text enters only through Quote, Inline, URL, Block and Value.
package reply

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"pillion/bridge/internal/secret"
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
	// masked and text are the block under way: the lines whose secrets are hidden, and those after them.
	masked  string
	text    strings.Builder
	secrets *secret.Known
	used    int
	limit   int
	prefix  string
}

// New makes an empty reply, which will not show the given secrets.
func New(secrets *secret.Known) *Reply { return &Reply{limit: DefaultLimit, secrets: secrets} }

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
	line = Cut(line, r.lineRoom())
	if r.text.Len() > 0 || r.masked != "" {
		r.text.WriteByte('\n')
	}
	r.text.WriteString(line)
	r.used += utf8.RuneCountInString(line) + 1
}

func (r *Reply) lineRoom() int { return max(r.limit-reserve/2-r.used, 200) }

// Image adds a picture, in base64.
func (r *Reply) Image(data, mimeType string) {
	r.Break()
	r.blocks = append(r.blocks, wire.Content{Image: data, MIMEType: mimeType})
}

// Break starts a new content block.
func (r *Reply) Break() {
	if r.mask(); r.masked != "" {
		r.blocks, r.masked = append(r.blocks, wire.Content{Text: r.masked}), ""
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

// Node gives an element's line: role "name" [ref_N] attr="…". A ref of 0 is left out.
func Node(node wire.Node, ref int) string {
	var name, number string
	if node.Name != "" {
		name = " " + Quote(node.Name)
	}
	if ref != 0 {
		number = " [ref_" + strconv.Itoa(ref) + "]"
	}
	return node.Role + name + number + Attrs(node)
}

// Attrs gives a node's attributes, each after a space.
func Attrs(node wire.Node) (text string) {
	for i := 0; i+1 < len(node.Attrs); i += 2 {
		value := node.Attrs[i+1]
		if node.Attrs[i] == "href" {
			value = secret.URL(value)
		}
		text += " " + node.Attrs[i] + "=" + Quote(value)
	}
	return text
}
