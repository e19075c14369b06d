package action

import (
	"context"
	"strings"
	"time"
	"unicode/utf16"

	"pillion/bridge/internal/reply"
	"pillion/bridge/internal/tab/refs"
	"pillion/bridge/wire"
)

// Text returns a stretch of the text of root, or with a zero one, of the page. The text of its frames follows its own.
func (d *Driver) Text(ctx context.Context, root refs.Element, offset, limit int, unit reply.Unit) (wire.PageText, error) {
	if err := d.ready(ctx); err != nil {
		return wire.PageText{}, err
	}
	var text wire.PageText
	var doc *refs.Document
	err := awaitPDF(func() (_ bool, err error) {
		request := wire.TextRequest{Offset: offset, Max: limit, Root: root.ID}
		if root.Doc == nil {
			text, doc, err = look(ctx, d, wire.PageReadText, request)
		} else {
			text, doc, err = ask(ctx, d, root.Doc, wire.PageReadText, request)
		}
		return text.UnreadPDF, err
	})
	if err != nil {
		return text, d.aboutElement(root, err)
	}
	if doc.Parent == nil {
		d.Tab.Retitle(text.Info.Title)
	}
	text = fit(text, limit, unit)
	var follow func(doc *refs.Document, frames []int) error
	follow = func(doc *refs.Document, frames []int) error {
		return d.inFrames(ctx, doc, frames, func(child *refs.Document) error {
			if text.More {
				return nil
			}
			room := max(0, limit-unit.Size(text.Text))
			var part wire.PageText
			err := awaitPDF(func() (_ bool, err error) {
				part, _, err = askWithin(ctx, d, child, frameLimit, wire.PageReadText, wire.TextRequest{Offset: max(0, offset-text.End), Max: room})
				return part.UnreadPDF, err
			})
			if err != nil {
				return err
			}
			if part = fit(part, room, unit); part.Text != "" {
				text.Text += "\n\n" + part.Text
			}
			text.End, text.More = text.End+part.End, part.More
			text.Partial, text.Canvas = text.Partial || part.Partial, text.Canvas || part.Canvas
			text.UnreadPDF = text.UnreadPDF || part.UnreadPDF
			return follow(child, part.Frames)
		})
	}
	err = follow(doc, text.Frames)
	return text, err
}

// fit cuts what a page has counted in characters, and moves its end back, so that the next stretch begins at the cut.
func fit(stretch wire.PageText, limit int, unit reply.Unit) wire.PageText {
	kept := unit.Start(stretch.Text, limit)
	if kept == stretch.Text {
		return stretch
	}
	if lineEnd := strings.LastIndexByte(kept, '\n') + 1; lineEnd > len(kept)/2 {
		kept = kept[:lineEnd]
	}
	stretch.End -= len(utf16.Encode([]rune(stretch.Text[len(kept):])))
	stretch.Text, stretch.More = kept, true
	return stretch
}

// tableLimit is how long the page may take over the largest table.
const tableLimit = 30 * time.Second

// Table reads the table or grid that root is, lies in or holds. A zero root is the page.
func (d *Driver) Table(ctx context.Context, root refs.Element) (wire.Table, error) {
	root, err := d.orPage(ctx, root)
	if err != nil {
		return wire.Table{}, err
	}
	table, err := askAbout(ctx, d, root, sending{limit: tableLimit, work: "The table"}, wire.PageTable)
	switch {
	case err != nil || len(table.Rows) > 0:
		return table, err
	case len(table.Choices) == 0:
		return table, wire.Errorf(wire.CodeTarget, "There is no table or grid with rows there. Give the ref of one, or read it as text.")
	}
	list := ""
	for _, choice := range table.Choices {
		list += "\n- " + d.Label(refs.Element{Node: choice, Doc: root.Doc})
	}
	return table, wire.Errorf(wire.CodeTarget, "There are several tables. Repeat with the ref of one:%s", list)
}
