package action

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"pillion/bridge/internal/browser"
	"pillion/bridge/internal/reply"
	"pillion/bridge/wire"
)

const (
	// keptPages is how many top documents keep their refs; the browser restores the last few on "back".
	keptPages = 4
	// keptDocuments bounds a page whose frames reload for ever.
	keptDocuments = 300
	// refsAhead is the fewest numbers that are set aside at a time, so that the worker need not store one after every read.
	refsAhead = 200
)

// document is one run of the page script in one frame.
type document struct {
	name  string
	frame int
	url   string
	// parent holds this document in its element numbered owner. browserID is the browser's name for it.
	parent    *document
	owner     int
	browserID string

	refs    map[int]int // by node id
	ids     map[int]int // by ref
	unsaved []int
}

func (doc *document) top() *document {
	for doc.parent != nil {
		doc = doc.parent
	}
	return doc
}

func (doc *document) number(id, ref int) {
	if doc.refs == nil {
		doc.refs, doc.ids = map[int]int{}, map[int]int{}
	}
	doc.refs[id], doc.ids[ref] = ref, id
}

// memo is what the engine remembers of a tab between calls.
type memo struct {
	documents  []*document
	lastRef    int
	mustRecall bool
	// linked says at which count of frame events a document's frames were last looked up.
	linked map[*document]int
	// shrink is how much the last screenshot was scaled to fit; zero if there was none.
	shrink    float64
	needsClip bool
	// heldBack is the document whose objection stopped a navigation that the page began.
	heldBack *document
	// unusedAt is the tab's count of commits when Go loaded its page. It is zero once that page has been acted in.
	unusedAt int
	// stuck is set once the page has failed to answer.
	stuck   bool
	watch   int64
	watched []*document
	// frames are the last few that were acted in.
	frames []*document
}

func (m *memo) topDocument(name string) *document {
	if at := slices.IndexFunc(m.documents, func(doc *document) bool { return doc.name == name }); at >= 0 {
		return m.documents[at]
	}
	doc := &document{name: name}
	m.documents, m.linked = append(m.documents, doc), nil
	tops := slices.DeleteFunc(slices.Clone(m.documents), func(doc *document) bool { return doc.parent != nil })
	if len(tops) > keptPages {
		m.documents = slices.DeleteFunc(m.documents, func(doc *document) bool { return doc.top() == tops[0] })
	}
	return doc
}

// Element is a node of a document.
type Element struct {
	wire.Node
	doc *document
}

// Ref numbers an element. Only what a reply shows gets a number, which keeps the numbers short.
func (d *Driver) Ref(element Element) int {
	doc := element.doc
	if doc == nil || element.ID == 0 {
		return 0
	}
	if ref, ok := doc.refs[element.ID]; ok {
		return ref
	}
	d.memo.lastRef++
	doc.number(element.ID, d.memo.lastRef)
	doc.unsaved = append(doc.unsaved, element.ID, d.memo.lastRef)
	return d.memo.lastRef
}

// Line is an element's whole line; Label, its role, name and ref alone.
func (d *Driver) Line(element Element) string { return reply.Node(element.Node, d.Ref(element)) }

func (d *Driver) Label(element Element) string {
	if element.Role == "" {
		return "ref_" + strconv.Itoa(d.Ref(element))
	}
	if element.Name != "" {
		element.Attrs = nil
	}
	element.Name = reply.Cut(element.Name, 80)
	return d.Line(element)
}

// ParseRef reads ref_12, [ref_12] or 12.
func ParseRef(text string) (int, bool) {
	text = strings.ToLower(strings.Trim(text, "[] \t"))
	ref, err := strconv.Atoi(strings.TrimLeft(strings.TrimPrefix(text, "ref"), "_"))
	return ref, err == nil && ref > 0
}

// ByRef returns the element that a ref names. Whether it is still in the page is learned when it is used.
func (d *Driver) ByRef(ctx context.Context, text string) (Element, error) {
	ref, ok := ParseRef(text)
	if !ok {
		return Element{}, wire.Errorf(wire.CodeBadRequest, "%.60q is not a ref. A ref looks like ref_12, and comes from reading the page or from find.", text)
	}
	if err := d.ready(ctx); err != nil {
		return Element{}, err
	}
	for _, doc := range d.memo.documents {
		if id, ok := doc.ids[ref]; ok {
			return Element{wire.Node{ID: id}, doc}, nil
		}
	}
	if ref > d.memo.lastRef {
		return Element{}, wire.Errorf(wire.CodeTarget, "ref_%d was not found in tab %d: refs belong to the tab that they were read in. Read the page, or use find, to get one.", ref, d.Tab.ID)
	}
	return Element{}, staleError(ref)
}

func staleError(ref int) error {
	return wire.Errorf(wire.CodeStale, "ref_%d is stale: its element has left the page, or the page was replaced. Nothing was done. Read the page again, or use find.", ref)
}

// saveRefs leaves a copy of the new numbers with the pages, which outlive the tray.
func (d *Driver) saveRefs() {
	for _, doc := range d.memo.documents {
		if doc.unsaved == nil {
			continue
		}
		if d.memo.lastRef > d.Tab.State().LastRef {
			browser.Notify(d.Tab.Browser, wire.NoteTab, wire.TabNote{Tab: d.Tab.ID, LastRef: d.memo.lastRef + max(refsAhead, 2*len(doc.unsaved))})
		}
		browser.Notify(d.Tab.Browser, wire.CallPage, wire.PageRequest{
			Tab: d.Tab.ID, Frame: doc.frame, Document: doc.name, Method: string(wire.PageRemember), Params: wire.Numbering{Pairs: doc.unsaved},
		})
		doc.unsaved = nil
	}
}

// recallRefs fetches that copy, the first time that a restarted tray uses the tab.
func (d *Driver) recallRefs(ctx context.Context) error {
	if !d.memo.mustRecall {
		return nil
	}
	err := d.recallIn(ctx, nil)
	if code := wire.CodeOf(err); code == wire.CodeNoAccess || isReplaced(err) {
		err = nil
	}
	d.memo.mustRecall = err != nil
	return err
}

func (d *Driver) recallIn(ctx context.Context, doc *document) error {
	numbering, doc, err := ask(ctx, d, doc, wire.PageRecall, wire.None{})
	if err != nil {
		return err
	}
	for i := 0; i+1 < len(numbering.Pairs); i += 2 {
		doc.number(numbering.Pairs[i], numbering.Pairs[i+1])
		d.memo.lastRef = max(d.memo.lastRef, numbering.Pairs[i+1])
	}
	if err := d.linkFrames(ctx, doc); err != nil {
		return err
	}
	for _, child := range slices.Clone(d.memo.documents) {
		if child.parent == doc {
			if err := d.recallIn(ctx, child); isFatal(ctx, err) {
				return err
			}
		}
	}
	return nil
}
