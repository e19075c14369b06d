package tab

import (
	"context"

	"pillion/bridge/internal/reply/cause"
	"pillion/bridge/internal/reply/outcome"
	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/internal/tab/refs"
	"pillion/bridge/wire"
)

// refsAhead is the fewest numbers that are set aside at a time, so that the worker need not store one after every read.
const refsAhead = 200

// Ref numbers an element.
func (v *View) Ref(element refs.Element) int { return v.Notes.Refs.Ref(element) }

func (v *View) Element(element refs.Element) outcome.Element {
	return outcome.Element{Node: element.Node, Ref: v.Ref(element)}
}

// Label gives an element's role, name and ref.
func (v *View) Label(element refs.Element) string { return v.Element(element).Label() }

// ByRef returns the element that a ref names. Whether it is still in the page is learned when it is used.
func (v *View) ByRef(ctx context.Context, text string) (refs.Element, error) {
	ref, ok := refs.Parse(text)
	if !ok {
		return refs.Element{}, wire.Errorf(wire.CodeBadRequest, "%.60q is not a ref. A ref looks like ref_12, and comes from reading the page or from find.", text)
	}
	if err := v.Ready(ctx); err != nil {
		return refs.Element{}, err
	}
	if element, found := v.Notes.Refs.Find(ref); found {
		return element, nil
	}
	if ref > v.Notes.Refs.Last {
		return refs.Element{}, cause.UnknownRef(ref, v.Tab.ID)
	}
	return refs.Element{}, cause.Stale(ref)
}

// saveRefs leaves a copy of the new numbers with the pages, which outlive the tray.
func (v *View) saveRefs() {
	for doc := range v.Notes.Refs.Documents() {
		pairs := doc.TakeUnsaved()
		if pairs == nil {
			continue
		}
		if last := v.Notes.Refs.Last; last > v.Tab.State().LastRef {
			browser.Notify(v.Lease, wire.NoteTab, wire.TabNote{Tab: v.Tab.ID, LastRef: last + max(refsAhead, 2*len(pairs))})
		}
		browser.Notify(v.Lease, wire.CallPage, wire.PageRequest{
			Tab: v.Tab.ID, Frame: doc.Frame, Document: doc.Name, Method: string(wire.PageRemember), Params: wire.Numbering{Pairs: pairs},
		})
	}
}

// RecallRefs fetches that copy, the first time that a restarted tray uses the tab.
func (v *View) RecallRefs(ctx context.Context) error {
	if !v.Notes.MustRecall {
		return nil
	}
	err := v.recallIn(ctx, nil)
	if code := wire.CodeOf(err); code == wire.CodeNoAccess || IsReplaced(err) {
		err = nil
	}
	v.Notes.MustRecall = err != nil
	return err
}

func (v *View) recallIn(ctx context.Context, doc *refs.Document) error {
	numbering, doc, err := CallPage(ctx, v, doc, wire.PageRecall, wire.None{})
	if err != nil {
		return err
	}
	v.Notes.Refs.Restore(doc, numbering.Pairs)
	if err := v.linkFrames(ctx, doc); err != nil {
		return err
	}
	for _, child := range doc.Children {
		if err := v.recallIn(ctx, child); IsFatal(ctx, err) {
			return err
		}
	}
	return nil
}

func (v *View) TabElement(element refs.Element) wire.TabElement {
	return wire.TabElement{Tab: v.Tab.ID, Frame: element.Doc.Frame, Document: element.Doc.Name, ID: element.ID}
}

// CallElement runs a page method on an element, or with a zero one, on the top document.
func CallElement[R any](ctx context.Context, v *View, element refs.Element, how Options, method wire.Method[wire.NodeID, R]) (R, error) {
	result, _, _, err := SendToPage(ctx, v, element.Doc, how, method, wire.NodeID{ID: element.ID})
	return result, v.AboutElement(element, err)
}

// AboutElement words the error of a request that named an element.
func (v *View) AboutElement(element refs.Element, err error) error {
	if element.ID != 0 && IsReplaced(err) {
		return cause.Stale(v.Ref(element))
	}
	return err
}

// topDocument returns the one that the tab shows now.
func (v *View) topDocument(ctx context.Context) (*refs.Document, error) {
	if err := v.Ready(ctx); err != nil {
		return nil, err
	}
	_, doc, err := CallTop(ctx, v, wire.PageDescribe, wire.None{})
	return doc, err
}

// OrPage takes a zero element for the whole top document.
func (v *View) OrPage(ctx context.Context, element refs.Element) (_ refs.Element, err error) {
	if element.Doc == nil {
		element.Doc, err = v.topDocument(ctx)
	}
	return element, err
}
