// Package reply builds what a model reads. Page-written text enters only through Quote, Inline, URL, Block and Value.
package reply

import (
	"fmt"
	"strconv"
	"strings"

	"pillion/bridge/internal/secret"
	"pillion/bridge/internal/session/clients"
	"pillion/bridge/wire"
)

const (
	// defaultLimit bounds a whole text reply, in characters, for a client that has no limit of its own.
	defaultLimit = 50_000
	// reserve is kept for the lines that follow a long listing, and for the tab context.
	reserve = 3000
	// minLine is what any line may take of a full reply, and minVerdict what one may that says what became of a step.
	minLine    = 200
	minVerdict = 2500
)

// Reply is a reply under construction.
type Reply struct {
	blocks  []wire.Content
	text    strings.Builder
	secrets *secret.Known
	prefix  string

	Unit Unit
	// kept is the room that is held back for the later actions of a batch.
	limit, used, kept int
}

// New makes an empty reply for a client, which will not show the given secrets.
func New(secrets *secret.Known, client clients.Client) *Reply {
	if client.CountsLines {
		return &Reply{limit: client.ReplyBytes, Unit: PaddedBytes, secrets: secrets}
	} else if client.ReplyBytes > 0 {
		return &Reply{limit: client.ReplyBytes, Unit: Bytes, secrets: secrets}
	}
	return &Reply{limit: defaultLimit, secrets: secrets}
}

// Unbounded makes a reply that a script reads, and no client.
func Unbounded(secrets *secret.Known) *Reply { return &Reply{limit: 5_000_000, secrets: secrets} }

// Raise puts a limit that the caller has asked for, in characters, in place of the client's or a lower one.
func (r *Reply) Raise(limit int) { r.limit, r.Unit = max(r.limit, defaultLimit, limit), Characters }

// Room is how much a listing may still take.
func (r *Reply) Room() int { return max(0, r.limit-reserve-r.used-r.kept) }

// Left is how much the reply may still take, its closing lines included.
func (r *Reply) Left() int { return r.limit - r.used }

// KeepRoom holds back some of the room for so many more tools. It replaces what was held back before.
func (r *Reply) KeepRoom(tools int) {
	const each = 1000
	r.kept = 0
	r.kept = min(tools*each, r.Room()/2)
}

// IsFull reports whether the client might cut what another step adds.
func (r *Reply) IsFull() bool { return r.Unit != Characters && r.Left() < reserve }

// Prefix puts text before the next line.
func (r *Reply) Prefix(text string) { r.prefix = text }

// Say adds a line of Pillion's own words.
func (r *Reply) Say(format string, args ...any) { r.Line(fmt.Sprintf(format, args...)) }

// Line adds a line that is already formatted.
func (r *Reply) Line(line string) { r.add(line, r.lineRoom()) }

// Verdict adds a line that must be read to its end, however full the reply is.
func (r *Reply) Verdict(line string) { r.add(line, max(r.lineRoom(), minVerdict)) }

// List adds as many lines as there is room for, and counts the rest.
func (r *Reply) List(lines []string) {
	for i, line := range lines {
		if i > 0 && r.Unit.Size(line) > r.Room() {
			r.Say("… and %d more.", len(lines)-i)
			return
		}
		r.Line(line)
	}
}

func (r *Reply) add(line string, room int) {
	line, r.prefix = r.Unit.Cut(r.prefix+line, room), ""
	if r.text.Len() > 0 {
		r.text.WriteByte('\n')
	}
	r.text.WriteString(line)
	r.used += r.Unit.Size(line) + 1
}

func (r *Reply) lineRoom() int { return max(r.Left()-reserve/2, minLine) }

// Image adds a picture, in base64.
func (r *Reply) Image(data, mimeType string) {
	r.Break()
	r.blocks = append(r.blocks, wire.Content{Image: data, MIMEType: mimeType})
}

// Break starts a new content block.
func (r *Reply) Break() {
	if r.text.Len() > 0 {
		r.blocks = append(r.blocks, wire.Content{Text: r.secrets.Text(secret.Parameters(r.text.String()))})
		r.text.Reset()
	}
}

// Content ends the reply.
func (r *Reply) Content() []wire.Content {
	r.Break()
	return r.blocks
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
