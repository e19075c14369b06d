package action

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"slices"
	"sync"
	"time"

	"pillion/bridge/wire"
)

const (
	// frameLimit is how long a frame may take to answer: one stuck advert must not hold up the page.
	frameLimit = 3 * time.Second
	maxFrames  = 60
)

// frameIn returns the document in a frame element, or nil if it cannot be entered.
func (d *Driver) frameIn(ctx context.Context, parent *document, element int) (*document, error) {
	if at, ok := d.memo.linked[parent]; !ok || at != d.Tab.State().FrameEvents || d.childOf(parent, element) == nil {
		if err := d.linkFrames(ctx, parent); err != nil {
			return nil, err
		}
	}
	return d.childOf(parent, element), nil
}

func (d *Driver) childOf(parent *document, element int) *document {
	for _, doc := range d.memo.documents {
		if doc.parent == parent && doc.owner == element {
			return doc
		}
	}
	return nil
}

// linkFrames pairs each frame below a document with the element that holds it.
func (d *Driver) linkFrames(ctx context.Context, parent *document) error {
	events := d.Tab.State().FrameEvents
	if at, ok := d.memo.linked[parent]; ok && at == events && slices.Contains(d.effects.linked, parent) {
		return nil
	}
	frames, err := request(ctx, d, answerLimit, wire.ListFrames, wire.TabID{Tab: d.Tab.ID})
	if err != nil {
		return err
	}
	frames = slices.DeleteFunc(frames, func(frame wire.Frame) bool { return frame.Parent != parent.frame })
	d.memo.documents = slices.DeleteFunc(d.memo.documents, func(doc *document) bool {
		return doc.parent == parent && !slices.ContainsFunc(frames, func(frame wire.Frame) bool { return frame.Document == doc.browserID })
	})
	found := make([]*document, min(len(frames), maxFrames))
	var linking sync.WaitGroup
	for i := range found {
		if !slices.ContainsFunc(d.memo.documents, func(doc *document) bool { return doc.browserID == frames[i].Document }) {
			linking.Go(func() { found[i] = d.link(ctx, parent, frames[i]) })
		}
	}
	linking.Wait()
	for _, doc := range found {
		if doc != nil && len(d.memo.documents) < keptDocuments {
			d.memo.documents = append(d.memo.documents, doc)
		}
	}
	if d.memo.linked == nil {
		d.memo.linked = map[*document]int{}
	}
	d.memo.linked[parent] = events
	d.effects.linked = append(d.effects.linked, parent)
	return context.Cause(ctx)
}

// link returns nil for a frame that does not answer; the listing then says so.
func (d *Driver) link(ctx context.Context, parent *document, frame wire.Frame) *document {
	token := wire.Token{Token: rand.Text()}
	child, err := request(ctx, d, frameLimit, wire.CallPage, wire.PageRequest{Tab: d.Tab.ID, Frame: frame.ID, Method: string(wire.PageAnnounce), Params: token})
	if err != nil {
		return nil
	}
	answer, err := request(ctx, d, frameLimit, wire.CallPage, wire.PageRequest{
		Tab: d.Tab.ID, Frame: parent.frame, Document: parent.name, Method: string(wire.PageFrameOf), Params: token,
	})
	var owner wire.NodeID
	if err != nil || json.Unmarshal(answer.Result, &owner) != nil || owner.ID == 0 {
		return nil
	}
	return &document{name: child.Document, frame: frame.ID, url: frame.URL, parent: parent, owner: owner.ID, browserID: frame.Document}
}

// isFatal tells a failure of the whole call from that of one frame.
func isFatal(ctx context.Context, err error) bool {
	switch wire.CodeOf(err) {
	case "", wire.CodeTimeout, wire.CodeNoAccess, wire.CodeStale, wire.CodeNavigated, wire.CodeInternal, wire.CodeRefused:
		return err != nil && ctx.Err() != nil
	}
	return true
}

// inFrames visits the document in each of some frame elements, passing over those that do not answer.
func (d *Driver) inFrames(ctx context.Context, parent *document, elements []int, visit func(*document) error) error {
	for _, element := range elements {
		child, err := d.frameIn(ctx, parent, element)
		if err == nil && child != nil {
			err = visit(child)
		}
		if isFatal(ctx, err) {
			return err
		}
	}
	return nil
}
