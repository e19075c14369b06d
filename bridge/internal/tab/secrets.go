package tab

import (
	"context"

	"pillion/bridge/internal/secret"
	"pillion/bridge/internal/tab/refs"
	"pillion/bridge/wire"
)

// AllSecrets is Secrets with those that the fields, cookies and storage of the page and its frames hold now.
func (v *View) AllSecrets(ctx context.Context) (*secret.Known, error) {
	known := v.Secrets()
	var gather func(doc *refs.Document, held wire.Secrets) error
	gather = func(doc *refs.Document, held wire.Secrets) error {
		known.Learn(held)
		return v.InFrames(ctx, doc, held.Frames, func(frame *refs.Document) error {
			inner, _, err := CallPageWithin(ctx, v, frame, FrameTimeout, wire.PageSecrets, wire.None{})
			if err != nil {
				return err
			}
			return gather(frame, inner)
		})
	}
	if err := v.RecallRefs(ctx); err != nil {
		return nil, err
	}
	held, doc, err := CallTop(ctx, v, wire.PageSecrets, wire.None{})
	if wire.CodeOf(err) == wire.CodeNoAccess {
		return known, nil // An empty tab or an error page has none.
	} else if err != nil {
		return nil, err
	}
	return known, gather(doc, held)
}
