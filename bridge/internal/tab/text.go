package tab

import (
	"context"
	"strings"
	"unicode/utf16"

	"pillion/bridge/internal/reply"
	"pillion/bridge/internal/tab/refs"
	"pillion/bridge/wire"
)

// Text returns a stretch of the text of root, or with a zero one, of the page. The text of its frames follows its own.
func (v *View) Text(ctx context.Context, root refs.Element, offset, limit int, unit reply.Unit) (wire.PageText, error) {
	if err := v.Ready(ctx); err != nil {
		return wire.PageText{}, err
	}
	var text wire.PageText
	var doc *refs.Document
	err := awaitPDF(func() (_ bool, err error) {
		request := wire.TextRequest{Offset: offset, Max: limit, Root: root.ID}
		if root.Doc == nil {
			text, doc, err = CallTop(ctx, v, wire.PageReadText, request)
		} else {
			text, doc, err = CallPage(ctx, v, root.Doc, wire.PageReadText, request)
		}
		return text.UnreadPDF, err
	})
	if err != nil {
		return text, v.AboutElement(root, err)
	}
	if doc.Parent == nil {
		v.Tab.Retitle(text.Info.Title)
	}
	text = fit(text, limit, unit)
	var follow func(doc *refs.Document, frames []int) error
	follow = func(doc *refs.Document, frames []int) error {
		text.UnreadFrames += len(frames)
		return v.InFrames(ctx, doc, frames, func(child *refs.Document) error {
			if text.More {
				text.UnreadFrames--
				return nil
			}
			room := max(0, limit-unit.Size(text.Text))
			var part wire.PageText
			err := awaitPDF(func() (_ bool, err error) {
				part, _, err = CallPageWithin(ctx, v, child, FrameTimeout, wire.PageReadText, wire.TextRequest{Offset: max(0, offset-text.End), Max: room})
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
			text.Undrawn, text.UnreadFrames = append(text.Undrawn, part.Undrawn...), text.UnreadFrames-1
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
