package outcome

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"pillion/bridge/internal/reply"
	"pillion/bridge/wire"
)

// Element is a node and its ref, which is 0 if it has none.
type Element struct {
	wire.Node
	Ref int
}

// Label gives the element's role, name and ref.
func (e Element) Label() string {
	if e.Role == "" {
		return "ref_" + strconv.Itoa(e.Ref)
	}
	if e.Name != "" {
		e.Attrs = nil
	}
	e.Name = reply.Cut(e.Name, 80)
	return reply.Node(e.Node, e.Ref)
}

// Place is an element, with the point of the screenshot if that is how it was named.
type Place struct {
	Element
	Point *wire.Point
}

// Name is "" for a step that had no target.
func (p Place) Name() string {
	switch {
	case p.Point != nil:
		return fmt.Sprintf("(%.0f, %.0f)", p.Point.X, p.Point.Y)
	case p.Role == "" && p.Ref == 0:
		return ""
	}
	return p.Label()
}

// Where completes "Clicked".
func (p Place) Where() string {
	switch {
	case p.Point == nil:
		return "on " + p.Brief()
	case p.Role == "" || p.Role == "generic":
		return "at " + p.Name()
	}
	return "at " + p.Name() + " on " + p.Label()
}

// Brief leads with the ref.
func (p Place) Brief() string {
	short := reply.Node(wire.Node{Role: p.Role, Name: reply.Cut(p.Node.Name, 60)}, 0)
	if p.Ref == 0 {
		return short
	}
	return fmt.Sprintf("element ref_%d (%s)", p.Ref, short)
}

// LocatorWords names a recorded target for a person, with its role or without.
func LocatorWords(l wire.Locator, withRole bool) string {
	words := "“" + l.Name + "”"
	switch role := cmp.Or(roleWords[l.Role], l.Role); {
	case l.Name == "":
		words = "a nameless " + role
	case withRole:
		words = "the " + role + " " + words
	}
	beside, under := slices.Clone(l.Row), ""
	for _, anchor := range l.Anchors {
		if anchor.Where == wire.InRow && !slices.Contains(beside, anchor.Text) {
			beside = append(beside, anchor.Text)
		} else if anchor.Where == wire.InCaption || anchor.Where == wire.InTitle && withRole {
			under = " under “" + anchor.Text + "”"
		}
	}
	if len(beside) > 0 {
		words += " beside “" + strings.Join(beside, "”, “") + "”"
	}
	words += under
	if l.Region != "" {
		words += " in “" + l.Region + "”"
	}
	return words
}

var roleWords = map[string]string{
	"textbox": "field", "searchbox": "field", "spinbutton": "field", "combobox": "dropdown", "listbox": "list", "menuitem": "menu item",
	"treeitem": "item", "gridcell": "cell", "radiogroup": "group", "text": "item", "generic": "item", "clickable": "item", "img": "picture",
}
