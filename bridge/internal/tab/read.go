package tab

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"pillion/bridge/internal/reply"
	"pillion/bridge/internal/reply/cause"
	"pillion/bridge/internal/tab/refs"
	"pillion/bridge/wire"
)

// Listing is a page's outline, with its frames in place.
type Listing struct {
	Lines []string
	// After is the ref to continue from, when the listing was cut.
	After                     int
	TooDeep, Brief, UnreadPDF bool
	Info                      wire.PageInfo
	Undrawn                   []wire.Undrawn
	// Messages are the alerts and statuses of a first look.
	Messages []wire.Node
}

type lister struct {
	*View
	request wire.ReadRequest
	unit    reply.Unit
	listing Listing
	last    refs.Element
	full    bool
}

// pdfAttempts give a PDF's viewer time to start. Each must end within the time that a frame has to answer.
const pdfAttempts = 5

// awaitPDF asks a document again while it is a PDF whose viewer has not answered.
func awaitPDF(ask func() (unread bool, _ error)) error {
	for attempt := 1; ; attempt++ {
		if unread, err := ask(); !unread || err != nil || attempt == pdfAttempts {
			return err
		}
	}
}

// Read lists the page, or the part under root, from its start or after an element. Zero Elements stand for none.
// The request's MaxChars is counted in unit.
func (v *View) Read(ctx context.Context, request wire.ReadRequest, unit reply.Unit, root, after refs.Element) (Listing, error) {
	if err := v.Ready(ctx); err != nil {
		return Listing{}, err
	}
	l := &lister{View: v, request: request, unit: unit}
	err := l.resume(ctx, root, after)
	if from := cmp.Or(after.Doc, root.Doc); from != nil && IsReplaced(err) {
		err = cause.Stale(cmp.Or(v.Ref(after), v.Ref(root)))
	}
	if l.full {
		l.listing.After = v.Ref(l.last)
	}
	v.Tab.Retitle(l.listing.Info.Title)
	return l.listing, err
}

// resume lists the rest of after's document, then the rest of each document above it, up to root's.
func (l *lister) resume(ctx context.Context, root, after refs.Element) error {
	doc, from := cmp.Or(after.Doc, root.Doc), after.ID
	for {
		isLast := doc == nil || doc == root.Doc || doc.Parent == nil
		within := 0
		if doc == root.Doc {
			within = root.ID
		}
		if err := l.list(ctx, doc, within, from, 0); err != nil || isLast || l.full {
			return err
		}
		doc, from = doc.Parent, doc.Owner
	}
}

func (l *lister) list(ctx context.Context, doc *refs.Document, root, after, indent int) (err error) {
	request := l.request
	request.Root, request.After, request.Depth = root, after, request.Depth-indent
	var part wire.Listing
	err = awaitPDF(func() (_ bool, err error) {
		if doc == nil {
			part, doc, err = CallTop(ctx, l.View, wire.PageRead, request)
		} else {
			part, _, err = CallPage(ctx, l.View, doc, wire.PageRead, request)
		}
		return part.UnreadPDF, err
	})
	if err != nil {
		return err
	}
	if doc.Parent == nil || l.listing.Info.URL == "" {
		l.listing.Info = part.Info
	}
	l.listing.TooDeep, l.listing.Brief = l.listing.TooDeep || part.TooDeep, l.listing.Brief || part.Brief
	l.listing.Undrawn = append(l.listing.Undrawn, part.Undrawn...)
	l.listing.UnreadPDF = l.listing.UnreadPDF || part.UnreadPDF
	if after != 0 && doc.Child(after) != nil && l.last.Doc == nil {
		// The cut fell just after a frame's own line.
		part.Nodes = slices.Insert(part.Nodes, 0, wire.Node{ID: after, Role: "iframe"})
	}
	for _, node := range part.Nodes {
		if !l.add(refs.Element{Node: node, Doc: doc}, indent) {
			return nil
		}
		if node.Message != "" {
			l.listing.Messages = append(l.listing.Messages, node)
		}
		if node.Role == "iframe" {
			if err := l.enter(ctx, refs.Element{Node: node, Doc: doc}, indent); err != nil || l.full {
				return err
			}
		}
	}
	l.full = part.More
	return nil
}

func (l *lister) enter(ctx context.Context, frame refs.Element, indent int) error {
	if !l.request.Flat {
		indent += frame.Depth + 1
	}
	child, err := l.FrameIn(ctx, frame.Doc, frame.ID)
	if err == nil && child != nil {
		err = l.list(ctx, child, 0, 0, indent)
	}
	if IsFatal(ctx, err) {
		return err
	}
	if wire.CodeOf(err) == wire.CodeRefused {
		l.listing.Lines[len(l.listing.Lines)-1] += " (" + err.Error() + ")"
	} else if err != nil || child == nil {
		l.listing.Lines[len(l.listing.Lines)-1] += " (its content cannot be read: it is not loaded, does not answer, is blocked, or is past the limit on frames)"
	}
	return nil
}

func (l *lister) add(element refs.Element, indent int) bool {
	ref := 0
	if !l.request.Flat || element.Role != "text" {
		ref = l.Ref(element)
	}
	line := strings.Repeat(" ", indent+element.Depth) + reply.Node(element.Node, ref)
	length := l.unit.Size(line) + 1
	if len(l.listing.Lines) > 0 && (length > l.request.MaxChars || l.request.MaxNodes == 0) {
		l.full = true
		return false
	}
	l.request.MaxChars -= length
	l.request.MaxNodes--
	l.listing.Lines, l.last = append(l.listing.Lines, line), element
	return true
}
