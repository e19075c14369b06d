package action

import (
	"context"

	"pillion/bridge/internal/reply/outcome"
	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/internal/tab/refs"
	"pillion/bridge/wire"
)

// refsAhead is the fewest numbers that are set aside at a time, so that the worker need not store one after every read.
const refsAhead = 200

// Ref numbers an element.
func (d *Driver) Ref(element refs.Element) int { return d.notes.Refs.Ref(element) }

func (d *Driver) element(element refs.Element) outcome.Element {
	return outcome.Element{Node: element.Node, Ref: d.Ref(element)}
}

// Label gives an element's role, name and ref.
func (d *Driver) Label(element refs.Element) string { return d.element(element).Label() }

// ByRef returns the element that a ref names. Whether it is still in the page is learned when it is used.
func (d *Driver) ByRef(ctx context.Context, text string) (refs.Element, error) {
	ref, ok := refs.Parse(text)
	if !ok {
		return refs.Element{}, wire.Errorf(wire.CodeBadRequest, "%.60q is not a ref. A ref looks like ref_12, and comes from reading the page or from find.", text)
	}
	if err := d.ready(ctx); err != nil {
		return refs.Element{}, err
	}
	if element, found := d.notes.Refs.Find(ref); found {
		return element, nil
	}
	if ref > d.notes.Refs.Last {
		return refs.Element{}, wire.Errorf(wire.CodeTarget, "ref_%d was not found in tab %d: refs belong to the tab that they were read in. Read the page, or use find, to get one.", ref, d.Tab.ID)
	}
	return refs.Element{}, staleError(ref)
}

func staleError(ref int) error {
	return wire.Errorf(wire.CodeStale, "ref_%d is stale: its element has left the page, or the page was replaced. Read the page again, or use find.", ref)
}

// saveRefs leaves a copy of the new numbers with the pages, which outlive the tray.
func (d *Driver) saveRefs() {
	for doc := range d.notes.Refs.Documents() {
		pairs := doc.TakeUnsaved()
		if pairs == nil {
			continue
		}
		if last := d.notes.Refs.Last; last > d.Tab.State().LastRef {
			browser.Tell(d.lease, wire.NoteTab, wire.TabNote{Tab: d.Tab.ID, LastRef: last + max(refsAhead, 2*len(pairs))})
		}
		browser.Tell(d.lease, wire.CallPage, wire.PageRequest{
			Tab: d.Tab.ID, Frame: doc.Frame, Document: doc.Name, Method: string(wire.PageRemember), Params: wire.Numbering{Pairs: pairs},
		})
	}
}

// recallRefs fetches that copy, the first time that a restarted tray uses the tab.
func (d *Driver) recallRefs(ctx context.Context) error {
	if !d.notes.MustRecall {
		return nil
	}
	err := d.recallIn(ctx, nil)
	if code := wire.CodeOf(err); code == wire.CodeNoAccess || isReplaced(err) {
		err = nil
	}
	d.notes.MustRecall = err != nil
	return err
}

func (d *Driver) recallIn(ctx context.Context, doc *refs.Document) error {
	numbering, doc, err := ask(ctx, d, doc, wire.PageRecall, wire.None{})
	if err != nil {
		return err
	}
	d.notes.Refs.Restore(doc, numbering.Pairs)
	if err := d.linkFrames(ctx, doc); err != nil {
		return err
	}
	for _, child := range doc.Children {
		if err := d.recallIn(ctx, child); isFatal(ctx, err) {
			return err
		}
	}
	return nil
}

func (d *Driver) tabElement(element refs.Element) wire.TabElement {
	return wire.TabElement{Tab: d.Tab.ID, Frame: element.Doc.Frame, Document: element.Doc.Name, ID: element.ID}
}

// askAbout runs a page method on an element, or with a zero one, on the top document.
func askAbout[R any](ctx context.Context, d *Driver, element refs.Element, how sending, method wire.Method[wire.NodeID, R]) (R, error) {
	result, _, _, err := callPage(ctx, d, element.Doc, how, method, wire.NodeID{ID: element.ID})
	return result, d.aboutElement(element, err)
}

// aboutElement words the error of a request that named an element.
func (d *Driver) aboutElement(element refs.Element, err error) error {
	if element.ID != 0 && isReplaced(err) {
		return staleError(d.Ref(element))
	}
	return err
}

// topDocument returns the one that the tab shows now.
func (d *Driver) topDocument(ctx context.Context) (*refs.Document, error) {
	if err := d.ready(ctx); err != nil {
		return nil, err
	}
	_, doc, err := look(ctx, d, wire.PageDescribe, wire.None{})
	return doc, err
}

// orPage takes a zero element for the whole top document.
func (d *Driver) orPage(ctx context.Context, element refs.Element) (_ refs.Element, err error) {
	if element.Doc == nil {
		element.Doc, err = d.topDocument(ctx)
	}
	return element, err
}
