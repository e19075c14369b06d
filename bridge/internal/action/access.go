package action

import (
	"context"
	"time"

	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/internal/tab/refs"
	"pillion/bridge/wire"
)

// originTimeout is how long the worker may take to learn the origin of a page such as about:blank.
const originTimeout = time.Second

// addresses are all that the tab's top document must be judged by.
func (d *Driver) addresses(ctx context.Context) []string {
	state := d.Tab.State()
	if state.Origin == wire.OriginPending && !d.guard.Rules().Open() {
		// However the wait ends, an origin that is still unknown is refused.
		state, _ = awaitTab(ctx, d.Tab, originTimeout, func(s browser.State) bool { return s.Origin != wire.OriginPending })
	}
	return state.Addresses()
}

// webOrigin drops an origin that names no site. Such a document is judged by its URL, and by those above it.
func webOrigin(origin string) string {
	if _, isWeb := policy.SiteOf(origin); isWeb {
		return origin
	}
	return ""
}

// checkRead returns nil if the session may read the page that the tab shows now.
func (d *Driver) checkRead(ctx context.Context) error {
	return d.guard.CheckRead(ctx, d.addresses(ctx)...)
}

// checkFrame refuses a document that is closed, or that lies in one. Only aiming at it may ask the person:
// reading a page would otherwise ask about each of its adverts.
func (d *Driver) checkFrame(ctx context.Context, doc *refs.Document, mayAsk bool) error {
	for ; doc != nil && doc.Parent != nil; doc = doc.Parent {
		if d.guard.CanRead(doc.URL, doc.Origin) {
			continue
		}
		if !mayAsk {
			note, origin := d.guard.Redact("", doc.URL, doc.Origin)
			return wire.Errorf(wire.CodeRefused, "That frame is from %s %s, so it was neither read nor touched.", origin, note)
		}
		if err := d.guard.CheckRead(ctx, doc.URL, doc.Origin); err != nil {
			return err
		}
	}
	return nil
}

// mayHideClosedFrame reports whether one of the frames that could not be entered below a document is closed.
func (d *Driver) mayHideClosedFrame(parent *refs.Document) bool {
	return !d.guard.Rules().Open() && !d.guard.CanRead(parent.Unentered...)
}

var errUnknownFrame = wire.Errorf(wire.CodeRefused, "That is in a frame that is blocked, not loaded or does not answer. Read the page to see what can be used.")

// redactDialog returns a dialog as the session may know it.
func (d *Driver) redactDialog(dialog wire.Dialog) wire.Dialog {
	if d.guard.CanRead(append(d.Tab.State().Addresses(), dialog.URL)...) {
		return dialog
	}
	return wire.Dialog{Type: dialog.Type, Message: "(withheld by the person's site rules)"}
}

// canReadEvent reports whether an event came from a page that the session may read.
func (d *Driver) canReadEvent(event browser.Event) bool {
	if event.Kind == browser.EventNewTab {
		return true
	}
	if event.IsLogged() && !d.guard.CanReadLog(event.Origins...) {
		return false
	}
	if event.Source == "null" && !d.guard.CanReadLog() {
		return false
	}
	return d.guard.CanRead(d.start.Addresses()...) && d.guard.CanReadLog(event.Source, event.Request.Document, event.Request.URL, event.Download.URL)
}
