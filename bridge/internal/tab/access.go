package tab

import (
	"context"
	"time"

	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/reply/cause"
	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/internal/tab/refs"
	"pillion/bridge/wire"
)

// originTimeout is how long the worker may take to learn the origin of a page such as about:blank.
const originTimeout = time.Second

// Addresses are all that the tab's top document must be checked by.
func (v *View) Addresses(ctx context.Context) []string {
	state := v.Tab.State()
	if state.Origin == wire.OriginPending && !v.Guard.Rules().Open() {
		// However the wait ends, an origin that is still unknown is refused.
		state, _ = AwaitState(ctx, v.Tab, originTimeout, func(s browser.State) bool { return s.Origin != wire.OriginPending })
	}
	return state.Addresses()
}

// AddressesOf gives a document's addresses, and then those of the documents above it. The first that names a site is
// whose the document is. A nil document is the top one.
func (v *View) AddressesOf(doc *refs.Document) (addresses []string) {
	for ; doc != nil && doc.Parent != nil; doc = doc.Parent {
		addresses = append(addresses, doc.Origin, doc.URL)
	}
	return append(addresses, v.Tab.State().Addresses()...)
}

// WebOrigin drops an origin that names no site. Such a document is checked by its URL, and by those above it.
func WebOrigin(origin string) string {
	if _, isWeb := policy.SiteOf(origin); isWeb {
		return origin
	}
	return ""
}

// CheckRead returns nil if the session may read the page that the tab shows now.
func (v *View) CheckRead(ctx context.Context) error {
	return v.Guard.CheckRead(ctx, v.Addresses(ctx)...)
}

// CheckFrame refuses a document that is blocked, or that lies in one. Only a step that targets it may ask the person:
// reading a page would otherwise ask about each of its adverts.
func (v *View) CheckFrame(ctx context.Context, doc *refs.Document, mayAsk bool) error {
	for ; doc != nil && doc.Parent != nil; doc = doc.Parent {
		if v.Guard.CanRead(doc.URL, doc.Origin) {
			continue
		}
		if !mayAsk {
			note, origin := v.Guard.Redact("", doc.URL, doc.Origin)
			return cause.BlockedFrame(origin, note)
		}
		if err := v.Guard.CheckRead(ctx, doc.URL, doc.Origin); err != nil {
			return err
		}
	}
	return nil
}

// MayHideBlockedFrame reports whether one of the frames that could not be entered below a document is closed.
func (v *View) MayHideBlockedFrame(parent *refs.Document) bool {
	return !v.Guard.Rules().Open() && !v.Guard.CanRead(parent.Unentered...)
}

// RedactDialog returns a dialog as the session may know it.
func (v *View) RedactDialog(dialog wire.Dialog) wire.Dialog {
	if v.Guard.CanRead(append(v.Tab.State().Addresses(), dialog.URL)...) {
		return dialog
	}
	return wire.Dialog{Type: dialog.Type, Message: "(withheld by the person's site rules)"}
}

// Overrides are what the tab emulates and mocks.
func (v *View) Overrides() wire.Overrides {
	if overrides := v.Tab.State().Overrides; overrides != nil {
		return *overrides
	}
	return wire.Overrides{}
}

// VouchForMocks lets the worker ask, between calls too, whether a request is of a site that this session may see.
func (v *View) VouchForMocks() {
	guard := v.Guard
	v.Tab.MayMock.Store(new(func(request wire.MockedRequest) bool { return guard.CanRead(request.Addresses...) }))
}
