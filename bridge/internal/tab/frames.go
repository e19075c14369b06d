package tab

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
	// FrameTimeout is how long a frame may take to answer: one stuck advert must not hold up the page.
	FrameTimeout = 3 * time.Second
	// MaxFrames is how many frames of one document are entered.
	MaxFrames = 60
)

// FrameIn returns the document in a frame element, or nil if it cannot be entered.
func (v *View) FrameIn(ctx context.Context, parent *refs.Document, element int) (*refs.Document, error) {
	if parent.ListedAt != v.Tab.State().FrameEvents || parent.Child(element) == nil {
		if err := v.linkFrames(ctx, parent); err != nil {
			return nil, err
		}
	}
	return parent.Child(element), nil
}

// linkFrames pairs each frame below a document with the element that holds it.
func (v *View) linkFrames(ctx context.Context, parent *refs.Document) error {
	events := v.Tab.State().FrameEvents
	if parent.ListedAt == events && parent.ListedBy == v.Lease.ID {
		return nil
	}
	all, err := CallWorker(ctx, v, AnswerTimeout, wire.ListFrames, wire.TabID{Tab: v.Tab.ID})
	if err != nil {
		return err
	}
	frames := framesBelow(all, parent.Frame)
	found := make([]*refs.Document, len(frames))
	var linking sync.WaitGroup
	for i, frame := range frames {
		if at := slices.IndexFunc(parent.Children, func(child *refs.Document) bool { return child.BrowserID == frame.Document }); at >= 0 {
			found[i] = parent.Children[at]
		} else if i < MaxFrames {
			linking.Go(func() { found[i] = v.link(ctx, parent, frame) })
		}
	}
	linking.Wait()
	parent.Children, parent.Unentered, parent.ListedAt, parent.ListedBy = nil, nil, events, v.Lease.ID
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
func (v *View) link(ctx context.Context, parent *refs.Document, frame wire.Frame) *refs.Document {
	token := wire.Token{Token: rand.Text()}
	child, err := CallWorker(ctx, v, FrameTimeout, wire.CallPage, wire.PageRequest{Tab: v.Tab.ID, Frame: frame.ID, Method: string(wire.PageAnnounce), Params: token})
	if err != nil {
		return nil
	}
	answer, err := CallWorker(ctx, v, FrameTimeout, wire.CallPage, wire.PageRequest{
		Tab: v.Tab.ID, Frame: parent.Frame, Document: parent.Name, Method: string(wire.PageFrameOf), Params: token,
	})
	var owner wire.NodeID
	if err != nil || json.Unmarshal(answer.Result, &owner) != nil || owner.ID == 0 {
		return nil
	}
	return &refs.Document{
		Name: child.Document, Frame: frame.ID, URL: frame.URL, Origin: WebOrigin(child.Origin),
		Parent: parent, Owner: owner.ID, BrowserID: frame.Document,
	}
}

// IsFatal tells a failure of the whole call from that of one frame.
func IsFatal(ctx context.Context, err error) bool {
	switch wire.CodeOf(err) {
	case "", wire.CodeTimeout, wire.CodeNoAccess, wire.CodeStale, wire.CodeNavigated, wire.CodeInternal, wire.CodeRefused:
		return err != nil && ctx.Err() != nil
	}
	return true
}

// InFrames visits the document in each of some frame elements, passing over those that do not answer.
func (v *View) InFrames(ctx context.Context, parent *refs.Document, elements []int, visit func(*refs.Document) error) error {
	for _, element := range elements {
		child, err := v.FrameIn(ctx, parent, element)
		if err == nil && child != nil {
			err = visit(child)
		}
		if IsFatal(ctx, err) {
			return err
		}
	}
	return nil
}
