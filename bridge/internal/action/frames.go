package action

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"slices"
	"sync"
	"time"

	"pillion/bridge/internal/tab/refs"
	"pillion/bridge/wire"
)

const (
	// frameLimit is how long a frame may take to answer: one stuck advert must not hold up the page.
	frameLimit = 3 * time.Second
	maxFrames  = 60
)

// frameIn returns the document in a frame element, or nil if it cannot be entered.
func (d *Driver) frameIn(ctx context.Context, parent *refs.Document, element int) (*refs.Document, error) {
	if parent.ListedAt != d.Tab.State().FrameEvents || parent.Child(element) == nil {
		if err := d.linkFrames(ctx, parent); err != nil {
			return nil, err
		}
	}
	return parent.Child(element), nil
}

// linkFrames pairs each frame below a document with the element that holds it.
func (d *Driver) linkFrames(ctx context.Context, parent *refs.Document) error {
	events := d.Tab.State().FrameEvents
	if parent.ListedAt == events && parent.ListedBy == d.lease.ID {
		return nil
	}
	all, err := request(ctx, d, answerLimit, wire.ListFrames, wire.TabID{Tab: d.Tab.ID})
	if err != nil {
		return err
	}
	frames := framesBelow(all, parent.Frame)
	found := make([]*refs.Document, len(frames))
	var linking sync.WaitGroup
	for i, frame := range frames {
		if at := slices.IndexFunc(parent.Children, func(child *refs.Document) bool { return child.BrowserID == frame.Document }); at >= 0 {
			found[i] = parent.Children[at]
		} else if i < maxFrames {
			linking.Go(func() { found[i] = d.link(ctx, parent, frame) })
		}
	}
	linking.Wait()
	parent.Children, parent.Unentered, parent.ListedAt, parent.ListedBy = nil, nil, events, d.lease.ID
	for i, doc := range found {
		if doc != nil {
			parent.Children = append(parent.Children, doc)
		} else {
			parent.Unentered = append(parent.Unentered, addressesFrom(all, frames[i])...)
		}
	}
	return context.Cause(ctx)
}

func framesBelow(all []wire.Frame, parent int) []wire.Frame {
	return slices.DeleteFunc(slices.Clone(all), func(frame wire.Frame) bool { return frame.Parent != parent })
}

// addressesFrom lists the address of a frame, and of each below it.
func addressesFrom(all []wire.Frame, frame wire.Frame) []string {
	addresses := []string{frame.URL}
	for _, below := range framesBelow(all, frame.ID) {
		addresses = append(addresses, addressesFrom(all, below)...)
	}
	return addresses
}

// link returns nil for a frame that does not answer; the listing then says so.
func (d *Driver) link(ctx context.Context, parent *refs.Document, frame wire.Frame) *refs.Document {
	token := wire.Token{Token: rand.Text()}
	child, err := request(ctx, d, frameLimit, wire.CallPage, wire.PageRequest{Tab: d.Tab.ID, Frame: frame.ID, Method: string(wire.PageAnnounce), Params: token})
	if err != nil {
		return nil
	}
	answer, err := request(ctx, d, frameLimit, wire.CallPage, wire.PageRequest{
		Tab: d.Tab.ID, Frame: parent.Frame, Document: parent.Name, Method: string(wire.PageFrameOf), Params: token,
	})
	var owner wire.NodeID
	if err != nil || json.Unmarshal(answer.Result, &owner) != nil || owner.ID == 0 {
		return nil
	}
	return &refs.Document{
		Name: child.Document, Frame: frame.ID, URL: frame.URL, Origin: webOrigin(child.Origin),
		Parent: parent, Owner: owner.ID, BrowserID: frame.Document,
	}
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
func (d *Driver) inFrames(ctx context.Context, parent *refs.Document, elements []int, visit func(*refs.Document) error) error {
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
