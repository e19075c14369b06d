package action

import (
	"context"
	"slices"
	"time"

	"pillion/bridge/internal/tab"
	"pillion/bridge/internal/tab/refs"
	"pillion/bridge/wire"
)

// signInPage is the document of a tab that matters to a sign-in.
type signInPage struct {
	wire.SignInPage
	doc *refs.Document
}

// asks reports whether it has a form for a user name or a password.
func (p signInPage) asks() bool { return p.User != 0 || p.Password != 0 }

func (p signInPage) hasForm() bool { return p.asks() || p.Code != 0 }

func (p signInPage) element(id int) refs.Element {
	return refs.Element{Node: wire.Node{ID: id}, Doc: p.doc}
}

// signInPage gives the document that has a form, and else the top one.
func (d *Driver) signInPage(ctx context.Context) (signInPage, error) {
	found, doc, err := tab.CallTop(ctx, d.View, wire.PageSignIn, wire.None{})
	top := signInPage{found, doc}
	if err != nil || top.hasForm() {
		return top, err
	}
	var frames []signInPage
	var visit func(parent signInPage) error
	visit = func(parent signInPage) error {
		return d.InFrames(ctx, parent.doc, parent.Frames, func(frame *refs.Document) error {
			inner, _, err := tab.CallPageWithin(ctx, d.View, frame, tab.FrameTimeout, wire.PageSignIn, wire.None{})
			if err != nil {
				return err
			}
			frames = append(frames, signInPage{inner, frame})
			return visit(signInPage{inner, frame})
		})
	}
	if err := visit(top); err != nil {
		return top, err
	}
	isKnown := func(frame signInPage) bool {
		all, _ := d.Guard.Logins().For(frame.Origin) // A damaged file is reported when a login is chosen.
		return frame.Origin == top.Origin || len(all) > 0
	}
	// Another site's widget may have a form of its own, which means nothing on a page that is signed in.
	for _, counts := range []func(signInPage) bool{isKnown, func(signInPage) bool { return !top.SignsOut && top.Opener == 0 }} {
		if at := slices.IndexFunc(frames, func(frame signInPage) bool { return frame.hasForm() && counts(frame) }); at >= 0 {
			return frames[at], nil
		}
	}
	for _, frame := range slices.DeleteFunc(frames, func(frame signInPage) bool { return !isKnown(frame) }) {
		top.SignsOut, top.Complaint = top.SignsOut || frame.SignsOut, max(top.Complaint, frame.Complaint)
		top.Kept ^= frame.Kept << 1
	}
	return top, nil
}

// awaitSignInPage gives the page as it is when it fits, or when the time has run out.
func (d *Driver) awaitSignInPage(ctx context.Context, limit time.Duration, fits func(signInPage) bool) (signInPage, error) {
	for deadline := time.Now().Add(limit); ; {
		if before := d.mark(); before.Load.Pending {
			if err := d.arrive(ctx, before, deadline); err != nil {
				return signInPage{}, err
			}
		}
		page, err := d.signInPage(ctx)
		if err != nil || fits(page) || time.Now().After(deadline) {
			return page, err
		}
		if err := tab.Sleep(ctx, 2*pollInterval); err != nil {
			return page, err
		}
	}
}
