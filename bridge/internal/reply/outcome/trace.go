package outcome

import (
	"cmp"
	"strings"

	"pillion/bridge/wire"
)

// Trace is what the history and a replay need to know of a step.
type Trace struct {
	// Before are the addresses of the page that it was taken in.
	Before []string
	// Wanted is the name that it was given for its target. AtFocus means that it was given none.
	Wanted  string
	AtFocus bool
	// Target and End are nil where the page did not describe them.
	Target, End *wire.TargetInfo
	Aftermath
}

// Aftermath is what has happened since a step began.
type Aftermath struct {
	// After are the page's addresses now. Moved means that it is another page, or the same one loaded again.
	// Where a field was written in, only a load counts: apps change their address as they save.
	After        []string
	Moved        bool
	ExpectedText wire.ExpectedText
	// Invalid means that a form was not submitted.
	Reacted, Invalid, Dialog, NewTab, Download bool
	// Posted means that a request was sent to change something on the site.
	// Unanswered is set while that is still on its way.
	Posted, Unanswered bool
	// SeesRequests is set if the debugger is there to tell of them.
	SeesRequests bool
	// Fault is why that request failed, or the page did not load, such as "HTTP 500".
	Fault string
}

// PathOf splits off an address's path, with a fragment that an app uses as one, and its query.
func PathOf(address string) (path, query string) {
	_, rest, _ := strings.Cut(address, "://")
	rest, fragment, _ := strings.Cut(rest[strings.IndexAny(rest+"/", "/?#"):], "#")
	path, query, _ = strings.Cut(rest, "?")
	if strings.HasPrefix(fragment, "/") || strings.HasPrefix(fragment, "!") {
		route, more, _ := strings.Cut(fragment, "?")
		path, query = path+"#"+route, strings.Trim(query+"&"+more, "&")
	}
	return path, query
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
	if l.Row != nil {
		words += " beside “" + strings.Join(l.Row, "”, “") + "”"
	}
	if l.Region != "" {
		words += " in “" + l.Region + "”"
	}
	return words
}

var roleWords = map[string]string{
	"textbox": "field", "searchbox": "field", "spinbutton": "field", "combobox": "dropdown", "listbox": "list", "menuitem": "menu item",
	"treeitem": "item", "gridcell": "cell", "radiogroup": "group", "text": "item", "generic": "item", "clickable": "item", "img": "picture",
}
