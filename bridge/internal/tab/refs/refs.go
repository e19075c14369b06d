// Package refs gives the elements of a tab's documents their numbers. Only the holder of the tab's lease may use it.
package refs

import (
	"iter"
	"slices"
	"strconv"
	"strings"

	"pillion/bridge/wire"
)

// keptPages is how many top documents keep their refs; the browser restores the last few on "back".
const keptPages = 4

// Document is one run of the page script in one frame. A document that is dropped takes those below it along.
type Document struct {
	Name  string
	Frame int
	// URL is a frame's address, and Origin the one that it really has, which differ for about:blank.
	URL, Origin string
	// Parent holds this document in its element numbered Owner. BrowserID is the browser's name for it.
	Parent    *Document
	Owner     int
	BrowserID string

	Children []*Document
	// Unentered are the addresses of the frames below this document that the page script could not enter.
	Unentered []string
	// ListedAt is the tab's count of frame events, and ListedBy the call, when Children were last looked up.
	ListedAt int
	ListedBy int64

	refs    map[int]int // by node id
	ids     map[int]int // by ref
	unsaved []int
}

// Top is the document of the tab's top frame.
func (d *Document) Top() *Document {
	for d.Parent != nil {
		d = d.Parent
	}
	return d
}

// Child returns the document in one of this document's frame elements, or nil.
func (d *Document) Child(element int) *Document {
	if at := slices.IndexFunc(d.Children, func(child *Document) bool { return child.Owner == element }); at >= 0 {
		return d.Children[at]
	}
	return nil
}

// TakeUnsaved returns the node ids and refs, in turn, that the page has no copy of.
func (d *Document) TakeUnsaved() (pairs []int) {
	pairs, d.unsaved = d.unsaved, nil
	return pairs
}

func (d *Document) number(id, ref int) {
	if d.refs == nil {
		d.refs, d.ids = map[int]int{}, map[int]int{}
	}
	d.refs[id], d.ids[ref] = ref, id
}

// Element is a node of a document.
type Element struct {
	wire.Node
	Doc *Document
}

// Table holds a tab's documents and their refs.
type Table struct {
	// Last is the highest ref that has been given out.
	Last  int
	pages []*Document
}

// Page returns the top document of this name, adding it if it is new.
func (t *Table) Page(name string) *Document {
	if at := slices.IndexFunc(t.pages, func(doc *Document) bool { return doc.Name == name }); at >= 0 {
		return t.pages[at]
	}
	doc := &Document{Name: name}
	t.pages = append(slices.Delete(t.pages, 0, max(0, len(t.pages)+1-keptPages)), doc)
	return doc
}

// Documents yields every document, each before those below it.
func (t *Table) Documents() iter.Seq[*Document] {
	return func(yield func(*Document) bool) {
		for queue := slices.Clone(t.pages); len(queue) > 0 && yield(queue[0]); {
			queue = append(queue[1:], queue[0].Children...)
		}
	}
}

// Ref numbers an element. Only what a reply shows gets a number, which keeps the numbers short.
func (t *Table) Ref(element Element) int {
	doc := element.Doc
	if doc == nil || element.ID == 0 {
		return 0
	}
	if ref, ok := doc.refs[element.ID]; ok {
		return ref
	}
	t.Last++
	doc.number(element.ID, t.Last)
	doc.unsaved = append(doc.unsaved, element.ID, t.Last)
	return t.Last
}

// Restore takes back the node ids and refs that a page kept.
func (t *Table) Restore(doc *Document, pairs []int) {
	for i := 0; i+1 < len(pairs); i += 2 {
		doc.number(pairs[i], pairs[i+1])
		t.Last = max(t.Last, pairs[i+1])
	}
}

// Find returns the element that a ref names. It may have left its page since.
func (t *Table) Find(ref int) (Element, bool) {
	for doc := range t.Documents() {
		if id, ok := doc.ids[ref]; ok {
			return Element{wire.Node{ID: id}, doc}, true
		}
	}
	return Element{}, false
}

// Parse reads ref_12, [ref_12] or 12.
func Parse(text string) (int, bool) {
	text = strings.ToLower(strings.Trim(text, "[] \t"))
	ref, err := strconv.Atoi(strings.TrimLeft(strings.TrimPrefix(text, "ref"), "_"))
	return ref, err == nil && ref > 0
}

// HasPage reports whether a page of the tab has answered.
func (t *Table) HasPage() bool {
	for range t.Documents() {
		return true
	}
	return false
}
